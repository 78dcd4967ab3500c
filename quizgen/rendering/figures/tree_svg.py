"""Trees as SVG."""

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.records.document import Branch, Tree
from quizgen.rendering.figures.drawing import GAP, LINE, Drawing, frame_height, frame_width, wrapped

_ELBOW = 14


def tree_svg(tree: Tree) -> str:
    drawing = Drawing()
    return drawing.svg(*_TreeLayout(drawing, tree).draw(), tree.alt)


class _Column(NamedTuple):
    stem: float  # the length of the line that leads to a box
    width: float


class _TreeLayout:
    """Places a tree from left to right. A probability stands on its branch, and a count in its box."""

    def __init__(self, drawing: Drawing, tree: Tree) -> None:
        self.drawing = drawing
        self.tree = tree
        self.counted = bool(tree.root)
        self.columns = [
            _Column(
                _ELBOW if self.counted else max(frame_width([branch.weight]) for branch in level),
                max(frame_width(self._lines(branch)) for branch in level),
            )
            for level in _levels(tree.branches)
        ]

    def _lines(self, branch: Branch) -> list[str]:
        return wrapped(branch.label) + ([branch.weight] if self.counted else [])

    def _height(self, branch: Branch) -> float:
        return max(frame_height(self._lines(branch)) + GAP, sum(map(self._height, branch.branches)))

    def draw(self) -> tuple[float, float]:
        root = wrapped(self.tree.root)
        height = max(frame_height(root) + GAP, sum(map(self._height, self.tree.branches)))
        middle, right = (GAP + height) / 2, float(GAP)
        if self.counted:
            width, tall = frame_width(root), frame_height(root)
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
            left, tall = fork + stem, frame_height(lines)
            self.drawing.line((start, middle), (fork, middle), (fork, y), (left, y))
            self.drawing.box(left, y - tall / 2, width, tall)
            if self.counted:
                self.drawing.text([*lines[:-1], ""], left + width / 2, y)
                self.drawing.text(lines[-1:], left + width / 2, y + (len(lines) - 1) * LINE / 2, bold=True)
            else:
                self.drawing.text([branch.weight], fork + stem / 2, y - 0.6 * LINE, bold=True)
                self.drawing.text(lines, left + width / 2, y)
            self._fan(branch.branches, depth + 1, left + width, y)
            top += self._height(branch)


def _levels(branches: tuple[Branch, ...]) -> Iterator[tuple[Branch, ...]]:
    while branches:
        yield branches
        branches = tuple(child for branch in branches for child in branch.branches)
