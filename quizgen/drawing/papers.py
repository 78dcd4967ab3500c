"""Exam + secret + paper -> the paper's variants."""

import json
from dataclasses import replace
from random import Random

from quizgen.authoring.template import Exam, Template
from quizgen.drawing.variants import draw_variant
from quizgen.errors import QuizgenError, collecting, raise_all
from quizgen.records.document import DisplayMath, Document, Math, leaves
from quizgen.records.variant import Variant
from quizgen.rendering.math import check_math
from quizgen.rendering.wording import Wording


def seed_for(*parts: str) -> str:
    """Random hashes its seed with SHA-512, so seeds that differ in any part are unrelated."""
    return json.dumps(parts)


def draw_paper(
    exam: Exam, secret: str, paper: str, wording: Wording, *, late: bool = False
) -> tuple[Variant, ...]:
    """A paper depends on nothing but these, so a `late` student changes nobody else's."""
    random = Random(seed_for(secret, paper))
    templates = _pick(exam, random)
    if exam.shuffle:
        random.shuffle(templates)
    errors: list[QuizgenError] = []
    variants = []
    for template in templates:
        with collecting(errors):
            seed = seed_for(secret, paper, template.name)
            try:
                variants.append(draw_variant(template, seed, wording))
            except QuizgenError:
                if not late:
                    raise
                variants.append(draw_variant(replace(template, former_rules=True), seed, wording))
    raise_all(errors)
    return tuple(variants)


def _pick(exam: Exam, random: Random) -> list[Template]:
    """A question for each place. Where pools overlap, an earlier place gives way if it has another option."""
    options = []
    for pool in exam.pools:
        shuffled = list(pool.templates)
        random.shuffle(shuffled)
        options += [shuffled] * pool.pick
    holders: dict[str, int] = {}
    chosen: dict[int, Template] = {}

    def fill(place: int, tried: set[str]) -> bool:
        for template in sorted(options[place], key=lambda template: template.name in holders):
            if template.name not in tried:
                tried.add(template.name)
                if template.name not in holders or fill(holders[template.name], tried):
                    holders[template.name], chosen[place] = place, template
                    return True
        return False

    for place in range(len(options)):
        fill(place, set())  # loading the exam has shown that this succeeds
    return [chosen[place] for place in range(len(options))]


def instructions_of(exam: Exam) -> Document:
    text = exam.instructions
    if text is None:
        return ()
    formulas = (node for node in leaves(text.document) if isinstance(node, Math | DisplayMath))
    errors = list(exam.misprints)
    for formula, place in zip(formulas, text.math_places, strict=True):
        with collecting(errors, place):
            check_math(formula.latex)
    raise_all(errors)
    return text.document
