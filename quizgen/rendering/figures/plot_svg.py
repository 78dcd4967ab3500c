"""Plots as SVG, narrow enough for a phone. Its greys are translucent, so they suit a dark page too."""

from quizgen.records.document import Plot, Series
from quizgen.rendering.figures.axes import bars, height_at, x_range, x_ticks, y_axis
from quizgen.rendering.figures.drawing import GAP, LINE, Drawing, text_width, wrapped

_WIDTH, _HEIGHT = 390, 170  # of the whole figure, and of the area between its axes
_TICK, _SAMPLE, _WIDEST_BAR, _NARROWEST_BAR = 5, 26, 44, 3
_CURVE = 'fill="none" stroke="black" stroke-width="2" stroke-linejoin="round"'
_PRIOR = 'fill="none" stroke="black" stroke-width="1.3" stroke-dasharray="5 3"'
_SHADE = 'fill="#808080" fill-opacity="0.6"'
_GRID = 'fill="none" stroke="black" stroke-opacity="0.2" stroke-width="0.7"'
_EMPTY_BAR = 'fill="none" stroke="black"'
_PLAIN_BAR = 'fill="#808080" fill-opacity="0.3" stroke="black"'
_SHADED_BAR = 'fill="#808080" fill-opacity="0.8" stroke="black"'


def plot_svg(plot: Plot) -> str:
    return _PlotLayout(plot).draw()


class _PlotLayout:
    def __init__(self, plot: Plot) -> None:
        self.plot = plot
        self.drawing = Drawing()
        self.low, self.high = x_range(plot)
        self.tallest, self.y_ticks = y_axis(plot)
        overhang = max((text_width(t.label) / 2 for t in x_ticks(plot, _WIDTH, text_width)), default=0)
        self.left = GAP + max([overhang, *(text_width(tick.label) + _TICK for tick in self.y_ticks)])
        self.right = _WIDTH - overhang
        self.base = self._heading() + GAP + _HEIGHT

    def _x(self, value: float) -> float:
        return self.left + (value - self.low) / (self.high - self.low) * (self.right - self.left)

    def _y(self, height: float) -> float:
        return self.base - height / self.tallest * _HEIGHT

    def _caption(self, lines: list[str], x: float, top: float, anchor: str = "start") -> float:
        """Returns where it ends."""
        lines = list(filter(None, lines))
        self.drawing.text(lines, x, top + len(lines) * LINE / 2, anchor=anchor)
        return top + len(lines) * LINE

    def _heading(self) -> float:
        """The legend stands above the plot, where it can cover nothing."""
        top = GAP / 2
        for series in self.plot.series:
            if series.label:
                left, y = self.left, top + LINE / 2
                is_prior = series is not self.plot.series[-1]
                if self.plot.kind == "curve":
                    self.drawing.path([(left, y), (left + _SAMPLE, y)], _PRIOR if is_prior else _CURVE)
                else:
                    style = _PRIOR if is_prior else _EMPTY_BAR if self.plot.shaded else _PLAIN_BAR
                    self._bar(left, left + _SAMPLE, y - 5, y + 5, style)
                lines = wrapped(series.label, _WIDTH - left - _SAMPLE - GAP)
                top = self._caption(lines, left + _SAMPLE + GAP, top)
        return self._caption(wrapped(self.plot.y_label, _WIDTH - GAP), GAP, top)

    def draw(self) -> str:
        for value, label in self.y_ticks:
            y = self._y(value)
            self.drawing.path([(self.left, y), (self.right, y)], _GRID)
            self.drawing.line((self.left - _TICK, y), (self.left, y))
            self.drawing.text([label], self.left - _TICK - 3, y, anchor="end")
        if self.y_ticks:
            self.drawing.line((self.left, self.base), (self.left, self.base - _HEIGHT))
        for series in self.plot.series:
            draw = self._curve if self.plot.kind == "curve" else self._bars
            draw(series, is_prior=series is not self.plot.series[-1])
        self.drawing.line((self.left, self.base), (self.right, self.base))
        for value, label in x_ticks(self.plot, self.right - self.left, lambda text: text_width(text) + GAP):
            self.drawing.line((self._x(value), self.base), (self._x(value), self.base + _TICK))
            self.drawing.text([label], self._x(value), self.base + _TICK + 0.6 * LINE)
        lines = wrapped(self.plot.x_label, self.right - self.left)
        bottom = self._caption(lines, (self.left + self.right) / 2, self.base + GAP + LINE, "middle")
        return self.drawing.svg(_WIDTH, bottom - GAP / 2, self.plot.alt)

    def _curve(self, series: Series, *, is_prior: bool) -> None:
        for low, high in () if is_prior else self.plot.shaded:
            low, high = max(low, series.points[0][0]), min(high, series.points[-1][0])
            if low < high:
                inside = [point for point in series.points if low <= point[0] <= high]
                start, end = ((x, height_at(series, x) or 0) for x in (low, high))
                area = [(low, 0), start, *inside, end, (high, 0)]
                self.drawing.path([(self._x(x), self._y(y)) for x, y in area], _SHADE)
        points = [(self._x(x), self._y(y)) for x, y in series.points]
        self.drawing.path(points, _PRIOR if is_prior else _CURVE)

    def _bars(self, series: Series, *, is_prior: bool) -> None:
        """A prior's are the wider, so that both show where one stands before the other."""
        share = 0.85 if is_prior else 0.75 if len(self.plot.series) == 1 else 0.5
        unshaded = _EMPTY_BAR if self.plot.shaded else _PLAIN_BAR
        for bar in bars(self.plot, series):
            left, right = self._x(bar.left), self._x(bar.right)
            if self.plot.kind == "bars":
                width = max(share * min(right - left, _WIDEST_BAR), _NARROWEST_BAR)
                left, right = (left + right - width) / 2, (left + right + width) / 2
            style = _PRIOR if is_prior else _SHADED_BAR if bar.is_shaded else unshaded
            self._bar(left, right, self._y(bar.height), self.base, style)

    def _bar(self, left: float, right: float, top: float, bottom: float, style: str) -> None:
        # Not a rect, which a page's stylesheet would leave unfilled.
        corners = [(left, bottom), (left, top), (right, top), (right, bottom), (left, bottom)]
        self.drawing.path(corners, style)
