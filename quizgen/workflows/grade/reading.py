"""Reading the files in submissions/ into entries: an answer file, or a row of a sheet."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.classfiles.answer_files import MAX_ANSWER_FILE, claimed_student, read_answer_file
from quizgen.classfiles.downloads import Owner
from quizgen.classfiles.sheets import Sheet, read_sheet
from quizgen.classfiles.tables import MAX_TABLE_FILE
from quizgen.errors import QuizgenError
from quizgen.records.marks import Submission
from quizgen.records.results import Problem
from quizgen.workflows.grade.stored import ANSWER_SUFFIXES, SHEET_SUFFIXES, StoredFile

SET_ASIDE = "set-aside"  # the folder in submissions/ that is kept and not marked
TO_SET_ASIDE = f"submissions/{SET_ASIDE}/"

_ROW = re.compile(r" row [0-9]+$")
_FOREIGN_SHEETS = (".ods", ".numbers", ".xlsb")  # the table reader says how to save each
_PAPER = "This is a paper, not its answers.", "Ask for the answer file that 'quizgen take' wrote."
_UNKNOWN_KIND = (
    "This is neither an answer file nor a sheet.",
    "If it holds answers, type them into an answer file or a sheet, and grade that.",
)


class Entry(NamedTuple):
    submission: Submission
    labels: tuple[str, ...] = ()
    in_sheet: bool = False
    name: str = ""
    overflows: bool = False
    zeros_lost: bool = False  # its sheet shows no sign that ids kept their leading zeros
    also_in_sheet: bool = False  # a row has the same answers, so written parts may be on paper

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
    passed_over: list[str] = field(default_factory=list)  # worksheets and rows that hold no student's answers


@dataclass
class Contents:
    """What the files in submissions/ hold."""

    entries: list[Entry] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # of a sheet as a whole
    counts: FileCounts = field(default_factory=FileCounts)


def file_of(source: str) -> str:
    """A row's sheet. Any other source is a file already."""
    return _ROW.sub("", source)


def read_file(file: StoredFile) -> Submission | Sheet:
    if file.suffix in (*SHEET_SUFFIXES, *_FOREIGN_SHEETS, ".zip"):  # a zip gets here only to give its fault
        return read_sheet(file.read(MAX_TABLE_FILE), file.source, file.options)
    if file.suffix == ".quiz":
        raise QuizgenError(*_PAPER)
    try:
        return read_answer_file(file.read(MAX_ANSWER_FILE), file.source)
    except QuizgenError:
        if file.suffix in ANSWER_SUFFIXES:
            raise
        if file.suffix != ".txt":
            raise QuizgenError(*_UNKNOWN_KIND) from None
        # Excel gives tab-separated text this suffix, and Notepad gives it to answer files.
        with suppress(QuizgenError):
            return read_sheet(file.read(MAX_TABLE_FILE), file.source, file.options)
        raise


def read_files(files: Iterable[StoredFile], numbers: set[str], *, shared: bool) -> Contents:
    """`numbers` are those printed on any paper. Papers that aren't `shared` have no versions."""
    contents = Contents()
    for file in files:
        try:
            content = read_file(file)
        except QuizgenError as error:
            contents.counts.unreadable += 1
            contents.unreadable.append(_unreadable(file, error))
            continue
        if isinstance(content, Submission):
            contents.counts.answer_files += 1
            contents.entries.append(Entry(content, file.labels))
            continue
        contents.counts.sheets += 1
        contents.counts.passed_over += content.passed_over
        # A sheet that a student handed in through the LMS can speak only for them.
        senders = tuple(label for label in file.labels if isinstance(label, Owner))
        for entry in sheet_entries(content, shared=shared):
            contents.entries.append(entry._replace(labels=senders + entry.labels))
        contents.problems += _column_problems(content, file.source, numbers)
    return contents


def sheet_entries(sheet: Sheet, *, shared: bool = True) -> list[Entry]:
    zeros_lost = not any(row.submission.student.startswith("0") for row in sheet.rows)
    return [
        Entry(
            replace(row.submission, paper=None) if row.scanned and not shared else row.submission,
            row.owners,
            in_sheet=True,
            name=row.name,
            overflows=row.overflows,
            zeros_lost=zeros_lost,
        )
        for row in sheet.rows
    ]


def _unreadable(file: StoredFile, error: QuizgenError) -> Unreadable:
    line = f"Line {error.place.line}: " if error.place and error.place.line else ""
    if file.in_zip:
        fix = "" if file.suffix in ANSWER_SUFFIXES else error.fix  # how to edit it is no help
    elif file.suffix in (*ANSWER_SUFFIXES, ".csv", ".tsv", ".txt"):
        fix = f"{error.fix} Correct submissions/{file.source}, or move it to {TO_SET_ASIDE}."
    else:
        fix = f"{error.fix} Then move submissions/{file.source} to {TO_SET_ASIDE}."
    student = ""
    if file.suffix in ANSWER_SUFFIXES:
        with suppress(QuizgenError):
            student = claimed_student(file.read(MAX_TABLE_FILE))
    return Unreadable(file, Problem(file.source, line + error.problem, fix), student)


def _column_problems(sheet: Sheet, source: str, numbers: set[str]) -> list[Problem]:
    extra = [title for number, title in sheet.numbers.items() if number not in numbers]
    fix = f"In submissions/{source}, title it with its number on the paper, or delete it."
    return [
        Problem(source, f"The exam has no question for the column '{title}'.", fix)
        for title in [*extra, *sheet.unknown]
    ]
