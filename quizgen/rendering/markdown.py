"""The document tree and papers as Markdown, with $math$ and pipe tables. Users' text is escaped."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from quizgen.records import document as doc
from quizgen.records.paper import LETTERS, Paper, Prompt, part_number
from quizgen.rendering.charset import displayable
from quizgen.rendering.figures.plot_text import plot_lines
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.lookup_tables import lookup_notice, lookup_table
from quizgen.rendering.prompts import instruction, paper_details, points_text
from quizgen.rendering.wording import Wording

_BLANK = "_" * 24
_PLOT_WIDTH = 72
_RULES = {"l": ":--", "c": ":-:", "r": "--:"}
# One set of characters comes first, which lets the search skip all others.
_SPECIAL = re.compile(r"[\\`*_\[\]$~#|\t\r\n<&](?!(?<=[<&])[ \t\r\n])")
_BLOCK_START = re.compile(r" *(\d+(?=[.)](?: |$))|(?=[-+=>]))")
_NEXT_LINE = re.compile(r"\n(?=.)")
_TAG_OR_LINK = re.compile(r"<(?=[A-Za-z/!?])|\](?=[(:])")


def document_markdown(document: doc.Document, images: Mapping[str, bytes]) -> str:
    return _MarkdownWriter(images).blocks(document)


def paper_markdown(paper: Paper) -> str:
    wording, writer = Wording(paper.language), _MarkdownWriter(paper.images)
    details = (
        f"- **{escape(label)}:** {_BLANK if value is None else escape(value)}"
        for label, value in paper_details(paper, wording)
    )
    blocks = [f"# {escape(paper.title)}", "\n".join(details), writer.blocks(paper.instructions)]
    blocks.append(writer.blocks(lookup_notice(paper.tables, wording)))
    for number, question in enumerate(paper.questions, 1):
        title = f"{wording.text('paper.question', number=number)} ({points_text(question.points, wording)})"
        blocks += [f"## {escape(title)}", writer.blocks(question.text)]
        for prompt in question.prompts:
            blocks += _prompt(number, prompt, writer, wording)
    for title, body in (lookup_table(name, wording) for name in paper.tables):
        blocks += [f"## {escape(title)}", writer.blocks(body)]
    return displayable("\n\n".join(filter(None, blocks)), "utf-8") + "\n"


def _prompt(number: int, prompt: Prompt, writer: "_MarkdownWriter", wording: Wording) -> list[str]:
    choices = zip(LETTERS, prompt.choices, strict=False)
    title = f"{part_number(number, prompt.label)} ({points_text(prompt.points, wording)})"
    lines = 4 if prompt.type == "written" else 0
    return [
        f"### {escape(title)}" if prompt.label else "",
        writer.blocks(prompt.text),
        "\n".join(_item("- ", f"**{letter}.** {writer.inlines(choice)}") for letter, choice in choices),
        f"*{escape(instruction(prompt, wording).strip())}*",
        f"**{escape(wording.text('paper.answer'))}:** {_BLANK}",
        *[_BLANK * 3] * lines,
    ]


@lru_cache(maxsize=4096)  # most text recurs from paper to paper
def escape(text: str) -> str:
    return _SPECIAL.sub(_harmless, text)


def _harmless(sign: re.Match[str]) -> str:
    return " " if sign[0].isspace() else "\\" + sign[0]


def _latex(latex: str) -> str:
    """One line that a reader without math would not take for a tag or a link."""
    return _TAG_OR_LINK.sub(lambda sign: f"{sign[0]} ", " ".join(latex.split()))


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])


def _item(marker: str, text: str) -> str:
    return marker + (_NEXT_LINE.sub("\n" + " " * len(marker), text) if "\n" in text else text)


@lru_cache(maxsize=4096)
def _line(text: str) -> str:
    """Text that starts no list, quote or heading."""
    lines = text.strip().split("\n")
    for at, line in enumerate(lines):
        if start := _BLOCK_START.match(line):
            lines[at] = f"{start[1]}\\{line[start.end() :]}"
    return "\n".join(lines)


class _MarkdownWriter(NamedTuple):
    images: Mapping[str, bytes]
    in_table: bool = False

    def blocks(self, document: doc.Document) -> str:
        return "\n\n".join(map(self.block, document))

    def block(self, node: doc.Block) -> str:
        match node:
            case doc.Paragraph():
                return _line(self.inlines(node.content))
            case doc.Heading():
                return f"#### {self.inlines(node.content)}"
            case doc.DisplayMath():
                return f"$$\n{_latex(node.latex)}\n$$"
            case doc.CodeBlock():
                fence = _fence(node.text, 3)
                return "\n".join([fence, node.text.rstrip("\n"), fence])
            case doc.Quote():
                return "\n".join(f"> {line}".rstrip() for line in self.blocks(node.content).split("\n"))
            case doc.Listing():
                return "\n".join(
                    _item("- " if node.start is None else f"{node.start + index}. ", self.blocks(item))
                    for index, item in enumerate(node.items)
                )
            case doc.Table():
                writer = self._replace(in_table=True)
                rows = [list(map(writer.inlines, row)) for row in (node.header, *node.rows)]
                rows.insert(1, [_RULES[letter] for letter in node.align])
                return "\n".join(f"| {' | '.join(row)} |" for row in rows)
            case doc.Tree():
                # Many Markdown viewers refuse embedded SVG, and a list reads anywhere.
                return "\n\n".join(filter(None, (escape(node.root), _branches(node.branches))))
            case doc.Network():
                return "\n".join(_item("- ", _line(escape(str(arrow)))) for arrow in doc.leaves((node,)))
            case doc.Plot():
                drawn = doc.CodeBlock("\n".join(plot_lines(node, _PLOT_WIDTH)))
                return self.blocks((drawn, doc.Paragraph((node.alt,))))

    def inlines(self, content: doc.Inlines) -> str:
        line = ""
        for node in content:
            line += escape(node) if type(node) is str else self.inline(node)
        return line

    def inline(self, node: doc.Inline) -> str:
        match node:
            case str():
                return escape(node)
            case doc.Math():
                latex = _latex(node.latex)
                if self.in_table:  # where a bar would end the cell
                    latex = latex.replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")
                return f"${latex}$"
            case doc.Code():
                code = node.text.replace("|", r"\|") if self.in_table else node.text
                fence, pad = _fence(code, 1), " " if "`" in code else ""
                return f"{fence}{pad}{code}{pad}{fence}"
            case doc.Emphasis():
                return f"*{self.inlines(node.content)}*"
            case doc.Strong():
                return f"**{self.inlines(node.content)}**"
            case doc.Image():
                return f"![{escape(node.alt)}]({HtmlWriter(self.images).image_address(node.name)})"
            case doc.LineBreak():
                return " " if self.in_table else "\\\n"


def _branches(branches: tuple[doc.Branch, ...]) -> str:
    return "\n".join(
        _item("- ", f"{escape(f'{branch.label}: {branch.weight}')}\n{_branches(branch.branches)}".rstrip())
        for branch in branches
    )
