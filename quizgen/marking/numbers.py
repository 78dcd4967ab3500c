"""A typed number, with whatever stands around it: a label, a noun, the same value again."""

import re

from quizgen.marking.arithmetic import NOT_A_NUMBER, read_arithmetic, read_plain
from quizgen.marking.words import as_signs, meaningful_word
from quizgen.numeric import in_units, round_places, unit_of
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.readings import MAX_LENGTH, Amount, Numeric, Unreadable

_DATED = Unreadable(
    "date", "The response is a date or a time. A spreadsheet probably made it of a fraction such as 3/4."
)
_SEVERAL = Unreadable("several", "The response gives more than one value, and they differ.")
_PRODUCT_OR_REPEAT = Unreadable("several", "The number in brackets may be a factor or a second answer.")

_MONTH = (
    r"(?:jan(?:uary?|v|vier)?|feb(?:ruary?)?|f[eé]vr?|mar(?:ch|s|zo)?|m[äa]rz?|mrz|mrt|apr(?:il)?|a[bv]r|ma[yi]|mei"
    r"|june?|juin|july?|juil|ju[nl]i|aug(?:ust)?|ago|août|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?"
    r"|d[eé][cz](?:ember)?|ene|dic)"
)
_DATE = re.compile(
    rf"\d(?:st|nd|rd|th)?[-./ ]*{_MONTH}\b|\b{_MONTH}[-./ ]*\d|\d ?月|\d:\d\d:\d\d|\d:\d\d ?[ap]m\b"
    r"|^\d{4}([-/.])\d\d?\1\d\d?(?!\d)|^[0-3]?\d([-/.])[0-3]?\d\2(?:\d\d|(?:19|20)\d\d)(?: |$)"
)
_DAY_NUMBER = re.compile(r"4[4-9]\d{3}(?:\.0)?")  # how spreadsheets store the days of 2020 to 2036
_QUERY = re.compile(
    r"\b(?:p|pr|prob|o|odds|n|e|bf|lr) ?[(\[](?=[^()\[\]]*[^\W\d])(?:[^()\[\]]|\([^()]*\))*[)\]]"
)
_PART_LABEL = re.compile(r"^\(?[a-z][):] ")
_EQUALS = re.compile(r"=>|->|~=|(?<![!/])[=≈→⇒]+|\bi\.e\.|(?<=[\d%]),? (?:which |that )?is\b")
_NEGATIVE_DIFFERENCE = re.compile(r"(?<=[\d%]) ?- ?([\d.,]+%?)(?= ?[=≈] ?-)")  # 2 - 5 = -3 is no range
_ALTERNATIVES = re.compile(
    r",? or |; ?|, (?=[\d.])|(?<=[\d%]),? (?:~|about |approx(?:\.|imately)? )(?= ?[\d.])"
)
_ASIDE = re.compile(r"(.*[\w%]) ?[(\[]([^()\[\]]+)[)\]]")
_BRACKETED_FACTOR = re.compile(r"[\d.,]+(%?)[(\[][\d.,]+\1[)\]]")  # 0.9(0.95), but not 0.57(57%)
_LABEL = re.compile(r"(?:[^\W\d]|(?<=[^\W\d])\d|[ '|*/+():,.~?-])*")
_AROUND = re.compile(
    r"(?P<before>(?:[^\W\d_]|[ ',:]|(?<=[^\W\d_])[.-](?!\d))*?[ :~]+)?"
    r"(?P<number>[-+(\[.,\d](?:.*[\d%)\]}])??)"
    r"(?P<after> ?[^\W\d_](?:[^\W\d_]|[ ',./-])*|, [^\W\d_](?:[^\W\d_]|[ ',.-])*)?"
)
_SHARE = re.compile(r"(.*?\d) ?((?:[^\W\d_]+ )??)(out ?of|of|in|per)(?: every| each)? ?(\d.*)")


def read_number(text: str, scale: Scale) -> Numeric | Unreadable:
    """Read text that is already in plain symbols."""
    if len(text) > 2 * MAX_LENGTH:
        return NOT_A_NUMBER
    text = text.lower()
    if scale in PROBABILITY_SCALES and _DAY_NUMBER.fullmatch(text):
        return _DATED
    if scale != "count" and (plain := read_plain(text, scale)):
        return plain
    text = _trimmed(re.sub(r"[$€£¥\"]|\\[(),]", "", text))
    if _DATE.search(text):
        return _DATED
    text = as_signs(_PART_LABEL.sub("", _QUERY.sub("p", text)))
    text = _NEGATIVE_DIFFERENCE.sub(r"-(\1)", text)
    wholes = [_trimmed(whole) for whole in _EQUALS.split(text)]
    if any(map(_BRACKETED_FACTOR.fullmatch, wholes)):
        return _PRODUCT_OR_REPEAT
    sides = [side for whole in wholes for side in _with_aside(whole)]
    readings = []
    for side in sides:
        if _LABEL.fullmatch(side):
            word = meaningful_word(re.sub(r"\b\w\b", "", side))
            if word and any(map(str.isdigit, text)):
                return _changed_by(word)
            continue
        for alternative in _ALTERNATIVES.split(side):
            reading = _read_one(_trimmed(alternative), scale)
            if isinstance(reading, Unreadable):
                return reading
            readings.append(reading)
    if len(readings) < 2:
        return readings[0] if readings else NOT_A_NUMBER
    return _common_value(readings, listed=bool(_ALTERNATIVES.search(text)))


