"""Each mistake has the value that a student who makes it gets."""

from fractions import Fraction
from math import comb, exp, sqrt

import pytest
from scipy.stats import binom, norm

from quizgen.topics.variables.mistakes import CATALOGUE
from tests.support import show, write_bank

BINOMIAL = {"X": {"binomial": {"n": 10, "p": 0.3}}}
TABLE = {"X": {"table": {"0": 0.5, "2": 0.3, "10": "rest"}}}  # mean 2.6, mean square 21.2
NORMALS = {
    "A": {"normal": {"mean": 10, "sd": 3}},
    "B": {"normal": {"mean": 8, "sd": 2}},
    "M": {"mean": {"of": "A", "n": 9}},
}
PAIR = {**TABLE, "N": {"bernoulli": {"p": 0.5}}, "Y": {"is": "X + 4 * N"}}
BETA = {"theta": {"beta": {"a": 2, "b": 3}}, "K": {"binomial": {"n": 10, "p": "theta"}}}
DICE = {"S": {"table": {"4": 0.7, "8": 0.3}}, "R": {"integers": {"from": 1, "to": "S"}}}
CORRECTED = {"X": {"binomial": {"n": 100, "p": 0.5}, "approximate": "normal", "continuity": True}}

EXPECTED = {
    "boundary": (BINOMIAL, "P(X >= 3)", binom.sf(3, 10, 0.3)),
    "exactly": (BINOMIAL, "P(X >= 3)", binom.pmf(3, 10, 0.3)),
    "one-end": (NORMALS, "P(abs(A - 10) > 3)", norm.sf(1)),
    "condition-ignored": (BINOMIAL, "P(X >= 3 | X >= 2)", binom.sf(2, 10, 0.3)),
    "no-coefficient": (BINOMIAL, "P(X == 2)", 0.3**2 * 0.7**8),
    "with-replacement": (
        {"X": {"urn": {"holds": {"red": 4, "blue": 6}, "draws": 3}}},
        "P(X.red == 1)",
        comb(3, 1) * 0.4 * 0.6**2,
    ),
    "swapped-outcomes": (BINOMIAL, "P(X == 4)", binom.pmf(4, 10, 0.7)),
    "trials-for-failures": (
        {"X": {"geometric": {"p": 0.4, "counting": "trials"}}},
        "P(X == 3)",
        0.6**3 * 0.4,
    ),
    "variance-for-sd": (NORMALS, "P(A < 13)", norm.cdf(3 / 9)),
    "sd-for-variance": (BINOMIAL, "Var(X)", sqrt(2.1)),
    "rate-for-mean": ({"T": {"exponential": {"mean": 2}}}, "P(T > 1)", exp(-2)),
    "no-root-n": (NORMALS, "P(M < 11)", norm.cdf(1 / 3)),
    "sds-added": (NORMALS, "SD(A - B)", 5),
    "variances-subtracted": (NORMALS, "Var(A - B)", 5),
    "scale-not-squared": (NORMALS, "Var(3 * A + 1)", 27),
    "unweighted-mean": (TABLE, "E(X)", 4),
    "second-moment": (TABLE, "Var(X)", 21.2),
    "constant-dropped": (TABLE, "E(2 * X - 1)", 5.2),
    "function-of-mean": (TABLE, "E(X^2)", 2.6**2),
    "covariance-ignored": (PAIR, "Var(X + Y)", 2 * (21.2 - 2.6**2) + 4),
    "covariance-for-correlation": (PAIR, "Corr(X, Y)", 21.2 - 2.6**2),
    "density-for-probability": (NORMALS, "P(A < 13)", norm.pdf(13, 10, 3)),
    "z-for-probability": (NORMALS, "P(A < 12)", 2 / 3),
    "z-for-t": ({"T": {"t": {"df": 5}}}, "quantile(T, 97.5%)", norm.ppf(0.975)),
    "no-correction": (CORRECTED, "P(X <= 55)", norm.cdf(1)),
    "wrong-tail": (NORMALS, "quantile(A, 10%)", norm.ppf(0.9, 10, 3)),
    "data-only": (BETA, "E(theta | K == 7)", 0.7),
    "prior-only": (BETA, "E(theta | K == 7)", 0.4),
    "trials-as-failures": (BETA, "E(theta | K == 7)", 9 / 22),
    "inverse": (DICE, "P(S == 8 | R == 2)", 1 / 8),
    "joint": (DICE, "P(S == 8 | R == 2)", 0.3 / 8),
    "evidence-only": (DICE, "P(S == 4 | R == 2)", 0.7 / 4 + 0.3 / 8),
    "no-prior": (DICE, "P(S == 8 | R == 2)", 1 / 3),
    "complement": (BINOMIAL, "P(X >= 3)", binom.cdf(2, 10, 0.3)),
    "probability-for-odds": (DICE, "odds(S == 8 | R == 2)", 3 / 17),
    "inverted-odds": (DICE, "odds(S == 8 | R == 2)", 14 / 3),
    "factor-only": (DICE, "odds(S == 8 | R == 2)", 1 / 2),
}


@pytest.mark.parametrize("name", [rule.name for rule in CATALOGUE])
def test_a_mistakes_value(name, tmp_path):
    variables, answer, value = EXPECTED[name]
    [part] = show(write_bank(tmp_path, {"variables": variables, "answer": answer}))[0]["parts"]
    found = {float(Fraction(one["value"])) for one in part["mistakes"] if one["name"] == name}
    assert list(found) == [pytest.approx(value)]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("sd(xs) / 2", {"divided-by-n": sqrt(5) / 2, "root-left-out": 10 / 3}),
        ("median(xs)", {"mean-for-median": 6}),
        ("count(xs, 5, 9)", {}),
    ],
)
def test_mistakes_with_data(answer, expected, tmp_path):
    [part] = show(
        write_bank(
            tmp_path,
            {"params": {"xs": {"data": [3, 9, 5, 7] if "sd" in answer else [2, 13, 4, 5]}}, "answer": answer},
        )
    )[0]["parts"]
    assert {one["name"]: float(Fraction(one["value"])) for one in part["mistakes"]} == pytest.approx(expected)
