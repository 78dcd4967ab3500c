"""Questions with variables and data, from the paper to the mark."""

import re
import statistics
from fractions import Fraction
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.grade.conftest import Exam
from tests.support import run, show, write_bank

NORMAL = {"X": {"normal": {"mean": 50, "sd": 7}}, "M": {"mean": {"of": "X", "n": 12}}}
BETA = {"theta": {"beta": {"a": 2, "b": 3}}, "K": {"binomial": {"n": 10, "p": "theta"}}}
TABLE = {"X": {"table": {"0": 0.5, "2": 0.3, "10": "rest"}}}
DATA = {
    "params": {"xs": {"sample": {"normal": {"mean": 50, "sd": 8}}, "n": 9, "places": 1}},
    "text": "{{ xs }}",
}


def parts(*answers):
    return {"parts": [{"text": "Find it.", "answer": answer} for answer in answers]}


def last_mark(question, *responses):
    exam = Exam([question], roster="student\nann\n")
    numbers = [f"1{letter}" for letter in "abc"] if responses[1:] else ["1"]
    exam.grade(exam.hand_in("ann.yaml", "ann", dict(zip(numbers, responses, strict=False))))
    last = exam.table("answers")[-1]
    return last["status"], last["note"]


@pytest.mark.parametrize(
    ("question", "responses"),
    [
        ({"variables": TABLE} | parts("E(X)", "Var(X)"), ["4", "5.2"]),
        ({"variables": TABLE} | parts("Var(X)", "SD(X)"), ["21.2", "4.60"]),
        ({"variables": TABLE} | parts("SD(X)", "Var(3 * X)"), ["4", "144"]),
        ({"variables": NORMAL} | parts("SD(M)", "P(M < 53)"), ["3", "0.841"]),
        ({"variables": BETA} | parts("parameter(theta, 'b' | K == 7)", "E(theta | K == 7)"), ["13", "0.409"]),
        (
            {"params": {"xs": {"data": [3, 5, 5, 9]}}} | parts("sd(xs)", "sd(xs) / sqrt(size(xs))"),
            ["2.18", "1.09"],
        ),
    ],
)
def test_a_slip_follows_through(question, responses):
    assert last_mark(question, *responses) == ("right", "follow-through")


def test_work_from_a_normal_table_is_credited():
    """z = 4.5 / (7 / √12) = 2.227 is looked up as 2.23, and the exact answer is 0.012976."""
    assert last_mark({"variables": NORMAL, "answer": "P(M > 54.5)", "digits": 5}, "0.0129") == (
        "right",
        "rounded-early",
    )


def solution_of(question):
    return show(write_bank(Path(), question))[0]["parts"][-1]["solution"]


def test_a_tail_shows_the_values_that_a_student_writes_down():
    solution = solution_of({"variables": {"X": {"binomial": {"n": 20, "p": 0.1}}}, "answer": "P(X >= 3)"})
    assert re.findall(r"^- P\(X = (\d)\)", solution, re.MULTILINE) == ["0", "1", "2"]
    assert "so it is binomial" in solution


def test_an_update_names_the_data_by_its_unknown():
    assert "each with probability θ" in solution_of({"variables": BETA, "answer": "E(theta | K == 7)"})


def test_a_printed_table_hides_what_is_asked_and_gives_the_rest():
    variables = {"X": {"table": {"0": "hidden * 0.5", "2": 0.3, "10": "rest"}}}
    question = {
        "params": {"hidden": 0.9},
        "variables": variables,
        "text": "{{ table(X) }}",
        "answer": "P(X == 2)",
    }
    [draw] = show(write_bank(Path(), question))
    assert re.findall(r"0\.\d+|\?", draw["text"]) == ["0.45", "?", "0.25"]
    assert "1 − (0.45 + 0.25) = 0.3" in draw["parts"][0]["solution"]


def test_summaries_use_the_data_as_printed():
    summaries = {"mean": statistics.mean, "median": statistics.median, "var": statistics.variance, "max": max}
    draws = show(
        write_bank(Path(), DATA | parts(*(f"{name}(xs)" for name in summaries))), "--draws", 5, "--seed", 1
    )
    assert len({draw["text"] for draw in draws}) == 5
    for draw in draws:
        data = list(map(Fraction, draw["text"].split(", ")))
        assert [Fraction(part["exact"]) for part in draw["parts"]] == [
            one(data) for one in summaries.values()
        ]


@pytest.mark.parametrize(
    ("distribution", "mean", "sd"),
    [
        ({"poisson": {"mean": 4}}, 4, 2),
        ({"exponential": {"rate": 0.5}}, 2, 2),
        ({"table": {"0": 0.8, "10": "rest"}}, 2, 4),
        ({"normal": {"mean": -3, "variance": 16}}, -3, 4),
    ],
)
def test_data_follow_their_distribution(distribution, mean, sd):
    question = {"params": {"xs": {"sample": distribution, "n": 500, "places": 2}}} | parts(
        "mean(xs)", "sd(xs)"
    )
    found = [
        float(Fraction(part["exact"])) for part in show(write_bank(Path(), question), "--seed", 1)[0]["parts"]
    ]
    assert found == pytest.approx([mean, sd], abs=4 * sd / 500**0.5)


def test_rekey_keeps_each_students_data():
    exam = Exam([DATA | {"answer": "mean(xs)"}], roster="student\nann\n")
    paper = (exam.folder / "students/ann.quiz").read_text(encoding="utf-8")
    data = re.search(r"(?:\d+\.\d, ){8}\d+\.\d", paper)[0].split(", ")
    run("rekey", exam.folder, write_bank(Path(), DATA | {"answer": "max(xs)"}))
    assert float(exam.key("ann")["1"]) == max(map(float, data))


def test_a_cell_that_a_part_asks_for_is_answered_in_the_cell():
    joint = {"rows": {"X": [0, 1]}, "columns": {"Y": [0, 1]}, "cells": [[0.2, 0.1], [0.45, 0.25]]}
    bank = write_bank(
        Path(), {"joint": joint, "text": "{{ table(X, Y) }}"} | parts("P(Y == 0 and X == 1)", "E(Y)")
    )
    assert "0 warnings" in run("check", bank, "--strict").stdout
    run("generate", bank, "--format", "html", "--out", "exam")
    page = BeautifulSoup(Path("exam/students/1.html").read_text(encoding="utf-8"), "html.parser")
    assert len(page.select("td input")) == 1
    assert "0.45" not in page.select_one("table").get_text()
