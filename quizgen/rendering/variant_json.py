"""A variant with its answers, as `show --json` prints it."""

from collections.abc import Mapping
from typing import Any

from quizgen.numeric import exact_text, read_literal
from quizgen.records.document import plain_text
from quizgen.records.stored import FORMAT
from quizgen.records.variant import Part, Setting, Variant
from quizgen.rendering.keys import exact_answer
from quizgen.rendering.markdown import document_markdown
from quizgen.rendering.wording import Wording


def variant_json(variant: Variant, images: Mapping[str, bytes], wording: Wording) -> dict[str, Any]:
    """The public form of a draw. Numbers are text, so that they stay exact."""
    return {
        "format": FORMAT,
        "question": variant.question,
        "params": {name: _setting_json(setting) for name, setting in variant.params.items()},
        "text": document_markdown(variant.text, images).strip(),
        "parts": [_part_json(part, images, wording) for part in variant.parts],
    }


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
        "text": document_markdown(part.prompt.text, images).strip(),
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
        "solution": document_markdown(part.solution, images).strip(),
        "hints": [document_markdown(hint, images).strip() for hint in part.hints],
    }
