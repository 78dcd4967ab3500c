"""What could tell a guesser which choice is right, and the weights that even it out.

Each tell sorts what a student sees into a few cases. A case that would point to the answer has a low weight,
and one that would point away from it a high weight. `python -m benchmarks.balancing` fits them.
"""

import json
from bisect import bisect
from collections.abc import Mapping, Sequence, Set
from functools import cache
from itertools import combinations
from math import prod, sqrt
from pathlib import Path
from typing import TypeAlias

from quizgen.drawing.candidates import Candidate, NumberLine
from quizgen.numeric import Fraction

Weights: TypeAlias = Mapping[str, Sequence[float]]

WEIGHTS_FILE = Path(__file__).with_name("tell_weights.json")
# The tells, in the order that `of_wrong_choice` and `of_set` give their cases, and how many each has.
CHOICE_TELLS = {"size": 8, "off_printed": 4}
SET_TELLS = {
    "rank_by_size": 32,
    "rank_by_shares": 25,
    "nearness_to_shares": 25,
    "gap": 14,
    "off_middle": 14,
    "places": 6,
    "last_zero": 6,
}

_WORKED, _PRINTED, _REST, _PRODUCT, _RATIO, _SUM = range(6)
_SIZES = (3, 10, 25, 50, 75, 90)  # of a probability, in per cent
_DISTANCES = (5, 15)  # in per cent of a probability, or of its complement
_FACTORS = (1.15, 1.3, 1.6, 2.2, 3.5, 7)  # between positions
_SHARE_GAPS = (1, 3, 6, 12, 25)  # in hundredths
_MOST_PRINTED = 16
_LARGEST_PRINTED = 10**15
# A guesser can tell from the printed numbers what sort of value to expect, so these hold in every question.
_OTHER_ORIGIN, _COPIED, _OTHER_INTERVAL, _ONE_STEP_AWAY = 0.5, 0.2, 0.45, 0.04


@cache
def fitted_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


class Tells:
    def __init__(self, line: NumberLine, printed: Set[Fraction]) -> None:
        self.line = line
        answer, one = line.answer.units, line.one
        numbers = [float(number) for number in printed if 0 < number < _LARGEST_PRINTED]
        numbers = sorted([number for number in numbers if number * _LARGEST_PRINTED > 1])[:_MOST_PRINTED]
        self._printed = [round(number * one) for number in numbers]
        self._shares = [number for number in self._printed if number < one] if line.bounded else []
        self._origins = _origins(numbers, one)
        self._origin = self._origins.get(answer, _WORKED)
        self._interval = bisect(self._printed, answer)
        # Two choices that are one step apart point to each other.
        steps = [one - answer, -answer]
        for number in filter(None, self._printed):
            steps += answer * number // one, answer * one // number
        if answer > 0 and not line.bounded:
            steps += one * one // answer, answer * one // (answer + one)
        self._steps = sorted(steps)
        # The values that come from the printed numbers as simply as the answer does.
        self.lookalikes = (
            [at for at, way in self._origins.items() if way == self._origin] if self._origin else []
        )

    def likeness(self, units: int) -> float:
        """1 for a value that stands to the printed numbers as the answer does, and less for others."""
        origin, slack = self._origins.get(units, _WORKED), self.line.unit // 2 + 1
        likeness = 1.0 if origin == self._origin else _COPIED if origin == _PRINTED else _OTHER_ORIGIN
        if bisect(self._printed, units) != self._interval:
            likeness *= _OTHER_INTERVAL
        if bisect(self._steps, units - slack) != bisect(self._steps, units + slack - 1):
            likeness *= _ONE_STEP_AWAY
        return likeness

    def of_wrong_choice(self, units: int) -> tuple[int, int]:
        """The last case of each is for numbers that aren't probabilities."""
        one = self.line.one
        if not self.line.bounded:
            return len(_SIZES) + 1, len(_DISTANCES) + 1
        share = 100 * self._off_shares(units) // (min(units, one - units) or 1)
        return bisect(_SIZES, 100 * units // one), bisect(_DISTANCES, share)

    def of_set(self, choices: Sequence[Candidate], rank: int) -> tuple[int, ...]:
        """The cases of a set in rising order, if the choice of that rank is the answer."""
        line, count = self.line, len(choices)
        values, needs, _ = zip(*choices, strict=True)
        value = values[rank]
        size = bisect(_SIZES, 100 * value // line.one) if line.bounded else len(_SIZES) + 1
        position = line.position(value)
        ratios = [position / line.position(other) for other in values if other != value]
        off_middle = sqrt(sqrt(prod(ratios)))
        places = max(needs)
        last = 10 ** (line.finest - places)
        return (
            4 * size + 4 * rank // count,
            *self._beside_shares(values, rank),
            2 * bisect(_FACTORS, min(map(_factor, ratios))) + (rank in (0, count - 1)),
            2 * bisect(_FACTORS, _factor(off_middle)) + (off_middle > 1),
            _sharing([need == places for need in needs], rank),
            _sharing([(value + last // 2) // last % 10 == 0 for value in values], rank),
        )

    def _beside_shares(self, values: Sequence[int], rank: int) -> tuple[int, int]:
        """How a probability lies among those that are printed. The last case of each is for having none."""
        if not self._shares:
            return 24, 24
        fifth = 5 * bisect(self._shares, values[rank]) // len(self._shares)
        gaps = list(map(self._off_shares, values))
        gap = bisect(_SHARE_GAPS, 100 * gaps[rank] // self.line.one)
        return 4 * fifth + 4 * rank // len(values), 4 * gap + _quarter(gaps, rank)

    def _off_shares(self, units: int) -> int:
        return min([abs(units - share) for share in self._shares], default=self.line.one)


def _factor(ratio: float) -> float:
    return ratio if ratio > 1 else 1 / ratio


def _quarter(measures: Sequence[float], rank: int) -> int:
    return sorted(measures).index(measures[rank]) * 4 // len(measures)


def _sharing(traits: list[bool], rank: int) -> int:
    """Whether the answer has the trait, and whether no other choice is like it in that, or one, or more."""
    return 3 * traits[rank] + min(traits.count(traits[rank]), 3) - 1


def _origins(numbers: list[float], one: int) -> dict[int, int]:
    """The simplest way to make each value, in units, from one or two of the printed numbers."""
    rests = [1 - number for number in numbers if number < 1]
    pairs = list(combinations(numbers, 2))
    shares = [low / (low + high) for low, high in pairs if low >= 1]
    ratios = [low / high for low, high in pairs] + [high / low for low, high in pairs]
    results = {
        _SUM: [low + high for low, high in pairs] + [high - low for low, high in pairs],
        _RATIO: ratios + shares + [1 - share for share in shares],
        _PRODUCT: [first * second for first, second in combinations(numbers + rests, 2)],
        _REST: rests,
        _PRINTED: numbers,
    }
    scale = one * (1 + 1e-14)  # so that a half goes up, though its float is a hair under
    return {int(result * scale + 0.5): origin for origin, made in results.items() for result in made}
