"""Derivations from priors and likelihoods: complements, joints, their total, the quotient."""

from math import prod

from quizgen.probability.events import Event
from quizgen.probability.outline import Outline
from quizgen.probability.queries import Query, probability_of
from quizgen.probability.steps import Step, complement_step, union_step

_MAX_TERMS = 64


class NetworkSteps:
    def __init__(self, outline: Outline) -> None:
        assert outline.network is not None
        self.shape = outline.network
        self.space = outline.space
        self.steps = {query: Step(query, "given") for query in outline.stated}
        self.stated = set(outline.stated)

    def derive(self, query: Query) -> Step:
        if query not in self.steps:
            step = self._from_tables(query)
            self.steps[query] = step or (
                self._conditional(query) if query.conditional else self._joint(query)
            )
        return self.steps[query]

    def _of(self, event: Event) -> Step:
        return self.derive(probability_of(event))

    def _from_tables(self, query: Query) -> Step | None:
        """The query as an entry of a table, or a product of entries, where no summing is needed."""
        if (opposite := query._replace(event=~query.event)) in self.stated:
            return complement_step(query, [self.steps[opposite]])
        asked, known = query.event.assignment, query.given.assignment
        if (
            not asked
            or known is None
            or not asked.keys().isdisjoint(self.shape.ancestry(query.given.variables))
        ):
            return None
        states = known | asked
        if any(parent not in states for variable in asked for parent in self.shape.parents[variable]):
            return None
        entries = [
            probability_of(
                self.space.states(variable)[asked[variable]],
                self.space.fixing({parent: states[parent] for parent in parents}),
            )
            for variable, parents in self.shape.parents.items()
            if variable in asked
        ]
        if entries == [query]:
            others = [state for state in self.space.states(query.event.variable) if state is not query.event]
            return complement_step(query, (self.derive(query._replace(event=other)) for other in others))
        linked = any(parent in asked for variable in asked for parent in self.shape.parents[variable])
        rule = "irrelevant" if len(entries) == 1 else "joint" if linked else "independent"
        return Step(query, rule, "*", tuple(map(self.derive, entries)))

    def _conditional(self, query: Query) -> Step:
        event, given = query.event, query.given
        evidence = probability_of(given)
        causes = set(self.shape.ancestry(given.variables)) - given.variables
        bayes = bool(event.variables & causes)
        if len(event.variables) == 1 and bayes:
            # Split over the hypotheses asked about, so that the numerator is one of the terms.
            total = self._total(evidence, event.variable)
        else:
            total = self.derive(evidence)
        return Step(query, "bayes" if bayes else "conditional", "/", (self._of(event & given), total))

    def _joint(self, query: Query) -> Step:
        event = query.event
        if event.assignment:
            hidden = [v for v in self.shape.ancestry(event.variables) if v not in event.variables]
            if len(hidden) == 1 or prod(self.space.sizes[v] for v in hidden) <= _MAX_TERMS:
                return self._total(query, hidden[0])
        elif len(event.disjuncts) == 2:
            first, second = event.disjuncts
            return union_step(query, self._of(first), self._of(second), self._of(first & second))
        elif event.branches and (~event).assignment:
            return complement_step(query, [self._of(~event)])
        elif event.branches and (pieces := event.pieces(_MAX_TERMS)):
            return Step(query, "disjoint", "+", tuple(map(self._of, pieces)))
        return Step(query, "solved")

    def _total(self, query: Query, variable: int) -> Step:
        return Step(
            query, "total", "+", tuple(self._of(s & query.event) for s in self.space.states(variable))
        )
