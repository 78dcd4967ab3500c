"""An answer told again in natural frequencies: so many whole cases out of so many."""

from collections.abc import Iterable, Sequence
from math import lcm

from quizgen.errors import BadDraw
from quizgen.numeric import is_inexact
from quizgen.probability.events import Event
from quizgen.probability.queries import Query, Undetermined, probability_of
from quizgen.records.document import Block, Listing, Paragraph
from quizgen.topics.events.phrasing import Phrasing

_LARGEST = 10_000_000  # a larger crowd is no easier to picture than a decimal
_MAX_GROUPS = 6


class _NoWholeNumbers(Exception):
    pass


def natural_frequencies(words: Phrasing, query: Query) -> list[Block]:
    """Nothing where the givens fix no whole numbers, or where the question is in counts already."""
    model = words.events.model
    if (
        model.outline.counted
        or model.data
        or query.kind not in ("P", "odds")
        or model.outline.is_stated(query)
    ):
        return []
    try:
        return _Telling(words).of(query)
    except (Undetermined, BadDraw, _NoWholeNumbers):
        return []


class _Telling:
    def __init__(self, words: Phrasing) -> None:
        self.words = words
        self.model = words.events.model
        self.size = 0
        self.counts: dict[Event, int] = {}

    def of(self, query: Query) -> list[Block]:
        outline, event = self.model.outline, query.event
        if query.conditional:
            return self._update(query)
        if query.rival:
            return []
        if groups := outline.hypotheses(event):
            self._count(groups, event)
            return self._told(self._splits(groups, event), "total", event=event, sum=self._sum(groups, event))
        if len(event.disjuncts) == 2:
            return self._union(event, *event.disjuncts)
        for group in event.conjuncts if len(event.conjuncts) > 1 else ():
            rest = self.model.space.all_of(other for other in event.conjuncts if other is not group)
            if outline.leads_to(group, rest):
                self._count([group], rest)
                return self._told(self._splits([group], rest), "joint", count=self._n(event))
        return []

    def _update(self, query: Query) -> list[Block]:
        outline, event, given = self.model.outline, query.event, query.given
        backwards = outline.leads_to(event, given)
        if not backwards and outline.leads_to(given, event):
            return []
        groups: Sequence[Event] = [event, query.rival or ~event]
        if query.rival:
            self._count(groups, given)
            own, other = (self._n(group & given) for group in groups)
            return self._told(self._splits(groups, given), "odds", given=given, count=own, other=other)
        if not backwards or outline.is_stated(probability_of(given)):
            groups = [event] if backwards else []
            self._count(groups, given, given, event & given)
            total = self._n(given)
        else:
            if len(event.variables) == 1 and len(self.model.space.states(event.variable)) <= _MAX_GROUPS:
                groups = self.model.space.states(event.variable)
            self._count(groups, given, event & given)
            total = self._sum(groups, given)
        lines = self._splits(groups, given)
        return self._told(
            lines,
            "share",
            event=event,
            given=given,
            sum=total,
            count=self._n(event & given),
            total=self._n(given),
        )

    def _union(self, event: Event, first: Event, second: Event) -> list[Block]:
        parts = first, second, first & second
        self._count([], event, event, *parts)
        lines = [self._say("group", event=part, count=self._n(part)) for part in parts]
        working = "{} + {} − {} = {}".format(*map(self._n, (*parts, event)))
        return self._told(lines, "union", sum=working)

    def _count(self, groups: Sequence[Event], within: Event, *others: Event) -> None:
        """Choose the smallest round population in which all these events have whole counts."""
        if len(groups) > _MAX_GROUPS:
            raise _NoWholeNumbers
        events = (*groups, *(group & within for group in groups), *others)
        shares = {event: self.model.probability(event) for event in events}
        needed = lcm(*(share.denominator for share in shares.values()))
        if needed > _LARGEST or any(map(is_inexact, shares.values())):
            raise _NoWholeNumbers
        odd = needed
        for prime in (2, 5):
            while odd % prime == 0:
                odd //= prime
        self.size = odd
        while self.size % needed or self.size < 50:
            self.size *= 10
        if self.size > _LARGEST:
            raise _NoWholeNumbers
        self.counts = {event: self.size // s.denominator * s.numerator for event, s in shares.items()}

    def _headcount(self, event: Event) -> int:
        return self.counts[event] if event in self.counts else int(self.size * self.model.probability(event))

    def _n(self, event: Event) -> str:
        return self.words.draw.notation.headcount(self._headcount(event))

    def _sum(self, groups: Sequence[Event], event: Event) -> str:
        self.counts[event] = sum(self.counts[group & event] for group in groups)
        return f"{' + '.join(self._n(group & event) for group in groups)} = {self._n(event)}"

    def _splits(self, groups: Iterable[Event], event: Event) -> list[str]:
        return [
            self._say("split", group=group, count=self._n(group), event=event, both=self._n(group & event))
            for group in groups
            if self.counts[group]
        ]

    def _say(self, key: str, **fields: Event | str) -> str:
        said = {name: self.words.quoted(f) if isinstance(f, Event) else f for name, f in fields.items()}
        size = self.words.draw.notation.headcount(self.size)
        return self.words.wording.text(f"solution.frequency-{key}", size=size, **said)

    def _told(self, lines: list[str], ending: str, **fields: Event | str) -> list[Block]:
        population = self.words.population()
        start, end = (
            self._say("start", population=population),
            self._say(ending, population=population, **fields),
        )
        if not lines:
            return [Paragraph((f"{start} {end}",))]
        return [
            Paragraph((start,)),
            Listing(tuple((Paragraph((line,)),) for line in lines)),
            Paragraph((end,)),
        ]
