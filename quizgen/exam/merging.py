"""Taking in a colleague's copy of the exam folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.errors import Place, QuizgenError, each_error
from quizgen.exam.backup import copy_for_grading
from quizgen.exam.folder import ExamFolder
from quizgen.exam.format_1 import id_of, upgrade
from quizgen.exam.intake.run import Intake


def is_another_folder(path: Path, folder: ExamFolder) -> bool:
    return ExamFolder(path).key_file.is_file() and path.resolve() != folder.root.resolve()


def merge_folder(intake: Intake, root: Path) -> None:
    """Their folder is left as it is. What they have yet to grade is read in a copy, by their key."""
    if id_of(ExamFolder(root).read_key()) != intake.record.key.id:
        fix = "Only copies of one exam folder can be merged. To grade its files here, name those."
        raise QuizgenError("This is the folder of another exam.", fix, Place(str(root)))
    with TemporaryDirectory() as scratch:
        other = copy_for_grading(ExamFolder(root), Path(scratch))
        try:
            upgrade(other)
            theirs = Intake(other)
            theirs.receive()
            theirs.decide()
        except QuizgenError as error:
            for one in each_error(error):
                one.fix = one.fix.replace(scratch, str(root))
                one.place = one.place and one.place._replace(file=one.place.file.replace(scratch, str(root)))
            raise
        count = intake.folder.journal.merge(other.journal.events)
        for path, held in theirs.inbox.holdings().items():
            intake.inbox.adopt(path, held)
    intake.receipt.notes.append(f"Took in {root}: {count:,} new event{'s' * (count != 1)}.")
