"""The workbooks that quizgen writes: an answer sheet to type into, and the grades."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

from quizgen.files import NOT_IN_XML
from quizgen.numeric import Fraction, round_places
from quizgen.records.key import Student
from quizgen.records.results import POINT_PLACES, StudentResult

SPARE_ROWS = 20
_LAST_COLUMN = 16_384
_TEXT = "@"

Value: TypeAlias = str | Fraction | int | None


class SheetLine(NamedTuple):
    student: Student
    numbers: Collection[str]  # those that their paper may have


def answer_sheet(lines: Sequence[SheetLine], numbers: Sequence[str], stamp: str, *, ask_paper: bool) -> bytes:
    """An empty sheet in which a spreadsheet keeps whatever is typed as it was typed."""
    book = _workbook()
    paper = ["paper"] if ask_paper else []
    # In the header, the stamp outlasts sorting, another program, and saving as CSV.
    titles = ["student", "name", *paper, *numbers, f"exam {stamp}"]
    sheet = _Sheet(book, "Answers", titles, [line.student for line in lines], typed_into=True)
    for student, own in [*lines, *[SheetLine(Student(""), numbers)] * SPARE_ROWS]:
        boxes = [sheet.empty("box" if number in own else "unused") for number in numbers]
        names = [sheet.text(student.id, "box"), sheet.text(student.name, "box")]
        sheet.append([*names, *(sheet.empty("box") for _ in paper), *boxes])
    return _saved(book)


def grade_columns(results: Sequence[StudentResult]) -> list[str]:
    late = ["late", "deducted"] if any(result.late for result in results) else []
    return ["student", "name", "points", "possible", "percent", "status", *late]


def grades_workbook(results: Sequence[StudentResult]) -> bytes:
    book = _workbook()
    students = [result.student for result in results]
    # By id, since a printed number is another question on another paper.
    questions = list(dict.fromkeys(part.question for result in results for part in result.parts))
    grades = _Sheet(book, "Grades", grade_columns(results), students)
    details = _Sheet(book, "Questions", ["student", "name", *questions], students)
    for result in results:
        names = result.student.id, result.student.name
        status = grades.text(result.status, "review" if result.status == "review" else "status")
        points, possible = result.points, result.possible
        score: list[object] = [_number(points), _number(possible)] if result.parts else [None, None]
        percent = grades.number(round_places(100 * points / possible, 2), "percent") if possible else None
        deducted = _number(result.deduction) if result.parts else None
        late = [grades.text(result.late, "status"), deducted] if result.late else []
        grades.append([*map(grades.text, names), *score, percent, status, *late])
        earned = _question_points(result)
        details.append([*map(details.text, names), *map(earned.get, questions)])
    return _saved(book)


def tables_workbook(tables: Mapping[str, Sequence[Sequence[Value]]]) -> bytes:
    """A sheet for each table. A table's first row holds its titles, and its first two columns name a row."""
    book = _workbook()
    for name, (titles, *rows) in tables.items():
        named = [Student(str(row[0]), "".join(map(str, row[1:2]))) for row in rows]
        sheet = _Sheet(book, name, list(map(str, titles)), named)
        for row in rows:
            sheet.append(map(sheet.value, row))
    return _saved(book)


def _question_points(result: StudentResult) -> dict[str, float]:
    """Without the questions that were dropped, or that still wait for a marker."""
    earned: dict[str, Fraction] = {}
    for part in result.parts:
        if part.correction != "dropped":
            earned[part.question] = earned.get(part.question, 0) + part.mark.points
    waiting = {part.question for part in result.parts if part.is_waiting}
    return {question: _number(points) for question, points in earned.items() if question not in waiting}


def _number(value: Fraction) -> float:
    return float(round_places(value, POINT_PLACES))


