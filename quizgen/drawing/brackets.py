"""When a printed number needs brackets to keep its meaning beside its neighbours."""

import re
from functools import lru_cache

_SIGN = "-+−–±∓"
_TIMES = "*×·⋅∗∙"
_OVER = "/÷∕⁄"
_OPERATOR = f"{_SIGN}{_TIMES}{_OVER}"
_LETTER = "A-Za-zα-ω"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏˣ"

# The shapes that a number can print in.
_SHAPES = {
    "signed": re.compile("^[-+]"),
    "fraction": re.compile("/"),
    "ratio": re.compile(":"),
    "percent": re.compile("%"),
    "scientific": re.compile("[eE]"),
    "decimal": re.compile(r"\."),
}
_SPLIT = {"fraction", "ratio"}
_COMPOUND = {*_SPLIT, "signed", "percent", "scientific"}

# What stands before or after a number, and the shapes that it would pull apart.
_BEFORE = (
    (rf"(\^|\*\*|√|\b(ln|log|exp|sqrt)) *[{_SIGN}]?$", _COMPOUND),
    (rf"[{_OVER}] *[{_SIGN}]? *$", _COMPOUND - {"percent"}),
    (rf"(?<!%)(?<!% )[{_OVER}] *$", {"percent"}),  # but for a split such as 60%/40%
    (rf"[{_SIGN}{_TIMES}] *$|[0-9)] x $", {"signed", "ratio"}),
    (r"[0-9)](:| : )$", _SPLIT),
)
_AFTER = (
    (rf" *(\^|\*\*|[{_RAISED}]|(squared|cubed|factorial)\b)", _COMPOUND),
    (r"!(?!=)(?=\S| +[^\sA-Z])(?![!?\"”'’])", _COMPOUND),  # where no sentence ends
    (rf" *[{_OVER}%]|(:| : )[0-9(]", _SPLIT),
    (rf" *[{_OPERATOR}](?! ?[a-z]{{2}})", {"ratio"}),
    (rf"[(√]|[{_LETTER}](?![{_LETTER}])", {*_SPLIT, "scientific"}),
    (r"[0-9]", {*_SPLIT, "percent", "scientific"}),
    (r"0*[1-9]|0\.[0-9]", {"signed", "decimal"}),
)
# A factor with no sign of the product. In text, a letter is one only if it is no part of a word.
_FACTOR = rf"([0-9)\]!%{_RAISED}]|(?<![^\W\d])[{_LETTER}])$"
_IN_MATH_BEFORE = rf"[{_LETTER}]$"
_IN_MATH_AFTER = ((rf"[{_LETTER}\[]", {*_SPLIT, "scientific"}), (r"!(?!=)", _COMPOUND))


def needs_brackets(number: str, before: str, after: str, in_math: bool, is_term: bool) -> bool:
    """`is_term` says that the number's sign is meant to add it to what stands before."""
    shapes = _shapes(number)
    return bool(shapes) and not shapes.isdisjoint(
        _broken(before, after, in_math, is_term, "percent" in shapes)
    )


@lru_cache(maxsize=4096)
def _shapes(number: str) -> set[str]:
    return {name for name, pattern in _SHAPES.items() if pattern.search(number)}


@lru_cache(maxsize=4096)
def _broken(before: str, after: str, in_math: bool, is_term: bool, in_percent: bool) -> set[str]:
    """The shapes that these neighbours would pull apart."""
    in_sum = in_math or re.search(rf"[{_OPERATOR}=] *$", before)
    broken = [kinds for pattern, kinds in _BEFORE if re.search(pattern, before)]
    broken += [kinds for pattern, kinds in _AFTER if re.match(pattern, after)]
    broken += [kinds for pattern, kinds in _IN_MATH_AFTER if in_math and re.match(pattern, after)]
    if in_sum and after.startswith("!") and not in_percent:
        broken.append(_COMPOUND)
    if not is_term and (re.search(_FACTOR, before) or (in_math and re.search(_IN_MATH_BEFORE, before))):
        broken.append(_COMPOUND | {"decimal"} if before[-1].isdecimal() else _COMPOUND)
    return {shape for shapes in broken for shape in shapes}


@lru_cache(maxsize=4096)
def runs_into_digits(before: str, after: str) -> bool:
    """Whether a whole number here may be a factor or part of a longer one. Zeros are no factor."""
    return bool(re.search(r"[1-9][0-9]*$", before) or re.match(r"0*[1-9]|0\.[0-9]", after))
