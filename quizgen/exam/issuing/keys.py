"""The key to issue papers under: a new one, or the folder's own if the run agrees with it."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from quizgen import __version__
from quizgen.authoring.template import Exam
from quizgen.drawing.papers import instructions_of
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder
from quizgen.exam.issuing.enrolment import enrol
from quizgen.records.key import Key, Student
from quizgen.records.stored import FORMAT

_START_AGAIN = "To issue new papers, use --out with another folder, or --force to set these aside."


def issued_key(folder: ExamFolder) -> Key:
    if not folder.key_file.exists():
        raise QuizgenError(
            "This folder has papers, submissions or a key.csv, but no instructor/key.json.",
            f"If papers were handed out from here, restore their key from a backup. {_START_AGAIN}",
            Place(str(folder.root)),
        )
    return folder.read_key()


def new_key(exam: Exam, roster: Sequence[Student], copies: int | None, seed: str | None) -> Key:
    return Key(
        format=FORMAT,
        release=__version__,
        issued=datetime.now().astimezone().isoformat(timespec="seconds"),
        secret=secrets.token_hex(16) if seed is None else seed,
        exam=exam.source,
        fingerprint=exam.fingerprint,
        banks=dict(exam.bank_hashes),
        title=exam.title,
        instructions=instructions_of(exam),
        credit=dict(exam.credit),
        roster=tuple(roster),
        copies=copies or (None if roster else 1),
        language=exam.language,
        images=dict(exam.images),
    )


def first_issued(key: Key) -> str:
    return key.issued[:16].replace("T", " at ")


def check_same_exam(folder: ExamFolder, old: Key, exam: Exam, seed: str | None) -> None:
    place = Place(str(folder.root))
    if exam.fingerprint != old.fingerprint:
        raise QuizgenError(
            f"The exam or its questions have changed since these papers were issued on {first_issued(old)}.",
            f"To correct the key of papers that students have seen, use 'quizgen rekey'. {_START_AGAIN}",
            place,
        )
    if seed not in (None, old.secret):
        raise QuizgenError(
            f"These papers were issued on {first_issued(old)} with another seed.",
            f"To add to them, leave out --seed. {_START_AGAIN}",
            place,
        )


def extended_key(folder: ExamFolder, old: Key, roster: Sequence[Student], copies: int | None) -> Key:
    place = Place(str(folder.root))
    if old.copies is None and copies:
        raise QuizgenError(
            f"This folder was issued on {first_issued(old)} with a paper for each student, not with copies.",
            f"To add students, leave out --copies. {_START_AGAIN}",
            place,
        )
    if old.copies and roster and not copies and not old.roster:
        raise QuizgenError(
            f"This folder was issued on {first_issued(old)} with numbered copies, not a paper a student.",
            f"For the class to share them, add --copies {old.copies}. {_START_AGAIN}",
            place,
        )
    return replace(old, roster=enrol(old.roster, roster), copies=old.copies and max(old.copies, copies or 0))
