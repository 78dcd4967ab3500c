"""What a part's answer becomes with the student's own answers to earlier parts."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from quizgen.authoring.template import PartTemplate
from quizgen.drawing.draw import Draw
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, as_truth, evaluate
from quizgen.expressions.parser import MAX_LENGTH
from quizgen.expressions.syntax import Name, Node, Operation
from quizgen.numeric import Fraction, exact_text
from quizgen.records.variant import FollowThrough
from quizgen.solutions.conditions import comparisons
from quizgen.solutions.solution import Earlier
from quizgen.topics.terms import OPERATORS, SINCE, Quantity, Term, apply, asked_terms

_MAX_USED = 4  # earlier parts; the nearest ones
_MAX_NESTED_CONDITIONS = 3  # of params; deeper ones count as fixed
_SAME = Fraction(1, 10**20)
_Meanings = dict[Quantity | Node, tuple[str, str]]


def follow_through(draw: Draw, root: Term, earlier: Earlier) -> tuple[FollowThrough, ...]:
    """A formula for each route and each set of earlier answers, since only some may be usable."""
    if not earlier:
        return ()
    meanings = {part.label: _meanings(part, term) for part, term in earlier}
    queries = [key for known in meanings.values() for key in known if not isinstance(key, Node)]
    found: dict[str, tuple[str, ...]] = {}
    for swap in _routes(draw, root, queries):
        useful = [label for label, known in meanings.items() if _Formula(draw, known, swap).of(root)][
            -_MAX_USED:
        ]
        for size in range(1, len(useful) + 1):
            for labels in combinations(useful, size):
                usable = {key: use for label in labels for key, use in meanings[label].items()}
                formula = _Formula(draw, usable, swap)
                text = formula.of(root)
                if text and len(text) <= MAX_LENGTH:
                    found[text] = tuple(sorted(formula.uses))
    return tuple(FollowThrough(text, uses) for text, uses in found.items())


def conditions(draw: Draw, part: PartTemplate, earlier: Earlier) -> list[FollowThrough | None]:
    """For each written choice, or for true and then false: when it is right, in earlier typed answers."""
    typed = [(one, term) for one, term in earlier if one.type == "number"][-_MAX_USED:]
    known = {key: use for one, term in typed for key, use in _meanings(one, term).items()}
    trees = [choice.correct and choice.correct.tree for choice in part.choices]
    if part.answer:
        trees = [part.answer.tree, Operation("not", (part.answer.tree,))]
    found: list[FollowThrough | None] = []
    for tree in trees:
        formula = _Formula(draw, known, {})
        text = formula.of_condition(tree) if tree and known else ""
        usable = formula.uses and len(text) <= MAX_LENGTH
        found.append(FollowThrough(text, tuple(sorted(formula.uses))) if usable else None)
    return found


def _meanings(part: PartTemplate, term: Term) -> _Meanings:
    """The quantities that an earlier answer stands for: each with its formula, and the part's label."""
    text = part.label
    known: dict[Quantity | Node, str] = {Name(part.id): text} if part.id else {}
    if term.node is not None and term.worked_out:
        known[term.node] = text
    # Undo a scaling or a complement, as in `emails * P(spam)` or `1 - P(spam)`.
    while not term.asked and term.operator in ("*", "/", "-") and len(list(asked_terms(term))) == 1:
        first, second = term.inputs
        inner, other = (first, second) if any(asked_terms(first)) else (second, first)
        if not other.value:
            break
        constant = _constant(other.value)
        undone = {"*": f"({text} / {constant})", "/": f"({text} * {constant})", "-": f"({text} + {constant})"}
        flipped = inner is second and term.operator != "*"
        text = f"({constant} {term.operator} {text})" if flipped else undone[term.operator]
        term = inner
    if term.asked and term.query:
        known[term.query] = text
    return {key: (formula, part.label) for key, formula in known.items()}


def _routes(draw: Draw, root: Term, earlier: Sequence[Quantity]) -> Iterator[dict[Term, Term]]:
    """The working as it is, then with one asked query reached in another way."""
    yield {}
    for asked in asked_terms(root) if earlier else ():
        for route in draw.topic.other_routes(asked.query, earlier):
            if abs(route.value - asked.value) <= _SAME * asked.value:
                yield {asked: route}


class _Formula:
    def __init__(self, draw: Draw, known: _Meanings, swap: dict[Term, Term]) -> None:
        self.draw = draw
        self.known = known
        self.swap = swap
        self.uses: set[str] = set()
        self._texts: dict[Term, str | None] = {}

    def of(self, term: Term) -> str | None:
        """The term in earlier answers, or None if it uses none."""
        if term not in self._texts:
            text = self._earlier(term) or self._combined(term)
            self._texts[term] = text and text[: MAX_LENGTH + 1]
        return self._texts[term]

    def of_condition(self, node: Node, depth: int = 0) -> str:
        """A condition in earlier answers. What uses none is written as its truth."""
        param = self.draw.template.params.get(node.name) if isinstance(node, Name) else None
        if isinstance(param, Expression) and depth < _MAX_NESTED_CONDITIONS:
            return self.of_condition(param.tree, depth + 1)
        if isinstance(node, Operation) and node.operator in ("not", "and", "or", "if"):
            first, *rest = texts = [self.of_condition(operand, depth) for operand in node.operands]
            if node.operator == "if":
                return f"(({first} and {rest[0]}) or ((not {first}) and {rest[1]}))"
            return f"({f' {node.operator} '.join(texts)})" if rest else f"(not {first})"
        for left, right, _ in comparisons(self.draw, node):
            sign = node.operator if isinstance(node, Operation) else "=="
            sides = self.of(left), self.of(right)
            if any(sides):
                return f"({sides[0] or _constant(left.value)} {sign} {sides[1] or _constant(right.value)})"
        try:
            return str(as_truth(evaluate(node, self.draw.scope))).lower()
        except QuizgenError:  # a side that the condition itself never needed has no value
            return "false"

    def _earlier(self, term: Term) -> str | None:
        query = term.query
        for key in (query, term.node):
            if key in self.known:
                return self._use(key)
        if query and term.worked_out and (opposite := self.draw.topic.complement(query)) in self.known:
            return f"(1 - {self._use(opposite)})"
        return None

    def _use(self, key: Quantity | Node) -> str:
        text, label = self.known[key]
        self.uses.add(label)
        return text

    def _combined(self, term: Term) -> str | None:
        if term in self.swap:
            return self.of(self.swap[term])
        texts = [self.of(source) for source in term.inputs]
        if not any(texts) or term.operator == SINCE:
            return None
        if term.operator in ("+", "*") and texts.count(None) > 1:
            rest = [source.value for source, text in zip(term.inputs, texts, strict=True) if not text]
            operands = [*filter(None, texts), _constant(apply(term.operator, rest))]
        else:
            operands = [
                text or _constant(source.value) for source, text in zip(term.inputs, texts, strict=True)
            ]
        if term.operator in OPERATORS:
            return f"({f' {term.operator} '.join(operands)})"
        return f"(-{operands[0]})" if term.operator == "negate" else f"{term.operator}({', '.join(operands)})"


def _constant(value: Fraction) -> str:
    return f"({exact_text(value)})"
