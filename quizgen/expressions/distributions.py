"""Probability distributions: exact where the result is rational."""

from collections.abc import Callable
from functools import lru_cache
from math import comb, floor, prod
from statistics import NormalDist
from typing import Any

from quizgen.expressions.arithmetic import approximate, fits, need, whole_number
from quizgen.numeric import MAX_BITS, Fraction, inexact, is_inexact

MAX_SIZE = 100_000  # of n, a Poisson mean or a shape
_MAX_FACTORS = 5_000
_HALVINGS, _HAIR = 112, Fraction(1, 10**24)
_FAR_TAIL = 100  # standard deviations
_ZERO, _ONE = Fraction(0), Fraction(1)


def _trials(n: Fraction, p: Fraction) -> int:
    need(0 <= whole_number(n, "n") <= MAX_SIZE, f"n from 0 to {MAX_SIZE:,}")
    need(0 <= p <= 1, "p between 0 and 1; the order is (k, n, p)")
    return n.numerator


def binomial(k: Fraction, n: Fraction, p: Fraction) -> Fraction:
    trials, successes = _trials(n, p), whole_number(k, "k")
    if not 0 <= successes <= trials:
        return _ZERO
    if p in (0, 1):
        return Fraction(successes == trials * p)
    if fits(p, trials):
        return comb(trials, successes) * p**successes * (1 - p) ** (trials - successes)
    return approximate(lambda mp, k, n, p: mp.binomial(n, k) * p**k * (1 - p) ** (n - k), k, n, p)


def binomial_cdf(k: Fraction, n: Fraction, p: Fraction) -> Fraction:
    trials, most = _trials(n, p), floor(k)
    if most < 0 or most >= trials or p in (0, 1):
        return Fraction(most >= trials * p)
    if not fits(p, trials):
        return approximate(_beta_area, 1 - p, Fraction(trials - most), Fraction(most + 1))
    hit, miss = p.numerator, p.denominator - p.numerator
    term = total = miss**trials
    for successes in range(most):
        term = term * (trials - successes) * hit // ((successes + 1) * miss)
        total += term
    return Fraction(total, p.denominator**trials)


def _size(value: Fraction, name: str) -> None:
    need(0 < value <= MAX_SIZE, f"{name} above 0 and at most {MAX_SIZE:,}")


def _shape(value: Fraction, name: str) -> None:
    _size(value, name)
    need(value * MAX_SIZE >= 1, f"{name} of at least 1/{MAX_SIZE}")  # mpmath stalls on one near 0


def poisson(k: Fraction, mean: Fraction) -> Fraction:
    if whole_number(k, "k") < 0 or mean == 0:
        return Fraction(k == 0)
    _size(mean, "a mean")
    k = min(k, Fraction(100 * MAX_SIZE))
    return approximate(lambda mp, k, mean: mp.exp(k * mp.log(mean) - mean - mp.loggamma(k + 1)), k, mean)


def poisson_cdf(k: Fraction, mean: Fraction) -> Fraction:
    if k < 0 or mean == 0:
        return Fraction(k >= 0)
    _size(mean, "a mean")
    shape = Fraction(min(floor(k), 100 * MAX_SIZE) + 1)
    return approximate(lambda mp, shape, mean: _gamma_tails(mp, mean, shape)[1], shape, mean)


def _width(low: Fraction, high: Fraction) -> Fraction:
    need(low < high, "low below high")
    return high - low


def _level(p: Fraction) -> None:
    need(0 < p < 1, "a probability strictly between 0 and 1")


def uniform_pdf(x: Fraction, low: Fraction, high: Fraction) -> Fraction:
    return (low <= x <= high) / _width(low, high)


def uniform_cdf(x: Fraction, low: Fraction, high: Fraction) -> Fraction:
    return min(max((x - low) / _width(low, high), _ZERO), _ONE)


def uniform_quantile(p: Fraction, low: Fraction, high: Fraction) -> Fraction:
    need(0 <= p <= 1, "a probability between 0 and 1")
    return low + p * _width(low, high)


def _z_score(x: Fraction, mean: Fraction, sd: Fraction) -> Fraction:
    need(sd > 0, "a positive standard deviation")
    return min(max((x - mean) / sd, Fraction(-_FAR_TAIL)), Fraction(_FAR_TAIL))


def normal_pdf(x: Fraction, mean: Fraction, sd: Fraction) -> Fraction:
    return approximate(lambda mp, z, sd: mp.npdf(z) / sd, _z_score(x, mean, sd), sd)


def normal_cdf(x: Fraction, mean: Fraction, sd: Fraction) -> Fraction:
    z = _z_score(x, mean, sd)
    return approximate(lambda mp, z: mp.ncdf(z), z) if z else Fraction(1, 2)


