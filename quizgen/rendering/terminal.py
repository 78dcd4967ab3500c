"""The document tree in a terminal. Users' text goes through `text`, so it is never markup or an escape."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.text import Text
from rich.tree import Tree as Outline

from quizgen.records import document as doc
from quizgen.records.paper import LETTERS, Prompt
from quizgen.rendering.charset import can_encode, displayable
from quizgen.rendering.figures.plot_text import ASCII, BLOCKS, plot_lines
from quizgen.rendering.fitted_table import FittedTable
from quizgen.rendering.math import math_text
from quizgen.rendering.prompts import instruction, points_text
from quizgen.rendering.wording import Wording

_WIDEST = 100  # longer lines are hard to read
_NARROWEST = 10


def make_console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if console.width > _WIDEST:
        console.width = _WIDEST
    return console


def _encoding() -> str:
    return getattr(sys.stdout, "encoding", None) or "utf-8"


def text(content: str, style: str = "") -> Text:
    return Text(displayable(content, _encoding()), style)


def _formula(latex: str) -> Text:
    line = math_text(latex)
    return text(line if can_encode(line, _encoding()) else math_text(latex, plain=True))


def inline_text(inlines: doc.Inlines, style: str = "") -> Text:
    return Text.assemble(*map(_inline, inlines), style=style)


def _inline(node: doc.Inline) -> Text:
    match node:
        case str():
            return text(node.replace("\n", " "))
        case doc.Math():
            return _formula(node.latex)
        case doc.Code():
            return text(node.text, "cyan")
        case doc.Emphasis():
            return inline_text(node.content, "italic")
        case doc.Strong():
            return inline_text(node.content, "bold")
        case doc.Image():
            return text(f"[{node.alt or node.name}]", "italic")
        case doc.LineBreak():
            return Text("\n")


def printable(document: doc.Document) -> RenderableType:
    return spaced(map(_block, document))


def spaced(items: Iterable[RenderableType]) -> RenderableType:
    """One below the other, with empty lines between."""
    return Group(*[line for item in items for line in (Text(), item)][1:])


@dataclass(frozen=True)
class _Hanging:
    label: Text
    item: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        indent = self.label.cell_len
        narrower = options.update_width(max(options.max_width - indent, _NARROWEST))
        lead = list(self.label.render(console))
        for line in console.render_lines(self.item, narrower, pad=False) or [[]]:
            yield from (*lead, *line, Segment.line())
            lead = [Segment(" " * indent)]


def indented(item: RenderableType, by: int = 2) -> RenderableType:
    return _Hanging(Text(" " * by), item)


def labelled(rows: Iterable[tuple[str | Text, RenderableType]]) -> RenderableType:
    """Items that wrap beside their labels."""
    pairs = [(text(label, "bold") if isinstance(label, str) else label, item) for label, item in rows]
    width = max((label.cell_len for label, _ in pairs), default=0) + 1
    return Group(*(_Hanging(Text.assemble(a, " " * (width - a.cell_len)), item) for a, item in pairs))


def _block(node: doc.Block) -> RenderableType:
    match node:
        case doc.Paragraph():
            return inline_text(node.content)
        case doc.Heading():
            return inline_text(node.content, "bold underline")
        case doc.DisplayMath():
            return indented(_formula(node.latex), 4)
        case doc.CodeBlock():
            return indented(text(node.text.rstrip("\n"), "cyan"), 4)
        case doc.Quote():
            return labelled([(">", printable(node.content))])
        case doc.Listing():
            return labelled(
                ("•" if node.start is None else f"{node.start + index}.", Group(*map(_block, item)))
                for index, item in enumerate(node.items)
            )
        case doc.Table():
            rows = [[inline_text(cell) for cell in row] for row in (node.header, *node.rows)]
            return FittedTable(node, rows)
        case doc.Tree():
            return _outline(Outline(text(node.root or "•", "bold")), node.branches)
        case doc.Network():
            return indented(
                Group(*(text(f"[{a}]" if b is None else f"[{a}] → [{b}]") for a, b in node.links))
            )
        case doc.Plot():
            return _DrawnPlot(node)


@dataclass(frozen=True)
class _DrawnPlot:
    plot: doc.Plot

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        signs = BLOCKS if can_encode("".join(BLOCKS), _encoding()) else ASCII
        yield from map(text, plot_lines(self.plot, options.max_width, signs))
        yield text(self.plot.alt, "italic")  # a screen reader makes nothing of the drawing


def _outline(outline: Outline, branches: tuple[doc.Branch, ...]) -> Outline:
    for branch in branches:
        line = Text.assemble(text(f"{branch.label}: "), text(branch.weight, "bold"))
        _outline(outline.add(line), branch.branches)
    return outline


def prompt_view(prompt: Prompt, wording: Wording) -> RenderableType:
    """A part's label, text and points, its lettered choices, and how to answer."""
    items = [printable(prompt.text)] if prompt.text else []
    if prompt.choices:
        lettered = zip(LETTERS, prompt.choices, strict=False)
        items.append(indented(labelled((f"{a}.", inline_text(c)) for a, c in lettered)))
    how = instruction(prompt, wording)
    if not prompt.label:
        return spaced([*items, text(how, "italic")])
    items.append(text(f"{how} ({points_text(prompt.points, wording)})", "italic"))
    return labelled([(f"({prompt.label})", spaced(items))])
