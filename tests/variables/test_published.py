"""Published problems get their values, and most get a mistake of their own."""

import json
from fractions import Fraction

import pytest

from tests.support import CASES, show, write_bank

PROBLEMS = json.loads((CASES / "variables.json").read_bytes())


def part_of(problem, folder):
    return show(write_bank(folder, problem["model"] | {"answer": problem["answer"]}))[0]["parts"][0]


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem["id"])
def test_the_value(problem, tmp_path):
    found, value = Fraction(part_of(problem, tmp_path)["exact"]), Fraction(problem["value"])
    assert found == (pytest.approx(value, rel=1e-11) if "." in problem["value"] else value)


def test_most_have_a_mistake_other_than_the_complement(tmp_path):
    names = [{one["name"] for one in part_of(problem, tmp_path)["mistakes"]} for problem in PROBLEMS]
    assert sum(bool(own - {"complement"}) for own in names) >= 0.7 * len(PROBLEMS)
