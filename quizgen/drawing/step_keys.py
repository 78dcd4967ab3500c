"""The key to one step of the working: how near counts as right, and the slips that it recognises."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from math import ceil, factorial, prod

from msgspec.structs import replace

from quizgen.authoring.template import QUERY_FUNCTIONS, PartTemplate
from quizgen.drawing.draw import Draw
from quizgen.drawing.early_rounding import rounded_early
from quizgen.drawing.mistakes import find_mistakes
from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction, round_places, unit_of
from quizgen.records.paper import Scale
from quizgen.records.variant import Mistake, NumberKey
from quizgen.solutions.formulas import operands
from quizgen.solutions.route import is_probability
from quizgen.solutions.secrets import Secrets
from quizgen.solutions.steps import KNOWN, Steps
from quizgen.topics.notation import working_text
from quizgen.topics.terms import Term, recompute, terms_of

_FEWEST_PLACES = 2  # which is also what a table has of z
_COUNTING = ("choose", "factorial", "+", "-", "*", "^")
_MOST_NAMED = 4  # of the numbers in a slip
_MOST_ROUNDED = 40  # of the values that a step rests on: the nearest


def step_scale(steps: Steps, term: Term) -> Scale:
    kind = term.query.kind if term.query else ""
    if is_probability(steps, term):
        return "probability"
    is_counting = term.operator in _COUNTING or any(one.operator == "factorial" for one in term.inputs)
    is_whole = all(one.value.denominator == 1 and one.value >= 0 for one in (term, *operands(term)))
    if is_whole and kind != "odds" and (kind == "N" or is_counting):
        return "count"
    return "odds" if kind == "odds" else "number"


def step_places(term: Term, scale: Scale) -> int:
    """As many as the working shows, so that the step's solution and its key agree."""
    if scale == "count":
        return 0
    if term.rule == "z-score":
        return _FEWEST_PLACES
    return max(len(working_text(term.value)[0].partition(".")[2]), _FEWEST_PLACES)


def step_key(
    draw: Draw, steps: Steps, term: Term, scale: Scale, earlier: Mapping[Fraction, int], secrets: Secrets
) -> NumberKey:
    """`earlier` has the answers to earlier parts, each with the places to which it was shown."""
    places, terms = step_places(term, scale), terms_of(term)
    unit = unit_of(places)
    drift = _drift(terms, earlier) + unit / 2
    tolerance = ceil(drift / unit) * unit if drift >= unit else None
    if term.rule == "z-for-area":
        tolerance = max(tolerance or unit, unit_of(_FEWEST_PLACES) * 3 / 5)  # a table's 1.64 or 1.65
    gap = unit if scale == "count" else (tolerance or unit) + unit
    mistakes: dict[Fraction, Mistake] = {}
    for mistake in (*_catalogued(draw, term, scale), *_slips(steps, term)):
        is_clear = abs(mistake.value - term.value) >= gap and (mistake.value >= 0 or scale == "number")
        if is_clear and not secrets.include(mistake.value) and not secrets.in_line(mistake.feedback):
            mistakes.setdefault(mistake.value, mistake)
    early = rounded_early(terms, places, scale)
    return NumberKey(term.value, places, (), tolerance, tuple(mistakes.values()), early)


def _drift(terms: list[Term], earlier: Mapping[Fraction, int]) -> Fraction:
    """How far the last term can move, when any of those before it are used as they were shown."""
    total = Fraction(0)
    for term in [term for term in terms[:-1] if term.rule or term.inputs][-_MOST_ROUNDED:]:
        shown = {step_places(term, "number")}
        if term.rule in ("earlier", "part") and term.value in earlier:
            shown.add(earlier[term.value])
        if term.rule.startswith("z-"):
            shown.add(_FEWEST_PLACES)
        moves = [Fraction(0)]
        for rounded in {round_places(term.value, places) for places in shown} - {term.value}:
            with suppress(QuizgenError):  # a divisor was rounded to zero
                moves.append(abs(recompute(terms, partial(_in_place_of, term, rounded)) - terms[-1].value))
        total += max(moves)
    return total


def _in_place_of(target: Term, rounded: Fraction, term: Term, value: Fraction) -> Fraction:
    return rounded if term is target else value


def _catalogued(draw: Draw, term: Term, scale: Scale) -> list[Mistake]:
    """The mistakes that it would have as a part of its own."""
    kind = term.query.kind if term.query else None
    if kind not in (None, *QUERY_FUNCTIONS) or (kind == "P" and scale != "probability"):
        return []
    part = PartTemplate("", draw.template.place, "number", Fraction(1))
    try:
        found = find_mistakes(draw, part, replace(term, asked=term.query is not None), scale)
        return [mistake.recorded(with_feedback=True) for mistake in found]
    except QuizgenError:  # the model doesn't settle a quantity that they need
        return []


def _slips(steps: Steps, term: Term) -> Iterator[Mistake]:
    """Those of arithmetic, and of taking the wrong number."""
    text = steps.wording.text

    def slip(name: str, value: Fraction, /, **fields: str) -> Mistake:
        return Mistake(name, value, False, (text(f"hints.slip-{name}", **fields),))

    values = [one.value for one in term.inputs]
    if 1 < len(values) <= _MOST_NAMED:
        numbers = f" {text('solution.and')} ".join(map(steps.notation.number, values))
        added, multiplied = sum(values, Fraction(0)), prod(values, start=Fraction(1))
        wrong = {
            "*": ("added", added),
            "+": ("multiplied", multiplied),
            "-": ("not-subtracted", added),
            "/": ("not-divided", multiplied),
        }
        if term.operator in wrong:
            yield slip(*wrong[term.operator], numbers=numbers)
    if term.operator == "/" and term.value:
        yield slip("upside-down", 1 / term.value)
    if term.operator == "-" or term.rule.startswith("z-"):
        yield slip("wrong-sign", -term.value)
    if term.operator == "choose" and 0 <= values[1] <= values[0]:
        yield slip("ordered", term.value * factorial(int(values[1])))
    for one in list(dict.fromkeys((*term.inputs, *operands(term))))[: 2 * _MOST_NAMED]:
        if one.rule or one.inputs:
            yield slip("unfinished", one.value)
    for group in steps.groups if term.rule in KNOWN else ():
        for one in steps.kept(group):
            if one.rule in KNOWN and one.query:
                yield slip("other-number", one.value, name=steps.draw.topic.name(one.query))
