"""What feedback may show now, and where it sends a student to practise."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeAlias, cast

from msgspec.structs import replace

from quizgen.authoring.practice_address import practice_address
from quizgen.authoring.source import shipped_files
from quizgen.errors import QuizgenError
from quizgen.exam.exam_file import follow
from quizgen.exam.folder import ExamFolder, is_missing
from quizgen.exam.pictures import picture_for
from quizgen.records.key import IssuedPaper, Key, Student
from quizgen.records.results import StudentResult
from quizgen.reports.feedback import Feedback, FeedbackComposer
from quizgen.results.embargo import Embargo
from quizgen.results.record import ExamRecord
from quizgen.yaml_nodes import load_yaml

FeedbackLevel: TypeAlias = Literal["auto", "full", "marks", "none"]


def chosen_level(exam: ExamFolder) -> FeedbackLevel:
    return cast(FeedbackLevel, exam.journal.setting("feedback", str) or "auto")


class Release:
    """What each graded student may read now, on their page and in their PDF alike."""

    def __init__(
        self, exam: ExamFolder, record: ExamRecord, results: Sequence[StudentResult], level: FeedbackLevel
    ) -> None:
        self._level, self._record, self._scans = level, record, exam.scans
        self.embargo = Embargo(record, results) if level == "auto" else None
        address = _practice_address(exam, record.key)
        self._composer = FeedbackComposer(record.key, _shipped_tags(), address, exam.scans)

    def withheld(self, paper: IssuedPaper) -> list[bool]:
        """For each question, whether only its marks are shown."""
        if self.embargo:
            return list(map(self.embargo.covers, paper.variants))
        return [self._level != "full"] * len(paper.variants)

    def feedback(self, paper: IssuedPaper, result: StudentResult) -> Feedback:
        if any(part.pictures for part in result.parts):
            parts = (replace(one, pictures=self._shown(result.student, one.pictures)) for one in result.parts)
            result = replace(result, parts=tuple(parts))
        return self._composer.feedback(paper, result, self.withheld(paper))

    def whole_pages(self, paper: IssuedPaper, student: Student) -> list[Path]:
        case = self._record.cases.get(student.id)
        # Working for any question may be on any page, and beside its mark it gives the answer away.
        if not (case and case.booklet) or any(self.withheld(paper)):
            return []
        names = self._shown(student, [view.picture for view in case.booklet.whole_pages()])
        return [path for name in names if not is_missing(path := self._scans / name)]

    def _shown(self, student: Student, pictures: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            filter(None, (picture_for(student, name, self._record, self._scans) for name in pictures))
        )


def _practice_address(exam: ExamFolder, key: Key) -> str:
    remembered = exam.journal.setting("practice", str)
    return key.practice if remembered is None else remembered


def update_practice_address(exam: ExamFolder, key: Key) -> QuizgenError | None:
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


@cache
def _shipped_tags() -> frozenset[str]:
    """Read from the YAML alone, because loading every bank in full would slow each run."""
    tags: set[str] = set()
    for path in shipped_files().values():
        bank: Any = load_yaml(path.read_text(encoding="utf-8"), str(path))
        tags.update(tag for question in bank["questions"] for tag in question.get("tags", ()))
    return frozenset(tags)
