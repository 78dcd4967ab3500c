"""What the term needs of one exam folder, so that its record and papers need not stay in memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from quizgen.numeric import Fraction
from quizgen.records.key import IssuedPaper, Student
from quizgen.records.marks import DEFAULT_CREDIT
from quizgen.records.results import Standing, StudentResult
from quizgen.records.variant import topic_of
from quizgen.results.record import ExamRecord


class Score(NamedTuple):
    points: Fraction = Fraction(0)
    possible: Fraction = Fraction(0)

    @property
    def share(self) -> Fraction | None:
        return self.points / self.possible if self.possible else None


def added(scores: Iterable[Score]) -> Score:
    points = possible = Fraction(0)
    for score in scores:
        points, possible = points + score.points, possible + score.possible
    return Score(points, possible)


@dataclass
class Work:
    """One student's, in one folder. Only graded work has figures."""

    student: Student
    status: Standing
    score: Score = field(default_factory=Score)
    topics: dict[str, Score] = field(default_factory=dict)
    mistakes: dict[str, bool] = field(default_factory=dict)  # of each that the paper invited: was it made


@dataclass(eq=False)
class Sitting:
    folder: str
    title: str
    issued: datetime
    sources: set[str]  # folders that share one of these were issued from the same exam
    work: list[Work]


def work_in(record: ExamRecord) -> list[Work]:
    work = []
    for result in map(record.result, record.cases.all()):
        if result.status == "graded" and result.paper:
            work.append(_graded(result, record.papers.read(result.paper)))
        else:
            work.append(Work(result.student, result.status))
    return work


def _graded(result: StudentResult, paper: IssuedPaper) -> Work:
    work = Work(result.student, "graded", Score(result.points, result.possible))
    for (_, variant, part), marked in zip(paper.numbered(), result.parts, strict=True):
        if marked.correction in ("dropped", "full-credit"):
            continue  # it says nothing of what anyone knows
        if marked.possible:
            topic, earned = topic_of(variant.tags, variant.bank), Score(marked.mark.points, marked.possible)
            work.topics[topic] = added([work.topics.get(topic, Score()), earned])
        invited = [choice.mistake for choice in part.choices if choice.mistake]
        if part.number and not part.choices:
            invited = [mistake.name for mistake in part.number.mistakes]
        for name in invited:
            work.mistakes.setdefault(name, False)
        if marked.mark.note and marked.mark.note not in DEFAULT_CREDIT:
            work.mistakes[marked.mark.note] = True
    return work
