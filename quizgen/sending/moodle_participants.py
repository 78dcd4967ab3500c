"""The numbers that a Moodle assignment gives its students, from its grading worksheet or its download."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import is_zipfile

from quizgen.classfiles.answer_files import MAX_ANSWER_FILE, claimed_student
from quizgen.classfiles.archives import Allowance, Member, open_zip
from quizgen.classfiles.directory import Directory
from quizgen.classfiles.downloads import MOODLE, telling_labels
from quizgen.classfiles.layouts import MOODLE as MOODLE_EXPORT
from quizgen.classfiles.layouts import identifier_columns
from quizgen.classfiles.rosters import SHIFTED_ROW
from quizgen.classfiles.tables import MAX_TABLE_FILE, read_tables
from quizgen.errors import Place, QuizgenError
from quizgen.files import read_bytes
from quizgen.records.key import Student
from quizgen.sending.accounts import Account, match_accounts
from quizgen.sending.channel import Address, Unmatched

_WHICH_FILE = (
    "Give the file from the assignment's 'Download grading worksheet', with its headings in English, "
    "or from 'Download all submissions'."
)


def find_participants(path: Path, roster: Sequence[Student]) -> dict[str, Address | Unmatched]:
    if path.suffix.lower() in (".xlsx", ".ods") or not is_zipfile(path):
        return match_accounts(roster, _in_worksheet(path), "no row of the worksheet has this id or email")
    missing = "no folder of the download has both this name and this id: give the grading worksheet"
    try:
        return match_accounts(roster, _in_download(path, roster), missing)
    except QuizgenError as error:
        raise error.at(Place(str(path))) from None


def _in_worksheet(path: Path) -> list[Account]:
    table = read_tables(read_bytes(path, MAX_TABLE_FILE), str(path), None, ["Identifier"], _WHICH_FILE)[0][0]
    columns, names = identifier_columns(table, MOODLE_EXPORT), table.columns(["full name"])
    if not columns:
        fix = "Download it when identities are revealed, from an account that sees students' email addresses."
        raise QuizgenError("This worksheet gives no ids or email addresses.", fix, table.place(table.header))
    accounts = []
    for row in table.rows:
        number = re.fullmatch(r"Participant\s*([0-9]{1,18})", row.cells[table.columns(["identifier"])[0]])
        if row.overflows:
            raise QuizgenError("This row has more cells than the header.", SHIFTED_ROW, table.place(row))
        if identifiers := tuple(filter(None, (row.cells[index] for index in columns))):
            if not number:
                raise QuizgenError("This row has no participant's number.", _WHICH_FILE, table.place(row))
            name = "".join(row.cells[index] for index in names)
            accounts.append(Account(str(int(number[1])), name, identifiers))
    return accounts


def _in_download(path: Path, roster: Sequence[Student]) -> list[Account]:
    """A folder gives only a name, which a student of another class may share. The work in it must agree."""
    directory = Directory(roster)
    by_id = Directory([Student(student.id, "", student.aliases) for student in roster])
    authors: dict[tuple[str, str], set[str]] = defaultdict(set)
    named: dict[tuple[str, str], list[Student]] = {}
    with open_zip(path, Allowance(), 1) as members:
        for member in members:
            parts = member.name.split("/")
            if found := next(filter(None, map(MOODLE.fullmatch, parts)), None):
                folder = (str(int(found["id"])), found["who"])
                named[folder] = directory.named_by(telling_labels([found[0]])[0])
                file_name = found["file"] if found[0] == parts[-1] else parts[-1]
                claimed = by_id.find(_id_in(member)) or by_id.named_by(file_name)
                authors[folder].update(student.id for student in claimed)
    if not named:
        raise QuizgenError("This zip is not an assignment's download from Moodle.", _WHICH_FILE)
    return [
        Account(*folder, (student.id, *student.aliases))
        for folder, students in named.items()
        for student in students
        if authors[folder] == {student.id}
    ]


def _id_in(member: Member) -> str:
    with suppress(QuizgenError):  # too large or damaged, and so no evidence
        return claimed_student(member.read(MAX_ANSWER_FILE)).partition("<")[0]
    return ""
