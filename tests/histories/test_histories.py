"""Random terms of grading, each checked after every run. `benchmarks/histories.py` plays many more."""

from collections import Counter

import pytest

from tests.histories.history import MOST_NEEDLESS, make_worlds, play, scratch_folder

SEEDS = range(6)


@pytest.fixture(scope="module")
def worlds():
    with scratch_folder() as folder:
        yield make_worlds(folder)


def test_every_grade_is_the_oracles_or_under_review_for_a_reason(worlds):
    tally = sum((play(seed, worlds) for seed in SEEDS), Counter())
    assert tally["needless"] < MOST_NEEDLESS * tally["checks"]
    # Histories in which nobody got a grade would pass whatever quizgen did.
    assert tally["graded"] > tally["checks"] / 4
    assert tally["settled"] > len(SEEDS)
