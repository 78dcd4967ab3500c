"""Taking in a colleague's copy of the exam folder."""

from pathlib import Path

from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder, copy_file, is_missing
from quizgen.exam.format_1 import id_of, opened
from quizgen.exam.intake.run import Intake
from quizgen.exam.marks_table import write_marks


def is_another_folder(path: Path, folder: ExamFolder) -> bool:
    return ExamFolder(path).key_file.is_file() and path.resolve() != folder.root.resolve()


def merge_folder(intake: Intake, root: Path) -> None:
    """What is new there goes into their own journal first, so that their next edit follows on from it."""
    if id_of(ExamFolder(root).read_key()) != intake.record.key.id:
        fix = "Only copies of one exam folder can be merged. To grade its files here, name those."
        raise QuizgenError("This is the folder of another exam.", fix, Place(str(root)))
    intake.take_own_marks()
    with opened(root) as other:
        other.journal.marker = f"someone in {root.resolve().name}"
        theirs = Intake(other)
        theirs.receive()
        theirs.decide()
        write_marks(other, theirs.record, theirs.record.results())
        for path, held in theirs.inbox.holdings().items():
            intake.inbox.adopt(path, held)
        for picture in other.scans.glob("*/*.jpg"):
            if is_missing(copy := intake.folder.scans / picture.relative_to(other.scans)):
                copy_file(picture, copy)
    count = intake.folder.journal.merge(other.journal.events)
    intake.receipt.notes.append(f"Took in {root}: {count:,} new event{'s' * (count != 1)}.")
