"""A student sits a paper in the terminal, and gets an answer file to hand in."""

import sys
from pathlib import Path

from quizgen.errors import Place, QuizgenError
from quizgen.rendering.wording import Wording
from quizgen.terminal.answer_sheet import AnswerSheet
from quizgen.terminal.booklet import Booklet
from quizgen.terminal.dialogue import Dialogue
from quizgen.terminal.paper_file import read_paper
from quizgen.terminal.piped import input_lines, take_lines
from quizgen.terminal.sitting import COMMANDS, Sitting
from quizgen.terminal.student_id import identify


def take(paper_path: Path, out: Path | None = None, student: str | None = None) -> None:
    """Ctrl-C is passed on, after the student has been told where their answers are."""
    paper = read_paper(paper_path)
    if paper.student and student and student.strip().casefold() != paper.student.casefold():
        problem = f"This paper is for '{paper.student}', not for '{student}'."
        raise QuizgenError(problem, "Open your own paper.", Place(str(paper_path)))
    if out is None or out.is_dir():
        out = (out or Path()) / f"{paper_path.stem}.answers.yaml"
    dialogue = Dialogue(Wording(paper.language), (*COMMANDS, *paper.tables))
    booklet = Booklet(paper, dialogue, out.with_name(f"{paper_path.stem}.images"))
    booklet.show_cover()

    student, lines = identify(booklet, paper.student or student, input_lines(sys.stdin))
    sheet = AnswerSheet(out, paper, student)
    try:
        finished = (
            Sitting(booklet, sheet).run() if dialogue.interactive else take_lines(booklet, sheet, lines)
        )
    except EOFError:
        finished = False
    except KeyboardInterrupt:
        _close(dialogue, sheet, finished=False)
        raise
    _close(dialogue, sheet, finished=finished)


def _close(dialogue: Dialogue, sheet: AnswerSheet, *, finished: bool) -> None:
    dialogue.console.print()
    # Only a terminal carries on where it stopped; piped lines start again at the first part.
    dialogue.say("paused" if dialogue.interactive and not finished else "done", "bold", file=sheet.path)
