"""Keys for named distributions and conjugate pairs agree with SciPy and with numerical integration."""

from math import exp, sqrt
from random import Random

import numpy as np
import pytest
from numpy.polynomial import Polynomial
from scipy import stats

from tests.support import run, write_bank
from tests.variables.oracle import check

NODES, WEIGHTS = np.polynomial.legendre.leggauss(400)


def number(random, low, high):
    return round(random.uniform(low, high), 2)


def families(random):
    """Each one's declaration, with the same distribution in SciPy."""
    n, r, df = random.randint(4, 30), random.randint(2, 5), random.randint(5, 30)
    p, a, b, m = number(random, 0.15, 0.85), number(random, 1.2, 6), number(random, 1.2, 6), -3 + r
    trials, failures = ({"p": p, "counting": word} for word in ("trials", "failures"))
    return {
        "bernoulli": ({"bernoulli": {"p": p}}, stats.bernoulli(p)),
        "binomial": ({"binomial": {"n": n, "p": p}}, stats.binom(n, p)),
        "poisson": ({"poisson": {"mean": a}}, stats.poisson(a)),
        "geometric-trials": ({"geometric": trials}, stats.geom(p)),
        "geometric-failures": ({"geometric": failures}, stats.geom(p, loc=-1)),
        "waiting-trials": ({"negative_binomial": {"successes": r, **trials}}, stats.nbinom(r, p, loc=r)),
        "waiting-failures": ({"negative_binomial": {"successes": r, **failures}}, stats.nbinom(r, p)),
        "integers": ({"integers": {"from": m, "to": n}}, stats.randint(m, n + 1)),
        "uniform": ({"uniform": {"from": -a, "to": b}}, stats.uniform(-a, a + b)),
        "normal-sd": ({"normal": {"mean": m, "sd": b}}, stats.norm(m, b)),
        "normal-variance": ({"normal": {"mean": m, "variance": b}}, stats.norm(m, sqrt(b))),
        "exponential-mean": ({"exponential": {"mean": a}}, stats.expon(scale=a)),
        "exponential-rate": ({"exponential": {"rate": p}}, stats.expon(scale=1 / p)),
        "gamma-rate": ({"gamma": {"shape": a, "rate": p}}, stats.gamma(a, scale=1 / p)),
        "gamma-scale": ({"gamma": {"shape": a, "scale": b}}, stats.gamma(a, scale=b)),
        "beta": ({"beta": {"a": a, "b": b}}, stats.beta(a, b)),
        "t": ({"t": {"df": df}}, stats.t(df)),
        "chi-squared": ({"chi_squared": {"df": df}}, stats.chi2(df)),
    }


FAMILIES = list(families(Random(0)))


def is_discrete(law):
    return hasattr(law.dist, "pmf")


def height(law, x):
    return law.pmf(x) if is_discrete(law) else law.pdf(x)


def point(random, law):
    x = law.ppf(random.uniform(0.1, 0.9))
    return int(x) if is_discrete(law) else round(float(x), 3)


def answers(random, law, name="X", scale=1, shift=0):
    """About `name`, which is scale × X + shift, where X has this law."""
    low, high = sorted([point(random, law), point(random, law)])
    level, step = round(number(random, 0.05, 0.95) + 0.00123, 5), is_discrete(law)
    a, b = (f"({scale} * {x} + {shift})" if (scale, shift) != (1, 0) else x for x in (low, high))
    less, more = "<>" if scale > 0 else "><"
    mean, variance, tail = scale * law.mean() + shift, scale**2 * law.var(), law.sf(low - step)
    quantile = law.ppf(level if scale > 0 else 1 - level)
    return {
        f"P({name} {less}= {a})": law.cdf(low),
        f"P({name} {less} {b})": law.cdf(high - step),
        f"P({a} {less} {name} {less}= {b})": law.cdf(high) - law.cdf(low),
        f"P({name} {less} {a} or {name} {more} {b})": law.cdf(low - step) + law.sf(high),
        f"P({name} {more} {b} | {name} {more}= {a})": law.sf(high) / tail,
        f"E({name})": mean,
        f"E({name}^2)": variance + mean**2,
        f"SD({name})": sqrt(variance),
        f"quantile({name}, {level})": scale * quantile + shift,
    }


