"""The probability of some ranges of one distribution, with the values that a student would write down."""

from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.expressions.syntax import Node
from quizgen.numeric import Fraction
from quizgen.topics.terms import Term, total
from quizgen.topics.variables.forms import compared, names_in, negated
from quizgen.topics.variables.laws.curves import Approximated
from quizgen.topics.variables.laws.finite import Table, summed_up
from quizgen.topics.variables.model import Query
from quizgen.topics.variables.ranges import Span
from quizgen.topics.variables.world import Placed, World

_ONE_BY_ONE = 8  # values


def chance_in(world: World, placed: Placed, spans: Sequence[Span], event: Node) -> Term:
    term = _Sum(world, placed).of(spans, event)
    if (
        isinstance(term.query, Query)
        and not placed.law.is_discrete
        and set(names_in(event)) == set(names_in(placed.subject))
        and not isinstance(placed.law, Approximated)
    ):
        term = replace(term, query=None)  # with a density, < and ≤ need no line between them
    return world.noting(world.named(term, "P", event), placed)


class _Sum:
    def __init__(self, world: World, placed: Placed) -> None:
        self._world, self._placed, self._law, self._subject = world, placed, placed.law, placed.subject

    def _line(self, term: Term, event: Node, rule: str = "add-chances") -> Term:
        return self._world.noting(self._world.named(term, "P", event, rule=rule), self._placed)

    def _points(self, values: Sequence[Fraction]) -> Term:
        lines = [self._line(self._law.at(x), compared(self._subject, "==", x), "one-value") for x in values]
        return lines[0] if len(lines) == 1 else summed_up(lines).by("add-chances")

    def of(self, spans: Sequence[Span], event: Node) -> Term:
        law = self._law
        if isinstance(law, Table):
            held = [x for x in law.values() if any(span.holds(x) for span in spans)]
            others = sorted({*law.values()} - {*held})
            return self._shorter(held, others if len(others) + 2 < len(held) else None, event)
        if isinstance(law, Approximated):
            spans = [span.corrected(law.step) for span in spans]
        spans = [span.on_steps() for span in spans] if law.is_discrete else spans
        kept = [one for span in spans if (one := span.within(law.low, law.high))]
        if not law.is_discrete:
            kept = [span for span in kept if _has_length(span, law.low, law.high)]
        elif not (kept[:1] and not kept[1:] and law.between(*kept[0][:2])):
            inside, outside = self._few(kept), self._few(_gaps(kept, law.low, law.high))
            if inside is not None or outside is not None:
                is_longer = inside is not None and outside is not None and len(outside) + 1 < len(inside)
                return self._shorter(inside, outside if inside is None or is_longer else None, event)
        if len(kept) == 1:
            return self._span(kept[0])
        lines = [self._line(self._span(span), span.event(self._subject)) for span in kept]
        return total(lines).by("disjoint") if lines else Term(Fraction(0), rule="certain")

    def _few(self, spans: Sequence[Span]) -> list[Fraction] | None:
        values: list[Fraction] = []
        for span in spans:
            low, high = (
                self._law.low if span.low is None else span.low,
                self._law.high if span.high is None else span.high,
            )
            if low is None or high is None or len(values) + high - low >= _ONE_BY_ONE:
                return None
            values += [low + step for step in range(int(high - low) + 1)]
        return values

    def _shorter(
        self, inside: Sequence[Fraction] | None, outside: Sequence[Fraction] | None, event: Node
    ) -> Term:
        if inside == [] or outside == []:
            return Term(Fraction(inside != []), rule="certain")
        if outside is None:
            return self._points(inside or ())
        others = self._points(outside)
        return (1 - (self._line(others, negated(event)) if outside[1:] else others)).by("complement")

    def _span(self, span: Span) -> Term:
        law, (low, high) = self._law, span[:2]
        if low is None and high is None:
            return Term(Fraction(1), rule="certain")
        if direct := law.between(low, high):
            return direct

        def up_to(x: Fraction) -> Term:
            return self._line(law.up_to(x), compared(self._subject, "<=", x))

        if low is None:
            assert high is not None
            return up_to(high)
        below = up_to(low - 1 if law.is_discrete else low)
        return (1 - below).by("complement") if high is None else (up_to(high) - below).by("between")


def _has_length(span: Span, low: Fraction | None, high: Fraction | None) -> bool:
    first, last = low if span.low is None else span.low, high if span.high is None else span.high
    return first is None or first != last


def _gaps(spans: Sequence[Span], low: Fraction | None, high: Fraction | None) -> list[Span]:
    """The whole numbers between these spans."""
    starts = [None, *(span.high + 1 for span in spans if span.high is not None)]
    ends = [*(span.low - 1 for span in spans if span.low is not None), None]
    starts = starts[1:] if spans and spans[0].low is None else starts
    return [Span(start, end) for start, end in zip(starts, ends, strict=False)]
