"""Whose score changed since the last run, and why."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple
from zlib import crc32

from quizgen.classfiles.tables import write_csv
from quizgen.exam.folder import ExamFolder, read_ledger
from quizgen.files import write_file
from quizgen.numeric import short_text
from quizgen.records.paper import Record
from quizgen.records.results import POINT_PLACES, PartResult, StudentResult
from quizgen.records.stored import encode
from quizgen.workflows.grade.corrections import Corrections
from quizgen.workflows.grade.identify import Case
from quizgen.workflows.grade.names import Target
from quizgen.workflows.grade.papers import PaperIndex

CHANGES = "changes.csv"
_CORRECTION, _NEW_KEY, _MARKS = "a correction", "a new key", "an entry in marks.csv"
_NEW_WORK, _CHANGED_WORK = "a new submission", "a changed submission"


class Change(NamedTuple):
    student: str
    before: str  # such as '7 of 10', 'absent' or '7 of 10 under review'
    after: str
    causes: dict[str, list[str]]  # each with the numbers of the parts, unless it is of the whole paper

    @property
    def why(self) -> str:
        return "; ".join(cause + (f" ({', '.join(at)})" if at else "") for cause, at in self.causes.items())


class _Part(Record, frozen=True, array_like=True):
    """A part's score, and what it depended on. Long texts are kept as checksums."""

    score: str
    responses: int  # to this part and its question's earlier ones, which may follow through
    correction: str
    credit: str  # that corrections.yaml gives to its note
    written: bool


class _Standing(Record, frozen=True):
    shown: str
    parts: dict[str, _Part]
    paper: str | None = None
    key: int = 0
    submissions: int = 0  # how many there were
    steering: int = 0  # the corrections that chose the submission, its paper and its answers


_ABSENT = _Standing("absent", {})


class History:
    def __init__(self, exam: ExamFolder, corrections: Corrections, papers: PaperIndex) -> None:
        self._exam, self._corrections, self._papers = exam, corrections, papers
        self._path = exam.instructor / "last-results.json"
        fix = "Delete it. No grade depends on it; the next run can't say what changed."
        self._last = read_ledger(self._path, dict[str, _Standing], fix)

    def record(self, cases: Sequence[Case], results: Sequence[StudentResult]) -> list[Change] | None:
        """Remember these results, and return how they differ from the last. None on the first run."""
        now = {one.student.id: self._standing(case, one) for case, one in zip(cases, results, strict=True)}
        changes = None if self._last is None else list(_changes(self._last, now))
        # A run that changes nothing leaves the last list, which may not have been read yet.
        if changes:
            when = datetime.now().astimezone().isoformat(timespec="seconds")
            write_csv(
                self._exam.results / CHANGES,
                ("student", "before", "after", "why", "when"),
                ((one.student, one.before, one.after, one.why, when) for one in changes),
            )
        if now != self._last:
            write_file(self._path, encode(now))
        return changes

    def _standing(self, case: Case, result: StudentResult) -> _Standing:
        score = _score(result.points, result.possible) if result.parts else ""
        shown = f"{score} under review".strip() if result.status == "review" else score or "absent"
        parts, responses = {}, 0
        for part in result.parts:
            carried = responses if Target.of(part).label not in ("", "a") else 0
            responses = crc32(part.mark.response.encode(errors="replace") + b"\n", carried)
            credit = str(self._corrections.credit.get(part.mark.note, ""))
            score = _score(part.mark.points, part.possible)
            parts[part.number] = _Part(score, responses, self._correction(part), credit, part.written)
        steering = case.fix.paper, case.fix.use, case.fix.answers, case.passed_over
        checksum = crc32(encode(steering)) if any(one not in (None, []) for one in steering) else 0
        key = self._papers.checksums.get(result.paper or "", 0)
        return _Standing(shown, parts, result.paper, key, len(case.entries), checksum)

    def _correction(self, part: PartResult) -> str:
        """What corrections.yaml does to the part. A voided part has its credit from the key."""
        if part.correction == "points":
            return str(part.mark.points)
        voided = part.correction == "full-credit" and Target.of(part) not in self._corrections.full_credit
        return "" if voided else part.correction


def _score(points: Fraction, possible: Fraction) -> str:
    return f"{short_text(points, POINT_PLACES)} of {short_text(possible, POINT_PLACES)}"


def _changes(last: dict[str, _Standing], now: dict[str, _Standing]) -> Iterator[Change]:
    for student in now | last:
        before, after = last.get(student, _ABSENT), now.get(student, _ABSENT)
        if before.shown != after.shown:
            yield Change(student, before.shown, after.shown, _causes(before, after))


def _causes(before: _Standing, after: _Standing) -> dict[str, list[str]]:
    if before.steering != after.steering:
        work = _CORRECTION
    elif after.submissions < before.submissions:
        work = "a submission withdrawn"
    else:
        work = (
            _NEW_WORK if after.submissions > before.submissions or not before.submissions else _CHANGED_WORK
        )
    causes: dict[str, list[str]] = {}
    if before.paper != after.paper or before.parts.keys() != after.parts.keys():
        return {work: []}
    pairs = {number: (old, after.parts[number]) for number, old in before.parts.items()}
    # Where no part's score moved, the student went into or out of review.
    moved = [number for number, (old, new) in pairs.items() if old.score != new.score]
    for number in moved or [number for number, (old, new) in pairs.items() if old != new]:
        old, new = pairs[number]
        if old.correction != new.correction:
            cause = _CORRECTION
        elif old.responses != new.responses and not new.written:
            cause = work
        elif new.written and old.score.partition(" ")[2] == new.score.partition(" ")[2]:
            cause = _MARKS if old.responses == new.responses else work
        elif before.key != after.key:
            cause = _NEW_KEY
        else:
            cause = _CORRECTION if old.credit != new.credit else "a new release of quizgen"
        causes.setdefault(cause, []).append(f"Q{number}")
    return causes or {work: []}
