"""Unicode's many forms of digits and signs -> the ones on a keyboard."""

import re
import unicodedata

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᶜ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉"
_FRACTION = re.compile(f"[¼-¾⅐-⅞]|(?<![{_RAISED}])[{_RAISED}]+[⁄/][{_LOWERED}]+")
_KEYBOARD = {
    "-": "−‐‑‒–—",
    "*": "×✕✖∗",
    "·": "⋅∙",
    "/": "⁄∕÷",
    ":": "∶",
    "'": "‘’‚′ʼ`",
    '"': "“”„«»「」",
    ".": "٫。",
    ",": "٬،、",
    "%": "٪",
    "|": "∣",
    "≈": "≃≅≒",
    "~": "∼〜",
}
_TRANSLATION = {ord(form): sign for sign, forms in _KEYBOARD.items() for form in forms}


def plain_symbols(text: str) -> str:
    if not text.isascii():
        # Normalising alone would turn 1½ into 11/2 and 2³ into 23.
        text = _FRACTION.sub(lambda match: " " + _compatible(match[0]), text)
        text = re.sub(f"[{_RAISED}]+", r"^\g<0>", text)
        text = re.sub(f"[{_LOWERED}]+", r"_\g<0>", text)
        text = "".join(
            str(unicodedata.decimal(character, character))
            for character in _compatible(text).translate(_TRANSLATION)
            if unicodedata.category(character) != "Cf"  # invisible
        )
    return " ".join(text.split())


def _compatible(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
