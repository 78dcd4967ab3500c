"""A model in which some variables' values are known, and the distributions that the others then have."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple, Self, cast

from quizgen.authoring.template import COPYING_KINDS, Joint, VariableTemplate
from quizgen.errors import QuizgenError
from quizgen.expressions.arithmetic import need, whole_number
from quizgen.expressions.evaluation import Expression, as_number
from quizgen.expressions.syntax import Literal, Name, Node, Operation
from quizgen.numeric import Fraction
from quizgen.probability.queries import probability_of
from quizgen.topics.terms import Quantity, Term, called, total
from quizgen.topics.variables.forms import TRUE, all_of, compared, folded, linear, names_in
from quizgen.topics.variables.laws.declared import check_chances, declared_law, urn_law
from quizgen.topics.variables.laws.finite import Table
from quizgen.topics.variables.laws.law import MAX_OUTCOMES, Law, too_many
from quizgen.topics.variables.model import Model

if TYPE_CHECKING:
    from quizgen.topics.variables.conjugates import Update

_RESTATING = ("unaffected", "memoryless")  # the rules by which one query has the value of another
Cell = tuple[tuple[Fraction, Fraction], Term]  # its row's and its column's value, and its chance
Outcome = tuple[dict[str, Fraction], Fraction]  # each variable's value, and the chance of that


class Placed(NamedTuple):
    """A quantity that is `scale` × `subject` + `shift`, where the subject has this distribution."""

    law: Law
    subject: Node
    scale: Fraction = Fraction(1)
    shift: Fraction = Fraction(0)

    @property
    def is_plain(self) -> bool:
        return self.scale == 1 and not self.shift


class World:
    """`slip` names a mistake to make on purpose. `notes` gets the distribution behind each line."""

    def __init__(self, model: Model, slip: str = "") -> None:
        self.model, self.slip = model, slip
        self._root: Any = self
        self.known: dict[str, Node] = {}
        self.conditions: tuple[Node, ...] = ()
        self.posteriors: Mapping[str, Law] = {}
        self.notes: dict[Quantity | None, list[tuple[Node, Law, tuple[Node, ...]]]] = {}
        self._laws: dict[str, Placed | None] = {}
        self._cells: dict[tuple[str, str], list[Cell]] = {}
        self._updates: dict[str, Update | None] = {}
        self._chances_of: dict[Node, Term] = {}
        self._next: dict[tuple[str, Fraction], Self] = {}

    @property
    def root(self) -> Self:
        """The world in which nothing is known."""
        return cast(Self, self._root)

    def _with(
        self, known: dict[str, Node], conditions: tuple[Node, ...], posteriors: Mapping[str, Law]
    ) -> Self:
        other = type(self)(self.model, self.slip)
        other.known, other.conditions, other.posteriors = known, conditions, posteriors
        other._root, other.notes = self.root, self.notes
        return other

    def knowing(self, name: str, value: Fraction, condition: Node | None = None) -> Self:
        """The variable must be `observable`."""
        if (name, value) not in self._next:
            conditions = (*self.conditions, condition or compared(Name(name), "==", value))
            other = self._with(self.known | {name: Literal(value)}, conditions, self.posteriors)
            if update := self.update_by(name):
                other.posteriors = {**self.posteriors, update.unknown: update.posterior(value, other)}
            self._next[name, value] = other
        return self._next[name, value]

    def for_copy(self, of: Node) -> Self:
        """The world of a fresh copy, which shares only its parents with the original."""
        block, shared = self.model.block, self.model.shared_by_copies(of)
        own = set(map(block, names_in(self.model.expanded(of)))) - {"#"}
        known = {name: value for name, value in self.known.items() if name in shared or block(name) == "#"}
        conditions = tuple(one for one in self.conditions if own.isdisjoint(map(block, names_in(one))))
        return self._with(known, conditions, self.posteriors)

    def supposing(self, name: str, value: Fraction) -> Self:
        """For a trial value, of which the solution must say nothing."""
        other = self._with(
            self.known | {name: Literal(value)}, (*self.conditions, Name(name)), self.posteriors
        )
        other.notes = {}
        return other

    def is_unaffected(self, node: Node) -> bool:
        """Whether all that is known here has no bearing on it."""
        learnt = (*self.known, *self.posteriors, *names_in(*self.conditions))
        return all(self.root.are_independent(node, Name(name)) for name in learnt)

    def plain(self, node: Node) -> Node:
        """In unknown variables that are no `is`."""
        return folded(self.model.expanded(node), self.known)

    def open_parents(self, name: str) -> list[str]:
        return [parent for parent in self.model.parents(name) if parent not in self.known]

    def ancestors(self, *names: str) -> list[str]:
        """The unknown ones, each after its own."""
        found = (
            one
            for name in names
            for parent in self.open_parents(name)
            for one in (*self.ancestors(parent), parent)
        )
        return list(dict.fromkeys(found))

    def are_independent(self, first: Node, second: Node) -> bool:
        def blocks(node: Node) -> set[str]:
            names = names_in(self.plain(node))
            return set(map(self.model.block, (*names, *self.ancestors(*names))))

        return blocks(first).isdisjoint(blocks(second))

    def update_by(self, name: str) -> "Update | None":
        raise NotImplementedError

    def copies_of(self, variable: VariableTemplate) -> Placed:
        raise NotImplementedError

    def approximated(self, name: str, exact: Placed, *, corrected: bool) -> Placed:
        raise NotImplementedError

    def is_observable(self, name: str) -> bool:
        """Whether learning its value only changes what this class keeps track of."""
        variable = self.model.variable(name)
        is_exact = variable is None or "normal" not in variable.words
        return is_exact and (not self.open_parents(name) or self.update_by(name) is not None)

    def values_of(self, name: str) -> list[Fraction] | None:
        """If it is observable, and has finitely many."""
        placed = self.law(name) if self.is_observable(name) else None
        if placed is None or (values := placed.law.values()) is None:
            return None
        return [placed.scale * value + placed.shift for value in values]

    def finite_parent(self, node: Node) -> str | None:
        """One on whose value something in the node depends, and that can be gone through case by case."""
        parents = self.ancestors(*names_in(self.plain(node)))
        return next((name for name in parents if self.values_of(name) is not None), None)

    def finite_name(self, node: Node) -> str | None:
        return next((name for name in names_in(node) if self.values_of(name) is not None), None)

    def law(self, name: str) -> Placed | None:
        """None while it depends on something unknown, other than a conjugate prior."""
        if name not in self._laws:
            variable = self.model.variable(name)
            try:
                placed = self._exact_law(name, variable)
                if placed and variable and "normal" in variable.words:
                    placed = self.approximated(name, placed, corrected="continuity" in variable.words)
            except QuizgenError as error:
                raise error.at(variable.place if variable else None) from None
            self._laws[name] = placed
        return self._laws[name]

    def _exact_law(self, name: str, variable: VariableTemplate | None) -> Placed | None:
        if self.open_parents(name):
            return update.predicted() if (update := self.update_by(name)) else None
        if name in self.posteriors or variable is None:
            return Placed(self.posteriors.get(name) or self._event_law(int(name[1:])), Name(name))
        if variable.kind in COPYING_KINDS:
            return self.copies_of(variable)
        if variable.kind == "urn":
            return Placed(self._colour_law(variable, name), Name(name))
        if variable.joint:
            return Placed(self._joint_law(variable.joint, name), Name(name))
        law = declared_law(variable, self.term_of, self.model.draw.params)
        if isinstance(law, Table) and not self.model.parents(name):
            events = [compared(Name(name), "==", value) for value in law.chances]
            law = Table(
                dict(zip(law.chances, self._as_printed(events, [*law.chances.values()]), strict=True))
            )
        return Placed(law, Name(name))

    def _as_printed(self, events: list[Node], chances: list[Term]) -> list[Term]:
        """A printed table's entries are given, however the bank gets them. A hidden one is the rest."""
        if set(names_in(*events)) not in self.model.tabled:
            return chances
        hidden = [self.model.query("P", (event,)) in self.model.asked for event in events]
        given = [Term(chance.value) for chance in chances]
        others = total([one for one, is_hidden in zip(given, hidden, strict=True) if not is_hidden])
        worked = [(1 - others).by("complement")] * len(chances) if sum(hidden) == 1 else chances
        return [worked[at] if is_hidden else given[at] for at, is_hidden in enumerate(hidden)]

    def term_of(self, field: Expression) -> Term:
        if not self.model.is_random(field.tree):
            field.number(self.model.draw.scope)  # for its errors
            return self.model.draw.term_of(field.tree)
        return self._worked(field.tree)

    def _worked(self, node: Node) -> Term:
        """A field that names other variables, all of which are known."""
        if isinstance(node, Operation) and node.operator == "if":
            holds = self.plain(self.model.read(node.operands[0])) == TRUE
            return self._worked(node.operands[1 if holds else 2])
        if not self.model.is_random(node):
            return self.model.draw.term_of(node)
        value = self.plain(self.model.read(node))
        assert isinstance(value, Literal)
        return Term(as_number(value.value))

    def _number(self, name: str) -> Fraction:
        return linear(self.known[name]).shift

    def _event_law(self, index: int) -> Law:
        events = self.model.events
        assert events
        space = events.model.space
        given = space.fixing(
            {int(name[1:]): int(self._number(name)) for name in self.known if name[0] == "#"}
        )
        states = enumerate(space.states(index))
        return Table({Fraction(at): events.of_query(probability_of(state, given)) for at, state in states})

    def _colour_law(self, urn: VariableTemplate, name: str) -> Law:
        """Colours whose counts are known are out of the urn, with the draws that they took."""
        holds = {f"{urn.name}.{colour}": self.term_of(count) for colour, count in urn.holds.items()}
        need(
            all(whole_number(one.value, "what an urn holds") >= 0 for one in holds.values()),
            "counts of at least 0",
        )
        need(any(one.value for one in holds.values()), "an urn that holds something")
        draws = self.term_of(urn.fields["draws"])
        if taken := [self._number(other) for other in holds if other in self.known]:
            draws = Term(draws.value - sum(taken))
        others = sum(
            (count.value for other, count in holds.items() if other not in (name, *self.known)), Fraction(0)
        )
        return urn_law(holds[name], Term(others), draws, replaces="replace" in urn.words)

    def joint_cells(self, joint: Joint) -> list[Cell]:
        """They name no variable, so every world has the same."""
        if joint.names not in (cells := self.root._cells):
            cells[joint.names] = self._read_cells(joint)
        return cells[joint.names]

    def _read_cells(self, joint: Joint) -> list[Cell]:
        rows, columns = ([self.term_of(value).value for value in values] for values in joint.values)
        cells = [self.term_of(cell) for row in joint.cells for cell in row]
        check_chances(cells)
        pairs = list(product(rows, columns))
        first, second = map(Name, joint.names)
        events = [all_of([compared(first, "==", x), compared(second, "==", y)]) for x, y in pairs]
        lines = zip(events, self._as_printed(events, cells), strict=True)
        return list(
            zip(pairs, (self.root.named(cell, "P", event, rule="cell") for event, cell in lines), strict=True)
        )

    def _joint_law(self, joint: Joint, name: str) -> Law:
        own = joint.names.index(name)
        other, cells = joint.names[1 - own], self.joint_cells(joint)
        kept = [
            (at[own], cell)
            for at, cell in cells
            if other not in self.known or at[1 - own] == self._number(other)
        ]
        by_value = {value: [cell for at, cell in kept if at == value] for value, _ in kept}
        if other not in self.known:
            return Table({value: _added(cells).by("marginal") for value, cells in by_value.items()})
        condition = compared(Name(other), "==", self._number(other))
        whole = self.root.named(_added([cell for _, cell in kept]), "P", condition, rule="marginal")
        return Table({value: (total(cells) / whole).by("conditional") for value, cells in by_value.items()})

    def outcomes(self, names: tuple[str, ...]) -> list[Outcome] | None:
        """Every way that these can turn out. None unless there are finitely many."""
        order = list(dict.fromkeys([*self.ancestors(*names), *names]))
        found: list[Outcome] = []
        try:
            for outcome in self._outcomes(order, names):
                found.append(outcome)
                if len(found) > MAX_OUTCOMES:
                    raise too_many()
        except _Endless:
            return None
        return found

    def _outcomes(self, order: list[str], wanted: tuple[str, ...]) -> Iterator[Outcome]:
        is_free = len(set(map(self.model.block, order))) == len(order) and not self.ancestors(*order)
        first, *rest = order
        if is_free or not rest:
            choices = [self._chances(name) for name in order]
            if prod(map(len, choices)) > MAX_OUTCOMES:
                raise too_many()
            for picks in product(*choices):
                values, chances = zip(*picks, strict=True)
                yield dict(zip(order, values, strict=True)), prod(chances, start=Fraction(1))
        elif (
            first not in wanted
            and self.values_of(first) is None
            and any(self.update_by(name) for name in rest)
        ):
            yield from self._outcomes(rest, wanted)  # its children have predictions without it
        else:
            for value, chance in self._chances(first):
                for others, given in self.knowing(first, value)._outcomes(rest, wanted):
                    yield {first: value} | others, chance * given

    def _chances(self, name: str) -> list[tuple[Fraction, Fraction]]:
        placed, values = self.law(name), self.values_of(name)
        if placed is None or values is None:
            raise _Endless
        chances = ((value, placed.law.at((value - placed.shift) / placed.scale).value) for value in values)
        return [(value, chance) for value, chance in chances if chance]

    def named(
        self, term: Term, kind: str, *arguments: Node, rule: str = "", given: tuple[Node, ...] = ()
    ) -> Term:
        """The term as the line that answers this query. `rule` is for a term that has none."""
        query = self.model.query(kind, arguments, (*self.conditions, *given))
        is_of_events = all(name[0] == "#" for name in names_in(*arguments, *query.given))
        if term.query == query or (term.query and kind == "P" and is_of_events):
            return term
        if term.query or term.rule == "param":
            return Term(term.value, "+", (term,), rule if rule in _RESTATING else "same", query)
        fallback = rule if term.inputs or rule == "enumerated" else "given"
        return Term(term.value, term.operator, term.inputs, term.rule or fallback, query)

    def noting(self, term: Term, placed: Placed) -> Term:
        self.notes.setdefault(term.query, []).append((placed.subject, placed.law, self.conditions))
        return term


def _added(cells: list[Term]) -> Term:
    """A table's cells are read off it, and need no lines of their own."""
    return called("+", *(cell.value for cell in cells))


class _Endless(Exception):
    pass
