"""Powers, roots and counting: exact wherever the result is rational, and never slow."""

import math
from collections.abc import Callable
from typing import Any

from quizgen.errors import BadDraw
from quizgen.numeric import INEXACT_DIGITS, MAX_BITS, Fraction, check_size, inexact, is_inexact, too_large

_NEGLIGIBLE_BITS = 1300  # far below anything that a question can ask for
_MAX_FACTORIAL = 449  # the last one under the limit on digits


def need(condition: bool, what: str) -> None:
    if not condition:
        raise BadDraw(f"This needs {what}.", "Check the arguments, or add a 'require' condition.")


def whole_number(value: Fraction, name: str) -> int:
    need(value.denominator == 1, f"a whole number for {name}")
    return value.numerator


def approximate(formula: Callable[..., Any], *values: Fraction) -> Fraction:
    """Evaluate `formula(mpmath, *values)` to the precision kept for irrational numbers."""
    import mpmath

    with mpmath.workdps(INEXACT_DIGITS + 15):
        try:
            result = mpmath.mpf(formula(mpmath, *(mpmath.mpf(v.numerator) / v.denominator for v in values)))
        except (mpmath.libmp.NoConvergence, ValueError, ArithmeticError):
            raise BadDraw("This can't be computed for numbers so extreme.", "Use smaller numbers.") from None
        if not mpmath.isfinite(result) or mpmath.mag(result) > MAX_BITS:
            raise too_large()
        if mpmath.mag(result) < -_NEGLIGIBLE_BITS:
            return inexact(Fraction(0))
        mantissa, exponent = mpmath.frexp(result)
        return inexact(int(mpmath.ldexp(mantissa, 200)) * Fraction(2) ** (exponent - 200))


def fits(base: Fraction, exponent: int) -> bool:
    """Whether the exact power stays within the limit on digits."""
    bits = math.log2(max(abs(base.numerator), base.denominator)) * min(abs(exponent), 10**9)
    return bool(bits <= MAX_BITS)


def power(base: Fraction, exponent: Fraction) -> Fraction:
    if base == 0 or base == 1:
        return Fraction(base) ** ((exponent > 0) - (exponent < 0))
    if exponent.denominator != 1:
        need(base > 0, "a positive number under a root")
        root = _exact_root(base, exponent.denominator)
        if root is not None:
            return power(root, Fraction(exponent.numerator))
    elif fits(base, exponent.numerator):
        return Fraction(base) ** exponent.numerator
    elif not is_inexact(base):
        raise too_large()
    if abs(exponent) > 10**9:
        raise too_large()
    return approximate(lambda _, b, e: b**e, base, exponent)


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    if degree > 100:
        return None
    root = Fraction(_floor_root(value.numerator, degree), _floor_root(value.denominator, degree))
    return root if root**degree == value else None


def _floor_root(number: int, degree: int) -> int:
    guess = 1 << (number.bit_length() // degree + 1)
    while (better := ((degree - 1) * guess + number // guess ** (degree - 1)) // degree) < guess:
        guess = better
    return guess


def sqrt(x: Fraction) -> Fraction:
    return power(x, Fraction(1, 2))


def exp(x: Fraction) -> Fraction:
    if x > MAX_BITS:
        raise too_large()
    return approximate(lambda mp, x: mp.exp(x), max(x, Fraction(-MAX_BITS))) if x else Fraction(1)


def log(x: Fraction, base: Fraction | None = None) -> Fraction:
    need(x > 0, "a positive number in a logarithm")
    need(base is None or (base > 0 and base != 1), "a positive base other than 1")
    if x == 1:
        return Fraction(0)
    if base is None:
        return approximate(lambda mp, x: mp.log(x), x)
    result = approximate(lambda mp, x, b: mp.log(x, b), x, base)
    return Fraction(result) if result.denominator == 1 else result


def factorial(n: Fraction) -> Fraction:
    need(whole_number(n, "n") >= 0, "n of at least 0")
    if n > _MAX_FACTORIAL:
        raise too_large()
    return Fraction(math.factorial(n.numerator))


def choose(n: Fraction, k: Fraction) -> Fraction:
    total, chosen = whole_number(n, "n"), whole_number(k, "k")
    need(total >= 0, "n of at least 0")
    if not 0 <= chosen <= total:
        return Fraction(0)
    chosen = min(chosen, total - chosen)
    # There are at least (n/k)^k ways.
    if chosen and chosen * ((total // chosen).bit_length() - 1) > MAX_BITS:
        raise too_large()
    return check_size(Fraction(math.comb(total, chosen)))
