"""The `quizgen` command. Each subcommand is a module that imports its workflow only when it runs."""

import io
import os
import re
import sys
from importlib import import_module
from typing import Any

import click

from quizgen import __version__
from quizgen.errors import Place, QuizgenError, each_error

COMMANDS = (
    "demo",
    "list",
    "show",
    "check",
    "generate",
    "send",
    "take",
    "practice",
    "grade",
    "mark",
    "history",
    "term",
    "rekey",
    "export",
    "strings",
)
_MAX_ERRORS = 100


def say(text: str = "", *, err: bool = False) -> None:
    """Print a message, which may quote users' text, without letting that control the terminal."""
    click.echo(re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text), err=err)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]  # here, 'list' names the command's module once that is imported

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"quizgen.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Files and pipes would get the locale's encoding, which on Windows lacks most symbols.
                as_set = stream.isatty() or os.environ.get("PYTHONIOENCODING")
                stream.reconfigure(encoding=None if as_set else "utf-8", errors="replace")
        try:
            return super().invoke(ctx)
        except QuizgenError as error:
            errors = each_error(error)
        except BrokenPipeError:
            raise
        except OSError as error:
            place = Place(str(error.filename)) if error.filename else None
            fix = "Check the path, its permissions and the free space on its disk."
            errors = [QuizgenError(f"{error.strerror or error}.", fix, place)]
        for one in errors[:_MAX_ERRORS]:
            say(f"Error: {one}", err=True)
        if len(errors) > _MAX_ERRORS:
            say(f"... and {len(errors) - _MAX_ERRORS:,} more.", err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="quizgen")
def main() -> None:
    """Randomised probability exams with exact keys and fair marking.

    \b
    Example:
      quizgen demo
    """
