"""The keys of the foundations bank, worked out again from the printed text."""

import re
from fractions import Fraction
from itertools import permutations, product

import pytest

from tests.banks.blind import check, check_all_solved, numbers


def _share(outcomes, happens):
    outcomes = list(outcomes)
    return Fraction(sum(map(happens, outcomes)), len(outcomes))


def outcomes_and_events(sheet):
    assert "the act of testing" in sheet.parts[0].text
    assert "at most one alarm fails" in sheet.parts[1].text
    return ["An experiment", "{PP, PF, FP}"]


def spinner_and_die(sheet):
    _, sectors, _, faces = map(int, numbers(sheet.text))
    pairs = list(product(range(1, sectors + 1), range(1, faces + 1)))
    [target], [bar] = numbers(sheet.parts[1].text), numbers(sheet.parts[2].text)
    return [len(pairs), _share(pairs, lambda p: sum(p) == target), _share(pairs, lambda p: max(p) > bar)]


def rules_that_always_hold(sheet):
    holds = {
        r"P(A \cap B) = P(A) \, P(B)": False,
        r"P(A \cap B) = P(A) \, P(B \mid A)": True,
        r"P(A^c \mid B) = 1 - P(A \mid B)": True,
        r"P(A \cup B) = P(A) + P(B) + P(A \cap B)": False,
        r"P(A \cup B) = P(A) + P(B) - P(A \cap B)": True,
        r"P(A \mid B) = P(B \mid A)": False,
    }
    return [lambda text: holds[text]]


def hotel_extras(sheet):
    breakfast, parking, both = numbers(sheet.text)
    return [breakfast + parking - both, breakfast - both]


def pet_owners(sheet):
    dog, cat, either = numbers(sheet.text)
    return [(dog + cat - either) / (dog if "those that have a dog" in sheet.text else cat)]


def two_from_the_box(sheet):
    size, marked = map(int, numbers(sheet.text))
    counts = [(first < marked) + (second < marked) for first, second in permutations(range(size), 2)]
    return [_share(counts, lambda n: n == 2), _share(counts, lambda n: n == 1)]


def three_job_offers(sheet):
    a, b, c = numbers(sheet.text)
    return [a + (1 - a) * b + (1 - a) * (1 - b) * c]


def independent_add_ons(sheet):
    drink, dessert, both = numbers(sheet.text)
    return [drink * dessert == both]


def reversed_headline(sheet):
    _, night_riders, injured, share, _ = numbers(sheet.text)
    assert (injured * share).denominator == 1
    assert injured * share / night_riders < share
    return [None]


def guest_house_sets(sheet):
    first, last, *_ = map(int, numbers(sheet.text))
    view, bath = (set(numbers(listed)) for listed in re.findall(r"\{(.+?)\}", sheet.text, re.DOTALL))
    rooms = range(first, last + 1)
    assert view | bath <= set(rooms)
    asked = view | bath if "\N{UNION}" in sheet.parts[0].text else view & bath
    return [lambda text: set(numbers(text)) == asked, _share(rooms, lambda room: room not in view | bath)]


SOLVERS = {
    "outcomes-and-events": outcomes_and_events,
    "spinner-and-die": spinner_and_die,
    "rules-that-always-hold": rules_that_always_hold,
    "hotel-extras": hotel_extras,
    "pet-owners": pet_owners,
    "two-from-the-box": two_from_the_box,
    "three-job-offers": three_job_offers,
    "independent-add-ons": independent_add_ons,
    "reversed-headline": reversed_headline,
    "guest-house-sets": guest_house_sets,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_the_key_follows_from_the_text(question):
    check("foundations", question, SOLVERS[question], draws=20)


def test_every_question_has_a_solver():
    check_all_solved("foundations", SOLVERS)
