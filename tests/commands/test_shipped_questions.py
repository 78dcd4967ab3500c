"""Each shipped answer, worked out again from the numbers in the order that a student reads them."""

import json
import re
from fractions import Fraction

import pytest

from tests.support import run, show


def total(prior, hit, false_alarm):
    return prior * hit + (1 - prior) * false_alarm


def posterior(prior, hit, false_alarm):
    return prior * hit / total(prior, hit, false_alarm)


def late_parcel(numbers, text):
    row = ["van", "bike", "post"].index(re.search(r"by (\w+)\?", text)[1])
    return [numbers[3 * row] / numbers[9]]


ORACLES = {
    "car-rattle": lambda n, _: [posterior(*n)],
    "spam-count": lambda n, _: [n[0] * (1 - n[1]) * n[3]],
    "all-caps": lambda n, _: [total(*n), posterior(*n)],
    "fraud-detector": lambda n, _: [posterior(n[0], n[1], 1 - n[2])],
    "fraud-error-rates": lambda n, _: [1 - n[1], 1 - n[0], total(n[2], n[0], 1 - n[1])],
    "flu-shot-table": lambda n, _: [n[6] / n[8], n[0] / n[8], n[0] / n[2]],
    "late-parcel-table": late_parcel,
    "clubs-table": lambda n, _: [1 - n[4] / n[8]],
}
SHIPPED = {q["question"]: q["bank"] for q in map(json.loads, run("list", "--json").stdout.splitlines())}


@pytest.mark.parametrize("question", SHIPPED)
def test_the_key_follows_from_the_text(question):
    for draw in show(SHIPPED[question], question, "--draws", 20, "--seed", "s"):
        printed = re.findall(r"(\d+(?:\.\d+)?)(%?)", draw["text"])
        numbers = [Fraction(digits) / (100 if percent else 1) for digits, percent in printed]
        assert [Fraction(part["exact"]) for part in draw["parts"]] == ORACLES[question](numbers, draw["text"])
