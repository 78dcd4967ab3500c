"""The concepts bank, judged again from its printed text."""

import pytest
from scipy import stats

from tests.banks.blind import check, check_all_solved, numbers

REPEATABLE = ("a drawing pin", "a voter drawn at random", "a parcel drawn at random", "a spin of")
ONE_OFF = ("the ship", "the oak", "this manuscript", "the lake's", "last night's", "Saturn's")
TRUE_OF_PRIORS = (
    "With few data, a narrow prior",
    "A prior can bring",
    "Under Bayes' rule, a hypothesis with prior probability 0 never",
    "Two people who agree on the prior,",
)
FALSE_OF_PRIORS = (
    "Changing the prior for a coin",
    "A prior that is uniform",
    "Two people who agree on the likelihood and the data",
    "Under Bayes' rule, strong enough evidence",
    "With few data, the choice of prior usually matters less",
)


def judged(sheet, right, wrong):
    """Judge choices by their openings; a choice that nobody has judged fails the test."""
    assert [choice for choice in sheet.parts[0].choices if not choice.startswith(right + wrong)] == []
    return [lambda choice: choice.startswith(right)]


def p_value_meaning(sheet):
    p_value = float(numbers(sheet.text)[-1])
    return [f"If there is no effect, a result at least this extreme has probability {p_value}."]


def significant_but_null(sheet):
    effective, level, power = numbers(sheet.text)
    false_alarms = (1 - effective) * level
    return [false_alarms / (false_alarms + effective * power)]


def interval_claim(sheet):
    return [("confidence interval" in sheet.text) == ("long-run share" in sheet.text)]


def peeking_at_a_test(sheet):
    level = numbers(sheet.text)[-1]
    return [lambda choice: choice.startswith(f"More than {100 * level}%, but less than 1 - ")]


def mcmc_draws(sheet):
    kept, above_zero, _, above_limit, _ = numbers(sheet.text)
    return [lambda choice: choice.startswith("The posterior"), (above_zero - above_limit) / kept]


def what_is_random(sheet):
    varies = "The parameter" if "Bayesian" in sheet.text else "The data"
    return [lambda choice: choice.startswith(varies)]


def two_credible_intervals(sheet):
    mean, peak, level = map(float, numbers(sheet.text))
    belief = stats.expon(scale=mean)
    low, high = belief.interval(level)
    densest_end = belief.ppf(belief.cdf(peak) + level)
    assert densest_end - peak < high - low
    return [high, densest_end, "It is shorter, and holds the same probability."]


def vague_or_informative(sheet):
    *priors, grafts, taken = numbers(sheet.text)
    nadia, oskar = priors[:2], priors[2:]
    a, b = min(nadia, oskar, key=lambda prior: stats.beta(*map(float, prior)).std())
    opening = "Nadia's is informative" if [a, b] == nadia else "Nadia's is vague"
    return [lambda choice: choice.startswith(opening), (a + taken) / (a + b + grafts)]


def a_a_tests(sheet):
    tests, level = numbers(sheet.text)
    [significant] = numbers(sheet.parts[1].text)
    surprise = stats.binomtest(int(significant), int(tests), float(level)).pvalue
    assert not 0.001 < surprise < 0.1
    verdict = "That is in line with chance" if surprise >= 0.1 else "That is far more"
    return [tests * level, lambda choice: choice.startswith(verdict)]


SOLVERS = {
    "two-views-of-probability": lambda sheet: judged(sheet, ONE_OFF, REPEATABLE),
    "p-value-meaning": p_value_meaning,
    "significant-but-null": significant_but_null,
    "interval-claim": interval_claim,
    "stopping-rule": lambda sheet: ["They are the same, because the two likelihoods are proportional."],
    "what-a-prior-does": lambda sheet: judged(sheet, TRUE_OF_PRIORS, FALSE_OF_PRIORS),
    "peeking-at-a-test": peeking_at_a_test,
    "mcmc-draws": mcmc_draws,
    "new-seller-prior": lambda sheet: [None],
    "what-is-random": what_is_random,
    "two-credible-intervals": two_credible_intervals,
    "vague-or-informative": vague_or_informative,
    "a-a-tests": a_a_tests,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_key_follows_from_the_printed_text(question):
    check("concepts", question, SOLVERS[question], draws=30)


def test_every_question_has_a_solver():
    check_all_solved("concepts", SOLVERS)
