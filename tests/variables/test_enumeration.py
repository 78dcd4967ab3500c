"""Keys for models of finitely many outcomes agree with brute-force enumeration in fractions."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, product
from math import prod, sqrt
from random import Random

import pytest

from tests.support import run, write_bank
from tests.variables.oracle import check

COMBINED = {"sum": sum, "mean": lambda values: Fraction(sum(values), len(values)), "max": max, "min": min}


@cache
def compiled(text):
    exact = re.sub(r"\b\d+\b", r"Fraction(\g<0>)", text)
    return compile(exact.replace("^", "**").replace(".", "_"), "<query>", "eval")


def value(text, outcome):
    return eval(compiled(str(text)), {"Fraction": Fraction}, outcome)


def merged(pairs):
    chances = Counter()
    for key, chance in pairs:
        chances[key] += chance
    return +chances


def repeated(chances, n, combine):
    runs = product(chances, repeat=int(n))
    return merged((combine(run), prod((chances[x] for x in run), start=Fraction(1))) for run in runs)


def shares(random, size):
    weights = [random.randint(1, 5), *(random.randint(0, 5) for _ in range(size - 1))]
    return [Fraction(weight, sum(weights)) for weight in random.sample(weights, size)]


class Model:
    """A random question, with every outcome and its probability."""

    def __init__(self, random):
        self.random, self.question = random, {"variables": {}}
        self.outcomes, self.names, self.events = [({}, Fraction(1))], [], []
        self.laws = {}  # of those that may be copied: from an outcome to each value's chance
        if random.random() < 0.4:
            self.add_event()
        if random.random() < 0.3:
            self.add_joint()
        kinds = [self.table, self.integers, self.bernoulli, self.binomial, self.urn]
        for name in "ABCD"[: random.randint(2, 4)]:
            if len(self.outcomes) < 50:
                derived = [self.formula, self.copies, self.copies] if self.laws else []
                self.question["variables"][name] = random.choice(kinds + derived)(name)

    def extend(self, names, law):
        self.outcomes = [
            (outcome | dict(zip(names, values, strict=True)), weight * chance)
            for outcome, weight in self.outcomes
            for values, chance in law(outcome).items()
            if chance
        ]

    def add(self, name, law, *, copyable=True):
        self.extend([name], lambda o: {(Fraction(x),): chance for x, chance in law(o).items()})
        self.names.append(name)
        if copyable:
            self.laws[name] = law

    def add_event(self):
        p = Fraction(self.random.randint(1, 9), 10)
        self.question |= {"events": {"old": "is old"}, "given": {"P(old)": str(p)}}
        self.extend(["old"], lambda _: {(True,): p, (False,): 1 - p})
        self.events += ["old", "not old"]

    def add_joint(self):
        rows, columns = self.random.sample(range(-1, 4), 2), self.random.sample(range(4), 3)
        cells = shares(self.random, 6)
        table = [list(map(str, cells[:3])), list(map(str, cells[3:]))]
        self.question["joint"] = {"rows": {"X": rows}, "columns": {"Y": columns}, "cells": table}
        pairs = product(map(Fraction, rows), map(Fraction, columns))
        law = dict(zip(pairs, cells, strict=True))
        self.extend("XY", lambda _: law)
        self.names += "XY"

    def field(self, *choices):
        """One of these, or either of two, as an event or an earlier variable decides."""
        first, second = self.random.sample(choices, 2)
        if (self.names or self.events) and self.random.random() < 0.35:
            tests = [f"{name} > {self.typical(name)}" for name in self.names]
            return f"{first} if {self.random.choice(tests + self.events)} else {second}"
        return first

    def count(self, least):
        allowed = range(least, 4)
        names = [name for name in self.names if all(value(name, o) in allowed for o, _ in self.outcomes)]
        return self.random.choice(names) if names and self.random.random() < 0.5 else self.field(*allowed)

    def chance(self):
        return self.field("1/2", "1/3", "3/4", "1/10", "2/5", "5/7", 0, 1)

    def typical(self, text):
        return value(text, self.random.choice(self.outcomes)[0])

    def table(self, name):
        values = self.random.sample(["-2", "0", "1", "2", "3", "1/2", "1 + 1", *self.names[-1:]], 3)
        chances = shares(self.random, 3)
        self.add(name, lambda o: merged((value(x, o), p) for x, p in zip(values, chances, strict=True)))
        return {"table": dict(zip(values, [*map(str, chances[:2]), "rest"], strict=True))}

    def integers(self, name):
        low, high = self.field(-1, 0, 1), self.count(1)

        def law(outcome):
            values = range(int(value(low, outcome)), int(value(high, outcome)) + 1)
            return dict.fromkeys(values, Fraction(1, len(values)))

        self.add(name, law)
        return {"integers": {"from": low, "to": high}}

    def bernoulli(self, name):
        p = self.chance()
        self.add(name, lambda o: {1: value(p, o), 0: 1 - value(p, o)})
        return {"bernoulli": {"p": p}}

    def binomial(self, name):
        n, p = self.count(0), self.chance()
        self.add(name, lambda o: repeated({1: value(p, o), 0: 1 - value(p, o)}, value(n, o), sum))
        return {"binomial": {"n": n, "p": p}}

    def urn(self, name):
        holds = {"red": self.field(0, 1, 2, 3), "blue": 2, "green": self.random.randint(1, 2)}
        draws, replace = self.count(1), self.random.random() < 0.4

        def law(outcome):
            balls = [colour for colour, count in holds.items() for _ in range(int(value(count, outcome)))]
            n = int(value(draws, outcome))
            hands = list(product(balls, repeat=n) if replace else combinations(balls, n))
            counts = (tuple(Fraction(hand.count(colour)) for colour in holds) for hand in hands)
            return merged((one, Fraction(1, len(hands))) for one in counts)

        self.extend([f"{name}_{colour}" for colour in holds], law)
        self.names += [f"{name}.{colour}" for colour in holds]
        self.laws[f"{name}.red"] = lambda o: merged((counts[0], p) for counts, p in law(o).items())
        return {"urn": {"holds": holds, "draws": draws, "replace": replace}}

    def formula(self, name):
        text = self.quantity()
        self.add(name, lambda o: {value(text, o): 1}, copyable=False)
        return {"is": text}

    def copies(self, name):
        kind, of = self.random.choice(list(COMBINED)), self.random.choice(list(self.laws))
        n = self.count(0 if kind == "sum" else 1)
        self.add(name, lambda o: repeated(self.laws[of](o), value(n, o), COMBINED[kind]), copyable=False)
        return {kind: {"of": of, "n": n}}

    def quantity(self):
        shapes = ["{}"] * 7 + ["{} + {}", "{} - {}", "3 - 2 * {}", "{} / 2 + 1", "2 * {} - 3 * {}"]
        shapes += ["{} * {}", "{}^2", "abs({} - 1)", "abs({} - {})", "max({}, {})"]
        return self.random.choice(shapes).format(*self.random.choices(self.names, k=2))

    def event(self, depth=1):
        random, x = self.random, self.quantity()
        if depth and random.random() < 0.4:
            both = f"({self.event(depth - 1)} {random.choice(['and', 'or'])} {self.event(depth - 1)})"
            return random.choice(["", "", "not "]) + both
        if self.events and random.random() < 0.2:
            return random.choice(self.events)
        if random.random() < 0.15:
            return "{1} < {0} <= {2}".format(x, *sorted([self.typical(x), self.typical(x)]))
        other = self.typical(x) if random.random() < 0.85 else random.choice(self.names)
        return f"{x} {random.choice(['<', '<=', '>', '>=', '==', '==', '==', '!='])} {other}"

    def distribution(self, text, given="True"):
        chances = merged((value(text, o), weight) for o, weight in self.outcomes if value(given, o))
        return {x: chances[x] / chances.total() for x in sorted(chances)}

    def answers(self, given=None):
        x, y, event = self.quantity(), self.quantity(), self.event()
        bar, given = (f" | {given}", given) if given else ("", "True")
        if not (pairs := self.distribution(f"({x}, {y})", given)):
            return {}
        xs, ys = self.distribution(x, given), self.distribution(y, given)
        mx, my = (sum(a * p for a, p in one.items()) for one in (xs, ys))
        vx, vy = (sum((a - m) ** 2 * p for a, p in one.items()) for one, m in ((xs, mx), (ys, my)))
        covariance = sum((a - mx) * (b - my) * p for (a, b), p in pairs.items())
        p, prior = (self.distribution(event, one).get(True, 0) for one in (given, "True"))
        below = dict(zip(xs, accumulate(xs.values()), strict=True))
        level = self.random.choice([Fraction(1, 2), Fraction(9, 10), *list(below.values())[:-1]])
        found = {
            f"P({event}{bar})": p,
            f"E({x}{bar})": mx,
            f"Var({x}{bar})": vx,
            f"SD({y}{bar})": sqrt(vy),
            f"Cov({x}, {y}{bar})": covariance,
            f"quantile({x}, {level}{bar})": min(a for a in xs if below[a] >= level),
            f"1 if independent({x}, {y}{bar}) else 0": all(
                pairs.get((a, b)) == xs[a] * ys[b] for a, b in product(xs, ys)
            ),
        }
        if vx and vy:
            found[f"Corr({x}, {y}{bar})"] = covariance / sqrt(vx * vy)
        if len(peaks := [a for a in xs if xs[a] == max(xs.values())]) == 1:
            found[f"mode({x}{bar})"] = peaks[0]
        if 0 < p < 1:
            found[f"odds({event}{bar})"] = p / (1 - p)
        if 0 < p < 1 and bar:
            found[f"bayes_factor({event}{bar})"] = p / (1 - p) * (1 - prior) / prior
        return found


def finite_model(random):
    model = Model(random)
    return model.question, model.answers() | model.answers(model.event(0)) | model.answers(model.event())


@pytest.mark.parametrize("seed", range(5, 17))
def test_finite_models_agree_with_enumeration(tmp_path, seed):
    check(tmp_path, *finite_model(Random(seed)))


def test_copies_are_fresh_where_the_original_gives_their_number(tmp_path):
    variables = {"A": {"integers": {"from": 1, "to": 2}}, "S": {"sum": {"of": "A", "n": "A"}}}
    check(tmp_path, {"variables": variables}, {"E(S)": Fraction(9, 4), "P(S == 3)": Fraction(1, 4)})


TWO = {"X": {"table": {1: 0.7, 2: 0.3}}, "Y": {"bernoulli": {"p": 0}}}


def test_a_mode_is_found_where_a_mistake_would_make_its_condition_impossible(tmp_path):
    check(tmp_path, {"variables": TWO}, {"mode(X | not (Y > 0 or X > 2))": 1})


@pytest.mark.parametrize("query", ["E", "Var", "SD", "mode"])
def test_a_condition_that_cannot_happen_is_refused(tmp_path, query):
    bank = write_bank(tmp_path, {"variables": TWO, "answer": f"{query}(X | Y > 5)"})
    assert "can't happen" in run("show", bank, status=1).output
