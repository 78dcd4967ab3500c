"""Events and queries in a student's words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from quizgen.authoring.template import Template
from quizgen.probability.events import Event
from quizgen.probability.outline import Outline
from quizgen.probability.queries import Query
from quizgen.records.document import Document, Inlines
from quizgen.rendering.math import flat_text
from quizgen.rendering.wording import Wording
from quizgen.topics.events.model import EventModel
from quizgen.topics.events.negation import negated

_WORDING_KEYS = {"P": "probability", "N": "count"}


@dataclass
class _Phrases:
    labels: dict[tuple[int, int], Inlines | None] = field(default_factory=dict)
    events: dict[Event, str] = field(default_factory=dict)
    quoted: dict[Event, str] = field(default_factory=dict)
    queries: dict[Query, str] = field(default_factory=dict)
    legends: dict[tuple[Query, ...], Document] = field(default_factory=dict)
    letters: dict[Outline, dict[Event, str]] = field(default_factory=dict)


@lru_cache(maxsize=1024)
def _shared_phrases(template: Template, _wording: Wording, _setting: object) -> _Phrases | None:
    """Draws share their phrases, unless a label holds a value."""
    labels = [label for event in template.model.events for label in event.labels] if template.model else []
    return None if any(label and label.slots for label in labels) else _Phrases()


class Phrasing:
    """Names events and queries by their labels, or by `letters` where those are given."""

    def __init__(self, events: EventModel, letters: Mapping[Event, str] | None = None) -> None:
        self.events = events
        self.draw = draw = events.draw
        self.wording = draw.wording
        self.letters = letters or {}
        setting = (*self.letters.items(), *events.model.data)
        self.phrases = _shared_phrases(draw.template, draw.wording, setting) or _Phrases()

    def label(self, variable: int, state: int) -> Inlines:
        """A state's name in a figure, where it stands beside its alternatives."""
        return self._label(variable, state) or (self.wording.text("figures.otherwise"),)

    def has_label(self, variable: int, state: int) -> bool:
        return self._label(variable, state) is not None

    def own_label(self, event: Event) -> Inlines | None:
        """Where the event is a single state, and has words of its own."""
        states = event.assignment or {}
        return self._label(event.variable, states[event.variable]) if len(states) == 1 else None

    def _label(self, variable: int, state: int) -> Inlines | None:
        """None for a negation that has no words of its own."""
        if (variable, state) not in self.phrases.labels:
            vocabulary, label = self.events.vocabulary, None
            text = vocabulary.labels[variable][state]
            if text is not None and text.document:
                label = self.draw.line(text)
            elif not (vocabulary.plain[variable] and state):
                label = (vocabulary.space.variables[variable].states[state].replace("_", " "),)
            elif self._in_english:
                own = self.label(variable, 0)
                if isinstance(own[0], str) and negated(flat_text(own)) and (start := negated(own[0])):
                    label = (start, *own[1:])
            self.phrases.labels[variable, state] = label
        return self.phrases.labels[variable, state]

    @property
    def _in_english(self) -> bool:
        language = self.wording.language
        return language.tag.partition("-")[0] == "en" and "solution.not" not in language.strings

    def event(self, event: Event) -> str:
        """An event inside a formula."""
        if event not in self.phrases.events:
            self.phrases.events[event] = self._described(event, self._state, self._negation)
        return self.phrases.events[event]

    def quoted(self, event: Event) -> str:
        """An event inside a sentence. In quotation marks, a label of any grammar fits."""
        if event not in self.phrases.quoted:
            if event.assignment and all(self.has_label(*state) for state in event.assignment.items()):
                self.phrases.quoted[event] = self.wording.text("solution.quoted", event=self.event(event))
            else:
                self.phrases.quoted[event] = self._described(event, self._quoted_state, self._opposite)
        return self.phrases.quoted[event]

    def _described(self, event: Event, state: Callable[[int, int], str], negate: Callable[[str], str]) -> str:
        text = self.wording.text
        if not event.branches:
            return text("solution.everything" if event is event.space.always else "solution.nothing")
        return event.describe(state, f" {text('solution.and')} ", f" {text('solution.or')} ", negate)

    def _state(self, variable: int, state: int) -> str:
        event = self.events.vocabulary.space.states(variable)[state]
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
        if query not in self.phrases.queries:
            kind, event, given = _WORDING_KEYS.get(query.kind, query.kind), query.event, query.given
            if query.kind == "P" and any(event.implies(data) for data in self.events.model.data):
                kind = "relative-likelihood" if query.conditional else "weight"  # these are no probabilities
                event, given = (given, event) if query.conditional else (event, given)
            inside = self.event(event)
            if query.rival is not None and query.rival is not ~event:
                inside = self.wording.text("solution.against", event=inside, rival=self.event(query.rival))
            if query.conditional:
                inside += f" | {self.event(given)}"
            self.phrases.queries[query] = self.wording.text(f"solution.{kind}", event=inside)
        return self.phrases.queries[query]

    def population(self) -> str:
        noun = self.draw.template.population
        return (noun and flat_text(self.draw.line(noun))) or self.wording.text("solution.cases")
