"""What a variant puts before a student, as bare text to compare."""

import re
from contextlib import suppress
from itertools import zip_longest
from typing import TypeAlias

from quizgen.authoring.template import Template
from quizgen.drawing.draw import Draw
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Value
from quizgen.records.document import Block, Image, Inline, LineBreak, Plot, Table, Tree, leaves, source_text
from quizgen.records.variant import Variant
from quizgen.rekey.typos import is_respelling
from quizgen.rendering.wording import Wording

Content: TypeAlias = tuple[Block | Inline, ...]

_CONTEXT, _EXCERPT = 25, 70
_NUMBER = re.compile(r"[0-9]+(?:[.,/][0-9]+)*")


def bare(content: Content) -> str:
    return " ".join(" ".join(map(_text, leaves(content))).split())


def _text(node: Block | Inline) -> str:
    """A plot is told by what it draws, to fewer digits than two computers could disagree on."""
    if not isinstance(node, Plot):
        return source_text(node)
    points = (f"({x:.6g}, {y:.4g})" for series in node.series for x, y in series.points)
    shaded = (f"[{low:.6g}, {high:.6g}]" for low, high in node.shaded)
    return " ".join((node.kind, *shaded, *points))


def reads_alike(seen: Content, now: Content) -> bool:
    """Whether they differ by typos at most. In a formula, code, a plot or an image, nothing counts as one."""
    return seen == now or (_exact(seen) == _exact(now) and is_respelling(bare(seen), bare(now)))


def _exact(content: Content) -> list[str]:
    nodes = (node for node in leaves(content) if not isinstance(node, str | LineBreak))
    return [node.name if isinstance(node, Image) else "".join(_text(node).split()) for node in nodes]


def with_printed_blanks(seen: Content, now: Content, draw: Draw) -> Content:
    """A figure blanks out what the answers give away, so correcting one moves blanks and rewrites nothing."""
    if len(seen) != len(now) or (draw.template.model and draw.topic.has_chosen_blanks()):
        return now
    wording, parts = draw.wording, draw.template.parts
    blanks = {
        wording.text("figures.hidden"),
        *(wording.text("figures.hidden-part", label=p.label) for p in parts),
    }

    def same_figure(old: Block | Inline, new: Block | Inline) -> bool:
        cells = zip_longest(leaves((old,)), leaves((new,)))
        is_figure = isinstance(new, Tree) or (isinstance(new, Table) and new.row_headers)
        return is_figure and all(was == cell or was in blanks or cell in blanks for was, cell in cells)

    return tuple(old if same_figure(old, new) else new for old, new in zip(seen, now, strict=True))


def change_text(seen: Content, now: Content) -> str:
    """Both texts, from just before their first difference."""
    texts = bare(seen), bare(now)
    if texts[0] == texts[1]:
        return "an image or the formatting differs"
    differences = (at for at, (one, other) in enumerate(zip(*texts, strict=False)) if one != other)
    start = max(next(differences, min(map(len, texts))) - _CONTEXT, 0)
    before, after = (
        ("..." if start else "")
        + text[start : start + _EXCERPT]
        + ("..." if text[start + _EXCERPT :] else "")
        for text in texts
    )
    return f"'{before}' is now '{after}'"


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
    try:
        texts = [bare(draw.question(template.text))]
        for part in template.parts:
            texts.append(bare(draw.question(part.text)))
            texts += sorted(bare(draw.line(choice.text)) for choice in part.choices)
            if part.id and part.answer:
                with suppress(QuizgenError):  # it matters here only if a later part prints it
                    draw.values[part.id] = part.answer.value(draw.scope)
    except QuizgenError:
        return None
    return "\n".join(texts)
