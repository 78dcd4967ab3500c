"""Random questions: models of every shape, with random queries, figures, parts and types."""

from tests.fuzz.grammars import expression

_CHANCES = [
    *["p", "q", "1 - p"] * 5,
    "0.3",
    "1/7",
    "0.8",
    "0.05",
    "0",
    "1",
    "1e-9",
    "99.9%",
    "binomial(2, 5, p)",
    "exp(-q)",
]


def question(random):
    params = {
        "p": {"from": "5%", "to": "45%", "step": "5%"},
        "q": random.choice([[0.1, 0.25, "1/3"], [0, 0.5, 1], "p / 2"]),
        "n": {"from": random.choice([0, 1, 10]), "to": 20},
    }
    model, names = _model(random) if random.random() < 0.85 else ({}, [])
    figures = ["table", "tree", "frequencies(1200000)", "bayes_table"]
    figure = ""
    if names and random.random() < 0.35:
        hidden = f"table(hide=[{_event(random, names)}])"
        figure = f"\n\n{{{{ {random.choice([*figures, *figures, hidden, 'frequencies(n)'])} }}}}"
    parts = [_part(random, names, "uvw"[:index]) for index in range(random.choice([1, 1, 2, 3]))]
    asked = parts[0]
    if len(parts) > 1:
        asked = {
            "parts": [{"id": name, "text": "?", **part} for name, part in zip("uvw", parts, strict=False)]
        }
    return {"params": params, **model, "text": "Given {{ p }}, {{ q }} and {{ n }}." + figure, **asked}


def _model(random):
    states = ["x", "y", "z"][: random.choice([0, 0, 2, 3])]
    events = {"a": {state: f"kind {state}" for state in states} or "ill", "b": ["red", "blue"]}
    causes = states or ["a", "not a"]
    names = [*(states or ["a"]), "b"]
    shape = random.choice(["tree", "tree", "network", "counts", "any", "likelihood"])
    if shape == "counts":
        cells = [[random.choice(["n", 0, 1, 30, "2 * n"]) for _ in range(2)] for _ in causes]
        return {"events": events, "counts": {"rows": "a", "columns": "b", "cells": cells}}, names
    given = {f"P({cause})": random.choice(_CHANCES) for cause in causes[:-1]}
    letter = "L({} | b)" if shape == "likelihood" else random.choice(["P(b | {})", "P(not b | {})"])
    given |= {letter.format(cause): random.choice(_CHANCES) for cause in causes}
    if shape == "any":
        given.pop(random.choice(list(given)))
        given[f"P({_query(random, names)})"] = random.choice(_CHANCES)
    if shape != "network":
        return {"events": events, "given": given}, names
    given |= {
        f"P(c | {parent})": random.choice(_CHANCES) for parent in random.choice([causes, ["b", "not b"]])
    }
    return {"events": events | {"c": "late"}, "given": given, "assume": "independence"}, [*names, "c"]


def _event(random, names, depth=2):
    roll = random.random()
    if not depth or roll < 0.6:
        return random.choice(names)
    one, other = _event(random, names, depth - 1), _event(random, names, depth - 1)
    return f"not {one}" if roll < 0.75 else f"({one} {random.choice(['and', 'or'])} {other})"


def _query(random, names):
    asked, *others = random.sample(names, len(names))
    if random.random() < 0.3:
        return _event(random, names)
    return f"{_event(random, [asked] if random.random() < 0.7 else names, 1)} | {_event(random, others, 1)}"


def _value(random, names, earlier):
    leaves = ["p", "q", "n", "2", "1", "1e-40", "1e40", "1e400", *earlier, *earlier]
    if names:
        functions = random.choices(["P"] * 25 + ["odds", "bayes_factor", "N"], k=6)
        queries = [f"{function}({_query(random, names)})" for function in functions]
        if random.random() < 0.65:
            return queries[0] if random.random() < 0.9 else f"odds({names[0]}:{names[1]} | {names[-1]})"
        leaves += queries
    return expression(random, random.choice([0, 1, 1, 2]), leaves)


def _part(random, names, earlier):
    def value():
        return _value(random, names, earlier)

    kind = random.choice(["number"] * 4 + ["choice"] * 3 + ["true-false", "multiple", "written"])
    if kind == "written":
        return {"type": kind, "solution": "A rubric."}
    if kind == "multiple":
        return {"type": kind, "choices": [{"text": "A", "correct": f"{value()} > 0"}, {"text": "{{ p }}"}]}
    if kind == "true-false":
        independent = names and f"independent({_event(random, names)}, {_query(random, names)})"
        return {"type": kind, "answer": random.choice([f"{value()} < {value()}", independent or "true"])}
    extras = {
        "as": random.choice(["probability", "percent", "count", "odds", "number"]),
        "digits": random.choice([0, 1, 15]),
        "mistakes": {"slip": {"value": value()}},
        "solution": "{{ steps }}" + "\n\n{{ bayes_table }}" * bool(names),
        "accept": [value()],
    }
    extras |= (
        {"options": random.choice([2, 9, 26])}
        if kind == "choice"
        else {"tolerance": random.choice(["0", "1%", "5"])}
    )
    return {"type": kind, "answer": value(), **{k: v for k, v in extras.items() if random.random() < 0.12}}
