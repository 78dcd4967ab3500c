"""Reading corrections.yaml. Its sources are checked in sources.py, and a student's parts in adjust.py."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count
from pathlib import Path

from quizgen.classfiles.directory import Directory, loose_id
from quizgen.errors import Place, QuizgenError, collecting, raise_all, suggestion
from quizgen.exam.folder import CORRECTIONS
from quizgen.files import decode_text, read_bytes, write_file
from quizgen.numeric import read_literal
from quizgen.records.key import Key
from quizgen.records.marks import DEFAULT_CREDIT
from quizgen.workflows.grade.names import Target
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.yaml_nodes import Items, Node, Pairs, Scalar, load_yaml

_LARGEST = 1 << 20
_KEYS = ("drop", "full-credit", "credit", "students", "ignore", "checked")
_STUDENT_KEYS = ("paper", "answers", "points", "use", "reason")
_TEMPLATE = """\
# 'quizgen grade' applies this file each time, and says whose score changed.
# Remove the '# ' before an example and edit it, or paste a line from results/review.csv at the end.
# A key such as 'students' may appear more than once. Question ids are in instructor/key.csv.

# drop: [QUESTION]                # out of the total of each paper that has it
# full-credit: [QUESTION.b]       # a question or a part, for all who handed in
# credit: {complement: 50%}       # for answers with this note in results/answers.csv
# ignore: [notes.txt]             # a file or row in submissions/ that is nobody's work

