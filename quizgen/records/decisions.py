"""What a person can decide. Each decision names what it judged, and applies to nothing else."""

from typing import NamedTuple, TypeAlias

from quizgen.numeric import Fraction
from quizgen.records.evidence import EntryRef
from quizgen.records.paper import Record


class Tagged(Record, frozen=True, tag=True):
    """Stored under its class's name, so none may be renamed."""


class Target(NamedTuple):
    """A part, on whichever papers have it."""

    question: str
    label: str


class Judged(Record, frozen=True):
    """One student's part as it stood. The seal decides whether it still does; the rest is for people."""

    seal: str = ""
    question: str = ""
    response: str = ""
    worth: Fraction | None = None
    pages: tuple[str, ...] = ()  # the scanned ones that showed it


class Drop(Tagged, frozen=True):
    part: Target


class FullCredit(Tagged, frozen=True):
    part: Target


class Credit(Tagged, frozen=True):
    note: str
    share: Fraction
    part: Target | None = None  # where it holds in place of the whole exam's credit


class Ignore(Tagged, frozen=True):
    sources: tuple[str, ...]
    entries: tuple[EntryRef, ...] = ()
    files: tuple[str, ...] = ()  # the ids of contents that were named whole
    despite: tuple[str, ...] = ()  # the events that said to mark these, as far as its author knew


class Check(Tagged, frozen=True):
    """The columns and answers that the exam has no question for may go unmarked."""

    source: str
    entries: tuple[EntryRef, ...] = ()
    files: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()


class Use(Tagged, frozen=True):
    student: str
    source: str
    entry: EntryRef
    over: tuple[EntryRef, ...] = ()  # the student's submissions that it was preferred to


class Attach(Tagged, frozen=True):
    """Whose a scanned page is. A booklet's first page takes the others with it."""

    page: str
    source: str
    student: str  # empty to leave it out
    number: str = ""  # the part that an extra sheet is for


class Sat(Tagged, frozen=True):
    student: str
    paper: str
    despite: tuple[str, ...] = ()  # the papers and codes that their submissions gave


class Attended(Tagged, frozen=True):
    """They sat the exam, even if nothing of theirs came in."""

    student: str


class Answer(Tagged, frozen=True):
    student: str
    number: str
    response: str
    judged: Judged = Judged()


class Points(Tagged, frozen=True):
    student: str
    number: str
    points: Fraction
    is_share: bool = False  # of the part's worth, whatever that becomes
    judged: Judged = Judged()
    earned: Fraction = Fraction(0)  # without this decision


class Remark(Tagged, frozen=True):
    """A comment that many answers to one written part may get. A later one of the same name rewords it."""

    part: Target
    name: str
    text: str
    points: Fraction = Fraction(0)  # added to the mark, so mostly below 0


class Tally(Record, frozen=True):
    """How a written mark follows from remarks, whatever their points and words become."""

    start: Fraction
    remarks: tuple[str, ...]  # by name
    comment: str = ""  # for this student alone
    is_usual: bool = False  # nobody chose the start, so it follows the remarks' signs


class WrittenMark(Tagged, frozen=True):
    student: str
    number: str
    points: Fraction | None
    comment: str = ""
    judged: Judged = Judged()
    is_cleared: bool = False  # a later copy of the marker's file no longer has their points
    tally: Tally | None = None  # with one, `points` and `comment` are what it came to at the time


class Reason(Tagged, frozen=True):
    student: str
    text: str


class LateDeduction(Tagged, frozen=True):
    """What each late student loses."""

    amount: Fraction
    is_share: bool = False  # of their possible points


class Late(Tagged, frozen=True):
    """Whether they were, whatever their files' names say."""

    student: str
    is_late: bool = True


class Waive(Tagged, frozen=True):
    """They lose nothing if they are late."""

    student: str


class Accept(Tagged, frozen=True):
    """A person saw a review item, and left things as they are."""

    item: str
    problem: str
    student: str = ""
    keeps: tuple[EntryRef, ...] = ()  # what is then marked, where ignoring it was the other option


class Overwrite(Tagged, frozen=True):
    """These cells of the LMS's gradebook, by student, may be replaced with this exam's grades."""

    cells: dict[str, str]
    column: str = ""


class Undo(Tagged, frozen=True):
    decisions: tuple[str, ...]  # the ids of their events


PartDecision: TypeAlias = Answer | Points | WrittenMark
StudentDecision: TypeAlias = PartDecision | Use | Attach | Sat | Attended | Reason | Late | Waive | Accept
Decision: TypeAlias = (
    StudentDecision | Drop | FullCredit | Credit | Remark | LateDeduction | Ignore | Check | Overwrite | Undo
)
