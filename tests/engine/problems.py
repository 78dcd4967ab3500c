"""Problems as plain data, and the questions that state them."""

from fractions import Fraction

from tests.support import show, write_bank


def network_question(variables):
    """`variables` maps each name to its states, parents and table, whose keys are the parents' states."""
    given = {}
    for variable in variables.values():
        for parents, row in variable["table"].items():
            condition = " | " + parents.replace(",", " and ") if parents else ""
            given |= {f"P({s}{condition})": str(p) for s, p in zip(variable["states"], row, strict=True)}
    events = {name: {state: state for state in variable["states"]} for name, variable in variables.items()}
    return {"events": events, "given": given, "assume": "independence"}


def exact(folder, question, *arguments):
    """The exact answer of a question's only part."""
    [draw] = show(write_bank(folder, question), *arguments)
    return Fraction(draw["parts"][0]["exact"])


def exact_all(folder, question, answers):
    parts = [{"text": "Find it.", "answer": answer} for answer in answers]
    [draw] = show(write_bank(folder, {**question, "parts": parts}))
    return [Fraction(part["exact"]) for part in draw["parts"]]
