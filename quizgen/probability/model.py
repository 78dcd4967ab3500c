"""A probability model: the exact value of any query that its givens or counts fix."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations, product
from math import prod

from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction, check_size, inexact, is_inexact, short_text
from quizgen.probability.events import Event, Space
from quizgen.probability.linear import Solutions
from quizgen.probability.network import Network, NotANetwork
from quizgen.probability.outline import MAX_OUTCOMES, Outline, outline_of_counts, outline_of_givens
from quizgen.probability.queries import Given, Impossible, OutOfRange, Query, Undetermined, probability_of

_PLAINLY_RATIONAL = 10**12  # a denominator this small owes nothing to an irrational given


class Weights:
    """A whole-number weight for each outcome."""

    def __init__(self, weights: Sequence[int]) -> None:
        self.weights = weights

    def mass(self, event: Event) -> int:
        return sum([self.weights[outcome] for outcome in event.outcomes])

    def possible(self, event: Event) -> bool:
        return self.mass(event) > 0

    def ratio(self, top: Event, bottom: Event) -> Fraction:
        return Fraction(self.mass(top), self.mass(bottom))


class Model:
    def __init__(
        self, outline: Outline, measure: Weights | Network | Solutions, givens: Sequence[Given]
    ) -> None:
        self.outline = outline
        self.space = outline.space
        self.measure = measure
        self.givens = {given.query: given for given in givens}
        self.data = _scales(givens)
        self._inexact = any(is_inexact(given.value) for given in givens)
        self._values: dict[Query, Fraction] = {}

    def probability(self, event: Event, given: Event | None = None) -> Fraction:
        return self.value(probability_of(event, given))

    def likelihood(self, evidence: Event, hypothesis: Event) -> Fraction:
        """P(evidence | hypothesis), on the author's own scale where that is all that is known."""
        query = probability_of(evidence, hypothesis)
        if not self.data:
            return self.value(query)
        scale = prod(scale for data, scale in self.data.items() if evidence.implies(data))
        return self._compute(query) * scale

    def value(self, query: Query) -> Fraction:
        if (value := self._values.get(query)) is None:
            if self.data:
                _check_scale_free(query, self.data)
            value = self._compute(query)
            rounded = self._inexact and value.denominator > _PLAINLY_RATIONAL
            value = self._values[query] = inexact(value) if rounded else check_size(value)
        return value

    def explained_value(self, query: Query) -> Fraction:
        """Like `value`, but where the givens fall short the error says what to add."""
        try:
            return self.value(query)
        except Undetermined as error:
            if error.fix:
                raise
            raise Undetermined(f"The givens don't fix {query}.", self._advice(query)) from None

    def independent(self, first: Event, second: Event, given: Event) -> bool:
        if not (self.measure.possible(second & given) and self.measure.possible(~second & given)):
            return True
        if not (self.measure.possible(first & given) and self.measure.possible(~first & given)):
            return True
        try:
            return self.probability(second, first & given) == self.probability(second, ~first & given)
        except Undetermined:
            one, other = (probability_of(first, side & given) for side in (second, ~second))
            return self.explained_value(one) == self.explained_value(other)

    def _compute(self, query: Query) -> Fraction:
        if query.kind == "N":
            if not (self.outline.counted and isinstance(self.measure, Weights)):
                raise Undetermined(
                    "N(...) needs a table of counts.", "Add 'counts', or write total * P(...)."
                )
            return Fraction(self.measure.mass(query.event & query.given))
        if query.kind != "bayes_factor":
            [(top, bottom)] = _ratios(query)
            return self._ratio(top, bottom, query)
        own, rival = (self._ratio(top, bottom, query) for top, bottom in _ratios(query))
        if rival == 0:
            raise Impossible(
                f"{query} is infinite: the rival rules the evidence out.", "Ask for a probability."
            )
        return own / rival

    def _ratio(self, top: Event, bottom: Event, query: Query) -> Fraction:
        if bottom is bottom.space.never:
            raise Impossible(
                "This is undefined, because its condition or its rival contradicts itself.",
                "Look for an event joined with its own negation, or two states of one partition.",
            )
        try:
            return self.measure.ratio(top, bottom)
        except ZeroDivisionError:
            raise Impossible(
                f"{query} is undefined, because '{bottom}' is impossible.",
                "Change the givens so that it can happen, or ask for something else.",
            ) from None

    def _advice(self, query: Query) -> str:
        assert isinstance(self.measure, Solutions)
        candidates = [c for c in islice(self._usual_givens(), 600) if c != query and c not in self.givens]
        pairs = [(candidate.event & candidate.given, candidate.given) for candidate in candidates]
        lacking = sorted({at for ratio in _ratios(query) for at in self.measure.lacking(*ratio, pairs)})
        names = ", ".join(str(candidates[at]) for at in lacking[:4]) + (", ..." if len(lacking) > 4 else "")
        advice = f"Add {names or 'more'} to 'given'."
        if len(self.space.sizes) > 1:
            advice += " If each event depends only on those that it is given on, add 'assume: independence'."
        return advice

    def _usual_givens(self) -> Iterator[Query]:
        """Priors and likelihoods in the direction that the author began, then the rest."""
        space = self.space
        variables = range(len(space.sizes))
        links = [(c, e) for q in self.outline.stated for c in q.given.variables for e in q.event.variables]
        for variable in sorted(set(variables) - {effect for _, effect in links}):
            yield from map(probability_of, space.states(variable)[:-1])
        for cause, effect in dict.fromkeys([*links, *permutations(variables, 2)]):
            for condition, event in product(space.states(cause), space.states(effect)[:-1]):
                yield probability_of(event, condition)
        for variable in variables[2:]:
            for states in product(*map(space.states, variables[:variable])):
                yield from (probability_of(e, space.all_of(states)) for e in space.states(variable)[:-1])


