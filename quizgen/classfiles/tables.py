"""CSV and TSV: read as people save them, and written so that a spreadsheet opens them safely."""

import codecs
import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.pasted import without_fences
from quizgen.errors import Place, QuizgenError
from quizgen.files import decode_text, replacing

MAX_TABLE_FILE = 100 << 20
MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
_MOST_TITLE_ROWS = 50
_LONGEST_CELL = 32_000  # Excel spills a longer one into the next row

_FORMULA = re.compile(r"'*\s*[=+\-@]")
_NEGATIVE_NUMBER = re.compile(r"-(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?%?")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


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

    def columns(self, titles: Collection[str]) -> list[int]:
        """The positions of the columns with any of these titles."""
        wanted = set(map(title_key, titles))
        return [index for index, title in enumerate(self.header.cells) if title_key(title) in wanted]

    def place(self, row: Row) -> Place:
        return Place(self.source, row.number)


def title_key(title: str) -> str:
    """A column's title without its case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", title.casefold()) or title


def read_table(data: bytes, source: str, encoding: str | None, titles: Sequence[str], fix: str) -> Table:
    """Read the table whose header holds one of `titles`. `fix` says what to do if no row does."""
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise QuizgenError("This is a workbook or a zip, not text.", "Save it as CSV.", Place(source))
    text = without_fences(decode_text(data, source, encoding)).replace("\0", "")
    wanted = set(map(title_key, titles))
    headers = {mark: row for mark in ",;\t" if (row := _find_header(text, mark, source, wanted))}
    if not headers:
        raise QuizgenError(f"There is no header row with the column '{titles[0]}'.", fix, Place(source))
    delimiter, header = max(headers.items(), key=lambda found: len(found[1].cells))
    width = len(header.cells)
    if width > MAX_COLUMNS:
        raise _past_limit(f"{MAX_COLUMNS:,} columns", source)
    rows = []
    for number, cells, _ in _rows(text, delimiter, source, start=header.number):
        if cells == header.cells:
            continue  # two tables pasted together repeat the header
        rows.append(Row(number, cells[:width] + ("",) * (width - len(cells)), len(cells) > width))
        if len(rows) > MAX_ROWS:
            raise _past_limit(f"{MAX_ROWS:,} rows", source)
    return Table(source, header, rows)


def _past_limit(limit: str, source: str) -> QuizgenError:
    fix = "Check that it is the right file, or split it."
    return QuizgenError(f"This table is past the limit of {limit}.", fix, Place(source))


def _find_header(text: str, delimiter: str, source: str, wanted: set[str]) -> Row | None:
    """The first row with a wanted title. A row of one cell may be a heading, so a wider one beats it."""
    lone = None
    with suppress(QuizgenError):
        for row in islice(_rows(text, delimiter, source), _MOST_TITLE_ROWS):
            if not wanted.isdisjoint(map(title_key, row.cells)):
                if len(row.cells) > 1:
                    return row
                lone = lone or row
    return lone


def _rows(text: str, delimiter: str, source: str, start: int = 0) -> Iterator[Row]:
    """The rows after row `start` that hold anything, without their trailing empty cells."""
    # Strict below the header, where a stray quote would swallow the rows that follow it.
    number = 0
    lines = io.StringIO(text, newline="")
    above = islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), start or None)
    below = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for reader in (above, below):
            for raw in reader:
                number += 1
                cells = [_unguarded(cell.strip()) for cell in raw]
                while cells and not cells[-1]:
                    cells.pop()
                if cells and number > start:
                    yield Row(number, tuple(cells))
    except csv.Error as error:
        raise QuizgenError(
            f"This row can't be read: {error}.",
            'Look for a stray " in it, or save the file again from a spreadsheet.',
            Place(source, number + 1),
        ) from None


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Stream the rows aside, then swap the file in. Text that could be a formula gets a leading '."""
    with replacing(path) as file:
        # Excel reads UTF-8 only after a byte-order mark.
        writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"))
        for row in chain([header], rows):
            writer.writerow(["" if cell is None else _guarded(str(cell)[:_LONGEST_CELL]) for cell in row])
