"""Events, queries and numbers in a student's words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from quizgen.authoring.template import Template, Text
from quizgen.drawing.draw import Draw
from quizgen.drawing.negation import negated
from quizgen.numeric import (
    Form,
    Number,
    decimal_text,
    exact_places,
    form_of,
    is_inexact,
    places_for,
    short_text,
)
from quizgen.probability.events import Event
from quizgen.probability.layout import Layout
from quizgen.probability.queries import Query
from quizgen.records.document import Inlines
from quizgen.rendering.math import flat_text
from quizgen.rendering.wording import Wording

_SHOWN_DIGITS = 4
_EXACT_DIGITS = 6  # a decimal this short is shown whole
_SIMPLE_DENOMINATOR = 10_000
_FAMILIAR_DENOMINATOR = 12  # 1/3 reads better than 0.3333, even among decimals
_STATED_DENOMINATOR = 1000  # and so does a given such as 1/365, with its complement
_WORDING_KEYS = {"P": "probability", "N": "count"}
LATEX_ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "%$#&_{}"} | {"\\": r"\backslash ", "^": "ˆ", "~": "∼"}
)


_NumberWriter = Callable[[int, int, bool], tuple[str, bool]]


class _Style(NamedTuple):
    """What decides how a draw's numbers are written."""

    in_fractions: bool
    stated_denominators: frozenset[int]
    wording: Wording


@dataclass
class _Phrases:
    labels: dict[tuple[int, int], Inlines | None] = field(default_factory=dict)
    events: dict[Event, str] = field(default_factory=dict)
    quoted: dict[Event, str] = field(default_factory=dict)
    queries: dict[Query, str] = field(default_factory=dict)
    letters: dict[Layout, dict[Event, str]] = field(default_factory=dict)


@lru_cache(maxsize=1024)
def _shared_phrases(template: Template, _wording: Wording, _setting: object) -> _Phrases | None:
    """Draws share their phrases, unless a label holds a value."""
    labels = [label for event in template.model.events for label in event.labels] if template.model else []
    return None if any(label and label.slots for label in labels) else _Phrases()


