"""A round: questions chosen by need, and each part marked as soon as it is answered."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from quizgen.authoring.template import Template
from quizgen.drawing.variants import draw_variant
from quizgen.errors import QuizgenError
from quizgen.practice.coach import Coach, name_of, topic_of
from quizgen.records.history import FULL_SCORE, History, Outcome
from quizgen.records.marks import Mark
from quizgen.records.variant import Variant
from quizgen.rendering.wording import Wording


class Asked(NamedTuple):
    template: Template
    variant: Variant
    missed_before: bool
    responses: list[str]  # so far


class Answered(NamedTuple):
    mark: Mark
    outcome: Outcome | None = None  # for the history, if the part counts
    overcome: str = ""  # the mistake that was made here last time, and not now


@dataclass
class Tally:
    """This round's marked parts."""

    answered: Counter[str] = field(default_factory=Counter)  # by topic
    right: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    hinted: int = 0

    def add(self, outcome: Outcome, *, right: bool, hinted: bool) -> None:
        self.answered[outcome.topic] += 1
        self.right[outcome.topic] += right
        self.hinted += right and hinted
        if outcome.mistake:
            self.mistakes[outcome.mistake] += 1


class Round:
    def __init__(
        self, templates: list[Template], wording: Wording, history: History, seed: str | None
    ) -> None:
        self.wording = wording
        self.seed = secrets.token_hex(8) if seed is None else seed
        self.coach = Coach(templates, Random(self.seed))
        # A seeded round must repeat, so only its own answers steer it.
        self.steering = history if seed is None else History()
        self.tally = Tally()
        self.faults: list[QuizgenError] = []

    def ask(self) -> Asked | None:
        """The next question. One that can't be drawn goes to `faults`; None if no other is left."""
        while self.coach.templates:
            template = self.coach.choose(self.steering)
            seed = f"{self.seed}/{template.id}/{self.coach.times_asked[name_of(template)] - 1}"
            missed = any(miss.question == name_of(template) for miss in self.steering.misses)
            try:
                return Asked(
                    template, draw_variant(template, seed, self.wording, with_hints=True), missed, []
                )
            except QuizgenError as fault:
                self.faults.append(fault)
                self.coach.templates.remove(template)
        return None

    def answer(self, asked: Asked, response: str, hints: int) -> Answered:
        """Mark and count the question's next part."""
        # The grader is slow to import, and the first question should not wait for it.
        from quizgen.marking.marking import mark_variant

        template, variant, _, responses = asked
        index = len(responses)
        responses.append(response)
        mark = mark_variant(variant, responses + [""] * (len(variant.parts) - index - 1), {})[index]
        prompt, right = variant.parts[index].prompt, mark.status == "right"
        if prompt.type == "written" or mark.status == "unreadable":
            return Answered(mark)
        share = 1 if right else mark.points / (prompt.points or 1)
        score = round(FULL_SCORE * share / (1 + hints))
        outcome = Outcome(
            topic_of(template), name_of(template), prompt.label, score, "" if right else mark.note
        )
        earlier = self.steering.miss(outcome.question, outcome.part)
        self.steering = self.steering.after(outcome)
        self.tally.add(outcome, right=right, hinted=bool(hints))
        return Answered(mark, outcome, earlier.mistake if right and earlier else "")
