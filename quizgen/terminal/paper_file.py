"""Reading a .quiz file. It has been through mail and downloads, so it is checked before anything is shown."""

import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from quizgen.errors import Place, QuizgenError
from quizgen.files import read_bytes
from quizgen.records import document as doc
from quizgen.records.paper import LETTERS, Paper, Prompt, Question
from quizgen.records.stored import decode
from quizgen.rendering.math import check_math

MAX_PAPER = 100 << 20
_MAX_DEPTH = 150
_MAX_PIECES = 200_000  # at one depth
_MAX_PLACES = 1000
_MAX_POINTS = 10**9
_IMAGE_NAME = re.compile(r"[0-9A-Za-z_-]{1,100}\.(png|jpe?g|gif|svg|webp)")
_FIX = "Give the .quiz file from your instructor. If this is it, download it again or ask for a new copy."


def read_paper(path: Path) -> Paper:
    place = Place(str(path))
    paper = decode(read_bytes(path, MAX_PAPER), Paper, place, _FIX)
    try:
        _check(paper)
    except QuizgenError as error:
        raise QuizgenError(f"This paper is damaged. {error.problem}", _FIX, place) from None
    return paper


def _check(paper: Paper) -> None:
    numbers = [number for number, _, _ in paper.numbered()]
    if not numbers or len(set(numbers)) < len(numbers):
        raise QuizgenError("Its questions are missing or repeated.")
    if not (paper.name and paper.code) or paper.student == "":
        raise QuizgenError("Its name, code or student is missing.")
    if not all(map(_IMAGE_NAME.fullmatch, paper.images)):
        raise QuizgenError("An image's name is not valid.")
    level: list[object] = [paper]
    for _ in range(_MAX_DEPTH):
        if len(level) > _MAX_PIECES:
            raise QuizgenError("Its text is far too long.")
        for node in level:
            _check_node(node, paper)
        level = [child for node in level for child in _children(node)]
    if level:
        raise QuizgenError("Its text is nested too deeply.")


def _children(node: object) -> tuple[object, ...]:
    if isinstance(node, Struct):
        return astuple(node)
    return node if isinstance(node, tuple) else ()


def _check_node(node: object, paper: Paper) -> None:
    match node:
        case Question() if not node.prompts:
            raise QuizgenError("A question asks nothing.")
        case Prompt() if not _is_sound(node):
            raise QuizgenError("A question's label, points, precision or choices are not valid.")
        case doc.Math() | doc.DisplayMath():
            check_math(node.latex)
        case doc.Image() if node.name not in paper.images:
            raise QuizgenError("An image is missing.")
        case doc.Table() if any(len(row) != len(node.align) for row in (node.header, *node.rows)):
            raise QuizgenError("A table's rows differ in length.")


def _is_sound(prompt: Prompt) -> bool:
    choices = {"number": [0], "written": [0], "true-false": [2]}.get(prompt.type, range(1, len(LETTERS) + 1))
    return (
        re.fullmatch("[a-z]{0,2}", prompt.label) is not None
        and len(prompt.choices) in choices
        and 0 <= prompt.points <= _MAX_POINTS
        and abs(prompt.places or 0) <= _MAX_PLACES
    )
