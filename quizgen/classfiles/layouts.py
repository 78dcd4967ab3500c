"""Recognising a system's export by its header: which columns identify students, and which rows are none."""

import re
from itertools import dropwhile
from typing import NamedTuple

from quizgen.classfiles.tables import Row, Table, title_key


class ExportShape(NamedTuple):
    system: str
    signs: tuple[tuple[str, ...], ...]  # the header has every title of one of these
    identifiers: tuple[str, ...]  # titles of the columns that identify a student, the best first
    own_columns: str = ""  # a pattern for the titles of the columns that the system adds
    answer_column: str = ""  # a scanner's pattern for the title of a response, with the number as its group


_EMAIL = ("email address", "email")
_ASKED_ID = ("student", "student id", "student number", "student no", "id number")  # as a form's question

ZIPGRADE = ExportShape(
    "ZipGrade",
    (("stu1", "prikey1"), ("stu1", "key version")),
    ("student id", "zipgrade id", "custom id", "external id"),
    answer_column=r"stu ?(\d+)",
)
GRADESCOPE = ExportShape(
    "Gradescope",
    (("question 1 student response(s)",),),
    ("student id", "sid", *_EMAIL),
    answer_column=r"question (\d+) student response\(s\)",
)
MICROSOFT_FORMS = ExportShape(
    "Microsoft Forms",
    (("id", "start time", "completion time"),),
    (*_ASKED_ID, "id2", *_EMAIL),  # its own ID counts the rows
    r"id|(start|completion|last modified|grade posted) time|total points|quiz feedback|name\d"
    r"|(points|feedback) [-–] .*",
)
GOOGLE_FORMS = ExportShape(
    "Google Forms",
    (("timestamp",),),
    (*_ASKED_ID, "id", *_EMAIL, "username", "login"),
    r"(total )?score|.*\[(score|feedback)\]",
)
CANVAS = ExportShape(
    "Canvas",
    (("id", "sis user id"), ("id", "sis login id"), ("student", "id", "section")),
    ("sis user id", "sis login id", "id", "integration id", *_EMAIL),
    r"root account",
)
BRIGHTSPACE = ExportShape(
    "Brightspace",
    (("org defined id",), ("end-of-line indicator",)),
    ("org defined id", "username", *_EMAIL),
    r"end-of-line indicator",
)
BLACKBOARD = ExportShape(
    "Blackboard",
    (("last name", "first name", "username", "student id"), ("username", "last access")),
    ("student id", "username", *_EMAIL),
    r"last access|availability|child course id",
)
MOODLE = ExportShape(
    "Moodle",
    (("first name", "id number"), ("first name", "last downloaded from this course")),
    ("id number", "username", *_EMAIL),
    r"institution|department|groups|last downloaded from this course",
)

_SUMMARY = re.compile(r"(class |grand )?(totals?|averages?|mean|median):?", re.IGNORECASE)

LAYOUTS = (ZIPGRADE, GRADESCOPE, MICROSOFT_FORMS, GOOGLE_FORMS, CANVAS, BRIGHTSPACE, BLACKBOARD, MOODLE)
IDENTIFIER_TITLES = tuple(dict.fromkeys(title for layout in LAYOUTS for title in layout.identifiers))


def recognise(table: Table) -> ExportShape | None:
    titles = set(map(title_key, table.header.cells))
    for layout in LAYOUTS:
        if any(titles.issuperset(map(title_key, sign)) for sign in layout.signs):
            return layout
    return None


def identifier_columns(table: Table, layout: ExportShape) -> list[int]:
    """The best first: the id that students know comes before a login, and before the system's own."""
    return [index for title in layout.identifiers for index in table.columns([title])]


def identifiers(row: Row, columns: list[int], layout: ExportShape | None) -> list[str]:
    """What the row has in these columns, without the system's decoration."""
    cells = [row.cells[index] for index in columns]
    if layout is BRIGHTSPACE:
        cells = [cell.removeprefix("#") for cell in cells]
    nobody = "anonymous" if layout is MICROSOFT_FORMS else ""
    return list(dict.fromkeys(cell for cell in cells if cell and cell.casefold() != nobody))


def student_rows(table: Table, layout: ExportShape | None) -> list[Row]:
    """The rows without totals, Canvas's points possible, and the accounts for trying a course."""
    rows = list(table.rows)
    while rows and _is_summary(rows[-1]):
        rows.pop()
    if layout is CANVAS:
        return _canvas_students(table, rows)
    if layout is BLACKBOARD:
        return [row for row in rows if not any(cell.endswith("_previewuser") for cell in row.cells)]
    return rows


def _is_summary(row: Row) -> bool:
    """A word such as Total, then only figures."""
    label, *others = [cell for cell in row.cells if cell] or [""]
    return bool(_SUMMARY.fullmatch(label)) and not any(re.match(r"[^\W\d]", cell) for cell in others)


def _canvas_students(table: Table, rows: list[Row]) -> list[Row]:
    columns, known_id = identifier_columns(table, CANVAS), table.columns(["sis user id"])
    names = table.columns(["student", "last name", "first name"])

    def name(row: Row) -> str:
        return ", ".join(row.cells[index] for index in names if row.cells[index]).casefold()

    def is_heading(row: Row) -> bool:
        return not identifiers(row, columns, CANVAS) and "," not in name(row)  # a student is "Last, First"

    def is_test_student(row: Row) -> bool:
        has_id = identifiers(row, known_id, CANVAS)
        return not has_id and sorted(re.findall(r"\w+", name(row))) == ["student", "test"]

    return [row for row in dropwhile(is_heading, rows) if not is_test_student(row)]
