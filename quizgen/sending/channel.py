"""What every way of sending has in common. A channel knows nothing of the exam folder."""

from collections.abc import Mapping, Sequence
from ipaddress import ip_address
from typing import NamedTuple, Protocol

from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction
from quizgen.records.key import Student


class Grade(NamedTuple):
    share: Fraction  # of full marks
    settles_lateness: bool = False  # something was deducted or waived, so the LMS must deduct nothing

    def __str__(self) -> str:
        """As the record has it."""
        return f"{self.share}{', lateness settled' * self.settles_lateness}"


class Parcel(NamedTuple):
    """All that one student gets."""

    student: Student
    subject: str
    message: str
    files: Mapping[str, bytes]
    digests: Mapping[str, str]  # one changes with what its file says, and not with how it is typeset
    grade: Grade | None = None  # to be posted. It may come without files


class Address(NamedTuple):
    id: str  # two students with the same one would get each other's files
    shown: str


class Unmatched(NamedTuple):
    why: str


class Refused(QuizgenError):
    """This parcel surely didn't arrive. Others may still."""


class Stopped(QuizgenError):
    """This parcel surely didn't arrive, and no other would."""


class Channel(Protocol):
    destination: str  # tells its deliveries from another channel's or assignment's. It holds no secret

    def addresses(self, roster: Sequence[Student]) -> Mapping[str, Address | Unmatched]:
        """By student id, for the whole roster. It sends nothing."""

    def deliver(self, parcel: Parcel, address: Address) -> None:
        """After any error but Refused and Stopped, the parcel may or may not have arrived."""

    def has_arrived(self, digests: Mapping[str, str], address: Address) -> bool | None:
        """For the files of a delivery that was cut short. None if there is no telling."""

    def close(self) -> None: ...


def is_loopback(host: str) -> bool:
    """Only on this computer may TLS be left out."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
