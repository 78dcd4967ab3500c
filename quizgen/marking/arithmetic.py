"""Digits and signs -> the values that they can mean."""

import re

from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope, ZeroDivisor
from quizgen.numeric import DECIMAL, Fraction, TooLarge, from_digits
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.readings import MAX_EXPONENT, Amount, Numeric, Unreadable

NOT_A_NUMBER = Unreadable("not-a-number", "The response can't be read as a number.")
TOO_LARGE = Unreadable("too-large", f"The response has an exponent beyond ±{MAX_EXPONENT}, or is too large.")
_ZERO_DIVISION = Unreadable("zero-division", "The response divides by zero.")
_RANGE = Unreadable("several", "The response looks like a range, not one number.")
_DIVIDED_PERCENT = Unreadable("ambiguous", "It is unclear what the % sign after the quotient applies to.")

_DIGITS = re.compile(r"[.,]?\d+(?:[.,']\d+| \d{3}(?!\d))*")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'])(?:\d\d,)*\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])0,\d|\d,\d\d?(?![\d,])")
_PLAIN = re.compile(rf"([-+]?{DECIMAL})(?:\*10\^\(?([-+]?\d+)\)?)?(%?)")
_QUOTIENT = re.compile(rf"-?{DECIMAL}%?[/:]{DECIMAL}%?")
_MIXED = re.compile(r"(-?)(\d+) (?:and )?([1-9]\d*) ?/ ?([1-9]\d*) ?(%?)")
_DIFFERENCE = re.compile(rf"({DECIMAL})%?-({DECIMAL})%?")
_TIMES_100 = re.compile(r"^100\*|\*100(?![\d.%^e])")


def read_arithmetic(text: str, scale: Scale) -> Numeric | Unreadable:
    readings = [_read_spelling(spelling, scale) for spelling in _spellings(text, scale)]
    numbers = [reading for reading in readings if isinstance(reading, Numeric)]
    if numbers and scale in PROBABILITY_SCALES:
        inside = [number for number in numbers if number.values[0] < 1]
        numbers = inside or [min(numbers, key=lambda number: number.values[0])]
    if mixed := _mixed_number(text, scale):
        numbers.append(mixed)
    if not numbers:
        return readings[0]
    return Numeric(
        tuple({amount.value: amount for number in numbers for amount in number.amounts}.values()),
        numbers[0].worked,
        tuple(amount for number in numbers for amount in number.unscaled),
    )


def read_plain(text: str, scale: Scale) -> Numeric | Unreadable | None:
    """One decimal, perhaps with an exponent or a % sign. None for anything else."""
    match = _PLAIN.fullmatch(text)
    if match is None:
        return None
    digits, _, power = match[1].partition("e")
    exponent = int(power or 0) + int(match[2] or 0)
    if abs(exponent) > MAX_EXPONENT:
        return TOO_LARGE
    whole, _, decimals = digits.partition(".")
    units, places = int(whole + decimals), len(decimals) - exponent + 2 * len(match[3])
    amount = Amount(Fraction(units, 10**places) if places >= 0 else Fraction(units * 10**-places), places)
    return Numeric((amount,)) if match[3] else _in_scale(amount, scale)


def _in_scale(bare: Amount, scale: Scale, *, worked: bool = False) -> Numeric:
    if scale == "percent" or (scale == "probability" and bare.value > 1):
        places = None if bare.places is None else bare.places + 2
        return Numeric((Amount(bare.value / 100, places),), worked, (bare,))
    return Numeric((bare,), worked)


def _mixed_number(text: str, scale: Scale) -> Numeric | None:
    match = _MIXED.fullmatch(text)
    if match is None or int(match[3]) >= int(match[4]):
        return None
    value = (int(match[2]) + Fraction(int(match[3]), int(match[4]))) * (-1 if match[1] else 1)
    return Numeric((Amount(value / 100),)) if match[5] else _in_scale(Amount(value), scale)


def _spellings(text: str, scale: Scale) -> list[str]:
    """The text with plain decimals: once with each doubtful mark as thousands, once as a decimal mark."""
    text = re.sub(r"^0([.,]) (?=\d)", r"0\1", text)
    if scale != "count":
        text = re.sub(r"^(\d+)·(\d+ ?%?)$", r"\1.\2", text)  # a raised decimal point
    text = re.sub(r"(?<![\d.])0·(?=\d)", "0.", text).replace("·", "*")
    text = text.translate(str.maketrans("[]{}", "()()"))

    def plain(digits: str, thousands: bool) -> str:
        grouped = _GROUPED.fullmatch(digits)
        if grouped is None:
            return digits.replace(",", ".")
        if grouped[2] in ",." and digits.count(grouped[2]) == 1 and not grouped[3]:
            # Only in a count, or beside a decimal comma, is 1.200 likelier to be 1200 than 1.2.
            doubtful = (
                grouped[2] == "," or (scale == "count" and digits == text) or _DECIMAL_COMMA.search(text)
            )
            if not (doubtful and thousands):
                return digits.replace(",", ".")
        return re.sub(r"\D", "", grouped[1]) + (f".{grouped[3]}" if grouped[3] else "")

    both = [_DIGITS.sub(lambda m: plain(m[0], True), text), _DIGITS.sub(lambda m: plain(m[0], False), text)]
    return list(dict.fromkeys(both))


def _read_spelling(text: str, scale: Scale) -> Numeric | Unreadable:
    if re.search(r"[\d.%] [\d.]|%[\d.]", text):
        return Unreadable("several", "The response holds more than one number.")
    text = text.replace(" ", "").replace("**", "^")
    if plain := read_plain(text, scale):
        return plain
    if not re.fullmatch(r"[-+*/:^()%.\de]+", text):
        return NOT_A_NUMBER
    if any(
        abs(int(power)) > MAX_EXPONENT for power in re.findall(r"(?:e|(?<![\d.])10\^\(?)([-+]?\d+)", text)
    ):
        return TOO_LARGE
    ends = _DIFFERENCE.fullmatch(text)
    if ends and (scale == "odds" or from_digits(ends[1]) <= from_digits(ends[2])):
        return _RANGE
    if text.count("%") == 1 and re.search(rf"/{DECIMAL}%", text):
        return _DIVIDED_PERCENT
    if re.fullmatch(rf"{DECIMAL}\*10-\d+", text):
        return Unreadable("ambiguous", "The response may be a power of ten that has lost its ^ sign.")
    explicit = re.sub(r"(?<=[\d%)])(?=\()|(?<=\))(?=[\d.])", "*", text).replace(")%", ")*1%")
    try:
        value = Expression.read(explicit).number(Scope({}, {}))
    except ZeroDivisor:
        return _ZERO_DIVISION
    except TooLarge:
        return TOO_LARGE
    except QuizgenError:
        return NOT_A_NUMBER
    amount = Amount(Fraction(value.numerator, value.denominator))
    if _is_in_percent(text, value):
        return _in_scale(amount, scale, worked=True)
    return Numeric((amount,), worked=not _QUOTIENT.fullmatch(text))


def _is_in_percent(text: str, value: Fraction) -> bool:
    """Whether the result is like a bare number, as that of 95/167*100 or 100-43 is."""
    if "%" in text:
        return False
    numbers = re.findall(DECIMAL, text)
    # In 100*0.95/(100*0.95 + 72), 100 is the size of a group. In 30/100*100 it is that too, and the scale.
    if _TIMES_100.search(text) and (numbers.count("100") == 1 or text.endswith("*100") or value > 1):
        return True
    return value > 1 and "/" not in text and any(from_digits(number) > 1 for number in numbers)
