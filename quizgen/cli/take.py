"""`quizgen take`."""

from pathlib import Path

import click

_INTERRUPTED = 130  # what shells expect after Ctrl-C


@click.command("take")
@click.argument("paper", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The answer file. By default <paper>.answers.yaml, in the current folder.",
)
@click.option("--student", metavar="ID", help="Your id, for a paper that several students share.")
def command(paper: Path, out: Path | None, student: str | None) -> None:
    """Sit a paper in the terminal, and write the answer file.

    PAPER is the .quiz file from your instructor. Each answer is saved as you give it: after Ctrl-C or a
    crash, run the same command to carry on.

    Without a terminal, one line is read for each part, and an empty line is a blank answer.

    \b
    Examples:
      quizgen take 00246.quiz
      quizgen take 3.quiz --student 00246 < answers.txt
    """
    from quizgen.workflows.take import take

    try:
        take(paper, out, student)
    except KeyboardInterrupt:
        raise click.exceptions.Exit(_INTERRUPTED) from None
