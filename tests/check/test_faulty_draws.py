"""Errors that only some draws hit."""

import pytest

from tests.check.planting import SCREEN, SUM, checked, commands, error, findings, passes, percents, wholes
from tests.support import run

QUOTIENT = SUM | {"answer": "100 / (a - b)"}


def test_a_division_by_zero_is_reported_once_with_a_command_that_repeats_it():
    found = error(QUOTIENT)
    assert "bank.yaml:" in found and "(question q1)" in found and "Fix: " in found
    [command] = commands(found)
    assert "divides by zero" in run(*command, status=1).stderr


def test_a_fault_that_require_excludes_is_none():
    assert passes(QUOTIENT | {"require": ["a != b"]})


def test_require_excludes_the_fault_of_a_param_that_is_worked_out_before_it():
    question = SUM | {"params": SUM["params"] | {"c": "100 / (a - b)"}, "answer": "c"}
    assert "--set a=" in error(question)
    assert passes(question | {"require": ["a != b"]})


def test_a_fault_at_one_corner_of_wide_ranges_is_found():
    wide = SUM | {"params": {"a": wholes(1, 9000), "b": wholes(1, 9000)}}
    assert "--set a=9000 --set b=1" in error(wide | {"answer": "9000 / (8999 + b - a)"})
    assert passes(wide | {"answer": "9000 / (9000 + b - a) + a"})


def test_a_given_out_of_range():
    given = SCREEN["given"] | {"P(positive | ill)": "hit + alarm"}
    assert "P(positive | ill)" in error(SCREEN | {"given": given})
    assert passes(SCREEN | {"given": given, "require": ["hit + alarm < 1"]})


def test_a_count_out_of_range():
    table = {
        "params": {"a": wholes(20, 90), "b": wholes(30, 90)},
        "events": {"near": "lives near", "cycles": "cycles"},
        "counts": {"rows": "near", "columns": "cycles", "cells": [["a", "b - a"], ["75", "310"]]},
        "text": "{{ table }}",
        "answer": "P(near | cycles)",
    }
    assert "no count" in error(table)
    assert passes(table | {"require": ["a < b"]})


def test_an_answer_out_of_range():
    shares = SUM | {"params": {"a": percents(10, 55), "b": percents(10, 50)}, "as": "probability"}
    assert "out of range" in error(shares)
    assert passes(shares | {"require": ["a + b < 1"]})


def test_impossible_givens_are_redrawn_by_design():
    assert passes(
        {
            "params": {"a": percents(30, 60), "b": percents(30, 60), "both": percents(15, 35)},
            "events": {"x": "x", "y": "y"},
            "given": {"P(x)": "a", "P(y)": "b", "P(x and y)": "both"},
            "text": "The shares are {{ a }}, {{ b }} and {{ both }}.",
            "answer": "P(x or y)",
        }
    )


@pytest.mark.parametrize("where", ["text", "solution"])
def test_a_fault_in_text_that_few_draws_reach(where):
    assert "divides by zero" in error(SUM | {where: SUM["text"] + " {{ round(1 / (80 - a - b), 2) }}"})


def test_a_value_that_only_sometimes_prints_exactly():
    assert "can't be printed exactly" in error(SUM | {"text": SUM["text"] + " A third is {{ a / 3 }}."})


def test_a_question_that_no_draw_satisfies():
    assert "'a > 99' does not hold" in error(SUM | {"require": ["a > 99"]})


def test_one_run_reports_each_of_a_questions_faults():
    report = checked(SUM | {"text": "Take {{ a }}.", "answer": "100 / (a - b)"}, status=1)
    assert len(findings(report)) == 2 and "divides by zero" in report and "depends on 'b'" in report


def test_the_command_names_a_story_and_quotes_text():
    params = {"story": [{"n": "2", "who": "a cat"}, {"n": "1", "who": "a dog"}], "pet": ["old $5 friend"]}
    question = SUM | {"params": SUM["params"] | params, "answer": "(a + b) / (story.n - 1)"}
    question["text"] += " {{ story.who }} {{ story.n }} {{ pet }}"
    [command] = commands(error(question))
    assert "pet=old $5 friend" in command
    assert "divides by zero" in run(*command, status=1).stderr
