"""Stopping a command partway."""

from itertools import count
from pathlib import Path

import pytest


class Crash(BaseException):
    pass


def crashes_at(step, command):
    """Run a command, stopping it just before its nth change to a file. False if it had fewer."""
    steps = count()

    def interrupted(operation):
        def attempt(*args, **options):
            if next(steps) == step:
                raise Crash
            return operation(*args, **options)

        return attempt

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "rename", "unlink"):
            patch.setattr(Path, name, interrupted(getattr(Path, name)))
        try:
            command()
        except Crash:
            return True
    return False
