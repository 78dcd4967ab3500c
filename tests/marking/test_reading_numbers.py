"""Spellings of a number: each is read rightly or not at all."""

from fractions import Fraction
from time import process_time

import pytest

from quizgen.marking.responses import read_response
from quizgen.records.document import Paragraph
from quizgen.records.paper import Prompt
from quizgen.records.readings import Blank, Numeric, Unreadable
from tests.support import CASES, read_csv


def read(text, scale="probability"):
    return read_response(text, Prompt("", (), "number", Fraction(1), scale))


@pytest.mark.parametrize("case", read_csv(CASES / "readings.csv"), ids=lambda case: case["response"])
def test_each_case_in_the_table(case):
    text = (Paragraph((case["question"],)),)
    prompt = Prompt("", text, case["type"], Fraction(1), case["scale"], simplified=bool(case["simplified"]))
    reading = read_response(case["response"], prompt)
    if case["readable"] == "no":
        assert getattr(reading, "cause", reading) == case["cause"]
    elif case["value"].startswith("~"):
        assert list(map(float, reading.values)) == [pytest.approx(float(case["value"][1:]), rel=1e-10)]
    else:
        assert getattr(reading, "values", reading) == (Fraction(case["value"]),)


@pytest.mark.parametrize(
    "piece",
    ["(", "-", "√", "9^", "9!*", "ln ", "e^", "1=", "1 (1) =", "449!/448!*", "a ", "(9^999)^.01+", "p("],
)
def test_hostile_input_is_quick(piece):
    started = process_time()
    assert isinstance(
        read((piece * 200)[: 199 // len(piece) * len(piece)] + "2", "number"), Numeric | Unreadable
    )
    assert process_time() - started < 1


def test_a_comma_may_be_either_mark():
    assert read("1,200", "number").values == (1200, Fraction("1.2"))
    assert read("1.200", "count").values == (1200, Fraction("1.2"))
    assert read("1.200", "number").values == (Fraction("1.2"),)
    assert read("0,200", "count").values == (Fraction("0.2"),)


def test_only_arithmetic_is_worked():
    assert read("0.1*0.95/0.167").worked
    assert not any(read(text).worked for text in ["0.57", "95/167", "1 in 4", "5.7×10^-1", "57%"])


@pytest.mark.parametrize("text", ["", "  ", "\t\n", "\u00a0", "\u200b"])
def test_nothing_visible_is_blank(text):
    assert read(text) == Blank()


def test_the_limits_are_inclusive():
    assert isinstance(read("0." + "5" * 198), Numeric)
    assert read("0." + "5" * 199) == Unreadable("too-long", "The response is longer than 200 characters.")
    assert read("1e-100").values == (Fraction(1, 10**100),)
