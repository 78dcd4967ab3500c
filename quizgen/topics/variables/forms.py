"""Expressions in random variables: putting values in, and seeing their shape."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from quizgen.expressions.evaluation import Scope, as_truth, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation, children, walk
from quizgen.numeric import Fraction

TRUE, FALSE = Literal("true"), Literal("false")
OBSERVED = "observed"  # in place of '==', where a continuous variable's value is given
ORDERS = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}  # each with its mirror
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_NOTHING = Scope({}, FUNCTIONS)
_HIGHEST_POWER = 12


@lru_cache(maxsize=4096)
def names_in(*nodes: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one.name for node in nodes for one in walk(node) if isinstance(one, Name)))


def constant(value: object) -> Literal:
    return (TRUE if value else FALSE) if isinstance(value, bool) else Literal(value)  # type: ignore[arg-type]


def compared(subject: Node, operator: str, value: Fraction) -> Node:
    return Operation(operator, (subject, Literal(value)))


def conjuncts(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.operator == "and":
        return [one for operand in node.operands for one in conjuncts(operand)]
    return [] if node == TRUE else [node]


def has_observation(events: Iterable[Node]) -> bool:
    return any(isinstance(event, Operation) and event.operator == OBSERVED for event in events)


def all_of(nodes: Iterable[Node]) -> Node:
    parts = tuple(dict.fromkeys(one for node in nodes for one in conjuncts(node)))
    return FALSE if FALSE in parts else Operation("and", parts) if parts[1:] else parts[0] if parts else TRUE


def negated(node: Node) -> Node:
    match node:
        case Operation("not", (inner,)):
            return inner
        case Operation(operator, operands) if operator in _OPPOSITES:
            return Operation(_OPPOSITES[operator], operands)
    return Operation("not", (node,))


def folded(node: Node, values: Mapping[str, Node]) -> Node:
    """With these in place of their names, and whatever is then constant worked out."""
    if isinstance(node, Name):
        return values.get(node.name, node)
    if isinstance(node, Literal):
        return node
    if isinstance(node, Operation) and node.operator == "if":
        condition = folded(node.operands[0], values)
        if isinstance(condition, Literal):
            return folded(node.operands[1 if as_truth(condition.value) else 2], values)
    parts = tuple([folded(one, values) for one in children(node)])
    if isinstance(node, Operation) and node.operator == "and":
        return all_of(parts)
    if isinstance(node, Operation) and node.operator == "or":
        rest = tuple(one for one in parts if one != FALSE)
        return TRUE if TRUE in rest else Operation("or", rest) if rest[1:] else rest[0] if rest else FALSE
    result = Operation(node.operator, parts) if isinstance(node, Operation) else Call(node.function, parts)
    if not all(isinstance(one, Literal) for one in parts):
        return result
    is_observed = isinstance(node, Operation) and node.operator == OBSERVED
    return constant(evaluate(Operation("==", parts) if is_observed else result, _NOTHING))


class Linear(NamedTuple):
    """A number, plus multiples of things that are not linear themselves: mostly names."""

    weights: dict[Node, Fraction]
    shift: Fraction = Fraction(0)

    def times(self, factor: Fraction) -> "Linear":
        return Linear(
            {atom: weight * factor for atom, weight in self.weights.items() if factor}, self.shift * factor
        )

    def plus(self, other: "Linear") -> "Linear":
        weights = {
            atom: self.weights.get(atom, 0) + other.weights.get(atom, 0)
            for atom in self.weights | other.weights
        }
        return Linear(
            {atom: Fraction(weight) for atom, weight in weights.items() if weight}, self.shift + other.shift
        )

    def node(self) -> Node:
        """Without the shift."""
        result: Node | None = None
        for atom, weight in self.weights.items():
            size = weight if result is None else abs(weight)
            part = atom if size == 1 else Operation("*", (Literal(size), atom))
            result = part if result is None else Operation("+" if weight > 0 else "-", (result, part))
        return result or Literal(Fraction(0))


@lru_cache(maxsize=4096)
def linear(node: Node) -> Linear:
    match node:
        case Literal(Fraction() as value):
            return Linear({}, value)
        case Operation("negate", (inner,)):
            return linear(inner).times(Fraction(-1))
        case Operation("+" | "-" as sign, (left, right)):
            return linear(left).plus(linear(right).times(Fraction(1 if sign == "+" else -1)))
        case Operation("*", (Literal(Fraction() as factor), inner) | (inner, Literal(Fraction() as factor))):
            return linear(inner).times(factor)
        case Operation("/", (inner, Literal(Fraction() as divisor))) if divisor:
            return linear(inner).times(1 / divisor)
    return Linear({node: Fraction(1)})


def polynomial(node: Node) -> list[Fraction] | None:
    """Its coefficients from the constant up, if it is one in its only name."""

    def times(first: list[Fraction], second: list[Fraction]) -> list[Fraction]:
        result = [Fraction(0)] * (len(first) + len(second) - 1)
        for i, a in enumerate(first):
            for j, b in enumerate(second):
                result[i + j] += a * b
        return result

    form = linear(node)
    result = [form.shift]
    for atom, weight in form.weights.items():
        match atom:
            case Name():
                factors: list[list[Fraction] | None] = [[Fraction(0), Fraction(1)]]
            case Operation("*", operands):
                factors = list(map(polynomial, operands))
            case Operation("^", (base, Literal(Fraction() as power))) if power in range(_HIGHEST_POWER + 1):
                factors = [polynomial(base)] * int(power)
            case _:
                return None
        part = [weight]
        for factor in factors:
            if factor is None or len(part := times(part, factor)) > _HIGHEST_POWER + 1:
                return None
        result += [Fraction(0)] * (len(part) - len(result))
        result[: len(part)] = [a + b for a, b in zip(result, part, strict=False)]
    return result


def equality(node: Node) -> tuple[str, Fraction] | None:
    """The variable and the value, if the event says just that."""
    if isinstance(node, Operation) and node.operator in ("==", OBSERVED):
        form = linear(Operation("-", node.operands))
        match list(form.weights.items()):
            case [(Name(name), weight)]:
                return name, -form.shift / weight
    return None