def one_distribution(random, family=None):
    declared, law = families(random)[family or random.choice(FAMILIES)]
    scale, shift, cut = random.choice([-3, -0.5, 2.5]), random.randint(-5, 5), point(random, law)
    expected = answers(random, law) | answers(random, law, "Y", scale, shift)
    expected[f"E(X | X <= {cut})"] = law.expect(ub=cut) / law.cdf(cut)
    expected[f"P(abs(X - {cut}) < 1.5)"] = law.cdf(cut + 1.5) - law.cdf(cut - 1.5)
    return {"variables": {"X": declared, "Y": {"is": f"{scale} * X + {shift}"}}}, expected


def mixture(random):
    family, by_event, w = random.choice(FAMILIES), random.random() < 0.5, number(random, 0.1, 0.9)
    (first, one), (second, other) = (families(random)[family] for _ in range(2))
    [(kind, fields)], case = first.items(), "old" if by_event else "J == 1"
    mixed = {
        key: x if key == "counting" else f"{x} if {case} else {second[kind][key]}"
        for key, x in fields.items()
    }
    question = {"variables": {"J": {"bernoulli": {"p": w}}, "X": {kind: mixed}}}
    if by_event:
        question |= {"events": {"old": "is old"}, "given": {"P(old)": w}}

    def mix(of):
        return w * of(one) + (1 - w) * of(other)

    x, mean = point(random, one), mix(lambda law: law.mean())
    below = mix(lambda law: law.cdf(x))
    expected = {
        f"P(1 - 2 * X >= 1 - 2 * {x})": below,
        f"P({case} | X <= {x})": w * one.cdf(x) / below,
        f"P({case} | X == {x})": w * height(one, x) / mix(lambda law: height(law, x)),
        f"E(X | {case})": one.mean(),
        "E(X)": mean,
        "Var(3 - X)": mix(lambda law: law.var() + law.mean() ** 2) - mean**2,
        "Cov(X, J)": 0 if by_event else w * (one.mean() - mean),
    }
    if not is_discrete(one):
        expected[f"quantile(X, {below:.14f})"] = float(x)
    return question, expected


def normals(random):
    means, sds, u, v = (np.array([number(random, low, 4) for _ in "ABC"]) for low in (-4, 0.5, -4, -4))
    variables = {name: {"normal": {"mean": m, "sd": s}} for name, m, s in zip("ABC", means, sds, strict=True)}
    for name, weights in ("U", u), ("V", v):
        variables[name] = {"is": "{} * A + {} * B - {} * C + 1".format(*weights * [1, 1, -1])}
    su, sv, gap = (np.linalg.norm(weights * sds) for weights in (u, v, u - v))
    return {"variables": variables}, answers(random, stats.norm(u @ means + 1, su), "U") | {
        "P(U > V)": stats.norm((u - v) @ means, gap).sf(0),
        "Var(U - V)": gap**2,
        "Corr(U, V)": u * v @ sds**2 / su / sv,
    }


def sums(random):
    p, a, r = number(random, 0.2, 0.8), number(random, 1, 4), random.randint(2, 5)
    declared, total = random.choice(
        [
            ({"bernoulli": {"p": p}}, lambda n: stats.binom(n, p)),
            ({"binomial": {"n": r, "p": p}}, lambda n: stats.binom(n * r, p)),
            ({"poisson": {"mean": a}}, lambda n: stats.poisson(n * a)),
            ({"geometric": {"p": p, "counting": "trials"}}, lambda n: stats.nbinom(n, p, loc=n)),
            ({"geometric": {"p": p, "counting": "failures"}}, lambda n: stats.nbinom(n, p)),
            ({"normal": {"mean": p, "sd": a}}, lambda n: stats.norm(n * p, a * sqrt(n))),
            ({"exponential": {"mean": a}}, lambda n: stats.gamma(n, scale=a)),
            ({"gamma": {"shape": a, "rate": p}}, lambda n: stats.gamma(n * a, scale=1 / p)),
            ({"chi_squared": {"df": r}}, lambda n: stats.chi2(n * r)),
        ]
    )
    n = random.choice([2, 4, 5, 10])
    variables = {"X": declared, "S": {"sum": {"of": "X", "n": n}}, "M": {"mean": {"of": "X", "n": n}}}
    expected = answers(random, total(n), "S") | answers(random, total(n), "M", 1 / n)
    return {"variables": variables}, expected | answers(random, total(n + 1), "(S + X)")


