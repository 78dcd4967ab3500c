"""Canvas can't draw linked parts together, so each part gets a place of its own in the quiz."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from quizgen.lms.quiz import Group, Loss
from quizgen.marking.closeness import is_right
from quizgen.numeric import Fraction, read_literal, round_places, short_text
from quizgen.records.document import Document, Paragraph, leaves, source_text
from quizgen.records.paper import LETTERS
from quizgen.records.variant import Variant

_POINT_PLACES = 2
_NUMBER = re.compile(r"\d{1,20}(?:[.,]\d{1,20})?(?:\s?%|/\d{1,20})?")
_read = lru_cache(maxsize=4096)(read_literal)


class PartOf(NamedTuple):
    variant: Variant
    position: int


class QuizSlot(NamedTuple):
    """Parts of which Canvas picks one for a student, whatever it picked in the other slots."""

    name: str
    points: Fraction
    parts: list[PartOf]


def slots_of(group: Group, losses: list[Loss]) -> list[QuizSlot]:
    """A slot for each part of the group's shortest question. Longer questions spread over the same ones."""
    questions: dict[str, list[Variant]] = {}
    for variant in group.variants:
        questions.setdefault(variant.question, []).append(variant)
    shortest = min(group.variants, key=lambda variant: len(variant.parts))
    points = _rounded([part.prompt.points for part in shortest.parts])
    slots = [
        QuizSlot(f"{group.name} ({letter.lower()})" if len(points) > 1 else group.name, worth, [])
        for letter, worth in zip(LETTERS, points, strict=False)
    ]
    for question, variants in questions.items():
        parts = variants[0].parts
        homes = [slots[position * len(slots) // len(parts)] for position in range(len(parts))]
        hands, notes = _dealt(variants) if len(slots) > 1 else ([variants] * len(parts), [])
        for position, (slot, hand) in enumerate(zip(homes, hands, strict=True)):
            slot.parts.extend(PartOf(variant, position) for variant in hand)
        if len(slots) > 1 and len(questions) > 1:
            notes.append("A student may get parts from different questions of its pool.")
        if len(parts) > len(slots):
            notes.append(
                f"Its pool has a question with fewer parts, so a student gets at most {len(slots)} of its "
                f"{len(parts)}. That keeps every total the same."
            )
        if any(slot.points != part.prompt.points for slot, part in zip(homes, parts, strict=True)):
            worths = ", ".join(short_text(slot.points) for slot in homes)
            notes.append(f"Its points become {worths}: a group has one worth, with two decimals.")
        losses += [Loss(question, note) for note in notes]
    return slots


def _rounded(points: Sequence[Fraction]) -> list[Fraction]:
    """Rounding the running total keeps the sum: thirds of a point become 0.33, 0.34 and 0.33."""
    totals = [round_places(total, _POINT_PLACES) for total in accumulate(points, initial=Fraction(0))]
    return [after - before for before, after in pairwise(totals)]


def _dealt(variants: list[Variant]) -> tuple[list[list[Variant]], list[str]]:
    """The variants for each part, and what the instructor should know of them."""
    count = len(variants[0].parts)
    told = sorted({position for variant in variants for position in _answers_told(variant)})
    # Variants that differ may still share the answer that is told, and then they must stay together.
    packs: dict[object, list[Variant]] = {}
    for index, variant in enumerate(variants):
        answers = tuple(key.answer for position in told if (key := variant.parts[position].number))
        packs.setdefault(answers or index, []).append(variant)
    notes = ["Its parts become separate questions, each with the scenario."]
    # With one variant for each part the whole class would get the same, which only a told answer is worth.
    if len(packs) < (count if told else 2 * count):
        hands = [variants] * count
    else:
        piles = list(packs.values())
        hands = [[variant for pile in piles[start::count] for variant in pile] for start in range(count)]
        notes = ["Its parts become separate questions, which share out its variants: the numbers differ."]
    for position in told:
        if _meet(hands, position):
            label = variants[0].parts[position].prompt.label
            notes.append(f"A later part prints the answer to ({label}), and too few variants differ in it.")
    return hands, notes


def _answers_told(variant: Variant) -> Iterator[int]:
    """The parts whose answer is first printed in a later part's text or choices."""
    seen = _numbers(variant.text + variant.parts[0].prompt.text)
    for later, part in enumerate(variant.parts[1:], 1):
        new = _numbers(part.prompt.text + tuple(map(Paragraph, part.prompt.choices))) - seen
        seen |= new
        for position, earlier in enumerate(variant.parts[:later]):
            if earlier.number and any(is_right(value, earlier.number) for value in new):
                yield position


def _numbers(document: Document) -> set[Fraction]:
    text = " ".join(map(source_text, leaves(document))).replace("{,}", ",").replace("\\%", "%")
    # A comma may be a decimal mark or part the thousands.
    spellings = {found.replace(",", mark) for found in _NUMBER.findall(text) for mark in (".", "")}
    return {value for spelling in spellings if (value := _read(spelling)) is not None}


def _meet(hands: Sequence[list[Variant]], position: int) -> bool:
    """Whether a student can get this part and a later one with the same answer to this part."""

    def answers(variants: list[Variant]) -> set[Fraction]:
        return {key.answer for variant in variants if (key := variant.parts[position].number)}

    return any(answers(hands[position]) & answers(hand) for hand in hands[position + 1 :])
