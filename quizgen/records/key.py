"""The instructor's record of an exam: `key.json`, and the lines of `papers.jsonl`."""

from quizgen.numeric import Fraction
from quizgen.records.document import Document
from quizgen.records.paper import Language, LookupName, PartType, Record, part_number
from quizgen.records.variant import Part, Variant


class Student(Record, frozen=True):
    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()  # the other identifiers that the roster gives: login, email
    section: str = ""

    @property
    def identifiers(self) -> tuple[str, ...]:
        return self.id, *self.aliases

    @property
    def label(self) -> str:
        """For the instructor, on one line."""
        return " ".join([self.id, *self.name.split()])


class Key(Record, frozen=True):
    format: int
    release: str
    issued: str  # when it was first issued, in ISO 8601
    secret: str
    exam: str  # a shipped exam's name, or the way from the folder to its file; absolute in earlier keys
    fingerprint: str  # changes when the exam or one of its questions does
    banks: dict[str, str]  # each bank's hash
    title: str
    instructions: Document
    credit: dict[str, Fraction]
    roster: tuple[Student, ...]
    copies: int | None  # the number of shared papers; None where each student has their own
    language: Language
    images: dict[str, bytes]
    id: str = ""  # tells this exam's journal and forms from another's; format 1 has none
    tables: tuple[LookupName, ...] = ()
    practice: str = ""  # the practice page's address at the time of issue


class IssuedPaper(Record, frozen=True):
    name: str  # the student's id, or the number of a shared copy
    code: str
    variants: tuple[Variant, ...]

    def numbered(self) -> list[tuple[str, Variant, Part]]:
        """Each part with its printed number, such as '1' or '2a'."""
        return [
            (part_number(index, part.prompt.label), variant, part)
            for index, variant in enumerate(self.variants, 1)
            for part in variant.parts
        ]


class _PromptOutline(Record, frozen=True):
    label: str
    type: PartType
    points: Fraction


class _PartOutline(Record, frozen=True):
    prompt: _PromptOutline
    id: str | None = None
    voided: bool = False


class VariantOutline(Record, frozen=True):
    question: str
    bank: str
    parts: tuple[_PartOutline, ...]


class PaperOutline(Record, frozen=True):
    """An issued paper without its texts and answers, which is far quicker to read."""

    name: str
    code: str
    variants: tuple[VariantOutline, ...]
