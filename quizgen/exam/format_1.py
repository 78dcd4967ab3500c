"""Importing a format 1 folder, which kept ten small ledgers in place of a journal."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import Raw
from msgspec.structs import replace

from quizgen.classfiles.directory import loose_id
from quizgen.classfiles.tables import TableOptions
from quizgen.errors import Place, QuizgenError
from quizgen.exam.backup import copy_for_grading
from quizgen.exam.folder import (
    CORRECTIONS,
    MARKS,
    REKEY_UNFINISHED,
    ExamFolder,
    exam_id,
    file_digest,
    paper_names,
)
from quizgen.exam.intake.corrections import Corrections
from quizgen.exam.intake.inbox import Inbox, Receipt
from quizgen.exam.intake.marks import MarkReader, read_own_marks
from quizgen.exam.intake.paths import places_of
from quizgen.exam.journal import Journal
from quizgen.exam.marks_table import write_marks
from quizgen.numeric import Fraction, round_places
from quizgen.records.decisions import Accept, Ignore, Judged, Use
from quizgen.records.events import Filled, Received, Rekeyed, Score, Scored, Setting, name_of
from quizgen.records.key import Key
from quizgen.records.paper import Record
from quizgen.records.stored import FOLDER_FORMAT, decode, encode
from quizgen.results.gradebook import state_of
from quizgen.results.record import ExamRecord
from quizgen.results.revisions import is_same_sheet

T = TypeVar("T")

VIA = "an earlier release"
_SETTINGS = ("printing", "answer-sheets", "solutions", "feedback")
_LEDGERS = ("received", "written", "corrected-rows", "last-results", "outdated-gradebooks", *_SETTINGS)


class _Arrival(Record, frozen=True):
    source: str
    origin: str
    digest: str
    labels: tuple[str, ...]
    options: TableOptions


class _Listing(Record, frozen=True):
    digest: str
    possible: Fraction | None = None
    earlier: tuple[str, ...] = ()


class _NamedRow(Record, frozen=True):
    student: str


class _Standing(Record, frozen=True):
    shown: str
    parts: dict[str, list[Any]]  # the score comes first


class _Gradebook(Record, frozen=True):
    file: str
    column: str
    out_of: Fraction


def id_of(key: Key) -> str:
    """The same in each copy of a folder, whenever that is imported."""
    return key.id or exam_id(key.secret, f"{key.issued} {key.title}")


def upgrade(folder: ExamFolder) -> None:
    """Under the folder's lock. The key goes last, so a run that is cut short is finished by the next."""
    key = folder.read_key()
    if key.format == FOLDER_FORMAT:
        return
    key = replace(key, format=FOLDER_FORMAT, id=id_of(key))
    if folder.journal_file.exists():
        folder.journal = Journal.read(
            folder.journal_file, key.id, "Restore it, or move it out of the folder."
        )
    else:
        copy_for_grading(folder, folder.backups / "format-1")
        folder.journal = Journal.new(folder.journal_file, key.id)
        _Import(folder, folder.record(key)).run()
    record = folder.record(key)
    write_marks(folder, record, record.results())
    for path in (*(folder.instructor / f"{name}.json" for name in _LEDGERS), _gradebooks(folder)):
        path.unlink(missing_ok=True)
    folder.write_key(key)


@contextmanager
def opened(root: Path) -> Iterator[ExamFolder]:
    """An exam folder to work in: locked, and in today's format."""
    folder = ExamFolder(root)
    folder.read_key()  # before the lock, which would leave a file in a folder named by mistake
    with folder.locked():
        upgrade(folder)
        yield folder


def _gradebooks(folder: ExamFolder) -> Path:
    return folder.results / ".gradebook.json"


def _read(path: Path, kind: type[T]) -> T | None:
    fix = "Restore it from a backup, or move it out of the folder."
    return (
        decode(path.read_bytes(), kind, Place(str(path)), fix)
        if path.exists() and path.stat().st_size
        else None
    )


