"""Derivations from givens in any form, or from a table: apply the basic rules until nothing is new."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from quizgen.probability.events import Event, Space
from quizgen.probability.queries import Query, probability_of
from quizgen.probability.steps import Step, complement_step, piece, union_step

_MAX_CONJUNCTIONS = 1000
_MAX_TERMS = 64


class Relation(NamedTuple):
    """`whole` is the sum, the product or the union of `parts`. None stands for certainty.

    A mixture's parts are a prior and two likelihoods; its whole is the total probability.
    """

    kind: str
    whole: Query | None
    parts: tuple[Query, ...]


class RuleSteps:
    def __init__(self, space: Space, known: Iterable[Step], counted: bool) -> None:
        self.space = space
        self.counted = counted
        self.known = {step.query: step for step in known if step.query}

    def derive(self, query: Query) -> Step:
        top, bottom = self._plain(query.event & query.given), self._plain(query.given)
        wanted = top if query.kind == "N" else query
        steps = self._chain(wanted, [top, bottom])
        if wanted in steps:
            return steps[wanted]
        if top in steps and bottom in steps:
            rule = "share" if self.counted else "conditional"
            if probability_of(query.given, query.event) in self.known:
                rule = "bayes"
            return Step(query, rule, "/", (steps[top], steps[bottom]))
        return Step(query, "solved")

    def _plain(self, event: Event) -> Query:
        return Query("N" if self.counted else "P", event, self.space.always)

    def _chain(self, wanted: Query, also: list[Query]) -> dict[Query, Step]:
        """Round by round, so that each quantity is reached in the fewest rounds, by its easiest route."""
        steps = dict(self.known)
        relations = list(self._relations([wanted, *also]))
        while wanted not in steps and not (wanted not in also and all(query in steps for query in also)):
            found: dict[Query, Step] = {}
            for relation in relations:
                unknown = [q for q in (relation.whole, *relation.parts) if q and q not in steps]
                if len(unknown) == 1 and (step := _solve(relation, unknown[0], steps)):
                    found[unknown[0]] = min(found.get(unknown[0], step), step, key=_effort)
            if not found:
                break
            steps |= found
        return steps

    def _relations(self, asked: list[Query]) -> Iterator[Relation]:
        space = self.space
        mentioned = [query for query in (*self.known, *asked) if (query.kind == "N") == self.counted]
        conditionals = dict.fromkeys(
            query._replace(event=event)
            for query in mentioned
            if query.conditional
            for event in (query.event, ~query.event, *self._siblings(query.event))
        )
        for query in conditionals:
            yield Relation("sum", None, (query, query._replace(event=~query.event)))
            if siblings := self._siblings(query.event):
                yield Relation("sum", None, tuple(query._replace(event=event) for event in siblings))
            yield Relation(
                "product", self._plain(query.event & query.given), (self._plain(query.given), query)
            )
        events = [e for q in (*mentioned, *conditionals) for e in (q.event & q.given, q.given) if e.branches]
        for event in dict.fromkeys(events):
            yield from self._about(event)
        for query in conditionals:
            halves = (self._plain(query.event & side) for side in (query.given, ~query.given))
            yield Relation("total", self._plain(query.event), tuple(halves))
        if prod(size + 1 for size in space.sizes) <= _MAX_CONJUNCTIONS:
            for chosen in product(*([space.always, *space.states(v)] for v in range(len(space.sizes)))):
                event = space.all_of(chosen)
                for variable in sorted(set(range(len(space.sizes))) - event.variables):
                    parts = tuple(self._plain(event & state) for state in space.states(variable))
                    yield Relation("total", self._whole(event), parts)
        for query in conditionals:
            parts = (self._plain(query.given), query, query._replace(given=~query.given))
            yield Relation("mixture", self._plain(query.event), parts)

    def _about(self, event: Event) -> Iterator[Relation]:
        for union in (event, ~event):
            if len(union.disjuncts) == 2:
                first, second = union.disjuncts
                yield Relation(
                    "union", self._plain(union), tuple(map(self._plain, (first, second, first & second)))
                )
        yield Relation("sum", self._whole(self.space.always), (self._plain(event), self._plain(~event)))
        if not event.assignment and (pieces := event.pieces(_MAX_TERMS)):
            yield Relation("sum", self._plain(event), tuple(map(self._plain, pieces)))

    def _whole(self, event: Event) -> Query | None:
        return self._plain(event) if event.branches or self.counted else None

    def _siblings(self, event: Event) -> list[Event]:
        return self.space.states(event.variable) if event.assignment and len(event.variables) == 1 else []


@lru_cache(maxsize=4096)
def _effort(step: Step) -> int:
    return bool(step.inputs) + sum(map(_effort, step.inputs))


def _solve(relation: Relation, unknown: Query, steps: dict[Query, Step]) -> Step | None:
    kind, whole, parts = relation
    others = tuple(steps[part] for part in parts if part != unknown)
    if whole is None:
        return complement_step(unknown, others)
    if kind == "mixture":
        if unknown != parts[0]:
            return None
        hit, false_alarm = others
        spans = piece("-", steps[whole], false_alarm), piece("-", hit, false_alarm)
        return Step(unknown, "mixture", "/", spans)
    if unknown == whole:
        if kind == "union":
            return union_step(unknown, *others)
        rule = {"product": "joint", "total": "total", "sum": "disjoint"}[kind]
        return Step(
            unknown, "add" if unknown.kind == "N" else rule, "*" if kind == "product" else "+", others
        )
    if kind == "product":
        if not unknown.conditional:
            return Step(unknown, "unjoin", "/", (steps[whole], *others))
        reverse = steps.get(probability_of(unknown.given, unknown.event))
        rule = "bayes" if reverse and reverse.rule == "given" else "conditional"
        return Step(unknown, rule, "/", (steps[whole], *others))
    if kind == "union":
        if unknown == parts[2]:
            return Step(unknown, "overlap", "-", (piece("+", *others), steps[whole]))
        return Step(unknown, "overlap", "-", (piece("+", steps[whole], others[1]), others[0]))
    return Step(unknown, "remainder", "-", (steps[whole], *others))
