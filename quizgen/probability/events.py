"""Events as reduced decision diagrams: two that hold in the same outcomes are the same object."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from quizgen.errors import QuizgenError

MAX_VARIABLES = 100
MAX_CASES = 2000

# A conjunction: the states allowed for each variable that it mentions.
Case: TypeAlias = dict[int, tuple[int, ...]]


class Variable(NamedTuple):
    """A partition. A plain event is one of two states, itself and 'not' itself."""

    name: str
    states: tuple[str, ...]


class Event:
    def __init__(self, space: "Space", variable: int, branches: tuple["Event", ...]) -> None:
        self.space = space
        self.variable = variable
        self.branches = branches  # what remains to hold in each of the variable's states
        self._met: dict[Event, Event] = {}

    def __and__(self, other: "Event") -> "Event":
        if other not in self._met:
            self._met[other] = self._meet(other)
        return self._met[other]

    def __or__(self, other: "Event") -> "Event":
        return ~(~self & ~other)

    def __invert__(self) -> "Event":
        return self._negation

    def __str__(self) -> str:
        return self.describe(lambda variable, state: self.space.variables[variable].states[state])

    def implies(self, other: "Event") -> bool:
        return self & other is self

    def _meet(self, other: "Event") -> "Event":
        if self is self.space.always or other is self.space.never:
            return other
        if other is self.space.always or self is self.space.never or self is other:
            return self
        first, second = sorted((self, other), key=lambda event: event.variable)
        partners = second.branches if second.variable == first.variable else [second] * len(first.branches)
        return self.space.branch(
            first.variable, (a & b for a, b in zip(first.branches, partners, strict=True))
        )

    @cached_property
    def _negation(self) -> "Event":
        if not self.branches:
            return self.space.never if self is self.space.always else self.space.always
        return self.space.branch(self.variable, (~branch for branch in self.branches))

    @cached_property
    def variables(self) -> frozenset[int]:
        own = frozenset([self.variable] if self.branches else [])
        return own.union(*(branch.variables for branch in self.branches))

    @cached_property
    def cases(self) -> list[Case]:
        """Disjoint conjunctions whose union is the event."""
        if not self.branches:
            return [{}] if self is self.space.always else []
        states: dict[Event, list[int]] = {}
        for state, branch in enumerate(self.branches):
            states.setdefault(branch, []).append(state)
        if sum(len(branch.cases) for branch in states) > MAX_CASES:
            raise _too_intricate()
        return [{self.variable: tuple(own)} | case for branch, own in states.items() for case in branch.cases]

    @cached_property
    def conjuncts(self) -> tuple["Event", ...]:
        """The events, one for each variable, whose conjunction this is. Empty if it is no conjunction."""
        if len(self.cases) != 1:
            return ()
        return tuple(self.space.among(variable, states) for variable, states in self.cases[0].items())

    @cached_property
    def disjuncts(self) -> tuple["Event", ...]:
        return tuple(~conjunct for conjunct in (~self).conjuncts)

    @cached_property
    def assignment(self) -> dict[int, int] | None:
        """The one state of each variable that the event fixes, if that is all that it says."""
        if len(self.cases) != 1 or any(len(states) > 1 for states in self.cases[0].values()):
            return None
        return {variable: states[0] for variable, states in self.cases[0].items()}

    @cached_property
    def outcomes(self) -> list[int]:
        """Its positions in a list of all outcomes, where the last variable changes fastest."""
        positions = []
        for case in self.cases:
            found = [0]
            for variable, size in enumerate(self.space.sizes):
                found = [start * size + state for start in found for state in case.get(variable, range(size))]
            positions += found
        return positions

    def pieces(self, limit: int) -> list["Event"] | None:
        """The event as disjoint assignments, or None if that takes more than `limit`."""
        if sum(prod(map(len, case.values())) for case in self.cases) > limit:
            return None
        return [
            self.space.fixing(dict(zip(case, states, strict=True)))
            for case in self.cases
            for states in product(*case.values())
        ]

    def describe(
        self,
        state: Callable[[int, int], str],
        both: str = " and ",
        either: str = " or ",
        negated: Callable[[str], str] = "not {}".format,
    ) -> str:
        """The event in words, given the words for each state of each variable."""
        if not self.branches:
            return "anything" if self is self.space.always else "nothing"
        if len(self.variables) == 1:
            states = self.cases[0][self.variable]
            if len(states) > 2 and (others := (~self).assignment):
                return negated(state(self.variable, others[self.variable]))
            return either.join(state(self.variable, one) for one in states)
        joiner = both if self.conjuncts else either
        parts = self.conjuncts or self.disjuncts or [self.space.of_case(case) for case in self.cases]
        texts = [part.describe(state, both, either, negated) for part in parts]
        simple = [part.assignment is not None and len(part.variables) == 1 for part in parts]
        return joiner.join(text if plain else f"({text})" for text, plain in zip(texts, simple, strict=True))


class Space:
    """The outcomes of some variables, and the maker of their events."""

    def __init__(self, variables: Sequence[Variable]) -> None:
        if len(variables) > MAX_VARIABLES:
            raise QuizgenError(f"There are more than {MAX_VARIABLES} events.", "Use fewer events.")
        self.variables = tuple(variables)
        self.sizes = tuple(len(variable.states) for variable in variables)
        self.outcome_count = prod(self.sizes)
        self.always = Event(self, len(variables), ())
        self.never = Event(self, len(variables), ())
        self._events: dict[tuple[int, tuple[Event, ...]], Event] = {}
        self._states: dict[int, list[Event]] = {}

    def branch(self, variable: int, branches: Iterable[Event]) -> Event:
        key = variable, tuple(branches)
        if len(set(key[1])) == 1:
            return key[1][0]
        if key not in self._events:
            if len(self._events) > 100 * MAX_CASES:
                raise _too_intricate()
            self._events[key] = Event(self, *key)
        return self._events[key]

    def among(self, variable: int, states: Iterable[int]) -> Event:
        chosen = set(states)
        return self.branch(
            variable,
            (self.always if state in chosen else self.never for state in range(self.sizes[variable])),
        )

    def states(self, variable: int) -> list[Event]:
        if variable not in self._states:
            self._states[variable] = [self.among(variable, [state]) for state in range(self.sizes[variable])]
        return self._states[variable]

    def all_of(self, events: Iterable[Event]) -> Event:
        result = self.always
        for event in events:
            result &= event
        return result

    def any_of(self, events: Iterable[Event]) -> Event:
        return ~self.all_of(~event for event in events)

    def of_case(self, case: Case) -> Event:
        return self.all_of(self.among(variable, states) for variable, states in case.items())

    def fixing(self, assignment: dict[int, int]) -> Event:
        return self.all_of(self.states(variable)[state] for variable, state in assignment.items())


def _too_intricate() -> QuizgenError:
    return QuizgenError("This event has too many separate cases.", "Ask about a simpler event.")
