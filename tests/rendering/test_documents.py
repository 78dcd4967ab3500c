"""The document tree in the terminal and as Markdown."""

import io
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from quizgen.numeric import Fraction
from quizgen.records import document as doc
from quizgen.records.paper import Language
from quizgen.rendering.markdown import document_markdown, paper_markdown
from quizgen.rendering.prompts import instruction, points_text
from quizgen.rendering.terminal import make_console, printable
from quizgen.rendering.wording import Wording
from tests.terminal.papers import paper, prompt, words

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(dollarmath_plugin)
EVERYTHING = (
    doc.Heading(("Café",)),
    *words(
        doc.Strong(("Not ", doc.Emphasis(("so",)))),
        doc.LineBreak(),
        doc.Code("a`b"),
        doc.Image("a.png", "Plot"),
    ),
    doc.DisplayMath(r"P(\bar B \mid \theta) \le 2^3 \times 0.5"),
    doc.CodeBlock("x = 1\n```\n"),
    doc.Quote(words("Quoted")),
    doc.Listing((words("Ninth"), (*words("Tenth"), doc.Listing((words("Inner"),)))), 9),
    doc.Table(((), (doc.Math("P(A|B)"),)), ((("a|b",), ("12",)), (("Total",), ("12",))), "lr", True, True),
    doc.Tree("100", (doc.Branch("ill", "10", (doc.Branch("+", "9"),)), doc.Branch("well", "90")), "A tree"),
)


@pytest.fixture
def screen(monkeypatch):
    def print_to(document, encoding="utf-8"):
        stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
        with monkeypatch.context() as patch:
            patch.setenv("COLUMNS", "80")
            patch.setattr(sys, "stdout", stream)
            make_console().print(printable(document))
        stream.seek(0)
        return "\n".join(line.rstrip() for line in stream)

    return print_to


def test_every_node_prints_on_an_ascii_console(screen):
    assert screen(EVERYTHING, "ascii").split("\n\n") == [
        "Cafe",
        "Not so\na`b[Plot]",
        "    P(bar(B) | theta) <= 2^3 * 0.5",
        "    x = 1\n    ```",
        "> Quoted",
        "9.  Ninth\n10. Tenth\n    * Inner",
        "+----------------+\n|       | P(A|B) |\n|-------+--------|\n| a|b   |     12 |\n"
        "|-------+--------|\n| Total |     12 |\n+----------------+",
        "100\n+-- ill: 10\n|   `-- +: 9\n`-- well: 90",
    ]


def test_a_console_gets_the_characters_that_it_has(screen):
    assert "P(B\u0305 | θ) ≤ 2³ × 0.5" in screen(EVERYTHING)
    assert "P(bar(B) | theta) <= 2^3 × 0.5" in screen(EVERYTHING, "cp1252")


def test_text_is_neither_markup_nor_an_escape(screen):
    text = "[red]x[/] :smile: \x1b[2J"
    everywhere = (*words(text), doc.Table(((text,),), (((text,),),), "l"), doc.Tree(text, (), ""))
    assert screen(everywhere).count("[red]x[/] :smile: \ufffd[2J") == 4


@pytest.mark.parametrize("columns", [4, 12, 30])
def test_a_wide_table_keeps_every_number_whole(screen, columns):
    numbers = [f"0.{12345 + column}" for column in range(columns)]
    header = tuple((f"Heading number {column}",) for column in range(columns))
    output = screen((doc.Table(header, (tuple((number,) for number in numbers),), "r" * columns),))
    assert all(number in output for number in numbers)
    assert max(map(len, output.splitlines())) <= 80


def test_markdown_reads_back_with_the_same_structure():
    html = READER.render(document_markdown(EVERYTHING, {"a.png": b"PNG"}))
    for piece in [
        "<strong>Not <em>so</em></strong><br />\n<code>a`b</code>",
        '<img src="data:image/png;base64,UE5H" alt="Plot" />',
        "<code>x = 1\n```\n</code>",
        '<ol start="9">',
        "<li>Inner</li>",
        r"P(A\vert{}B)</span></th>",
        ">a|b</td>",
        "<li>ill: 10\n<ul>\n<li>+: 9</li>",
    ]:
        assert piece in html


@given(
    st.lists(st.sampled_from([*"\\`*_[]()<>&#|$~!-+=.:1a ", "<b>", "&amp;", "1. ", "<1@a.b>"]), max_size=8)
)
def test_text_stays_text_in_markdown(pieces):
    text = "".join(pieces).strip() or "a"
    _, inline, _ = READER.parse(document_markdown(words(text), {}))
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_a_paper_in_markdown():
    personal = paper_markdown(paper())
    for piece in ["# Quiz one", "00246", "7f3a9c", "## Question 2 (2 points)", "### 2a", "- **C.** left"]:
        assert piece in personal
    shared = paper_markdown(paper(name="3", student=None, student_name=""))
    assert "**Student id:** ____" in shared
    assert "**Paper:** 3" in shared


@pytest.mark.parametrize(
    ("scale", "places", "expected"),
    [
        ("probability", 3, "Answer with a probability. Give at least 3 decimal places."),
        ("percent", 1, "Answer with a percentage. Give at least 1 decimal place."),
        ("percent", 0, "Answer with a percentage. You may round to a whole number."),
        ("count", 0, "Answer with a whole number."),
        ("number", None, "Answer with a number."),
    ],
)
def test_the_instruction_gives_the_scale_and_the_precision(scale, places, expected):
    assert instruction(prompt(scale=scale, places=places), Wording()) == expected


@pytest.mark.parametrize(
    ("places", "precision"),
    [(3, "at least 3 decimal places"), (1, "at least 1 decimal place"), (0, "round to a whole number")],
)
def test_a_ratio_needs_no_decimal_places(places, precision):
    how = instruction(prompt(scale="odds", places=places), Wording())
    assert how.endswith(f"as a single number. Give an exact ratio, or {precision}.")


def test_points_follow_the_language():
    assert (
        points_text(Fraction(3, 2), Wording(Language({"paper.points": "{points} Punkte"}, ",")))
        == "1,5 Punkte"
    )
