"""Who is sitting a paper."""

from collections.abc import Iterator
from itertools import islice

from quizgen.errors import QuizgenError
from quizgen.records.readings import Blank, Chosen, Numeric, Unreadable
from quizgen.terminal.booklet import Booklet
from quizgen.terminal.dialogue import Dialogue, reading_of

MAX_ID_LENGTH = 200


def identify(booklet: Booklet, student: str | None, lines: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The id, which is asked for or read if it isn't given, and the lines that follow it."""
    if student is None and booklet.dialogue.interactive:
        student = _ask_id(booklet.dialogue)
    elif student is None:
        student, lines = _split_student(lines, booklet)
    if not _is_id(student := student.strip()):
        fix = f"Give it with --student, in 1 to {MAX_ID_LENGTH} printable characters."
        raise QuizgenError("That is not a student's id.", fix)
    return student, lines


def _is_id(text: str) -> bool:
    return 0 < len(text) <= MAX_ID_LENGTH and text.isprintable()


def _ask_id(dialogue: Dialogue) -> str:
    dialogue.console.print()
    while not _is_id(student := dialogue.line(dialogue.phrase("ask-id") + ":")) or dialogue.command(student):
        dialogue.say("bad-id", "yellow", limit=MAX_ID_LENGTH)
    return student


def _split_student(lines: Iterator[str], booklet: Booklet) -> tuple[str, Iterator[str]]:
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
