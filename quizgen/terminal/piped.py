"""Taking a paper without a terminal: a line of input for each part, and nothing asked twice."""

from collections.abc import Iterator
from itertools import islice
from typing import TextIO

from quizgen.errors import QuizgenError
from quizgen.marking.readings import MAX_WRITTEN_LENGTH, Blank, Chosen, Numeric, Unreadable
from quizgen.terminal.answer_sheet import AnswerSheet
from quizgen.terminal.booklet import Booklet
from quizgen.terminal.dialogue import reading_of

# Enough of an overlong line for the grader to see that it is one.
_KEPT_LENGTH = MAX_WRITTEN_LENGTH + 1


def input_lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline(_KEPT_LENGTH):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(_KEPT_LENGTH)
        yield line.removeprefix("\ufeff").strip()


def split_student(lines: Iterator[str], booklet: Booklet) -> tuple[str, Iterator[str]]:
    """The id on the first line, and the answers. A wrong guess would shift every answer, so none is made."""
    count = len(booklet.parts)
    given = list(islice(lines, count + 2))
    if len(given) > count and not any(given[count + 1 :]):
        student, *answers = given[: count + 1]
        reading = reading_of(student, booklet.parts[0][2])
        like_an_answer = isinstance(reading, Blank | Chosen) or (
            isinstance(reading, Numeric) and not student.isalnum()
        )
        # An empty last line may be a blank answer after an id, or a stray line after the answers.
        if not like_an_answer and (answers[-1] or isinstance(reading, Unreadable)):
            return student, iter(answers)
    raise QuizgenError(
        "This paper is a shared copy, and the input doesn't clearly start with a student's id.",
        f"Add --student ID, and give one line for each part ({count} in all).",
    )


def take_lines(booklet: Booklet, sheet: AnswerSheet, lines: Iterator[str]) -> bool:
    """False if the lines ran out before the last part."""
    dialogue = booklet.dialogue
    for index, (number, _, prompt) in enumerate(booklet.parts):
        booklet.show_part(index, index - 1)
        response = next(lines, None)
        if response is None:
            dialogue.warn("input-ended", number=number)
            return False
        earlier = sheet.get(number)
        sheet.put(number, response)
        dialogue.say("saved" if response else "skipped", "dim", response=dialogue.as_read(response, prompt))
        if earlier not in ("", response):
            dialogue.warn("replaced", number=number, response=earlier)
        if isinstance(reading := reading_of(response, prompt), Unreadable):
            dialogue.warn("stored-as-typed", number=number, problem=dialogue.complaint(reading, prompt))
    return True
