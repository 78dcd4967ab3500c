"""What a question's answers are usually like, from a few draws that no student gets."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from random import Random

from quizgen.authoring.template import Template
from quizgen.drawing.answers import scale_of
from quizgen.drawing.draw import Draw
from quizgen.drawing.params import draw_params, varies
from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction
from quizgen.records.paper import PROBABILITY_SCALES
from quizgen.rendering.wording import Wording

_WANTED, _MOST_TRIES = 16, 120


@lru_cache(maxsize=1024)
def usual_answers(template: Template) -> Mapping[str, list[Fraction]]:
    """By the part's label. There are fewer where sound draws are rare, and none where nothing varies."""
    draws = list(islice(_sound_draws(template), _WANTED))
    return {part.label: [one[part.label] for one in draws if part.label in one] for part in template.parts}


def _sound_draws(template: Template) -> Iterator[dict[str, Fraction]]:
    random, wording = Random(template.id), Wording(template.language)
    for _ in range(_MOST_TRIES if varies(template, {}) else 0):
        with suppress(QuizgenError):  # a fault that only another draw has must not stop this one
            yield dict(_answers(Draw(template, draw_params(template, {}, random), wording)))


def _answers(draw: Draw) -> Iterator[tuple[str, Fraction]]:
    draw.check()
    for part in draw.template.parts:
        if part.answer is None or part.type == "written":
            continue
        value = part.answer.value(draw.scope)
        if part.id:
            draw.values[part.id] = value
        bounded = scale_of(draw.template, part) in PROBABILITY_SCALES
        if isinstance(value, Fraction) and (0 <= value <= 1 or not bounded):
            yield part.label, value
