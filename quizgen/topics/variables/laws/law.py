"""What every distribution can be asked."""

from collections.abc import Sequence
from typing import ClassVar

from quizgen.errors import BadDraw, QuizgenError
from quizgen.numeric import Fraction
from quizgen.topics.terms import Term, called

MAX_OUTCOMES = 200_000
IN_REACH = "docs/variables.md lists what is solved. Anything else needs a formula in 'answer'."


class OutOfReach(QuizgenError):
    """A model that may well make sense, but has no exact solution here."""


def out_of_reach(what: str) -> OutOfReach:
    return OutOfReach(f"{what} is out of reach: it can't be solved exactly.", IN_REACH)


def too_many() -> OutOfReach:
    return OutOfReach(
        f"This has more than {MAX_OUTCOMES:,} outcomes.", "Use fewer, or a 'sum' or 'mean' of copies."
    )


def tied() -> BadDraw:
    return BadDraw("There is no single most likely value.", "Change the numbers, or ask for something else.")


class Law:
    name: ClassVar[str]  # in the wording, and in the names of its rules
    is_discrete: ClassVar[bool] = False
    low: Fraction | None = None  # of its values; None where they have no end
    high: Fraction | None = None

    def described(self) -> dict[str, Term]:
        """The fields of the sentence that introduces it."""
        return {name: term for name, term in vars(self).items() if isinstance(term, Term)}

    def _lacks(self, what: str) -> OutOfReach:
        return OutOfReach(f"{what} can't be found for this distribution ({self.name}).", IN_REACH)

    def values(self) -> Sequence[Fraction] | None:
        """In rising order, if there are finitely many."""
        return None

    def at(self, x: Fraction) -> Term:
        """The probability of a value, or its density."""
        raise self._lacks("A probability")

    def up_to(self, x: Fraction) -> Term:
        raise self._lacks("A probability")

    def between(self, low: Fraction | None, high: Fraction | None) -> Term | None:
        """The probability of a closed range, where it has a formula of its own."""
        return None

    def mean(self) -> Term:
        raise self._lacks("The mean")

    def variance(self) -> Term:
        raise self._lacks("The variance")

    def sd(self) -> Term | None:
        """None where it is simply the root of the variance."""
        return None

    def spread(self) -> Term:
        return self.sd() or called("sqrt", self.variance())

    def quantile(self, level: Term) -> Term | None:
        """None where it must be searched for."""
        return None

    def mode(self) -> Term:
        raise self._lacks("The most likely value")

    def moment(self, power: int, limit: Fraction | None = None) -> Fraction:
        """The mean of that power, with values above the limit counted as 0."""
        if limit is not None or power > 2:
            raise self._lacks("This expected value")
        mean = self.mean().value
        return [Fraction(1), mean][power] if power < 2 else self.variance().value + mean * mean

    def summed(self, copies: Term) -> "Law | None":
        """The sum of independent copies, if that stays in a family."""
        return None

    def plus(self, other: "Law") -> "Law | None":
        return None
