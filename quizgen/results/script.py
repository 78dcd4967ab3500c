"""A student's script: their submissions merged part by part, with the answers that were typed in."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime

from msgspec.structs import replace

from quizgen.classfiles.directory import loose_id
from quizgen.classfiles.rosters import SHIFTED_ROW
from quizgen.numeric import short_text
from quizgen.records.decisions import Answer, Attended, Check, Judged
from quizgen.records.events import name_of
from quizgen.records.review import ItemKind, Option, ReviewItem
from quizgen.results.booklet import View
from quizgen.results.cases import Case, using
from quizgen.results.decisions import Decisions, moment, settle
from quizgen.results.evidence import Evidence, Piece
from quizgen.results.files import retyping
from quizgen.results.ignoring import ignoring
from quizgen.results.papers import Slot
from quizgen.results.revisions import quoted

_MAX_LISTED = 20


class Script:
    """`doubts` are about what to mark, so nothing is marked meanwhile. `items` stop no marking."""

    def __init__(
        self, case: Case, paper: str, slots: dict[str, Slot], evidence: Evidence, decisions: Decisions
    ) -> None:
        self.student, self.paper, self.slots = case.student.id, paper, slots
        self._case, self._evidence, self._decisions = case, evidence, decisions
        self.doubts: list[ReviewItem] = []
        self.items: list[ReviewItem] = []
        # By number, then by the response in its plain form.
        self._given: defaultdict[str, dict[str, list[Piece]]] = defaultdict(dict)
        for piece in case.pieces:
            for number, response in piece.answers.items():
                self._given[number].setdefault(self._plain(number, response), []).append(piece)
        boxes = {number: case.booklet.box(number) for number in slots} if case.booklet else {}
        self.scanned = {number: box[1].text or "" for number, box in boxes.items() if box}
        self.typed = self._typed_answers()
        self.known = {  # from the student's own typing, or from a person who read their paper
            number: max(
                sorted(piece.answers[number] for pieces in given.values() for piece in pieces), key=len
            )
            for number, given in self._given.items()
            if given
        } | self.typed
        self.responses = self.scanned | self.known
        # Nobody types up an essay: it is on the paper.
        self.is_on_paper = any(piece.in_sheet for piece in case.pieces) or not case.pieces
        self.doubts += [*self._shifted(), *self._disagreements()]
        self.items += [*self._cleared(), *self._empty(), *self._extras(), *self._lacking(), *self._left_out()]

    @property
    def source(self) -> str:
        booklet = self._case.booklet
        unscanned = self._case.pieces[0].source if self._case.pieces else "corrections.yaml"
        return booklet.first.source if booklet and not self._case.pieces else unscanned

    def views(self, number: str) -> list[View]:
        return self._case.booklet.views(number) if self._case.booklet else []

    def _pages(self, number: str) -> tuple[str, ...]:
        return tuple(view.page.id for view in self.views(number))

    def source_of(self, number: str) -> str:
        return next((pieces[0].source for pieces in self._given[number].values()), self.source)

    def handed_in(self, number: str) -> Judged:
        """The part as the student's own submissions have it."""
        slot, given = self.slots.get(number), self._given[number]
        question = slot.target.question if slot else ""
        shown = " and ".join(sorted(pieces[0].answers[number] for pieces in given.values()))
        return Judged(
            name_of(question, sorted(given)),
            question,
            shown or self.scanned.get(number, ""),
            pages=self._pages(number),
        )

    def judged(self, number: str, *, with_worth: bool = True) -> Judged:
        """The part as it is marked."""
        slot, response = self.slots[number], self.responses.get(number, "")
        said = sorted(self._given[number]) if number not in self.typed else []
        said = said or [self._plain(number, response)]
        worth = slot.worth if with_worth else None
        place = loose_id(self.student), self.paper, slot.target
        seal = name_of(place, [text for text in said if text], worth)[:8]
        return Judged(seal, slot.target.question, response, slot.worth, self._pages(number))

    def _plain(self, number: str, response: str) -> str:
        return plain_response(response, number in self.slots and self.slots[number].written)

    def _typed_answers(self) -> dict[str, str]:
        typed: dict[str, str] = {}
        for number in dict.fromkeys(event.body.number for event in self._decisions.of(Answer, self.student)):
            now = self.handed_in(number)

            def change(answer: Answer, now: Judged = now) -> str:
                agrees = list(self._given[answer.number]) == [self._plain(answer.number, answer.response)]
                if still_fits(answer.judged, now) or (agrees and answer.judged.question == now.question):
                    return ""
                return what_changed(answer.judged, now)

            events = self._decisions.on(Answer(self.student, number, ""))
            answer, item = settle(events, self.student, number, change=change, facts=now.seal)
            self.items += [item] if item else []
            typed |= {number: answer.response} if answer else {}
        return typed

    def _item(
        self, kind: ItemKind, piece: Piece, problem: str, numbers: list[str], facts: object
    ) -> ReviewItem:
        listed = ", ".join(number[:40] for number in numbers[:_MAX_LISTED])
        return ReviewItem(
            kind, piece.source, problem, self.student, listed, facts=name_of(kind, self.student, facts)
        )

    def _typing(self, when: str, answers: dict[str, str]) -> Option:
        return Option(when, tuple(Answer(self.student, number, text) for number, text in answers.items()))

    def _shifted(self) -> Iterator[ReviewItem]:
        for piece in (piece for piece in self._case.pieces if piece.entry.overflows):
            problem = "This row has more cells than the header, so they may have shifted."
            yield replace(
                self._item("misplaced", piece, problem, [], piece.key[1]),
                advice=f"Correct submissions/{piece.source}. {SHIFTED_ROW}",
                options=(ignoring(piece, self._evidence), retyping(self.student)),
            )

    def _disagreements(self) -> Iterator[ReviewItem]:
        disputed = [n for n, given in self._given.items() if len(given) > 1 and n not in self.typed]
        rivals = [piece for piece in self._case.pieces if not piece.answers.keys().isdisjoint(disputed)]
        everyone = name_of(sorted(piece.key[1] for piece in rivals))
        for piece in rivals:
            other, numbers = next(
                (other, numbers) for other in rivals if (numbers := self._differing(piece, other, disputed))
            )
            shown = [
                f"{n} is {quoted(piece.answers[n])} here and {quoted(other.answers[n])} there"
                for n in numbers
            ]
            problem = (
                f"This one ({_when(piece, other)}) differs from {other.source} ({_when(other, piece)}): "
                f"{'; '.join(shown[:5])}{'; and more' * (len(shown) > 5)}."
            )
            if "reverted" in (piece.fate, other.fate):
                problem += " The row is as it once was: an old copy may have been put back."
            own = {number: piece.answers[number] for number in disputed if number in piece.answers}
            options = [self._typing("To take only the answers that differ from this one", own)]
            if piece.answers == piece.entry.given:
                options.insert(0, using(self.student, piece, "If this one counts"))
            facts = piece.key[1], everyone
            yield replace(self._item("disagreement", piece, problem, numbers, facts), options=tuple(options))

    def _differing(self, piece: Piece, other: Piece, numbers: list[str]) -> list[str]:
        both = [number for number in numbers if number in piece.answers and number in other.answers]
        return [n for n in both if self._plain(n, piece.answers[n]) != self._plain(n, other.answers[n])]

    def _cleared(self) -> Iterator[ReviewItem]:
        for piece in (piece for piece in self._case.pieces if piece.fate == "cleared"):
            elsewhere = {number for one in self._case.pieces if not one.fate for number in one.answers}
            numbers = [n for n in piece.answers if n not in self.typed and n not in elsewhere]
            if not numbers:
                continue
            later = self._evidence.first[min(piece.holders)]
            held = ", ".join(f"{quoted(piece.answers[number])} for {number}" for number in numbers[:5])
            lost = "this student's answers" if len(numbers) == len(piece.entry.given) else "an answer"
            more = ", ..." * (len(numbers) > 5)
            problem = f"A later copy of {later.body.source} no longer has {lost}: {held}{more}."
            item = self._item("cleared", piece, problem, numbers, (piece.key[1], piece.last_cleared, numbers))
            options = (
                ignoring(piece, self._evidence, "If that was meant"),
                item.accepting("To keep the answers", piece.ref),
            )
            yield replace(item, options=options)

    def _empty(self) -> Iterator[ReviewItem]:
        pieces = self._case.pieces
        if (
            pieces
            and not (self._case.booklet or any(self.responses.values()))
            and not self._decisions.of(Attended, self.student)
        ):
            problem = "It was handed in without any answer, so some may have gone missing."
            item = self._item("empty", pieces[0], problem, [], sorted(piece.key[1] for piece in pieces))
            options = (
                item.accepting("If they answered nothing", pieces[0].ref),
                ignoring(pieces[0], self._evidence),
            )
            yield replace(item, advice="Ask them for the right file.", options=options)

    def _extras(self) -> Iterator[ReviewItem]:
        for piece in self._case.pieces:
            extra = [n for n in piece.answers if n not in self.slots and n not in self.typed]
            for check in (event.body for event in self._decisions.of(Check) if extra):
                is_named = piece.key in map(self._evidence.key, check.entries)
                if is_named or piece.strand in map(self._evidence.strand, check.files):
                    extra = [number for number in extra if number not in check.extras]
            if extra:
                item = self._item("misplaced", piece, "", extra, (piece.key[1], extra))
                problem = f"It answers {item.number}, which this student's paper doesn't have."
                moved = {extra[0][:40]: "", "NUMBER": piece.answers[extra[0]][:200]}
                skip = Option("To go on without those answers", (Check(piece.source, (piece.ref,)),))
                options = skip, self._typing("To move one to its NUMBER", moved)
                yield replace(item, problem=f"{problem} It has {', '.join(self.slots)}.", options=options)

    def _lacking(self) -> Iterator[ReviewItem]:
        pieces = self._case.pieces
        if pieces and all(piece.in_sheet for piece in pieces):
            columns = (
                {number for piece in pieces for number in piece.entry.answers}
                | self.typed.keys()
                | self.scanned.keys()
            )
            for number in (n for n, slot in self.slots.items() if not slot.written and n not in columns):
                item = self._item(
                    "no column", pieces[0], f"The sheet has no column for {number}.", [number], number
                )
                advice = (
                    "Add it, with empty cells where students gave no answer, or give a sheet that has it."
                )
                option = self._typing("For this student alone", {number: "ANSWER"})
                yield replace(item, advice=advice, options=(option,))

    def _left_out(self) -> Iterator[ReviewItem]:
        """Two sheets are two typings of one script, so choosing one must not lose the other parts."""
        sheets = {holder for piece in self._case.pieces if piece.in_sheet for holder in piece.holders}
        for piece in self._case.passed_over if sheets else ():
            only = {
                n: text for n, text in piece.answers.items() if n in self.slots and n not in self.responses
            }
            if only and piece.in_sheet and (sheets.isdisjoint(piece.holders) or piece.fate == "cleared"):
                problem = (
                    f"Another row was chosen over this one, but only this one answers {', '.join(only)}."
                )
                item = self._item("cleared", piece, problem, list(only), (piece.key[1], list(only)))
                options = (
                    self._typing("To take those answers too", only),
                    item.accepting("To leave them blank"),
                )
                yield replace(item, options=options)


