"""The practice history on disk. No trouble with it stops a round."""

import os
from collections.abc import Callable
from functools import reduce
from itertools import count
from pathlib import Path

import msgspec
from locket import LockError, lock_file
from platformdirs import user_data_path

from quizgen.errors import QuizgenError
from quizgen.files import write_file
from quizgen.records.history import HISTORY_FORMAT, History, Outcome, Standing

_LOCK_SECONDS = 2


class _Stamp(msgspec.Struct):
    format: int


class _Newer(Exception):
    pass


def history_path() -> Path:
    folder = os.environ.get("QUIZGEN_DATA_DIR") or user_data_path("quizgen", appauthor=False)
    return Path(folder) / "history.json"


class HistoryFile:
    """Keeps the history. Each answer is added to the file as it is then, so two rounds lose nothing."""

    def __init__(self, path: Path, warn: Callable[..., None]) -> None:
        self.path = path
        self.warn = warn
        self.history = History()
        self.unsaved: list[Outcome | Standing] = []
        self.warned = False
        try:
            self.history = _decode(path.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValueError, _Newer):
            self._update()

    def add(self, outcome: Outcome | Standing) -> None:
        self.history = self.history.after(outcome)
        self.unsaved.append(outcome)
        self._update()

    def _update(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with lock_file(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                history = reduce(History.after, self.unsaved, self._read())
                if self.unsaved:
                    write_file(self.path, msgspec.json.encode(history))
                self.history, self.unsaved = history, []
        except _Newer:
            self._warn_once("history-newer")
        except (OSError, LockError, QuizgenError):
            self._warn_once("history-unsaved")

    def _read(self) -> History:
        try:
            return _decode(self.path.read_bytes())
        except FileNotFoundError:
            return History()
        except ValueError:
            names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
            aside = next(name for name in names if not name.exists())
            self.path.rename(aside)
            self.warn("history-damaged", file=aside)
            return History()

    def _warn_once(self, key: str) -> None:
        if not self.warned:
            self.warn(key, file=self.path)
        self.warned = True


def _decode(data: bytes) -> History:
    """Raises ValueError if it is damaged."""
    try:
        if msgspec.json.decode(data, type=_Stamp).format > HISTORY_FORMAT:
            raise _Newer
        return msgspec.json.decode(data, type=History)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(error) from None