# students:
#   "00246":
#     use: late/00246.yaml        # the submission that counts
#     paper: 2                    # the paper that they really sat
#     answers: {2a: 3/4}          # in place of what they handed in, by the number on their paper
#     points: {3: 1}              # whatever the answer
#     reason: Appeal upheld       # shown in their feedback
"""


@dataclass
class StudentFix:
    written: Scalar = field(default_factory=Scalar)  # the id, as the file has it
    paper: str | None = None
    use: Scalar | None = None
    answers: list[tuple[Scalar, str]] | None = None  # an empty list still says that they sat the exam
    points: list[tuple[Scalar, Scalar]] = field(default_factory=list)
    reason: str = ""


class Corrections:
    """Faults are collected, so that one run reports many. Call `raise_faults` before writing a result."""

    def __init__(self, folder: Path, key: Key, roster: Directory, papers: PaperIndex) -> None:
        self.path = folder / CORRECTIONS
        self.dropped: set[Target] = set()
        self.full_credit: set[Target] = set()
        self.credit: dict[str, Fraction] = {}
        self.students: dict[str, StudentFix] = {}  # by the roster's id; without a roster, by the loose id
        self.ignored: list[Scalar] = []
        self.checked: list[Scalar] = []
        self._key, self._roster, self._papers = key, roster, papers
        self._faults: list[QuizgenError] = []
        if self.path.exists():
            with self.checking(Scalar()):
                self._read()
            self.raise_faults()

    def checking(self, node: Node) -> AbstractContextManager[None]:
        """Note a fault as being on this node's line, and carry on."""
        return collecting(self._faults, Place(str(self.path), node.line or None))

    def raise_faults(self) -> None:
        raise_all(sorted(self._faults, key=lambda fault: (fault.place and fault.place.line) or 0))

    def leave_template(self) -> None:
        if not self.path.exists():
            write_file(self.path, _TEMPLATE)

    def _read(self) -> None:
        text = decode_text(read_bytes(self.path, _LARGEST), str(self.path))
        # Lines pasted from review.csv repeat the top keys, which YAML forbids, so each gets a serial number.
        serial = count()
        text = re.sub(rf"(?m)^({'|'.join(_KEYS)})(?= *:)", lambda top: f"{top[0]}~{next(serial)}", text)
        document = load_yaml(text, str(self.path), aliases=False)
        for numbered, value in _pairs(document, "drop: [QUESTION]"):
            with self.checking(numbered):
                self._read_key(_known(numbered.partition("~")[0], _KEYS), value)

    def _read_key(self, name: str, value: Node) -> None:
        if name == "credit":
            self._each(_pairs(value, "credit: {complement: 50%}"), self._read_credit)
        elif name == "students":
            self._each(_pairs(value, 'students: {"00246": {points: {3: 1}}}'), self._read_student)
        elif name in ("ignore", "checked"):
            (self.ignored if name == "ignore" else self.checked).extend(_texts(value))
        else:
            for question in _texts(value):
                with self.checking(question):
                    self._read_question(question, self.dropped if name == "drop" else self.full_credit)

    def _each(self, pairs: Iterator[tuple[Scalar, Node]], read: Callable[[Scalar, Node], None]) -> None:
        for name, value in pairs:
            with self.checking(name):
                read(name, value)

    def _read_question(self, name: str, chosen: set[Target]) -> None:
        targets = self._papers.questions.find(name)
        if (self.full_credit if chosen is self.dropped else self.dropped).intersection(targets):
            raise QuizgenError(f"'{name}' is under both 'drop' and 'full-credit'.", "Keep one of them.")
        chosen.update(targets)

    def _read_credit(self, note: Scalar, value: Node) -> None:
        from quizgen.probability.mistakes import MISTAKE_NAMES

        known = {*DEFAULT_CREDIT, *MISTAKE_NAMES, *self._key.credit, *self._papers.mistakes}
        if note not in known:
            fix = suggestion(note, known, "Name one from the column 'note' of results/answers.csv.")
            raise QuizgenError(f"There is no note or mistake '{note[:100]}'.", fix)
        share = read_literal(text := _text(value))
        if share is None or not 0 <= share <= 1:
            raise QuizgenError(
                f"Credit can't be '{text[:40]}'.", "Write a share from 0 to 100%, such as 50%."
            )
        if self.credit.setdefault(str(note), Fraction(share)) != share:
            raise QuizgenError(f"'{note}' already has another credit.", "Keep one of them.")

    def _read_student(self, written: Scalar, fields: Node) -> None:
        student = self._student(written) if self._key.roster else loose_id(written)
        fix = self.students.setdefault(student, StudentFix(written))
        for name, value in _pairs(fields, f'"{written}": {{points: {{3: 1}}}}'):
            with self.checking(name):
                self._read_field(fix, _known(name, _STUDENT_KEYS), value)

    def _read_field(self, fix: StudentFix, name: str, value: Node) -> None:
        if name == "answers":
            answers = fix.answers = fix.answers or []
            self._each(_pairs(value, "answers: {2a: 3/4}"), lambda at, to: answers.append((at, _answer(to))))
        elif name == "points":
            self._each(_pairs(value, "points: {3: 1}"), lambda at, to: fix.points.append((at, _text(to))))
        elif name == "reason":
            fix.reason = f"{fix.reason} {_text(value)}".strip()
        else:
            given = _text(value) if name == "use" else self._paper(_text(value))
            if getattr(fix, name) not in (None, given):
                raise QuizgenError(f"{fix.written} already has another '{name}'.", "Keep one of them.")
            setattr(fix, name, given)

    def _student(self, written: str) -> str:
        found = self._roster.find(written)
        if len(found) == 1:
            return found[0].id
        problem = "fits more than one student" if found else "is not on the roster"
        ids = (student.id for student in self._key.roster)
        fix = suggestion(written, ids, "Write the id as results/grades.csv does.")
        raise QuizgenError(f"'{written[:100]}' {problem}.", fix)

    def _paper(self, written: str) -> str:
        if self._key.copies is not None:
            paper, fix = self._papers.shared_copy(written), f"Write a number from 1 to {self._key.copies}."
        else:
            owners = self._roster.find(written)
            paper = owners[0].id if len(owners) == 1 else None
            fix = "Write the id of the student for whom the paper was made."
        if paper is None:
            raise QuizgenError(f"There is no paper '{written[:100]}'.", fix)
        return paper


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


def _answer(node: Node) -> str:
    return ", ".join(_texts(node)) if isinstance(node, Items) else _text(node).strip()
