"""Method marks: the typed numbers that fall short, grouped by the mistake behind them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from flask import Blueprint, Response, request

from quizgen.desk.answers import Given, by_part, heading, target_of
from quizgen.desk.pages import changed, exam, onward, page, save
from quizgen.exam.intake.corrections_meaning import typed_points
from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.records.decisions import Credit, Decision, Points, Target, Undo
from quizgen.records.document import Document
from quizgen.records.events import name_of
from quizgen.records.marks import CREDITED_NOTES
from quizgen.rendering.verdicts import diagnosis
from quizgen.rendering.wording import Wording

screen = Blueprint("methods", __name__, url_prefix="/methods")


def _short(answers: Iterable[Given]) -> list[Given]:
    """Those that are wrong by the key, whatever they have been given since."""

    def is_short(one: Given) -> bool:
        mark = one.part.mark
        is_mistaken = mark.note and mark.note not in CREDITED_NOTES
        return bool(mark.status in ("wrong", "partial") or is_mistaken) and one.part.correction in (
            "",
            "points",
        )

    return [one for one in answers if is_short(one)]


def _typed_parts() -> dict[Target, list[Given]]:
    parts = ((target, _short(answers)) for target, answers in by_part(written=False).items())
    return {target: short for target, short in parts if short and short[0].asked[1].prompt.type == "number"}


@screen.get("/")
def parts() -> str:
    rows = [
        (
            heading(target),
            len(short),
            sum(bool(one.part.mark.note) for one in short),
            sum(bool(one.part.mark.points) for one in short),
        )
        for target, short in _typed_parts().items()
    ]
    return page("method-parts.html", rows=rows)


@screen.get("/<part>")
def show(part: str) -> str:
    target, groups = target_of(part), defaultdict(list)
    for one in sorted(_typed_parts().get(target, ()), key=lambda one: one.handle):
        groups[one.part.mark.note].append(one)
    order = sorted(groups, key=lambda note: (not note, -len(groups[note]), note))
    rows = [
        (note, _diagnosis(groups[note][0]), _credit(target, note, groups[note][0]), groups[note])
        for note in order
    ]
    return page("methods.html", heading=heading(target), groups=rows, seal=_seal)


def _seal(answer: Given) -> str:
    return name_of(answer.part.mark.response, answer.part.mark.note, answer.part.possible)


def _diagnosis(answer: Given) -> Document:
    _, part = answer.asked
    mark = answer.part.mark
    return diagnosis(
        part, mark, read_response(mark.response, part.prompt), Wording(exam().record.key.language)
    )


def _credit(target: Target, note: str, example: Given) -> Fraction | None:
    events = exam().record.decisions.on(Credit(note, Fraction(0), target))
    return events[-1].body.share * example.part.possible if events else None


@screen.post("/<part>")
def give(part: str) -> Response:
    """To a group, or to one answer. An empty field takes back what was given."""
    form = request.form
    action = save(_giving(target_of(part), form["answer"], form["points"].strip(), form.get("note")))
    return onward(".show", part=part, done=action, _anchor=form["next"])


def _giving(target: Target, answer: str, points: str, note: str | None) -> Iterator[Decision]:
    record = exam().record
    given = next((one for one in _typed_parts().get(target, ()) if one.handle == answer), None)
    if given is None or _seal(given) != request.form["seal"]:
        raise changed("This answer, or its worth,")
    student, slot = given.result.student.id, record.papers.slots[given.result.paper or ""][given.part.number]
    award = typed_points(student, slot, points or "0")
    share = award.points / (1 if award.is_share else slot.worth or 1)
    decision: Credit | Points = Credit(note, share, target) if note else award
    if points:
        yield decision
    elif earlier := record.decisions.ever_on(decision):
        yield Undo(tuple(event.id for event in earlier))
