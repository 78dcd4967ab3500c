"""What a student typed into Canvas's text box, which its download wraps in a small web page."""

import re
from html.parser import HTMLParser

# The page is a heading with the assignment and the student's name, then one box with the entry.
_PAGE = re.compile(r"<body>\s*<h1>.{0,2000}?</h1>\s*<div style=[^>]*>", re.DOTALL)
_BREAKS = {"br", "p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_OPENINGS = {"sup": "^(", "sub": "_", "td": " ", "th": " "}


def entered_text(page: str) -> str | None:
    """The entry, with a line for each of its paragraphs. None for any other page."""
    start = _PAGE.match(page, max(page.find("<body>"), 0))
    if start is None:
        return None
    entry = _Entry()
    entry.feed(page[start.end() :].lstrip(" \r\n"))
    entry.close()
    return "\n".join(line.rstrip() for line in "".join(entry.pieces).splitlines() if line.strip())


class _Entry(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":  # the equation editor's formulas are images too
            given = dict(attrs)
            self.pieces.append(given.get("data-equation-content") or f"(image: {given.get('alt') or '?'})")
        else:
            self.pieces.append("\n" if tag in _BREAKS else _OPENINGS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append("\n" if tag in _BREAKS else ")" if tag == "sup" else "")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data.replace("\xa0", " "))
