"""A question's variables with one draw's numbers: what each depends on, and the queries about them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from quizgen.authoring.template import COPYING_KINDS, QUERY_FUNCTIONS, VariableTemplate
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation, children, walk
from quizgen.numeric import Fraction
from quizgen.topics.events.topic import Events
from quizgen.topics.protocol import Context
from quizgen.topics.variables.forms import (
    OBSERVED,
    ORDERS,
    all_of,
    compared,
    conjuncts,
    constant,
    folded,
    linear,
    names_in,
    negated,
)
from quizgen.topics.variables.laws.law import out_of_reach

_WHOLE_KINDS = ("bernoulli", "binomial", "poisson", "geometric", "negative_binomial", "integers", "urn")
_DISCRETE_KINDS = (*_WHOLE_KINDS, "table", "joint")


@dataclass(frozen=True, slots=True)
class Query:
    """Equal queries have equal values. `shown` is the first argument as it is written."""

    kind: str
    arguments: tuple[Node, ...]
    given: frozenset[Node] = frozenset()
    shown: tuple[tuple[Node, ...], tuple[Node, ...]] = field(default=((), ()), compare=False)


def event_name(index: int) -> str:
    """An event or a partition counts as a variable, whose values are the positions of its states."""
    return f"#{index}"


class Model:
    def __init__(
        self, draw: Context, events: Events | None, variables: Mapping[str, VariableTemplate]
    ) -> None:
        self.draw, self.events, self.variables = draw, events, variables
        self._states = events.vocabulary.events if events else {}
        self._read: dict[Node, Node] = {}
        self._parents: dict[str, tuple[str, ...]] = {}

    def variable(self, name: str) -> VariableTemplate | None:
        """None for an event."""
        return self.variables.get(name.partition(".")[0])

    def block(self, name: str) -> str:
        """Those of one block, such as an urn's colours, have their chances given together."""
        if (variable := self.variable(name)) is None:
            return "#"
        return variable.joint.names[0] if variable.joint else variable.name

    def is_random(self, node: Node, *, with_events: bool = True) -> bool:
        if isinstance(node, Name):
            return self.variable(node.name) is not None or (
                with_events and self._state(node.name) is not None
            )
        is_query = isinstance(node, Call) and node.function in QUERY_FUNCTIONS
        return not is_query and any(self.is_random(one, with_events=with_events) for one in children(node))

    def _state(self, name: str) -> Node | None:
        """A param may hold an event's name."""
        if self._states and name not in self._states and name.partition(".")[0] in self.draw.params:
            name = str(evaluate(Name(name), self.draw.scope))
        if (event := self._states.get(name)) is None or not event.assignment:
            return None
        [(index, state)] = event.assignment.items()
        return compared(Name(event_name(index)), "==", Fraction(state))

    def read(self, node: Node, scope: Scope | None = None) -> Node:
        """With nothing left in it but numbers and random variables."""
        if (known := self._read.get(node)) is None:
            known = self._read[node] = folded(self._resolved(node, scope or self.draw.scope), {})
        return known

    def _resolved(self, node: Node, scope: Scope) -> Node:
        if not self.is_random(node) or (isinstance(node, Operation) and _compares_text(node)):
            return constant(evaluate(node, scope))
        if isinstance(node, Name):
            return node if self.variable(node.name) else self._state(node.name) or node
        parts = tuple(self._resolved(one, scope) for one in children(node))
        if isinstance(node, Operation) and node.operator == "not":
            return self.opposite(parts[0])
        return Operation(node.operator, parts) if isinstance(node, Operation) else Call(node.function, parts)  # type: ignore[union-attr]

    def opposite(self, event: Node) -> Node:
        """Where an event has two states, not being in one is being in the other."""
        match event:
            case Operation("==", (Name(name), Literal(Fraction() as state))) if (
                name[0] == "#" and self.events
            ):
                if len(self.events.model.space.states(int(name[1:]))) == 2:
                    return compared(Name(name), "==", 1 - state)
        return negated(event)

    def field(self, expression: Expression) -> Node:
        try:
            return self.read(expression.tree)
        except QuizgenError as error:
            raise error.at(expression.place) from None

    @cached_property
    def definitions(self) -> dict[str, Node]:
        """Each `is`, in variables that are no `is`."""
        found: dict[str, Node] = {}
        for name, variable in self.variables.items():
            if variable.kind == "is":
                found[name] = folded(self.field(variable.fields["is"]), found)
        return found

    def expanded(self, node: Node) -> Node:
        return folded(node, self.definitions) if self.definitions else node

    def parents(self, name: str) -> tuple[str, ...]:
        """Copies share whatever their original depends on, but not the original itself."""
        if name not in self._parents:
            self._parents[name] = self._find_parents(variable) if (variable := self.variable(name)) else ()
        return self._parents[name]

    def _find_parents(self, variable: VariableTemplate) -> tuple[str, ...]:
        fields = [one for one in variable.expressions() if one is not variable.fields.get("formula")]
        named = names_in(*(self.expanded(self.field(one)) for one in fields if self.is_random(one.tree)))
        if variable.kind not in COPYING_KINDS:
            return named
        shared = self.shared_by_copies(self.field(variable.fields["of"]))
        return tuple(dict.fromkeys([*names_in(self.expanded(self.field(variable.fields["n"]))), *shared]))

    def shared_by_copies(self, of: Node) -> list[str]:
        terms = names_in(self.expanded(of))
        inherited = (parent for term in terms for parent in self.parents(term) if parent not in terms)
        return [*inherited, *(term for term in terms if self.block(term) == "#")]

    def behind(self, names: tuple[str, ...]) -> list[VariableTemplate]:
        """These variables, and all that their declarations name."""
        found: dict[str, VariableTemplate] = {}
        for variable in filter(None, map(self.variable, names)):
            fields = (one.tree for key, one in variable.fields.items() if key != "formula")
            found |= {one.name: one for one in (variable, *self.behind(names_in(*fields)))}
        return list(found.values())

    def is_continuous(self, node: Node) -> bool:
        def has_density(name: str) -> bool:
            if (variable := self.variable(name)) is None or variable.kind in _DISCRETE_KINDS:
                return False
            return variable.kind not in COPYING_KINDS or self.is_continuous(self.field(variable.fields["of"]))

        return any(map(has_density, names_in(self.expanded(node))))

    def _has_density(self, node: Node) -> bool:
        """In every case, so that no one value has a probability of its own."""

        def holds(atom: Node) -> bool:
            if isinstance(atom, Operation) and atom.operator == "if":
                return all(map(self._has_density, atom.operands[1:]))
            return isinstance(atom, Name) and self.is_continuous(atom)

        return any(map(holds, linear(node).weights))

    def condition(self, nodes: tuple[Node, ...], scope: Scope) -> tuple[Node, ...]:
        """An exact value of a continuous variable is an observation."""

        def marked(node: Node) -> Node:
            is_exact = isinstance(node, Operation) and node.operator == "==" and self.is_continuous(node)
            if is_exact and not self._has_density(self.expanded(Operation("-", children(node)))):
                raise out_of_reach("An exact value of something that is continuous only in part")
            return Operation(OBSERVED, children(node)) if is_exact else node

        return tuple(map(marked, conjuncts(all_of(self.read(node, scope) for node in nodes))))

    def query(self, kind: str, arguments: tuple[Node, ...], given: tuple[Node, ...] = ()) -> Query:
        plain = tuple(map(self._plain, arguments)) if kind == "P" else arguments
        return Query(kind, plain, frozenset(map(self._plain, given)), (arguments, given))

    def is_about(self, call: Call) -> bool:
        """Whether it is a query or a figure of variables, and not of events alone."""
        return not self.events or any(self.is_random(one, with_events=False) for one in children(call))

    def of_call(self, call: Call, scope: Scope) -> Query:
        arguments = tuple(self.read(one, scope) for one in call.arguments)
        if call.function == "P":
            arguments = (all_of(arguments),)
        elif call.function in ("odds", "bayes_factor"):
            [first] = arguments
            is_pair = isinstance(first, Operation) and first.operator == ":"
            arguments = children(first) if is_pair else (first, self.opposite(first))
        given = self.condition(call.given, scope)
        if call.function != "parameter":
            return self.query(call.function, arguments, given)
        match arguments:
            case Name() as unknown, Literal("a" | "b" | "shape" | "rate" as kind):
                return self.query(str(kind), (unknown,), given)
        raise QuizgenError(
            "This is no parameter of a prior.", "Name a variable, and 'a', 'b', 'shape' or 'rate' in quotes."
        )

    @cached_property
    def asked(self) -> dict[Query, str]:
        """The probabilities that a printed table hides, each with the part whose whole answer it is."""
        labels: dict[Query, str] = {}
        for part in self.draw.template.parts:
            for node in walk(part.answer.tree) if part.answer else ():
                if isinstance(node, Call) and node.function == "P" and self.is_about(node):
                    with suppress(QuizgenError):  # it names an earlier part, so no table has it
                        query = self.of_call(node, Scope(self.draw.params, FUNCTIONS))
                        is_whole = part.answer is not None and node is part.answer.tree
                        labels[query] = labels.get(query) or part.label * is_whole
        return labels

    @cached_property
    def tabled(self) -> list[set[str]]:
        """The variables of each table that the question prints."""
        template = self.draw.template
        texts = filter(None, (template.text, *(part.text for part in template.parts)))
        slots = (slot.tree for text in texts for slot in text.slots)
        return [set(names_in(slot)) for slot in slots if isinstance(slot, Call) and slot.function == "table"]

    def _plain(self, event: Node) -> Node:
        """One spelling of `2 < X` and `X >= 3`, so that a later part finds an earlier one's answer."""
        match event:
            case Operation("and" | "or" as operator, operands):
                return Operation(operator, tuple(sorted(map(self._plain, operands), key=repr)))
            case Operation(operator, (Literal() as bound, subject)) if operator in ORDERS:
                return self._plain(Operation(ORDERS[operator], (subject, bound)))
            case Operation("<" | ">" as operator, (Name(name), Literal(Fraction() as value))):
                variable = self.variable(name)
                if (
                    variable
                    and variable.kind in _WHOLE_KINDS
                    and "normal" not in variable.words
                    and value.denominator == 1
                ):
                    return compared(Name(name), f"{operator}=", value + (1 if operator == ">" else -1))
        return event


def _compares_text(node: Operation) -> bool:
    """As in `story.event == 'old'`, where the param's text is not meant as an event."""
    is_text = (isinstance(one, Literal) and isinstance(one.value, str) for one in node.operands)
    return node.operator in ("==", "!=") and any(is_text)
