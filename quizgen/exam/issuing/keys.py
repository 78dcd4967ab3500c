"""The key to issue papers under: a new one, or the folder's own if the run agrees with it."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from quizgen import __version__
from quizgen.authoring.template import Exam
from quizgen.drawing.papers import instructions_of
from quizgen.errors import Place, QuizgenError
from quizgen.exam.exam_file import way_to
from quizgen.exam.folder import ExamFolder, exam_id
from quizgen.exam.format_1 import upgrade
from quizgen.exam.issuing.enrolment import enrol, is_another_class
from quizgen.records.events import Scored
from quizgen.records.key import Key, Student
from quizgen.records.stored import FOLDER_FORMAT

_START_AGAIN = "To issue new papers, use --out with another folder, or --force to set these aside."

# The key's fingerprint after a `rekey` that refused some questions. No exam has it, as none agrees with the
# whole key, so no late student gets a question that is rewritten or still uncorrected.
PARTLY_REKEYED = "partly rekeyed"


def issued_key(folder: ExamFolder) -> Key:
    if not folder.key_file.exists():
        raise QuizgenError(
            "This folder has papers, submissions or a key.csv, but no instructor/key.json.",
            f"If papers were handed out from here, restore their key from a backup. {_START_AGAIN}",
            Place(str(folder.root)),
        )
    upgrade(folder)
    return folder.read_key()


def new_key(
    folder: ExamFolder, exam: Exam, roster: Sequence[Student], copies: int | None, seed: str | None
) -> Key:
    secret = secrets.token_hex(16) if seed is None else seed
    return Key(
        format=FOLDER_FORMAT,
        release=__version__,
        issued=datetime.now().astimezone().isoformat(timespec="seconds"),
        secret=secret,
        exam=way_to(exam.source, folder),
        fingerprint=exam.fingerprint,
        banks=dict(exam.bank_hashes),
        title=exam.title,
        instructions=instructions_of(exam),
        credit=dict(exam.credit),
        roster=tuple(roster),
        copies=copies or (None if roster else 1),
        language=exam.language,
        images=dict(exam.images),
        id=exam_id(secret, exam.fingerprint),
        tables=exam.tables,
        practice=exam.practice,
    )


def first_issued(key: Key) -> str:
    return key.issued[:16].replace("T", " at ")


def check_same_exam(folder: ExamFolder, old: Key, exam: Exam, seed: str | None) -> None:
    place = Place(str(folder.root))
    if old.fingerprint == PARTLY_REKEYED:
        raise QuizgenError(
            "The last 'quizgen rekey' refused a question, so this key is only partly corrected.",
            f"Run it again, and settle what it refuses. {_START_AGAIN}",
            place,
        )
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
    everyone = enrol(old.roster, roster)
    newcomers = len(everyone) - len(old.roster)
    if is_another_class(len(old.roster), len(roster), newcomers) and folder.journal.own(Scored):
        raise QuizgenError(
            f"This looks like another term's class: {newcomers} of the roster's {len(roster)} students are "
            f"new to this folder, which was issued on {first_issued(old)} and has been graded.",
            f"{_START_AGAIN} To add late students, give a roster with the whole class.",
            place,
        )
    return replace(old, roster=everyone, copies=old.copies and max(old.copies, copies or 0))
