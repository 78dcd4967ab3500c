"""Drawn params that the key depends on and the student can't know.

The proof is a pair of draws that read the same and have different keys. So it doesn't matter how the text
conveys a param: as its complement, in a figure, in words or through other numbers.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from quizgen.authoring.template import Range, Template
from quizgen.checking.findings import Finding, Params
from quizgen.checking.printed import Printed
from quizgen.checking.sampling import Issued, Sample
from quizgen.drawing.params import draw_params
from quizgen.drawing.parts import Solved
from quizgen.drawing.variants import Attempt
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Scope, as_number
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Name
from quizgen.numeric import Fraction, unit_of

_BASES = 4  # draws in which params are changed
_CHANGES = 16  # tried in each


def unknowable_params(sample: Sample) -> Iterator[Finding]:
    named: set[str] = set()
    firsts: dict[object, Attempt] = {}
    for second in _candidates(sample):
        first = firsts.setdefault(second.reading, second)
        draws = first.draw.params, second.draw.params
        changed = [name for name in sample.drawn if draws[0][name] != draws[1][name]]
        if not changed or not named.isdisjoint(changed):
            continue
        is_key = any(map(_keys_differ, first.parts, second.parts))
        if is_key or _rubrics(first) != _rubrics(second):
            named.update(changed)
            names = " and ".join(f"'{name}'" for name in changed)
            param, what = sample.template.params[changed[0]], "key" if is_key else "rubric"
            yield Finding(
                "error" if is_key else "warning",  # a rubric may mention what the student needn't know
                f"unknowable {names}",
                param.low.place if isinstance(param, Range) else sample.template.place,
                f"The {what} depends on {names}, which the student can't know: "
                f"two draws read the same and have different {what}s.",
                f"Print it in the text, unrounded, as in {{{{ {changed[0]} }}}}.",
                draws,
            )


def _candidates(sample: Sample) -> Iterator[Attempt]:
    """Draws that are likely to read alike. Those that differ least come first, since they show the cause."""
    if not (suspects := suspect_params(sample)):
        return
    bases = sample.issued[:_BASES]
    yield from (base.attempt for base in bases)
    changes = [params for base in bases for name in suspects for params in _one_changed(sample, base, name)]
    changes += [params for base in bases for params in _unprinted_changed(sample, base)]
    yield from filter(None, map(sample.attempt, changes))
    yield from (one.attempt for one in sample.issued)


def suspect_params(sample: Sample) -> list[str]:
    shown = _printed_whole(sample.template)
    return [name for name in sample.drawn if name not in shown]


def _printed_whole(template: Template) -> set[str]:
    """The params that the text prints as they are, so that no two of their values read the same."""
    texts = filter(None, (template.text, *(part.text for part in template.parts)))
    return {
        slot.tree.name
        for text in texts
        for index, slot in enumerate(text.slots)
        if isinstance(slot.tree, Name) and (beside := text.neighbours.get(index))
        if not (beside.before[-1:] == "\ue001" or beside.after[:1].isdigit())
    }


def _one_changed(sample: Sample, base: Issued, name: str) -> list[Params]:
    """Any other value, and a near one, which exposes a param that is printed rounded."""
    found = _redrawn(sample, base, [name])
    if not found or not isinstance(sample.template.params[name], Range):
        return found[:1]
    nearest = min(found, key=lambda params: abs(as_number(params[name]) - as_number(base.params[name])))
    return [found[0], nearest]


def _unprinted_changed(sample: Sample, base: Issued) -> list[Params]:
    """Where only a sum of two params is printed, it takes a change in both to read the same."""
    printed = Printed(base.attempt).digits
    numbers = [name for name in sample.drawn if isinstance(base.params[name], Fraction)]
    unprinted = [name for name in numbers if base.params[name] not in printed]
    return _redrawn(sample, base, unprinted) if len(unprinted) > 1 else []


def _redrawn(sample: Sample, base: Issued, names: list[str]) -> list[Params]:
    kept = {name: base.params[name] for name in sample.drawn if name not in names}
    found: list[Params] = []
    random = Random(
        f"{names}/{base.params}"
    )  # apart from the sample's, so that more draws change nothing here
    for _ in range(_CHANGES):
        with suppress(QuizgenError):
            params = draw_params(sample.template, kept, random)
            if params not in (base.params, *found) and _within_ranges(sample, params):
                found.append(params)
    return found


def _within_ranges(sample: Sample, params: Params) -> bool:
    """One param's range may depend on another."""
    scope = Scope(params, FUNCTIONS)
    return all(
        param.low.number(scope) <= as_number(params[name]) <= param.high.number(scope)
        for name, param in sample.template.params.items()
        if isinstance(param, Range)
    )


def _keys_differ(first: Solved, second: Solved) -> bool:
    if first.answer and second.answer:
        tolerance, unit = first.answer.precision.tolerance, unit_of(first.answer.precision.places)
        distance = abs(first.answer.value - second.answer.value)
        return distance > tolerance if tolerance else distance >= unit
    rights = [{text for text, key in solved.choices if key.correct} for solved in (first, second)]
    return rights[0] != rights[1]


def _rubrics(attempt: Attempt) -> list[object]:
    parts = attempt.draw.template.parts
    with suppress(QuizgenError):  # the sample reports a rubric that fails
        return [attempt.draw.solution(p.solution, ()) for p in parts if p.type == "written" and p.solution]
    return []
