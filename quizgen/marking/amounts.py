"""The tokens of one quantity -> the values that it can mean, in the scale asked for."""

import re

from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Scope, ZeroDivisor, as_number, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.marking.arithmetic import Refusal, parse, too_large
from quizgen.marking.tokens import Token, shape
from quizgen.numeric import DECIMAL, Fraction, TooLarge, from_digits, unit_of
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.readings import MAX_EXPONENT, Amount, Numeric

_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'])(?:\d\d,)*\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?(e.*)?")
_DECIMAL_COMMA = re.compile(r"0,\d+|\d+,\d\d?")
_PLAIN = re.compile(rf"([-+]?{DECIMAL})(?:\*10\^\(?([-+]?\d+)\)?)?(%?)")
_MIXED = re.compile(r"(-?)(\d+) (?:and )?([1-9]\d*) ?/ ?([1-9]\d*) ?(%?)")
_TIMES_100 = re.compile(r"^100[*(]|\*100(?![\d.%^e])")


def read_quantity(tokens: list[Token], scale: Scale, *, negative: bool = False) -> Numeric:
    """`negative` is for a quantity that is said to be: 2 - 5 = -3 is no range."""
    numbers, refusals = [], []
    for spelling in dict.fromkeys(_spelling(tokens, scale, thousands) for thousands in (True, False)):
        try:
            numbers.append(_value(list(spelling), scale, negative))
        except Refusal as refusal:
            refusals.append(refusal)
    if numbers and scale in PROBABILITY_SCALES:
        inside = [number for number in numbers if number.values[0] < 1]
        numbers = inside or [min(numbers, key=lambda number: number.values[0])]
    mixed = _MIXED.fullmatch("".join(" " * token.spaced + _sign(token) for token in tokens).strip())
    if mixed and int(mixed[3]) < int(mixed[4]):
        value = (int(mixed[2]) + Fraction(int(mixed[3]), int(mixed[4]))) * (-1 if mixed[1] else 1)
        numbers.append(Numeric((Amount(value / 100),)) if mixed[5] else _in_scale(Amount(value), scale))
    if not numbers:
        raise refusals[0]
    amounts = {amount.value: amount for number in numbers for amount in number.amounts}
    unscaled = tuple(amount for number in numbers for amount in number.unscaled)
    return Numeric(tuple(amounts.values()), numbers[0].worked, unscaled)


def read_plain(text: str, scale: Scale) -> Numeric | None:
    """One decimal, perhaps with an exponent or a % sign. None for anything else."""
    if (match := _PLAIN.fullmatch(text)) is None:
        return None
    digits, _, power = match[1].partition("e")
    if abs(exponent := int(power or 0) + int(match[2] or 0)) > MAX_EXPONENT:
        raise too_large()
    whole, _, decimals = digits.partition(".")
    places = len(decimals) - exponent + 2 * len(match[3])
    amount = Amount(int(whole + decimals) * unit_of(places), places)
    return Numeric((amount,)) if match[3] else _in_scale(amount, scale)


def _sign(token: Token) -> str:
    return token.text if token.kind in "nw" else token.kind


def _spelling(tokens: list[Token], scale: Scale, thousands: bool) -> tuple[Token, ...]:
    """With plain decimals, where each doubtful mark is for thousands, or else a decimal mark."""
    # Only in a count, or beside a decimal comma, is 1.200 likelier to be 1200 than 1.2.
    doubtful_point = (scale == "count" and len(tokens) == 1) or any(
        _DECIMAL_COMMA.fullmatch(token.text) for token in tokens
    )

    def plain(digits: str) -> str:
        if grouped := _GROUPED.fullmatch(digits):
            single = grouped[2] in ",." and digits.count(grouped[2]) == 1 and not grouped[3]
            if not single or (thousands and (grouped[2] == "," or doubtful_point)):
                return (
                    re.sub(r"\D", "", grouped[1])
                    + (f".{grouped[3]}" if grouped[3] else "")
                    + (grouped[4] or "")
                )
        if re.search(r"\d \d", digits):
            raise Refusal("several", "The response holds more than one number.")
        return re.sub("[,·]", ".", digits).replace(" ", "")

    return tuple(token._replace(text=plain(token.text)) if token.kind == "n" else token for token in tokens)


def _value(tokens: list[Token], scale: Scale, negative: bool) -> Numeric:
    tree, kinds, text = parse(tokens), shape(tokens), "".join(map(_sign, tokens))
    if any(abs(int(power)) > MAX_EXPONENT for power in re.findall(r"(?<![\d.])10\^\(?([-+]?\d+)", text)):
        raise too_large()
    if plain := read_plain(text, scale):
        return plain
    numbers = [from_digits(token.text) for token in tokens if token.kind == "n"]
    if re.fullmatch("n%?-n%?", kinds) and not negative and (scale == "odds" or numbers[0] <= numbers[1]):
        raise Refusal("several", "The response looks like a range, not one number.")
    if kinds.count("%") == 1 and "/n%" in kinds:
        raise Refusal("ambiguous", "It is unclear what the % sign after the quotient applies to.")
    if re.fullmatch(rf"{DECIMAL}\*10-\d+", text):
        raise Refusal("ambiguous", "The response may be a power of ten that has lost its ^ sign.")
    try:
        value = Fraction(*as_number(evaluate(tree, Scope({}, FUNCTIONS))).as_integer_ratio())
    except ZeroDivisor:
        raise Refusal("zero-division", "The response divides by zero.") from None
    except TooLarge:
        raise too_large() from None
    except QuizgenError:
        raise Refusal from None
    # The result is like a bare number in 95/167*100 and 100-43, but not in 100*0.95/(100*0.95 + 72).
    scaled = _TIMES_100.search(text) and (
        numbers.count(Fraction(100)) == 1 or text.endswith("*100") or value > 1
    )
    if "%" not in text and (scaled or (value > 1 and not {*"/F"} & {*kinds} and max(numbers, default=0) > 1)):
        return _in_scale(Amount(value), scale, worked=True)
    return Numeric((Amount(value),), worked=not re.fullmatch(r"-?(n%?/n%?|F\(n\)\(n\))", kinds))


def _in_scale(bare: Amount, scale: Scale, *, worked: bool = False) -> Numeric:
    if scale == "percent" or (scale == "probability" and bare.value > 1):
        places = None if bare.places is None else bare.places + 2
        return Numeric((Amount(bare.value / 100, places),), worked, (bare,))
    return Numeric((bare,), worked)
