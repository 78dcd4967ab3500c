"""A typed number in Canvas, which reads one plain decimal and rounds it to four places."""

from collections.abc import Iterator, Mapping
from itertools import chain, count
from math import ceil, floor

from quizgen.lms.ranges import accepted_ranges
from quizgen.marking.grid import without
from quizgen.numeric import Fraction, decimal_text, short_text
from quizgen.records.document import Document, Inlines, Listing, Math, Paragraph, Strong
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import NumberKey
from quizgen.rendering.prompts import places_text
from quizgen.rendering.wording import Wording

_INPUT_PLACES = 4
_MAX_MISREAD = 999_999  # 1234.567 is no number in groups of three
_EASILY_MEANT = (-9, 9)  # as answers in their own right, and so wrong
_NAMED_POWERS = {2: "per-cent", 3: "per-thousand", 6: "per-million"}
_FORMS = {
    "probability": "lms.canvas-probability",
    "percent": "lms.canvas-probability",  # where even per million is too coarse
    "odds": "lms.canvas-odds",
    "count": "paper.count",
    "number": "paper.number",
}


class NumberBox:
    """The box for the answer times 10 ** `power`: the least that brings its last place within reach."""

    def __init__(self, key: NumberKey, scale: Scale, wording: Wording) -> None:
        self.key = key
        self.scale = scale
        self.wording = wording
        self._own_power = 2 if scale == "percent" else 0
        powers = chain([self._own_power], [2] if scale == "probability" else [], count(3, 3))
        self.power = next(power for power in powers if key.places - power <= _INPUT_PLACES)

    def ranges(self, credit: Mapping[str, Fraction]) -> tuple[list[tuple[str, str]], list[str]]:
        """The bounds of what earns full credit, as typed, and what is lost. Any range would earn it all."""
        places = self.power + _INPUT_PLACES
        earning = accepted_ranges(self.key, self.scale, credit, places)
        lost = [
            f"'{one.note}' earns nothing: Canvas gives a number full credit or none."
            for one in earning
            if one.share < 1
        ]
        bounds = [(one.low, one.high) for one in earning if one.share == 1]
        joined = list(_joined(sorted(bounds), Fraction(1, 10**places)))
        misread = [(str(low), str(high)) for bound in joined for low, high in self._misread(*bound)]
        return [(self._bound(low), self._bound(high)) for low, high in joined] + misread, lost

    def _misread(self, low: Fraction, high: Fraction) -> Iterator[tuple[int, int]]:
        """What becomes of the range's numbers of three decimals, where their sign separates thousands.

        In German, Canvas takes 0.569 for 569, and in English it does so with 0,569.
        """
        if self.scale == "count":
            return
        factor = 10 ** (self.power + 3)
        first, last = max(ceil(low * factor), -_MAX_MISREAD), min(floor(high * factor), _MAX_MISREAD)
        if first <= last:
            mistakes = (self._scaled(mistake.value) for mistake in self.key.mistakes)
            holes = [(floor(value), ceil(value)) for value in mistakes if first - 1 < value < last + 1]
            yield from without((first, last), [_EASILY_MEANT, *holes])

    def instruction(self) -> Inlines:
        words = self.wording
        places = max(self.key.places - self.power, 0)
        precision = "" if self.scale == "count" else f" {places_text(places, words)}"
        form: Inlines
        if self._is_named():
            form = words.inlines(f"lms.canvas-{_NAMED_POWERS[self.power]}")
        elif self.power:
            form = (f"{words.text(_FORMS[self.scale])} ",)
            form += words.inlines("lms.canvas-multiply", factor=self._factor())
        else:
            form = words.inlines(_FORMS[self.scale])
        shown = (Strong(form),) if self.power != self._own_power else form
        return (*shown, f"{precision} {words.text('lms.canvas-plain')}")

    def last_line(self) -> Document:
        """What the solution must add, where it works in another scale than was asked."""
        if self.power == self._own_power:
            return ()
        answer = self._typed(self.key.answer)
        key = f"lms.canvas-answer-{_NAMED_POWERS[self.power] if self._is_named() else 'multiplied'}"
        return (Paragraph((Strong(self.wording.inlines(key, answer=answer, factor=self._factor())),)),)

    def mistakes(self) -> Document:
        reasons = tuple(
            (Paragraph((Strong((self._typed(mistake.value),)), ": ", *mistake.feedback)),)
            for mistake in self.key.mistakes
            if mistake.feedback
        )
        return (Paragraph(self.wording.inlines("lms.canvas-mistakes")), Listing(reasons)) if reasons else ()

    def _is_named(self) -> bool:
        return self.scale in PROBABILITY_SCALES and self.power in _NAMED_POWERS

    def _factor(self) -> Inlines:
        return (Math(f"10^{{{self.power}}}"),)

    def _typed(self, value: Fraction) -> str:
        return self.wording.number(decimal_text(self._scaled(value), self.key.places - self.power))

    def _bound(self, value: Fraction) -> str:
        return short_text(self._scaled(value), _INPUT_PLACES)

    def _scaled(self, value: Fraction) -> Fraction:
        return value * 10**self.power if self.power else value


def _joined(bounds: list[tuple[Fraction, Fraction]], step: Fraction) -> Iterator[tuple[Fraction, Fraction]]:
    """Sorted ranges, with those that touch made one. Students see each range as a right answer."""
    low, high = bounds[0]
    for start, end in bounds[1:]:
        if start > high + step:
            yield low, high
            low = start
        high = max(high, end)
    yield low, high
