"""Distributions that are listed value by value."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from quizgen.numeric import Fraction
from quizgen.topics.terms import Term, total
from quizgen.topics.variables.laws.law import MAX_OUTCOMES, Law, too_many

LISTED = 12  # values, beyond which a sum over them is not written out
_MOST_STEPS = 20 * MAX_OUTCOMES


class Table(Law):
    name, is_discrete = "table", True

    def __init__(self, chances: Mapping[Fraction, Term]) -> None:
        self.chances = {value: chances[value] for value in sorted(chances) if chances[value].value}
        self.low, self.high = min(self.chances), max(self.chances)

    @classmethod
    def counted(cls, chances: Mapping[Fraction, Fraction]) -> "Table":
        return cls({value: Term(chance, rule="enumerated") for value, chance in chances.items()})

    def values(self) -> Sequence[Fraction]:
        return list(self.chances)

    def at(self, x: Fraction) -> Term:
        return self.chances.get(x) or Term(Fraction(0))

    def up_to(self, x: Fraction) -> Term:
        return summed_up([chance for value, chance in self.chances.items() if value <= x])


def summed_up(terms: Sequence[Term]) -> Term:
    """Written out, unless there are too many."""
    return total(terms) if len(terms) <= LISTED else Term(total(terms).value, rule="enumerated")


def convolved(law: Law, copies: int) -> Table:
    """The sum of that many independent copies."""
    one = {value: law.at(value).value for value in law.values() or ()}
    sums, steps = {Fraction(0): Fraction(1)}, 0
    for _ in range(copies):
        if (steps := steps + len(sums) * len(one)) > _MOST_STEPS:
            raise too_many()
        sums, before = defaultdict(Fraction), sums
        for so_far, chance in before.items():
            for value, other in one.items():
                sums[so_far + value] += chance * other
    return Table.counted(sums)
