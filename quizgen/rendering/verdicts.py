"""A mark explained to the student who earned it."""

from collections.abc import Iterator, Sequence

from quizgen.english import section
from quizgen.records.document import Document, Inlines, Paragraph
from quizgen.records.marks import FOLLOW_THROUGH, Mark
from quizgen.records.paper import LETTERS
from quizgen.records.readings import Chosen, Numeric, Reading
from quizgen.records.variant import ChoiceKey, Mistake, Part
from quizgen.rendering.wording import Wording


def verdict(mark: Mark, wording: Wording) -> str:
    return wording.text(f"verdicts.{mark.status}")


def diagnosis(part: Part, mark: Mark, reading: Reading, wording: Wording) -> Document:
    """Why the mark is what it is; empty where that can't be told."""
    if mark.note == FOLLOW_THROUGH:
        return (Paragraph(wording.inlines("verdicts.note-follow-through")),)
    if isinstance(reading, Chosen) and part.prompt.type == "multiple":
        return tuple(map(Paragraph, _about_ticks(part.choices, reading.indexes, wording)))
    sentence: Inlines = ()
    if isinstance(reading, Chosen):
        sentence = part.choices[reading.indexes[0]].feedback
    elif isinstance(reading, Numeric) and (mistake := _matched(part, mark.note, reading)):
        sentence = mistake.feedback
    elif f"note-{mark.note}" in section("verdicts"):
        sentence = wording.inlines(f"verdicts.note-{mark.note}")
    return (Paragraph(sentence),) if sentence else ()


def right_answer(part: Part, wording: Wording) -> str:
    """The sentence that gives the key. Empty for a written part."""
    answer = part.answer_text()
    if part.prompt.type == "true-false":
        answer = wording.text("paper.true" if part.choices[0].correct else "paper.false")
    else:
        answer = ", ".join(answer) if part.choices else wording.number(answer)
    return answer and wording.text("verdicts.answer", answer=answer)


def _matched(part: Part, name: str, reading: Numeric) -> Mistake | None:
    """One name can have several values, each with its own feedback: the response is the nearest."""
    named = [mistake for mistake in part.number.mistakes if mistake.name == name] if part.number else []
    values = [value for value, _ in (*reading.amounts, *reading.unscaled)]
    return min(named, key=lambda mistake: min(abs(v - mistake.value) for v in values), default=None)


def _about_ticks(choices: Sequence[ChoiceKey], ticked: Sequence[int], wording: Wording) -> Iterator[Inlines]:
    for index, choice in enumerate(choices):
        if choice.correct != (index in ticked):
            key = "verdicts.missed" if choice.correct else "verdicts.ticked-wrongly"
            yield wording.inlines(key, letter=LETTERS[index], feedback=choice.feedback)
