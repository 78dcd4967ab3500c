"""`quizgen practice`."""

import click

from quizgen.cli.completion import complete_exam


@click.command("practice")
@click.argument("banks", metavar="[BANK]...", nargs=-1, shell_complete=complete_exam)
@click.option(
    "--tag", "tags", metavar="T", multiple=True, help="Only questions with this tag. May be repeated."
)
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after N questions.")
@click.option("--seed", metavar="S", help="Repeat a round, whatever your history is.")
def command(banks: tuple[str, ...], tags: tuple[str, ...], count: int | None, seed: str | None) -> None:
    """Practise on fresh questions, with hints and feedback.

    BANK is a file or a shipped bank's name. Without one, questions come from every shipped bank. You
    start with the basics and move up as you get them right. Your progress is kept.

    Type /quit or press Ctrl-C to stop.

    Without a terminal, one line is read for each part.

    \b
    Examples:
      quizgen practice
      quizgen practice --tag diagnostics --count 5
    """
    from quizgen.workflows.practice import practice

    practice(banks, tags, count, seed)
