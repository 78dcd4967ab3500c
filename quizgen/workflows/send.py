"""Sending each student their own files: work out what is due, then deliver it and record each step."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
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
from quizgen.records.events import GRADE, Dispatched, Received
from quizgen.records.key import Student
from quizgen.rendering.wording import Wording
from quizgen.results.record import ExamRecord
from quizgen.sending.accounts import unshared
from quizgen.sending.channel import Address, Channel, Parcel, Refused, Stopped, Unmatched
from quizgen.sending.message import Message
from quizgen.sending.moodle import MoodleZip
from quizgen.sending.moodle_participants import Expected, ParticipantsFile


class Request(NamedTuple):
    what: Literal["papers", "feedback"]
    formats: Sequence[str] = ()  # of papers. Without any, all that each student has
    only: Sequence[str] = ()
    again: Sequence[str] = ()  # those to send to, whatever they have had
    arrived: Sequence[str] = ()  # those who say that what was in doubt has reached them
    roster: Sequence[Student] = ()  # with addresses that take the place of the key's
    strings: Path | None = None
    with_grades: bool = False


class Due(NamedTuple):
    student: Student
    address: Address
    offer: Offer  # without what they have
    versions: Mapping[str, int]  # of each file, at this address

    @property
    def version(self) -> int:
        return max((self.versions[name] for name in self.offer.digests), default=1)

    @property
    def items(self) -> dict[str, str]:
        return self.offer.digests | ({GRADE: str(self.offer.grade)} if self.offer.grade else {})

    def without(self, names: Collection[str]) -> "Due":
        digests = {name: digest for name, digest in self.offer.digests.items() if name not in names}
        return self._replace(offer=Offer(digests, None if GRADE in names else self.offer.grade))


class Outcome(NamedTuple):
    sent: list[Due]
    refused: list[tuple[Due, str]]
    unsure: list[Due]
    stop: QuizgenError | None  # why the rest were not tried
    to_upload: Path | None = None
    earlier_zips: Sequence[Path] = ()


@contextmanager
def sending(folder: Path, way: Channel | ParticipantsFile, request: Request) -> Iterator["Round"]:
    """The folder stays locked, so that two runs can't both find the same thing missing."""
    with opened(folder) as exam, nullcontext() if isinstance(way, ParticipantsFile) else closing(way):
        yield Round(exam, way, request)


