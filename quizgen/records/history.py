"""What practice remembers about one student."""

from typing import Annotated, NamedTuple

from msgspec import Meta, field
from msgspec.structs import replace

from quizgen.records.paper import Record

HISTORY_FORMAT = 1
FULL_SCORE = 100
# A question's level is from EASIEST to HARDEST. A student's, in a topic, may be one beyond those.
STUCK, EASIEST, HARDEST, PASSED = 0, 1, 3, 4

_MAX_TOPICS = 200
_MAX_SCORES = 20  # older ones would hardly move the estimate
_MAX_MISSES = 50
_NEWEST_WEIGHT = 0.25
_MASTERY_THAT_PASSES = 0.7

Score = Annotated[int, Meta(ge=0, le=FULL_SCORE)]


class Outcome(NamedTuple):
    """One part, answered."""

    topic: str
    question: str  # BANK:ID
    part: str
    score: int
    mistake: str = ""


class Standing(NamedTuple):
    """The level at which a student goes on with a topic."""

    topic: str
    level: int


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
    levels: dict[str, Annotated[int, Meta(ge=STUCK, le=PASSED)]] = field(default_factory=dict)  # by topic

    def after(self, outcome: Outcome | Standing) -> "History":
        if isinstance(outcome, Standing):
            return replace(self, levels=self.levels | {outcome.topic: outcome.level})
        topics = [entry for entry in self.scores.items() if entry[0] != outcome.topic]
        topics.append((outcome.topic, (*self.scores.get(outcome.topic, ()), outcome.score)[-_MAX_SCORES:]))
        earlier = self.miss(outcome.question, outcome.part)
        misses = [miss for miss in self.misses if miss != earlier]
        if outcome.score < FULL_SCORE:
            mistake = outcome.mistake or (earlier.mistake if earlier else "")
            misses.append(Miss(outcome.question, outcome.part, mistake))
        scores = dict(topics[-_MAX_TOPICS:])
        levels = {topic: level for topic, level in self.levels.items() if topic in scores}
        return History(self.format, scores, tuple(misses[-_MAX_MISSES:]), outcome.question, levels)

    def level(self, topic: str) -> int:
        """Where none is recorded, the scores decide."""
        return self.levels.get(topic, PASSED if self.mastery(topic) >= _MASTERY_THAT_PASSES else EASIEST)

    def miss(self, question: str, part: str) -> Miss | None:
        return next((miss for miss in self.misses if (miss.question, miss.part) == (question, part)), None)

    def mastery(self, topic: str) -> float:
        """From 0 to 1. Each answer moves it a fixed share of the way towards that answer's score."""
        estimate = 0.0
        for score in self.scores.get(topic, ()):
            estimate += _NEWEST_WEIGHT * (score / FULL_SCORE - estimate)
        return estimate
