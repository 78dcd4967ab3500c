"""A script's points: the marks by the key, then what people decided about its parts."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from quizgen.marking.marking import mark_variant
from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import Answer, Credit, Drop, FullCredit, Points, WrittenMark
from quizgen.records.events import name_of
from quizgen.records.key import IssuedPaper
from quizgen.records.marks import Mark, Status
from quizgen.records.paper import part_number
from quizgen.records.results import POINT_PLACES, PartResult
from quizgen.records.review import Option, ReviewItem
from quizgen.results.decisions import Decisions, settle, verdict
from quizgen.results.papers import Slot
from quizgen.results.revisions import quoted
from quizgen.results.script import Script, still_fits, what_changed

Award = TypeVar("Award", Points, WrittenMark)
_NOTHING = Fraction(0)


def mark_paper(
    paper: IssuedPaper, responses: Mapping[str, str], credit: Mapping[str, Fraction]
) -> dict[str, Mark]:
    """By printed number. `credit` is the share of the points for a note, where it is not the default."""
    marks: dict[str, Mark] = {}
    for index, variant in enumerate(paper.variants, 1):
        numbers = [part_number(index, part.prompt.label) for part in variant.parts]
        given = [responses.get(number, "") for number in numbers]
        marks.update(zip(numbers, mark_variant(variant, given, credit), strict=True))
    return marks


def _status(points: Fraction, worth: Fraction) -> Status:
    return "right" if points == worth else "partial" if points else "wrong"


class Scoring:
    def __init__(self, script: Script, marks: dict[str, Mark], decisions: Decisions) -> None:
        self._script, self._student, self._decisions = script, script.student, decisions
        self.items: list[ReviewItem] = []
        self.parts = tuple(self._part(slot, marks[number]) for number, slot in script.slots.items())

    def _note(self, item: ReviewItem | None) -> None:
        self.items += [item] if item else []

    def _part(self, slot: Slot, mark: Mark) -> PartResult:
        student, number = self._student, slot.number
        views = self._script.views(number)
        if slot.written and (self._script.is_on_paper or views) and mark.status == "blank":
            mark = replace(mark, status="pending")
        credits = self._decisions.on(Credit(mark.note, _NOTHING, slot.target))
        credit, disputed_credit = settle(credits, student, number)
        if credit:
            points = credit.share * slot.worth
            mark = replace(mark, status=_status(points, slot.worth), points=points)
        pictures = tuple(
            view.picture for view in views if slot.written or (view.zone and view.zone.text is not None)
        )
        part = PartResult(number, slot.target.question, slot.worth, mark, slot.written, pictures=pictures)
        part, written_item = self._written(part) if slot.written else (part, None)

        rule, conflict = settle(self._decisions.on(Drop(slot.target)), student, number)
        self._note(conflict)
        if isinstance(rule, Drop):
            return replace(part, possible=_NOTHING, mark=replace(mark, points=_NOTHING), correction="dropped")
        if isinstance(rule, FullCredit) or slot.voided:
            part = replace(part, mark=replace(mark, points=slot.worth), correction="full-credit")
        if self._decisions.on(Points(student, number, _NOTHING)):
            part = self._appealed(part)
        if not part.correction:
            self._note(written_item or self._unreadable(part))
            everywhere = [] if credits else self._decisions.on(Credit(mark.note, _NOTHING))
            self._note(disputed_credit or settle(everywhere, student, number)[1])
        return part

    def _settled(self, example: Award) -> tuple[Award | None, ReviewItem | None]:
        """The points that were given for the response and the worth that the part has now."""
        events = [event for event in self._decisions.on(example) if verdict(event.body)]
        now = self._script.judged(example.number)
        worth = self._script.slots[example.number].worth

        def change(award: Award) -> str:
            is_share = isinstance(award, Points) and award.is_share
            fits = still_fits(award.judged, self._script.judged(award.number, with_worth=not is_share))
            return "" if fits else what_changed(award.judged, now)

        def instead(award: Award) -> list[Award]:
            points, was = award.points or _NOTHING, award.judged.worth or worth
            if award.points is None or (isinstance(award, Points) and award.is_share):
                return [award]
            fixed = replace(award, tally=None) if isinstance(award, WrittenMark) else award
            return [
                replace(fixed, points=one) for one in (points * worth / (was or 1), points) if one <= worth
            ]

        return settle(events, self._student, example.number, change=change, instead=instead, facts=now.seal)

    def _written(self, part: PartResult) -> tuple[PartResult, ReviewItem | None]:
        example, now = WrittenMark(self._student, part.number, None), self._script.judged(part.number)
        comments = [
            one.body.comment for one in self._decisions.on(example) if still_fits(one.body.judged, now)
        ]
        part = replace(part, comment=" ".join(dict.fromkeys(filter(None, comments))))
        given, item = self._settled(example)
        most = short_text(part.possible, POINT_PLACES)
        advice = f"In marks.csv, enter 0 to {most} points in the row for {self._student} and {part.number}."
        if given and given.points is not None:
            status = _status(given.points, part.possible)
            part = replace(part, mark=replace(part.mark, status=status, points=given.points, problem=""))
        elif not item and part.mark.status != "blank":
            problem = "This written answer is waiting for its points."
            item = ReviewItem(
                "written", self._script.source_of(part.number), problem, self._student, part.number
            )
        for name in given.tally.remarks if given and given.tally else ():
            self._note(settle(self._decisions.wordings(name), self._student, part.number)[1])
        if item and item.kind == "conflict":
            advice = (
                f"In marks.csv, leave one row for {self._student} and {part.number}, with the right points."
            )
        return part, item and replace(item, advice=advice)

    def _appealed(self, part: PartResult) -> PartResult:
        given, item = self._settled(Points(self._student, part.number, _NOTHING))
        self._note(item)
        if given is None:
            return part
        points, earned = given.points * (part.possible if given.is_share else 1), part.mark.points
        if earned > max(points, given.earned) and not item:
            # What was typed for an appeal must not leave a student with less than the rest of the class.
            events = self._decisions.on(given)
            mine, due = (short_text(amount, POINT_PLACES) for amount in (points, earned))
            change = f", but the part would now get {due} without that"
            self._note(
                settle(events, self._student, part.number, change=lambda _: change, facts=(mine, due))[1]
            )
        return replace(part, mark=replace(part.mark, points=points), correction="points", earned=earned)

    def _unreadable(self, part: PartResult) -> ReviewItem | None:
        student, number, mark = self._student, part.number, part.mark
        if mark.status != "unreadable":
            return None
        options = (
            Option("If you can tell what ANSWER they meant", (Answer(student, number, "ANSWER"),)),
            Option("To give it 0", (Points(student, number, _NOTHING),)),
        )
        problem = f"{quoted(mark.response)} can't be read. {mark.problem}".strip()
        source, facts = self._script.source_of(number), name_of("unreadable", student, number, mark.response)
        return ReviewItem("response", source, problem, student, number, options=options, facts=facts)
