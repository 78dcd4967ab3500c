"""A round: the coach's questions, and each part marked as soon as it is answered."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.drawing.variants import draw_variant
from quizgen.errors import QuizgenError
from quizgen.practice.coach import Coach
from quizgen.practice.course import Course, Entry
from quizgen.records.history import FULL_SCORE, History, Outcome, Standing
from quizgen.records.marks import Mark
from quizgen.records.variant import Part, Variant
from quizgen.rendering.wording import Wording


class Asked(NamedTuple):
    entry: Entry
    variant: Variant
    before: History
    responses: list[str]  # so far
    scores: list[int]  # of those that count

    @property
    def missed_before(self) -> bool:
        return any(miss.question == self.entry.name for miss in self.before.misses)

    def mark(self, response: str) -> Mark:
        """What the response would earn for the next part."""
        return _marks(self.variant, [*self.responses, response])[len(self.responses)]

    def mark_step(self, step: Part, response: str) -> Mark:
        return _marks(replace(self.variant, parts=(step,)), [response])[0]


def _marks(variant: Variant, responses: list[str]) -> list[Mark]:
    # The grader is slow to import, and the first question should not wait for it.
    from quizgen.marking.marking import mark_variant

    return mark_variant(variant, responses + [""] * (len(variant.parts) - len(responses)), {})


def earns_another_try(part: Part, mark: Mark) -> bool:
    """Not where one wrong pick leaves only the right one."""
    has_others = part.prompt.type in ("number", "multiple") or len(part.choices) > 2
    return has_others and mark.status in ("wrong", "partial")


@dataclass
class Tally:
    """This round's marked parts."""

    answered: Counter[str] = field(default_factory=Counter)  # by topic
    right: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    helped: int = 0

    def add(self, outcome: Outcome, *, right: bool, helped: bool) -> None:
        self.answered[outcome.topic] += 1
        self.right[outcome.topic] += right
        self.helped += right and helped
        if outcome.mistake:
            self.mistakes[outcome.mistake] += 1


class Round:
    def __init__(
        self,
        course: Course,
        wording: Wording,
        history: History,
        seed: str | None,
        save: Callable[[Outcome | Standing], None],
    ) -> None:
        self.wording = wording
        self.seed = secrets.token_hex(8) if seed is None else seed
        self.coach = Coach(course, Random(self.seed))
        # A seeded round must repeat, so only its own answers steer it.
        self.steered_by_history = seed is None
        self.steering = history if seed is None else History()
        self.save = save
        self.tally = Tally()
        self.faults: list[QuizgenError] = []

    def ask(self) -> Asked | None:
        """The next question. One that can't be drawn goes to `faults`; None if no other is left."""
        while entry := self.coach.choose(self.steering):
            seed = f"{self.seed}/{entry.template.id}/{self.coach.times_asked[entry.name] - 1}"
            try:
                variant = draw_variant(entry.template, seed, self.wording, with_hints=True)
                return Asked(entry, variant, self.steering, [], [])
            except QuizgenError as fault:
                self.faults.append(fault)
                self.coach.withdrawn.add(entry.name)
        return None

    def count(self, asked: Asked, tries: list[Mark], helps: int) -> str:
        """Settle the next part by its last try. Returns a mistake that was made here before, but not now."""
        entry, mark = asked.entry, tries[-1]
        prompt, right = asked.variant.parts[len(asked.responses)].prompt, mark.status == "right"
        asked.responses.append(mark.response)
        if prompt.type == "written" or mark.status == "unreadable":
            return ""
        helps += len(tries) - 1
        share = 1 if right else mark.points / (prompt.points or 1)
        asked.scores.append(score := round(FULL_SCORE * share / (1 + helps)))
        mistake = next((one.note for one in tries if one.status != "right" and one.note), "")
        outcome = Outcome(entry.topic, entry.name, prompt.label, score, mistake)
        earlier = self.steering.miss(outcome.question, outcome.part)
        self.steering = self.steering.after(outcome)
        self.save(outcome)
        self.tally.add(outcome, right=right, helped=bool(helps))
        return earlier.mistake if earlier and right and len(tries) == 1 else ""

    def finish(self, asked: Asked) -> None:
        """Move the student up or down. Nobody moves up on a question that they left half done."""
        left = any(part.prompt.type != "written" for part in asked.variant.parts[len(asked.responses) :])
        if not asked.scores or (left and min(asked.scores) == FULL_SCORE):
            return
        for standing in self.coach.standings(asked.entry, asked.scores, asked.before):
            self.steering = self.steering.after(standing)
            if self.steered_by_history:
                self.save(standing)
