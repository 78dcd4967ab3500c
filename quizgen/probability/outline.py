"""What a question states, without its numbers."""

from dataclasses import dataclass
from functools import lru_cache

from quizgen.errors import QuizgenError
from quizgen.probability.events import Event, Space
from quizgen.probability.network import NotANetwork, Shape, read_shape
from quizgen.probability.queries import Query

MAX_OUTCOMES = 256


@dataclass(frozen=True, eq=False)
class Outline:
    """Which quantities a question states. Its draws share one outline, and with it their derivations."""

    space: Space
    stated: tuple[Query, ...]
    network: Shape | None
    counted: bool = False

    @lru_cache(maxsize=4096)  # noqa: B019 - outlines are cached for good anyway
    def leads_to(self, cause: Event, effect: Event) -> bool:
        """Whether stated likelihoods lead from one to the other, as Bayes' rule needs."""
        reached = set(cause.variables)
        for _ in self.space.variables:
            reached.update(*(q.event.variables for q in self.stated if q.given.variables & reached))
        return bool(effect.variables & (reached - cause.variables))

    @lru_cache(maxsize=4096)  # noqa: B019
    def hypotheses(self, effect: Event) -> tuple[Event, ...]:
        """The partition on which the effect's likelihoods are stated; empty if there is none."""
        conditions = dict.fromkeys(
            query.given
            for query in self.stated
            if query.event.variables <= effect.variables and not query.given.variables & effect.variables
        )
        covered = self.space.never
        for condition in conditions:
            if condition & covered is not self.space.never:
                return ()
            covered |= condition
        return tuple(conditions) if covered is self.space.always and len(conditions) > 1 else ()

    @lru_cache(maxsize=4096)  # noqa: B019
    def is_stated(self, query: Query) -> bool:
        """Whether the probability is stated, or is the complement of one that is."""
        return query in self.stated or query._replace(event=~query.event) in self.stated


@lru_cache(maxsize=1024)
def outline_of_givens(space: Space, stated: tuple[Query, ...], assume_independence: bool) -> Outline:
    if assume_independence:
        return Outline(space, stated, read_shape(space, stated))
    if space.outcome_count > MAX_OUTCOMES:
        raise QuizgenError(
            f"These events have {space.outcome_count:,} outcomes, and the limit is {MAX_OUTCOMES}.",
            "Add 'assume: independence' if they form a network, or use fewer events.",
        )
    try:
        shape = read_shape(space, stated)
    except NotANetwork:
        return Outline(space, stated, None)
    return Outline(space, stated, shape if shape.assumes_nothing else None)


@lru_cache(maxsize=1024)
def outline_of_counts(space: Space) -> Outline:
    return Outline(space, (), None, counted=True)
