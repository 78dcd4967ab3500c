"""Text made fit for a console: no control codes, and no character that its encoding lacks."""

import re
import unicodedata

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_SPELLINGS = {
    **dict.fromkeys("−–—‑", "-"),
    **dict.fromkeys("×·∗•", "*"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("≤⩽", "<="),
    **dict.fromkeys("≥⩾", ">="),
    **dict.fromkeys("∩∧", "and"),
    **dict.fromkeys("∪∨", "or"),
    **dict.fromkeys("÷⁄", "/"),
    **dict.fromkeys("⇒⟹", "=>"),
    **{"≈": "~=", "∼": "~", "≠": "!=", "±": "+/-", "→": "->", "¬": "not ", "∈": "in", "∉": "not in"},
    **{"∑": "sum", "∏": "product", "√": "sqrt", "∞": "infinity", "⋯": "...", "∣": "|", "∁": "c"},
    **{"λ": "lambda", "ß": "ss", "€": "EUR", "£": "GBP", "\ufffd": "?"},
}


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def displayable(text: str, encoding: str) -> str:
    text = _CONTROL.sub("\ufffd", text)
    if can_encode(text, encoding):
        return text
    return "".join(letter if can_encode(letter, encoding) else _spelled(letter) for letter in text)


def _spelled(letter: str) -> str:
    """A character in ASCII. A sign is named rather than dropped, since it may carry the meaning."""
    if letter in _SPELLINGS:
        return _SPELLINGS[letter]
    name = unicodedata.name(letter, f"U+{ord(letter):04X}")
    if name.startswith("GREEK"):
        word = name.removesuffix(" SYMBOL").split()[-1]
        return word.title() if "CAPITAL" in name else word.lower()
    bare = "".join(
        _SPELLINGS.get(part, part)
        for part in unicodedata.normalize("NFKD", letter)
        if not (letter.isalpha() and unicodedata.combining(part))
    )
    if not bare.isascii():
        return f"<{name.lower()}>"
    return {"SUPERSCRIPT": "^", "SUBSCRIPT": "_", "VULGAR": " "}.get(name.split()[0], "") + bare
