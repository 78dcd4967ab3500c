"""A paper's worked solutions as one web page, to read or to print."""

from collections.abc import Mapping
from functools import partial

from quizgen.records.key import IssuedPaper
from quizgen.records.paper import LETTERS, Paper
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.keys import key_text
from quizgen.rendering.prompts import points_text
from quizgen.rendering.wording import Wording


def solutions_html(paper: Paper, issued: IssuedPaper, wording: Wording, images: Mapping[str, bytes]) -> str:
    return render_page(
        "quizgen.rendering.html",
        "solutions.html",
        wording,
        HtmlWriter(images),
        paper=paper,
        variants=issued.variants,
        letters=LETTERS,
        key=partial(key_text, wording=wording),
        points=partial(points_text, wording=wording),
    )
