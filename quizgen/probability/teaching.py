"""The way that a question teaches, where that is not the shortest way from its givens.

Solutions take it, and a key's margin for early rounding covers it as well as `Derivations.derive`.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from quizgen.probability.derivation import Derivations
from quizgen.probability.events import Event
from quizgen.probability.queries import Query, probability_of
from quizgen.probability.steps import ONE, Step, complement_step, piece, union_step


@lru_cache(maxsize=4096)
def as_taught(usual: Derivations, query: Query, earlier: tuple[Query, ...], tree: tuple[Query, ...]) -> Step:
    """`earlier` is what earlier parts ask for, and `tree` is what the question's tree shows."""
    for first in reversed(earlier):
        if step := _from_odds(usual, query, first) or _from_posterior(usual, query, first):
            return _read_off(step, tree)
    return _read_off(_in_table(usual, query), tree)


def _read_off(step: Step, tree: Collection[Query]) -> Step:
    done: dict[Step, Step] = {}

    def read(one: Step) -> Step:
        if one not in done:
            if one.query in tree:
                done[one] = Step(one.query, "shown")
            else:
                inputs = tuple(map(read, one.inputs))
                done[one] = one if inputs == one.inputs else Step(one.query, one.rule, one.operator, inputs)
        return done[one]

    return read(step) if tree else step


def _from_odds(usual: Derivations, query: Query, first: Query) -> Step | None:
    """The probability of either side, once the odds are known."""
    is_same = first.kind == "odds" and query.kind == "P" and first.given is query.given
    if not is_same or first.rival is not ~first.event or query.event not in (first.event, first.rival):
        return None
    if usual.outline.is_stated(query) or usual.outline.counted:
        return None
    odds = usual.derive(first)
    return Step(query, "from-odds", "/", (odds if query.event is first.event else ONE, piece("+", ONE, odds)))


def _from_posterior(usual: Derivations, query: Query, first: Query) -> Step | None:
    """The first posterior is the prior for more evidence, or gives the weights of a prediction."""
    outline, before = usual.outline, first.given
    if not (outline.network and len(first.event.variables) == 1 and outline.leads_to(first.event, before)):
        return None
    cause = first.event.variable
    states = outline.space.states(cause)
    is_prediction = query.given is before
    news = query.event if is_prediction else usual.beyond(query.given, before)
    if not (news and news.assignment and before.assignment and first.kind == query.kind):
        return None
    parents = {parent for variable in news.variables for parent in outline.network.parents[variable]}
    if (
        cause not in parents
        or not parents <= {cause, *before.variables}
        or not news.variables.isdisjoint(outline.network.ancestry(before.variables))
    ):
        return None
    if query.kind == "odds":
        is_next = query._replace(given=before) == first and parents == {cause}
        return usual.updated_odds(query, before, news) if is_next and len(states) == 2 else None
    if query.kind != "P" or not (is_prediction or query.event in states):
        return None
    priors = _posteriors(usual, first, states)
    known = outline.space.always if parents == {cause} else before
    factors = [(priors[state], usual.derive(probability_of(news, state & known))) for state in states]
    if is_prediction:
        return Step(query, "predict", "+", tuple(piece("*", *pair) for pair in factors))
    joints = tuple(
        Step(probability_of(state & news, before), "new-prior", "*", pair)
        for state, pair in zip(states, factors, strict=True)
    )
    total = Step(probability_of(news, before), "total", "+", joints)
    return Step(query, "bayes", "/", (joints[states.index(query.event)], total))


def _posteriors(usual: Derivations, first: Query, states: Sequence[Event]) -> dict[Event, Step]:
    return {
        state: complement_step(first._replace(event=state), [usual.derive(first)])
        if state is ~first.event
        else usual.derive(first._replace(event=state))
        for state in states
    }


def _in_table(usual: Derivations, query: Query) -> Step:
    """A row or a column by the addition rule, and two rows pooled by adding them."""
    step = usual.derive(query)
    if step.rule in ("share", "conditional"):
        top, bottom = step.inputs
        return Step(query, step.rule, "/", (_either(usual, top), _pooled(usual, bottom)))
    return _either(usual, step)


def _either(usual: Derivations, step: Step) -> Step:
    if (query := step.query) and step.inputs and len(query.event.disjuncts) == 2:
        first, second = query.event.disjuncts
        if first & second is not first.space.never and (
            parts := _shown(usual, query, (first, second, first & second))
        ):
            return union_step(query, *parts)
    return step


def _pooled(usual: Derivations, step: Step) -> Step:
    if (query := step.query) and step.inputs and len(query.event.variables) == 1:
        rows = [row for row in query.event.space.states(query.event.variable) if row.implies(query.event)]
        if parts := _shown(usual, query, rows):
            return Step(query, "add" if query.kind == "N" else "disjoint", "+", parts)
    return step


def _shown(usual: Derivations, query: Query, events: Sequence[Event]) -> tuple[Step, ...]:
    """The query for each of these events, if the table has them all."""
    steps = tuple(usual.derive(query._replace(event=event)) for event in events)
    return steps if all(step.rule == "shown" for step in steps) else ()
