"""What a spreadsheet makes of a typed number: a date, a time, or fewer digits."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from quizgen.numeric import Fraction, from_digits, places_for, unit_of

DAY_NUMBER = re.compile(r"4[4-9]\d{3}(?:\.0)?")  # how the days of 2020 to 2036 are stored
_DAY_ZERO = date(1899, 12, 30)
_LAST_DAY = (date.max - _DAY_ZERO).days
_KEPT_DIGITS = 15
_MONTH = (
    r"(?:jan(?:uary?|v|vier)?|feb(?:ruary?)?|f[eé]vr?|mar(?:ch|s|zo)?|m[äa]rz?|mrz|mrt|apr(?:il)?|a[bv]r|ma[yi]|mei"
    r"|june?|juin|july?|juil|ju[nl]i|aug(?:ust)?|ago|août|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?"
    r"|d[eé][cz](?:ember)?|ene|dic)"
)
DATE = re.compile(
    rf"\d(?:st|nd|rd|th)?[-./ ]*{_MONTH}\b|\b{_MONTH}[-./ ]*\d|\d ?月|\d:\d\d:\d\d|\d:\d\d ?[ap]m\b"
    r"|^\d{4}([-/.])\d\d?\1\d\d?(?!\d)|^[0-3]?\d([-/.])[0-3]?\d\2(?:\d\d|(?:19|20)\d\d)(?: |$)"
)


def typed_as(cell: str) -> Iterator[str]:
    """The responses that a spreadsheet takes for a date or a time, and stores as this number."""
    if serial := re.fullmatch(r"([12]?[0-9]{3,6})(?:[.,]0+)?", cell):
        year, month, day = (_DAY_ZERO + timedelta(min(int(serial[1]), _LAST_DAY))).timetuple()[:3]
        if DAY_NUMBER.fullmatch(serial[1]):
            yield from (f"{month}/{day}", f"{day}/{month}", f"{day}.{month}", f"{day}.{month:02}")
        if day == 1:  # 5/36 is May 1936
            yield from (f"{month}/{year % 100}", f"{month}/{year}")
    elif re.fullmatch(r"[0-4][.,][0-9]{2,}", cell):
        minutes = from_digits(cell.replace(",", ".")) * 24 * 60
        if abs(minutes - (whole := round(minutes))) < Fraction(1, 100):
            yield from (f"{hours}:{whole - 60 * hours}" for hours in range(whole // 60 + 1))


def may_be_shortened(cell: str, value: Fraction, answer: Fraction) -> bool:
    """Whether it is the answer as a narrow column shows it, or with no more digits than a cell can hold."""
    if shown := re.fullmatch(r"-?[0-9](?:[.,]([0-9]+))?[eE][-+][0-9]{2,3}", cell):
        digits = 1 + len(shown[1] or "")
    else:
        digits = _KEPT_DIGITS
    return bool(value) and abs(value - answer) < unit_of(places_for(value, min(digits, _KEPT_DIGITS)))
