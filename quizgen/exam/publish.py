"""Feedback pages, item analysis and the class report, from one pass over the papers."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from quizgen.authoring.practice_address import practice_address
from quizgen.authoring.source import shipped_files
from quizgen.classfiles.tables import write_csv
from quizgen.errors import Place, QuizgenError
from quizgen.exam.exam_file import follow
from quizgen.exam.folder import ExamFolder, file_stem
from quizgen.files import write_file
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.results import StudentResult
from quizgen.reports.analysis import ClassAnalyser
from quizgen.reports.class_report import ITEM_COLUMNS, item_rows, report_html
from quizgen.reports.copying import CopyDetector, write_copying
from quizgen.reports.feedback import Feedback, FeedbackComposer
from quizgen.reports.feedback_html import FeedbackPages
from quizgen.reports.review import ReviewRow
from quizgen.results.embargo import Embargo
from quizgen.results.record import ExamRecord
from quizgen.yaml_nodes import load_yaml

FeedbackLevel: TypeAlias = Literal["auto", "full", "marks", "none"]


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
    return cast(FeedbackLevel, exam.journal.setting("feedback", str) or "auto")


class Release:
    """What each graded student may read now, on their page and in their PDF alike."""

    def __init__(
        self, exam: ExamFolder, record: ExamRecord, results: Sequence[StudentResult], level: FeedbackLevel
    ) -> None:
        self._level = level
        self.embargo = Embargo(record, results) if level == "auto" else None
        address = _practice_address(exam, record.key)
        self._composer = FeedbackComposer(record.key, _shipped_tags(), address, exam.scans)

    def withheld(self, paper: IssuedPaper) -> list[bool]:
        """For each question, whether only its marks are shown."""
        if self.embargo:
            return list(map(self.embargo.covers, paper.variants))
        return [self._level != "full"] * len(paper.variants)

    def feedback(self, paper: IssuedPaper, result: StudentResult) -> Feedback:
        return self._composer.feedback(paper, result, self.withheld(paper))


def publish(
    exam: ExamFolder,
    record: ExamRecord,
    results: Sequence[StudentResult],
    review: Sequence[ReviewRow],
    level: FeedbackLevel,
) -> Published:
    folder, key = exam.results / "feedback", record.key
    _remove_pages(folder)
    address_fault = _update_practice_address(exam, key)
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


def _practice_address(exam: ExamFolder, key: Key) -> str:
    remembered = exam.journal.setting("practice", str)
    return key.practice if remembered is None else remembered


def _update_practice_address(exam: ExamFolder, key: Key) -> QuizgenError | None:
    """As the exam file has it now. Grading needs no exam file, so without one the last address holds."""
    try:
        source = follow(key.exam, exam)
    except QuizgenError:
        return None
    try:
        address = practice_address(source)
    except QuizgenError as fault:
        return fault if Path(source).is_absolute() else None
    if address != _practice_address(exam, key):
        exam.journal.remember("practice", address)
    return None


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


def _shipped_tags() -> set[str]:
    """Read from the YAML alone, because loading every bank in full would slow each run."""
    tags: set[str] = set()
    for path in shipped_files().values():
        bank: Any = load_yaml(path.read_text(encoding="utf-8"), str(path))
        tags.update(tag for question in bank["questions"] for tag in question.get("tags", ()))
    return tags
