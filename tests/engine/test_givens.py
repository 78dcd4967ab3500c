"""What the engine accepts as givens, and what it says when they fall short or clash."""

from fractions import Fraction

import pytest
from scipy import stats

from tests.engine.problems import exact, exact_all
from tests.support import run, show, write_bank

PLAIN = {"h": "the cause", "e": "the sign"}
THREE = {"cause": {"a": "A", "b": "B", "c": "C"}, "e": "the sign"}
TWO_TESTS = {
    "events": {"h": "ill", "e": "first positive", "f": "second positive"},
    "given": {
        "P(h)": "10%",
        "P(e | h)": "0.9",
        "P(e | not h)": "0.2",
        "P(f | h)": "0.8",
        "P(f | not h)": "0.1",
    },
    "answer": "P(h | e, f)",
}


def refusal(folder, question):
    return run("show", write_bank(folder, question), status=1).stderr


@pytest.mark.parametrize(
    ("given", "answer", "expected"),
    [
        ({"P(e)": "0.4", "P(e | h)": "0.9", "P(e | not h)": "0.1"}, "P(h)", "3/8"),
        ({"P(h)": "0.5", "P(e)": "0.4", "P(h or e)": "0.7"}, "P(h | e)", "1/2"),
        ({"P(h)": "0.5", "P(e | h)": "0.2"}, "P(h and e)", "1/10"),
        ({"P(e | h)": "0.9", "P(not e | not h)": "0.7"}, "bayes_factor(h | e)", "3"),
        ({"P(not h and not e)": "0.35"}, "P(h or e)", "13/20"),
        ({"P(h)": "0.2", "P(e | h)": "0.5", "P(h | e)": "0.25"}, "P(e)", "2/5"),
        ({"P(h or e)": "0"}, "P(h)", "0"),
    ],
)
def test_givens_in_any_form(tmp_path, given, answer, expected):
    assert exact(tmp_path, {"events": PLAIN, "given": given, "answer": answer}) == Fraction(expected)


def test_zeros_that_follow_from_non_negativity(tmp_path):
    question = {
        "events": {"car": {f"car{n}": f"car {n}" for n in "123"}, "host": {f"opens{n}": n for n in "123"}},
        "given": {
            **{"P(car1)": "1/3", "P(car2)": "1/3", "P(opens2 | car1)": "1/2", "P(opens3 | car1)": "1/2"},
            **{"P(opens3 | car2)": "1", "P(opens2 | car3)": "1"},
        },
    }
    assert exact_all(tmp_path, question, ["P(car2 | opens3)", "odds(car2:car1 | opens3)"]) == [
        Fraction(2, 3),
        2,
    ]


@pytest.mark.parametrize(
    ("events", "given"),
    [
        (THREE, {"P(a)": "0.9", "P(e | a)": "0.1", "P(e)": "0.5"}),
        (PLAIN, {"P(e | h)": "0.9", "P(not e | h)": "0.2"}),
        (PLAIN, {"P(h)": "0.2", "P(h and e)": "0.3"}),
        (PLAIN, {"P(h)": "0", "P(e | h)": "0.5", "P(e | not h)": "0.5"}),
        (PLAIN, {"P(e)": "5"}),
        (THREE, {"P(a)": "0.6", "P(b)": "0.6", "P(e | a)": "0.1", "P(e | b)": "0.1", "P(e | c)": "0.1"}),
    ],
)
def test_impossible_givens(tmp_path, events, given):
    assert "impossible" in refusal(tmp_path, {"events": events, "given": given, "answer": "P(e)"})


def test_impossible_draws_are_redrawn(tmp_path):
    question = {
        "params": {"both": {"from": "0.1", "to": "0.9", "step": "0.1"}},
        "events": PLAIN,
        "given": {"P(h)": "0.3", "P(h and e)": "both"},
        "answer": "P(e | h)",
    }
    draws = show(write_bank(tmp_path, question), "--draws", 30, "--seed", 1)
    assert {draw["params"]["both"] for draw in draws} == {"1/10", "1/5", "3/10"}


def test_conditioning_on_an_impossible_event(tmp_path):
    given = {"P(h)": "0.5", "P(e | h)": "0", "P(e | not h)": "0"}
    assert "'e' is impossible" in refusal(tmp_path, {"events": PLAIN, "given": given, "answer": "P(h | e)"})


def test_the_missing_given_is_named(tmp_path):
    question = {"events": PLAIN, "given": {"P(h)": "0.1", "P(e | h)": "0.9"}, "answer": "P(h | e)"}
    assert "Add P(e | not h) to 'given'" in refusal(tmp_path, question)


def test_independence_is_never_assumed(tmp_path):
    assert "assume: independence" in refusal(tmp_path, TWO_TESTS)
    assert exact(tmp_path, {**TWO_TESTS, "assume": "independence"}) == Fraction(72, 72 + 18)


def test_an_incomplete_table_names_the_entry(tmp_path):
    given = {name: value for name, value in TWO_TESTS["given"].items() if name != "P(f | not h)"}
    assert "lacks P(f | not h)" in refusal(tmp_path, {**TWO_TESTS, "given": given, "assume": "independence"})


def test_too_many_outcomes_without_assume(tmp_path):
    names = [f"e{n}" for n in range(9)]
    question = {"events": dict.fromkeys(names, "x"), "given": {f"P({n})": "1/2" for n in names}}
    question["answer"] = f"P({' or '.join(names)})"
    assert "512 outcomes" in refusal(tmp_path, question)
    assert exact(tmp_path, {**question, "assume": "independence"}) == Fraction(511, 512)


def test_likelihoods_up_to_scale(tmp_path):
    given = {
        "P(h)": "0.3",
        "L(h | e)": "normal_pdf(1.02, 1, 0.05)",
        "L(not h | e)": "normal_pdf(1.02, 1.1, 0.05)",
    }
    near, far = stats.norm.pdf(1.02, [1, 1.1], 0.05)
    [draw] = show(write_bank(tmp_path, {"events": PLAIN, "given": given, "answer": "P(h | e)"}))
    [part] = draw["parts"]
    assert float(part["exact"]) == pytest.approx(0.3 * near / (0.3 * near + 0.7 * far))
    mistakes = {mistake["name"]: float(Fraction(mistake["value"])) for mistake in part["mistakes"]}
    assert mistakes.keys() == {"base-rate-only", "no-prior", "complement"}
    assert mistakes["no-prior"] == pytest.approx(near / (near + far))
    for answer in ("P(e)", "P(h | not e)", "P(e | h)"):
        assert "only up to scale" in refusal(tmp_path, {"events": PLAIN, "given": given, "answer": answer})


@pytest.mark.parametrize(
    ("cells", "answer"), [([[10, 20], [30, 60]], "true"), ([[10, 20], [30, 61]], "false")]
)
def test_independence_of_counts(tmp_path, cells, answer):
    question = {"events": PLAIN, "counts": {"rows": "e", "columns": "h", "cells": cells}}
    [draw] = show(write_bank(tmp_path, {**question, "type": "true-false", "answer": "independent(h, e)"}))
    assert draw["parts"][0]["exact"] == answer
    assert exact(tmp_path, {**question, "answer": "N(e and not h)"}) == 20


def test_a_text_param_names_an_event(tmp_path):
    question = {
        "params": {"ask": [{"event": "a"}, {"event": "not a"}]},
        "events": THREE,
        "given": {"P(a)": "0.2"},
        "answer": "P(ask.event)",
    }
    assert [exact(tmp_path, question, "--set", f"ask={n}") for n in (1, 2)] == [
        Fraction(1, 5),
        Fraction(4, 5),
    ]
