"""The numbers that a student can read in a question, in digits or in English words."""

import re

from quizgen.drawing.variants import Attempt
from quizgen.numeric import Fraction, read_literal
from quizgen.records.document import Image, Plot, leaves, source_text

_DIGITS = re.compile(
    r"(?<![\w.])(?:[0-9]{1,30}(?:,[0-9]{3}){0,9}(?:[./][0-9]{1,30})?|\.[0-9]{1,30})"
    r"(?:e[-+]?[0-9]{1,2})?(?: ?%)?"
)
_POWER_OF_TEN = re.compile(r"(?:(?<=[0-9])\s*(?:[×x*·]|\\times|\\cdot)\s*|(?<![\w.])())10\^[{(]*(-?[0-9]+)")
_CASELESS = re.compile("[\u0590-\u1cff\u2e80-\ud7ff]")  # scripts that may put no space around a number
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")
_PER_CENT = re.compile(r"\s*(?:\\[,;! ])?(?:\\?%|per ?cent\b)")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SHARES = "half third quarter fifth sixth seventh eighth ninth tenth"
_COUNTS = {word: value for value, word in enumerate(_SMALL.split())}
_COUNTS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_DIVISORS = {word: value for value, word in enumerate(_SHARES.split(), 2)}
# Things whose chances a student is expected to know, with the whole numbers that go into those.
_KNOWN = {
    "coin": (2,),
    "twice": (2,),
    "double": (2,),
    "pair": (2,),
    "both": (2,),
    "die": (2, 3, 4, 5, 6),
    "dice": (2, 3, 4, 5, 6, 36),
    "card": (4, 12, 13, 26, 52),
    "week": (2, 5, 7),
}
_ENGLISH = {"the", "of", "is", "are", "and", "what", "how", "find", "with", "has"}


class Printed:
    def __init__(self, attempt: Attempt) -> None:
        blocks = (*attempt.text, *(block for part in attempt.parts for block in part.text))
        choices = [node for part in attempt.parts for text, _ in part.choices for node in text]
        nodes = list(leaves((*blocks, *choices)))
        self._has_image = any(
            isinstance(node, Image) or (isinstance(node, Plot) and node.y_label) for node in nodes
        )
        text = " ".join(map(source_text, nodes)).lower().replace("{,}", ",")
        text = _PER_CENT.sub("%", text)
        text = _CASELESS.sub(" ", text)
        scientific = _POWER_OF_TEN.sub(lambda match: f"{'' if match[1] is None else 1}e{match[2]}", text)
        self.digits = _in_digits(text) | _in_digits(scientific)
        words = [word.removesuffix("s") if word != "is" else word for word in re.findall(r"[^\W\d]+", text)]
        self._spelled = _in_words(words)
        self._english = not _ENGLISH.isdisjoint(words)
        self._numbers = self.digits | _in_digits(_DECIMAL_COMMA.sub(".", text)) | self._spelled
        self._wholes = {number for number in self._numbers if number.denominator == 1} | {Fraction(1)}
        self._wholes |= {Fraction(number) for word in words for number in _KNOWN.get(word, ())}
        if "%" in text:
            self._numbers |= {number / 100 for number in self._spelled}

    @property
    def may_hide_numbers(self) -> bool:
        """Whether words or a picture could state a number in a way that is not understood here."""
        return self._has_image or not self._english or bool(self._spelled - {1})

    def states(self, value: Fraction) -> bool:
        """As it is, by its complement, as 'a in b', or as 'a to b'."""
        if value in (0, 1) or value in self._wholes or {value, abs(value), 1 - value} & self._numbers:
            return True
        ratios = (value, 1 - value, value / (1 - value)) if 0 < value < 1 else ()
        return any(whole and whole * ratio in self._wholes for ratio in ratios for whole in self._wholes)


def _in_digits(text: str) -> set[Fraction]:
    numbers = (read_literal(found.replace(",", "")) for found in _DIGITS.findall(text))
    return {number for number in numbers if number is not None}


def _in_words(words: list[str]) -> set[Fraction]:
    numbers: set[Fraction] = set()
    running = 0
    for word in words:
        if word in _COUNTS:
            running = running + _COUNTS[word] if running % 10 == 0 else _COUNTS[word]
        elif word in _MULTIPLES:
            running = (running or 1) * _MULTIPLES[word]
        else:
            if word in _DIVISORS:
                numbers.add(Fraction(running or 1, _DIVISORS[word]))
            running = 0
        if running:
            numbers.add(Fraction(running))
    return numbers
