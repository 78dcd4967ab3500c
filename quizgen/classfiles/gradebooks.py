"""An LMS's gradebook export: what its columns are, and a copy of it that the LMS will import."""

import csv
import io
import re
from collections.abc import Callable
from typing import NamedTuple

from quizgen.classfiles import layouts
from quizgen.classfiles.layouts import ExportShape
from quizgen.classfiles.tables import Row, Table, read_tables
from quizgen.errors import Place, QuizgenError
from quizgen.numeric import Fraction, from_digits, short_text

EXPORT_AGAIN = "Export the gradebook again, and give it unedited."
_SYSTEMS = "Canvas, Moodle, Brightspace or Blackboard"
_NAME_TITLES = ("student", "first name", "last name", "surname")
_END_OF_LINE = "End-of-Line Indicator"
_COMPUTED = "is computed from other columns"
# Canvas skips every column whose title holds one of these.
_CANVAS_TOTAL = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")


class Column(NamedTuple):
    title: str
    names: tuple[str, ...]  # what the instructor may call it
    possible: Fraction | None = None
    unfit: str = ""  # why it can't take points


def read_points(text: str) -> Fraction | None:
    """A number as an LMS exports it: `20`, `20.00`, `20,00` or `1,500`."""
    if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?", text):
        text = text.replace(",", "")
    return (
        from_digits(text.replace(",", ".")) if re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]{1,20})?", text) else None
    )


def _canvas_column(title: str, points: str) -> Column:
    name = re.sub(r" \([0-9]+\)$", "", title)
    if _CANVAS_TOTAL.search(title) or "read only" in points:
        return Column(title, (name,), unfit="is one that Canvas computes or won't import")
    return Column(title, (name,), read_points(points), "" if points or name != title else "is no assignment")


def _moodle_column(title: str, _points: str) -> Column:
    shown = re.fullmatch(r"(.*) \((Real|Percentage|Letter|Feedback)\)", title)
    name, display = (shown[1], shown[2]) if shown else (title, "Real")
    unfit = "" if display == "Real" else "doesn't show points (export with the display type Real)"
    # An activity's column starts with its kind: 'Quiz: Midterm'.
    names = (name, name.partition(": ")[2] or name)
    return Column(title, names, unfit=_COMPUTED if shown and name.endswith(" total") else unfit)


def _brightspace_column(title: str, _points: str) -> Column:
    item = re.fullmatch(r"(.*) Points Grade(?: <(\w+)(.*)>)?", title)
    if not item:
        kinds = r" (Weighted Grade|Text Grade|(Grade|Scheme) Symbol|(Subtotal )?(Numerator|Denominator)).*"
        return Column(title, (re.sub(kinds, "", title),), unfit="is not a Points Grade")
    if item[2] not in (None, "Numeric"):
        return Column(title, (item[1],), unfit="is not a numeric item")
    most = re.search(r"MaxPoints:(\S+)", item[3] or "")
    return Column(title, (item[1],), read_points(most[1]) if most else None)


def _blackboard_column(title: str, _points: str) -> Column:
    item = re.fullmatch(r"(.*?) ?(?:\[Total Pts: (up to )?([0-9.,]+) ?([^\]]*)\] ?)?\|[0-9]+", title)
    if not item:
        return Column(title, (title.partition(" [")[0],), unfit="lacks Blackboard's |number")
    unfit = "" if item[4] in (None, "", "Score") else f"is shown as {item[4]}, not as Score"
    return Column(title, (item[1],), read_points(item[3] or ""), _COMPUTED if item[2] else unfit)


class _System(NamedTuple):
    column: Callable[[str, str], Column]  # from its title, and its cell in the row of points possible
    delimiters: str  # those that a copy keeps; the first stands in for any other
    new_title: str  # empty if an import can't make a column of points
    steps: str


_BY_LAYOUT = {
    layouts.CANVAS: _System(
        _canvas_column, ",;", "{name}", "Grades > Import, choose the file, check the changes, Save Changes."
    ),
    layouts.MOODLE: _System(
        _moodle_column,
        ",;",
        "{name}",
        "Grades > Import > CSV file, with the separator {separator}. Map from '{identifier}' to the same "
        "field, map '{title}' to {item}, and leave the other columns on Ignore.",
    ),
    layouts.BRIGHTSPACE: _System(
        _brightspace_column,
        ",",
        "{name} Points Grade <Numeric MaxPoints:{possible}>",
        "Grades > Enter Grades > Import, choose the file, check the preview, Import.",
    ),
    layouts.BLACKBOARD: _System(
        _blackboard_column,
        ",\t",
        "",
        "Grade Center > Work Offline > Upload, choose the file, tick only this column, Submit.",
    ),
}


