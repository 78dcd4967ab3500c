"""The steps of a derivation. They hold no numbers, so one derivation serves every draw."""

from collections.abc import Iterable
from dataclasses import dataclass

from quizgen.probability.queries import Query


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """A quantity, found by applying one of + - * / to the inputs from left to right.

    Without inputs, the rule says where it comes from: 'given', 'shown' in a table, or 'solved' from
    the givens as a whole. A step without a query is a piece of a larger formula.
    """

    query: Query | None
    rule: str
    operator: str = ""
    inputs: tuple["Step", ...] = ()


ONE = Step(None, "one")


def piece(operator: str, *inputs: Step) -> Step:
    return Step(None, "", operator, inputs)


def complement_step(query: Query, others: Iterable[Step]) -> Step:
    return Step(query, "complement", "-", (ONE, *others))


def union_step(query: Query, first: Step, second: Step, overlap: Step) -> Step:
    return Step(query, "union", "-", (piece("+", first, second), overlap))
