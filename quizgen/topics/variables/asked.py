"""What the catalogue of mistakes works with: a query that can be asked or solved wrongly."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from quizgen.authoring.template import VariableTemplate
from quizgen.expressions.syntax import Node, Operation
from quizgen.probability.mistakes import MistakeValue
from quizgen.topics.terms import Term, terms_of
from quizgen.topics.variables.forms import (
    all_of,
    conjuncts,
    names_in,
)
from quizgen.topics.variables.model import Model, Query
from quizgen.topics.variables.solver import Solver

Values: TypeAlias = Iterator[MistakeValue]
_ABSURD = 100
LOOSER = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


class Asked:
    """A query, with the ways to ask or solve it wrongly."""

    def __init__(self, solver: Solver, query: Query, answer: Term) -> None:
        self.solver, self.model, self.kind, self.answer = solver, solver.model, query.kind, answer
        (self.first, *self.others), self.given = query.shown
        self._query = query
        self.rules = {term.rule for term in terms_of(answer)}
        names = names_in(*map(self.model.expanded, (*query.arguments, *self.given)))
        self.variables = self.model.behind(names)

    def instead(self, kind: str, *arguments: Node, given: tuple[Node, ...] | None = None) -> Values:
        query = self.model.query(kind, arguments, self.given if given is None else given)
        yield MistakeValue(self.solver.solve(query).value, query)

    def slipping(self, slip: str) -> Values:
        yield MistakeValue(Solver(self.model, slip).solve(self._query).value)

    def misreading(self, misread: Callable[[VariableTemplate], VariableTemplate | None]) -> Values:
        """With each variable that it applies to declared in another way."""
        if changed := {one.name: other for one in self.variables if (other := misread(one))}:
            model = Model(self.model.draw, self.model.events, {**self.model.variables, **changed})
            value, right = Solver(model).solve(self._query).value, self.answer.value
            # A student who gets next to 0 or 1 starts again, and one who writes 0 has not made this mistake.
            if self.kind != "P" or _ABSURD * min(value, 1 - value) > min(right, 1 - right):
                yield MistakeValue(value)

    @property
    def comparisons(self) -> list[Operation]:
        """Those of order that make up the event."""
        parts = conjuncts(self.first) if self.kind == "P" else []
        return [one for one in parts if isinstance(one, Operation) and one.operator in LOOSER]

    @property
    def is_update(self) -> bool:
        """Whether the condition is data about what is asked."""
        causes = self.solver.ancestors(*names_in(self.solver.plain(all_of(self.given))))
        own = names_in(self.solver.plain(self.first))
        return not set(causes).isdisjoint([*own, *self.solver.ancestors(*own)])
