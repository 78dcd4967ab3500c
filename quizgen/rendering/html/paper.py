"""A paper as one web page, on which a student answers and saves an answer file."""

import re
from functools import partial
from typing import get_args

from markupsafe import Markup

from quizgen.records.document import plain_lines
from quizgen.records.paper import LETTERS, Paper, Prompt
from quizgen.records.readings import MAX_LENGTH, MAX_WRITTEN_LENGTH, Cause
from quizgen.rendering.answer_cells import answer_cells
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.html.questions import CellWriter
from quizgen.rendering.lookup_tables import lookup_notice, lookup_table
from quizgen.rendering.prompts import instruction, paper_details, points_text
from quizgen.rendering.wording import Wording

_MAGNITUDE = re.compile(r"thousand|illion|\b(?:k|m|mn)\b", re.IGNORECASE)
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
    "paper.web-unreadable",
    "paper.web-too-long",
    "take.unanswered",
    *(f"take.unreadable-{cause}" for cause in get_args(Cause)),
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
        answer_cells=partial(answer_cells, wording=wording),
        with_fields=lambda text, cells, field: Markup(CellWriter(paper.images, cells, field).blocks(text)),
        notice=lookup_notice(paper.tables, wording),
        tables=[lookup_table(name, wording) for name in paper.tables],
        footer=_css_text(f"{paper.name} · {wording.text('paper.code')} {paper.code}"),
        letters=LETTERS,
        instruction=partial(instruction, wording=wording),
        typing_rules=partial(typing_rules, wording=wording),
        points=partial(points_text, wording=wording),
    )


def typing_rules(prompt: Prompt, wording: Wording) -> dict[str, object]:
    """What the page needs to warn of a typed response that can't be read."""
    is_number = prompt.type == "number"
    limit = MAX_LENGTH if is_number else MAX_WRITTEN_LENGTH
    example = wording.text(
        f"take.example-{prompt.scale if is_number else prompt.type}",
        decimal=wording.number("0.125"),
        percent=wording.number("12.5%"),
        limit=limit,
    )
    return {
        "type": prompt.type,
        "scale": prompt.scale,
        "simplified": prompt.simplified,
        "mentions_magnitude": any(map(_MAGNITUDE.search, plain_lines(prompt.text))),
        "limit": limit,
        "example": example,
    }


def _css_text(text: str) -> str:
    """Signs as escapes, so that none can end a string or the stylesheet."""
    return "".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text)
