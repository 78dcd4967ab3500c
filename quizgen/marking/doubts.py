"""Responses that are wrong as they read, yet right in a sense that the student may have meant."""

import re

from quizgen.marking.closeness import is_right
from quizgen.numeric import Fraction
from quizgen.records.document import leaves, source_text
from quizgen.records.readings import Numeric
from quizgen.records.variant import Part, Variant

_PERCENT_WORD = re.compile(r"per ?cent|pour ?cent|pro[cz]ent|por ?c[ie]", re.IGNORECASE)
_SHARE = re.compile(r"([0-9]{1,30}) ?/ ?[0-9][0-9,]*")
_BRACKETED = re.compile(r"[$€£¥]? ?\([^()]*\d[^()]*\)\D*")
_BESIDE_BRACKETS = re.compile(r"[\d%] ?\([^()]*\d[^()]*\)")


def doubt(variant: Variant, part: Part, response: str, reading: Numeric) -> str:
    """Why a person should look before this scores 0. Empty if there is no such reason."""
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
    if part.prompt.scale == "count" and share and is_right(Fraction(share[1]), key):
        return "It is right if it means so many out of so many, and wrong as a quotient."
    return ""


def _names_percent(variant: Variant, part: Part) -> bool:
    return any(_PERCENT_WORD.search(source_text(node)) for node in leaves(variant.text + part.prompt.text))
