"""The keys of the diagnostics bank, worked out again from the printed text."""

import re
from fractions import Fraction

import pytest

from tests.banks.blind import check, check_all_solved, numbers
from tests.banks.two_causes import posterior, total


def fraud_detector(sheet):
    fraud, sensitivity, specificity = numbers(sheet.text)
    return [posterior(fraud, sensitivity, 1 - specificity)]


def fraud_error_rates(sheet):
    sensitivity, specificity, fraud = numbers(sheet.text)
    return [1 - specificity, 1 - sensitivity, total(fraud, sensitivity, 1 - specificity)]


def fraud_rate_meaning(sheet):
    sensitivity, specificity = numbers(sheet.text)
    rates = {
        "true positive": sensitivity,
        "false negative": 1 - sensitivity,
        "true negative": specificity,
        "false positive": 1 - specificity,
    }
    asked = re.search(r"its (\w+ \w+) rate", sheet.text)[1]
    return [lambda text: numbers(text) == [rates[asked]]]


def rapid_virus_test(sheet):
    infected, sensitivity, specificity = numbers(sheet.text)
    return [posterior(infected, sensitivity, 1 - specificity)]


def workplace_drug_test(sheet):
    users, missed, false_alarm = numbers(sheet.text)
    return [posterior(users, 1 - missed, false_alarm)]


def negative_throat_swab(sheet):
    strep, sensitivity, specificity = numbers(sheet.text)
    return [posterior(strep, 1 - sensitivity, specificity)]


def rare_disease_frequencies(sheet):
    people, ill, hit, false_alarm = numbers(sheet.text)
    return [people * ill * hit, people * (1 - ill) * false_alarm, posterior(ill, hit, false_alarm)]


def diabetes_screen_table(sheet):
    found, missed, _, alarmed, cleared, *_ = numbers(sheet.text)
    adults = found + missed + alarmed + cleared
    return [
        found / (found + missed),
        cleared / (alarmed + cleared),
        (found + missed) / adults,
        cleared / (cleared + missed),
        cleared / adults,
    ]


def confirmatory_test(sheet):
    infected, milk_hit, milk_clear, blood_hit, blood_clear = numbers(sheet.text)
    return [
        posterior(infected, milk_hit, 1 - milk_clear),
        posterior(infected, milk_hit * blood_hit, (1 - milk_clear) * (1 - blood_clear)),
    ]


def new_population(sheet):
    first, second, sensitivity, specificity = numbers(sheet.text)

    def measures(ill):
        predictive = posterior(ill, sensitivity, 1 - specificity)
        return {
            "The share of positive results that are false": 1 - predictive,
            "The share of all results that are positive": total(ill, sensitivity, 1 - specificity),
            "The share of people with the disease who test negative": 1 - sensitivity,
            "The negative predictive value": posterior(1 - ill, specificity, 1 - sensitivity),
            "The positive predictive value": predictive,
        }

    return [lambda text: measures(second)[text] > measures(first)[text]]


def mostly_false_alarms(sheet):
    cracked, rejected, passed = numbers(sheet.text)
    return [posterior(1 - cracked, 1 - passed, rejected) > Fraction(1, 2)]


def accurate_note_checker(sheet):
    accuracy, forged = numbers(sheet.text)
    for sensitivity in (0, 1):
        specificity = (accuracy - forged * sensitivity) / (1 - forged)
        assert 0 <= specificity <= 1
    sensitivity, specificity = numbers(sheet.parts[0].text)
    return [posterior(forged, sensitivity, 1 - specificity), "It may be anything from 0% to 100%."]


SOLVERS = {
    "fraud-detector": fraud_detector,
    "fraud-error-rates": fraud_error_rates,
    "fraud-rate-meaning": fraud_rate_meaning,
    "rapid-virus-test": rapid_virus_test,
    "workplace-drug-test": workplace_drug_test,
    "negative-throat-swab": negative_throat_swab,
    "rare-disease-frequencies": rare_disease_frequencies,
    "diabetes-screen-table": diabetes_screen_table,
    "confirmatory-test": confirmatory_test,
    "test-in-a-new-population": new_population,
    "mostly-false-alarms": mostly_false_alarms,
    "accurate-note-checker": accurate_note_checker,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_the_key_follows_from_the_text(question):
    check("diagnostics", question, SOLVERS[question], draws=20)


def test_every_question_has_a_solver():
    check_all_solved("diagnostics", SOLVERS)
