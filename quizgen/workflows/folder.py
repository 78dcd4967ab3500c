"""The exam folder: where things are, its lock, and reading its key."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from quizgen.errors import Place, QuizgenError
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.stored import decode

_RESTORE = "Restore it from a backup. Papers that were handed out can only be marked with their own key."


class ExamFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.students = root / "students"
        self.instructor = root / "instructor"
        self.submissions = root / "submissions"
        self.results = root / "results"
        self.key_file = self.instructor / "key.json"
        self.papers_file = self.instructor / "papers.jsonl"

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            held = FileLock(self.root / ".lock").acquire(blocking=False)
        except Timeout:
            raise QuizgenError(
                "Another quizgen is working in this folder.",
                "Wait for it to finish, then run the command again.",
                Place(str(self.root)),
            ) from None
        with held:
            yield

    def read_key(self) -> Key:
        if not self.key_file.is_file():
            raise QuizgenError(
                "This is not an exam folder: it has no instructor/key.json.",
                "Name the folder that 'quizgen generate' wrote.",
                Place(str(self.root)),
            )
        return decode(self.key_file.read_bytes(), Key, Place(str(self.key_file)), _RESTORE)

    def read_papers(self) -> Iterator[IssuedPaper]:
        """The issued papers, one at a time, so that a large class never sits in memory."""
        if not self.papers_file.is_file():
            raise QuizgenError("This file is missing.", _RESTORE, Place(str(self.papers_file)))
        with self.papers_file.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                yield decode(line, IssuedPaper, Place(str(self.papers_file), number), _RESTORE)
