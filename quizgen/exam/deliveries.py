"""What each student has been sent, and the addresses given since issue, as the journal has them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizgen.classfiles.directory import may_be_same_name, plain_id
from quizgen.errors import QuizgenError, raise_all
from quizgen.exam.folder import ExamFolder
from quizgen.records.events import Dispatched, Event, Landed
from quizgen.records.key import Student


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


def listed_students(
    exam: ExamFolder, known: Mapping[str, Student], roster: Sequence[Student]
) -> dict[str, Student]:
    """Those of `roster` and of the rosters given before it. Like `known`, they are by plain id."""
    earlier = {plain_id(one.id): one for one in exam.journal.setting("addresses", list[Student]) or ()}
    if not roster:
        return earlier
    given = {plain_id(one.id): one for one in roster}
    fix = "Give this class's list, with the ids that the exam has. --id-column names their column."
    if given.keys().isdisjoint(known):
        raise QuizgenError("Nobody in --roster has the id of a student in this exam.", fix)
    raise_all(
        QuizgenError(f"In --roster, {one.id} is {one.name}, but in this exam {known[name].name}.", fix)
        for name, one in given.items()
        if name in known and not may_be_same_name(one.name, known[name].name)
    )
    return {name: one for name, one in earlier.items() if name in known} | given


def remember_listed(exam: ExamFolder, listed: Mapping[str, Student]) -> None:
    exam.journal.remember("addresses", [*listed.values()])
