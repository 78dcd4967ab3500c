"""Queries about variables, and their distributions, in a student's words."""

from collections.abc import Sequence

from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation
from quizgen.numeric import Fraction, printed_text
from quizgen.topics.variables.forms import OBSERVED, ORDERS, conjuncts, has_observation, linear, names_in
from quizgen.topics.variables.model import Model, Query

_GREEK = {
    "alpha": "α",
    "beta": "β",
    "theta": "θ",
    "lambda": "λ",
    "mu": "μ",
    "sigma": "σ",
    "pi": "π",
    "tau": "τ",
}
_SIGNS = {"<=": "≤", ">=": "≥", "==": "=", OBSERVED: "=", "!=": "≠", "-": "−", "*": "×", ":": "/"}
_BINDING = {"if": 0, "or": 1, "and": 2, "not": 3, "+": 5, "-": 5, "*": 6, "/": 6, ":": 6, "negate": 6, "^": 7}
_COMPARING = 4
POSTERIOR_FIELDS = ("a", "b", "shape", "rate", "precision")  # kinds of query, for the lines of an update
_POWERS = {2: "²", 3: "³"}


class Names:
    def __init__(self, model: Model) -> None:
        self._model, self._text = model, model.draw.wording.text

    def query(self, query: Query) -> str:
        (arguments, given), kind = query.shown, query.kind
        if kind in ("odds", "bayes_factor") and arguments[1] == self._model.opposite(arguments[0]):
            arguments = arguments[:1]
        if kind == "P" and has_observation(conjuncts(arguments[0])):
            kind = "density"
        if kind in POSTERIOR_FIELDS and len(given) < 2:
            stage = (
                "posterior" if given else "data" if self._model.parents(names_in(*arguments)[0]) else "prior"
            )
            return self._text(f"variables.{stage}-field", field=self._text(f"variables.{kind}"))
        if kind in POSTERIOR_FIELDS:
            return self._text(
                "variables.field-after", field=self._text(f"variables.{kind}"), given=self.condition(given)
            )
        if kind in ("quantile", "mode"):
            return self._in_words(kind, arguments, given)
        inside = (" : " if kind in ("odds", "bayes_factor") else self._comma).join(map(self.node, arguments))
        inside += f" | {self.condition(given)}" if given else ""
        key = {
            "P": "solution.probability",
            "odds": "solution.odds",
            "bayes_factor": "solution.bayes_factor",
        }.get(kind)
        return self._text(key, event=inside) if key else self._text(f"variables.{kind.lower()}", of=inside)

    def _in_words(self, kind: str, arguments: Sequence[Node], given: Sequence[Node]) -> str:
        """For the quantities that have no symbol which every textbook shares."""
        of, level = self.node(arguments[0], _BINDING["^"]), ""
        if given:
            of = self._text("variables.given", of=of, given=self.condition(given))
        if kind == "quantile":
            share = linear(arguments[1]).shift
            kind, level = "median" if 2 * share == 1 else kind, self._model.draw.notation.number(100 * share)
        return self._text(f"variables.{kind}", of=of, level=level)

    @property
    def _comma(self) -> str:
        return "; " if self._model.draw.wording.language.decimal == "," else ", "

    def condition(self, given: Sequence[Node]) -> str:
        return f" {self._text('solution.and')} ".join(self.node(one, _BINDING["and"]) for one in given)

    def node(self, node: Node, needed: int = 0) -> str:
        text, binding = self._written(node)
        return f"({text})" if binding < needed else text

    def _written(self, node: Node) -> tuple[str, int]:
        match node:
            case Literal(value):
                text = self._number(value) if isinstance(value, Fraction) else value
                return text.replace("-", "−"), 5 if text[0] == "-" else 6 if "/" in text else 8
            case Name(name):
                return self.variable(name), 8
            case Call("abs", (inner,)):
                return f"|{self.node(inner)}|", 8
            case Call(function, arguments):
                return f"{function}({self._comma.join(map(self.node, arguments))})", 8
        return self._state(node) or self._operation(node)

    def _number(self, value: Fraction) -> str:
        """A limit or an observation is not rounded, if it can be written."""
        text, is_exact = self._model.draw.notation.written(value)
        return text if is_exact else self._model.draw.wording.number(printed_text(value) or "") or text

    def variable(self, name: str) -> str:
        owner, _, colour = name.partition(".")
        is_only_urn = sum(one.kind == "urn" for one in self._model.variables.values()) == 1
        shown = _GREEK.get(owner, owner.replace("_", " "))
        return (colour.replace("_", " ") if is_only_urn else f"{colour} ({shown})") if colour else shown

    def _state(self, node: Operation) -> tuple[str, int] | None:
        match node:
            case Operation("not", (Operation("==", operands),)) if names_in(node)[0][0] == "#":
                return self._state(Operation("!=", operands))
            case Operation("==" | "!=" as sign, (Name(name), Literal(state))) if (
                name[0] == "#" and self._model.events
            ):
                event = self._model.events.model.space.states(int(name[1:]))[int(state)]
                return self._model.events.in_formula(event if sign == "==" else ~event), _COMPARING
        return None

    def _operation(self, node: Operation, *, is_chained: bool = False) -> tuple[str, int]:
        operator, operands = node.operator, node.operands
        binding = _BINDING.get(operator, _COMPARING)
        match node:
            case Operation("and", (Operation(first, left), Operation(second, right))) if {
                first,
                second,
            } <= ORDERS.keys():
                left, first = (left[::-1], ORDERS[first]) if left[0] == right[0] else (left, first)
                if left[1] == right[0] and {first, second} <= {"<", "<="}:
                    lower, upper = (
                        self._operation(Operation(first, left), is_chained=True)[0],
                        self.node(right[1], 5),
                    )
                    return f"{lower} {_SIGNS.get(second, second)} {upper}", _COMPARING
            case Operation(sign, (Literal() as bound, subject)) if sign in ORDERS and not is_chained:
                return self._operation(Operation(ORDERS[sign], (subject, bound)))
            case Operation("*", (Name(), Name())) if len(letters := "".join(map(self.node, operands))) == 2:
                return letters, binding
            case Operation("^", (base, Literal(power))) if power in _POWERS:
                return self.node(base, 8) + _POWERS[int(power)], binding
            case Operation("*", (Literal(Fraction() as factor), Name() as name)) if (
                factor.denominator == 1 and len(self.node(name)) == 1
            ):
                return self.node(operands[0]) + self.node(name), binding
            case Operation("negate", (inner,)):
                return f"−{self.node(inner, binding)}", 5
            case Operation("not", (inner,)):
                return self._text("solution.not", event=self.node(inner, 5)), binding
            case Operation("if", (condition, first, second)):
                sides = {
                    "condition": self.node(condition),
                    "then": self.node(first, 1),
                    "otherwise": self.node(second),
                }
                return self._text("variables.if", **sides), binding
        sign = (
            self._text(f"solution.{operator}")
            if operator in ("and", "or")
            else _SIGNS.get(operator, operator)
        )
        parts = (
            self.node(one, binding + ((at > 0 and operator in "-/^") or binding == _COMPARING))
            for at, one in enumerate(operands)
        )
        return ("^" if operator == "^" else f" {sign} ").join(parts), binding
