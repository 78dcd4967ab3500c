"""Checking the names and functions in an expression, before anything is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from quizgen.authoring.template import FIGURES, QUERY_FUNCTIONS
from quizgen.errors import QuizgenError, suggestion
from quizgen.expressions.evaluation import TRUTH_WORDS
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation, children

Faults = Iterator[QuizgenError]


@dataclass(frozen=True)
class Names:
    """What an expression may refer to where it stands."""

    values: Mapping[str, bool] = field(default_factory=dict)  # 'n', 'story.who' -> whether it may be text
    events: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each with its states
    model: str | None = None  # the key that gives it: 'given' or 'counts'
    queries: bool = False  # whether the model is solved by the time the expression is needed
    unknown: str = "Add it to 'params'."

    def check(self, node: Node) -> Faults:
        if isinstance(node, Name):
            yield from self._value(node.name)
        elif isinstance(node, Call) and node.function in QUERY_FUNCTIONS:
            yield from self._query(node)
        elif isinstance(node, Call) and node.function not in FUNCTIONS:
            yield _misplaced(node.function) or QuizgenError(
                f"There is no function '{node.function}'.",
                suggestion(node.function, [*FUNCTIONS, *QUERY_FUNCTIONS], "To multiply, write '*'."),
            )
        else:
            for child in children(node):
                yield from self.check(child)

    def block(self, node: Node) -> str | None:
        """The figure, or 'steps', that a whole `{{ }}` stands for."""
        match node:
            case Call(function) if function in FIGURES:
                return function
            case Name(name) if name in (*FIGURES, "steps") and name not in self.values:
                return name
        return None

    def check_figure(self, figure: str, node: Node) -> Faults:
        if not self.model:
            yield QuizgenError(f"'{figure}' has no model to draw.", "Add 'events', and 'given' or 'counts'.")
            return
        for argument in children(node):
            is_list = isinstance(argument, Operation) and argument.operator == "list"
            for item in children(argument) if is_list else [argument]:
                yield from self.check(item) if figure == "frequencies" else self.check_event(item)

    def check_event(self, node: Node) -> Faults:
        if isinstance(node, Name):
            yield from self._event(node.name)
        elif isinstance(node, Operation) and node.operator in ("and", "or", "not", ":"):
            for operand in node.operands:
                yield from self.check_event(operand)
        elif isinstance(node, Operation) and node.operator == "if":
            yield from self.check(node.operands[0])
            for operand in node.operands[1:]:
                yield from self.check_event(operand)
        elif not (isinstance(node, Literal) and isinstance(node.value, str)):
            yield QuizgenError(
                "An event is needed here, not a number or a comparison.",
                "Name events from 'events', and join them with 'and', 'or' and 'not'.",
            )

    def _value(self, name: str) -> Faults:
        if name in self.values or name.lower() in TRUTH_WORDS:
            return
        if fields := [known for known in self.values if known.startswith(f"{name}.")]:
            yield QuizgenError(f"'{name}' is a mapping.", f"Name one of its fields, such as {fields[0]}.")
        elif name in self.events or self._partitions_with(name):
            yield QuizgenError(
                f"'{name}' is an event, not a value.", f"For its probability, write P({name})."
            )
        else:
            fix = "For e^x, write exp(x)." if name == "e" else suggestion(name, self.values, self.unknown)
            yield _misplaced(name) or QuizgenError(f"The name '{name}' is not defined.", fix)

    def _query(self, call: Call) -> Faults:
        if not self.queries:
            yield QuizgenError(
                f"{call.function}(...) can't be used in params, events, givens or counts.",
                "Work the value out from params, or use it in 'require', 'text' or 'answer'.",
            )
        elif not self.model:
            yield QuizgenError(
                f"{call.function}(...) needs a model.", "Add 'events', and 'given' or 'counts'."
            )
        elif call.function == "N" and self.model != "counts":
            yield QuizgenError("N(...) needs 'counts'.", "Multiply P(...) by the size of the group.")
        elif call.keywords or not call.arguments:
            yield QuizgenError(
                f"{call.function}(...) takes events.", "Name an event or a state, as in P(ill | positive)."
            )
        else:
            for argument in children(call):
                yield from self.check_event(argument)

    def _partitions_with(self, state: str) -> list[str]:
        return [name for name, states in self.events.items() if state in states]

    def _event(self, name: str) -> Faults:
        owner, _, state = name.partition(".")
        owners = self._partitions_with(name)
        if len(owners) > 1:
            spellings = " or ".join(f"{one}.{name}" for one in owners)
            yield QuizgenError(f"More than one event has a state '{name}'.", f"Write {spellings}.")
        elif owners or state in self.events.get(owner, ()) or self.values.get(name):
            return
        elif name not in self.events:
            known = [one for event, states in self.events.items() for one in states or [event]]
            dotted = [f"{event}.{one}" for event, states in self.events.items() for one in states]
            known += [value for value, is_text in self.values.items() if is_text] + (dotted if state else [])
            yield QuizgenError(
                f"There is no event '{name}'.", suggestion(name, known, "Declare it in 'events'.")
            )
        elif self.events[name]:
            yield QuizgenError(
                f"'{name}' is a partition, so one of its states always holds.",
                f"Name a state: {', '.join(self.events[name][:10])}.",
            )


def _misplaced(name: str) -> QuizgenError | None:
    if name in FIGURES or name == "steps":
        key = "solution" if name == "steps" else "text"
        return QuizgenError(f"'{name}' can't be used here.", f"Put it alone between {{{{ }}}}, in '{key}'.")
    if name == "L":
        return QuizgenError("L(...) is known only up to scale.", "Use it only as a key of 'given'.")
    return None
