"""What a response can turn out to be."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from quizgen.numeric import Fraction

MAX_LENGTH = 200
MAX_WRITTEN_LENGTH = 10_000
MAX_EXPONENT = 100

Cause: TypeAlias = Literal[
    "too-long",
    "too-large",
    "date",
    "several",
    "ambiguous",
    "zero-division",
    "not-a-number",
    "not-a-choice",
    "unsimplified",
]


@dataclass(frozen=True, slots=True)
class Blank:
    pass


@dataclass(frozen=True, slots=True)
class Unreadable:
    cause: Cause
    message: str  # for the instructor


@dataclass(frozen=True, slots=True)
class Chosen:
    indexes: tuple[int, ...]  # ascending


class Amount(NamedTuple):
    value: Fraction  # never in percent
    places: int | None = None  # of the last digit written: 2 for 0.57 and for 57%. None if calculated


@dataclass(frozen=True, slots=True)
class Numeric:
    amounts: tuple[Amount, ...]  # the possible readings, the likeliest first
    worked: bool = False  # it was arithmetic, beyond one quotient
    unscaled: tuple[Amount, ...] = ()  # a bare number that was read as a percentage, at face value

    @property
    def values(self) -> tuple[Fraction, ...]:
        return tuple(amount.value for amount in self.amounts)


@dataclass(frozen=True, slots=True)
class Written:
    text: str


Reading: TypeAlias = Blank | Unreadable | Chosen | Numeric | Written
