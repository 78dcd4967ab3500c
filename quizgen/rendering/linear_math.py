"""A MathML tree as a line of text, with the brackets that its meaning then needs."""

import re
import unicodedata
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

_RELATIONS = set("=≠<>≤≥⩽⩾≈≃≅≡∼∝≪≫∈∉∋⊂⊃⊆⊇∣∤:≔→←↔⇒⇐⇔⟹⟸⟺⟶↦⊥⟂⫫")
_BINARY = set("+−-±∓×·⋅∗÷∩∪∧∨∖⧵⊕⊗∘")
_LARGE = set("∑∏∫⋂⋃")
_OPENING, _CLOSING = set("([{⟨⌊⌈"), set(")]}⟩⌋⌉")
_RESPELLED = str.maketrans({"∣": "|", "\xa0": " ", "⋅": "·", "⧵": "\\"} | dict.fromkeys("\u2061\u2062\u2063"))
_RAISED = dict(zip("0123456789+−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", strict=True))
_LOWERED = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
# An accent's combining mark, and its name for where a mark won't do.
_ACCENTS = {
    "¯": ("\u0305", "bar"),
    "\u0332": ("\u0305", "bar"),
    "ˆ": ("\u0302", "hat"),
    "\u0302": ("\u0302", "hat"),
    "˜": ("\u0303", "tilde"),
    "˙": ("\u0307", "dot"),
    "¨": ("\u0308", "ddot"),
    "\u20d7": ("\u20d7", "vec"),
    "→": ("\u20d7", "vec"),
}
_INNER_GROUP = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_GROUP = "\x00"
# One number, symbol, bracket or probability. In `n(n + 1)` there are two factors.
_SINGLE = re.compile(rf"(?:[0-9][0-9.,]*%?|(?:P|Pr|C)?{_GROUP}|\S[\u0300-\u036f]?)[₀-₉]*!?")


class _Piece(NamedTuple):
    text: str
    # `loose` ends in something that the next factor would seem to continue: `p^k`, `log`, `∑`.
    kind: Literal["operand", "fraction", "loose", "relation", "binary", "open", "close", "mark", "space"]


def linear_text(tree: Element, *, plain: bool = False) -> str:
    """`plain` does without raised digits and combining marks. Aligned equations get a line each."""
    writer = _LinearWriter(plain)
    if len(tree) == 1 and tree[0].tag == "mtable":
        return "\n".join(writer.rows(tree[0]))
    return writer.text(tree)


def _outside_brackets(text: str) -> str:
    found = 1
    while found:
        text, found = _INNER_GROUP.subn(_GROUP, text)
    return text


def _single(text: str) -> str:
    return text if not text or _SINGLE.fullmatch(_outside_brackets(text)) else f"({text})"


def _product(text: str) -> str:
    return f"({text})" if re.search("[ /]", _outside_brackets(text)) else text


def _operator(element: Element) -> _Piece:
    sign = element.text or ""
    text = sign.translate(_RESPELLED)
    if sign[:1] in _RELATIONS:
        return _Piece(text, "relation")
    if sign in _BINARY:
        return _Piece(text, "binary")
    if sign in _OPENING:
        return _Piece(text, "open")
    if sign in _CLOSING:
        return _Piece(text, "close")
    if sign in (",", ";"):
        # The comma of `0{,}5` comes without space after it.
        return _Piece(text if element.get("rspace") == "0" else f"{text} ", "mark")
    if sign == "\u2061":
        return _Piece(" " if element.get("lspace") else "", "space")
    return _Piece(text, "loose" if sign in _LARGE else "operand")


def _join(pieces: list[_Piece]) -> str:
    solid = [_Piece("", "open"), *(p for p in pieces if p.kind != "space"), _Piece("", "close")]
    texts, index = [], 0
    for text, kind in pieces:
        if kind != "space":
            index += 1
            before, after = solid[index - 1], solid[index + 1]
            follows = before.kind in ("operand", "fraction", "loose", "close")
            precedes = after.kind in ("operand", "fraction", "loose", "open")
            if kind == "relation":
                text = " " * (before.kind != "open") + text + " " * (after.kind != "close")
            elif kind == "binary" and follows and (precedes or after.kind == "binary"):
                text = f" {text} "
            elif kind == "fraction" and (follows or precedes or before.text == "÷"):
                text = f"({text})"
            elif kind == "loose" and precedes:
                text += " "
        texts.append(text)
    return re.sub(" +", " ", "".join(texts))


