"""The values that may be offered beside an answer. They are held as whole units, to be quick."""

from math import ceil, exp, log

from msgspec import Struct

from quizgen.drawing.mistakes import DraftMistake
from quizgen.numeric import Fraction, in_units
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import NumberKey

_EXTRA_PLACES = 2  # a candidate that needs more than the answer's places and these is passed over
_FARTHEST = 1000  # times the answer, or the reverse: beyond that, all are simply far


class Candidate(Struct, frozen=True):
    units: int  # the value in the finest place that any choice may print
    places: int  # those it would need as an answer
    mistake: DraftMistake | None = None


class NumberLine:
    """Where wrong choices may lie."""

    def __init__(self, key: NumberKey, scale: Scale, fixed_places: bool) -> None:
        self.key = key
        self.fixed_places = fixed_places or scale == "count"
        self.bounded = scale in PROBABILITY_SCALES
        self.finest = key.places + (0 if self.fixed_places else _EXTRA_PLACES)
        self.one: int = 10**self.finest
        self.unit: int = 10 ** (self.finest - key.places)
        answer = self.units(key.answer)
        self.answer = Candidate(answer, key.places)
        self.least_gap = self.unit * (1 if scale == "count" else 2)
        self.margin = self.least_gap + (ceil(key.tolerance * self.one) if key.tolerance else 0)
        rights = answer, *map(self.units, key.accept)
        self._reserved = [(right - self.margin, right + self.margin) for right in rights]
        if key.rounded_early:  # sound but rounded work must land nearest the right choice
            low, high = (2 * self.units(bound) - answer for bound in key.rounded_early)
            self._reserved.append((low - self.unit, high + self.unit))
        self._yardstick = answer or self.margin
        self.grid = 1 if answer else self.unit  # fillers are as round as the answer is
        if self.one % key.answer.denominator == 0:
            while answer % (self.grid * 10) == 0 and abs(answer) >= self.grid * 100:
                self.grid *= 10

    def units(self, value: Fraction) -> int:
        return in_units(value, self.finest)

    def value(self, candidate: Candidate) -> Fraction:
        if candidate.mistake:
            return candidate.mistake.value
        return self.key.answer if candidate is self.answer else Fraction(candidate.units, self.one)

    def candidate(self, units: int, mistake: DraftMistake | None = None) -> Candidate | None:
        """None for a value that is too near a right one, too fine to print, or one that nobody would pick."""
        if not (0 < units < self.one if self.bounded else units >= 0 or self.answer.units < 0):
            return None
        for low, high in self._reserved:
            if low < units < high:
                return None
        if self.fixed_places or not (units or (mistake and mistake.value)):
            return Candidate(units, self.key.places, mistake)
        # As `natural_places` has it: two significant digits of a probability, and three of other numbers.
        size, digits = (min(units, self.one - units), 2) if self.bounded else (abs(units), 3)
        places = max(2, self.finest + digits - len(str(size)))
        return Candidate(units, places, mistake) if places <= self.finest else None

    def position(self, units: int) -> float:
        """A measure in which equal steps look equally far. For a probability, its log odds."""
        if self.bounded:
            return log(2 * units + 1) - log(2 * (self.one - units) + 1)
        if not (units or self.answer.units):
            return 0
        size, yardstick = abs(units), abs(self._yardstick)
        return 2 * log(max(min(size, yardstick * _FARTHEST) / yardstick, 1 / _FARTHEST))

    def filler_at(self, position: float) -> Candidate | None:
        # Rounded, since systems differ in the last bit of exp.
        top, bottom = float(f"{exp(position if self.bounded else position / 2):.9g}").as_integer_ratio()
        units = self.one * top // (top + bottom) if self.bounded else self._yardstick * top // bottom
        return self.candidate((units + self.grid // 2) // self.grid * self.grid)

    def neighbour(self, steps: int, step: int) -> Candidate | None:
        """A filler that many steps from the answer, for where there is little room."""
        return self.candidate((self.answer.units // step + steps) * step)
