"""Feedback pages, item analysis and the class report, from one pass over the papers."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.tables import write_csv
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder, file_stem
from quizgen.exam.release import FeedbackLevel, Release, chosen_level, update_practice_address
from quizgen.files import write_file
from quizgen.records.results import StudentResult
from quizgen.reports.analysis import ClassAnalyser
from quizgen.reports.class_report import ITEM_COLUMNS, item_rows, report_html
from quizgen.reports.copying import CopyDetector, write_copying
from quizgen.reports.feedback_html import FeedbackPages
from quizgen.reports.review import ReviewRow
from quizgen.results.record import ExamRecord


class Published(NamedTuple):
    report: Path
    doubted: list[str]  # the questions whose key may be wrong
    copy_pairs: int
    feedback: FeedbackLevel
    feedback_folder: Path
    withheld: list[str]  # the questions whose answers some pages leave out
    yet_to_sit: list[str]
    address_fault: QuizgenError | None = None  # why the exam file's `practice` was not taken


def feedback_level(exam: ExamFolder, wanted: FeedbackLevel | None) -> FeedbackLevel:
    """The last choice holds, so that grading late work doesn't release solutions that were held back."""
    if wanted:
        if wanted != "full":  # at once, in case this run stops before it writes new pages
            _remove_pages(exam.results / "feedback")
        exam.journal.remember("feedback", wanted)
    return chosen_level(exam)


def publish(
    exam: ExamFolder,
    record: ExamRecord,
    results: Sequence[StudentResult],
    review: Sequence[ReviewRow],
    level: FeedbackLevel,
) -> Published:
    folder, key = exam.results / "feedback", record.key
    _remove_pages(folder)
    address_fault = update_practice_address(exam, key)
    release = Release(exam, record, results, level)
    pages = None if level == "none" else FeedbackPages(key)
    withheld: set[str] = set()

    def write_page(result: StudentResult, page: str) -> None:
        write_file(folder / f"{file_stem(result.student.id)}.html", page, durable=False)

    sat = defaultdict(list)
    for result in results:
        if result.parts:
            sat[result.paper].append(result)
        if pages and result.status == "review":
            write_page(result, pages.held(result.student))
    analyser, detector = ClassAnalyser(), CopyDetector()
    for paper in exam.read_papers():
        analyser.add(paper, sat[paper.name])
        detector.add(paper, sat[paper.name])
        for result in sat[paper.name]:
            if pages and result.status == "graded":
                withheld.update(one.question for one in compress(paper.variants, release.withheld(paper)))
                write_page(result, pages.marked(release.feedback(paper, result)))

    analysis, pairs, report = analyser.analysis(), detector.pairs(), exam.results / "report.html"
    write_file(report, report_html(key, analysis, results, review, pairs), durable=False)
    write_csv(exam.results / "items.csv", ITEM_COLUMNS, item_rows(analysis))
    write_copying(exam.results, pairs)
    doubted = [item.question for item in analysis.items if item.doubted]
    return Published(
        report,
        doubted,
        len(pairs),
        level,
        folder,
        sorted(withheld),
        release.embargo.students if release.embargo else [],
        address_fault,
    )


def _remove_pages(folder: Path) -> None:
    """All go first, so that not even a run that is cut short leaves old marks or withdrawn answers."""
    for page in [*folder.glob("*.html"), *folder.glob("*.pdf")]:
        try:
            page.unlink()
        except OSError as error:
            raise QuizgenError(
                f"This page is out of date, and can't be removed: {error.strerror}.",
                "Close it or delete it, then run the command again.",
                Place(str(page)),
            ) from None
