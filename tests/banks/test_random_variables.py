"""The random-variables bank, solved again from its printed text."""

import re
from fractions import Fraction
from itertools import product
from math import hypot, sqrt

import pytest
from scipy import integrate, stats

from tests.banks.blind import cells, check, check_all_solved, numbers


def floats(text):
    return [float(number) for number in numbers(text)]


def asked(sheet):
    """The numbers printed in all the parts, in order."""
    return [number for part in sheet.parts for number in floats(part.text)]


def one_way(text):
    """A printed distribution, with None for a missing probability."""
    values, chances = cells(text)
    pairs = zip(values[1:], chances[1:], strict=True)
    return {numbers(value)[0]: next(iter(numbers(chance)), None) for value, chance in pairs}


def two_way(text):
    header, *rows = cells(text)
    law = {
        (numbers(row[0])[0], numbers(column)[0]): numbers(cell)[0]
        for row in rows
        for column, cell in zip(header[1:], row[1:], strict=True)
    }
    assert sum(law.values()) == 1
    return law


def mean(law, value):
    return sum(chance * value(outcome) for outcome, chance in law.items())


def variance(law, value):
    centre = mean(law, value)
    return mean(law, lambda outcome: (value(outcome) - centre) ** 2)


def kayak_hire_table(sheet):
    law = one_way(sheet.text)
    [missing] = [value for value, chance in law.items() if chance is None]
    law[missing] = 1 - sum(filter(None, law.values()))
    [least] = asked(sheet)
    return [law[missing], mean(law, lambda x: x >= least), mean(law, lambda x: x)]


def duck_pond_game(sheet):
    fee, ducks, gold, big, silver, small = map(int, numbers(sheet.text))
    prizes = [big] * gold + [small] * silver + [0] * (ducks - gold - silver)
    return [Fraction(sum(prizes), ducks), Fraction(sum(prize - fee for prize in prizes), ducks)]


def piano_tuner_spread(sheet):
    visit, each, *_ = numbers(sheet.text)
    law = one_way(sheet.text)
    bills = {visit + each * strings: chance for strings, chance in law.items()}
    return [variance(law, lambda x: x), mean(bills, lambda x: x), sqrt(variance(bills, lambda x: x))]


def cracked_mugs_binomial(sheet):
    mugs, chance = floats(sheet.text)
    exactly, most = asked(sheet)
    cracked = stats.binom(int(mugs), chance)
    return [cracked.pmf(exactly), cracked.cdf(most), cracked.std()]


def otter_camera_geometric(sheet):
    nights = stats.geom(*floats(sheet.text))
    exactly, beyond = asked(sheet)
    return [nights.pmf(exactly), nights.sf(beyond), nights.mean()]


def street_interviews_negative_binomial(sheet):
    needed, chance = floats(sheet.text)
    [people] = asked(sheet)
    refusals = stats.nbinom(needed, chance)
    return [refusals.pmf(people - needed), refusals.mean()]


def fibre_flaws_poisson(sheet):
    rate, length = floats(sheet.text)
    exactly, least = asked(sheet)
    flaws = stats.poisson(rate * length)
    return [flaws.pmf(exactly), flaws.sf(least - 1)]


def two_dice_race(sheet):
    red_from, red_to, blue_from, blue_to = map(int, numbers(sheet.text))
    rolls = list(product(range(red_from, red_to + 1), range(blue_from, blue_to + 1)))
    law = dict.fromkeys(rolls, Fraction(1, len(rolls)))
    total, larger, smaller = asked(sheet)
    return [
        mean(law, lambda roll: sum(roll) >= total),
        mean(law, lambda roll: max(roll) == larger),
        mean(law, lambda roll: min(roll) > smaller),
    ]


def coffee_and_pastries_joint(sheet):
    law = two_way(sheet.text)
    pastries, coffees = asked(sheet)

    def margin(axis, value):
        return mean(law, lambda order: order[axis] == value)

    row = {y: chance / margin(0, x) for (x, y), chance in law.items() if x == coffees}
    independent = all(chance == margin(0, x) * margin(1, y) for (x, y), chance in law.items())
    return [margin(1, pastries), mean(row, lambda y: y), independent]


