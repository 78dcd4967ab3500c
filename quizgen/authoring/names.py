"""Checking the names and functions in an expression, before anything is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from quizgen.authoring.template import FIGURES, QUERY_FUNCTIONS, VARIABLE_QUERIES
from quizgen.errors import QuizgenError, suggestion
from quizgen.expressions.evaluation import TRUTH_WORDS
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import COMPARISONS, Call, Literal, Name, Node, Operation, children, walk

Faults = Iterator[QuizgenError]
_FIGURE_USAGE = {
    "plot": "plot(X), or plot(X >= 2)",
    "table": "table(X), or table(X, Y)",
    "histogram": "histogram(scores), with a param that holds data",
}


@dataclass(frozen=True)
class Names:
    """What an expression may refer to where it stands."""

    values: Mapping[str, bool] = field(default_factory=dict)  # 'n', 'story.who' -> whether it may be text
    events: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each with its states
    model: str | None = None  # the key that gives it: 'given' or 'counts'
    queries: bool = False  # whether the model is solved by the time the expression is needed
    unknown: str = "Add it to 'params'."
    variables: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # an urn has its colours

    def check(self, node: Node) -> Faults:
        if isinstance(node, Name):
            yield from self._value(node.name)
        elif isinstance(node, Call) and node.function in QUERY_FUNCTIONS:
            yield from self._query(node)
        elif isinstance(node, Call) and node.function not in FUNCTIONS:
            yield _misplaced(node.function) or _unknown_function(node.function)
        else:
            for child in children(node):
                yield from self.check(child)

    def is_variable(self, node: Node) -> bool:
        return isinstance(node, Name) and node.name.partition(".")[0] in self.variables

    def _has_variable(self, node: Node) -> bool:
        return any(map(self.is_variable, walk(node)))

    def check_random(self, node: Node) -> Faults:
        """An expression that may name variables, and events as conditions."""
        if isinstance(node, Name) and self.is_variable(node):
            owner, _, colour = node.name.partition(".")
            if colour not in (self.variables[owner] or ("",)):
                names = ", ".join(f"{owner}.{one}" for one in self.variables[owner]) or owner
                yield QuizgenError(f"'{node.name}' is no variable.", f"Write one of: {names}.")
        elif isinstance(node, Name) and node.name not in self.values and self._names_event(node.name):
            yield from self._event(node.name)
        elif isinstance(node, Name):
            yield from replace(self, values={**self.values, **dict.fromkeys(self.variables, False)})._value(
                node.name
            )
        elif isinstance(node, Call) and node.function not in FUNCTIONS:
            yield from self.check(node)
        else:
            for child in children(node):
                yield from self.check_random(child)

    def _names_event(self, name: str) -> bool:
        return name.partition(".")[0] in self.events or bool(self._partitions_with(name))

    def _is_condition(self, node: Node) -> bool:
        if isinstance(node, Operation) and node.operator in ("and", "or", "not", ":", "if"):
            return all(map(self._is_condition, node.operands[node.operator == "if" :]))
        if isinstance(node, Name):
            return not self.is_variable(node)
        return (isinstance(node, Operation) and node.operator in COMPARISONS) or getattr(
            node, "function", ""
        ) == "whole"

    def _variable_query(self, call: Call) -> Faults:
        usage = VARIABLE_QUERIES.get(call.function)
        if call.keywords:
            yield QuizgenError(f"'{call.keywords[0][0]} = ...' sets nothing here.", "Compare with '=='.")
            return
        for node in children(call):
            yield from self.check_random(node)
        compared = [
            one
            for node in call.arguments
            for one in walk(node)
            if getattr(one, "operator", "") in COMPARISONS
        ]
        if call.function in ("odds", "bayes_factor") and any(
            getattr(side, "operator", "") == ":" for one in compared for side in children(one)
        ):
            yield QuizgenError(
                "The colon binds more tightly than a comparison.", "Write odds((S == 12) : (S == 8))."
            )
        wanted = (
            usage.count(",") + 1
            if usage
            else {"independent": 2, "P": len(call.arguments) or 1}.get(call.function, 1)
        )
        if (
            len(call.arguments) != wanted
            or call.function == "N"
            or (call.function == "bayes_factor" and not call.given)
        ):
            usage = usage or {"independent": "independent(X, Y)", "N": "E(X)"}.get(
                call.function, f"{call.function}(X == 1 | Y == 2)"
            )
            yield QuizgenError(f"'{call.function}' has the wrong arguments.", f"Write {usage}.")
        elif usage and any(isinstance(one, Operation) and self._is_condition(one) for one in call.arguments):
            yield QuizgenError(f"{call.function}(...) takes a variable, not an event.", f"Write {usage}.")
        elif call.function == "quantile" and self._has_variable(call.arguments[1]):
            yield QuizgenError("A quantile's second argument is a probability.", f"Write {usage}.")
        events = call.given if usage or call.function == "independent" else children(call)
        if not all(map(self._is_condition, events)):
            yield QuizgenError(
                "An event is needed here, not a number.", "Compare it with a value, as in Y == 1 or X >= 2."
            )

    def block(self, node: Node) -> str | None:
        """The figure, or 'steps', that a whole `{{ }}` stands for."""
        match node:
            case Call(function) if function in FIGURES:
                return function
            case Name(name) if name in (*FIGURES, "steps") and name not in self.values:
                return name
        return None

    def check_figure(self, figure: str, node: Node) -> Faults:
        if figure in ("plot", "histogram") or self._has_variable(node):
            yield from self._check_plot(figure, node)
            return
        if not self.model:
            yield QuizgenError(f"'{figure}' has no model to draw.", "Add 'events', and 'given' or 'counts'.")
            return
        for argument in children(node):
            is_list = isinstance(argument, Operation) and argument.operator == "list"
            for item in children(argument) if is_list else [argument]:
                yield from self.check(item) if figure == "frequencies" else self.check_event(item)

    def _check_plot(self, figure: str, node: Node) -> Faults:
        count, usage = len(node.arguments) if isinstance(node, Call) else 0, _FIGURE_USAGE.get(figure)
        fits = count == 1 or (count == 2 and figure != "plot")
        if (
            not (usage and fits)
            or (figure == "histogram") == self._has_variable(node)
            or (figure != "plot" and isinstance(node, Call) and node.given)
        ):
            yield QuizgenError(f"'{figure}' can't draw this.", f"Write {usage or 'plot(X)'}.")
        for argument in children(node):
            yield from self.check_random(argument)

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
        elif name.partition(".")[0] in self.variables:
            yield QuizgenError(
                f"'{name}' is a random variable, not a value.", f"Write E({name}), or P({name} > 1)."
            )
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
        elif call.function in VARIABLE_QUERIES and not self.variables:
            fix = "Add 'variables'. For data, write mean(...), var(...) or sd(...). To multiply, write '*'."
            yield QuizgenError(f"{call.function}(...) needs random variables.", fix)
        elif call.function in VARIABLE_QUERIES or (
            self.variables
            and (
                not self.model
                or self._has_variable(call)
                or any(name in self.variables for name, _ in call.keywords)
            )
        ):
            yield from self._variable_query(call)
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


class Unchecked(Names):
    def check_random(self, node: Node) -> Faults:
        return iter(())


def _unknown_function(name: str) -> QuizgenError:
    known = [*FUNCTIONS, *QUERY_FUNCTIONS]
    by_case = {one.casefold(): one for one in reversed(known)}
    near = [by_case[one] for one in get_close_matches(name[:100].casefold(), by_case, 4)]
    words = set(name.split("_")) if "_" in name else set()
    near += [one for one in known if not words.isdisjoint(one.split("_"))]
    names = [f"'{one}'" for one in dict.fromkeys(near)][:5]
    listed = " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
    return QuizgenError(
        f"There is no function '{name}'.", f"Did you mean {listed}?" if names else "To multiply, write '*'."
    )


def _misplaced(name: str) -> QuizgenError | None:
    if name in FIGURES or name == "steps":
        key = "solution" if name == "steps" else "text"
        return QuizgenError(f"'{name}' can't be used here.", f"Put it alone between {{{{ }}}}, in '{key}'.")
    if name == "L":
        return QuizgenError("L(...) is known only up to scale.", "Use it only as a key of 'given'.")
    return None
