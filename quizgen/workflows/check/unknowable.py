"""Drawn params that the key depends on and the student can't know.

The proof is a pair of draws that read the same and have different keys. So it doesn't matter how the text
conveys a param: as its complement, in a figure, in words or through other numbers.
"""

from collections.abc import Iterator
from contextlib import suppress

from quizgen.authoring.template import Range
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.generation.params import draw_params
from quizgen.generation.parts import Solved
from quizgen.generation.variants import Attempt
from quizgen.numeric import unit_of
from quizgen.workflows.check.findings import Finding, Params
from quizgen.workflows.check.sampling import Sample, reading

_BASES = 4  # draws in which each param is changed
_OTHER_VALUES = 12  # drawn in search of a near one


def unknowable_params(sample: Sample) -> Iterator[Finding]:
    named: set[str] = set()
    for first, second in _pairs(sample):
        if reading(first) != reading(second) or not any(map(_keys_differ, first.parts, second.parts)):
            continue
        draws = first.writer.draw.params, second.writer.draw.params
        changed = [name for name in sample.drawn if draws[0][name] != draws[1][name]]
        if named.isdisjoint(changed):
            named.update(changed)
            names = " and ".join(f"'{name}'" for name in changed)
            param = sample.template.params[changed[0]]
            yield Finding(
                "error",
                f"unknowable {names}",
                param.low.place if isinstance(param, Range) else sample.template.place,
                f"The answer depends on {names}, which the student can't know: "
                "two draws read the same and have different keys.",
                f"Print it in the text, unrounded, as in {{{{ {changed[0]} }}}}.",
                draws,
            )


def _pairs(sample: Sample) -> Iterator[tuple[Attempt, Attempt]]:
    """Draws that differ in one param, then any that happen to read the same."""
    for name in sample.drawn:
        for base in sample.issued[:_BASES]:
            for changed in _changes(sample, base.params, name):
                if other := sample.attempt(changed):
                    yield base.attempt, other
    firsts: dict[object, Attempt] = {}
    for one in sample.issued:
        yield firsts.setdefault(reading(one.attempt), one.attempt), one.attempt


def _changes(sample: Sample, params: Params, name: str) -> Iterator[Params]:
    """The same draw with another value for one param. A near value exposes one that is printed rounded."""
    others = {other: params[other] for other in sample.drawn if other != name}
    found: list[dict[str, Value]] = []
    for _ in range(_OTHER_VALUES):
        with suppress(QuizgenError):
            changed = draw_params(sample.template, others, sample.random)
            if changed[name] != params[name] and _within_ranges(sample, changed):
                found.append(changed)
    yield from found[:1]
    if found and isinstance(sample.template.params[name], Range):
        nearest = min(found, key=lambda changed: abs(changed[name] - params[name]))  # type: ignore[operator]
        if nearest is not found[0]:
            yield nearest


def _within_ranges(sample: Sample, params: Params) -> bool:
    """One param's range may depend on another."""
    scope = Scope(params, FUNCTIONS)
    return all(
        param.low.number(scope) <= params[name] <= param.high.number(scope)  # type: ignore[operator]
        for name, param in sample.template.params.items()
        if isinstance(param, Range)
    )


def _keys_differ(first: Solved, second: Solved) -> bool:
    if first.answer and second.answer:
        precision = first.answer.precision
        distance = abs(first.answer.value - second.answer.value)
        return (
            distance > precision.tolerance if precision.tolerance else distance >= unit_of(precision.places)
        )
    return {text for text, key in first.choices if key.correct} != {
        text for text, key in second.choices if key.correct
    }
