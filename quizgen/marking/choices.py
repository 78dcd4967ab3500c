"""A response to a part with choices: letters, the choices' text, or a choice's value."""

import re
import unicodedata
from functools import lru_cache

from quizgen.marking.numbers import read_number
from quizgen.marking.symbols import plain_symbols
from quizgen.numeric import in_units, round_places
from quizgen.records.document import plain_text
from quizgen.records.paper import LETTERS, Prompt, Scale
from quizgen.records.readings import Chosen, Numeric, Unreadable

_TRUTH = {"t": 0, "true": 0, "y": 0, "yes": 0, "f": 1, "false": 1, "n": 1, "no": 1}
_PUNCTUATION = " .,;:!?'\"*_`()[]{}"
_INTRODUCTION = re.compile(
    r"^(?:(?:the|my|i think|i choose|answers?|ans|options?|choices?|letters?|is|are|it's|it|both)\b[ :=]*)+",
    re.I,
)
_LETTER_SEPARATOR = re.compile(r"\band\b|[ .,;:!?&+/|'\"*`()\[\]{}]", re.I)
_LETTERED = re.compile(r"[(\[]?([a-z])(?:[.):,\]]+ ?| [-=] | )(.+)", re.I)
_LIST_SEPARATOR = re.compile(r"([,;](?: ?and )?| and | & )")
_ANOTHER_CHOICE = re.compile(r", |[^\W\d],|,[^\W\d]| and |\d.*[ (][a-z]\W*$", re.I)  # may be beside a number
_TYPESETTING = re.compile(r"\\(?:left|right|text\w*|math\w+|operatorname|q?quad)\b|\\[ ,;:!()]")
_COMMANDS = {
    **{"mid": "|", "vert": "|", "cap": "∩", "cup": "∪", "neg": "¬", "lnot": "¬", "land": "∧", "lor": "∨"},
    **{"times": "*", "cdot": "*", "approx": "≈", "ne": "≠", "neq": "≠", "overline": "bar", "Pr": "P"},
    **{"le": "<=", "leq": "<=", "ge": ">=", "geq": ">=", "lt": "<", "gt": ">", "lambda": "λ", "infty": "∞"},
}
_SAME_SIGNS = str.maketrans({"·": "*", "≤": "<=", "≥": ">=", **dict.fromkeys(' ${}\\"`')})


def read_choices(text: str, prompt: Prompt) -> Chosen | Unreadable:
    """Read text that is already in plain symbols."""
    count = len(prompt.choices)
    letters = _letters(text, count)
    if len(letters) == 1:
        return Chosen(tuple(letters))
    choices = tuple(plain_symbols(plain_text(choice)) for choice in prompt.choices)
    if letters and prompt.type == "multiple":
        if text not in choices or (text.isalpha() and text.isupper()):
            return Chosen(tuple(sorted(letters)))
        if not text.isalpha():  # 'A and B' could be either, but 'Bad' is a word
            return Unreadable("ambiguous", "The response is both a list of letters and the text of a choice.")
    indexes = letters if (one := _one(text, choices, prompt)) is None else {one}
    indexes = indexes or _list(text, choices, prompt)
    if not indexes:
        number = read_number(text, prompt.scale)
        if isinstance(number, Unreadable) and number.cause == "date":
            return number
        return Unreadable(
            "not-a-choice", f"The response doesn't single out any of the choices A to {LETTERS[count - 1]}."
        )
    if len(indexes) > 1 and prompt.type != "multiple":
        return Unreadable("several", "The response gives several choices, where one was asked for.")
    return Chosen(tuple(sorted(indexes)))


def _letters(text: str, count: int) -> set[int]:
    letters = _LETTER_SEPARATOR.sub("", _INTRODUCTION.sub("", text))
    indexes = {LETTERS.find(letter) for letter in letters.upper()}
    # A repeated letter is the sign of a word, such as 'add'.
    return indexes if len(indexes) == len(letters) and all(0 <= i < count for i in indexes) else set()


