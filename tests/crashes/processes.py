"""Running a command in a forked process, where it can be killed or denied disk space. POSIX only."""

import os
import signal
import sqlite3
import sys
import traceback
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quizgen.cli import main

_PATIENCE = 300  # seconds, after which a command that hangs is ended, and so fails its test


class Ended(NamedTuple):
    status: int  # negative after a signal
    output: str


class Process:
    """`watch` is called before each change to a file and each request, with its kind and path."""

    def __init__(self, arguments, typed="", watch=None):
        self._output, printing = os.pipe()  # which a limit on the size of files leaves alone
        self.pid = os.fork()
        if self.pid:
            os.close(printing)
            return
        status = 99
        try:
            signal.alarm(_PATIENCE)
            self._connect(typed, printing)
            if watch:
                _report_changes(watch)
            main([str(one) for one in arguments], prog_name="quizgen")
        except SystemExit as end:
            status = end.code
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)

    def _connect(self, typed, printing):
        reading, writing = os.pipe()
        os.write(writing, typed.encode())
        os.close(writing)
        sys.stdin = os.fdopen(reading, encoding="utf-8")
        sys.stdout = sys.stderr = os.fdopen(printing, "w", buffering=1, encoding="utf-8")

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)

    def wait(self):
        with os.fdopen(self._output, "rb") as pipe:
            output = pipe.read().decode(errors="replace")
        ended = Ended(os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1]), output)
        assert "Traceback" not in ended.output, ended.output
        return ended


def _report_changes(watch):
    here, connect = str(Path.cwd()), sqlite3.connect

    def report(event, name):
        if name != ":memory:" and (path := os.path.realpath(str(name))).startswith(here):
            watch(event, path)

    def hook(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        changes = writes or event in ("os.rename", "os.remove", "os.rmdir", "os.utime", "sqlite3.connect")
        if changes and not isinstance(arguments[0], int):
            report(event, arguments[0])
        elif event == "http.client.send":
            watch(event, "")

    def traced(name):
        """SQLite's own writes raise no audit event."""
        database = connect(name)
        database.set_trace_callback(
            lambda sql: sql.startswith(("INSERT", "COMMIT")) and report(sql[:6], name)
        )
        return database

    sys.addaudithook(hook)
    sqlite3.connect = traced


def _limit_files(size):
    import resource  # not on Windows, where these tests are skipped

    sys.dont_write_bytecode = True  # a cache that is cut short would break later imports
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def only(event, name, watch):
    return lambda kind, path: kind == event and name in path and watch(kind, path)


def killed_at(step):
    steps = count()

    def watch(_event, _path):
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    return watch


def disk_full_from(step):
    """The system itself refuses every later write, also those of SQLite."""
    steps = count()

    def watch(_event, _path):
        if next(steps) == step:
            _limit_files(0)

    return watch


def commit_torn(*, kills):
    """SQLite changes the pages that the journal has, and is stopped at the first that it adds."""

    def watch(event, path):
        if event == "COMMIT":
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL if kills else signal.SIG_IGN)
            _limit_files(Path(path).stat().st_size)

    return watch


def overtaken_at(step, rival):
    """Another command runs from start to end between two of this one's changes."""
    steps = count()

    def watch(_event, _path):
        if next(steps) == step:
            rival()

    return watch
