"""The exam folder: where things are, its lock, its key and its journal."""

import hashlib
import hmac
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, TypeVar

from locket import LockError, lock_file

from quizgen.classfiles.directory import Directory
from quizgen.errors import Place, QuizgenError
from quizgen.exam.journal import Journal
from quizgen.files import remove_unfinished, replacing, unfinished_name, write_file
from quizgen.records.key import IssuedPaper, Key, PaperOutline
from quizgen.records.stored import FOLDER_FORMAT, decode, encode
from quizgen.results.papers import PaperIndex

if TYPE_CHECKING:
    from quizgen.results.record import ExamRecord

P = TypeVar("P", IssuedPaper, PaperOutline)

CORRECTIONS, MARKS = "corrections.yaml", "marks.csv"  # the files that the instructor edits

# The key's fingerprint while `rekey` swaps papers.jsonl. No exam has it, so `generate` adds no paper.
REKEY_UNFINISHED = "rekey unfinished"

_SAVE_SECONDS = 1  # long enough for `quizgen mark` to save a decision
_RESTORE = "Restore it from a backup. Papers that were handed out can only be marked with their own key."
_PLAIN_NAME = re.compile(r"\w([\w.@+ -]{0,78}[\w-])?", re.ASCII)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\..*)?", re.IGNORECASE)


def file_stem(name: str) -> str:
    """A file name for a paper or student that is safe on every system and depends on no other name."""
    if _PLAIN_NAME.fullmatch(name) and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    # No plain name holds '~', so these never collide with one.
    readable = re.sub(r"\W+", "_", name, flags=re.ASCII)[:40]
    return f"{readable}~{hashlib.sha256(name.encode()).hexdigest()[:12]}"


def paper_names(key: Key) -> list[str]:
    """The papers that a key has issued, in the order of papers.jsonl."""
    if key.copies is None:
        return [student.id for student in key.roster]
    return [str(number) for number in range(1, key.copies + 1)]


def is_missing(path: Path) -> bool:
    # A power cut can leave an empty file.
    return not path.is_file() or path.stat().st_size == 0


def exam_id(secret: str, origin: str) -> str:
    """Students can't work it out, so nothing that they hand in can pass for the staff's own."""
    return hmac.digest(secret.encode(), f"exam {origin}".encode(), "sha256").hex()[:20]


def stamp(key: Key) -> str:
    """What the files that people fill in say of their exam."""
    return f"q{key.id[:7]}"


def copy_file(source: Path, target: Path) -> None:
    with source.open("rb") as original, replacing(target) as copy:
        shutil.copyfileobj(original, copy)


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class ExamFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.students = root / "students"
        self.instructor = root / "instructor"
        self.submissions = root / "submissions"
        self.results = root / "results"
        self.for_moodle = root / "for-moodle"
        self.key_file = self.instructor / "key.json"
        self.papers_file = self.instructor / "papers.jsonl"
        self.key_table = self.instructor / "key.csv"
        self.key_sheet = self.instructor / "key.pdf"
        self.solutions = self.instructor / "solutions"
        self.forms = self.instructor / "forms"
        self.scans = self.instructor / "scans"
        self.backups = self.instructor / "backups"
        self.journal_file = self.instructor / "journal.sqlite"
        self.spare_journal = self.backups / "journal.spare"

    @cached_property
    def journal(self) -> Journal:
        restore = (
            f"It holds every decision, so put a copy in its place: {self.spare_journal}, which is from "
            "the last run, or else one from your backup or from a colleague."
        )
        journal = Journal.read(self.journal_file, exam := self.read_key().id, restore)
        journal.catch_up(self.spare_journal, exam)
        return journal

    def record(self, key: Key | None = None) -> "ExamRecord":
        from quizgen.results.record import ExamRecord  # all of grading, which writing papers can do without

        key = key or self.read_key()
        places: dict[str, tuple[int, Place]] = {}

        def outlines() -> Iterator[PaperOutline]:
            for offset, place, outline in self._papers(PaperOutline):
                places[outline.name] = offset, place
                yield outline

        def read(name: str) -> IssuedPaper:
            offset, place = places[name]
            with self.papers_file.open("rb") as file:
                file.seek(offset)
                return decode(file.readline(), IssuedPaper, place, _RESTORE)

        return ExamRecord(key, Directory(key.roster), PaperIndex(key, outlines(), read), self.journal.events)

    @contextmanager
    def lock(self, seconds: float) -> Iterator[None]:
        """Waits that long for another run to finish."""
        self.root.mkdir(parents=True, exist_ok=True)
        try:
            with lock_file(self.root / ".lock", timeout=seconds):
                yield
        except LockError:
            raise QuizgenError(
                "Another quizgen is working in this folder.",
                "Wait for it to finish, then try again.",
                Place(str(self.root)),
            ) from None

    @contextmanager
    def locked(self, seconds: float = _SAVE_SECONDS) -> Iterator[None]:
        with self.lock(seconds):
            vars(self).pop("journal", None)  # another run may have added to it
            self._remove_unfinished_files()
            yield
            if "journal" in vars(self):
                self.journal.commit()
                copy_file(self.journal_file, self.spare_journal)

    def _remove_unfinished_files(self) -> None:
        """What a killed run was writing."""
        remove_unfinished(self.root, (".gitignore", CORRECTIONS, MARKS))
        own = (self.students, self.instructor, self.submissions, self.results, self.for_moodle)
        for path in [path for folder in own for path in folder.rglob(".*.tmp") if unfinished_name(path)]:
            # `take` holds no lock, and may be saving beside the paper.
            if path.parent != self.students or ".answers.yaml." not in path.name:
                with suppress(OSError):
                    path.unlink()

    def read_key(self) -> Key:
        if not self.key_file.is_file():
            raise QuizgenError(
                "This is not an exam folder: it has no instructor/key.json.",
                "Name the folder that 'quizgen generate' wrote.",
                Place(str(self.root)),
            )
        return decode(self.key_file.read_bytes(), Key, Place(str(self.key_file)), _RESTORE, FOLDER_FORMAT)

    def write_key(self, key: Key) -> None:
        write_file(self.key_file, encode(key) + b"\n")

    def write_papers(self, lines: IO[bytes]) -> None:
        """Swap in a whole papers.jsonl from the temporary file that holds it."""
        lines.seek(0)
        with replacing(self.papers_file) as file:
            shutil.copyfileobj(lines, file)

    def read_papers(self) -> Iterator[IssuedPaper]:
        """The issued papers, one at a time, so that a large class never sits in memory."""
        return (paper for _, _, paper in self._papers(IssuedPaper))

    def _papers(self, kind: type[P]) -> Iterator[tuple[int, Place, P]]:
        """Each with its offset in the file."""
        if not self.papers_file.is_file():
            raise QuizgenError("This file is missing.", _RESTORE, Place(str(self.papers_file)))
        # The key is swapped in last, so any lines past its papers are from a run that issued nothing.
        names = paper_names(self.read_key())
        with self.papers_file.open("rb") as lines:
            for number, name in enumerate(names, 1):
                place = Place(str(self.papers_file), number)
                offset, line = lines.tell(), lines.readline()
                paper = decode(line, kind, place, _RESTORE) if line else None
                if paper is None or paper.name != name:
                    raise QuizgenError(f"Paper {name} should be on this line, and is not.", _RESTORE, place)
                yield offset, place, paper
