"""From a variable's kind and the values of its fields to its distribution."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from quizgen.authoring.template import VariableTemplate
from quizgen.errors import BadDraw, QuizgenError
from quizgen.expressions.arithmetic import need, whole_number
from quizgen.expressions.evaluation import Expression, Value
from quizgen.expressions.syntax import Literal, Name
from quizgen.numeric import Fraction, short_text
from quizgen.topics.terms import Term, total
from quizgen.topics.variables.forms import folded, names_in, polynomial
from quizgen.topics.variables.laws import counts, curves
from quizgen.topics.variables.laws.finite import Table
from quizgen.topics.variables.laws.law import Law
from quizgen.topics.variables.laws.polynomials import Polynomial, Uniform

Fields = Mapping[str, Term]
_ONE = Term(Fraction(1))

_NAMED: dict[str, Callable[[Fields], Law]] = {
    "bernoulli": lambda f: counts.Bernoulli(f["p"]),
    "binomial": lambda f: counts.Binomial(f["n"], f["p"]),
    "poisson": lambda f: counts.Poisson(_expected_count(f["mean"])),
    "integers": lambda f: counts.Integers(f["from"], f["to"]),
    "uniform": lambda f: Uniform(f["from"], f["to"]),
    "normal": lambda f: curves.Normal(f["mean"], f.get("sd"), f.get("variance")),
    "moments": lambda f: curves.Moments(f["mean"], f.get("sd"), f.get("variance")),
    "exponential": lambda f: curves.Exponential(f.get("rate"), f.get("mean")),
    "gamma": lambda f: curves.Gamma(f["shape"], f.get("rate") or 1 / f["scale"]),
    "beta": lambda f: curves.Beta(f["a"], f["b"]),
    "t": lambda f: curves.StudentT(f["df"]),
    "chi_squared": lambda f: curves.ChiSquared(f["df"]),
}


def declared_law(
    variable: VariableTemplate,
    term_of: Callable[[Expression], Term],
    params: Mapping[str, Value],
) -> Law:
    """For the kinds that stand alone."""
    if variable.kind == "table":
        return _table(
            [
                (term_of(value).value, term_of(chance) if chance else None)
                for value, chance in variable.entries
            ]
        )
    fields = {name: _own_line(term_of(field)) for name, field in variable.fields.items() if name != "formula"}
    if variable.kind == "density":
        law = Polynomial(fields["from"], fields["to"], _coefficients(variable.fields["formula"], params))
        law.check()
        return law
    if variable.kind in ("geometric", "negative_binomial"):
        whole_number((successes := fields.get("successes", _ONE)).value, "'successes'")
        return counts.Waiting(successes, fields["p"], counts_trials="trials" in variable.words)
    return _NAMED[variable.kind](fields)


def _coefficients(formula: Expression, params: Mapping[str, Value]) -> list[Fraction]:
    numbers = {name: Literal(value) for name, value in params.items() if isinstance(value, Fraction)}
    found = polynomial(shape := folded(formula.tree, numbers | {"x": Name("x")}))
    if found is None or set(names_in(shape)) - {"x"}:
        raise QuizgenError(
            "A density's formula must be a polynomial in x.", "Use only x and params.", formula.place
        )
    return found


def _own_line(field: Term) -> Term:
    """So that the distribution's formula has plain numbers in it."""
    is_fraction = field.operator == "/" and not any(one.inputs for one in field.inputs)
    return field if field.rule or field.query or is_fraction else field.by("field")


def _expected_count(mean: Term) -> Term:
    return replace(mean, rule="expected-events") if (mean.rule, mean.operator) == ("field", "*") else mean


def _table(entries: list[tuple[Fraction, Term | None]]) -> Table:
    listed = [chance for _, chance in entries if chance]
    rest = (1 - total(listed)).by("complement")
    merged = defaultdict(list)
    for value, chance in entries:
        merged[value].append(chance or rest)
    check_chances([chance or rest for _, chance in entries])
    return Table(
        {value: total(chances).by("add-chances") for value, chances in merged.items() if chances[1:]}
        | {value: chances[0] for value, chances in merged.items() if not chances[1:]}
    )


def check_chances(chances: list[Term]) -> None:
    need(all(chance.value >= 0 for chance in chances), "probabilities of at least 0")
    if abs((whole := total(chances).value) - 1) * 10**25 > 1:
        fix = "Correct them. In a 'table', one of them may be 'rest'."
        raise BadDraw(f"These probabilities add up to {short_text(whole, 6)}, and not to 1.", fix)


def urn_law(wanted: Term, others: Term, draws: Term, *, replaces: bool) -> Law:
    if not replaces:
        return counts.Hypergeometric(wanted, others, draws)
    size = wanted.value + others.value
    return counts.Binomial(draws, wanted / size if size else wanted)
