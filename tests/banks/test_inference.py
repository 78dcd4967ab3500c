"""The inference bank, solved again from its printed text."""

import re
from fractions import Fraction
from itertools import accumulate, count
from math import sqrt
from statistics import mean, median, stdev

import pytest
from scipy import integrate, optimize, stats

from tests.banks.blind import cells, check, check_all_solved, numbers


def floats(text):
    """The numbers in a text, but for the subscripts of hypotheses."""
    return [float(number) for number in numbers(re.sub(r"H_\d", "H", text))]


def opens(*openings):
    return lambda choice: choice.startswith(openings)


def rejects(p_value, level):
    assert abs(p_value / level - 1) > 0.1, "The decision is a near thing"
    return bool(p_value < level)


def pumpkins(sheet):
    size, *masses = numbers(sheet.text)
    assert len(masses) == size
    return [mean(masses), median(masses), stdev(masses)]


def repair_histogram(sheet):
    bars = [tuple(map(int, bar)) for bar in re.findall(r"(\d+) to under (\d+): (\d+)", sheet.text)]
    assert {right - left for left, right, _ in bars} == {10}
    totals = list(accumulate(height for _, _, height in bars))
    middle = next(bar for bar, total in zip(bars, totals, strict=True) if 2 * total > totals[-1])
    return [totals[-1], middle[0]]


def car_park(sheet):
    centre, sd, size = floats(sheet.text)
    [limit] = floats(sheet.parts[2].text)
    sample_mean = stats.norm(centre, sqrt(sd**2 / size))
    return [sample_mean.std(), opens("The distribution of the sample mean"), sample_mean.sf(limit)]


def bin_survey(sheet):
    size, yes = map(int, numbers(sheet.text))
    level, margin, z = floats(sheet.parts[1].text)
    assert z == pytest.approx(stats.norm.interval(level)[1], abs=5e-4)
    sd = stats.bernoulli(yes / size).std()
    needed = next(n for n in count(1) if z * sd / sqrt(n) <= margin)
    return [stats.sem([1] * yes + [0] * (size - yes), ddof=0), needed]


def honey_jars(sheet):
    sd, size, average = floats(sheet.text)
    [level] = floats(sheet.parts[0].text)
    low, high = stats.norm.interval(level, average, sd / sqrt(size))
    return [(high - low) / 2, low, lambda choice: choice.endswith("contain the machine's mean fill.")]


def stream_nitrate(sheet):
    size, *readings = floats(sheet.text)
    assert len(readings) == size
    [level] = floats(sheet.parts[1].text)
    interval = stats.ttest_1samp(readings, 0).confidence_interval(level)
    return [stats.sem(readings), stats.t.interval(level, size - 1)[1], interval.high]


def varnish(sheet):
    claimed, _, _, sd, size, average = floats(sheet.text)
    [level] = floats(sheet.parts[1].text)
    p_value = stats.norm.sf((average - claimed) * sqrt(size) / sd)
    meaning = re.compile(r"A sample mean of .* or more, if \S+ is \d+")
    return [p_value, rejects(p_value, level), meaning.fullmatch]


def keyboards(sheet):
    size, gain, sd, _, level, null = floats(sheet.text)
    differences = gain + sd * stats.zscore(range(int(size)), ddof=1)  # any data with these summaries
    test = stats.ttest_1samp(differences, null)
    verdict = "the mean difference is not 0." if rejects(test.pvalue, level) else "is too weak."
    return [test.statistic, stats.t.isf(level / 2, test.df), lambda choice: choice.endswith(verdict)]


def odd_loaf(sheet):
    tasters, slices, right = map(int, numbers(sheet.text))
    [level] = floats(sheet.parts[1].text)
    p_value = stats.binomtest(right, tasters, 1 / slices, alternative="greater").pvalue
    return [p_value, rejects(p_value, level)]


def museum_doors(sheet):
    doors, shares, visitors = (row[1:] for row in cells(sheet.text))
    observed = floats(" ".join(visitors))
    expected = [share * sum(observed) for share in floats(" ".join(shares))]
    [level] = floats(sheet.parts[2].text)
    assert min(expected) >= 5
    assert floats(sheet.text)[-3:] == pytest.approx(stats.chi2.isf(level, [1, 2, 3]), abs=0.005)
    test = stats.chisquare(observed, expected)
    return [expected[doors.index("Park")], test.statistic, rejects(test.pvalue, level)]


def chilli_feed(sheet):
    usual, size, _, _, level, sd = floats(sheet.text)
    [true_mean] = floats(sheet.parts[1].text)
    error, z = sd / sqrt(size), stats.norm.isf(level)
    power = stats.norm.cdf((true_mean - usual) / error - z)
    return [usual + z * error, power, opens("Trying the feed on more", "A true mean yield above")]


def glacier(sheet):
    sd, size, average, prior_mean, prior_sd = floats(sheet.text)
    prior, likelihood = stats.norm(prior_mean, prior_sd), stats.norm(average, sd / sqrt(size))
    low, high = likelihood.interval(1 - 1e-12)

    def area(limit):
        return integrate.fixed_quad(lambda mu: prior.pdf(mu) * likelihood.pdf(mu), low, limit, n=100)[0]

    credible = optimize.brentq(lambda limit: area(limit) / area(high) - 0.975, low, high)
    return [likelihood.interval(0.95)[1], credible, "Only Gus's"]


def dowser(sheet):
    claimed, chance, calls, right = floats(sheet.text)
    [prior] = floats(sheet.parts[2].text)
    p_value = stats.binomtest(int(right), int(calls), chance, alternative="greater").pvalue
    factor = stats.binom.pmf(right, calls, claimed) / stats.binom.pmf(right, calls, chance)
    return [p_value, factor, 1 / (1 + factor * prior / (1 - prior))]


def drone_landings(sheet):
    landed, flights, more = map(int, numbers(sheet.text))
    a, b = map(int, numbers(sheet.parts[1].text))
    posterior = stats.beta(a + landed, b + flights - landed)
    return [Fraction(landed, flights) ** more, posterior.mean(), posterior.moment(more)]


SOLVERS = {
    "allotment-pumpkins": pumpkins,
    "bicycle-repair-histogram": repair_histogram,
    "car-park-sample-mean": car_park,
    "bin-survey-proportion": bin_survey,
    "honey-jars-z-interval": honey_jars,
    "stream-nitrate-t-interval": stream_nitrate,
    "varnish-drying-z-test": varnish,
    "keyboard-paired-t-test": keyboards,
    "odd-loaf-binomial-test": odd_loaf,
    "museum-doors-chi-squared": museum_doors,
    "chilli-feed-power": chilli_feed,
    "glacier-two-intervals": glacier,
    "dowser-bayes-factor": dowser,
    "drone-landings-prediction": drone_landings,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_key_follows_from_the_printed_text(question):
    check("inference", question, SOLVERS[question])


def test_every_question_has_a_solver():
    check_all_solved("inference", SOLVERS)
