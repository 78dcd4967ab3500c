"""Responses -> Marks. docs/marking.md states the rules."""

from collections.abc import Mapping, Sequence

from quizgen.marking.closeness import is_right
from quizgen.marking.doubts import doubt
from quizgen.marking.follow_through import EarlierWork
from quizgen.marking.notes import fitting_notes
from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.records.marks import DEFAULT_CREDIT, Mark, Status
from quizgen.records.readings import Blank, Chosen, Numeric, Reading, Unreadable, Written
from quizgen.records.variant import ChoiceKey, Part, Variant

_NONE, _FULL = Fraction(0), Fraction(1)


def mark_variant(variant: Variant, responses: Sequence[str], credit: Mapping[str, Fraction]) -> list[Mark]:
    """A mark for each part's response. `credit` is the share of the points for a note, if not the default."""
    credit = {**DEFAULT_CREDIT, **credit}
    answers: dict[str, tuple[Part, Reading]] = {}
    work = EarlierWork(answers, variant.printed)
    marks = []
    for part, response in zip(variant.parts, responses, strict=True):
        reading, mark = _read_and_mark(variant, part, response, work, credit)
        marks.append(mark)
        answers[part.prompt.label] = part, reading
    return marks


def _read_and_mark(
    variant: Variant, part: Part, response: str, work: EarlierWork, credit: Mapping[str, Fraction]
) -> tuple[Reading, Mark]:
    prompt = part.prompt.after(variant.text)

    def earns(other: str) -> bool:
        return _mark(part, other, read_response(other, prompt), work, credit).points > 0

    reading = read_response(response, prompt)
    mark = _mark(part, response, reading, work, credit)
    unexplained = mark.status == "wrong" and not mark.note
    if (
        unexplained
        and isinstance(reading, Numeric)
        and (why := doubt(variant, part, response, reading, earns))
    ):
        mark = Mark(response, "unreadable", _NONE, problem=why)
    return reading, mark


def _mark(
    part: Part, response: str, reading: Reading, work: EarlierWork, credit: Mapping[str, Fraction]
) -> Mark:
    def earning(share: Fraction, note: str = "") -> Mark:
        status: Status = "right" if share == 1 else "partial" if share else "wrong"
        return Mark(response, status, part.prompt.points * share, note)

    def noted(notes: tuple[str, ...]) -> Mark:
        note = min(notes, key=lambda name: credit.get(name, _NONE), default="")
        return earning(credit.get(note, _NONE), note)

    if isinstance(reading, Blank):
        return Mark(response, "blank", _NONE)
    if isinstance(reading, Unreadable):
        return Mark(response, "unreadable", _NONE, problem=reading.message)
    if isinstance(reading, Written):
        return Mark(response, "pending", _NONE)
    if isinstance(reading, Chosen):
        if part.prompt.type == "multiple":
            return earning(_share_for_ticks(part.choices, reading.indexes))
        choice = part.choices[reading.indexes[0]]
        return earning(_FULL) if choice.correct else noted((choice.mistake,) if choice.mistake else ())
    assert part.number is not None
    if any(is_right(value, part.number) for value in reading.values):
        return earning(_FULL)
    return noted(next(fitting_notes(reading, part.number, part.prompt.scale, work), ()))


def _share_for_ticks(choices: tuple[ChoiceKey, ...], ticked: tuple[int, ...]) -> Fraction:
    right_choices = sum(choice.correct for choice in choices)
    right_ticks = sum(choices[index].correct for index in ticked)
    gained = Fraction(right_ticks, right_choices or 1)
    lost = Fraction(len(ticked) - right_ticks, len(choices) - right_choices or 1)
    return max(gained - lost, _NONE)
