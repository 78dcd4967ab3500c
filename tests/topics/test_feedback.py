"""What a mistake's feedback says that the student did."""

import pytest

from quizgen.authoring.bank import load_bank
from quizgen.drawing.variants import draw_variant
from quizgen.records.document import plain_text
from quizgen.records.paper import Language
from quizgen.rendering.wording import Wording
from tests.support import write_bank

SPAM = {
    "text": "Of 500 emails, 30% are spam. The filter flags 90% of spam and 20% of the rest.",
    "events": {"spam": "spam", "flagged": "flagged"},
    "given": {"P(spam)": "30%", "P(flagged | spam)": "90%", "P(flagged | not spam)": "20%"},
}
TABLE = {
    "text": "{{ table }}",
    "events": {"near": "near", "cycles": "cycles"},
    "counts": {"rows": "near", "columns": "cycles", "cells": [["40", "65"], ["75", "310"]]},
}
ODDS = {"text": "The chance is 58%.", "answer": "58% / (1 - 58%)", "as": "odds"}
PERCENT = SPAM | {"answer": "P(flagged)", "as": "percent"}
COUNT = SPAM | {"answer": "500 * P(spam and flagged)", "as": "count"}


def said(folder, question, seeds=1, strings=None):
    """Each mistake's name with its feedback."""
    [template] = load_bank(str(write_bank(folder, question))).templates
    wording = Wording(Language(strings or {}))
    parts = [draw_variant(template, str(seed), wording).parts[0] for seed in range(seeds)]
    found = [(one.mistake, one.feedback) for part in parts for one in part.choices]
    found += [(one.name, one.feedback) for one in parts[0].number.mistakes]
    return "\n".join(f"{name}: {plain_text(feedback)}" for name, feedback in found)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (ODDS, "probability-for-odds: Your answer matches the 58% in the question. That is a probability."),
        (SPAM | {"answer": "P(spam | flagged)"}, "the 90% in the question, which is P(flagged | spam)."),
        (
            PERCENT,
            "= 0.59 = 59%. That is the chance of the opposite of what was asked. Subtract it from 100%.",
        ),
        (PERCENT, "0.9 + 0.2 = 1.1 = 110%."),
        (PERCENT, "can never be more than 100%"),
        (COUNT, "complement: Your answer matches 365 out of 500, from using"),
        (TABLE | {"answer": "P(near | cycles)"}, "inverse: Your answer matches P(cycles | near) = 40 / 105"),
        (TABLE | {"answer": "P(near | cycles)"}, "divide by P(cycles) = 115 / 490."),
        (TABLE | {"answer": "P(near or cycles)"}, "(105 + 115) / 490 ≈ 0.4490."),
        (TABLE | {"answer": "P(near and cycles)"}, "(105 / 490) × (115 / 490)"),
    ],
)
def test_the_working_is_a_students_own_in_the_scale_asked_for(tmp_path, question, expected):
    assert expected in said(tmp_path, question)


def test_a_count_is_not_subtracted_from_one(tmp_path):
    assert "from 1" not in said(tmp_path, COUNT)


@pytest.mark.parametrize(
    ("question", "answer"), [(ODDS, "1.38"), ({"answer": "0.37", "as": "probability"}, "0.37")]
)
def test_no_working_starts_from_the_right_answer(tmp_path, question, answer):
    feedback = said(tmp_path, question)
    assert "That is" in feedback
    assert answer not in feedback


def test_a_wrong_number_is_named_and_written_as_the_question_has_it(tmp_path):
    feedback = said(tmp_path, SPAM | {"answer": "P(spam | flagged)", "type": "choice"}, 60)
    assert "70% in place of 30%. The 30% is P(spam). The 70% is its complement" in feedback
    assert "20% in place of 30%. The 30% is P(spam). The 20% is P(flagged | not" in feedback


def test_a_wrong_number_in_a_distribution_is_named(tmp_path):
    question = {
        "params": {"m": "156", "s": "10"},
        "text": "The mean is {{ m }} and the SD is {{ s }}. How many are under 149?",
        "variables": {"W": {"normal": {"mean": "m", "sd": "s"}}},
        "answer": "P(W < 149)",
        "type": "choice",
    }
    assert "in place of 10. The 10 is the standard deviation of W." in said(tmp_path, question, 30)


def test_an_older_translation_gets_no_english_for_a_special_case(tmp_path):
    strings = {"mistakes.matches": "Das ist {working}.", "mistakes.complement": "Gegenteil."}
    assert "= 59%. Gegenteil." in said(tmp_path, PERCENT, strings=strings)
