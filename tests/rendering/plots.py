"""Plots made by hand."""

from math import comb, exp

from quizgen.records.document import Plot, Series


def binomial(n, p, label=""):
    return Series(label, tuple((k, comb(n, k) * p**k * (1 - p) ** (n - k)) for k in range(n + 1)))


def curve(density, low, high, label=""):
    return Series(label, tuple((x, density(x)) for x in (low + (high - low) * n / 100 for n in range(101))))


PRIOR = curve(lambda x: 6 * x * (1 - x), 0, 1, "Prior")
POSTERIOR = curve(lambda x: 495 * x**8 * (1 - x) ** 2, 0, 1, "Posterior")
JUMP = Series("", ((-2, 0), (-1, 0), (-1, 0.25), (3, 0.25), (3, 0), (4, 0)))
BINS = Series("", ((40, 2), (50, 7), (60, 11), (70, 0), (80, 3), (90, 0)))
BELL = curve(lambda x: exp(-(((x - 1500) / 120) ** 2) / 2), 1080, 1920)
PLOTS = {
    "tail": Plot("bars", (binomial(8, 0.4),), "Faulty <b> & `parts`", "Probability", "Nine bars.", ((5, 8),)),
    "many": Plot("bars", (binomial(59, 0.5),), "k", "", "Sixty bars."),
    "both": Plot("bars", (binomial(4, 0.5, "Prior"), binomial(4, 0.8, "Posterior")), "N", "P", "Two sets."),
    "update": Plot("curve", (PRIOR, POSTERIOR), "θ", "Density", "Two curves.", ((0.8, 1),), ","),
    "jump": Plot("curve", (JUMP,), "x", "Density", "A flat density.", ((-1, 0.5),)),
    "bell": Plot("curve", (BELL,), "Hours", "", "A bell.", ((1700, 1e9),)),
    "data": Plot("histogram", (BINS,), "Score", "Count", "Five bins."),
    "sure": Plot("bars", (Series("", ((3, 1),)),), "x", "Probability", "One bar."),
}
