"""A question's givens or counts with one draw's numbers, and the value and working of any query."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from quizgen.authoring.template import Counts, GivenTemplate, PartTemplate
from quizgen.errors import BadDraw, QuizgenError
from quizgen.expressions.evaluation import Expression, Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Call, Literal, Node, Operation, children, walk
from quizgen.numeric import Fraction, Number, short_text
from quizgen.probability.derivation import Derivations, derivations
from quizgen.probability.events import Event
from quizgen.probability.model import from_counts, from_givens
from quizgen.probability.queries import Given, OutOfRange, Query, Undetermined, probability_of
from quizgen.probability.steps import ONE, Step
from quizgen.probability.teaching import as_taught
from quizgen.topics.events.vocabulary import vocabulary_of
from quizgen.topics.protocol import Context
from quizgen.topics.terms import Comparison, Term, apply


class EventModel:
    def __init__(self, draw: Context) -> None:
        self.draw = draw
        self.vocabulary = vocabulary_of(draw.template)
        self.sources: dict[Query, Expression] = {}  # how the author wrote each given
        self.shown: dict[Query, None] = {}  # the entries of the question's table, in order
        self.branches: dict[Query, None] = {}  # likewise, of its tree
        self.hidden: set[Event] = set()  # the cells that the question's tables have hidden so far
        self._steps: dict[Step, Term] = {}
        space, template = self.vocabulary.space, draw.template.model
        assert template is not None
        if template.counts:
            self.model = from_counts(space, self._cells(template.counts))
        else:
            givens = [self._given(given) for given in template.givens]
            self.model = from_givens(space, givens, assume_independence=template.assume_independence)

    def value(self, call: Call, scope: Scope) -> Value:
        if call.function == "independent":
            return self.model.independent(*self._compared(call, scope))
        return self.model.explained_value(self.vocabulary.query(call, scope))

    def stated(self) -> list[Fraction]:
        return [given.value for given in self.model.givens.values()]

    def _compared(self, call: Call, scope: Scope) -> tuple[Event, Event, Event]:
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

    def derive(self, call: Call) -> Term:
        return self.of_query(self.vocabulary.query(call, self.draw.scope))

    def comparison(self, call: Call) -> Comparison:
        first, second, given = self._compared(call, self.draw.scope)
        for event, condition in ((first, second), (second, first)):
            rates = [probability_of(event, side & given) for side in (condition, ~condition)]
            if all(map(self.model.outline.is_stated, rates)):
                return Comparison(self.of_query(rates[0]), self.of_query(rates[1]), "test-rates")
        try:
            one, other, both = (
                self.of_query(probability_of(e, given)) for e in (first, second, first & second)
            )
        except Undetermined:
            one, other = (self.of_query(probability_of(first, side & given)) for side in (second, ~second))
            return Comparison(one, other, "test-rates")
        return Comparison(both, Term(one.value * other.value, "*", (one, other)), "test-product")

    def other_routes(self, query: Query, earlier: Sequence[Query]) -> Iterator[Term]:
        for step in self._derivations().other_routes(query, earlier):
            with suppress(BadDraw, Undetermined):
                yield self._of_step(step)

    def as_taught(self, term: Term, earlier: Sequence[Query]) -> Term:
        assert isinstance(term.query, Query)
        before = () if self.model.data else tuple(earlier)
        step = as_taught(self._derivations(), term.query, before, tuple(self.branches))
        with suppress(BadDraw, Undetermined):
            if term.rule != "solved" and (taught := self._of_step(step)).value == term.value:
                return replace(taught, asked=True)
        return term

    def is_likelihood(self, query: Query, posterior: Query) -> bool:
        return query.given.implies(posterior.event) and posterior.given.implies(query.event)

    def complement(self, query: Query) -> Query | None:
        return query._replace(event=~query.event) if query.kind == "P" else None

    def of_query(self, query: Query) -> Term:
        value = self.model.value(query)
        try:
            term = self._of_step(self._derivations().derive(query))
        except (BadDraw, Undetermined):
            # The usual route divides by zero for these numbers, or passes through an open quantity.
            return Term(value, rule="solved", query=query)
        term.value = term.value if term.value == value else value  # irrational ones differ in the last digit
        return term

    def _of_step(self, step: Step) -> Term:
        if step not in self._steps:
            self._steps[step] = self._evaluate(step)
        return self._steps[step]

    def _evaluate(self, step: Step) -> Term:
        if step.inputs:
            inputs = tuple(map(self._of_step, step.inputs))
            return Term(
                apply(step.operator, [t.value for t in inputs]), step.operator, inputs, step.rule, step.query
            )
        if step is ONE or step.query is None:
            return Term(Fraction(1))
        model, query = self.model, step.query
        given = model.givens.get(query)
        if step.rule != "given" or given is None:
            up_to_scale = query.kind == "P" and any(query.event.implies(data) for data in model.data)
            value = model.likelihood(query.event, query.given) if up_to_scale else model.value(query)
            return Term(value, rule=step.rule, query=query)
        if given.value not in self.draw.printed:
            source = self.draw.term_of(self.sources[query].tree)
            if source.inputs:
                return replace(source, rule="story", query=query)
        return Term(given.value, rule="given", query=query)

    def _derivations(self) -> Derivations:
        return derivations(self.model.outline, tuple(self.shown))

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
