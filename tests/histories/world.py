"""A made-up class and its exam, as the people who set and sat it know them."""

import json
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from tests.support import run, write

STUDENTS = ("ann", "bob", "cara", "dev", "eli")  # all made up
ESSAY = "essay"
SUMS = ("apples", "boats.a", "boats.b", "coins")


class Setting(NamedTuple):
    shared: bool
    shuffled: bool
    essay: bool


SETTINGS = (
    Setting(shared=False, shuffled=False, essay=True),
    Setting(shared=True, shuffled=False, essay=True),
    Setting(shared=False, shuffled=True, essay=True),
    Setting(shared=True, shuffled=True, essay=False),
)


class Key(NamedTuple):
    """What the instructor holds to be right: each sum's answer is its printed number plus `added`."""

    worth: dict[str, int]
    added: dict[str, int]


FIRST_KEY = Key({"apples": 1, "boats.a": 2, "boats.b": 1, "coins": 3, ESSAY: 4}, dict.fromkeys(SUMS, 1))


class Part(NamedTuple):
    name: str
    printed: int | None  # the number in its text

    def share(self, response, key):
        return Fraction(self.name != ESSAY and response == str(self.printed + key.added[self.name]))


@dataclass(frozen=True)
class World:
    setting: Setting
    folder: Path  # as generated; histories work on copies
    paper_of: dict[str, str]
    parts: dict[str, dict[str, Part]]  # by student, then by the number on their paper

    @property
    def numbers(self):
        return sorted({number for parts in self.parts.values() for number in parts})

    def essay_number(self, student):
        return next((n for n, part in self.parts[student].items() if part.name == ESSAY), None)


def write_exam(folder, setting, key):
    def sum_of(name, param):
        return {
            "text": f"Count on from {{{{ {param} }}}} for {name}.",
            "answer": f"{param} + {key.added[name]}",
            "as": "count",
            "points": key.worth[name],
        }

    drawn = {"from": 1000, "to": 9000, "step": 10}
    questions = [
        {"id": "apples", "params": {"n": drawn}, **sum_of("apples", "n")},
        {
            "id": "boats",
            "params": {"n": drawn, "m": drawn},
            "text": "Two sums.",
            "parts": [sum_of("boats.a", "n"), sum_of("boats.b", "m")],
        },
        {"id": "coins", "params": {"n": drawn}, **sum_of("coins", "n")},
    ]
    if setting.essay:
        questions.append({"id": ESSAY, "type": "written", "points": key.worth[ESSAY], "text": "Explain."})
    write(folder / "bank.yaml", json.dumps({"questions": questions}))
    ids = [question["id"] for question in questions]
    exam = {"banks": ["bank.yaml"], "shuffle": setting.shuffled, "questions": ids}
    return write(folder / "sums.yaml", json.dumps(exam))


def make_world(folder, setting):
    roster = write(folder / "roster.csv", "student,name\n" + "".join(f"{s},Made-up {s}\n" for s in STUDENTS))
    out = folder / "exam"
    copies = ["--copies", 2] if setting.shared else []
    exam = write_exam(folder, setting, FIRST_KEY)
    run("generate", exam, "--roster", roster, *copies, "--format", "md", "--seed", "histories", "--out", out)
    paper_of = {s: str(i % 2 + 1) if setting.shared else s for i, s in enumerate(STUDENTS)}
    parts = {s: _read_paper(out / "students" / f"{paper}.md") for s, paper in paper_of.items()}
    return World(setting, out, paper_of, parts)


def _read_paper(path):
    """From the page that the student got, so that nothing here comes from quizgen's key."""
    found = re.findall(
        r"^#+ (?:Question )?(\d[ab]?) .*\n\n(?:Count on from ([\d,]+) for (\S+)|Explain)\.$",
        path.read_text(encoding="utf-8"),
        re.MULTILINE,
    )
    return {
        number: Part(name, int(printed.replace(",", ""))) if name else Part(ESSAY, None)
        for number, printed, name in found
    }