class _Import:
    def __init__(self, folder: ExamFolder, record: ExamRecord) -> None:
        self._folder, self._journal, self._record = folder, folder.journal, record

    def _ledger(self, name: str, kind: type[T]) -> T | None:
        return _read(self._folder.instructor / f"{name}.json", kind)

    def _now(self) -> ExamRecord:
        self._record = self._record.of(self._journal.events)
        return self._record

    def _add(self, body: Any, **fields: Any) -> None:
        self._journal.add(body, name_of(body)[:10], **{"via": VIA, **fields})

    def run(self) -> None:
        marker, self._journal.marker = self._journal.marker, "unknown"
        self._settings()
        self._evidence()
        self._check_named_rows()
        Corrections(self._folder, self._now(), self._now(), []).decide()
        self._pass_over_others()
        self._marks()
        if (last := self._ledger("last-results", dict[str, _Standing])) is not None:
            self._scores(last)
        if self._record.key.fingerprint == REKEY_UNFINISHED:
            self._add(Rekeyed("", {}, tuple(paper_names(self._record.key))))
        self._journal.marker = marker
        self._journal.commit()

    def _settings(self) -> None:
        for name in _SETTINGS:
            if value := self._ledger(name, cast(type[object], Any)):
                plain = value.get(name, value) if isinstance(value, dict) else value
                self._journal.add(Setting(name, Raw(encode(plain))))

    def _evidence(self) -> None:
        inbox, roster = Inbox(self._folder, self._record, Receipt()), self._record.roster
        files, root = inbox.files(), self._folder.root.resolve()
        arrivals = {one.source: one for one in self._ledger("received", list[_Arrival]) or ()}
        by_origin: defaultdict[str, list[Received]] = defaultdict(list)
        for name in [
            *(name for name in arrivals if name in files),
            *(name for name in files if name not in arrivals),
        ]:
            digest = file_digest(files[name])
            came = arrivals.get(name) or _Arrival(name, name, digest, tuple(name.split("/")), TableOptions())
            for file in inbox.read(files[name], name, digest, came.labels, came.options):
                sheets = by_origin[came.origin] if file.contents.kind == "sheet" and not file.member else []
                entries = file.contents.entries
                earlier = [one for one in sheets if is_same_sheet(one.contents.entries, entries, roster)]
                places = places_of(Path(came.origin), root) if name in arrivals else ()
                replaces = tuple(one.contents.id for one in earlier)
                inbox.add(replace(file, digest=came.digest, places=places, replaces=replaces), VIA, VIA)
                if came.digest != digest:  # it was corrected here, which giving the original must not undo
                    inbox.add(file, VIA, VIA)
                sheets[:] = [*(one for one in sheets if one not in earlier), file]

    def _check_named_rows(self) -> None:
        """An entry of corrections.yaml must not be bound to a row that has moved into its place."""
        path, sources = self._folder.root / CORRECTIONS, self._now().sources
        rows: Any = dict[str, _NamedRow | str]
        for name, row in (self._ledger("corrected-rows", rows) or {}).items():
            was = row if isinstance(row, str) else row.student
            pieces = sources.find(name).pieces if path.exists() and name.encode() in path.read_bytes() else []
            if (
                pieces
                and loose_id(now := pieces[0].entry.student) != loose_id(was)
                and self._record.roster.knows(was) >= self._record.roster.knows(now)
            ):
                fix = (
                    "The sheet has changed. Remove the entry that names it, grade again, and see review.csv."
                )
                raise QuizgenError(
                    f"'{name}' was the row of '{was[:100]}', and is now that of '{now[:100]}'.",
                    fix,
                    Place(str(path)),
                )

    def _pass_over_others(self) -> None:
        """In format 1, `use` left all of a student's other files and rows unmarked."""
        record = self._now()
        for event in record.decisions.of(Use):
            case, chosen = record.cases.get(event.body.student), record.evidence.key(event.body.entry)
            others = [piece for piece in (case.pieces if case else ()) if piece.key != chosen]
            if others:
                self._add(
                    Ignore(tuple(one.source for one in others), tuple(one.ref for one in others)),
                    entry=event.entry,
                )

    def _marks(self) -> None:
        """The last row for a part counted, if the response and its worth were as the ledger has them."""
        try:
            rows = read_own_marks(self._folder)
        except QuizgenError:
            return
        kind: Any = dict[str, _Listing | str]
        listed, record = self._ledger("written", kind) or {}, self._now()
        bare = [row._replace(cells=row.cells | {"response": "", "question": ""}) for row in rows]
        texts, last = {row.line: row.cells["response"] for row in rows}, {}
        for row, mark in MarkReader(record, bare, MARKS).marks:
            now, text = mark.judged, texts[row.line].replace("\r\n", "\n")
            listing = listed.get(f"{mark.student} {mark.number}", _digest(now, now.response))
            listing = _Listing(listing) if isinstance(listing, str) else listing
            if _digest(now, text) in listing.earlier:
                continue
            if listing.digest != _digest(now, now.response) or listing.possible not in (None, now.worth):
                mark = replace(mark, judged=Judged("", now.question, text, listing.possible or now.worth))
            last[mark.student, mark.number] = mark
        for mark in last.values():
            if mark.points is not None or mark.comment:
                self._add(mark, via=MARKS)

    def _scores(self, last: dict[str, _Standing]) -> None:
        record = self._now()
        chosen = {event.body.student for event in record.decisions.of(Use)}
        for item in (item for result in record.results() for item in result.problems):
            was_graded = item.student in last and re.fullmatch(r"\S+ of \S+", last[item.student].shown)
            is_new = (
                item.kind in ("cleared", "empty")
                or (item.kind, item.source) == ("outdated", CORRECTIONS)
                or (item.kind in ("file", "identity") and item.student in chosen)
            )
            if was_graded and is_new:
                self._add(Accept(item.facts, item.problem, item.student))
        scores = {
            name: Score(one.shown, {n: str(part[0]) for n, part in one.parts.items()})
            for name, one in last.items()
        }
        for fill in self._fills(scores):
            self._add(fill)
        self._journal.add(Scored(scores), via=VIA)

    def _fills(self, scores: dict[str, Score]) -> Iterator[Filled]:
        kind: Any = list[_Gradebook] | _Gradebook
        notes = _read(_gradebooks(self._folder), kind) or []
        outdated = self._ledger("outdated-gradebooks", list[str]) or []
        shares = {
            student: Fraction(found[1]) / Fraction(found[2])
            for student, score in scores.items()
            if (found := re.fullmatch(r"([0-9.]+) of ([0-9.]+)", score.shown)) and Fraction(found[2])
        }
        for note in notes if isinstance(notes, list) else [notes]:
            grades = {student: round_places(share * note.out_of, 2) for student, share in shares.items()}
            state = "" if note.file in outdated else state_of(scores, self._record.decisions)
            yield Filled(note.file, note.column, note.out_of, False, state, grades)


def _digest(judged: Judged, response: str) -> str:
    return hashlib.sha256(f"{judged.question} {response}".encode(errors="replace")).hexdigest()[:16]
