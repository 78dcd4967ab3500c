"""Looking into banks: their questions, and draws of them with their answers."""

from collections.abc import Iterator, Mapping, Sequence

from quizgen.authoring.bank import shipped_banks
from quizgen.authoring.exam import load_exam
from quizgen.authoring.pools import retyped
from quizgen.authoring.template import Template
from quizgen.drawing.variants import draw_variant
from quizgen.errors import Place, QuizgenError, collecting, raise_all, suggestion
from quizgen.records.paper import PartType
from quizgen.records.variant import Variant
from quizgen.rendering.wording import Wording


def list_questions(banks: Sequence[str] = ()) -> list[Template]:
    """The questions of these banks or exams, or of the shipped ones."""
    templates: list[Template] = []
    errors: list[QuizgenError] = []
    for bank in banks or shipped_banks():
        with collecting(errors):
            templates += load_exam(bank).templates
    raise_all(errors)
    return templates


def find_questions(bank: str, question: str | None = None) -> list[Template]:
    """One question of a bank or an exam, or all of them."""
    templates = load_exam(bank).templates
    found = [template for template in templates if question in (None, template.id, template.name)]
    if question is not None and not found:
        fix = suggestion(question, [t.name for t in templates], f"'quizgen list {bank}' shows the ids.")
        raise QuizgenError(f"This bank has no question '{question}'.", fix, Place(bank))
    return found


def draw_questions(
    templates: Sequence[Template],
    seed: str,
    draws: int = 1,
    settings: Mapping[str, str] | None = None,
    part_type: PartType | None = None,
    *,
    with_hints: bool = False,
) -> Iterator[tuple[Template, Variant]]:
    """Draws of each question. A faulty question stops no other; the faults are raised at the end."""
    errors: list[QuizgenError] = []
    for template in templates:
        with collecting(errors, template.place):
            shown = retyped(template, part_type) if part_type else template
            wording = Wording(template.language)
            for draw in range(draws):
                own_seed = f"{seed}/{template.id}/{draw}"
                yield (
                    shown,
                    draw_variant(shown, own_seed, wording, settings, with_hints=with_hints, with_steps=False),
                )
    raise_all(errors)
