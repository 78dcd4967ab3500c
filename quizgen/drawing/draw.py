"""One set of params, with the model that they give and what the question has printed so far."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from quizgen.authoring.template import QUERY_FUNCTIONS, Template, Text
from quizgen.drawing.text import Filling, typed_numbers
from quizgen.drawing.working import Working
from quizgen.errors import BadDraw, QuizgenError, raise_all
from quizgen.expressions.evaluation import Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Node
from quizgen.numeric import Fraction
from quizgen.records.document import Document, Inlines
from quizgen.rendering.wording import Wording
from quizgen.topics.events.topic import Events
from quizgen.topics.notation import Notation
from quizgen.topics.protocol import Topic
from quizgen.topics.terms import Term
from quizgen.topics.variables.topic import Variables


class Unwanted(BadDraw):
    """A draw that the author expects to be thrown away now and then."""


class Draw:
    def __init__(self, template: Template, params: dict[str, Value], wording: Wording) -> None:
        self.template = template
        self.params = params
        self.wording = wording
        self.values = dict(params)  # the params, then the named parts as they are solved
        self.scope = Scope(self.values, FUNCTIONS | dict.fromkeys(QUERY_FUNCTIONS, self._query))
        self.printed: set[Fraction] = set()
        self.model_tried = False
        self.term_of: Callable[[Node], Term] = Working(self).of_expression

    @cached_property
    def topic(self) -> Topic[Any]:
        """The question's model, solved."""
        self.model_tried = True
        try:
            return Variables(self) if self.template.variables else Events(self)
        except QuizgenError as error:
            raise error.at(self.template.place) from None

    @cached_property
    def notation(self) -> Notation:
        stated = self.topic.stated() if self.template.has_model else self.params.values()
        counted = self.template.has_model and self.topic.is_counted()
        return Notation([one for one in stated if isinstance(one, Fraction)], self.wording, counted=counted)

    def check(self) -> None:
        """Raise a BadDraw unless these numbers make a question. The cheap conditions go first."""
        if self.template.misprints and not self.template.former_rules:
            raise_all(self.template.misprints)
        for condition in self.template.require:
            if not condition.holds(self.scope):
                problem = f"The condition '{condition.source}' does not hold."
                raise Unwanted(problem, "Loosen it, or widen the params' ranges.", condition.place)
        if self.template.has_model:
            _ = self.topic

    def question(self, text: Text | None) -> Document:
        """Question text must print exactly, and what it prints is noted."""
        if text is None:
            return ()
        self.printed.update(typed_numbers(text.document, self.wording.language.decimal))
        return Filling(self, text, exact=True, posed=True).document()

    def line(self, text: Text) -> Inlines:
        """A choice or a label."""
        return Filling(self, text, exact=True).line()

    def note(self, text: Text | None) -> Inlines:
        """Feedback. Like a solution, it may round."""
        return Filling(self, text, exact=False).line() if text else ()

    def solution(self, text: Text, steps: Document) -> Document:
        return Filling(self, text, exact=False, steps=steps).document()

    def _query(self, call: Call, scope: Scope) -> Value:
        return self.topic.value(call, scope)
