"""Copying what was handed in into submissions/, which is the record. Nothing there is ever deleted."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory
from quizgen.classfiles.downloads import paperwork
from quizgen.classfiles.sheets import Sheet
from quizgen.classfiles.tables import TableOptions
from quizgen.errors import Place, QuizgenError, abridged, raise_all
from quizgen.exam.folder import CORRECTIONS, MARKS, ExamFolder, copy_file, file_digest, read_ledger
from quizgen.files import write_file
from quizgen.records.paper import Record
from quizgen.records.results import Problem
from quizgen.records.stored import encode
from quizgen.workflows.grade.reading import SET_ASIDE, Entry, file_of, read_file, sheet_entries
from quizgen.workflows.grade.revisions import Revision
from quizgen.workflows.grade.stored import (
    ANSWER_SUFFIXES,
    SHEET_SUFFIXES,
    StoredFile,
    Unzipper,
    is_clutter,
    on_disk,
)

_LONGEST_STEM = 50  # characters, so that a name with its additions fits any file system


class Arrival(Record, frozen=True):
    """Where a file in submissions/ came from."""

    source: str
    origin: str
    digest: str  # as it came: the instructor may have corrected the copy since
    labels: tuple[str, ...]
    options: TableOptions


@dataclass
class Receipt:
    copied: int = 0
    known: int = 0  # were in submissions/ already
    skipped: list[str] = field(default_factory=list)  # the system's, the LMS's and the exam's own files
    notes: list[str] = field(default_factory=list)  # what became of sheets given again
    problems: list[Problem] = field(default_factory=list)


class Intake:
    def __init__(self, exam: ExamFolder, roster: Directory | None, options: TableOptions) -> None:
        self.exam = ExamFolder(exam.root.resolve())
        self.roster = roster
        self.options = options
        self.receipt = Receipt()
        self.ledger = self.exam.instructor / "received.json"
        self.arrivals: dict[str, list[Arrival]] = {}  # by origin, oldest first
        fix = "Delete it. No submission is lost; give sheets their column and encoding options again."
        for arrival in read_ledger(self.ledger, list[Arrival], fix) or ():
            self.arrivals.setdefault(arrival.origin, []).append(arrival)

    def receive(self, paths: Sequence[Path]) -> Receipt:
        self.exam.submissions.mkdir(exist_ok=True)
        raise_all(
            QuizgenError("There is no such file or folder.", "Check its name.", Place(str(path)))
            for path in paths
            if not path.exists()
        )
        try:
            for path in map(Path.resolve, paths):
                if path.is_dir():
                    for file in self._walk(path):
                        within = Path(path.name, file.relative_to(path))
                        self._take(file, within, within.parts)
                else:
                    labels = path.parent.name, path.name
                    # Like files from two students' folders must not become one copy.
                    in_own_folder = self.roster and self.roster.named_by(path.parent.name)
                    self._take(path, Path(*labels) if in_own_folder else Path(path.name), labels)
        finally:
            if paths:
                write_file(self.ledger, encode([one for same in self.arrivals.values() for one in same]))
        return self.receipt

    def stored_files(self) -> Iterator[StoredFile]:
        by_source = {one.source: one for same in self.arrivals.values() for one in same}
        files = []
        for path in self._walk(self.exam.submissions):
            within = path.relative_to(self.exam.submissions)
            source = _storable(within.as_posix())
            known = by_source.get(source)
            names, options = (
                (known.labels, known.options) if known else (tuple(source.split("/")), self.options)
            )
            files.append((on_disk(path, source, names, options), path))
        # Zips go in the order of their arrival, so that a file which two of them hold keeps its source.
        zips = {source: rank for rank, source in enumerate(by_source, 1) if source.lower().endswith(".zip")}
        unzipper = Unzipper(self.receipt.skipped)
        for file, path in sorted(files, key=lambda pair: zips.get(pair[0].source, 0)):
            yield from unzipper.files(file, path)
        if unzipper.repeated:
            self.receipt.notes.append(f"Files in a zip that an earlier zip holds too: {unzipper.repeated:,}.")

    def reassigned_rows(self, entries: Sequence[Entry]) -> dict[str, str]:
        """Where two copies of a sheet are marked: the rows that the later gives a new id, with that id."""
        rows: dict[str, list[Entry]] = {}
        for entry in (entry for entry in entries if entry.in_sheet):
            rows.setdefault(file_of(entry.submission.source), []).append(entry)
        found: dict[str, str] = {}
        for copies in self.arrivals.values():
            for old in copies[:-1]:
                before, after = (rows.get(one.source, []) for one in (old, copies[-1]))
                found.update(Revision(before, after, self.roster).reassigned())
        return found

    def _walk(self, folder: Path) -> Iterator[Path]:
        try:
            paths = sorted(folder.iterdir(), key=lambda path: path.name)  # alike on every system
        except OSError as error:
            self._refuse(folder, error.strerror)
            return
        lms_own = paperwork({path.name for path in paths})
        for path in paths:
            if path in (self.exam.submissions, self.exam.submissions / SET_ASIDE):
                continue
            if is_clutter(path.name) or path.name in lms_own or self._is_the_exams_own(path):
                self.receipt.skipped.append(_storable(str(path)))
            elif path.is_file():
                yield path
            elif path.is_dir() and not path.is_symlink():
                yield from self._walk(path)
            else:
                self._refuse(path, "it is a link to a folder, or no ordinary file")

    def _is_the_exams_own(self, path: Path) -> bool:
        if path.parent == self.exam.students:
            return path.suffix not in ANSWER_SUFFIXES
        own = ("instructor", "results", MARKS, CORRECTIONS)
        return path.parent == self.exam.root and path.name in own

    def _refuse(self, path: Path, reason: str | None) -> None:
        fix = "Check it and its permissions, then give it to grade again."
        self.receipt.problems.append(Problem(_storable(str(path)), f"This can't be read: {reason}.", fix))

    def _take(self, path: Path, within: Path, labels: tuple[str, ...]) -> None:
        if not path.is_file():
            self._refuse(path, "it is no ordinary file")
            return
        try:
            digest = file_digest(path)
        except OSError as error:
            self._refuse(path, error.strerror)
            return
        origin = _storable(str(path))
        earlier = self.arrivals.setdefault(origin, [])
        options = earlier[-1].options if earlier and not any(self.options) else self.options
        arrival = Arrival("", origin, digest, tuple(map(_storable, labels)), options)
        if path.is_relative_to(self.exam.submissions):
            if any(self.options):
                source = _storable(path.relative_to(self.exam.submissions).as_posix())
                earlier[:] = [replace(arrival, source=source, labels=tuple(source.split("/")))]
            self.receipt.known += 1
            return
        sheet = self._sheet(path, options) if earlier else None
        # A sheet may go back to an earlier state, so only its latest copy makes it known.
        for known in earlier[-1:] if sheet else earlier:
            if known.digest == digest and self._is_kept(known):
                earlier[earlier.index(known)] = replace(known, options=options)
                self.receipt.known += 1
                return
        self._store(path, within, arrival, self._superseded(earlier, sheet, digest) if sheet else [])

    def _store(self, path: Path, within: Path, arrival: Arrival, superseded: list[Arrival]) -> None:
        record = self.exam.submissions
        target = record / superseded[0].source if superseded else _free_name(record, within, arrival.digest)
        if superseded or not target.exists():
            copy_file(path, target)
            self.receipt.copied += 1
        else:
            self.receipt.known += 1
        for old in superseded[1:]:
            (record / old.source).unlink()  # its copy is in the set-aside folder by now
        source = target.relative_to(record).as_posix()
        kept = [
            one for one in self.arrivals[arrival.origin] if one not in superseded and one.source != source
        ]
        self.arrivals[arrival.origin] = [*kept, replace(arrival, source=source)]

    def _is_kept(self, arrival: Arrival) -> bool:
        """Whether its copy is there: corrected, renamed or set aside, as the fixes in review.csv ask."""
        return (self.exam.submissions / arrival.source).is_file() or arrival.digest in self._digests

    @cached_property
    def _digests(self) -> set[str]:
        files = self.exam.submissions.rglob("*")
        return {file_digest(path) for path in files if path.is_file() and os.access(path, os.R_OK)}

    @staticmethod
    def _sheet(path: Path, options: TableOptions) -> Sheet | None:
        if path.suffix.lower() in (*ANSWER_SUFFIXES, ".zip"):
            return None
        try:
            content = read_file(on_disk(path, path.name, (), options))
        except QuizgenError:
            return None
        return content if isinstance(content, Sheet) else None

    def _superseded(self, earlier: list[Arrival], sheet: Sheet, digest: str) -> list[Arrival]:
        """Set aside the earlier copies that this sheet replaces, and note what changed."""
        superseded = []
        for old in earlier:
            stored = self.exam.submissions / old.source
            before = self._sheet(stored, old.options)
            if not stored.is_file() or (before is None and stored.suffix.lower() not in SHEET_SUFFIXES):
                continue
            stored_digest = file_digest(stored)
            if stored_digest == digest != old.digest:  # copied by a run that was cut short
                superseded.append(old)
                continue
            revision = Revision(sheet_entries(before), sheet_entries(sheet), self.roster) if before else None
            if revision and (lacking := revision.lacking()):
                names = abridged(lacking)
                self.receipt.notes.append(f"The new {old.source} lacks {names}, so both copies are marked.")
                continue
            aside = _free_name(self.exam.submissions / SET_ASIDE, Path(stored.name), stored_digest)
            copy_file(stored, aside)
            superseded.append(old)
            self.receipt.notes.append(
                f"Replaced {old.source}; its earlier copy is submissions/{SET_ASIDE}/{aside.name}."
            )
            if stored_digest != old.digest:
                self.receipt.notes.append(
                    "  That copy had been edited. Make any edit that still holds in your own."
                )
            self.receipt.notes += [f"  {change}" for change in (revision.changes() if revision else [])]
        return superseded


def _storable(name: str) -> str:
    """A path's text without the stand-ins for undecodable bytes, which JSON can't hold."""
    return os.fsencode(name).decode(errors="replace")


def _free_name(folder: Path, within: Path, digest: str) -> Path:
    """A path in the folder that is unused, or that holds this very content."""
    # The copy must be marked, so it can't look like clutter or land among the files set aside.
    parts = [f"_{part}" if is_clutter(part) or part == SET_ASIDE else part for part in within.parts]
    for part in parts[:-1]:
        folder /= _decodable(part)
        while folder.is_file():
            folder = folder.with_name(f"{folder.name}_")
    name = Path(_decodable(parts[-1]))
    stem, suffix = name.stem[:_LONGEST_STEM], name.suffix[:10]
    target, attempt = folder / f"{stem}{suffix}", 0
    while target.exists() and not (target.is_file() and file_digest(target) == digest):
        attempt += 1
        target = folder / f"{stem}.{digest[:8]}{'_' * (attempt - 1)}{suffix}"
    return target


def _decodable(name: str) -> str:
    """The name, with '_' for each byte that this system can't decode."""
    return "".join("_" if "\ud800" <= letter <= "\udfff" else letter for letter in name)