def normal_quantile(p: Fraction, mean: Fraction, sd: Fraction) -> Fraction:
    need(sd > 0, "a positive standard deviation")
    _level(p)
    tail = min(p, 1 - p)
    need(tail > Fraction(1, 10**300), "a probability further from 0 and 1")

    def quantile(mp: Any, tail: Any, mean: Any, spread: Any) -> Any:
        z = mp.mpf(NormalDist().inv_cdf(float(tail)))
        for _ in range(3):
            z -= (mp.ncdf(z) - tail) / mp.npdf(z)
        return mean + spread * z

    return Fraction(mean) if 2 * p == 1 else approximate(quantile, tail, mean, sd if p == tail else -sd)


def _shapes(a: Fraction, b: Fraction) -> bool:
    """Check a beta distribution's shapes, and tell whether both are whole."""
    _shape(a, "a")
    _shape(b, "b")
    return a.denominator == b.denominator == 1 and a + b <= MAX_SIZE


def _beta_density(mp: Any, x: Any, a: Any, b: Any) -> Any:
    return x ** (a - 1) * (1 - x) ** (b - 1) / mp.beta(a, b)


def _beta_area(mp: Any, x: Any, a: Any, b: Any) -> Any:
    # mpmath's betainc stalls on large shapes. This series has only positive, shrinking terms.
    if x > (a + 1) / (a + b + 2):
        return 1 - _beta_area(mp, 1 - x, b, a)
    series = (
        mp.hyp2f1(a + b, 1, a + 1, x, maxterms=10**5)
        if x < 0.8 and a + b < 500
        else _beta_fraction(mp, x, a, b)
    )
    return x**a * (1 - x) ** b / (a * mp.beta(a, b)) * series


def _beta_fraction(mp: Any, x: Any, a: Any, b: Any) -> Any:
    """The same sum, by Lentz's continued fraction. Near 1, or with large shapes, the series is too slow."""
    upper, lower = mp.inf, mp.mpf(1)
    total = lower
    for n in range(1, 2_000):
        m = n // 2
        term = x * (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) / ((a + n - 1) * (a + n))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        total *= upper * lower
        if n % 2 and abs(upper * lower - 1) < 1000 * mp.eps:
            return total
    raise mp.libmp.NoConvergence


def beta_pdf(x: Fraction, a: Fraction, b: Fraction) -> Fraction:
    whole = _shapes(a, b)
    if not 0 <= x <= 1:
        return _ZERO
    if whole:
        density = binomial(a - 1, a + b - 2, x)
        if fits(x, int(a + b - 2)):
            return (a + b - 1) * density
    need(not (x == 0 and a < 1) and not (x == 1 and b < 1), "a point where the density is finite")
    return approximate(_beta_density, x, a, b)


def beta_cdf(x: Fraction, a: Fraction, b: Fraction) -> Fraction:
    whole = _shapes(a, b)
    if not 0 < x < 1:
        return Fraction(x >= 1)
    return binomial_cdf(b - 1, a + b - 1, 1 - x) if whole else approximate(_beta_area, x, a, b)


def beta_quantile(p: Fraction, a: Fraction, b: Fraction) -> Fraction:
    _shapes(a, b)
    _level(p)

    def quantile(mp: Any, p: Any, a: Any, b: Any) -> Any:
        area, density = (lambda x: _beta_area(mp, x, a, b)), (lambda x: _beta_density(mp, x, a, b))
        return _invert(mp, area, density, p, a / (a + b), 1)

    return approximate(quantile, p, a, b)


def _gamma(shape: Fraction, rate: Fraction) -> None:
    _shape(shape, "a shape")
    need(rate > 0, "a positive rate")


def _gamma_density(mp: Any, x: Any, shape: Any) -> Any:
    return mp.exp((shape - 1) * mp.log(x) - x - mp.loggamma(shape))


def _gamma_tails(mp: Any, x: Any, shape: Any) -> tuple[Any, Any]:
    """The areas below and above x, at rate 1."""
    if x > shape + 10 * mp.sqrt(shape) + 10 and (shape < 200 or x > 3 * shape):
        above = mp.gammainc(shape, x, regularized=True)
        return 1 - above, above
    below = _gamma_density(mp, x, shape) * x / shape * mp.hyp1f1(1, shape + 1, x, maxterms=10**6)
    return below, max(1 - below, 0)


def gamma_pdf(x: Fraction, shape: Fraction, rate: Fraction) -> Fraction:
    _gamma(shape, rate)
    if x <= 0:
        need(x < 0 or shape >= 1, "a point where the density is finite")
        return Fraction(rate) if x == 0 and shape == 1 else _ZERO
    scaled = min(x * rate, Fraction(100 * MAX_SIZE))
    return approximate(lambda mp, x, shape, rate: rate * _gamma_density(mp, x, shape), scaled, shape, rate)


def gamma_cdf(x: Fraction, shape: Fraction, rate: Fraction) -> Fraction:
    _gamma(shape, rate)
    scaled = min(x * rate, Fraction(100 * MAX_SIZE))
    return approximate(lambda mp, x, shape: _gamma_tails(mp, x, shape)[0], scaled, shape) if x > 0 else _ZERO


