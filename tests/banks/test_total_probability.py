"""The keys of the total-probability bank, worked out again from the printed text."""

import re

import pytest

from tests.banks.blind import check, check_all_solved, numbers
from tests.banks.two_causes import posterior, total


def two_bookshops(sheet):
    dealer, from_dealer, from_market = numbers(sheet.text)
    return [total(dealer, from_dealer, from_market), posterior(1 - dealer, from_market, from_dealer)]


def three_bottling_lines(sheet):
    n = numbers(sheet.text)
    assert sum(n[:3]) == 1
    underfilled = {line: n[i] * n[i + 3] for i, line in enumerate("ABC")}
    return [underfilled[re.search(r"from line (\w)\?", sheet.text)[1]] / sum(underfilled.values())]


def four_ways_to_work(sheet):
    n = numbers(sheet.text)
    assert sum(n[::2]) == 1
    return [sum(share * late for share, late in zip(n[::2], n[1::2], strict=True))]


def ferry_tree(sheet):
    n = numbers(sheet.text)
    assert sum(n[::3]) == 1
    return [n[3] * n[5], sum(sea * delayed for sea, delayed in zip(n[::3], n[1::3], strict=True))]


def serve_tree(sheet):
    n = numbers(sheet.text)
    serve, wins, loses = n[:3] if "serve goes in and" in sheet.text else n[3:]
    return [serve * (wins if "and she wins" in sheet.text else loses)]


def missing_renewal_rate(sheet):
    overall, attend, attenders_renew = numbers(sheet.text)
    return [(overall - attend * attenders_renew) / (1 - attend)]


def two_repair_shops(sheet):
    n = numbers(sheet.text)
    north, south = (total(share, hard, simple) for share, simple, hard in (n[::2], n[1::2]))
    return [north > south]


def partition_of_a_die(sheet):
    faces = {
        "The number is 1; it is 2 or 3; it is greater than 3.": "1 23 456",
        "The number is at most 3; it is at least 3.": "123 3456",
        "The number is even; it is 1 or 2; it is 5.": "246 12 5",
        "The number is odd; it is even.": "135 246",
        "The number is less than 4; it is greater than 4.": "123 56",
    }
    return [lambda text: sorted(faces[text].replace(" ", "")) == list("123456")]


def bayes_proof_steps(sheet):
    return [
        "The definition of conditional probability",
        lambda text: "disjoint, and their union is E" in text,
        None,
    ]


def bayes_proof_many_causes(sheet):
    # The denominator is P(E) when the causes neither overlap nor leave a gap.
    return [lambda text: text.startswith("Exactly one"), None]


SOLVERS = {
    "two-bookshops": two_bookshops,
    "three-bottling-lines": three_bottling_lines,
    "four-ways-to-work": four_ways_to_work,
    "ferry-tree": ferry_tree,
    "serve-tree": serve_tree,
    "missing-renewal-rate": missing_renewal_rate,
    "two-repair-shops": two_repair_shops,
    "partition-of-a-die": partition_of_a_die,
    "bayes-proof-steps": bayes_proof_steps,
    "bayes-proof-many-causes": bayes_proof_many_causes,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_the_key_follows_from_the_text(question):
    check("total-probability", question, SOLVERS[question], draws=20)


def test_every_question_has_a_solver():
    check_all_solved("total-probability", SOLVERS)
