"""Trying many draws of each question, to find its faults before students do. docs/checking.md lists them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from quizgen.authoring.bank import shipped_banks
from quizgen.authoring.exam import load_exam
from quizgen.authoring.source import SHIPPED, shipped_files
from quizgen.authoring.template import Template
from quizgen.checking.findings import Finding, Guess
from quizgen.checking.guesses import best_guess, guessable, is_in_doubt
from quizgen.checking.marks import marking_faults
from quizgen.checking.sampling import Sample
from quizgen.checking.unknowable import unknowable_params
from quizgen.checking.unshown import text_faults
from quizgen.checking.variety import few_variants, starved_values
from quizgen.errors import QuizgenError, collecting
from quizgen.parallel import shared_map

_SECOND_LOOK = 3  # times as many draws again
_MOST_DRAWS_OF_A_SECOND_LOOK = 1000
_SECONDS_A_DRAW = 0.004  # roughly


@dataclass(frozen=True)
class Checked:
    draws: int  # that gave a variant
    distinct: int | None  # None for a question that draws no params
    guess: Guess | None  # the best over its parts
    findings: tuple[Finding, ...]


def load_questions(exams: Sequence[str] = ()) -> tuple[list[Template], list[Finding]]:
    """The questions of these exams or banks, or of the shipped ones, and the faults of files that don't load.

    A question is listed once for each way that it is asked.
    """
    templates: dict[object, Template] = {}
    errors: list[QuizgenError] = []
    for exam in exams or [*shipped_banks(), *shipped_files(SHIPPED / "exams")]:
        with collecting(errors):
            for one in load_exam(exam).templates:
                asked = Path(one.place.file).resolve(), one.id, tuple(part.type for part in one.parts)
                templates.setdefault((*asked, repr(one.language)), one)
    faults = (Finding("error", error.problem, error.place, error.problem, error.fix) for error in errors)
    return list(templates.values()), list(dict.fromkeys(faults))


def check_questions(templates: Sequence[Template], draws: int, jobs: int = 1) -> Iterator[Checked]:
    """A result for each question, in order."""
    check = partial(check_question, draws=draws)
    with shared_map(check, templates, len(templates), draws * _SECONDS_A_DRAW, jobs) as results:
        yield from results


def check_question(template: Template, draws: int) -> Checked:
    """The same question and number of draws always give the same result."""
    sample = Sample(template, draws)
    guesses = _best_guesses(sample)
    if is_in_doubt(sample, guesses):
        sample.draw_variants(min(draws * _SECOND_LOOK, _MOST_DRAWS_OF_A_SECOND_LOOK))
        guesses = _best_guesses(sample)
    return Checked(
        len(sample.issued),
        len(sample.distinct()) if sample.drawn else None,
        max(filter(None, guesses), key=lambda guess: guess.rate, default=None),
        tuple(dict.fromkeys(_findings(sample, guesses))),
    )


def _best_guesses(sample: Sample) -> list[Guess | None]:
    return [best_guess(sample, index) for index in range(len(sample.template.parts))]


def _findings(sample: Sample, guesses: list[Guess | None]) -> Iterator[Finding]:
    yield from sample.faults
    yield from unknowable_params(sample)
    yield from text_faults(sample)
    yield from marking_faults(sample)
    yield from few_variants(sample)
    if not sample.faults:  # a fault's redraws starve values too, and mending it mends that
        yield from starved_values(sample)
    for index, guess in enumerate(guesses):
        yield from guessable(sample, index, guess)
