"""What a variant puts before a student, as bare text to compare."""

import re
from collections.abc import Iterable
from contextlib import suppress

from quizgen.authoring.template import Template
from quizgen.drawing.draw import Draw
from quizgen.drawing.text import Writer
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Value
from quizgen.records.document import Block, Inline, leaves, source_text
from quizgen.records.variant import Variant
from quizgen.rendering.wording import Wording

_NUMBER = re.compile(r"[0-9]+(?:[.,/][0-9]+)*")


def bare(content: Iterable[Block | Inline]) -> str:
    return " ".join(" ".join(map(source_text, leaves(tuple(content)))).split())


def numbers_in(text: str) -> list[str]:
    return _NUMBER.findall(text)


def as_issued(variant: Variant) -> str:
    """Written choices are sorted, because each paper has its own order. Generated ones are left out."""
    texts = [bare(variant.text)]
    for part in variant.parts:
        texts.append(bare(part.prompt.text))
        if part.number is None and part.prompt.type != "true-false":
            texts += sorted(map(bare, part.prompt.choices))
    return "\n".join(texts)


def as_drawn(template: Template, params: dict[str, Value], wording: Wording) -> str | None:
    """What `as_issued` would give for these params, or None if they can't be printed."""
    draw = Draw(template, params, wording)
    writer = Writer(draw)
    try:
        texts = [bare(writer.question(template.text))]
        for part in template.parts:
            texts.append(bare(writer.question(part.text)))
            texts += sorted(bare(writer.choice(choice.text)) for choice in part.choices)
            if part.id and part.answer:
                with suppress(QuizgenError):  # it matters here only if a later part prints it
                    draw.values[part.id] = part.answer.value(draw.scope)
    except QuizgenError:
        return None
    return "\n".join(texts)
