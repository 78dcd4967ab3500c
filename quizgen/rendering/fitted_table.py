"""A table in a terminal of any width. A number cut short or broken over lines would be another number."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich import box
from rich.console import Console, ConsoleOptions, JustifyMethod, RenderResult
from rich.measure import Measurement
from rich.table import Table as Grid
from rich.text import Text

from quizgen.records.document import Table

_ALIGN: dict[str, JustifyMethod] = {"l": "left", "c": "center", "r": "right"}
_MARGIN = 3  # a column's padding and one border


@dataclass(frozen=True)
class FittedTable:
    """A table for any width. Cells wrap, and columns that don't fit go on below, beside the first."""

    table: Table
    cells: list[list[Text]]  # the header, then the rows

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        sizes = []
        for column in zip(*self.cells, strict=True):
            shortest, longest = zip(*(Measurement.get(console, options, c) for c in column), strict=True)
            sizes.append(Measurement(max(1, *shortest), max(1, *longest)))
        room = options.max_width - 1
        for columns in _groups(sizes, room):
            yield self._grid(_widths({column: sizes[column] for column in columns}, room))

    def _grid(self, widths: dict[int, int]) -> Grid:
        header, *rows = self.cells
        grid = Grid(box=box.SQUARE, show_header=any(header), border_style="dim")
        for column, width in widths.items():
            grid.add_column(
                header[column],
                width=width,
                justify=_ALIGN.get(self.table.align[column], "left"),
                style="bold" if self.table.row_headers and column == 0 else "",
                overflow="fold",
            )
        for number, row in enumerate(rows, 1):
            if self.table.totals and number == len(rows):
                grid.add_section()
            grid.add_row(*(row[column] for column in widths))
        return grid


def _groups(sizes: list[Measurement], room: int) -> Iterator[list[int]]:
    group: list[int] = []
    for column in range(len(sizes)):
        if len(group) > 1 and sum(sizes[one].minimum + _MARGIN for one in (*group, column)) > room:
            yield group
            group = [0]
        group.append(column)
    yield group


def _widths(sizes: dict[int, Measurement], room: int) -> dict[int, int]:
    """Each column gets its longest word, and they share the rest."""
    widths = {column: size.minimum for column, size in sizes.items()}
    for _ in range(room - sum(width + _MARGIN for width in widths.values())):
        if cramped := [column for column, size in sizes.items() if widths[column] < size.maximum]:
            widths[min(cramped, key=widths.__getitem__)] += 1
    return widths