class Phrasing:
    """`letters` stand for events in formulas, in place of their labels."""

    def __init__(
        self, draw: Draw, fill: Callable[[Text], Inlines], letters: Mapping[Event, str] | None = None
    ) -> None:
        self.draw = draw
        self.wording = draw.wording
        self.fill = fill
        self.letters = letters or {}
        setting = (*self.letters.items(), *(draw.model.data if draw.template.model else ()))
        self.phrases = _shared_phrases(draw.template, draw.wording, setting) or _Phrases()
        self._labels, self._events = self.phrases.labels, self.phrases.events
        self._quoted, self._queries = self.phrases.quoted, self.phrases.queries

    def label(self, variable: int, state: int) -> Inlines:
        """A state's name in a figure, where it stands beside its alternatives."""
        return self._label(variable, state) or (self.wording.text("figures.otherwise"),)

    def has_label(self, variable: int, state: int) -> bool:
        return self._label(variable, state) is not None

    def _label(self, variable: int, state: int) -> Inlines | None:
        """None for a negation that has no words of its own."""
        if (variable, state) not in self._labels:
            vocabulary, label = self.draw.vocabulary, None
            text = vocabulary.labels[variable][state]
            if text is not None and text.document:
                label = self.fill(text)
            elif not (vocabulary.plain[variable] and state):
                label = (vocabulary.space.variables[variable].states[state].replace("_", " "),)
            elif self._in_english:
                own = self.label(variable, 0)
                if isinstance(own[0], str) and negated(flat_text(own)) and (start := negated(own[0])):
                    label = (start, *own[1:])
            self._labels[variable, state] = label
        return self._labels[variable, state]

    @property
    def _in_english(self) -> bool:
        language = self.wording.language
        return language.tag.partition("-")[0] == "en" and "solution.not" not in language.strings

    def event(self, event: Event) -> str:
        """An event inside a formula."""
        if event not in self._events:
            self._events[event] = self._described(event, self._state, self._negation)
        return self._events[event]

    def quoted(self, event: Event) -> str:
        """An event inside a sentence. In quotation marks, a label of any grammar fits."""
        if event not in self._quoted:
            if event.assignment and all(self.has_label(*state) for state in event.assignment.items()):
                self._quoted[event] = self.wording.text("solution.quoted", event=self.event(event))
            else:
                self._quoted[event] = self._described(event, self._quoted_state, self._opposite)
        return self._quoted[event]

    def _described(self, event: Event, state: Callable[[int, int], str], negate: Callable[[str], str]) -> str:
        text = self.wording.text
        if not event.branches:
            return text("solution.everything" if event is event.space.always else "solution.nothing")
        return event.describe(state, f" {text('solution.and')} ", f" {text('solution.or')} ", negate)

    def _state(self, variable: int, state: int) -> str:
        event = self.draw.vocabulary.space.states(variable)[state]
        if event in self.letters:
            return self.letters[event]
        label = None if self.letters and ~event in self.letters else self._label(variable, state)
        return flat_text(label) if label else self._negation(self.event(~event))

    def _negation(self, words: str) -> str:
        if words not in self.letters.values():
            words = self.wording.text("solution.quoted", event=words)
        return self.wording.text("solution.not", event=words)

    def _quoted_state(self, variable: int, state: int) -> str:
        if label := self._label(variable, state):
            return self.wording.text("solution.quoted", event=flat_text(label))
        return self._opposite(self._quoted_state(variable, 0))

    def _opposite(self, words: str) -> str:
        return self.wording.text("solution.opposite", event=words)

    def query(self, query: Query) -> str:
        if query not in self._queries:
            kind, event, given = _WORDING_KEYS.get(query.kind, query.kind), query.event, query.given
            if query.kind == "P" and any(event.implies(data) for data in self.draw.model.data):
                kind = "relative-likelihood" if query.conditional else "weight"  # these are no probabilities
                event, given = (given, event) if query.conditional else (event, given)
            inside = self.event(event)
            if query.rival is not None and query.rival is not ~event:
                inside = self.wording.text("solution.against", event=inside, rival=self.event(query.rival))
            if query.conditional:
                inside += f" | {self.event(given)}"
            self._queries[query] = self.wording.text(f"solution.{kind}", event=inside)
        return self._queries[query]

    def population(self) -> str:
        noun = self.draw.template.population
        return (noun and flat_text(self.fill(noun))) or self.wording.text("solution.cases")

    def _stated(self) -> list[Fraction]:
        """The numbers, other than whole ones, that the working starts from."""
        draw = self.draw
        values = (
            [g.value for g in draw.model.givens.values()] if draw.template.model else draw.params.values()
        )
        return [value for value in values if isinstance(value, Fraction) and value.denominator != 1]

    @cached_property
    def _write(self) -> _NumberWriter:
        stated = self._stated()
        in_fractions = bool(stated) and all(form_of(value) is Form.FRACTION for value in stated)
        unending = (value.denominator for value in stated if exact_places(value) is None)
        denominators = frozenset(d for d in unending if d <= _STATED_DENOMINATOR)
        return _number_writer(_Style(in_fractions, denominators, self.wording))

    def written(self, value: Fraction) -> tuple[str, bool]:
        """A number in the working, and whether that is exact. A question in fractions is worked in them."""
        return self._write(*value.as_integer_ratio(), is_inexact(value))

    def number(self, value: Fraction) -> str:
        return self.written(value)[0]

    def operand(self, value: Fraction) -> str:
        text = self.number(value)
        return f"({text})" if "/" in text or text.startswith("-") else text

    def equals(self, value: Fraction, *, exact: bool = True, decimal: bool = False) -> str:
        """'= 0.095', or '≈ 0.5689' where the digits go on. With `decimal`, a fraction gets one too."""
        text, is_exact = self.written(value)
        result = f"{'=' if exact and is_exact else '≈'} {text}"
        if decimal and "/" in text:
            text, is_exact = working_text(value)
            result += f" {'=' if is_exact else '≈'} {self.wording.number(text)}"
        return result

    def headcount(self, count: int) -> str:
        return f"{count:,}".replace(",", "," if self.wording.language.decimal == "." else "\u00a0")


@lru_cache(maxsize=16)
def _number_writer(style: _Style) -> _NumberWriter:
    """Most numbers recur, in a draw and between draws. Two ints are far quicker to hash than a Fraction."""
    return lru_cache(maxsize=4096)(partial(_written, style))


def _written(style: _Style, top: int, bottom: int, inexact: bool) -> tuple[str, bool]:
    value = Fraction(top, bottom)
    if inexact:
        value = Number(value, Form.INEXACT)
    elif bottom <= _SIMPLE_DENOMINATOR:
        familiar = bottom <= _FAMILIAR_DENOMINATOR or bottom in style.stated_denominators
        if style.in_fractions or (familiar and exact_places(value) is None):
            return str(value), True
    text, exact = working_text(value)
    return style.wording.number(text), exact


def working_text(value: Fraction) -> tuple[str, bool]:
    """A number as a short decimal, and whether that is exact."""
    top, bottom = value.as_integer_ratio()
    if bottom == 1:
        return str(top), not is_inexact(value)
    # Near 1, it is the digits of the complement that matter.
    places = max(places_for(1 - value if 99 * bottom < 100 * top < 100 * bottom else value, _SHOWN_DIGITS), 2)
    longest = places + _EXACT_DIGITS - _SHOWN_DIGITS
    if 10**longest % bottom == 0 and not is_inexact(value):
        return short_text(value, longest), True
    return decimal_text(value, places), False
