"""Responses -> Marks. docs/marking.md states the rules."""

from collections.abc import Mapping, Sequence

from quizgen.marking.closeness import is_right
from quizgen.marking.decisions import own_keys
from quizgen.marking.doubts import doubt
from quizgen.marking.follow_through import Answer, EarlierWork
from quizgen.marking.notes import fitting_notes
from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.records.marks import DEFAULT_CREDIT, FOLLOW_THROUGH, Mark, Status
from quizgen.records.readings import Blank, Chosen, Numeric, Reading, Unreadable, Written
from quizgen.records.variant import Part, Variant

_NONE, _FULL = Fraction(0), Fraction(1)
_UNEXPLAINED = "It follows from the student's own earlier answer, which may be a slip or a guess."


def mark_variant(variant: Variant, responses: Sequence[str], credit: Mapping[str, Fraction]) -> list[Mark]:
    """A mark for each part's response. `credit` is the share of the points for a note, if not the default."""
    credit = {**DEFAULT_CREDIT, **credit}
    answers: dict[str, Answer] = {}
    work = EarlierWork(answers, variant.printed)
    marks = []
    for part, response in zip(variant.parts, responses, strict=True):
        reading, mark = _read_and_mark(variant, part, response, work, credit)
        marks.append(mark)
        answers[part.prompt.label] = Answer(part, reading, mark.note)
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
        share = _share(part, [choice.correct for choice in part.choices], reading)

        def following(*, explained: bool) -> Fraction:
            shares = (_share(part, own, reading) for own in own_keys(part, work, explained=explained))
            return max(shares, default=_NONE) if share < 1 else _NONE

        if (own := following(explained=True)) > share:
            return earning(max(share, own * credit[FOLLOW_THROUGH]), FOLLOW_THROUGH)
        if not share and following(explained=False) * credit[FOLLOW_THROUGH]:
            return Mark(response, "unreadable", _NONE, problem=_UNEXPLAINED)
        mistake = part.choices[reading.indexes[0]].mistake
        return noted((mistake,)) if mistake and not share else earning(share)
    assert part.number is not None
    if any(is_right(value, part.number) for value in reading.values):
        return earning(_FULL)
    return noted(next(fitting_notes(reading, part.number, part.prompt.scale, work), ()))


def _share(part: Part, right: Sequence[bool], chosen: Chosen) -> Fraction:
    right_ticks = sum(right[index] for index in chosen.indexes)
    if part.prompt.type != "multiple":
        return Fraction(right_ticks)
    gained = Fraction(right_ticks, sum(right) or 1)
    lost = Fraction(len(chosen.indexes) - right_ticks, len(right) - sum(right) or 1)
    return max(gained - lost, _NONE)
