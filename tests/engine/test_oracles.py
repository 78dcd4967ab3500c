"""The engine agrees with brute-force enumeration, with linear programming, with pgmpy and with SciPy."""

import json
import sys
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, stats

from quizgen.cli import main
from tests.engine.problems import exact, exact_all, network_question
from tests.support import write_bank


def random_network(random, size, most_states=3):
    variables = {}
    for index in range(size):
        parents = random.sample(sorted(variables), min(index, random.randint(0, 3)))
        states = [f"v{index}s{state}" for state in range(random.randint(2, most_states))]
        table = {}
        for row in product(*(variables[parent]["states"] for parent in parents)):
            weights = [random.randint(1, 9) for _ in states]
            table[",".join(row)] = [Fraction(weight, sum(weights)) for weight in weights]
        variables[f"v{index}"] = {"states": states, "parents": parents, "table": table}
    return variables


def enumerate_network(variables):
    """Each outcome, as the set of states that hold in it, with its probability."""
    weights = {}
    for states in product(*(variable["states"] for variable in variables.values())):
        outcome = dict(zip(variables, states, strict=True))
        weights[frozenset(states)] = prod(
            v["table"][",".join(outcome[parent] for parent in v["parents"])][v["states"].index(outcome[name])]
            for name, v in variables.items()
        )
    return weights


def random_event(random, states, depth=2):
    if depth == 0 or random.random() < 0.35:
        return random.choice(["", "", "not "]) + random.choice(states)
    first, second = (random_event(random, states, depth - 1) for _ in range(2))
    return f"{random.choice(['', '', 'not '])}({first} {random.choice(['and', 'or'])} {second})"


def holds(event, outcome, states):
    return eval(event, {state: state in outcome for state in states})


def mass(weights, event, states):
    return sum(weight for outcome, weight in weights.items() if holds(event, outcome, states))


@settings(max_examples=60)
@given(seed=st.integers(0, 10**6), size=st.integers(1, 6))
def test_networks_agree_with_enumeration(tmp_path_factory, seed, size):
    random = Random(seed)
    variables = random_network(random, size)
    weights = enumerate_network(variables)
    states = [state for variable in variables.values() for state in variable["states"]]
    expected = {f"P({states[0]})": mass(weights, states[0], states)}
    for _ in range(3):
        event, condition = random_event(random, states), random_event(random, states)
        both, rest = (mass(weights, f"{side}({event}) and ({condition})", states) for side in ("", "not "))
        if both + rest:
            expected[f"P({event} | {condition})"] = both / (both + rest)
        if both and rest:
            prior = mass(weights, event, states)
            expected[f"odds({event} | {condition})"] = both / rest
            expected[f"bayes_factor({event} | {condition})"] = both / rest * (1 - prior) / prior
    found = exact_all(tmp_path_factory.mktemp("bank"), network_question(variables), expected)
    assert found == list(expected.values())


@settings(max_examples=150)
@given(seed=st.integers(0, 10**6))
def test_givens_in_any_form_fix_what_linear_programming_says_they_fix(tmp_path_factory, seed):
    random = Random(seed)
    partitions = {f"v{v}": [f"v{v}s{s}" for s in range(random.randint(2, 3))] for v in range(2)}
    states = [state for partition in partitions.values() for state in partition]
    weights = {frozenset(o): Fraction(random.choice([0, 1, 2, 5, 7])) for o in product(*partitions.values())}
    weights[next(iter(weights))] += 1

    def random_query():
        while True:
            event = random_event(random, states, 1)
            condition = random_event(random, states, 1) if random.random() < 0.6 else "True"
            if mass(weights, condition, states):
                top, bottom = f"({event}) and ({condition})", condition
                name = f"P({event})" if condition == "True" else f"P({event} | {condition})"
                return name, top, bottom, mass(weights, top, states) / mass(weights, bottom, states)

    def row(event):
        return [float(holds(event, outcome, states)) for outcome in weights]

    stated = [random_query() for _ in range(random.randint(1, 7))]
    asked, top, bottom, value = random_query()
    # With the condition's mass scaled to 1, the least and the greatest mass of the event bound the ratio.
    equations = [[a - float(p) * b for a, b in zip(row(t), row(u), strict=True)] for _, t, u, p in stated]
    bounds = [
        sign
        * optimize.linprog(
            [sign * c for c in row(top)], A_eq=[*equations, row(bottom)], b_eq=[0] * len(stated) + [1]
        ).fun
        for sign in (1, -1)
    ]
    question = {
        "events": {name: {state: state for state in partition} for name, partition in partitions.items()},
        "given": {name: str(p) for name, _, _, p in stated},
        "answer": asked,
    }
    bank = write_bank(tmp_path_factory.mktemp("bank"), question)
    result = CliRunner().invoke(main, ["show", str(bank), "--json"], catch_exceptions=False)
    if bounds[1] - bounds[0] < 1e-7:
        assert Fraction(json.loads(result.stdout)["parts"][0]["exact"]) == value
    else:
        assert result.exit_code == 1
        assert "don't fix" in result.stderr


