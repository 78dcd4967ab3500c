"""The odds bank, solved again from its printed text."""

from fractions import Fraction

import pytest

from tests.banks.blind import cells, check, check_all_solved, numbers


def odds(probability):
    return probability / (1 - probability)


def odds_and_back(sheet):
    [win] = numbers(sheet.parts[0].text)
    against, in_favour = numbers(sheet.parts[1].text)
    return [odds(win), in_favour / (against + in_favour)]


def doping_odds(sheet):
    doping, sensitivity, specificity = numbers(sheet.text)
    caught, accused = doping * sensitivity, (1 - doping) * (1 - specificity)
    return [sensitivity / (1 - specificity), caught / accused, caught / (caught + accused)]


def shipwreck_odds(sheet):
    wreck, other, factor = numbers(sheet.text)
    return [wreck * factor / (wreck * factor + other)]


def which_warbler(sheet):
    fat = {name.lower(): numbers(share)[0] * numbers(rate)[0] for name, share, rate in cells(sheet.text)[1:]}
    [asked] = [name for name in fat if name in sheet.text.splitlines()[-1]]
    return [fat[asked] / sum(fat.values())]


def bag_of_dice(sheet):
    total, *counts, _, roll = numbers(sheet.text)
    assert total == sum(counts)
    weight = {
        sides: Fraction(roll <= sides, sides) * n for sides, n in zip((4, 6, 8, 12), counts, strict=True)
    }
    return [weight[6] / weight[12], weight[8] / sum(weight.values())]


def two_clues_login(sheet):
    attacks, owners, abroad_attack, abroad_owner, usual_attack, usual_owner = numbers(sheet.text)
    factor = abroad_attack * usual_attack / (abroad_owner * usual_owner)
    return [factor, factor * attacks / owners]


def evidence_needed_to_drill(sheet):
    prior, needed = numbers(sheet.text)
    return [odds(needed) / odds(prior)]


def painting_attribution(sheet):
    master, under_master, under_pupil = numbers(sheet.text)
    return [master * under_master > (1 - master) * under_pupil]


def what_a_factor_says(sheet):
    [factor] = numbers(sheet.text)
    return [f"The pattern is {factor} times as likely under arson as under accident."]


SOLVERS = {
    "odds-and-back": odds_and_back,
    "doping-odds": doping_odds,
    "shipwreck-odds": shipwreck_odds,
    "which-warbler": which_warbler,
    "bag-of-dice": bag_of_dice,
    "two-clues-login": two_clues_login,
    "evidence-needed-to-drill": evidence_needed_to_drill,
    "painting-attribution": painting_attribution,
    "what-a-factor-says": what_a_factor_says,
    "glass-fragment-testimony": lambda sheet: [None],
}


@pytest.mark.parametrize("question", SOLVERS)
def test_key_follows_from_the_printed_text(question):
    check("odds", question, SOLVERS[question])


def test_every_question_has_a_solver():
    check_all_solved("odds", SOLVERS)
