"""Spellings of a number: each is read rightly or not at all."""

from fractions import Fraction

import pytest

from quizgen.marking.responses import read_response
from quizgen.records.paper import Prompt
from quizgen.records.readings import Blank, Numeric, Unreadable


def read(text, scale="probability"):
    return read_response(text, Prompt("", (), "number", Fraction(1), scale))


# The scale, the value meant, and spellings of it with ' ¦ ' between them.
READABLE = [
    ("probability", "0.57", "0.57 ¦ .57 ¦ 0,57 ¦ ,57 ¦ 5.7e-1 ¦ 5.7E-01"),
    ("probability", "0.57", "5,7e-1 ¦ +0.57 ¦ 0.570 ¦ 0·57 ¦ 0. 57"),
    ("probability", "0.57", "57% ¦ 57 % ¦ 57 ¦ %57 ¦ 57 percent"),
    ("probability", "0.57", "57 Per Cent ¦ 57pct ¦ 57\\% ¦ 57 Prozent"),
    ("probability", "0.57", "fifty-seven percent ¦ 0 point 57 ¦ 570‰"),
    ("probability", "0.57", "57\u00a0% ¦ 57\u2009% ¦ \ufeff0.57\u200b"),
    ("probability", "0.57", "０．５７ ¦ ５７％ ¦ ٠٫٥٧ ¦ ۵۷٪ ¦ ०.५७ ¦ 𝟎.𝟓𝟕 ¦ 0.57。"),
    ("probability", "0.57", "5.7×10^-1 ¦ 5.7 x 10^-1 ¦ 5.7*10^(-1)"),
    ("probability", "0.57", "5.7×10⁻¹ ¦ 5.7·10^−1 ¦ 5.7*10**-1"),
    ("probability", "0.57", "$5.7 \\times 10^{-1}$ ¦ 5.7 e-1 ¦ 5.7e−1"),
    ("probability", "0.57", "≈0.57 ¦ ~0.57 ¦ ≈ 57% ¦ =0.57"),
    ("probability", "0.57", "about 0.57 ¦ approx. 0.57 ¦ ca. 57% ¦ 0.57 or so"),
    ("probability", "0.57", "0.57. ¦ 0.57, ¦ 0.57; ¦ 0.57? ¦ 0.57!"),
    ("probability", "0.57", "57%! ¦ 0.57... ¦ (0.57) ¦ [0.57] ¦ 0.57)"),
    ("probability", "0.57", '\'0.57 ¦ "0.57" ¦ “0.57” ¦ **0.57**'),
    ("probability", "0.57", "`0.57` ¦ $0.57$ ¦ \\(0.57\\) ¦ «0,57»"),
    ("probability", "0.57", "p = 0.57 ¦ p=.57 ¦ P(A|B) = 0.57"),
    ("probability", "0.57", "P(not a | b) ≈ 0.57 ¦ P(X = 3) = 57% ¦ p₁ = 0.57"),
    ("probability", "0.57", "P(θ = 0.6 | five rises) = 0.57 ¦ Answer: 0.57"),
    ("probability", "0.57", "The answer is 0.57. ¦ b) 0.57"),
    ("probability", "0.57", "I think it's 57% ¦ a 57% chance ¦ 57% likely"),
    ("probability", "0.57", "0.57 (approx) ¦ P(A|B) is 0.57"),
    ("probability", "0.57", "0.57 (57%) ¦ 57% (0.57) ¦ 0.57 = 57%"),
    ("probability", "0.57", "0.57 or 57% ¦ 0.57, i.e. 57% ¦ 0.57 (or 57%)"),
    ("probability", "0.57", "0.57 (2 d.p.) ¦ 0.57 to 2dp"),
    ("probability", "0.57", "0.57 (to two decimal places) ¦ 0.57 (2 sig figs)"),
    ("probability", "0.57", "1 - 0.43 ¦ 1 − 0.43 ¦ 100% - 43% ¦ 100 - 43"),
    ("probability", "0.57", "0.6 times 0.95 ¦ 60% of 95% ¦ (0.6)(0.95)"),
    ("probability", "95/167", "95/167 ¦ 95 / 167 ¦ 0.095/0.167 ¦ 0,095/0,167"),
    ("probability", "95/167", "9.5%/16.7% ¦ 95÷167 ¦ 95⁄167"),
    ("probability", "95/167", "95 out of 167 ¦ 95 of 167 ¦ 95 in 167"),
    ("probability", "95/167", "95 over 167 ¦ 95 divided by 167 ¦ ⁹⁵⁄₁₆₇"),
    ("probability", "95/167", "95 cars out of 167 ¦ 95 out of every 167 cars"),
    ("probability", "95/167", "\\frac{95}{167} ¦ (95/167)"),
    ("probability", "95/167", "95/167 = 0.57 ¦ 95/167 ≈ 0.569 = 57%"),
    ("probability", "95/167", "0.57 (95/167) ¦ 95/167 (about 57%)"),
    ("probability", "95/167", "0.1*0.95/0.167 ¦ 0.1 × 0.95 / (0.1 × 0.95 + 0.9 × 0.08)"),
    ("probability", "95/167", "95/167 or 0.57"),
    ("probability", "95/167", "P(A|B) = P(A and B)/P(B) = 95/167 ¦ 0.1·0.95/[0.095+0.9(0.08)]"),
    ("probability", "95/167", "95/167*100"),
    ("probability", "95/167", "95/167 ~ 0.57 ¦ 95/167, about 57%"),
    ("probability", "95/167", "95/167 which is 0.57 ¦ 95/167 or about 57%"),
    ("probability", "0.569", "0.569 or 57% ¦ 0.569 (57%) ¦ false negative rate = 0.569"),
    ("probability", "1/4", "1 in 4 ¦ one in four ¦ a one-in-four chance ¦ 1 chance in 4"),
    ("probability", "1/4", "¼ ¦ one quarter ¦ 0.5²"),
    ("probability", "1/1000", "one in a thousand ¦ 1 per 1000 ¦ 1 in 1,000 ¦ 1/1 000"),
    ("probability", "1/1000", "10^-3 ¦ 0.1% ¦ 1 in 1 000"),
    ("probability", "1/3", "33 1/3% ¦ 33⅓ % ¦ 33 1/3 ¦ a third"),
    ("probability", "2702/3336", "2702/3336 ¦ 2,702/3,336 ¦ 2,702 out of 3,336"),
    ("probability", "634/3336", "634/3,336 ¦ 634/3 336"),
    ("probability", "0.56886", "56,886 ¦ 56,886%"),
    ("probability", "167/95", "167/95"),
    ("probability", "1", "1 ¦ 1.0 ¦ 100 ¦ 100%"),
    ("percent", "0.569", "56.9 ¦ 56,9 % ¦ 56.9% ¦ 0.569 = 56.9% ¦ 0.569 = 57% ¦ 0.569*100"),
    ("percent", "95/167", "95/167 ¦ 95/167 × 100 ¦ 100*95/167"),
    ("percent", "95/167", "95/167 × 100% ¦ 95/167 = 0.57 ¦ 95/167 = 56.9"),
    ("percent", "95/167", "100*0.95/(100*0.95 + 900*0.08) ¦ 0.1*0.95/0.167"),
    ("percent", "0.3", "30/100*100 ¦ (30/100) × 100 ¦ 100*30/100"),
    ("probability", "0.3", "30/100*100 ¦ 100*30/100"),
    ("percent", "0.01", "1/100*100"),
    ("probability", "0.57", "0.57(57%) ¦ 57%(0.57) ¦ 0.57 (0.57)"),
    ("percent", "0.005", "0.5 ¦ 0.5% ¦ 1/200 ¦ 1/200*100"),
    ("count", "10", "10 ¦ 10. ¦ 10.0 ¦ ten"),
    ("count", "10", "10 emails ¦ about 10 genuine emails a day ¦ 10 e-mails/day ¦ 10个"),
    ("count", "10", "10 emails per day ¦ 10 out of 200 ¦ 5% of 200"),
    ("count", "10", "1000*0.2*0.05 ¦ n = 10 ¦ 10 (emails)"),
    ("count", "10", "10 false positives ¦ 10 false negatives"),
    ("count", "10", "10 true negative results ¦ 10 non-spam emails"),
    ("count", "1200", "1200 ¦ 1 200 ¦ 1\u202f200 ¦ 1'200"),
    ("count", "1200", "1,200.0 ¦ 1.2e3 ¦ one thousand two hundred ¦ $1200"),
    ("count", "1200000", "1,200,000 ¦ 1.200.000 ¦ 1 200 000 ¦ 12,00,000"),
    ("number", "1234.5", "1,234.5 ¦ 1.234,5 ¦ 1 234,5 ¦ 1234,5 ¦ 1234½ ¦ 1234 1/2 ¦ 1234 and 1/2"),
    ("number", "-2.5", "-2.5 ¦ −2,5 ¦ minus 2.5 ¦ -2 1/2 ¦ -5/2 ¦ x = -2.5"),
    ("number", "49", "49 ¦ 49x ¦ 49 times ¦ 49 times more likely ¦ 49:1 ¦ 49 to 1 ¦ BF = 49 ¦ 7²"),
    ("odds", "49/199", "49:199 ¦ 49 : 199 ¦ 49 to 199 ¦ 49/199"),
    ("odds", "49/199", "49∶199 ¦ 0.49:1.99 ¦ odds of 49-to-199"),
    ("odds", "49/199", "49 to 199 in favour ¦ 49:199 = 0.246 ¦ 49:199 (0.25)"),
]

