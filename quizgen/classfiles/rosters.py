"""Reading a class list."""

from pathlib import Path

from quizgen.classfiles.tables import MAX_TABLE_FILE, Row, Table, TableOptions, read_table
from quizgen.errors import QuizgenError, raise_all
from quizgen.files import read_bytes
from quizgen.records.key import Student

ID_TITLES = ("student", "student id", "student number", "student no", "id number", "id")
ALIAS_TITLES = ("login", "username", "email", "email address")
NAME_TITLES = ("name", "student name", "full name")
GIVEN_NAME_TITLES = ("first name", "given name")
FAMILY_NAME_TITLES = ("last name", "surname", "family name")
SHIFTED_ROW = 'Put a value that holds the separator in "double quotes", or give the last column a title.'

_NAME_THE_COLUMN = "Title the column of students' ids 'student', or name it with --id-column."


def read_class_table(data: bytes, source: str, options: TableOptions) -> tuple[Table, int]:
    """A table with a row for each student, and the position of its column of ids."""
    titles = [options.id_column] if options.id_column else [*ID_TITLES, *ALIAS_TITLES]
    table = read_table(data, source, options.encoding, titles, _NAME_THE_COLUMN)
    found = table.columns(titles)
    if not options.id_column:
        if table.columns(NAME_TITLES) and table.columns(["student"]):
            found = table.columns(["student"])
        else:
            found = table.columns(ID_TITLES) or found[:1]
    if len(found) > 1:
        rivals = " and ".join(f"'{table.header.cells[index]}'" for index in found)
        raise QuizgenError(
            f"The columns {rivals} could each hold the students' ids.",
            "Name the right one with --id-column.",
            table.place(table.header),
        )
    return table, found[0]


def read_roster(path: Path, options: TableOptions) -> tuple[Student, ...]:
    table, id_column = read_class_table(read_bytes(path, MAX_TABLE_FILE), str(path), options)
    names = name_columns(table, id_column, options)
    alias_columns = [index for index in table.columns(ALIAS_TITLES) if index != id_column]
    first_rows: dict[str, Row] = {}
    students, errors = [], []
    for row in table.rows:
        first = first_rows.setdefault(row.cells[id_column].casefold(), row)
        if fault := _fault(row, first, id_column):
            errors.append(fault.at(table.place(row)))
        name = " ".join(word for index in names for word in row.cells[index].split())
        aliases = tuple(row.cells[index] for index in alias_columns if row.cells[index])
        students.append(Student(row.cells[id_column], name, aliases))
    raise_all(errors)
    if not students:
        raise QuizgenError(
            "This roster has no students.", "Add a row for each below the header.", table.place(table.header)
        )
    return tuple(students)


def name_columns(table: Table, id_column: int, options: TableOptions) -> list[int]:
    if not options.name_column:
        whole = [index for index in table.columns([*NAME_TITLES, "student"]) if index != id_column]
        return whole[-1:] or table.columns(GIVEN_NAME_TITLES) + table.columns(FAMILY_NAME_TITLES)
    if found := table.columns([options.name_column]):
        return found[:1]
    raise QuizgenError(
        f"There is no column '{options.name_column}'.",
        f"Give --name-column one of: {', '.join(table.header.cells)}.",
        table.place(table.header),
    )


def _fault(row: Row, first: Row, id_column: int) -> QuizgenError | None:
    """`first` is the earliest row with this row's id, in any letter case."""
    student, earlier = row.cells[id_column], first.cells[id_column]
    if row.overflows:
        return QuizgenError("This row has more cells than the header.", SHIFTED_ROW)
    if not student:
        return QuizgenError("This row has no student id.", "Fill it in, or delete the row.")
    if first is row:
        return None
    rows = f"rows {first.number} and {row.number}"
    problem = (
        f"The id '{student}' is in {rows}."
        if student == earlier
        else f"The ids '{earlier}' and '{student}', in {rows}, differ only in letter case."
    )
    return QuizgenError(problem, "Delete one of the rows, or give each student an id of their own.")
