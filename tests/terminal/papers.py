"""Small papers, built without a bank."""

from pathlib import Path

import yaml
from msgspec.structs import replace

from quizgen.numeric import Fraction
from quizgen.records.document import Math, Paragraph
from quizgen.records.paper import Language, Paper, Prompt, Question
from quizgen.records.stored import encode


def words(*content):
    return (Paragraph(content),)


def prompt(kind="number", label="", text=(), **fields):
    return Prompt(label, text, kind, Fraction(1), **fields)


QUESTIONS = (
    Question(words("Which way?"), (prompt("choice", choices=(("forward",), ("back",), ("left",))),)),
    Question(
        words("Some cars rattle."),
        (
            prompt(label="a", text=words("Find ", Math("P(R)")), scale="probability", places=3),
            prompt(label="b", text=words("Find ", Math(r"P(W \mid R)")), scale="percent", places=0),
        ),
    ),
    Question(words("Explain why."), (prompt("written"),)),
)


def paper(**changes):
    usual = Paper(1, "Quiz one", (), "00246", "7f3a9c", "00246", "Made-up Student", QUESTIONS, Language(), {})
    return replace(usual, **changes)


def write_paper(**changes):
    Path("mine.quiz").write_bytes(encode(paper(**changes)))
    return "mine.quiz"


def write_shared():
    return write_paper(name="3", student=None, student_name="")


def saved(name="mine.answers.yaml"):
    return yaml.safe_load(Path(name).read_text(encoding="utf-8"))
