"""Many draws of one question, made as `generate` makes them, with the faults that they hit."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random
from typing import NamedTuple

from quizgen.authoring.template import Template
from quizgen.checking.findings import Finding, Params
from quizgen.drawing.draw import Unwanted
from quizgen.drawing.variants import Attempt, TooSlow, attempts, best_of, finish
from quizgen.errors import BadDraw, QuizgenError, each_error
from quizgen.expressions.evaluation import Expression, Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.probability.queries import Impossible, OutOfRange
from quizgen.records.variant import Variant
from quizgen.rendering.wording import Wording

_MAX_CORNERS = 32
_MAX_TRIALS_A_VARIANT = 100  # on average; a question that needs more gets a smaller sample
_ENOUGH_TO_JUDGE = 20  # variants
VARIANTS_STUDIED = 20  # the first distinct ones, whose text is read and whose answers are marked
_NUMBER = re.compile(r"-?[0-9][0-9.,/e-]*")


class Trial(NamedTuple):
    params: Params
    outcome: Attempt | BadDraw


@dataclass(frozen=True)
class Issued:
    """A draw that a student could get."""

    attempt: Attempt
    random: Random

    @cached_property
    def variant(self) -> Variant:
        """Its choices and its solution cost more than the draw, so they wait until a check needs them."""
        for hint in (hint for part in self.attempt.parts for hint in part.template.hints):
            self.attempt.draw.solution(hint, ())  # for its faults: no paper has it
        return finish(self.attempt, self.random)

    @property
    def params(self) -> Params:
        return self.attempt.draw.params


class _Ends(Random):
    """Takes the first or the last value of each param in turn."""

    def __init__(self, lasts: Sequence[bool]) -> None:
        super().__init__(0)
        self.lasts = iter(lasts)

    def randrange(self, size: int) -> int:  # type: ignore[override]
        return size - 1 if next(self.lasts) else 0


class Sample:
    """The draws are the same whether or not each is `finished` as it is made."""

    def __init__(self, template: Template, draws: int, *, finished: bool = True, seed: str = "check") -> None:
        self.template = template
        self.finished = finished
        self.finishing = Random(f"finish/{seed}/{template.id}")
        self.wording = Wording(template.language)
        self.random = Random(f"{seed}/{template.id}")
        self.drawn = [name for name, param in template.params.items() if not isinstance(param, Expression)]
        self.trials: list[Trial] = []  # every random draw, kept or not
        self.issued: list[Issued] = []
        self._tried = self._sound = 0
        self.faults: list[Finding] = []
        generates_choices = any(part.type == "choice" and part.answer for part in template.parts)
        self.draw_variants(draws if self.drawn or (generates_choices and finished) else 1)
        if self.drawn and not template.misprints:
            self._try_ends()

    @property
    def is_scarce(self) -> bool:
        """Whether nearly every draw is thrown away."""
        return self._tried > _MAX_TRIALS_A_VARIANT * max(self._sound, _ENOUGH_TO_JUDGE)

    def attempt(self, fixed: Params) -> Attempt | None:
        """One draw with these params fixed, if it is sound. They may be a mix that is never drawn."""
        with suppress(QuizgenError):
            outcome = next(attempts(self.template, fixed, self.wording, self.random))
            return outcome if isinstance(outcome, Attempt) else None
        return None

    def draw_variants(self, draws: int) -> None:
        latest: dict[str, Value] = {}
        exhausted = False

        def watched() -> Iterator[Attempt | BadDraw]:
            nonlocal exhausted
            for outcome in attempts(self.template, {}, self.wording, self.random, latest):
                self._tried += 1
                self.keep_trial(latest, outcome)
                if isinstance(outcome, BadDraw) and self.drawn:
                    self._note_redrawn(outcome, latest)
                yield outcome
            exhausted = True

        for _ in range(draws):
            exhausted = False
            try:
                self.keep_issued(self._issued(best_of(watched())))
                self._sound += 1
            except QuizgenError as error:
                exhausted |= isinstance(error, TooSlow)
                for one in each_error(error):
                    self._note(one, {} if exhausted else latest)
                if exhausted or not self.drawn or self.template.misprints:
                    return
            if self.is_scarce:
                return

    def keep_trial(self, params: Params, outcome: Attempt | BadDraw) -> None:
        self.trials.append(Trial(dict(params), outcome))

    def keep_issued(self, issued: Issued) -> None:
        self.issued.append(issued)

    def _issued(self, attempt: Attempt) -> Issued:
        issued = Issued(attempt, self.finishing)
        if self.finished:
            _ = issued.variant
        return issued

    def _try_ends(self) -> None:
        for lasts in self._corners():
            latest: dict[str, Value] = {}
            try:
                outcome = next(attempts(self.template, {}, self.wording, _Ends(lasts), latest))
                if isinstance(outcome, BadDraw):
                    self._note_redrawn(outcome, latest)
                elif not outcome.crowded:
                    self._issued(outcome)
            except QuizgenError as error:
                self._note(error, latest)

    def _corners(self) -> list[Sequence[bool]]:
        size = len(self.drawn)
        if 2**size <= _MAX_CORNERS:
            return list(product((False, True), repeat=size))
        mixed = [[self.random.random() < 0.5 for _ in range(size)] for _ in range(_MAX_CORNERS - 2)]
        return [[False] * size, [True] * size, *mixed]

    def _note_redrawn(self, error: BadDraw, params: Params) -> None:
        by_design = isinstance(error, Unwanted | Impossible) and not isinstance(error, OutOfRange)
        if not by_design and not self._excluded(params):
            self._note(error, params)

    def _excluded(self, params: Params) -> bool:
        """Whether a condition rules these params out, though the draw failed before it was tested."""
        for condition in self.template.require:
            with suppress(QuizgenError):
                if not condition.holds(Scope(params, FUNCTIONS)):
                    return True
        return False

    def _note(self, error: QuizgenError, params: Params) -> None:
        kind = _NUMBER.sub("#", error.problem).rpartition("of them: ")[2]
        draws = (dict(params),) if params or not self.drawn else ()
        finding = Finding("error", kind, error.place or self.template.place, error.problem, error.fix, draws)
        if finding not in self.faults:
            self.faults.append(finding)

    def distinct(self) -> list[Issued]:
        """One issued draw for each way that the question reads."""
        return list({one.attempt.reading: one for one in self.issued}.values())
