"""An exam's record: its key and its events, and the results that follow from them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory
from quizgen.errors import QuizgenError, suggestion
from quizgen.numeric import Fraction
from quizgen.records.decisions import Attended, Credit, Points, Reason, Undo, WrittenMark
from quizgen.records.events import Body, Event, Received, Rekeyed, name_of
from quizgen.records.key import Key
from quizgen.records.marks import Mark
from quizgen.records.results import StudentResult
from quizgen.records.review import Option, ReviewItem
from quizgen.results.cases import Case, Cases
from quizgen.results.decisions import Decisions, settle
from quizgen.results.evidence import Evidence
from quizgen.results.files import FileReview
from quizgen.results.gradebook import kept_cells
from quizgen.results.keys import lagging_key, voided_parts
from quizgen.results.lateness import LateWork, with_lateness
from quizgen.results.other_papers import better_paper
from quizgen.results.papers import PaperIndex
from quizgen.results.readings import Readings
from quizgen.results.scoring import Scoring, mark_paper
from quizgen.results.script import Script
from quizgen.results.sitting import Sitting
from quizgen.results.sorting import Sorting
from quizgen.results.sources import Sources


class ExamRecord:
    """Nothing is worked out until it is asked for, so one student's result marks one script."""

    def __init__(
        self, key: Key, roster: Directory, papers: PaperIndex, events: Iterable[Event[Body]]
    ) -> None:
        self.key, self.roster, self.papers = key, roster, papers
        self.events = sorted(events, key=lambda event: (event.at, event.id))

    def of(self, events: Sequence[Event[Body]]) -> "ExamRecord":
        """The same exam's, with other events."""
        other = ExamRecord(self.key, self.roster, self.papers, events)
        if other.events == self.events:
            return self
        if "evidence" in vars(self) and other._arrivals == self._arrivals:
            other.evidence, other.late_work = self.evidence, self.late_work
        return other

    def after(self, events: Sequence[Event[Body]]) -> "ExamRecord":
        return self.of([*self.events, *events])

    def add(self, event: Event[Body]) -> None:
        """In place of `after`, for a decision that `Decisions.add` takes and that changes no case."""
        self.decisions.add(event)
        self.events.append(event)

    @cached_property
    def _arrivals(self) -> list[Any]:
        return [event for event in self.events if isinstance(event.body, Received)]

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self._arrivals, self.roster)

    @cached_property
    def late_work(self) -> LateWork:
        return LateWork(self._arrivals, self.roster)

    @cached_property
    def sources(self) -> Sources:
        return Sources(self.evidence)

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions(self.events, self.roster)

    @cached_property
    def _sorted(self) -> tuple[Cases, Sorting]:
        cases = Cases(self.key, self.roster, self.papers, self.evidence, self.decisions)
        sorting = Sorting(self.key, cases, self.evidence, self.decisions)
        FileReview(cases, self.papers, self.evidence, self.decisions)
        return cases, sorting

    @property
    def cases(self) -> Cases:
        return self._sorted[0]

    @property
    def scans(self) -> Sorting:
        return self._sorted[1]

    @cached_property
    def credit(self) -> dict[str, Fraction]:
        settled = (settle(self.decisions.on(event.body), "")[0] for event in self.decisions.of(Credit))
        return self.key.credit | {
            credit.note: credit.share for credit in settled if credit and not credit.part
        }

    @cached_property
    def _lagging(self) -> dict[str, ReviewItem]:
        return lagging_key(self.key, self.decisions.of(Rekeyed))

    def sitting(self, case: Case) -> Sitting:
        return Sitting(case, self.key, self.roster, self.papers, self.decisions)

    def script(self, case: Case) -> Script | None:
        """None while there is no telling which paper they sat."""
        paper = self.sitting(case).paper
        return Script(case, paper, self.papers.slots[paper], self.evidence, self.decisions) if paper else None

    def has_sat(self, case: Case) -> bool:
        return bool(case.pieces or case.booklet or self.decisions.attended(case.student.id))

    def results(self) -> list[StudentResult]:
        return [self.result(case) for case in self.cases.all()]

    def result_of(self, student: str) -> StudentResult:
        if not (case := self.cases.get(student)):
            ids = (case.student.id for case in self.cases.all())
            fix = suggestion(student, ids, "Write the id as results/grades.csv does.")
            raise QuizgenError(f"This exam has no one student '{student[:100]}'.", fix)
        return self.result(case)

    def result(self, case: Case) -> StudentResult:
        student = case.student.id
        reason = " ".join(dict.fromkeys(event.body.text for event in self.decisions.of(Reason, student)))
        result = StudentResult(case.student, reason=reason)
        if not self.has_sat(case):
            return replace(result, problems=self._open(case.items) or self._open(self._unused(student, {})))
        sitting, script = self.sitting(case), self.script(case)
        doubts = [*case.doubts, *sitting.doubts]
        if doubts or script is None or script.doubts:
            doubts = doubts or (script.doubts if script else [])
            is_late = self.late_work.covers(case, None, self.scans.owners)
            result, disputes = with_lateness(result, is_late, self.decisions)
            return replace(result, problems=self._open([*doubts, *case.items, *disputes]))

        paper = self.papers.read(script.paper)
        marks = mark_paper(paper, script.responses, self.credit)
        readings = case.booklet and Readings(script, case.booklet, paper, self.credit, self.decisions)
        for number in readings.pending if readings else ():
            marks[number] = Mark(marks[number].response, "pending", Fraction(0))
        scoring = Scoring(script, marks, self.decisions)
        corrected = {part.number for part in scoring.parts if part.correction}
        items = [one for one in script.items if not (one.kind == "no column" and one.number in corrected)]
        # Later parts may follow through from a part whose own points are fixed.
        moot = {number for number in corrected if not script.slots[number].target.label}
        items += [one for one in readings.items if one.number not in moot] if readings else []
        items = [*case.items, *items, *scoring.items]
        items += self._unused(student, {number: slot.written for number, slot in script.slots.items()})
        # A code, which has been checked by now, shows which paper the student had.
        if not (sitting.is_decided or case.booklet or any(piece.entry.code for piece in case.pieces)):
            items += better_paper(script, marks, self.papers, self.credit)
        if lag := self._lagging.get(script.paper):
            items.append(replace(lag, student=student))
        result = replace(result, source=script.source, paper=script.paper, parts=scoring.parts)
        is_late = self.late_work.covers(case, script, self.scans.owners)
        result, disputes = with_lateness(result, is_late, self.decisions)
        return replace(result, problems=self._open([*items, *disputes]))

    def review(self, results: Sequence[StudentResult]) -> list[ReviewItem]:
        """Everything that needs a person: what concerns no one student first."""
        items = [*self.cases.unclaimed, *voided_parts(self.papers, self.decisions)]
        for student in dict.fromkeys(event.body.student for event in self.decisions.awards()):
            if not self.cases.get(student):
                items += self._unused(student, {})
        own = [item for result in results for item in result.problems]
        own.sort(
            key=lambda item: item.kind in ("written", "reading")
        )  # or one doubt is lost among 300 essays
        return [*self._open(items), *own, *self._open(kept_cells(self.decisions))]

    def _unused(self, student: str, written: dict[str, bool]) -> Iterator[ReviewItem]:
        """Points for parts that the student's script lacks. `written` has each part that it has."""

        def has_place(award: Points | WrittenMark) -> bool:
            return award.number in written and (written[award.number] or isinstance(award, Points))

        if events := [event for event in self.decisions.awards(student) if not has_place(event.body)]:
            why = "their paper has no such part" if written else "this student has no submission"
            attended = Option("If they sat the exam, to leave their other parts blank", (Attended(student),))
            undo = Option("To take the points back", (Undo(tuple(event.id for event in events)),))
            yield ReviewItem(
                "outdated",
                events[0].via,
                f"These points go unused: {why}.",
                student,
                ", ".join(dict.fromkeys(event.body.number for event in events)),
                options=(undo,) if written else (attended, undo),
                facts=name_of(undo),
            )

    def _open(self, items: Iterable[ReviewItem]) -> tuple[ReviewItem, ...]:
        """Those that nobody has accepted."""

        def checked(option: Option) -> Option:
            earlier = (event.id for one in option.decisions for event in self.decisions.ever_on(one))
            return replace(option, restates=tuple(sorted(earlier)))

        unsettled = (item for item in items if item.facts not in self.decisions.accepted)
        return tuple(replace(item, options=tuple(map(checked, item.options))) for item in unsettled)
