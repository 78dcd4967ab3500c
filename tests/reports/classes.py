"""Made-up classes, graded through the commands."""

import csv
import json
import re
from pathlib import Path
from random import Random

from quizgen.exam.folder import ExamFolder
from tests.languages.readers import page_words
from tests.support import read_csv, run, write, write_bank

FOLDER = Path("exam")


def choice_question(right="red", **fields):
    colours = ("red", "green", "blue", "pink")
    return {"choices": [{"text": one, "correct": one == right} for one in colours], **fields}


class Course:
    def __init__(self, questions, size, copies=None, seed="tests", **settings):
        write_bank(Path(), *questions)
        places = settings.pop("places", [f"q{n}" for n in range(1, len(questions) + 1)])
        exam = {"title": "Quiz", "banks": "bank.yaml", "questions": places, **settings}
        write(Path("exam.yaml"), json.dumps(exam))
        self.students = [f"s{n:03}" for n in range(size)]
        write(Path("roster.csv"), "student,name\n" + "".join(f"{s},Made Up {s}\n" for s in self.students))
        options = ["--roster", "roster.csv", *(["--copies", copies] if copies else [])]
        run("generate", "exam.yaml", *options, "--format", "quiz", "--seed", seed, "--out", FOLDER)
        self.papers = {s: str(n % copies + 1) if copies else s for n, s in enumerate(self.students)}
        self.keys = {}
        for row in read_csv(FOLDER / "instructor/key.csv"):
            self.keys.setdefault(row["paper"], {})[row["number"]] = row

    def sit(self, respond, *options):
        """Grade a sheet. `respond(student, skill, key row, random)` gives each answer."""
        random = Random(1)
        numbers = list(dict.fromkeys(number for key in self.keys.values() for number in key))
        with Path("sheet.csv").open("w", encoding="utf-8", newline="") as file:
            sheet = csv.DictWriter(file, ["student", "paper", *numbers])
            sheet.writeheader()
            for student, paper in self.papers.items():
                skill = random.random()
                answers = {n: respond(student, skill, row, random) for n, row in self.keys[paper].items()}
                sheet.writerow({"student": student, "paper": paper, **answers})
        return self.grade("sheet.csv", *options)

    def letter(self, row, text):
        """The letter that a choice has on one paper."""
        paper = json.loads((FOLDER / f"students/{row['paper']}.quiz").read_bytes())
        return "ABCD"[paper["questions"][int(row["number"]) - 1]["prompts"][0]["choices"].index([text])]

    @staticmethod
    def issued():
        return ExamFolder(FOLDER).read_papers()

    @staticmethod
    def grade(*arguments):
        return run("grade", FOLDER, *arguments).stdout

    @staticmethod
    def items():
        return {row["question"]: row for row in read_csv(FOLDER / "results/items.csv")}

    @staticmethod
    def words(name="report"):
        return re.sub(r"\s+", " ", page_words(FOLDER / f"results/{name}.html"))


def by_skill(_student, skill, row, random):
    if random.random() < 0.2 + 0.75 * skill:
        return row["answer"]
    if row["answer"].isalpha():
        return random.choice(sorted(set("ABCD") - {row["answer"]}))
    return random.choice(["", f"0.0{random.randrange(100, 999)}"])
