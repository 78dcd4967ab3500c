"""Givens in any form, as linear constraints on the probabilities of the outcomes."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeAlias

from quizgen.probability.events import Event, Space
from quizgen.probability.queries import Given, Impossible, Undetermined

# A sparse equation: the coefficients by outcome, with its right-hand side at TOTAL.
Row: TypeAlias = dict[int, Fraction]
TOTAL = -1
_ZERO, _ONE = Fraction(0), Fraction(1)


class Equations:
    """Reduced equations, each solved for one outcome that appears in no other."""

    def __init__(self, rows: dict[int, Row] | None = None) -> None:
        self.rows = {outcome: dict(row) for outcome, row in (rows or {}).items()}

    def reduced(self, row: Row) -> Row:
        row = dict(row)
        for outcome in [outcome for outcome in row if outcome in self.rows]:
            _subtract(row, self.rows[outcome], row[outcome])
        return row

    def add(self, row: Row) -> bool:
        """Add an equation; False if it contradicts the others."""
        row = self.reduced(row)
        if unknowns := row.keys() - {TOTAL}:
            self._solve_for(min(unknowns), row)
        return bool(unknowns) or not row

    def _solve_for(self, outcome: int, row: Row) -> None:
        scale = row[outcome]
        row = {column: value / scale for column, value in row.items()}
        for other in self.rows.values():
            if outcome in other:
                _subtract(other, row, other[outcome])
        self.rows[outcome] = row

    def corner(self) -> Row:
        """The solution in which every free outcome is zero."""
        return {outcome: row[TOTAL] for outcome, row in self.rows.items() if TOTAL in row}

    def make_non_negative(self) -> bool:
        """Pivot to a corner with no negative value; False if there is none. Bland's rule ends it."""
        while negative := [outcome for outcome, value in self.corner().items() if value < 0]:
            row = self.rows.pop(min(negative))
            entering = [outcome for outcome, value in row.items() if outcome != TOTAL and value < 0]
            if not entering:
                return False
            self._solve_for(min(entering), row)
        return True

    def reach(self, outcomes: set[int]) -> bool:
        """Simplex steps to a corner where one of the outcomes is positive; False if none can be."""
        while outcomes.isdisjoint(self.corner()):
            gains = self.reduced(dict.fromkeys(outcomes, _ONE))
            rising = [outcome for outcome, gain in gains.items() if outcome != TOTAL and gain > 0]
            if not rising:
                return False
            entering = min(rising)
            _, leaving = min(
                (row.get(TOTAL, _ZERO) / row[entering], outcome)
                for outcome, row in self.rows.items()
                if row.get(entering, _ZERO) > 0
            )
            self._solve_for(entering, self.rows.pop(leaving))
        return True


def _subtract(row: Row, other: Row, times: Fraction) -> None:
    for column, value in other.items():
        if difference := row.get(column, _ZERO) - times * value:
            row[column] = difference
        else:
            del row[column]


def _constraint(top: Event, bottom: Event, ratio: Fraction) -> Row:
    """P(top) - ratio * P(bottom) = 0."""
    row = dict.fromkeys(top.outcomes, _ONE)
    if ratio:
        _subtract(row, dict.fromkeys(bottom.outcomes, _ONE), ratio)
    return row


class Solutions:
    """Every distribution that meets the givens. A ratio is fixed if it is the same in all of them."""

    def __init__(self, space: Space, givens: Sequence[Given]) -> None:
        self.equations = Equations()
        self.equations.add(dict.fromkeys([*range(space.outcome_count), TOTAL], _ONE))
        for given in givens:
            row = _constraint(given.query.event & given.query.given, given.query.given, given.value)
            if not self.equations.add(row):
                raise Impossible(
                    f"The givens are impossible: {given.query} contradicts those before it.",
                    "Correct it, or remove it.",
                    given.place,
                )
        if not self.equations.make_non_negative():
            raise Impossible(
                "The givens are impossible: together they need a negative probability.",
                "Check them against each other; for example, a total must lie between its branches' rates.",
            )
        # The sum of these corners is positive wherever any solution is, so it is a typical solution.
        self.typical: Row = {}
        unseen = set(range(space.outcome_count))
        while unseen and self.equations.reach(unseen):
            _subtract(self.typical, self.equations.corner(), -_ONE)
            unseen -= self.typical.keys()
        for outcome in unseen:
            self.equations.add({outcome: _ONE})

    def possible(self, event: Event) -> bool:
        return not self.typical.keys().isdisjoint(event.outcomes)

    def ratio(self, top: Event, bottom: Event) -> Fraction:
        ratio = self._typical_ratio(top, bottom)
        if self.equations.reduced(_constraint(top, bottom, ratio)):
            raise Undetermined("The givens don't fix this.")
        return ratio

    def _typical_ratio(self, top: Event, bottom: Event) -> Fraction:
        above, below = (sum((self.typical.get(o, _ZERO) for o in e.outcomes), _ZERO) for e in (top, bottom))
        return above / below

    def lacking(self, top: Event, bottom: Event, candidates: Iterable[tuple[Event, Event]]) -> list[int]:
        """The positions of a few of the candidate ratios that would together fix this one."""
        wanted = _constraint(top, bottom, self._typical_ratio(top, bottom))
        useful: dict[int, Row] = {}
        equations = Equations(self.equations.rows)
        for index, (above, below) in enumerate(candidates):
            row = _constraint(above, below, self._typical_ratio(above, below)) if self.possible(below) else {}
            if equations.reduced(row):
                equations.add(row)
                useful[index] = row
                if not equations.reduced(wanted):
                    break
        else:
            return []
        for index in list(useful)[:8]:
            equations = Equations(self.equations.rows)
            for other in useful.keys() - {index}:
                equations.add(useful[other])
            if not equations.reduced(wanted):
                del useful[index]
        return list(useful)
