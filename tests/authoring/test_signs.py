"""Markdown prints an author's signs, or says why it can't."""

import pytest

from quizgen.authoring.bank import load_bank
from quizgen.records import document as doc
from tests.support import run, show, write, write_bank


def bank(folder, text):
    return write_bank(folder, {"text": text, "answer": "7"})


def document(folder, text):
    [template] = load_bank(str(bank(folder, text))).templates
    assert not template.misprints
    return template.text.document


@pytest.mark.parametrize(
    "text",
    [
        "E[X](1-E[X]), [0,1](x) and E[X](0.5), or [a]()",
        "5!*3!*2! and [a]*[b]*[c]",
        "2**n + 3**n and x**y**z, or 2**(k) + 2**(j)",
        "2 *3 and 4* 5",
        "See (*) and (*)",
        "_{n}C_{r}",
        "(X)_1 and Y_{2}",
        "Fill in (__,__) and P(_|_)",
        "$ 5 if X=1 and $ 10 if not",
        "$5+$x, or $2/$.50",
        "It is US$5, i.e. 5$.",
        "Say `heads' or `tails', ``red'' and ``blue''.",
        "n![k](n-k)",
        "0 <mu:sd> 1 and <b@c>",
        r"A\(B ∪ C), S\{1} and R\[0,1], or A\B in C:\Users",
        "Y is 2X\n- 3 in all",
        "Y is 2X\n+ 3Z\n- 4\n* 2",
        "The coin\n- which is fair - lands",
        "The chance that X\n> 5 is small",
        "X\n> Y holds",
        "> 5 heads is rare",
        "They sum to\n1. Find the rest",
        "(at most\n1) of them",
        "Count the\n# of heads",
        "X\n=\n5",
    ],
)
def test_signs_print_as_typed(tmp_path, text):
    assert document(tmp_path, text) == (doc.Paragraph((text.replace("\n", " "),)),)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (r"E\[X\] = P\(A\), \{1, 2\} and \{\{", ["E[X] = P(A), {1, 2} and {{"]),
        (r"E\[X](1 - p)", ["E[X](1 - p)"]),
        (
            "[notes](notes.pdf), un**fair** and (*rare*) *$x$* **5%**",
            ["notes (notes.pdf), unfair and (rare) x 5%"],
        ),
        ('[notes](a.pdf "Week 3")', ['notes (a.pdf) "Week 3"']),
        ("Given:\n- 3 red\n- 4 blue", ["Given:", "3 red", "4 blue"]),
        ("The urn holds\n- 3 red\n- 4 blue", ["The urn holds", "3 red", "4 blue"]),
        ("- fruit\n  - apple\n- Y is X\n  + 3", ["fruit", "apple", "Y is X + 3"]),
        ("1. Count to\n10. Then stop.\n2. Rest.", ["Count to 10. Then stop.", "Rest."]),
        ("1. One.\n1. Two.", ["One.", "Two."]),
        ("> Let Y be X\n> - 3 here", ["Let Y be X - 3 here"]),
        ("She said\n> so it is", ["She said", "so it is"]),
        ("Test | n\n--|--\n+ | 3\n- | 4", ["Test", "n", "+", "3", "-", "4"]),
        ("`\\frac{1}{2}`\n```\nx\n- 3 \\mu\n```", ["\\frac{1}{2}", "x\n- 3 \\mu"]),
    ],
)
def test_markup_still_works(tmp_path, text, lines):
    assert list(doc.plain_lines(document(tmp_path, text))) == lines


def test_an_expectation_is_no_link(tmp_path):
    printed = run("show", bank(tmp_path, "Find E[X](1-E[X])."))
    assert "Find E[X](1-E[X])." in printed.stdout


def test_a_bare_environment_is_displayed_math(tmp_path):
    latex = "\\begin{align*}\nx &= \\frac{1}{2} \\\\\ny &= x^2\n\\end{align*}"
    [drawn] = show(bank(tmp_path, f"Find y.\n{latex}"))
    assert "$$" in drawn["text"] and "\\\\frac" not in drawn["text"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (r"It is \frac{1}{2}.", "LaTeX outside math"),
        (r"Of 10\,000 people.", "LaTeX outside math"),
        (r"\begin{tabular}{c} 1 \end{tabular}", "LaTeX outside math"),
        (r"\begin{align} x", "LaTeX outside math"),
        ("- 3 is the mean.", "may be a sign"),
        ("Y is X\n- 3\n- 4Z", "may be a sign"),
        ("1. One.\n5. Five.", "would print as 2"),
    ],
)
@pytest.mark.parametrize("command", ["check", "generate", "show"])
def test_what_may_be_misprinted_is_an_error(tmp_path, text, problem, command):
    error = run(command, bank(tmp_path, text), status=1).stderr
    assert problem in error and "Fix: " in error and "bank.yaml:" in error


@pytest.mark.parametrize("command", ["check", "generate"])
def test_instructions_are_held_to_the_same(tmp_path, command):
    bank(tmp_path, "A question.")
    exam = write(tmp_path / "exam.yaml", "banks: [bank.yaml]\nquestions: [q1]\ninstructions: Use \\pi.")
    assert "exam.yaml:3" in run(command, exam, status=1).stderr
