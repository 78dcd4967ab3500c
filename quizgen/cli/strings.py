"""`quizgen strings`."""

from pathlib import Path

import click

from quizgen.cli import say


@click.command("strings")
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="Write a new file instead.")
def command(out: Path | None) -> None:
    """Print the wording that students see, ready to translate.

    Translate the file, and name it in an exam with 'strings: FILE'.

    \b
    Example:
      quizgen strings --out german.yaml
    """
    from quizgen.workflows.strings import strings_file, write_strings_file

    if out is None:
        # As bytes, so that a redirected copy is UTF-8 whatever the console's encoding is.
        click.echo(strings_file().encode(), nl=False)
        return
    write_strings_file(out)
    say(f"Wrote {out}. Translate it, then add 'strings: {out.name}' to an exam in the same folder.")
