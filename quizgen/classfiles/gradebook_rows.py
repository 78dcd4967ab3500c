"""Finding each student's row in a gradebook."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product

from quizgen.classfiles import layouts
from quizgen.classfiles.directory import loose_id, may_be_same_name, plain_id
from quizgen.classfiles.gradebooks import EXPORT_AGAIN, Gradebook
from quizgen.classfiles.tables import Row
from quizgen.errors import Place, QuizgenError
from quizgen.records.key import Student


def match_rows(book: Gradebook, students: Sequence[Student]) -> dict[str, Row]:
    """By student id. Surer evidence goes first, and a row that it gives to one student is nobody else's."""
    ids = {loose_id(student.id) for student in students}
    columns = sorted(book.id_columns, key=lambda index: -len(ids & _rows_by(book, index, loose_id).keys()))
    serial = book.table.columns(["id"])  # the system's own count, which may equal anyone's student number
    matched: dict[str, Row] = {}
    for spelling, by_alias, index in product((plain_id, loose_id), (False, True), columns):
        rows, taken = _rows_by(book, index, spelling), {row.number for row in matched.values()}
        is_sure = index == columns[0] and index not in serial and not by_alias
        claims: dict[Row, list[Student]] = defaultdict(list)
        for student in (student for student in students if student.id not in matched):
            for text in dict.fromkeys(map(spelling, student.aliases if by_alias else [student.id])):
                fitting = [row for row in rows.get(text, []) if row.number not in taken]
                if text.isdigit() and not is_sure:
                    fitting = [row for row in fitting if may_be_same_name(student.name, book.name_in(row))]
                if len(fitting) > 1:
                    problem = f"Rows {fitting[0].number} and {fitting[1].number} both fit {student.id}."
                    raise QuizgenError(problem, EXPORT_AGAIN, book.table.place(fitting[1]))
                if fitting:
                    claims[fitting[0]].append(student)
                    break
        matched |= {rivals[0].id: row for row, rivals in claims.items() if len(rivals) == 1}
    if students and not matched:
        titles = ", ".join(book.table.header.cells[index] for index in book.id_columns)
        raise QuizgenError(
            f"No student of this exam, such as '{students[0].id}', is in this gradebook under {titles}.",
            "Check that it is this course's, and export it with the ids that the roster uses.",
            Place(book.table.source),
        )
    return matched


def _rows_by(book: Gradebook, index: int, spelling: Callable[[str], str]) -> dict[str, list[Row]]:
    rows = defaultdict(list)
    for row in book.rows:
        for text in layouts.identifiers(row, [index], book.layout):
            rows[spelling(text)].append(row)
    return rows
