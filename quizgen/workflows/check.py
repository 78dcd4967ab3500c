"""Trying many draws of each question, to find its faults before students do. docs/checking.md lists them."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from quizgen.authoring.bank import shipped_banks
from quizgen.authoring.exam import load_exam
from quizgen.authoring.source import SHIPPED, shipped_files
from quizgen.authoring.template import Template
from quizgen.checking.findings import Finding
from quizgen.checking.question import Checked, check_question
from quizgen.drawing.papers import instructions_of
from quizgen.errors import QuizgenError, collecting
from quizgen.parallel import shared_map

_SECONDS_A_DRAW = 0.004  # roughly


def load_questions(exams: Sequence[str] = ()) -> tuple[list[Template], list[Finding]]:
    """The questions of these exams or banks, or of the shipped ones, and the faults of files that don't load.

    A question is listed once for each way that it is asked.
    """
    templates: dict[object, Template] = {}
    errors: list[QuizgenError] = []
    for exam in exams or [*shipped_banks(), *shipped_files(SHIPPED / "exams")]:
        with collecting(errors):
            loaded = load_exam(exam)
            for one in loaded.templates:
                asked = Path(one.place.file).resolve(), one.id, tuple(part.type for part in one.parts)
                templates.setdefault((*asked, repr(one.language)), one)
            instructions_of(loaded)
    faults = (Finding("error", error.problem, error.place, error.problem, error.fix) for error in errors)
    return list(templates.values()), list(dict.fromkeys(faults))


def check_questions(templates: Sequence[Template], draws: int, jobs: int = 1) -> Iterator[Checked]:
    """A result for each question, in order."""
    check = partial(check_question, draws=draws)
    with shared_map(check, templates, len(templates), draws * _SECONDS_A_DRAW, jobs) as results:
        yield from results
