"""`quizgen export`."""

import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_exam, complete_file
from quizgen.cli.progress import progress_bar
from quizgen.lms import SYSTEMS

if TYPE_CHECKING:
    from quizgen.workflows.export import Exported

_MAX_VARIANTS = 1000
_WIDEST = 110


@click.command("export")
@click.argument("exam", shell_complete=complete_exam)
@click.option(
    "--to", "system", required=True, type=click.Choice(SYSTEMS, case_sensitive=False), help="The LMS."
)
@click.option(
    "--variants",
    type=click.IntRange(1, _MAX_VARIANTS),
    default=50,
    metavar="N",
    help="How many of each question. Default: 50.",
)
@click.option("--seed", metavar="S", help="Repeat a run. By default the seed is a fresh secret.")
@click.option(
    "--out",
    type=Path,
    shell_complete=complete_file,
    metavar="FILE",
    help="The file to write. Default: one in output/lms/.",
)
def command(exam: str, system: str, variants: int, seed: str | None, out: Path | None) -> None:
    """Write a quiz that an LMS draws and marks.

    EXAM is an exam file, a bank file or a shipped one's name. The command lists what the LMS will do
    differently from quizgen, and then how to import the file. The file holds every answer.

    \b
    Examples:
      quizgen export midterm.yaml --to moodle
      quizgen export midterm.yaml --to canvas --variants 100 --out midterm.zip
    """
    from quizgen.parallel import allowed_jobs
    from quizgen.workflows.export import export

    done = export(exam, system, variants, seed=seed, out=out, progress=progress_bar, jobs=allowed_jobs())
    lms = system.title()
    say(
        f"Exported {done.quiz.title}: {counted(sum(done.variants.values()), 'variant')} of "
        f"{counted(len(done.variants), 'question')}, as {counted(done.package.questions, f'{lms} question')}."
    )
    say(f"  With the answers, never to hand out: {done.path}")
    if few := [f"{name} ({count})" for name, count in done.variants.items() if count < variants]:
        say()
        _say_wrapped(f"Fewer than {variants:,} distinct variants were found of: {', '.join(few)}.")
    if done.losses:
        say(f"\nWhat differs in {lms}:")
        _report_losses(done)
    say(f"\nNext, in {lms}:")
    for number, step in enumerate(done.package.next_steps, 1):
        _say_wrapped(step, f"  {number}. ")


def _report_losses(done: "Exported") -> None:
    """Each loss once, with the questions that it touches. Those of the whole quiz come first."""
    touched: dict[str, dict[str, None]] = {}
    for loss in sorted(done.losses, key=lambda loss: bool(loss.question)):
        touched.setdefault(loss.what, {})[loss.question] = None
    for what, questions in touched.items():
        _say_wrapped(what, "  - ")
        if "" not in questions:
            _say_wrapped(_listed(questions, done.variants), "    In: ")


def _listed(questions: Iterable[str], every: Iterable[str]) -> str:
    names = list(questions)
    return "every question" if len(names) > 1 and set(names) == set(every) else ", ".join(names)


def _say_wrapped(text: str, lead: str = "") -> None:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    wrapper = textwrap.TextWrapper(
        width, lead, " " * len(lead), break_long_words=False, break_on_hyphens=False
    )
    say(wrapper.fill(text))
