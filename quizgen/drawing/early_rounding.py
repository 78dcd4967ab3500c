"""How far sound work can stray from the answer when its steps are rounded."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial

from quizgen.drawing.table_values import Rounding, from_tables, with_rounded_sd
from quizgen.errors import BadDraw
from quizgen.numeric import places_for, round_places
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.topics.terms import Term, recompute

_MAX_PERCENT_OFF = 5
_MAX_PERCENT_OFF_BY_TABLE = 25  # four decimals are all that a table has, however small the tail
_MAX_PERCENT_OFF_COMPLEMENT = 25  # near 1, any run of nines is within 5% of the answer
_SIGNIFICANT_DIGITS_KEPT = (2, 3)
_DECIMALS_KEPT = (2, 3, 4)


def rounded_early(terms: list[Term], places: int, scale: Scale) -> tuple[Fraction, Fraction] | None:
    """The span of the results that a student gets by rounding each step, if any differs."""
    answer, near = terms[-1].value, []
    worked = [term for term in terms if term.worked_out]  # no other can change
    ways = [(rounding, _MAX_PERCENT_OFF) for rounding in (*_of_steps(worked), *with_rounded_sd(worked))]
    ways += [(rounding, _MAX_PERCENT_OFF_BY_TABLE) for rounding in from_tables(worked)]
    for rounding, percent in ways:
        with suppress(BadDraw):  # a divisor was rounded to zero
            if _is_slightly_off(value := recompute(worked, rounding), answer, percent, scale):
                near.append(value)
    if not near:
        return None
    return round_places(min(answer, *near), places), round_places(max(answer, *near), places)


def _of_steps(worked: list[Term]) -> Iterator[Rounding]:
    if steps := {term for term in worked[:-1] if term.value.denominator != 1}:
        yield from (partial(_rounded, steps, digits, 0) for digits in _SIGNIFICANT_DIGITS_KEPT)
        yield from (partial(_rounded, steps, None, decimals) for decimals in _DECIMALS_KEPT)


def _rounded(
    steps: set[Term], significant: int | None, decimals: int, term: Term, value: Fraction
) -> Fraction:
    if term not in steps:
        return value
    kept = places_for(value, significant) if significant else decimals
    return value if kept >= 0 and 10**kept % value.denominator == 0 else round_places(value, kept)


def _is_slightly_off(value: Fraction, answer: Fraction, percent: int, scale: Scale) -> bool:
    (a, b), (c, d) = value.as_integer_ratio(), answer.as_integer_ratio()
    off = 100 * abs(a * d - c * b)
    if scale in PROBABILITY_SCALES and off > _MAX_PERCENT_OFF_COMPLEMENT * (d - c) * b:
        return False
    return 0 < off <= percent * abs(c) * b
