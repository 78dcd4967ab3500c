"""The catalogue of mistakes with variables. Each is a wrong way to evaluate a query.

To add one, write a function here and its feedback in the `mistakes` wording.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from quizgen.authoring.template import VariableTemplate
from quizgen.english import section
from quizgen.expressions.evaluation import Expression
from quizgen.expressions.syntax import Literal, Name, Node, Operation
from quizgen.numeric import Fraction, is_inexact
from quizgen.probability.mistakes import MistakeValue
from quizgen.topics.terms import Term, called, terms_of
from quizgen.topics.variables.asked import LOOSER, Asked, Values
from quizgen.topics.variables.forms import (
    OBSERVED,
    all_of,
    conjuncts,
    equality,
    folded,
    has_observation,
    linear,
    names_in,
)
from quizgen.topics.variables.laws.counts import Binomial, Waiting
from quizgen.topics.variables.model import Model
from quizgen.topics.variables.moments import squared
from quizgen.topics.variables.names import Names
from quizgen.topics.variables.ranges import as_spans
from quizgen.topics.variables.solver import Solver


class Rule(NamedTuple):
    name: str
    core: bool
    evaluate: Callable[[Asked], Values]


CATALOGUE: list[Rule] = []


def mistake(*, core: bool = False) -> Callable[[Callable[[Asked], Values]], None]:
    return lambda evaluate: CATALOGUE.append(Rule(evaluate.__name__.replace("_", "-"), core, evaluate))


def field_role(model: Model, start: Term) -> str:
    """Such as 'the mean of X', where just one field of one variable is this number."""

    def is_it(node: Node) -> bool:  # the very number, as an equal one may mean something else
        number = model.draw.params.get(node.name) if isinstance(node, Name) else getattr(node, "value", None)
        return number is start.value

    fields = [
        (name, variable)
        for variable in model.variables.values()
        for name, field in variable.fields.items()
        if is_it(field.tree)
    ]
    if len(fields) != 1 or (key := f"field_{fields[0][0]}") not in section("mistakes"):
        return ""
    return model.draw.wording.text(f"mistakes.{key}", name=Names(model).variable(fields[0][1].name))


def _renamed(variable: VariableTemplate, names: dict[str, str]) -> VariableTemplate:
    return replace(variable, fields={names.get(name, name): field for name, field in variable.fields.items()})


@mistake(core=True)
def boundary(asked: Asked) -> Values:
    if not asked.model.is_continuous(asked.first):
        for one in asked.comparisons:
            parts = (
                Operation(LOOSER[one.operator], one.operands) if part is one else part
                for part in conjuncts(asked.first)
            )
            yield from asked.instead("P", all_of(parts))


@mistake()
def exactly(asked: Asked) -> Values:
    if asked.comparisons == [asked.first] and not asked.model.is_continuous(asked.first):
        yield from asked.instead("P", Operation("==", asked.comparisons[0].operands))


@mistake()
def one_end(asked: Asked) -> Values:
    found = as_spans(asked.first) if asked.kind == "P" else None
    if found and len(asked.comparisons) == 2:
        for one in asked.comparisons:
            yield from asked.instead("P", one)
    elif found and len(found[1]) == 2 and found[1][0].high != found[1][1].low:
        for span in found[1]:
            one_sided = span if span.low is None else span._replace(high=None)
            yield from asked.instead("P", one_sided.event(found[0]))


@mistake(core=True)
def condition_ignored(asked: Asked) -> Values:
    if asked.given and asked.kind != "bayes_factor" and not asked.is_update:
        yield from asked.instead(asked.kind, asked.first, *asked.others, given=())


@mistake(core=True)
def no_coefficient(asked: Asked) -> Values:
    found = equality(asked.first) if asked.kind == "P" else None
    if (
        found
        and asked.answer.inputs
        and asked.rules & {"binomial-at", "urn-at", "waiting-trials-at", "waiting-failures-at"}
    ):
        world, rest = asked.solver.observing(asked.given)
        placed = None if rest else world.law(found[0])
        law, k = placed and placed.law, found[1]
        if isinstance(law, Binomial):
            p, n = law.p.value, law.n.value
            yield MistakeValue(
                (law.p**k * (1 - law.p) ** (n - k)).value, None, "{}^{} × {}^{}", (p, k, 1 - p, n - k)
            )
        elif isinstance(law, Waiting):
            yield MistakeValue((law.p**law.successes * (1 - law.p) ** (k - law.low)).value)
        elif law and law.name == "urn":
            yield MistakeValue((asked.answer / called("choose", law.described()["draws"], k)).value)


@mistake(core=True)
def with_replacement(asked: Asked) -> Values:
    yield from asked.misreading(
        lambda v: (
            replace(v, words=v.words | {"replace"}) if v.kind == "urn" and "replace" not in v.words else None
        )
    )


@mistake()
def swapped_outcomes(asked: Asked) -> Values:
    def swapped(variable: VariableTemplate) -> VariableTemplate | None:
        if (p := variable.fields.get("p")) is None or asked.is_update:
            return None
        other = Expression(p.source, Operation("-", (Literal(Fraction(1)), p.tree)), p.place)
        return replace(variable, fields={**variable.fields, "p": other})

    yield from asked.misreading(swapped)


@mistake(core=True)
def trials_for_failures(asked: Asked) -> Values:
    counting = {"trials", "failures"}
    yield from asked.misreading(
        lambda v: replace(v, words=v.words ^ counting) if v.words & counting else None
    )


def _with_variance_as_sd(variable: VariableTemplate) -> VariableTemplate | None:
    if (sd := variable.fields.get("sd")) is None:
        return _renamed(variable, {"variance": "sd"}) if "variance" in variable.fields else None
    return replace(
        variable, fields={**variable.fields, "sd": Expression(sd.source, squared(sd.tree), sd.place)}
    )


@mistake(core=True)
def variance_for_sd(asked: Asked) -> Values:
    if asked.kind == "SD":
        yield from asked.instead("Var", asked.first)
    elif asked.kind != "Var" and "precisions" not in asked.rules:
        yield from asked.misreading(_with_variance_as_sd)


@mistake(core=True)
def sd_for_variance(asked: Asked) -> Values:
    if asked.kind == "Var":
        yield from asked.instead("SD", asked.first)
    elif "precisions" in asked.rules:
        yield from asked.misreading(lambda v: _renamed(v, {"sd": "variance"}) if "sd" in v.fields else None)


@mistake(core=True)
def rate_for_mean(asked: Asked) -> Values:
    names = {"rate": "mean", "mean": "rate"}, {"rate": "scale", "scale": "rate"}
    yield from asked.misreading(
        lambda v: (
            _renamed(v, names[v.kind == "gamma"])
            if v.kind in ("exponential", "gamma") and not asked.model.parents(v.name)
            else None
        )
    )


@mistake(core=True)
def no_root_n(asked: Asked) -> Values:
    if asked.rules & {"mean-of-copies-sd", "mean-of-copies-variance"}:
        yield from asked.slipping("no-root-n")


@mistake(core=True)
def sds_added(asked: Asked) -> Values:
    if asked.rules & {"add-variances", "sum-of-copies-sd", "sum-of-copies-variance"}:
        yield from asked.slipping("sds-added")


@mistake()
def variances_subtracted(asked: Asked) -> Values:
    if "add-variances" in asked.rules:
        yield from asked.slipping("variances-subtracted")


@mistake(core=True)
def scale_not_squared(asked: Asked) -> Values:
    if asked.rules & {"scaled-variance", "scaled-sd", "add-variances", "dependent-variances"}:
        yield from asked.slipping("scale-not-squared")


@mistake(core=True)
def unweighted_mean(asked: Asked) -> Values:
    if (
        asked.kind == "E"
        and "weighted" in asked.rules
        and (values := asked.solver.distribution(asked.first, asked.given))
    ):
        yield MistakeValue(sum(values, Fraction(0)) / len(values))
    elif asked.kind == "E" and asked.answer.rule == "total-mean":
        means = [case.inputs[-1].value for case in asked.answer.inputs if case.operator == "*"]
        yield from [MistakeValue(sum(means, Fraction(0)) / len(means))] if means[1:] else ()


@mistake(core=True)
def second_moment(asked: Asked) -> Values:
    if asked.kind == "Var" and "variance" in asked.rules:
        yield from asked.instead("E", squared(asked.first))
    elif asked.kind == "SD" and "variance" in asked.rules:
        yield MistakeValue(called("sqrt", asked.solver.expectation(squared(asked.first), asked.given)).value)
    elif asked.kind == "Cov" and "covariance" in asked.rules:
        yield from asked.instead("E", Operation("*", (asked.first, asked.others[0])))


@mistake()
def constant_dropped(asked: Asked) -> Values:
    if asked.kind == "E" and (shift := linear(asked.solver.plain(asked.first)).shift):
        yield MistakeValue((asked.answer - shift).value)


@mistake(core=True)
def function_of_mean(asked: Asked) -> Values:
    plain = asked.solver.plain(asked.first)
    if asked.kind == "E" and not all(isinstance(atom, Name) for atom in linear(plain).weights):
        means = {
            name: Literal(asked.solver.expectation(Name(name), asked.given).value) for name in names_in(plain)
        }
        yield MistakeValue(linear(folded(plain, means)).shift)


@mistake(core=True)
def covariance_ignored(asked: Asked) -> Values:
    if "dependent-variances" in asked.rules:
        yield from asked.slipping("covariance-ignored")


@mistake()
def density_for_probability(asked: Asked) -> Values:
    is_tail = asked.comparisons == [asked.first] and len(names_in(asked.first)) == 1
    if is_tail and asked.model.is_continuous(asked.first) and not asked.given:
        query = asked.model.query("P", (Operation(OBSERVED, asked.comparisons[0].operands),))
        yield MistakeValue(asked.solver.solve(query).value, query)


@mistake()
def z_for_probability(asked: Asked) -> Values:
    if asked.kind == "P":
        for term in (term for term in terms_of(asked.answer) if term.operator == "normal_cdf"):
            x, mean, sd = (one.value for one in term.inputs)
            if mean or sd != 1:
                yield MistakeValue(
                    abs(((term.inputs[0] - mean) / term.inputs[2]).value),
                    None,
                    "|{} − {}| / {}",
                    (x, mean, sd),
                )


@mistake()
def no_correction(asked: Asked) -> Values:
    yield from asked.misreading(
        lambda v: replace(v, words=v.words - {"continuity"}) if "continuity" in v.words else None
    )


@mistake()
def wrong_tail(asked: Asked) -> Values:
    if asked.kind == "quantile":
        yield from asked.instead("quantile", asked.first, Literal(1 - linear(asked.others[0]).shift))


@mistake(core=True)
def covariance_for_correlation(asked: Asked) -> Values:
    if asked.kind == "Corr":
        yield from asked.instead("Cov", asked.first, *asked.others)


@mistake(core=True)
def z_for_t(asked: Asked) -> Values:
    standard = {"mean": Expression("0", Literal(Fraction(0))), "sd": Expression("1", Literal(Fraction(1)))}
    yield from asked.misreading(
        lambda v: replace(v, kind="normal", fields=standard) if v.kind == "t" else None
    )


@mistake(core=True)
def data_only(asked: Asked) -> Values:
    """Not for the probability of several more trials, which no student would work out in this way."""
    world = asked.solver
    is_predicted = any(map(world.update_by, names_in(world.plain(asked.first))))
    is_estimate = not is_predicted or asked.kind == "E" or "next-trial" in asked.rules
    if is_estimate and any(rule.startswith(("update-", "precisions")) for rule in asked.rules):
        kind = "E" if asked.kind == "mode" else asked.kind
        query = asked.model.query(kind, (asked.first, *asked.others), asked.given)
        value = Solver(asked.model, "data-only").solve(query).value
        yield MistakeValue(value if is_inexact(value) else value.limit_denominator())


@mistake(core=True)
def prior_only(asked: Asked) -> Values:
    if asked.is_update and asked.kind != "bayes_factor":
        yield from asked.instead(asked.kind, asked.first, *asked.others, given=())


@mistake(core=True)
def trials_as_failures(asked: Asked) -> Values:
    if "update-beta" in asked.rules:
        yield from asked.slipping("trials-as-failures")


# Those of events, where they make sense.


def _divides_by_condition(asked: Asked) -> bool:
    return asked.kind == "P" and asked.answer.rule in ("bayes", "conditional")


@mistake(core=True)
def inverse(asked: Asked) -> Values:
    if _divides_by_condition(asked) and not any(map(asked.model.is_continuous, (asked.first, *asked.given))):
        yield from asked.instead("P", all_of(asked.given), given=tuple(conjuncts(asked.first)))


@mistake(core=True)
def joint(asked: Asked) -> Values:
    if _divides_by_condition(asked) and not has_observation(asked.given):
        yield from asked.instead("P", all_of([asked.first, *asked.given]), given=())


@mistake(core=True)
def evidence_only(asked: Asked) -> Values:
    if asked.answer.rule == "bayes" and not has_observation(asked.given):
        yield from asked.instead("P", all_of(asked.given), given=())


@mistake(core=True)
def no_prior(asked: Asked) -> Values:
    found = equality(asked.first) if asked.kind == "P" and asked.answer.rule == "bayes" else None
    if found and (values := asked.solver.values_of(found[0])):
        likelihoods = {x: asked.solver.knowing(found[0], x).chance(all_of(asked.given)).value for x in values}
        yield MistakeValue(likelihoods.get(found[1], Fraction(0)) / sum(likelihoods.values()))


@mistake(core=True)
def complement(asked: Asked) -> Values:
    if asked.kind == "P":
        yield MistakeValue(
            1 - asked.answer.value, asked.model.query("P", (asked.model.opposite(asked.first),), asked.given)
        )


@mistake(core=True)
def probability_for_odds(asked: Asked) -> Values:
    if asked.kind == "odds":
        yield from asked.instead("P", asked.first)


@mistake(core=True)
def inverted_odds(asked: Asked) -> Values:
    if asked.kind in ("odds", "bayes_factor") and asked.answer.value:
        yield MistakeValue((1 / asked.answer).value)


@mistake(core=True)
def factor_only(asked: Asked) -> Values:
    if asked.kind == "odds" and asked.is_update:
        yield from asked.instead("bayes_factor", asked.first, *asked.others)
