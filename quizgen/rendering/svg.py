"""Trees as standalone SVG: black lines and real text, which every viewer draws alike."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from quizgen.records.document import Branch, Tree
from quizgen.rendering.charset import displayable

_SIZE = 14
_LINE = 18
_PAD = 7  # between a text and its frame
_GAP = 10  # between boxes, and around the figure
_ELBOW = 14
_LABEL_WIDTH = 170
_FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"


def figure_svg(tree: Tree) -> str:
    drawing = _Drawing()
    width, height = _TreeLayout(drawing, tree).draw()
    title, description = tree.alt.partition(". ")[0], tree.alt
    width, height = round(width + _GAP), round(height + _GAP)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" font-family="{_FONTS}" font-size="{_SIZE}">',
            f"<title>{_xml(title)}</title>",
            f"<desc>{_xml(description)}</desc>",
            f'<rect width="{width}" height="{height}" fill="white"/>',  # for pages with a dark theme
            *drawing.elements,
            "</svg>",
        ]
    )


def _xml(text: str) -> str:
    return escape(displayable(text, "utf-8").replace("\ufffe", "").replace("\uffff", ""))


def _width(text: str) -> float:
    """Generous, because the viewer chooses the font."""
    return _SIZE * sum(map(_advance, text))


def _advance(character: str) -> float:
    if character in "mwMW%@…—" or east_asian_width(character) in "WF":
        return 1.0
    if character in " .,:;'!|ijlftr()/":
        return 0.4
    return 0.78 if character.isupper() or character in "≈×+=<>" else 0.64


def _wrapped(text: str) -> list[str]:
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".lstrip()
        if _width(joined) <= _LABEL_WIDTH:
            lines[-1] = joined
            continue
        lines += [""] if lines[-1] else []
        for character in word:  # some scripts have no spaces; a number is never broken
            if character.isalpha() and _width(lines[-1] + character) > _LABEL_WIDTH:
                lines.append("")
            lines[-1] += character
    return lines


def _frame_width(lines: Sequence[str]) -> float:
    return max(map(_width, lines)) + 2 * _PAD


def _frame_height(lines: Sequence[str]) -> float:
    return len(lines) * _LINE + 2 * _PAD


class _Drawing:
    def __init__(self) -> None:
        self.elements: list[str] = []

    def line(self, *points: tuple[float, float]) -> None:
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self.elements.append(f'<polyline points="{path}" fill="none" stroke="black" stroke-width="1"/>')

    def box(self, left: float, top: float, width: float, height: float) -> None:
        self.elements.append(
            f'<rect x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" rx="4" '
            'fill="none" stroke="black"/>'
        )

    def text(self, lines: Sequence[str], x: float, middle: float, *, bold: bool = False) -> None:
        weight = ' font-weight="bold"' if bold else ""
        for at, line in enumerate(lines):
            y = middle + (at - (len(lines) - 1) / 2) * _LINE + 0.35 * _SIZE
            if line:
                self.elements.append(
                    f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="middle"{weight}>{_xml(line)}</text>'
                )


class _Column(NamedTuple):
    stem: float  # the length of the line that leads to a box
    width: float


class _TreeLayout:
    """Places a tree from left to right. A probability stands on its branch, and a count in its box."""

    def __init__(self, drawing: _Drawing, tree: Tree) -> None:
        self.drawing = drawing
        self.tree = tree
        self.counted = bool(tree.root)
        self.columns = [
            _Column(
                _ELBOW if self.counted else max(_frame_width([branch.weight]) for branch in level),
                max(_frame_width(self._lines(branch)) for branch in level),
            )
            for level in _levels(tree.branches)
        ]

    def _lines(self, branch: Branch) -> list[str]:
        return _wrapped(branch.label) + ([branch.weight] if self.counted else [])

    def _height(self, branch: Branch) -> float:
        return max(_frame_height(self._lines(branch)) + _GAP, sum(map(self._height, branch.branches)))

    def draw(self) -> tuple[float, float]:
        root = _wrapped(self.tree.root)
        height = max(_frame_height(root) + _GAP, sum(map(self._height, self.tree.branches)))
        middle, right = (_GAP + height) / 2, float(_GAP)
        if self.counted:
            width, tall = _frame_width(root), _frame_height(root)
            self.drawing.box(right, middle - tall / 2, width, tall)
            self.drawing.text(root, right + width / 2, middle, bold=True)
            right += width
        self._fan(self.tree.branches, 0, right, middle)
        return right + sum(_ELBOW + column.stem + column.width for column in self.columns), height

    def _fan(self, branches: tuple[Branch, ...], depth: int, start: float, middle: float) -> None:
        top = middle - sum(map(self._height, branches)) / 2
        for branch in branches:
            stem, width = self.columns[depth]
            y, fork, lines = top + self._height(branch) / 2, start + _ELBOW, self._lines(branch)
            left, tall = fork + stem, _frame_height(lines)
            self.drawing.line((start, middle), (fork, middle), (fork, y), (left, y))
            self.drawing.box(left, y - tall / 2, width, tall)
            if self.counted:
                self.drawing.text([*lines[:-1], ""], left + width / 2, y)
                self.drawing.text(lines[-1:], left + width / 2, y + (len(lines) - 1) * _LINE / 2, bold=True)
            else:
                self.drawing.text([branch.weight], fork + stem / 2, y - 0.6 * _LINE, bold=True)
                self.drawing.text(lines, left + width / 2, y)
            self._fan(branch.branches, depth + 1, left + width, y)
            top += self._height(branch)


def _levels(branches: tuple[Branch, ...]) -> Iterator[tuple[Branch, ...]]:
    while branches:
        yield branches
        branches = tuple(child for branch in branches for child in branch.branches)
