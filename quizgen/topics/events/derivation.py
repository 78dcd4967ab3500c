"""The engine's derivations, with one draw's numbers put in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from quizgen.errors import BadDraw
from quizgen.expressions.syntax import Call
from quizgen.probability.derivation import Derivations, derivations
from quizgen.probability.queries import Query, Undetermined, probability_of
from quizgen.probability.steps import ONE, Step
from quizgen.topics.events.model import EventModel
from quizgen.topics.protocol import Context
from quizgen.topics.terms import Comparison, Term, apply


class DerivedModel(EventModel):
    def __init__(self, draw: Context) -> None:
        super().__init__(draw)
        self._steps: dict[Step, Term] = {}

    @property
    def _derivations(self) -> Derivations:
        return derivations(self.model.outline, tuple(self.shown))

    def derive(self, call: Call) -> Term:
        return self.of_query(self.vocabulary.query(call, self.draw.scope))

    def comparison(self, call: Call) -> Comparison:
        first, second, given = self.compared(call, self.draw.scope)
        for event, condition in ((first, second), (second, first)):
            rates = [probability_of(event, side & given) for side in (condition, ~condition)]
            if all(map(self.model.outline.is_stated, rates)):
                return Comparison(self.of_query(rates[0]), self.of_query(rates[1]), "test-rates")
        try:
            one, other, both = (
                self.of_query(probability_of(e, given)) for e in (first, second, first & second)
            )
        except Undetermined:
            one, other = (self.of_query(probability_of(first, side & given)) for side in (second, ~second))
            return Comparison(one, other, "test-rates")
        return Comparison(both, Term(one.value * other.value, "*", (one, other)), "test-product")

    def other_routes(self, query: Query, earlier: Sequence[Query]) -> Iterator[Term]:
        for step in self._derivations.other_routes(query, earlier):
            with suppress(BadDraw, Undetermined):
                yield self._of_step(step)

    def complement(self, query: Query) -> Query | None:
        return query._replace(event=~query.event) if query.kind == "P" else None

    def of_query(self, query: Query) -> Term:
        value = self.model.value(query)
        try:
            term = self._of_step(self._derivations.derive(query))
        except (BadDraw, Undetermined):
            # The usual route divides by zero for these numbers, or passes through an open quantity.
            return Term(value, rule="solved", query=query)
        term.value = term.value if term.value == value else value  # irrational ones differ in the last digit
        return term

    def _of_step(self, step: Step) -> Term:
        if step not in self._steps:
            self._steps[step] = self._evaluate(step)
        return self._steps[step]

    def _evaluate(self, step: Step) -> Term:
        if step.inputs:
            inputs = tuple(map(self._of_step, step.inputs))
            return Term(
                apply(step.operator, [t.value for t in inputs]), step.operator, inputs, step.rule, step.query
            )
        if step is ONE or step.query is None:
            return Term(Fraction(1))
        given = self.model.givens.get(step.query)
        if step.rule != "given" or given is None:
            return Term(self._value_on_stated_scale(step.query), rule=step.rule, query=step.query)
        if given.value not in self.draw.printed:
            source = self.draw.term_of(self.sources[step.query].tree)
            if source.inputs:
                return replace(source, rule="story", query=step.query)
        return Term(given.value, rule="given", query=step.query)

    def _value_on_stated_scale(self, query: Query) -> Fraction:
        model = self.model
        if query.kind == "P" and any(query.event.implies(data) for data in model.data):
            return model.likelihood(query.event, query.given)
        return model.value(query)
