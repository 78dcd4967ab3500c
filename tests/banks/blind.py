"""Check a bank's keys against solvers that see only what a student sees.

A solver takes a `Sheet` and returns a list with one answer for each part:

- a number part, or a choice among numbers: a Fraction or int, or a float if the answer is irrational;
- any other choice: the right text, the set of right texts, or a function that judges each text;
- true or false: a bool;
- a written part: None.
"""

import json
import re
from dataclasses import dataclass
from fractions import Fraction

import pytest

from tests.support import run, show

NUMBER = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?)(\\?%)?")


def numbers(text):
    """The numbers printed in a text, in order: 1,200 or 0.3 or 2/5 or 12%."""
    text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text).replace("{,}", ",")
    return [Fraction(n.replace(",", "")) / (100 if percent else 1) for n, percent in NUMBER.findall(text)]


def cells(text):
    """The rows of a text's table, header first, as lists of texts."""
    lines = [line.strip() for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip(" *") for cell in line[1:-1].split("|")] for line in lines if set(line) - set("|:- ")]


@dataclass(frozen=True)
class SheetPart:
    type: str
    text: str
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    text: str
    parts: tuple[SheetPart, ...]


def sheets(bank, question, draws):
    return [_sheet(draw) for draw in _draws(bank, question, draws)]


def check(bank, question, solver, draws=15):
    for draw in _draws(bank, question, draws):
        sheet = _sheet(draw)
        for part, answer in zip(draw["parts"], solver(sheet), strict=True):
            key, solved = _key_and_answer(part, answer)
            assert key == solved, f"{question} {part['label']}: key {key}, solved {solved}\n{sheet}"


def check_all_solved(bank, solvers):
    listed = {json.loads(line)["question"] for line in run("list", bank, "--json").stdout.splitlines()}
    assert listed == set(solvers), f"No solver, or no question: {listed ^ set(solvers)}"


def _draws(bank, question, draws):
    return show(bank, question, "--draws", draws, "--seed", "blind")


def _sheet(draw):
    parts = (SheetPart(p["type"], p["text"], tuple(c["text"] for c in p["choices"])) for p in draw["parts"])
    # A picture is read through its description.
    return Sheet(re.sub(r"\(data:[^)]*\)", "", draw["text"]), tuple(parts))


def _key_and_answer(part, answer):
    """A part's key and a solver's answer, in forms that can be compared."""
    if part["type"] == "written":
        return None, answer
    right = {choice["text"] for choice in part["choices"] if choice["correct"]}
    if callable(answer):
        return right, {choice["text"] for choice in part["choices"] if answer(choice["text"])}
    if isinstance(answer, bool | str):
        return right, {str(answer)}
    if isinstance(answer, set):
        return right, answer
    if part["choices"] and part["exact"]:
        nearest = min(part["choices"], key=lambda choice: abs(Fraction(choice["value"]) - answer))
        assert right == {nearest["text"]}, f"{right} is marked right, but the answer is {answer}"
    if isinstance(answer, float):
        return float(Fraction(part["exact"])), pytest.approx(answer, rel=1e-6)
    return Fraction(part["exact"]), answer
