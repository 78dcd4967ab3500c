"""Taking back the marker's last action, and going to where it was taken."""

from flask import Blueprint, Response, request

from quizgen.desk.answers import by_part, handle
from quizgen.desk.pages import changed, exam, onward
from quizgen.desk.screens.scans import waiting
from quizgen.desk.screens.written import to_be_marked
from quizgen.records.decisions import (
    Answer,
    Attach,
    Credit,
    Drop,
    FullCredit,
    Late,
    LateDeduction,
    Points,
    Reason,
    Remark,
    Waive,
    WrittenMark,
)

screen = Blueprint("undo", __name__)


@screen.post("/undo")
def undo() -> Response:
    action = request.form["action"]
    if not (events := exam().events_of(action)):
        raise changed("The journal")
    exam().undo(events)
    match events[-1].body:
        case WrittenMark(student=student, number=number):
            answer = handle(student, number)
            for target, answers in by_part(written=True).items():
                if any(one.handle == answer for one in to_be_marked(answers)):
                    return onward("written.show", part=handle(*target), answer=answer, done=action)
        case Answer(student=student) if any(item.student == student for item in waiting("reading").values()):
            return onward("scans.readings", done=action)
        case Attach() if waiting("booklet"):
            return onward("scans.ids", done=action)
        case Remark(part=target):
            return onward("written.comments", part=handle(*target), done=action)
        case Credit(part=target) if target:
            return onward("methods.show", part=handle(*target), done=action)
        case Drop(part=target) | FullCredit(part=target):
            return onward("questions.show", part=handle(*target), done=action)
        case LateDeduction() | Waive():
            return onward("late.show", done=action)
        case Points(student=student) | Reason(student=student) | Late(student=student):
            return onward("students.show", student=handle(student), done=action)
    return onward("review.everything", done=action)
