"""Looking into banks: their questions, and draws of them with their answers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from quizgen.authoring.bank import shipped_banks
from quizgen.authoring.exam import load_exam
from quizgen.authoring.pools import retyped
from quizgen.authoring.template import Template
from quizgen.drawing.variants import draw_variant
from quizgen.errors import Place, QuizgenError, collecting, raise_all, suggestion
from quizgen.numeric import exact_text, read_literal
from quizgen.records.document import Document, plain_text
from quizgen.records.paper import PartType
from quizgen.records.stored import FORMAT
from quizgen.records.variant import Part, Setting, Variant
from quizgen.rendering.keys import exact_answer
from quizgen.rendering.markdown import document_markdown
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
) -> Iterator[tuple[Template, Variant]]:
    """Draws of each question. A faulty question stops no other; the faults are raised at the end."""
    errors: list[QuizgenError] = []
    for template in templates:
        with collecting(errors, template.place):
            shown = retyped(template, part_type) if part_type else template
            wording = Wording(template.language)
            for draw in range(draws):
                yield shown, draw_variant(shown, f"{seed}/{template.id}/{draw}", wording, settings)
    raise_all(errors)


def variant_json(variant: Variant, template: Template) -> dict[str, Any]:
    """The public form of a draw. Numbers are text, so that they stay exact."""
    images, wording = template.images, Wording(template.language)
    return {
        "format": FORMAT,
        "question": variant.question,
        "params": {name: _setting_json(setting) for name, setting in variant.params.items()},
        "text": _markdown(variant.text, images),
        "parts": [_part_json(part, images, wording) for part in variant.parts],
    }


def _markdown(document: Document, images: Mapping[str, bytes]) -> str:
    return document_markdown(document, images).strip()


def _setting_json(setting: Setting) -> Any:
    if isinstance(setting, dict):
        return {name: _setting_json(value) for name, value in setting.items()}
    number = read_literal(setting)
    return setting if number is None else exact_text(number)


def _part_json(part: Part, images: Mapping[str, bytes], wording: Wording) -> dict[str, Any]:
    mistakes = part.number.mistakes if part.number else ()
    return {
        "label": part.prompt.label,
        "type": part.prompt.type,
        "text": _markdown(part.prompt.text, images),
        "answer": wording.number(part.answer_text()),
        "exact": exact_answer(part),
        "unit": exact_text(part.number.unit) if part.number else None,
        "mistakes": [{"name": mistake.name, "value": exact_text(mistake.value)} for mistake in mistakes],
        "choices": [
            {
                "text": plain_text(text),
                "value": None if choice.value is None else exact_text(choice.value),
                "correct": choice.correct,
                "mistake": choice.mistake,
            }
            for text, choice in zip(part.prompt.choices, part.choices, strict=True)
        ],
        "solution": _markdown(part.solution, images),
    }
