"""`quizgen generate`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_exam, complete_file, complete_folder
from quizgen.cli.options import read_formats, table_options
from quizgen.cli.progress import progress_bar

if TYPE_CHECKING:
    from quizgen.classfiles.tables import TableOptions
    from quizgen.exam.issuing.solutions import SolutionFormat
    from quizgen.rendering.pdf.layout import PaperSize
    from quizgen.workflows.generate import Generated

_MAX_COPIES = 50_000
_SAFE_SEED_LENGTH = 20


def _read_font_size(_context: click.Context, _option: click.Parameter, size: float | None) -> float | None:
    if size is not None and not 8 <= size <= 36:
        raise click.BadParameter(f"{size:g} is not from 8 to 36 points.")
    return size


@click.command("generate")
@click.argument("exam", shell_complete=complete_exam)
@click.option(
    "--roster",
    type=Path,
    shell_complete=complete_file,
    metavar="FILE",
    help="The class list: a paper for each student.",
)
@click.option(
    "--copies",
    type=click.IntRange(1, _MAX_COPIES),
    metavar="N",
    help="Make papers 1 to N. With --roster, the class shares them.",
)
@click.option("--seed", metavar="S", help="Repeat a run. By default the seed is a fresh secret.")
@click.option(
    "--format",
    "formats",
    metavar="LIST",
    callback=read_formats,
    help="Any of quiz,md,html,pdf. Default: quiz,pdf.",
)
@click.option(
    "--solutions",
    type=click.Choice(["pdf", "html", "md"], case_sensitive=False),
    help="The worked solutions' format, beside md. Default, with PDF papers: pdf for up to 60, then html.",
)
@click.option(
    "--out",
    type=Path,
    shell_complete=complete_folder,
    metavar="DIR",
    help="The exam folder. Default: output/<the exam's name>.",
)
@click.option(
    "--force", is_flag=True, help="Move the folder's papers, key and submissions to a backup first."
)
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="The PDFs' paper. Default: a4."
)
@click.option(
    "--font-size", type=float, callback=_read_font_size, metavar="POINTS", help="From 8 to 36. Default: 11."
)
@click.option(
    "--font",
    "fonts",
    multiple=True,
    metavar="PATH",
    shell_complete=complete_file,
    help="A font file or folder, for other scripts. Repeatable.",
)
@click.option(
    "--only",
    multiple=True,
    metavar="ID",
    help="Write only these students' or copies' papers. Repeat it, or use commas.",
)
@table_options
def command(
    exam: str,
    roster: Path | None,
    copies: int | None,
    seed: str | None,
    formats: list[str],
    solutions: "SolutionFormat | None",
    out: Path | None,
    force: bool,
    paper: "PaperSize | None",
    font_size: float | None,
    fonts: tuple[str, ...],
    only: tuple[str, ...],
    options: "TableOptions",
) -> None:
    """Make randomised papers and their key.

    EXAM is an exam file, a bank file or a shipped one's name. Run it again to add late students or
    formats; the papers that were issued stay as they are.

    \b
    Examples:
      quizgen generate midterm.yaml --roster class.csv --paper letter
      quizgen generate midterm.yaml --only s07 --font-size 18
    """
    from quizgen.classfiles.rosters import read_roster
    from quizgen.exam.issuing.printing import LayoutOptions
    from quizgen.parallel import allowed_jobs
    from quizgen.workflows.generate import generate

    if only and force:
        raise click.UsageError(
            "--force gives everyone a new paper, so it can't go with --only. Leave it out."
        )
    students = read_roster(roster, options) if roster else ()
    done = generate(
        exam,
        out,
        roster=students,
        copies=copies,
        seed=seed,
        formats=formats,
        solutions=solutions,
        force=force,
        layout=LayoutOptions(paper, font_size, fonts),
        only=only,
        progress=progress_bar,
        jobs=allowed_jobs(),
    )
    if roster and seed is not None and len(seed) < _SAFE_SEED_LENGTH:
        say(
            "Warning: a short --seed can be guessed from a paper, and with it everyone's answers. "
            "For a real exam, leave it out.",
            err=True,
        )
    _report(done)


def _report(done: "Generated") -> None:
    from quizgen.exam.issuing.keys import first_issued

    written = done.written
    if done.backup:
        say(f"The earlier papers, key and submissions are now in {done.backup}; 'grade' works there too.")
    files = f"{counted(written.new_files, 'file')} ({', '.join(written.formats)})"
    if not done.issued_before:
        say(f"Issued {counted(done.new_papers, 'paper')} of {done.key.title}: {files}.")
    else:
        added = f"Added {counted(done.new_papers, 'paper')} and wrote" if done.new_papers else "Wrote"
        added += f" {files}."
        outcome = added if written.new_files else "No paper is missing."
        say(f"First issued on {first_issued(done.key)}. {outcome}")
    say(f"  Papers, each for its own student only: {done.folder.students}")
    say(f"  Key and solutions, never to hand out:  {done.folder.instructor}")
    for file in written.print_files:
        say(f"  To print, double-sided:                {file.path} ({counted(file.papers, 'paper')})")
    for sheet in sorted(done.folder.instructor.glob("answer-sheet*.xlsx")):
        say(f"  To type in answers given on paper:     {sheet}")
    if written.solutions == "html":
        say("The solutions are web pages, which print too. For PDFs, which take longer, add --solutions pdf.")
    if written.chosen and "pdf" in written.formats:
        say(f"The print files are unchanged, so print the PDF of {', '.join(written.chosen)} by itself.")
