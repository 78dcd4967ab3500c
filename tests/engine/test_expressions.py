from fractions import Fraction
from numbers import Rational

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope
from quizgen.expressions.functions import FUNCTIONS
from quizgen.numeric import decimal_text, places_for
from tests.engine.problems import exact_all
from tests.support import run, show, write_bank

VALUES = {
    "2^3*2": "16",
    "2^3^2": "512",
    "-2^2": "-4",
    "2**-1": "1/2",
    "1/2^2": "1/4",
    "6/3/2": "1",
    "10 - 3 - 2": "5",
    "0.1 + 0.2": "3/10",
    "5% * 1e-3": "1/20000",
    "sqrt(9/4)": "3/2",
    "round(2.5) + round(0.125, 2)": "313/100",
    "floor(-1.5) * ceil(1.2)": "-4",
    "choose(52, 5) / factorial(3)": "433160",
    "min(3, 1, 2) + max(1, 2) + abs(-4)": "7",
    "1 if 1 < lambda <= 3 and not pass == 2 else 0": "1",
    "1 if whole(class / 2) or false else 2 if true else 3": "2",
    "log(8, 2) + exp(0)": "4",
}


def test_values_are_exact(tmp_path):
    found = exact_all(tmp_path, {"params": {"lambda": "3", "pass": "1", "class": "5"}}, VALUES)
    assert dict(zip(VALUES, found, strict=True)) == {source: Fraction(v) for source, v in VALUES.items()}


@pytest.mark.parametrize(
    "source",
    [
        *("9^9^9", "1e999999999", "factorial(10^6)", "choose(10^9, 10^8)", "exp(10^9)", "2^(10^50 + 0.5)"),
        *("binomial(1, 10^12, 0.5)", "round(1, 10^9)", "(" * 200 + "1" + ")" * 200, "1" + "+1" * 900),
        *(
            "1/0",
            "0^-1",
            "sqrt(-1)",
            "log(0)",
            "log(1, 1)",
            "binomial(0.5, 3, 1)",
            "sqrt(1, 2)",
            "1 +",
            "2 3",
            "1 < 2",
        ),
        "__import__('os')",
    ],
)
def test_bad_expressions_are_refused_with_their_place(tmp_path, source):
    message = run("show", write_bank(tmp_path, {"answer": source}), status=1).stderr
    assert "bank.yaml:7" in message
    assert "Fix:" in message


def test_numbers_print_as_written(tmp_path):
    question = {
        "params": {"a": "5%", "b": "0.50", "c": "1/7", "d": ["0123"], "n": "200", "rest": "1 - a - 10%"},
        "text": "{{ a }} {{ b }} {{ c }} {{ d }} {{ rest }} {{ 1 - c }} {{ n * a }} {{ percent(b) }}"
        " {{ decimal(a) }} {{ fraction(a) }} {{ round(c, 3) }}",
        "answer": "1",
    }
    [draw] = show(write_bank(tmp_path, question))
    assert draw["text"].strip() == "5% 0.50 1/7 0123 85% 6/7 10 50% 0.05 1/20 0.143"


@pytest.mark.parametrize("source", ["n / 3", "sqrt(2)", "percent(1/3)", "decimal(1/7)"])
def test_a_value_that_cannot_be_printed_exactly_is_an_error(tmp_path, source):
    bank = write_bank(tmp_path, {"params": {"n": "2"}, "text": f"It is {{{{ {source} }}}}.", "answer": "1"})
    assert "can't be printed exactly" in run("show", bank, status=1).stderr


@given(st.fractions(Fraction(1, 10**30), 10**30), st.integers(1, 5))
def test_significant_places(value, digits):
    assert 10 ** (digits - 1) <= value * Fraction(10) ** places_for(value, digits) < 10**digits


def test_rounding_is_half_up():
    assert [decimal_text(Fraction(n, 1000), 2) for n in (125, 135, 4, -125)] == [
        "0.13",
        "0.14",
        "0.00",
        "-0.13",
    ]


PIECES = [
    *"()+-*/^,|:<[]=",
    "==",
    "0",
    "1",
    "2.5",
    "9e9",
    "5%",
    "x",
    "'t'",
    "if",
    "else",
    "not",
    "and",
    *FUNCTIONS,
]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_expression_gives_a_value_or_a_message(pieces):
    try:
        value = Expression.read(" ".join(pieces)).value(Scope({"x": Fraction(3)}, FUNCTIONS))
    except QuizgenError as error:
        assert error.fix
    else:
        assert isinstance(value, Rational | str)
