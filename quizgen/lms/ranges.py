"""The grader's verdicts on a typed number, as the closed ranges that an LMS can test.

Bounds lie on a decimal grid, and each point of that grid is marked as the grader marks it. Two things
can't be told from a value alone: follow-through, and how many digits were typed, so that 0.570 earns
`few-digits` as 0.57 does. The work is done in whole steps of the grid, which is quick.
"""

from collections.abc import Mapping
from typing import NamedTuple

from quizgen.marking.grid import Grid, without
from quizgen.numeric import Fraction
from quizgen.records.marks import DEFAULT_CREDIT, FEW_DIGITS, ROUNDED_EARLY
from quizgen.records.paper import Scale
from quizgen.records.variant import Mistake, NumberKey

_FULL = Fraction(1)


class Range(NamedTuple):
    """Responses that earn a share. Both bounds are included, may be equal, and are never in percent."""

    low: Fraction
    high: Fraction
    share: Fraction  # of the points; above 0
    note: str  # as in a Mark: empty for a right answer


class MistakeRange(NamedTuple):
    low: Fraction
    high: Fraction
    mistake: Mistake


def accepted_ranges(
    key: NumberKey, scale: Scale, credit: Mapping[str, Fraction], places: int | None = None
) -> list[Range]:
    """The disjoint ranges that earn something: the answer's first. `credit` is the exam's own.

    `places` sets the grid. Like the key's, it is not in percent: four decimals of a percentage are 6.
    """
    grid = Grid(key, places)
    shares = {"": _FULL, **DEFAULT_CREDIT, **credit}
    right = grid.right()
    if scale == "probability":  # the grader reads anything above 1 as a percentage
        right = [(low, min(high, grid.one)) for low, high in right]
    rounding = [(span, ROUNDED_EARLY) for span in grid.rounded_early(scale)]
    rounding += [(span, FEW_DIGITS) for span, _ in grid.few_digits(scale)]
    claims = [(span, "") for span in right]
    # A mistake's range matters only where it earns something, or takes from one that does.
    if credit or any(piece for span, _ in rounding for piece in without(span, right)):
        claims += [(span, mistake.name) for span, mistake in grid.matches(core=True)]
    claims += rounding
    if credit:
        claims += [(span, mistake.name) for span, mistake in grid.matches(core=False)]
    spans = [span for span, _ in claims]
    return [
        Range(grid.value(low), grid.value(high), share, note)
        for index, (span, note) in enumerate(claims)
        if (share := shares.get(note))
        for low, high in without(span, spans[:index])
    ]


def mistake_ranges(key: NumberKey, places: int | None = None) -> list[MistakeRange]:
    """The disjoint ranges where a wrong answer matches a known mistake. One mistake may have several.

    Test the accepted ranges first: a rounding note comes before a mistake that isn't core.
    """
    grid = Grid(key, places)
    taken = grid.right()
    ranges = []
    for span, mistake in grid.matches(core=True) + grid.matches(core=False):
        for low, high in without(span, taken):
            ranges.append(MistakeRange(grid.value(low), grid.value(high), mistake))
        taken.append(span)
    return ranges
