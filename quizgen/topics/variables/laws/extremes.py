"""The greatest or the least of independent copies."""

from quizgen.numeric import Fraction
from quizgen.topics.terms import Term
from quizgen.topics.variables.laws.curves import Beta
from quizgen.topics.variables.laws.finite import Table
from quizgen.topics.variables.laws.law import Law
from quizgen.topics.variables.laws.polynomials import Uniform


class Extreme(Law):
    """Of a distribution whose values are not listed."""

    def __init__(self, of: Law, copies: Term, *, is_greatest: bool) -> None:
        self._of, self.copies, self._is_greatest, self.low, self.high = (
            of,
            copies,
            is_greatest,
            of.low,
            of.high,
        )

    @property
    def name(self) -> str:  # type: ignore[override]
        return "max" if self._is_greatest else "min"

    @property
    def is_discrete(self) -> bool:  # type: ignore[override]
        return self._of.is_discrete

    def _one_within(self, x: Fraction) -> Term:
        below = self._of.up_to(x)
        return below if self._is_greatest else 1 - below

    def up_to(self, x: Fraction) -> Term:
        everyone = self._one_within(x) ** self.copies
        return (everyone if self._is_greatest else 1 - everyone).by(f"{self.name}-at")

    def at(self, x: Fraction) -> Term:
        if self.is_discrete:
            return (self.up_to(x) - self.up_to(x - 1) if x != self.low else self.up_to(x)).by("extreme-value")
        return (self.copies * self._one_within(x) ** (self.copies - 1) * self._of.at(x)).by("pdf")

    def _as_beta(self) -> tuple[Uniform, Beta]:
        if not isinstance(self._of, Uniform):
            raise self._lacks("A mean or a variance")
        one = Term(Fraction(1))
        return self._of, Beta(self.copies, one) if self._is_greatest else Beta(one, self.copies)

    def mean(self) -> Term:
        uniform, share = self._as_beta()
        return uniform.first + (uniform.last - uniform.first) * share.mean()

    def variance(self) -> Term:
        uniform, share = self._as_beta()
        return (uniform.last - uniform.first) ** 2 * share.variance()


def extreme(law: Law, copies: int, *, is_greatest: bool) -> Table:
    """Of a distribution with finitely many values."""
    chances, reached, before = {}, Fraction(0), Fraction(0)
    for value in sorted(law.values() or (), reverse=not is_greatest):
        reached += law.at(value).value
        chances[value] = (
            Term(reached) ** copies - Term(before) ** copies if before else Term(reached) ** copies
        ).by("extreme-value")
        before = reached
    return Table(chances)
