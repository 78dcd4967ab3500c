"""When one number counts as another."""

from collections.abc import Iterable
from fractions import Fraction

from quizgen.numeric import round_places
from quizgen.records.paper import Scale
from quizgen.records.variant import Mistake, NumberKey

PROBABILITY_SCALES = ("probability", "percent")


def is_right(value: Fraction, key: NumberKey) -> bool:
    return any(within_margin(value, answer, key) for answer in (key.answer, *key.accept))


def within_margin(value: Fraction, target: Fraction, key: NumberKey) -> bool:
    distance = abs(value - target)
    return distance < key.unit if key.tolerance is None else distance <= key.tolerance


def matching_mistakes(values: Iterable[Fraction], key: NumberKey) -> list[Mistake]:
    """The mistakes that any of the values matches: the nearest first, and of equals the author's."""
    unit = key.unit
    matches = [
        (distance, mistake)
        for value in values
        for mistake in key.mistakes
        if (distance := abs(value - mistake.value)) < unit
        and (10 * distance <= abs(mistake.value) or value == round_places(mistake.value, key.places))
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
