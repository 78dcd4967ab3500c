"""The graph of the working behind an answer.

It joins the author's arithmetic to a topic's derivations. The solution, the mistakes, early rounding and
follow-through all read it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from quizgen.expressions.evaluation import Scope, as_number, calculate, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Node
from quizgen.numeric import Fraction

OPERATORS = ("+", "-", "*", "/", "^")
_NO_NAMES = Scope({}, FUNCTIONS)


class Quantity(Protocol):
    """What a query asks for, such as P(a | b). Only its topic knows more of it than its function's name."""

    @property
    def kind(self) -> str: ...


@dataclass(eq=False, slots=True)
class Term:
    """A number, and how it comes about: an operator or a function applied to the inputs."""

    value: Fraction
    operator: str = ""
    inputs: tuple["Term", ...] = ()
    rule: str = ""  # the topic's rule; 'param' or 'part' for a named value
    query: Quantity | None = None
    node: Node | None = None  # what the author wrote for it
    asked: bool = False  # the answer itself names this query

    @property
    def worked_out(self) -> bool:
        return bool(self.inputs) or self.rule in ("solved", "part")


class Comparison(NamedTuple):
    left: Term
    right: Term
    test: str = ""  # the wording of the test of independence that it makes, if any


def apply(operator: str, values: list[Fraction]) -> Fraction:
    if operator in OPERATORS:
        result = values[0]
        for value in values[1:]:
            result = calculate(operator, result, value)
        return result
    if operator == "negate":
        return calculate("-", Fraction(0), values[0])
    return as_number(evaluate(Call(operator, tuple(map(Literal, values))), _NO_NAMES))


def terms_of(root: Term) -> list[Term]:
    """Each term once, after its inputs."""
    seen: dict[Term, None] = {}
    _visit(root, seen)
    return list(seen)


def _visit(term: Term, seen: dict[Term, None]) -> None:
    for source in term.inputs:
        if source not in seen:
            _visit(source, seen)
    seen[term] = None


def asked_terms(term: Term) -> Iterator[Term]:
    if term.asked:
        yield term
    elif term.rule != "param":
        for source in term.inputs:
            yield from asked_terms(source)


def recompute(terms: list[Term], change: Callable[[Term, Fraction], Fraction]) -> Fraction:
    """The last term's value, where `change` may replace each term's result as it is reached."""
    changed: dict[Term, Fraction] = {}
    for term in terms:
        value = term.value
        if not changed.keys().isdisjoint(term.inputs):
            value = apply(term.operator, [changed.get(source, source.value) for source in term.inputs])
        if (value := change(term, value)) is not term.value:
            changed[term] = value
    return value
