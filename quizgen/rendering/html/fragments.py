"""The document tree as HTML fragments. Users' text is escaped."""

import html
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache

from quizgen.records import document as doc
from quizgen.rendering.charset import displayable
from quizgen.rendering.html.mathml import mathml
from quizgen.rendering.svg import figure_svg

_MEDIA_TYPES = {"jpg": "jpeg", "svg": "svg+xml"}
_ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}
# Browsers would break the line between a formula and its comma.
_PUNCTUATED_MATH = re.compile(r"<math>(?:[^<\n]++|<(?!/math>))*+</math>[,.;:?!)]+")


def escape(text: str) -> str:
    """Text for an element or a quoted attribute."""
    return html.escape(text if text.isprintable() else displayable(text, "utf-8"))


_recurring_text = lru_cache(maxsize=4096)(escape)  # most of it recurs from paper to paper


class HtmlWriter:
    """Writes HTML that needs no other file. Other targets override `math`, `image_address` or `figure`."""

    cell_style = ""

    def __init__(self, images: Mapping[str, bytes]) -> None:
        self.images = images

    def math(self, latex: str, display: bool) -> str:
        return mathml(latex, display)

    def image_address(self, name: str) -> str:
        suffix = name.rpartition(".")[2]
        return f"data:image/{_MEDIA_TYPES.get(suffix, suffix)};base64,{b64encode(self.images[name]).decode()}"

    def figure(self, figure: doc.Figure) -> str:
        return f"<figure>{figure_svg(figure)}</figure>"

    def blocks(self, document: doc.Document) -> str:
        return "\n".join(map(self.block, document))

    def inlines(self, content: doc.Inlines) -> str:
        line = ""
        for node in content:
            line += _recurring_text(node) if type(node) is str else self._inline(node)
        if "</math>" not in line:
            return line
        return _PUNCTUATED_MATH.sub(lambda math: f'<span style="white-space:nowrap">{math[0]}</span>', line)

    def block(self, node: doc.Block) -> str:
        match node:
            case doc.Paragraph():
                return f"<p>{self.inlines(node.content)}</p>"
            case doc.Listing():
                items = "".join([f"<li>{self.blocks(item)}</li>" for item in node.items])
                return f"<ul>{items}</ul>" if node.start is None else f'<ol start="{node.start}">{items}</ol>'
            case doc.Table():
                return self._table(node)
            case doc.Heading():
                return f"<h3>{self.inlines(node.content)}</h3>"
            case doc.DisplayMath():
                return self.math(node.latex, display=True)
            case doc.CodeBlock():
                return f"<pre><code>{escape(node.text)}</code></pre>"
            case doc.Quote():
                return f"<blockquote>{self.blocks(node.content)}</blockquote>"
            case doc.Tree() | doc.Plot() | doc.Network():
                return self.figure(node)

    def _inline(self, node: doc.Inline) -> str:
        match node:
            case str():
                return escape(node)
            case doc.Strong():
                return f"<strong>{self.inlines(node.content)}</strong>"
            case doc.Math():
                return self.math(node.latex, display=False)
            case doc.Code():
                return f"<code>{escape(node.text)}</code>"
            case doc.Emphasis():
                return f"<em>{self.inlines(node.content)}</em>"
            case doc.Image():
                return f'<img src="{escape(self.image_address(node.name))}" alt="{escape(node.alt)}">'
            case doc.LineBreak():
                return "<br>"

    def _table(self, table: doc.Table) -> str:
        def row(cells: tuple[doc.Inlines, ...], scopes: list[str]) -> str:
            return f"<tr>{''.join(map(self._cell, cells, table.align, scopes))}</tr>"

        scopes = ["row" if table.row_headers else ""] + [""] * len(table.align)
        head = row(table.header, ["col"] * len(table.align))
        body = [row(cells, scopes) for cells in table.rows]
        foot = f"<tfoot>{body.pop()}</tfoot>" if table.totals and body else ""
        sections = f"<thead>{head}</thead><tbody>{''.join(body)}</tbody>{foot}"
        return f'<div class="table"><table>{sections}</table></div>'

    def _cell(self, content: doc.Inlines, align: str, scope: str) -> str:
        tag, heads = ("th", f' scope="{scope}"') if scope and content else ("td", "")
        style = f"{self.cell_style}text-align:{_ALIGNMENTS[align]}"
        return f'<{tag}{heads} style="{style}">{self.inlines(content)}</{tag}>'
