"""A paper as one web page, on which a student answers and saves an answer file."""

from functools import partial

from quizgen.records.paper import LETTERS, Paper
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.prompts import instruction, paper_details, points_text
from quizgen.rendering.wording import Wording

_SCRIPT_WORDING = (
    "paper.web-answered",
    "paper.web-saved",
    "paper.web-unsaved",
    "paper.web-changed",
    "paper.web-whose",
    "paper.web-whose-other",
    "paper.web-whose-corrected",
    "paper.web-whose-no-id",
    "paper.web-whose-kept",
    "paper.web-whose-page",
    "paper.web-whose-replaces",
    "paper.web-erase-confirm",
    "take.unanswered",
)


def paper_html(paper: Paper) -> str:
    wording = Wording(paper.language)
    settings = {
        "name": paper.name,
        "code": paper.code,
        "student": paper.student,
        "wording": {key: wording.template(key) for key in _SCRIPT_WORDING},
    }
    return render_page(
        "quizgen.rendering.html",
        "paper.html",
        wording,
        HtmlWriter(paper.images),
        paper=paper,
        details=paper_details(paper, wording),
        settings=settings,
        footer=_css_text(f"{paper.name} · {wording.text('paper.code')} {paper.code}"),
        letters=LETTERS,
        instruction=partial(instruction, wording=wording),
        points=partial(points_text, wording=wording),
    )


def _css_text(text: str) -> str:
    """Signs as escapes, so that none can end a string or the stylesheet."""
    return "".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text)
