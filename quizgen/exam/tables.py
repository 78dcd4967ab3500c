"""The tables in results/."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from quizgen.classfiles.tables import write_csv
from quizgen.classfiles.workbooks import grade_columns, grades_workbook
from quizgen.files import write_file
from quizgen.numeric import short_text
from quizgen.records.results import POINT_PLACES, StudentResult
from quizgen.reports.review import ReviewRow
from quizgen.results.timeline import Change

CHANGES = "changes.csv"


def write_results(folder: Path, results: Sequence[StudentResult], review: Sequence[ReviewRow]) -> None:
    columns = grade_columns(results)
    write_csv(
        folder / "grades.csv",
        columns,
        (_grade_row(result)[: len(columns)] for result in results),
    )
    write_csv(
        folder / "answers.csv",
        ("student", "number", "question", "response", "points", "status", "note", "correction"),
        (row for result in results for row in _answer_rows(result)),
    )
    write_csv(folder / "review.csv", ReviewRow._fields, review)
    write_file(folder / "grades.xlsx", grades_workbook(results))


def write_changes(folder: Path, changes: Sequence[Change]) -> None:
    """A run that changes nothing leaves the last list, which may not have been read yet."""
    when = datetime.now().astimezone().isoformat(timespec="seconds")
    rows = [(one.student, one.before, one.after, one.why, when) for one in changes]
    if rows:
        write_csv(folder / CHANGES, ("student", "before", "after", "why", "when"), rows)


def _grade_row(result: StudentResult) -> tuple[str, ...]:
    deducted = short_text(result.deduction, POINT_PLACES) if result.late and result.parts else ""
    return result.student.id, result.student.name, *_score(result), result.status, result.late, deducted


def _score(result: StudentResult) -> tuple[str, str, str]:
    if not result.parts:
        return "", "", ""
    points, possible = result.points, result.possible
    percent = short_text(100 * points / possible) if possible else ""
    return short_text(points, POINT_PLACES), short_text(possible, POINT_PLACES), percent


def _answer_rows(result: StudentResult) -> Iterator[tuple[str, ...]]:
    for part in result.parts:
        mark = part.mark
        points = "" if part.is_waiting else short_text(mark.points, POINT_PLACES)
        outcome = points, mark.status, mark.note, part.correction
        yield result.student.id, part.number, part.question, mark.response, *outcome
