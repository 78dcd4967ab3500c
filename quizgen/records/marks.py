"""What comes back from students, and what it earns."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from quizgen.numeric import Fraction
from quizgen.records.paper import Record

Status: TypeAlias = Literal["right", "partial", "wrong", "blank", "unreadable", "pending"]

FOLLOW_THROUGH = "follow-through"
ROUNDED_EARLY = "rounded-early"
FEW_DIGITS = "few-digits"
OTHER_SCALE = "other-scale"
CREDITED_NOTES = (FOLLOW_THROUGH, ROUNDED_EARLY, FEW_DIGITS, OTHER_SCALE)
# Any other note is a mistake's name, which earns nothing unless the exam says so.
DEFAULT_CREDIT: Mapping[str, Fraction] = dict.fromkeys(CREDITED_NOTES, Fraction(1))


class Submission(Record, frozen=True):
    source: str  # the file, or the file and row
    student: str  # as they wrote it
    answers: dict[str, str]  # by printed number, in lower case: '1', '2a'
    paper: str | None = None
    code: str | None = None
    saved: str | None = None  # as the file says: ISO 8601 with the UTC offset, if quizgen wrote it


class Mark(Record, frozen=True):
    response: str
    status: Status
    points: Fraction
    note: str = ""  # a mistake's name, or one of CREDITED_NOTES
    problem: str = ""  # why the response is unreadable
