"""Opening an exam folder for marking by hand."""

from pathlib import Path

from quizgen.exam.deciding import OpenExam
from quizgen.exam.format_1 import opened
from quizgen.exam.intake.inbox import Receipt
from quizgen.exam.intake.run import Intake


def open_for_marking(folder: Path, marker: str | None = None) -> tuple[OpenExam, Receipt]:
    """Whatever is new in the folder is taken in first, so that nobody marks what is marked already."""
    with opened(folder) as exam:
        exam.journal.marker = marker or exam.journal.marker
        intake = Intake(exam)
        intake.receive()
        intake.decide()
    return OpenExam(folder, marker), intake.receipt
