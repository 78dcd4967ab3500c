"""Responses that are wrong as they read, yet right in a sense that the student may have meant."""

import re
from collections.abc import Callable, Iterator

from quizgen.marking.closeness import is_as_asked, is_right
from quizgen.marking.spreadsheets import DAY_NUMBER, may_be_shortened, typed_as
from quizgen.numeric import from_digits
from quizgen.records.document import leaves, source_text
from quizgen.records.readings import Numeric
from quizgen.records.variant import Part, Variant

_PERCENT_WORD = re.compile(r"per ?cent|pour ?cent|pro[cz]ent|por ?c[ie]", re.IGNORECASE)
_SHARE = re.compile(r"([0-9]{1,30}) ?/ ?[0-9][0-9,]*")
_BRACKETED = re.compile(r"[$€£¥]? ?\([^()]*\d[^()]*\)\D*")
_BESIDE_BRACKETS = re.compile(r"[\d%] ?\([^()]*\d[^()]*\)")
_EXPONENT = re.compile(r"(?<=\d) ?e(?=[-−]\d)")
_FAR_BELOW_DAYS = 1000


def doubt(variant: Variant, part: Part, response: str, reading: Numeric, earns: Callable[[str], bool]) -> str:
    """Why a person should look before this scores 0. Empty if there is no such reason.

    `earns` tells whether another response would have earned something.
    """
    key = part.number
    assert key is not None
    if part.prompt.scale == "number":
        if "%" in response or _PERCENT_WORD.search(response):
            if any(is_right(value * 100, key) for value in reading.values):
                return "It is right without its percent sign. The question asks for a plain number."
        elif any(is_right(value / 100, key) for value in reading.values) and _names_percent(variant, part):
            return "It is right as a percentage. The question asks for a plain number."
    if _BRACKETED.fullmatch(response.strip()) and any(is_right(-value, key) for value in reading.values):
        return "It is right if its brackets mean a minus sign, as in accounts."
    if _BESIDE_BRACKETS.search(response) and any(is_right(value * value, key) for value in reading.values):
        return "It is right as a product, and wrong as one value given twice."
    share = _SHARE.fullmatch(response.strip())
    if part.prompt.scale == "count" and share and is_right(from_digits(share[1]), key):
        return "It is right if it means so many out of so many, and wrong as a quotient."
    sound = (key.answer, *key.accept, *(key.rounded_early or ()))
    if any(is_as_asked(value, one, key) for value in reading.values for one in sound):
        return (
            "It is right to the places that the paper asks for, which are too few for the corrected answer."
        )
    cell = response.strip()
    if any(
        may_be_shortened(cell, value, one) for value in reading.values for one in (key.answer, *key.accept)
    ):
        return "It is right as far as its digits go. A spreadsheet has probably dropped the rest."
    if DAY_NUMBER.fullmatch(cell) and abs(key.answer) < _FAR_BELOW_DAYS:
        return "It is a day's number. A spreadsheet probably made it of a fraction such as 3/4."
    return next((why for meant, why in _other_meanings(cell, part) if earns(meant)), "")


def _other_meanings(response: str, part: Part) -> Iterator[tuple[str, str]]:
    if re.search(r"!\W*$", response):
        yield re.sub(r"!(?=\W*$)", "", response), "It earns marks if its ! is no factorial."
    if _EXPONENT.search(response):
        yield _EXPONENT.sub("e^", response), "It earns marks if it is a power of e that has lost its ^ sign."
    for typed in typed_as(response):
        if ":" not in typed or part.prompt.scale == "odds":
            yield typed, f"A spreadsheet makes this number of {typed}, which earns marks."


def _names_percent(variant: Variant, part: Part) -> bool:
    return any(_PERCENT_WORD.search(source_text(node)) for node in leaves(variant.text + part.prompt.text))
