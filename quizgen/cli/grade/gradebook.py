"""`quizgen grade`'s options for a gradebook, and its account of the copy."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_file

if TYPE_CHECKING:
    from quizgen.exam.gradebook import FilledGradebook


def gradebook_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives them as `gradebook: GradebookRequest | None`."""

    @click.option(
        "--gradebook",
        type=Path,
        shell_complete=complete_file,
        metavar="FILE",
        help="Fill in a copy of your LMS's gradebook.",
    )
    @click.option(
        "--gradebook-column", metavar="TITLE", help="The column to fill. Default: the exam's title."
    )
    @click.option(
        "--gradebook-points", metavar="N", help="What that column is out of, if the file doesn't say."
    )
    @wraps(command)
    def with_gradebook(
        gradebook: Path | None, gradebook_column: str | None, gradebook_points: str | None, **others: Any
    ) -> None:
        from quizgen.classfiles.gradebooks import read_points
        from quizgen.exam.gradebook import GradebookRequest

        if not gradebook and (gradebook_column or gradebook_points):
            raise click.UsageError("--gradebook-column and --gradebook-points need --gradebook FILE.")
        points = read_points(gradebook_points or "")
        if gradebook_points is not None and (points is None or points <= 0):
            raise click.BadParameter("Give a number above 0.", param_hint="--gradebook-points")
        command(gradebook=gradebook and GradebookRequest(gradebook, gradebook_column, points), **others)

    return with_gradebook


def report_gradebook(copy: "FilledGradebook") -> None:
    say(f"Gradebook, with {counted(copy.filled, 'grade')} in '{copy.column}': {copy.path}")
    for note in copy.notes:
        say(f"  {note}")
    say(copy.steps)
