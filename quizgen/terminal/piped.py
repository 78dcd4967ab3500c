"""Taking a paper without a terminal: a line of input for each part, and nothing asked twice."""

from collections.abc import Iterator
from itertools import islice
from typing import TextIO

from quizgen.records.readings import MAX_WRITTEN_LENGTH, Unreadable
from quizgen.terminal.answer_sheet import AnswerSheet
from quizgen.terminal.booklet import Booklet
from quizgen.terminal.dialogue import reading_of

# Enough of an overlong line for the grader to see that it is one.
_KEPT_LENGTH = MAX_WRITTEN_LENGTH + 1
_SURPLUS_LINES = 100  # to look at after the last part. The input may be endless


def input_lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline(_KEPT_LENGTH):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(_KEPT_LENGTH)
        yield line.removeprefix("\ufeff").strip()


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
    if surplus := next(filter(None, islice(lines, _SURPLUS_LINES)), None):
        dialogue.warn("input-left", response=surplus)
    return True
