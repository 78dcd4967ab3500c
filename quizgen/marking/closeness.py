"""When one number counts as another."""

from collections.abc import Iterable

from quizgen.numeric import Fraction, round_places, unit_of
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import Mistake, NumberKey


def is_right(value: Fraction, key: NumberKey) -> bool:
    return any(within_margin(value, answer, key) for answer in (key.answer, *key.accept))


def within_margin(value: Fraction, target: Fraction, key: NumberKey) -> bool:
    if key.asked_places is not None and value.denominator != 1 and is_as_asked(value, target, key):
        return True
    if key.tolerance is None:
        return abs(value - target) < key.unit
    return abs(value - target) <= key.tolerance


def is_as_asked(value: Fraction, target: Fraction, key: NumberKey) -> bool:
    """Whether it is the target rounded or cut to places that the paper allows, though the key has more."""
    asked = range(key.places if key.asked_places is None else key.asked_places, key.places)
    return any(value in (round_places(target, n), int(target * 10**n) * unit_of(n)) for n in asked)


def is_match(value: Fraction, target: Fraction, places: int) -> bool:
    """Whether it is the target rounded to those places, or under a unit and at most 10% from it."""
    off = abs(value - target)
    return off < unit_of(places) and (10 * off <= abs(target) or value == round_places(target, places))


def matching_mistakes(values: Iterable[Fraction], key: NumberKey) -> list[Mistake]:
    """The mistakes that any of the values matches: the nearest first, and of equals the author's."""
    matches = [
        (abs(value - mistake.value), mistake)
        for value in values
        for mistake in key.mistakes
        if is_match(value, mistake.value, key.places)
    ]
    matches.sort(key=lambda match: (match[0], not match[1].authored))
    return [mistake for _, mistake in matches]


def is_possible(value: Fraction, scale: Scale) -> bool:
    """Whether work could go on from this value. Certainty and impossibility end it."""
    if scale in PROBABILITY_SCALES:
        return 0 < value < 1
    if scale == "odds":
        return value > 0
    return scale == "number" or value >= 0
