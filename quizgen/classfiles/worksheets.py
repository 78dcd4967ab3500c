"""Reading a workbook's cells as the text that was typed into them."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import Any
from xml.parsers.expat import ExpatError, ParserCreate
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from quizgen.classfiles.grids import (
    MAX_CELLS_A_LINE,
    MAX_COLUMNS,
    MAX_LINES,
    MAX_ROWS,
    MAX_TITLE_ROWS,
    Grid,
    past_limit,
)
from quizgen.errors import Place, QuizgenError
from quizgen.files import size_text

_MAX_EXPANDED = 100 << 20
_MAX_ELEMENTS = 5_000_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AS = "use File > Save As to save it as .xlsx or CSV."
# Each is known by a file inside it.
_OTHER_FORMATS = {
    "content.xml": ("This is an OpenDocument file (.ods).", f"In LibreOffice, {_SAVE_AS}"),
    "Index/Document.iwa": ("This is a Numbers file.", "In Numbers, use File > Export To > Excel or CSV."),
    "xl/workbook.bin": ("This is a binary workbook (.xlsb).", f"In Excel, {_SAVE_AS}"),
}
_LITERAL = re.compile(r'"[^"]*"|\\.')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_worksheets(data: bytes, source: str) -> list[Grid]:
    """The worksheets that hold anything."""
    try:
        _check_package(data, source)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which don't matter here
            return [grid for grid in _grids(data, source) if grid.rows]
    except QuizgenError as error:
        raise error.at(Place(source)) from None
    except Exception:  # openpyxl lets through whatever a damaged file makes its parsers raise
        fix = f"If Excel opens it, {_SAVE_AS}"
        raise QuizgenError("This is a damaged workbook, or none at all.", fix, Place(source)) from None


def _check_package(data: bytes, source: str) -> None:
    if data.startswith(_OLD_EXCEL):
        problem = "This is a workbook in the old .xls format, or one with a password."
        raise QuizgenError(problem, f"In Excel, remove any password and {_SAVE_AS}")
    with ZipFile(io.BytesIO(data)) as package:
        for name in _OTHER_FORMATS.keys() & package.namelist():
            raise QuizgenError(*_OTHER_FORMATS[name])
        members = package.infolist()
        if sum(member.file_size for member in members) > _MAX_EXPANDED:
            raise past_limit(f"{size_text(_MAX_EXPANDED)} expanded", source)
        # Reading it through in small pieces shows that the sizes are true.
        if {member.compress_type for member in members} - {ZIP_STORED, ZIP_DEFLATED} or package.testzip():
            raise BadZipFile
        elements = 0
        for member in members:
            content = package.read(member)
            elements += content.count(b"<") - content.count(b"</")
            if elements > _MAX_ELEMENTS:
                raise past_limit(f"{_MAX_ELEMENTS:,} cells, values and formats", source)
            _check_rows(content, source)


def _check_rows(content: bytes, source: str) -> None:
    """openpyxl builds a whole row before it gives any of it, and may parse the whole sheet to size it."""
    cells: int | None = None  # until a row starts
    rows, filled = 0, set()

    def count(name: str, _attributes: object) -> None:
        nonlocal cells, rows
        tag = name.rpartition(":")[2]
        if tag == "row":
            cells, rows = 0, rows + 1
        elif tag in ("v", "is"):
            filled.add(rows)
        elif tag == "c" and cells is not None and (cells := cells + 1) > MAX_CELLS_A_LINE:
            raise past_limit(f"{MAX_COLUMNS:,} columns", source)
        if len(filled) > MAX_ROWS + MAX_TITLE_ROWS or rows > MAX_LINES:
            raise past_limit(f"{MAX_ROWS:,} rows", source)

    parser = ParserCreate()
    parser.StartElementHandler = count
    with suppress(ExpatError):  # a picture, or damage that openpyxl will meet too
        parser.Parse(content, True)


def _grids(data: bytes, source: str) -> Iterator[Grid]:
    from openpyxl import load_workbook

    def opened(values: bool) -> Any:
        return load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)

    calculated = None
    for sheet in opened(values=False).worksheets:
        texts: dict[tuple[int, int], str] = {}
        formulas = {}  # used as an ordered set
        for cell in _cells(sheet, source):
            if cell.value is not None:
                texts[cell.row, cell.column - 1] = _text(cell)
            if cell.data_type == "f":
                formulas[cell.row, cell.column - 1] = True
        # openpyxl gives a cell's formula or its saved value, never both.
        if formulas:
            calculated = calculated or opened(values=True)
            for cell in _cells(calculated[sheet.title], source):
                is_saved = cell.value is not None or cell.data_type == "str"
                if is_saved and formulas.pop((cell.row, cell.column - 1), False):
                    texts[cell.row, cell.column - 1] = _text(cell)
        hidden = sheet.sheet_state != "visible"
        yield Grid(_rows(texts), worksheet=sheet.title, hidden=hidden, uncalculated=tuple(formulas))


def _cells(sheet: Any, source: str) -> Iterator[Any]:
    """The cells that the file really has, whatever size it claims."""
    sheet.reset_dimensions()
    filled = spanned = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [cell for cell in row if cell.value is not None or cell.data_type == "str"]
        filled += bool(cells)
        spanned += len(row)
        if filled > MAX_ROWS + MAX_TITLE_ROWS or number > MAX_LINES:
            raise past_limit(f"{MAX_ROWS:,} rows", source)
        if (cells and cells[-1].column > MAX_COLUMNS) or spanned > MAX_ROWS * MAX_COLUMNS:
            raise past_limit(f"{MAX_COLUMNS:,} columns", source)
        yield from cells


def _rows(texts: dict[tuple[int, int], str]) -> list[Sequence[str]]:
    filled: dict[int, list[str]] = {}
    for (number, index), text in texts.items():
        cells = filled.setdefault(number, [])
        cells += [""] * (index - len(cells)) + [text]
    return [filled.get(number, ()) for number in range(1, max(filled, default=0) + 1)]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, cell.number_format or "")
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)


def _number_text(value: float, number_format: str) -> str:
    """All the digits that were typed, however few the format shows, with its % or leading zeros."""
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    pattern = number_format.partition(";")[0]
    if "%" in pattern:
        return f"{number.scaleb(2) if '%' in _LITERAL.sub('', pattern) else number:f}%"
    return f"{number:f}".zfill(len(pattern) if set(pattern) == {"0"} else 0)
