"""A question's givens or counts with one draw's numbers, and the value of any query."""

from fractions import Fraction

from quizgen.authoring.template import Counts, GivenTemplate, PartTemplate
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Node, Operation, children, walk
from quizgen.numeric import Number, short_text
from quizgen.probability.events import Event
from quizgen.probability.model import from_counts, from_givens
from quizgen.probability.queries import Given, OutOfRange, Query
from quizgen.topics.events.vocabulary import vocabulary_of
from quizgen.topics.protocol import Context


class EventModel:
    def __init__(self, draw: Context) -> None:
        self.draw = draw
        self.vocabulary = vocabulary_of(draw.template)
        self.sources: dict[Query, Expression] = {}  # how the author wrote each given
        self.shown: dict[Query, None] = {}  # the entries of the question's table, in order
        self.hidden: set[Event] = set()  # the cells that the question's tables have hidden so far
        space, template = self.vocabulary.space, draw.template.model
        assert template is not None
        if template.counts:
            self.model = from_counts(space, self._cells(template.counts))
        else:
            givens = [self._given(given) for given in template.givens]
            self.model = from_givens(space, givens, assume_independence=template.assume_independence)

    def value(self, call: Call, scope: Scope) -> Value:
        if call.function == "independent":
            return self.model.independent(*self.compared(call, scope))
        return self.model.explained_value(self.vocabulary.query(call, scope))

    def stated(self) -> list[Fraction]:
        return [given.value for given in self.model.givens.values()]

    def compared(self, call: Call, scope: Scope) -> tuple[Event, Event, Event]:
        """The two events of `independent`, and its condition."""
        if len(call.arguments) != 2:
            raise QuizgenError("'independent' compares two events.", "Write independent(a, b).")
        first, second = (self.vocabulary.event(argument, scope) for argument in call.arguments)
        return first, second, self.vocabulary.all_of(call.given, scope)

    def queries_of(self, part: PartTemplate) -> list[Query]:
        """The quantities that the part asks for, as opposed to those that its arithmetic only uses."""
        if part.answer is None:
            return []
        try:
            return [self.vocabulary.query(call, self.draw.scope) for call in _asked(part.answer.tree)]
        except QuizgenError as error:
            raise error.at(part.answer.place) from None

    def _given(self, given: GivenTemplate) -> Given:
        call, place = given.quantity.tree, given.quantity.place
        assert isinstance(call, Call)
        scope = Scope(self.draw.params, FUNCTIONS)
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
            self.draw.printed.add(value)
        return Given(query, value, call.function == "L", place)

    def _cells(self, counts: Counts) -> list[list[int]]:
        scope = Scope(self.draw.params, FUNCTIONS)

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
