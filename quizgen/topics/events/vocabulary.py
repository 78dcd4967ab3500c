"""From the names and calls that an author writes to the engine's events and queries."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from quizgen.authoring.template import ModelTemplate, Template, Text
from quizgen.errors import QuizgenError, suggestion
from quizgen.expressions.evaluation import Scope, as_truth, evaluate
from quizgen.expressions.parser import parse
from quizgen.expressions.syntax import Call, Name, Node, Operation, children, walk
from quizgen.probability.events import Event, Space, Variable
from quizgen.probability.queries import Query


class Vocabulary:
    """A question's events by name. It doesn't depend on the draw."""

    def __init__(self, model: ModelTemplate) -> None:
        declared = {event.name: event for event in model.events}
        order = [model.counts.rows, model.counts.columns] if model.counts else list(declared)
        events = [declared[name] for name in order]
        self.space = Space([Variable(e.name, e.states or (e.name, f"not {e.name}")) for e in events])
        self.plain = [not event.states for event in events]
        self.labels: list[tuple[Text | None, ...]] = [event.labels for event in events]
        self.events: dict[str, Event] = {}
        self.ambiguous: set[str] = set()
        self._fixed_queries: dict[Call, Query] = {}
        for index, event in enumerate(events):
            for name, state in zip(event.states or [event.name], self.space.states(index), strict=False):
                if name in self.events:
                    self.ambiguous.add(name)
                self.events[name] = self.events[f"{event.name}.{name}"] = state
        for index, event in enumerate(events):
            if not event.states:
                self.events[event.name] = self.space.states(index)[0]
                self.ambiguous.discard(event.name)

    def query(self, call: Call, scope: Scope) -> Query:
        if (query := self._fixed_queries.get(call)) is None:
            query = self._read_query(call, scope)
            if all(self._is_fixed(node) for child in children(call) for node in walk(child)):
                self._fixed_queries[call] = query
        return query

    def _is_fixed(self, node: Node) -> bool:
        """Whether it means the same in every draw."""
        if isinstance(node, Name):
            return node.name in self.events
        return isinstance(node, Operation) and node.operator != "if"

    def _read_query(self, call: Call, scope: Scope) -> Query:
        if not call.arguments or call.keywords:
            raise QuizgenError(
                f"'{call.function}' has the wrong arguments.", f"Write {call.function}(event)."
            )
        given = self.all_of(call.given, scope)
        if call.function == "N":
            return Query("N", self.all_of(call.arguments, scope) & given, self.space.always)
        if call.function in ("P", "L"):
            return Query("P", self.all_of(call.arguments, scope), given)
        event, rival = self._sides(call.arguments, scope)
        if call.function == "odds":
            return Query("odds", event, given, rival)
        if not call.given:
            raise QuizgenError("A Bayes factor needs evidence.", "Write bayes_factor(hypothesis | evidence).")
        return Query("bayes_factor", event, given, rival)

    def _sides(self, nodes: Sequence[Node], scope: Scope) -> tuple[Event, Event]:
        match nodes:
            case [Operation(":", (first, second))]:
                return self.event(first, scope), self.event(second, scope)
            case [Operation("not", (Operation(":", (first, second)),))]:
                return ~self.event(first, scope), self.event(second, scope)
        event = self.all_of(nodes, scope)
        return event, ~event

    def all_of(self, nodes: Sequence[Node], scope: Scope) -> Event:
        return self.space.all_of([self.event(node, scope) for node in nodes])

    def event(self, node: Node, scope: Scope) -> Event:
        match node:
            case Name(name):
                return self._named(name, scope)
            case Operation("not", (operand,)):
                return ~self.event(operand, scope)
            case Operation("and", operands):
                return self.all_of(operands, scope)
            case Operation("or", operands):
                return self.space.any_of([self.event(operand, scope) for operand in operands])
            case Operation("if", (condition, first, second)):
                return self.event(first if as_truth(evaluate(condition, scope)) else second, scope)
        raise QuizgenError(
            "An event is needed here.", "Use the names in 'events', with 'and', 'or', 'not' and brackets."
        )

    def _named(self, name: str, scope: Scope) -> Event:
        if name in self.ambiguous:
            raise QuizgenError(f"Two events have a state '{name}'.", f"Say which: PARTITION.{name}.")
        if name in self.events:
            return self.events[name]
        if name.partition(".")[0] in scope.values:
            value = evaluate(Name(name), scope)
            if isinstance(value, str):
                return self.event(parse(value), Scope({}, {}))
            if not isinstance(value, Mapping):
                raise QuizgenError(f"'{name}' is a number, where an event is needed.", "Name an event.")
        known = [known for known in self.events if "." not in known]
        fix = suggestion(name, known, f"The events are: {', '.join(known[:20])}.")
        raise QuizgenError(f"There is no event '{name}'.", fix)


@lru_cache(maxsize=1024)
def vocabulary_of(template: Template) -> Vocabulary:
    if template.model is None:
        raise QuizgenError("This question has no events.", "Add 'events', with 'given' or 'counts'.")
    try:
        return Vocabulary(template.model)
    except QuizgenError as error:
        raise error.at(template.model.place) from None
