"""Events as a `Topic`: its mistakes, names and figures, on top of its model."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from quizgen.errors import BadDraw
from quizgen.expressions.syntax import Call
from quizgen.probability.events import Event
from quizgen.probability.mistakes import CATALOGUE, MistakeValue, counts_of, rules_for
from quizgen.probability.queries import Query, Undetermined, probability_of
from quizgen.records.document import Block, Document, Paragraph
from quizgen.topics.events.figures import Figures
from quizgen.topics.events.frequencies import natural_frequencies
from quizgen.topics.events.letters import with_letters
from quizgen.topics.events.model import EventModel
from quizgen.topics.events.phrasing import Phrasing
from quizgen.topics.notation import letters_sentence
from quizgen.topics.protocol import Mistake
from quizgen.topics.terms import Term

_FEW_STATES = 8  # with no more, every line of the working is printed
# The quantities that feedback may quote, each from the query that was asked.
_QUANTITIES: dict[str, Callable[[Query], Query]] = {
    "prior": lambda query: probability_of(query.event),
    "rest": lambda query: probability_of(~query.event),
    "evidence": lambda query: probability_of(query.given),
    "both": lambda query: probability_of(query.event & query.given),
    "false_alarm": lambda query: probability_of(query.given, ~query.event),
    "prior_odds": lambda query: query._replace(given=query.given.space.always),
}


@lru_cache(maxsize=4096)
def _order(query: Query) -> tuple[object, ...]:
    states = sorted(((query.event & query.given).assignment or {}).items())
    return (query.conditional, states) if query.conditional or states else ()


class Events(EventModel):
    @cached_property
    def _words(self) -> Phrasing:
        return Phrasing(self)

    @cached_property
    def _symbols(self) -> Phrasing:
        return with_letters(self._words)

    def mistakes(self, queries: Sequence[Query]) -> dict[Mistake, dict[Query, list[MistakeValue]]]:
        found: dict[Mistake, dict[Query, list[MistakeValue]]] = {}
        for query in queries:
            for rule in rules_for(self.model.outline, query):
                if values := rule.values(self.model, query):
                    found.setdefault(rule, {})[query] = values
        return {rule: found[rule] for rule in CATALOGUE if rule in found} if queries[1:] else found

    def feedback_field(self, field: str, query: Query) -> str:
        if field in ("event", "given"):
            return self._words.quoted(getattr(query, field))
        if field not in _QUANTITIES:
            return self.name(query) if field == "asked" else ""
        quoted = _QUANTITIES[field](query)
        if self.model.outline.counted and quoted.kind == "P":
            top, bottom = counts_of(self.model, quoted.event & quoted.given, quoted.given)
            return f"{self.name(quoted)} = {top} / {bottom}"
        try:
            return f"{self.name(quoted)} {self.draw.notation.equals(self.model.value(quoted))}"
        except (Undetermined, BadDraw):
            return self.name(quoted)

    def name(self, query: Query, *, in_formula: bool = False) -> str:
        return (self._symbols if in_formula else self._words).query(query)

    def role(self, start: Term) -> str:
        return self.name(start.query) if isinstance(start.query, Query) else ""

    def in_formula(self, event: Event) -> str:
        return self._symbols.event(event)

    def legend(self, queries: Sequence[Query], told: Sequence[Query] = ()) -> list[Block]:
        """Letters take one line, so each part has its own."""
        blocks: list[Block] = []
        if self._symbols.letters:
            legends, named = self._symbols.phrases.legends, tuple(queries)
            if named not in legends:
                legends[named] = self._letters_in(named)
            blocks += legends[named]
        if self.model.data and not told:
            blocks.append(Paragraph((self.draw.wording.text("solution.up-to-scale"),)))
        return blocks

    def _letters_in(self, queries: Sequence[Query]) -> Document:
        used = {v for q in queries for e in (q.event, q.given, q.rival or q.event) for v in e.variables}
        meanings = [
            self.draw.wording.text("solution.letter", letter=letter, event=self._words.quoted(event))
            for event, letter in self._symbols.letters.items()
            if event.variable in used
        ]
        return (Paragraph((letters_sentence(meanings, self.draw.wording),)),) if meanings else ()

    def order(self, query: Query) -> tuple[object, ...]:
        return _order(query)

    def abridged(self, lines: list[Term], roots: Sequence[Term]) -> list[Term]:
        """The first, the last, and those about what is asked."""
        if max(self.model.space.sizes) <= _FEW_STATES:
            return lines
        asked = [q.event for root in roots if isinstance(q := root.query, Query) and q.event.assignment]
        special = [
            term
            for term in lines
            if isinstance(q := term.query, Query)
            and any(e is q.given or e in q.event.conjuncts for e in asked)
        ]
        special = special if len(special) <= 2 else []
        return [term for at, term in enumerate(lines) if at < 4 or at >= len(lines) - 2 or term in special]

    def figure(self, call: Call, *, posed: bool) -> Block:
        return Figures(self._words, posed=posed).build(call)

    def is_counted(self) -> bool:
        return False

    def has_chosen_blanks(self) -> bool:
        return bool(self.hidden)

    def shows_tree(self) -> bool:
        return bool(self.branches) and not self.shown

    def retold(self, query: Query, earlier: Sequence[Query]) -> list[Block]:
        if (own := natural_frequencies(self._words, query)) is None:
            return []
        before = (natural_frequencies(self._words, one) for one in earlier)
        if any(other and other.table == own.table for other in before):
            return [Paragraph((f"{own.again} {own.end}",))]
        return [Paragraph((own.start,)), own.table, Paragraph((own.end,))]
