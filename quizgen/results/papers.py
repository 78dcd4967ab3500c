"""What grading must know of all the papers at once."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from quizgen.classfiles.directory import loose_id, plain_id
from quizgen.numeric import Fraction
from quizgen.records.decisions import Target
from quizgen.records.key import IssuedPaper, Key, PaperOutline, VariantOutline
from quizgen.records.paper import part_number, split_part_number
from quizgen.results.names import QuestionNames

# Trying every submission on every paper is quadratic where each student has a copy of their own.
MAX_RIVALS = 30


class Slot(NamedTuple):
    """A part, at its place on a paper."""

    number: str
    target: Target
    worth: Fraction
    written: bool
    voided: bool


def _slots(variants: tuple[VariantOutline, ...]) -> dict[str, Slot]:
    slots = (
        Slot(
            part_number(index, part.prompt.label),
            Target(variant.question, part.prompt.label),
            part.prompt.points,
            part.prompt.type == "written",
            part.voided,
        )
        for index, variant in enumerate(variants, 1)
        for part in variant.parts
    )
    return {slot.number: slot for slot in slots}


def _plain_code(code: str) -> str:
    """A code whatever its case and spacing, with O read as 0, and without zeros that a spreadsheet drops."""
    return re.sub(r"[\s-]", "", plain_id(code)).replace("o", "0").lstrip("0")


class PaperIndex:
    """`read` gives a whole paper by its name, so that only those being marked sit in memory."""

    def __init__(
        self, key: Key, outlines: Iterable[PaperOutline], read: Callable[[str], IssuedPaper]
    ) -> None:
        self.read = lru_cache(MAX_RIVALS + 1)(read)
        self.codes: dict[str, str] = {}  # by paper
        self.slots: dict[str, dict[str, Slot]] = {}  # by paper, then printed number
        self._by_code: dict[str, list[str]] = {}
        examples: dict[str, VariantOutline] = {}
        shared_slots = cache(_slots)
        for paper in outlines:
            examples.update((variant.question, variant) for variant in paper.variants)
            self.codes[paper.name] = paper.code
            self.slots[paper.name] = shared_slots(paper.variants)
            self._by_code.setdefault(_plain_code(paper.code), []).append(paper.name)
        self.questions = QuestionNames(examples.values())
        self.rivals = list(self.codes) if key.copies and key.copies <= MAX_RIVALS else []

    @cached_property
    def numbers(self) -> set[str]:
        """Those that are printed on any paper."""
        return {number for slots in self.slots.values() for number in slots}

    @cached_property
    def places(self) -> dict[Target, dict[str, str]]:
        """For each part, in the order of their numbers: a paper that has it, by its number there."""
        places: dict[Target, dict[str, str]] = {}
        slots = ((slot, paper) for paper, slots in self.slots.items() for slot in slots.values())
        for slot, paper in sorted(slots, key=lambda pair: split_part_number(pair[0].number)):
            places.setdefault(slot.target, {}).setdefault(slot.number, paper)
        return places

    def mistakes(self) -> Iterator[str]:
        """The names of those on any paper."""
        for name in self.codes:
            for _, _, part in self.read(name).numbered():
                yield from (mistake.name for mistake in (part.number.mistakes if part.number else ()))
                yield from (choice.mistake for choice in part.choices if choice.mistake)

    def with_code(self, code: str) -> list[str]:
        return self._by_code.get(_plain_code(code), [])

    def shared_copy(self, text: str) -> str | None:
        """The paper that `3`, `03`, `3.0` or `Paper 3` names."""
        name = loose_id(re.sub(r"^(paper|version|copy|v)?[\s#-]*", "", plain_id(text)))
        return name if name in self.codes else None
