"""Text -> syntax tree.

Python's own parser groups `P(not a | b)` and `2^3*2` wrongly and knows neither `5%` nor a name
such as `lambda`, so this is a small precedence parser.
"""

import re
from functools import lru_cache

from quizgen.errors import QuizgenError
from quizgen.expressions.syntax import COMPARISONS, Call, Literal, Name, Node, Operation, children
from quizgen.numeric import DECIMAL, read_literal

MAX_LENGTH = 2000
MAX_NESTING = 50
MAX_HEIGHT = 150  # a long sum is a tall tree
KEYWORDS = frozenset({"and", "or", "not", "if", "else"})

_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>{DECIMAL}(?:\s*%)?)|(?P<name>[^\W\d]\w*(?:\.\w+)?)"""
    r"""|(?P<text>"[^"]*"|'[^']*')|(?P<sign>\*\*|[<>=!]=|\S))"""
)
_DASH_OR_TEXT = re.compile(r"""("[^"]*"|'[^']*')|[−‐‑‒–—―﹣－]""")
_SPELLINGS = {"**": "^", "×": "*", "·": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
_IF, _OR, _AND, _NOT, _COMPARE, _RATIO, _SUM, _PRODUCT, _SIGN, _POWER = range(1, 11)
_BINDING = {
    "if": _IF,
    "or": _OR,
    "and": _AND,
    **dict.fromkeys(COMPARISONS, _COMPARE),
    ":": _RATIO,
    "+": _SUM,
    "-": _SUM,
    "*": _PRODUCT,
    "/": _PRODUCT,
    "^": _POWER,
}
_ADVICE = {
    "=": "Compare with '=='.",
    ",": "Write decimals with a point (0.5), and large numbers without commas.",
    "&": "Write 'and'.",
    "∩": "Write 'and'.",
    "∪": "Write 'or'.",
    "!": "Write 'not', or factorial(n).",
    **dict.fromkeys("~¬'′", "Write 'not' before the event."),
    "|": "One bar goes inside P(...), between the event and its condition.",
    "{": "Leave out the braces: '{{ }}' is only for text.",
    "%": "'%' only follows a number. To test divisibility, use whole(a / b).",
}


def with_minus(source: str) -> str:
    """A word processor turns a minus into a dash."""
    return _DASH_OR_TEXT.sub(lambda match: match[1] or "-", source)


@lru_cache(maxsize=4096)
def parse(source: str) -> Node:
    if len(source) > MAX_LENGTH:
        raise QuizgenError(
            f"This expression is longer than {MAX_LENGTH:,} characters.", "Name parts of it as params."
        )
    parser = _Parser(source)
    tree = parser.expression()
    parser.expect("")
    level, height = [tree], 0
    while level := [child for node in level for child in children(node)]:
        height += 1
        if len(level) > MAX_LENGTH:  # a < b < c holds b twice, so nesting it doubles the work
            raise QuizgenError("This expression nests too many comparisons.", "Name parts of it as params.")
    if height > MAX_HEIGHT:
        raise QuizgenError(
            f"This expression chains more than {MAX_HEIGHT} operations.", "Name parts of it as params."
        )
    return tree


class _Parser:
    def __init__(self, source: str) -> None:
        self.source = source.strip()
        self.tokens = [(str(m.lastgroup), m[0].strip()) for m in _TOKEN.finditer(with_minus(self.source))]
        self.tokens += [("end", "")] * 2
        self.position = 0
        self.depth = 0

    def peek(self, ahead: int = 0) -> str:
        text = self.tokens[self.position + ahead][1]
        return _SPELLINGS.get(text, text)

    def accept(self, text: str) -> bool:
        found = self.peek() == text
        self.position += found
        return found

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.unexpected(f"'{text}'" if text else "an operator such as * or 'and'")

    def unexpected(self, wanted: str) -> QuizgenError:
        found = self.peek()
        shown = self.source if len(self.source) <= 80 else self.source[:77] + "..."
        if not found:
            return QuizgenError(f"The expression '{shown}' ends too soon.", f"Add {wanted}.")
        return QuizgenError(
            f"'{found[:40]}' is unexpected in '{shown}'.", _ADVICE.get(found, f"Put {wanted} before it.")
        )

    def expression(self, loosest: int = _IF) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise QuizgenError(f"This expression is nested more than {MAX_NESTING} deep.", "Simplify it.")
        left = self.operand()
        while (binding := _BINDING.get(operator := self.peek(), 0)) >= loosest:
            self.position += 1
            left = self.infix(left, operator, binding)
        self.depth -= 1
        return left

    def infix(self, left: Node, operator: str, binding: int) -> Node:
        if operator == "if":
            condition = self.expression(_OR)
            self.expect("else")
            return Operation("if", (condition, left, self.expression()))
        right = self.expression(_SIGN if operator == "^" else binding + 1)
        if binding == _COMPARE and _BINDING.get(following := self.peek()) == _COMPARE:
            self.position += 1
            self.depth += 1
            rest = self.infix(right, following, _COMPARE)
            self.depth -= 1
            return Operation("and", (Operation(operator, (left, right)), rest))
        if operator in ("/", ":") and (written := _written_fraction(left, operator, right)):
            return written
        if binding in (_AND, _OR) and isinstance(left, Operation) and left.operator == operator:
            return Operation(operator, (*left.operands, right))
        return Operation(operator, (left, right))

    def operand(self) -> Node:
        kind, text = self.tokens[self.position]
        if self.accept("not"):
            return Operation("not", (self.expression(_NOT),))
        if self.accept("-"):
            return Operation("negate", (self.expression(_SIGN),))
        if self.accept("+"):
            return self.expression(_SIGN)
        if self.accept("("):
            inner = self.expression()
            self.expect(")")
            return inner
        if self.accept("["):
            items = () if self.peek() == "]" else self.sequence()
            self.expect("]")
            return Operation("list", items)
        if kind in ("sign", "end") or text in KEYWORDS:
            raise self.unexpected("a number or a name")
        self.position += 1
        if kind == "name":
            return self.call(text) if self.accept("(") else Name(text)
        number = read_literal(text)
        return Literal(text[1:-1] if number is None else number)

    def sequence(self) -> tuple[Node, ...]:
        items = [self.expression()]
        while self.accept(",") and self.peek(1) != "=":
            items.append(self.expression())
        return tuple(items)

    def call(self, function: str) -> Call:
        arguments = () if self.peek() == ")" or self.peek(1) == "=" else self.sequence()
        given = self.sequence() if arguments and self.accept("|") else ()
        keywords = []
        while self.peek(1) == "=" and self.tokens[self.position][0] == "name":
            name = self.peek()
            self.position += 2
            keywords.append((name, self.expression()))
            self.accept(",")
        self.expect(")")
        return Call(function, arguments, given, tuple(keywords))


def _written_fraction(left: Node, operator: str, right: Node) -> Literal | None:
    """`1/7` and `3:1` are literals, so that they print as written."""
    texts = [getattr(getattr(node, "value", None), "text", None) or "" for node in (left, right)]
    number = read_literal(operator.join(texts)) if all(map(str.isdigit, texts)) else None
    return None if number is None else Literal(number)
