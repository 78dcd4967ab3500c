"""Markdown -> document tree.

Math, and signs that Markdown would misread, are lifted out before it is parsed. So a bar in a formula
never splits a table's cell, and each formula knows where it was written.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from quizgen.authoring.line_starts import Doubt, line_starts
from quizgen.authoring.neighbours import SLOT
from quizgen.authoring.signs import SIGN, is_emphasis, is_escaped_argument, is_two_prices
from quizgen.errors import Place, QuizgenError
from quizgen.records import document as doc

MAX_NESTING = 18  # the parser drops whatever is nested past 20

_LIFTED = re.compile("\ue002([0-9]+)\ue003")
_IN_PARAGRAPH = r"(?:(?!\n[ \t]*\n).)"
_ENVIRONMENTS = r"(?:align|aligned|equation|gather|gathered|multline|cases|array|[pbBvV]?matrix)\*?"
_SPECIAL = re.compile(
    rf"""(?P<fence>^[ ]*(?P<marks>```++|~~~++)[^`\n]*\n.*?(?:^[ ]*(?P=marks)|\Z))
    | (?<!`)(?P<ticks>`+)(?!`){_IN_PARAGRAPH}+?(?<!`)(?P=ticks)(?!`)
    | \$\$(?P<display>(?:\\.|[^\\$])+)\$\$
    | \\\[(?P<bracketed>(?:(?!\\\[){_IN_PARAGRAPH})+?)\\\]
    | \\\((?P<parenthesised>(?:(?!\\\(){_IN_PARAGRAPH})+?)\\\)
    | (?P<environment>\\begin\{{(?P<name>{_ENVIRONMENTS})\}}
        (?:(?!\\begin\{{(?P=name)\}}).)*?\\end\{{(?P=name)\}})
    | \\.
    | \$(?P<inline>(?:\\.|(?![\\$`]){_IN_PARAGRAPH})+)\$
    | (?P<unclosed>\{{\{{)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_TIMES = re.compile(r"(?<=[^\W_]|[)%\ue001\ue003])(?:\*(?=[^\W_]|[(\ue002]|[-.][0-9])|\*\*(?=[0-9]))")
# What lies between the signs in '$10, or 5$', in '($) and ($)', and in two cells of a table.
_BETWEEN_PRICES = re.compile(r"(?=.*( [a-z]{2,} |\|))[0-9][^=^_{}+<>()]*|[),/].*", re.DOTALL)
_CONDITIONAL = re.compile(r"(?<=\w)\([^()|\n]*\|[^()|\n]*\)")
# In x^{{ n }} and \frac{{ a }}{{ b }}, the author counts on the braces to group as well.
_ARGUMENT_SLOT = re.compile(rf"(?:(?<=[\^_}}\ue001])|(\\[A-Za-z]+))({SLOT.pattern})")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url  # addresses are printed, never followed


_MARKDOWN = _Parser("commonmark", {"html": False}).enable("table").disable(["code", "reference", "hr"])

_Piece = doc.Inline | doc.DisplayMath


class _Lifted(NamedTuple):
    source: str
    node: str | doc.Math | doc.DisplayMath
    offset: int = 0


class Converter:
    """Converts one text. `locate` places an offset in it; `image` turns an address into a name.

    `plain` reads it by a template's `former_rules`. `departs` tells afterwards whether that would differ.
    """

    def __init__(
        self, text: str, locate: Callable[[int], Place], image: Callable[[str], str], *, plain: bool = False
    ) -> None:
        self.plain = plain
        self.departs = False
        self.misprints: list[QuizgenError] = []
        self.locate = locate
        self.image = image
        self.math_places: list[Place] = []
        self.lifted: list[_Lifted] = []
        self.original = text
        text = _TIMES.sub(lambda match: self._lift(match[0], match[0]), self._lift_math(text))
        text = _CONDITIONAL.sub(lambda match: match[0].replace("|", self._lift("|", "|")), text)
        self.text = text if plain else SIGN.sub(self._sign, text)
        self.lines = re.split(r"\r\n?|\n", self.text)  # as Markdown counts them

    def document(self) -> doc.Document:
        root = _tree(_MARKDOWN.parse(self.text))
        signs = set()
        for found in () if self.plain else line_starts(root, self.lines):
            if isinstance(found, Doubt):
                self.misprints.append(QuizgenError(found.problem, found.fix, self._line_place(found.line)))
            else:
                signs.add(found)
        for line, column in sorted(signs, reverse=True):
            text = self.lines[line]
            self.lines[line] = text[:column] + self._keep(text[column]) + text[column + 1 :]
        return self._blocks(_tree(_MARKDOWN.parse("\n".join(self.lines))) if signs else root)

    def line(self) -> doc.Document:
        """As one paragraph, in which '> 5' or '1.' is text."""
        content = self._inlines(_tree(_MARKDOWN.parseInline(self.text.strip())))
        return (doc.Paragraph(content),) if content else ()

    def _lift(self, source: str, node: str | doc.Math | doc.DisplayMath, offset: int = 0) -> str:
        self.lifted.append(_Lifted(source, node, offset))
        return f"\ue002{len(self.lifted) - 1}\ue003"

    def _keep(self, sign: str) -> str:
        self.departs = True
        return self._lift(sign, sign)

    def _sign(self, match: re.Match[str]) -> str:
        if latex := match["latex"]:
            self.misprints.append(
                QuizgenError(
                    f"'{latex[:40]}' is LaTeX outside math, so it would not be typeset.",
                    r"Put math between $ signs, and write the rest in Markdown. For a backslash, write \\.",
                    self.locate(max(self.original.find(latex), 0)),
                )
            )
        return self._keep(match[0]) if match["sign"] or match["quote"] else match[0]

    def _line_place(self, line: int) -> Place:
        return self.locate(len(self._restored("\n".join(self.lines[:line]))) + 1)

    def _lift_math(self, text: str) -> str:
        pieces, copied, position = [], 0, 0
        while match := _SPECIAL.search(text, position):
            position = match.end()
            if match["unclosed"]:
                raise QuizgenError(
                    "This '{{' has no '}}' after its expression.",
                    r"Close it. For the braces themselves, write \{\{.",
                    self.locate(match.start()),
                )
            display = match["display"] or match["bracketed"] or match["environment"]
            latex = display or match["inline"] or match["parenthesised"]
            if latex and not self._is_math(match):
                position = match.start() + 1
            elif latex:
                latex = _ARGUMENT_SLOT.sub(r"\1{\2}", latex.strip())
                node = doc.DisplayMath(latex) if display else doc.Math(latex.replace("\n", " "))
                pieces += [text[copied : match.start()], self._lift(match[0], node, match.start())]
                copied = position
        return "".join(pieces) + text[copied:]

    def _is_math(self, match: re.Match[str]) -> bool:
        plainly = not (match["environment"] or (match["inline"] and _is_money(match)))
        is_script = re.fullmatch(r"[\^_]\S+", match["inline"] or "")  # as in 4$^2$
        is_text = is_escaped_argument(match) or is_two_prices(match)
        as_meant = bool(match["environment"] or is_script or (plainly and not is_text))
        self.departs |= as_meant != plainly
        return plainly if self.plain else as_meant

    def _restored(self, text: str) -> str:
        return _LIFTED.sub(lambda match: self.lifted[int(match[1])].source, text)

    def _blocks(self, parent: SyntaxTreeNode) -> doc.Document:
        return tuple(block for node in parent.children for block in self._block(node))

    def _block(self, node: SyntaxTreeNode) -> Iterator[doc.Block]:
        match node.type:
            case "paragraph":
                yield from _paragraphs(list(self._pieces(node)))
            case "heading":
                yield doc.Heading(self._inlines(node))
            case "fence":
                yield doc.CodeBlock(self._restored(node.content).removesuffix("\n"))
            case "blockquote":
                yield doc.Quote(self._blocks(node))
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield doc.Listing(tuple(map(self._blocks, node.children)), start)
            case "table":
                yield self._table([row for section in node.children for row in section.children])

    def _table(self, rows: list[SyntaxTreeNode]) -> doc.Table:
        for row in rows:
            assert row.map
            line = self.lines[row.map[0]].lstrip("> ").strip().removeprefix("|").rstrip("| ")
            if len(re.split(r"(?<!\\)\|", line)) > len(row.children):
                raise QuizgenError(
                    "This row has more cells than its table's header.",
                    r"Add a heading for each column. For a bar inside a cell, write \|.",
                    self._line_place(row.map[0]),
                )
        header, *body = [tuple(map(self._inlines, row.children)) for row in rows]
        styles = [str(cell.attrs.get("style", "left")) for cell in rows[0].children]
        align = "".join(style.removeprefix("text-align:")[0] for style in styles)
        return doc.Table(header, tuple(body), align)

    def _inlines(self, parent: SyntaxTreeNode) -> doc.Inlines:
        return _joined(list(self._pieces(parent)))

    def _pieces(self, parent: SyntaxTreeNode) -> Iterator[_Piece]:
        for node in parent.children:
            match node.type:
                case "text":
                    yield from self._text(node.content)
                case "softbreak":
                    yield " "
                case "hardbreak":
                    yield doc.LineBreak()
                case "code_inline":
                    yield doc.Code(self._restored(node.content))
                case "em" | "strong" if not self.plain and not is_emphasis(node, self._restored):
                    self.departs = True
                    yield from (node.markup, *self._pieces(node), node.markup)
                case "em":
                    yield doc.Emphasis(self._inlines(node))
                case "strong":
                    yield doc.Strong(self._inlines(node))
                case "image":
                    yield self._image(node)
                case _:
                    yield from self._pieces(node)
                    if node.type == "link" and node.markup != "autolink" and node.attrs["href"]:
                        yield f" ({self._restored(str(node.attrs['href']))})"
                    if "title" in node.attrs and not self.plain:
                        self.departs = True
                        yield f' "{self._restored(str(node.attrs["title"]))}"'

    def _text(self, text: str) -> Iterator[_Piece]:
        for index, piece in enumerate(_LIFTED.split(text)):
            if index % 2 == 0:
                yield piece
                continue
            lifted = self.lifted[int(piece)]
            if not isinstance(lifted.node, str):
                self.math_places.append(self.locate(lifted.offset))
            yield lifted.node

    def _image(self, node: SyntaxTreeNode) -> doc.Image:
        address, alt = self._restored(str(node.attrs["src"])), self._restored(node.content)
        try:
            if SLOT.search(address + alt):
                raise QuizgenError("An image can't use '{{ }}'.", "Give it a fixed path and description.")
            return doc.Image(self.image(address), alt)
        except QuizgenError as error:
            raise error.at(self.locate(max(self.original.find(address), 0))) from None


def _is_money(match: re.Match[str]) -> bool:
    """In '$5 and $10' or '5$-10$', a dollar sign touches a digit or a space on the wrong side."""
    before, after = match.string[: match.start()][-1:], match.string[match.end() : match.end() + 1]
    latex = match["inline"]
    if re.search(r"\\[A-Za-z]", latex) or (latex[0] == latex[-1] == " " and re.search(r"[=^_]|P\(", latex)):
        return False
    touches_number = before.isdigit() or before == "\ue001" or after.isdigit()
    return touches_number or latex != latex.strip() or bool(_BETWEEN_PRICES.fullmatch(latex))


def _tree(tokens: list[Token]) -> SyntaxTreeNode:
    if any(one.level > MAX_NESTING for token in tokens for one in (token, *(token.children or ()))):
        raise QuizgenError(f"This Markdown is nested more than {MAX_NESTING} deep.", "Flatten it.")
    return SyntaxTreeNode(tokens)


def _joined(pieces: list[_Piece]) -> doc.Inlines:
    """Neighbouring strings as one, and displayed math as inline, since no block can stand here."""
    joined: list[doc.Inline] = []
    for is_text, run in groupby(pieces, lambda piece: isinstance(piece, str)):
        if is_text:
            joined.append("".join(map(str, run)))
        else:
            joined += [doc.Math(one.latex) if isinstance(one, doc.DisplayMath) else one for one in run]
    return tuple(filter(None, joined))


def _paragraphs(pieces: list[_Piece]) -> Iterator[doc.Block]:
    """A paragraph, split wherever it displays math."""
    for displayed, run in groupby(pieces, lambda piece: isinstance(piece, doc.DisplayMath)):
        if displayed:
            yield from (piece for piece in run if isinstance(piece, doc.DisplayMath))
            continue
        content = list(_joined(list(run)))
        for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
            if content and isinstance(text := content[end], str):
                content[end] = strip(text)
        if any(content):
            yield doc.Paragraph(tuple(filter(None, content)))
