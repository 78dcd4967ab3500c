"""Running a command in a forked process, where it can be killed or denied disk space. POSIX only."""

import errno
import os
import signal
import sys
import traceback
from itertools import count
from tempfile import TemporaryFile
from typing import NamedTuple

from quizgen.cli import main


class Ended(NamedTuple):
    status: int  # negative after a signal
    output: str


class Process:
    """`watch` is called before each change to a file, with its kind and path."""

    def __init__(self, arguments, typed="", watch=None):
        self.output = TemporaryFile()  # noqa: SIM115
        self.pid = os.fork()
        if self.pid:
            return
        status = 99
        try:
            self._connect(typed)
            if watch:
                sys.addaudithook(_changes_to(watch))
            main([str(one) for one in arguments], prog_name="quizgen")
        except SystemExit as end:
            status = end.code
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)

    def _connect(self, typed):
        reading, writing = os.pipe()
        os.write(writing, typed.encode())
        os.close(writing)
        sys.stdin = os.fdopen(reading, encoding="utf-8")
        sys.stdout = sys.stderr = os.fdopen(self.output.fileno(), "w", buffering=1, encoding="utf-8")

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)

    def wait(self):
        status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        with self.output as file:
            file.seek(0)
            ended = Ended(status, file.read().decode(errors="replace"))
        assert "Traceback" not in ended.output, ended.output
        return ended


def _changes_to(watch):
    here = os.getcwd()  # noqa: PTH109

    def hook(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event in ("os.rename", "os.remove", "os.rmdir"):
            path = os.path.realpath(str(arguments[0]))
            if path.startswith(here) and not isinstance(arguments[0], int):
                watch(event, path)

    return hook


def killed_at(step):
    steps = count()

    def watch(_event, _path):
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    return watch


def disk_full_from(step):
    steps = count()

    def watch(event, path):
        if event == "open" and next(steps) >= step:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), path)

    return watch


def overtaken_at(step, rival):
    """Another command runs from start to end between two of this one's changes."""
    steps = count()

    def watch(_event, _path):
        if next(steps) == step:
            rival()

    return watch
