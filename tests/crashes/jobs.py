"""Commands to disturb, each with the state it starts from. They work in the current folder."""

import json
import re
import shutil
import sqlite3
import zipfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.crashes.processes import Process
from tests.generate.exams import QUESTION, roster_of
from tests.support import write, write_bank

EXAM = Path("exam")
FORMAT_1 = Path(__file__).parents[1] / "formats/format-1/issued"
GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Bank (1)
    Points Possible,,,,,10
Made Up,901,ann,ann,A,
Made Up,902,bo,bo,A,EX
"""
ESSAY = {"id": "essay", "type": "written", "solution": "Mentions the base rate."}


class Job(NamedTuple):
    prepare: Callable[[], object]
    command: str
    typed: str = ""

    def start(self, watch=None):
        return Process(self.command.split(), self.typed, watch)

    def finish(self):
        ended = self.start().wait()
        assert ended.status == 0, ended.output
        return ended.output


def _do(command):
    Job(None, command).finish()


def _generate(formats="quiz", seed="first"):
    return f"generate bank.yaml --out exam --roster class.csv --seed {seed} --format {formats}"


def _bank(answer="P(ill | positive)", essay_worth=2):
    write_bank(Path(), {**QUESTION, "answer": answer}, {**ESSAY, "points": essay_worth})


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


def _mark(response, points, folder=EXAM):
    marks = folder / "marks.csv"
    marks.write_bytes(
        marks.read_bytes().replace(f"{response},,".encode(), f"{response},{points},Seen".encode())
    )
    assert f"{response},{points},Seen".encode() in marks.read_bytes()


def _correct(entry, folder=EXAM):
    with (folder / "corrections.yaml").open("a", encoding="utf-8") as file:
        file.write(f"{entry}\n")


def _marked():
    """The instructor has given points, and a zip brings work that needs a new row in marks.csv."""
    _graded()
    _mark("Few are ill.", 2)
    with zipfile.ZipFile("late.zip", "w") as archive:
        archive.writestr("cy.yaml", _answers("cy", "1/3", "Most alarms are false."))


def _bank_corrected(formats="quiz"):
    _graded(formats)
    _bank("P(not ill | positive)")


def _marked_then_reweighted():
    _graded()
    _mark("Few are ill.", 2)
    _bank("P(not ill | positive)", essay_worth=4)


def _corrected():
    """One entry has been deleted, and others added."""
    _graded()
    _correct("drop: [essay]")
    _do("grade exam")
    write(
        EXAM / "corrections.yaml",
        "students: {ann: {points: {1: 0.5}, reason: Appeal}, cy: {answers: {1: 0.1}}}",
    )


def _shared_out():
    """Each copy has marks of its own, and the colleague's has late work and an entry that is still unread."""
    _graded()
    other = shutil.copytree(EXAM, Path("other"))
    _mark("Few are ill.", 2)
    _mark("No idea", 0, other)
    write(Path("cy.yaml"), _answers("cy", "1/3", "Most alarms are false."))
    _do("grade other cy.yaml")
    _correct("students: {bo: {points: {1: 0.5}}}", other)


def _gradebook_outdated():
    _graded()
    _mark("Few are ill.", 2)
    write(Path("canvas.csv"), GRADEBOOK)
    _do("grade exam --gradebook canvas.csv")
    _mark("No idea", 1)


def _term_outdated():
    _gradebook_outdated()
    _do("term exam")
    _do("grade exam")


JOBS = {
    "generate": Job(_unissued, _generate()),
    "generate-late": Job(_late, _generate()),
    "generate-force": Job(_graded, _generate(seed="second") + " --force"),
    "grade-new": Job(_handed_in, "grade exam in sheet.csv"),
    "grade-sheet": Job(_sheet_corrected, "grade exam sheet.csv"),
    "grade-zip-marks": Job(_marked, "grade exam late.zip"),
    "grade-import": Job(lambda: shutil.copytree(FORMAT_1, EXAM), "grade exam"),
    "grade-corrections": Job(_corrected, "grade exam"),
    "grade-merge": Job(_shared_out, "grade exam other"),
    "grade-gradebook": Job(_gradebook_outdated, "grade exam --gradebook canvas.csv"),
    "rekey": Job(_bank_corrected, "rekey exam"),
    "rekey-unread-marks": Job(_marked_then_reweighted, "rekey exam"),
    "take": Job(_issued, "take exam/students/ann.quiz", "0.125\nFew are ill.\n"),
    "term": Job(_graded, "term exam --out term"),
}
SLOW_JOBS = {
    "generate-pdf": Job(_unissued, _generate("quiz,pdf")),
    "generate-late-pdf": Job(lambda: _late("quiz,pdf"), _generate("quiz,pdf")),
    "rekey-pdf": Job(lambda: _bank_corrected("quiz,pdf"), "rekey exam"),
    "term-again": Job(_term_outdated, "term exam"),
}


def files():
    """Everything in the current folder, without the times of day. A journal is a count of its events."""
    paths = (path for path in Path().rglob("*") if path.is_file())
    return {
        path.as_posix(): _timeless(path) for path in paths if not path.name.endswith((".lock", "-journal"))
    }


def _events(path):
    """Read in a copy, so that it is left to quizgen to roll back a commit that was cut short."""
    with TemporaryDirectory() as scratch:
        for file in path.parent.glob(f"{path.name}*"):
            shutil.copy(file, scratch)
        with closing(sqlite3.connect(Path(scratch, path.name))) as journal:
            events = [json.loads(event) for (event,) in journal.execute("SELECT event FROM events")]
    said = Counter()
    for event in events:
        body = event["body"]
        if body["type"] == "Received":
            # A file that was copied but not recorded is found by the next run, and then given again.
            places, arrival = body.pop("places", []), json.dumps([body, event.get("merged")])
            said |= Counter([arrival, *(f"{place} {body['digest']}" for place in places)])
        else:
            said[json.dumps({**event, "id": "", "at": ""})] += 1
    return said


def _timeless(path):
    if path.suffix in (".sqlite", ".spare"):
        return _events(path)
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            return b"".join(book.read(name) for name in book.namelist() if name.startswith("xl/"))
    return re.sub(rb"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?", b"", path.read_bytes())
