"""`quizgen term`."""

from pathlib import Path

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_folder


@click.command("term")
@click.argument(
    "folders", metavar="DIR...", nargs=-1, required=True, type=Path, shell_complete=complete_folder
)
@click.option(
    "--make-up",
    "make_ups",
    metavar="MAKE-UP EXAM",
    nargs=2,
    multiple=True,
    type=Path,
    shell_complete=complete_folder,
    help="Let the first folder's grades fill the gaps in the second's. Repeat it for each make-up.",
)
@click.option(
    "--out",
    metavar="DIR",
    type=Path,
    shell_complete=complete_folder,
    help="The folder for term.xlsx and term.html. The default is output/term.",
)
def command(folders: tuple[Path, ...], make_ups: tuple[tuple[Path, Path], ...], out: Path | None) -> None:
    """Sum up a course's exams in one workbook and one page.

    They show each student's scores, topics over time, sections side by side, and the mistakes that persist.
    The exam folders are only read.

    \b
    Examples:
      quizgen term output/*
      quizgen term output/* --make-up output/make-up output/midterm
    """
    from quizgen.reports.term.figures import TOTAL_RULE
    from quizgen.workflows.term import term

    written = term(folders, make_ups, out)
    figures = written.term
    say(f"{counted(len(figures.students), 'student')}, {counted(len(figures.exams), 'exam')}:")
    for number, exam in enumerate(figures.exams, 1):
        counts = f"{exam.count('graded')} graded, {exam.count('absent')} absent"
        say(f"{number:3}. {exam.title}: {counts}, {exam.count('review')} under review")
        names = [one.folder for one in exam.sittings] + [f"make-up {one.folder}" for one in exam.make_ups]
        say(f"     {', '.join(names)}")
    say(f"\n{TOTAL_RULE}")
    if figures.notes:
        say("\nCheck these:")
    for note in figures.notes:
        say(f"  {note}")
    say(f"\nWorkbook: {written.workbook}\nPage:     {written.page}")
