"""Events, queries and numbers in a student's words."""

import re
from collections.abc import Callable
from fractions import Fraction

from quizgen.authoring.template import Text
from quizgen.generation.draw import Draw
from quizgen.numeric import Form, decimal_text, form_of, is_inexact, places_for, short_text
from quizgen.probability.events import Event
from quizgen.probability.queries import Query
from quizgen.records.document import Inlines, Math, leaves, source_text
from quizgen.rendering.math import math_text

_SHOWN_DIGITS = 4
_EXACT_DIGITS = 6  # a decimal this short is shown whole
_SIMPLE_DENOMINATOR = 1000
_ENGLISH_VERB = re.compile(r"^(is|are|was|were) (?!not )")
_WORDING_KEYS = {"P": "probability", "N": "count"}


class Phrasing:
    def __init__(self, draw: Draw, fill: Callable[[Text], Inlines]) -> None:
        self.draw = draw
        self.wording = draw.wording
        self._fill = fill
        self._events: dict[Event, str] = {}
        self._queries: dict[Query, str] = {}

    def label(self, variable: int, state: int) -> Inlines:
        vocabulary = self.draw.vocabulary
        text = vocabulary.labels[variable][state]
        if text is not None and text.document:
            return self._fill(text)
        if not (vocabulary.plain[variable] and state):
            return (vocabulary.space.variables[variable].states[state].replace("_", " "),)
        first, *rest = own = self.label(variable, 0)
        if (
            isinstance(first, str)
            and _ENGLISH_VERB.match(first)
            and "solution.not" not in self.wording.language.strings
        ):
            return (_ENGLISH_VERB.sub(r"\1 not ", first), *rest)
        return self.wording.inlines("solution.not", event=own)

    def state(self, variable: int, state: int) -> str:
        return flat_text(self.label(variable, state))

    def event(self, event: Event) -> str:
        if event not in self._events:
            text = self.wording.text
            if not event.branches:
                words = text("solution.everything")
            elif event.assignment and len(event.variables) == 1:
                words = self.state(event.variable, event.assignment[event.variable])
            else:
                words = event.describe(
                    lambda variable, state: self.event(event.space.states(variable)[state]),
                    f" {text('solution.and')} ",
                    f" {text('solution.or')} ",
                    lambda words: text("solution.not", event=words),
                )
            self._events[event] = words
        return self._events[event]

    def query(self, query: Query) -> str:
        if query not in self._queries:
            inside = self.event(query.event)
            if query.rival is not None:
                inside = self.wording.text("solution.against", event=inside, rival=self.event(query.rival))
            if query.conditional:
                inside += f" | {self.event(query.given)}"
            key = f"solution.{_WORDING_KEYS.get(query.kind, query.kind)}"
            self._queries[query] = self.wording.text(key, event=inside)
        return self._queries[query]

    def number(self, value: Fraction) -> str:
        return self.wording.number(working_text(value)[0])

    def operand(self, value: Fraction) -> str:
        text = self.number(value)
        return f"({text})" if "/" in text or value < 0 else text

    def equals(self, value: Fraction) -> str:
        """'= 0.095', or '≈ 0.5689' where the digits go on."""
        text, exact = working_text(value)
        return f"{'=' if exact else '≈'} {self.wording.number(text)}"


def working_text(value: Fraction) -> tuple[str, bool]:
    """A number as it stands in a line of working, and whether that is exact."""
    if value.denominator == 1:
        return str(value.numerator), not is_inexact(value)
    if form_of(value) is Form.FRACTION and value.denominator <= _SIMPLE_DENOMINATOR:
        return str(value), True
    # Near 1, it is the digits of the complement that matter.
    places = places_for(
        1 - value if 99 * value.denominator < 100 * value.numerator and value < 1 else value, _SHOWN_DIGITS
    )
    places = max(places, 2)
    longest = places + _EXACT_DIGITS - _SHOWN_DIGITS
    if 10**longest % value.denominator == 0 and not is_inexact(value):
        return short_text(value, longest), True
    return decimal_text(value, places), False


def flat_text(content: Inlines) -> str:
    """One line of text, with any math in Unicode."""
    return "".join([math_text(n.latex) if isinstance(n, Math) else source_text(n) for n in leaves(content)])
