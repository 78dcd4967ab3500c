"""The outcome of grading, a record for each student. Every table and report is written from these."""

from typing import Literal, TypeAlias

from quizgen.numeric import Fraction
from quizgen.records.key import Student
from quizgen.records.marks import Mark
from quizgen.records.paper import Record
from quizgen.records.review import ReviewItem

POINT_PLACES = 4  # in the tables, and in the points that an instructor types

Standing: TypeAlias = Literal["graded", "absent", "review"]


class PartResult(Record, frozen=True):
    number: str  # as printed on the student's paper
    question: str
    possible: Fraction
    mark: Mark
    written: bool = False  # a person gives its points
    # How a correction set the points, whatever the mark's status. A dropped part is worth 0 of 0.
    correction: Literal["", "dropped", "full-credit", "points"] = ""
    comment: str = ""  # the marker's, for the student
    earned: Fraction = Fraction(0)  # what it would get, where typed points stand in its place
    pictures: tuple[str, ...] = ()  # of the answer, within instructor/scans/

    @property
    def is_waiting(self) -> bool:
        """For a marker's points."""
        return self.mark.status == "pending" and not self.correction


class StudentResult(Record, frozen=True):
    student: Student
    source: str = ""  # the submission that was marked
    paper: str | None = None
    parts: tuple[PartResult, ...] = ()  # empty if absent, or while it is in doubt what to mark
    problems: tuple[ReviewItem, ...] = ()
    reason: str = ""  # for this student's corrections
    late: Literal["", "yes", "waived"] = ""
    deduction: Fraction = Fraction(0)  # for being late; no more than they earned

    @property
    def status(self) -> Standing:
        if self.problems:
            return "review"
        return "graded" if self.parts else "absent"

    @property
    def earned(self) -> Fraction:
        return sum((part.mark.points for part in self.parts), Fraction(0))

    @property
    def points(self) -> Fraction:
        """The final score."""
        return self.earned - self.deduction

    @property
    def possible(self) -> Fraction:
        return sum((part.possible for part in self.parts), Fraction(0))
