"""What a student may see. Nothing here has a field that could hold an answer."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from quizgen.numeric import Fraction
from quizgen.records.document import Document, Inlines

PartType: TypeAlias = Literal["number", "choice", "multiple", "true-false", "written"]
Scale: TypeAlias = Literal["probability", "percent", "count", "odds", "number"]
LookupName: TypeAlias = Literal["normal", "t"]

PROBABILITY_SCALES = ("probability", "percent")
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def part_number(question: int, label: str) -> str:
    """A part's printed number, such as '1' or '2a'. Questions count from 1."""
    return f"{question}{label}"


def split_part_number(number: str) -> tuple[int, str]:
    label = number.lstrip("0123456789")
    return int(number.removesuffix(label)), label


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    """Frozen, so never part of a cycle: the collector need not visit a class's worth of them."""


class Language(Record, frozen=True):
    """An exam's replacements for the product's wording, and its decimal mark."""

    strings: dict[str, str] = {}
    decimal: Literal[".", ","] = "."
    tag: str = "en"  # BCP 47, such as 'de' or 'pt-BR': tells a screen reader how to speak


class Prompt(Record, frozen=True):
    """One thing to answer."""

    label: str  # 'a', 'b', ...; empty for a question without parts
    text: Document  # empty for a question without parts
    type: PartType
    points: Fraction
    scale: Scale = "number"
    places: int | None = None  # for a typed number: the decimal places asked for, in that scale
    choices: tuple[Inlines, ...] = ()  # lettered in this order; true-false has True, then False
    space: int | None = None  # lines for working on paper; None leaves it to the format
    simplified: bool = False  # a typed number must be worked out

    def after(self, text: Document) -> "Prompt":
        """With its question's text before its own, as a response is read: either may name a unit."""
        return replace(self, text=text + self.text)


class Question(Record, frozen=True):
    text: Document
    prompts: tuple[Prompt, ...]

    @property
    def points(self) -> Fraction:
        return sum((prompt.points for prompt in self.prompts), Fraction(0))


class Paper(Record, frozen=True):
    format: int
    title: str
    instructions: Document
    name: str  # the student's id, or the number of a shared copy
    code: str
    student: str | None  # None on a shared copy
    student_name: str
    questions: tuple[Question, ...]
    language: Language
    images: dict[str, bytes]
    tables: tuple[LookupName, ...] = ()  # attached at the end

    def numbered(self) -> list[tuple[str, Question, Prompt]]:
        """Each prompt with its printed number."""
        return [
            (part_number(index, prompt.label), question, prompt)
            for index, question in enumerate(self.questions, 1)
            for prompt in question.prompts
        ]
