"""Tables: read as people save them, and written so that a spreadsheet opens them safely."""

import codecs
import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.grids import MAX_COLUMNS, MAX_LINES, MAX_ROWS, MAX_TITLE_ROWS, Grid, past_limit
from quizgen.classfiles.pasted import without_fences
from quizgen.classfiles.worksheets import is_workbook, read_worksheets
from quizgen.errors import Place, QuizgenError
from quizgen.files import replacing, text_and_encoding

MAX_TABLE_FILE = 100 << 20
_MAX_DELIMITERS = 1_000_000  # on a line, in quotes or not
_DELIMITERS = ",;\t|"
_LONGEST_CELL = 32_000  # Excel spills a longer one into the next row

_FORMULA = re.compile(r"'*\s*[=+\-@]")
_NEGATIVE_NUMBER = re.compile(r"-(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?%?")
_KEPT_AS_TEXT = re.compile(r"""="([^"]*)"|'([0-9][0-9/.:]*)""")  # two ways to stop Excel from converting
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060"))


class TableOptions(NamedTuple):
    encoding: str | None = None
    id_column: str | None = None
    name_column: str | None = None


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]  # one for each column of the header
    overflows: bool = False  # there is text past the last column, so the cells may have shifted


class Table(NamedTuple):
    source: str
    header: Row
    rows: list[Row]
    grid: Grid  # the cells before tidying: a row's are `grid.rows[row.number - 1]`

    def columns(self, titles: Collection[str]) -> list[int]:
        """The positions of the columns with any of these titles."""
        wanted = set(map(title_key, titles))
        return [index for index, title in enumerate(self.header.cells) if title_key(title) in wanted]

    def place(self, row: Row) -> Place:
        return Place(self.source, row.number)

    def require_values(self, columns: Collection[int]) -> None:
        """Refuse formulas that were saved without their results, in the columns that matter."""
        for number, index in self.grid.uncalculated:
            if index in columns and number > self.header.number:
                raise QuizgenError(
                    f"The column '{self.header.cells[index]}' has a formula saved without its value.",
                    "Open the workbook in Excel or LibreOffice, and save it again.",
                    Place(self.source, number),
                )


def title_key(title: str) -> str:
    """A column's title without its case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", title.casefold()) or title


def read_table(data: bytes, source: str, encoding: str | None, titles: Sequence[str], fix: str) -> Table:
    """Read the first table whose header holds one of `titles`. `fix` says what to do if no row does."""
    return read_tables(data, source, encoding, titles, fix)[0][0]


def read_tables(
    data: bytes, source: str, encoding: str | None, titles: Sequence[str], fix: str
) -> tuple[list[Table], list[str]]:
    """Every such table, since a workbook may have several, and the names of the other worksheets."""
    wanted = set(map(title_key, titles))
    grids = (
        read_worksheets(data, source) if is_workbook(data) else [_text_grid(data, source, encoding, wanted)]
    )
    tables, others = [], []
    for grid in grids:
        if not grid.hidden and (header := _find_header(grid.rows, wanted)):
            tables.append(_table(grid, header, source))
        else:
            others.append(grid.worksheet)
    if not tables:
        raise QuizgenError(f"There is no header row with the column '{titles[0]}'.", fix, Place(source))
    return tables, others


def _table(grid: Grid, header: Row, source: str) -> Table:
    filled = [row for row in _filled(grid.rows) if row.number > header.number]
    width = len(header.cells)
    if not grid.delimiter:  # a worksheet's cells can't shift, so its untitled columns are columns too
        width = max([width, *(len(row.cells) for row in filled)])
    if width > MAX_COLUMNS:
        raise past_limit(f"{MAX_COLUMNS:,} columns", source)
    titles = [title.casefold() for title in header.cells]

    def fitted(row: Row) -> Row:
        return Row(row.number, row.cells[:width] + ("",) * (width - len(row.cells)), len(row.cells) > width)

    # Two tables pasted together repeat the header.
    rows = [row for row in filled if [cell.casefold() for cell in row.cells] != titles]
    if len(rows) > MAX_ROWS:
        raise past_limit(f"{MAX_ROWS:,} rows", source)
    return Table(source, fitted(header), list(map(fitted, rows)), grid)


def _text_grid(data: bytes, source: str, encoding: str | None, wanted: set[str]) -> Grid:
    """The cells under the delimiter that gives the widest header. No cells if none gives a header."""
    text, encoding = text_and_encoding(data, source, encoding)
    text = without_fences(text).replace("\0", "")
    if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text, re.IGNORECASE):
        fix = "Open it in Excel or LibreOffice, and save it as .xlsx or CSV."
        raise QuizgenError("This is a web page or XML, not a table.", fix, Place(source))
    # The csv module builds a whole row at once. Its own limit is on a cell, and would cost every other row.
    long_lines = (line for line in io.StringIO(text, newline="") if len(line) > _MAX_DELIMITERS)
    if any(line.count(mark) > _MAX_DELIMITERS for line in long_lines for mark in _DELIMITERS):
        raise past_limit(f"{MAX_COLUMNS:,} columns", source)
    csv.field_size_limit(MAX_TABLE_FILE)
    headers = {}
    for mark in _DELIMITERS:
        with suppress(csv.Error):
            lines = csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
            if header := _find_header(lines, wanted):
                headers[mark] = header
    if not headers:
        return Grid([])
    delimiter, header = max(headers.items(), key=lambda found: len(found[1].cells))
    return Grid(_split(text, delimiter, header.number, source), delimiter, encoding, text=text)


def _split(text: str, delimiter: str, header: int, source: str) -> list[Sequence[str]]:
    # Strict below the header, where a stray quote would swallow the rows that follow it.
    lines = io.StringIO(text, newline="")
    above = islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), header)
    below = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Sequence[str]] = []
    filled = 0
    try:
        for cells in chain(above, below):
            rows.append(cells or ())
            filled += any(cells)
            if filled > MAX_ROWS + MAX_TITLE_ROWS or len(rows) > MAX_LINES:
                raise past_limit(f"{MAX_ROWS:,} rows", source)
    except csv.Error as error:
        raise QuizgenError(
            f"This row can't be read: {error}.",
            'Look for a stray " in it, or save the file again from a spreadsheet.',
            Place(source, len(rows) + 1),
        ) from None
    return rows


def _find_header(rows: Iterable[Sequence[str]], wanted: set[str]) -> Row | None:
    """The first row with a wanted title. A row of one cell may be a heading, so a wider one beats it."""
    lone = None
    for row in islice(_filled(islice(rows, MAX_LINES)), MAX_TITLE_ROWS):
        if not wanted.isdisjoint(map(title_key, row.cells)):
            if len(row.cells) > 1:
                return row
            lone = lone or row
    return lone


def _filled(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    """The rows that hold anything, tidied, without their trailing empty cells."""
    for number, raw in enumerate(rows, 1):
        cells = [cell and _unguarded(cell.translate(_INVISIBLE).strip()) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, tuple(cells))


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    if kept := _KEPT_AS_TEXT.fullmatch(cell):
        return kept[1] or kept[2] or ""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Stream the rows aside, then swap the file in. Text that could be a formula gets a leading '."""
    with replacing(path) as file:
        # Excel reads UTF-8 only after a byte-order mark.
        writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"))
        for row in chain([header], rows):
            writer.writerow(["" if cell is None else _guarded(str(cell)[:_LONGEST_CELL]) for cell in row])
