"""Givens read as a Bayes network, and exact inference on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import product
from math import lcm, prod
from operator import getitem, itemgetter, mul
from typing import TypeAlias

from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction, short_text
from quizgen.probability.events import Case, Event, Space
from quizgen.probability.queries import Given, Impossible, Query, probability_of

_MAX_FACTOR = 300_000

States: TypeAlias = tuple[int, ...]
Factor: TypeAlias = tuple[tuple[int, ...], dict[States, int]]


class NotANetwork(QuizgenError):
    def __init__(self, problem: str, fix: str, given: int | None = None) -> None:
        super().__init__(problem, fix)
        self.given = given  # the position of the given at fault


@dataclass(frozen=True, eq=False)
class Shape:
    """Which entry of which table each given is. It doesn't depend on the numbers."""

    space: Space
    parents: dict[int, tuple[int, ...]]  # causes come before their effects
    entries: tuple[tuple[int, States, int, bool], ...]  # variable, parents' states, state, negated

    @property
    def assumes_nothing(self) -> bool:
        """Whether each event is given on all before it, so that only the chain rule is used."""
        return all(len(parents) == index for index, parents in enumerate(self.parents.values()))

    @cached_property
    def outcome_keys(self) -> list[list[States]]:
        """For each outcome, its entry in each table."""
        families = [(*parents, variable) for variable, parents in self.parents.items()]
        outcomes = product(*map(range, self.space.sizes))
        return [[tuple(outcome[one] for one in family) for family in families] for outcome in outcomes]

    def ancestry(self, variables: frozenset[int]) -> list[int]:
        """The variables and their ancestors, causes first."""
        needed = set(variables)
        for variable in reversed(self.parents):
            if variable in needed:
                needed.update(self.parents[variable])
        return [variable for variable in self.parents if variable in needed]


def read_shape(space: Space, stated: Sequence[Query]) -> Shape:
    parents: dict[int, set[int]] = {variable: set() for variable in range(len(space.sizes))}
    for index, query in enumerate(stated):
        one_state = query.event.assignment or (~query.event).assignment or {}
        if len(one_state) != 1 or query.given.assignment is None:
            raise NotANetwork(
                f"With 'assume: independence', {query} is no entry of a network's table.",
                "Give the probability of one event, with one state of each of its causes as the condition.",
                index,
            )
        parents[query.event.variable] |= query.given.variables
    try:
        order = {v: tuple(sorted(parents[v])) for v in TopologicalSorter(parents).static_order()}
    except CycleError as error:
        names = " -> ".join(space.variables[variable].name for variable in error.args[1])
        raise NotANetwork(
            f"The givens form a loop: {names}.", "Give effects on their causes only, or remove 'assume'."
        ) from None
    entries = []
    for index, query in enumerate(stated):
        variable, condition = query.event.variable, query.given.assignment or {}
        if missing := [parent for parent in order[variable] if parent not in condition]:
            complete = probability_of(query.event, query.given & space.fixing(dict.fromkeys(missing, 0)))
            raise NotANetwork(
                f"{query} leaves out '{space.variables[missing[0]].name}', on which other givens condition.",
                f"Give an entry for each combination of causes, such as {complete}.",
                index,
            )
        state = (query.event.assignment or (~query.event).assignment or {})[variable]
        row = tuple(condition[parent] for parent in order[variable])
        entries.append((variable, row, state, not query.event.assignment))
    _check_complete(space, order, {entry[:3] for entry in entries})
    return Shape(space, order, tuple(entries))


def _check_complete(space: Space, parents: dict[int, States], filled: set[tuple[int, States, int]]) -> None:
    for variable, causes in parents.items():
        for row in product(*(range(space.sizes[cause]) for cause in causes)):
            missing = [s for s in range(space.sizes[variable]) if (variable, row, s) not in filled]
            if len(missing) > 1:
                condition = space.fixing(dict(zip(causes, row, strict=True)))
                entry = probability_of(space.states(variable)[missing[0]], condition)
                raise NotANetwork(f"The network's table lacks {entry}.", f"Add {entry} to 'given'.")