@pytest.mark.filterwarnings("ignore")
@pytest.mark.skipif(sys.version_info >= (3, 15), reason="pgmpy 1 needs an older Python")
@pytest.mark.parametrize("seed", range(3))
def test_networks_of_sixteen_events_agree_with_pgmpy(seed, tmp_path):
    from pgmpy.factors.discrete import TabularCPD
    from pgmpy.inference import VariableElimination
    from pgmpy.models import DiscreteBayesianNetwork

    random = Random(seed)
    variables = random_network(random, 16, most_states=2 + seed % 2)
    network = DiscreteBayesianNetwork([(p, name) for name, v in variables.items() for p in v["parents"]])
    network.add_nodes_from(variables)
    for name, variable in variables.items():
        columns = [[float(p) for p in column] for column in zip(*variable["table"].values(), strict=True)]
        sizes = [len(variables[parent]["states"]) for parent in variable["parents"]]
        network.add_cpds(TabularCPD(name, len(columns), columns, variable["parents"] or None, sizes or None))
    expected = {}
    for observed in (1, 3, 8):
        target, *evidence = random.sample(sorted(variables), observed + 1)
        posterior = VariableElimination(network).query(
            [target], dict.fromkeys(evidence, 1), show_progress=False
        )
        expected[f"P({target}s0 | {', '.join(f'{name}s1' for name in evidence)})"] = posterior.values[0]
    found = exact_all(tmp_path, network_question(variables), expected)
    assert [float(value) for value in found] == pytest.approx(list(expected.values()), rel=1e-9)


def distribution_cases():
    for k, n, p in [(0, 1, 0.5), (3, 10, 0.25), (40, 100, 0.35), (5030, 10000, 0.5), (1, 5000, 0.001)]:
        yield f"binomial({k}, {n}, {p})", stats.binom.pmf(k, n, p)
        yield f"binomial_cdf({k}, {n}, {p})", stats.binom.cdf(k, n, p)
    for k, mean in [(0, 0.3), (4, 2.5), (2, 40), (950, 1000)]:
        yield f"poisson({k}, {mean})", stats.poisson.pmf(k, mean)
        yield f"poisson_cdf({k}, {mean})", stats.poisson.cdf(k, mean)
    curves = [("uniform", (2, 7), stats.uniform(2, 5))]
    curves += [("normal", shape, stats.norm(*shape)) for shape in [(0, 1), (-3.5, 12)]]
    curves += [("beta", shape, stats.beta(*shape)) for shape in [(1, 5), (0.5, 0.5), (26, 40), (900.5, 30)]]
    curves += [
        ("gamma", (a, b), stats.gamma(a, scale=1 / b)) for a, b in [(1, 2), (0.3, 4), (200.5625, 300.75)]
    ]
    for name, (first, second), curve in curves:
        for level in (0.001, 0.3, 0.975):
            x = float(f"{curve.ppf(level):.6g}")
            yield f"{name}_quantile({level}, {first}, {second})", curve.ppf(level)
            yield f"{name}_pdf({x}, {first}, {second})", curve.pdf(x)
            yield f"{name}_cdf({x}, {first}, {second})", curve.cdf(x)


def test_distributions_agree_with_scipy(tmp_path):
    cases = dict(distribution_cases())
    sources = list(cases)
    found = [v for at in range(0, len(sources), 20) for v in exact_all(tmp_path, {}, sources[at : at + 20])]
    assert dict(zip(sources, map(float, found), strict=True)) == pytest.approx(cases, rel=1e-8, abs=0)


def test_fifty_hypotheses(tmp_path):
    sides = range(1, 51)
    question = {
        "events": {"die": {f"d{n}": f"{n} sides" for n in sides}, "one": "rolls a one"},
        "given": {f"P(d{n})": "1/50" for n in sides[:-1]} | {f"P(one | d{n})": f"1/{n}" for n in sides},
        "answer": "P(d2 | one)",
    }
    total = sum(Fraction(1, n) for n in sides)
    assert exact(tmp_path, question) == Fraction(1, 2) / total
    del question["given"]["P(one | d2)"]
    question["given"]["P(one)"] = str(total / 50)
    assert exact(tmp_path, question) == Fraction(1, 2) / total