class Gradebook:
    def __init__(self, data: bytes, source: str, encoding: str | None) -> None:
        self.table, self.layout = _recognised(data, source, encoding)
        self._system = _BY_LAYOUT[self.layout]
        self.rows = layouts.student_rows(self.table, self.layout)
        self.id_columns = layouts.identifier_columns(self.table, self.layout)
        self._name_columns = self.table.columns(_NAME_TITLES)
        self._check_shape()
        self._cells = _cells_to_copy(self.table)
        self._header = self._cells[self.table.header.number]
        headings = (row for row in self.table.rows if "points possible" in row.cells[0].casefold())
        self._points_row = next(headings, None) if self.layout is layouts.CANVAS else None
        about_students = {*self.id_columns, *self._name_columns, *self.table.columns(["section"])}
        self._is_about_students = [
            index in about_students or bool(re.fullmatch(self.layout.own_columns, title, re.IGNORECASE))
            for index, title in enumerate(self.table.header.cells)
        ]
        self.columns = {
            index: self._system.column(title, self._points_row.cells[index] if self._points_row else "")
            for index, title in enumerate(self.table.header.cells)
            if title and not self._is_about_students[index]
        }

    def _check_shape(self) -> None:
        table = self.table
        table.require_values(range(len(table.header.cells)))
        if not self.rows or not self.id_columns:
            raise QuizgenError("This gradebook lists no students' ids.", EXPORT_AGAIN, Place(table.source))
        for row in self.rows if table.grid.delimiter else ():
            # Importing a row that was cut short would erase its last grades.
            if row.overflows or len(table.grid.rows[row.number - 1]) < len(table.header.cells):
                problem = f"This row has {'more' if row.overflows else 'fewer'} cells than the header."
                raise QuizgenError(problem, EXPORT_AGAIN, table.place(row))

    def name_in(self, row: Row) -> str:
        return " ".join(row.cells[index] for index in self._name_columns)

    def cell(self, row: Row, index: int) -> str:
        """Empty where there is no grade."""
        text = self._cells[row.number][index].strip()
        return "" if text.casefold() in ("-", "needs grading") else text

    def set_points(self, row: Row, index: int, points: Fraction) -> None:
        self._cells[row.number][index] = short_text(points)

    def new_column(self, name: str, possible: Fraction) -> Column | None:
        """The column that an import would create. None if it can't."""
        # A title must not be a formula in a spreadsheet, nor end like Canvas's number of an assignment.
        name = re.sub(r"\(([0-9]+)\)$", r"\1", " ".join(name.split()).lstrip("=+-@ "))
        title = self._system.new_title.format(name=name, possible=short_text(possible))
        column = self._system.column(title, short_text(possible))
        is_taken = self.table.columns([title])
        return None if not (name and title) or column.unfit or is_taken else column

    def add(self, column: Column) -> int:
        """Returns its position. Brightspace and Moodle keep a column of their own at the end."""
        last = self.table.columns([_END_OF_LINE, "Last downloaded from this course"])
        index = last[0] if last else len(self._header)
        for cells in self._cells.values():
            cells.insert(index, "-" if self.layout is layouts.MOODLE else "")
        self._header[index] = column.title
        self._is_about_students.insert(index, False)
        if self._points_row and column.possible is not None:
            self.set_points(self._points_row, index, column.possible)
        return index

    @property
    def _delimiter(self) -> str:
        found = self.table.grid.delimiter
        return found if found and found in self._system.delimiters else self._system.delimiters[0]

    @property
    def suffix(self) -> str:
        return ".xls" if self.layout is layouts.BLACKBOARD and self._delimiter == "\t" else ".csv"

    def content(self, column: int) -> bytes:
        """As text, since an importer reads no workbook. Other grades are left out, lest they revert."""
        kept = [
            index for index, is_about in enumerate(self._is_about_students) if is_about or index == column
        ]
        rows = [[cells[index] for index in kept] for cells in self._cells.values()]
        rows = [cells for cells in rows if any(cells)]
        if self.layout is layouts.BRIGHTSPACE and not self.table.columns([_END_OF_LINE]):
            rows = [[*cells, _END_OF_LINE if cells is rows[0] else "#"] for cells in rows]
        text = io.StringIO()
        dialect = csv.excel()
        dialect.quoting = csv.QUOTE_ALL if self.layout is layouts.BLACKBOARD else csv.QUOTE_MINIMAL
        csv.writer(text, dialect, delimiter=self._delimiter).writerows(rows)
        if self.suffix == ".xls":
            return text.getvalue().encode("utf_16")
        return text.getvalue().encode("utf_8_sig" if self.table.grid.encoding == "utf_8_sig" else "utf_8")

    def import_steps(self, column: Column, is_new: bool) -> str:
        def gaps(index: int) -> int:
            return len(self.rows) - len({row.cells[index] for row in self.rows} - {""})

        steps = self._system.steps.format(
            separator="Comma" if self._delimiter == "," else "Semicolon",
            identifier=self.table.header.cells[min(self.id_columns, key=gaps)],
            title=column.title,
            item="New grade item" if is_new else "its grade item",
        )
        if is_new and self.layout is layouts.BRIGHTSPACE:
            steps = steps.replace("check the preview", "let it create the new numeric item")
        return f"To import it in {self.layout.system}: {steps}"


def _recognised(data: bytes, source: str, encoding: str | None) -> tuple[Table, ExportShape]:
    fix = f"Give the gradebook as {_SYSTEMS} exports it, with its headings in English."
    titles = [title for layout in _BY_LAYOUT for title in layout.identifiers]
    unknown = QuizgenError(f"This is not a gradebook from {_SYSTEMS}.", fix, Place(source))
    try:
        tables, _ = read_tables(data, source, encoding, titles, fix)
    except QuizgenError as error:
        raise unknown if error.fix == fix else error from None
    found = [(one, layout) for one in tables if (layout := layouts.recognise(one)) and layout in _BY_LAYOUT]
    if not found:
        raise unknown
    if len(found) > 1:
        fix = "Save the right worksheet as a file of its own."
        raise QuizgenError("This workbook holds several gradebooks.", fix, Place(source))
    return found[0]


def _cells_to_copy(table: Table) -> dict[int, list[str]]:
    """By row number, from the header down and as wide as it."""
    rows, width = table.grid.verbatim_rows(), len(table.header.cells)
    return {row.number: [*rows[row.number - 1], *[""] * width][:width] for row in (table.header, *table.rows)}
