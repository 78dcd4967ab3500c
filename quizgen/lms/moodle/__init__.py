"""Moodle XML: a category for each place in the quiz, from which Moodle draws one question per student."""

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.lms.moodle.losses import BY_HAND, WRITTEN_APART, losses_of
from quizgen.lms.moodle.questions import QuestionWriter, category
from quizgen.lms.quiz import Group, Loss, Package, Quiz
from quizgen.numeric import Fraction, short_text
from quizgen.records.variant import Part, Variant

__all__ = ["moodle_package"]

_NAME_LENGTH = 100  # Moodle stores 255 characters, and escaping adds some


class _Slot(NamedTuple):
    """A category. Each question in it asks some of a variant's parts."""

    name: str
    questions: list[tuple[Variant, tuple[Part, ...]]]

    @property
    def points(self) -> Fraction:
        return _points(self.questions[0][1])


def moodle_package(quiz: Quiz) -> Package:
    writer = QuestionWriter(quiz)
    title = quiz.title.strip()[:_NAME_LENGTH] or "Quiz"
    slots = list(_slots(quiz.groups))
    elements = [category(title)]
    if quiz.instructions:
        elements.append(writer.description("Instructions", quiz.instructions))
    losses: dict[Loss, None] = {}
    for slot in slots:
        elements.append(category(title, slot.name))
        for number, (variant, parts) in enumerate(slot.questions, 1):
            name = f"{variant.question[:_NAME_LENGTH]} {number:0{len(str(len(slot.questions)))}}"
            elements.append(writer.question(name, variant, parts))
            losses.update((Loss(variant.question, what), None) for what in _losses(quiz, variant, parts))
    document = "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", *elements, "</quiz>", ""])
    count = sum(len(slot.questions) for slot in slots) + bool(quiz.instructions)
    return Package(document.encode(), ".xml", count, list(losses), _next_steps(quiz, title, slots, count))


def _slots(groups: tuple[Group, ...]) -> Iterator[_Slot]:
    """Cloze has no gap for an essay, so written parts get a slot of their own where the points allow it."""
    for number, group in enumerate(groups, 1):
        name = f"{number:0{len(str(len(groups)))}} {group.name[:_NAME_LENGTH]}"
        marked = [(variant, _parts(variant, written=False)) for variant in group.variants]
        written = [(variant, _parts(variant, written=True)) for variant in group.variants]
        if all(parts for _, parts in marked + written) and len({_points(parts) for _, parts in written}) == 1:
            yield _Slot(name, marked)
            yield _Slot(f"{name} (written)", written)
        else:
            yield _Slot(name, [(variant, variant.parts) for variant in group.variants])


def _parts(variant: Variant, *, written: bool) -> tuple[Part, ...]:
    return tuple(part for part in variant.parts if (part.prompt.type == "written") == written)


def _points(parts: tuple[Part, ...]) -> Fraction:
    return sum((part.prompt.points for part in parts), Fraction(0))


def _losses(quiz: Quiz, variant: Variant, parts: tuple[Part, ...]) -> Iterator[str]:
    if len(parts) < len(variant.parts):
        yield WRITTEN_APART
    written = [part.prompt.type == "written" for part in parts]
    if not any(written):
        yield from losses_of(parts, quiz)
    elif not all(written):
        yield BY_HAND


def _next_steps(quiz: Quiz, title: str, slots: list[_Slot], count: int) -> list[str]:
    marks = ", ".join(f'{short_text(slot.points, 5)} for "{slot.name}"' for slot in slots if slot.points != 1)
    instructions = f'Add > from question bank, and take "Instructions" from the category "{title}".'
    return [
        "In your course, open More > Question banks, then open a bank, or create one if there is none. "
        "In Moodle 4, open More > Question bank.",
        'Choose Import in the menu at its top, then "Moodle XML format", and upload the file. '
        f"Moodle should count {count:,} question{'s' * (count != 1)}.",
        "Add a Quiz activity and open its Questions tab. In Moodle 5, whenever you add a question, press "
        '"Switch bank" and choose that bank.',
        *([instructions] if quiz.instructions else []),
        f'For each category under "{title}", choose Add > a random question, and add one.',
        *([f"Each is now worth 1 mark. With the pencil beside the mark, set {marks}."] if marks else []),
        *(['Tick "Shuffle" above the list, as this exam shuffles its questions.'] if quiz.shuffle else []),
    ]
