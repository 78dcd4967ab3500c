"""Dropping a question or a part, or giving everyone its points, after seeing what that would change."""

from collections.abc import Iterator, Sequence

from flask import Blueprint, Response, abort, request

from quizgen.desk.answers import asked, by_part, handle, heading, target_of
from quizgen.desk.pages import exam, onward, page, save
from quizgen.numeric import Fraction
from quizgen.records.decisions import Decision, Drop, FullCredit, Target, Undo
from quizgen.results.binding import supposing
from quizgen.results.decisions import verdict
from quizgen.results.timeline import score_of

screen = Blueprint("questions", __name__, url_prefix="/questions")

_RULES = {"drop": "Drop it", "full-credit": "Give full credit", "usual": "Mark it as usual"}


def _ruling(target: Target) -> str:
    return " or ".join(sorted({verdict(event.body) for event in exam().record.decisions.on(Drop(target))}))


def _scope(target: Target) -> list[Target]:
    siblings = [one for one in exam().record.papers.places if one.question == target.question]
    return siblings if request.args.get("whole") else [target]


def _decisions(rule: str, targets: Sequence[Target]) -> Iterator[Decision]:
    if rule not in _RULES:
        abort(404, "There is no such way to mark a question.")
    for target in targets:
        if rule != "usual":
            yield Drop(target) if rule == "drop" else FullCredit(target)
        elif earlier := exam().record.decisions.ever_on(Drop(target)):
            yield Undo(tuple(event.id for event in earlier))


@screen.get("/")
def everything() -> str:
    answers, rows = by_part(written=False) | by_part(written=True), []
    for target in exam().record.papers.places:
        marked = [one.part for one in answers.get(target, ()) if not one.part.is_waiting]
        possible = sum((part.possible for part in marked), Fraction(0))
        mean = f"{float(sum(part.mark.points for part in marked) / possible):.0%}" if possible else ""
        rows.append((heading(target), len(answers.get(target, ())), mean, _ruling(target)))
    return page("questions.html", rows=rows)


@screen.get("/<part>")
def show(part: str) -> str:
    target, rule, changes = target_of(part), request.args.get("rule"), []
    if rule:
        supposed = supposing(exam().record, _decisions(rule, _scope(target))).results()
        pairs = zip(exam().results.all(), supposed, strict=True)
        changes = [
            (handle(now.student.id), now, then)
            for now, then in pairs
            if score_of(now).shown != score_of(then).shown
        ]
    number, paper = next(iter(exam().record.papers.places[target].items()))
    return page(
        "question.html",
        heading=heading(target),
        asked=asked(paper, number),
        ruling=_ruling(target),
        rules=_RULES,
        rule=rule,
        whole=request.args.get("whole"),
        changes=changes,
    )


@screen.post("/<part>")
def decide(part: str) -> Response:
    action = save(_decisions(request.form["rule"], _scope(target_of(part))))
    return onward(".show", part=part, done=action)
