"""Each variant's unit: the last decimal place asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.authoring.template import PartTemplate
from quizgen.drawing.draw import Draw
from quizgen.drawing.mistakes import DraftMistake
from quizgen.errors import BadDraw, QuizgenError
from quizgen.numeric import Fraction, form_of, is_inexact, places_for, round_places, short_text, unit_of
from quizgen.records.paper import PROBABILITY_SCALES, Scale

MAX_PLACES = 25
_FINER_PLACES = 2
_MAX_WHOLE_DIGITS = 170  # with the most places, that fills a response
_TOO_LARGE_TO_TYPE = 10**_MAX_WHOLE_DIGITS


class Precision(NamedTuple):
    places: int
    tolerance: Fraction | None
    mistakes: tuple[DraftMistake, ...]  # those that stay clear of the answer
    crowding: tuple[DraftMistake, ...]  # core mistakes that are too close at the usual unit
    separated: bool  # whether a finer unit cleared them all


def natural_places(value: Fraction, scale: Scale) -> int:
    if scale == "count":
        return 0
    if scale in PROBABILITY_SCALES:
        return max(2, places_for(min(value, 1 - value), 2))
    return max(2, places_for(value, 3))


def choose_precision(
    draw: Draw, part: PartTemplate, scale: Scale, right: Sequence[Fraction], mistakes: Sequence[DraftMistake]
) -> Precision:
    """`right` is the answer, then the other accepted values."""
    tolerance = _tolerance(draw, part, scale)
    usual = _usual_places(part, scale, right[0], tolerance)
    wrong = list(mistakes)
    for value in right:
        wrong = [mistake for mistake in wrong if not _same(mistake.value, value)]

    def too_close(places: int) -> list[DraftMistake]:
        gap = (
            unit_of(places) * (1 if scale == "count" else 2)
            if tolerance is None
            else tolerance + unit_of(places)
        )
        spans = [(value - gap, value + gap) for value in right]
        return [*{one: None for one in wrong for low, high in spans if low < one.value < high}]

    places, close = usual, too_close(usual)
    crowded = still_crowded = _core(close)
    if scale != "count" and part.digits is None and tolerance is None:
        while still_crowded and places < usual + _FINER_PLACES:
            places += 1
            close = too_close(places)
            still_crowded = _core(close)
    clear = tuple([mistake for mistake in wrong if mistake not in close])
    return Precision(places, tolerance, clear, crowded, not still_crowded)


def _core(mistakes: Sequence[DraftMistake]) -> tuple[DraftMistake, ...]:
    return tuple([mistake for mistake in mistakes if mistake.core])


def _same(first: Fraction, second: Fraction) -> bool:
    if is_inexact(first) or is_inexact(second):
        return abs(first - second) <= abs(second) * unit_of(MAX_PLACES)
    return first == second


def _usual_places(part: PartTemplate, scale: Scale, answer: Fraction, tolerance: Fraction | None) -> int:
    if part.digits is not None:
        places = part.digits + (2 if scale == "percent" else 0)
    else:
        places = natural_places(answer, scale)
        while tolerance and unit_of(places) > tolerance and scale != "count" and places < MAX_PLACES:
            places += 1
        while tolerance is not None and _misses(answer, places, tolerance) and places < MAX_PLACES:
            places += 1
    if places > MAX_PLACES:
        problem = f"The answer needs more than {MAX_PLACES} decimal places."
        raise BadDraw(problem, "Use less extreme numbers, or ask for its logarithm.", part.place)
    if part.type == "number" and abs(answer) >= _TOO_LARGE_TO_TYPE:
        problem = f"The answer has more than {_MAX_WHOLE_DIGITS} digits, so no student could type it."
        raise BadDraw(problem, "Use smaller numbers, or ask for its logarithm.", part.place)
    if tolerance is not None and _misses(answer, places, tolerance):
        problem = "The tolerance is so tight that a correctly rounded answer would be wrong."
        raise QuizgenError(problem, "Widen 'tolerance', or ask for more 'digits'.", part.place)
    return places


def _misses(answer: Fraction, places: int, tolerance: Fraction) -> bool:
    return abs(round_places(answer, places) - answer) > tolerance


def _tolerance(draw: Draw, part: PartTemplate, scale: Scale) -> Fraction | None:
    if part.tolerance is None:
        return None
    tolerance, place = part.tolerance.number(draw.scope), part.tolerance.place
    if tolerance < 0:
        raise QuizgenError("The tolerance is negative.", "Give a margin of 0 or more.", place)
    in_percent = form_of(tolerance) == "percent"
    if in_percent and scale not in PROBABILITY_SCALES and part.tolerance.source.endswith("%"):
        fix = "Give it in the answer's own units. For a relative margin, multiply: 2% * (the answer)."
        raise QuizgenError(f"A tolerance is absolute, so '{part.tolerance.source}' is unclear.", fix, place)
    if scale != "percent" or in_percent or not tolerance:
        return Fraction(tolerance)
    if 2 * tolerance >= 1:  # no margin on a probability is that wide, so these are percentage points
        return tolerance / 100
    points, share = short_text(tolerance, 6), short_text(tolerance * 100, 6)
    problem = f"For a percentage, a tolerance of {points} could mean {points}% or {share}%."
    raise QuizgenError(problem, "Write it with its '%' sign.", place)