def approximation(random):
    family, corrected = random.choice(FAMILIES), random.random() < 0.6
    declared, law = families(random)[family]
    kind = random.choice(["sum", "mean", *(["count"] * 3 if family in ("binomial", "poisson") else [])])
    words = {"approximate": "normal", "continuity": corrected and is_discrete(law)}
    n, half = 1 if kind == "count" else random.randint(30, 60), words["continuity"] / 2
    approximated = declared if kind == "count" else {kind: {"of": "X", "n": n}}
    curve, size = stats.norm(n * law.mean(), sqrt(n) * law.std()), n if kind == "mean" else 1
    low = round(point(random, curve))
    high = low + random.randint(2, 5)
    a, b = f"{low}/{size}", f"{high}/{size}"
    expected = {
        f"P(S <= {a})": curve.cdf(low + half),
        f"P(S < {a})": curve.cdf(low - half),
        f"P(-S <= -{b})": curve.sf(high - half),
        f"P({a} < S <= {b})": curve.cdf(high + half) - curve.cdf(low + half),
        "SD(S)": curve.std() / size,
    }
    if half:
        expected[f"P(S == {a})"] = curve.cdf(low + half) - curve.cdf(low - half)
    else:
        expected["quantile(S, 90%)"] = curve.ppf(0.9) / size
    return {"variables": {"X": declared, "S": approximated | words}}, expected


def density(random):
    low, width, c, d = random.randint(-3, 2), random.randint(1, 4), random.randint(0, 3), random.randint(1, 3)
    x, high, cut = Polynomial([0, 1]), low + width, round(low + width * number(random, 0.1, 0.9), 2)
    shape = c + 12 * (x - low) ** d * (high - x)
    whole = shape.integ(lbnd=low)(high)

    def integral(of, start=low):
        return (of * shape).integ(lbnd=start)(high) / whole

    formula = f"({c} + 12 * (x - {low})^{d} * ({high} - x)) / ({round(whole * 60)} / 60)"
    return {"variables": {"X": {"density": {"from": low, "to": high, "formula": formula}}}}, {
        f"P(X > {cut})": integral(1, cut),
        f"P(-X > -{cut})": 1 - integral(1, cut),
        "E(X^3 - X)": integral(x**3 - x),
        "Var(1 - 2 * X)": 4 * (integral(x**2) - integral(x) ** 2),
        f"E(X | X > {cut})": integral(x, cut) / integral(1, cut),
        f"quantile(X, {1 - integral(1, cut):.14f})": float(cut),
        "mode(X)": low + width * d / (d + 1),
    }


def prior_of(random, pair, by_event):
    """Its declaration, and its laws where the event holds and where it doesn't."""
    kind, (first, second), law = {
        "beta": ("beta", ("a", "b"), stats.beta),
        "gamma": ("gamma", ("shape", "rate"), lambda a, b: stats.gamma(a, scale=1 / b)),
        "normal": ("normal", ("mean", "sd"), stats.norm),
    }[pair]
    if pair == "beta" and not by_event and random.random() < 0.2:
        return {"uniform": {"from": 0, "to": 1}}, [stats.uniform()] * 2
    a, other, b = random.randint(6, 9), random.randint(6, 9) + 0.5, random.randint(2, 5)
    fields = {first: f"{a} if old else {other}" if by_event else a, second: b}
    return {kind: fields}, [law(a, b), law(other if by_event else a, b)]


