"""Results that keep up with a growing record. A decision about one script has only that one marked again."""

from collections.abc import Sequence

from quizgen.records.decisions import Answer, Late, Points, Reason, Remark, Undo, Waive, WrittenMark
from quizgen.records.events import Body, Event, Scored, Setting
from quizgen.records.results import StudentResult
from quizgen.records.review import ReviewItem
from quizgen.results.record import ExamRecord


class LiveResults:
    def __init__(self, record: ExamRecord) -> None:
        self.record = record
        self._bodies = {event.id: event.body for event in record.events}
        self._all: dict[str, StudentResult] | None = None  # by `Directory.key`
        self._stale: set[str] = set()

    def add(self, events: Sequence[Event[Body]]) -> None:
        self._bodies.update((event.id, event.body) for event in events)
        concerned = [self._concerned(event.body) for event in events]
        for students in concerned:
            if students is None:
                self._all = None
            self._stale.update(map(self.record.roster.key, students or ()))
        if len(events) == 1 and self._is_simple(events[0]):
            self.record.add(events[0])
        elif events:
            self.record = self.record.after(events)

    def _is_simple(self, event: Event[Body]) -> bool:
        is_last = event.at > self.record.events[-1].at
        body = event.body
        is_of_one_script = isinstance(body, WrittenMark | Points | Reason) or (
            isinstance(body, Answer) and self.record.cases.get(body.student) is not None
        )
        return is_of_one_script and is_last and not event.undoes

    def _concerned(self, body: Body | None) -> list[str] | None:
        """The students whose results it can change. None for any."""
        match body:
            case WrittenMark() | Points() | Reason() | Answer() if self.record.cases.get(body.student):
                return [body.student]
            case Late() | Waive() if self.record.cases.get(body.student):
                return [body.student]
            case Remark():
                marks = (event.body for event in self.record.decisions.of(WrittenMark))
                return [one.student for one in marks if one.tally and body.name in one.tally.remarks]
            case Undo():
                undone = [self._concerned(self._bodies.get(name)) for name in body.decisions]
                return None if None in undone else [one for students in undone for one in students or ()]
            case Scored() | Setting():
                return []
        return None

    def _current(self) -> dict[str, StudentResult]:
        cases = {student: self.record.cases.get(student) for student in self._stale}
        if self._all is None or None in cases.values():
            self._all = {self.record.roster.key(one.student.id): one for one in self.record.results()}
        else:
            self._all.update((student, self.record.result(case)) for student, case in cases.items() if case)
        self._stale.clear()
        return self._all

    def all(self) -> list[StudentResult]:
        return list(self._current().values())

    def of(self, student: str) -> StudentResult:
        return self._current()[self.record.roster.key(student)]

    def review(self) -> list[ReviewItem]:
        return self.record.review(self.all())
