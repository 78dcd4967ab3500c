"""The graph of the working behind an answer.

It joins the author's arithmetic to a topic's derivations. The solution, the mistakes, early rounding and
follow-through all read it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from msgspec import Struct

from quizgen.expressions.arithmetic import fits
from quizgen.expressions.evaluation import Scope, as_number, calculate, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Node
from quizgen.numeric import MAX_BITS, Fraction, inexact

OPERATORS = ("+", "-", "*", "/", "^")
SINCE = "since"  # an operator whose value is its first input. The others are the reasons for it
_UNSHOWN_WORK = ("solved", "part", "enumerated", "enumerated-mean", "integrated", "searched", "peak")
_NO_NAMES = Scope({}, FUNCTIONS)


class Quantity(Protocol):
    """What a query asks for, such as P(a | b). Only its topic knows more of it than its function's name."""

    @property
    def kind(self) -> str: ...


class Term(Struct, eq=False, gc=False):  # a working has no cycles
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
        return bool(self.inputs) or self.rule in _UNSHOWN_WORK

    def by(self, rule: str) -> "Term":
        """As a line of its own under this rule, unless it has one already."""
        if self.query:
            return Term(self.value, "+", (self,), rule)
        return Term(self.value, self.operator, self.inputs, self.rule or (rule if self.inputs else ""))

    # So that a formula reads as it does in a book.
    def __add__(self, other: "Operand") -> "Term":
        return total([self, _term(other)])

    def __sub__(self, other: "Operand") -> "Term":
        return called("-", self, other)

    def __rsub__(self, other: "Operand") -> "Term":
        return called("-", other, self)

    def __mul__(self, other: "Operand") -> "Term":
        return product([self, _term(other)])

    def __rmul__(self, other: "Operand") -> "Term":
        return product([_term(other), self])

    def __truediv__(self, other: "Operand") -> "Term":
        return called("/", self, other)

    def __rtruediv__(self, other: "Operand") -> "Term":
        return called("/", other, self)

    def __pow__(self, other: "Operand") -> "Term":
        is_short = fits(self.value, int(_term(other).value))
        return called("^", self if is_short else inexact(self.value), other)

    def __neg__(self) -> "Term":
        return called("negate", self)


Operand: TypeAlias = Term | Fraction | int


def _term(operand: Operand) -> Term:
    return (
        operand
        if isinstance(operand, Term)
        else Term(operand if isinstance(operand, Fraction) else Fraction(operand))
    )


def called(operator: str, *operands: Operand) -> Term:
    inputs = tuple(map(_term, operands))
    value = apply(operator, [term.value for term in inputs])
    # A very long fraction is rounded, so that there is room to calculate on with it.
    return Term(inexact(value) if 3 * value.denominator.bit_length() > MAX_BITS else value, operator, inputs)


def _chained(operator: str, terms: Sequence[Term], neutral: int) -> Term:
    """Without a bare 0 or 1 that changes nothing, and without brackets around the first operand."""
    kept = [term for term in terms if term.value != neutral or term.inputs or term.query]
    if kept[1:] and kept[0].operator == operator and not (kept[0].rule or kept[0].query or kept[0].node):
        kept[:1] = kept[0].inputs
    return called(operator, *kept) if kept[1:] else kept[0] if kept else _term(neutral)


def total(terms: Sequence[Term]) -> Term:
    return _chained("+", terms, 0)


def product(terms: Sequence[Term]) -> Term:
    return _chained("*", terms, 1)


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
    if operator == SINCE:
        return values[0]
    if operator == "negate":
        return calculate("-", Fraction(0), values[0])
    return as_number(evaluate(Call(operator, tuple(map(Literal, values))), _NO_NAMES))


def terms_of(*roots: Term) -> list[Term]:
    """Each term once, after its inputs."""
    seen: dict[Term, None] = {}
    for root in roots:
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
        for source in term.inputs:
            if source in changed:
                value = apply(term.operator, [changed.get(one, one.value) for one in term.inputs])
                break
        if (value := change(term, value)) is not term.value:
            changed[term] = value
    return value
