"""Syntax tree -> value."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from msgspec import Struct

from quizgen.errors import BadDraw, Place, QuizgenError, suggestion
from quizgen.expressions.arithmetic import power
from quizgen.expressions.parser import parse
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation
from quizgen.numeric import Fraction, Number, check_size, form_of, inexact, is_inexact

Value: TypeAlias = Fraction | bool | str | Mapping[str, Fraction | str] | tuple[Fraction, ...]

# A function gets its call unevaluated, so that P(...) can read its arguments as events.
Function: TypeAlias = Callable[[Call, "Scope"], Value]

_T = TypeVar("_T")

TRUTH_WORDS = {"true": True, "yes": True, "false": False, "no": False}
_ARITHMETIC: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    ":": operator.truediv,
    "^": power,
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class ZeroDivisor(BadDraw):
    pass


class Scope(Struct, frozen=True):
    values: Mapping[str, Value]
    functions: Mapping[str, Function]


@dataclass(frozen=True, slots=True)
class Expression:
    """A parsed expression, whose errors name the place where it was written."""

    source: str
    tree: Node
    place: Place | None = None

    @classmethod
    def read(cls, source: str, place: Place | None = None) -> "Expression":
        source = " ".join(source.split("\n")).strip()
        try:
            return cls(source, parse(source), place)
        except QuizgenError as error:
            raise error.at(place) from None

    def value(self, scope: Scope) -> Value:
        return self._evaluate(scope, lambda value: value)

    def number(self, scope: Scope) -> Fraction:
        return self._evaluate(scope, as_number)

    def holds(self, scope: Scope) -> bool:
        return self._evaluate(scope, as_truth)

    def _evaluate(self, scope: Scope, convert: Callable[[Value], _T]) -> _T:
        try:
            return convert(evaluate(self.tree, scope))
        except QuizgenError as error:
            raise error.at(self.place) from None


def evaluate(node: Node, scope: Scope) -> Value:
    if type(node) is Name:
        return _look_up(node.name, scope.values)
    if type(node) is Literal:
        return node.value
    if type(node) is Operation:
        return _operate(node.operator, node.operands, scope)
    assert type(node) is Call
    if node.function not in scope.functions:
        raise QuizgenError(
            f"There is no function '{node.function}' here.",
            suggestion(node.function, scope.functions, "To multiply, write '*'."),
        )
    return scope.functions[node.function](node, scope)


def as_number(value: Value) -> Fraction:
    if type(value) is Fraction or type(value) is Number:
        return value
    raise QuizgenError(
        f"A number is needed here, not {_described(value)}.", "Use a number or a numeric param."
    )


def as_truth(value: Value) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and value.lower() in TRUTH_WORDS:
        return TRUTH_WORDS[value.lower()]
    raise QuizgenError(f"A condition is needed here, not {_described(value)}.", "Compare two values: a < b.")


def calculate(sign: str, left: Fraction, right: Fraction) -> Fraction:
    """One arithmetic operation, whose result prints in the form that its operands suggest."""
    try:
        result = _ARITHMETIC[sign](left, right)
    except ZeroDivisionError:
        raise ZeroDivisor(
            "This divides by zero.", "Change the ranges, or add a 'require' condition."
        ) from None
    if type(left) is not Number and type(right) is not Number:
        return check_size(result)
    forms = form_of(left), form_of(right)
    if "inexact" in forms:
        # Sums aren't rounded, so that x and 1 - x still add up to exactly 1.
        return check_size(Number(result, "inexact") if sign in "+-" else inexact(result))
    check_size(result)
    if "fraction" in forms and not is_inexact(result):
        return Number(result, "fraction")
    if sign in "+-" and "percent" in forms:
        return Number(result, "percent")
    return result


def _operate(sign: str, operands: tuple[Node, ...], scope: Scope) -> Value:
    if sign == "and":
        return all(as_truth(evaluate(operand, scope)) for operand in operands)
    if sign == "or":
        return any(as_truth(evaluate(operand, scope)) for operand in operands)
    if sign == "list":
        raise QuizgenError("A list can't be used here.", "Use round brackets to group.")
    first = evaluate(operands[0], scope)
    if sign == "if":
        return evaluate(operands[1 if as_truth(first) else 2], scope)
    if sign == "not":
        return not as_truth(first)
    if sign == "negate":
        return calculate("-", Fraction(0), as_number(first))
    second = evaluate(operands[1], scope)
    if sign in ("==", "!="):
        if isinstance(first, Fraction) != isinstance(second, Fraction):
            as_number(second if isinstance(first, Fraction) else first)
        return (first == second) == (sign == "==")
    if sign in _ORDER:
        return bool(_ORDER[sign](as_number(first), as_number(second)))
    return calculate(sign, as_number(first), as_number(second))


def _look_up(name: str, values: Mapping[str, Value]) -> Value:
    if name in values:
        return values[name]
    owner, dot, field = name.partition(".")
    if dot and isinstance(fields := values.get(owner), Mapping):
        if field in fields:
            return fields[field]
        raise QuizgenError(
            f"'{owner}' has no '{field}'.",
            suggestion(field, fields, f"Give it to every choice of '{owner}'."),
        )
    if name.lower() in TRUTH_WORDS:
        return TRUTH_WORDS[name.lower()]
    raise QuizgenError(f"The name '{name}' is not defined.", suggestion(name, values, "Add it to 'params'."))


def _described(value: Value) -> str:
    if isinstance(value, bool):
        return "a condition"
    if isinstance(value, str):
        return f"the text '{value[:40]}'"
    if isinstance(value, tuple):
        return "a list of data"
    return "a number" if isinstance(value, Fraction) else "a mapping"
