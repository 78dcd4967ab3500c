"""One student's answers to one paper, kept in their answer file."""

from datetime import datetime
from pathlib import Path

from quizgen.classfiles.answer_files import MAX_ANSWER_FILE, answer_file_text, read_answer_file
from quizgen.errors import Place, QuizgenError
from quizgen.files import read_bytes, replacing, size_text, unfinished_name
from quizgen.records.marks import Submission
from quizgen.records.paper import Paper

_ELSEWHERE = "It was left as it is. Name another answer file with --out."


class AnswerSheet:
    """Opening it takes up the answers already in the file. It refuses any file but this student's own."""

    def __init__(self, path: Path, paper: Paper, student: str) -> None:
        self.path = path
        self.paper = paper
        self.student = student
        self.order = dict.fromkeys(number for number, _, _ in paper.numbered())
        self.on_disk = self._read()
        self.answers, self.saved = self._earlier_save() if self.on_disk.strip() else ({}, None)
        # A folder that can't be written to should show now, before any work is done.
        self._save(self.answers)

    def get(self, number: str) -> str:
        return self.answers.get(number, "")

    def put(self, number: str, response: str) -> None:
        self._save(self.answers | {number: response})

    def _error(self, problem: str, fix: str = _ELSEWHERE) -> QuizgenError:
        return QuizgenError(problem, fix, Place(str(self.path)))

    def _read(self) -> bytes:
        if not self.path.exists():
            return b""
        if not self.path.is_file() or self.path.stat().st_size > MAX_ANSWER_FILE:
            raise self._error("This exists already, and is not an answer file.")
        return read_bytes(self.path, MAX_ANSWER_FILE)

    def _earlier_save(self) -> tuple[dict[str, str], str | None]:
        try:
            earlier = read_answer_file(self.on_disk, str(self.path))
        except QuizgenError as error:
            problem = f"This file exists already, and can't be resumed. {error.problem}"
            raise QuizgenError(problem, _ELSEWHERE, error.place) from None
        if earlier.student.casefold() != self.student.casefold():
            raise self._error(f"This file holds the answers of '{earlier.student}', not of '{self.student}'.")
        if (earlier.code or "").casefold() != self.paper.code.casefold():
            raise self._error(f"This file is not for this paper: it lacks the code {self.paper.code}.")
        return earlier.answers, earlier.saved

    def _save(self, answers: dict[str, str]) -> None:
        ordered = {number: answers[number] for number in self.order if number in answers} | answers
        name = None if self.paper.name == self.paper.student else self.paper.name
        # Looking at the paper again must not make old answers seem newer.
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        saved = self.saved if self.saved and answers == self.answers else now
        submission = Submission(str(self.path), self.student, ordered, name, self.paper.code, saved)
        data = answer_file_text(submission).encode()
        if len(data) > MAX_ANSWER_FILE:
            raise self._error(
                f"That answer is not saved: this file would be larger than {size_text(MAX_ANSWER_FILE)}.",
                "Run the same command again, and shorten your written answers.",
            )
        with replacing(self.path) as file:
            file.write(data)
            # In this order, a rival's save either shows in the file or can no longer be swapped in.
            self._remove_other_saves(Path(file.name))
            if self._read() not in (b"", self.on_disk):
                raise self._error(
                    "Your last answer is not saved: another program has changed this file.",
                    "If the paper is open in another window, close it. Then run the same command again.",
                )
        self.on_disk, self.answers, self.saved = data, ordered, saved

    def _remove_other_saves(self, own: Path) -> None:
        """Those of a run that was killed, or of a second one that is saving just now."""
        for path in self.path.parent.glob(".*.tmp"):
            if path.name != own.name and unfinished_name(path) == self.path.name:
                path.unlink(missing_ok=True)
