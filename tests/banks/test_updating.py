"""The updating bank, solved again from its printed text."""

from fractions import Fraction
from math import sqrt

import pytest
from scipy import stats

from tests.banks.blind import cells, check, check_all_solved, numbers


def posterior(prior, if_true, if_false):
    return prior * if_true / (prior * if_true + (1 - prior) * if_false)


def sequence(chance, successes, trials):
    return chance**successes * (1 - chance) ** (trials - successes)


def rising_stock(sheet):
    prior, strong, weak, days = numbers(sheet.text)
    return [posterior(prior, strong**days, weak**days)]


def seed_packet(sheet):
    prior, old, fresh, sown, sprouted = numbers(sheet.text)
    return [posterior(prior, sequence(old, sprouted, sown), sequence(fresh, sprouted, sown))]


def balloon_search(sheet):
    prior, drone, team = numbers(sheet.text)
    return [posterior(prior, 1 - drone, 1), posterior(prior, (1 - drone) * (1 - team), 1)]


def two_vets(sheet):
    amara, ben, fracture, sprain = numbers(sheet.text)
    return [
        posterior(amara, fracture, sprain),
        posterior(ben, fracture, sprain),
        sprain / (fracture + sprain),
    ]


def egg_mass(sheet):
    prior, older, young, sd, *_, mass = map(float, numbers(sheet.text))
    return [posterior(prior, stats.norm.pdf(mass, older, sd), stats.norm.pdf(mass, young, sd))]


def free_throw_beta(sheet):
    alpha, beta, *_, taken, made = numbers(sheet.text)
    return [alpha + made, beta + taken - made, (alpha + made) / (alpha + beta + taken)]


def lift_faults_gamma(sheet):
    prior, data = sheet.text.split("the next five months")
    shape, rate, *_ = numbers(prior)
    faults = numbers(data)
    shape, rate = shape + sum(faults), rate + len(faults)
    return [shape / rate, sqrt(shape) / rate]


def slow_website_network(sheet):
    fault, surge, *_ = numbers(sheet.text)
    slow = {(row[0], row[1]): numbers(row[2])[0] for row in cells(sheet.text)[1:]}
    given = {state: surge * slow[state, "yes"] + (1 - surge) * slow[state, "no"] for state in ("yes", "no")}
    return [
        posterior(fault, given["yes"], given["no"]),
        posterior(fault, slow["yes", "yes"], slow["no", "yes"]),
    ]


def bearing_sensors(sheet):
    prior, worn_vibrate, worn_hot, sound_vibrate, sound_hot = numbers(sheet.text)
    return [posterior(prior, worn_vibrate * (1 - worn_hot), sound_vibrate * (1 - sound_hot))]


def driver_claims(sheet):
    classes = {name: numbers(share) + numbers(claim) for name, share, claim in cells(sheet.text)[1:]}
    once = {name: share * claim for name, (share, claim) in classes.items()}
    twice = sum(share * claim**2 for share, claim in classes.values())
    return [once["high risk"] / sum(once.values()), twice / sum(once.values())]


def loaded_die_verdict(sheet):
    dice, loaded, rolls, sixes = numbers(sheet.text)
    return [sequence(loaded, sixes, rolls) > (dice - 1) * sequence(Fraction(1, 6), sixes, rolls)]


SOLVERS = {
    "rising-stock": rising_stock,
    "seed-packet": seed_packet,
    "balloon-search": balloon_search,
    "two-vets": two_vets,
    "egg-mass": egg_mass,
    "free-throw-beta": free_throw_beta,
    "lift-faults-gamma": lift_faults_gamma,
    "slow-website-network": slow_website_network,
    "bearing-sensors": bearing_sensors,
    "driver-claims": driver_claims,
    "loaded-die-verdict": loaded_die_verdict,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_key_follows_from_the_printed_text(question):
    check("updating", question, SOLVERS[question])


def test_every_question_has_a_solver():
    check_all_solved("updating", SOLVERS)
