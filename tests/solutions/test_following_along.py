"""A student who follows a solution with a calculator gets its numbers, and its marks."""

import re
from fractions import Fraction

import pytest

from quizgen.drawing.variants import draw_variant
from quizgen.marking.marking import mark_variant
from quizgen.rendering.wording import Wording
from tests.solutions.drawing import drawn, lines
from tests.solutions.test_teaching import SHIPPED, UPDATE

NUMBER = r"\d+(?:\.\d+)?"
ARITHMETIC = re.compile(rf"≈ ({NUMBER}(?: [-+*] {NUMBER})+|{NUMBER}/{NUMBER}) ≈ (\d+\.\d+)$")


def test_the_margin_of_a_prediction_follows_the_taught_way(tmp_path):
    given = {"P(x)": "0.5", "P(y)": "0.3", "P(z)": "0.2"}
    for cause, rate in zip("xyz", ("0.1", "0.3", "0.8"), strict=True):
        given |= {f"P(b | {cause})": rate, f"P(c | {cause})": rate}
    parts = [{"text": "One?", "answer": "P(z | b)"}, {"text": "Two?", "answer": "P(c | b)", "digits": 4}]
    events = {"a": {"x": "low", "y": "medium", "z": "high"}, "b": "red", "c": "big"}
    variant = drawn(tmp_path, {"events": events, "given": given, "assume": "independence", "parts": parts})
    # 0.17 × 0.1 + 0.30 × 0.3 + 0.53 × 0.8, where the exact answer is 0.5333
    assert mark_variant(variant, ["0.53", "0.5310"], {})[1].status == "right"
    assert mark_variant(variant, ["0.53", "0.5000"], {})[1].status == "wrong"


def test_the_numbers_in_a_line_give_its_result():
    checked, wrong = 0, []
    for template in SHIPPED.values():
        for part in draw_variant(template, "1", Wording()).parts:
            for line in lines(part.solution):
                if found := ARITHMETIC.search(line.replace("−", "-").replace("×", "*")):
                    value = eval(re.sub(NUMBER, r"Fraction('\g<0>')", found[1]))
                    half_unit = Fraction(1, 2 * 10 ** len(found[2].partition(".")[2]))
                    wrong += [line] * (abs(value - Fraction(found[2])) > half_unit)
                    checked += 1
    assert not wrong
    assert checked > 30


@pytest.mark.parametrize(("asked", "said"), [("a", r"\frac{3}{1 + 3}"), ("not a", r"\frac{1}{1 + 3}")])
def test_a_probability_comes_from_the_odds_that_were_found(tmp_path, asked, said):
    given = {"P(a)": "0.25", "P(b | a)": "0.9", "P(b | not a)": "0.1"}
    parts = [{"text": "Odds?", "answer": "odds(a | b)"}, {"text": "Chance?", "answer": f"P({asked} | b)"}]
    question = {"events": UPDATE["events"], "given": given, "parts": parts}
    text = "\n".join(lines(drawn(tmp_path, question).parts[1].solution))
    assert "= 3, from part (a)" in text
    assert said in text
    assert "Bayes' rule" not in text
