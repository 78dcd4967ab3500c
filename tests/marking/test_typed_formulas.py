"""Formulas, units and `simplified`, through the commands."""

import pytest

from tests.marking.test_doubts import graded
from tests.support import read_csv, run, write_bank

WAYS = {"answer": "choose(10, 3)", "as": "count"}
CALLS = {"answer": "poisson(1, 2)"}
WAIT = {"text": "Buses come every 25 min. Find the mean wait in min.", "answer": "25/2"}


@pytest.mark.parametrize(
    ("question", "response", "status"),
    [
        (WAYS, "C(10,3)", "right"),
        (WAYS, "10P3", "wrong"),
        (CALLS, "2e^-2", "right"),
        ({"answer": "sqrt(2.1)"}, "√2.1", "right"),
        (WAIT, "12.5 min", "right"),
        (WAIT | {"text": "Find the mean."}, "12.5 min", "unreadable"),
        (WAYS | {"simplified": True}, "C(10,3)", "unreadable"),
        (WAYS | {"simplified": True}, "C(10,3) = 120", "right"),
        (WAYS | {"simplified": False}, "C(10,3)", "right"),
        (CALLS | {"simplified": True}, "2e^-2 = 0", "wrong"),
    ],
)
def test_a_formula_or_a_unit_is_marked(tmp_path, question, response, status):
    assert graded(tmp_path, question, response)["status"] == status
    assert len(read_csv(tmp_path / "out/results/review.csv")) == (status == "unreadable")


def test_take_asks_for_the_number_and_knows_the_unit(tmp_path):
    bank = write_bank(tmp_path, WAYS | {"simplified": True}, WAIT)
    run("generate", bank, "--format", "quiz", "--out", "out")
    [paper] = (tmp_path / "out").rglob("*.quiz")
    result = run("take", paper, "--student", "s1", input="C(10,3)\n12.5 min\n")
    assert result.stdout.count("Work it out") == 1
    assert "answer 1 is saved as typed. Work that out." in result.stderr
    assert "answer 2" not in result.stderr
