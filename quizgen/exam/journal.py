"""An exam's journal: one SQLite file of events, which are only ever added."""

import getpass
import os
import secrets
import sqlite3
from collections.abc import Container, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from msgspec import Raw
from msgspec.structs import replace

from quizgen.errors import Place, QuizgenError
from quizgen.files import write_file
from quizgen.records.decisions import Undo
from quizgen.records.events import Body, Delivery, Event, Local, Opened, Received, Scored, Setting, name_of
from quizgen.records.stored import decode, encode

T = TypeVar("T")
B = TypeVar("B", bound=Body)

_SCHEMA = "CREATE TABLE events (id TEXT NOT NULL UNIQUE, event BLOB NOT NULL, checksum INTEGER NOT NULL)"
_INSERT = "INSERT OR IGNORE INTO events VALUES (?, ?, ?)"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
_EVENT: Any = Event[Body]


class Journal:
    """New events wait in memory until `commit`, which stores all of them or none."""

    def __init__(self, path: Path, events: Iterable[Event[Body]] = (), restore: str = "") -> None:
        self.path = path
        self.events = list(events)  # in the order in which they reached this copy
        self.marker = os.environ.get("QUIZGEN_MARKER") or _login()
        self._restore = restore
        self._ids = {event.id for event in self.events}
        self._latest = max((event.at for event in self.events), default="")
        self._stored = len(self.events)

    @classmethod
    def new(cls, path: Path, exam: str) -> "Journal":
        journal = cls(path)
        journal.add(Opened(exam), name_of(exam))
        return journal

    @classmethod
    def read(cls, path: Path, exam: str, restore: str) -> "Journal":
        """`restore` says what to do if the file is missing or damaged."""
        return cls(path, _decoded(_rows(path, exam, restore), path), restore)

    def merge(self, events: Iterable[Event[Body]]) -> int:
        """Take in another copy's events. Returns how many were new."""
        count = len(self.events)
        self.extend(replace(one, merged=True) for one in events if not isinstance(one.body, Local))
        return len(self.events) - count

    def merge_file(self, path: Path, exam: str) -> int:
        rows = _rows(path, exam, "Restore it, or move it out of the folder.")
        return self.merge(_decoded(rows, path, self._ids))

    def catch_up(self, spare: Path, exam: str) -> None:
        """The spare has more only if an older journal, or a colleague's, was put in this one's place."""
        with suppress(QuizgenError):  # the next one replaces a spare that is of no use
            rows = _rows(spare, exam, "")
            later = _decoded(rows, spare, self._ids)
            if self._ids.issubset(name for name, _ in rows):
                self.extend(later)  # with this copy's own settings, such as what feedback may show
            else:
                self.merge(later)

    def read_on(self) -> list[Event[Body]] | None:
        """Take in what other runs have added. None if another file has taken this one's place."""
        query = "SELECT id, CAST(event AS BLOB) FROM events WHERE rowid >= ? ORDER BY rowid"
        if not self.path.is_file() or self._stored < len(self.events):
            return None
        with _connected(self.path, self._restore) as database:
            rows = database.execute(query, [self._stored]).fetchall()
        if not rows or rows[0][0] != self.events[-1].id:
            return None
        self.extend(later := _decoded(rows[1:], self.path))
        self._stored = len(self.events)
        return later

    def keep_standing(self, kind: type[B], via: str, bodies: Iterable[B]) -> None:
        """Say what holds in a way in now: add what is new, and undo what is no longer there."""
        undone = {name for event in self.events for name in event.undoes}
        standing = {
            encode(one.body): one.id for one in self.own(kind) if one.via == via and one.id not in undone
        }
        for body in {encode(body): body for body in bodies}.values():
            if not standing.pop(encode(body), None):
                self.add(body, via=via)
        self.undo(standing.values(), via)

    def since_last_run(self) -> list[Event[Body]]:
        """The events that no results show yet."""
        runs = [index for index, event in enumerate(self.events, 1) if isinstance(event.body, Scored)]
        return self.events[max(runs, default=0) :]

    def unpublished(self) -> int:
        """How many of those could change the results."""
        return sum(not isinstance(event.body, Local | Delivery) for event in self.since_last_run())

    def seen(self) -> list[Event[Body]]:
        """What a person here has to go by: the events that results show, and their own decisions since."""
        later = self.since_last_run()
        shown = self.events[: len(self.events) - len(later)]
        return shown + [
            one for one in later if not (one.merged or (shown and isinstance(one.body, Received)))
        ]

    def undo(self, names: Iterable[str], via: str) -> None:
        if undone := tuple(sorted(names)):
            self.add(Undo(undone), name_of("undo", undone), via=via, undoes=undone)

    def __contains__(self, event_id: str) -> bool:
        return event_id in self._ids

    def add(self, body: B, name: str = "", **fields: Any) -> Event[B]:
        """Events of the same `name` are one event, on any copy and however often they are added."""
        at = datetime.now(UTC)
        if self._latest:  # a colleague's clock may be ahead
            at = max(at, datetime.fromisoformat(self._latest) + timedelta(microseconds=1))
        event = Event(
            name or secrets.token_hex(10), at.isoformat(timespec="microseconds"), self.marker, body, **fields
        )
        self.extend([event])
        return event

    def extend(self, events: Iterable[Event[Body]]) -> None:
        for event in events:
            if event.id not in self._ids:
                self._ids.add(event.id)
                self.events.append(event)
                self._latest = max(self._latest, event.at)

    def all(self, kind: type[B]) -> list[Event[B]]:
        found: list[Any] = [event for event in self.events if isinstance(event.body, kind)]
        return found

    def own(self, kind: type[B]) -> list[Event[B]]:
        """Those that were made in this copy of the folder, oldest first."""
        return [event for event in self.all(kind) if not event.merged]

    def setting(self, name: str, kind: type[T]) -> T | None:
        values = [event.body.value for event in self.own(Setting) if event.body.name == name]
        return decode(bytes(values[-1]), kind, Place(str(self.path)), self._restore) if values else None

    def remember(self, name: str, value: object) -> None:
        values = [event.body.value for event in self.own(Setting) if event.body.name == name]
        if not values or bytes(values[-1]) != encode(value):
            self.add(Setting(name, Raw(encode(value))))
            self.commit()

    def commit(self, spare: Path | None = None) -> None:
        """`spare` is a copy to keep in step, as far as it can be."""
        if self._stored == 0:  # a new file appears whole or not at all
            with closing(sqlite3.connect(":memory:")) as database:
                database.execute(_SCHEMA)
                self._insert(database)
                write_file(self.path, database.serialize())
        elif self._stored < len(self.events):
            with _connected(self.path, self._restore) as database:
                self._insert(database)
            if spare and spare.is_file():
                with suppress(QuizgenError), _connected(spare, "") as database:
                    self._insert(database)
        self._stored = len(self.events)

    def _insert(self, database: sqlite3.Connection) -> None:
        with database:
            database.executemany(_INSERT, map(_row, self.events[self._stored :]))


