"""Which written choices may be shuffled. One that speaks of the others must keep its place."""

import re
from collections.abc import Sequence

from quizgen.records.paper import LETTERS

_OF_THOSE_ABOVE = re.compile(
    r"\b(none|all|both|n?either|any|one|two|three) of the "
    r"(above\b|(preceding|previous|foregoing)( (answers|choices|options|statements)\b|\b(?! \w)))",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"\b(both|only|either|neither|n?or|and|but|not|all|of|answers|choices|options|are|true|correct)\b|[\s,.&()]",
    re.IGNORECASE,
)


def shuffled_count(choices: Sequence[str], question: str) -> int:
    """How many of the first choices can change places."""
    if any(_cites_letters(text, LETTERS[:at], question) for at, text in enumerate(choices)):
        return 0
    return next((at for at, text in enumerate(choices) if _OF_THOSE_ABOVE.search(text)), len(choices))


def _cites_letters(choice: str, earlier: str, question: str) -> bool:
    """As in 'Both A and B', unless the question has events of those names."""
    letters = _FILLER.sub(" ", choice).split()
    if len(letters) < 2 or not set(map(str.upper, letters)) <= set(earlier):
        return False
    return not re.search(rf"\b{max(letters)}\b", question)
