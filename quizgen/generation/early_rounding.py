"""How far sound work can stray from the answer when its steps are rounded."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial, reduce

from quizgen.errors import BadDraw
from quizgen.expressions.distributions import normal_cdf
from quizgen.generation.working import Term, recompute
from quizgen.numeric import places_for, round_places
from quizgen.records.paper import PROBABILITY_SCALES, Scale

_MOST_PERCENT_OFF = 5
_MOST_PERCENT_OFF_COMPLEMENT = 25  # near 1, any run of nines is within 5% of the answer
_SIGNIFICANT_DIGITS_KEPT = (2, 3)
_DECIMALS_KEPT = (2, 3, 4)
_Z_DECIMALS = ((2,), (3,), (3, 2))  # in turn: 1.6449 is read as 1.64, 1.645 or 1.65
_TABLE_DECIMALS = 4


def rounded_early(terms: list[Term], places: int, scale: Scale) -> tuple[Fraction, Fraction] | None:
    """The span of the results that a student gets by rounding each step, if any differs."""
    answer, near = terms[-1].value, []
    worked = [term for term in terms if term.worked_out]  # no other can change
    for rounding in _roundings(terms):
        with suppress(BadDraw):  # a divisor was rounded to zero
            if _is_slightly_off(value := recompute(worked, rounding), answer, scale):
                near.append(value)
    if not near:
        return None
    return round_places(min(answer, *near), places), round_places(max(answer, *near), places)


def _roundings(terms: list[Term]) -> Iterator[Callable[[Term, Fraction], Fraction]]:
    if steps := {term for term in terms[:-1] if term.worked_out and term.value.denominator != 1}:
        yield from (partial(_rounded, steps, digits, 0) for digits in _SIGNIFICANT_DIGITS_KEPT)
        yield from (partial(_rounded, steps, None, decimals) for decimals in _DECIMALS_KEPT)
    if any(term.operator in ("normal_cdf", "normal_quantile") for term in terms):
        yield from (partial(_from_z_table, decimals) for decimals in _Z_DECIMALS)


def _rounded(
    steps: set[Term], significant: int | None, decimals: int, term: Term, value: Fraction
) -> Fraction:
    if term not in steps:
        return value
    kept = places_for(value, significant) if significant else decimals
    return value if kept >= 0 and 10**kept % value.denominator == 0 else round_places(value, kept)


def _from_z_table(decimals: tuple[int, ...], term: Term, value: Fraction) -> Fraction:
    """The z-score is a step for the student, though it is inside one function here."""
    if term.operator not in ("normal_cdf", "normal_quantile"):
        return value
    first, mean, sd = (source.value for source in term.inputs)
    if term.operator == "normal_quantile":
        return mean + sd * reduce(round_places, decimals, (value - mean) / sd)
    z = reduce(round_places, decimals, (first - mean) / sd)
    return round_places(normal_cdf(z, Fraction(0), Fraction(1)), _TABLE_DECIMALS)


def _is_slightly_off(value: Fraction, answer: Fraction, scale: Scale) -> bool:
    (a, b), (c, d) = value.as_integer_ratio(), answer.as_integer_ratio()
    off = 100 * abs(a * d - c * b)
    if scale in PROBABILITY_SCALES and off > _MOST_PERCENT_OFF_COMPLEMENT * (d - c) * b:
        return False
    return 0 < off <= _MOST_PERCENT_OFF * abs(c) * b
