"""The answer sheet: a table with a row for each student and a column for each part."""

import re
from typing import NamedTuple

from quizgen.classfiles.answer_files import printed_number
from quizgen.classfiles.rosters import (
    ALIAS_TITLES,
    FAMILY_NAME_TITLES,
    GIVEN_NAME_TITLES,
    ID_TITLES,
    name_columns,
    read_class_table,
)
from quizgen.classfiles.tables import Row, Table, TableOptions
from quizgen.errors import QuizgenError
from quizgen.records.marks import Submission

_PAPER_TITLES = ("paper", "version", "paper number", "copy")
_CODE_TITLES = ("code", "paper code")
_BYSTANDERS = ("section", "group", "timestamp", "date", "note", "notes", "comment", "comments", "remarks")
_NUMBER_THEN_WORDS = re.compile(r"((?:q|question)?\s*[0-9]+(?:\s?\([a-z]\)|[a-z])?)[.:)]*\s", re.IGNORECASE)


class SheetRow(NamedTuple):
    submission: Submission  # has every column's number, with '' for an empty cell
    name: str
    overflows: bool


class Sheet(NamedTuple):
    numbers: dict[str, str]  # the title of each column of answers, by its printed number
    unknown: list[str]  # the titles of the columns that mean nothing here
    rows: list[SheetRow]


def read_sheet(data: bytes, source: str, options: TableOptions) -> Sheet:
    table, id_column = read_class_table(data, source, options)
    titles = table.header.cells
    if not options.id_column and titles[id_column].casefold() == "id" and table.columns(["start time"]):
        raise QuizgenError(
            "The column 'ID' of a form's export counts its rows, and names no student.",
            "Name the column of students' ids with --id-column.",
            table.place(table.header),
        )
    names = name_columns(table, id_column, options)
    paper, code = _only_column(table, _PAPER_TITLES), _only_column(table, _CODE_TITLES)
    identities = table.columns([*ID_TITLES, *ALIAS_TITLES, *GIVEN_NAME_TITLES, *FAMILY_NAME_TITLES])
    taken = {id_column, paper, code, *names, *identities, *table.columns(_BYSTANDERS)}
    numbers, unknown = _answer_columns(table, [index for index in range(len(titles)) if index not in taken])

    def sheet_row(row: Row) -> SheetRow:
        submission = Submission(
            source=f"{source} row {row.number}",
            student=row.cells[id_column],
            answers={number: row.cells[index] for number, index in numbers.items()},
            paper=None if paper is None else row.cells[paper] or None,
            code=None if code is None else row.cells[code] or None,
        )
        return SheetRow(submission, " ".join(row.cells[index] for index in names).strip(), row.overflows)

    rows = [sheet_row(row) for row in table.rows]
    return Sheet({number: titles[index] for number, index in numbers.items()}, unknown, rows)


def _only_column(table: Table, titles: tuple[str, ...]) -> int | None:
    found = table.columns(titles)
    if len(found) > 1:
        raise _rivals(table, found[0], found[1], f"the {titles[0]}")
    return found[0] if found else None


def _answer_columns(table: Table, candidates: list[int]) -> tuple[dict[str, int], list[str]]:
    numbers: dict[str, int] = {}
    unknown = []
    for index in candidates:
        title = table.header.cells[index]
        start = _NUMBER_THEN_WORDS.match(title)
        number = printed_number(title) or (printed_number(start[1]) if start else None)
        if number is None:
            if title or any(row.cells[index] for row in table.rows):
                unknown.append(title or f"untitled column {index + 1}")
        elif numbers.setdefault(number, index) != index:
            raise _rivals(table, numbers[number], index, f"the answers to {number}")
    if not numbers:
        raise QuizgenError(
            "This table has no column of answers.",
            "Title each such column with its number on the paper: 1, 2a, 2b.",
            table.place(table.header),
        )
    return numbers, unknown


def _rivals(table: Table, first: int, second: int, content: str) -> QuizgenError:
    titles = table.header.cells
    return QuizgenError(
        f"The columns '{titles[first]}' and '{titles[second]}' both give {content}.",
        "Delete or rename one of them.",
        table.place(table.header),
    )
