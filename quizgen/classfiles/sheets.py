"""The answer sheet: a table with a row for each student and a column for each part."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from quizgen.classfiles.answer_files import printed_number
from quizgen.classfiles.downloads import Owner
from quizgen.classfiles.layouts import GRADESCOPE, ZIPGRADE, recognise
from quizgen.classfiles.rosters import (
    FAMILY_NAME_TITLES,
    GIVEN_NAME_TITLES,
    ID_TITLES,
    NAME_TITLES,
    ClassTable,
    class_table,
    read_class_tables,
)
from quizgen.classfiles.tables import Row, Table, TableOptions
from quizgen.errors import QuizgenError
from quizgen.records.marks import Submission

_PAPER_TITLES = ("paper", "version", "key version", "paper number", "copy")
_CODE_TITLES = ("code", "paper code")
_BYSTANDERS = ("section", "group", "timestamp", "date", "note", "notes", "comment", "comments", "remarks")
_NUMBER_THEN_WORDS = re.compile(
    r"((?:q|question)?\s*[0-9]+(?:\.?\s?\([a-z]\)|\.?\s?[a-z](?=\))|[a-z])?)(?:[.:)]*\s|[.:)](?=[^\W\d]))",
    re.IGNORECASE,
)
_STAMP = re.compile(r"exam (q[0-9a-f]{7})", re.IGNORECASE)
_UNSCANNED = "not scanned"  # Gradescope's own sign, --, would be taken for a blank


class SheetRow(NamedTuple):
    submission: Submission  # has every column's number, with '' for an empty cell
    name: str
    overflows: bool
    owners: tuple[Owner, ...]  # the row's name and other identifiers, which should agree with its id
    scanned: bool  # a scanner gives every row a version, even where papers have none
    other_ids: Sequence[str]  # a scanner's, to try if the roster lacks the first


class Sheet(NamedTuple):
    numbers: dict[str, str]  # the title of each column of answers, by its printed number
    unknown: list[str]  # the titles of the columns that mean nothing here
    rows: list[SheetRow]
    passed_over: list[str]  # the sources of the worksheets and rows that hold no student's answers
    stamps: set[str]  # of the exams that it says it is for


def read_sheet(data: bytes, source: str, options: TableOptions) -> Sheet:
    """A workbook's worksheets are read as one sheet. After the first, a row's source names its worksheet."""
    tables, others = read_class_tables(data, source, options)
    sheet = Sheet({}, [], [], [f"{source}/{worksheet}" for worksheet in others], set())
    for table in tables:
        pattern = _scanner_pattern(table)
        if not any(_number(title, pattern) for title in table.header.cells):
            sheet.passed_over.append(f"{source}/{table.grid.worksheet}")
            continue
        name = f"{source}/{table.grid.worksheet}" if sheet.numbers else source
        _add_table(sheet, class_table(table, options), name)
    if not sheet.numbers:
        raise QuizgenError(
            "This table has no column of answers.",
            "Title each such column with its number on the paper: 1, 2a, 2b.",
            tables[0].place(tables[0].header),
        )
    return sheet


def _add_table(sheet: Sheet, students: ClassTable, source: str) -> None:
    table, layout = students.table, students.layout
    paper, code = _only_column(table, _PAPER_TITLES), _only_column(table, _CODE_TITLES)
    others = table.columns([*ID_TITLES, *NAME_TITLES, *GIVEN_NAME_TITLES, *FAMILY_NAME_TITLES, *_BYSTANDERS])
    stamps = {
        index: found[1]
        for index, title in enumerate(table.header.cells)
        if (found := _STAMP.fullmatch(title))
    }
    sheet.stamps.update(map(str.lower, stamps.values()))
    taken = {*students.id_columns, *students.name_columns, *paper, *code, *others, *stamps}
    candidates = [
        index
        for index, title in enumerate(table.header.cells)
        if index not in taken and not (title and layout and re.fullmatch(f"(?is){layout.own_columns}", title))
    ]
    numbers, unknown = _answer_columns(table, candidates)
    table.require_values({*numbers.values(), *paper, *code})
    scanned = bool(_scanner_pattern(table))
    status = table.columns(["status"])
    rows, shifted = students.rows(), _split_decimals(table)
    left_out = {row.number for row in table.rows} - {row.number for row in rows}
    sheet.passed_over.extend(f"{source} row {number}" for number in sorted(left_out))
    for row in rows:
        student, *aliases = students.identifiers(row) or [""]
        answers = {number: row.cells[index] for number, index in numbers.items()}
        if layout is GRADESCOPE:
            answers = _as_scanned(answers, _cell(row, status))
        version = _cell(row, paper)
        if scanned and len(version) == 1 and version.upper() in ascii_uppercase:
            version = str(ascii_uppercase.index(version.upper()) + 1)
        name = students.name(row)
        # An email address mostly starts with the login, which may be all that the roster has.
        owners = [Owner(alias, identifiers=[alias, alias.partition("@")[0]]) for alias in aliases]
        owners.insert(0, Owner(name, names=[name]))
        submission = Submission(
            f"{source} row {row.number}", student, answers, version or None, _cell(row, code) or None
        )
        overflows = row.overflows or row.number in shifted
        named, other_ids = tuple(one for one in owners if one.text), aliases if layout is ZIPGRADE else []
        sheet.rows.append(SheetRow(submission, name, overflows, named, scanned, other_ids))
    sheet.numbers.update({number: table.header.cells[index] for number, index in numbers.items()})
    sheet.unknown.extend([] if scanned else unknown)


def _split_decimals(table: Table) -> set[int]:
    """The rows where a bare 0,75 has pushed only empty cells past the last column."""
    lines = {row.number: table.grid.rows[row.number - 1] for row in table.rows}
    width = len(table.grid.rows[table.header.number - 1])
    # Some programs end every row with a comma. Then two whole numbers in a row are no sign.
    whole = "0" if all(len(cells) > width for cells in lines.values()) else r"-?\d+"
    return {
        number
        for number, cells in lines.items()
        if table.grid.delimiter == "," and len(cells) > width
        if any(re.fullmatch(rf"{whole},\d+ ?%?", ",".join(pair)) for pair in pairwise(cells[1:]))
    }


def _as_scanned(answers: dict[str, str], status: str) -> dict[str, str]:
    if status.casefold() == "missing":
        return {number: "" if text == "--" else text for number, text in answers.items()}
    return {number: _UNSCANNED if text == "--" else text for number, text in answers.items()}


def _cell(row: Row, column: list[int]) -> str:
    return row.cells[column[0]] if column else ""


def _only_column(table: Table, titles: tuple[str, ...]) -> list[int]:
    found = table.columns(titles)
    if len(found) > 1:
        raise _rivals(table, found[0], found[1], f"the {titles[0]}")
    return found


def _scanner_pattern(table: Table) -> str:
    layout = recognise(table)
    return layout.answer_column if layout else ""


def _number(title: str, scanner_pattern: str) -> str | None:
    if scanner_pattern:
        match = re.fullmatch(scanner_pattern, title, re.IGNORECASE)
        return match and printed_number(match[1])
    start = _NUMBER_THEN_WORDS.match(title)
    return printed_number(title) or (printed_number(start[1]) if start else None)


def _answer_columns(table: Table, candidates: list[int]) -> tuple[dict[str, int], list[str]]:
    numbers: dict[str, int] = {}
    unknown = []
    pattern = _scanner_pattern(table)
    for index in candidates:
        title = table.header.cells[index]
        number = _number(title, pattern)
        if number is None:
            if title or any(row.cells[index] for row in table.rows):
                unknown.append(title or f"untitled column {index + 1}")
        elif numbers.setdefault(number, index) != index:
            raise _rivals(table, numbers[number], index, f"the answers to {number}")
    return numbers, unknown


def _rivals(table: Table, first: int, second: int, content: str) -> QuizgenError:
    titles = table.header.cells
    return QuizgenError(
        f"The columns '{titles[first]}' and '{titles[second]}' both give {content}.",
        "Delete or rename one of them.",
        table.place(table.header),
    )
