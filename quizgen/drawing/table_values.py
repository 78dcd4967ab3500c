"""A distribution's value as a student gets it from a printed table, or term by term."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial, reduce
from math import floor

from quizgen.expressions.distributions import binomial, normal_cdf, poisson
from quizgen.numeric import round_places, round_significant
from quizgen.topics.terms import Term

Rounding = Callable[[Term, Fraction], Fraction]

_TABLE_DECIMALS = 4
_Z_DECIMALS = ((2,), (3,), (3, 2))  # in turn: 1.6449 is read as 1.64, 1.645 or 1.65
_NORMAL = ("normal_cdf", "normal_quantile")
_SUMMANDS: dict[str, Callable[..., Fraction]] = {"binomial_cdf": binomial, "poisson_cdf": poisson}
_MAX_SUMMANDS = 30
_SD_ROUNDINGS = (partial(round_places, places=2), partial(round_significant, significant=3))


def from_tables(terms: list[Term]) -> Iterator[Rounding]:
    operators = {term.operator for term in terms}
    if not operators.isdisjoint(_NORMAL):
        yield from (partial(_from_z_table, decimals, Fraction) for decimals in _Z_DECIMALS)
    if not operators.isdisjoint(_SUMMANDS):
        yield _term_by_term


def with_rounded_sd(terms: list[Term]) -> Iterator[Rounding]:
    """A standard error is rounded as a whole, and then a table or a calculator is used."""
    if any(term.operator in _NORMAL and term.inputs[2].worked_out for term in terms):
        for rounding in _SD_ROUNDINGS:
            yield from (partial(_from_z_table, decimals, rounding) for decimals in ((), *_Z_DECIMALS))


def _from_z_table(
    decimals: tuple[int, ...], as_used: Callable[[Fraction], Fraction], term: Term, value: Fraction
) -> Fraction:
    """The z-score is a step for the student, though it is inside one function here."""
    if term.operator not in _NORMAL:
        return value
    first, mean, sd = (source.value for source in term.inputs)
    used = as_used(sd) or sd
    if term.operator == "normal_quantile":
        return mean + used * reduce(round_places, decimals, (term.value - mean) / sd)
    z = reduce(round_places, decimals, (first - mean) / used)
    area = normal_cdf(z, Fraction(0), Fraction(1))
    return round_places(area, _TABLE_DECIMALS) if decimals else area


def _term_by_term(term: Term, value: Fraction) -> Fraction:
    if term.operator not in _SUMMANDS or term.inputs[0].value >= _MAX_SUMMANDS:
        return value
    last, *shape = (source.value for source in term.inputs)
    summands = (_SUMMANDS[term.operator](Fraction(k), *shape) for k in range(floor(last) + 1))
    return sum((round_places(summand, _TABLE_DECIMALS) for summand in summands), Fraction(0))
