"""What a person needs to see, to settle a review item."""

from contextlib import suppress
from typing import NamedTuple

from quizgen.desk.answers import asked
from quizgen.desk.pages import exam
from quizgen.errors import QuizgenError
from quizgen.files import decode_text, read_bytes
from quizgen.records.decisions import WrittenMark
from quizgen.records.events import Event
from quizgen.records.paper import split_part_number
from quizgen.records.review import ReviewItem
from quizgen.records.variant import Part, Variant
from quizgen.results.booklet import View
from quizgen.results.cases import Case
from quizgen.results.decisions import moment
from quizgen.results.evidence import Piece
from quizgen.results.script import plain_response

_MAX_SIDE_BY_SIDE = 6
_MAX_FILE, _MAX_SHOWN = 1 << 20, 3000


class Row(NamedTuple):
    title: str
    cells: list[str]
    differs: bool = False


class Shown(NamedTuple):
    sources: list[str]
    rows: list[Row]  # with a cell for each source
    text: str  # of a file that couldn't be read as answers
    asked: tuple[Variant, Part] | None
    response: str
    marks: list[Event[WrittenMark]]
    pages: list[tuple[str, View]]  # each with its source


def evidence_for(item: ReviewItem, case: Case | None) -> Shown:
    record = exam().record
    script = record.script(case) if case else None
    named = record.sources.find(name).pieces if (name := record.sources.name(item.source)) else []
    is_of_part = script is not None and item.number in script.slots
    own = case.pieces if case and (item.kind == "disagreement" or not is_of_part) else []
    named = [] if is_of_part and item.kind in ("response", "no column") else named
    pieces = list(dict.fromkeys([*(named if len(named) == 1 or not own else []), *own]))[:_MAX_SIDE_BY_SIDE]
    written = {number for number, slot in script.slots.items() if slot.written} if script else set()
    return Shown(
        [piece.source for piece in pieces],
        _rows(pieces, written),
        _text(name) if name and not named and item.kind == "file" else "",
        asked(script.paper, item.number) if script and is_of_part else None,
        script.responses.get(item.number, "") if script and item.kind != "disagreement" else "",
        record.decisions.on(WrittenMark(item.student, item.number, None)),
        _pages(item, script.views(item.number) if script and is_of_part and item.kind != "page" else []),
    )


def _pages(item: ReviewItem, of_part: list[View]) -> list[tuple[str, View]]:
    leaves = exam().record.scans.leaves
    views = of_part or [View(leaves[name].page) for name in item.pages]
    return [(leaves[view.page.id].source, view) for view in views if view.page.kind != "lost"]


def _rows(pieces: list[Piece], written: set[str]) -> list[Row]:
    rows = [
        Row("Id", [piece.entry.student for piece in pieces]),
        Row("Name", [piece.entry.name for piece in pieces]),
        Row("Paper", [piece.entry.paper or "" for piece in pieces]),
        Row("Code", [piece.entry.code or "" for piece in pieces]),
        Row("Saved", [piece.entry.saved or "" for piece in pieces]),
        Row("Received", [moment(piece.arrival.at) for piece in pieces]),
    ]
    numbers = {number for piece in pieces for number in piece.answers}
    for number in sorted(numbers, key=lambda n: split_part_number(n) if n[:1].isdecimal() else (0, n)):
        cells = [piece.answers.get(number, "") for piece in pieces]
        rows.append(Row(number, cells, len({plain_response(cell, number in written) for cell in cells}) > 1))
    return [row for row in rows if any(row.cells)]


def _text(source: str) -> str:
    with suppress(QuizgenError):
        text = decode_text(read_bytes(exam().folder.submissions / source, _MAX_FILE), source)
        return "" if "\0" in text else text[:_MAX_SHOWN]
    return ""
