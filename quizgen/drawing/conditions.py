"""What decides a statement: the numbers that it compares, and how they turn out."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from quizgen.drawing.steps import Steps
from quizgen.drawing.working import Term, Working
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import as_truth, evaluate
from quizgen.expressions.syntax import Call, Node, Operation
from quizgen.probability.queries import Undetermined, probability_of

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


class Comparison(NamedTuple):
    left: Term
    right: Term
    test: str = ""  # the wording of the test of independence that it makes, if any

    def verdict(self, steps: Steps) -> str:
        left, right = self.left.value, self.right.value
        symbols = steps.symbols
        sides = []
        for term in (self.left, self.right):
            name = steps.name(term) or steps.formula(term)
            result = symbols.equals(term.value, decimal=True)
            sides.append(f"{name} {result}" if name else result.removeprefix("= "))
        relation = "equal" if left == right else "less" if left < right else "greater"
        text = steps.wording.text(f"solution.{relation}", left=sides[0], right=sides[1])
        if self.test:
            text += " " + steps.wording.text(
                "solution.so-independent" if left == right else "solution.so-dependent"
            )
        return text


def comparisons(working: Working, node: Node) -> list[Comparison]:
    try:
        return list(_comparisons(working, node))
    except QuizgenError:  # a side that the condition itself never needed has no value
        return []


def _comparisons(working: Working, node: Node) -> Iterator[Comparison]:
    scope = working.draw.scope
    match node:
        case Operation("not" | "and" | "or", operands):
            for operand in operands:
                yield from comparisons(working, operand)
        case Operation("if", (condition, first, second)):
            yield from _comparisons(working, first if as_truth(evaluate(condition, scope)) else second)
        case Operation(operator, operands) if operator in _COMPARISONS:
            if all(isinstance(evaluate(operand, scope), Fraction) for operand in operands):
                yield from (Comparison(*pair) for pair in pairwise(map(working.of_expression, operands)))
        case Call("independent"):
            yield _independence(working, node)


def _independence(working: Working, call: Call) -> Comparison:
    draw = working.draw
    first, second = (draw.vocabulary.event(argument, draw.scope) for argument in call.arguments)
    given = draw.vocabulary.all_of(call.given, draw.scope)
    for event, condition in ((first, second), (second, first)):
        rates = [probability_of(event, side & given) for side in (condition, ~condition)]
        if all(map(draw.model.layout.is_stated, rates)):
            return Comparison(working.of_query(rates[0]), working.of_query(rates[1]), "test-rates")
    try:
        one, other, both = (
            working.of_query(probability_of(e, given)) for e in (first, second, first & second)
        )
    except Undetermined:
        one, other = (working.of_query(probability_of(first, side & given)) for side in (second, ~second))
        return Comparison(one, other, "test-rates")
    return Comparison(both, Term(one.value * other.value, "*", (one, other)), "test-product")
