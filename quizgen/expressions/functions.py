"""The functions that any expression may call."""

import math
from collections.abc import Callable
from functools import cache
from inspect import signature

from quizgen import numeric
from quizgen.errors import QuizgenError
from quizgen.expressions import arithmetic, distributions
from quizgen.expressions.data import SUMMARIES
from quizgen.expressions.evaluation import Function, Scope, Value, as_number, evaluate
from quizgen.expressions.syntax import Call
from quizgen.numeric import Form, Fraction, Number, form_of, inexact, is_inexact, round_places

_MAX_PLACES = 30


def _places(places: Fraction) -> int:
    count = arithmetic.whole_number(places, "the decimal places")
    arithmetic.need(abs(count) <= _MAX_PLACES, f"at most {_MAX_PLACES} decimal places")
    return count


def _round(x: Fraction, places: Fraction = Fraction(0)) -> Fraction:
    form: Form = "percent" if form_of(x) == "percent" else "decimal"
    return Number(round_places(x, _places(places)), form)


def _decimal(x: Fraction, places: Fraction | None = None) -> Fraction:
    if places is None:
        return x if is_inexact(x) else Number(x, "decimal")
    rounded = round_places(x, _places(places))
    return Number(rounded, "decimal", numeric.decimal_text(rounded, int(places)))


def _percent(x: Fraction, places: Fraction | None = None) -> Fraction:
    if places is None:
        return x if is_inexact(x) else Number(x, "percent")
    rounded = round_places(x, _places(places) + 2)
    return Number(rounded, "percent", numeric.decimal_text(rounded * 100, int(places)) + "%")


@cache
def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def _callable(function: Callable[..., Fraction | bool], *, stays_inexact: bool) -> Function:
    def call(node: Call, scope: Scope) -> Value:
        arguments = [as_number(evaluate(argument, scope)) for argument in node.arguments]
        if node.given or node.keywords or not _takes(function, len(arguments)):
            usage = f"{node.function}({', '.join(signature(function).parameters)})"
            raise QuizgenError(f"'{node.function}' has the wrong arguments.", f"Write {usage}.")
        result = function(*arguments)
        if isinstance(result, bool):
            return result
        return numeric.check_size(
            inexact(result) if stays_inexact and any(map(is_inexact, arguments)) else result
        )

    return call


# These give each distribution's probabilities, so an answer that calls one is a probability.
PROBABILITY_FUNCTIONS = (
    *("binomial", "binomial_cdf", "poisson", "poisson_cdf"),
    *("uniform_cdf", "normal_cdf", "beta_cdf", "gamma_cdf", "t_cdf", "chi_squared_cdf"),
    *("negative_binomial", "beta_binomial"),
)
_CURVES = [
    f"{name}_{kind}"
    for name in ("uniform", "normal", "beta", "gamma", "t", "chi_squared")
    for kind in ("pdf", "quantile")
]
_COMPUTING = {
    **{name: getattr(arithmetic, name) for name in ("sqrt", "exp", "log", "choose", "factorial")},
    **{name: getattr(distributions, name) for name in (*PROBABILITY_FUNCTIONS, *_CURVES)},
}
_SHAPING: dict[str, Callable[..., Fraction | bool]] = {
    "min": lambda a, *b: min((a, *b)),
    "max": lambda a, *b: max((a, *b)),
    "abs": lambda x: Number(abs(x), form_of(x)),
    "round": _round,
    "floor": lambda x: Fraction(math.floor(x)),
    "ceil": lambda x: Fraction(math.ceil(x)),
    "whole": lambda x: x.denominator == 1,
    "decimal": _decimal,
    "percent": _percent,
    "fraction": lambda x: x if is_inexact(x) else Number(x, "fraction"),
}

FUNCTIONS: dict[str, Function] = {
    **{name: _callable(function, stays_inexact=True) for name, function in _COMPUTING.items()},
    **{name: _callable(function, stays_inexact=False) for name, function in _SHAPING.items()},
}


def _data(node: Call, scope: Scope) -> tuple[Fraction, ...] | None:
    data = evaluate(node.arguments[0], scope) if node.arguments else None
    return data if isinstance(data, tuple) else None


def _of_data(name: str, otherwise: Function | None) -> Function:
    def call(node: Call, scope: Scope) -> Value:
        if len(node.arguments) == 1 and (data := _data(node, scope)):
            return SUMMARIES[name](data)
        if otherwise:
            return otherwise(node, scope)
        if len(node.arguments) < 2:
            raise QuizgenError(f"'{name}' takes a list of data.", "Give it a param with 'data' or 'sample'.")
        return SUMMARIES[name]([as_number(evaluate(one, scope)) for one in node.arguments])

    return call


def _count(node: Call, scope: Scope) -> Value:
    if len(node.arguments) != 3 or not (data := _data(node, scope)):
        raise QuizgenError("'count' takes data and two limits.", "Write count(scores, 50, 60).")
    low, high = (as_number(evaluate(one, scope)) for one in node.arguments[1:])
    return Fraction(sum(low <= value < high for value in data))


FUNCTIONS |= {name: _of_data(name, FUNCTIONS.get(name)) for name in SUMMARIES} | {"count": _count}
