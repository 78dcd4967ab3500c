"""Grading an exam folder: intake, reading, identifying, marking, then writing the results."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.directory import Directory
from quizgen.classfiles.tables import TableOptions
from quizgen.records.results import Problem, Standing, StudentResult
from quizgen.workflows.folder import ExamFolder
from quizgen.workflows.grade.identify import Identification, Tally
from quizgen.workflows.grade.intake import Intake, Receipt
from quizgen.workflows.grade.mark import mark_cases
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.workflows.grade.reading import FileCounts, read_record
from quizgen.workflows.grade.results import write_results
from quizgen.workflows.grade.written import WrittenMarks

_AS_FOUND = TableOptions()


class GradeSummary(NamedTuple):
    receipt: Receipt  # what became of the paths given this time
    files: FileCounts  # everything in submissions/
    submissions: Tally  # its answer files and sheet rows
    results: list[StudentResult]
    problems: list[Problem]  # the rows of review.csv
    results_folder: Path

    def students(self, status: Standing) -> int:
        return sum(result.status == status for result in self.results)


def grade(folder: Path, paths: Sequence[Path] = (), *, options: TableOptions = _AS_FOUND) -> GradeSummary:
    """Copy `paths` into the folder's submissions/, then mark everything that is there."""
    exam = ExamFolder(folder)
    exam.read_key()  # before the lock, which would leave a file in a folder named by mistake
    with exam.locked():
        key = exam.read_key()
        papers = PaperIndex(key, exam.read_papers())
        roster = Directory(key.roster)

        intake = Intake(exam, roster if key.roster else None, options)
        receipt = intake.receive(paths)
        record = read_record(intake.stored_files(), papers.numbers)
        identified = Identification(key, roster, papers, record)

        written = WrittenMarks(exam, [case.student for case in identified.cases])
        marked = mark_cases(identified.cases, exam.read_papers(), papers.rivals, key.credit)
        results = [written.apply(result) for result in marked]

        problems = [*receipt.problems, *record.problems, *identified.problems, *written.problems]
        problems += [problem for result in results for problem in result.problems]
        write_results(exam.results, results, problems)
        written.save()
    return GradeSummary(receipt, record.counts, identified.tally, results, problems, exam.results)
