"""The syntax tree of an expression."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from quizgen.numeric import Fraction

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


@dataclass(frozen=True, slots=True)
class Literal:
    value: Fraction | str


@dataclass(frozen=True, slots=True)
class Name:
    name: str  # may hold a dot: 'story.who'


@dataclass(frozen=True, slots=True)
class Operation:
    """An operator on its operands.

    One operand: 'not', 'negate'. Two: + - * / ^ : and the comparisons. Two or more: 'and', 'or'.
    'if' has the condition, then both results. 'list' is [a, b, ...].
    """

    operator: str
    operands: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Call:
    function: str
    arguments: tuple["Node", ...]
    given: tuple["Node", ...] = ()  # what follows the bar
    keywords: tuple[tuple[str, "Node"], ...] = ()


Node: TypeAlias = Literal | Name | Operation | Call


def children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Operation):
        return node.operands
    if isinstance(node, Call):
        return (*node.arguments, *node.given, *(value for _, value in node.keywords))
    return ()


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)
