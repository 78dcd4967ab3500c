"""Variety, guessing and marking."""

import pytest

from quizgen.numeric import Fraction
from quizgen.records.marks import Mark
from tests.check.planting import FIXED, SCREEN, SUM, checked, error, passes, percents, warning, wholes

LARGER = SUM | {"answer": "a > b", "type": "true-false"}


def written(first, second, **more):
    choices = [{"text": "The first", "correct": first}, {"text": "The second", "correct": second}]
    return {"params": SUM["params"], "text": SUM["text"], "choices": choices, **more}


def test_few_variants():
    assert "only 4 distinct variants" in warning(SUM | {"params": {"a": ["11", "15"], "b": ["20", "30"]}})
    assert passes(SUM)
    assert passes(FIXED)


def test_a_starved_stretch_of_a_range():
    found = warning(SUM | {"require": ["a > 25"]})
    assert "no chance of a = 1" in found and "'a > 25' does not hold" in found


def test_a_starved_story():
    params = SUM["params"] | {"story": [{"who": "cats", "least": "0"}, {"who": "dogs", "least": "99"}]}
    assert "story = {dogs, ...}" in warning(SUM | {"params": params, "require": ["a > story.least"]})


@pytest.mark.parametrize("condition", ["a != 20", "a != b", "a < b", "whole((a + b) / 5)"])
def test_redraws_that_leave_the_ranges_in_use(condition):
    assert passes(SUM | {"require": [condition]})


def test_draws_that_are_nearly_all_thrown_away():
    wide = SUM | {"params": {"a": wholes(1, 500), "b": wholes(1, 500)}, "require": ["a == b"]}
    assert "'generate' may give up" in warning(wide)


@pytest.mark.parametrize(
    "question",
    [
        SUM | {"answer": "7 * (a + b) / (b + a)"},
        LARGER | {"answer": "a + b > 5"},
        written("a > 5", "a <= 5"),
        written("true", "false", order="fixed"),
    ],
)
def test_a_key_that_never_varies(question):
    assert "never varies" in warning(question)


@pytest.mark.parametrize(
    "question",
    [LARGER, written("a > b", "a <= b"), written("a > b", "a <= b", order="fixed"), written("true", "false")],
)
def test_a_balanced_key(question):
    assert passes(question)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        (LARGER | {"answer": "a > 14"}, "always True"),
        (written("a <= 14", "a > 14", order="fixed"), "always B"),
        (written("a <= 14", "a > 14"), "always the bank's choice 2"),
    ],
)
def test_a_lopsided_key(question, rule):
    assert f"'{rule}' wins" in warning(question)


def test_generated_choices_that_a_rule_beats():
    """Nothing can lie below a count of 0."""
    nearly_none = SUM | {"answer": "0 if a > 13 else a + b", "as": "count", "type": "choice"}
    assert "'rank 1 by size' wins" in warning(nearly_none)


@pytest.mark.parametrize("draws", [1, 3, 10, 30])
def test_luck_raises_no_guessing_warning(draws):
    for name in "abcde":  # the id seeds the draws
        assert passes(LARGER | {"id": name}, "--draws", draws)
        assert passes(SCREEN | {"id": name, "type": "choice"}, "--draws", draws)


@pytest.mark.parametrize(
    ("loose", "tight"), [({"tolerance": "0.15"}, {"tolerance": "0.01"}), ({"digits": "0"}, {"digits": "3"})]
)
def test_an_authors_margin_that_lets_a_mistake_in(loose, tight):
    found = error(FIXED | loose)
    assert "gets full marks" in found and f"'{next(iter(loose))}'" in found
    assert passes(FIXED | tight)


def test_a_margin_that_only_redraws_keep_harmless():
    rare = SCREEN | {"params": SCREEN["params"] | {"share": percents(1, 4)}}
    assert "which are redrawn" in checked(rare | {"tolerance": "0.07"}, status=0)
    assert passes(rare | {"tolerance": "0.002"})


@pytest.mark.parametrize(("status", "missed"), [("wrong", "it is right"), ("right", "it is unreadable")])
def test_the_grader_is_really_asked(monkeypatch, status, missed):
    def marks_alike(_variant, responses, _credit):
        return [Mark(response, status, Fraction(0)) for response in responses]

    monkeypatch.setattr("quizgen.checking.marks.mark_variant", marks_alike)
    assert missed in checked(SUM, status=1)
