"""Reading a class list."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles import layouts
from quizgen.classfiles.directory import plain_id
from quizgen.classfiles.tables import MAX_TABLE_FILE, Row, Table, TableOptions, read_tables
from quizgen.errors import QuizgenError, raise_all
from quizgen.files import read_bytes
from quizgen.records.key import Student

_PLAIN_ID_TITLES = ("student id", "student number", "student no", "id number", "sid")
ID_TITLES = ("student", *_PLAIN_ID_TITLES, "id")
ALIAS_TITLES = ("login", "login id", "username", "email", "email address", "student email")
NAME_TITLES = ("name", "student name", "full name")
GIVEN_NAME_TITLES = ("first name", "given name")
FAMILY_NAME_TITLES = ("last name", "surname", "family name")
SECTION_TITLES = ("section", "sections", "group", "groups")
SHIFTED_ROW = 'Put a value that holds the separator in "double quotes", or give the last column a title.'

_NAME_THE_COLUMN = "Title the column of students' ids 'student', or name it with --id-column."
_PHRASE = re.compile(r"[\s,;]")
_ROUNDED_ID = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+")


class ClassTable(NamedTuple):
    """A table with a row for each student."""

    table: Table
    layout: layouts.ExportShape | None
    id_columns: list[int]  # the ids, then the other identifiers
    name_columns: list[int]

    def rows(self) -> list[Row]:
        return layouts.student_rows(self.table, self.layout)

    def identifiers(self, row: Row) -> list[str]:
        return layouts.identifiers(row, self.id_columns, self.layout)

    def name(self, row: Row) -> str:
        return " ".join(word for index in self.name_columns for word in row.cells[index].split())


def read_class_tables(data: bytes, source: str, options: TableOptions) -> tuple[list[Table], list[str]]:
    """The tables that have a column of identifiers, and the names of the other worksheets."""
    titles = [*ID_TITLES, *ALIAS_TITLES, *layouts.IDENTIFIER_TITLES]
    wanted = [options.id_column] if options.id_column else titles
    fix = "Check the title given with --id-column." if options.id_column else _NAME_THE_COLUMN
    return read_tables(data, source, options.encoding, wanted, fix)


def class_table(table: Table, options: TableOptions) -> ClassTable:
    layout = layouts.recognise(table)
    known = layouts.identifier_columns(table, layout) if layout else []
    if options.id_column or not layout:
        known = [*_id_column(table, options), *known, *table.columns([*_PLAIN_ID_TITLES, *ALIAS_TITLES])]
    if not known:
        raise QuizgenError("No column identifies the students.", _NAME_THE_COLUMN, table.place(table.header))
    if options.id_column and table.columns(NAME_TITLES):
        known += table.columns(["student"])
    ids = list(dict.fromkeys(known))
    table.require_values(ids[:1])
    return ClassTable(table, layout, ids, _name_columns(table, ids, options))


def _id_column(table: Table, options: TableOptions) -> list[int]:
    if options.id_column:
        found = table.columns([options.id_column])
    elif table.columns(NAME_TITLES) and table.columns(["student"]):
        found = table.columns(["student"])
    else:
        others = table.columns(ALIAS_TITLES) or table.columns(layouts.IDENTIFIER_TITLES)
        found = table.columns(ID_TITLES) or others[:1]
    if len(found) > 1:
        rivals = " and ".join(f"'{table.header.cells[index]}'" for index in found)
        raise QuizgenError(
            f"The columns {rivals} could each hold the students' ids.",
            "Name the right one with --id-column.",
            table.place(table.header),
        )
    return found


def _name_columns(table: Table, ids: list[int], options: TableOptions) -> list[int]:
    if not options.name_column:
        whole = [index for index in table.columns([*NAME_TITLES, "student"]) if index not in ids]
        return whole[-1:] or table.columns(GIVEN_NAME_TITLES) + table.columns(FAMILY_NAME_TITLES)
    if found := table.columns([options.name_column]):
        return found[:1]
    raise QuizgenError(
        f"There is no column '{options.name_column}'.",
        f"Give --name-column one of: {', '.join(table.header.cells)}.",
        table.place(table.header),
    )


def read_roster(path: Path, options: TableOptions) -> tuple[Student, ...]:
    first, *later = read_class_tables(read_bytes(path, MAX_TABLE_FILE), str(path), options)[0]
    students = _students(class_table(first, options), options)
    known = {plain_id(text) for student in students for text in student.identifiers}
    for table in later:
        # They may be another section, or those who dropped out.
        other = class_table(table, options)
        if any(known.isdisjoint(map(plain_id, ids)) for ids in map(other.identifiers, other.rows()) if ids):
            raise QuizgenError(
                f"The worksheets '{first.grid.worksheet}' and '{table.grid.worksheet}' differ in students.",
                "Put the whole class on the first, or save the right one as CSV.",
                first.place(first.header),
            )
    if not students:
        raise QuizgenError(
            "This roster has no students.", "Add a row for each below the header.", first.place(first.header)
        )
    return students


def _students(roster: ClassTable, options: TableOptions) -> tuple[Student, ...]:
    first_rows: dict[str, tuple[Row, str]] = {}
    students, errors = [], []
    # An LMS leaves the id empty for some students, who then go by their next identifier.
    needs_id = options.id_column or not roster.layout
    sections = roster.table.columns(SECTION_TITLES)[:1]
    for row in roster.rows():
        found = roster.identifiers(row)
        student = found[0] if found and (row.cells[roster.id_columns[0]] or not needs_id) else ""
        first = first_rows.setdefault(plain_id(student), (row, student))
        errors += [fault.at(roster.table.place(row)) for fault in _faults(row, student, *first)]
        section = "".join(row.cells[index] for index in sections)
        students.append(Student(student, roster.name(row), tuple(found[1:]), section))
        if _PHRASE.search(student) and students[0].name and sum(map(bool, row.cells)) == 1:
            problem = f"'{student[:60]}' looks like a note, or like a row with another separator."
            errors.append(QuizgenError(problem, "Delete the row, or correct it.", roster.table.place(row)))
    raise_all(errors)
    return tuple(students)


def _faults(row: Row, student: str, first: Row, earlier: str) -> Iterator[QuizgenError]:
    """`first` is the earliest row with this id in any letter case, and `earlier` its id."""
    if row.overflows:
        yield QuizgenError("This row has more cells than the header.", SHIFTED_ROW)
    elif not student:
        yield QuizgenError("This row has no student id.", "Fill it in, or delete the row.")
    elif _ROUNDED_ID.fullmatch(student):
        fix = "Export the roster again, and use it without saving it from a spreadsheet."
        yield QuizgenError(f"A spreadsheet has rounded this id to '{student}'.", fix)
    elif first is not row:
        rows = f"rows {first.number} and {row.number}"
        problem = (
            f"The id '{student}' is in {rows}."
            if student == earlier
            else f"The ids '{earlier}' and '{student}', in {rows}, differ only in letter case."
        )
        yield QuizgenError(problem, "Delete one of the rows, or give each student an id of their own.")
