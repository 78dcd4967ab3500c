"""The document tree as HTML for an LMS, which has MathJax and none of quizgen's stylesheet."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache

from quizgen.files import NOT_IN_XML
from quizgen.records import document as doc
from quizgen.rendering.html.fragments import HtmlWriter, escape
from quizgen.rendering.svg import figure_svg

# One character of each thing that an LMS would replace in plain text. Each case starts with that
# character, which lets the search skip all others.
_TRIGGER = re.compile(
    r"""
      \\ | \$(?=\$|\Z)                         # math; the next node may start with a dollar sign
    | \((?=(?:[ynh ]|heart|grr|martin)\))      # Moodle's emoticons, which would spoil P(y)
    | -(?<=[:;^|}8BPVx]-)(?=[][()/|.DIPXop])   # ... and P(B-)
    | :(?=[()]|o\))
    """,
    re.VERBOSE,
)
_WORDS = re.compile(r"(\\text(?:bf|it|rm|sf|tt)?)\s*\{((?:[^\\{}$]|\\.)*)\}")
_COMMAND = re.compile(r"\\backslash ?|\\.")
_SIGNS = (r"\%", r"\#", r"\&", r"\_", r"\,", r"\;", "\\ ", r"\backslash", "\\backslash ")
_TABLE_STYLE = "border-collapse:collapse;margin:0.5em 0 1em"
_IMAGE_STYLE = "max-width:100%;height:auto"


def xml_safe(text: str) -> str:
    """The text without the characters that XML forbids. It escapes nothing."""
    return text if text.isprintable() else NOT_IN_XML.sub("", text)


@lru_cache(maxsize=4096)  # most lines recur from variant to variant, and from part to part
def text_html(text: str) -> str:
    """Plain text as HTML that stays plain: an LMS's filters find nothing that a tag divides."""
    return _TRIGGER.sub(lambda sign: f"<span>{sign[0]}</span>", escape(xml_safe(text)))


class LmsWriter(HtmlWriter):
    """Writes HTML for an LMS, and gathers its pictures in `files`. `prefix` starts their addresses."""

    cell_style = "border:1px solid #888;padding:0.25em 0.75em;"

    def __init__(self, images: Mapping[str, bytes], prefix: str) -> None:
        super().__init__(images)
        self.prefix = prefix
        self.files: dict[str, bytes] = {}

    def math(self, latex: str, display: bool) -> str:
        source = escape(_WORDS.sub(_signs_apart, xml_safe(latex)))
        if display:  # Canvas doesn't load MathJax for \[ \]
            return rf'<p style="text-align:center">\(\displaystyle {source}\)</p>'
        return rf"\({source}\)"

    def inlines(self, content: doc.Inlines) -> str:
        # There is no MathML to keep with its punctuation.
        line = ""
        for node in content:
            line += text_html(node) if type(node) is str else self._inline(node)
        return line

    def image_address(self, name: str) -> str:
        self.files[name] = self.images[name]
        return self.prefix + name

    def figure(self, figure: doc.Figure) -> str:
        drawing = figure_svg(figure).encode()
        name = f"{hashlib.sha256(drawing).hexdigest()[:16]}.svg"
        self.files[name] = drawing
        return f"<p>{_image(self.prefix + name, figure.alt)}</p>"

    def block(self, node: doc.Block) -> str:
        if type(node) is doc.Paragraph:  # nearly all are, so they skip the search among the kinds
            return f"<p>{self.inlines(node.content)}</p>"
        if type(node) is doc.CodeBlock:
            return f"<pre><code>{text_html(node.text)}</code></pre>"
        return super().block(node)

    def _inline(self, node: doc.Inline) -> str:
        if type(node) is doc.Code:
            return f"<code>{text_html(node.text)}</code>"
        if type(node) is doc.Image:
            return _image(self.image_address(node.name), node.alt)
        return super()._inline(node)

    def _table(self, table: doc.Table) -> str:
        plain, styled = '<div class="table"><table>', f'<div><table style="{_TABLE_STYLE}">'
        return super()._table(table).replace(plain, styled, 1)


def _signs_apart(words: re.Match[str]) -> str:
    """Among words MathJax would print a command such as \\% as it is written, so it goes between them."""
    font = words[1]
    divided = _COMMAND.sub(lambda sign: f"}}{sign[0]}{font}{{" if sign[0] in _SIGNS else sign[0], words[2])
    return words[0] if divided == words[2] else f"{{{font}{{{divided}}}}}"


def _image(address: str, alt: str) -> str:
    # Moodle's filters work inside attributes too, where no tag can go.
    description = _TRIGGER.sub(lambda sign: f"&#{ord(sign[0])};", escape(xml_safe(alt)))
    return f'<img src="{escape(address)}" alt="{description}" style="{_IMAGE_STYLE}">'