def likelihoods(random):
    """Each one's prior and declaration, and the law of the sum of n copies where the unknown is t."""
    r, c = random.randint(2, 4), random.choice([1, 0.5, 3])
    return {
        "bernoulli": ("beta", {"p": "theta"}, lambda t, n: stats.binom(n, t)),
        "binomial": ("beta", {"n": r, "p": "theta"}, lambda t, n: stats.binom(n * r, t)),
        "geometric": ("beta", {"p": "theta", "counting": "trials"}, lambda t, n: stats.nbinom(n, t, loc=n)),
        "negative_binomial": (
            "beta",
            {"successes": r, "p": "theta", "counting": "failures"},
            lambda t, n: stats.nbinom(n * r, t),
        ),
        "poisson": ("gamma", {"mean": f"{c} * theta"}, lambda t, n: stats.poisson(n * c * t)),
        "exponential": (
            "gamma",
            random.choice([{"rate": f"{c} * theta"}, {"mean": f"1 / ({c} * theta)"}]),
            lambda t, n: stats.gamma(n, scale=1 / (c * t)),
        ),
        "normal": ("normal", {"mean": "theta", "sd": r}, lambda t, n: stats.norm(n * t, r * sqrt(n))),
    }


def conjugate(random, kind=None, by_event=None):
    kind = kind or random.choice(list(likelihoods(random)))
    by_event = random.random() < 0.4 if by_event is None else by_event
    (pair, fields, total), n, w = likelihoods(random)[kind], random.randint(2, 5), number(random, 0.2, 0.8)
    prior, (old, new) = prior_of(random, pair, by_event)
    variables = {"theta": prior} | {name: {kind: fields} for name in "ABXY"}
    variables |= {"S": {"sum": {"of": "A", "n": n}}} | {name: {"mean": {"of": "A", "n": n}} for name in "MN"}
    typical = old.ppf(random.uniform(0.2, 0.8))
    a, b, x, y, s = (point(random, total(typical, size)) for size in (1, 1, 1, 1, n))
    data, seen = random.choice(
        [
            (f"A == {a}", [(1, a)]),
            (f"A == {a} and B == {b}", [(1, a), (1, b)]),
            (f"S == {s}", [(n, s)]),
            (f"M == {s} / {n} and B == {b}", [(n, s), (1, b)]),
        ]
    )

    # The unknown goes over a Gauss-Legendre grid, in two pieces that meet at the cut.
    cut = point(random, old)
    ends = min(old.ppf(1e-15), new.ppf(1e-15)), max(old.isf(1e-15), new.isf(1e-15))
    t = np.concatenate([(end + cut + (end - cut) * NODES) / 2 for end in ends])
    widths = np.concatenate([abs(end - cut) * WEIGHTS for end in ends])
    likelihood = widths * np.prod([height(total(t, size), value) for size, value in seen], axis=0)
    weights = likelihood * (w * old.pdf(t) + (1 - w) * new.pdf(t))
    one = total(t, 1)

    def mean(values):
        return weights @ values / weights.sum()

    shared = mean(one.mean() ** 2) - mean(one.mean()) ** 2
    expected = {
        "E(theta": mean(t),
        "Var(theta": mean(t**2) - mean(t) ** 2,
        f"P(theta > {cut}": mean(t > cut),
        f"quantile(theta, {mean(t < cut):.14f}": float(cut),
        f"P(X <= {x}": mean(one.cdf(x)),
        "E(X": mean(one.mean()),
        "Var(X": mean(one.var()) + shared,
        "E(N": mean(one.mean()),
        "Var(N": mean(one.var()) / n + shared,
        "Cov(X, Y": shared,
        "Cov(X, theta": mean(t * one.mean()) - mean(t) * mean(one.mean()),
        "Var(X - 2 * Y": 5 * mean(one.var()) + shared,
    }
    if is_discrete(one):
        expected[f"P(X == {x} and Y >= {y}"] = mean(one.pmf(x) * one.sf(y - 1))
    if by_event:
        expected["P(old"] = w * likelihood @ old.pdf(t) / weights.sum()
    question = {"events": {"old": "is old"}, "given": {"P(old)": w}} if by_event else {}
    return question | {"variables": variables}, {f"{query} | {data})": v for query, v in expected.items()}


