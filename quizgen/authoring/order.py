"""Which written choices may be shuffled. One that speaks of the others must keep its place."""

import re
import unicodedata
from collections.abc import Sequence

from quizgen.records.paper import LETTERS

_OF_THOSE_ABOVE = re.compile(
    r"\b(none|all|both|n?either|any|one|two|three) of the "
    r"(above\b|(preceding|previous|foregoing)( (answers|choices|options|statements)\b|\b(?! \w)))"
    r"|\b(obigen|oben ?genannten|l?[ao]s anteriores|ci-dessus|delle precedenti|bovenstaande)\b"
    r"|вышеперечисленн|以上[都皆均]|上記の",
    re.IGNORECASE,
)
# Scripts without case, such as Chinese, put no space around a Latin letter.
_CASED = r"A-Za-zÀ-ɏͰ-ԯ0-9_"
_LONE_LETTER = re.compile(rf"(?<![{_CASED}\\])(?<![{_CASED}]['’])[A-Za-zΑ-ΕА-Е](?![{_CASED}]|['’][a-z])")
_NO_CITATION = re.compile(
    r"\{\{.*?\}\}|\b(?:[A-Z]|Pr|Var)[(\[][^()\[\]]*[)\]]|\$[^$]*[\\=^_|<>][^$]*\$"  # a value or a formula
)
_ABBREVIATION = re.compile(r"\bz\. ?B\.")
_WORDS = "aeiI"  # in many languages
_ARTICLE = re.compile(r"(?:^|(?<=[.:?!] ))\W*[AАВ](?= [^\W\d])")


def shuffled_count(choices: Sequence[str], question: str) -> int:
    """How many of the first choices can change places."""
    named = _letters(_ABBREVIATION.sub("", unicodedata.normalize("NFKC", question)))
    if any(_cited(text, LETTERS[: len(choices)]) - named for text in choices):
        return 0
    return next((at for at, text in enumerate(choices) if _OF_THOSE_ABOVE.search(text)), len(choices))


def _cited(choice: str, labels: str) -> set[str]:
    """The letters in a choice that may stand for other choices, whatever the words around them."""
    text = _NO_CITATION.sub(" ", _ABBREVIATION.sub("", unicodedata.normalize("NFKC", choice)))
    letters = {one for one in _letters(text) if one.upper() in labels or not one.isascii()}
    return {one for one in letters if one not in _WORDS or f"{one})" in text}


def _letters(text: str) -> set[str]:
    """An A that starts a sentence is a word, unless a B follows."""
    letters = set(_LONE_LETTER.findall(text))
    return letters if "B" in letters else set(_LONE_LETTER.findall(_ARTICLE.sub("", text)))


def own_places(choices: Sequence[str]) -> dict[int, int]:
    """The index of each choice that a letter names, as in 'C' or 'Urn C', by that letter's place."""
    named = {}
    for index, choice in enumerate(choices):
        text = unicodedata.normalize("NFKC", re.sub(r"\\(?:text|math)[a-z]*|[{}]", "", choice))
        letters = _LONE_LETTER.findall(text)
        if len(letters) == 1 and letters[0].upper() in LETTERS and not _NO_CITATION.search(text):
            named[index] = LETTERS.index(letters[0].upper()), _LONE_LETTER.sub("", text).strip(" ()[].")
    return {
        place: index
        for index, (place, words) in named.items()
        if place < len(choices)
        if not words or any(words == others and place != other for other, others in named.values())
    }
