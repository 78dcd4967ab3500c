"""What can be stated about events, and asked."""

from functools import lru_cache
from typing import Literal, NamedTuple

from quizgen.errors import BadDraw, Place, QuizgenError
from quizgen.numeric import Fraction
from quizgen.probability.events import Event


class Query(NamedTuple):
    kind: Literal["P", "N", "odds", "bayes_factor"]
    event: Event
    given: Event
    rival: Event | None = None  # what odds and factors compare the event with

    @property
    def conditional(self) -> bool:
        return self.given is not self.given.space.always

    @property
    def inverted(self) -> "Query":
        """The odds or the factor with its two sides swapped."""
        return self._replace(event=self.rival or ~self.event, rival=self.event)

    def __str__(self) -> str:
        rival = "" if self.rival in (None, ~self.event) else f" : {self.rival}"
        return f"{self.kind}({self.event}{rival}{f' | {self.given}' if self.conditional else ''})"


@lru_cache(maxsize=4096)
def probability_of(event: Event, given: Event | None = None) -> Query:
    return Query("P", event, given or event.space.always)


@lru_cache(maxsize=4096)
def count_of(event: Event) -> Query:
    return Query("N", event, event.space.always)


class Given(NamedTuple):
    """P(event | condition) = value. A likelihood known only up to scale has its data as the event."""

    query: Query
    value: Fraction
    up_to_scale: bool = False
    place: Place | None = None


class Undetermined(QuizgenError):
    """The givens don't fix this quantity."""


class Impossible(BadDraw):
    """The givens contradict each other, or a condition can't happen."""


class OutOfRange(Impossible):
    """A given is no probability, or a count is no count."""