def is_journal(path: Path) -> bool:
    return path.suffix in (".sqlite", ".spare") and path.is_file()


def _rows(path: Path, exam: str, restore: str) -> list[tuple[str, bytes]]:
    place = Place(str(path))
    if not path.is_file():
        raise QuizgenError("The exam's journal is missing.", restore, place)
    with _connected(path, restore) as database:
        is_sound = database.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        rows = database.execute(
            "SELECT id, CAST(event AS BLOB), checksum FROM events ORDER BY rowid"
        ).fetchall()
    if not (is_sound and rows and all(crc32(data or b"") == checksum for _, data, checksum in rows)):
        raise QuizgenError("The exam's journal is damaged.", restore, place)
    if rows[0][0] != name_of(exam):
        raise QuizgenError("This is another exam's journal.", restore, place)
    return [(name, data) for name, data, _ in rows]


def _decoded(rows: Iterable[tuple[str, bytes]], path: Path, known: Container[str] = ()) -> list[Event[Body]]:
    place = Place(str(path))
    return [decode(data, _EVENT, place, "Upgrade quizgen.") for name, data in rows if name not in known]


def _row(event: Event[Body]) -> tuple[str, bytes, int]:
    data = encode(event)
    return event.id, data, crc32(data)


@contextmanager
def _connected(path: Path, restore: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path)) as database:
            yield database
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", _DAMAGE[0]).startswith(_DAMAGE):
            raise QuizgenError("The exam's journal is damaged.", restore, Place(str(path))) from None
        fix = "Check its permissions and the free space on its disk, then run the command again."
        raise QuizgenError(f"The exam's journal can't be used: {error}.", fix, Place(str(path))) from None


def _login() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # an account without a name, as in some containers
        return "unknown"
