"""Each mistake's value, against the catalogue's formulas worked out by hand."""

from fractions import Fraction as F

import pytest

from tests.support import show, write_bank

TEST = {
    "events": {"h": "ill", "e": "positive"},
    "given": {"P(h)": "0.3", "P(e | h)": "0.9", "P(e | not h)": "0.15"},
    "digits": 5,
}
H, HIT, ALARM = F(3, 10), F(9, 10), F(15, 100)
BOTH, OTHER = H * HIT, (1 - H) * ALARM
E = BOTH + OTHER
UNION = H + E - BOTH

EXPECTED = {
    "P(h | e)": [
        ("inverse", HIT),
        ("base-rate-only", H),
        ("joint", BOTH),
        ("evidence-only", E),
        ("no-prior", HIT / (HIT + ALARM)),
        ("likelihood-difference", HIT - ALARM),
        ("pre-bayes", H / E),
        ("specificity-for-false-alarm", BOTH / (BOTH + (1 - H) * (1 - ALARM))),
        ("unweighted-false-alarm", BOTH / (BOTH + ALARM)),
        ("wrong-condition", (H - BOTH) / (1 - E)),
        ("complement", OTHER / E),
    ],
    "P(h and e)": [
        ("conditional-for-joint", HIT),
        ("conditional-for-joint", BOTH / E),
        ("assumed-independent", H * E),
        ("marginal-for-joint", H),
        ("marginal-for-joint", E),
        ("union-for-joint", UNION),
        ("complement", 1 - BOTH),
    ],
    "P(h or e)": [("double-counted", H + E), ("joint-for-union", BOTH), ("complement", 1 - UNION)],
    "P(e)": [
        ("one-branch", BOTH),
        ("one-branch", OTHER),
        ("plain-average", (HIT + ALARM) / 2),
        ("plain-sum", HIT + ALARM),
        ("complement", 1 - E),
    ],
    "odds(h | e)": [("probability-for-odds", BOTH / E), ("inverted-odds", OTHER / BOTH), ("factor-only", 6)],
    "P(e | h)": [("complement", 1 - HIT)],
    "P(not e | not h)": [("complement", ALARM)],
    "binomial(1, 3, 1/2)": [("complement", F(5, 8))],
}


def mistakes(folder, question):
    [draw] = show(write_bank(folder, question))
    return sorted((mistake["name"], F(mistake["value"])) for mistake in draw["parts"][0]["mistakes"])


@pytest.mark.parametrize("answer", EXPECTED)
def test_catalogue(tmp_path, answer):
    assert mistakes(tmp_path, {**TEST, "answer": answer}) == sorted(EXPECTED[answer])


def test_the_whole_expression_is_evaluated_again(tmp_path):
    found = mistakes(tmp_path, {**TEST, "answer": "2000 * P(h and e)"})
    assert found == sorted((name, 2000 * value) for name, value in EXPECTED["P(h and e)"])


def test_one_observation(tmp_path):
    question = {
        "events": TEST["events"] | {"f": "second positive"},
        "given": TEST["given"] | {"P(f | h)": "0.5", "P(f | not h)": "0.1"},
        "assume": "independence",
        "answer": "P(h | e and f)",
    }
    found = [value for name, value in mistakes(tmp_path, question) if name == "one-observation"]
    assert found == [F(15, 15 + 7), BOTH / E]


def test_a_mistake_that_the_givens_leave_open_is_skipped(tmp_path):
    question = {**TEST, "given": {"P(h)": "0.3", "P(e | h)": "0.9"}, "answer": "P(h and e)"}
    expected = [("complement", 1 - BOTH), ("conditional-for-joint", HIT), ("marginal-for-joint", H)]
    assert mistakes(tmp_path, question) == expected


def test_the_authors_own(tmp_path):
    question = {
        "params": {"n": "6"},
        "answer": "n^2",
        "mistakes": {"doubled": {"value": "2 * n", "feedback": "No."}},
    }
    assert mistakes(tmp_path, question) == [("doubled", 12)]
