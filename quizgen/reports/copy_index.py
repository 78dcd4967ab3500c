"""The keys of a class's papers, found by value.

A set of papers is an integer with a bit for each paper, so that one step treats the whole class.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from quizgen.numeric import Fraction
from quizgen.records.variant import Part

Papers: TypeAlias = int
Spot: TypeAlias = int | str  # where a question is looked up: its printed number, or its id
Value: TypeAlias = Fraction | tuple[int, ...]  # a typed number, or the choices ticked


class WrongAnswer(NamedTuple):
    label: str  # of the part
    response: str
    value: Value
    note: str  # what explains a typed number on the student's own paper, if anything does


class Fits(NamedTuple):
    exact: Papers  # their key, as it is printed, is this answer
    near: Papers  # the answer is their key rounded the other way, which is right too


class KeyIndex:
    def __init__(self) -> None:
        self._choices: dict[tuple[Spot, str, tuple[int, ...]], Papers] = defaultdict(int)
        # By part, then by decimal places, then by the key in units of its last place.
        self._exact: dict[tuple[Spot, str], dict[int, dict[int, Papers]]] = defaultdict(dict)
        self._near: dict[tuple[Spot, str, int, int], Papers] = defaultdict(int)

    def add(self, paper: Papers, spot: Spot, part: Part) -> None:
        label = part.prompt.label
        if part.choices:
            correct = tuple(index for index, choice in enumerate(part.choices) if choice.correct)
            self._choices[spot, label, correct] |= paper
        elif key := part.number:
            keys = self._exact[spot, label].setdefault(key.places, {})
            for answer in (key.answer, *key.accept):
                units, side = _rounded(answer, key.places)
                keys[units] = keys.get(units, 0) | paper
                if side and key.tolerance is None:
                    self._near[spot, label, key.places, units + side] |= paper

    def fits(self, spot: Spot, answer: WrongAnswer) -> Fits:
        """The papers on which this answer would be right."""
        if isinstance(answer.value, tuple):
            return Fits(self._choices.get((spot, answer.label, answer.value), 0), 0)
        exact = near = 0
        for places, keys in self._exact.get((spot, answer.label), {}).items():
            units, side = _rounded(answer.value, places)
            exact |= keys.get(units, 0)
            if not side:
                near |= self._near.get((spot, answer.label, places, units), 0)
        return Fits(exact, near & ~exact)


def _rounded(value: Fraction, places: int) -> tuple[int, int]:
    """The value in whole units, and whether it lies above them (1), below them (-1) or on them (0)."""
    numerator, denominator = value.as_integer_ratio()
    numerator *= 10**places
    units = (2 * numerator + denominator) // (2 * denominator)
    rest = numerator - units * denominator
    return units, (rest > 0) - (rest < 0)


def members(papers: Papers) -> Iterator[int]:
    """The positions of the papers in a set."""
    while papers:
        lowest = papers & -papers
        yield lowest.bit_length() - 1
        papers ^= lowest
