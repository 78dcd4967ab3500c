"""Question text becomes the document that its author meant."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.authoring.bank import load_bank
from quizgen.authoring.template import slot
from quizgen.errors import QuizgenError
from quizgen.records import document as doc
from quizgen.records.document import Code, DisplayMath, Emphasis, Math, Paragraph, Strong
from tests.support import run, write, write_bank

A, B = slot(0), slot(1)
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def template_with(folder, text):
    question = {"params": {"a": "1", "b": "2"}, "text": text, "answer": "1"}
    return load_bank(str(write_bank(folder, question))).templates[0]


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10",
        "From $5-$10, or 5$ and 10$",
        "Cost ($) and gain ($)",
        "2*3 and 4*5",
        "P(A)*P(B) = 0.2*0.3, 2**3 and 4**5",
        "P(A|B) and false_alarm_rate",
        "<b>bold</b> <script>x</script>",
        "[note]: kept",
    ],
)
def test_ordinary_text_stays_as_it_is(tmp_path, text):
    assert template_with(tmp_path, text).text.document == (Paragraph((text,)),)


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("one\ntwo", ["one two"]),
        ("one\\\ntwo", ["one", doc.LineBreak(), "two"]),
        ("*not* **all**", [Emphasis(("not",)), " ", Strong(("all",))]),
        ("**{{ a }}**", [Strong((A,))]),
        ("${{ a }} or ${{ b }}", [f"${A} or ${B}"]),
        ("${{ a }}-${{ b }}", [f"${A}-${B}"]),
        ("{{ a }}*2 and 3*{{ b }}", [f"{A}*2 and 3*{B}"]),
        ("$5 buys $x$", ["$5 buys ", Math("x")]),
        (r"\$x\$", ["$x$"]),
        ("$a*b*c_1$", [Math("a*b*c_1")]),
        (r"$ P(A \mid B) $ or \(x\)", [Math(r"P(A \mid B)"), " or ", Math("x")]),
        (r"2$\times$2", ["2", Math(r"\times"), "2"]),
        (r"$\frac{{{ a }}}{{{ b }}}$", [Math(rf"\frac{{{A}}}{{{B}}}")]),
        (r"$\frac{{ a }}{{ b }}$", [Math(rf"\frac{{{A}}}{{{B}}}")]),
        ("$x^{{ a }} = {{ b }}$", [Math(f"x^{{{A}}} = {B}")]),
        (r"$\frac{{x}^2}{y}$", [Math(r"\frac{{x}^2}{y}")]),
        ("`$x$ 2*3`", [Code("$x$ 2*3")]),
        (
            "[notes](https://example.org/é) <https://example.org>",
            ["notes (https://example.org/é) https://example.org"],
        ),
    ],
)
def test_inline_markup(tmp_path, text, content):
    assert template_with(tmp_path, text).text.document == (Paragraph(tuple(content)),)


def test_blocks(tmp_path):
    text = "# Urns\nSo\n$$x = 1$$ holds.\n\n3. one\n4. two\n\n> said\n\n```\n$x$ 2*3\n```"
    assert template_with(tmp_path, text).text.document == (
        doc.Heading(("Urns",)),
        Paragraph(("So",)),
        DisplayMath("x = 1"),
        Paragraph(("holds.",)),
        doc.Listing(((Paragraph(("one",)),), (Paragraph(("two",)),)), 3),
        doc.Quote((Paragraph(("said",)),)),
        doc.CodeBlock("$x$ 2*3"),
    )


def test_bars_in_formulas_and_prices_leave_a_table_whole(tmp_path):
    text = "| $P(A|B)$ | P(B|A) |\n|---|--:|\n| {{ P(a | b) }} | 1 |\n|$5|$10|\n|5$|10$|"
    model = {"events": {"a": "A", "b": "B"}, "given": {"P(a | b)": "0.5"}}
    bank = load_bank(str(write_bank(tmp_path, {**model, "text": text, "answer": "1"})))
    rows = (((A,), ("1",)), (("$5",), ("$10",)), (("5$",), ("10$",)))
    assert bank.templates[0].text.document == (doc.Table(((Math("P(A|B)"),), ("P(B|A)",)), rows, "lr"),)


def test_a_choice_is_never_a_list_or_a_quotation(tmp_path):
    texts = ["> 0.5", "- 1", "1.", "# of heads"]
    choices = [{"text": text, "correct": text == "1."} for text in texts]
    (part,) = load_bank(str(write_bank(tmp_path, {"choices": choices}))).templates[0].parts
    assert [choice.text.document for choice in part.choices] == [(Paragraph((text,)),) for text in texts]


@pytest.mark.parametrize("style", ["|", ">", ""])
def test_slots_and_math_know_their_lines(tmp_path, style):
    bank = write(
        tmp_path / "bank.yaml",
        f"""
        questions:
          - id: q
            text: {style}
              First {{{{ 1 + 1 + 1 + 1 + 1 +
              1 }}}} and $x$,

              then $y$ and
              {{{{ 2 }}}} with $z$.
            answer: 1
        """,
    )
    text = load_bank(str(bank)).templates[0].text
    assert [expression.place.line for expression in text.slots] == [4, 8]
    assert [place.line for place in text.math_places] == [5, 7, 8]


def test_any_text_loads_or_gets_a_message(tmp_path):
    pieces = [*"$*_`|\\\n >-#[]()!{}x1", "$$", "{{ a }}", "\n\n", "```", "\n-|-\n", "\\(", "\\)"]

    @given(st.lists(st.sampled_from(pieces), max_size=25).map("".join))
    def check(written):
        try:
            text = template_with(tmp_path, written).text
        except QuizgenError as error:
            assert error.place.line and error.fix
            return
        nodes = list(doc.leaves(text.document))
        assert len(text.math_places) == sum(isinstance(node, Math | DisplayMath) for node in nodes)
        assert "\ue002" not in "".join(map(doc.source_text, nodes))

    check()


def test_an_image_is_named_by_its_content(tmp_path):
    write(tmp_path / "figures" / "answer is B.svg", SVG)
    write(tmp_path / "copy.SVG", SVG)
    template = template_with(tmp_path, "![An urn](figures/answer%20is%20B.svg)![Again](copy.SVG)")
    ((name, data),) = template.images.items()
    assert data == SVG.encode() and "answer" not in name
    assert template.text.document == (Paragraph((doc.Image(name, "An urn"), doc.Image(name, "Again"))),)


@pytest.mark.parametrize(
    ("address", "problem"),
    [
        ("../other.svg", "outside"),
        ("%2E%2E/other.svg", "outside"),
        pytest.param("link.svg", "outside", marks=pytest.mark.skipif(os.name == "nt", reason="needs links")),
        ("{folder}/other.svg", "outside"),
        ("notes.png", "not a PNG"),
        ("bank.yaml", "not a PNG"),
        ("large.svg", "limit of 2 MB"),
    ],
)
def test_an_image_must_be_a_small_picture_in_the_folder(tmp_path, address, problem):
    folder = tmp_path / "bank"
    write(folder / "notes.png", "Words.")
    write(folder / "large.svg", SVG + "x" * (2 << 20))
    other = write(tmp_path / "other.svg", SVG)
    if address == "link.svg":
        (folder / address).symlink_to(other)
    bank = write_bank(folder, {"text": f"![x]({address.format(folder=tmp_path)})", "answer": "1"})
    assert problem in run("list", bank, status=1).stderr
