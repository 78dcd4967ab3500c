"""How far sound work can stray from the answer when its steps are rounded, or read from a table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial, reduce
from math import floor, lcm

from quizgen.errors import BadDraw
from quizgen.expressions.distributions import binomial, normal_cdf, poisson
from quizgen.numeric import Fraction, places_for, round_places, round_significant
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.topics.terms import Term, recompute, terms_of

_MAX_PERCENT_OFF = 5
_MAX_PERCENT_OFF_BY_TABLE = 25  # four decimals are all that a table has, however small the tail
_MAX_PERCENT_OFF_COMPLEMENT = 25  # near 1, any run of nines is within 5% of the answer
_SIGNIFICANT_DIGITS_KEPT = (2, 3)
_SUMMAND_DECIMALS = (2, 1)  # the fewest, with each of those: 3.797 is 3.80, and 12.34 may be 12.3
_CRITICAL_DECIMALS = 2
_DECIMALS_KEPT = (2, 3, 4)
_TABLE_DECIMALS = 4
_Z_DECIMALS = ((2,), (3,), (3, 2))  # in turn: 1.6449 is read as 1.64, 1.645 or 1.65
_NORMAL = ("normal_cdf", "normal_quantile")
_SUMMANDS: dict[str, Callable[..., Fraction]] = {"binomial_cdf": binomial, "poisson_cdf": poisson}
_SINGLE = {"binomial", "poisson"}
_MAX_SUMMANDS = 30
_SD_ROUNDINGS = (partial(round_places, places=2), partial(round_significant, significant=3))

_Rounding = Callable[[Term, Fraction], Fraction]


def rounded_early(
    terms: list[Term], places: int, scale: Scale, taught: Sequence[Term] = ()
) -> tuple[Fraction, Fraction] | None:
    """The span of the results of rounding each step, in this working or the taught one, if any differs."""
    answer, near = terms[-1].value, list(_results(terms, scale))
    if taught and [term.value for term in taught] != [term.value for term in terms]:
        near += _results(taught, scale)
    if not near:
        return None
    return round_places(min(answer, *near), places), round_places(max(answer, *near), places)


def _results(terms: Sequence[Term], scale: Scale) -> Iterator[Fraction]:
    answer = terms[-1].value
    worked = [term for term in terms if term.worked_out]  # no other can change
    ways = [
        (rounding, _MAX_PERCENT_OFF) for rounding in (*_of_steps(worked, scale), *_with_rounded_sd(worked))
    ]
    ways += [(rounding, _MAX_PERCENT_OFF_BY_TABLE) for rounding in _from_tables(worked)]
    for rounding, percent in ways:
        try:
            value = recompute(worked, rounding)
        except BadDraw:  # a divisor was rounded to zero
            continue
        if value != answer and _is_slightly_off(value, answer, percent, scale):
            yield value


def _of_steps(worked: list[Term], scale: Scale) -> Iterator[_Rounding]:
    steps = {term for term in worked[:-1] if term.value.denominator != 1}
    if not steps:
        return
    critical = _critical_values(worked)
    for term in critical:
        steps.difference_update(terms_of(term)[:-1] if term.operator != "normal_quantile" else ())
    # Two digits of a t value, or of the mean in 102.37 + 3.8, would stray as far as another method does.
    sums = [term for term in worked if term.operator in ("+", "-")] if scale == "number" else []
    summands = {source for term in sums for source in term.inputs}
    for digits, of_summand in zip(_SIGNIFICANT_DIGITS_KEPT, _SUMMAND_DECIMALS, strict=True):
        fewest = dict.fromkeys(summands, of_summand) | dict.fromkeys(critical, _CRITICAL_DECIMALS)
        yield partial(_rounded, steps, fewest, digits, 0)
    common = lcm(*(term.value.denominator for term in steps))
    for decimals in _DECIMALS_KEPT:
        if 10**decimals % common:  # or else no step has more
            yield partial(_rounded, steps, {}, None, decimals)


def _critical_values(worked: list[Term]) -> set[Term]:
    """What a student looks up whole: a quantile, or a t value, which authors write as a root of one."""
    quantiles = {term for term in worked if term.operator.endswith("_quantile")}
    if not quantiles:
        return quantiles
    betas = {term for term in quantiles if term.operator == "beta_quantile"}
    roots = (term for term in worked if term.operator in ("sqrt", "^"))
    return quantiles | {term for term in roots if not betas.isdisjoint(terms_of(term))}


def _rounded(
    steps: set[Term],
    fewest: Mapping[Term, int],
    significant: int | None,
    decimals: int,
    term: Term,
    value: Fraction,
) -> Fraction:
    if term not in steps:
        return value
    kept = places_for(value, significant) if significant else decimals
    if term in fewest:
        kept = max(kept, fewest[term])
    return value if kept >= 0 and 10**kept % value.denominator == 0 else round_places(value, kept)


def _is_slightly_off(value: Fraction, answer: Fraction, percent: int, scale: Scale) -> bool:
    off = 100 * abs(value - answer)
    if scale in PROBABILITY_SCALES and off > _MAX_PERCENT_OFF_COMPLEMENT * (1 - answer):
        return False
    return off <= percent * abs(answer)


def _from_tables(terms: list[Term]) -> Iterator[_Rounding]:
    operators = {term.operator for term in terms}
    if not operators.isdisjoint(_NORMAL):
        yield from (partial(_from_z_table, decimals, Fraction) for decimals in _Z_DECIMALS)
    if not operators.isdisjoint(_SUMMANDS) or not _SINGLE.isdisjoint(term.operator for term in terms[:-1]):
        yield _term_by_term


def _with_rounded_sd(terms: list[Term]) -> Iterator[_Rounding]:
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
    if term.operator in _SINGLE:
        return round_places(value, _TABLE_DECIMALS)
    if term.operator not in _SUMMANDS or term.inputs[0].value >= _MAX_SUMMANDS:
        return value
    last, *shape = (source.value for source in term.inputs)
    summands = (_SUMMANDS[term.operator](Fraction(k), *shape) for k in range(floor(last) + 1))
    return sum((round_places(summand, _TABLE_DECIMALS) for summand in summands), Fraction(0))
