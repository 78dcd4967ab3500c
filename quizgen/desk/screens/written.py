"""Written answers, one part at a time, in an order that has nothing to do with the students' names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from operator import attrgetter

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug import Response as BaseResponse

from quizgen.desk.answers import Given, by_part, heading, target_of
from quizgen.desk.pages import changed, exam, onward, page, save
from quizgen.errors import QuizgenError
from quizgen.exam.intake.corrections_meaning import typed_points
from quizgen.numeric import Fraction, read_literal, short_text
from quizgen.records.decisions import Decision, Judged, Remark, Target, WrittenMark
from quizgen.records.events import Event, name_of
from quizgen.results.remarks import tallied, tally_for, total, usual_start

screen = Blueprint("written", __name__, url_prefix="/written/<part>")

_REMARK_KEYS = "abcdefghijklmnopqrst"


def to_be_marked(answers: Iterable[Given]) -> list[Given]:
    """A blank scores 0 by itself, and a correction overrides any mark."""
    return [one for one in answers if one.part.mark.status != "blank" and not one.part.correction]


def standing_marks(answer: Given) -> list[Event[WrittenMark]]:
    return exam().record.decisions.on(WrittenMark(answer.result.student.id, answer.part.number, None))


def _queue(target: Target) -> list[Given]:
    return sorted(to_be_marked(by_part(written=True).get(target, ())), key=attrgetter("handle"))


def _position(queue: list[Given], answer: str) -> int:
    found = (position for position, one in enumerate(queue) if one.handle == answer)
    if (position := next(found, None)) is None:
        abort(404, "This answer is no longer one to mark. Its part may be dropped, or its script in doubt.")
    return position


def _judged(answer: Given) -> Judged:
    record = exam().record
    case = record.cases.get(answer.result.student.id)
    script = record.script(case) if case else None
    assert script
    return script.judged(answer.part.number)


def _remarks(target: Target) -> dict[str, Remark]:
    """By name, the oldest first, so that a reworded one keeps its key."""
    decisions = exam().record.decisions
    names = dict.fromkeys(event.body.name for event in decisions.ever(Remark) if event.body.part == target)
    return {name: found[-1].body for name in names if (found := decisions.wordings(name))}


@screen.get("/")
def start(part: str) -> BaseResponse:
    """Each answer has an address of its own, for Back and Reload to return to."""
    if not (queue := _queue(target_of(part))):
        abort(404, "There are no answers to mark for this part.")
    first = next((one for one in queue if one.part.is_waiting), queue[0])
    return redirect(url_for(".show", part=part, answer=first.handle))


@screen.get("/<answer>")
def show(part: str, answer: str) -> str:
    target = target_of(part)
    queue = _queue(target)
    position = _position(queue, answer)
    given, seal = queue[position], name_of(_judged(queue[position]))
    marks = [event for event in standing_marks(given) if event.body.points is not None]
    mark = marks[-1].body if marks and not given.part.is_waiting else None
    tally = mark.tally if mark else None
    remarks = _remarks(target)
    chosen = [remarks[name] for name in tally.remarks if name in remarks] if tally else []
    is_usual = tally and tally.is_usual and usual_start(chosen, given.part.possible) is not None
    return page(
        "written.html",
        heading=heading(target),
        given=given,
        seal=seal,
        position=position,
        count=len(queue),
        waiting=sum(one.part.is_waiting for one in queue),
        neighbours=[queue[(position + step) % len(queue)].handle for step in (-1, 1)],
        marks=marks,
        points=None if is_usual or not mark else mark.points,
        comment=tally.comment if tally else given.part.comment,
        remarks=list(remarks.values()),
        keys=_REMARK_KEYS,
        chosen=chosen,
        remarks_seen=name_of(list(remarks.values())),
    )


@screen.post("/<answer>")
def mark(part: str, answer: str) -> Response:
    target = target_of(part)
    action = save(_marking(target, answer))
    queue = _queue(target)
    position = _position(queue, answer)
    # This one comes first, in case somebody else has marked it differently meanwhile.
    waiting = (one for one in [*queue[position:], *queue[:position]] if one.part.is_waiting)
    if following := next(waiting, None):
        return onward(".show", part=part, answer=following.handle, done=action)
    return onward("todo.show", done=action)


def _marking(target: Target, answer: str) -> Iterator[Decision]:
    form, queue = request.form, _queue(target)
    given = queue[_position(queue, answer)]
    judged, worth, remarks = _judged(given), given.part.possible, _remarks(target)
    if name_of(judged) != form["seal"]:
        raise changed("This answer, or its worth,")
    chosen = [remarks[name] for name in form.getlist("remark") if name in remarks]
    if form.getlist("remark") and name_of(list(remarks.values())) != form["remarks-seen"]:
        raise changed("The list of comments")
    if form["new-text"].strip() or form["new-points"].strip():
        chosen.append(_remark(target, form["nonce"], form["new-text"], form["new-points"], worth))
        yield chosen[-1]
    student, number = given.result.student.id, given.part.number
    if typed := form["points"].strip():
        award = typed_points(student, exam().record.papers.slots[given.result.paper or ""][number], typed)
        points = award.points * (worth if award.is_share else 1)
    elif (start := usual_start(chosen, worth)) is not None:
        points = total(start, chosen, worth)
    else:
        raise QuizgenError("This answer has no points yet.", "Type them, or pick a comment that has some.")
    comment = " ".join(form["comment"].split())
    tally = tally_for(points, chosen, worth, comment)
    yield tallied(
        WrittenMark(student, number, points, comment, judged, tally=tally if chosen else None), chosen
    )


def _remark(target: Target, name: str, text: str, points: str, worth: Fraction) -> Remark:
    value = read_literal(points.strip().removeprefix("+").replace(",", ".").replace("−", "-") or "0")
    if value is None or abs(value) > worth or "%" in points:
        fix = f"Write a number from -{short_text(worth)} to +{short_text(worth)}, or nothing."
        raise QuizgenError(f"A comment can't carry '{points[:40]}' points.", fix)
    if not text.strip():
        raise QuizgenError("This comment has no words.", "Write what the student should read.")
    return Remark(target, name, " ".join(text.split()), Fraction(value))


@screen.get("/comments")
def comments(part: str) -> str:
    target = target_of(part)
    marks = (event.body for event in exam().record.decisions.of(WrittenMark))
    uses = Counter(name for one in marks if one.tally for name in one.tally.remarks)
    return page("comments.html", heading=heading(target), remarks=_remarks(target).values(), uses=uses)


@screen.post("/comments/<name>")
def reword(part: str, name: str) -> Response:
    target, papers = target_of(part), exam().record.papers
    if name not in _remarks(target):
        raise changed("The list of comments")
    worth = max(papers.slots[paper][number].worth for number, paper in papers.places[target].items())
    remark = _remark(target, name, request.form["text"], request.form["points"], worth)
    return onward(".comments", part=part, done=save([remark]))
