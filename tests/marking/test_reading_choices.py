"""Ways to name a choice."""

import pytest

from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.records.document import Math
from quizgen.records.paper import LETTERS, Prompt
from quizgen.records.readings import Chosen, Unreadable, Written


def prompt(kind, *choices, scale="number"):
    texts = tuple((choice,) if isinstance(choice, str) else choice for choice in choices)
    return Prompt("", (), kind, Fraction(1), scale, choices=texts)


RATES = ["The rate is 5%.", "The rate is 95%.", "Priors, and posteriors", "A test can't tell"]
PROMPTS = {
    "one": prompt("choice", *RATES),
    "many": prompt("multiple", *RATES),
    "truth": prompt("true-false", "True", "False"),
    "german": prompt("true-false", "Wahr", "Falsch"),
    "math": prompt(
        "choice", *[(Math(m),) for m in [r"P(A \mid B)", r"P(\bar B \cap A)", r"\theta^2", "P(B|A)"]]
    ),
    "values": prompt("choice", "0.095", "0.569", "0.950", "0,100", scale="probability"),
    "percents": prompt("choice", "10%", "57%", "95%", scale="percent"),
    "blood": prompt("choice", "B", "AB", "A", "O"),
    "wordy": prompt("multiple", "Good", "Bad", "A and B", "AB"),
    "coarse": prompt("choice", "0", "0.5", "1"),
    "close": prompt("choice", "1.5", "15", "-15", "P(a)", "P(A)"),
}

# The prompt, the letters meant (none if unreadable), and spellings with ' ¦ ' between them.
CASES = [
    ("one", "B", "b ¦ B ¦ (b) ¦ B. ¦ b) ¦ [B] ¦ 'b'"),
    ("one", "B", "“B” ¦ Ｂ ¦ ⓑ ¦ **B** ¦ option b ¦ Answer: B ¦ The answer is (b)."),
    ("one", "B", 'The rate is 95%. ¦ the rate is 95 % ¦ "The rate is 95%."'),
    ("one", "B", "B. The rate is 95%. ¦ (b) the rate is 95%"),
    ("one", "B", "B - The rate is 95% ¦ b: The  rate is\u00a095%. ¦ B (The rate is 95%.)"),
    ("one", "C", "Priors, and posteriors ¦ priors and posteriors"),
    ("one", "D", "A test can’t tell ¦ D. A test can't tell."),
    ("one", "", "E ¦ 2 ¦ b or d ¦ b, d ¦ BD ¦ not b"),
    ("one", "", "A. The rate is 95%. ¦ The rate is ¦ The rate is 9.5% ¦ ? ¦ true"),
    ("many", "BD", "BD ¦ db ¦ b, d ¦ B;D ¦ b d ¦ b and d ¦ B & D"),
    ("many", "BD", "(b), (d) ¦ B+D ¦ b/d ¦ [B, D] ¦ ['B', 'D'] ¦ both b and d"),
    ("many", "BD", "The rate is 95%., A test can't tell ¦ B. The rate is 95%.; D. A test can't tell"),
    ("many", "BD", "b, d, b"),
    ("many", "ACD", "a, c, and d ¦ The rate is 5%., Priors, and posteriors, A test can't tell"),
    ("many", "", "b or d ¦ BE ¦ a-c ¦ add ¦ all but a ¦ b, something else"),
    ("truth", "A", "T ¦ t ¦ true ¦ TRUE. ¦ yes ¦ Y ¦ a ¦ (A) True"),
    ("truth", "B", "F ¦ false ¦ No ¦ n ¦ B ¦ b) false ¦ It is false."),
    ("truth", "", "not true ¦ true or false ¦ T/F ¦ A. False ¦ C"),
    ("german", "B", "falsch ¦ F ¦ false"),
    ("math", "A", "P(A|B) ¦ p(a | b) ¦ $P(A \\mid B)$ ¦ P(A ∣ B) ¦ A. P(A|B)"),
    ("math", "B", "P(B\u0304 ∩ A) ¦ P(\\overline{B} \\cap A)"),
    ("math", "C", "θ² ¦ theta^2 ¦ 𝜃²"),
    ("math", "", "P(B ∩ A) ¦ P(A)"),
    ("values", "B", "0.569 ¦ .569 ¦ 56.9% ¦ 0,569 ¦ 95/167 ¦ B. 0.569 ¦ b) 56.9% ¦ B (0.569)"),
    ("values", "C", "0.95 ¦ 95% ¦ 19/20"),
    ("values", "D", "0.1 ¦ 10% ¦ 1 in 10"),
    ("values", "", "0.5 ¦ 0.6 ¦ A. 0.569 ¦ A 0.569 ¦ B. 0.3"),
    ("values", "", "0.569 (C) ¦ 0.569, none of these ¦ 0.569 or 0.95 ¦ 0.569, 0.950"),
    ("percents", "B", "57 ¦ 0.57 ¦ 57 percent"),
    ("blood", "A", "A"),
    ("blood", "B", "B ¦ AB"),
    ("blood", "D", "O"),
    ("wordy", "B", "Bad"),
    ("wordy", "AB", "AB ¦ a, b"),
    ("wordy", "", "A and B"),
    ("coarse", "B", "1/2 ¦ 50%"),
    ("coarse", "", "0.8 ¦ 0.54"),
    ("close", "A", "1.5 ¦ 1,5 ¦ 3/2"),
    ("close", "B", "15 ¦ 15.0"),
    ("close", "C", "−15"),
    ("close", "E", "P(A)"),
    ("close", "", "p(a) ¦ 1 5"),
]


@pytest.mark.parametrize(
    ("name", "letters", "text"),
    [(name, meant, text) for name, meant, texts in CASES for text in texts.split(" ¦ ")],
)
def test_a_choice_is_read_rightly_or_not_at_all(name, letters, text):
    reading = read_response(text, PROMPTS[name])
    if letters:
        assert reading == Chosen(tuple(map(LETTERS.index, letters)))
    else:
        assert isinstance(reading, Unreadable)


def test_a_fraction_that_became_a_date_is_named():
    assert read_response("4-Mar", prompt("choice", "3/4", "1/4")).cause == "date"


def test_a_long_choice_can_be_given_as_text():
    long = "It goes on" + " and on" * 40
    assert read_response(long, prompt("choice", "Short", long)) == Chosen((1,))
    assert read_response(long * 2, prompt("choice", "Short", long)).cause == "too-long"


def test_written_work_has_its_own_limit():
    assert read_response("x" * 10_000, prompt("written")) == Written("x" * 10_000)
    assert read_response("x" * 10_001, prompt("written")).cause == "too-long"
