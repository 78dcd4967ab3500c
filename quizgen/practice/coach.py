"""Which question to practise next, and where an answer leaves the student.

Each topic is a ladder of levels. A student works on the first topic that they have not yet passed.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from quizgen.practice.course import Course, Entry, is_marked
from quizgen.records.history import EASIEST, FULL_SCORE, HARDEST, PASSED, STUCK, History, Standing

_RETURN_CHANCE = 0.5  # of a missed question, when one is due
_RETURN_GAP = 2  # other questions before it is due
_LEAST_NEED = 0.03  # a mastered topic still comes up now and then
_REPEATS_PER_LEVEL = 5  # a question is asked this often before one from the next level takes its turn
_STREAK = 4  # right parts in a row, or all so far, that skip a level
_LEVEL_TO_GO_BACK_TO = 2


class Coach:
    def __init__(self, course: Course, random: Random) -> None:
        self.course = course
        self.random = random
        self.times_asked: Counter[str] = Counter()
        self.withdrawn: set[str] = set()  # for the rest of the round
        self.recent: list[str] = []

    def choose(self, history: History) -> Entry | None:
        """None when no question is left."""
        recent = self.recent or [history.last_question]
        chosen = self._next_rung(history, recent) or self._revision(history, recent)
        if chosen:
            self.times_asked[chosen.name] += 1
            self.recent = [*recent, chosen.name][-_RETURN_GAP:]
            if chosen.fixed:
                self.withdrawn.add(chosen.name)
        return chosen

    def standings(self, entry: Entry, scores: Sequence[int], before: History) -> list[Standing]:
        """What a question's scores change, given the history from before it was asked."""
        level, earlier = before.level(entry.topic), before.scores.get(entry.topic, ())
        if min(scores) == FULL_SCORE:
            on_a_streak = all(score == FULL_SCORE for score in earlier[-_STREAK:])
            return [Standing(entry.topic, min(max(level, EASIEST) + 1 + on_a_streak, PASSED))]
        if 2 * sum(scores) >= FULL_SCORE * len(scores):
            return [Standing(entry.topic, level)]
        topics = self.course.marked_topics
        if level == STUCK and (place := topics.index(entry.topic)):
            return [Standing(entry.topic, EASIEST), Standing(topics[place - 1], _LEVEL_TO_GO_BACK_TO)]
        return [Standing(entry.topic, max(level - 1, STUCK))]

    def _left(self, topic: str) -> list[Entry]:
        return [entry for entry in self.course.entries(topic) if entry.name not in self.withdrawn]

    def _next_rung(self, history: History, recent: list[str]) -> Entry | None:
        topics = self.course.marked_topics
        for place, topic in enumerate(topics):
            if (level := max(history.level(topic), EASIEST)) > HARDEST:
                continue
            if not (left := [one for one in self._left(topic) if is_marked(one.template)]):
                continue
            if not (others := [one for one in left if one.name != recent[-1]]):
                continue
            missed = self._missed(topics[: place + 1], history, recent)
            return missed or min(others, key=lambda one: self._distance(one, level))
        return None

    def _distance(self, entry: Entry, level: int) -> tuple[int, int, float]:
        off = _REPEATS_PER_LEVEL * abs(entry.level - level) + self.times_asked[entry.name]
        return off, entry.level, self.random.random()

    def _missed(self, topics: list[str], history: History, recent: list[str]) -> Entry | None:
        """The one that has waited longest, of those that are no harder than the student's level."""
        if not history.misses or self.random.random() >= _RETURN_CHANCE:
            return None
        rested = {
            entry.name: entry
            for topic in topics
            for entry in self._left(topic)
            if entry.name not in recent and entry.level <= max(history.level(topic), EASIEST)
        }
        due = (
            rested[miss.question] for miss in history.misses if _asks(rested.get(miss.question), miss.part)
        )
        return next(due, None)

    def _revision(self, history: History, recent: list[str]) -> Entry | None:
        """With nothing left to climb: a topic, the weaker the likelier, and a little-asked question."""
        left = [entry for topic in self.course.topics for entry in self._left(topic)]
        if not (others := [entry for entry in left if entry.name != recent[-1]] or left):
            return None
        if missed := self._missed(self.course.topics, history, recent):
            return missed
        topics = list(dict.fromkeys(entry.topic for entry in others))
        needs = [
            _LEAST_NEED + (topic in self.course.marked_topics) * (1 - history.mastery(topic)) ** 2
            for topic in topics
        ]
        [topic] = self.random.choices(topics, needs)
        own = (entry for entry in others if entry.topic == topic)
        return min(own, key=lambda entry: (self.times_asked[entry.name], self.random.random()))


def _asks(entry: Entry | None, label: str) -> bool:
    """Whether a missed part can still be put right: its bank may have been edited since."""
    parts = entry.template.parts if entry else ()
    return any(part.label == label and part.type != "written" for part in parts)
