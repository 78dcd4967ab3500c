"""The distributions bank, solved again from its printed text."""

import pytest
from scipy import stats

from tests.banks.blind import check, check_all_solved, numbers

MEASURED = ("the time", "the volume", "the temperature", "the mass", "the height", "the distance")
COUNTED = (
    "the number of",
    "the shoe size",
    "the proportion of a jury",
    "the fraction of 20",
    "the mean score of three",
)


def floats(text):
    return [float(number) for number in numbers(text)]


def discrete_or_continuous(sheet):
    assert all(choice.startswith(MEASURED + COUNTED) for choice in sheet.parts[0].choices)
    wanted = MEASURED if "are continuous" in sheet.text else COUNTED
    return [lambda choice: choice.startswith(wanted)]


def ferry_crossing_uniform(sheet):
    shortest, longest = numbers(sheet.text)
    [limit] = numbers(sheet.parts[0].text)
    so_far, in_all = numbers(sheet.parts[1].text)
    return [(longest - limit) / (longest - shortest), (longest - in_all) / (longest - max(shortest, so_far))]


def no_shows_binomial(sheet):
    bookings, chance, least = floats(sheet.text)
    return [stats.binom.sf(least - 1, int(bookings), chance)]


def call_outs_poisson(sheet):
    [rate] = floats(sheet.text)
    count, weeks = floats(sheet.parts[1].text)
    return [stats.poisson.sf(0, rate), stats.poisson.pmf(count, rate * weeks)]


def flour_bags_normal(sheet):
    mean, sd, low, high = floats(sheet.text)
    return [stats.norm.cdf(high, mean, sd) - stats.norm.cdf(low, mean, sd)]


def battery_warranty_normal(sheet):
    mean, sd, failing = floats(sheet.text)
    return [stats.norm.ppf(failing, mean, sd)]


def taxi_wait_exponential(sheet):
    [mean] = floats(sheet.text)
    [limit] = floats(sheet.parts[0].text)
    so_far, in_all = floats(sheet.parts[1].text)
    wait = stats.expon(scale=mean)
    return [wait.cdf(limit), wait.sf(in_all) / wait.sf(so_far)]


def spare_parts_gamma(sheet):
    spares, mean = floats(sheet.text)
    [days] = floats(sheet.parts[1].text)
    total = stats.gamma(spares, scale=mean)
    return [total.std(), total.sf(days)]


SOLVERS = {
    "discrete-or-continuous": discrete_or_continuous,
    "ferry-crossing-uniform": ferry_crossing_uniform,
    "no-shows-binomial": no_shows_binomial,
    "call-outs-poisson": call_outs_poisson,
    "flour-bags-normal": flour_bags_normal,
    "battery-warranty-normal": battery_warranty_normal,
    "taxi-wait-exponential": taxi_wait_exponential,
    "spare-parts-gamma": spare_parts_gamma,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_key_follows_from_the_printed_text(question):
    check("distributions", question, SOLVERS[question])


def test_every_question_has_a_solver():
    check_all_solved("distributions", SOLVERS)
