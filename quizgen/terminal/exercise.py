"""Practice at the keyboard: each part with its hints, steps and verdict, then the solution."""

import sys
from pathlib import Path

from rich.console import Group, RenderableType
from rich.text import Text

from quizgen.practice.round import Asked, Round, earns_another_try
from quizgen.records.document import Paragraph
from quizgen.records.marks import Mark
from quizgen.records.readings import Chosen, Unreadable
from quizgen.records.variant import Part
from quizgen.rendering.terminal import indented, printable, spaced, text
from quizgen.rendering.verdicts import diagnosis, right_answer, verdict
from quizgen.terminal.dialogue import Command, Dialogue, reading_of
from quizgen.terminal.image_folder import ImageFolder
from quizgen.terminal.piped import input_lines
from quizgen.terminal.summary import mistake_text

COMMANDS = ("hint", "skip", "steps", "quit")
_STYLES = {"right": "bold green", "partial": "bold yellow", "wrong": "bold red"}
_PAUSE_LINES = 4  # the answer's own line, the empty ones and the prompt to go on


class Quit(Exception):
    pass


class _Skip(Exception):
    pass


def run_round(round_: Round, count: int | None, dialogue: Dialogue, images: Path) -> None:
    dialogue.say("welcome", "bold")
    for key in ("keys", "keys-steps") if dialogue.interactive else ("keys-piped",):
        dialogue.say(key)
    number = 0
    while number != count:
        if not (asked := round_.ask()):
            dialogue.show(text(dialogue.phrase("none-left")))
            return
        number += 1
        key = "title-counted" if count else "title"
        title = dialogue.phrase(key, number=number, total=count, topic=asked.entry.topic)
        dialogue.heading(f"{title} ({dialogue.phrase(f'level-{asked.entry.level}')})")
        exercise = _Exercise(round_, asked, dialogue, images)
        try:
            exercise.ask_parts()
        except _Skip:
            dialogue.say("skipped", "dim")
        finally:
            round_.finish(asked)
        exercise.show_solution()
        if asked.responses:
            exercise.pause("to-summary" if number == count else "to-next")


class _Exercise:
    def __init__(self, round_: Round, asked: Asked, dialogue: Dialogue, folder: Path) -> None:
        self.round = round_
        self.asked = asked
        self.variant = asked.variant
        self.dialogue = dialogue
        self.images = ImageFolder(folder, asked.entry.template.images, dialogue)
        self.hints_shown = self.verdict_height = 0
        self.stepped = False

    def ask_parts(self) -> None:
        if self.asked.missed_before:
            self.dialogue.say("again", "cyan")
        if self.variant.text:
            self.dialogue.show(printable(self.variant.text))
            self.images.save(self.variant.text)
        for part in self.variant.parts:
            self.dialogue.show_prompt(part.prompt)
            self.images.save(part.prompt.text, *part.prompt.choices)
            self.hints_shown, self.stepped = 0, False
            tries = [self.asked.mark(self._response(part))]
            try:
                if self._offer_another_try(part, tries[0]):
                    tries += [self.asked.mark(response)] if (response := self._response(part)) else []
            finally:  # a wrong try counts, even if the student leaves it there
                overcome = self.round.count(self.asked, tries, self.hints_shown + self.stepped)
            self._show_verdict(part, tries, overcome)

    def _response(self, part: Part) -> str:
        label = self.dialogue.phrase("ask-part" if part.prompt.label else "ask", label=part.prompt.label)
        several_lines = part.prompt.type == "written" and self.dialogue.interactive
        if several_lines:
            self.dialogue.say("write", "dim")
        label += ":"
        lines: list[str] = []
        while True:
            match self._reply(label, part):
                case Command("hint"):
                    self._show_hint(part)
                case Command():
                    self._ask_steps(part)
                case str(line) if line and several_lines:
                    lines.append(line)
                    label = "...".rjust(len(label))
                case str(line):
                    return "\n".join(lines) or line

    def _reply(self, label: str, part: Part) -> str | Command:
        """An answer, or a call for a hint or the steps."""
        while True:
            match reply := self._line(label, part):
                case Command("quit"):
                    raise Quit
                case Command("skip"):
                    raise _Skip
                case Command("help"):
                    self.dialogue.show_help()
                case _:
                    return reply

    def _line(self, label: str, part: Part) -> str | Command:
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

    def _ask_steps(self, part: Part) -> None:
        if not part.steps:
            self.dialogue.say("no-steps", "dim")
            return
        self.stepped = True
        for number, step in enumerate(part.steps, 1):
            self.dialogue.show(
                text(self.dialogue.phrase("step", number=number, total=len(part.steps)), "bold cyan")
            )
            self.dialogue.show_prompt(step.prompt)
            tries = [self.asked.mark_step(step, self._step_response(step, number))]
            if self._offer_another_try(step, tries[0]) and (response := self._step_response(step, number)):
                tries.append(self.asked.mark_step(step, response))
            self._show_verdict(step, tries)
            self.dialogue.console.print(indented(printable(step.solution)))
        self.dialogue.show(text(self.dialogue.phrase("last-step"), "bold cyan"))
        if not part.prompt.text:  # the question has scrolled away
            self.dialogue.show(printable(self.variant.text))
        self.dialogue.show_prompt(part.prompt)

    def _step_response(self, step: Part, number: int) -> str:
        while isinstance(
            reply := self._reply(f"{self.dialogue.phrase('ask-step', number=number)}:", step), Command
        ):
            self.dialogue.say("in-steps", "dim")
        return reply

    def _offer_another_try(self, part: Part, mark: Mark) -> bool:
        """Piped lines can't react to a verdict, so there each part takes one."""
        if not (self.dialogue.interactive and earns_another_try(part, mark)):
            return False
        wording, reading = self.dialogue.wording, reading_of(mark.response, part.prompt)
        why = diagnosis(part, mark, reading, wording)
        if isinstance(reading, Chosen) and part.prompt.type == "multiple":  # naming those left out is the key
            ticked = (part.choices[index] for index in reading.indexes)
            why = tuple(Paragraph(one.feedback) for one in ticked if one.feedback and not one.correct)
        items: list[RenderableType] = [text(verdict(mark, wording), _STYLES[mark.status])]
        items += [indented(printable(why))] if why else []
        offer = "try-again-steps" if part.steps and not self.stepped else "try-again"
        self.dialogue.show(spaced([*items, text(self.dialogue.phrase(offer), "cyan")]))
        self.images.save(why)
        return True

    def _show_verdict(self, part: Part, tries: list[Mark], overcome: str = "") -> None:
        mark = tries[-1]
        wording, reading = self.dialogue.wording, reading_of(mark.response, part.prompt)
        given_up = len(tries) == 1 and self.dialogue.interactive and earns_another_try(part, mark)
        if part.prompt.type == "written":
            headline = text(self.dialogue.phrase("written"))
        elif given_up:  # its verdict and diagnosis are on the screen already
            headline = text(right_answer(part, wording), "bold")
        else:
            accepted = mark.status == "right" and bool(mark.note)
            word = self.dialogue.phrase("accepted") if accepted else verdict(mark, wording)
            headline = text(word, _STYLES.get(mark.status, "bold"))
            if accepted or mark.status != "right":
                headline = Text.assemble(headline, " ", text(right_answer(part, wording)))
        items: list[RenderableType] = [headline]
        if isinstance(reading, Unreadable):
            items.append(indented(text(self.dialogue.complaint(reading, part.prompt))))
        if why := () if given_up else diagnosis(part, mark, reading, wording):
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
