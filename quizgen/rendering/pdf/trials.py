"""Finding what can't be printed, before any page is."""

import json
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.rendering.pdf.compiler import MissingGlyph, typeset
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.pdf.nodes import printable

_MAX_MISSING = 300
_FONTS = {
    "CJK": "Noto Sans CJK",
    "HIRAGANA": "Noto Sans CJK",
    "KATAKANA": "Noto Sans CJK",
    "HANGUL": "Noto Sans CJK",
    "IDEOGRAPHIC": "Noto Sans CJK",
    "FULLWIDTH": "Noto Sans CJK",
    "LATIN": "Noto Sans",
    "GREEK": "Noto Sans",
    "CYRILLIC": "Noto Sans",
}


def missing_characters(characters: Iterable[str], layout: Layout) -> set[str]:
    """Those that no font has; of very many, the first few hundred."""
    missing: set[str] = set()
    groups = [sorted(character for character in characters if not character.isascii())]
    while groups and len(missing) < _MAX_MISSING:
        if not (group := groups.pop()):
            continue
        try:
            _try([printable(" ".join(group))], layout, {})
        except QuizgenError:
            if len(group) == 1:
                missing.update(group)
            else:
                groups += [group[len(group) // 2 :], group[: len(group) // 2]]
    return missing


def typeset_any_text(
    data: Mapping[str, Any], layout: Layout, images: Mapping[str, bytes], language: str
) -> bytes:
    """For text that nobody checked, as what students typed. A character in no font shows as its code."""
    while True:
        try:
            return typeset(data, layout, images, language)
        except MissingGlyph:
            text = json.dumps(data, ensure_ascii=False)
            if not (missing := missing_characters(set(text), layout)):
                raise
            data = json.loads(text.translate({ord(one): f"[U+{ord(one):04X}]" for one in missing}))


def font_for(character: str) -> str:
    """A free font that has the character. Noto's are named after the scripts."""
    script = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
    if script in _FONTS:
        return _FONTS[script]
    if script and unicodedata.category(character)[0] in "LMN":
        return f"Noto Sans {script.title()}"
    return "Noto Emoji" if "\U0001f300" <= character <= "\U0001faff" else "Noto Sans Symbols"


def image_fault(name: str, data: bytes, layout: Layout) -> QuizgenError | None:
    try:
        _try([["image", name, name]], layout, {name: data})
    except MissingGlyph as error:
        return error
    except QuizgenError as error:
        return QuizgenError(error.problem, "Open the image in an editor and save it again, or replace it.")
    return None


def _try(inlines: list[Any], layout: Layout, images: dict[str, bytes]) -> None:
    data = {"kind": "trial", "title": "Trial", "footer": "", "content": [["par", inlines]]}
    typeset(data, layout, images, "en")
