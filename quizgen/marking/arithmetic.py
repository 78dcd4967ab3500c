"""Tokens -> a syntax tree.

sum     = product {('+' | '-') product}
product = signed {['*' | '/'] signed}
signed  = ('+' | '-') signed | atom ['!' | '%'] ['^' signed]
atom    = number | ways | constant | function atom | '\\frac' atom atom | '(' sum ')'
"""

import re

from quizgen.expressions.syntax import Call, Literal, Node, Operation, walk
from quizgen.marking.tokens import Token
from quizgen.numeric import DECIMAL, Fraction, from_digits, inexact
from quizgen.records.readings import MAX_EXPONENT, Cause

_MAX_DEPTH = 40
_PI = inexact(from_digits("3.14159265358979323846264338327950288"))


class Refusal(Exception):
    """Ends the reading of a response."""

    def __init__(self, cause: Cause = "not-a-number", why: str = "The response can't be read as a number."):
        self.cause, self.why = cause, why


def too_large() -> Refusal:
    return Refusal("too-large", f"The response has an exponent beyond ±{MAX_EXPONENT}, or is too large.")


def parse(tokens: list[Token]) -> Node:
    """Its numbers are plain decimals by now."""
    parser = _Parser(tokens)
    tree = parser.sum()
    if parser.rest:
        raise Refusal
    return tree


def _whole(number: int) -> Node:
    return Literal(Fraction(number))


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.rest = tokens[::-1]
        self.last = Token("", "")
        self.depth = 0
        self.open_ended = False  # in √2π and e^2π, it is unclear where the operand ends

    def sees(self, kinds: str) -> bool:
        return bool(self.rest) and self.rest[-1].kind in kinds

    def takes(self, kinds: str) -> bool:
        if seen := self.sees(kinds):
            self.last = self.rest.pop()
        return seen

    def sum(self) -> Node:
        tree = self.product()
        while self.takes("+-"):
            tree = Operation(self.last.kind, (tree, self.product()))
        return tree

    def product(self) -> Node:
        tree = factor = self.signed()
        sign = "*"
        while self.sees("*/(nkcfF"):
            bracketed = self.sees("(") or self.last.kind == ")"
            # 1/2(3) is read from left to right, but whoever writes 5!/(2!)(3!) means to divide by both.
            in_divisor = sign == "/" and (not bracketed or any(type(node) is Call for node in walk(factor)))
            if self.takes("*/"):
                sign = self.last.kind
            elif self.sees("n") and self.last.kind in "n%kc" and not self.last.text.endswith(")"):
                raise Refusal("several", "The response holds more than one number.")
            elif in_divisor or (self.open_ended and not bracketed):
                raise Refusal("ambiguous", "Without brackets, it is unclear what the last factor belongs to.")
            else:
                sign = "*"
            tree = Operation(sign, (tree, factor := self.signed()))
        return tree

    def signed(self) -> Node:
        if self.takes("+-"):
            return Operation(self.last.kind, (_whole(0), self.signed()))
        tree = self.atom()
        if self.takes("!"):
            tree = Call("factorial", (tree,))
        elif self.takes("%"):
            tree = Operation("/", (tree, _whole(100)))
        if not self.takes("^"):
            return tree
        power = self.signed()
        self.open_ended = self.sees("c") and not self.rest[-1].spaced and self.rest[-1].text != "e"
        return Operation("^", (tree, power))

    def atom(self) -> Node:
        self.depth += 1
        if self.depth > _MAX_DEPTH or not self.takes("nkcfF("):
            raise Refusal
        kind, text, _ = self.last
        tree: Node
        if kind == "(":
            tree = self.sum()
            if not self.takes(")"):
                raise Refusal
        elif kind == "F":
            tree = Operation("/", (self.atom(), self.atom()))
        elif kind == "f":
            tree = _function(text, self.atom() if self.sees("(") else self.signed())
        else:
            tree = _leaf(kind, text)
        self.depth -= 1
        self.open_ended = kind == "f"
        return tree


def _leaf(kind: str, text: str) -> Node:
    if kind == "c":
        return Call("exp", (_whole(1),)) if text == "e" else Literal(_PI)
    if kind == "k":
        total, chosen = (_whole(int(digits)) for digits in re.findall(r"\d+", text))
        ways = Call("choose", (total, chosen))
        return Operation("*", (ways, Call("factorial", (chosen,)))) if "p" in text else ways
    if not re.fullmatch(DECIMAL, text):
        raise Refusal
    if abs(int(text.partition("e")[2] or 0)) > MAX_EXPONENT:
        raise too_large()
    return Literal(from_digits(text))


def _function(name: str, argument: Node) -> Node:
    name = name.lstrip("\\").replace("_", "")
    if name == "log":
        raise Refusal("ambiguous", "'log' may be to base 10 or to base e.")
    if name in ("log2", "log10"):
        return Call("log", (argument, _whole(int(name[3:]))))
    if name in ("∛", "cbrt"):
        return Operation("^", (argument, Literal(Fraction(1, 3))))
    names = {"ln": "log", "loge": "log", "exp": "exp", "fact": "factorial", "factorial": "factorial"}
    return Call(names.get(name, "sqrt"), (argument,))
