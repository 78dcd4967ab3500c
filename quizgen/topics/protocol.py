"""What drawing and solutions ask of a topic, and what a topic may use of a draw."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

from quizgen.authoring.template import Template, Text
from quizgen.expressions.evaluation import Scope, Value
from quizgen.expressions.syntax import Call, Node
from quizgen.numeric import Fraction
from quizgen.probability.mistakes import MistakeValue
from quizgen.records.document import Block, Document, Inlines
from quizgen.rendering.wording import Wording
from quizgen.topics.notation import Notation
from quizgen.topics.terms import Comparison, Quantity, Term

Q = TypeVar("Q", bound=Quantity)


class Mistake(Protocol):
    """An entry in a topic's catalogue. Draws keep a `core` one clear of the answer."""

    @property
    def name(self) -> str: ...
    @property
    def core(self) -> bool: ...


class Topic(Protocol[Q]):
    """A question's model, solved for one draw. Making one raises BadDraw if the numbers are impossible."""

    # Read
    def value(self, call: Call, scope: Scope) -> Value: ...
    def stated(self) -> list[Fraction]:
        """The numbers that the working starts from."""

    def is_counted(self) -> bool:
        """Whether whole numbers alone make it a question in fractions, as with dice and urns."""

    # Derive
    def derive(self, call: Call) -> Term: ...
    def comparison(self, call: Call) -> Comparison:
        """What decides a call of `independent`."""

    def other_routes(self, query: Q, earlier: Sequence[Q]) -> Iterator[Term]:
        """Ways that may pass through earlier answers. Those that reach another value are dropped."""

    def as_taught(self, term: Term, earlier: Sequence[Q]) -> Term:
        """An asked query's working as a solution shows it, after parts that ask for `earlier`."""

    def is_likelihood(self, query: Q, posterior: Q) -> bool:
        """Whether it says how likely the posterior's evidence is, under its hypothesis."""

    def complement(self, query: Q) -> Q | None: ...

    # Mistakes
    def mistakes(self, queries: Sequence[Q]) -> dict[Mistake, dict[Q, list[MistakeValue]]]:
        """In the catalogue's order, each with its values for the queries to which it applies."""

    def feedback_field(self, field: str, query: Q) -> str:
        """What a field of a mistake's feedback, such as {prior}, stands for."""

    def role(self, start: Term) -> str:
        """What a number that the working starts from stands for. Empty if it has no name."""

    # Names
    def name(self, query: Q, *, in_formula: bool = False) -> str: ...
    def legend(self, queries: Sequence[Q], told: Sequence[Q] = ()) -> list[Block]:
        """What a student must be told before formulas in these, who has just read formulas in `told`."""

    def order(self, query: Q) -> tuple[object, ...]:
        """Sorts the lines under one rule. A line without a query has ()."""

    def abridged(self, lines: list[Term], roots: Sequence[Term]) -> list[Term]:
        """Those worth printing, of very many lines under one rule."""

    # Figures
    def figure(self, call: Call, *, posed: bool) -> Block:
        """A `posed` figure stands in the question, and never shows what is asked."""

    def has_chosen_blanks(self) -> bool:
        """Whether the author has hidden entries of a figure. Those blanks say what is asked."""

    def shows_tree(self) -> bool:
        """Whether what a student can read off is in a tree, and not in a table."""

    def retold(self, query: Q, earlier: Sequence[Q]) -> list[Block]:
        """The answer in a form that is easier to picture, if there is one that `earlier` has not had."""


class Context(Protocol):
    """The draw that a topic or a solution belongs to."""

    template: Template
    params: dict[str, Value]
    wording: Wording
    scope: Scope
    printed: set[Fraction]
    term_of: Callable[[Node], Term]

    @property
    def topic(self) -> Topic[Any]: ...
    @property
    def notation(self) -> Notation: ...
    def line(self, text: Text) -> Inlines: ...
    def solution(self, text: Text, steps: Document) -> Document: ...
