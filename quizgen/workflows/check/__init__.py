"""Trying many draws of each question, to find its faults before students do. docs/checking.md lists them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from quizgen.authoring.bank import shipped_banks
from quizgen.authoring.exam import load_exam
from quizgen.authoring.source import SHIPPED, shipped_files
from quizgen.authoring.template import Template
from quizgen.errors import QuizgenError, collecting
from quizgen.workflows.check.findings import Finding, Guess
from quizgen.workflows.check.guesses import best_guess, guessable
from quizgen.workflows.check.marks import marking_faults
from quizgen.workflows.check.sampling import Sample
from quizgen.workflows.check.unknowable import unknowable_params
from quizgen.workflows.check.unshown import text_faults
from quizgen.workflows.check.variety import few_variants, starved_values


@dataclass(frozen=True)
class Checked:
    template: Template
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
                templates.setdefault(asked, one)
    faults = (Finding("error", error.problem, error.place, error.problem, error.fix) for error in errors)
    return list(templates.values()), list(dict.fromkeys(faults))


def check_question(template: Template, draws: int) -> Checked:
    """The same question and number of draws always give the same result."""
    sample = Sample(template, draws)
    guesses = [best_guess(sample, index) for index in range(len(template.parts))]
    return Checked(
        template,
        len(sample.issued),
        len(sample.distinct()) if sample.drawn else None,
        max(filter(None, guesses), key=lambda guess: guess.rate, default=None),
        tuple(dict.fromkeys(_findings(sample, guesses))),
    )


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
