"""Text <-> Fraction, and rounding."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from quizgen.errors import BadDraw

if TYPE_CHECKING:  # quicktions is the same class compiled, but has no type hints
    from fractions import Fraction as Fraction  # noqa: TID251
else:
    from quicktions import Fraction as Fraction

MAX_DIGITS = 1000
MAX_BITS = (10**MAX_DIGITS).bit_length()
INEXACT_DIGITS = 30
MAX_PRINTED_DIGITS = 15

DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_LITERAL = re.compile(rf"([-+]?{DECIMAL})\s*(?:(%)|([/:])\s*({DECIMAL}))?")

# How a number prints. An inexact one stands in for an irrational number.
Form: TypeAlias = Literal["decimal", "percent", "fraction", "inexact"]


class Number(Fraction):
    """A fraction that remembers how it prints. Arithmetic on it gives a plain Fraction."""

    __slots__ = ("form", "text")
    form: Form
    text: str | None

    def __new__(cls, value: Fraction, form: Form, text: str | None = None) -> Self:
        number = Fraction.__new__(cls, value)
        number.form = form
        number.text = text
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        return Number, (Fraction(self.numerator, self.denominator), self.form, self.text)

    @classmethod
    def from_float(cls, value: float) -> Any:
        # Fraction calls this when it compares itself with a float.
        return Fraction(value)


def form_of(value: Fraction) -> Form:
    return value.form if type(value) is Number else "decimal"


def is_inexact(value: Fraction) -> bool:
    return type(value) is Number and value.form == "inexact"


def inexact(value: Fraction) -> Number:
    """The value at the fixed precision kept for irrational numbers."""
    return Number(round_significant(value, INEXACT_DIGITS), "inexact")


class TooLarge(BadDraw):
    """A number is past the limit on digits."""


def too_large() -> TooLarge:
    return TooLarge(f"A number here needs more than {MAX_DIGITS:,} digits.", "Use smaller numbers or powers.")


def check_size(value: Fraction) -> Fraction:
    top, bottom = value.as_integer_ratio()
    if top.bit_length() > MAX_BITS or bottom.bit_length() > MAX_BITS:
        raise too_large()
    return value


def from_digits(text: str) -> Fraction:
    """Never `Fraction(text)`: given a single digit, quicktions 1.24 overwrites Python's shared zero byte."""
    return Fraction(Decimal(text))


def read_decimal(text: str) -> Fraction:
    """Read text that matches DECIMAL, checking its size before any work is done."""
    digits, _, exponent = text.lower().partition("e")
    if len(digits) > MAX_DIGITS + 2 or len(exponent) > 6 or abs(int(exponent or 0)) > MAX_DIGITS:
        raise too_large()
    return check_size(from_digits(text))


def read_literal(text: str) -> Number | None:
    """Read `0.05`, `5%`, `1/7`, `1e-3` or `3:1`, keeping its spelling. None for other text."""
    match = _LITERAL.fullmatch(text.strip())
    if match is None:
        return None
    first, percent, over, second = match.groups()
    value = read_decimal(first)
    if percent:
        return Number(value / 100, "percent", match[0])
    if over:
        divisor = read_decimal(second)
        return Number(value / divisor, "fraction", match[0]) if divisor else None
    return Number(value, "decimal", match[0])


def unit_of(places: int) -> Fraction:
    return Fraction(1, 10**places) if places >= 0 else Fraction(10**-places)


def in_units(value: Fraction, places: int) -> int:
    """The value as a whole number of its last decimal place, rounding half away from zero."""
    top, bottom = value.as_integer_ratio()
    if places >= 0:
        top *= 10**places
    else:
        bottom *= 10**-places
    size = (2 * abs(top) + bottom) // (2 * bottom)
    return size if top >= 0 else -size


def round_places(value: Fraction, places: int) -> Fraction:
    units = in_units(value, places)
    return Fraction(units, 10**places) if places >= 0 else Fraction(units * 10**-places)


def places_for(value: Fraction, significant: int) -> int:
    """The decimal places at which a value shows that many significant digits. 0 for zero."""
    top, bottom = value.as_integer_ratio()
    if top == 0:
        return 0
    top = abs(top)
    # log10(2) is just over 0.3, so this starts at or below the value's power of ten.
    bits = top.bit_length() - bottom.bit_length() - 1
    power = bits * (30103 if bits < 0 else 30102) // 100_000
    while (top >= bottom * 10 ** (power + 1)) if power >= -1 else (top * 10 ** (-power - 1) >= bottom):
        power += 1
    return significant - 1 - power


def round_significant(value: Fraction, significant: int) -> Fraction:
    return round_places(value, places_for(value, significant))


def exact_places(value: Fraction) -> int | None:
    """The decimal places that write the value exactly; None if its decimals never end."""
    rest = value.denominator
    twos = (rest & -rest).bit_length() - 1
    rest >>= twos
    fives = 0
    while rest % 5 == 0:
        rest //= 5
        fives += 1
    return max(twos, fives) if rest == 1 else None


def decimal_text(value: Fraction, places: int) -> str:
    """The value rounded half up to exactly that many places."""
    places = max(places, 0)
    return units_text(in_units(value, places), places)


def units_text(units: int, places: int) -> str:
    digits = str(abs(units)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    return f"-{text}" if units < 0 else text


def short_text(value: Fraction, places: int = 2) -> str:
    """The value to at most that many places, without trailing zeros. Suits points."""
    text = decimal_text(value, places)
    return text.rstrip("0").rstrip(".") if "." in text else text


def addend_text(value: Fraction) -> str:
    """Points that are shown beside their total: '0.125', '2/3' or '1 1/3', since 0.67s would not add up."""
    whole, rest = divmod(abs(value), 1)
    if 10_000 % rest.denominator == 0 or rest.denominator > 100:
        return short_text(value, 4)
    return "-" * (value < 0) + (f"{whole} {rest}" if whole else str(rest))


def exact_text(value: Fraction) -> str:
    """The stored form: a fraction where the value is exact, otherwise a decimal."""
    if is_inexact(value):
        return decimal_text(value, max(places_for(value, INEXACT_DIGITS), 1))
    return str(value)


def read_exact(text: str) -> Fraction:
    """The inverse of `exact_text`. Raises ValueError or ZeroDivisionError on other text."""
    whole, point, decimals = text.partition(".")
    if point:
        return Number(Fraction(int(whole + decimals), 10 ** len(decimals)), "inexact")
    top, _, bottom = text.partition("/")
    return Fraction(int(top), int(bottom or 1))


def printed_text(value: Fraction) -> str | None:
    """The value as a question prints it, or None if it can't be printed exactly."""
    if type(value) is Number and value.text is not None:
        return value.text
    return _printed(value, form_of(value))


@lru_cache(maxsize=4096)  # a param takes few values, and prints several times in each variant
def _printed(value: Fraction, form: Form) -> str | None:
    if form == "fraction":
        return str(value)
    places = exact_places(value)
    if places is None:
        return None
    shift, sign = (2, "%") if form == "percent" else (0, "")
    places = max(places - shift, 0)
    units = in_units(value, places + shift)
    return None if places and abs(units) >= 10**MAX_PRINTED_DIGITS else units_text(units, places) + sign
