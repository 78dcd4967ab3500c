"""The grader's verdicts on a typed number, as the closed ranges that an LMS can test.

Bounds lie on a decimal grid, and each point of that grid is marked as the grader marks it. Two things
can't be told from a value alone: follow-through, and how many digits were typed, so that 0.570 earns
`few-digits` as 0.57 does. The work is done in whole steps of the grid, which is quick.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from math import ceil, floor
from typing import Literal, NamedTuple, TypeAlias

from quizgen.numeric import Fraction, in_units
from quizgen.records.marks import DEFAULT_CREDIT, FEW_DIGITS, FOLLOW_THROUGH, OTHER_SCALE, ROUNDED_EARLY
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import Mistake, NumberKey

EXTRA_PLACES = 4  # of the usual grid, beyond the unit

_FULL = Fraction(1)
_Span: TypeAlias = tuple[int, int]  # the first and last step; empty where the first is the greater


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


class Following(NamedTuple):
    """A value to which earlier answers lead."""

    value: Fraction
    before_core: bool  # it earns credit even where it matches a core mistake


class Claim(NamedTuple):
    """The steps of the usual grid where a note holds."""

    span: _Span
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
    grid = _Grid(key, max(key.places, 0) + EXTRA_PLACES)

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


def accepted_ranges(
    key: NumberKey, scale: Scale, credit: Mapping[str, Fraction], places: int | None = None
) -> list[Range]:
    """The disjoint ranges that earn something: the answer's first. `credit` is the exam's own.

    `places` sets the grid. Like the key's, it is not in percent: four decimals of a percentage are 6.
    """
    grid = _Grid(key, places)
    shares = {"": _FULL, **DEFAULT_CREDIT, **credit}
    right = grid.right()
    if scale == "probability":  # the grader reads anything above 1 as a percentage
        right = [(low, min(high, grid.one)) for low, high in right]
    rounding = [(span, ROUNDED_EARLY) for span in grid.rounded_early(scale)]
    rounding += [(span, FEW_DIGITS) for span, _ in grid.few_digits(scale)]
    claims = [(span, "") for span in right]
    if rounding or credit:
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
    grid = _Grid(key, places)
    taken = grid.right()
    ranges = []
    for span, mistake in grid.matches(core=True) + grid.matches(core=False):
        for low, high in without(span, taken):
            ranges.append(MistakeRange(grid.value(low), grid.value(high), mistake))
        taken.append(span)
    return ranges


class _Grid:
    """The rules of marking.closeness and marking.notes, each as the steps where it holds."""

    def __init__(self, key: NumberKey, places: int | None) -> None:
        self.key = key
        self.one: int = 10 ** (key.places + EXTRA_PLACES if places is None else places)

    def value(self, step: int) -> Fraction:
        return Fraction(step, self.one)

    def right(self) -> list[_Span]:
        return [self._within_margin(answer) for answer in (self.key.answer, *self.key.accept)]

    def following(self, value: Fraction, scale: Scale, printed: Iterable[Fraction]) -> Iterator[_Span]:
        low, high = self._within_margin(value)
        if scale != "number":
            low = max(low, int(scale != "count"))
        if scale in PROBABILITY_SCALES:
            high = min(high, self.one - 1)
        return without((low, high), [(floor(one * self.one), ceil(one * self.one)) for one in printed])

    def rounded_early(self, scale: Scale) -> Iterator[_Span]:
        if self.key.rounded_early is None:
            return
        units = 10**self.key.places
        lowest, highest = (in_units(value, self.key.places) for value in self.key.rounded_early)
        if scale in PROBABILITY_SCALES:
            lowest, highest = max(lowest, 1), min(highest, units - 1)
        # A half rounds away from zero, so it belongs to the range only on the side nearer zero.
        low, high = (2 * lowest - 1) * self.one, (2 * highest + 1) * self.one
        yield _between(low + (low < 0), high - (high > 0), 2 * units)

    def few_digits(self, scale: Scale) -> Iterator[tuple[_Span, int]]:
        if scale not in PROBABILITY_SCALES:
            return
        for places in range(2, self.key.places):
            for answer in (self.key.answer, *self.key.accept):
                units = in_units(answer, places)
                if 10 <= units < 10**places and not any(
                    mistake.core and in_units(mistake.value, places) == units for mistake in self.key.mistakes
                ):
                    yield self._point(units, places), places

    def matches(self, *, core: bool) -> list[tuple[_Span, Mistake]]:
        """Where each core mistake, or each other one, is the nearest of its kind that matches."""
        claims = [
            (span, mistake)
            for mistake in self.key.mistakes
            if mistake.core == core
            for span in self._matching(mistake.value)
        ]
        spans = sorted(span for span, _ in claims)
        overlap = any(before[1] >= after[0] for before, after in pairwise(spans))
        return self._shared_out(claims) if overlap else claims

    def _matching(self, value: Fraction) -> list[_Span]:
        low, high = self._within_unit(value)
        least, most = self._within(value, abs(value) / 10)
        low, high = max(low, least), min(high, most)
        rounded = self._point(in_units(value, self.key.places), self.key.places)
        spans = [(low, high)] if low <= rounded[0] <= high else [(low, high), rounded]
        return [span for span in spans if span[0] <= span[1]]

    def _shared_out(self, claims: Sequence[tuple[_Span, Mistake]]) -> list[tuple[_Span, Mistake]]:
        """Cut wherever the nearest match may change, and give each piece to its own."""
        cuts = {cut for (low, high), _ in claims for cut in (low, high + 1)}
        for (span, first), (other, second) in combinations(claims, 2):
            if span[0] <= other[1] and other[0] <= span[1]:
                middle = (first.value + second.value) * self.one // 2
                cuts |= {middle, middle + 1}
        pieces: list[tuple[_Span, Mistake]] = []
        for start, after in pairwise(sorted(cuts)):
            rivals = [mistake for (low, high), mistake in claims if low <= start <= high]
            if not rivals:
                continue
            nearest = rivals[0] if len(rivals) == 1 else _nearest(rivals, self.value(start))
            if pieces and pieces[-1][1] is nearest and pieces[-1][0][1] == start - 1:
                start = pieces.pop()[0][0]
            pieces.append(((start, after - 1), nearest))
        return pieces

    def _within_margin(self, centre: Fraction) -> _Span:
        margin = self.key.tolerance
        return self._within_unit(centre) if margin is None else self._within(centre, margin)

    def _within_unit(self, centre: Fraction) -> _Span:
        unit = self.key.unit
        return floor((centre - unit) * self.one) + 1, ceil((centre + unit) * self.one) - 1

    def _within(self, centre: Fraction, margin: Fraction) -> _Span:
        return ceil((centre - margin) * self.one), floor((centre + margin) * self.one)

    def _point(self, units: int, places: int) -> _Span:
        return _between(units * self.one, units * self.one, 10**places)


def _nearest(mistakes: Iterable[Mistake], value: Fraction) -> Mistake:
    return min(mistakes, key=lambda mistake: (abs(value - mistake.value), not mistake.authored))


def _between(low: int, high: int, over: int) -> _Span:
    """The whole numbers from low/over to high/over."""
    return -(-low // over), high // over


def without(span: _Span, holes: Iterable[_Span]) -> Iterator[_Span]:
    low, high = span
    touching = [(first, last) for first, last in holes if first <= high and low <= last and first <= last]
    for first, last in sorted(touching):
        if low < first:
            yield low, first - 1
        low = max(low, last + 1)
    if low <= high:
        yield low, high
