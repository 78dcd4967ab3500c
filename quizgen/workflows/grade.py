"""Grading an exam folder: take in what is new, work out the results, and write them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.tables import TableOptions
from quizgen.errors import Place, QuizgenError, raise_all
from quizgen.exam.folder import CORRECTIONS, stamp
from quizgen.exam.format_1 import opened
from quizgen.exam.gradebook import FilledGradebook, GradebookFiller, GradebookRequest, remove_outdated_copies
from quizgen.exam.intake.corrections_file import TEMPLATE
from quizgen.exam.intake.inbox import Receipt
from quizgen.exam.intake.run import AS_FOUND, Intake
from quizgen.exam.marks_table import write_marks
from quizgen.exam.merging import is_another_folder, merge_folder
from quizgen.exam.publish import Published, feedback_level, publish
from quizgen.exam.release import FeedbackLevel
from quizgen.exam.tables import write_changes, write_results
from quizgen.files import write_file
from quizgen.progress import Progress, unwatched
from quizgen.records.events import Scored
from quizgen.records.results import Standing, StudentResult
from quizgen.records.review import ReviewItem
from quizgen.reports.review import review_rows
from quizgen.results.gradebook import state_of
from quizgen.results.record import ExamRecord
from quizgen.results.timeline import ABSENT, Change, Timeline, last_scores, score_of


class GradeSummary(NamedTuple):
    receipt: Receipt  # what became of the paths given this time
    record: ExamRecord
    results: list[StudentResult]
    problems: list[ReviewItem]  # the rows of review.csv
    results_folder: Path
    changes: list[Change] | None  # since the last run; None on the first
    published: Published
    gradebook: FilledGradebook | None
    outdated: list[Path]  # the gradebook copies that were removed
    pdfs: int = 0  # of feedback

    def students(self, status: Standing) -> int:
        return sum(result.status == status for result in self.results)


def grade(
    folder: Path,
    paths: Sequence[Path] = (),
    *,
    options: TableOptions = AS_FOUND,
    feedback: FeedbackLevel | None = None,
    feedback_pdf: bool = False,
    gradebook: GradebookRequest | None = None,
    marker: str | None = None,
    progress: Progress = unwatched,
    jobs: int = 1,
) -> GradeSummary:
    """Take in `paths` and whatever else is new in the folder. `marker` is who the history names for that."""
    with opened(folder) as exam:
        journal = exam.journal
        journal.marker = marker or journal.marker
        filler = GradebookFiller(gradebook, exam, options.encoding) if gradebook else None
        feedback = feedback_level(exam, feedback)
        exam.submissions.mkdir(exist_ok=True)
        lost = (Place(str(path)) for path in paths if not path.exists())
        raise_all(
            QuizgenError("There is no such file or folder.", "Check its name.", place) for place in lost
        )

        intake = Intake(exam, options, progress, jobs)
        copies = [path for path in paths if is_another_folder(path, exam)]
        intake.receive([path for path in paths if path not in copies])
        for path in copies:
            merge_folder(intake, path)
        intake.decide()

        results = intake.record.results()
        scores = {result.student.id: score_of(result) for result in results}
        state = state_of(scores, intake.record.decisions)
        filled = filler.write(results, intake.record.decisions, state) if filler else None
        outdated = remove_outdated_copies(exam, state)
        record = intake.record
        problems = record.review(results)
        review = review_rows(problems, record.papers.questions)
        write_results(exam.results, results, review)
        write_marks(exam, record, results)
        if not (exam.root / CORRECTIONS).exists():
            write_file(exam.root / CORRECTIONS, TEMPLATE.format(stamp=stamp(record.key)))
        published = publish(exam, record, results, review, feedback)
        pdfs = 0
        if feedback_pdf:
            from quizgen.exam.feedback_pdfs import write_feedback_pdfs

            pdfs = write_feedback_pdfs(exam, record, results, progress, jobs)

        # Last, so that a run which fails leaves its changes for the next one to tell.
        last, news, changes = last_scores(journal.events), journal.since_last_run(), None
        if journal.own(Scored):
            write_changes(exam.results, changes := list(Timeline(record, news).changes(last, results)))
        moved = {
            name: now for name in last | scores if (now := scores.get(name, ABSENT)) != last.get(name, ABSENT)
        }
        if news or moved:
            journal.add(Scored(moved))
            journal.commit()
    return GradeSummary(
        intake.receipt, record, results, problems, exam.results, changes, published, filled, outdated, pdfs
    )
