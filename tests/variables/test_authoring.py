"""What an author is told about a model that is faulty, or can't be solved."""

import pytest

from tests.support import run, show, write, write_bank

X = "X: {binomial: {n: 5, p: 0.5}}"
DICE = "D1: {integers: {from: 1, to: 6}}\n      D2: {integers: {from: 1, to: 6}}"
FAULTS = [
    (X, "P(X = 2)", "=="),
    (X, "odds(X == 1:X == 2)", "odds((S == 12) : (S == 8))"),
    (X, "E(X | X)", "An event is needed here"),
    (X, "E(X > 2)", "takes a variable"),
    (X, "X + 1", "Write E(X)"),
    (X, "mode(X)", "no single most likely value"),
    (X, "P(X == 1 | X > 5)", "can't happen"),
    (X, "t_cfd(1, 2)", "'t_cdf'"),
    (X, "parameter(X, 'a')", "no parameter 'a'"),
    (f"{DICE}\n      M: {{is: max(D1, D2)}}", "E(M)", "quotes"),
    ("X: {table: {0:0.2, 1:0.8}}", "E(X)", "space"),
    ("X: {table: {0: 0.2, 1: 0.7}}", "E(X)", "add up to 0.9"),
    ("X: {binomial: {n: 5, p: 1.2}}", "E(X)", "'p' from 0 to 1"),
    ("X: {geometric: {p: 0.2}}", "E(X)", "has no 'counting'"),
    ("X: {normal: {mean: 0, sd: 1, variance: 1}}", "E(X)", "either 'sd' or 'variance'"),
    ("X: {binomal: {n: 5, p: 0.5}}", "E(X)", "'binomial'"),
    ("X: {t: {df: 2}}", "Var(X)", "no finite variance"),
    ("X: {density: {from: 0, to: 1, formula: x}}", "E(X)", "area is 0.5"),
    ("X: {moments: {mean: 0, sd: 1}}", "P(X > 1)", "approximate: normal"),
    ("X: {is: Y}\n      Y: {is: X}", "E(X)", "cycle"),
    ("X: {normal: {mean: 0, sd: 1}}\n      Y: {exponential: {mean: 1}}", "P(X > Y)", "out of reach"),
    (
        "X: {integers: {from: 1, to: 999}}\n      Y: {integers: {from: 1, to: 999}}",
        "P(X * Y > 9)",
        "200,000 outcomes",
    ),
]


@pytest.mark.parametrize(("variables", "answer", "advice"), FAULTS)
def test_a_fault_gets_its_place_and_advice(tmp_path, variables, answer, advice):
    text = f"questions:\n  - id: q\n    text: T\n    answer: {answer}\n    variables:\n      {variables}\n"
    output = " ".join(run("show", write(tmp_path / "bank.yaml", text), status=1).output.split())
    assert advice in output
    assert "bank.yaml:" in output


def test_a_param_named_rest_is_refused_beside_a_table(tmp_path):
    question = {
        "params": {"rest": 0.5},
        "variables": {"X": {"table": {"0": 0.5, "1": "rest"}}},
        "answer": "E(X)",
    }
    assert "Rename the param" in run("show", write_bank(tmp_path, question), status=1).output


def test_the_new_words_are_still_free_as_names(tmp_path):
    params = dict.fromkeys(("E", "mean", "mode", "sd", "sum", "plot", "quantile", "SD"), 2)
    question = {"params": params, "text": "{{ plot }}", "answer": " + ".join(params)}
    [draw] = show(write_bank(tmp_path, question))
    assert (draw["text"], draw["parts"][0]["exact"]) == ("2", "16")


def test_check_finds_a_field_that_the_text_leaves_out(tmp_path):
    question = {
        "variables": {"X": {"poisson": {"mean": 3.7}}},
        "text": "Find the chance of none.",
        "answer": "P(X == 0)",
    }
    assert (
        "The variable X uses 3.7" in run("check", write_bank(tmp_path, question), "--strict", status=1).output
    )
