"""Why a number outside the right range came about, where that can be told."""

from collections.abc import Iterator

from quizgen.marking.closeness import is_right, matching_mistakes
from quizgen.marking.follow_through import EarlierWork
from quizgen.numeric import in_units, round_places
from quizgen.records.marks import FEW_DIGITS, FOLLOW_THROUGH, OTHER_SCALE, ROUNDED_EARLY
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.readings import Amount, Numeric
from quizgen.records.variant import NumberKey


def fitting_notes(
    number: Numeric, key: NumberKey, scale: Scale, work: EarlierWork
) -> Iterator[tuple[str, ...]]:
    """The explanations that fit, in order of precedence. One that needs two notes has both."""
    mistakes = matching_mistakes([amount.value for amount in number.amounts + number.unscaled], key)
    core = [mistake for mistake in mistakes if mistake.core]
    as_probability = number.unscaled if scale == "percent" else ()

    def follows(amount: Amount) -> bool:
        return work.leads_to(amount.value, key, scale, matches_core=bool(core))

    if any(map(follows, number.amounts)):
        yield (FOLLOW_THROUGH,)
    if any(not is_right(amount.value, key) and follows(amount) for amount in as_probability):
        yield FOLLOW_THROUGH, OTHER_SCALE
    yield from ((mistake.name,) for mistake in core)
    yield from ((note,) for note in _rounding_notes(number.amounts, key, scale))
    if any(is_right(amount.value, key) for amount in as_probability):
        yield (OTHER_SCALE,)
    yield from ((OTHER_SCALE, note) for note in _rounding_notes(as_probability, key, scale))
    yield from ((mistake.name,) for mistake in mistakes)


def _rounding_notes(amounts: tuple[Amount, ...], key: NumberKey, scale: Scale) -> Iterator[str]:
    if any(_was_rounded_early(amount, key, scale) for amount in amounts):
        yield ROUNDED_EARLY
    if scale in PROBABILITY_SCALES and any(_has_few_digits(amount, key) for amount in amounts):
        yield FEW_DIGITS


def _was_rounded_early(amount: Amount, key: NumberKey, scale: Scale) -> bool:
    if key.rounded_early is None:
        return False
    lowest, highest = key.rounded_early
    rounded = round_places(amount.value, key.places)
    return lowest <= rounded <= highest and (scale not in PROBABILITY_SCALES or 0 < rounded < 1)


def _has_few_digits(amount: Amount, key: NumberKey) -> bool:
    value, places = amount
    if places is None or places >= key.places or in_units(value, places) < 10 or value >= 1:
        return False
    return any(round_places(answer, places) == value for answer in (key.answer, *key.accept)) and not any(
        mistake.core and round_places(mistake.value, places) == value for mistake in key.mistakes
    )