class Network:
    """A Bayesian network. Each table is whole numbers over one denominator, which keeps it quick."""

    def __init__(self, shape: Shape, givens: Sequence[Given]) -> None:
        self.shape = shape
        self.sizes = shape.space.sizes
        self.denominators = dict.fromkeys(shape.parents, 1)
        for (variable, *_), given in zip(shape.entries, givens, strict=True):
            self.denominators[variable] = lcm(self.denominators[variable], given.value.denominator)
        self.tables: dict[int, dict[States, int]] = {variable: {} for variable in shape.parents}
        rows: dict[tuple[int, States], Given] = {}
        for (variable, row, state, negated), given in zip(shape.entries, givens, strict=True):
            whole = self.denominators[variable]
            share = given.value.numerator * whole // given.value.denominator
            share = whole - share if negated else share
            if self.tables[variable].setdefault((*row, state), share) != share:
                raise Impossible(f"{given.query} contradicts an earlier given.", "Remove one.", given.place)
            rows[variable, row] = given
        for (variable, row), given in rows.items():
            self._complete_row(variable, row, given)
        self._masses: dict[Event, Fraction] = {}

    def _complete_row(self, variable: int, row: States, last: Given) -> None:
        table, whole = self.tables[variable], self.denominators[variable]
        rest, missing = whole, []
        for state in range(self.sizes[variable]):
            if (key := (*row, state)) in table:
                rest -= table[key]
            else:
                missing.append(key)
        if rest < 0 or (rest and not missing):
            condition = f" given {last.query.given}" if row else ""
            name = self.shape.space.variables[variable].name
            raise Impossible(
                f"The givens are impossible: the probabilities of '{name}'"
                f"{condition} add up to {short_text(Fraction(whole - rest, whole), 6)}.",
                "Make them add up to 1. The last one may be left out.",
                last.place,
            )
        table.update(dict.fromkeys(missing, rest))

    def ratio(self, top: Event, bottom: Event) -> Fraction:
        return self.mass(top) / self.mass(bottom)

    def possible(self, event: Event) -> bool:
        return self.mass(event) > 0

    def mass(self, event: Event) -> Fraction:
        if event not in self._masses:
            self._masses[event] = sum(map(self._eliminate, event.cases), Fraction(0))
        return self._masses[event]

    def outcome_weights(self) -> list[int]:
        return [prod(map(getitem, self.tables.values(), keys)) for keys in self.shape.outcome_keys]

    def _eliminate(self, case: Case) -> Fraction:
        """Variable elimination. What is no ancestor of the case sums to 1, so it is left out."""
        needed = self.shape.ancestry(frozenset(case))
        allowed = {variable: case.get(variable) or range(self.sizes[variable]) for variable in needed}
        factors: list[Factor] = [((*self.shape.parents[v], v), self.tables[v]) for v in needed]
        sizes = tuple((variable, len(states)) for variable, states in allowed.items())
        for variable, kept in _elimination_order(self.shape, sizes):
            order = (*kept, variable)
            rows = list(product(*(allowed[v] for v in order)))
            weights: Iterable[int] = [1] * len(rows)
            for scope, table in factors:
                if variable in scope:
                    weights = map(mul, weights, map(table.__getitem__, map(_picker(order, scope), rows)))
            summed: dict[States, int] = {}
            for row, weight in zip(rows, weights, strict=True):
                summed[row[:-1]] = summed.get(row[:-1], 0) + weight
            factors = [factor for factor in factors if variable not in factor[0]] + [(kept, summed)]
        return Fraction(prod(table[()] for _, table in factors), prod(self.denominators[v] for v in needed))


@lru_cache(maxsize=4096)
def _picker(order: tuple[int, ...], scope: tuple[int, ...]) -> Callable[[States], States]:
    """From the states of the variables in `order`, those of the variables in `scope`."""
    places = [order.index(variable) for variable in scope]
    return itemgetter(*places) if len(places) > 1 else itemgetter(slice(places[0], places[0] + 1))


@lru_cache(maxsize=1024)
def _elimination_order(shape: Shape, sizes: tuple[tuple[int, int], ...]) -> list[tuple[int, tuple[int, ...]]]:
    """The variables, cheapest first, each with its neighbours by then. `sizes` counts their states."""
    size = dict(sizes)
    linked = {variable: {variable} for variable in size}
    for variable in size:
        family = {variable, *shape.parents[variable]}
        for member in family:
            linked[member] |= family

    def cost(variable: int) -> int:
        return prod(size[other] for other in linked[variable])

    order = []
    while linked:
        variable = min(linked, key=cost)
        if cost(variable) > _MAX_FACTOR:
            raise QuizgenError("This network is too densely linked to solve.", "Give events fewer causes.")
        kept = linked.pop(variable) - {variable}
        for other in kept:
            linked[other] = (linked[other] | kept) - {variable}
        order.append((variable, tuple(kept)))
    return order
