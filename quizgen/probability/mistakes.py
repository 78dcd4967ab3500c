"""The catalogue of mistakes: each is a wrong way to evaluate a query.

To add one, write a function here and its feedback in the `mistakes` wording.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain
from math import prod
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from quizgen.errors import BadDraw
from quizgen.numeric import Fraction
from quizgen.probability.events import Event
from quizgen.probability.model import Model
from quizgen.probability.outline import Outline
from quizgen.probability.queries import Query, Undetermined, count_of, probability_of

_MAX_BRANCHES = 8  # with more, some term would match almost any answer


class MistakeValue(Struct, frozen=True):
    """A wrong value: another quantity's, the result of some working with these numbers, or both."""

    value: Fraction
    query: Any = None  # of its topic
    working: str = ""
    numbers: tuple[Fraction, ...] = ()


Applies: TypeAlias = Callable[[Outline, Query], bool]
Values: TypeAlias = Iterable[MistakeValue]
Evaluate: TypeAlias = Callable[[Model, Query], Values]


class MistakeRule(NamedTuple):
    name: str
    core: bool
    applies: Applies
    evaluate: Evaluate

    def values(self, model: Model, query: Query) -> list[MistakeValue]:
        """Its values for a query to which it applies, short of any that the givens don't fix."""
        try:
            return list(self.evaluate(model, query))
        except (Undetermined, BadDraw, ZeroDivisionError):
            return []


CATALOGUE: list[MistakeRule] = []


@lru_cache(maxsize=4096)
def rules_for(outline: Outline, query: Query) -> tuple[MistakeRule, ...]:
    """Those that apply to the query, in the catalogue's order."""
    return tuple(one for one in CATALOGUE if one.applies(outline, query))


def mistake(applies: Applies, *, core: bool = False) -> Callable[[Evaluate], Evaluate]:
    def register(evaluate: Evaluate) -> Evaluate:
        CATALOGUE.append(MistakeRule(evaluate.__name__.replace("_", "-"), core, applies, evaluate))
        return evaluate

    return register


def _instead(model: Model, query: Query) -> Values:
    try:
        value = model.value(query)
    except (Undetermined, BadDraw):
        return []
    if model.outline.counted and query.kind == "P":
        return [
            MistakeValue(value, query, "{} / {}", counts_of(model, query.event & query.given, query.given))
        ]
    return [MistakeValue(value, query)]


def counts_of(model: Model, *events: Event) -> tuple[Fraction, ...]:
    """With a table of counts, students work in those."""
    return tuple(map(model.value, map(count_of, events)))


def _conditional(outline: Outline, query: Query) -> bool:
    return (
        query.kind == "P"
        and query.conditional
        and not outline.is_stated(query)
        and not _forward(outline, query)
    )


def _forward(outline: Outline, query: Query) -> bool:
    """A likelihood, such as that of two results given a disease, needs no Bayes' rule."""
    return outline.leads_to(query.given, query.event) and not outline.leads_to(query.event, query.given)


def _bayes(outline: Outline, query: Query) -> bool:
    return _conditional(outline, query) and outline.leads_to(query.event, query.given)


def _conjunction(outline: Outline, query: Query) -> bool:
    return query.kind in ("P", "N") and len(query.event.conjuncts) > 1 and _unconditional(outline, query)


def _joint(outline: Outline, query: Query) -> bool:
    return query.kind == "P" and _conjunction(outline, query)


def _union(outline: Outline, query: Query) -> bool:
    return query.kind in ("P", "N") and len(query.event.disjuncts) > 1 and _unconditional(outline, query)


def _total(outline: Outline, query: Query) -> bool:
    return query.kind == "P" and _unconditional(outline, query) and bool(outline.hypotheses(query.event))


def _unconditional(outline: Outline, query: Query) -> bool:
    return not query.conditional and not outline.is_stated(query)


def _odds(_outline: Outline, query: Query) -> bool:
    return query.kind == "odds"


@mistake(_conditional, core=True)
def inverse(model: Model, query: Query) -> Values:
    return _instead(model, probability_of(query.given, query.event))


@mistake(_conditional, core=True)
def base_rate_only(model: Model, query: Query) -> Values:
    return _instead(model, probability_of(query.event))


@mistake(_conditional, core=True)
def joint(model: Model, query: Query) -> Values:
    return _instead(model, probability_of(query.event & query.given))


@mistake(_conditional, core=True)
def evidence_only(model: Model, query: Query) -> Values:
    return _instead(model, probability_of(query.given))


@mistake(_bayes, core=True)
def no_prior(model: Model, query: Query) -> Values:
    hypothesis, evidence = query.event, query.given
    rivals = model.space.states(hypothesis.variable)
    if len(hypothesis.variables) > 1 or not all(map(model.measure.possible, rivals)):
        rivals = [hypothesis, ~hypothesis]
    likelihoods = {rival: model.likelihood(evidence, rival) for rival in rivals}
    own = sum((value for rival, value in likelihoods.items() if rival.implies(hypothesis)), Fraction(0))
    total = sum(likelihoods.values(), Fraction(0))
    terms = tuple(likelihoods.values()) if len(rivals) <= _MAX_BRANCHES else (total,)
    yield MistakeValue(own / total, None, f"{{}} / ({_sum_of(terms)})", (own, *terms))