UNREADABLE = [
    ("probability", "several", "0.57 or 0.95 ¦ 0.5 or 0.57 ¦ 0.57, 0.95"),
    ("probability", "several", "0.57; 0.95 ¦ 0.57 0.95 ¦ 57% 95%"),
    ("probability", "several", "0.57 (0.95) ¦ 0.57(0.95) ¦ 95/167 = 0.95 ¦ 0.57 (58%)"),
    ("probability", "several", "0.5(0.5) ¦ 0.9(0.95) ¦ 0,95(0,9) ¦ p = .1[.15] ¦ 90%(90%)"),
    ("probability", "several", "0.5-0.6 ¦ 56–58% ¦ 56%-58%"),
    ("probability", "ambiguous", "0.5 to 0.6 ¦ 49:199 ¦ not 0.57"),
    ("probability", "ambiguous", "at least 0.57 ¦ over 50% ¦ less than 1%"),
    ("probability", "ambiguous", "Answer - 0.57 ¦ 0.57 (or less) ¦ half of 0.57"),
    ("probability", "ambiguous", "95/167% ¦ 0.3 recurring ¦ not p = 0.57"),
    ("probability", "not-a-number", "about half ¦ no idea ¦ ? ¦ - ¦ B"),
    ("probability", "not-a-number", "nan ¦ inf ¦ <0.01 ¦ p > 0.5 ¦ p != 0.57"),
    ("probability", "not-a-number", "0.57 ± 0.1 ¦ 0.5.7 ¦ 0.57,0.95 ¦ 1 - p = 0.43 ¦ Φ(0.3)"),
    ("probability", "not-a-number", "sqrt(0.3) ¦ √0.3 ¦ 95/ ¦ p =/= 0.5"),
    ("probability", "zero-division", "1/0 ¦ 0/0 ¦ 1 in 0 ¦ 1/(2-2)"),
    ("probability", "too-large", "1e101 ¦ 1e-101 ¦ 1e999999999 ¦ 5×10^-101 ¦ 9^9^9^9 ¦ 1/1e200"),
    ("probability", "date", "4-Mar ¦ Mar-04 ¦ 4 March ¦ March 4th ¦ 04. Mrz"),
    ("probability", "date", "4-mars ¦ Jan-67 ¦ 3月4日 ¦ 46085"),
    ("probability", "date", "2026-03-04 ¦ 2026-03-04 00:00:00 ¦ 2026/3/4"),
    ("probability", "date", "3/4/2026 ¦ 3/4/26 ¦ 04.03.2026"),
    ("count", "ambiguous", "10 thousand ¦ 10k ¦ 2 squared ¦ 2 dozen"),
    ("count", "ambiguous", "1.2 million ¦ 10万 ¦ 1 in 100 ¦ twice 5"),
    ("count", "not-a-number", "5! ¦ 10+ ¦ 10₂ ¦ 1O ¦ 2n ¦ 10 or more"),
    ("probability", "ambiguous", "1/2 of 0.95 ¦ 0.6 of 0.95 ¦ 5.7×10-1"),
    ("count", "several", "10-11 ¦ 10 11 ¦ 10 or 11"),
    ("odds", "ambiguous", "3 to 1 against ¦ 3:1 (against) ¦ odds against: 3:1"),
    ("odds", "several", "3-1 ¦ 1:2:3"),
    ("odds", "date", "01:04:00 ¦ 1:04 AM"),
]


def each_spelling(table):
    return [(scale, meant, text) for scale, meant, texts in table for text in texts.split(" ¦ ")]


@pytest.mark.parametrize(("scale", "value", "text"), each_spelling(READABLE))
def test_a_spelling_has_one_value(scale, value, text):
    assert getattr(read(text, scale), "values", read(text, scale)) == (Fraction(value),)


@pytest.mark.parametrize(("scale", "cause", "text"), each_spelling(UNREADABLE))
def test_a_doubtful_response_is_unreadable_with_its_cause(scale, cause, text):
    assert getattr(read(text, scale), "cause", read(text, scale)) == cause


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
