"""Densities that are polynomials, and are integrated term by term."""

from collections.abc import Sequence
from itertools import pairwise
from math import lcm

from quizgen.errors import BadDraw
from quizgen.expressions import distributions
from quizgen.expressions.arithmetic import need
from quizgen.numeric import Fraction, short_text
from quizgen.topics.notation import working_text
from quizgen.topics.terms import Term
from quizgen.topics.variables.laws.law import Law, tied

_SLICES = 400  # at which a polynomial's sign and height are looked at


class Polynomial(Law):
    name = "density"
    low: Fraction
    high: Fraction

    def __init__(self, first: Term, last: Term, coefficients: Sequence[Fraction]) -> None:
        need(first.value < last.value, "'from' below 'to'")
        self.first, self.last, self.low, self.high = first, last, first.value, last.value
        self._coefficients = coefficients
        # Rounded coefficients would spoil a sum whose terms nearly cancel.
        is_short = all(working_text(c)[1] for c in coefficients)
        self.divisor = Fraction(1 if is_short else lcm(*(c.denominator for c in coefficients)))
        self.numerators = [c * self.divisor for c in coefficients]

    def check(self) -> None:
        if (area := self.moment(0)) != 1:
            fix = "Divide the formula by that."
            raise BadDraw(f"This density's area is {short_text(area, 6)}, and must be exactly 1.", fix)
        need(all(self._height(x) >= 0 for x in self._grid(24)), "a density that is never below 0")

    def _grid(self, slices: int) -> list[Fraction]:
        return [self.low + (self.high - self.low) * step / slices for step in range(slices + 1)]

    def _height(self, x: Fraction) -> Fraction:
        return sum((c * x**power for power, c in enumerate(self._coefficients)), Fraction(0))

    def _area(self, power: int, low: Fraction, high: Fraction) -> Term:
        """The integral of x to that power times the density, term by term."""

        def rise(raised: int) -> Term:
            ends = [Term(end) ** raised if raised > 1 else Term(end) for end in (high, low)]
            return ends[0] - ends[1] if low else ends[0]

        area = None
        for raised, c in enumerate(self.numerators, power + 1):
            if c:
                piece = Term(abs(c) if area else c) * (rise(raised) / raised if raised > 1 else rise(raised))
                area = piece if area is None else area + piece if c > 0 else area - piece
        area = area or Term(Fraction(0))
        return area if self.divisor == 1 else area / self.divisor

    def at(self, x: Fraction) -> Term:
        return Term(self._height(x) * (self.low <= x <= self.high), rule="given")

    def up_to(self, x: Fraction) -> Term:
        return self.between(None, x)

    def between(self, low: Fraction | None, high: Fraction | None) -> Term:
        return self._area(0, self.low if low is None else low, self.high if high is None else high).by(
            "density-area"
        )

    def mean(self) -> Term:
        return self._area(1, self.low, self.high)

    def square(self) -> Term:
        return self._area(2, self.low, self.high).by("density-square")

    def variance(self) -> Term:
        return self.square() - self.mean() ** 2

    def moment(self, power: int, limit: Fraction | None = None) -> Fraction:
        high = self.high if limit is None else max(min(limit, self.high), self.low)
        return self._area(power, self.low, high).value

    def mode(self) -> Term:
        """At an end, or where the slope is 0."""
        slope = Polynomial(
            self.first, self.last, [power * c for power, c in enumerate(self._coefficients)][1:]
        )
        grid, candidates = self._grid(_SLICES), {self.low, self.high}
        for left, right in pairwise(grid):
            if slope._height(left) > 0 >= slope._height(right):
                candidates.add(distributions.least_where(lambda x: slope._height(x) <= 0, left, right))
        first, second, *_ = sorted(candidates, key=self._height, reverse=True)
        if abs(self._height(first) - self._height(second)) * 10**20 < self._height(first):
            raise tied()
        return Term(first, rule="peak")


class Uniform(Polynomial):
    name = "uniform"

    def __init__(self, first: Term, last: Term) -> None:
        super().__init__(first, last, [1 / ((last.value - first.value) or Fraction(1))])

    def at(self, x: Fraction) -> Term:
        return (1 / (self.last - self.first)).by("pdf") if self.low <= x <= self.high else Term(Fraction(0))

    def between(self, low: Fraction | None, high: Fraction | None) -> Term:
        length = (self.last if high is None else Term(high)) - (self.first if low is None else Term(low))
        return (length / (self.last - self.first)).by("uniform-at")

    def mean(self) -> Term:
        return (self.first + self.last) / 2

    def variance(self) -> Term:
        return (self.last - self.first) ** 2 / 12

    def quantile(self, level: Term) -> Term:
        return (self.first + level * (self.last - self.first)).by("quantile")