@lru_cache(maxsize=4096)
def _ratios(query: Query) -> list[tuple[Event, Event]]:
    """The quotients of probabilities that define the query."""
    joint = query.event & query.given
    if query.rival is None:
        return [(joint, query.given)]
    if query.kind == "odds":
        return [(joint, query.rival & query.given)]
    return [(joint, query.event), (query.rival & query.given, query.rival)]


def _check_scale_free(query: Query, data: Iterable[Event]) -> None:
    for seen in data:
        asked = query.event.variables | (query.rival or query.event).variables
        conditioned = seen.variables & query.given.variables
        if seen.variables & asked or (conditioned and not query.given.implies(seen)):
            raise Undetermined(
                f"The givens don't fix {query}: L(...) gives '{seen}' only up to scale.",
                f"Use '{seen}' only after the bar, or state P({seen} | ...) in place of L.",
            )


def from_givens(space: Space, givens: Sequence[Given], *, assume_independence: bool = False) -> Model:
    try:
        outline = outline_of_givens(space, tuple(given.query for given in givens), assume_independence)
    except NotANetwork as error:
        place = None if error.given is None else givens[error.given].place
        raise QuizgenError(error.problem, error.fix, place) from None
    scaled = _as_probabilities(givens)
    measure: Weights | Network | Solutions
    if outline.network is None:
        measure = Solutions(space, scaled)
    else:
        measure = Network(outline.network, scaled)
        if space.outcome_count <= MAX_OUTCOMES:
            measure = Weights(measure.outcome_weights())
    # A network's tables must be complete, so they may have rows for what can't happen.
    for given in () if assume_independence else givens:
        if not measure.possible(given.query.given):
            raise Impossible(
                f"The givens are impossible: they leave no chance of '{given.query.given}',"
                f" on which {given.query} conditions.",
                "Check them against each other, and against the rule that probabilities add up to 1.",
                given.place,
            )
    return Model(outline, measure, givens)


def _scales(givens: Sequence[Given]) -> dict[Event, Fraction]:
    """For each event of an L(...), a number above all of its likelihoods."""
    scales: dict[Event, Fraction] = {}
    for given in givens:
        if given.up_to_scale:
            scales[given.query.event] = scales.get(given.query.event, Fraction(1)) + given.value
    return scales


def _as_probabilities(givens: Sequence[Given]) -> list[Given]:
    """Check the ranges, and shrink likelihoods known only up to scale until they are probabilities."""
    scales = _scales(givens)
    for given in givens:
        if given.value < 0 or (given.value > 1 and not given.up_to_scale):
            raise OutOfRange(
                f"The givens are impossible: {given.query} is {short_text(given.value, 6)}.",
                "A probability lies between 0 and 1; write a percentage with its '%'.",
                given.place,
            )
        if scales and not given.up_to_scale:
            try:
                _check_scale_free(given.query, scales)
            except Undetermined as error:
                problem = f"{given.query} can't be stated beside L(...) for the same event."
                raise QuizgenError(problem, error.fix, given.place) from None
    return [g._replace(value=g.value / scales[g.query.event]) if g.up_to_scale else g for g in givens]


def from_counts(space: Space, cells: Sequence[Sequence[int]]) -> Model:
    """The space's two variables are the rows and the columns."""
    return Model(outline_of_counts(space), Weights([cell for row in cells for cell in row]), ())
