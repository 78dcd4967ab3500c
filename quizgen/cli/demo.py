"""`quizgen demo`."""

import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_folder

if TYPE_CHECKING:
    from quizgen.workflows.demo import Demo

_DEFAULT_FOLDER = Path("output", "demo")
_MAX_SHOWN = 6


@click.command("demo")
@click.option(
    "--out",
    type=Path,
    shell_complete=complete_folder,
    default=_DEFAULT_FOLDER,
    metavar="DIR",
    help="Its folder. Default: output/demo.",
)
def command(out: Path) -> None:
    """Run an exam from bank to grades, for a made-up class.

    It leaves an exam, a bank and a roster in DIR. Edit them and run it again: your edits are kept.

    \b
    Example:
      quizgen demo --out first-look
    """
    from quizgen.workflows.demo import demo

    done = demo(out)
    if done.generated.backup:
        say(f"The exam has changed, so the earlier papers and answers were moved to {done.generated.backup}")
    _report_grades(done)
    _report_next_steps(done, out)


def _report_grades(done: "Demo") -> None:
    from quizgen.numeric import short_text

    results = done.graded.results
    say(f"A made-up class of {counted(len(results), 'student')}, each with their own paper.")
    say("Their answers are simulated: some right, some common mistakes, some blank.\n")
    shown = results[:_MAX_SHOWN]
    labels = [f"{result.student.id}  {result.student.name}" for result in shown]
    width = max(map(len, labels))
    for label, result in zip(labels, shown, strict=True):
        score = f"{short_text(result.points)} of {short_text(result.possible)}"
        notes = ", ".join(dict.fromkeys(part.mark.note for part in result.parts if part.mark.note))
        say(f"  {label:{width}}  {score if result.status == 'graded' else result.status}  {notes}".rstrip())
    if len(results) > len(shown):
        say(f"  ... and {len(results) - len(shown):,} more")


def _report_next_steps(done: "Demo", out: Path) -> None:
    from quizgen.exam.folder import file_stem
    from quizgen.workflows.demo import BANK, EXAM, READER, ROSTER

    folder, roster = done.generated.folder, done.generated.key.roster
    first = f"{file_stem(roster[0].id)}.pdf"
    say("\nOpen next:")
    published = done.graded.published
    say(f"  The class report     {published.report}")
    if page := min(published.feedback_folder.glob("*.html"), default=None):
        say(f"  A student's feedback {page}")
    say(f"  The grades           {folder.results / 'grades.csv'}")
    say(f"  Each answer's mark   {folder.results / 'answers.csv'}")
    say(f"  A student's paper    {folder.students / first}")
    say(f"  Its solutions        {folder.solutions / first}")
    say(f"  The key, to mark by  {folder.key_sheet}")
    if problems := done.graded.problems:
        essays = sum(item.kind == "written" for item in problems)
        left = f"{counted(essays, 'essay')} and {counted(len(problems) - essays, 'review item')}"
        say(f"\nLeft for you to try: {left}. Mark them in your browser:")
        say(_command_line("mark", out))
    if any(student.id == READER for student in roster):
        say("\nTake the last paper yourself, and have it marked:")
        paper, answers = folder.students / f"{READER}.quiz", folder.submissions / f"{READER}.yaml"
        say(_command_line("take", paper, "--out", answers))
        say(_command_line("grade", out))
    say(f"\nEdit {EXAM}, {BANK} or {ROSTER} in {out} and run it again:")
    say(_command_line("demo", *(() if out == _DEFAULT_FOLDER else ("--out", out))))


def _command_line(*arguments: str | Path) -> str:
    """A line to paste. In an environment that was not activated, 'quizgen' alone would not be found."""
    from quizgen.files import shell_word

    program = "quizgen" if shutil.which("quizgen") else shutil.which(sys.argv[0]) or "quizgen"
    # PowerShell doesn't run a quoted program, so a path's backslashes alone must not get it quotes.
    start = shell_word(program) if " " in program else program
    return "  " + " ".join([start, *(shell_word(str(word)) for word in arguments)])
