"""The grader's rules for a typed number on a decimal grid, for an LMS or a page that marks by itself."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from math import ceil, floor
from typing import TypeAlias

from quizgen.numeric import Fraction, in_units
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import Mistake, NumberKey

EXTRA_PLACES = 4  # of the usual grid, beyond the unit

Span: TypeAlias = tuple[int, int]  # the first and last step; empty where the first is the greater


class Grid:
    """The rules of marking.closeness and marking.notes, each as the steps where it holds."""

    def __init__(self, key: NumberKey, places: int | None) -> None:
        self.key = key
        self.one: int = 10 ** (key.places + EXTRA_PLACES if places is None else places)
        self._unit = key.unit * self.one  # in steps

    def value(self, step: int) -> Fraction:
        return Fraction(step, self.one)

    def right(self) -> list[Span]:
        return [self._within_margin(answer) for answer in (self.key.answer, *self.key.accept)]

    def following(self, value: Fraction, scale: Scale, printed: Iterable[Fraction]) -> Iterator[Span]:
        low, high = self._within_margin(value)
        if scale != "number":
            low = max(low, int(scale != "count"))
        if scale in PROBABILITY_SCALES:
            high = min(high, self.one - 1)
        return without((low, high), [(floor(one * self.one), ceil(one * self.one)) for one in printed])

    def rounded_early(self, scale: Scale) -> Iterator[Span]:
        if self.key.rounded_early is None:
            return
        units = 10**self.key.places
        lowest, highest = (in_units(value, self.key.places) for value in self.key.rounded_early)
        if scale in PROBABILITY_SCALES:
            lowest, highest = max(lowest, 1), min(highest, units - 1)
        # A half rounds away from zero, so it belongs to the range only on the side nearer zero.
        low, high = (2 * lowest - 1) * self.one, (2 * highest + 1) * self.one
        yield _between(low + (low < 0), high - (high > 0), 2 * units)

    def few_digits(self, scale: Scale) -> Iterator[tuple[Span, int]]:
        if scale not in PROBABILITY_SCALES:
            return
        for places in range(2, self.key.places):
            for answer in (self.key.answer, *self.key.accept):
                units = in_units(answer, places)
                if 10 <= units < 10**places and not any(
                    mistake.core and in_units(mistake.value, places) == units for mistake in self.key.mistakes
                ):
                    yield self._point(units, places), places

    def matches(self, *, core: bool) -> list[tuple[Span, Mistake]]:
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

    def _matching(self, value: Fraction) -> list[Span]:
        low, high = self._within_unit(value)
        least, most = self._within(value, abs(value) / 10)
        low, high = max(low, least), min(high, most)
        rounded = self._point(in_units(value, self.key.places), self.key.places)
        spans = [(low, high)] if low <= rounded[0] <= high else [(low, high), rounded]
        return [span for span in spans if span[0] <= span[1]]

    def _shared_out(self, claims: Sequence[tuple[Span, Mistake]]) -> list[tuple[Span, Mistake]]:
        """Cut wherever the nearest match may change, and give each piece to its own."""
        cuts = {cut for (low, high), _ in claims for cut in (low, high + 1)}
        for (span, first), (other, second) in combinations(claims, 2):
            if span[0] <= other[1] and other[0] <= span[1]:
                middle = (first.value + second.value) * self.one // 2
                cuts |= {middle, middle + 1}
        pieces: list[tuple[Span, Mistake]] = []
        for start, after in pairwise(sorted(cuts)):
            rivals = [mistake for (low, high), mistake in claims if low <= start <= high]
            if not rivals:
                continue
            nearest = rivals[0] if len(rivals) == 1 else _nearest(rivals, self.value(start))
            if pieces and pieces[-1][1] is nearest and pieces[-1][0][1] == start - 1:
                start = pieces.pop()[0][0]
            pieces.append(((start, after - 1), nearest))
        return pieces

    def _within_margin(self, centre: Fraction) -> Span:
        margin = self.key.tolerance
        return self._within_unit(centre) if margin is None else self._within(centre, margin)

    def _within_unit(self, centre: Fraction) -> Span:
        steps = centre * self.one
        return floor(steps - self._unit) + 1, ceil(steps + self._unit) - 1

    def _within(self, centre: Fraction, margin: Fraction) -> Span:
        return ceil((centre - margin) * self.one), floor((centre + margin) * self.one)

    def _point(self, units: int, places: int) -> Span:
        return _between(units * self.one, units * self.one, 10**places)


def _nearest(mistakes: Iterable[Mistake], value: Fraction) -> Mistake:
    return min(mistakes, key=lambda mistake: (abs(value - mistake.value), not mistake.authored))


def _between(low: int, high: int, over: int) -> Span:
    """The whole numbers from low/over to high/over."""
    return -(-low // over), high // over


def without(span: Span, holes: Iterable[Span]) -> Iterator[Span]:
    low, high = span
    touching = [(first, last) for first, last in holes if first <= high and low <= last and first <= last]
    for first, last in sorted(touching):
        if low < first:
            yield low, first - 1
        low = max(low, last + 1)
    if low <= high:
        yield low, high