def _trimmed(text: str) -> str:
    """Without stray punctuation, or brackets around the whole."""
    while True:
        inner = text.lstrip(" '*_`~:;").rstrip(" '*_`.,;:?")
        if not re.search(r"(?<![\d.,])\d+!+$", inner):  # 5! may be a factorial
            inner = inner.rstrip("!")
        if match := re.fullmatch(r"[(\[{]([^()\[\]{}]*)[)\]}]?|([^()\[\]{}]*)[)\]]", inner):
            inner = match[1] or match[2] or ""
        if inner == text:
            return text
        text = inner


def _with_aside(text: str) -> list[str]:
    """'0.57 (57%)' says one thing twice, where '0.095 + 0.9(0.08)' and 'f(0.3)' don't."""
    match = _ASIDE.fullmatch(text)
    if match is None:
        return [text]
    attached = text[len(match[1])] != " "
    if attached and "%" not in match[2] and re.search(r"[-+*/]|[^\W\d]$", match[1]):
        return [text]
    return [match[1], match[2].removeprefix("or ")]


def _changed_by(word: str) -> Unreadable:
    return Unreadable("ambiguous", f"The word '{word}' may change the value of the number.")


def _read_one(text: str, scale: Scale) -> Numeric | Unreadable:
    text = re.sub(r"^% ?([\d.,]+)$", r"\1%", text)
    match = _AROUND.fullmatch(text)
    if match is None:
        return NOT_A_NUMBER
    number = match["number"]
    share = _SHARE.fullmatch(number)
    if word := meaningful_word(f"{match['before'] or ''} {match['after'] or ''} {share[2] if share else ''}"):
        return _changed_by(word)
    if re.match(r"(?:[a-z]|[oil]+)\b", match["after"] or ""):  # 2n, or a letter O typed for a zero
        return NOT_A_NUMBER
    if number.startswith("- ") and (match["before"] or scale != "number"):
        return Unreadable("ambiguous", "The dash before the number may or may not be a minus sign.")
    if share:
        if share[3] == "of" and not re.fullmatch(r"[1-9][\d, ]*", share[1] + share[4]):
            return Unreadable("ambiguous", "The word 'of' may mean a product or a quotient here.")
        if scale != "count":
            return _quotient(share[1], share[4], scale)
        if not share[3].endswith("of") or isinstance(read_arithmetic(share[4], scale), Unreadable):
            return Unreadable("ambiguous", "The response is a rate, where a count was asked for.")
        number = share[1]
    number = re.sub(
        r"(?<=[\d%]) ?to ?(?=[\d.])", ":" if scale == "odds" or number.endswith(" 1") else "~", number
    )
    if "~" in number or (":" in number and scale not in ("odds", "number")):
        return Unreadable("ambiguous", "The response is a ratio or a range, where one number was asked for.")
    if number.count(":") > 1:
        return Unreadable("several", "The response is a ratio of more than two numbers.")
    return read_arithmetic(number, scale)


def _quotient(top: str, bottom: str, scale: Scale) -> Numeric | Unreadable:
    if re.search(r"[-+*/:]", top + bottom):
        top, bottom = f"({top})", f"({bottom})"
    return read_arithmetic(f"{top}/{bottom}", scale)


def _common_value(readings: list[Numeric], *, listed: bool) -> Numeric | Unreadable:
    """The most exact of several values, if the others are that value rounded."""

    def says(amount: Amount, exact: Amount) -> bool:
        if amount.places is None:
            return amount.value == exact.value
        rounds_to_it = round_places(exact.value, amount.places) == amount.value
        if listed and exact.places is not None:  # '0.6 or 0.57' is a hedge
            return amount.value == exact.value or (
                rounds_to_it and in_units(amount.value, amount.places) >= 10
            )
        unit = unit_of(amount.places)
        return rounds_to_it or int(exact.value / unit) * unit == amount.value

    def agreed(candidates: list[Amount]) -> tuple[Amount, ...]:
        return tuple(
            {
                exact.value: exact
                for exact in candidates
                if all(any(says(a, exact) for a in other.amounts + other.unscaled) for other in readings)
            }.values()
        )

    amounts = agreed([amount for reading in readings for amount in reading.amounts])
    unscaled = agreed([amount for reading in readings for amount in reading.unscaled])
    if not amounts and not unscaled:
        return _SEVERAL
    return Numeric(amounts, unscaled=unscaled) if amounts else Numeric(unscaled)
