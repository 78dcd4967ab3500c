"""Seeded properties of the reader."""

from decimal import Decimal
from typing import get_args

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.records.paper import LETTERS, Prompt, Scale
from quizgen.records.readings import Chosen, Numeric, Reading, Unreadable

NUMBERS = {scale: Prompt("", (), "number", Fraction(1), scale) for scale in get_args(Scale)}
CHOICES = tuple((text,) for text in ["0.25", "1/2", "It is, and stays, 5%.", "None of these", "x"])
PROMPTS = [
    *NUMBERS.values(),
    *(Prompt("", (), k, Fraction(1), choices=CHOICES) for k in ("choice", "multiple")),
]
PIECES = [
    *"0123456789.,%/:*^+-()= e½²×'!~;",
    "999",
    "1,200",
    " or ",
    " in ",
    " to ",
    "one ",
    "p",
    "b",
    "\\frac{",
]


def seeded(test):
    return seed(1)(settings(max_examples=200, deadline=None, database=None)(test))


@seeded
@given(st.one_of(st.text(max_size=30), st.lists(st.sampled_from(PIECES), max_size=12).map("".join)))
def test_any_text_gets_a_reading(text):
    for prompt in PROMPTS:
        reading = read_response(text, prompt)
        assert isinstance(reading, Reading)
        assert not isinstance(reading, Numeric) or reading.values


@seeded
@given(
    st.integers(1, 9999),
    st.sampled_from(["{:f}", "{:e}", "{:%}"]),
    st.sampled_from(".,"),
    st.sampled_from("0０٠०๐"),
    st.sampled_from(["{}", " {}. ", "p = {}", "about {}", "({})", "“{}”", "P(A|B) ≈ {}", "{} chance"]),
)
def test_a_probability_survives_any_spelling(units, form, mark, zero, frame):
    digits = {ord("0") + n: ord(zero) + n for n in range(10)}
    text = frame.format(form.format(Decimal(units) / 10_000).replace(".", mark).translate(digits))
    assert Fraction(units, 10_000) in read_response(text, NUMBERS["probability"]).values


@seeded
@given(
    st.integers(0, 10**7),
    st.integers(1, 10**7),
    st.sampled_from(["/", " / ", "÷", " over ", " out of ", " in ", " divided by "]),
    st.sampled_from(["", ",", "\u202f"]),
    st.sampled_from(["probability", "percent", "odds", "number"]),
)
def test_a_quotient_is_never_a_percentage(top, bottom, sign, grouping, scale):
    top, bottom = (top, bottom) if grouping != "," else (min(top, bottom), max(top, bottom) + 1)
    text = f"{top:,}{sign}{bottom:,}".replace(",", grouping)
    assert Fraction(top, bottom) in read_response(text, NUMBERS[scale]).values


@seeded
@given(
    st.lists(st.integers(1, 99), min_size=2, max_size=2, unique=True),
    st.sampled_from([" or ", ", ", "; ", " ", " = ", " and ", " to ", " maybe ", " ~ ", "\n"]),
)
def test_two_different_values_are_never_read_as_one(pair, joint):
    text = joint.join(f"0.{n:02}" for n in pair)
    reading = read_response(text, NUMBERS["probability"])
    assert isinstance(reading, Unreadable), reading


@seeded
@given(
    st.lists(st.integers(0, len(CHOICES) - 1), min_size=1, unique=True),
    st.sampled_from([", ", ";", " and "]),
    st.sampled_from(["{letter}", "({letter})", "{text}", "{letter}. {text}"]),
)
def test_ticks_are_read_in_any_order(indexes, joint, form):
    text = joint.join(form.format(letter=LETTERS[i], text=CHOICES[i][0]) for i in indexes)
    assert read_response(text, PROMPTS[-1]) == Chosen(tuple(sorted(indexes)))
