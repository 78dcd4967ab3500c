"""Formulas as MathML that browsers draw alike, and that wraps on a narrow screen."""

from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element

from quizgen.rendering.math import parse_math

# Chromium draws these accents so faintly, or so far off, that "not B" looks like B. A border is plain.
_BARS = {"¯", "‾", "\u0305", "\u0332"}
_BORDERS = {
    "mover": "border-top:max(1px,.06em) solid;padding-top:.12em;margin:0 .05em",
    "munder": "border-bottom:max(1px,.06em) solid;padding-bottom:.12em",
}
_LINKING = {"id", "href"}  # a formula's labels could clash with the page's own

_LONGEST_UNBROKEN = 20  # characters
_BREAK_BEFORE = {"=", "≈", "+", "−", "×", "⋅", "≤", "≥", "<", ">"}
_NESTING = {**dict.fromkeys("([{", 1), **dict.fromkeys(")]}", -1)}


@lru_cache(maxsize=4096)
def mathml(latex: str, display: bool) -> str:
    """Browsers never break a <math> element, so a long formula becomes several."""
    start = '<math displaystyle="true">' if display else "<math>"
    pieces = _pieces(parse_math(latex, display))
    formula = "<wbr>".join(f"{start}{''.join(map(_markup, piece))}</math>" for piece in pieces)
    return f'<div class="formula">{formula}</div>' if display else formula


def _pieces(formula: Element) -> list[list[Element]]:
    if len("".join(formula.itertext())) <= _LONGEST_UNBROKEN:
        return [list(formula)]
    pieces: list[list[Element]] = [[]]
    depth = 0
    for node in formula:
        sign = (node.text or "") if node.tag == "mo" else ""
        if sign in _BREAK_BEFORE and depth == 0 and len(pieces[-1]) > 1 and not node.attrib:
            # At the start of a formula, a plus or minus would be spaced as a number's sign.
            node = Element("mo", form="infix")
            node.text = sign
            pieces.append([])
        depth += _NESTING.get(sign, 0)
        pieces[-1].append(node)
    return pieces


def _markup(node: Element) -> str:
    if node.tag in _BORDERS and node[1].text in _BARS:
        # The unseen accent is for screen readers.
        content = f'<mrow style="{_BORDERS[node.tag]}">{_markup(node[0])}</mrow>'
        content += '<mo style="font-size:0;opacity:0">¯</mo>'
    else:
        content = escape(node.text or "") + "".join(_markup(n) + escape(n.tail or "") for n in node)
    attributes = "".join(f' {name}="{escape(text)}"' for name, text in node.items() if name not in _LINKING)
    return f"<{node.tag}{attributes}>{content}</{node.tag}>"
