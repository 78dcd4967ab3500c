import json
import re
from pathlib import Path

import pytest

from tests.support import read_csv, run, write, write_bank

# Made-up students.
ROSTER = "student,name,email\n00246,Ann Lee,ann@example.edu\nbob,Bob Roy,\ncara,Cara Diaz,\n"
FIXED = [
    {"answer": "3/4"},
    {"parts": [{"text": "First.", "answer": "1/5"}, {"text": "Second.", "answer": "3/5"}]},
]
RIGHT = {"1": "0.75", "2a": "0.2", "2b": "0.6"}


class Exam:
    """A generated exam whose bank has been deleted."""

    folder = Path("exam")

    def __init__(self, questions=FIXED, roster=ROSTER, copies=None):
        bank = write_bank(Path(), *questions)
        arguments = ["--roster", write(Path("roster.csv"), roster)] if roster else []
        arguments += ["--copies", copies] if copies else []
        run("generate", bank, *arguments, "--format", "quiz", "--seed", "tests", "--out", self.folder)
        bank.unlink()

    def grade(self, *arguments, status=0):
        return run("grade", self.folder, *arguments, status=status).stdout

    def table(self, name):
        return read_csv(self.folder / "results" / f"{name}.csv")

    def grades(self):
        return {row["student"]: (row["points"], row["status"]) for row in self.table("grades")}

    def review(self):
        return "\n".join(" | ".join(row.values()) for row in self.table("review"))

    def correct(self, line):
        with (self.folder / "corrections.yaml").open("a", encoding="utf-8") as file:
            file.write(f"\n{line}\n")

    def paste(self, option=0, row=0, **blanks):
        """Add one of a row's offers to the end of corrections.yaml, with its capitals filled in."""
        text = re.findall("`(.*?)`", self.table("review")[row]["fix"])[option]
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        self.correct(text)

    def key(self, paper):
        rows = read_csv(self.folder / "instructor" / "key.csv")
        return {row["number"]: row["answer"] for row in rows if row["paper"] == str(paper)}

    def code(self, paper):
        return json.loads((self.folder / "students" / f"{paper}.quiz").read_bytes())["code"]

    @staticmethod
    def hand_in(path, student, answers=None, **fields):
        """An answer file, right unless other answers are given."""
        lines = [f"{name}: {value}" for name, value in {"student": student, **fields}.items()]
        lines += ["answers:", *(f"  {number}: {text}" for number, text in (answers or RIGHT).items())]
        return write(Path(path), "\n".join(lines))

    @staticmethod
    def sheet(*rows, header="student,1,2a,2b", path="sheet.csv"):
        return write(Path(path), "\n".join([header, *rows]) + "\n")


@pytest.fixture
def make_exam():
    return Exam


@pytest.fixture
def exam(away_from_the_checkout):
    return Exam()
