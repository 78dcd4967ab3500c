"""Review items, each with its evidence and its options."""

from collections.abc import Iterator

from flask import Blueprint, Response, request
from msgspec.structs import replace

from quizgen.desk.answers import handle, items_in_section
from quizgen.desk.evidence import evidence_for
from quizgen.desk.pages import changed, exam, onward, page, save
from quizgen.errors import QuizgenError
from quizgen.numeric import short_text
from quizgen.records.decisions import Answer, Attach, Decision, Sat, Use
from quizgen.records.review import ItemKind, Option, ReviewItem
from quizgen.results.binding import supposing

screen = Blueprint("review", __name__, url_prefix="/review")

KINDS: dict[ItemKind, str] = {
    "file": "Trouble with a file",
    "identity": "Whose work is it?",
    "paper": "Which paper was it?",
    "disagreement": "Submissions that differ",
    "cleared": "Answers that were cleared",
    "empty": "No answers at all",
    "no column": "A missing column",
    "misplaced": "Answers out of place",
    "response": "An answer that can't be read",
    "page": "A scanned page",
    "outdated": "A decision that no longer fits",
    "conflict": "Decisions that disagree",
    "key": "The key",
    "gradebook": "The gradebook",
}


def item_handle(item: ReviewItem) -> str:
    """Items share a page where they are one matter: one student's submissions, or one stranger's."""
    if item.kind in ("identity", "page"):
        return handle(item.facts)
    about = () if item.kind == "disagreement" else (item.number, item.facts or item.problem)
    return handle(item.kind, item.student, *about)


def _all_items() -> list[ReviewItem]:
    """Those without a screen of their own."""
    return [item for item in items_in_section() if item.kind not in ("written", "reading", "booklet")]


def open_items() -> list[ReviewItem]:
    """One for each page."""
    return list({item_handle(item): item for item in _all_items()}.values())


@screen.get("/")
def everything() -> str:
    return page("review-list.html", items=[(item_handle(one), one) for one in open_items()], kinds=KINDS)


@screen.get("/<name>")
def show(name: str) -> str:
    names = list(map(item_handle, open_items()))
    if name not in names:
        return page("settled.html", following=names[:1])
    items, position = [item for item in _all_items() if item_handle(item) == name], names.index(name)
    items = items if items[0].kind == "disagreement" else items[-1:]
    case = exam().record.cases.get(items[0].student)
    return page(
        "review.html",
        name=name,
        kind=KINDS[items[0].kind],
        items=items,
        student=case and (handle(case.student.id), case.student),
        roster=exam().record.key.roster,
        evidence=evidence_for(items[0], case),
        position=position,
        count=len(names),
        neighbours=[names[(position + step) % len(names)] for step in (-1, 1)],
    )


@screen.post("/<name>")
def settle(name: str) -> Response:
    before = list(map(item_handle, open_items()))
    action = save(_chosen(name))
    after = list(map(item_handle, open_items()))
    later = before[before.index(name) :] if name in before else []
    if following := next((one for one in [*later, *after] if one in after), None):
        return onward(".show", name=following, done=action)
    return onward("todo.show", done=action)


@screen.post("/<name>/preview")
def preview(name: str) -> Response:
    """How a retyped answer would be marked. Nothing is saved."""
    try:
        *_, answer = decisions = list(_chosen(name))
    except QuizgenError as error:  # it may be half typed
        return Response(f"{error.problem} {error.fix}", mimetype="text/plain")
    assert isinstance(answer, Answer)
    result = supposing(exam().record, decisions).result_of(answer.student)
    words = "It will be marked once this student's other doubts are settled."
    for part in (part for part in result.parts if part.number == answer.number):
        mark = part.mark
        how = ", ".join(filter(None, [mark.status.capitalize(), mark.note]))
        words = f"{how}: {short_text(mark.points)} of {short_text(part.possible)}. {mark.problem}"
    return Response(words, mimetype="text/plain")


def _chosen(name: str) -> Iterator[Decision]:
    offers = ((item, option) for item in _all_items() if item_handle(item) == name for option in item.options)
    token = request.form["option"]
    option: Option | None = next((option for item, option in offers if item.token(option) == token), None)
    if option is None:
        raise changed("This item")
    for decision in option.decisions:
        yield from _filled(decision) if option.blanks else [decision]


def _filled(decision: Decision) -> list[Decision]:
    """With what the person typed in place of the words in capitals."""

    def typed(text: str, blank: str) -> str:
        if text == blank and not (text := request.form[blank].strip()):
            raise QuizgenError("The field beside that option is empty.", "Fill it in.")
        return text

    match decision:
        case Use():
            return [replace(decision, student=exam().student(typed(decision.student, "ID")))]
        case Attach():
            student, number = typed(decision.student, "ID"), typed(decision.number, "NUMBER")
            if number:
                return exam().meaning("pages", number, decision.source, student)
            return exam().meaning("use", decision.source, student=student)
        case Sat():
            return exam().meaning("paper", typed(decision.paper, "N"), student=decision.student)
        case Answer():
            number, response = typed(decision.number, "NUMBER"), typed(decision.response, "ANSWER")
            return exam().meaning("answers", response, number, decision.student)
    return [decision]
