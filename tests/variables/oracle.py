"""Comparing quizgen's keys with values that were found some other way."""

from fractions import Fraction

import pytest

from tests.engine.problems import exact_all

MOST_PARTS = 26


def check(folder, question, expected):
    """`expected` maps queries to values. A whole number or a Fraction must be met exactly, a float nearly."""
    queries, found = list(expected), {}
    for start in range(0, len(queries), MOST_PARTS):
        batch = queries[start : start + MOST_PARTS]
        found |= zip(batch, exact_all(folder, question, batch), strict=True)
    wrong = {
        query: {"key": str(found[query]), "expected": str(value)}
        for query, value in expected.items()
        if not agrees(found[query], value)
    }
    assert not wrong, question


def agrees(key, value):
    if isinstance(value, int | Fraction):
        return key == value
    return float(key) == pytest.approx(float(value), rel=1e-6, abs=1e-9)
