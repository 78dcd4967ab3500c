"""`quizgen history`."""

import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import say
from quizgen.cli.completion import complete_folder

if TYPE_CHECKING:
    from quizgen.records.results import StudentResult


@click.command("history")
@click.argument("folder", metavar="DIR", type=Path, shell_complete=complete_folder)
@click.argument("student", required=False)
def command(folder: Path, student: str | None) -> None:
    """Show what came in, who decided what, and how scores moved.

    With STUDENT, it shows only what concerns them, and ends with their marks as they stand.

    \b
    Example:
      quizgen history output/midterm 00246
    """
    from quizgen.reports.history import history
    from quizgen.workflows.library import open_folder

    record = open_folder(folder)
    result = None if student is None else record.result_of(student)
    whose = f": {result.student.label}" if result else ""
    say(f"History of {record.key.title}{whose}")
    last = ""
    for when, what, details in history(record, result):
        if when != last:
            say(f"\n{(last := when)}")
        _wrapped(what, 2)
        for detail in details:
            _wrapped(detail, 6)
    if not last:
        say("\nNothing has come in yet.")
    if result:
        _standing(result)


def _wrapped(text: str, indent: int) -> None:
    width = min(shutil.get_terminal_size((110, 24)).columns, 110)
    margins = {"initial_indent": " " * indent, "subsequent_indent": " " * (indent + 2)}
    say(textwrap.fill(text, max(width, 40), break_on_hyphens=False, **margins))  # type: ignore[arg-type]


def _standing(result: "StudentResult") -> None:
    from quizgen.results.timeline import score_of

    score = score_of(result)
    say(f"\nNow: {score.shown}")
    for part in result.parts:
        how = [part.correction.replace("points", "set by hand") or part.mark.status, part.mark.note]
        points = score.parts[part.number] or "not yet marked"
        _wrapped(f"{part.number} ({part.question}): {', '.join(filter(None, [points, *how]))}", 2)
    for item in result.problems:
        _wrapped(f"To review{f' in {item.number}' * bool(item.number)}: {item.problem}", 2)
