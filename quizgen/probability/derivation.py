"""The textbook's way to each answer, and the other ways that a student may take from earlier answers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from quizgen.probability.events import Event
from quizgen.probability.network_steps import NetworkSteps
from quizgen.probability.outline import Outline
from quizgen.probability.queries import Query, count_of, probability_of
from quizgen.probability.rule_steps import RuleSteps
from quizgen.probability.steps import ONE, Step, piece


class Derivations:
    """Finds the steps to each query. The student can read those in `shown` off the question's table."""

    def __init__(self, outline: Outline, shown: tuple[Query, ...]) -> None:
        self.outline = outline
        space = outline.space
        read_off = [Step(query, "shown") for query in shown]
        if outline.counted:
            cells = [count_of(row & column) for row in space.states(0) for column in space.states(1)]
            stated = [Step(cell, "given") for cell in cells]
        else:
            stated = [Step(query, "given") for query in outline.stated]
        self.sources: list[RuleSteps | NetworkSteps] = (
            [RuleSteps(space, read_off, outline.counted)] if shown else []
        )
        self.sources.append(
            NetworkSteps(outline) if outline.network else RuleSteps(space, stated, outline.counted)
        )
        self._steps: dict[Query, Step] = {}

    def derive(self, query: Query) -> Step:
        if query not in self._steps:
            self._steps[query] = self._compare(query, query.rival) if query.rival else self._find(query)
        return self._steps[query]

    def _find(self, query: Query) -> Step:
        for source in self.sources:
            if (step := source.derive(query)).rule != "solved":
                break
        return step

    def _p(self, event: Event, given: Event | None = None) -> Step:
        return self.derive(probability_of(event, given))

    def _compare(self, query: Query, rival: Event) -> Step:
        sides = query.event, rival
        if query.kind == "bayes_factor":
            return Step(query, "factor", "/", tuple(self._p(query.given, side) for side in sides))
        if query.conditional and self.outline.leads_to(query.event, query.given):
            return self.updated_odds(query, self.outline.space.always, query.given)
        if self.outline.counted:
            return Step(query, "odds", "/", tuple(self.derive(count_of(s & query.given)) for s in sides))
        return Step(query, "odds", "/", tuple(self._p(side, query.given) for side in sides))

    def updated_odds(self, query: Query, before: Event, news: Event) -> Step:
        prior, factor = query._replace(given=before), query._replace(kind="bayes_factor", given=news)
        return Step(query, "posterior-odds", "*", (self.derive(prior), self.derive(factor)))

    def other_routes(self, query: Query, earlier: Sequence[Query]) -> Iterator[Step]:
        """Ways that may pass through the earlier answers. Some need independence: check their values."""
        if query.kind == "odds":
            yield from self._odds_routes(query, earlier)
        elif query.kind == "bayes_factor":
            posterior = query._replace(kind="odds")
            prior = posterior._replace(given=self.outline.space.always)
            yield piece("/", self.derive(posterior), self.derive(prior))
            yield piece("/", ONE, self.derive(query.inverted))
            if 1 < len(query.given.conjuncts) <= len(earlier) + 1:
                yield piece("*", *(self.derive(query._replace(given=seen)) for seen in query.given.conjuncts))
        elif query.kind == "P":
            yield from self._probability_routes(query, earlier)
        yield from self._sums(query, earlier)

    def _odds_routes(self, query: Query, earlier: Sequence[Query]) -> Iterator[Step]:
        assert query.rival is not None
        own = self._p(query.event, query.given)
        if query.rival is ~query.event:
            yield piece("/", own, piece("-", ONE, own))
        yield piece("/", own, self._p(query.rival, query.given))
        yield piece("/", self._p(query.event & query.given), self._p(query.rival & query.given))
        yield piece("/", ONE, self.derive(query.inverted))
        if query.conditional:
            yield self.updated_odds(query, self.outline.space.always, query.given)
        for before in dict.fromkeys(other.given for other in earlier if other.conditional):
            if news := self.beyond(query.given, before):
                yield self.updated_odds(query, before, news)
                yield self.updated_odds(query, news, before)

    def _probability_routes(self, query: Query, earlier: Sequence[Query]) -> Iterator[Step]:
        event, given = query.event, query.given
        if query.conditional:
            joint, rest = self._p(event & given), self._p(~event & given)
            yield piece("/", joint, self._p(given))
            yield piece("/", joint, Step(probability_of(given), "solved"))  # the total, worked out afresh
            yield piece("/", joint, piece("+", joint, rest))
            yield piece("/", piece("*", self._p(event), self._p(given, event)), self._p(given))
            hit, miss = (piece("*", self._p(side), self._p(given, side)) for side in (event, ~event))
            yield piece("/", hit, piece("+", hit, miss))
        if any(other.rival for other in earlier):
            odds = Query("odds", event, given, ~event)
            for route in (self.derive(odds), *self._odds_routes(odds, earlier)):
                yield piece("/", route, piece("+", ONE, route))
        for other in earlier:
            if other.kind == "P" and other.conditional:
                yield from self._after_update(query, other)

    def _after_update(self, query: Query, earlier: Query) -> Iterator[Step]:
        """An earlier conditional probability serves as the new prior, or as a factor of a joint."""
        event, before = earlier.event, earlier.given
        known = self.derive(earlier)
        if not query.conditional and query.event is event & before:
            yield piece("*", self._p(before), known)

        def branches(news: Event) -> tuple[Step, Step]:
            return (
                piece("*", known, self._p(news, event & before)),
                piece("*", piece("-", ONE, known), self._p(news, ~event & before)),
            )

        if query.given is before and not query.event.variables & event.variables:
            yield piece("+", *branches(query.event))
        elif query.event in (event, ~event) and (news := self.beyond(query.given, before)):
            own, other = branches(news)
            yield piece("/", own if query.event is event else other, piece("+", own, other))

    def _sums(self, query: Query, earlier: Sequence[Query]) -> Iterator[Step]:
        """An earlier answer is a part of this one, or the last shares of a partition are left."""
        if query.rival:
            return
        kin = [other.event for other in earlier if other._replace(event=query.event) == query]
        apart: list[Event] = []
        for event in kin:
            if event.implies(query.event) and event is not query.event:
                rest = query._replace(event=query.event & ~event)
                yield piece("+", self.derive(query._replace(event=event)), self.derive(rest))
            elif query.event.implies(event) and event is not query.event and len(self.sources) > 1:
                rest = query._replace(event=event & ~query.event)  # in a table, a total less its other cells
                yield piece("-", self.derive(query._replace(event=event)), self.derive(rest))
            elif all(event & other is event.space.never for other in (query.event, *apart)):
                apart.append(event)
        whole = self.outline.space.any_of([query.event, *apart])
        if apart and (whole.assignment is not None or len(whole.variables) == 1):
            total = (
                ONE if query.kind == "P" and not whole.branches else self.derive(query._replace(event=whole))
            )
            yield piece("-", total, *(self.derive(query._replace(event=event)) for event in apart))

    def beyond(self, evidence: Event, before: Event) -> Event | None:
        """The observations that the evidence adds to the earlier ones."""
        news = [seen for seen in evidence.conjuncts if not before.implies(seen)]
        return self.outline.space.all_of(news) if news and evidence.implies(before) else None


@lru_cache(maxsize=1024)
def derivations(outline: Outline, shown: tuple[Query, ...] = ()) -> Derivations:
    return Derivations(outline, shown)
