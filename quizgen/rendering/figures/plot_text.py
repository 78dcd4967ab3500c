"""Plots in characters, for a terminal or Markdown. Nothing depends on colour."""

from math import ceil
from typing import NamedTuple

from quizgen.records.document import Plot, Series
from quizgen.rendering.figures.axes import bars, height_at, is_shaded, x_range, x_ticks, y_axis

_ROWS, _WIDEST, _NARROWEST = 12, 76, 12
_WIDEST_BAR = 5


class _Signs(NamedTuple):
    tops: str  # a cell that is fuller and fuller
    pale: str
    axes: str  # upright, its tick, the corner, level, its tick


BLOCKS, ASCII = _Signs("▁▂▃▄▅▆▇█", "░", "│┤└─┬"), _Signs("#", ":", "|++-+")
_CURVE, _PRIOR_CURVE, _PRIOR_BAR = "*", ".", "-"


def plot_lines(plot: Plot, width: int, signs: _Signs = BLOCKS) -> list[str]:
    """Only the labels, which may wrap, can be wider than `width`."""
    return _Grid(plot, min(width, _WIDEST), signs).lines()


class _Grid:
    def __init__(self, plot: Plot, width: int, signs: _Signs) -> None:
        self.plot, self.signs = plot, signs
        self.low, self.high = x_range(plot)
        self.tallest, ticks = y_axis(plot)
        rows_a_tick = ceil(_ROWS / (len(ticks) - 1)) if ticks else 0
        self.rows = rows_a_tick * (len(ticks) - 1) or _ROWS
        self.y_labels = {at * rows_a_tick: tick.label for at, tick in enumerate(ticks)}
        self.margin = max(map(len, self.y_labels.values()), default=0)
        self.width = width
        self.columns = max(width - self.margin - 2, _NARROWEST)
        if plot.kind != "curve":  # whole columns for each bar, so that equal bars look equal
            narrowest = min(bar.right - bar.left for bar in bars(plot, plot.series[-1]))
            if (slots := round((self.high - self.low) / narrowest)) <= self.columns:
                self.columns = slots * min(self.columns // slots, 2 * _WIDEST_BAR)
        self.cells = [[" "] * (self.columns + 1) for _ in range(self.rows + 1)]  # from the bottom up

    def _place(self, x: float) -> float:
        return round((x - self.low) / (self.high - self.low) * self.columns, 6)

    def lines(self) -> list[str]:
        *priors, last = self.plot.series
        is_curve = self.plot.kind == "curve"
        (self._curve if is_curve else self._bars)(last, is_prior=False)
        for prior in priors:
            (self._curve if is_curve else self._bars)(prior, is_prior=True)
        keys = [_PRIOR_CURVE if is_curve else _PRIOR_BAR] * len(priors)
        keys.append(_CURVE if is_curve else self.signs.tops[-1])
        legend = (f"{key * 3} {s.label}" for key, s in zip(keys, self.plot.series, strict=True) if s.label)
        upright, tick = tuple(self.signs.axes[:2] if self.y_labels else "  ")
        body = [
            f"{self.y_labels.get(at, ''):>{self.margin}}{tick if at in self.y_labels else upright}"
            + "".join(row)
            for at, row in enumerate(self.cells, 1)
        ]
        body[-1] = " " * (self.margin + 1) + "".join(self.cells[-1])  # only counts reach above the axis
        lines = [*legend, self.plot.y_label, *reversed(body), *self._x_axis()]
        return [line.rstrip() for line in lines if line.strip()]

    def _x_axis(self) -> list[str]:
        corner, level, mark = tuple(self.signs.axes[2:])
        axis, labels = [level] * (self.columns + 1), ""
        for value, label in x_ticks(self.plot, self.columns, lambda text: len(text) + 2):
            column = int(self._place(value))
            axis[column] = mark
            start = min(self.margin + 1 + column - len(label) // 2, self.width - len(label))
            if not labels or start > len(labels):
                labels = labels.ljust(start) + label
        lead = f"{self.y_labels[0]:>{self.margin}}{corner}" if self.y_labels else " "
        return [lead + "".join(axis), labels, " " * len(lead) + self.plot.x_label.center(self.columns)]

    def _curve(self, series: Series, *, is_prior: bool) -> None:
        before: int | None = None
        for column in range(self.columns + 1):
            x = min(self.low + (self.high - self.low) * (column + 0.5) / self.columns, self.high)
            if (height := height_at(series, x)) is None:
                continue
            row = max(round(height / self.tallest * self.rows) - 1, 0)
            if not is_prior and is_shaded(self.plot, x):
                for below in range(max(row, 1)):
                    self.cells[below][column] = self.signs.pale
                if not row:  # or a thin tail would show no shading
                    before = row
                    continue
            steep = () if before is None else range(min(row, before) + 1, max(row, before))
            for one in (row, *steep):
                if not is_prior or self.cells[one][column] != _CURVE:
                    self.cells[one][column] = _PRIOR_CURVE if is_prior else _CURVE
            before = row

    def _bars(self, series: Series, *, is_prior: bool) -> None:
        for bar in bars(self.plot, series):
            left, right = self._place(bar.left), self._place(bar.right)
            if self.plot.kind == "histogram":
                start, end = int(left) + (right - left > 2), int(right)
            else:
                size = max(min(int(right - left) - 1, _WIDEST_BAR), 1)
                start = int(self._place((bar.left + bar.right) / 2)) - size // 2
                end = start + size
            height = bar.height / self.tallest * self.rows
            stack = self._stack(height, is_pale=bar.is_shaded)
            for column in range(start, max(end, start + 1)):
                if is_prior:
                    self.cells[max(round(height) - 1, 0)][column] = _PRIOR_BAR
                    continue
                for row, sign in enumerate(stack):
                    if self.cells[row][column] != self.signs.tops[-1]:  # bars may share a column
                        self.cells[row][column] = sign
            # Rows are too coarse to read a count from.
            count = f"{bar.height:.0f}"
            is_count = self.plot.kind == "histogram" and self.y_labels and bar.height % 1 == 0
            if is_count and not is_prior and len(count) <= end - start:
                self.cells[len(stack)][start:end] = count.center(end - start)

    def _stack(self, height: float, *, is_pale: bool) -> str:
        """One column of a bar. Pale cells come only whole, so then all do, and equal bars stay equal."""
        tops = self.signs.pale if is_pale else self.signs.tops[-1] if self.plot.shaded else self.signs.tops
        whole, part = divmod(round(height * len(tops)), len(tops))
        stack = tops[-1] * whole + (tops[part - 1] if part else "")
        if stack or not height:
            return stack
        return "_" if is_pale else self.signs.tops[0] if self.signs is BLOCKS else "="
