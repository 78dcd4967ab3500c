"""A small exam on paper, for made-up students."""

from pathlib import Path

import cv2
import numpy as np

from tests.grade.conftest import Exam
from tests.scans.devices import as_pdf, save_pdf, scanned
from tests.scans.handwriting import PER_MM, Hand, printed
from tests.support import run, write, write_bank

CHOICES = [{"text": "One"}, {"text": "Two", "correct": True}, {"text": "Three"}]
QUESTIONS = [
    {"answer": "3/4", "as": "probability", "space": 14},
    {"choices": CHOICES, "order": "fixed", "space": 12},
    {"answer": "1/5", "as": "probability", "space": 12},  # on the second page
]
RIGHT = {"1": "0.75", "2": "B", "3": "0.20"}
ROSTER = "student,name\n4071,Ann Lee\n8356,Bob Roy\n2964,Cara Diaz\n"
ANN, BOB, CARA = "4071", "8356", "2964"


class NeatHand(Hand):
    """Its digits are type, so a test never turns on how well one of them was written."""

    def _digit(self, digit, height):
        marks = np.zeros((80, 70), np.uint8)
        cv2.putText(marks, digit, (5, 65), cv2.FONT_HERSHEY_SIMPLEX, 2, 255, 2, cv2.LINE_AA)
        left, top, width, tall = cv2.boundingRect(marks)
        scale = height * PER_MM / tall
        return cv2.resize(marks[top : top + tall, left : left + width], None, fx=scale, fy=scale)


class Script:
    def __init__(self, path, answers, random):
        self.sheets, self.boxes = printed(path)
        self.hand = NeatHand(random)
        for number, text in answers.items():
            if self.boxes[number][0]["kind"] == "tick":
                for letter in text:
                    self.hand.tick(*self.place(number, "ABC".index(letter)))
            else:
                self.hand.answer(*self.place(number), text)

    def place(self, number, box=0):
        spot = self.boxes[number][box]
        return self.sheets[spot["page"] - 1], spot


class Hall(Exam):
    def __init__(self, *options, questions=QUESTIONS, roster=ROSTER, folder="exam", tables=""):
        self.random, self.folder = np.random.default_rng(7), Path(folder)
        self.bank, listed = (
            write_bank(Path(), *questions),
            ["--roster", write(Path("roster.csv"), roster)] if roster else [],
        )
        ids = ", ".join(f"q{number}" for number in range(1, len(questions) + 1))
        exam = f"banks: [bank.yaml]\ntables: [{tables}]\nquestions: [{ids}]"
        run(
            "generate",
            write(Path("exam.yaml"), exam) if tables else self.bank,
            *listed,
            "--seed",
            f"tests of {folder}",
            "--solutions",
            "md",
            "--out",
            folder,
            *options,
        )

    def script(self, paper, answers=RIGHT, **more):
        return Script(self.folder / "students" / f"{paper}.pdf", answers | more, self.random)

    def scan(self, *sheets, name="scans.pdf", **settings):
        return save_pdf([as_pdf(scanned(sheet, self.random, **settings)) for sheet in sheets], Path(name))

    def scrap(self, is_written=True):
        sheet = np.full((297 * PER_MM, 210 * PER_MM), 255, np.uint8)
        if is_written:
            NeatHand(self.random).working(sheet, self.random.uniform(50, 200))
        return sheet

    def answers(self, student):
        rows = (row for row in self.table("answers") if row["student"] == student)
        return {row["number"]: (row["response"], row["status"]) for row in rows}
