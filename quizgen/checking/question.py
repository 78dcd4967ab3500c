"""Every check, on one question."""

from collections.abc import Iterator
from dataclasses import dataclass

from quizgen.authoring.template import Template
from quizgen.checking.findings import Finding, Guess
from quizgen.checking.guesses import best_guess, guessable, is_in_doubt
from quizgen.checking.marks import marking_faults
from quizgen.checking.sampling import Sample
from quizgen.checking.unknowable import unknowable_params
from quizgen.checking.unshown import text_faults
from quizgen.checking.variety import few_variants, starved_values

_SECOND_LOOK = 3  # times as many draws again
_MAX_DRAWS_OF_A_SECOND_LOOK = 1000


@dataclass(frozen=True)
class Checked:
    draws: int  # that gave a variant
    distinct: int | None  # None for a question that draws no params
    guess: Guess | None  # the best over its parts
    findings: tuple[Finding, ...]


def check_question(template: Template, draws: int) -> Checked:
    """The same question and number of draws always give the same result."""
    sample = Sample(template, draws)
    guesses = _best_guesses(sample)
    if is_in_doubt(sample, guesses):
        sample.draw_variants(min(draws * _SECOND_LOOK, _MAX_DRAWS_OF_A_SECOND_LOOK))
        guesses = _best_guesses(sample)
    return Checked(
        len(sample.issued),
        len(sample.distinct()) if sample.drawn else None,
        max(filter(None, guesses), key=lambda guess: guess.rate, default=None),
        tuple(dict.fromkeys(_findings(sample, guesses))),
    )


def _best_guesses(sample: Sample) -> list[Guess | None]:
    return [best_guess(sample, index) for index in range(len(sample.template.parts))]


def faults(sample: Sample, *, briefly: bool = False) -> Iterator[Finding]:
    """The checks that can find an error."""
    yield from sample.faults
    yield from unknowable_params(sample)
    yield from text_faults(sample)
    yield from marking_faults(sample, briefly=briefly)


def _findings(sample: Sample, guesses: list[Guess | None]) -> Iterator[Finding]:
    yield from faults(sample)
    yield from few_variants(sample)
    if not sample.faults:  # a fault's redraws starve values too, and mending it mends that
        yield from starved_values(sample)
    for index, guess in enumerate(guesses):
        yield from guessable(sample, index, guess)
