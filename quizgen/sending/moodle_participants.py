"""The numbers that a Moodle assignment gives its students, from its grading worksheet or its download."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias
from zipfile import is_zipfile

from quizgen.classfiles.answer_files import MAX_ANSWER_FILE, claimed
from quizgen.classfiles.archives import Allowance, Member, open_zip
from quizgen.classfiles.directory import Directory
from quizgen.classfiles.downloads import moodle_file, moodle_owner
from quizgen.classfiles.layouts import MOODLE, identifier_columns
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

_Namesakes: TypeAlias = Callable[[str], set[str]]  # the ids of those whom a folder's name fits


class ParticipantsFile(NamedTuple):
    path: Path
    is_vouched_for: bool = False  # even if it seems to be another assignment's


class Expected(NamedTuple):
    """What the exam's record knows of its assignment."""

    sources: Iterable[str]  # the paths of the work that was handed in
    sent: Mapping[str, set[str]]  # by student, the numbers that earlier zips used
    is_own_code: Callable[[str], object]


class _Listing(NamedTuple):
    addresses: dict[str, Address | Unmatched]
    people: int
    classmates: int  # those of them who seem to be on the roster
    codes: Sequence[str] = ()  # of the papers that they answered


def find_participants(
    file: ParticipantsFile, roster: Sequence[Student], expected: Expected
) -> dict[str, Address | Unmatched]:
    path, directory = file.path, Directory(roster)

    @cache
    def named(who: str) -> set[str]:
        return {student.id for student in directory.named_by(moodle_owner(who))}

    try:
        is_download = path.suffix.lower() not in (".xlsx", ".ods") and is_zipfile(path)
        listing = _in_download(path, roster, named) if is_download else _in_worksheet(path, roster)
        if not file.is_vouched_for:
            _check_assignment(listing, named, expected)
    except QuizgenError as error:
        raise error.at(Place(str(path))) from None
    return listing.addresses


def _check_assignment(listing: _Listing, named: _Namesakes, expected: Expected) -> None:
    """Moodle passes over another assignment's numbers in silence, and on another site they are others'."""
    addresses, people, classmates, codes = listing
    fix = "Download it from this exam's assignment. If it is the right file, add --force."
    # A section is a part of the roster, and a make-up's roster is a part of the course.
    if 2 * classmates < min(people, len(addresses)):
        problem = (
            f"This seems to be another course's: the roster has {classmates:,} of its {people:,} people."
        )
        raise QuizgenError(problem, f"{fix} If the roster lacks their email addresses, give --roster.")
    if _mostly([not expected.is_own_code(code) for code in codes]):
        raise QuizgenError("The work in this download answers another exam's papers.", fix)
    handed_in = defaultdict(set)
    for file in filter(None, map(moodle_file, expected.sources)):
        if len(students := named(file.who)) == 1:
            handed_in[min(students)].add(file.participant)
    known = handed_in or expected.sent
    found = {name: one.id for name, one in addresses.items() if isinstance(one, Address) and name in known}
    if _mostly([number not in known[name] for name, number in found.items()]):
        earlier = "the download that you graded" if handed_in else "this exam's earlier zips"
        problem = f"This seems to be another assignment's: students have other numbers than in {earlier}."
        raise QuizgenError(problem, fix)


def _mostly(findings: Sequence[bool]) -> bool:
    return 2 * sum(findings) > len(findings)


def _in_worksheet(path: Path, roster: Sequence[Student]) -> _Listing:
    table = read_tables(read_bytes(path, MAX_TABLE_FILE), str(path), None, ["Identifier"], _WHICH_FILE)[0][0]
    columns, names = identifier_columns(table, MOODLE), table.columns(["full name"])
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
    addresses = match_accounts(roster, accounts, "no row of the worksheet has this id or email")
    return _Listing(addresses, len(accounts), sum(isinstance(one, Address) for one in addresses.values()))


def _in_download(path: Path, roster: Sequence[Student], named: _Namesakes) -> _Listing:
    """A folder gives only a name, which a student of another class may share. The work in it must agree."""
    by_id = Directory([Student(student.id, "", student.aliases) for student in roster])
    authors: dict[tuple[str, str], set[Student]] = defaultdict(set)
    codes = []
    with open_zip(path, Allowance(), 1) as members:
        for member in members:
            if file := moodle_file(member.name):
                written_id, code = _claims(member)
                # Two are enough to cast doubt.
                authors[file.participant, file.who].update(
                    (by_id.find(written_id) or by_id.named_by(file.name))[:2]
                )
                codes += [code] if code and written_id else []
    if not authors:
        raise QuizgenError("This zip is not an assignment's download from Moodle.", _WHICH_FILE)
    accounts = [
        Account(number, who, student.identifiers)
        for (number, who), students in authors.items()
        for student in students
        if len(students) == 1 and student.id in named(who)
    ]
    missing = "no folder of the download has both this name and this id: give the grading worksheet"
    classmates = sum(bool(named(who)) for _, who in authors)
    return _Listing(match_accounts(roster, accounts, missing), len(authors), classmates, codes)


def _claims(member: Member) -> tuple[str, str]:
    """The id and the paper's code that an answer file or a text entry gives."""
    with suppress(QuizgenError):  # too large or damaged, and so no evidence
        data = member.read(MAX_ANSWER_FILE)
        return claimed("student", data).partition("<")[0], claimed("code", data).partition("<")[0]
    return "", ""
