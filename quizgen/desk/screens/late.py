"""The exam's deduction for late work, and whom it falls on."""

from collections.abc import Iterator

from flask import Blueprint, Response, abort, request

from quizgen.desk.answers import handle, in_section, student_of
from quizgen.desk.pages import exam, onward, page, save
from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import Decision, Late, LateDeduction, Undo, Waive
from quizgen.records.results import POINT_PLACES
from quizgen.results.decisions import settle

screen = Blueprint("late", __name__, url_prefix="/late")


def _taking_back(decision: Decision) -> list[Decision]:
    earlier = exam().record.decisions.ever_on(decision)
    return [Undo(tuple(event.id for event in earlier))] if earlier else []


@screen.get("/")
def show() -> str:
    rule, dispute = settle(exam().record.decisions.of(LateDeduction), "")
    amount = short_text(rule.amount * (100 if rule.is_share else 1), POINT_PLACES) if rule else ""
    return page(
        "late.html",
        amount=amount + "%" * bool(rule and rule.is_share),
        dispute=dispute,
        students=[(handle(one.student.id), one) for one in in_section() if one.late],
    )


@screen.post("/")
def deduct() -> Response:
    return onward(".show", done=save(_deduction(request.form["amount"].strip())))


def _deduction(amount: str) -> Iterator[Decision]:
    yield from (
        exam().meaning("late-deduction", amount) if amount else _taking_back(LateDeduction(Fraction(0)))
    )


@screen.post("/<student>")
def decide(student: str) -> Response:
    action = save(_ruling(student_of(student).student.id, request.form["late"]))
    if request.args.get("listed"):
        return onward(".show", done=action)
    return onward("students.show", student=student, done=action)


def _ruling(student: str, choice: str) -> Iterator[Decision]:
    match choice:
        case "yes" | "no":
            yield Late(student, choice == "yes")
        case "waived":
            yield Waive(student)
        case "unwaived":
            yield from _taking_back(Waive(student))
        case _:
            abort(404, "There is no such choice for late work.")
