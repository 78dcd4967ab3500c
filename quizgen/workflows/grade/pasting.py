"""The lines that review.csv offers for pasting into corrections.yaml."""

import sys

import yaml

from quizgen.exam.folder import CORRECTIONS


def line(key: str, value: object) -> str:
    text = yaml.safe_dump(
        {key: value}, default_flow_style=True, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )
    return f"`{text.strip()[1:-1]}`"


def for_student(student: str, **fields: object) -> str:
    return line("students", {student: fields})


def ignoring(source: str) -> str:
    return line("ignore", [source])


def either(*options: tuple[str, str]) -> str:
    """A fix made of conditions, each with the line to paste if it holds."""
    (first, text), *others = options
    sentences = [f"{first}, add to {CORRECTIONS}: {text}.", *(f"{when}: {other}." for when, other in others)]
    return " ".join(sentences)
