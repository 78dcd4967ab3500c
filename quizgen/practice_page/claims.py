"""The grader's notes on a typed number, as the spans that the page tries in order."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from quizgen.marking.grid import EXTRA_PLACES, Grid, Span, without
from quizgen.numeric import Fraction
from quizgen.records.marks import FEW_DIGITS, FOLLOW_THROUGH, OTHER_SCALE, ROUNDED_EARLY
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import Mistake, NumberKey


class Following(NamedTuple):
    """A value to which earlier answers lead."""

    value: Fraction
    before_core: bool  # it earns credit even where it matches a core mistake


class Claim(NamedTuple):
    """The steps of the usual grid where a note holds."""

    span: Span
    note: str
    of: Literal["amounts", "unscaled"] = "amounts"  # which of a Numeric's values it tests
    places: int | None = None  # it holds only for a number typed to these
    mistake: Mistake | None = None


def ordered_claims(
    key: NumberKey, scale: Scale, following: Sequence[Following], printed: Sequence[Fraction]
) -> Iterator[Claim]:
    """For a reader that knows how a number was typed. They overlap: the first that holds gives the note.

    Of two mistakes that hold and are both core, or both not, it is the nearer.
    """
    grid = Grid(key, max(key.places, 0) + EXTRA_PLACES)

    def follows(*, before_core: bool) -> list[Claim]:
        values = [one.value for one in following if one.before_core == before_core]
        spans = [span for value in values for span in grid.following(value, scale, printed)]
        claims = [Claim(span, FOLLOW_THROUGH) for span in spans]
        beyond = [piece for span in spans for piece in without(span, grid.right())]
        return claims + [Claim(span, FOLLOW_THROUGH, "unscaled") for span in beyond if scale == "percent"]

    def mistakes(*, core: bool) -> list[Claim]:
        claims = [Claim(span, one.name, mistake=one) for span, one in grid.matches(core=core)]
        return claims + [claim._replace(of="unscaled") for claim in claims if scale in PROBABILITY_SCALES]

    right = [Claim(span, "") for span in grid.right()]
    rounding = [Claim(span, ROUNDED_EARLY) for span in grid.rounded_early(scale)]
    rounding += [Claim(span, FEW_DIGITS, places=places) for span, places in grid.few_digits(scale)]
    yield from right + follows(before_core=True) + mistakes(core=True) + follows(before_core=False) + rounding
    if scale == "percent":
        yield from (claim._replace(note=OTHER_SCALE, of="unscaled") for claim in right + rounding)
    yield from mistakes(core=False)