def _one(text: str, choices: tuple[str, ...], prompt: Prompt) -> int | None:
    """The one choice that the text gives, with or without its letter."""
    for spelling in dict.fromkeys([text, _INTRODUCTION.sub("", text)]):
        if (index := _by_text(spelling, choices, prompt)) is not None:
            return index
        lettered = _LETTERED.fullmatch(spelling)
        if lettered and (index := _by_content(lettered[2], choices, prompt)) is not None:
            return index if LETTERS[index] == lettered[1].upper() else None
    return _by_value(text, choices, prompt.scale)


def _by_content(text: str, choices: tuple[str, ...], prompt: Prompt) -> int | None:
    index = _by_text(text, choices, prompt)
    return _by_value(text, choices, prompt.scale) if index is None else index


def _list(text: str, choices: tuple[str, ...], prompt: Prompt) -> set[int]:
    """Several choices in a row, whose own texts may hold commas."""
    pieces = _LIST_SEPARATOR.split(text)
    longest = 2 + max(len(_LIST_SEPARATOR.split(choice)) for choice in choices)
    found: set[int] = set()
    start = 0
    while start < len(pieces):
        for end in range(min(len(pieces), start + longest), start, -2):
            item = "".join(pieces[start:end]).strip()
            letters = _letters(item, len(choices))
            index = letters.pop() if len(letters) == 1 else _one(item, choices, prompt)
            if index is not None:
                found.add(index)
                start = end + 1
                break
        else:
            return set()
    return found


def _by_text(text: str, choices: tuple[str, ...], prompt: Prompt) -> int | None:
    wanted = _essence(text)
    essences = list(map(_essence, choices))
    # Letter case and commas count only where they tell two choices apart.
    for loosen in (str, str.casefold, _words_only):
        same = [index for index, essence in enumerate(essences) if loosen(essence) == loosen(wanted)]
        if wanted and len(same) == 1:
            return same[0]
    return _truth(text.strip(_PUNCTUATION).lower(), choices) if prompt.type == "true-false" else None


def _truth(word: str, choices: tuple[str, ...]) -> int | None:
    """A translated word's initial comes before English: 'y' is for the Turkish 'Yanlış', which is false."""
    initials = [choice[:1].lower() for choice in choices]
    if word in initials:
        return initials.index(word) if initials.count(word) == 1 else None
    return _TRUTH.get(word)


def _words_only(essence: str) -> str:
    return (
        re.sub(r"(?<!\d)[,;:]|[,;:](?!\d)|(?<=[a-z]{2})['-](?=[a-z])", "", essence.casefold())
        .strip("()*_")
        .rstrip(".")
    )


@lru_cache(maxsize=1024)
def _essence(text: str) -> str:
    """Text without what differs between its source, its printed form and a typed copy."""
    text = re.sub(r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", r"\1/\2", _TYPESETTING.sub("", text))
    text = re.sub(r"\\([A-Za-z]+)", lambda command: _COMMANDS.get(command[1], command[1]), text)
    text = re.sub("(.)[\u0304\u0305]", r"bar\1", unicodedata.normalize("NFD", text))
    text = re.sub("[α-ω]", lambda greek: unicodedata.name(greek[0]).split()[-1].lower(), text)
    text = re.sub(r"(?<=\d) (?=\d)", "_", text).translate(_SAME_SIGNS).rstrip(".,;!?")
    return text[1:-1].rstrip(".") if text.startswith("'") and text.endswith("'") else text


def _by_value(text: str, choices: tuple[str, ...], scale: Scale) -> int | None:
    """The choice that is this number in another spelling, or this number rounded."""
    number = read_number(text, scale)
    if isinstance(number, Unreadable) or _ANOTHER_CHOICE.search(text):
        return None
    printed = [
        (index, amount)
        for index, choice in enumerate(choices)
        if not re.search(r"[^\W\d]", re.sub(r"\\[dt]?frac| to | in ", "", choice))
        and isinstance(reading := read_number(choice, scale), Numeric)
        for amount in reading.amounts
    ]
    for amounts in (number.amounts, number.unscaled):
        values = [amount.value for amount in amounts]
        same = {index for index, amount in printed if amount.value in values} or {
            index
            for index, (value, places) in printed
            if places is not None
            and (scale == "count" or in_units(value, places) >= 10)
            and any(round_places(exact, places) == value for exact in values)
        }
        if same:
            return same.pop() if len(same) == 1 else None
    return None
