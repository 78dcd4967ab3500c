"""Filling in a table: each cell by its shortest route, and from the student's own earlier cells."""

import pytest

from tests.support import read_csv, run, show, write, write_bank

QUESTION = {
    "events": {"a": ["smokes", "does not"], "b": ["ill", "well"]},
    "counts": {"rows": "a", "columns": "b", "cells": [[46, 40], [12, 200]]},
    "text": "{{ table(hide=[a and b, not a, not a and b]) }}",
    "parts": [{"text": "Find it.", "answer": f"N({cell})"} for cell in ("a and b", "not a", "not a and b")],
}


def test_a_cell_is_derived_from_its_own_row_or_column(tmp_path):
    [draw] = show(write_bank(tmp_path, QUESTION))
    assert any(route in draw["parts"][2]["solution"] for route in ("58 − 46 = 12", "212 − 200 = 12"))


@pytest.mark.parametrize("answers", ["{1a: 36, 1b: 212, 1c: 22}", "{1a: 46, 1b: 222, 1c: 22}"])
def test_either_route_follows_through(tmp_path, answers):
    run("generate", write_bank(tmp_path, QUESTION), "--format", "quiz", "--out", "out")
    run("grade", "out", write(tmp_path / "s1.yaml", f"student: s1\nanswers: {answers}\n"))
    assert read_csv(tmp_path / "out/results/answers.csv")[2]["note"] == "follow-through"
