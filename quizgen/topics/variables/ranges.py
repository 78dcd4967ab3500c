"""An event about one quantity, as the ranges of that quantity in which it holds."""

from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.expressions.arithmetic import sqrt
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation
from quizgen.numeric import Fraction
from quizgen.topics.variables.forms import (
    ORDERS,
    TRUE,
    Linear,
    all_of,
    compared,
    folded,
    linear,
    names_in,
    polynomial,
)

_U = Name("")  # stands for the quantity


class Span(NamedTuple):
    low: Fraction | None
    high: Fraction | None
    has_low: bool = True
    has_high: bool = True

    def holds(self, x: Fraction) -> bool:
        is_above = self.low is None or x > self.low or (x == self.low and self.has_low)
        return is_above and (self.high is None or x < self.high or (x == self.high and self.has_high))

    def mapped(self, scale: Fraction, shift: Fraction) -> "Span":
        """The values x for which scale × x + shift lies in it."""
        low, high = (None if end is None else (end - shift) / scale for end in self[:2])
        return Span(low, high, *self[2:]) if scale > 0 else Span(high, low, self.has_high, self.has_low)

    def on_steps(self, step: Fraction = Fraction(1)) -> "Span":
        """From the first multiple of the step in it to the last."""
        low, high = self[:2]
        if low is not None:
            low = step * (ceil(low / step) if self.has_low else floor(low / step) + 1)
        if high is not None:
            high = step * (floor(high / step) if self.has_high else ceil(high / step) - 1)
        return Span(low, high)

    def corrected(self, step: Fraction) -> "Span":
        """What stands for it under a normal curve. A step of 0 is for no continuity correction."""
        if not step:
            if self.low is not None and self.low == self.high:
                raise QuizgenError(
                    "A normal curve gives one exact value no chance.", "Add 'continuity: true'."
                )
            return self
        low, high, *_ = self.on_steps(step)
        return Span(None if low is None else low - step / 2, None if high is None else high + step / 2)

    def within(self, low: Fraction | None, high: Fraction | None) -> "Span | None":
        """An end that reaches one of these bounds becomes no end. None if nothing is left."""
        first = max((end for end in (self.low, low) if end is not None), default=None)
        last = min((end for end in (self.high, high) if end is not None), default=None)
        if first is not None and last is not None and first > last:
            return None
        return Span(None if first == low else first, None if last == high else last)

    def event(self, subject: Node) -> Node:
        if self.low is not None and self.low == self.high:
            return compared(subject, "==", self.low)
        sides = ((">=" if self.has_low else ">", self.low), ("<=" if self.has_high else "<", self.high))
        return all_of(compared(subject, sign, end) for sign, end in sides if end is not None)


def as_spans(event: Node) -> tuple[Node, list[Span]] | None:
    """The quantity and the spans, if every comparison is linear, quadratic or an `abs` in the same one."""
    match event:
        case Operation(sign, (Name() as subject, Literal(Fraction() as x))) if sign in (
            "<",
            "<=",
            ">",
            ">=",
            "==",
        ):
            low, high = None if "<" in sign else x, None if ">" in sign else x
            return subject, [Span(low, high, sign != ">", sign != "<")]
        case Operation(sign, (Literal() as bound, Name() as subject)) if sign in ORDERS:
            return as_spans(Operation(ORDERS[sign], (subject, bound)))
    reader = _Reader()
    if (rewritten := reader.event(event)) is None or reader.subject is None:
        return None
    cuts = sorted(reader.cuts) or [Fraction(0)]

    def holds(x: Fraction) -> bool:
        return folded(rewritten, {_U.name: Literal(x)}) == TRUE

    pieces = [(Span(None, cuts[0], has_high=False), holds(cuts[0] - 1))]
    for cut, following in pairwise([*cuts, None]):
        assert cut is not None
        pieces.append((Span(cut, cut), holds(cut)))
        inside = cut + 1 if following is None else (cut + following) / 2
        pieces.append((Span(cut, following, False, False), holds(inside)))
    spans: list[Span] = []
    for (piece, is_in), (_, was_in) in zip(pieces, [(None, False), *pieces], strict=False):
        if is_in and was_in:
            spans[-1] = spans[-1]._replace(high=piece.high, has_high=piece.has_high)
        elif is_in:
            spans.append(piece)
    return reader.subject.node(), spans


class _Reader:
    """Rewrites an event in the one quantity, and notes where its truth may change."""

    def __init__(self) -> None:
        self.subject: Linear | None = None
        self.cuts: set[Fraction] = set()

    def event(self, node: Node) -> Node | None:
        if not isinstance(node, Operation):
            return None
        if node.operator in ("and", "or", "not"):
            parts = [self.event(one) for one in node.operands]
            return None if None in parts else Operation(node.operator, tuple(filter(None, parts)))
        if node.operator not in ORDERS:
            return None
        difference = Operation("-", node.operands)
        side = (
            self._straight(linear(difference))
            or self._absolute(linear(difference))
            or self._quadratic(difference)
        )
        return side and compared(side, node.operator, Fraction(0))

    def _straight(self, form: Linear, *levels: Fraction) -> Node | None:
        if not form.weights or not all(isinstance(atom, Name) for atom in form.weights):
            return None
        first, scale = next(iter((self.subject or form).weights)), next(iter(form.weights.values()))
        scale = form.weights.get(first, scale)
        unit = Linear(form.weights).times(1 / scale)
        self.subject = self.subject or unit
        if unit.weights != self.subject.weights:
            return None
        self.cuts.update((level - form.shift) / scale for level in levels or [Fraction(0)])
        return Operation("+", (Operation("*", (Literal(scale), _U)), Literal(form.shift)))

    def _absolute(self, form: Linear) -> Node | None:
        match list(form.weights.items()):
            case [(Call("abs", (inner,)), weight)]:
                if side := self._straight(linear(inner), form.shift / weight, -form.shift / weight):
                    scaled = Operation("*", (Literal(weight), Call("abs", (side,))))
                    return Operation("+", (scaled, Literal(form.shift)))
        return None

    def _quadratic(self, node: Node) -> Node | None:
        names, powers = names_in(node), polynomial(node)
        if len(names) != 1 or not powers or len(powers) != 3 or not (a := powers[2]):
            return None
        middle, square = -powers[1] / (2 * a), (powers[1] ** 2 - 4 * a * powers[0]) / (4 * a * a)
        roots = [middle + sign * sqrt(square) for sign in (-1, 1)] if square >= 0 else [middle]
        return self._straight(linear(Name(names[0])), *roots) and folded(node, {names[0]: _U})
