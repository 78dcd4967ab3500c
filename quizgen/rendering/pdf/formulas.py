"""A MathML tree as the data that math.typ sets.

A row is a list of items. An item is a symbol or number as text, or a list that starts with its kind.
"""

import re
from functools import lru_cache
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element

from quizgen.rendering.linear_math import linear_text
from quizgen.rendering.math import parse_math

Row: TypeAlias = list[Any]

_INVISIBLE = str.maketrans(dict.fromkeys("\u2061\u2062\u2063\u2064\ufe00\ufe01"))
_ACCENTS = {
    "¯": "\u0304",
    "ˆ": "\u0302",
    "˜": "\u0303",
    "~": "\u0303",
    "˙": "\u0307",
    "¨": "\u0308",
    "ˇ": "\u030c",
    "˘": "\u0306",
    "´": "\u0301",
    "`": "\u0300",
    "→": "\u20d7",
    "←": "\u20d6",
}
_LINES = ("\u0332", "\u0305", "‾", "_")
_BREAKS = frozenset("=≈≠<>≤≥∝⇒⟹+−×")
_SCRIPTS = {
    "msub": ("b",),
    "msup": ("t",),
    "msubsup": ("b", "t"),
    "munder": ("b",),
    "mover": ("t",),
    "munderover": ("b", "t"),
}


@lru_cache(maxsize=1024)
def formula(latex: str, display: bool, line_length: float) -> list[Any]:
    """A formula too long for a line comes in pieces, which can each go on a new line, or shrink."""
    tree = parse_math(latex, display)
    is_long = _length(tree) > line_length
    if len(tree) == 1 and tree[0].tag == "mtable" and tree[0].get("displaystyle") == "true":
        return ["display", _spoken(tree), _aligned(tree[0]), is_long]
    if is_long:
        return ["long", [[_spoken(piece), _row(piece)] for piece in _pieces(tree, line_length)], display]
    if display:
        return ["display", _spoken(tree), _row(tree), False]
    return ["math", _spoken(tree), _row(tree)]


def enlarged(node: str | list[Any]) -> str | list[Any]:
    """An inline formula with full-size fractions and sums. Any other node is left as it is."""
    is_formula = isinstance(node, list) and node[0] == "math"
    return ["math", node[1], [["style", node[2], True]]] if is_formula else node


def _spoken(tree: Element) -> str:
    return linear_text(tree).strip() or "…"


def _length(element: Element) -> float:
    """A generous width, in letters of ordinary text."""
    match element.tag:
        case "mfrac" | "mtable":
            return 1 + max(map(_length, element), default=0)
        case "mspace":
            return 2 * _ems(element.get("width"))
        case "mo":
            return 2.4 if element.text in _BREAKS else 1.4
        case "mi":
            return 1.4 * len(element.text or "")
    return len((element.text or "").encode()) + sum(map(_length, element))


def _unfolded(element: Element, line_length: float) -> list[Element]:
    """What would have to shrink by a third or more is opened up, and a fraction becomes (a) / (b)."""
    if _length(element) > 1.5 * line_length:
        if element.tag in ("math", "mrow"):
            return [part for child in element for part in _unfolded(child, line_length)]
        if element.tag == "mfrac" and element.get("linethickness") != "0":
            top, bottom = (_unfolded(child, line_length) for child in element)
            return [*map(_sign, "[("), *top, *map(_sign, ")/("), *bottom, *map(_sign, ")]")]
    return list(element) if element.tag == "math" else [element]


def _sign(text: str) -> Element:
    sign = Element("mo")
    sign.text = text
    return sign


def _pieces(tree: Element, line_length: float) -> list[Element]:
    pieces = [Element("math")]
    for child in _unfolded(tree, line_length):
        pieces[-1].append(child)
        if child.text in _BREAKS:
            pieces.append(Element("math"))
    return [piece for piece in pieces if len(piece)]


def _ems(length: str | None) -> float:
    found = re.search(r"(-?[0-9.]+)(em|pt|ex|)", length or "")
    return float(found[1]) * {"em": 1, "ex": 0.43}.get(found[2], 0.1) if found else 0


def _row(element: Element) -> Row:
    return [item for child in element for item in _items(child)]


