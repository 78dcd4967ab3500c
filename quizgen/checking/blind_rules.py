"""How often a student who works nothing out would pick the right one of the generated choices."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import combinations

from quizgen.drawing.precision import natural_places
from quizgen.numeric import read_literal, round_places
from quizgen.records.document import leaves, plain_text, source_text
from quizgen.records.paper import LETTERS
from quizgen.records.variant import Part, Variant

_NUMBER = re.compile(r"[0-9]{1,30}(?:[./][0-9]{1,30})?%?")


def win_rates(draws: Iterable[tuple[Variant, Part]]) -> dict[str, float]:
    """Each blind rule's mean chance. Where a rule leaves several choices, or none, the student guesses."""
    wins: defaultdict[str, list[float]] = defaultdict(list)
    for variant, part in draws:
        right = next(index for index, choice in enumerate(part.choices) if choice.correct)
        for rule, picks in _picks(variant, part).items():
            picks = picks or list(range(len(part.choices)))
            wins[rule].append((right in picks) / len(picks))
    return {rule: sum(chances) / len(chances) for rule, chances in wins.items()}


def named_share(parts: Iterable[Part]) -> float:
    """The share of the wrong choices that are named mistakes."""
    wrong = [choice for part in parts for choice in part.choices if not choice.correct]
    return sum(choice.mistake is not None for choice in wrong) / len(wrong)


def _picks(variant: Variant, part: Part) -> dict[str, list[int]]:
    texts = [plain_text(text).replace(",", ".") for text in part.prompt.choices]
    values = [read_literal(text) or Fraction(0) for text in texts]
    places = len(texts[0].rstrip("%").partition(".")[2]) + 2 * texts[0].endswith("%")
    positions = range(len(values))
    pairs = list(combinations(positions, 2))
    gaps = [abs(values[first] - values[second]) for first, second in pairs]
    nearest = [min(gap for pair, gap in zip(pairs, gaps, strict=True) if at in pair) for at in positions]
    text = " ".join(map(source_text, leaves((*variant.text, *part.prompt.text))))
    text = text.replace("\\%", "%").replace("{,}", ".")
    printed = {round_places(n, places) for n in map(read_literal, _NUMBER.findall(text)) if n is not None}

    def where(holds: Callable[[Fraction], bool]) -> list[int]:
        return [at for at in positions if holds(values[at])]

    mean, midrange = sum(values, Fraction(0)) / len(values), (min(values) + max(values)) / 2
    by_size = sorted(positions, key=values.__getitem__)
    return {
        **{f"rank {rank} by size": [at] for rank, at in enumerate(by_size, 1)},
        **{f"letter {LETTERS[at]}": [at] for at in positions},
        "nearest the mean": _least([abs(value - mean) for value in values]),
        "nearest the midrange": _least([abs(value - midrange) for value in values]),
        "most isolated": _least([-gap for gap in nearest]),
        "one of the closest pair": _least(nearest),
        "one of a pair that sums to 1": where(lambda value: 1 - value in values and 2 * value != 1),
        "not printed in the text": where(lambda value: value not in printed),
        "own unit is the printed one": where(
            lambda value: natural_places(value, part.prompt.scale) == places
        ),
    }


def _least(measures: Sequence[Fraction]) -> list[int]:
    least = min(measures)
    return [at for at, measure in enumerate(measures) if measure == least]
