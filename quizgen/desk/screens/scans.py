"""Contact sheets: pictures beside their readings, a screenful at a time. They show no key and no mark."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, Response, request, send_from_directory

from quizgen.desk.answers import handle, items_in_section
from quizgen.desk.pages import changed, exam, onward, page, save
from quizgen.errors import QuizgenError
from quizgen.records.decisions import Answer, Attach, Decision
from quizgen.records.review import ItemKind, ReviewItem
from quizgen.records.scans import ID_BOX
from quizgen.results.booklet import View

screen = Blueprint("scans", __name__)

_PLAIN, _DOUBTFUL, _TALL, _IDS = 12, 4, 2, 6  # to a screen, so that none is confirmed unseen
_LOW = 70  # millimetres


class Card(NamedTuple):
    name: str
    item: ReviewItem
    read: str
    views: list[View]
    doubt: str = ""


def waiting(kind: ItemKind) -> dict[str, ReviewItem]:
    return {handle(item.facts): item for item in items_in_section() if item.kind == kind}


def _reading(name: str, item: ReviewItem) -> Card:
    """A plain number needs only its box. Anything else comes with its surroundings."""
    [answer], case = item.options[0].decisions, exam().record.cases.get(item.student)
    assert isinstance(answer, Answer)
    assert case and case.booklet
    views, box = case.booklet.views(item.number), case.booklet.box(item.number)
    if box and box[1].text and not box[1].doubt:
        return Card(name, item, answer.response, [View(box[0].page, box[1])])
    return Card(name, item, answer.response, views, item.problem.rpartition(". ")[2])


@screen.get("/readings")
def readings() -> str:
    cards = [_reading(*pair) for pair in sorted(waiting("reading").items())]
    plain = [card for card in cards if not card.doubt]
    low = [card for card in cards if sum(view.height for view in card.views) <= _LOW]
    return page("readings.html", cards=plain[:_PLAIN] or low[:_DOUBTFUL] or cards[:_TALL], left=len(cards))


@screen.post("/readings")
def confirm() -> Response:
    action = save(_confirmed())
    return onward(".readings" if waiting("reading") else "todo.show", done=action)


def _typed(kind: ItemKind) -> list[tuple[ReviewItem, str]]:
    items, names = waiting(kind), request.form.getlist("card")
    if not items.keys() >= set(names):
        raise changed("One of these")
    return [(items[name], request.form[f"text-{name}"].strip()) for name in names]


def _confirmed() -> Iterator[Decision]:
    for item, text in _typed("reading"):
        yield from exam().meaning("answers", text, item.number, item.student)


@screen.get("/ids")
def ids() -> str:
    record, cards, items = exam().record, [], waiting("booklet")
    for name, item in list(items.items())[:_IDS]:
        first, [likeliest] = record.scans.leaves[item.pages[0]].page, item.options[0].decisions
        assert isinstance(likeliest, Attach)
        read = "" if item.options[0].blanks else likeliest.student
        cards.append(Card(name, item, read, [View(first, first.zone(ID_BOX))]))
    return page("ids.html", cards=cards, left=len(items), roster=record.key.roster)


@screen.post("/ids")
def identify() -> Response:
    action = save(_identified())
    return onward(".ids" if waiting("booklet") else "todo.show", done=action)


def _identified() -> Iterator[Decision]:
    for item, text in _typed("booklet"):
        if text == "-":
            yield from item.options[-1].decisions
        elif text:
            yield Attach(item.pages[0], item.source, exam().student(text))
        else:
            raise QuizgenError(
                f"The id for {item.source} is empty.", "Type it, or - if the booklet is nobody's."
            )


@screen.get("/pictures/<path:name>")
def picture(name: str) -> Response:
    return send_from_directory(exam().folder.scans.resolve(), name)
