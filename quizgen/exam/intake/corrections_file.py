"""Reading corrections.yaml into a list of the things that it says."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quizgen.errors import Place, QuizgenError, collecting, raise_all, suggestion
from quizgen.files import decode_text, read_bytes
from quizgen.yaml_nodes import Items, Node, Pairs, Scalar, load_yaml

_MAX_SIZE = 1 << 20
_LISTS = ("drop", "full-credit", "ignore", "checked", "confirm", "undo")
_KEYS = (*_LISTS, "credit", "late-deduction", "students", "exam")
_STUDENT_KEYS = ("paper", "answers", "points", "use", "pages", "late", "reason")
_PAIRS = {"answers": "{2a: 3/4}", "points": "{3: 1}", "pages": "{scans.pdf page 7: 2a}"}
TEMPLATE = """\
# 'quizgen grade' applies this file, and says whose score changed. To undo an entry, delete it.
# Remove the '# ' before an example and edit it, or paste a line from results/review.csv at the end.
# A key such as 'students' may appear more than once. Question ids are in instructor/key.csv.
exam: {stamp}

# drop: [QUESTION]                # out of the total of each paper that has it
# full-credit: [QUESTION.b]       # a question or a part, for all who handed in
# credit: {{complement: 50%}}       # for answers with this note in results/answers.csv
# ignore: [notes.txt]             # a file or row in submissions/ that is nobody's work
# late-deduction: 10%             # of the possible points, or a number of points

# students:
#   "00246":
#     use: late/00246.yaml        # the submission that counts
#     paper: 2                    # the paper that they really sat
#     answers: {{2a: 3/4}}          # in place of what they handed in, by the number on their paper
#     points: {{3: 1}}              # whatever the answer
#     late: waived                # or yes, or no
#     reason: Appeal upheld       # shown in their feedback
"""


class Line(NamedTuple):
    """One thing that the file says."""

    place: Place
    key: str  # 'drop', 'points'
    value: str = ""
    about: str = ""  # the part or the note, for a key that holds pairs
    student: str = ""
    part: str = ""  # the only one where a credit holds


def read_corrections(path: Path, stamp: str) -> list[Line]:
    text = decode_text(read_bytes(path, _MAX_SIZE), str(path))
    # Lines pasted from review.csv repeat the top keys, which YAML forbids, so each gets a serial number.
    serial = count()
    text = re.sub(rf"(?m)^({'|'.join(_KEYS)})(?= *:)", lambda top: f"{top[0]}~{next(serial)}", text)
    reader = _Reader(str(path))
    with collecting(reader.faults, Place(str(path))):
        for numbered, value in _pairs(load_yaml(text, str(path), aliases=False), "drop: [QUESTION]"):
            with collecting(reader.faults, reader.place(numbered)):
                reader.read(_known(numbered.partition("~")[0], _KEYS), value)
    for line in reader.lines:
        if line.key == "exam" and line.value != stamp:
            fix = "If its entries are meant for this exam too, delete this line."
            reader.faults.append(QuizgenError("This file was made for another exam.", fix, line.place))
    raise_all(reader.faults)
    return [line for line in reader.lines if line.key != "exam"]


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        self.lines: list[Line] = []
        self.faults: list[QuizgenError] = []

    def place(self, node: Node) -> Place:
        return Place(self._source, node.line or None)

    def read(self, key: str, value: Node) -> None:
        if key == "credit":
            for name, share in _pairs(value, "credit: {complement: 50%}"):
                with collecting(self.faults, self.place(name)):
                    self._read_credit(name, share)
        elif key == "late-deduction":
            self.lines.append(Line(self.place(value), key, _text(value).strip()))
        elif key == "students":
            for student, fields in _pairs(value, 'students: {"00246": {points: {3: 1}}}'):
                for name, field in _pairs(fields, f'"{student}": {{points: {{3: 1}}}}'):
                    with collecting(self.faults, self.place(name)):
                        self._read_field(str(student), _known(name, _STUDENT_KEYS), name, field)
        else:
            self.lines += [Line(self.place(text), key, str(text)) for text in _texts(value)]

    def _read_credit(self, name: Scalar, value: Node) -> None:
        part = str(name) if isinstance(value, Pairs) else ""
        for note, share in _pairs(value, "") if part else [(name, value)]:
            self.lines.append(Line(self.place(note), "credit", _text(share).strip(), str(note), part=part))

    def _read_field(self, student: str, key: str, name: Scalar, value: Node) -> None:
        if key == "answers":
            self.lines.append(Line(self.place(name), "attended", "answers" if value else "", student=student))
        if key in _PAIRS:
            self._read_pairs(key, value, f"{key}: {_PAIRS[key]}", student)
        else:
            self.lines.append(Line(self.place(name), key, str(_text(value)), student=student))

    def _read_pairs(self, key: str, node: Node, example: str, student: str = "") -> None:
        for name, value in _pairs(node, example):
            with collecting(self.faults, self.place(name)):
                text = (
                    ", ".join(_texts(value))
                    if key == "answers" and isinstance(value, Items)
                    else _text(value)
                )
                self.lines.append(Line(self.place(name), key, text.strip(), str(name), student))


def _known(name: str, keys: tuple[str, ...]) -> str:
    if (plain := re.sub("[ _]", "-", name.lower())) in keys:
        return plain
    fix = f"The keys here are: {', '.join(keys)}. Check the indentation, and quote text that holds a comma."
    raise QuizgenError(f"There is no key '{name[:100]}' here.", suggestion(name, keys, fix))


def _pairs(node: Node, example: str) -> Iterator[tuple[Scalar, Node]]:
    if node and not isinstance(node, Pairs):
        raise QuizgenError("This should be names, each with a colon and a value.", f"Write it as: {example}")
    pairs = node.items() if isinstance(node, Pairs) else ()
    return ((name, value) for name, value in pairs if isinstance(name, Scalar))


def _text(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        raise QuizgenError("This should be plain text.", "Put it in 'quotes'.")
    # In braces, the 75 of {1: 0,75} is a name without a value.
    if not node and not node.style:
        fix = "Give it one. Put a value that holds a comma in 'quotes', and write a blank answer as ''."
        raise QuizgenError("A name here has no value.", fix)
    return node


def _texts(node: Node) -> list[Scalar]:
    return [_text(item) for item in (node if isinstance(node, Items) else [node] if node else [])]