def _workbook() -> Workbook:
    book = Workbook(write_only=True)
    book.properties.creator = "quizgen"
    line = Side(style="thin", color="BFBFBF")
    box = Border(left=line, right=line, top=line, bottom=line)
    header = {
        "font": Font(name=DEFAULT_FONT.name, size=11, bold=True, color="FFFFFF"),
        "fill": PatternFill("solid", fgColor="1F3864"),
    }
    centred = {"alignment": Alignment(horizontal="center")}
    styles: dict[str, dict[str, Any]] = {
        "header": header,
        "centred header": {**header, **centred},
        "text": {},
        "status": centred,
        "review": {**centred, "fill": PatternFill("solid", fgColor="FFE699")},
        "box": {"border": box},
        "unused": {"border": box, "fill": PatternFill("solid", fgColor="D9D9D9")},
        "percent": {"number_format": "0.00"},
    }
    for name, style in styles.items():
        look: dict[str, Any] = {"font": DEFAULT_FONT, "number_format": _TEXT, **style}
        book.add_named_style(NamedStyle(f"quizgen {name}", **look))
    return book


def _saved(book: Workbook) -> bytes:
    """Without the time of writing, so that the same content gives the same bytes."""
    book.properties.created = book.properties.modified = datetime(2000, 1, 1)
    dated, file = BytesIO(), BytesIO()
    _FromMemory(book, ZipFile(dated, "w")).save()
    with ZipFile(dated) as members, ZipFile(file, "w") as archive:
        for name in members.namelist():
            archive.writestr(ZipInfo(name), members.read(name), ZIP_DEFLATED)
    return file.getvalue()


class _FromMemory(ExcelWriter):
    """Saves the sheets that `_Sheet` wrote, which have no temporary files."""

    _archive: ZipFile

    def write_worksheet(self, ws: Any) -> None:
        ws.close()
        ws._drawing, ws._rels = None, ws._writer._rels
        self._archive.writestr(ws.path.removeprefix("/"), ws._writer.out.getvalue())
        self.manifest.append(ws)


class _Sheet:
    """A streamed sheet whose header, ids and names stay in view."""

    def __init__(
        self,
        book: Workbook,
        name: str,
        titles: Sequence[str],
        students: Sequence[Student],
        *,
        typed_into: bool = False,
    ) -> None:
        self._sheet = sheet = book.create_sheet(name)
        self.empty = cache(self._cell)  # a row is written as it is appended, so one cell serves many
        longest = [
            max([12, *(len(student.id) for student in students)]),
            max([20, *(len(student.name) for student in students)]),
            *(max(7, len(title) + 2) for title in titles[2:]),
        ]
        for index, length in enumerate(longest, 1):
            sheet.column_dimensions[get_column_letter(index)].width = min(length, 40) + 3
        if typed_into:
            spare = sheet.column_dimensions[get_column_letter(len(titles) + 1)]
            spare.min, spare.max = len(titles) + 1, _LAST_COLUMN
            for column in sheet.column_dimensions.values():
                column.number_format = _TEXT
        else:
            sheet.auto_filter.ref = f"A1:{get_column_letter(len(titles))}{len(students) + 1}"
        sheet.freeze_panes = "C2"
        sheet.print_title_rows = "1:1"
        sheet.sheet_properties.pageSetUpPr.fitToPage, sheet.page_setup.fitToHeight = True, 0
        # Left alone, openpyxl writes to a temporary file, and fails untidily when that disk is full.
        sheet._writer = WorksheetWriter(sheet, BytesIO())
        sheet._writer.write_top()
        self.append(
            self.text(title, "header" if index < 2 else "centred header")
            for index, title in enumerate(titles)
        )

    def append(self, cells: Iterable[object]) -> None:
        self._sheet.append(list(cells))

    def text(self, text: str, style: str = "text") -> Cell:
        cell = self._cell(style)
        if text:
            cell.value = NOT_IN_XML.sub("\ufffd", text)
            cell.data_type = "s"  # or '=1+1' would be a formula, and '#N/A' an error
        return cell

    def number(self, value: Fraction, style: str) -> Cell:
        cell = self._cell(style)
        cell.value = _number(value)
        return cell

    def value(self, value: Value) -> object:
        if isinstance(value, str):
            return self.text(value) if value else None
        return None if value is None else _number(Fraction(value))

    def _cell(self, style: str) -> Cell:
        cell = WriteOnlyCell(self._sheet)
        cell.style = f"quizgen {style}"
        return cell
