"""Input past a limit is refused with its place and fix, and input under one is served."""

import json
from fractions import Fraction
from itertools import count
from pathlib import Path

import pytest
from scipy.special import betainc

from tests.limits.inputs import bank, chain, partition, row, table, workbook
from tests.support import read_csv, run, show, write


def saved(content, name="bank.yaml"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def answer(question):
    [draw] = show(saved(question), "--seed", 1)
    return draw["params"], Fraction(draw["parts"][0]["exact"])


REFUSED = {
    "5 MB": "#" * (5 << 20) + "\n",
    "more than 50 deep": "a: " + "[" * 51 + "]" * 51,
    "longer than 2,000 characters": bank({"answer": "1+" * 1000 + "1"}),
    "longer than 50,000 characters": bank({"text": "x" * 50_001}),
    "more than 1,000 digits": bank({"params": {"n": "3", "m": "n^2000", "k": "m * m"}}),
    "501 items, and the limit is 500": chain(501, "{} + 1"),
    "257 items, and the limit is 256": partition(257),
    "101 items, and the limit is 100": bank({"accept": ["n"] * 101}),
    "101 fields, and the limit is 100": bank({"params": {"n": [1], "s": [{f"f{n}": 1} for n in range(101)]}}),
    "longer than 5,000 characters": bank({"params": {"n": [1], "word": ["x" * 5001]}}),
    "nests too many comparisons": bank({"require": "1<(" * 22 + "n" + ")<2" * 22}),
    "expression is nested more than 50 deep": bank({"require": "1<" * 990 + "n"}),
    "[0,5] as two numbers": "questions: [{id: a, params: {p: [0,5]}, text: A, answer: p}]",
    "[2,5] as two numbers": "questions: [{id: a, text: A, answer: 3, accept: [2,5]}]",
    "contradicts itself": partition(2).replace("P(h0 | e)", "P(e | h0 and h1)"),
    "a shape of at least": bank({"params": {"n": "gamma_cdf(2, 1e-999, 50000.5)"}}),
    "numbers so extreme": bank({"params": {"n": "log(7, 1 - 1e-50)"}}),
    "further from 0 and 1": bank({"params": {"n": "beta_quantile(1 - 1e-50, 1, 449.5)"}}),
}


@pytest.mark.parametrize("limit", REFUSED)
def test_a_bank_past_a_limit_is_refused(limit):
    said = run("show", saved(REFUSED[limit]), status=1).stderr
    assert said.startswith("Error: bank.yaml") and limit in said and "Fix: " in said


@pytest.mark.parametrize(
    "command", ["generate --copies", "show --draws", "check --draws", "export --to moodle --variants"]
)
def test_a_billion_of_anything_is_wrong_usage(command):
    name, *options = command.split()
    assert "not in the range" in run(name, "odds", *options, 10**9, status=2).stderr


@pytest.mark.parametrize("command", ["show", "check"])
def test_slow_draws_that_fail_are_given_up_once(command, monkeypatch):
    clock = count()
    monkeypatch.setattr("quizgen.drawing.variants.process_time", lambda: next(clock))
    said = run(command, saved(bank({"require": "n < 0"})), status=1).output
    assert "take too long" in said and "'n < 0'" in said
    assert next(clock) < 10


def test_a_question_reports_only_so_many_unknown_names():
    params = {f"p{n}": f"n + unknown{n}" for n in range(150)}
    said = run("show", saved(bank({"params": {"n": [1], **params}})), status=1).stderr
    assert said.count("is not defined") == 100 and "more." not in said


@pytest.mark.parametrize(("params", "additions"), [(500, 1), (30, 140)])
def test_a_long_chain_of_params_is_solved(params, additions):
    drawn, value = answer(chain(params, "{}" + "+1" * additions))
    assert value == int(drawn["p0"]) + (params - 1) * additions


@pytest.mark.parametrize("items", ["0, 5", "0,1", "2,5", "0,5,7"])
def test_a_list_that_is_clearly_whole_numbers_is_read_so(items):
    _, value = answer(f"questions: [{{id: a, params: {{p: [{items}]}}, text: A, answer: p}}]")
    assert value in map(int, items.split(","))


def test_a_huge_range_is_drawn_from():
    drawn, value = answer(bank({"params": {"n": {"from": 1, "to": "10^100"}}}))
    assert value == 2 * int(drawn["n"]) > 10**90


def test_nested_functions_get_a_solution():
    drawn, value = answer(bank({"answer": "abs(" * 45 + "n" + ")" * 45}))
    assert value == int(drawn["n"])
    assert answer(bank({"answer": "binomial(1, 1, " * 40 + "1/4" + ")" * 40}))[1] == Fraction(1, 4)


@pytest.mark.parametrize(
    "point", [(0.9, 20.5, 2), (0.99998, 99999.5, 1.5), (0.943, 50000.5, 3000), (0.1, 1.5, 40.5)]
)
def test_the_beta_area_near_an_end_agrees_with_scipy(point):
    x, a, b = point
    assert answer(bank({"answer": f"beta_cdf{point}"}))[1] == pytest.approx(betainc(a, b, x), rel=1e-9)


TABLES = {
    "rows": ("50,000 rows", lambda: table("student,1", 50_100)),
    "a long line": ("1,000 columns", lambda: "student,1\ns1" + "," * 1_000_001),
    "xlsx rows": ("50,000 rows", lambda: workbook(row("s") * 50_100)),
    "a long xlsx row": ("1,000 columns", lambda: workbook("<row>" + "<c/>" * 10**6 + "</row>")),
    "xlsx cells": ("5,000,000 cells", lambda: workbook(("<row>" + "<c/>" * 1000 + "</row>") * 5000)),
}


@pytest.mark.parametrize("case", TABLES)
def test_a_roster_past_a_limit_is_refused(case):
    limit, make = TABLES[case]
    said = run("generate", saved(bank({})), "--roster", saved(make(), "class"), status=1).stderr
    assert said.startswith("Error: class") and limit in said


@pytest.fixture
def exam():
    run("generate", saved(bank({"params": {"n": "2"}})), "--format", "quiz", "--out", "exam")
    return Path("exam")


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("s2.yaml", "student: s2\nanswers: {1: 4}\n#" + "x" * (256 << 10), "256 KB"),
        ("s2.yaml", "student: s2\nanswers: " + "[" * 250_000, "nest"),
        ("s2.json", '{"student": "s2", "answers": ' + "[" * 250_000, "nested"),
        ("s2.yaml", "student: s2\nanswers: {1: 4e101}", "100"),
        ("more.csv", "student,1\ns2," + "4" * 201, "200 characters"),
    ],
    ids=range(5),
)
def test_oversized_work_goes_to_review_and_stops_nothing_else(exam, name, content, problem):
    run("grade", exam, saved(content, name), saved("student: s1\nanswers: {1: 4}", "s1.yaml"))
    [review] = read_csv(exam / "results/review.csv")
    assert review["student"] == "s2" and problem in review["problem"]
    assert read_csv(exam / "results/grades.csv")[0]["percent"].startswith("100")


def test_a_huge_cell_costs_no_other_row_of_its_sheet(exam):
    run("grade", exam, saved(f"student,1\ns1,4\ns2,{'4' * 200_000}\n", "sheet.csv"))
    assert [line["status"] for line in read_csv(exam / "results/grades.csv")] == ["graded", "review"]


def test_a_paper_of_endless_text_is_refused(exam):
    paper = json.loads((exam / "students/1.quiz").read_bytes())
    paper["questions"][0]["text"] = [["paragraph", ["x"] * 200_001]]
    path = write(Path("long.quiz"), json.dumps(paper))
    assert "far too long" in run("take", path, status=1).stderr
