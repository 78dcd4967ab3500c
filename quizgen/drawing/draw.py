"""One set of params, with the model that they give and what the question has printed so far."""

from fractions import Fraction
from functools import cached_property, partial
from weakref import proxy

from quizgen.authoring.template import QUERY_FUNCTIONS, Counts, GivenTemplate, PartTemplate, Template
from quizgen.drawing.events import Vocabulary, vocabulary_of
from quizgen.errors import BadDraw, QuizgenError
from quizgen.expressions.evaluation import Expression, Function, Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Node, Operation, children, walk
from quizgen.numeric import Number, short_text
from quizgen.probability.derivation import Derivations, derivations
from quizgen.probability.model import Model, from_counts, from_givens
from quizgen.probability.queries import Given, OutOfRange, Query
from quizgen.rendering.wording import Wording


class Unwanted(BadDraw):
    """A draw that the author expects to be thrown away now and then."""


class Draw:
    def __init__(self, template: Template, params: dict[str, Value], wording: Wording) -> None:
        self.template = template
        self.params = params
        self.wording = wording
        self.values = dict(params)  # the params, then the named parts as they are solved
        # Without a cycle a draw is freed at once, which is far cheaper than being collected.
        weak = proxy(self)
        queries: dict[str, Function] = dict.fromkeys(QUERY_FUNCTIONS, partial(Draw._call, weak))
        queries["independent"] = partial(Draw._independent, weak)
        self.scope = Scope(self.values, FUNCTIONS | queries)
        self.sources: dict[Query, Expression] = {}  # how the author wrote each given
        self.printed: set[Fraction] = set()
        self.shown: dict[Query, None] = {}  # the entries of the question's table, in order
        self.model_tried = False

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.template)

    @cached_property
    def model(self) -> Model:
        space, template = self.vocabulary.space, self.template.model
        assert template is not None
        self.model_tried = True
        try:
            if template.counts:
                return from_counts(space, self._cells(template.counts))
            givens = [self._given(given) for given in template.givens]
            return from_givens(space, givens, assume_independence=template.assume_independence)
        except QuizgenError as error:
            raise error.at(template.place) from None

    @property
    def derivations(self) -> Derivations:
        return derivations(self.model.layout, tuple(self.shown))

    def check(self) -> None:
        """Raise a BadDraw unless these numbers make a question. The cheap conditions go first."""
        for condition in self.template.require:
            if not condition.holds(self.scope):
                problem = f"The condition '{condition.source}' does not hold."
                raise Unwanted(problem, "Loosen it, or widen the params' ranges.", condition.place)
        if self.template.model:
            _ = self.model

    def queries_of(self, part: PartTemplate) -> list[Query]:
        """The quantities that the part asks for, as opposed to those that its arithmetic only uses."""
        if part.answer is None:
            return []
        try:
            return [self.vocabulary.query(call, self.scope) for call in _asked(part.answer.tree)]
        except QuizgenError as error:
            raise error.at(part.answer.place) from None

    def _call(self, call: Call, scope: Scope) -> Value:
        return self.model.explained_value(self.vocabulary.query(call, scope))

    def _independent(self, call: Call, scope: Scope) -> Value:
        if len(call.arguments) != 2:
            raise QuizgenError("'independent' compares two events.", "Write independent(a, b).")
        first, second = (self.vocabulary.event(argument, scope) for argument in call.arguments)
        return self.model.independent(first, second, self.vocabulary.all_of(call.given, scope))

    def _given(self, given: GivenTemplate) -> Given:
        call, place = given.quantity.tree, given.quantity.place
        assert isinstance(call, Call)
        scope = Scope(self.params, FUNCTIONS)
        try:
            query = self.vocabulary.query(call, scope)
        except QuizgenError as error:
            raise error.at(place) from None
        if call.function == "L":
            if len(query.given.assignment or ()) != 1 or query.given.variables & query.event.variables:
                fix = "Write L(hypothesis | data), where data is one event of its own."
                raise QuizgenError(f"'{given.quantity.source}' is no likelihood.", fix, place)
            query = Query("P", query.given, query.event)
        self.sources[query] = given.value
        value = given.value.number(scope)
        if call.function == "P" and _is_ratio(given.value.tree, value):
            problem = f"{given.quantity.source} is given as a ratio, which may mean odds or a probability."
            raise QuizgenError(problem, "Write 1/5 for odds of 1:4, and 1/4 for one in four.", place)
        if isinstance(given.value.tree, Literal):  # it may be printed in words: "one car in ten"
            self.printed.add(value)
        return Given(query, value, call.function == "L", place)

    def _cells(self, counts: Counts) -> list[list[int]]:
        scope = Scope(self.params, FUNCTIONS)

        def count(cell: Expression) -> int:
            value = cell.number(scope)
            if value < 0 or value.denominator != 1:
                problem = f"The cell '{cell.source}' is {short_text(value, 6)}, which is no count."
                raise OutOfRange(problem, "Make it a whole number of at least 0.", cell.place)
            return value.numerator

        return [[count(cell) for cell in row] for row in counts.cells]


def _is_ratio(node: Node, value: Fraction) -> bool:
    written = value.text if type(value) is Number else None
    return ":" in (written or "") or (isinstance(node, Operation) and node.operator == ":")


def _is_query(node: Node) -> bool:
    return isinstance(node, Call) and node.function in ("P", "N", "odds", "bayes_factor")


def _asked(node: Node) -> list[Call]:
    """A query is still what is asked when it is scaled, rounded, compared or taken from 1."""
    if isinstance(node, Call) and _is_query(node):
        return [node]
    holding = [child for child in children(node) if any(map(_is_query, walk(child)))]
    match node:
        case Operation("-", (Literal(1), _)):
            pass
        case Operation("+" | "-" | "^"):
            return []
        case Operation("*" | "/") if len(holding) > 1:
            return []
    return [call for child in holding for call in _asked(child)]
