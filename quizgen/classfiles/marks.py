"""The table in which markers give points for written parts."""

from typing import NamedTuple

from quizgen.classfiles.rosters import SHIFTED_ROW
from quizgen.classfiles.tables import read_table, title_key
from quizgen.errors import QuizgenError

COLUMNS = ("student", "number", "question", "response", "points", "comment", "worth", "ref")


class MarkRow(NamedTuple):
    line: int
    cells: dict[str, str]  # in COLUMNS, by their titles
    others: dict[str, str]  # in the marker's own columns


def read_marks(data: bytes, source: str, encoding: str | None = None) -> list[MarkRow]:
    restore = f"Restore its header: {','.join(COLUMNS)}."
    table = read_table(data, source, encoding, ["points"], restore)
    if not (table.columns(["student"]) and table.columns(["number"])):
        raise QuizgenError("The column 'student' or 'number' is missing.", restore, table.place(table.header))
    if shifted := next((row for row in table.rows if row.overflows), None):
        raise QuizgenError("This row has more cells than the header.", SHIFTED_ROW, table.place(shifted))
    ours = {title: found[0] for title in COLUMNS if (found := table.columns([title]))}
    theirs = {
        title + " " * table.header.cells[:index].count(title): index  # two may have one title
        for index, title in enumerate(table.header.cells)
        if index not in ours.values() and title_key(title) != "outdated"
    }
    outdated = table.columns(["outdated"])  # how format 1 struck a row out
    return [
        MarkRow(
            row.number,
            {title: row.cells[ours[title]] if title in ours else "" for title in COLUMNS},
            {title: row.cells[index] for title, index in theirs.items()},
        )
        for row in table.rows
        if not (outdated and row.cells[outdated[0]])
    ]


def is_marks_table(data: bytes, encoding: str | None) -> bool:
    try:
        table = read_table(data, "", encoding, ["points"], "")
    except QuizgenError:
        return False
    return all(table.columns([title]) for title in ("student", "number", "points")) and not table.columns(
        ["status"]
    )
