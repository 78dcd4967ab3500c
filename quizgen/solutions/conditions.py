"""What decides a statement: the numbers that it compares, and how they turn out."""

from collections.abc import Iterator
from itertools import pairwise

from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import as_truth, evaluate
from quizgen.expressions.syntax import COMPARISONS, Call, Node, Operation
from quizgen.numeric import Fraction
from quizgen.solutions.steps import Steps
from quizgen.topics.protocol import Context
from quizgen.topics.terms import Comparison


def verdict(comparison: Comparison, steps: Steps) -> str:
    left, right = comparison.left.value, comparison.right.value
    sides = []
    for term in (comparison.left, comparison.right):
        name = steps.name(term) or steps.formula(term)
        result = steps.notation.equals(term.value, decimal=True)
        sides.append(f"{name} {result}" if name else result[2:])
    relation = "equal" if left == right else "less" if left < right else "greater"
    text = steps.wording.text(f"solution.{relation}", left=sides[0], right=sides[1])
    if comparison.test:
        text += " " + steps.wording.text(
            "solution.so-independent" if left == right else "solution.so-dependent"
        )
    return text


def comparisons(draw: Context, node: Node) -> list[Comparison]:
    try:
        return list(_comparisons(draw, node))
    except QuizgenError:  # a side that the condition itself never needed has no value
        return []


def _comparisons(draw: Context, node: Node) -> Iterator[Comparison]:
    scope = draw.scope
    match node:
        case Operation("not" | "and" | "or", operands):
            for operand in operands:
                yield from comparisons(draw, operand)
        case Operation("if", (condition, first, second)):
            yield from _comparisons(draw, first if as_truth(evaluate(condition, scope)) else second)
        case Operation(operator, operands) if operator in COMPARISONS:
            if all(isinstance(evaluate(operand, scope), Fraction) for operand in operands):
                yield from (Comparison(*pair) for pair in pairwise(map(draw.term_of, operands)))
        case Call("independent"):
            yield draw.topic.comparison(node)
