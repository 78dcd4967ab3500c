"""What `import quizgen` offers. docs/python.md describes it."""

from collections.abc import Mapping
from pathlib import Path

from quizgen.authoring import exam as authoring
from quizgen.authoring.template import Exam
from quizgen.classfiles.answer_files import printed_number
from quizgen.errors import QuizgenError
from quizgen.exam.folder import ExamFolder
from quizgen.exam.format_1 import opened
from quizgen.exam.issuing.papers import issue
from quizgen.records.key import IssuedPaper
from quizgen.records.marks import Mark
from quizgen.rendering.wording import Wording
from quizgen.results.record import ExamRecord
from quizgen.results.scoring import mark_paper


def load_exam(name: Path | str) -> Exam:
    """An exam or a bank: a file's path, or the name of one that is shipped."""
    return authoring.load_exam(str(name))


def draw(exam: Exam, seed: str, paper: str = "1") -> IssuedPaper:
    """A paper with its key, just as `quizgen generate --seed` issues it."""
    return issue(exam, str(seed), Wording(exam.language), str(paper))


def mark(exam: Exam, paper: IssuedPaper, answers: Mapping[str, str]) -> dict[str, Mark]:
    """A mark for each part of the paper, by printed number."""
    responses = {printed_number(str(number)) or number: str(text) for number, text in answers.items()}
    marks = mark_paper(paper, responses, exam.credit)
    for number in responses.keys() - marks:
        raise QuizgenError(f"This paper has no part '{number}'.", f"Write one of: {', '.join(marks)}.")
    return marks


def open_folder(root: Path | str) -> ExamRecord:
    """An exam folder's record, with all that `grade` has taken in."""
    folder = ExamFolder(Path(root))
    if folder.read_key().id:
        return folder.record()
    with opened(folder.root) as folder:  # it must be imported first
        return folder.record()
