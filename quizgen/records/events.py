"""The events in an exam's journal: what came in, what people decided, and what quizgen did."""

from hashlib import sha256
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Raw, field

from quizgen.numeric import Fraction
from quizgen.records.decisions import Decision, Tagged, Target
from quizgen.records.evidence import Contents, Fault
from quizgen.records.paper import Record
from quizgen.records.stored import encode

DESK = "quizgen mark"  # the way in of what is decided in a browser
GRADE = "the grade"  # among what is sent, beside the names of files


def name_of(*content: object) -> str:
    """An id that follows from the content."""
    return sha256(encode(content)).hexdigest()[:20]


class Opened(Tagged, frozen=True):
    exam: str


class Received(Tagged, frozen=True):
    file: str  # its copy's path within submissions/
    digest: str  # of that file's bytes
    contents: Contents
    member: str = ""  # its path within that file, if that is a zip: '/ann/answers.yaml'
    places: tuple[str, ...] = ()  # hashes of the path that it was given by, to know a later copy
    options: tuple[str | None, ...] = ()  # for reading a table
    replaces: tuple[str, ...] = ()  # the ids of the contents that it is a later copy of
    renames: str = ""  # the file that it was before

    @property
    def source(self) -> str:
        return self.file + self.member


class Rekeyed(Tagged, frozen=True):
    fingerprint: str
    questions: dict[str, str]  # those whose key changed, each with how
    papers: tuple[str, ...]
    worths: tuple[tuple[Target, Fraction], ...] = ()  # of each written part, beforehand


class Filled(Tagged, frozen=True):
    """A copy of the LMS's gradebook was written."""

    file: str  # in results/
    column: str
    out_of: Fraction
    is_told: bool  # a person gave `out_of`
    state: str  # a hash of the scores that it holds
    grades: dict[str, Fraction]  # by student
    kept: dict[str, str] = field(default_factory=dict)  # the cells that were left in their place
    lenders: tuple[str, ...] = ()  # the ways to the exams whose grades it holds too, as a make-up's does
    name: str = ""  # the column's, without what the LMS adds to its title
    found: dict[str, Fraction] = field(default_factory=dict)  # the grades that the export had


class Dispatched(Tagged, frozen=True):
    """Something is about to be sent. Until a `Landed` says so, nobody knows whether it arrived."""

    student: str
    destination: str
    address: str
    shown: str  # that address, for people
    items: dict[str, str]  # the digest of each file, by its name


class Landed(Tagged, frozen=True):
    """How an attempt to send ended."""

    attempt: str
    arrived: bool
    why: str = ""  # if it didn't


class Local(Tagged, frozen=True):
    """True of one copy of the folder only, so a merge leaves it behind."""


class Setting(Local, frozen=True):
    name: str
    value: Raw


class Missing(Local, frozen=True):
    """No file in submissions/ holds these contents any more."""

    contents: str


class Unusable(Local, frozen=True):
    fault: Fault


class Borrowed(Local, frozen=True):
    """A make-up exam's gradebook copy holds this exam's grades too."""

    file: str  # the way to it from this folder
    state: str


class CorrectionsRead(Local, frozen=True):
    """The entries of corrections.yaml, against which the next reading shows what was added and deleted."""

    entries: tuple[str, ...]
    copies: tuple[str, ...] = ()  # the digests of the conflicted copies that have been taken in
    unplaced: tuple[str, ...] = ()  # the entries for students of whom neither work nor paper is known


class Score(NamedTuple):
    shown: str  # such as '7 of 10', 'absent' or '7 of 10 under review'
    parts: dict[str, str]  # by printed number
    deduction: Fraction = Fraction(0)  # for late work


class Scored(Local, frozen=True):
    """Results were written, so people have seen the events up to here."""

    scores: dict[str, Score]  # those that differ from the run before


Note: TypeAlias = Setting | Missing | Unusable | Borrowed | CorrectionsRead | Scored
Delivery: TypeAlias = Dispatched | Landed
Body: TypeAlias = Decision | Opened | Received | Rekeyed | Filled | Delivery | Note
B = TypeVar("B", bound=Body, covariant=True)


class Event(Record, Generic[B], frozen=True):
    id: str
    at: str  # UTC, in ISO 8601, and later than every event that its copy of the journal had
    by: str
    body: B
    via: str = ""  # the way in: 'corrections.yaml', 'marks.csv'
    entry: str = ""  # a hash of where in that it came from: the entry, or the path of a copy
    undoes: tuple[str, ...] = ()  # for good
    overrides: tuple[str, ...] = ()  # until this event is undone itself
    merged: bool = False  # it came from another copy of the folder
