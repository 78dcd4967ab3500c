"""How a solution opens: what each variable stands for, and which distribution it has."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from quizgen.authoring.template import COPYING_KINDS, VariableTemplate
from quizgen.errors import QuizgenError
from quizgen.expressions.syntax import Literal, Name, Node, Operation
from quizgen.numeric import Fraction
from quizgen.records.document import Block, Listing, Paragraph
from quizgen.rendering.math import flat_text
from quizgen.topics.notation import letters_sentence
from quizgen.topics.terms import Term, terms_of
from quizgen.topics.variables.forms import Linear, names_in
from quizgen.topics.variables.laws.curves import Approximated, Moments
from quizgen.topics.variables.laws.law import Law
from quizgen.topics.variables.laws.polynomials import Polynomial, Uniform
from quizgen.topics.variables.model import Query
from quizgen.topics.variables.names import POSTERIOR_FIELDS, Names
from quizgen.topics.variables.solver import Solver

_MOST_LAWS = 6  # that are named, one sentence each
_SET_BY_FIELD = {"poisson": "rate"}  # where the sentence has another word for the bank's 'mean'


class _Opening(NamedTuple):
    labels: dict[str, str]  # by the variable's letter
    sentences: list[str]
    cases: list[str]


def opening(solver: Solver, names: Names, queries: Sequence[Query], told: Sequence[Query]) -> list[Block]:
    """Without what the solutions to earlier parts, which are about `told`, have said."""
    wording = solver.model.draw.wording
    whole, said = _opening(solver, names, queries), _opening(solver, names, told)
    labels = [(name, label) for name, label in whole.labels.items() if name not in said.labels]
    if labels[1:]:
        meanings = [wording.text("solution.letter", letter=name, event=label) for name, label in labels]
        sentences = [letters_sentence(meanings, wording)]
    else:
        sentences = [wording.text("variables.write", name=name, label=label) for name, label in labels]
    sentences += [sentence for sentence in whole.sentences if sentence not in said.sentences]
    cases = whole.cases if set(whole.cases) - set(said.cases) else []
    if cases:
        sentences.append(wording.text("variables.cases" if cases[1:] else "variables.one-case"))
    paragraphs = [Paragraph((" ".join(sentences),))] if sentences else []
    return [*paragraphs, *([Listing(tuple((Paragraph((case,)),) for case in cases))] if cases else [])]


def _opening(solver: Solver, names: Names, queries: Sequence[Query]) -> _Opening:
    writer, text = _Writer(solver, names), solver.model.draw.wording.text
    nodes = [node for query in queries for nodes in query.shown for node in nodes]
    named = names_in(*nodes, *map(solver.model.expanded, nodes))
    used = {variable.name for variable in solver.model.behind(named)}
    variables = [variable for name, variable in solver.model.variables.items() if name in used]
    # By variable, so that one is described before another is built from it. What is about several comes last.
    about: dict[Node, list[str]] = {Name(one.name): list(writer.meaning(one, named)) for one in variables}
    if any(query.kind in POSTERIOR_FIELDS for query in queries):
        for variable in variables:
            about[Name(variable.name)] += writer.before_update(variable)
    cases = []
    for kind, (subject, law, given) in (
        (one.kind, note) for one in queries for note in solver.notes.get(one, ())
    ):
        laws = [law]
        if isinstance(law, Approximated):  # a mean or a spread needs no curve
            laws = [*filter(None, [law.exact]), *laws * (kind in ("P", "quantile"))]
        for sentence in filter(None, (writer.law(subject, one) for one in laws if not _is_updated(one))):
            if given:
                cases.append(text("variables.case", given=names.condition(given), sentence=sentence))
            else:
                about.setdefault(subject, []).append(sentence)
    sentences = [sentence for group in about.values() for sentence in group]
    labels = {
        names.variable(variable.name): flat_text(solver.model.draw.line(variable.label))
        for variable in variables
        if variable.label and variable.kind != "urn"
    }
    return _Opening(labels, list(dict.fromkeys(sentences)), list(dict.fromkeys(cases))[:_MOST_LAWS])


def _is_updated(law: Law) -> bool:
    """A posterior is worked out in the steps, so the opening doesn't give it away."""
    terms = (one for term in law.described().values() for one in terms_of(term))
    return any(term.rule.startswith(("update-", "precisions")) for term in terms)


