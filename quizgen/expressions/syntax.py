"""The syntax tree of an expression."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

from quizgen.numeric import Fraction

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


class Literal(Struct, frozen=True):
    value: Fraction | str


class Name(Struct, frozen=True):
    name: str  # may hold a dot: 'story.who'


class Operation(Struct, frozen=True):
    """An operator on its operands.

    One operand: 'not', 'negate'. Two: + - * / ^ : and the comparisons. Two or more: 'and', 'or'.
    'if' has the condition, then both results. 'list' is [a, b, ...].
    """

    operator: str
    operands: tuple["Node", ...]


class Call(Struct, frozen=True):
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
