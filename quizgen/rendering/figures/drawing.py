"""Standalone SVG: black lines and real text, which every viewer draws alike."""

from collections.abc import Sequence
from html import escape
from unicodedata import east_asian_width

from quizgen.rendering.charset import displayable

SIZE = 14
LINE = 18
_PAD = 7  # between a text and its frame
GAP = 10  # between boxes, and around the figure
_LABEL_WIDTH = 170
_FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"


def _xml(text: str) -> str:
    return escape(displayable(text, "utf-8").replace("\ufffe", "").replace("\uffff", ""))


def text_width(text: str) -> float:
    """Generous, because the viewer chooses the font."""
    return SIZE * sum(map(_advance, text))


def _advance(character: str) -> float:
    if character in "mwMW%@…—" or east_asian_width(character) in "WF":
        return 1.0
    if character in " .,:;'!|ijlftr()/":
        return 0.4
    return 0.78 if character.isupper() or character in "≈×+=<>" else 0.64


def wrapped(text: str, room: float = _LABEL_WIDTH) -> list[str]:
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".lstrip()
        if text_width(joined) <= room:
            lines[-1] = joined
            continue
        lines += [""] if lines[-1] else []
        for character in word:  # some scripts have no spaces; a number is never broken
            if character.isalpha() and text_width(lines[-1] + character) > room:
                lines.append("")
            lines[-1] += character
    return lines


def frame_width(lines: Sequence[str]) -> float:
    return max(map(text_width, lines)) + 2 * _PAD


def frame_height(lines: Sequence[str]) -> float:
    return len(lines) * LINE + 2 * _PAD


class Drawing:
    def __init__(self) -> None:
        self.elements: list[str] = []

    def line(self, *points: tuple[float, float]) -> None:
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self.elements.append(f'<polyline points="{path}" fill="none" stroke="black" stroke-width="1"/>')

    def path(self, points: Sequence[tuple[float, float]], style: str) -> None:
        corners = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        self.elements.append(f'<path d="M{corners}" {style}/>')

    def box(self, left: float, top: float, width: float, height: float) -> None:
        self.elements.append(
            f'<rect x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" rx="4" '
            'fill="none" stroke="black"/>'
        )

    def text(
        self, lines: Sequence[str], x: float, middle: float, *, bold: bool = False, anchor: str = "middle"
    ) -> None:
        weight = ' font-weight="bold"' if bold else ""
        for at, line in enumerate(lines):
            y = middle + (at - (len(lines) - 1) / 2) * LINE + 0.35 * SIZE
            if line:
                self.elements.append(
                    f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{weight}>{_xml(line)}</text>'
                )

    def svg(self, width: float, height: float, alt: str) -> str:
        title, description = alt.partition(". ")[0], alt
        width, height = round(width + GAP), round(height + GAP)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="0 0 {width} {height}" role="img" font-family="{_FONTS}" font-size="{SIZE}">',
                f"<title>{_xml(title)}</title>",
                f"<desc>{_xml(description)}</desc>",
                f'<rect width="{width}" height="{height}" fill="white"/>',  # for pages with a dark theme
                *self.elements,
                "</svg>",
            ]
        )