class _LinearWriter(NamedTuple):
    plain: bool

    def text(self, element: Element) -> str:
        return _join(self.pieces(element)).strip()

    def pieces(self, element: Element) -> list[_Piece]:
        match element.tag:
            case "mo":
                return [_operator(element)]
            case "mi" | "mn" | "mtext":
                text = "".join(element.itertext()).translate(_RESPELLED)
                return [_Piece(text, "operand" if text.strip() else "space")]
            case "mspace" | "mphantom":
                return [_Piece(" " if element.get("width") else "", "space")]
            case "mrow" if [child.get("linethickness") for child in element] == [None, "0", None]:
                return [_Piece(f"C({', '.join(map(self.text, element[1]))})", "operand")]
            case "mrow" if [child.text for child in element] == ["{", None, "\u2063"]:
                return [_Piece(f"{{{self.text(element[1])}}}", "operand")]
            case "mfrac":
                return [self.fraction(element)]
            case "msqrt" | "mroot":
                return [self.root(element)]
            case "mover" | "munder" if "true" in (element.get("accent"), element.get("accentunder")):
                return [self.accented(element)]
            case "msub" | "munder" | "msubsup" | "munderover":
                return self.scripted(element[0], "_^", element[1:])
            case "msup" | "mover":
                return self.scripted(element[0], "^", element[1:])
            case "mmultiscripts":
                split = next((i for i, e in enumerate(element) if e.tag == "mprescripts"), len(element))
                before = "".join(map(self.script, "_^", element[split + 1 :]))
                return [_Piece(before, "loose"), *self.scripted(element[0], "_^", element[1:split])]
            case "mtable":
                return [_Piece("; ".join(self.rows(element)), "operand")]
        return [piece for child in element for piece in self.pieces(child)]

    def fraction(self, element: Element) -> _Piece:
        top, bottom = map(self.text, element)
        if element.get("linethickness") == "0":
            return _Piece(f"{top}, {bottom}", "operand")
        top, bottom = _product(top), _single(bottom)
        return _Piece(f"{top} / {bottom}" if " " in top + bottom else f"{top}/{bottom}", "fraction")

    def root(self, element: Element) -> _Piece:
        if element.tag == "mroot":
            return _Piece(f"{_single(self.text(element[0]))}^(1/{_single(self.text(element[1]))})", "loose")
        inside = _join([piece for child in element for piece in self.pieces(child)]).strip()
        return _Piece(f"sqrt({inside})", "operand") if self.plain else _Piece(f"√{_single(inside)}", "loose")

    def accented(self, element: Element) -> _Piece:
        base, accent = self.text(element[0]), element[1].text or ""
        if element.tag == "munder" or accent not in _ACCENTS:
            return _Piece(base if element.tag == "munder" else base + accent, "operand")
        mark, name = _ACCENTS[accent]
        if self.plain or not base.isalnum() or (len(base) > 1 and name != "bar"):
            return _Piece(f"{name}({base})", "operand")
        return _Piece(unicodedata.normalize("NFC", "".join(letter + mark for letter in base)), "operand")

    def scripted(self, base: Element, signs: str, scripts: list[Element]) -> list[_Piece]:
        pieces = self.pieces(base)
        text = _join(pieces).strip()
        added = "".join(map(self.script, signs, scripts))
        if "_" in added:  # a raised digit would seem to belong to the subscript
            added = "".join(map(_LinearWriter(plain=True).script, signs, scripts))
        kind = pieces[0].kind if len(pieces) == 1 else "operand"
        if kind in ("relation", "binary"):
            return [_Piece(text + added, kind)]
        if base.tag != "mo" and not text.isalpha():
            text = _single(text)
        return [_Piece(text + added, "loose" if re.search("[_^]", added) else "operand")]

    def script(self, sign: str, element: Element) -> str:
        text = self.text(element)
        if not text.strip("′″‴"):
            return text
        small = _RAISED if sign == "^" else _LOWERED
        if not self.plain and all(letter in small for letter in text.replace(" ", "")):
            return "".join(small.get(letter, "") for letter in text)
        return sign + (text if sign == "_" and text.isalnum() else _single(text))

    def rows(self, table: Element) -> list[str]:
        separator = " " if table.get("displaystyle") == "true" else ", "
        return [
            separator.join(filter(None, (self.text(cell).removesuffix(",") for cell in row))) for row in table
        ]
