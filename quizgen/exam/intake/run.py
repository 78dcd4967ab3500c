"""Taking in all that is new in an exam folder, and the paths that are given with it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from quizgen.classfiles.answer_files import ANSWER_SUFFIXES
from quizgen.classfiles.marks import is_marks_table, read_marks
from quizgen.classfiles.tables import MAX_TABLE_FILE, TableOptions
from quizgen.errors import QuizgenError
from quizgen.exam.folder import CORRECTIONS, MARKS, ExamFolder, copy_file, file_digest
from quizgen.exam.intake.corrections import Corrections
from quizgen.exam.intake.inbox import Inbox, Receipt
from quizgen.exam.intake.mark_changes import MarkChanges
from quizgen.exam.intake.marks import MarkReader, ref_of
from quizgen.exam.intake.paths import SET_ASIDE, free_name, places_of, storable, unopened, walk
from quizgen.exam.intake.scans import ScanReader
from quizgen.exam.intake.stored import SHEET_SUFFIXES
from quizgen.exam.issuing.answer_sheets import IssuedSheet
from quizgen.exam.journal import is_journal
from quizgen.files import read_bytes
from quizgen.progress import Progress, unwatched
from quizgen.records.events import Received, Unusable
from quizgen.records.evidence import Fault
from quizgen.results.record import ExamRecord

AS_FOUND = TableOptions()
# How sync tools name a second version: "marks (Ann's conflicted copy).csv", "marks (1).csv", "marks 2.csv".
_CONFLICTED = re.compile(r"conflict|[ (][0-9]+\)?$", re.IGNORECASE)


class Intake:
    """Evidence is stored first, so a faulty correction loses no submission."""

    def __init__(
        self,
        folder: ExamFolder,
        options: TableOptions = AS_FOUND,
        progress: Progress = unwatched,
        jobs: int = 1,
    ) -> None:
        self.folder, self.receipt = folder, Receipt()
        self._root, self._journal, self._options = folder.root.resolve(), folder.journal, options
        self._record = folder.record()
        self.inbox = Inbox(
            folder, self._record, self.receipt, ScanReader(folder, self._record.key.id, progress, jobs)
        )
        self._marks: list[Path] = []
        self._corrections: list[Path] = []

    @property
    def record(self) -> ExamRecord:
        self._record = self._record.of(self._journal.events)
        return self._record

    def receive(self, paths: Sequence[Path] = ()) -> None:
        paths = [path.resolve() for path in paths]
        self._merge_journals([path for path in paths if is_journal(path)])
        count = len(self._journal.events)
        self.inbox.scan(self._options, paths)
        faults_of: dict[Path, list[Fault]] = {path: [] for path in paths}
        given = [(path, list(self._files(path, faults_of[path]))) for path in paths]
        self.inbox.reader.scans.read_ahead(file for _, files in given for file, _, _ in files)
        for path, files in given:
            faults = faults_of[path]
            for file, within, labels in files:
                try:
                    self._take(file, within, labels, is_named=file == path)
                except OSError as error:
                    faults.append(unopened(file, error.strerror))
            self._stand(places_of(path, self._root)[0], faults)
            self.receipt.faults += faults
        self._take_answer_sheets(paths)
        self.inbox.account_for(self.record)
        self._journal.commit()
        self.receipt.notes += self._revisions(count)

    def take_own_marks(self) -> None:
        """Before a merge, after which a mark that a colleague also gave would pass for a copy of theirs."""
        if (own := self._root / MARKS).exists():
            self._take_marks(own)

    def decide(self) -> None:
        self._journal.commit()  # with what a merge has added
        copies, strays = self._copies_of_corrections()
        record = self.record
        corrections = Corrections(self.folder, record.of(self._journal.seen()), record, copies)
        self._stand(CORRECTIONS, [*strays, *corrections.decide()])
        self.receipt.notes += [f"Took in {path.name}." for path in corrections.copies]
        own = self._root / MARKS
        beside = self._beside(own, SHEET_SUFFIXES)
        beside = [path for path in beside if _CONFLICTED.search(path.stem) or self._is_marks(path, True)]
        present = [own, *beside] if own.exists() else beside
        self._stand(MARKS, [fault for path in present for fault in self._take_marks(path)])
        for path in (path for path in self._marks if path not in present):
            self._stand(places_of(path, self._root)[0], self._take_marks(path))
        self._journal.commit()

    def _revisions(self, count: int) -> Iterator[str]:
        """What each later copy changed."""
        for event in self._journal.events[count:]:
            if isinstance(event.body, Received) and event.body.replaces:
                revisions = self.record.evidence.revisions.get(event.id, ())
                if lines := [f"  {line}" for revision in revisions for line in revision.in_words()]:
                    yield from (f"A later copy of {event.body.source}:", *lines)
        if passed := self.inbox.reader.passed_over:
            yield f"Not marked (hidden, totals, or no header of ids and answers): {', '.join(passed)}"

    def _stand(self, via: str, faults: Sequence[Fault]) -> None:
        if faults or self._journal.own(Unusable):
            self._journal.keep_standing(Unusable, via, map(Unusable, faults))

    def _beside(self, path: Path, suffixes: Sequence[str]) -> list[Path]:
        found = sorted(path.parent.glob(f"{path.stem}*"))
        return [one for one in found if one != path and one.suffix.lower() in suffixes and one.is_file()]

    def _merge_journals(self, given: Sequence[Path]) -> None:
        exam, faults = self._record.key.id, []
        for path in dict.fromkeys([*given, *self._beside(self.folder.journal_file.resolve(), [".sqlite"])]):
            try:
                if count := self._journal.merge_file(path, exam):
                    self.receipt.notes.append(f"Took in {path.name}: {count:,} events.")
            except QuizgenError as error:
                if path in given:
                    raise
                faults.append(Fault(f"instructor/{storable(path.name)}", error.problem, error.fix))
        self._stand("instructor/", faults)

    def _files(self, path: Path, faults: list[Fault]) -> Iterator[tuple[Path, Path, Sequence[str]]]:
        """Each with the name for its copy, and the names around it."""
        if path.is_relative_to(self._root / "submissions") or is_journal(path):
            self.receipt.known += path.is_file()
            self._marks += [path] if path.is_file() and self._is_marks(path, True) else []
        elif path.is_dir():
            for file in walk(path, self._is_wanted, self.receipt.skipped, faults):
                within = Path(path.name, file.relative_to(path))
                yield file, within, within.parts
        elif path.is_file():
            labels = path.parent.name, path.name
            # Like files from two students' folders must not become one copy.
            yield path, Path(*labels) if self._record.roster.named_by(labels[0]) else Path(path.name), labels
        else:
            faults.append(unopened(path, "it is no ordinary file"))

    def _is_wanted(self, path: Path) -> bool:
        if path.parent == self._root:
            is_own = path.name in ("instructor", "results", "submissions") or path.name.startswith(
                ("marks", "corrections")
            )
        elif path.parent == self._root / "students":
            is_own = path.suffix not in ANSWER_SUFFIXES
        else:
            is_own = path != self._root and ExamFolder(path).key_file.exists()
        self.receipt.skipped += [storable(path)] * is_own
        return not is_own

    def _take(self, path: Path, within: Path, labels: Sequence[str], *, is_named: bool) -> None:
        if path.parent == self._root and path.name.startswith("corrections"):
            self._corrections.append(path)
        elif self._is_marks(path, is_named):
            self._marks.append(path)
        else:
            self.inbox.take(path, within, labels, self._options)

    def _is_marks(self, path: Path, is_named: bool) -> bool:
        """Among students' files, only one that carries an exam's refs can be a marker's."""
        if path.suffix.lower() not in SHEET_SUFFIXES:
            return False
        with suppress(QuizgenError):
            data, encoding = read_bytes(path, MAX_TABLE_FILE), self._options.encoding
            return is_marks_table(data, encoding) and (
                is_named or any(map(ref_of, read_marks(data, "", encoding)))
            )
        return False

    def _take_answer_sheets(self, given: Sequence[Path]) -> None:
        """Whatever has been typed into the generated sheets counts, whether or not they are given."""
        untouched = {one.digest for one in self._journal.setting("answer-sheets", list[IssuedSheet]) or ()}
        for path in sorted((self._root / "instructor").glob("answer-sheet*.xlsx")):
            is_news = file_digest(path) not in untouched or self.inbox.has_taken(path)
            if path not in given and path.stat().st_size and is_news:
                copied, known = self.receipt.copied, self.receipt.known
                self.inbox.take(path, Path(path.name), (), AS_FOUND)
                self.receipt.notes += [f"Took in instructor/{path.name}."] * (self.receipt.copied > copied)
                self.receipt.copied, self.receipt.known = copied, known

    def _copies_of_corrections(self) -> tuple[list[Path], list[Fault]]:
        beside = self._beside(self._root / CORRECTIONS, (".yaml", ".yml"))
        copies = [path for path in beside if _CONFLICTED.search(path.stem) or path in self._corrections]
        taken = Corrections.taken(self.folder)
        problem = f"This may be a second version of {CORRECTIONS}, or only a draft."
        fix = "To take in its entries, give it to grade. Otherwise move it out of the folder."
        strays = [path for path in beside if path not in copies and file_digest(path) not in taken]
        return copies, [Fault(storable(path.name), problem, fix) for path in strays]

    def _take_marks(self, path: Path) -> list[Fault]:
        source, record, count = storable(path.name), self.record, len(self._journal.events)
        place = "" if path == self._root / MARKS else places_of(path, self._root)[0]
        try:
            rows = read_marks(
                read_bytes(path, MAX_TABLE_FILE), source, self._options.encoding if place else None
            )
            reader = MarkReader(record, rows, source)
        except QuizgenError as error:
            row = f" row {error.place.line}" if error.place and error.place.line else ""
            return [Fault(source + row, error.problem, error.fix)]
        MarkChanges(self._journal, record.decisions, source, place).add(reader.marks)
        if place and len(self._journal.events) > count:
            copy_file(
                path, free_name(self.folder.submissions / SET_ASIDE, Path(path.name), file_digest(path))
            )
            self.receipt.notes.append(f"Took in {path.name}.")
        return reader.faults
