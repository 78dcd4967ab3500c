"""What a plot shows, whatever it is drawn with: its bars, its ranges and its ticks."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from quizgen.records.document import Plot, Series

_SLACK = 1e-9  # floats miss a round number by less than this share of a step
_MOST_TICKS = 13


class Tick(NamedTuple):
    value: float
    label: str


class Bar(NamedTuple):
    left: float
    right: float
    height: float
    is_shaded: bool


def is_shaded(plot: Plot, x: float) -> bool:
    return any(low <= x <= high for low, high in plot.shaded)


def bars(plot: Plot, series: Series) -> list[Bar]:
    """Each with all its room, so that neighbours touch."""
    if plot.kind == "histogram":
        return [Bar(a, b, y, is_shaded(plot, (a + b) / 2)) for (a, y), (b, _) in pairwise(series.points)]
    half = _spacing(plot) / 2
    return [Bar(x - half, x + half, y, is_shaded(plot, x)) for x, y in series.points]


def height_at(series: Series, x: float) -> float | None:
    """Of a curve. None beyond its ends."""
    for (left, start), (right, end) in pairwise(series.points):
        if left <= x <= right and left < right:
            return start + (end - start) * (x - left) / (right - left)
    return None


def x_range(plot: Plot) -> tuple[float, float]:
    values = _values(plot)
    margin = _spacing(plot) / 2 if plot.kind == "bars" or len(values) == 1 else 0
    return values[0] - margin, values[-1] + margin


def x_ticks(plot: Plot, length: float, room_for: Callable[[str], float]) -> list[Tick]:
    """The closest ticks whose labels stay apart, on an axis of that length."""
    low, high = x_range(plot)

    def fits(ticks: list[Tick]) -> bool:
        return len(ticks) <= _MOST_TICKS and all(
            (b.value - a.value) / (high - low) * length >= (room_for(a.label) + room_for(b.label)) / 2
            for a, b in pairwise(ticks)
        )

    return next(filter(fits, _x_choices(plot)))


def _x_choices(plot: Plot) -> Iterator[list[Tick]]:
    values, (low, high) = _values(plot), x_range(plot)
    if plot.kind == "histogram":
        yield from (_ticks(values[::every], plot) for every in count(1))
    if plot.kind == "bars":
        yield _ticks(values, plot)
    is_whole = plot.kind == "bars" and all(value % 1 == 0 for value in values)
    for step in _steps((high - low) / 10, is_whole):
        multiples = range(ceil(low / step - _SLACK), floor(high / step + _SLACK) + 1)
        yield _ticks([step * multiple for multiple in multiples], plot)


def y_axis(plot: Plot) -> tuple[float, list[Tick]]:
    """The height at its top, and evenly spaced ticks from 0 to there. Without a label it has none."""
    drawn = slice(-1 if plot.kind == "histogram" else None)
    heights = [y for series in plot.series for _, y in series.points[drawn]]
    tallest = max(heights, default=0) or 1
    if not plot.y_label:
        return tallest, []
    is_counted = plot.kind == "histogram" and all(height % 1 == 0 for height in heights)
    step = next(_steps(tallest / (8 if is_counted else 5), is_counted))
    steps = ceil(tallest / step - _SLACK)
    return step * steps, _ticks([step * multiple for multiple in range(steps + 1)], plot)


def _values(plot: Plot) -> list[float]:
    return sorted({x for series in plot.series for x, _ in series.points})


def _spacing(plot: Plot) -> float:
    return min((b - a for a, b in pairwise(_values(plot))), default=1)


def _steps(least: float, is_whole: bool) -> Iterator[float]:
    """1, 2 and 5 times the powers of ten, rising."""
    least = max(least, 1) if is_whole else least
    steps = (digit * 10.0**power for power in count(floor(log10(least))) for digit in (1, 2, 5))
    return (step for step in steps if step >= least * (1 - _SLACK))


def _ticks(values: Sequence[float], plot: Plot) -> list[Tick]:
    """All get the same decimal places: as many as they need, to a thousandth of their spacing."""
    error = min((b - a for a, b in pairwise(values)), default=1) / 1000
    places = next(n for n in count() if all(abs(round(value, n) - value) <= error for value in values))
    labels = (f"{value:z.{places}f}".replace(".", plot.decimal).replace("-", "−") for value in values)
    return list(map(Tick, values, labels))
