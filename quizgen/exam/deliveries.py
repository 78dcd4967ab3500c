"""What each student has been sent, and the addresses given since issue, as the journal has them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from quizgen.classfiles.directory import may_be_same_name, plain_id
from quizgen.errors import QuizgenError, raise_all
from quizgen.exam.folder import ExamFolder
from quizgen.records.events import Delivery, Dispatched, Event, Landed
from quizgen.records.key import Student


class Held(NamedTuple):
    """The last version of one file that went to an address."""

    digest: str
    doubt: Event[Dispatched] | None  # the attempt, if it is not known to have arrived
    version: int  # counting from 1


class Deliveries:
    def __init__(self, exam: ExamFolder) -> None:
        self._exam, journal = exam, exam.journal
        ends = [event.body for event in journal.all(Landed)]
        # Two copies may differ, and the one that saw it arrive is right.
        self._arrived = {end.attempt for end in ends if end.arrived}
        failed = {end.attempt for end in ends} - self._arrived
        self._attempts: defaultdict[tuple[str, ...], list[Event[Dispatched]]] = defaultdict(list)
        for event in sorted(journal.all(Dispatched), key=lambda event: (event.at, event.id)):
            if event.id not in failed:
                self._attempts[event.body.student, event.body.destination, event.body.address].append(event)

    def held(self, student: str, destination: str, address: str) -> dict[str, Held]:
        held: dict[str, Held] = {}
        for attempt in self._attempts.get((student, destination, address), ()):
            doubt = None if attempt.id in self._arrived else attempt
            for name, digest in attempt.body.items.items():
                last = held.get(name, Held("", None, 0))
                if last.digest != digest or last.doubt:
                    held[name] = Held(digest, doubt, last.version + (last.digest != digest))
        return held

    def addresses(self, destination: str) -> dict[str, set[str]]:
        """By student, those that were sent to."""
        used = defaultdict(set)
        for student, place, address in self._attempts:
            if place == destination:
                used[student].add(address)
        return dict(used)

    def begin(self, attempts: Iterable[Dispatched]) -> list[str]:
        """On disk before anything leaves, so that a crash can't hide a delivery. Returns their ids."""
        return self._store(attempts)

    def end(self, attempts: Iterable[str], failure: str | None = None) -> None:
        """They arrived, unless a `failure` says why they surely didn't."""
        self._store(Landed(attempt, failure is None, failure or "") for attempt in attempts)

    def _store(self, bodies: Iterable[Delivery]) -> list[str]:
        names = [self._exam.journal.add(body).id for body in bodies]
        self._exam.journal.commit(self._exam.spare_journal)
        return names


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
