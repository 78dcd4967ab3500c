"""Graded students' feedback as PDFs, each with its student's scanned pages."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from quizgen.errors import QuizgenError
from quizgen.exam.folder import ExamFolder, file_stem
from quizgen.exam.issuing.printing import Printing, read_printing
from quizgen.exam.release import Release, chosen_level
from quizgen.files import write_file
from quizgen.parallel import shared_map
from quizgen.progress import Progress
from quizgen.records.events import name_of
from quizgen.records.key import Key, Student
from quizgen.records.results import StudentResult
from quizgen.rendering.pdf.layout import Layout
from quizgen.reports.feedback import Feedback
from quizgen.reports.feedback_pdf import feedback_pdf
from quizgen.results.record import ExamRecord

_SECONDS_EACH = 0.15  # roughly


class FeedbackPdf(NamedTuple):
    student: Student
    content: bytes
    digest: str  # of what it says


class _Draft(NamedTuple):
    feedback: Feedback
    scans: list[Path]
    layout: Layout


def feedback_digests(
    exam: ExamFolder, record: ExamRecord, results: Sequence[StudentResult]
) -> dict[str, str]:
    """By id, for all who have a PDF. Nothing is typeset."""
    drafts = _drafts(exam, record, results, {result.student.id for result in results})
    return {draft.feedback.student.id: _digest(record.key, draft) for draft in drafts}


def feedback_pdfs(
    exam: ExamFolder,
    record: ExamRecord,
    results: Sequence[StudentResult],
    wanted: Collection[str],
    jobs: int = 1,
) -> Iterator[FeedbackPdf]:
    """For those of the `wanted` ids who have one. `results` are the whole class's, as the embargo needs."""
    drafts = _drafts(exam, record, results, set(wanted))
    with shared_map(partial(_typeset, record.key), drafts, len(wanted), _SECONDS_EACH, jobs) as pdfs:
        yield from pdfs


def write_feedback_pdfs(
    exam: ExamFolder, record: ExamRecord, results: Sequence[StudentResult], progress: Progress, jobs: int
) -> int:
    """Beside the pages, with which the next run removes them. Returns how many."""
    graded, written = [result.student.id for result in results if result.status == "graded"], 0
    for pdf in progress(feedback_pdfs(exam, record, results, graded, jobs), len(graded), "Writing PDFs"):
        write_file(exam.results / "feedback" / f"{file_stem(pdf.student.id)}.pdf", pdf.content, durable=False)
        written += 1
    return written


def _drafts(
    exam: ExamFolder, record: ExamRecord, results: Sequence[StudentResult], wanted: Collection[str]
) -> Iterator[_Draft]:
    if (level := chosen_level(exam)) == "none":
        return
    release, printing = Release(exam, record, results, level), read_printing(exam) or Printing()
    for result in results:
        if result.status == "graded" and result.paper and result.student.id in wanted:
            paper = record.papers.read(result.paper)
            scans = release.whole_pages(paper, result.student)
            yield _Draft(release.feedback(paper, result), scans, printing.layout_of(paper.name))


def _typeset(key: Key, draft: _Draft) -> FeedbackPdf:
    student = draft.feedback.student
    try:
        return FeedbackPdf(student, feedback_pdf(key, *draft), _digest(key, draft))
    except QuizgenError as error:
        fix = "If a picture in instructor/scans is damaged, restore it. Or hand out their web page instead."
        raise QuizgenError(f"The feedback of {student.id} can't be made. {error.problem}", fix) from None


def _digest(key: Key, draft: _Draft) -> str:
    student = draft.feedback.student
    return name_of(key.title, student.id, student.name, _plain((draft.feedback[1:], draft.scans)))


def _plain(value: object) -> object:
    """By value alone. A record's stored form leaves out a default only if it is the very same object."""
    if isinstance(value, Struct):
        return type(value).__name__, _plain(structs.astuple(value))
    if isinstance(value, tuple | list):
        return list(map(_plain, value))
    # A page's folder is named after its pixels, wherever the exam's folder is.
    return value.parts[-2:] if isinstance(value, Path) else value
