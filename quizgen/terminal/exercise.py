"""Practice at the keyboard: each part with its hints and verdict, then the solution."""

import sys
from collections.abc import Iterator
from pathlib import Path

from rich.console import Group, RenderableType
from rich.text import Text

from quizgen.practice.coach import topic_of
from quizgen.practice.round import Asked, Round
from quizgen.records.marks import Mark
from quizgen.records.readings import Unreadable
from quizgen.records.variant import Part
from quizgen.rendering.terminal import indented, printable, spaced, text
from quizgen.rendering.verdicts import diagnosis, right_answer, verdict
from quizgen.terminal.dialogue import Command, Dialogue, reading_of
from quizgen.terminal.history_file import HistoryFile
from quizgen.terminal.image_folder import ImageFolder
from quizgen.terminal.piped import input_lines
from quizgen.terminal.summary import mistake_text

COMMANDS = ("hint", "skip", "quit")
_STYLES = {"right": "bold green", "partial": "bold yellow", "wrong": "bold red"}
_PAUSE_LINES = 4  # the answer's own line, the empty ones and the prompt to go on


class Quit(Exception):
    pass


def run_round(round_: Round, count: int | None, dialogue: Dialogue, file: HistoryFile, images: Path) -> None:
    dialogue.say("welcome", "bold")
    dialogue.say("keys" if dialogue.interactive else "keys-piped")
    number = 0
    while number != count and (asked := round_.ask()):
        number += 1
        key = "title-counted" if count else "title"
        dialogue.heading(dialogue.phrase(key, number=number, total=count, topic=topic_of(asked.template)))
        exercise = _Exercise(asked, dialogue, images)
        for part, response in exercise.responses():
            mark, outcome, overcome = round_.answer(asked, response, exercise.hints_shown)
            if outcome:
                file.add(outcome)
            exercise.show_verdict(part, mark, overcome)
        exercise.show_solution()
        if asked.responses:
            exercise.pause("to-summary" if number == count else "to-next")


class _Exercise:
    def __init__(self, asked: Asked, dialogue: Dialogue, folder: Path) -> None:
        self.asked = asked
        self.variant = asked.variant
        self.dialogue = dialogue
        self.images = ImageFolder(folder, asked.template.images, dialogue)
        self.hints_shown = self.verdict_height = 0

    def responses(self) -> Iterator[tuple[Part, str]]:
        """Each part as soon as it is answered, until the last or a skip."""
        if self.asked.missed_before:
            self.dialogue.say("again", "cyan")
        if self.variant.text:
            self.dialogue.show(printable(self.variant.text))
            self.images.save(self.variant.text)
        for part in self.variant.parts:
            self.dialogue.show_prompt(part.prompt)
            self.images.save(part.prompt.text, *part.prompt.choices)
            if (response := self._response(part)) is None:
                self.dialogue.say("skipped", "dim")
                return
            yield part, response

    def _response(self, part: Part) -> str | None:
        """None for a skip."""
        self.hints_shown = 0
        label = (
            self.dialogue.phrase("ask-part" if part.prompt.label else "ask", label=part.prompt.label) + ":"
        )
        several_lines = part.prompt.type == "written" and self.dialogue.interactive
        if several_lines:
            self.dialogue.say("write", "dim")
        lines: list[str] = []
        while True:
            match self._reply(label, part):
                case Command("quit"):
                    raise Quit
                case Command("skip"):
                    return None
                case Command("hint"):
                    self._show_hint(part)
                case Command():
                    self.dialogue.show_help()
                case str(line) if line and several_lines:
                    lines.append(line)
                    label = "...".rjust(len(label))
                case str(line):
                    return "\n".join(lines) or line

    def _reply(self, label: str, part: Part) -> str | Command:
        if self.dialogue.interactive:
            return self.dialogue.ask(label, part.prompt.after(self.variant.text))
        sys.stdout.flush()
        if (line := next(input_lines(sys.stdin), None)) is None:
            raise EOFError
        self.dialogue.console.print(text(f"{label} {line}"))
        return self.dialogue.command(line) or line

    def _show_hint(self, part: Part) -> None:
        if self.hints_shown == len(part.hints):
            self.dialogue.say("no-more-hints" if part.hints else "no-hints", "dim")
            return
        hint = part.hints[self.hints_shown]
        self.hints_shown += 1
        label = self.dialogue.phrase("hint", number=self.hints_shown, total=len(part.hints))
        self.dialogue.show(Group(text(label, "bold cyan"), indented(printable(hint))))
        self.images.save(hint)
        self.dialogue.console.print()

    def show_verdict(self, part: Part, mark: Mark, overcome: str) -> None:
        wording, reading = self.dialogue.wording, reading_of(mark.response, part.prompt)
        if part.prompt.type == "written":
            headline = text(self.dialogue.phrase("written"))
        else:
            accepted = mark.status == "right" and bool(mark.note)
            word = self.dialogue.phrase("accepted") if accepted else verdict(mark, wording)
            headline = text(word, _STYLES.get(mark.status, "bold"))
            if accepted or mark.status != "right":
                headline = Text.assemble(headline, " ", text(right_answer(part, wording)))
        items: list[RenderableType] = [headline]
        if isinstance(reading, Unreadable):
            items.append(indented(text(self.dialogue.complaint(reading, part.prompt))))
        if why := diagnosis(part, mark, reading, wording):
            items.append(indented(printable(why)))
        if overcome:
            remark = self.dialogue.phrase("overcome", mistake=mistake_text(overcome, self.dialogue))
            items.append(indented(text(remark, "cyan")))
        self.dialogue.show(view := spaced(items))
        self.images.save(why)
        self.verdict_height = self._height(view)

    def show_solution(self) -> None:
        """It comes after the last part, since one part's working often gives away the next."""
        parts = [part for part in self.variant.parts[: len(self.asked.responses)] if part.solution]
        unread = self.verdict_height
        for part in parts:
            kind = "rubric" if part.prompt.type == "written" else "solution"
            title = self.dialogue.phrase(
                f"{kind}-part" if part.prompt.label else kind, label=part.prompt.label
            )
            view = spaced([text(title, "bold underline"), indented(printable(part.solution))])
            height = self._height(view) + 1
            if unread + height + _PAUSE_LINES > self.dialogue.console.height:
                self.pause("to-solution")
                unread = 0
            unread += height
            self.dialogue.show(view)
            self.images.save(part.solution)

    def pause(self, key: str) -> None:
        """Let the student read, before what comes next scrolls it away."""
        if not self.dialogue.interactive:
            return
        self.dialogue.console.print()
        while command := self.dialogue.command(
            "/" + self.dialogue.line(self.dialogue.phrase(key)).lstrip("/")
        ):
            if command.name == "quit":
                raise Quit
            if command.name != "help":
                return
            self.dialogue.show_help()

    def _height(self, view: RenderableType) -> int:
        return len(self.dialogue.console.render_lines(view))
