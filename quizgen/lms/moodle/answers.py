"""A part's answers as Moodle lists them, each with its share of the points and its feedback."""

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.lms.quiz import Quiz
from quizgen.lms.ranges import accepted_ranges, mistake_ranges
from quizgen.marking.closeness import is_right
from quizgen.marking.grid import EXTRA_PLACES
from quizgen.numeric import Fraction, in_units, places_for, units_text
from quizgen.records.document import Image, Inlines, leaves
from quizgen.records.marks import DEFAULT_CREDIT, OTHER_SCALE
from quizgen.records.paper import Scale
from quizgen.records.variant import NumberKey, Part

_NONE, _FULL = Fraction(0), Fraction(1)
# Moodle keeps 14 digits, and the middle of a range needs one more than its ends.
_DIGITS = 13
# Outside cloze, any other share makes Moodle refuse the file.
_LISTED = frozenset(
    [Fraction(tenths, 10) for tenths in range(11)]
    + [Fraction(1, over) for over in (3, 4, 6, 7, 8, 9, 20)]
    + [Fraction(2, 3), Fraction(3, 4), Fraction(5, 6)]
)


class NumberAnswer(NamedTuple):
    value: str
    tolerance: str  # absolute and inclusive
    share: Fraction
    feedback: Inlines


def choice_shares(part: Part, quiz: Quiz) -> list[Fraction]:
    if part.prompt.type != "multiple":
        return [_FULL if key.correct else quiz.credit.get(key.mistake or "", _NONE) for key in part.choices]
    right = sum(key.correct for key in part.choices)
    wrong = len(part.choices) - right
    return [Fraction(1, right) if key.correct else Fraction(-1, wrong) for key in part.choices]


def number_answers(key: NumberKey, scale: Scale, quiz: Quiz) -> Iterator[NumberAnswer]:
    """In the grader's order of precedence, since Moodle takes the first that matches."""
    places = max(key.places, min(key.places + EXTRA_PLACES, _places_kept(key)))
    shift = 2 if scale == "percent" else 0
    shares = {"": _FULL, **DEFAULT_CREDIT, **quiz.credit}

    def answer(low: Fraction, high: Fraction, share: Fraction, feedback: Inlines, shift: int) -> NumberAnswer:
        first, last, decimals = in_units(low, places), in_units(high, places), places + 1 - shift
        middle, reach = _decimal(5 * (first + last), decimals), _decimal(5 * (last - first), decimals)
        return NumberAnswer(middle, reach, share, feedback)

    def explained(note: str) -> Inlines:
        return quiz.wording.inlines(f"verdicts.note-{note}")

    def mistakes(*, core: bool) -> Iterator[NumberAnswer]:
        for either in (shift, 0) if shift else (0,):  # a percentage may be typed as a probability
            for low, high, mistake in known:
                if mistake.core == core:
                    yield answer(low, high, shares.get(mistake.name, _NONE), mistake.feedback, either)

    # With the default credit every note has its range, so one that earns nothing is still explained.
    accepted, known = accepted_ranges(key, scale, {}, places), mistake_ranges(key, places)
    # Moodle shows the first answer as the key.
    yield NumberAnswer(_shown(key, shift), "0", _FULL, ())
    yield from (answer(low, high, _FULL, (), shift) for low, high, _, note in accepted if not note)
    yield from mistakes(core=True)
    for low, high, _, note in accepted:
        if note:
            yield answer(low, high, shares[note], explained(note), shift)
    if scale == "percent":
        for low, high, _, note in accepted:
            yield answer(low, high, min(shares[note], shares[OTHER_SCALE]), explained(OTHER_SCALE), 0)
    yield from mistakes(core=False)


def needs_cloze(parts: tuple[Part, ...], quiz: Quiz) -> bool:
    """Only cloze takes several parts, and shares that aren't on Moodle's list."""
    if len(parts) > 1:
        return True
    part = parts[0]
    if part.choices:
        return not _LISTED.issuperset(map(abs, choice_shares(part, quiz)))
    assert part.number is not None
    return not _LISTED.issuperset(quiz.credit.values()) and not _LISTED.issuperset(
        answer.share for answer in number_answers(part.number, part.prompt.scale, quiz)
    )


def has_picture(content: Inlines) -> bool:
    return any(isinstance(node, Image) for node in leaves(content))


def is_too_long(key: NumberKey) -> bool:
    return _places_kept(key) < key.places


def percentage(share: Fraction) -> str:
    """To the seven places that Moodle keeps of a share."""
    return _decimal(in_units(share, 7), 5)


def _places_kept(key: NumberKey) -> int:
    return min(places_for(value or _FULL, _DIGITS) for value in (key.answer, *key.accept))


def _shown(key: NumberKey, shift: int) -> str:
    """The answer as a student would round it, or finer where a narrow tolerance would refuse that."""
    for places in range(key.places, key.places + _DIGITS):
        units = in_units(key.answer, places)
        if is_right(Fraction(units, 10**places), key):
            break
    return _decimal(units, places - shift)


def _decimal(units: int, places: int) -> str:
    """That many of the last decimal place, without trailing zeros."""
    if places <= 0:
        return str(units * 10**-places)
    return units_text(units, places).rstrip("0").rstrip(".")
