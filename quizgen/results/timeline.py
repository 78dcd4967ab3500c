"""Which events concern each student, and so why a score has moved."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import (
    Answer,
    Attach,
    Check,
    Credit,
    Drop,
    FullCredit,
    Ignore,
    Late,
    LateDeduction,
    Reason,
    Remark,
    Undo,
    Use,
    Waive,
    WrittenMark,
)
from quizgen.records.events import (
    DESK,
    Body,
    Dispatched,
    Event,
    Missing,
    Received,
    Rekeyed,
    Score,
    Scored,
    Unusable,
)
from quizgen.records.evidence import EntryRef
from quizgen.records.results import POINT_PLACES, StudentResult
from quizgen.results.record import ExamRecord
from quizgen.results.revisions import Revision

ABSENT = Score("absent", {})


class Change(NamedTuple):
    student: str
    before: str
    after: str
    causes: dict[str, list[str]]  # each with the numbers of the parts, unless it is of the whole paper

    @property
    def why(self) -> str:
        return "; ".join(cause + (f" ({', '.join(at)})" if at else "") for cause, at in self.causes.items())


class Influence(NamedTuple):
    """An event, as it concerns one student or the whole class."""

    event: Event[Body]
    subject: Body  # the event's body, or that of the decision which it undoes
    revision: Revision | None = None

    @property
    def cause(self) -> str:
        match self.subject:
            case Received():
                is_changed = self.revision and any(row.given for row in self.revision.old)
                return "a changed submission" if is_changed else "a new submission"
            case Missing():
                return (
                    "a file taken out of submissions/"
                    if self.event.body is self.subject
                    else "a file put back"
                )
            case Rekeyed():
                return "a new key"
            case Remark():
                return "a comment's new points"
            case Late() | LateDeduction() | Waive():
                return "a decision on late work"
            case WrittenMark() | Unusable():
                return "a written mark" if self.event.via == DESK else "an entry in marks.csv"
        return "a correction"


def score_of(result: StudentResult) -> Score:
    def out_of(points: Fraction, possible: Fraction) -> str:
        return f"{short_text(points, POINT_PLACES)} of {short_text(possible, POINT_PLACES)}"

    score = out_of(result.points, result.possible) if result.parts else ""
    if result.deduction:
        score += f" ({short_text(result.deduction, POINT_PLACES)} off for late work)"
    shown = f"{score} under review".strip() if result.status == "review" else score or ABSENT.shown
    parts = {
        one.number: "" if one.is_waiting else out_of(one.mark.points, one.possible) for one in result.parts
    }
    return Score(shown, parts, result.deduction)


def last_scores(events: Iterable[Event[Body]]) -> dict[str, Score]:
    scores: dict[str, Score] = {}
    for event in events:
        if isinstance(event.body, Scored):
            scores |= event.body.scores
    return scores


class Timeline:
    def __init__(self, record: ExamRecord, events: Iterable[Event[Body]]) -> None:
        self._record = record
        self._bodies = {event.id: event.body for event in record.events}
        self._steps: defaultdict[str | None, list[Influence]] = defaultdict(list)  # None for the whole class
        for event in events:
            undone = event.body.decisions if isinstance(event.body, Undo) else ()
            for subject in [self._bodies[name] for name in undone if name in self._bodies] or [event.body]:
                for student, revision in dict(self._students(event, subject)).items():
                    self._steps[student].append(Influence(event, subject, revision))

    def steps(self, result: StudentResult) -> list[Influence]:
        own = self._steps.get(self._record.roster.key(result.student.id), [])
        shared = [step for step in self._steps[None] if self.numbers(step, result)]
        return sorted([*own, *shared], key=lambda step: step.event.at)

    def changes(self, last: dict[str, Score], results: Sequence[StudentResult]) -> Iterator[Change]:
        for result in results:
            before, after = last.get(result.student.id, ABSENT), score_of(result)
            if before.shown != after.shown:
                yield Change(
                    result.student.id, before.shown, after.shown, self._causes(result, before, after)
                )
        listed = {result.student.id for result in results}
        for student, before in last.items():
            if student not in listed and before != ABSENT:  # there is no roster
                causes: dict[str, list[str]] = {
                    step.cause: [] for step in self._steps[self._record.roster.key(student)]
                }
                yield Change(student, before.shown, ABSENT.shown, causes)

    def numbers(self, step: Influence, result: StudentResult) -> list[str]:
        """The parts of this result that the step can have changed."""
        slots = self._record.papers.slots[result.paper] if result.paper else {}
        subject = step.subject
        if isinstance(subject, Drop | FullCredit):
            return [number for number, slot in slots.items() if slot.target == subject.part]
        if isinstance(subject, LateDeduction):
            return list(slots) if result.late else []
        if isinstance(subject, Credit):
            noted = [part.number for part in result.parts if part.mark.note == subject.note]
            return [number for number in noted if subject.part in (None, slots[number].target)]
        if isinstance(subject, Remark):
            marks = [one.body for one in self._record.decisions.of(WrittenMark, result.student.id)]
            is_reworded = step.event.overrides or step.event.body is not subject or step.event.merged
            return [
                one.number for one in marks if is_reworded and one.tally and subject.name in one.tally.remarks
            ]
        if isinstance(subject, Rekeyed):
            questions = {slot.target.question for slot in slots.values()} & subject.questions.keys()
            return [
                n
                for n, slot in slots.items()
                if slot.target.question in (questions or [slot.target.question])
            ]
        if isinstance(subject, Answer) or (step.revision and step.revision.old):
            named = step.revision.differences() if step.revision else [getattr(subject, "number", "")]
            questions = {slots[number].target.question for number in named if number in slots}
            # A later part may follow through from the one that changed.
            return [n for n, slot in slots.items() if slot.target.question in questions] or list(slots)
        return [number] if (number := getattr(subject, "number", "")) else list(slots)

    def _causes(self, result: StudentResult, before: Score, after: Score) -> dict[str, list[str]]:
        every = self.steps(result)
        late = [step for step in every if isinstance(step.subject, Late | LateDeduction | Waive)]
        steps = [step for step in every if step not in late and not isinstance(step.subject, Reason)]
        causes: defaultdict[str, list[str]] = defaultdict(list)
        if before.parts.keys() == after.parts.keys():
            for number in (number for number, score in after.parts.items() if score != before.parts[number]):
                for cause in dict.fromkeys(one.cause for one in steps if number in self.numbers(one, result)):
                    causes[cause].append(f"Q{number}")
        own = [
            step
            for step in steps
            if not isinstance(step.subject, Drop | FullCredit | Credit | Remark | Rekeyed)
        ]
        deducted: dict[str, list[str]] = {
            step.cause: [] for step in late if before.deduction != after.deduction
        }
        others = dict(causes) or {step.cause: [] for step in own or ([] if deducted else steps)}
        return others | deducted or {"a new roster or release": []}

    def _shares(self, revision: Revision) -> Iterator[tuple[str, Revision]]:
        """A student's own rows only: one with their id may have been given to a classmate."""
        rows = [row for row in (*revision.old, *revision.new) if row.given or not row.row]
        owners = {row.id: self._record.cases.concerned(row) for row in rows}
        for student in dict.fromkeys(name for names in owners.values() for name in names):
            old, new = (
                [row for row in side if student in owners.get(row.id, [student])] for side in revision[1:3]
            )
            yield student, revision._replace(old=old, new=new)

    def _students(self, event: Event[Body], subject: Body) -> Iterator[tuple[str | None, Revision | None]]:
        evidence, refs = self._record.evidence, []
        match subject:
            case Dispatched():  # it moves no score
                return
            case Drop() | FullCredit() | Credit() | Remark() | LateDeduction() | Rekeyed():
                yield None, None
            case Received():
                for revision in evidence.revisions.get(event.id, ()):
                    yield from self._shares(revision)
                if event.id in self._record.late_work.excusing:
                    refs = [EntryRef(subject.contents.id, entry.id) for entry in subject.contents.entries]
                owners = (self._record.scans.owners.get(page.id) for page in subject.contents.pages)
                yield from ((self._record.roster.key(one), None) for one in owners if one)
                if subject.contents.fault and event.id in evidence.revisions:
                    yield self._record.roster.key(subject.contents.fault.student), None
            case Unusable():
                yield self._record.roster.key(subject.fault.student), None
            case Missing():
                entries = evidence.first[subject.contents].body.contents.entries
                refs = [EntryRef(subject.contents, entry.id) for entry in entries if entry.given]
            case Ignore() | Check():
                refs = list(subject.entries)
                faults = (evidence.first[name].body.contents.fault for name in subject.files)
                yield from ((self._record.roster.key(fault.student), None) for fault in faults if fault)
            case Attach():
                leaf = self._record.scans.leaves.get(subject.page)
                printed_for = leaf.page.paper if leaf and self._record.key.copies is None else ""
                for owner in filter(None, (self._record.scans.owners.get(subject.page), printed_for)):
                    yield self._record.roster.key(owner), None
            case Use():
                refs = [subject.entry]
        for entry in map(evidence.entry, refs):
            yield from ((student, None) for student in self._record.cases.concerned(entry))
        if student := getattr(subject, "student", ""):
            yield self._record.roster.key(student), None
