"""What the instructor's pages say about a part's answer."""

from math import ceil, floor

from quizgen.numeric import Fraction, exact_places, exact_text
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import NumberKey, Part, scaled_text
from quizgen.rendering.wording import Wording

_MISTAKES_SHOWN = 2


def short_key(part: Part, wording: Wording) -> str:
    return wording.text("key.voided") if part.voided else wording.number(part.answer_text())


def exact_answer(part: Part) -> str | None:
    """The answer's value, unrounded. None for written choices, a rubric or a voided part."""
    if part.voided:
        return None
    if part.prompt.type == "true-false":
        return "true" if part.choices[0].correct else "false"
    return None if part.number is None else exact_text(part.number.answer)


def key_text(part: Part, wording: Wording) -> str:
    answer = short_key(part, wording)
    return wording.text("solution.key" if answer else "solution.rubric", answer=answer)


def marking_notes(part: Part, wording: Wording) -> str:
    """For a typed number: what is accepted, and the values of the commonest mistakes."""
    if part.prompt.type == "written":
        return wording.text("key.written")
    if part.voided:
        return wording.text("key.voided-why")
    if part.prompt.type == "choice" and len(part.answer_text()) > 1:
        return wording.text("key.any-one")
    key, scale = part.number, part.prompt.scale
    follows = [wording.text("key.follows", parts=", ".join(part.follows_from))] if part.follows_from else []
    if key is None or part.choices:
        return "".join(follows)
    ranges = (_accepted(value, key, scale, wording) for value in (key.answer, *key.accept))
    accepted = "; ".join(ranges)
    notes = [] if accepted == wording.number(part.answer_text()) else [f"[{accepted}]"]
    notes += follows
    common = sorted(key.mistakes, key=lambda mistake: not (mistake.authored or mistake.core))
    notes += [
        f"{mistake.name} {wording.number(scaled_text(mistake.value, scale, key.places))}"
        for mistake in common[:_MISTAKES_SHOWN]
    ]
    return " · ".join(notes)


def _accepted(value: Fraction, key: NumberKey, scale: Scale, wording: Wording) -> str:
    """The ends are rounded inwards, so everything from one to the other is right."""
    places = key.places + (scale != "count")
    if key.tolerance is None:  # less than a unit away
        step = Fraction(1, 10**places)
        low = (floor((value - key.unit) / step) + 1) * step
        high = (ceil((value + key.unit) / step) - 1) * step
    else:
        places = max(places, exact_places(key.tolerance) or 0)
        step = Fraction(1, 10**places)
        low, high = ceil((value - key.tolerance) / step) * step, floor((value + key.tolerance) / step) * step
    if low > high:
        return str(value)
    if scale != "number":
        low = max(low, Fraction(0))
    if scale in PROBABILITY_SCALES:
        high = min(high, Fraction(1))
    first, last = (wording.number(scaled_text(end, scale, places)) for end in (low, high))
    return first if low == high else wording.text("key.range", low=first, high=last)
