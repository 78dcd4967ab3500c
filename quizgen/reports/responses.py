"""What a class answered, grouped so that it adds up across shuffled choices and different numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from math import inf
from typing import Literal, NamedTuple, TypeAlias

from quizgen.marking.responses import read_response
from quizgen.records.document import Document, Inlines, plain_text
from quizgen.records.readings import Chosen, Numeric
from quizgen.records.results import PartResult
from quizgen.records.variant import Part, scaled_text

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_EVERYONE = None


class Pick(NamedTuple):
    """One way to answer a part."""

    kind: Literal["key", "choice", "note", "value", "other", "blank", "unreadable", "end"]
    name: str = ""  # a written choice's text, a mistake's or another note's name, or a typed value
    right: bool = False
    key: str = ""  # for a typed value, the answer that was wanted
    nth: int = 0  # which of a mistake's values

    @property
    def is_specific(self) -> bool:
        return self.kind in ("choice", "note", "value")


_KEY = Pick("key", right=True)

# What might be the true answer: a mistake, a typed value, a value beyond the generated choices,
# or the written choices that were ticked together.
Rival: TypeAlias = tuple[Pick, ...]


class PartResponses:
    """One part of one question. Students are known by their place in the class."""

    def __init__(self, example: Part) -> None:
        self.example = example
        self.results: dict[int, PartResult] = {}
        self.picked: dict[Pick, list[int]] = {}
        self.texts: dict[Pick, Inlines] = {}  # of written choices, as first seen
        self.varied: set[Pick] = set()  # written choices whose numbers differ between papers
        self.rivals: dict[Rival, list[int]] = defaultdict(list)  # the students whose answer fits each
        self.voided: set[int] = set()
        self._offered: dict[Hashable, list[int]] = defaultdict(list)

    @property
    def has_generated_choices(self) -> bool:
        return bool(self.example.number and self.example.choices)

    def offered(self, option: Pick) -> Sequence[int]:
        """The students who could have given this answer."""
        return self._offered.get(option.key or option) or self._offered[_EVERYONE]

    def add(self, student: int, part: Part, result: PartResult, question: Document) -> None:
        self.results[student] = result
        if part.voided:
            self.voided.add(student)
        if result.written:
            return
        choices = self._choices(part)
        offers: Sequence[Hashable] = choices if choices else (part.answer_text(),)
        for offer in dict.fromkeys((_EVERYONE, *offers)):
            self._offered[offer].append(student)
        for choice in choices or [_KEY]:
            self.picked.setdefault(choice, [])
        given, ticked = _given(part, result, choices, question)
        for option in given:
            self.picked.setdefault(option, []).append(student)
        if part.number and ticked:
            for value in _values_nearest(part, ticked[0]):
                self.rivals[(value,)].append(student)
        elif result.mark.status != "right" and all(option.is_specific for option in given):
            self.rivals[tuple(sorted(given))].append(student)

    def _choices(self, part: Part) -> list[Pick]:
        if part.number:
            return [
                _KEY if choice.correct else Pick("note" if choice.mistake else "other", choice.mistake or "")
                for choice in part.choices
            ]
        texts = [plain_text(choice) for choice in part.prompt.choices]
        # A written choice is known by its words, and by its numbers only if another has the same words.
        words = [_NUMBER.sub("#", text) for text in texts]
        options = [
            Pick("choice", masked if words.count(masked) == 1 else text, choice.correct)
            for text, masked, choice in zip(texts, words, part.choices, strict=True)
        ]
        for option, shown in zip(options, part.prompt.choices, strict=True):
            if self.texts.setdefault(option, shown) != shown:
                self.varied.add(option)
        return options


def _given(
    part: Part, result: PartResult, choices: Sequence[Pick], question: Document
) -> tuple[list[Pick], Sequence[int]]:
    """The answers, and the places of any choices ticked."""
    mark = result.mark
    if mark.status == "blank":
        return [Pick("blank")], ()
    if not choices and (mark.note or mark.status == "right"):
        return [Pick("note", mark.note, mark.status == "right") if mark.note else _KEY], ()
    reading = read_response(mark.response, part.prompt.after(question))
    if isinstance(reading, Chosen):
        return list(dict.fromkeys(choices[index] for index in reading.indexes)), reading.indexes
    if isinstance(reading, Numeric) and part.number:
        text = scaled_text(reading.values[0], part.prompt.scale, part.number.places)
        return [Pick("value", text, key=part.answer_text())], ()
    return [Pick("unreadable")], ()


def _values_nearest(part: Part, ticked: int) -> Iterator[Pick]:
    """What would lead to this choice, since whoever gets a value that isn't offered ticks the nearest."""
    assert part.number is not None
    values = [float(choice.value or 0) for choice in part.choices]
    own = values[ticked]
    low = (own + max((value for value in values if value < own), default=-inf)) / 2
    high = (own + min((value for value in values if value > own), default=inf)) / 2
    seen: Counter[str] = Counter()
    for mistake in part.number.mistakes:
        if low <= float(mistake.value) <= high:
            yield Pick("note", mistake.name, nth=seen[mistake.name])
        seen[mistake.name] += 1
    if low == -inf or high == inf:
        yield Pick("end", "largest" if high == inf else "smallest")
