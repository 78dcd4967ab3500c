"""The document tree: text as every output format receives it. Strings in it are never markup."""

from collections.abc import Callable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct


class Element(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    """A node, stored as a list that starts with its class's name. Add new fields last, with defaults."""


class Math(Element, frozen=True):
    latex: str


class Code(Element, frozen=True):
    text: str


class Emphasis(Element, frozen=True):
    content: "Inlines"


class Strong(Element, frozen=True):
    content: "Inlines"


class Image(Element, frozen=True):
    name: str  # a hash of the content and a suffix; the key to a paper's `images`
    alt: str


class LineBreak(Element, frozen=True):
    pass


Inline: TypeAlias = str | Math | Code | Emphasis | Strong | Image | LineBreak
Inlines: TypeAlias = tuple[Inline, ...]


class Paragraph(Element, frozen=True):
    content: Inlines


class Heading(Element, frozen=True):
    content: Inlines


class DisplayMath(Element, frozen=True):
    latex: str


class CodeBlock(Element, frozen=True):
    text: str


class Quote(Element, frozen=True):
    content: "Document"


class Listing(Element, frozen=True):
    items: tuple["Document", ...]
    start: int | None = None  # the first number; None for bullets


class Table(Element, frozen=True):
    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    align: str  # a letter for each column: l, c or r
    row_headers: bool = False  # the first column names the rows
    totals: bool = False  # the last row sums the others


class Branch(Element, frozen=True):
    label: str
    weight: str  # the probability or the number of cases that takes this branch
    branches: tuple["Branch", ...] = ()


class Tree(Element, frozen=True):
    root: str  # empty for a probability tree, the whole population for a tree of frequencies
    branches: tuple[Branch, ...]
    alt: str


class Series(Element, frozen=True):
    label: str  # empty where it is the only one
    points: tuple[tuple[float, float], ...]  # in rising order of x


class Plot(Element, frozen=True):
    """A distribution or some data. A histogram's points are its bins' left edges, and then its right edge."""

    kind: Literal["bars", "curve", "histogram"]
    series: tuple[Series, ...]  # one, or a prior and then its posterior
    x_label: str
    y_label: str  # empty for no scale of heights, where reading one off would give an answer away
    alt: str
    shaded: tuple[tuple[float, float], ...] = ()  # closed ranges of x, in the last series
    decimal: str = "."


class Vertex(Element, frozen=True):
    label: str
    parents: tuple[int, ...] = ()  # the positions of earlier vertices


class Network(Element, frozen=True):
    nodes: tuple[Vertex, ...]
    alt: str

    @property
    def links(self) -> list[tuple[str, str | None]]:
        """The labels at the ends of each arrow. A node without any has None for the other end."""
        causes = {parent for node in self.nodes for parent in node.parents}
        arrows = [(self.nodes[parent].label, node.label) for node in self.nodes for parent in node.parents]
        lone = (node for at, node in enumerate(self.nodes) if not node.parents and at not in causes)
        return [*arrows, *((node.label, None) for node in lone)]


Figure: TypeAlias = Tree | Plot | Network
Block: TypeAlias = Paragraph | Heading | DisplayMath | CodeBlock | Quote | Listing | Table | Figure
Document: TypeAlias = tuple[Block, ...]


def leaves(content: tuple[Block | Inline, ...]) -> Iterator[Block | Inline]:
    """Every node that holds no other, in order. A tree gives its labels and weights, a network its arrows."""
    for node in content:
        match node:
            case Emphasis() | Strong() | Paragraph() | Heading() | Quote():
                yield from leaves(node.content)
            case Listing():
                for item in node.items:
                    yield from leaves(item)
            case Table():
                for row in (node.header, *node.rows):
                    for cell in row:
                        yield from leaves(cell)
            case Tree():
                yield node.root
                yield from _branch_texts(node.branches)
            case Network():
                yield from (
                    cause if effect is None else f"{cause} → {effect}" for cause, effect in node.links
                )
            case _:
                yield node


def _branch_texts(branches: tuple[Branch, ...]) -> Iterator[str]:
    for branch in branches:
        yield branch.label
        yield branch.weight
        yield from _branch_texts(branch.branches)


def source_text(node: Block | Inline) -> str:
    """A leaf's bare text, with math as its LaTeX. A plot has none: its ticks state nothing."""
    match node:
        case str():
            return node
        case Math() | DisplayMath():
            return node.latex
        case Code() | CodeBlock():
            return node.text
        case Image():
            return node.alt
    return " "


def plain_text(content: Inlines) -> str:
    return "".join(map(source_text, leaves(content)))


def plain_lines(document: Document, text_of: Callable[[Block | Inline], str] = source_text) -> Iterator[str]:
    """The bare text of each paragraph, formula and cell."""
    for block in document:
        match block:
            case Paragraph() | Heading():
                yield "".join(map(text_of, leaves(block.content)))
            case Quote():
                yield from plain_lines(block.content, text_of)
            case Listing():
                yield from (line for item in block.items for line in plain_lines(item, text_of))
            case Table():
                cells = (cell for row in (block.header, *block.rows) for cell in row)
                yield from ("".join(map(text_of, leaves(cell))) for cell in cells)
            case _:
                yield text_of(block)
