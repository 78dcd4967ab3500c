"""The answers that help must not give away."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.numeric import Fraction, round_places
from quizgen.records.document import Document, Inlines, Paragraph, plain_lines
from quizgen.topics.protocol import Context

_NUMBER = re.compile(r"(\d{1,200})(?:\.(\d{1,200})|/([1-9]\d{0,200}))?(%?)")
_IN_ANY_FORMULA = (0, 1, 2)


class Secret(NamedTuple):
    value: Fraction
    places: int  # to which it is asked for


class Secrets:
    def __init__(self, draw: Context, secrets: Sequence[Secret]) -> None:
        self.draw = draw
        self.secrets = secrets

    def include(self, value: Fraction) -> bool:
        return any(value == secret.value for secret in self.secrets)

    def in_line(self, line: Inlines) -> bool:
        return self.in_document((Paragraph(line),))

    def in_document(self, document: Document) -> bool:
        """Whether it shows one, whole or rounded. A number that the question prints tells nothing."""
        return any(
            number == abs(value) or (places >= asked and number == round_places(abs(value), places))
            for number, places in self._numbers(document)
            if number not in self.draw.printed and number not in _IN_ANY_FORMULA
            for value, asked in self.secrets
        )

    def _numbers(self, document: Document) -> Iterator[tuple[Fraction, int]]:
        for line in plain_lines(document):
            plain = line.replace("{,}", ",").replace(self.draw.wording.language.decimal, ".")
            for whole, decimals, bottom, percent in _NUMBER.findall(plain):
                places = len(decimals) + 2 * len(percent)
                yield Fraction(int(whole + decimals), int(bottom or 1) * 10**places), places