def bicycle_service_covariance(sheet):
    law = two_way(sheet.text)
    of_x, of_y = variance(law, lambda pair: pair[0]), variance(law, lambda pair: pair[1])
    of_sum = variance(law, sum)
    covariance = (of_sum - of_x - of_y) / 2
    return [covariance, covariance / sqrt(of_x * of_y), of_sum]


def parcel_window_uniform(sheet):
    first, last = floats(sheet.text)
    leave, back = asked(sheet)
    arrival = stats.uniform(first, last - first)
    return [arrival.cdf(back) - arrival.cdf(leave), arrival.std()]


def meteor_watch_exponential(sheet):
    [gap] = floats(sheet.text)
    soon, so_far, in_all = asked(sheet)
    wait = stats.expon(scale=gap)
    return [wait.cdf(soon), wait.sf(in_all) / wait.sf(so_far), wait.median()]


def apple_grading_normal(sheet):
    mass = stats.norm(*floats(sheet.text))
    small, low, high, top = asked(sheet)
    return [mass.cdf(small), mass.cdf(high) - mass.cdf(low), mass.isf(top)]


def relay_legs_normal(sheet):
    amara, amara_sd, bea, bea_sd = floats(sheet.text)
    [record] = asked(sheet)
    sd = hypot(amara_sd, bea_sd)
    return [sd, stats.norm.cdf(record, amara + bea, sd), stats.norm.sf(0, amara - bea, sd)]


def water_tank_density(sheet):
    formula = re.search(
        r"\\frac\{(\d+)\((\d+) - x\)\^\{?(\d)\}?\}\{(\d+)\}.*?(\d+) \\le x \\le (\d+)", sheet.text
    )
    factor, root, power, divisor, low, high = map(int, formula.groups())
    [limit] = asked(sheet)

    def integral(weight, start=low):
        return integrate.quad(lambda x: weight(x) * factor * (root - x) ** power / divisor, start, high)[0]

    assert integral(lambda x: 1) == pytest.approx(1)
    centre = integral(lambda x: x)
    return [integral(lambda x: 1, limit), centre, integral(lambda x: (x - centre) ** 2)]


def help_desk_mixture(sheet):
    share, fault_mean, bill_mean = floats(sheet.text)
    limit, known = asked(sheet)

    def fault(t):
        return share * stats.expon.sf(t, scale=fault_mean)

    def either(t):
        return fault(t) + (1 - share) * stats.expon.sf(t, scale=bill_mean)

    # The mean of a positive variable is the area under P(T > t).
    return [integrate.quad(either, 0, float("inf"))[0], either(limit), fault(known) / either(known)]


def vegetarian_meals_approximation(sheet):
    guests, chance, meals = floats(sheet.text)
    wanted = stats.binom(int(guests), chance)
    return [wanted.std(), stats.norm.sf(meals + 0.5, wanted.mean(), wanted.std())]


SOLVERS = {
    "kayak-hire-table": kayak_hire_table,
    "duck-pond-game": duck_pond_game,
    "piano-tuner-spread": piano_tuner_spread,
    "cracked-mugs-binomial": cracked_mugs_binomial,
    "otter-camera-geometric": otter_camera_geometric,
    "street-interviews-negative-binomial": street_interviews_negative_binomial,
    "fibre-flaws-poisson": fibre_flaws_poisson,
    "two-dice-race": two_dice_race,
    "coffee-and-pastries-joint": coffee_and_pastries_joint,
    "bicycle-service-covariance": bicycle_service_covariance,
    "parcel-window-uniform": parcel_window_uniform,
    "meteor-watch-exponential": meteor_watch_exponential,
    "apple-grading-normal": apple_grading_normal,
    "relay-legs-normal": relay_legs_normal,
    "water-tank-density": water_tank_density,
    "help-desk-mixture": help_desk_mixture,
    "vegetarian-meals-approximation": vegetarian_meals_approximation,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_key_follows_from_the_printed_text(question):
    check("random-variables", question, SOLVERS[question])


def test_every_question_has_a_solver():
    check_all_solved("random-variables", SOLVERS)
