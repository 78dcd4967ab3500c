"""The blind rules, written again from their description and tried on the printed choices."""

import re
from collections import Counter
from decimal import Decimal
from itertools import combinations

from tests.support import EXAMPLES, show


def own_places(value):
    return max(2, 1 - min(value, 1 - value).adjusted())


def guesses(text, values):
    printed = {Decimal(number) / 100 for number in re.findall(r"([0-9]+)%", text)}
    mean, midrange = sum(values) / 4, (min(values) + max(values)) / 2
    return {
        **{f"rank {rank}": [value] for rank, value in enumerate(sorted(values))},
        **{f"letter {letter}": [value] for letter, value in enumerate(values)},
        "mean": [min(values, key=lambda value: abs(value - mean))],
        "midrange": [min(values, key=lambda value: abs(value - midrange))],
        "isolated": [max(values, key=lambda value: sorted(abs(value - other) for other in values)[1])],
        "closest": min(combinations(values, 2), key=lambda pair: abs(pair[0] - pair[1])),
        "sum to 1": [value for pair in combinations(values, 2) if sum(pair) == 1 for value in pair],
        "not printed": [value for value in values if value not in printed],
        "own unit": [value for value in values if own_places(value) == -value.as_tuple().exponent],
    }


def test_no_blind_rule_beats_a_third_and_most_distractors_are_mistakes():
    wins, named = Counter(), 0
    for draw in show(EXAMPLES / "randomised.yaml", "car-rattle", "--draws", 1000, "--seed", "guess"):
        choices = draw["parts"][0]["choices"]
        values = [Decimal(choice["text"]) for choice in choices]
        [right] = [Decimal(choice["text"]) for choice in choices if choice["correct"]]
        for rule, picks in guesses(draw["text"], values).items():
            wins[rule] += (right in (picks or values)) / len(picks or values)
        named += sum(bool(choice["mistake"]) for choice in choices)
    assert max(wins.values()) <= 330, wins
    assert named >= 0.7 * 3000
