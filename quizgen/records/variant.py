"""One draw of a question, with all that marking and feedback need."""

from typing import TypeAlias

from quizgen.numeric import Fraction, decimal_text
from quizgen.records.document import Document, Inlines
from quizgen.records.paper import LETTERS, Prompt, Question, Record, Scale

# A param's value: a literal as it prints ('5%', '1/7', 'cattle'), or a mapping of them.
Setting: TypeAlias = str | dict[str, str]


class Mistake(Record, frozen=True):
    name: str
    value: Fraction
    core: bool
    feedback: Inlines  # why that value isn't what was asked; where there are choices, they hold it
    authored: bool = False


class FollowThrough(Record, frozen=True):
    """An answer, or a choice's condition, as an expression whose names are the labels of earlier parts."""

    formula: str
    uses: tuple[str, ...]


class ChoiceKey(Record, frozen=True):
    """The key to the prompt's choice at the same position."""

    correct: bool
    value: Fraction | None = None  # of a generated choice
    mistake: str | None = None
    feedback: Inlines = ()
    condition: FollowThrough | None = None  # where earlier answers decide whether it is right


class NumberKey(Record, frozen=True):
    """Values are never in percent: 57% is 57/100, and its unit is 1/100."""

    answer: Fraction
    places: int  # of the unit
    accept: tuple[Fraction, ...] = ()
    tolerance: Fraction | None = None
    mistakes: tuple[Mistake, ...] = ()  # the author's first, then in the catalogue's order
    # The lowest and highest results of rounding the steps, themselves rounded to the unit.
    rounded_early: tuple[Fraction, Fraction] | None = None
    follow_through: tuple[FollowThrough, ...] = ()
    asked_places: int | None = None  # of the unit on the paper, where `rekey` has had to make it finer

    @property
    def unit(self) -> Fraction:
        return Fraction(1, 10**self.places)


class Part(Record, frozen=True):
    prompt: Prompt
    solution: Document  # the rubric, for a written part
    id: str | None = None  # the author's name for the part
    number: NumberKey | None = None  # for a typed number, and for choices generated from one
    choices: tuple[ChoiceKey, ...] = ()
    hints: tuple[Document, ...] = ()  # successive next steps, short of the answer; drawn only for practice
    voided: bool = False  # since a correction, no printed choice is right: everyone gets full credit
    steps: tuple["Part", ...] = ()  # its working as small questions, short of the answer; only for practice

    @property
    def follows_from(self) -> list[str]:
        """The labels of the earlier parts whose answers may follow through to this one."""
        rules = self.number.follow_through if self.number else (choice.condition for choice in self.choices)
        return sorted({label for rule in rules if rule for label in rule.uses})

    def answer_text(self) -> str:
        """The answer as a student would give it: 'B', 'BD', '0.57' or '57%'. Empty if written."""
        if self.choices:
            return "".join(LETTERS[index] for index, choice in enumerate(self.choices) if choice.correct)
        if self.number is None:
            return ""
        return scaled_text(self.number.answer, self.prompt.scale, self.number.places)


class Variant(Record, frozen=True):
    question: str  # the id; BANK:ID where two of an exam's banks share it
    bank: str
    tags: tuple[str, ...]
    params: dict[str, Setting]
    text: Document
    parts: tuple[Part, ...]
    printed: tuple[Fraction, ...] = ()  # the numbers that the student reads; kept only with follow-through
    accepted_text: str = ""  # the hash of another text, which `rekey` was told asks the same

    def for_student(self) -> Question:
        return Question(self.text, tuple(part.prompt for part in self.parts))


def topic_of(tags: tuple[str, ...], bank: str) -> str:
    """What a question counts under, in practice, feedback and the term."""
    return tags[0] if tags and tags[0] else bank


def scaled_text(value: Fraction, scale: Scale, places: int) -> str:
    """A value in the scale asked for, rounded to a unit of that many places."""
    return decimal_text(value * 100, places - 2) + "%" if scale == "percent" else decimal_text(value, places)
