"""Answer files, sheets and copies of marks.csv, written and read as people's editors do.

Rows are {the id written: {number: text}}. An answer file has one.
"""

import csv
import re
from dataclasses import dataclass, field
from pathlib import Path

import openpyxl
import yaml

from tests.support import read_csv, write

WORKBOOK = "workbook"


@dataclass
class Document:
    """One file that somebody edits. A sheet on a desk and its copy in submissions/ are two."""

    source: str
    path: Path
    rows: dict
    last_read: dict = field(default_factory=dict)  # the rows when grade last had it

    @property
    def kind(self):
        return "file" if self.path.suffix == ".yaml" else "sheet"

    def save(self, world):
        {".yaml": _save_file, ".csv": _save_sheet, ".xlsx": _save_workbook}[self.path.suffix](self, world)


@dataclass
class MarksFile:
    """marks.csv or a copy, with what its marker could know and what they have typed."""

    rows: list[dict]
    seen: frozenset
    typed: dict = field(default_factory=dict)  # by student: the points, and the row's response and worth

    def save(self, path):
        write_csv(path, [list(self.rows[0]), *(row.values() for row in self.rows)])
        return path


def filled(rows):
    cells = {who: {number: text for number, text in row.items() if text} for who, row in rows.items()}
    return {who: row for who, row in cells.items() if row}


def mistyped(student):
    return f"{student}9"


def meant(written_id):
    return written_id.removesuffix("9")


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def source_in(path):
    """Documents carry their source's name in a remark, so they can be told wherever quizgen puts them."""
    if path.suffix == ".xlsx":
        return WORKBOOK
    found = re.search(r"source-\d+", path.read_text(encoding="utf-8"))
    return found and found[0]


def open_document(path):
    if path.suffix == ".yaml":
        content = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
        rows = {content["student"]: content["answers"] or {}}
    else:
        rows = {row["student"]: {n: t for n, t in row.items() if n[0].isdigit()} for row in read_csv(path)}
    return Document(source_in(path), path, rows, filled(rows))


def _save_file(document, world):
    [(who, answers)] = document.rows.items()
    lines = [f"# {document.source}", f"student: {who}"]
    lines += [f"paper: {world.paper_of[meant(who)]}"] if world.setting.shared else []
    lines += ["answers:", *(f"  {number}: {text}" for number, text in answers.items() if text)]
    write(document.path, "\n".join(lines) + "\n")


def _save_sheet(document, world):
    table = [["student", *["paper"] * world.setting.shared, *world.numbers, "notes"]]
    for who, row in document.rows.items():
        paper = [world.paper_of[meant(who)]] * world.setting.shared
        table.append([who, *paper, *(row.get(number, "") for number in world.numbers), document.source])
    write_csv(document.path, table)


def _save_workbook(document, world):
    book = openpyxl.load_workbook(document.path)
    header, *lines = book.active.iter_rows()
    for line in lines:
        who = line[0].value
        row = filled(document.rows).get(who, {})
        for title, cell in zip(header, line, strict=True):
            if title.value in world.numbers:
                cell.value = row.get(title.value)
            elif title.value == "paper" and row:
                cell.value = world.paper_of[who]
    book.save(document.path)
