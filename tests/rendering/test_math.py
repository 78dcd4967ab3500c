import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.rendering.math import check_math, math_text


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"P(A \mid B) = \frac{P(A \cap B)}{P(B)}", "P(A | B) = P(A ∩ B) / P(B)"),
        (r"\frac{0{,}5 \times 0{,}2}{0{,}25}", "(0,5 × 0,2) / 0,25"),
        (r"P(+ \mid D) - P(D \mid -)", "P(+ | D) − P(D | −)"),
        (r"\frac{1}{n(n+1)}", "1 / (n(n + 1))"),
        (r"\frac{1}{2a}", "1/(2a)"),
        (r"\frac12 x", "(1/2)x"),
        (r"\binom{n}{k} p^k (1-p)^{n-k}", "C(n, k)p^k (1 − p)^(n − k)"),
        (r"\left(\frac12\right)^{10}", "(1/2)¹⁰"),
        (r"\frac{\lambda^k}{k!}", "λ^k/k!"),
        (r"\bar B, \overline{A \cup B}, H_1, A^c", "B\u0305, bar(A ∪ B), H₁, A^c"),
        (r"\sum_{i=1}^n x_i", "∑_(i = 1)^n x_i"),
        (r"\log x + \sqrt{n+1}", "log x + √(n + 1)"),
        (r"P(\text{not spam}) = 5\%", "P(not spam) = 5%"),
        (
            r"\begin{cases} 1 & \text{if } x>0 \\ 0 & \text{otherwise} \end{cases}",
            "{1, if x > 0; 0, otherwise}",
        ),
        (r"\begin{aligned} a &= b \\ &= c \end{aligned}", "a = b\n= c"),
    ],
)
def test_a_formula_reads_as_a_line(latex, text):
    assert math_text(latex) == text


def _combine(operands):
    forms = [
        (r"\frac{%s}{%s}", lambda a, b: a / b),
        (r"\left(%s + %s\right)", lambda a, b: a + b),
        (r"\frac{%s + 1}{2 \times %s}", lambda a, b: (a + 1) / (2 * b)),
        (r"\frac{1}{%s} \times \frac{%s}{3}^2", lambda a, b: (b / 3) ** 2 / a),
        (r"%s \div \frac{%s}{7}", lambda a, b: a / (b / 7)),
    ]
    return st.builds(
        lambda form, a, b: (form[0] % (a[0], b[0]), form[1](a[1], b[1])),
        st.sampled_from(forms),
        operands,
        operands,
    )


@given(st.recursive(st.integers(1, 20).map(lambda n: (str(n), Fraction(n))), _combine, max_leaves=6))
def test_the_line_has_the_value_of_the_formula(case):
    latex, value = case
    python = math_text(latex).translate(str.maketrans({"×": "*", "÷": "/", "²": "**2"}))
    assert eval(re.sub(r"\d+", r"Fraction(\g<0>)", python)) == value


@pytest.mark.parametrize(
    ("latex", "problem"),
    [
        (r"\frac{1", "not valid LaTeX"),
        (r"\nosuch", "Unknown command"),
        ("5% + 1", "bare %"),
        (r"a \\% b", "bare %"),
        ("\frac12", "control character"),
        ("1+" * 1001, "2,000 characters"),
        (r"\sqrt" * 150 + " x", "nested too deeply"),
        (r"\def\a#1{\a{#1#1}}\a x", "defines a command"),
    ],
)
def test_a_faulty_formula_is_refused(latex, problem):
    with pytest.raises(QuizgenError, match=problem) as caught:
        check_math(latex)
    assert caught.value.fix
    assert caught.value.place is None


_TOKENS = r"""\frac \sqrt \binom \bar \overline \underbrace \text \left( \right) \log \sum \not \atop
    \prescript \choose \overset \mathrm \begin{cases} \end{cases} \\ \, \| { } [ ] ^ _ & ' < x 1 + = ,"""


@given(
    st.lists(st.lists(st.sampled_from(_TOKENS.split()), max_size=6).map(" ".join), min_size=20, max_size=20)
)
def test_whatever_passes_the_check_can_be_printed(formulas):
    for latex in formulas:
        try:
            check_math(latex)
        except QuizgenError:
            continue
        assert "<m" not in math_text(latex) + math_text(latex, plain=True)
