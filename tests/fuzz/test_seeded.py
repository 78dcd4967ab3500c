"""The first seeds of each fuzz target. benchmarks/fuzz.py goes on from there."""

from random import Random

import pytest

from tests.fuzz.targets import TARGETS, attempt

RUNS = {"expressions": 400, "responses": 1000, "math": 150, "answer_files": 300, "sheets": 100, "banks": 12}
RUNS |= {"printed_math": 5, "grading": 4, "texts": 10}


@pytest.mark.parametrize("target", TARGETS)
def test_random_input_is_served_or_refused_with_a_fix(target):
    accepted = [attempt(target, Random(seed)) for seed in range(RUNS.get(target, 20))]
    assert any(accepted), "No input reaches past the first checks."