def gamma_quantile(p: Fraction, shape: Fraction, rate: Fraction) -> Fraction:
    _gamma(shape, rate)
    _level(p)

    def quantile(mp: Any, p: Any, shape: Any, rate: Any) -> Any:
        area, density = (lambda x: _gamma_tails(mp, x, shape)[0]), (lambda x: _gamma_density(mp, x, shape))
        return _invert(mp, area, density, p, shape, 3 * shape + 200) / rate

    return approximate(quantile, p, shape, rate)


def _rising(x: Fraction, count: int) -> Fraction:
    need(count <= _MAX_FACTORS, f"counts of at most {_MAX_FACTORS:,}")
    return Fraction(prod(x.numerator + step * x.denominator for step in range(count)), x.denominator**count)


def _exact_if_short(value: Fraction) -> Fraction:
    return value if value.denominator.bit_length() <= MAX_BITS else inexact(value)


def negative_binomial(failures: Fraction, successes: Fraction, p: Fraction) -> Fraction:
    need(successes > 0 and 0 < p <= 1, "successes above 0, and p above 0 and at most 1")
    if (k := whole_number(failures, "the failures")) < 0:
        return _ZERO
    if successes.denominator == 1:
        value = successes / (successes + k) * (last := binomial(successes, successes + k, p))
        return inexact(value) if is_inexact(last) else value
    return approximate(
        lambda mp, k, r, p: mp.binomial(k + r - 1, k) * p**r * (1 - p) ** k, failures, successes, p
    )


def beta_binomial(k: Fraction, n: Fraction, a: Fraction, b: Fraction) -> Fraction:
    _shapes(a, b)
    trials, successes = _trials(n, _ZERO), whole_number(k, "k")
    if not 0 <= successes <= trials:
        return _ZERO
    ways = comb(trials, successes) * _rising(a, successes) * _rising(b, trials - successes)
    return _exact_if_short(ways / _rising(a + b, trials))


def t_pdf(x: Fraction, df: Fraction) -> Fraction:
    _shape(df, "degrees of freedom")
    return approximate(
        lambda mp, x, df: (1 + x * x / df) ** (-(df + 1) / 2) / mp.sqrt(df) / mp.beta(df / 2, 0.5), x, df
    )


def t_cdf(x: Fraction, df: Fraction) -> Fraction:
    _shape(df, "degrees of freedom")

    def area(mp: Any, x: Any, df: Any) -> Any:
        tail = _beta_area(mp, df / (df + x * x), df / 2, mp.mpf(0.5)) / 2
        return tail if x < 0 else 1 - tail

    return approximate(area, x, df) if x else Fraction(1, 2)


@lru_cache(maxsize=1024)  # a class shares a few critical values
def t_quantile(p: Fraction, df: Fraction) -> Fraction:
    _shape(df, "degrees of freedom")
    _level(p)
    if 2 * p == 1:
        return _ZERO
    share = beta_quantile(abs(2 * p - 1), Fraction(1, 2), df / 2)
    return approximate(
        lambda mp, square, sign: sign * mp.sqrt(square),
        df * share / (1 - share),
        Fraction(1 if 2 * p > 1 else -1),
    )


def chi_squared_pdf(x: Fraction, df: Fraction) -> Fraction:
    return gamma_pdf(x, df / 2, Fraction(1, 2))


def chi_squared_cdf(x: Fraction, df: Fraction) -> Fraction:
    return gamma_cdf(x, df / 2, Fraction(1, 2))


@lru_cache(maxsize=1024)
def chi_squared_quantile(p: Fraction, df: Fraction) -> Fraction:
    return gamma_quantile(p, df / 2, Fraction(1, 2))


def least_where(holds: Callable[[Fraction], bool], low: Fraction, high: Fraction) -> Fraction:
    """Where a condition that fails at `low` starts to hold. It is exact if that is a simple fraction."""
    for step in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (low, middle) if holds(middle) else (middle, high)
        simple = high.limit_denominator(10**4)
        if step % 8 == 7 and low < simple <= high and holds(simple) and not holds(simple - _HAIR):
            return simple
    return inexact(high)


def _invert(
    mp: Any, area: Callable[[Any], Any], density: Callable[[Any], Any], p: Any, x: Any, high: Any
) -> Any:
    """Newton's method on (0, high), halving the bracket whenever a step would leave it."""
    need(1e-10 < p < 1 - 1e-10, "a probability further from 0 and 1")
    low = 0
    for _ in range(300):
        excess = area(x) - p
        step = excess / density(x)
        if abs(step) <= x * mp.eps * 10**10:
            return x - step
        low, high = (low, x) if excess > 0 else (x, high)
        x = x - step if low < x - step < high else mp.mpf(low + high) / 2
    raise mp.libmp.NoConvergence
