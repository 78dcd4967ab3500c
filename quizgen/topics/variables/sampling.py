"""Drawing data from a distribution."""

from random import Random
from statistics import NormalDist

from quizgen.authoring.template import Sample
from quizgen.errors import QuizgenError
from quizgen.expressions.arithmetic import need, whole_number
from quizgen.expressions.distributions import least_where
from quizgen.expressions.evaluation import Scope
from quizgen.numeric import Fraction, Number, decimal_text, round_places
from quizgen.topics.terms import Term
from quizgen.topics.variables.laws.curves import Normal
from quizgen.topics.variables.laws.declared import declared_law
from quizgen.topics.variables.laws.law import Law

MAX_DATA = 500
_LEVELS = 10**6


def draw_sample(sample: Sample, scope: Scope, random: Random) -> tuple[Fraction, ...]:
    try:
        law = declared_law(sample.distribution, lambda field: Term(field.number(scope)), scope.values)
        size = whole_number(sample.size.number(scope), "'n'")
        need(1 <= size <= MAX_DATA, f"'n' from 1 to {MAX_DATA}")
        drawn = [_value(law, Fraction(2 * random.randrange(_LEVELS) + 1, 2 * _LEVELS)) for _ in range(size)]
    except QuizgenError as error:
        raise error.at(sample.distribution.place) from None
    if sample.places is None and law.is_discrete:
        return tuple(drawn)
    places = sample.places or 0
    return tuple(Number(round_places(x, places), "decimal", decimal_text(x, places)) for x in drawn)


def _value(law: Law, level: Fraction) -> Fraction:
    """The quantile at that level."""
    if isinstance(law, Normal):  # far quicker, and its last digits are rounded away
        return law.centre.value + law.spread().value * Fraction(NormalDist().inv_cdf(float(level)))
    if term := law.quantile(Term(level)):
        return term.value
    if law.is_discrete and law.low is not None:
        value, reached = law.low, Fraction(0)
        for value in law.values() or (law.low + step for step in range(_LEVELS)):
            if (reached := reached + law.at(value).value) >= level:
                break
        return value
    assert law.low is not None and law.high is not None
    return least_where(lambda x: law.up_to(x).value >= level, law.low, law.high)