def plain_response(response: str, is_written: bool) -> str:
    """Two responses say the same if these are equal. In a written answer, capitals may matter."""
    text = " ".join(response.split())
    # A spreadsheet makes 0.4 of both .4 and 0.40.
    return text if is_written else re.sub(r"^0?[.,]([0-9]+?)0*$", r"0.\1", text.casefold())


def still_fits(then: Judged, now: Judged) -> bool:
    """What was decided before any scan came in was decided from the paper itself."""
    return then.seal == now.seal and then.pages in ((), now.pages)


def what_changed(then: Judged, now: Judged) -> str:
    """The end of a sentence about a decision."""
    if then.question != now.question:
        return f", when this number was the question {then.question or 'of no paper'}"
    if then.worth and now.worth and then.worth != now.worth:
        return f", when the part was worth {short_text(then.worth)}. It is now worth {short_text(now.worth)}"
    if then.pages and then.pages != now.pages:
        return ", when it had other scanned pages"
    if then.response != now.response:
        return f", when the response was {quoted(then.response)}. It is now {quoted(now.response)}"
    return ", for another paper or response"


def _when(piece: Piece, other: Piece) -> str:
    """When it was saved or came in, and whether that makes it the newer."""
    saved, other_saved = _saved(piece), _saved(other)
    is_newer = saved > other_saved if saved and other_saved else None
    when = f"saved {moment(saved.isoformat())}" if saved else f"received {moment(piece.arrival.at)}"
    return f"{when}, the newer" if is_newer else when


def _saved(piece: Piece) -> datetime | None:
    try:
        saved = datetime.fromisoformat(piece.entry.saved or "")
        return saved.astimezone(UTC) if saved.tzinfo else None
    except (ValueError, OverflowError):  # the file may have been typed by hand
        return None
