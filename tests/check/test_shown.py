"""What the student must be shown, and what they must not."""

import pytest

from tests.check.planting import FIXED, SCREEN, SUM, commands, error, passes, percents, warning, wholes
from tests.support import show

JOINT = {"answer": "P(ill and positive)"}
RATES = "The test flags {{ hit }} of the ill, and {{ alarm }} of the rest."
FIXED_RATES = "The test flags 95% of the ill, and 8% of the rest."


def with_prior(value, words, question=FIXED):
    return question | {"given": question["given"] | {"P(ill)": value}, "text": f"{words} {FIXED_RATES}"}


def test_a_hidden_param_is_proved_by_two_draws_that_read_alike():
    found = error(SCREEN | {"text": RATES})
    assert "depends on 'share'" in found
    [first], [second] = (show(*command[1:]) for command in commands(found))
    assert first["text"] == second["text"]
    assert first["parts"][0]["answer"] != second["parts"][0]["answer"]


@pytest.mark.parametrize(
    "question",
    [
        SUM | {"text": "Take {{ a }} and {{ a }}."},
        SUM | {"text": "Take {{ a }} and about {{ 10 * round(b / 10) }}."},
        SUM | {"text": "Take {{ a }}. Is it the larger?", "answer": "a > b", "type": "true-false"},
        SUM | {"text": "Take {{ a }}.", "solution": "Add {{ b }}."},
        SUM | {"params": SUM["params"] | {"c": "2 * b"}, "text": "Take {{ a }}.", "answer": "a + c"},
    ],
)
def test_a_hidden_param_without_a_model(question):
    assert "depends on 'b'" in error(question)


@pytest.mark.parametrize(
    "text",
    [
        "{{ 1 - share }} are well. " + RATES,
        "Of 200 people, {{ 200 * share }} are ill. " + RATES,
        "{{ tree }}",
        "{{ table }}",
        "{{ frequencies(10000) }}",
    ],
)
def test_a_param_that_is_shown_another_way(text):
    assert passes(SCREEN | {"text": text})


def test_a_param_that_the_answer_does_not_need():
    assert passes(SCREEN | {"text": "{{ share }} are ill; {{ hit }} of those test positive."} | JOINT)


def test_a_given_that_only_a_later_part_shows_and_needs():
    parts = [JOINT | {"text": "Both?"}, {"text": "Of the rest, {{ alarm }} do.", "answer": "P(positive)"}]
    question = SCREEN | {"text": "{{ share }} are ill; {{ hit }} of those test positive.", "parts": parts}
    del question["answer"]
    assert passes(question)


@pytest.mark.parametrize("words", ["Some are ill.", "12% are ill.", "One is picked."])
def test_a_fixed_given_that_is_left_out_or_mistyped(words):
    assert "P(ill) uses 10%" in error(with_prior("10%", words))


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("10%", "One patient in ten is ill."),
        ("10%", "A tenth are ill."),
        ("10%", "Ten per cent are ill."),
        ("10%", "90% are well."),
        ("10%", "$P(I) = 0.1$."),
        ("10%", "$P(I) = 10\\%$."),
        ("10%", "The odds of illness are 1 to 9."),
        ("10%", "The share is 0,1."),
        ("0.1%", "One in 1,000 is ill."),
        ("0.5%", "One in two hundred is ill."),
        ("35%", "Thirty-five percent are ill."),
        ("50%", "Half are ill."),
        ("50%", "Either is as likely."),
        ("75%", "Three quarters are ill."),
        ("2/7", "$P(I) = \\frac{2}{7}$."),
        ("1/6", "A die picks who is ill."),
        ("0.3 * 0.4", "30% are exposed, and 40% of those are ill."),
    ],
)
def test_a_fixed_given_that_is_stated_another_way(value, words):
    assert passes(with_prior(value, words))


def test_a_number_that_words_may_state_is_only_a_warning():
    text = "Uno de cada diez está enfermo. Da positivo el 95% de ellos y el 8% del resto."
    assert "seems never shown" in warning(FIXED | {"text": text})


def test_a_fixed_given_that_no_part_needs():
    assert passes(FIXED | JOINT | {"text": "10% are ill; 95% of those test positive."})


def test_a_constant_param_that_is_left_out():
    question = SUM | {"params": SUM["params"] | {"fee": "250"}, "answer": "a + b + fee"}
    assert "fee = 250" in error(question)
    assert passes(question | {"text": SUM["text"] + " Add {{ fee }}."})


def test_a_storys_number_that_is_left_out():
    stories = {"story": [{"who": "cats", "rate": "13%"}, {"who": "dogs", "rate": "17%"}]}
    question = SUM | {"params": SUM["params"] | stories, "answer": "a * b * story.rate"}
    assert "story.rate = " in error(question | {"text": SUM["text"] + " {{ story.who }}"})
    assert passes(question | {"text": SUM["text"] + " {{ story.who }} {{ story.rate }}"})


def test_counts_without_their_table():
    question = {
        "events": {"near": "lives near", "cycles": "cycles"},
        "counts": {"rows": "near", "columns": "cycles", "cells": [["40", "65"], ["75", "310"]]},
        "answer": "P(near | cycles)",
    }
    assert "never shown the counts" in error(question | {"text": "See the table."})
    assert passes(question | {"text": "{{ table }}"})


def test_a_question_that_prints_its_answer():
    assert "prints the answer" in error(SUM | {"text": SUM["text"] + " They make {{ a + b }}."})
    assert "prints the answer" in error(
        SCREEN | {"text": SCREEN["text"] + " {{ round(P(ill | positive), 4) }}"}
    )
    assert "prints the answer" in warning(FIXED | {"text": FIXED["text"] + " It is 0.57."})


def test_a_half_is_no_datum_of_a_die():
    die = {"variables": {"X": {"integers": {"from": "1", "to": "6"}}}, "answer": "P(X > 3)"}
    assert "prints the answer" in warning(die | {"text": "Roll a die. It shows over 3 with chance 0.5."})


def test_a_later_part_that_prints_an_earlier_answer():
    parts = [{"text": "Add.", "answer": "a + b"}, {"text": "Treble {{ a + b }}.", "answer": "3 * (a + b)"}]
    question = {"params": SUM["params"], "text": SUM["text"], "parts": parts}
    assert "prints the answer to part a" in error(question)


def test_picking_out_a_printed_number_is_no_leak():
    assert passes(SCREEN | {"answer": "P(positive | ill)"})
    assert passes(SUM | {"answer": "max(a, b)"})
    assert passes(SUM | {"params": {"a": wholes(2, 30), "b": percents(10, 90)}, "answer": "a * b"})


def test_params_of_which_only_the_sum_is_printed():
    question = SUM | {
        "params": SUM["params"] | {"c": wholes(1, 9000)},
        "text": "Take {{ a + b }} and {{ c }}.",
    }
    assert "depends on 'a' and 'b'" in error(question | {"answer": "a * c"})
    assert passes(question | {"answer": "(a + b) * c"})


def test_a_rubric_that_needs_a_hidden_param():
    essay = {"params": SUM["params"], "type": "written", "solution": "It is {{ a + b }}."}
    assert "rubric depends on 'b'" in warning(essay | {"text": "Take {{ a }}."})
    assert passes(essay | {"text": SUM["text"]})
