"""A question's variants as the page shows them, compressed so that it unpacks only the one in hand."""

import json
import zlib
from base64 import b64encode
from collections.abc import Mapping
from typing import NamedTuple

from quizgen.authoring.template import Template
from quizgen.drawing.papers import seed_for
from quizgen.drawing.variants import distinct_variants
from quizgen.practice_page.verdicts import Verdicts
from quizgen.records.variant import Part, Variant
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.math_font import formula_symbols
from quizgen.rendering.html.paper import typing_rules
from quizgen.rendering.prompts import instruction
from quizgen.rendering.verdicts import right_answer
from quizgen.rendering.wording import Wording


class Pack(NamedTuple):
    text: str  # JSON, deflated, in base 64
    variants: int
    symbols: frozenset[str]  # of its formulas


class _Writer(HtmlWriter):
    """Holds each image once, however many variants show it. The page puts it in its place."""

    def __init__(self, images: Mapping[str, bytes]) -> None:
        super().__init__(images)
        self.numbers: dict[str, int] = {}

    def image_address(self, name: str) -> str:
        return f"data:,{self.numbers.setdefault(name, len(self.numbers))}"

    def addresses(self) -> list[str]:
        return list(map(super().image_address, self.numbers))


def page_variants(template: Template, most: int, secret: str, wording: Wording) -> list[Variant]:
    # A seed of the page's own, so that it never gives away an LMS quiz that was exported with the same one.
    seed = seed_for(secret, "practice", template.bank, template.id)
    return list(distinct_variants(template, most, seed, wording, with_hints=True))


def pack(template: Template, most: int, secret: str, wording: Wording) -> Pack:
    writer = _Writer(template.images)
    variants = [
        {
            "text": writer.blocks(variant.text),
            "parts": [_part(variant, part, wording, writer) for part in variant.parts],
        }
        for variant in page_variants(template, most, secret, wording)
    ]
    text = json.dumps({"variants": variants, "images": writer.addresses()}, ensure_ascii=False)
    return Pack(b64encode(zlib.compress(text.encode(), 9)).decode(), len(variants), formula_symbols(text))


def _part(variant: Variant, part: Part, wording: Wording, writer: HtmlWriter) -> dict[str, object]:
    prompt = part.prompt
    return {
        "label": prompt.label,
        "type": prompt.type,
        "text": writer.blocks(prompt.text),
        "how": instruction(prompt, wording),
        "choices": list(map(writer.inlines, prompt.choices)),
        "typing": typing_rules(prompt.after(variant.text), wording) if prompt.type == "number" else None,
        "key": right_answer(part, wording),
        "hints": list(map(writer.blocks, part.hints)),
        "steps": [_part(variant, step, wording, writer) for step in part.steps],
        "solution": writer.blocks(part.solution),
        **Verdicts(variant, part, wording, writer).tables(),
    }
