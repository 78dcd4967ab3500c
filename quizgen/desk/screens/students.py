"""A student's paper, marks and history, and settling their appeal."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, Response, request

from quizgen.desk.answers import handle, in_section, student_of
from quizgen.desk.pages import changed, exam, onward, page, save
from quizgen.desk.screens.review import item_handle
from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import Decision, Points, Undo
from quizgen.records.events import name_of
from quizgen.records.results import POINT_PLACES, PartResult, StudentResult
from quizgen.records.variant import Part, Variant
from quizgen.reports.history import history
from quizgen.results.booklet import View
from quizgen.results.timeline import score_of

screen = Blueprint("students", __name__, url_prefix="/students")


class Row(NamedTuple):
    number: str
    variant: Variant
    part: Part
    response: str
    result: PartResult | None  # None while the script isn't marked
    views: list[View]

    @property
    def points_set(self) -> str:
        is_set = self.result and self.result.correction == "points"
        return short_text(self.result.mark.points, POINT_PLACES) if self.result and is_set else ""


def _rows(result: StudentResult) -> list[Row]:
    """Empty while there is no telling which paper they sat."""
    record, marked = exam().record, {part.number: part for part in result.parts}
    case = record.cases.get(result.student.id)
    if not (script := case and record.script(case)):
        return []
    return [
        Row(number, variant, part, script.responses.get(number, ""), marked.get(number), script.views(number))
        for number, variant, part in record.papers.read(script.paper).numbered()
    ]


def _seal(rows: list[Row]) -> str:
    return name_of(
        [(row.variant.params, row.response, row.part.prompt.points, row.points_set) for row in rows]
    )


@screen.get("/")
def everyone() -> str:
    return page("students.html", students=[(handle(one.student.id), one) for one in in_section()])


@screen.get("/<student>")
def show(student: str) -> str:
    result = student_of(student)
    rows = _rows(result)
    return page(
        "student.html",
        handle=student,
        result=result,
        score=score_of(result).shown,
        rows=rows,
        seal=_seal(rows),
        items=[
            (item_handle(item), item)
            for item in result.problems
            if item.kind not in ("written", "reading", "booklet")
        ],
        history=list(history(exam().record, result)),
    )


@screen.post("/<student>")
def appeal(student: str) -> Response:
    return onward(".show", student=student, done=save(_appeal(student)))


def _appeal(name: str) -> Iterator[Decision]:
    form, result = request.form, student_of(name)
    rows, student, reason = _rows(result), result.student.id, request.form["reason"].strip()
    if _seal(rows) != form["seal"]:
        raise changed("This script")
    answers = {row.number: form.get(f"answer-{row.number}", row.response) for row in rows}
    answers = {
        row.number: text for row in rows if (text := answers[row.number]).split() != row.response.split()
    }
    points = {
        row.number: text for row in rows if (text := form[f"points-{row.number}"].strip()) != row.points_set
    }
    if not (answers or points or reason):
        raise QuizgenError("Nothing was changed.", "Retype an answer, or set a part's points.")
    if any(points.values()) and not reason:
        raise QuizgenError(
            "Points that are set by hand need a reason.", "Write one. The student will read it."
        )
    for number, text in answers.items():
        yield from exam().meaning("answers", text, number, student)
    for number, text in points.items():
        if text:
            yield from exam().meaning("points", text, number, student)
        else:
            yield Undo(
                tuple(one.id for one in exam().record.decisions.ever_on(Points(student, number, Fraction(0))))
            )
    if reason:
        yield from exam().meaning("reason", reason, student=student)
