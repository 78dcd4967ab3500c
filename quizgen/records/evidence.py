"""What was handed in, as it was read. It never changes, and is named by its content."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import field

from quizgen.records.paper import Record
from quizgen.records.scans import ScannedPage

DocumentKind: TypeAlias = Literal["answer file", "sheet", "scan", "unreadable"]


class Naming(NamedTuple):
    """A name around an entry, such as its file's, and the students on the roster whom it identifies."""

    label: str
    students: tuple[str, ...]


class Entry(Record, frozen=True):
    """An answer file, or a row of a sheet."""

    id: str  # from its content, so it is the same wherever the row is sorted to
    student: str  # as written
    answers: dict[str, str]  # a row has every column's number, with '' for an empty cell
    row: str = ""  # what follows the file's name in its source: ' row 5'
    paper: str | None = None
    code: str | None = None
    saved: str | None = None
    name: str = ""
    named: tuple[Naming, ...] = ()
    overflows: bool = False
    zeros_lost: bool = False  # its sheet shows no sign that ids kept their leading zeros

    @property
    def given(self) -> dict[str, str]:
        """The answers that aren't blank."""
        return {number: response for number, response in self.answers.items() if response}


class Fault(Record, frozen=True):
    """Why a file, or a row of points, can't be used."""

    source: str
    problem: str
    fix: str
    student: str = ""  # whose it seems to be
    number: str = ""


class Contents(Record, frozen=True):
    """What one file holds."""

    id: str  # the same for a file that is renamed, sorted or saved in another way
    kind: DocumentKind
    entries: tuple[Entry, ...] = ()
    columns: dict[str, str] = field(default_factory=dict)  # a sheet's titles, by printed number
    unknown: tuple[str, ...] = ()  # the titles of its columns that mean nothing here
    fault: Fault | None = None
    pages: tuple[ScannedPage, ...] = ()
    named: tuple[str, ...] = ()  # the students whom a scan's name points to


class EntryRef(NamedTuple):
    contents: str
    entry: str  # its id; with '~' and more for what remains of it after a later copy cleared it

    @property
    def is_remnant(self) -> bool:
        return "~" in self.entry
