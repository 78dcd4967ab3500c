"""Running a command in a real pseudo-terminal."""

import io
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pexpect

import quizgen


@contextmanager
def sessions_of(command):
    """Gives a function that starts the command, 80 columns wide. Each is stopped at the end."""
    children = []

    def spawn(*arguments, **variables):
        inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "LINES", "COLUMNS")}
        own = {"TERM": "dumb", "PYTHONUTF8": "1", "PYTHONPATH": str(Path(quizgen.__file__).parents[1])}
        child = pexpect.spawn(
            sys.executable,
            ["-m", "quizgen", command, *map(str, arguments)],
            env=inherited | own | variables,
            encoding="utf-8",
            dimensions=(24, 80),
        )
        child.delaybeforesend = None
        child.logfile_read = io.StringIO()
        children.append(child)
        return child

    yield spawn
    for child in children:
        child.close(force=True)


def talk(child, *exchanges):
    """Wait for each prompt, and type the reply."""
    for expected, reply in exchanges:
        child.expect_exact(expected)
        child.sendline(reply)
