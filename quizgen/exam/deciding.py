"""An exam folder that stays open while a person decides things, and that other runs may work in meanwhile."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder
from quizgen.exam.format_1 import upgrade
from quizgen.exam.intake.corrections_file import Line
from quizgen.exam.intake.corrections_meaning import Meaning
from quizgen.records.decisions import Decision, Undo
from quizgen.records.events import DESK, Body, Event, name_of
from quizgen.results.binding import bound, overridden
from quizgen.results.live import LiveResults
from quizgen.results.record import ExamRecord

_PATIENCE = 60  # seconds, for a `grade` to finish


class OpenExam:
    """An action is the decisions that a person makes at once. They are stored, and undone, together."""

    def __init__(self, root: Path, marker: str | None = None) -> None:
        self.folder, self._marker = ExamFolder(root), marker
        self._load()

    def _load(self) -> None:
        with self.folder.locked(_PATIENCE):
            upgrade(self.folder)
            self._key_state = self._key_files()
            self.journal = self.folder.journal
            self.journal.marker = self._marker or self.journal.marker
            self.results = LiveResults(self.folder.record())

    def _key_files(self) -> object:
        found = [path.stat() for path in (self.folder.key_file, self.folder.papers_file)]
        return [(one.st_ino, one.st_mtime_ns, one.st_size) for one in found]

    @property
    def record(self) -> ExamRecord:
        return self.results.record

    def refresh(self) -> None:
        if not self._read_on():
            self._load()

    def _read_on(self) -> bool:
        later = self.journal.read_on() if self._key_files() == self._key_state else None
        self.results.add(later or ())
        return later is not None

    def meaning(
        self, key: str, value: str, about: str = "", student: str = "", part: str = ""
    ) -> list[Decision]:
        """What these words would decide in corrections.yaml."""
        line = Line(Place(DESK), key, value.strip(), about, student, part)
        return Meaning(self.record, self.record, ()).of(line)[0]

    def student(self, written: str) -> str:
        """The id of the student whom a person means."""
        return Meaning(self.record, self.record, ()).student(Line(Place(DESK), "use", student=written))

    def events_of(self, action: str) -> list[Event[Body]]:
        if name_of(action, 0) not in self.journal:
            return []
        events = self._since(name_of(action, 0), inclusive=True)
        return [event for event in reversed(events) if event.entry == action]

    def _since(self, name: str, *, inclusive: bool = False) -> list[Event[Body]]:
        """The newest first. All of them, if there is no event of that name."""
        events = self.journal.events
        count = sum(1 for _ in takewhile(lambda event: event.id != name, reversed(events))) + inclusive
        return events[: -count - 1 : -1]

    def act(self, action: str, seen: str, decisions: Iterable[Decision]) -> None:
        """Stores all of them or none, and nothing if the action was taken before.

        `seen` is the last event that the person knew of. What came later is not overridden, so it conflicts.
        `decisions` may be lazy: each is asked for under the lock, once the one before it counts.
        """
        with self._writing():
            if name_of(action, 0) not in self.journal:
                self._store(action, {event.id for event in self._since(seen)}, decisions)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """After a failure the journal may hold events that aren't stored, and is then read afresh."""
        while True:
            with self.folder.lock(_PATIENCE):
                if self._read_on():
                    yield
                    self.journal.commit(self.folder.spare_journal)
                    return
            self._load()

    def _store(self, action: str, unseen: set[str], decisions: Iterable[Decision]) -> None:
        for position, unbound in enumerate(decisions):
            if isinstance(unbound, Undo) and not unseen.isdisjoint(unbound.decisions):
                raise QuizgenError(
                    "Someone has decided on this meanwhile.", "Reload the page, and look again."
                )
            decision = bound(unbound, self.record, is_confirmed=True)
            overrides = tuple(one.id for one in overridden(decision, self.record) if one.id not in unseen)
            name = name_of(action, position)
            self.results.add([self.journal.add(decision, name, via=DESK, entry=action, overrides=overrides)])

    def last_action(self) -> list[Event[Body]]:
        """The marker's latest in this copy that still counts."""
        for event in reversed(self.journal.events):
            is_own = event.via == DESK and event.by == self.journal.marker and not event.merged
            if is_own and not event.undoes and event.id not in self.record.decisions.undone:
                return self.events_of(event.entry)
        return []

    def undo(self, events: Sequence[Event[Body]]) -> None:
        with self._writing():
            count = len(self.journal.events)
            self.journal.undo([event.id for event in events], DESK)
            self.results.add(self.journal.events[count:])

    def unwritten(self) -> int:
        """How many events the files in results/ don't show yet."""
        return self.journal.unpublished()
