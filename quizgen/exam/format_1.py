"""Importing a format 1 folder, which kept ten small ledgers in place of a journal."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zlib import crc32

from msgspec import Raw
from msgspec.structs import replace

from quizgen.classfiles.directory import loose_id
from quizgen.classfiles.marks import COLUMNS, MarkRow
from quizgen.classfiles.tables import TableOptions, write_csv
from quizgen.errors import Place, QuizgenError
from quizgen.exam.backup import copy_for_grading
from quizgen.exam.folder import (
    CORRECTIONS,
    MARKS,
    REKEY_UNFINISHED,
    ExamFolder,
    exam_id,
    file_digest,
    is_missing,
    paper_names,
)
from quizgen.exam.intake.corrections import Corrections
from quizgen.exam.intake.inbox import Inbox, Receipt
from quizgen.exam.intake.marks import MarkReader, read_own_marks
from quizgen.exam.intake.paths import SET_ASIDE, places_of, walk
from quizgen.exam.intake.scans import ScanReader
from quizgen.exam.journal import Journal
from quizgen.exam.marks_table import write_marks
from quizgen.numeric import Fraction, from_digits, round_places
from quizgen.records.decisions import Accept, Ignore, Judged, Use, WrittenMark
from quizgen.records.events import Filled, Rekeyed, Score, Scored, Setting, name_of
from quizgen.records.evidence import Entry
from quizgen.records.key import Key
from quizgen.records.paper import Record
from quizgen.records.stored import FOLDER_FORMAT, decode, encode
from quizgen.results.binding import bound
from quizgen.results.gradebook import state_of
from quizgen.results.record import ExamRecord

VIA = "an earlier release"
_SETTINGS = ("printing", "answer-sheets", "solutions", "feedback")
_GRADEBOOKS = ".gradebook.json"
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
    answers: int = 0
    others: tuple[int, ...] = ()  # a checksum for each of this student's other rows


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
    backup, marks = folder.backups / "format-1", folder.root / MARKS
    if folder.journal_file.exists():
        fix = "Restore it, or move it out of the folder."
        folder.journal = Journal.read(folder.journal_file, key.id, fix)
    else:
        copy_for_grading(folder, backup)
        folder.journal = Journal.new(folder.journal_file, key.id)
        _Import(folder, key).run()
    # Points that were typed after a run that was cut short are not in the journal yet.
    if (
        not is_missing(backup / MARKS)
        and marks.exists()
        and file_digest(marks) == file_digest(backup / MARKS)
    ):
        _Import(folder, key).rewrite_marks()
    for name in _LEDGERS:
        (folder.instructor / f"{name}.json").unlink(missing_ok=True)
    (folder.results / _GRADEBOOKS).unlink(missing_ok=True)
    folder.write_key(key)


@contextmanager
def opened(root: Path) -> Iterator[ExamFolder]:
    """An exam folder to work in: locked, and in today's format."""
    folder = ExamFolder(root)
    folder.read_key()  # before the lock, which would leave a file in a folder named by mistake
    with folder.locked():
        upgrade(folder)
        yield folder


def _read(path: Path, kind: Any) -> Any:
    fix = "Restore it from a backup, or move it out of the folder."
    return None if is_missing(path) else decode(path.read_bytes(), kind, Place(str(path)), fix)


