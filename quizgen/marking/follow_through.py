"""Credit for sound work on an earlier answer that was wrong or rounded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope
from quizgen.expressions.functions import FUNCTIONS
from quizgen.marking.closeness import is_match, is_possible, is_right, matching_mistakes, within_margin
from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.records.document import plain_text
from quizgen.records.marks import CREDITED_NOTES, FOLLOW_THROUGH
from quizgen.records.paper import PROBABILITY_SCALES, Prompt, Scale
from quizgen.records.readings import Chosen, Numeric, Reading
from quizgen.records.variant import FollowThrough, NumberKey, Part

_FACTOR = 3
_SURENESS = 10  # times nearer to certainty


class Answer(NamedTuple):
    part: Part
    reading: Reading
    note: str


@dataclass(frozen=True, slots=True)
class EarlierWork:
    """What a student had before them at some part of a question."""

    answers: Mapping[str, Answer]  # by label
    printed: tuple[Fraction, ...]

    def leads_to(self, value: Fraction, key: NumberKey, scale: Scale, *, matches_core: bool) -> bool:
        if not key.follow_through or not is_possible(value, scale) or value in self.printed:
            return False
        labels = {label for route in key.follow_through for label in route.uses}
        usable = {label: self._usable(label, named_only=matches_core) for label in labels}
        return any(
            within_margin(value, result, key)
            for route in key.follow_through
            for result in _results(route, usable)
        )

    def _usable(self, label: str, *, named_only: bool) -> list[Fraction]:
        """The student's values for a part, without the junk."""
        if label not in self.answers:
            return []
        part, reading, note = self.answers[label]
        if (key := part.number) is None:
            return []
        scale = part.prompt.scale
        return [
            value
            for value in _own_values(part, reading)
            if is_possible(value, scale)
            and (
                note == FOLLOW_THROUGH
                or _is_named(value, key, scale)
                or _has_wrong_sign(value, key)
                or (not named_only and _is_near(value, key, scale))
            )
        ]

    def decisive(self, label: str, *, explained: bool, exact: bool) -> list[Fraction]:
        """The student's values that a decision may rest on. `exact` asks for each before its rounding."""
        part, reading, note = self.answers[label]
        key, scale = part.number, part.prompt.scale
        assert key is not None
        usable = self._usable(label, named_only=False)
        slips = [2 * key.answer, key.answer / 2, *[1 - key.answer] * (scale in PROBABILITY_SCALES)]
        values = []
        for value in _own_values(part, reading):
            meant = [
                slip for slip in slips if is_match(value, slip, key.places) and value not in self.printed
            ]
            if value in usable:
                meant += [mistake.value for mistake in matching_mistakes([value], key)]
                meant += [-key.answer] * _has_wrong_sign(value, key)
                if is_right(value, key) or note in CREDITED_NOTES:
                    meant = [value if note == FOLLOW_THROUGH else key.answer]
            if meant and is_possible(value, scale):
                values.append(meant[0] if exact else value)
            elif value in usable and value not in self.printed and not explained:
                values.append(value)
        return values


def _has_wrong_sign(value: Fraction, key: NumberKey) -> bool:
    lowest, highest = key.rounded_early or (key.answer, key.answer)
    return value * key.answer < 0 and (is_right(-value, key) or lowest <= -value <= highest)


def _own_values(part: Part, reading: Reading) -> list[Fraction]:
    if isinstance(reading, Numeric):
        return [amount.value for amount in reading.amounts + reading.unscaled]
    if isinstance(reading, Chosen) and (exact := part.choices[reading.indexes[0]].value) is not None:
        # The student may have gone on from the choice as it was printed.
        as_typed = Prompt("", (), "number", part.prompt.points, part.prompt.scale)
        shown = read_response(plain_text(part.prompt.choices[reading.indexes[0]]), as_typed)
        return [exact, *(shown.values if isinstance(shown, Numeric) else ())]
    return []


def _is_named(value: Fraction, key: NumberKey, scale: Scale) -> bool:
    return any(not _too_sure(value, mistake.value, scale) for mistake in matching_mistakes([value], key))


def _is_near(value: Fraction, key: NumberKey, scale: Scale) -> bool:
    return any(
        within_margin(value, answer, key)
        or (
            answer
            and Fraction(1, _FACTOR) <= value / answer <= _FACTOR
            and not _too_sure(value, answer, scale)
        )
        for answer in (key.answer, *key.accept)
    )


def _too_sure(value: Fraction, target: Fraction, scale: Scale) -> bool:
    """0.999 is within a factor of most probabilities, and almost any update leaves it as it is."""
    return scale in PROBABILITY_SCALES and (target >= 1 or _SURENESS * (1 - value) < 1 - target)


def _results(route: FollowThrough, usable: Mapping[str, list[Fraction]]) -> Iterator[Fraction]:
    for values in product(*(usable[label] for label in route.uses)):
        scope = Scope(dict(zip(route.uses, values, strict=True)), FUNCTIONS)
        try:
            yield Expression.read(route.formula).number(scope)
        except QuizgenError:
            continue  # these values lead nowhere, for example to a division by zero
