"""What every LMS writer is given, and what it gives back."""

from collections.abc import Mapping
from typing import NamedTuple

from quizgen.numeric import Fraction
from quizgen.records.document import Document
from quizgen.records.variant import Variant
from quizgen.rendering.wording import Wording


class Group(NamedTuple):
    """One place in the quiz. The LMS picks one of its variants, which all differ and are worth the same."""

    name: str  # unique in the quiz
    variants: tuple[Variant, ...]  # of one question, or of several from a pool


class Quiz(NamedTuple):
    title: str
    instructions: Document
    groups: tuple[Group, ...]
    credit: Mapping[str, Fraction]  # the exam's own, without the defaults
    wording: Wording
    images: Mapping[str, bytes]
    shuffle: bool = False  # each student gets the groups in an order of their own: a step, or else a loss


class Loss(NamedTuple):
    """Something that quizgen would do for a question, and this LMS won't."""

    question: str  # empty for the quiz as a whole
    what: str


class Package(NamedTuple):
    content: bytes
    suffix: str
    questions: int  # as the LMS will count them
    losses: list[Loss]
    next_steps: list[str]
