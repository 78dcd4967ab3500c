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
_LMS_VARIANTS, _WEB_VARIANTS = 50, 10
_WIDEST = 110


@click.command("export")
@click.argument("exams", nargs=-1, metavar="[EXAM]...", shell_complete=complete_exam)
@click.option(
    "--to",
    "system",
    required=True,
    type=click.Choice((*SYSTEMS, "web"), case_sensitive=False),
    help="The LMS, or web for a practice page.",
)
@click.option(
    "--variants",
    type=click.IntRange(1, _MAX_VARIANTS),
    metavar="N",
    help=f"How many of each question. Default: {_LMS_VARIANTS}, or {_WEB_VARIANTS} for web.",
)
@click.option("--seed", metavar="S", help="Repeat a run. By default the seed is a fresh secret.")
@click.option(
    "--out",
    type=Path,
    shell_complete=complete_file,
    metavar="FILE",
    help="The file to write. Default: one in output/lms/ or output/web/.",
)
def command(
    exams: tuple[str, ...], system: str, variants: int | None, seed: str | None, out: Path | None
) -> None:
    """Write a quiz for an LMS, or a page for practice.

    EXAM is an exam file, a bank file or a shipped one's name. The command lists what the LMS will do
    differently from quizgen, and then how to import the file. The file holds every answer.

    With --to web it writes one page on which students practise in a browser. That takes any number of
    banks, and by default all the shipped ones.

    \b
    Examples:
      quizgen export midterm.yaml --to moodle
      quizgen export midterm.yaml --to canvas --variants 100 --out midterm.zip
      quizgen export bayes-rule my-bank.yaml --to web
    """
    if system == "web":
        _export_page(exams, variants or _WEB_VARIANTS, seed, out)
    elif len(exams) == 1:
        _export_quiz(exams[0], system, variants or _LMS_VARIANTS, seed, out)
    else:
        raise click.UsageError(f"--to {system} takes exactly one EXAM.")


def _export_page(banks: tuple[str, ...], variants: int, seed: str | None, out: Path | None) -> None:
    from quizgen.parallel import allowed_jobs
    from quizgen.workflows.export_page import export_page

    done = export_page(banks, variants, seed=seed, out=out, progress=progress_bar, jobs=allowed_jobs())
    size = f"{done.path.stat().st_size / 1e6:.1f} MB"
    say(f"Exported {counted(done.variants, 'variant')} of {counted(done.questions, 'question')}, in {size}.")
    say(f"  The page to post or send: {done.path}")
    say("It holds its answers and solutions, so it is for practice only.")
    for exam in done.exams:
        say()
        _say_wrapped(
            f"Warning: {exam} is an exam. Anyone with this page can see its questions and how to solve "
            "them, and some variants may be those on its papers. Don't post it before the exam is over."
        )


def _export_quiz(exam: str, system: str, variants: int, seed: str | None, out: Path | None) -> None:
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
