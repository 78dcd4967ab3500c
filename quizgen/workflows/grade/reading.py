"""Reading the files in submissions/ into entries: an answer file, or a row of a sheet."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.answer_files import MAX_ANSWER_FILE, claimed_student, read_answer_file
from quizgen.classfiles.sheets import Sheet, read_sheet
from quizgen.classfiles.tables import MAX_TABLE_FILE, TableOptions
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes
from quizgen.records.marks import Submission
from quizgen.records.results import Problem

SET_ASIDE = "set-aside"  # the folder in submissions/ that is kept and not marked
TO_SET_ASIDE = f"submissions/{SET_ASIDE}/"
ANSWER_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv")

_WORKBOOK = "This is a workbook.", "Save its sheet as CSV, and grade that."
_OTHER_KINDS = {
    ".zip": ("This is a zip.", "Unpack it, and grade the folder."),
    ".xlsx": _WORKBOOK,
    ".xls": _WORKBOOK,
    ".ods": _WORKBOOK,
    ".quiz": ("This is a paper, not its answers.", "Ask for the answer file that 'quizgen take' wrote."),
}
_UNKNOWN_KIND = (
    "This is neither an answer file nor a sheet.",
    "If it holds answers, type them into an answer file or a sheet, and grade that.",
)


class StoredFile(NamedTuple):
    path: Path
    source: str  # its path within submissions/
    labels: tuple[str, ...]  # the names of the file and its folders as they came, which may name a student
    options: TableOptions


class Entry(NamedTuple):
    submission: Submission
    labels: tuple[str, ...] = ()
    in_sheet: bool = False
    name: str = ""
    overflows: bool = False
    zeros_lost: bool = False  # its sheet shows no sign that ids kept their leading zeros

    @property
    def where(self) -> str:
        return f"submissions/{self.submission.source}"

    @property
    def given(self) -> dict[str, str]:
        """The answers that aren't blank."""
        return {number: response for number, response in self.submission.answers.items() if response}


class Unreadable(NamedTuple):
    file: StoredFile
    problem: Problem
    student: str  # the id that it seems to give


@dataclass
class FileCounts:
    answer_files: int = 0
    sheets: int = 0
    unreadable: int = 0


@dataclass
class Record:
    entries: list[Entry] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # of a sheet as a whole
    counts: FileCounts = field(default_factory=FileCounts)


def read_file(path: Path, source: str, options: TableOptions) -> Submission | Sheet:
    suffix = path.suffix.lower()
    if suffix in SHEET_SUFFIXES:
        return read_sheet(read_bytes(path, MAX_TABLE_FILE), source, options)
    if suffix in _OTHER_KINDS:
        raise QuizgenError(*_OTHER_KINDS[suffix])
    try:
        return read_answer_file(read_bytes(path, MAX_ANSWER_FILE), source)
    except QuizgenError:
        if suffix in ANSWER_SUFFIXES:
            raise
        if suffix != ".txt":
            raise QuizgenError(*_UNKNOWN_KIND) from None
        # Excel gives tab-separated text this suffix, and Notepad gives it to answer files.
        with suppress(QuizgenError):
            return read_sheet(read_bytes(path, MAX_TABLE_FILE), source, options)
        raise


def read_record(files: Iterable[StoredFile], numbers: set[str]) -> Record:
    """`numbers` are those printed on any paper."""
    record = Record()
    for file in files:
        try:
            content = read_file(file.path, file.source, file.options)
        except QuizgenError as error:
            record.counts.unreadable += 1
            record.unreadable.append(_unreadable(file, error))
            continue
        if isinstance(content, Submission):
            record.counts.answer_files += 1
            record.entries.append(Entry(content, file.labels))
        else:
            record.counts.sheets += 1
            record.entries += sheet_entries(content)
            record.problems += _column_problems(content, file.source, numbers)
    return record


def sheet_entries(sheet: Sheet) -> list[Entry]:
    zeros_lost = not any(row.submission.student.startswith("0") for row in sheet.rows)
    return [
        Entry(row.submission, in_sheet=True, name=row.name, overflows=row.overflows, zeros_lost=zeros_lost)
        for row in sheet.rows
    ]


def _unreadable(file: StoredFile, error: QuizgenError) -> Unreadable:
    line = f"Line {error.place.line}: " if error.place and error.place.line else ""
    suffix = file.path.suffix.lower()
    if suffix in (*ANSWER_SUFFIXES, *SHEET_SUFFIXES, ".txt"):
        fix = f"{error.fix} Correct submissions/{file.source}, or move it to {TO_SET_ASIDE}."
    else:
        fix = f"{error.fix} Then move submissions/{file.source} to {TO_SET_ASIDE}."
    student = ""
    if suffix in ANSWER_SUFFIXES:
        with suppress(OSError), file.path.open("rb") as opened:
            student = claimed_student(opened.read(MAX_ANSWER_FILE))
    return Unreadable(file, Problem(file.source, line + error.problem, fix), student)


def _column_problems(sheet: Sheet, source: str, numbers: set[str]) -> list[Problem]:
    extra = [title for number, title in sheet.numbers.items() if number not in numbers]
    fix = f"In submissions/{source}, title it with its number on the paper, or delete it."
    return [
        Problem(source, f"The exam has no question for the column '{title}'.", fix)
        for title in [*extra, *sheet.unknown]
    ]
