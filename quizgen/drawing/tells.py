"""How a value stands to the printed numbers, which could tell a guesser whether it is the answer."""

from bisect import bisect
from collections.abc import Set
from itertools import combinations

from quizgen.drawing.candidates import NumberLine
from quizgen.numeric import Fraction

_WORKED, _PRINTED, _REST, _PRODUCT, _RATIO, _SUM = range(6)
_MOST_PRINTED = 16
_LARGEST_PRINTED = 10**15
# Factors on a value's weight, for each way in which it differs from the answer.
_OTHER_ORIGIN, _COPIED, _OTHER_INTERVAL, _ONE_STEP_AWAY = 0.5, 0.25, 0.6, 0.015
# A value one step from the printed numbers must be wrong three times in four, or looking for one would pay.
_DECOY = 2


class Tells:
    def __init__(self, line: NumberLine, printed: Set[Fraction]) -> None:
        self.line = line
        answer, one = line.answer.units, line.one
        numbers = [float(number) for number in printed if 0 < number < _LARGEST_PRINTED]
        numbers = sorted([number for number in numbers if number * _LARGEST_PRINTED > 1])[:_MOST_PRINTED]
        self._printed = [round(number * one) for number in numbers]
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
        """How well a value would pass for the answer: 1 if it stands to the printed numbers likewise."""
        origin, slack = self._origins.get(units, _WORKED), self.line.unit // 2 + 1
        if origin == self._origin:
            likeness = 1.0
        elif origin == _PRINTED:
            likeness = _COPIED
        else:
            likeness = _DECOY if self._origin == _WORKED else _OTHER_ORIGIN
        if bisect(self._printed, units) != self._interval:
            likeness *= _OTHER_INTERVAL
        if bisect(self._steps, units - slack) != bisect(self._steps, units + slack - 1):
            likeness *= _ONE_STEP_AWAY
        return likeness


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
