"""The functions that take a list of data."""

from collections.abc import Callable, Sequence

from quizgen.expressions.arithmetic import need, sqrt
from quizgen.numeric import Fraction


def _mean(data: Sequence[Fraction]) -> Fraction:
    return sum(data, Fraction(0)) / len(data)


def _median(data: Sequence[Fraction]) -> Fraction:
    return _mean(sorted(data)[(len(data) - 1) // 2 : len(data) // 2 + 1])


def _variance(data: Sequence[Fraction]) -> Fraction:
    need(len(data) > 1, "at least two values")
    mean = _mean(data)
    return sum(((x - mean) ** 2 for x in data), Fraction(0)) / (len(data) - 1)


SUMMARIES: dict[str, Callable[[Sequence[Fraction]], Fraction]] = {
    "size": lambda data: Fraction(len(data)),
    "sum": lambda data: sum(data, Fraction(0)),
    "mean": _mean,
    "median": _median,
    "min": min,
    "max": max,
    "var": _variance,
    "sd": lambda data: sqrt(_variance(data)),
}
