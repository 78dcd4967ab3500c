"""The working behind an answer, with this draw's numbers.

One graph joins the author's arithmetic to the engine's derivations. The solution, the mistakes,
early rounding and follow-through all read it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from quizgen.drawing.draw import Draw
from quizgen.errors import BadDraw
from quizgen.expressions.evaluation import Expression, Scope, as_number, as_truth, calculate, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation
from quizgen.probability.queries import Query, Undetermined
from quizgen.probability.steps import ONE, Step

OPERATORS = ("+", "-", "*", "/", "^")
_MOST_NESTED_PARAMS = 8  # deeper ones count as plain numbers, which bounds the recursion
_MOST_NESTED_OPERATIONS = 40  # likewise for a param that stands under more
_NO_NAMES = Scope({}, FUNCTIONS)


@dataclass(eq=False, slots=True)
class Term:
    """A number, and how it comes about: an operator or a function applied to the inputs."""

    value: Fraction
    operator: str = ""
    inputs: tuple["Term", ...] = ()
    rule: str = ""  # the engine's rule; 'param' or 'part' for a named value
    query: Query | None = None
    node: Node | None = None  # what the author wrote for it
    asked: bool = False  # the answer itself names this query

    @property
    def worked_out(self) -> bool:
        return bool(self.inputs) or self.rule in ("solved", "part")


class Working:
    def __init__(self, draw: Draw) -> None:
        self.draw = draw
        self._steps: dict[Step, Term] = {}
        self._params: dict[str, Term] = {}
        self._depth = self._operations = 0

    def of_expression(self, node: Node) -> Term:
        """The node has been evaluated already, so it is known to give a number."""
        match node:
            case Name(name):
                return self._of_name(name, node)
            case Operation("if", (condition, first, second)):
                return self.of_expression(first if as_truth(evaluate(condition, self.draw.scope)) else second)
            case Operation(operator, operands):
                return self._apply("/" if operator == ":" else operator, operands, node)
            case Call("percent" | "decimal" | "fraction", (argument,)):
                return self.of_expression(argument)
            case Call(function, arguments) if function in FUNCTIONS:
                return self._apply(function, arguments, node)
            case Call():
                query = self.draw.vocabulary.query(node, self.draw.scope)
                return replace(self.of_query(query), asked=True)
        return Term(as_number(node.value))

    def of_query(self, query: Query) -> Term:
        value = self.draw.model.value(query)
        try:
            term = self.of_step(self.draw.derivations.derive(query))
        except (BadDraw, Undetermined):
            # The usual route divides by zero for these numbers, or passes through an open quantity.
            return Term(value, rule="solved", query=query)
        term.value = term.value if term.value == value else value  # irrational ones differ in the last digit
        return term

    def of_step(self, step: Step) -> Term:
        if step not in self._steps:
            self._steps[step] = self._evaluate(step)
        return self._steps[step]

    def _evaluate(self, step: Step) -> Term:
        if step.inputs:
            inputs = tuple(map(self.of_step, step.inputs))
            return Term(
                apply(step.operator, [t.value for t in inputs]), step.operator, inputs, step.rule, step.query
            )
        if step is ONE or step.query is None:
            return Term(Fraction(1))
        given = self.draw.model.givens.get(step.query)
        if step.rule != "given" or given is None:
            return Term(self._value_on_stated_scale(step.query), rule=step.rule, query=step.query)
        if given.value not in self.draw.printed:
            source = self.of_expression(self.draw.sources[step.query].tree)
            if source.inputs:
                return replace(source, rule="story", query=step.query)
        return Term(given.value, rule="given", query=step.query)

    def _value_on_stated_scale(self, query: Query) -> Fraction:
        model = self.draw.model
        if query.kind == "P" and any(query.event.implies(data) for data in model.data):
            return model.likelihood(query.event, query.given)
        return model.value(query)

    def _apply(self, operator: str, operands: tuple[Node, ...], node: Node) -> Term:
        self._operations += 1
        try:
            inputs = tuple(map(self.of_expression, operands))
        finally:
            self._operations -= 1
        return Term(apply(operator, [term.value for term in inputs]), operator, inputs, node=node)

    def _of_name(self, name: str, node: Node) -> Term:
        value = as_number(evaluate(node, self.draw.scope))
        param = self.draw.template.params.get(name)
        if param is None and name in self.draw.values:
            return Term(value, rule="part", node=node)
        if (
            not isinstance(param, Expression)
            or value in self.draw.printed
            or self._depth >= _MOST_NESTED_PARAMS
            or self._operations > _MOST_NESTED_OPERATIONS
        ):
            return Term(value, node=node)
        if name not in self._params:
            self._depth += 1
            source = self.of_expression(param.tree)
            self._depth -= 1
            derived = source.inputs and source.value == value  # --set may have overridden it
            self._params[name] = (
                replace(source, rule="param", node=node) if derived else Term(value, node=node)
            )
        return self._params[name]


def apply(operator: str, values: list[Fraction]) -> Fraction:
    if operator in OPERATORS:
        result = values[0]
        for value in values[1:]:
            result = calculate(operator, result, value)
        return result
    if operator == "negate":
        return calculate("-", Fraction(0), values[0])
    return as_number(evaluate(Call(operator, tuple(map(Literal, values))), _NO_NAMES))


def terms_of(root: Term) -> list[Term]:
    """Each term once, after its inputs."""
    seen: dict[Term, None] = {}
    _visit(root, seen)
    return list(seen)


def _visit(term: Term, seen: dict[Term, None]) -> None:
    for source in term.inputs:
        if source not in seen:
            _visit(source, seen)
    seen[term] = None


def asked_terms(term: Term) -> Iterator[Term]:
    if term.asked:
        yield term
    elif term.rule != "param":
        for source in term.inputs:
            yield from asked_terms(source)


def recompute(terms: list[Term], change: Callable[[Term, Fraction], Fraction]) -> Fraction:
    """The last term's value, where `change` may replace each term's result as it is reached."""
    changed: dict[Term, Fraction] = {}
    for term in terms:
        value = term.value
        if not changed.keys().isdisjoint(term.inputs):
            value = apply(term.operator, [changed.get(source, source.value) for source in term.inputs])
        if (value := change(term, value)) is not term.value:
            changed[term] = value
    return value
