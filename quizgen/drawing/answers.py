"""A numeric answer: its scale, its working, its precision and its mistakes."""

from typing import NamedTuple

from quizgen.authoring.template import PartTemplate, Template
from quizgen.drawing.draw import Draw
from quizgen.drawing.mistakes import find_mistakes
from quizgen.drawing.precision import Precision, choose_precision
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression
from quizgen.expressions.functions import PROBABILITY_FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation
from quizgen.numeric import Fraction, inexact, is_inexact, short_text, unit_of
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.topics.notation import working_text
from quizgen.topics.terms import Term

_EXACT_PLACES = 15  # of a value that went through a root or a logarithm
_SCALES: dict[str, Scale] = {
    **dict.fromkeys(("P", *PROBABILITY_FUNCTIONS), "probability"),
    "percent": "percent",
    **dict.fromkeys(("N", "count", "size"), "count"),
    "odds": "odds",
}


class Derived(NamedTuple):
    value: Fraction
    accept: tuple[Fraction, ...]
    scale: Scale
    root: Term
    precision: Precision


def solve(draw: Draw, part: PartTemplate, answer: Expression) -> Derived:
    scale = scale_of(draw.template, part)
    value, *accept = right = [_in_range(e.number(draw.scope), scale, e) for e in (answer, *part.accept)]
    if scale == "count" and not draw.template.former_rules:
        _check_whole(value, answer)
    root = draw.term_of(answer.tree)
    precision = choose_precision(draw, part, scale, right, find_mistakes(draw, part, root, scale))
    return Derived(value, tuple(accept), scale, root, precision)


def scale_of(template: Template, part: PartTemplate) -> Scale:
    return part.scale or (part.answer and _inferred(template, part.answer.tree)) or "number"


def _inferred(template: Template, node: Node) -> Scale | None:
    while isinstance(node, Name) and isinstance(param := template.params.get(node.name), Expression):
        node = param.tree
    match node:
        case Call(function):
            return _SCALES.get(function)
        case Operation("-", (Literal(1), rest)):
            return scale if (scale := _inferred(template, rest)) in PROBABILITY_SCALES else None
        case Operation("if", (_, *results)):
            scales = {_inferred(template, result) for result in results if not isinstance(result, Literal)}
            return scales.pop() if len(scales) == 1 else None
        case Name(name) if name not in template.params:
            return next((scale_of(template, part) for part in template.parts if part.id == name), None)
    return None


def _check_whole(count: Fraction, source: Expression) -> None:
    """Both whole numbers around it would be marked right."""
    if abs(count - round(count)) > (unit_of(_EXACT_PLACES) if is_inexact(count) else 0):
        raise QuizgenError(
            f"'{source.source}' is {working_text(count)[0]}, but a count is a whole number.",
            "For an expected value, write 'as: number'. Otherwise use round(...) and ask for the nearest "
            "whole number, or add 'require: whole(...)'.",
            source.place,
        )


def _in_range(value: Fraction, scale: Scale, source: Expression) -> Fraction:
    """A value out of range points to a wrong formula, so it is never hidden by a redraw."""
    bounded = scale in PROBABILITY_SCALES
    if (value < 0 and scale != "number") or (value > 1 and bounded):
        fix = "Correct the formula or the ranges, or write 'as: number'."
        if scale == "percent":
            fix += " For a percentage, give the probability: it is multiplied by 100 for you."
        problem = f"'{source.source}' is {short_text(value, 6)}, which is out of range for 'as: {scale}'."
        raise QuizgenError(problem, fix, source.place)
    return inexact(value) if is_inexact(value) else value
