"""`quizgen generate`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.options import table_options

if TYPE_CHECKING:
    from quizgen.classfiles.tables import TableOptions

_MOST_COPIES = 50_000
_SAFE_SEED_LENGTH = 20
_PAPERS_WORTH_A_BAR = 50


def _read_formats(_context: click.Context, _option: click.Parameter, text: str | None) -> list[str]:
    if text is None:
        return []
    from quizgen.workflows.handouts import FORMATS

    formats = text.lower().replace(",", " ").split()
    if not formats or not set(formats) <= FORMATS.keys():
        raise click.BadParameter(f"{text!r} is not a list of formats. Choose from {','.join(FORMATS)}.")
    return formats


def _progress(names: list[str]) -> Iterator[str]:
    hidden = len(names) < _PAPERS_WORTH_A_BAR or not sys.stderr.isatty()
    with click.progressbar(names, label="Drawing papers", file=sys.stderr, hidden=hidden) as bar:
        yield from bar


@click.command("generate")
@click.argument("exam")
@click.option("--roster", type=Path, metavar="FILE", help="The class list: a paper for each student.")
@click.option(
    "--copies",
    type=click.IntRange(1, _MOST_COPIES),
    metavar="N",
    help="Make papers 1 to N. With --roster, the class shares them.",
)
@click.option("--seed", metavar="S", help="Repeat a run. By default the seed is a fresh secret.")
@click.option(
    "--format", "formats", metavar="LIST", callback=_read_formats, help="Any of quiz,md. Default: quiz."
)
@click.option("--out", type=Path, metavar="DIR", help="The exam folder. Default: output/<the exam's name>.")
@click.option(
    "--force", is_flag=True, help="Move the folder's papers, key and submissions to a backup first."
)
@table_options
def command(
    exam: str,
    roster: Path | None,
    copies: int | None,
    seed: str | None,
    formats: list[str],
    out: Path | None,
    force: bool,
    options: "TableOptions",
) -> None:
    """Make randomised papers and their key.

    EXAM is an exam file, a bank file or a shipped bank's name. Run it again to add late students or
    formats; the papers that were issued stay as they are.

    \b
    Example:
      quizgen generate midterm.yaml --roster class.csv --format quiz,md
    """
    from quizgen.classfiles.rosters import read_roster
    from quizgen.workflows.generate import first_issued, generate

    students = read_roster(roster, options) if roster else ()
    done = generate(
        exam, out, roster=students, copies=copies, seed=seed, formats=formats, force=force, progress=_progress
    )
    if roster and seed is not None and len(seed) < _SAFE_SEED_LENGTH:
        say(
            "Warning: a short --seed can be guessed from a paper, and with it everyone's answers. "
            "For a real exam, leave it out.",
            err=True,
        )
    if done.backup:
        say(f"The earlier papers, key and submissions are now in {done.backup}; 'grade' works there too.")
    files = f"{counted(done.new_files, 'file')} ({', '.join(done.formats)})"
    if not done.issued_before:
        say(f"Issued {counted(done.new_papers, 'paper')} of {done.key.title}: {files}.")
    else:
        added = f"Added {counted(done.new_papers, 'paper')} and wrote {files}."
        say(
            f"First issued on {first_issued(done.key)}. {added if done.new_files else 'No paper is missing.'}"
        )
    say(f"  Papers, each for its own student only: {done.folder.students}")
    say(f"  Key and solutions, never to hand out:  {done.folder.instructor}")
