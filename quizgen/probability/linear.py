"""Givens in any form, as linear constraints on the probabilities of the outcomes."""

from collections.abc import Iterable, Sequence
from math import gcd, lcm
from typing import TypeAlias

from quizgen.numeric import Fraction
from quizgen.probability.events import Event, Space
from quizgen.probability.queries import Given, Impossible, Undetermined

# A sparse equation in whole numbers: the coefficients by outcome, with its right-hand side at TOTAL.
Row: TypeAlias = dict[int, int]
TOTAL = -1
# Taking the steepest pivot is quick, but may go round in circles. Bland's rule then takes over, and ends.
_GREEDY_STEPS_EACH = 5


class Equations:
    """Reduced equations, each solved for one outcome, which is positive there and appears in no other."""

    def __init__(self, rows: dict[int, Row] | None = None) -> None:
        self.rows = dict(rows or {})

    def reduced(self, row: Row) -> Row:
        return _without(row, {outcome: self.rows[outcome] for outcome in row.keys() & self.rows.keys()})

    def add(self, row: Row) -> bool:
        """Add an equation; False if it contradicts the others."""
        row = self.reduced(row)
        if unknowns := row.keys() - {TOTAL}:
            self._solve_for(min(unknowns), row)
        return bool(unknowns) or not row

    def _solve_for(self, outcome: int, row: Row) -> None:
        if row[outcome] < 0:
            row = {column: -value for column, value in row.items()}
        for solved, other in self.rows.items():
            if outcome in other:
                self.rows[solved] = _without(other, {outcome: row})
        self.rows[outcome] = row

    def near_corner(self) -> dict[int, Fraction]:
        """A multiple of a solution beside the corner, with as many outcomes positive as need no pivot."""
        blocked = {at for row in self.rows.values() if TOTAL not in row for at in row if row[at] > 0}
        free = {at for row in self.rows.values() for at in row} - self.rows.keys() - blocked - {TOTAL}
        raised = {at: (at + 2) ** 2 + 1 for at in free}  # uneven, so that no events are independent by chance
        taken = {at: sum([row[o] * raised[o] for o in free & row.keys()]) for at, row in self.rows.items()}
        total = 1 + max(abs(taken[at]) // row[TOTAL] for at, row in self.rows.items() if TOTAL in row)
        solved = {
            at: Fraction(total * row.get(TOTAL, 0) - taken[at], row[at]) for at, row in self.rows.items()
        }
        return {at: Fraction(share) for at, share in (raised | solved).items() if share}

    def make_non_negative(self) -> bool:
        """Pivot until the corner, where each free outcome is 0, has no negative value; False if none has."""
        greedy_steps = _GREEDY_STEPS_EACH * len(self.rows)
        while negative := [outcome for outcome, row in self.rows.items() if row.get(TOTAL, 0) < 0]:
            greedy_steps -= 1
            row = self.rows.pop(min(negative, key=self._at_corner) if greedy_steps > 0 else min(negative))
            entering = [outcome for outcome, value in row.items() if outcome != TOTAL and value < 0]
            if not entering:
                return False
            self._solve_for(min(entering, key=row.__getitem__) if greedy_steps > 0 else min(entering), row)
        return True

    def _at_corner(self, outcome: int) -> Fraction:
        row = self.rows[outcome]
        return Fraction(row[TOTAL], row[outcome])

    def reach(self, outcomes: set[int]) -> bool:
        """Simplex steps to a corner where one of the outcomes is positive; False if none can be."""
        while not any(TOTAL in row for outcome, row in self.rows.items() if outcome in outcomes):
            gains = self.reduced(dict.fromkeys(outcomes, 1))
            rising = [outcome for outcome, gain in gains.items() if outcome != TOTAL and gain > 0]
            if not rising:
                return False
            entering = min(rising)
            _, leaving = min(
                (Fraction(row.get(TOTAL, 0), row[entering]), outcome)
                for outcome, row in self.rows.items()
                if row.get(entering, 0) > 0
            )
            self._solve_for(entering, self.rows.pop(leaving))
        return True


def _without(row: Row, solved: dict[int, Row]) -> Row:
    """A positive multiple of the row, less the multiples of solved rows that cancel their outcomes."""
    scale = lcm(*(other[outcome] for outcome, other in solved.items()))
    result = {column: value * scale for column, value in row.items()}
    for outcome, other in solved.items():
        times = row[outcome] * scale // other[outcome]
        for column, value in other.items():
            result[column] = result.get(column, 0) - value * times
    common = gcd(*result.values())
    return {column: value // common for column, value in result.items() if value}


def _constraint(top: Event, bottom: Event, ratio: Fraction) -> Row:
    """P(top) - ratio * P(bottom) = 0."""
    above, below = ratio.as_integer_ratio()
    row = dict.fromkeys(bottom.outcomes, -above)
    for outcome in top.outcomes:
        row[outcome] = row.get(outcome, 0) + below
    return {outcome: value for outcome, value in row.items() if value}


class Solutions:
    """Every distribution that meets the givens. A ratio is fixed if it is the same in all of them."""

    def __init__(self, space: Space, givens: Sequence[Given]) -> None:
        self.equations = Equations()
        self.equations.add(dict.fromkeys([*range(space.outcome_count), TOTAL], 1))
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
        # The sum of these points is positive wherever any solution is, so it is a typical solution.
        typical: dict[int, Fraction] = {}
        unseen = set(range(space.outcome_count))
        while unseen and self.equations.reach(unseen):
            for outcome, share in self.equations.near_corner().items():
                typical[outcome] = typical.get(outcome, 0) + share
            unseen -= typical.keys()
        whole = lcm(*(share.denominator for share in typical.values()))
        self.typical = {at: whole // share.denominator * share.numerator for at, share in typical.items()}
        for outcome in unseen:
            self.equations.add({outcome: 1})

    def possible(self, event: Event) -> bool:
        return not self.typical.keys().isdisjoint(event.outcomes)

    def ratio(self, top: Event, bottom: Event) -> Fraction:
        ratio = self._typical_ratio(top, bottom)
        if self.equations.reduced(_constraint(top, bottom, ratio)):
            raise Undetermined("The givens don't fix this.")
        return ratio

    def _typical_ratio(self, top: Event, bottom: Event) -> Fraction:
        return Fraction(*(sum([self.typical.get(at, 0) for at in e.outcomes]) for e in (top, bottom)))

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
