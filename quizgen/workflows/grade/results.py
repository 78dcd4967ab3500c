"""The tables in results/."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from quizgen.classfiles.tables import write_csv
from quizgen.numeric import short_text
from quizgen.records.results import POINT_PLACES, Problem, StudentResult


def write_results(folder: Path, results: Sequence[StudentResult], problems: Sequence[Problem]) -> None:
    write_csv(
        folder / "grades.csv",
        ("student", "name", "points", "possible", "percent", "status"),
        ((one.student.id, one.student.name, *_score(one), one.status) for one in results),
    )
    write_csv(
        folder / "answers.csv",
        ("student", "number", "question", "response", "points", "status", "note", "correction"),
        (row for result in results for row in _answer_rows(result)),
    )
    write_csv(
        folder / "review.csv",
        ("source", "student", "number", "problem", "fix"),
        ((one.source, one.student, one.number, one.problem, one.fix) for one in problems),
    )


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
