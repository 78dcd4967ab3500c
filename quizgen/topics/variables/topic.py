"""Variables as a `Topic`. Whatever is about events alone is passed on to that topic."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from quizgen.authoring.template import COPYING_KINDS
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Scope, Value
from quizgen.expressions.syntax import Call, Literal, Name, Node, walk
from quizgen.numeric import Fraction, check_size
from quizgen.probability.mistakes import MistakeValue
from quizgen.records.document import Block
from quizgen.topics.events.topic import Events
from quizgen.topics.protocol import Context, Mistake
from quizgen.topics.terms import Comparison, Term, terms_of
from quizgen.topics.variables.asked import Asked
from quizgen.topics.variables.figures import Figures
from quizgen.topics.variables.forms import all_of, conjuncts, equality, names_in
from quizgen.topics.variables.mistakes import CATALOGUE, field_role
from quizgen.topics.variables.model import Model, Query
from quizgen.topics.variables.names import Names
from quizgen.topics.variables.opening import opening
from quizgen.topics.variables.solver import Solver, is_event

_COUNTED_KINDS = ("integers", "urn", "is", *COPYING_KINDS)  # dice and urns are worked in fractions


class Variables:
    def __init__(self, draw: Context) -> None:
        self.draw = draw
        self.events: Any = Events(draw) if draw.template.model else None
        self.model = Model(draw, self.events, draw.template.variables)
        self.solver, self._names = Solver(self.model), Names(self.model)
        self._solved: dict[Query, Term] = {}

    def solved(self, query: Query) -> Term:
        if query not in self._solved:
            self._solved[query] = self.solver.solve(query)
            check_size(self._solved[query].value)
        return self._solved[query]

    def value(self, call: Call, scope: Scope) -> Value:
        if not self.model.is_about(call):
            return self.events.value(call, scope)  # type: ignore[no-any-return]
        if call.function == "independent":
            left, right, _ = self.comparison(call)
            return left.value == right.value
        return self.solved(self.model.of_call(call, scope)).value

    def stated(self) -> list[Fraction]:
        fields = [one for variable in self.model.variables.values() for one in variable.expressions()]
        leaves = [node for field in fields for node in walk(field.tree) if isinstance(node, Literal | Name)]
        values = [
            node.value if isinstance(node, Literal) else self.draw.params.get(node.name) for node in leaves
        ]
        return [
            *(self.events.stated() if self.events else ()),
            *(one for one in values if isinstance(one, Fraction)),
        ]

    def is_counted(self) -> bool:
        return all(one.kind in _COUNTED_KINDS for one in self.model.variables.values())

    def derive(self, call: Call) -> Term:
        return (
            self.solved(self.model.of_call(call, self.draw.scope))
            if self.model.is_about(call)
            else self.events.derive(call)
        )

    def comparison(self, call: Call) -> Comparison:
        if not self.model.is_about(call):
            return self.events.comparison(call)  # type: ignore[no-any-return]
        (first, second), given = self.model.of_call(call, self.draw.scope).shown
        left, right = self.solver.witness(first, second, given)
        test = "test-product" if is_event(first) else "test-values" if right.inputs else "test-covariance"
        return Comparison(left, right, test)

    def other_routes(self, query: Query, earlier: Sequence[Query]) -> Iterator[Term]:
        if not isinstance(query, Query):
            yield from self.events.other_routes(query, [one for one in earlier if not isinstance(one, Query)])
        elif query.kind in ("Var", "SD"):
            (node,), given = query.shown
            with suppress(QuizgenError):
                variance = self.solver.variance(node, given)
                yield self.solver.sd(node, given) ** 2 if query.kind == "Var" else variance ** Fraction(1, 2)

    def as_taught(self, term: Term, earlier: Sequence[Query]) -> Term:
        others = [one for one in earlier if not isinstance(one, Query)]
        return term if isinstance(term.query, Query) else self.events.as_taught(term, others)

    def is_likelihood(self, query: Query, posterior: Query) -> bool:
        if isinstance(query, Query) and isinstance(posterior, Query):
            return query.shown[1] == posterior.shown[0]
        is_of_events = not isinstance(query, Query) and not isinstance(posterior, Query)
        return is_of_events and bool(self.events.is_likelihood(query, posterior))

    def complement(self, query: Query) -> Query | None:
        if not isinstance(query, Query):
            return self.events.complement(query)
        (first, *_), given = query.shown
        return self.model.query("P", (self.model.opposite(first),), given) if query.kind == "P" else None

    def mistakes(self, queries: Sequence[Query]) -> dict[Mistake, dict[Query, list[MistakeValue]]]:
        others = [query for query in queries if not isinstance(query, Query)]
        found: dict[Mistake, dict[Query, list[MistakeValue]]] = self.events.mistakes(others) if others else {}
        own = {
            query: Asked(self.solver, query, self.solved(query))
            for query in queries
            if isinstance(query, Query)
        }
        for rule in CATALOGUE:
            for query, asked in own.items():
                try:
                    values = list(rule.evaluate(asked))
                except (QuizgenError, ZeroDivisionError):  # it can't be made with these numbers
                    continue
                if values:
                    found.setdefault(rule, {})[query] = values
        return found

    def feedback_field(self, field: str, query: Query) -> str:
        if not isinstance(query, Query):
            return self.events.feedback_field(field, query)
        (first, *others), given = query.shown
        if field in ("event", "given", "asked"):
            return {
                "event": self._quoted(self._names.node(first), first),
                "given": self._quoted(self._names.condition(given), *given),
                "asked": self.name(query),
            }[field]
        subject = {"evidence": all_of(given), "both": all_of([first, *given])}.get(field, first)
        quoted = self.model.query(
            *(("odds", (first, *others)) if field == "prior_odds" else ("P", (subject,)))
        )
        return f"{self.name(quoted)} {self.draw.notation.equals(self.solved(quoted).value)}"

    def _quoted(self, text: str, *events: Node) -> str:
        """In quotation marks, an event's label of any grammar fits a sentence."""
        has_label = not all(map(self.model.variable, names_in(*events)))
        return self.draw.wording.text("solution.quoted", event=text) if has_label else text

    def name(self, query: Query, *, in_formula: bool = False) -> str:
        return (
            self._names.query(query) if isinstance(query, Query) else self.events.name(query, in_formula=True)
        )

    def role(self, start: Term) -> str:
        if isinstance(start.query, Query):
            return self.name(start.query)
        return self.events.role(start) if start.query and self.events else field_role(self.model, start)

    def legend(self, queries: Sequence[Query], told: Sequence[Query] = ()) -> list[Block]:
        others = [query for query in queries if not isinstance(query, Query)]
        own, known = ([query for query in some if isinstance(query, Query)] for some in (queries, told))
        letters = self.events.legend(others, told) if others else ()
        return [*letters, *opening(self.solver, self._names, own, known)]

    def order(self, query: Query) -> tuple[object, ...]:
        if not isinstance(query, Query):
            return (0, self.events.order(query))
        (first, *_), given = query.shown
        return (1, len(given), [found for one in (*given, *conjuncts(first)) if (found := equality(one))])

    def abridged(self, lines: list[Term], roots: Sequence[Term]) -> list[Term]:
        return [*lines[:4], *lines[-2:]]

    def figure(self, call: Call, *, posed: bool) -> Block:
        if not (call.arguments and self.model.is_about(call)):
            return self.events.figure(call, posed=posed)  # type: ignore[no-any-return]
        figures = Figures(self.solver, self._names, self.model.asked if posed else None)
        nodes = [self.model.read(one) for one in call.arguments]
        if call.function == "table":
            return figures.table(nodes)
        return figures.plot(nodes[0], self.model.condition(call.given, self.draw.scope))

    def has_chosen_blanks(self) -> bool:
        return bool(self.events and self.events.has_chosen_blanks())

    def shows_tree(self) -> bool:
        return bool(self.events and self.events.shows_tree())

    def retold(self, query: Query, earlier: Sequence[Query]) -> list[Block]:
        """The figure that fits: the event shaded, or the prior beside the posterior."""
        if not isinstance(query, Query):
            return self.events.retold(query, [one for one in earlier if not isinstance(one, Query)])
        (first, *_), given = query.shown
        rules = {term.rule for term in terms_of(self.solved(query))}
        is_update = any(rule.startswith("update-") for rule in rules) and self.model.is_continuous(first)
        is_tail = (
            query.kind == "P" and not given and not equality(first) and bool(self.solver.notes.get(query))
        )
        drawn = [one.shown for one in earlier if isinstance(one, Query)]
        is_new = all((nodes[0], condition) != (first, given) for nodes, condition in drawn)
        if is_tail or (is_update and is_new and not self.model.parents(names_in(first)[0])):
            with suppress(QuizgenError):
                return [Figures(self.solver, self._names, None).plot(first, given)]
        return []
