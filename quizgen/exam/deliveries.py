"""What each student has been sent, as the journal has it."""

from collections import defaultdict
from typing import NamedTuple

from quizgen.exam.folder import ExamFolder
from quizgen.records.events import Dispatched, Event, Landed


class Held(NamedTuple):
    """The last version of one file that went to an address."""

    digest: str
    doubt: Event[Dispatched] | None  # the attempt, if it is not known to have arrived


class Deliveries:
    def __init__(self, exam: ExamFolder) -> None:
        self._exam, journal = exam, exam.journal
        self._arrived: dict[str, bool] = {}
        for end in journal.all(Landed):  # two copies may differ, and the one that saw it arrive is right
            self._arrived[end.body.attempt] = end.body.arrived or self._arrived.get(end.body.attempt, False)
        self._attempts: defaultdict[tuple[str, ...], list[Event[Dispatched]]] = defaultdict(list)
        for event in sorted(journal.all(Dispatched), key=lambda event: (event.at, event.id)):
            self._attempts[event.body.student, event.body.destination, event.body.address].append(event)

    def held(self, student: str, destination: str, address: str) -> dict[str, Held]:
        held: dict[str, Held] = {}
        for attempt in self._attempts[student, destination, address]:
            arrived = self._arrived.get(attempt.id)
            for name, digest in attempt.body.items.items() if arrived is not False else ():
                if held.get(name) != Held(digest, None):
                    held[name] = Held(digest, None if arrived else attempt)
        return held

    def begin(self, attempt: Dispatched) -> str:
        """On disk before anything leaves, so that a crash can't hide a delivery. Returns the attempt's id."""
        event = self._exam.journal.add(attempt)
        self._exam.journal.commit(self._exam.spare_journal)
        return event.id

    def end(self, attempt: str, *, arrived: bool, why: str = "") -> None:
        self._exam.journal.add(Landed(attempt, arrived, why))
        self._exam.journal.commit(self._exam.spare_journal)
