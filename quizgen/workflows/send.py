"""Sending each student their own files: work out what is due, then deliver it and record each step."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from quizgen.authoring.language import read_strings
from quizgen.classfiles.directory import plain_id
from quizgen.errors import QuizgenError, suggestion
from quizgen.exam.deliveries import Deliveries, listed_students, remember_listed
from quizgen.exam.folder import ExamFolder
from quizgen.exam.format_1 import opened
from quizgen.exam.intake.run import Intake
from quizgen.exam.outgoing import Feedback, Offer, Outgoing, Papers
from quizgen.progress import Progress, unwatched
from quizgen.records.events import GRADE, Dispatched
from quizgen.records.key import Student
from quizgen.rendering.wording import Wording
from quizgen.sending.channel import Address, Attachment, Channel, Parcel, Refused, Stopped, Unmatched
from quizgen.sending.moodle import MoodleZip


class Request(NamedTuple):
    what: Literal["papers", "feedback"]
    formats: Sequence[str] = ()  # of papers. Without any, all that each student has
    only: Sequence[str] = ()
    again: Sequence[str] = ()  # those to send to, whatever they have had
    roster: Sequence[Student] = ()  # with addresses that take the place of the key's
    strings: Path | None = None
    with_grades: bool = False


class Due(NamedTuple):
    student: Student
    address: Address
    offer: Offer  # without what they have
    is_change: bool

    @property
    def items(self) -> dict[str, str]:
        return self.offer.digests | ({} if self.offer.share is None else {GRADE: str(self.offer.share)})

    def without(self, names: Collection[str]) -> "Due":
        digests = {name: digest for name, digest in self.offer.digests.items() if name not in names}
        return self._replace(offer=Offer(digests, None if GRADE in names else self.offer.share))


class Outcome(NamedTuple):
    sent: list[Due]
    refused: list[tuple[Due, str]]
    unsure: list[Due]
    stop: QuizgenError | None  # why the rest were not tried
    to_upload: Path | None = None


@contextmanager
def sending(folder: Path, channel: Channel | MoodleZip, request: Request) -> Iterator["Round"]:
    """The folder stays locked, so that two runs can't both find the same thing missing."""
    with opened(folder) as exam, closing(channel):
        yield Round(exam, channel, request)


