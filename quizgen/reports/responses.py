"""What a class answered, grouped so that it adds up across shuffled choices and different numbers."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from quizgen.marking.responses import read_response
from quizgen.records.document import Document, Inlines, plain_text
from quizgen.records.readings import Chosen, Numeric
from quizgen.records.results import PartResult
from quizgen.records.variant import Part, scaled_text

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_EVERYONE = None


class Pick(NamedTuple):
    """One way to answer a part."""

    kind: Literal["key", "choice", "note", "value", "other", "blank", "unreadable"]
    name: str = ""  # a written choice's text, a mistake's or another note's name, or a typed value
    right: bool = False
    key: str = ""  # for a typed value, the answer that was wanted


_KEY = Pick("key", right=True)


class PartResponses:
    """One part of one question. Students are known by their place in the class."""

    def __init__(self, example: Part) -> None:
        self.example = example
        self.results: dict[int, PartResult] = {}
        self.picked: dict[Pick, list[int]] = {}
        self.texts: dict[Pick, Inlines] = {}  # of written choices, as first seen
        self.varied: set[Pick] = set()  # written choices whose numbers differ between papers
        self.voided: set[int] = set()
        self._offered: dict[Hashable, list[int]] = defaultdict(list)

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
        for option in _given(part, result, choices, question):
            self.picked.setdefault(option, []).append(student)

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


def _given(part: Part, result: PartResult, choices: Sequence[Pick], question: Document) -> list[Pick]:
    mark = result.mark
    if mark.status == "blank":
        return [Pick("blank")]
    if not choices and (mark.note or mark.status == "right"):
        return [Pick("note", mark.note, mark.status == "right") if mark.note else _KEY]
    reading = read_response(mark.response, part.prompt.after(question))
    if isinstance(reading, Chosen):
        return list(dict.fromkeys(choices[index] for index in reading.indexes))
    if isinstance(reading, Numeric) and part.number:
        text = scaled_text(reading.values[0], part.prompt.scale, part.number.places)
        return [Pick("value", text, key=part.answer_text())]
    return [Pick("unreadable")]
