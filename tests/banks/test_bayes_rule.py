"""The keys of the bayes-rule bank, worked out again from the printed text."""

import re
from fractions import Fraction

import pytest

from tests.banks.blind import check, check_all_solved, numbers
from tests.banks.two_causes import posterior, total


def car_rattle(sheet):
    return [posterior(*numbers(sheet.text))]


def spam_count(sheet):
    emails, spam, _, false_alarm = numbers(sheet.text)
    return [emails * (1 - spam) * false_alarm]


def all_caps(sheet):
    return [total(*numbers(sheet.text)), posterior(*numbers(sheet.text))]


def uniform_from_afar(sheet):
    return [posterior(*numbers(sheet.text), 1)]


def two_libraries(sheet):
    town, town_intact, campus_intact = numbers(sheet.text)
    return [
        total(town, town_intact, campus_intact),
        posterior(town, town_intact, campus_intact),
        posterior(town, 1 - town_intact, 1 - campus_intact),
    ]


def replaced_ceo(sheet):
    return [posterior(*numbers(sheet.text))]


def popcorn_evening(sheet):
    cinema, popcorn_there, popcorn = numbers(sheet.text)
    return [cinema * popcorn_there / popcorn]


def name_the_term(sheet):
    terms = ["prior", "likelihood", "marginal probability of the evidence", "posterior"]
    printed = dict(zip(terms, numbers(sheet.text), strict=True))
    prior, likelihood, evidence, after = printed.values()
    assert abs(prior * likelihood / evidence - after) <= Fraction(1, 200)
    asked = re.search(r"which number is the (.+)\?", sheet.text)[1]
    return [lambda text: numbers(text) == [printed[asked]]]


def what_adds_to_one(sheet):
    kinds = set(re.search(r"is either (\w+) or ([\w ]+)\.", sheet.text).groups())

    def is_one(text):
        # The terms must share one condition, and their events must cover every case.
        events, conditions = zip(*re.findall(r"P\((.+?)(?: \| (.+?))?\)", text), strict=True)
        return len(set(conditions)) == 1 and set(events) in (kinds, set("XYZ"))

    return [is_one]


def night_shift_blame(sheet):
    return [posterior(*numbers(sheet.text)) > Fraction(1, 2)]


def helmet_headline(sheet):
    helmets, among_injured = numbers(sheet.text)
    # The blogger's premise is true, and the conclusion false.
    assert Fraction(1, 2) < among_injured < helmets
    return [None]


def leaking_cork_terms(sheet):
    warm, leaks_if_warm, leaks_if_cool = numbers(sheet.text)
    return [leaks_if_warm, total(warm, leaks_if_warm, leaks_if_cool), "The model evidence"]


def lynx_camera_estimate(sheet):
    _, photos, hit, _, others = numbers(sheet.text)
    exact = posterior(1 / photos, hit, 1 / others)
    # One choice must be close, in the odds, and not merely the nearest.
    return [lambda text: 2 / 3 < exact / (1 - exact) * (1 / numbers(text)[0] - 1) < 3 / 2]


SOLVERS = {
    "car-rattle": car_rattle,
    "spam-count": spam_count,
    "all-caps": all_caps,
    "uniform-from-afar": uniform_from_afar,
    "two-libraries": two_libraries,
    "replaced-ceo": replaced_ceo,
    "popcorn-evening": popcorn_evening,
    "name-the-term": name_the_term,
    "what-adds-to-one": what_adds_to_one,
    "night-shift-blame": night_shift_blame,
    "helmet-headline": helmet_headline,
    "leaking-cork-terms": leaking_cork_terms,
    "lynx-camera-estimate": lynx_camera_estimate,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_the_key_follows_from_the_text(question):
    check("bayes-rule", question, SOLVERS[question], draws=20)


def test_every_question_has_a_solver():
    check_all_solved("bayes-rule", SOLVERS)