class Round:
    """Who would get what. Nothing leaves before `send` or `test`."""

    def __init__(self, exam: ExamFolder, channel: Channel | MoodleZip, request: Request) -> None:
        self._exam, self._channel, self._request = exam, channel, request
        intake = Intake(exam)
        intake.receive()  # with any journal that a sync tool has put beside this one
        self._outgoing: Outgoing = (
            Papers(intake, request.formats) if request.what == "papers" else Feedback(intake)
        )
        key = intake.record.key
        strings = key.language.strings | (read_strings(request.strings) if request.strings else {})
        self._title, self._wording = key.title, Wording(replace(key.language, strings=strings))
        self._deliveries = Deliveries(exam)

        # Those who get nothing count too: an address may be shared with one of them.
        everyone = {plain_id(one.id): one for one in (*self._outgoing.students, *key.roster)}
        self._listed = listed_students(exam, everyone, request.roster)
        self._roster = {
            name: replace(one, aliases=self._listed.get(name, one).aliases) for name, one in everyone.items()
        }
        self._addresses = _unshared(channel.addresses([*(self._listed | self._roster).values()]))

        self.due: list[Due] = []
        self.have: list[Due] = []  # each with all that they have had
        self.unsure: list[Due] = []
        self.skipped: list[tuple[Student, str]] = []
        self._found: dict[str, bool] = {}  # whether each attempt that was cut short arrived
        only, again = self._named(request.only), self._named(request.again)
        for student in self._outgoing.students:
            if not only or student.id in only | again:
                self._plan(student, is_forced=student.id in again)

    @property
    def held_back(self) -> int:
        """How many of those due would get feedback without some of its answers."""
        students = (due.student for due in self.due)
        return self._outgoing.held_back(students) if isinstance(self._outgoing, Feedback) else 0

    def _named(self, ids: Sequence[str]) -> set[str]:
        known = {plain_id(student.id): student.id for student in self._outgoing.students}
        for one in ids:
            if plain_id(one) not in known:
                fix = suggestion(one, known.values(), "Give one id from the roster each time.")
                raise QuizgenError(f"This exam has no student '{one[:100]}'.", fix)
        return {known[plain_id(one)] for one in ids}

    def _plan(self, student: Student, *, is_forced: bool) -> None:
        addressee = self._roster[plain_id(student.id)]
        offer, address = self._outgoing.offer(student), self._addresses[addressee.id]
        if isinstance(offer, str):
            return self.skipped.append((student, offer))
        if isinstance(address, Unmatched):
            return self.skipped.append((student, address.why))
        offer = offer if self._request.with_grades else Offer(offer.digests)
        whole = Due(student, address, offer, is_change=False)
        held = self._deliveries.held(student.id, self._channel.destination, address.id)
        had = {name for name, digest in whole.items.items() if name in held and held[name].digest == digest}
        whole = whole._replace(is_change=any(name in held and name not in had for name in offer.digests))
        if is_forced:
            return self.due.append(whole)
        doubts = {doubt.id: doubt.body.items.keys() for name in had if (doubt := held[name].doubt)}
        for attempt, names in doubts.items():
            (parcel,) = self.parcels([whole.without(whole.items.keys() - names)])
            if (arrived := self._channel.has_arrived(parcel, address)) is None:
                return self.unsure.append(whole)
            self._found[attempt] = arrived
            had -= set() if arrived else {name for name in names if name in had and held[name].doubt}
        rest = whole.without(had)
        return self.due.append(rest) if rest.items else self.have.append(whole)

    def parcels(self, dues: Sequence[Due]) -> Iterator[Parcel]:
        files = self._outgoing.files({due.student.id: due.offer for due in dues if due.offer.digests})
        return (self._parcel(due, next(files) if due.offer.digests else {}) for due in dues)

    def _parcel(self, due: Due, files: dict[str, bytes]) -> Parcel:
        student, what, text = due.student, self._request.what, self._wording.text
        paragraphs = [
            text("message.greeting", name=student.name or student.id),
            text(f"message.{what}"),
            *[text("message.changed")] * due.is_change,
            *(text("message.quiz-file", file=name) for name in files if name.endswith(".quiz")),
            text("message.closing"),
        ]
        subject = text(f"message.{what}-subject", title=self._title)
        attachments = tuple(map(Attachment._make, files.items()))
        version = " ".join(due.offer.digests.values())
        return Parcel(student, subject, "\n\n".join(paragraphs), attachments, due.offer.share, version)

    def test(self, address: Address) -> Due:
        """Send the first student's parcel to the instructor. It is no delivery, so it isn't recorded."""
        assert not isinstance(self._channel, MoodleZip)
        students = (*self._roster.values(), *self._listed.values(), *self._exam.read_key().roster)
        if any(plain_id(text) == address.id for one in students for text in (one.id, *one.aliases)):
            raise QuizgenError(f"{address.shown} is a student's address.", "Send the test to your own.")
        for due in (*self.due, *self.have):
            self._channel.deliver(next(self.parcels([due])), address)
            return due
        raise QuizgenError("There is nothing to send a test of.", "Leave out --test to see why.")

    def send(self, progress: Progress = unwatched) -> Outcome:
        if self._request.roster:
            remember_listed(self._exam, self._listed)
        for attempt, arrived in self._found.items():
            self._deliveries.end(attempt, arrived=arrived, why="" if arrived else "It was cut short.")
        if isinstance(self._channel, MoodleZip):
            return self._pack(self._channel, progress)
        outcome = Outcome([], [], [], None)
        parcels = zip(self.due, self.parcels(self.due), strict=True)
        for due, parcel in progress(parcels, len(self.due), "Sending"):
            attempt = self._begin(due)
            try:
                self._channel.deliver(parcel, due.address)
            except (Refused, Stopped) as error:
                self._deliveries.end(attempt, arrived=False, why=error.problem)
                if isinstance(error, Stopped):
                    return outcome._replace(stop=error)
                outcome.refused.append((due, error.problem))
            except QuizgenError as error:  # going on could leave the whole class in doubt
                return outcome._replace(unsure=[due], stop=error)
            else:
                self._deliveries.end(attempt, arrived=True)
                outcome.sent.append(due)
        return outcome

    def _pack(self, moodle: MoodleZip, progress: Progress) -> Outcome:
        """Nothing is recorded until the whole zip is on disk."""
        addressed = zip(self.parcels(self.due), (due.address for due in self.due), strict=True)
        parcels = progress(addressed, len(self.due), "Packing")
        path = moodle.pack(parcels, self._exam.for_moodle, self._request.what) if self.due else None
        for due in self.due:
            self._deliveries.end(self._begin(due), arrived=True)
        return Outcome(self.due, [], [], None, path)

    def _begin(self, due: Due) -> str:
        attempt = Dispatched(due.student.id, self._channel.destination, *due.address, due.items)
        return self._deliveries.begin(attempt)


def _unshared(addresses: Mapping[str, Address | Unmatched]) -> dict[str, Address | Unmatched]:
    holders = Counter(one.id.casefold() for one in addresses.values() if isinstance(one, Address))
    return {
        student: Unmatched(f"{one.shown} is also another student's address")
        if isinstance(one, Address) and holders[one.id.casefold()] > 1
        else one
        for student, one in addresses.items()
    }
