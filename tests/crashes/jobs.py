"""Commands to disturb, each with the state it starts from. They work in the current folder."""

import json
import re
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tests.crashes.processes import Process
from tests.generate.exams import QUESTION, roster_of
from tests.support import write, write_bank

EXAM = Path("exam")
ESSAY = {"id": "essay", "type": "written", "solution": "Mentions the base rate.", "points": 2}


class Job(NamedTuple):
    prepare: Callable[[], object]
    command: str
    typed: str = ""

    def start(self, watch=None):
        return Process(self.command.split(), self.typed, watch)

    def finish(self):
        ended = self.start().wait()
        assert ended.status == 0, ended.output


def _do(command):
    Job(None, command).finish()


def _generate(formats="quiz", seed="first"):
    return f"generate bank.yaml --out exam --roster class.csv --seed {seed} --format {formats}"


def _bank(answer="P(ill | positive)"):
    write_bank(Path(), {**QUESTION, "answer": answer}, ESSAY)


def _answers(student, number, essay):
    return json.dumps({"student": student, "answers": {"1": number, "2": essay}})


def _unissued():
    _bank()
    roster_of("ann", "bo", "cy")


def _issued(formats="quiz"):
    _unissued()
    _do(_generate(formats))


def _late(formats="quiz"):
    _issued(formats)
    roster_of("ann", "bo", "cy", "di")


def _handed_in(formats="quiz"):
    _issued(formats)
    write(Path("in/ann.yaml"), _answers("ann", "0.5", "Few are ill."))
    write(Path("sheet.csv"), "student,1,2\nbo,0.25,No idea\n")


def _graded(formats="quiz"):
    _handed_in(formats)
    _do("grade exam in sheet.csv")


def _sheet_corrected():
    _graded()
    write(Path("sheet.csv"), "student,1,2\nbo,0.75,The base rate\n")


def _marked():
    """The instructor has given points, and a zip brings work that needs a new row in marks.csv."""
    _graded()
    marks = EXAM / "marks.csv"
    marks.write_bytes(marks.read_bytes().replace(b"Few are ill.,,", b"Few are ill.,2,Well put"))
    assert b"Well put" in marks.read_bytes()
    with zipfile.ZipFile("late.zip", "w") as archive:
        archive.writestr("cy.yaml", _answers("cy", "1/3", "Most alarms are false."))


def _bank_corrected(formats="quiz"):
    _graded(formats)
    _bank("P(not ill | positive)")


JOBS = {
    "generate": Job(_unissued, _generate()),
    "generate-late": Job(_late, _generate()),
    "generate-force": Job(_graded, _generate(seed="second") + " --force"),
    "grade-new": Job(_handed_in, "grade exam in sheet.csv"),
    "grade-sheet": Job(_sheet_corrected, "grade exam sheet.csv"),
    "grade-zip-marks": Job(_marked, "grade exam late.zip"),
    "rekey": Job(_bank_corrected, "rekey exam"),
    "take": Job(_issued, "take exam/students/ann.quiz", "0.125\nFew are ill.\n"),
}
PDF_JOBS = {
    "generate-pdf": Job(_unissued, _generate("quiz,pdf")),
    "generate-late-pdf": Job(lambda: _late("quiz,pdf"), _generate("quiz,pdf")),
    "rekey-pdf": Job(lambda: _bank_corrected("quiz,pdf"), "rekey exam"),
}


def files():
    """Everything in the current folder, without the times of day."""
    paths = (path for path in Path().rglob("*") if path.is_file() and path.name != ".lock")
    return {path.as_posix(): _timeless(path) for path in paths}


def _timeless(path):
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            return b"".join(book.read(name) for name in book.namelist() if name.startswith("xl/"))
    return re.sub(rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d", b"", path.read_bytes())
