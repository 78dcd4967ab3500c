"""The working behind an author's expression, with this draw's numbers."""

from msgspec.structs import replace

from quizgen.expressions.data import SUMMARIES
from quizgen.expressions.evaluation import Expression, as_number, as_truth, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Name, Node, Operation
from quizgen.numeric import Fraction
from quizgen.topics.protocol import Context
from quizgen.topics.terms import Term, apply, called

_MAX_NESTED_PARAMS = 8  # deeper ones count as plain numbers, which bounds the recursion
_MAX_NESTED_OPERATIONS = 40  # likewise for a param that stands under more


class Working:
    def __init__(self, draw: Context) -> None:
        self.draw = draw
        self._params: dict[str, Term] = {}
        self._summaries: dict[Node, Term] = {}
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
            case Call(function, (only,)) if function in SUMMARIES and isinstance(
                data := evaluate(only, self.draw.scope), tuple
            ):
                return self._summary(function, data, only)
            case Call("count"):
                return Term(as_number(evaluate(node, self.draw.scope)), node=node)
            case Call(function, arguments) if function in FUNCTIONS:
                return self._apply(function, arguments, node)
            case Call():
                return replace(self.draw.topic.derive(node), asked=True)
        return Term(as_number(node.value))

    def _summary(self, function: str, data: tuple[Fraction, ...], source: Node) -> Term:
        """Each is worked out once, and a later part may follow through from it."""
        if (node := Call(function, (source,))) not in self._summaries:
            values, value = tuple(map(Term, data)), SUMMARIES[function](data)
            term, rule = Term(value), ""
            if function in ("sum", "mean") and data[1:]:
                term = called("+", *values) if function == "sum" else called("+", *values) / len(data)
                rule = "data-mean" * (function == "mean")
            elif function == "var":
                mean = self._summary("mean", data, source)
                term, rule = called("+", *((x - mean) ** 2 for x in values)) / (len(data) - 1), "data-var"
            elif function == "sd":
                term, rule = called("sqrt", self._summary("var", data, source)), "data-sd"
            elif function == "median" and data[1:]:
                term, rule = called("median", *sorted(data)), "data-median"
            self._summaries[node] = replace(term, rule=rule, node=node)
        return self._summaries[node]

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
        if param is None and name in self.draw.scope.values:
            return Term(value, rule="part", node=node)
        if (
            not isinstance(param, Expression)
            or value in self.draw.printed
            or self._depth >= _MAX_NESTED_PARAMS
            or self._operations > _MAX_NESTED_OPERATIONS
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
