"""Template + seed -> Variant."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from time import process_time

from msgspec import Struct

from quizgen.authoring.template import Template
from quizgen.drawing.draw import Draw
from quizgen.drawing.params import draw_params, read_settings, stored, varies
from quizgen.drawing.parts import Solved, finish_part, solve_part
from quizgen.errors import BadDraw, QuizgenError
from quizgen.expressions.evaluation import Value
from quizgen.records.document import Document
from quizgen.records.variant import Setting, Variant
from quizgen.rendering.wording import Wording

# Redraws are bounded by their cost: params are cheap to draw, and a model is dearer with each given.
_MAX_DRAWS = 20_000
_MAX_GIVENS_SOLVED = 5_000
_MAX_SECONDS = 5  # for costly expressions. Running out is an error, so the clock never decides a variant
_MAX_CROWDED = 12  # more would herd the class onto the few draws that are clear
# A search for distinct variants ends after this many repeats in a row for each variant found, and a few
# more besides. One that is as likely as the others is then missed less than once in a million times.
_REPEATS_EACH = 14
_HEAD_START = 10


class TooSlow(QuizgenError):
    """The search for a sound draw ran out of time."""


class Attempt(Struct, frozen=True):
    """A draw that makes a sound question, with its parts solved."""

    draw: Draw
    text: Document
    parts: tuple[Solved, ...]

    @property
    def crowded(self) -> bool:
        return any(part.answer.precision.crowding for part in self.parts if part.answer)

    @property
    def separated(self) -> bool:
        return all(part.answer.precision.separated for part in self.parts if part.answer)

    @property
    def reading(self) -> object:
        """All that the student has to work from. Generated choices only offer answers."""
        parts = tuple((part.text, frozenset(text for text, _ in part.choices)) for part in self.parts)
        return self.text, parts


def draw_variant(
    template: Template,
    seed: str,
    wording: Wording,
    settings: Mapping[str, Setting] | None = None,
    *,
    with_hints: bool = False,
    with_steps: bool = True,
) -> Variant:
    """The same template and seed always give the same variant. `settings` fixes params by name.

    `with_hints` adds hints, and the steps of practice unless those are turned off.
    """
    random = Random(seed)
    try:
        attempt = best_of(attempts(template, read_settings(template, settings or {}), wording, random))
        return finish(attempt, random, with_hints=with_hints, with_steps=with_steps)
    except QuizgenError as error:
        raise error.at(template.place) from None


def distinct_variants(
    template: Template,
    most: int,
    seed: str,
    wording: Wording,
    drawn: Mapping[object, Variant] | None = None,
    *,
    with_hints: bool = False,
) -> Iterator[Variant]:
    """`drawn` are the first of them, by how they read."""
    drawn = drawn or {}
    yield from drawn.values()
    random = Random(seed)
    most = most if varies(template, {}) else 1
    seen = set(drawn)
    repeats = 0
    while len(seen) < most and repeats < _REPEATS_EACH * (len(seen) + _HEAD_START):
        attempt = best_of(attempts(template, {}, wording, random))
        if (read := attempt.reading) in seen:
            repeats += 1
        else:
            seen.add(read)
            repeats = 0
            yield finish(attempt, random, with_hints=with_hints)


def best_of(outcomes: Iterable[Attempt | BadDraw]) -> Attempt:
    """The first draw whose core mistakes stay clear of the answer, or else the best of a few."""
    crowded: list[Attempt] = []
    failures: Counter[object] = Counter()
    deadline = 0.0
    examples: dict[object, BadDraw] = {}
    for outcome in outcomes:
        if isinstance(outcome, BadDraw):
            cause = outcome.place, outcome.fix, outcome.problem[:40]
            failures[cause] += 1
            examples[cause] = outcome
            deadline = deadline or process_time() + _MAX_SECONDS  # most searches never need the clock
            if process_time() > deadline:
                problem = f"These draws take too long: {failures.total():,} failed in {_MAX_SECONDS} seconds."
                raise TooSlow(f"{problem} In the last: {outcome.problem}", outcome.fix, outcome.place)
        elif not outcome.crowded:
            return outcome
        else:
            crowded.append(outcome)
            if len(crowded) == _MAX_CROWDED:
                break
    if crowded:
        return next((attempt for attempt in crowded if attempt.separated), crowded[0])
    [(commonest, times)] = failures.most_common(1)
    error = examples[commonest]
    if failures.total() == 1:
        raise error
    problem = f"None of {failures.total():,} draws works. In {times:,} of them: {error.problem}"
    raise QuizgenError(problem, error.fix, error.place)


def attempts(
    template: Template,
    fixed: Mapping[str, Value],
    wording: Wording,
    random: Random,
    latest: dict[str, Value] | None = None,
) -> Iterator[Attempt | BadDraw]:
    """Fresh draws, each sound or not, up to the bound on redraws. `latest` receives each one's params."""
    cost = 1 + len(template.model.givens if template.model else ())
    spent = 0
    for _ in range(_MAX_DRAWS if varies(template, fixed) else 1):
        draw = None
        try:
            draw = Draw(template, dict(draw_params(template, fixed, random, latest)), wording)
            draw.check()
            text = draw.question(template.text)
            yield Attempt(draw, text, tuple(solve_part(draw, p) for p in template.parts))
        except BadDraw as error:
            yield error
        spent += cost if draw and draw.model_tried else 0
        if spent > _MAX_GIVENS_SOLVED:
            return


def finish(attempt: Attempt, random: Random, *, with_hints: bool = False, with_steps: bool = True) -> Variant:
    draw = attempt.draw
    template = draw.template
    parts = tuple(
        finish_part(draw, solved, attempt.parts[:index], random) for index, solved in enumerate(attempt.parts)
    )
    if with_hints:
        from quizgen.drawing.help import with_help

        parts = tuple(
            with_help(draw, part, attempt.parts, index, with_steps=with_steps)
            for index, part in enumerate(parts)
        )
    follows = any(part.follows_from for part in parts)
    printed = tuple(sorted(draw.printed)) if follows else ()
    params = {name: stored(value) for name, value in draw.params.items()}
    return Variant(template.name, template.bank, template.tags, params, attempt.text, parts, printed)