@mistake(_bayes)
def likelihood_difference(model: Model, query: Query) -> Values:
    hit, false_alarm = (model.probability(query.given, side) for side in (query.event, ~query.event))
    yield MistakeValue(hit - false_alarm, None, "{} − {}", (hit, false_alarm))


@mistake(_conditional)
def pre_bayes(model: Model, query: Query) -> Values:
    prior, evidence = model.probability(query.event), model.probability(query.given)
    shown = counts_of(model, query.event, query.given) if model.outline.counted else (prior, evidence)
    yield MistakeValue(prior / evidence, None, "{} / {}", shown)


@mistake(_bayes)
def specificity_for_false_alarm(model: Model, query: Query) -> Values:
    both, rest = model.probability(query.event & query.given), model.probability(~query.event)
    specificity = model.probability(~query.given, ~query.event)
    yield MistakeValue(
        both / (both + rest * specificity), None, "{} / ({} + {} × {})", (both, both, rest, specificity)
    )


@mistake(_bayes)
def unweighted_false_alarm(model: Model, query: Query) -> Values:
    both = model.probability(query.event & query.given)
    false_alarm = model.probability(query.given, ~query.event)
    yield MistakeValue(both / (both + false_alarm), None, "{} / ({} + {})", (both, both, false_alarm))


@mistake(_conditional)
def wrong_condition(model: Model, query: Query) -> Values:
    return _instead(model, probability_of(query.event, ~query.given))


@mistake(_conditional)
def one_observation(model: Model, query: Query) -> Values:
    if len(query.given.conjuncts) > 1:
        for observation in query.given.conjuncts[:_MAX_BRANCHES]:
            yield from _instead(model, probability_of(query.event, observation))


@mistake(_joint, core=True)
def conditional_for_joint(model: Model, query: Query) -> Values:
    parts = query.event.conjuncts
    for part in (parts[-1], parts[0]):
        others = model.space.all_of(other for other in parts if other is not part)
        yield from _instead(model, probability_of(part, others))


@mistake(_joint, core=True)
def assumed_independent(model: Model, query: Query) -> Values:
    marginals = tuple(map(model.probability, query.event.conjuncts))
    factor, shown = "{}", marginals
    if model.outline.counted:
        pairs = (counts_of(model, part, model.space.always) for part in query.event.conjuncts)
        factor, shown = "({} / {})", tuple(chain(*pairs))
    yield MistakeValue(prod(marginals, start=Fraction(1)), None, " × ".join([factor] * len(marginals)), shown)


@mistake(_conjunction)
def marginal_for_joint(model: Model, query: Query) -> Values:
    for part in query.event.conjuncts[:_MAX_BRANCHES]:
        yield from _instead(model, query._replace(event=part))


@mistake(_conjunction)
def union_for_joint(model: Model, query: Query) -> Values:
    return _instead(model, query._replace(event=model.space.any_of(query.event.conjuncts)))


@mistake(_union, core=True)
def double_counted(model: Model, query: Query) -> Values:
    parts = tuple(model.value(query._replace(event=part)) for part in query.event.disjuncts)
    working, shown = _sum_of(parts), parts
    if model.outline.counted and query.kind == "P":
        working, shown = f"({working}) / {{}}", counts_of(model, *query.event.disjuncts, model.space.always)
    yield MistakeValue(sum(parts, Fraction(0)), None, working, shown)


@mistake(_union)
def joint_for_union(model: Model, query: Query) -> Values:
    return _instead(model, query._replace(event=model.space.all_of(query.event.disjuncts)))


@mistake(_total)
def one_branch(model: Model, query: Query) -> Values:
    for hypothesis in model.outline.hypotheses(query.event)[:_MAX_BRANCHES]:
        yield from _instead(model, probability_of(hypothesis & query.event))


@mistake(_total, core=True)
def plain_average(model: Model, query: Query) -> Values:
    for total in plain_sum(model, query):
        count = len(model.outline.hypotheses(query.event))
        yield MistakeValue(total.value / count, None, f"({total.working}) / {count}", total.numbers)


@mistake(_total)
def plain_sum(model: Model, query: Query) -> Values:
    likelihoods = tuple(model.probability(query.event, h) for h in model.outline.hypotheses(query.event))
    yield MistakeValue(sum(likelihoods, Fraction(0)), None, _sum_of(likelihoods), likelihoods)


@mistake(lambda _outline, query: query.kind == "P", core=True)
def complement(model: Model, query: Query) -> Values:
    return _instead(model, probability_of(~query.event, query.given))


@mistake(_odds, core=True)
def probability_for_odds(model: Model, query: Query) -> Values:
    return _instead(model, probability_of(query.event, query.given))


@mistake(_odds, core=True)
def inverted_odds(model: Model, query: Query) -> Values:
    return _instead(model, query.inverted)


@mistake(_odds, core=True)
def factor_only(model: Model, query: Query) -> Values:
    if query.conditional:
        yield from _instead(model, query._replace(kind="bayes_factor"))


def _sum_of(terms: tuple[Fraction, ...]) -> str:
    return " + ".join(["{}"] * len(terms))