class _Import:
    def __init__(self, folder: ExamFolder, key: Key) -> None:
        self._folder, self._journal, self._record = folder, folder.journal, folder.record(key)
        self._roster = self._record.roster

    def _ledger(self, name: str, kind: Any) -> Any:
        return _read(self._folder.instructor / f"{name}.json", kind)

    def _now(self) -> ExamRecord:
        self._record = self._record.of(self._journal.events)
        return self._record

    def _add(self, body: Any, via: str = VIA, entry: str = "") -> None:
        self._journal.add(body, name_of(body)[:10], via=via, entry=entry)

    def run(self) -> None:
        marker, self._journal.marker = self._journal.marker, "unknown"
        for name in _SETTINGS:
            if value := self._ledger(name, Any):
                plain = value.get(name, value) if isinstance(value, dict) else value
                self._journal.add(Setting(name, Raw(encode(plain))))
        scans = ScanReader(self._folder, self._record.key.id)
        self._receive(Inbox(self._folder, self._record, Receipt(), scans))
        inbox = Inbox(self._folder, self._now(), Receipt(), scans)
        inbox.files()
        inbox.account_for(self._now())
        self._check_named_rows()
        # Answers and points are bound to a script, so what each script holds is settled first.
        corrected = self._with_corrections()
        self._choose(corrected)
        self._question_slips(inbox, corrected)
        Corrections(self._folder, self._now(), self._now(), []).decide()
        for mark in self._counted_marks()[1]:
            if mark.points is not None or mark.comment:
                self._add(mark, MARKS)
        if (last := self._ledger("last-results", dict[str, _Standing])) is not None:
            self._scores(last)
        if self._record.key.fingerprint == REKEY_UNFINISHED:
            self._add(Rekeyed("", {}, tuple(paper_names(self._record.key))))
        self._journal.marker = marker
        self._journal.commit()

    def _arrivals(self) -> dict[str, _Arrival]:
        return {one.source: one for one in self._ledger("received", list[_Arrival]) or ()}

    def _receive(self, inbox: Inbox) -> None:
        """Format 1 marked each file on its own, also two copies of a sheet, and read the zips last."""
        files, arrivals, root = inbox.files(), self._arrivals(), self._folder.root.resolve()
        aside = {file_digest(path): path for path in walk(self._folder.submissions / SET_ASIDE, bool, [], [])}
        zips = {name: rank for rank, name in enumerate(arrivals, 1) if name.lower().endswith(".zip")}
        # Its original must not count when it is given again, so a file that was set aside is received too.
        files |= {
            n: aside[one.digest] for n, one in arrivals.items() if n not in files and one.digest in aside
        }
        for name in sorted(files, key=lambda name: zips.get(name, 0)):
            digest = file_digest(files[name])
            came = arrivals.get(name) or _Arrival(name, "", digest, tuple(name.split("/")), TableOptions())
            places = places_of(Path(came.origin), root) if came.origin else ()
            held = inbox.read(files[name], name, digest, came.labels, came.options)
            for file in held:
                inbox.add(replace(file, digest=came.digest, places=places), VIA, by_content=True)
            # It may have been corrected here, which giving the original again must not undo.
            for file in held if came.digest != digest else ():
                inbox.add(file, VIA, by_content=True)

    def _check_named_rows(self) -> None:
        """An entry of corrections.yaml must not be bound to a row that has moved into its place."""
        path, knows = self._folder.root / CORRECTIONS, self._roster.knows
        text = path.read_bytes() if path.exists() else b""
        for name, row in (self._ledger("corrected-rows", dict[str, _NamedRow | str]) or {}).items():
            was = _NamedRow(row) if isinstance(row, str) else row
            for piece in self._now().sources.find(name).pieces if name.encode() in text else ():
                now = piece.entry
                if loose_id(now.student) != loose_id(was.student) and knows(was.student) >= knows(
                    now.student
                ):
                    problem = (
                        f"was the row of '{was.student[:100]}', and is now that of '{now.student[:100]}'"
                    )
                elif was.answers != _checksum(now) and _checksum(now) in was.others:
                    problem = f"is now another of the rows of '{now.student[:100]}'"
                else:
                    continue
                fix = (
                    "The sheet has changed. Remove the entry that names it, grade again, and see review.csv."
                )
                raise QuizgenError(f"'{name}' {problem}.", fix, Place(str(path)))

    def _with_corrections(self) -> ExamRecord:
        """The record as corrections.yaml would leave it. The journal stays as it is."""
        trial = ExamFolder(self._folder.root)
        trial.journal = Journal(trial.journal_file, self._journal.events)
        Corrections(trial, self._now(), self._now(), []).decide()
        return self._record.of(trial.journal.events)

    def _choose(self, record: ExamRecord) -> None:
        """Format 1 marked one submission: that under `use`, or the first of those alike but for capitals."""
        for case in record.cases.all():
            for use in (uses := record.decisions.of(Use, case.student.id)):
                if others := [one for one in case.pieces if one.key != record.evidence.key(use.body.entry)]:
                    ignore = Ignore(tuple(one.source for one in others), tuple(one.ref for one in others))
                    self._add(ignore, entry=use.entry)
            alike = {
                frozenset((n, text.casefold()) for n, text in one.answers.items()) for one in case.pieces
            }
            script = record.script(case) if len(case.pieces) > 1 and len(alike) == 1 and not uses else None
            if script and any(item.kind == "disagreement" for item in script.doubts):
                first = min(case.pieces, key=lambda piece: piece.in_sheet)
                self._add(bound(Use(case.student.id, first.source, first.ref), record))

    def _question_slips(self, inbox: Inbox, record: ExamRecord) -> None:
        """A row whose answers a later copy of its sheet has under a new id stays under review, as cleared."""
        arrivals, key = self._arrivals(), self._roster.key
        sheets = {name: file for name, file in record.evidence.files.items() if file.contents.kind == "sheet"}
        latest = {one.origin: sheets.get(name) for name, one in arrivals.items()}
        chosen = {record.evidence.key(one.body.entry) for one in record.decisions.of(Use)}
        marked = {one.key for case in record.cases.all() for one in case.pieces} - chosen
        for name, came in arrivals.items():
            if (old := sheets.get(name)) and (new := latest[came.origin]):
                rows, later = old.contents.entries, new.contents.entries
                before, after = ({key(row.student) for row in one} for one in (rows, later))
                heirs = [row.given for row in later if key(row.student) not in before]
                gone = [row for row in rows if key(row.student) not in after and row.given]
                slips = [row for row in gone if row.given in heirs]
                is_same_class = len(before & after) >= len(gone) or slips == gone
                slips = [row for row in slips if (old.contents.id, row.id) in marked]
                if slips and is_same_class:
                    rest = tuple(row for row in rows if row not in slips)
                    contents = replace(old.contents, id=name_of(old.contents.id, len(rest)), entries=rest)
                    # Under the same digest it would pass for the same file, read with other options.
                    inbox.add(
                        replace(old, contents=contents, digest="", replaces=(old.contents.id,)),
                        VIA,
                        by_content=True,
                    )
                    inbox.add(
                        replace(old, contents=contents, replaces=(old.contents.id,)), VIA, by_content=True
                    )

    def _counted_marks(self) -> tuple[Sequence[MarkRow], list[WrittenMark]]:
        """The last row for a part counted, if the response and its worth were as the ledger has them.

        Returns the rows, without the points that didn't count, and the marks.
        """
        try:
            rows = read_own_marks(self._folder)
        except QuizgenError:
            return [], []
        listed, record = self._ledger("written", dict[str, _Listing | str]) or {}, self._now()
        corrected = {
            (one.student.id, p.number) for one in record.results() for p in one.parts if p.correction
        }
        parts = {row.line: mark for row, mark in _marks_in(record, rows, "response", "question", "points")}
        valid = {row.line: mark for row, mark in _marks_in(record, rows, "response", "question")}
        last: dict[tuple[str, str], int] = {}
        for row in (row for row in rows if row.line in parts):
            part, text = parts[row.line], row.cells["response"].replace("\r\n", "\n")
            now, digest = part.judged, _digest(part.judged, part.judged.response)
            listing = listed.get(f"{part.student} {part.number}", digest)
            listing = _Listing(listing) if isinstance(listing, str) else listing
            is_outdated = listing.digest != digest or listing.possible not in (None, now.worth)
            if is_outdated and row.line in valid:
                then = Judged("", now.question, text, listing.possible or now.worth)
                valid[row.line] = replace(valid[row.line], judged=then)
            if _digest(now, text) not in listing.earlier:
                last[part.student, part.number] = row.line
        idle = parts.keys() - {line for part, line in last.items() if line in valid or part not in corrected}
        marks = [valid[line] for line in last.values() if line in valid]
        return [_without(row, "points") if row.line in idle else row for row in rows], marks

    def rewrite_marks(self) -> None:
        rows = self._counted_marks()[0]
        if rows and rows != read_own_marks(self._folder):
            table = [[*row.cells.values(), *row.others.values()] for row in rows]
            write_csv(self._folder.root / MARKS, [*COLUMNS, *map(str.strip, rows[0].others)], table)
        write_marks(self._folder, self._now(), self._now().results())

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
        notes = _read(self._folder.results / _GRADEBOOKS, list[_Gradebook] | _Gradebook) or []
        outdated = self._ledger("outdated-gradebooks", list[str]) or []
        shares = {
            student: from_digits(found[1]) / from_digits(found[2])
            for student, score in scores.items()
            if (found := re.fullmatch(r"([0-9.]+) of ([0-9.]+)", score.shown)) and from_digits(found[2])
        }
        for note in notes if isinstance(notes, list) else [notes]:
            grades = {student: round_places(share * note.out_of, 2) for student, share in shares.items()}
            state = "" if note.file in outdated else state_of(scores, self._record.decisions)
            yield Filled(note.file, note.column, note.out_of, False, state, grades)


def _without(row: MarkRow, *columns: str) -> MarkRow:
    return row._replace(cells=row.cells | dict.fromkeys(columns, ""))


def _marks_in(record: ExamRecord, rows: Sequence[MarkRow], *unread: str) -> list[tuple[MarkRow, WrittenMark]]:
    return MarkReader(record, [_without(row, *unread) for row in rows], MARKS).marks


def _checksum(row: Entry) -> int:
    return crc32(encode(sorted(row.given.items())))


def _digest(judged: Judged, response: str) -> str:
    return hashlib.sha256(f"{judged.question} {response}".encode(errors="replace")).hexdigest()[:16]