def _items(element: Element) -> Row:
    text = (element.text or "").translate(_INVISIBLE)
    match element.tag:
        case "mi" | "mn" if len(text) == 1 and element.get("mathvariant") != "normal":
            return [text]
        case "mi" | "mn" | "mtext":
            return [text if len(text) > 1 else ["text", text]] if text else []
        case "mo":
            return _operator(element, text)
        case "mspace":
            width = _ems(element.get("width") or element.get("style"))
            return [["space", width]] if width else []
        case "mfrac":
            kind = "stack" if element.get("linethickness") == "0" else "frac"
            fraction = [kind, *map(_items, element)]
            style = element.get("displaystyle")
            return [["style", [fraction], style == "true"] if style else fraction]
        case "msqrt":
            return [["root", _row(element), None]]
        case "mroot":
            return [["root", *map(_items, element)]]
        case "mphantom":
            return [["hide", _row(element)]]
        case "menclose":
            return [["boxed" if "box" in element.get("notation", "") else "cancel", _row(element)]]
        case "mtable":
            return [_matrix(element)]
        case "mmultiscripts":
            split = next((at for at, e in enumerate(element) if e.tag == "mprescripts"), len(element))
            after = zip(("br", "tr"), element[1:split], strict=False)
            before = zip(("bl", "tl"), element[split + 1 :], strict=False)
            return [["attach", _items(element[0]), {at: _items(e) for at, e in (*after, *before)}, False]]
        case tag if tag in _SCRIPTS:
            return [_scripted(element)]
        case "mrow" if len(element) > 1 and _stretches(element[0]) and _stretches(element[-1]):
            return [["fenced", _row(element)]]
    style = element.get("displaystyle")
    return [["style", _row(element), style == "true"]] if style else _row(element)


def _stretches(element: Element) -> bool:
    is_fence = (element.text or "") in "()[]{}⟨⟩⌊⌋⌈⌉|‖\u2063"
    return element.tag == "mo" and is_fence and element.get("stretchy") != "false"


def _operator(element: Element, sign: str) -> Row:
    if not sign:
        return [["space", width]] if (width := _ems(element.get("lspace"))) else []
    if size := element.get("minsize"):
        return [["sized", sign, _ems(size)]]
    if len(sign) > 1:
        return [["operator", sign, sign.isalpha()]]
    if sign == "∣":  # as a relation it would let a line break inside P(A | B)
        return [["space", 0.25], ["plain", sign], ["space", 0.25]]
    # The comma of `0{,}5` is part of the number.
    return [["plain", sign] if sign == "," and element.get("rspace") == "0" else sign]


def _scripted(element: Element) -> list[Any]:
    base, mark = _items(element[0]), element[1].text or ""
    stacked = element.tag in ("munder", "mover", "munderover")
    if stacked and len(element) == 2 and element[1].tag == "mo":
        over = element.tag == "mover"
        if mark in _LINES:
            return ["overline" if over else "underline", base]
        if mark in ("⏞", "⏟"):
            return ["overbrace" if over else "underbrace", base]
        if over and (mark in _ACCENTS or "\u0300" <= mark <= "\u036f" or "\u20d0" <= mark <= "\u20ef"):
            return ["accent", base, _ACCENTS.get(mark, mark)]
    if element.tag == "msup" and (primes := "".join(element[1].itertext())) in ("′", "″", "‴"):
        return ["primes", base, "′″‴".index(primes) + 1]
    scripts = dict(zip(_SCRIPTS[element.tag], map(_items, element[1:]), strict=True))
    return ["attach", base, scripts, stacked]


def _aligned(table: Element) -> Row:
    row: Row = []
    for line in table:
        # A numbered equation stands between two cells that only pad it, and the second holds its number.
        padded = len(line) > 2 and "width: 50%" in line[0].get("style", "")
        for at, cell in enumerate(line[1:-1] if padded else line):
            row += [["align"]] * (at > 0) + [["space", 2]] * (at > 0 and at % 2 == 0) + _row(cell)
        row += [["space", 2], *_row(line[-1])] if padded else []
        row.append(["newline"])
    return row[:-1]


def _matrix(table: Element) -> list[Any]:
    styles = [[cell.get("style", "") for cell in line] for line in table]
    first = styles[0] if styles else []
    columns = max(map(len, styles), default=0)
    return [
        "matrix",
        [[_row(cell) for cell in line] for line in table],
        bool(first) and all("text-align: left" in style for style in first),
        [at for at, line in enumerate(styles) if at and line and "border-top" in line[0]],
        [at for at, style in enumerate(first, 1) if at < columns and "border-right" in style],
    ]
