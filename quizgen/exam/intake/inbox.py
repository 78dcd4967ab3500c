"""Keeping a copy in submissions/ of each file that is handed in, and what it holds in the journal."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path

from msgspec.structs import replace

from quizgen.classfiles.tables import TableOptions
from quizgen.exam.folder import ExamFolder, copy_file, file_digest
from quizgen.exam.intake.paths import SET_ASIDE, free_name, places_of, storable, unopened, walk
from quizgen.exam.intake.reading import EvidenceReader
from quizgen.exam.intake.scans import NOT_INSTALLED, ScanReader, can_read_scans
from quizgen.exam.intake.stored import on_disk, unzipped
from quizgen.records.decisions import Ignore
from quizgen.records.events import Missing, Received, Unusable, name_of
from quizgen.records.evidence import Contents, Fault
from quizgen.results.binding import bound
from quizgen.results.ignoring import ignoring_file
from quizgen.results.record import ExamRecord
from quizgen.results.revisions import is_same_sheet

_HERE = "submissions/"


@dataclass
class Receipt:
    """What became of the files of one run."""

    copied: int = 0
    known: int = 0
    faults: list[Fault] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # the system's, the LMS's and the exam's own files
    notes: list[str] = field(default_factory=list)


class Inbox:
    def __init__(self, folder: ExamFolder, record: ExamRecord, receipt: Receipt, scans: ScanReader) -> None:
        self._root, self._store = folder.root.resolve(), folder.submissions.resolve()
        self._journal, self._roster, self._receipt = folder.journal, record.roster, receipt
        self.reader = EvidenceReader(record, scans)
        self._present: dict[str, str] = {}  # the digest of each file in submissions/
        self._held: dict[str, list[Received]] = {}  # what each file held when it was last read
        self._last: defaultdict[str, dict[str, Received]] = defaultdict(dict)  # what a later copy replaces
        self._digests: set[str] = set()
        self._unreplaced: dict[str, Received] = {}  # by contents; a colleague may have replaced it
        for event in self._journal.own(Received):
            self._note(event.body)

    def _note(self, file: Received) -> None:
        held = self._held.pop(file.file, [])
        is_next_member = (
            file.member and held and (held[0].digest, held[0].options) == (file.digest, file.options)
        )
        self._held[file.file] = held if is_next_member else []
        self._held[file.file].append(file)
        self._held.pop(file.renames, None)
        self._digests.add(file.digest)
        for name in file.replaces:
            self._unreplaced.pop(name, None)
        self._unreplaced[file.contents.id] = file
        if not file.contents.fault:
            self._last[file.file].clear()
        for place in (*file.places, file.file):
            for name in (*file.replaces, file.contents.id):
                self._last[place].pop(name, None)
            self._last[place][file.contents.id] = file

    def add(self, file: Received, via: str = "", *, by_content: bool = False) -> None:
        self._journal.add(file, name_of(file) if by_content else "", via=via)
        self._present[file.file] = file.digest
        self._note(file)

    def read(
        self, path: Path, file: str, digest: str, labels: Sequence[str], options: TableOptions
    ) -> list[Received]:
        members = unzipped(on_disk(path, file, tuple(labels), options), self._receipt.skipped)
        return [
            Received(file, digest, self.reader.contents(one), one.source.removeprefix(file), options=options)
            for one in members
        ]

    def files(self) -> dict[str, Path]:
        """Those in submissions/ that are marked, with the digest of each noted."""
        self._store.mkdir(exist_ok=True)
        faults: list[Fault] = []
        files = {}
        for path in walk(self._store, (self._store / SET_ASIDE).__ne__, [], faults):
            try:
                self._present[name := storable(path.relative_to(self._store).as_posix())] = file_digest(path)
                files[name] = path
            except OSError as error:
                faults.append(unopened(path, error.strerror))
        self._journal.keep_standing(Unusable, _HERE, map(Unusable, faults))
        return files

    def scan(self, options: TableOptions, reread: Collection[Path]) -> None:
        """Take in whatever has been put, edited or renamed in submissions/ by hand."""
        files = self.files()
        gone = {held[0].digest: name for name, held in self._held.items() if name not in files}
        unread = {name for name, held in self._held.items() if _lacked_scanner(held)}
        is_new = (name in unread or not self._held.get(name) for name in files)
        self.reader.scans.read_ahead(compress(files.values(), is_new))
        for name, path in files.items():
            digest, held, labels = self._present[name], self._held.get(name, []), name.split("/")
            own = (
                TableOptions(*held[0].options) if held and not (any(options) and path in reread) else options
            )
            if held and (held[0].digest, held[0].options) == (digest, own) and name not in unread:
                continue
            if not held and digest in gone:
                self._rename(gone.pop(digest), name, path)
                continue
            for file in self.read(path, name, digest, labels, own):
                earlier = [] if file.member else self._replaced(self._last[name].values(), file.contents)
                earlier += [one for one in held if name in unread and one.member == file.member]
                self.add(replace(file, replaces=_ids(earlier)), _HERE)

    def _rename(self, old: str, name: str, path: Path) -> None:
        """It keeps the names that it came with, unless the new one says whose it is."""
        held, labels = self._held[old], name.split("/")
        named = self.reader.namings(labels)
        read = (
            self.read(path, name, held[0].digest, labels, TableOptions(*held[0].options)) if named else held
        )
        for before, after in zip(held, read, strict=False):
            replaces = () if after.contents.id == before.contents.id else (before.contents.id,)
            self.add(
                replace(before, file=name, contents=after.contents, replaces=replaces, renames=old), _HERE
            )

    def take(self, path: Path, within: Path, labels: Sequence[str], options: TableOptions) -> None:
        """`within` is the name for its copy. A sheet from the same path as an earlier one replaces that."""
        digest, places = file_digest(path), places_of(path, self._root)
        last = list({id(one): one for place in places for one in self._last[place].values()}.values())
        options = options if any(options) or not last else TableOptions(*last[-1].options)
        if same := [one for one in last if (one.digest, one.options) == (digest, options)]:
            self._receipt.known += 1
            if self._is_lost(same[-1]):
                copy_file(path, self._store / same[-1].file)
                self._present[same[-1].file] = digest
            return
        files = self.read(path, storable(within.as_posix()), digest, list(map(storable, labels)), options)
        is_sheet = len(files) == 1 and files[0].contents.kind == "sheet" and not files[0].member
        earlier = self._replaced(last, files[0].contents) if is_sheet else []
        target = self._make_room(earlier, digest) or free_name(self._store, within, digest)
        name = target.relative_to(self._store).as_posix()
        if self._present.get(name) == digest:
            self._receipt.known += 1
        else:
            copy_file(path, target)
            self._receipt.copied += 1
        for file in files:
            self.add(replace(file, file=name, places=places, replaces=_ids(earlier)))

    def has_taken(self, path: Path) -> bool:
        return any(self._last[place] for place in places_of(path, self._root))

    def adopt(self, path: Path, held: Sequence[Received]) -> None:
        """Keep a file from another copy of the folder, where it has been read."""
        if held[0].digest not in self._digests:
            copy_file(path, target := free_name(self._store, Path(held[0].file), held[0].digest))
            for file in held:
                name = target.relative_to(self._store).as_posix()
                self.add(replace(file, file=name, places=(), replaces=(), renames=""))

    def holdings(self) -> dict[Path, list[Received]]:
        return {self._store / name: held for name, held in self._held.items() if name in self._present}

    def _replaced(self, last: Collection[Received], new: Contents) -> list[Received]:
        if new.fault:
            return []
        return [one for one in last if is_same_sheet(one.contents.entries, new.entries, self._roster)]

    def _make_room(self, earlier: Sequence[Received], digest: str) -> Path | None:
        """Set aside the earlier copies that nobody has edited here, and return the first one's path."""
        paths = [self._store / one.file for one in earlier if self._present.get(one.file) == one.digest]
        for path in paths:
            if (old := self._present[path.relative_to(self._store).as_posix()]) != digest:
                copy_file(path, free_name(self._store / SET_ASIDE, Path(path.name), old))
        for path in paths[1:]:
            path.unlink()
            del self._present[path.relative_to(self._store).as_posix()]
        return paths[0] if paths else None

    def _set_aside(self) -> set[str]:
        return {file_digest(path) for path in walk(self._store / SET_ASIDE, bool, [], [])}

    def _is_lost(self, file: Received) -> bool:
        is_missing = file.contents.id in self._unreplaced and file.file not in self._present
        return is_missing and file.digest not in {*self._present.values(), *self._set_aside()}

    def account_for(self, record: ExamRecord) -> None:
        """What has left submissions/: a file that was set aside is ignored, and any other is missing."""
        evidence = record.evidence
        here = {one.contents.id for held in self.holdings().values() for one in held}
        gone = {name: file for name, file in self._unreplaced.items() if name not in here}
        aside = self._set_aside() if gone else set()
        via = f"{_HERE}{SET_ASIDE}/"
        ignored = [event for event in record.decisions.of(Ignore) if event.via == via]
        self._journal.undo([one.id for one in ignored if not one.merged and one.body.files[0] in here], via)
        for name in gone.keys() - {event.body.files[0] for event in ignored}:
            if gone[name].digest in aside and name in evidence.latest:
                self._journal.add(bound(ignoring_file(name, evidence, gone), record), via=via)
        missing = [Missing(name) for name, file in gone.items() if file.digest not in aside]
        self._journal.keep_standing(Missing, _HERE, missing)


def _lacked_scanner(files: Sequence[Received]) -> bool:
    """Whether they are worth reading again, now that it is installed."""
    faults = (file.contents.fault for file in files)
    return any(fault and fault.problem == NOT_INSTALLED for fault in faults) and can_read_scans()


def _ids(files: Sequence[Received]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(file.contents.id for file in files))
