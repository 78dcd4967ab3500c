"""Students whose wrong answers are right for another paper more often than chance allows.

Give a `CopyDetector` every issued paper, then pass its `pairs()` to the report, and to `write_copying` with
the results folder.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.tables import write_csv
from quizgen.marking.responses import read_response
from quizgen.records.key import IssuedPaper, Student
from quizgen.records.marks import FOLLOW_THROUGH, Mark
from quizgen.records.paper import Prompt, part_number
from quizgen.records.readings import Chosen, Numeric
from quizgen.records.results import StudentResult
from quizgen.reports.copy_chance import Script, Suspicion, among_few, among_many
from quizgen.reports.copy_index import KeyIndex, Spot, WrongAnswer

MAX_CHANCE = 1 / 40  # that an honest class has any pair listed
_FEW_PAPERS = 12
_LEAST_UNEXPLAINED = 3  # matches; fewer give an instructor nothing to go on, however rare they are


class Evidence(NamedTuple):
    """A response that is not the student's own key, but is right for the other paper."""

    number: str  # on the student's paper
    response: str
    own_key: str
    other_number: str
    other_key: str
    note: str  # the mistake or follow-through that would explain it as well, which makes it weak evidence


class CopyPair(NamedTuple):
    student: Student  # whose answers fit another paper
    other_paper: str
    others: tuple[Student, ...]  # who sat that paper: one student, unless papers are shared
    chance: float  # at most this share of honest classes of this size has any pair so alike
    wrong: int  # how many of the student's answers were compared, the evidence among them
    evidence: tuple[Evidence, ...]

    @property
    def chance_text(self) -> str:
        """Such as '1 in 3,400'."""
        if self.chance < 1e-9:
            return "under 1 in a billion"
        return f"1 in {float(f'{1 / self.chance:.2g}'):,.0f}"


class _PaperKeys(NamedTuple):
    name: str
    students: tuple[Student, ...]
    questions: tuple[str, ...]
    keys: dict[str, str]  # by printed number


class _Sitting(NamedTuple):
    student: Student
    paper: int
    wrong: dict[int, list[WrongAnswer]]  # by the question's printed number


class CopyDetector:
    def __init__(self) -> None:
        self._papers: list[_PaperKeys] = []
        self._sittings: list[_Sitting] = []
        self._index = KeyIndex()

    def add(self, paper: IssuedPaper, results: Sequence[StudentResult]) -> None:
        """Call once for every issued paper, with those who sat it. Unused ones show common keys too."""
        position = len(self._papers)
        results = [result for result in results if result.parts]
        keys = {}
        for number, variant in enumerate(paper.variants, 1):
            for part in variant.parts:
                self._index.add(1 << position, number, part)
                self._index.add(1 << position, variant.question, part)
                keys[part_number(number, part.prompt.label)] = part.answer_text()
        questions = tuple(variant.question for variant in paper.variants)
        self._papers.append(
            _PaperKeys(paper.name, tuple(result.student for result in results), questions, keys)
        )
        self._sittings += [_Sitting(one.student, position, _wrong_answers(paper, one)) for one in results]

    def pairs(self) -> list[CopyPair]:
        """The pairs to look into, the least likely by chance first."""
        sat = sum(1 << position for position, paper in enumerate(self._papers) if paper.students)
        if sat.bit_count() < 2:
            return []
        # Going by the question differs from going by the number only where questions change places.
        placed = {place for paper in self._papers for place in enumerate(paper.questions)}
        ways = (False, True) if len(placed) > len({question for _, question in placed}) else (False,)
        most = MAX_CHANCE / len(ways)
        found: dict[tuple[int, int], CopyPair] = {}
        for by_question in ways:
            scripts = [self._script(sitting, by_question) for sitting in self._sittings]
            if len(self._papers) <= _FEW_PAPERS and len(scripts) > sat.bit_count():
                suspicions = among_few(self._index, scripts, sat, most)
            else:
                suspicions = among_many(self._index, scripts, len(self._papers), sat, most)
            for suspicion in suspicions:
                pair = self._pair(suspicion, by_question, len(ways))
                if sum(not one.note for one in pair.evidence) < _LEAST_UNEXPLAINED:
                    continue
                if pair.chance < found.setdefault((suspicion.script, suspicion.paper), pair).chance:
                    found[suspicion.script, suspicion.paper] = pair
        return sorted(found.values(), key=lambda pair: (pair.chance, pair.student.id, pair.other_paper))

    def _spot(self, sitting: _Sitting, number: int, by_question: bool) -> Spot:
        return self._papers[sitting.paper].questions[number - 1] if by_question else number

    def _script(self, sitting: _Sitting, by_question: bool) -> Script:
        wrong = {self._spot(sitting, number, by_question): found for number, found in sitting.wrong.items()}
        return Script(sitting.paper, wrong)

    def _pair(self, suspicion: Suspicion, by_question: bool, ways: int) -> CopyPair:
        sitting, other = self._sittings[suspicion.script], self._papers[suspicion.paper]
        evidence = tuple(self._evidence(sitting, suspicion.paper, by_question))
        wrong = sum(map(len, sitting.wrong.values()))
        chance = suspicion.chance * ways
        return CopyPair(sitting.student, other.name, other.students, chance, wrong, evidence)

    def _evidence(self, sitting: _Sitting, position: int, by_question: bool) -> Iterator[Evidence]:
        own, other = self._papers[sitting.paper], self._papers[position]
        for number, answers in sitting.wrong.items():
            spot = self._spot(sitting, number, by_question)
            for answer in answers:
                if any(papers >> position & 1 for papers in self._index.fits(spot, answer)):
                    theirs = other.questions.index(spot) + 1 if isinstance(spot, str) else spot
                    here, there = part_number(number, answer.label), part_number(theirs, answer.label)
                    yield Evidence(
                        here, answer.response, own.keys[here], there, other.keys[there], answer.note
                    )


def _wrong_answers(paper: IssuedPaper, result: StudentResult) -> dict[int, list[WrongAnswer]]:
    marks = {part.number: part.mark for part in result.parts}
    wrong: dict[int, list[WrongAnswer]] = {}
    for number, variant in enumerate(paper.variants, 1):
        for part in variant.parts:
            prompt = part.prompt.after(variant.text)
            if answer := _wrong_answer(prompt, marks[part_number(number, prompt.label)]):
                wrong.setdefault(number, []).append(answer)
    return wrong


def _wrong_answer(prompt: Prompt, mark: Mark) -> WrongAnswer | None:
    # Whoever copies every part of a question often earns follow-through on the later ones.
    if mark.status not in ("wrong", "partial") and mark.note != FOLLOW_THROUGH:
        return None
    reading = read_response(mark.response, prompt)
    if isinstance(reading, Chosen):
        return WrongAnswer(prompt.label, mark.response, reading.indexes, "")
    if isinstance(reading, Numeric):
        return WrongAnswer(prompt.label, mark.response, reading.amounts[0].value, mark.note)
    return None


def write_copying(folder: Path, pairs: Sequence[CopyPair]) -> None:
    """`copying.csv`: a row for each piece of evidence. Without pairs it is a header, never a stale list."""
    write_csv(
        folder / "copying.csv",
        ("student", "name", "other_paper", "other_students", "chance", *Evidence._fields),
        (
            (pair.student.id, pair.student.name, pair.other_paper, others, pair.chance_text, *evidence)
            for pair in pairs
            for others in ["; ".join(other.id for other in pair.others)]
            for evidence in pair.evidence
        ),
    )
