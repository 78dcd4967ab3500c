"""A round of practice: questions chosen by level, marked at once, and remembered."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.errors import raise_all
from quizgen.practice.course import Course, tagged
from quizgen.practice.round import Round
from quizgen.records.paper import Language
from quizgen.rendering.wording import Wording
from quizgen.terminal.dialogue import Dialogue
from quizgen.terminal.exercise import COMMANDS, Quit, run_round
from quizgen.terminal.history_file import HistoryFile, history_path
from quizgen.terminal.summary import show_summary
from quizgen.workflows.show import list_questions


def practice(
    banks: Sequence[str] = (), tags: Sequence[str] = (), count: int | None = None, seed: str | None = None
) -> None:
    """A question that can't be drawn stops no other; the faults are raised after the summary."""
    templates = tagged(list_questions(list(dict.fromkeys(banks))), tags)
    language = next((one.language for one in templates if one.language != Language()), None)
    dialogue = Dialogue(Wording(language), COMMANDS, "practice")
    file = HistoryFile(history_path(), dialogue.warn)
    before = file.history
    course = Course(templates)
    round_ = Round(course, dialogue.wording, before, seed, file.add)
    try:
        with TemporaryDirectory(prefix="quizgen-") as images, suppress(Quit):
            run_round(round_, count, dialogue, Path(images))
    except (EOFError, KeyboardInterrupt):
        dialogue.console.print()
    show_summary(dialogue, course.marked_topics, round_.tally, before, file.history)
    raise_all(round_.faults)
