"""An answer told again in natural frequencies: a two-way table of whole cases, and how to read it."""

from collections.abc import Sequence
from contextlib import suppress
from math import lcm
from typing import NamedTuple

from quizgen.errors import BadDraw
from quizgen.numeric import Fraction, is_inexact
from quizgen.probability.events import Event
from quizgen.probability.queries import Query, Undetermined
from quizgen.records.document import Inlines, Table
from quizgen.topics.events.phrasing import Phrasing

_LARGEST = 100_000  # a larger crowd is no easier to picture than a decimal
_SMALLEST = 50
_MAX_ROWS = 6


class _NoWholeNumbers(Exception):
    pass


class Retelling(NamedTuple):
    start: str
    again: str  # in place of the start and the table, where an earlier part has the same
    table: Table
    end: str


def natural_frequencies(words: Phrasing, query: Query) -> Retelling | None:
    """Nothing where the givens fix no whole numbers, or where the question has a table already."""
    model = words.events.model
    if model.outline.counted or model.data or words.events.shown:
        return None
    if query.kind in ("P", "odds") and not model.outline.is_stated(query):
        with suppress(Undetermined, BadDraw, _NoWholeNumbers):
            return _update(words, query) if query.conditional else _overall(words, query)
    return None


def _overall(words: Phrasing, query: Query) -> Retelling | None:
    outline, event = words.events.model.outline, query.event
    if query.rival:
        return None
    if groups := outline.hypotheses(event):
        crowd = _Crowd(words, groups, event)
        return crowd.told("total", event=words.quoted(event), sum=crowd.count(event))
    if len(event.disjuncts) == 2:
        first, second = event.disjuncts
        if first & second is event.space.never:
            return None
        crowd = _Crowd(words, [first, ~first], second)
        counts = map(crowd.count, (first, second, first & second, event))
        return crowd.told("union", sum="{} + {} − {} = {}".format(*counts))
    for group in event.conjuncts if len(event.conjuncts) > 1 else ():
        rest = event.space.all_of(other for other in event.conjuncts if other is not group)
        if outline.leads_to(group, rest):
            crowd = _Crowd(words, _alternatives(group), rest)
            return crowd.told(
                "cell", row=words.quoted(group), column=words.quoted(rest), count=crowd.count(event)
            )
    return None


def _update(words: Phrasing, query: Query) -> Retelling | None:
    outline, event, given = words.events.model.outline, query.event, query.given
    if outline.leads_to(given, event) and not outline.leads_to(event, given):
        return None
    crowd = _Crowd(words, [event, query.rival] if query.rival else _alternatives(event), given)
    column, count = words.quoted(given), crowd.count(event & given)
    if query.rival:
        rows = {"event": words.quoted(event), "rival": words.quoted(query.rival)}
        return crowd.told("ratio", given=column, count=count, other=crowd.count(query.rival & given), **rows)
    total = crowd.count(given)
    return crowd.told("share", event=words.quoted(event), given=column, sum=total, count=count, total=total)


def _alternatives(event: Event) -> list[Event]:
    states = event.space.states(event.variable) if len(event.variables) == 1 else []
    return states if event in states and len(states) <= _MAX_ROWS else [event, ~event]


class _Crowd:
    """The smallest round population that splits into whole numbers, by the rows and by one event."""

    def __init__(self, words: Phrasing, rows: Sequence[Event], column: Event) -> None:
        self.words, self.rows, self.column = words, rows, column
        self.shares: dict[Event, Fraction] = {}
        for row in rows:
            for event in (row, row & column):
                with suppress(Undetermined):
                    self.shares[event] = words.events.model.probability(event)
        self.rows = [row for row in rows if row in self.shares and row & column in self.shares]
        if not 0 < len(self.rows) <= _MAX_ROWS:
            raise _NoWholeNumbers
        self.size = _round_size(list(self.shares.values()))

    def count(self, event: Event) -> str:
        share = self.shares[event] if event in self.shares else self.words.events.model.probability(event)
        if self.size % share.denominator:
            raise _NoWholeNumbers
        return self.words.draw.notation.headcount(self._cases(share))

    def _cases(self, share: Fraction) -> int:
        return self.size // share.denominator * share.numerator

    def told(self, ending: str, **fields: str) -> Retelling:
        size, population = self.words.draw.notation.headcount(self.size), self.words.population()
        fields |= {"size": size, "population": population}
        text = self.words.wording.text
        start, again, end = [
            text(f"solution.frequency-{key}", **fields) for key in ("start", "again", ending)
        ]
        return Retelling(start, again, self._table(), end)

    def _table(self) -> Table:
        total, headcount = (self.words.wording.text("figures.total"),), self.words.draw.notation.headcount
        counts = [
            (self._name(row), self._cases(self.shares[row & self.column]), self._cases(self.shares[row]))
            for row in self.rows
        ]
        if is_whole := sum(cases for _, _, cases in counts) == self.size:
            counts.append((total, sum(inside for _, inside, _ in counts), self.size))
        body = tuple(
            (name, (headcount(inside),), (headcount(cases - inside),), (headcount(cases),))
            for name, inside, cases in counts
        )
        header = ((), self._name(self.column), self._name(~self.column), total)
        return Table(header, body, "lrrr", row_headers=True, totals=is_whole)

    def _name(self, event: Event) -> Inlines:
        """The opposite of what is named beside it needs no long name of its own."""
        if label := self.words.own_label(event):
            return label
        is_opposite = event is ~self.column or (len(self.rows) == 2 and event is ~self.rows[0])
        return (self.words.wording.text("figures.otherwise") if is_opposite else self.words.event(event),)


def _round_size(shares: Sequence[Fraction]) -> int:
    needed = lcm(*(share.denominator for share in shares))
    if needed > _LARGEST or any(map(is_inexact, shares)):
        raise _NoWholeNumbers
    size = needed
    for prime in (2, 5):
        while size % prime == 0:
            size //= prime
    while size % needed or size < _SMALLEST:
        size *= 10
    if size > _LARGEST:
        raise _NoWholeNumbers
    return size
