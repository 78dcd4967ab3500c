"""The document tree as the data that document.typ sets: text, or a list that starts with its kind."""

import re
from functools import lru_cache
from typing import Any
from unicodedata import bidirectional

from quizgen.records import document as doc
from quizgen.rendering.pdf.formulas import enlarged, formula
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.svg import figure_svg
from quizgen.rendering.wording import Wording

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LONG_WORD = re.compile(r"[!-~]{20}(?=[!-~]{10})")
_SVG_WIDTH = re.compile(r'width="(\d+)"')
_SVG_EM = 15.5  # pixels; sets a figure's labels a little smaller than the text


def printable(text: str) -> str:
    """Text without control characters, and with places to break a word that could outrun its line."""
    text = text if text.isprintable() else _UNPRINTABLE.sub(" ", text)
    return _LONG_WORD.sub(lambda word: word[0] + "\u200b", text)


@lru_cache(maxsize=1024)  # most are the same on every paper
def label(text: str) -> str:
    """A name or title on one line. It keeps its own direction, whatever stands beside it."""
    text = printable(" ".join(text.split()))
    return f"\u2067{text}\u2069" if _reads_right_to_left(text) else text


def _reads_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    return next((kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


def _words(content: doc.Inlines) -> str:
    return "".join([leaf for leaf in doc.leaves(content) if isinstance(leaf, str)])


class Nodes:
    """Converts content, and keeps a generous count of the lines that it will take.

    Measuring in Typst is exact but slow, so only what may not fit is measured there.
    """

    def __init__(self, layout: Layout, wording: Wording) -> None:
        self.layout = layout
        self.wording = wording
        self.page_is_rtl = _reads_right_to_left(wording.template("paper.answer"))
        self.lines = 0.0
        self.images: set[str] = set()

    def blocks(self, document: doc.Document) -> list[Any]:
        return list(map(self.block, document))

    def working(self, document: doc.Document) -> list[Any]:
        """Like `blocks`, with each plain list of steps and its lead-in as one paragraph.

        Solutions are mostly such lists. This is quicker to set, and keeps a lead-in with its first step.
        """
        result: list[Any] = []
        for node in self.blocks(document):
            if node[0] != "list" or node[2] is not None or any([b[0] for b in i] != ["par"] for i in node[1]):
                result.append(node)
                continue
            lead = result[-1][1] if result and result[-1][0] == "par" else []
            is_lead = lead and len(str(lead)) < 1.4 * self.layout.line_length
            steps = [list(map(enlarged, item[0][1])) for item in node[1]]
            result.append(["steps", result.pop()[1] if is_lead else None, steps])
        return result

    def block(self, node: doc.Block) -> list[Any]:
        self.lines += 1.5
        match node:
            case doc.Paragraph():
                is_rtl = _reads_right_to_left(_words(node.content))
                if is_rtl == self.page_is_rtl:
                    return ["par", self.inlines(node.content)]
                return ["turned", self.inlines(node.content), is_rtl]
            case doc.Heading():
                return ["heading", self.inlines(node.content)]
            case doc.DisplayMath():
                return self._formula(node.latex, display=True)
            case doc.CodeBlock():
                self.lines += node.text.count("\n") + 2 * len(node.text) / self.layout.line_length
                return ["code-block", printable(node.text.rstrip("\n"))]
            case doc.Quote():
                return ["quote", self.blocks(node.content)]
            case doc.Listing():
                return ["list", list(map(self.blocks, node.items)), node.start]
            case doc.Table():
                return self._table(node)
            case doc.Tree() | doc.Plot() | doc.Network():
                self.lines += self.layout.page_lines
                svg = figure_svg(node)
                return ["figure", svg, printable(node.alt), int(_SVG_WIDTH.findall(svg)[0]) / _SVG_EM]

    def inlines(self, content: doc.Inlines) -> list[Any]:
        nodes = list(map(self.inline, content))
        is_rtl = _reads_right_to_left(_words(content))
        if not (is_rtl or self.page_is_rtl):
            return nodes
        # Left loose in a right-to-left line, the pieces of a formula would change places.
        nodes = [["ltr", [n]] if isinstance(n, list) and n[0] in ("math", "long") else n for n in nodes]
        return ["\u2067", *nodes, "\u2069"] if is_rtl else nodes

    def inline(self, node: doc.Inline) -> str | list[Any]:
        match node:
            case str():
                self.lines += len(node.encode()) / self.layout.line_length
                return printable(node.replace("\n", " "))
            case doc.Math():
                return self._formula(node.latex, display=False)
            case doc.Code():
                return ["code", self.inline(node.text)]
            case doc.Emphasis():
                return ["emph", self.inlines(node.content)]
            case doc.Strong():
                return ["strong", self.inlines(node.content)]
            case doc.Image():
                self.lines += self.layout.page_lines
                self.images.add(node.name)
                return ["image", node.name, printable(node.alt).strip() or self.wording.text("paper.figure")]
            case doc.LineBreak():
                self.lines += 1
                return ["break"]

    def _formula(self, latex: str, *, display: bool) -> list[Any]:
        self.lines += display + 2.5 * latex.count("\\\\") + 2 * len(latex) / self.layout.line_length
        return formula(latex, display, self.layout.line_length)

    def _table(self, table: doc.Table) -> list[Any]:
        rows = (table.header, *table.rows)
        columns = [[doc.plain_text(cell) for cell in column] for column in zip(*rows, strict=True)]
        is_wide = sum(max(len(text.encode()) for text in column) + 3 for column in columns) > (
            self.layout.line_length
        )
        self.lines += self.layout.page_lines if is_wide else 1.5 * len(rows)
        # What each column needs when its text wraps, in ems: its longest word or formula.
        narrowest = [max(map(least_width, column)) for column in zip(*rows, strict=True)] if is_wide else None
        cells = [list(map(self.inlines, row)) for row in rows]
        return ["table", cells, table.align, table.row_headers, table.totals, narrowest]


def least_width(cell: doc.Inlines) -> float:
    """In ems, with its padding."""
    words = (
        word
        for leaf in doc.leaves(cell)
        for word in (
            printable(leaf).replace("\u200b", " ").split()
            if isinstance(leaf, str)
            else [doc.source_text(leaf)]
        )
    )
    return 1.3 + 0.55 * min(30, max(map(len, words), default=0))