@pytest.mark.parametrize("family", FAMILIES)
def test_a_distribution_and_a_linear_function_of_it_agree_with_scipy(tmp_path, family):
    check(tmp_path, *one_distribution(Random(family), family))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("model", [mixture, normals, sums, approximation, density])
def test_derived_distributions_agree_with_scipy(tmp_path, model, seed):
    check(tmp_path, *model(Random(seed)))


@pytest.mark.parametrize("by_event", [False, True], ids=["one-prior", "prior-by-event"])
@pytest.mark.parametrize("kind", list(likelihoods(Random(0))))
def test_conjugate_pairs_agree_with_numerical_integration(tmp_path, kind, by_event):
    check(tmp_path, *conjugate(Random(f"{kind} {by_event}"), kind, by_event))


OLD = {"events": {"old": "is old"}, "given": {"P(old)": 0.25}}
Z, WAIT = {"normal": {"mean": 0, "sd": 1}}, {"exponential": {"rate": 1}}
TOSSES = {"binomial": {"n": 100, "p": 0.5}, "approximate": "normal"}
RARE = {"geometric": {"p": 0.01, "counting": "trials"}}
TRIALS = {"T": {"beta": {"a": 2, "b": 3}}, "X": {"binomial": {"n": 4, "p": "T"}}}
COUNTS = {"T": {"gamma": {"shape": 3, "rate": 2}}} | {name: {"poisson": {"mean": "T"}} for name in "XY"}
BELOW = 0.25 * stats.beta.cdf(0.61, 40, 15) + 0.75 * stats.beta.cdf(0.61, 30, 15)
MEAN = {"M": {"mean": {"of": "X", "n": 5}}}


@pytest.mark.parametrize(
    ("variables", "query", "expected"),
    [
        (TRIALS | MEAN, "E(M)", 1.6),
        (COUNTS | MEAN, "Var(M)", 0.75 + 1.5 / 5),
        (TRIALS, "E(T | X >= 3)", 10 / 17),
        ({"X": Z, "Y": {"is": "2 * X if old else X"}}, "Var(Y)", 1.75),
        ({"X": WAIT}, "P(X > 101 | X > 100)", exp(-1)),
        ({"X": TOSSES | {"continuity": True}}, "E(X | X >= 55)", stats.truncnorm.mean(0.9, np.inf, 50, 5)),
        ({"X": TOSSES, "Y": TOSSES}, "P(X - Y > 5)", stats.norm.sf(5, scale=sqrt(50))),
        ({"X": RARE}, "quantile(X, 95%)", stats.geom.ppf(0.95, 0.01)),
        ({"X": {"beta": {"a": "40 if old else 30", "b": 15}}}, f"quantile(X, {BELOW:.14f})", 0.61),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odd_cases_agree_with_closed_forms(tmp_path, variables, query, expected):
    check(tmp_path, OLD | {"variables": variables}, {query: expected})


@pytest.mark.parametrize(
    ("variables", "query"),
    [
        (COUNTS, "E(T | X <= 1)"),
        (COUNTS, "E(T | X + Y == 2)"),
        (COUNTS, "P(X > 0 and Y > 0)"),
        ({"X": Z, "Y": {"is": "X if old else 0"}}, "P(old | Y == 0)"),
        ({"X": Z, "Y": Z}, "E(X + Y | X + Y > 0)"),
        ({"X": Z}, "P(X > 11.1 | X > 11)"),
        ({"X": WAIT}, "E(X | X > 100)"),
        ({"X": {"poisson": {"mean": 2}}}, "mode(X | X > 2)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_solved_gets_no_key(tmp_path, variables, query):
    output = run(
        "show", write_bank(tmp_path, OLD | {"variables": variables, "answer": query}), status=1
    ).output
    assert "out of reach" in output or "too small to work out" in output