def _as_polynomial(coefficients: Sequence[Fraction]) -> Node:
    x = Name("x")
    powers: list[Node] = [
        x,
        *(Operation("^", (x, Literal(Fraction(power)))) for power in range(2, len(coefficients))),
    ]
    terms = {power: weight for power, weight in zip(powers, coefficients[1:], strict=False) if weight}
    if not terms or not (constant := coefficients[0]):
        return Linear(terms).node() if terms else Literal(coefficients[0])
    return Linear({Literal(constant): Fraction(1)} | terms).node()


class _Writer:
    def __init__(self, solver: Solver, names: Names) -> None:
        self._solver, self._model, self._names = solver, solver.model, names
        self._text = solver.model.draw.wording.text

    def _field(self, variable: VariableTemplate, key: str) -> str:
        return self._names.node(self._model.field(variable.fields[key]))

    def _number(self, term: Term) -> str:
        """13/14 stays a fraction, as it does in the steps, where a decimal would be rounded."""
        text, is_exact = self._model.draw.notation.written(term.value)
        is_fraction = term.operator == "/" and not any(
            one.inputs or one.value.denominator != 1 for one in term.inputs
        )
        return "/".join(str(one.value) for one in term.inputs) if is_fraction and not is_exact else text

    def meaning(self, variable: VariableTemplate, named: Sequence[str]) -> Iterator[str]:
        name = self._names.variable(variable.name)
        if variable.kind == "urn":
            kinds = [self._names.variable(one) for one in named if one.partition(".")[0] == variable.name]
            if kinds:
                yield self._text(
                    "variables.write-kinds" if kinds[1:] else "variables.write-kind", name=kinds[0]
                )
        if variable.kind == "is":
            yield f"{name} = {self._field(variable, 'is')}."
        elif variable.kind in COPYING_KINDS:
            n, of = self._field(variable, "n"), self._field(variable, "of")
            yield self._text(f"variables.copies-{variable.kind}", name=name, n=n, of=of)

    def before_update(self, variable: VariableTemplate) -> Iterator[str]:
        """The prior, and the data's distribution in terms of the unknown."""
        with suppress(QuizgenError):
            if variable.kind in ("is", "urn", *COPYING_KINDS) or not (
                update := self._solver.update_by(variable.name)
            ):
                return
            prior = self._solver.law(update.unknown)
            assert prior
            yield self._text("variables.prior-is", sentence=self.law(Name(update.unknown), prior.law))
            if isinstance(prior.law, Uniform):
                yield self._text("variables.flat")
            fields = {
                _SET_BY_FIELD.get(variable.kind, key): self._field(variable, key)
                for key, field in variable.fields.items()
                if self._model.is_random(field.tree)
            }
            if variable.kind in ("exponential", "gamma"):
                [(key, written)] = fields.items()
                fields = {"rate": f"1 / ({written})", "mean": f"1 / {written}", key: written}
            yield self.law(Name(variable.name), update.sample.law, **fields)

    def law(self, subject: Node, law: Law, **written: str) -> str:
        """Which distribution it has, and why. Empty for one that is only a list of values."""
        if law.name in ("table", "max", "min"):
            return ""
        described = law.described()
        fields = {name: self._number(term) for name, term in described.items()} | written
        if type(law) is Polynomial:
            top = _as_polynomial(law.numerators)
            fields["formula"] = self._names.node(
                top if law.divisor == 1 else Operation("/", (top, Literal(law.divisor)))
            )
        is_derived = isinstance(law, Moments) and any(term.query for term in described.values())
        key = f"variables.is-{law.name}" + "-derived" * is_derived
        sentence = self._text(key, name=self._names.node(subject), **fields)
        is_corrected = isinstance(law, Approximated) and law.step
        return f"{sentence} {self._text('variables.continuity')}" if is_corrected else sentence
