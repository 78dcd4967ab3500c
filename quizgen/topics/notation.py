"""How the numbers of a draw's working are written."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache

from quizgen import numeric
from quizgen.numeric import Fraction, Number, exact_places, form_of, is_inexact, places_for
from quizgen.rendering.wording import Wording

_NEAR_ONE = Fraction(99, 100)
_SHOWN_DIGITS = 4
_EXACT_DIGITS = 6  # a decimal this short is shown whole
_SIMPLE_DENOMINATOR = 10_000
_FAMILIAR_DENOMINATOR = 12  # 1/3 reads better than 0.3333, even among decimals
_STATED_DENOMINATOR = 1000  # and so does a given such as 1/365, with its complement
_MOST_EXTRA_PLACES = 8
_MAX_SUMMANDS = 8
LATEX_ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "%$#&_{}"} | {"\\": r"\backslash ", "^": "ˆ", "~": "∼"}
)


class Notation:
    """Writes numbers in the manner of `stated`, those that the working starts from."""

    def __init__(self, stated: Iterable[Fraction], wording: Wording, *, counted: bool = False) -> None:
        self.wording = wording
        self._extra_places = 0
        stated = [value for value in stated if value.denominator != 1]
        self._in_fractions = set(map(form_of, stated)) == {"fraction"} if stated else counted
        simple = [value for value in stated if value.denominator <= _STATED_DENOMINATOR]
        self._denominators = frozenset([value.denominator for value in simple if exact_places(value) is None])

    def written(self, value: Fraction) -> tuple[str, bool]:
        """A number in the working, and whether that is exact. A question in fractions is worked in them."""
        ratio, inexact = value.as_integer_ratio(), is_inexact(value)
        text, exact = _written(ratio, inexact, self._in_fractions, self._denominators, self.wording)
        if self._extra_places and not exact:
            text = self.wording.number(numeric.decimal_text(value, self._places(value)))
        return text, exact

    def is_exact(self, value: Fraction) -> bool:
        return self.written(value)[1]

    def finer(self) -> Iterator["Notation"]:
        """Itself, then with one more place at a time in the numbers that it rounds."""
        yield self
        for extra in range(1, _MOST_EXTRA_PLACES):
            finer = copy(self)
            finer._extra_places = extra
            yield finer

    def as_read(self, value: Fraction) -> Fraction:
        """What a student who copies the number into a calculator has."""
        return value if self.is_exact(value) else numeric.round_places(value, self._places(value))

    def _places(self, value: Fraction) -> int:
        return len(working_text(value)[0].partition(".")[2]) + self._extra_places

    def number(self, value: Fraction) -> str:
        return self.written(value)[0]

    def operand(self, value: Fraction) -> str:
        text, _ = self.written(value)
        return f"({text})" if "/" in text or text.startswith("-") else text

    def equals(self, value: Fraction, *, exact: bool = True, decimal: bool = False) -> str:
        """'= 0.095', or '≈ 0.5689' where the digits go on. With `decimal`, a fraction gets one too."""
        text, is_exact = self.written(value)
        result = f"{'=' if exact and is_exact else '≈'} {text}"
        if decimal and "/" in text:
            text, is_exact = working_text(value)
            result += f" {'=' if is_exact else '≈'} {self.wording.number(text)}"
        return result

    def last_equals(self, value: Fraction, places: int | None, *, exact: bool) -> str:
        """The end of a working, which rounds to an answer of these places."""
        result, (short, is_exact) = self.equals(value, exact=exact, decimal=True), working_text(value)
        if is_exact or places is None or "." not in short:
            return result
        longer = _rounding_to(value, places, len(short.partition(".")[2]))
        return result.removesuffix(self.wording.number(short)) + self.wording.number(longer)

    def headcount(self, count: int) -> str:
        text = f"{count:,}"
        return text if self.wording.language.decimal == "." else text.replace(",", "\u00a0")


@lru_cache(maxsize=4096)  # most numbers recur, in a draw and between draws
def _written(
    ratio: tuple[int, int], inexact: bool, in_fractions: bool, stated: frozenset[int], wording: Wording
) -> tuple[str, bool]:
    value = Number(Fraction(*ratio), "inexact") if inexact else Fraction(*ratio)
    if not inexact and value.denominator <= _SIMPLE_DENOMINATOR:
        familiar = value.denominator <= _FAMILIAR_DENOMINATOR or value.denominator in stated
        if in_fractions or (familiar and exact_places(value) is None):
            return str(value), True
    text, exact = working_text(value)
    return wording.number(text), exact


def working_text(value: Fraction) -> tuple[str, bool]:
    """A number as a short decimal, and whether that is exact."""
    top, bottom = value.as_integer_ratio()
    if bottom == 1:
        return str(top), not is_inexact(value)
    # Near 1, it is the digits of the complement that matter.
    places = max(places_for(1 - value if _NEAR_ONE < value < 1 else value, _SHOWN_DIGITS), 2)
    longest = places + _EXACT_DIGITS - _SHOWN_DIGITS
    if 10**longest % bottom == 0 and not is_inexact(value):
        return numeric.short_text(value, longest), True
    return numeric.decimal_text(value, places), False


def _rounding_to(value: Fraction, places: int, fewest: int) -> str:
    """With enough digits to round as the value does: 0.3415 would make 0.34146 look like 0.342."""
    answer, fewest = numeric.in_units(value, places), max(fewest, places)
    for shown in range(fewest, fewest + _MOST_EXTRA_PLACES):
        if numeric.in_units(numeric.round_places(value, shown), places) == answer:
            return numeric.decimal_text(value, shown)
    return numeric.decimal_text(value, places)


def letters_sentence(meanings: list[str], wording: Wording) -> str:
    last = f" {wording.text('solution.and')} ".join(meanings[-2:])
    return wording.text("solution.letters", letters=", ".join([*meanings[:-2], last]))


def shortened(summands: list[str]) -> list[str]:
    return [*summands[:3], "…", summands[-1]] if len(summands) > _MAX_SUMMANDS else summands
