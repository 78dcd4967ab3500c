"""What practice remembers about one student."""

from typing import Annotated, NamedTuple

from msgspec import Meta, field

from quizgen.records.paper import Record

HISTORY_FORMAT = 1
FULL_SCORE = 100

_MAX_TOPICS = 200
_MAX_SCORES = 20  # older ones would hardly move the estimate
_MAX_MISSES = 50
_NEWEST_WEIGHT = 0.25

Score = Annotated[int, Meta(ge=0, le=FULL_SCORE)]


class Outcome(NamedTuple):
    """One part, answered."""

    topic: str
    question: str  # BANK:ID
    part: str
    score: int
    mistake: str = ""


class Miss(Record, frozen=True):
    """A part that has yet to be answered right without help."""

    question: str
    part: str
    mistake: str = ""


class History(Record, frozen=True, omit_defaults=False):
    """A student's scores and misses, in order of age. The oldest is forgotten first."""

    format: int = HISTORY_FORMAT
    scores: dict[str, tuple[Score, ...]] = field(default_factory=dict)  # by topic
    misses: tuple[Miss, ...] = ()
    last_question: str = ""

    def after(self, outcome: Outcome) -> "History":
        topics = [entry for entry in self.scores.items() if entry[0] != outcome.topic]
        topics.append((outcome.topic, (*self.scores.get(outcome.topic, ()), outcome.score)[-_MAX_SCORES:]))
        earlier = self.miss(outcome.question, outcome.part)
        misses = [miss for miss in self.misses if miss != earlier]
        if outcome.score < FULL_SCORE:
            mistake = outcome.mistake or (earlier.mistake if earlier else "")
            misses.append(Miss(outcome.question, outcome.part, mistake))
        return History(
            self.format, dict(topics[-_MAX_TOPICS:]), tuple(misses[-_MAX_MISSES:]), outcome.question
        )

    def miss(self, question: str, part: str) -> Miss | None:
        return next((miss for miss in self.misses if (miss.question, miss.part) == (question, part)), None)

    def mastery(self, topic: str, start: float = 0) -> float:
        """From 0 to 1. Each answer moves it a fixed share of the way towards that answer's score."""
        estimate = start
        for score in self.scores.get(topic, ()):
            estimate += _NEWEST_WEIGHT * (score / FULL_SCORE - estimate)
        return estimate
