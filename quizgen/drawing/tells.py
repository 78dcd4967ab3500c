"""How a value stands to the printed numbers, which could tell a guesser whether it is the answer."""

from bisect import bisect
from collections.abc import Set
from itertools import combinations

from quizgen.drawing.candidates import NumberLine
from quizgen.numeric import Fraction

ORIGINS = _WORKED, _PRINTED, _REST, _PRODUCT, _RATIO, _SUM, _SHARE = range(7)
_MOST_PRINTED = 16
_LARGEST_PRINTED = 10**15
# Factors on a value's weight, for each way in which it differs from the answer.
_OTHER_ORIGIN, _COPIED, _OTHER_INTERVAL, _ONE_STEP_AWAY = 0.8, 0.25, 0.6, 0.015
# A value one step from the printed numbers must be wrong three times in four, or looking for one would pay.
_DECOY = 3


class Tells:
    def __init__(self, line: NumberLine, printed: Set[Fraction]) -> None:
        self.line = line
        answer, one = line.answer.units, line.one
        numbers = [float(number) for number in printed if 0 < number < _LARGEST_PRINTED]
        numbers = sorted([number for number in numbers if number * _LARGEST_PRINTED > 1])[:_MOST_PRINTED]
        self.printed = [round(number * one) for number in numbers]
        self._origins = _origins(numbers, one)
        self._origin = self.origin(answer)
        self._interval = bisect(self.printed, answer)
        # Two choices that are one step apart point to each other.
        steps = [one - answer, -answer]
        for number in filter(None, self.printed):
            steps += answer * number // one, answer * one // number
        if answer > 0 and not line.bounded:
            steps += one * one // answer, answer * one // (answer + one)
        self._steps = sorted(steps)
        self._factors = sorted([min(number, 1 / number) for number in numbers if number != 1])

    def origin(self, units: int) -> int:
        return self._origins.get(units, _WORKED)

    def differ_by_a_factor(self, low: int, high: int, slack: float) -> bool:
        """Whether the lower value is the higher one times a printed number, or over one."""
        if low <= 0:
            return False
        ratio, blur = low / high, slack / high
        return bisect(self._factors, ratio - blur) != bisect(self._factors, ratio + blur)

    def likeness(self, units: int) -> float:
        """How well a value would pass for the answer: 1 if it stands to the printed numbers likewise."""
        origin, slack = self.origin(units), self.line.unit // 2 + 1
        if origin == self._origin:
            likeness = 1.0
        elif origin == _PRINTED:
            likeness = _COPIED
        else:
            likeness = _DECOY if self._origin == _WORKED else _OTHER_ORIGIN
        if bisect(self.printed, units) != self._interval:
            likeness *= _OTHER_INTERVAL
        if bisect(self._steps, units - slack) != bisect(self._steps, units + slack - 1):
            likeness *= _ONE_STEP_AWAY
        return likeness


def _origins(numbers: list[float], one: int) -> dict[int, int]:
    """The simplest way to make each value, in units, from one or two of the printed numbers."""
    rests = [1 - number for number in numbers if number < 1]
    pairs = list(combinations(numbers, 2))
    shares = [low / (low + high) for low, high in pairs]
    ratios = [low / high for low, high in pairs] + [high / low for low, high in pairs]
    results = {
        _SHARE: shares
        + [1 - share for share in shares]
        + [1 - low * high for low, high in pairs if high < 1],
        _SUM: [low + high for low, high in pairs] + [high - low for low, high in pairs],
        _RATIO: ratios,
        _PRODUCT: [first * second for first, second in combinations(numbers + rests, 2)],
        _REST: rests,
        _PRINTED: numbers,
    }
    scale = one * (1 + 1e-14)  # so that a half goes up, though its float is a hair under
    return {int(result * scale + 0.5): origin for origin, made in results.items() for result in made}
