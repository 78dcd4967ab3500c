"""The blind rules, written again from their description and tried on the printed choices."""

import re
from collections import Counter
from decimal import Decimal
from itertools import combinations

from quizgen.authoring.bank import load_bank
from quizgen.authoring.pools import retyped
from quizgen.drawing.variants import draw_variant
from quizgen.rendering.wording import Wording
from tests.support import EXAMPLES, show


def own_places(value):
    return max(2, 1 - min(value, 1 - value).adjusted())


def guesses(text, values):
    printed = {Decimal(number) / 100 for number in re.findall(r"([0-9]+)%", text)}
    mean, midrange = sum(values) / 4, (min(values) + max(values)) / 2
    return {
        **{f"rank {rank}": [value] for rank, value in enumerate(sorted(values))},
        **{f"letter {letter}": [value] for letter, value in enumerate(values)},
        "half": [min(values, key=lambda value: abs(2 * value - 1))],
        "mean": [min(values, key=lambda value: abs(value - mean))],
        "midrange": [min(values, key=lambda value: abs(value - midrange))],
        "isolated": [max(values, key=lambda value: sorted(abs(value - other) for other in values)[1])],
        "closest": min(combinations(values, 2), key=lambda pair: abs(pair[0] - pair[1])),
        "sum to 1": [value for pair in combinations(values, 2) if sum(pair) == 1 for value in pair],
        "not printed": [value for value in values if value not in printed],
        "own unit": [value for value in values if own_places(value) == -value.as_tuple().exponent],
    }


def test_no_blind_rule_is_far_above_chance_and_most_distractors_are_mistakes():
    wins, named = Counter(), 0
    for draw in show(EXAMPLES / "randomised.yaml", "car-rattle", "--draws", 1000, "--seed", "guess"):
        choices = draw["parts"][0]["choices"]
        values = [Decimal(choice["text"]) for choice in choices]
        [right] = [Decimal(choice["text"]) for choice in choices if choice["correct"]]
        for rule, picks in guesses(draw["text"], values).items():
            wins[rule] += (right in (picks or values)) / len(picks or values)
        named += sum(bool(choice["mistake"]) for choice in choices)
    assert max(wins.values()) <= 350, wins
    assert named >= 0.65 * 3000


def test_every_wrong_choice_has_feedback_and_a_wrong_number_gives_its_value():
    [template] = [
        one for one in load_bank(str(EXAMPLES / "randomised.yaml")).templates if one.id == "either-app"
    ]
    kinds = Counter()
    for seed in range(100):
        variant = draw_variant(retyped(template, "choice"), str(seed), Wording())
        stated = [Decimal(variant.params[name][:-1]) / 100 for name in ("first", "second", "both")]
        for choice in (choice for choice in variant.parts[0].choices if not choice.correct):
            kinds[choice.mistake] += 1
            assert choice.feedback
            if choice.mistake == "wrong-number":
                swap = re.search(r"with ([0-9.]+)% in place of ([0-9.]+)%", choice.feedback[0])
                wrong, right = (Decimal(percent) / 100 for percent in swap.groups())
                first, second, both = (wrong if number == right else number for number in stated)
                assert (first + second - both).as_integer_ratio() == choice.value.as_integer_ratio()
    assert kinds["wrong-number"] and kinds[None]
