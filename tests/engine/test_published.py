"""Published problems get their exact answers."""

import json
from fractions import Fraction

import pytest

from tests.engine.problems import exact, exact_all, network_question
from tests.support import CASES, EXAMPLES, read_csv, show

TEXTBOOK = json.loads((CASES / "textbook.json").read_text(encoding="utf-8"))
CONJUGATE = json.loads((CASES / "conjugate.json").read_text(encoding="utf-8"))


def test_worked_examples():
    draws = {draw["question"]: draw["parts"] for draw in show(EXAMPLES / "worked.yaml")}
    rows = read_csv(CASES / "worked.csv")
    found = [draws[row["question"]]["abcd".index(row["part"] or "a")]["exact"] for row in rows]
    assert found == [row["exact"] for row in rows]


@pytest.mark.parametrize("problem", TEXTBOOK, ids=lambda problem: problem["id"])
def test_textbook(problem, tmp_path):
    if "counts" in problem:
        table = problem["counts"]
        events = {side: {state: state for state in table[side]} for side in ("rows", "columns")}
        question = {
            "events": events,
            "counts": {"rows": "rows", "columns": "columns", "cells": table["cells"]},
        }
    else:
        question = network_question(problem["variables"])
    query = problem["query"]
    inside = f" {query['op']} ".join(query["target"])
    inside += " | " + ", ".join(query["given"]) if query["given"] else ""
    answers = {"exact": f"P({inside})"}
    answers |= {"exact_posterior_odds": f"odds({inside})", "exact_bayes_factor": f"bayes_factor({inside})"}
    names = [name for name in answers if name in problem]
    expected = [Fraction(problem[name]) for name in names]
    assert exact_all(tmp_path, question, [answers[name] for name in names]) == expected
    if len(problem.get("variables", ())) == 2:
        del question["assume"]
        assert exact(tmp_path, {**question, "answer": answers["exact"]}) == expected[0]


FORMULAS = {
    "beta-binomial": {
        "alpha": "alpha + successes",
        "beta": "beta + trials - successes",
        "mean": "(alpha + successes) / (alpha + beta + trials)",
        "mode": "(alpha + successes - 1) / (alpha + beta + trials - 2)",
        "variance": "(alpha + successes) * (beta + trials - successes)"
        " / ((alpha + beta + trials)^2 * (alpha + beta + trials + 1))",
        "prior_variance": "alpha * beta / ((alpha + beta)^2 * (alpha + beta + 1))",
        "p_below_half": "beta_cdf(1/2, alpha + successes, beta + trials - successes)",
    },
    "gamma-poisson": {
        "shape": "shape + total_count",
        "rate": "rate + periods",
        "scale": "1 / (rate + periods)",
        "mean": "(shape + total_count) / (rate + periods)",
        "mode": "(shape + total_count - 1) / (rate + periods)",
        "variance": "(shape + total_count) / (rate + periods)**2",
    },
    "normal-normal": {
        "mean": "(mean / sd^2 + n * sample_mean / known_sd^2) / (1 / sd^2 + n / known_sd^2)",
        "variance": "(sd^-2 + n * known_sd^-2)^-1",
    },
    "binomial-distribution": {
        "p_exactly_k": "binomial(k, trials, p)",
        "p_at_most_k": "binomial_cdf(k, trials, p)",
        "p_at_least_k": "1 - binomial_cdf(k - 1, trials, p)",
    },
}


@pytest.mark.parametrize("problem", CONJUGATE, ids=lambda problem: problem["id"])
def test_conjugate(problem, tmp_path):
    prior, data = problem["prior"], problem["data"]
    if problem["family"] == "discrete-prior-binomial":
        names = {value: f"h{index}" for index, value in enumerate(prior["values"])}
        given = {f"P({name})": weight for name, weight in zip(names.values(), prior["weights"], strict=True)}
        given |= {f"P(seen | {name})": f"binomial(successes, trials, {p})" for p, name in names.items()}
        events = {"rate": {name: p for p, name in names.items()}, "seen": "the data"}
        question = {"params": data, "events": events, "given": given}
        formulas = {f"p_equals_{p}": f"P({name} | seen)" for p, name in names.items()}
        formulas["p_below_half"] = f"P({' or '.join(n for p, n in names.items() if float(p) < 0.5)} | seen)"
    else:
        question, formulas = {"params": prior | data}, FORMULAS[problem["family"]]
    found = exact_all(tmp_path, question, [formulas[name] for name in problem["exact"]])
    assert found == [Fraction(value) for value in problem["exact"].values()]
