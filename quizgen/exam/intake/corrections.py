"""Taking in corrections.yaml: an entry that was added is a decision, and one that was deleted undoes it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.errors import QuizgenError, collecting, raise_all
from quizgen.exam.folder import CORRECTIONS, ExamFolder, file_digest, stamp
from quizgen.exam.intake.corrections_file import Line, read_corrections
from quizgen.exam.intake.corrections_meaning import Meaning
from quizgen.records.decisions import Answer, Decision, Points, Sat, Undo, Use
from quizgen.records.events import CorrectionsRead, Unusable, name_of
from quizgen.records.evidence import Fault
from quizgen.results.binding import bound, overridden
from quizgen.results.decisions import moment, verdict
from quizgen.results.record import ExamRecord

# Each stage settles what the later ones judge: whose work it is, on which paper, and with what answers.
_STAGES = {"use": 1, "pages": 1, "attended": 2, "paper": 3, "answers": 4, "points": 5, "late": 5, "reason": 5}


class _Entry(NamedTuple):
    name: str  # a hash of what it says
    line: Line
    via: str


class Corrections:
    def __init__(self, folder: ExamFolder, seen: ExamRecord, now: ExamRecord, copies: Sequence[Path]) -> None:
        """`copies` are conflicted copies of the file. Their entries add to the record, and undo nothing."""
        self._journal, self._now = folder.journal, now
        last = next(reversed(self._journal.own(CorrectionsRead)), None)
        self._last, self._is_first = last.body if last else CorrectionsRead(()), last is None
        path = folder.root / CORRECTIONS
        self._own = list(self._entries(path)) if path.exists() else []
        self._typed = {entry.name for entry in self._own if entry.line.key != "confirm"}
        digests = {copy: file_digest(copy) for copy in copies}
        self.copies = [copy for copy, digest in digests.items() if digest not in self._last.copies]
        self._digests = tuple(dict.fromkeys((*self._last.copies, *digests.values())))
        self._copied = [entry for copy in self.copies for entry in self._entries(copy)]
        ignored = [entry.line.value for entry in (*self._own, *self._copied) if entry.line.key == "ignore"]
        self._meaning = Meaning(seen, now, ignored)
        alive = {event.entry for event in now.decisions.alive}
        self._deleted: dict[str, Decision] = {
            event.entry: event.body
            for event in now.events
            if isinstance(event.body, Answer | Points | Sat)
            and event.entry not in alive
            and event.entry in self._typed
        }
        self._faults: list[QuizgenError] = []
        self._waiting: set[str] = set()

    @staticmethod
    def taken(folder: ExamFolder) -> set[str]:
        """The digests of the copies that have been taken in."""
        return {digest for event in folder.journal.own(CorrectionsRead)[-1:] for digest in event.body.copies}

    def _entries(self, path: Path) -> Iterator[_Entry]:
        for line in read_corrections(path, stamp(self._now.key)):
            name = name_of(line.key, self._now.roster.key(line.student), line.part + line.about, line.value)
            yield _Entry(name, line, path.name)

    def decide(self) -> list[Fault]:
        """Add the events. Returns the entries that do not count, for a person to look at."""
        listed = {entry.name for entry in (*self._own, *self._copied)}
        self._undo(set(self._last.entries) - listed)
        seen = {event.id for event in self._meaning.seen.events}
        arrived = {event.entry for event in self._now.decisions.alive if event.id not in seen}
        known = {event.entry for event in self._now.events} | {entry.name for entry in self._own}
        old = {*self._last.entries, *arrived}
        new = {entry.name: entry for entry in self._own if entry.name not in old}
        new |= {entry.name: entry for entry in self._copied if entry.name not in known}

        def stage(entry: _Entry) -> int:
            return _STAGES.get(entry.line.key, 0)

        for _, entries in groupby(sorted(new.values(), key=stage), stage):
            count = len(self._journal.events)
            for entry in entries:
                with collecting(self._faults, entry.line.place):
                    self._add(entry)
            self._advance(count)
        self._check_agreement(new)
        self._ask_about_deleted()
        raise_all(sorted(self._faults, key=lambda fault: (fault.place and fault.place.line) or 0))
        record = self._meaning.now
        waiting = [
            (one, record.cases.get(one.line.student)) for one in self._own if one.name in self._waiting
        ]
        read = CorrectionsRead(
            tuple(one.name for one in self._own if one.name not in self._waiting),
            self._digests,
            tuple(one.name for one, case in waiting if not (case and case.pieces)),
        )
        if read != self._last or self._is_first:
            self._journal.add(read)
        # The paper of a student who sat the exam is under review already.
        unused = [_unused(one.line) for one, case in waiting if not (case and record.has_sat(case))]
        return [*unused, *self._undone_elsewhere()]

    def _advance(self, count: int) -> None:
        events, meaning = self._journal.events[count:], self._meaning
        now = meaning.now.after(events)
        meaning.seen, meaning.now = now if meaning.seen is meaning.now else meaning.seen.after(events), now

    def _undo(self, deleted: set[str]) -> None:
        count, alive = len(self._journal.events), self._now.decisions.alive
        gone = {event.id for event in alive if event.entry in deleted}
        # What was confirmed in place of an entry's decision goes with it.
        options = {one.name for one in self._own} - self._typed
        confirmed = [
            one.id for one in alive if one.entry in options and one.overrides and gone >= {*one.overrides}
        ]
        self._journal.undo({*gone, *confirmed}, CORRECTIONS)
        self._advance(count)

    def _add(self, entry: _Entry) -> None:
        is_copy, is_option = entry.via != CORRECTIONS, entry.line.key == "confirm"
        if entry.name in self._deleted:
            # An old copy of the file may have been put back, so it judges what it judged before.
            decisions = [self._deleted[entry.name]]
        else:
            unbound, record = self._meaning.of(entry.line)
            decisions = [bound(decision, record, is_confirmed=is_option) for decision in unbound]
        if entry.name in self._last.unplaced:
            decisions = list(map(_before_any_work, decisions))
        if not decisions and entry.line.key != "attended":
            self._waiting.add(entry.name)
        for decision in decisions:
            # A conflicted copy's author never saw what was decided here.
            rivals = [] if is_copy and not is_option else overridden(decision, self._meaning.seen)
            overrides = [
                one.id
                for one in rivals
                if is_option or isinstance(decision, Use) or one.entry not in self._typed
            ]
            # Two copies of a folder may each read the same file for the first time.
            name = name_of(entry.name, decision) if self._is_first else ""
            self._journal.add(decision, name, via=entry.via, entry=entry.name, overrides=tuple(overrides))

    def _check_agreement(self, new: dict[str, _Entry]) -> None:
        """Entries of this file that disagree are a slip, and no matter for review."""
        record, earlier = self._meaning.now, dict[object, str]()
        for event in (one for one in record.decisions.alive if one.entry in self._typed):
            decision = event.body
            if isinstance(decision, Use):
                subject: object = record.evidence.key(decision.entry)
                said, problem = decision.student, f"'{decision.source}' is already used for"
            else:
                subject, said, problem = (
                    record.decisions.subject(decision),
                    verdict(decision),
                    "For the same thing, an earlier entry says:",
                )
            if earlier.setdefault(subject, said) != said and event.entry in new and subject:
                place = new[event.entry].line.place
                self._faults.append(
                    QuizgenError(f"{problem} {earlier[subject]}.", "Keep one of them.", place)
                )

    def _ask_about_deleted(self) -> None:
        """A conflicted copy may have kept an entry that was deleted here, or have made it anew."""
        alive = {event.entry for event in self._meaning.now.decisions.alive} | self._waiting
        for entry in (entry for entry in self._copied if entry.name not in alive and not self._faults):
            problem = f"Its line {entry.line.place.line} has an entry that was deleted from {CORRECTIONS}."
            fault = Fault(entry.via, problem, f"If it should count, write it in {CORRECTIONS} again.")
            self._journal.add(Unusable(fault), via=entry.via)

    def _undone_elsewhere(self) -> Iterator[Fault]:
        now = self._meaning.now
        alive = {event.entry for event in now.decisions.alive}
        undoers = {
            name: one
            for one in now.events
            if isinstance(one.body, Undo) and one.merged
            for name in one.undoes
        }
        undone = {event.entry: undoers[event.id] for event in now.events if event.id in undoers}
        for entry in self._own:
            if entry.name not in alive and entry.line.key != "attended" and (undo := undone.get(entry.name)):
                what = " ".join(
                    filter(None, (entry.line.student, entry.line.key, entry.line.about, entry.line.value))
                )
                problem = f"{undo.by} deleted the entry '{what}' in another copy, {moment(undo.at)}."
                yield Fault(
                    CORRECTIONS, problem, "Delete it here too. To restore it, grade, and then write it anew."
                )


def _unused(line: Line) -> Fault:
    problem = f"These {line.key} go unused: there is no telling which paper this student sat."
    return Fault(CORRECTIONS, problem, "Give their 'paper' too, or delete them.", line.student, line.about)


def _before_any_work(decision: Decision) -> Decision:
    """It had to wait for the paper to be known. Its author never saw a response that came in with that."""
    if isinstance(decision, Answer | Points) and decision.judged.response:
        return replace(decision, judged=replace(decision.judged, seal="", response=""))
    return decision
