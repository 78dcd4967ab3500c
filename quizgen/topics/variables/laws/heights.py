"""Distributions in floats, for plots. They are quick, and rounded so that every system draws them alike."""

from collections.abc import Callable, Sequence
from math import exp, lgamma, log, pi, sqrt
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction
from quizgen.topics.variables.laws.counts import Binomial, Count, Poisson
from quizgen.topics.variables.laws.curves import Beta, Gamma, Normal, StudentT
from quizgen.topics.variables.laws.law import Law

_POINTS = 60


class Part(NamedTuple):
    """One of a mixture's distributions, stretched and shifted."""

    weight: float
    law: Law
    scale: float
    shift: float


def _height(law: Law) -> Callable[[float], float]:
    fields = {name: float(term.value) for name, term in vars(law).items() if hasattr(term, "inputs")}
    match law:
        case Normal():
            mean, sd = float(law.centre.value), float(law.spread().value)
            return lambda x: exp(-(((x - mean) / sd) ** 2) / 2) / (sd * sqrt(2 * pi))
        case Beta():
            a, b = fields["a"], fields["b"]
            return lambda x: exp(
                lgamma(a + b) - lgamma(a) - lgamma(b) + (a - 1) * log(x) + (b - 1) * log(1 - x)
            )
        case Gamma():
            shape, rate = fields["shape"], fields["rate"]
            return lambda x: exp(shape * log(rate) + (shape - 1) * log(x) - rate * x - lgamma(shape))
        case StudentT():
            df = fields["df"]
            return lambda x: (
                exp(lgamma((df + 1) / 2) - lgamma(df / 2))
                / sqrt(df * pi)
                * (1 + x * x / df) ** (-(df + 1) / 2)
            )
        case Poisson() if fields["rate"]:
            return lambda k: exp(k * log(fields["rate"]) - fields["rate"] - lgamma(k + 1))
        case Binomial() if 0 < fields["p"] < 1:
            n, p = fields["n"], fields["p"]
            return lambda k: exp(
                lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(p) + (n - k) * log(1 - p)
            )
    return lambda x: float(law.at(Fraction(x).limit_denominator()).value)


def _extent(law: Law, deviations: float) -> tuple[float, float]:
    if law.low is not None and law.high is not None and not law.is_discrete:
        return float(law.low), float(law.high)
    try:
        mean, spread = float(law.mean().value), deviations * sqrt(law.variance().value)
    except QuizgenError:
        if not isinstance(law, StudentT):
            raise
        mean, spread = 0.0, 5.0
    low, high = mean - spread, mean + spread * (1.3 if law.low is not None else 1)
    return low if law.low is None else max(low, float(law.low)), high if law.high is None else min(
        high, float(law.high)
    )


def reach(part: Part, deviations: float) -> list[float]:
    return [part.scale * end + part.shift for end in _extent(part.law, deviations)]


def _rounded(value: float) -> float:
    return float(f"{value:.4g}")


def curve(
    parts: Sequence[Part], own: tuple[float, float], axis: tuple[float, float]
) -> tuple[tuple[float, float], ...]:
    """A density may be infinite at an end, so each is taken a little inside."""
    step, wider = (own[1] - own[0]) / _POINTS, (axis[1] - axis[0]) / _POINTS
    beyond = [axis[0] + wider * at for at in range(0, _POINTS + 1, 4)] + [
        own[0] - step / 10,
        own[1] + step / 10,
    ]
    xs = [own[0] + step * at for at in range(_POINTS + 1)]
    xs = sorted(
        xs
        + [
            x
            for x in beyond
            if axis[0] <= x <= axis[1] + wider / 100 and not own[0] - step / 20 < x < own[1] + step / 20
        ]
    )
    ys = [0.0] * len(xs)
    for weight, law, scale, shift in parts:
        height, inset = _height(law), abs(step / scale) / 3
        low, high = (
            default if end is None else float(end) for end, default in ((law.low, -1e300), (law.high, 1e300))
        )
        for at, x in enumerate(xs):
            if low - inset / 100 <= (value := (x - shift) / scale) <= high + inset / 100:
                ys[at] += weight * height(min(max(value, low + inset), high - inset)) / abs(scale)
    return tuple((float(f"{x:.7g}"), _rounded(y)) for x, y in zip(xs, ys, strict=True))


def bars(law: Law, deviations: float, most: int) -> list[tuple[float, float]]:
    """Empty unless it is a count with few enough likely values."""
    if not isinstance(law, Count):
        return []
    first, last = _extent(law, deviations)
    is_short = law.high is not None and law.high - law.low <= 20
    values = range(int(law.low), int(law.high or 0) + 1) if is_short else range(round(first), round(last) + 1)
    height = _height(law)
    return [(float(k), _rounded(height(k))) for k in values] if len(values) <= most else []