class Round:
    """Who would get what. Nothing leaves before `send` or `test`."""

    def __init__(self, exam: ExamFolder, way: Channel | ParticipantsFile, request: Request) -> None:
        self._exam, self._request = exam, request
        intake = Intake(exam)
        intake.receive()  # with any journal that a sync tool has put beside this one
        self._outgoing: Outgoing = (
            Papers(intake, request.formats) if request.what == "papers" else Feedback(intake)
        )
        key = intake.record.key
        strings = key.language.strings | (read_strings(request.strings) if request.strings else {})
        self._message = Message(request.what, key.title, Wording(replace(key.language, strings=strings)))
        self._deliveries = Deliveries(exam)
        self._channel = self._moodle(way, intake.record) if isinstance(way, ParticipantsFile) else way

        # Those who get nothing count too: an address may be shared with one of them.
        everyone = {plain_id(one.id): one for one in (*self._outgoing.students, *key.roster)}
        self._listed = listed_students(exam, everyone, request.roster)
        self._roster = {
            name: replace(one, aliases=self._listed.get(name, one).aliases) for name, one in everyone.items()
        }
        self._addresses = unshared(self._channel.addresses([*(self._listed | self._roster).values()]))

        self.due: list[Due] = []
        self.have: list[Due] = []  # each with all that they have had
        self.unsure: list[Due] = []
        self.skipped: list[tuple[Student, str]] = []
        self._found: dict[str, bool] = {}  # whether each attempt that was cut short arrived
        only, again, arrived = map(self._named, (request.only, request.again, request.arrived))
        for student in self._outgoing.students:
            if not only or any(student.id in named for named in (only, again, arrived)):
                self._plan(student, is_forced=student.id in again, is_confirmed=student.id in arrived)

    def _moodle(self, file: ParticipantsFile, record: ExamRecord) -> MoodleZip:
        sources = [event.body.source for event in self._exam.journal.all(Received)]
        expected = Expected(
            sources, self._deliveries.addresses(MoodleZip.destination), record.papers.with_code
        )
        return MoodleZip(file, expected, self._exam.for_moodle, self._request.what)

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

    def _plan(self, student: Student, *, is_forced: bool, is_confirmed: bool) -> None:
        addressee = self._roster[plain_id(student.id)]
        offer, address = self._outgoing.offer(student), self._addresses[addressee.id]
        if isinstance(offer, str):
            return self.skipped.append((student, offer))
        if isinstance(address, Unmatched):
            return self.skipped.append((student, address.why))
        offer = offer if self._request.with_grades else Offer(offer.digests)
        held = self._deliveries.held(student.id, self._channel.destination, address.id)
        versions = {
            name: held[name].version + (held[name].digest != digest) if name in held else 1
            for name, digest in offer.digests.items()
        }
        whole = Due(student, address, offer, versions)
        if is_forced:
            return self.due.append(whole)
        had = {name for name, digest in whole.items.items() if name in held and held[name].digest == digest}
        doubts = {doubt.id: doubt.body.items for name in had if (doubt := held[name].doubt)}
        for attempt, items in doubts.items():
            files = {name: digest for name, digest in items.items() if name != GRADE}
            if (arrived := is_confirmed or self._channel.has_arrived(files, address)) is None:
                return self.unsure.append(whole)
            self._found[attempt] = arrived
            had -= set() if arrived else {name for name in items if name in had and held[name].doubt}
        rest = whole.without(had)
        return self.due.append(rest) if rest.items else self.have.append(whole)

    def parcels(self, dues: Sequence[Due]) -> Iterator[Parcel]:
        files = self._outgoing.files({due.student.id: due.offer for due in dues if due.offer.digests})
        return (self._parcel(due, next(files) if due.offer.digests else {}) for due in dues)

    def _parcel(self, due: Due, files: dict[str, bytes]) -> Parcel:
        subject, body = (
            self._message.subject(due.version),
            self._message.body(due.student, files, due.version),
        )
        return Parcel(due.student, subject, body, files, *due.offer)

    def test(self, address: Address) -> Due:
        """Send the first student's parcel to the instructor. It is no delivery, so it isn't recorded."""
        assert not isinstance(self._channel, MoodleZip)
        students = (*self._roster.values(), *self._listed.values(), *self._exam.read_key().roster)
        if any(plain_id(text) == address.id for one in students for text in one.identifiers):
            raise QuizgenError(f"{address.shown} is a student's address.", "Send the test to your own.")
        for due in (*self.due, *self.have):
            self._channel.deliver(next(self.parcels([due])), address)
            return due
        raise QuizgenError("There is nothing to send a test of.", "Leave out --test to see why.")

    def send(self, progress: Progress = unwatched) -> Outcome:
        if self._request.roster:
            remember_listed(self._exam, self._listed)
        self._deliveries.end(attempt for attempt, arrived in self._found.items() if arrived)
        lost = (attempt for attempt, arrived in self._found.items() if not arrived)
        self._deliveries.end(lost, "It was cut short.")
        if isinstance(self._channel, MoodleZip):
            return self._pack(self._channel, progress)
        outcome = Outcome([], [], [], None)
        parcels = zip(self.due, self.parcels(self.due), strict=True)
        for due, parcel in progress(parcels, len(self.due), "Sending"):
            attempts = self._begin([due])
            try:
                self._channel.deliver(parcel, due.address)
            except (Refused, Stopped) as error:
                self._deliveries.end(attempts, error.problem)
                if isinstance(error, Stopped):
                    return outcome._replace(stop=error)
                outcome.refused.append((due, error.problem))
            except QuizgenError as error:  # going on could leave the whole class in doubt
                return outcome._replace(unsure=[due], stop=error)
            else:
                self._deliveries.end(attempts)
                outcome.sent.append(due)
        return outcome

    def _pack(self, moodle: MoodleZip, progress: Progress) -> Outcome:
        outcome = Outcome(self.due, [], [], None, earlier_zips=[*moodle.zips().values()])
        if not self.due:
            return outcome
        addressed = zip(self.parcels(self.due), (due.address for due in self.due), strict=True)
        attempts = self._begin(self.due)
        try:
            path = moodle.pack(progress(addressed, len(self.due), "Packing"))
        except QuizgenError as error:
            with suppress(QuizgenError):  # the next run finds that there is no zip
                self._deliveries.end(attempts, error.problem)
            raise
        self._deliveries.end(attempts)
        return outcome._replace(to_upload=path)

    def _begin(self, dues: Sequence[Due]) -> list[str]:
        destination = self._channel.destination
        return self._deliveries.begin(
            Dispatched(due.student.id, destination, *due.address, due.items) for due in dues
        )
