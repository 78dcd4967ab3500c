"""Grading an exam folder: intake, reading, identifying, marking, then writing the results."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.directory import Directory
from quizgen.classfiles.tables import TableOptions
from quizgen.classfiles.workbooks import grades_workbook
from quizgen.errors import abridged
from quizgen.exam.folder import REKEY_UNFINISHED, ExamFolder
from quizgen.files import write_file
from quizgen.records.results import Problem, Standing, StudentResult
from quizgen.workflows.grade.adjust import voided_problems, withheld_credit
from quizgen.workflows.grade.changes import Change, History
from quizgen.workflows.grade.corrections import Corrections
from quizgen.workflows.grade.gradebook import (
    FilledGradebook,
    GradebookFiller,
    GradebookRequest,
    outdated_copies,
)
from quizgen.workflows.grade.identify import Identification, Tally
from quizgen.workflows.grade.intake import Intake, Receipt
from quizgen.workflows.grade.mark import mark_cases
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.workflows.grade.publish import FeedbackLevel, Published, feedback_level, publish
from quizgen.workflows.grade.reading import FileCounts, read_files
from quizgen.workflows.grade.results import write_results
from quizgen.workflows.grade.sources import Sources
from quizgen.workflows.grade.written import WrittenMarks

_AS_FOUND = TableOptions()


class GradeSummary(NamedTuple):
    receipt: Receipt  # what became of the paths given this time
    files: FileCounts  # everything in submissions/
    submissions: Tally  # its answer files and sheet rows
    results: list[StudentResult]
    problems: list[Problem]  # the rows of review.csv
    results_folder: Path
    changes: list[Change] | None  # since the last run; None on the first
    warnings: list[str]  # what may not be meant, though it stops no grade
    published: Published
    gradebook: FilledGradebook | None

    def students(self, status: Standing) -> int:
        return sum(result.status == status for result in self.results)


def grade(
    folder: Path,
    paths: Sequence[Path] = (),
    *,
    options: TableOptions = _AS_FOUND,
    feedback: FeedbackLevel | None = None,
    gradebook: GradebookRequest | None = None,
) -> GradeSummary:
    """Copy `paths` into the folder's submissions/, then mark everything that is there."""
    exam = ExamFolder(folder)
    exam.read_key()  # before the lock, which would leave a file in a folder named by mistake
    with exam.locked():
        key = exam.read_key()
        papers = PaperIndex(key, exam.read_papers())
        roster = Directory(key.roster)
        corrections = Corrections(exam.root, key, roster, papers)
        filler = GradebookFiller(gradebook, exam, key, options.encoding) if gradebook else None
        feedback = feedback_level(exam, feedback)
        history = History(exam, corrections, papers)

        intake = Intake(exam, roster if key.roster else None, options)
        receipt = intake.receive(paths)
        contents = read_files(intake.stored_files(), papers.numbers, shared=key.copies is not None)
        sources = Sources(exam, corrections, contents, roster)
        reassigned = intake.reassigned_rows(contents.entries)
        identified = Identification(key, roster, papers, contents, corrections, sources, reassigned)

        written = WrittenMarks(exam, [case.student for case in identified.cases])
        marked = mark_cases(
            identified.cases, exam.read_papers(), papers, key.credit, corrections, sources.checked
        )
        corrections.raise_faults()
        results = [written.apply(result) for result in marked]

        problems = [*receipt.problems, *sources.unsettled(contents.problems), *identified.problems]
        problems += [*voided_problems(corrections, papers), *written.problems]
        problems += [problem for result in results for problem in result.problems]
        filled = filler.write(exam.results, results) if filler else None
        write_results(exam.results, results, problems)
        written.save()
        sources.save()
        corrections.leave_template()
        write_file(exam.results / "grades.xlsx", grades_workbook(results))
        published = publish(exam, key, results, feedback)
        warnings = [*withheld_credit(corrections, papers, results), *identified.warnings, *_empty(results)]
        if key.fingerprint == REKEY_UNFINISHED:
            warnings.insert(0, "A rekey was cut short, so these marks may be by the old key. Run it again.")
        # Last, so that a run which fails leaves its changes for the next one to tell.
        changes = history.record(identified.cases, results)
        warnings += outdated_copies(exam, filled, scores_changed=bool(changes))
    return GradeSummary(
        receipt,
        contents.counts,
        identified.tally,
        results,
        problems,
        exam.results,
        changes,
        warnings,
        published,
        filled,
    )


def _empty(results: Sequence[StudentResult]) -> list[str]:
    ids = [r.student.id for r in results if r.parts and all(part.mark.status == "blank" for part in r.parts)]
    return [f"Handed in without any answer: {abridged(ids)}. Check that nothing went missing."] if ids else []
