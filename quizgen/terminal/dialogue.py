"""Showing questions and asking for answers. It knows no key and saves nothing, so any command can use it."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

from rich.console import RenderableType
from rich.rule import Rule

from quizgen.english import section
from quizgen.numeric import places_for, round_places, short_text
from quizgen.records.paper import LETTERS, Prompt, Question
from quizgen.records.readings import MAX_WRITTEN_LENGTH, Blank, Chosen, Numeric, Reading, Unreadable
from quizgen.rendering.prompts import points_text
from quizgen.rendering.terminal import indented, labelled, make_console, printable, prompt_view, text
from quizgen.rendering.wording import Wording
from quizgen.terminal.keyboard import input_is_waiting

_SHOWN_DIGITS = 6


class Command(NamedTuple):
    name: str
    argument: str = ""


def reading_of(response: str, prompt: Prompt) -> Reading:
    # The reader is slow to import, and the first question should not wait for it.
    from quizgen.marking.responses import read_response

    return read_response(response, prompt)


class Dialogue:
    """Talks with a student, who may type any of `commands` after a slash.

    Each has a `word-` and a `help-` phrase. Phrases come from the section `own`, or else from that of `take`.
    """

    def __init__(self, wording: Wording, commands: tuple[str, ...] = (), own: str = "take") -> None:
        self.wording = wording
        self.own = own
        self.words = {name: wording.text(self._key(f"word-{name}")) for name in (*commands, "help")}
        self.console = make_console()
        self.interactive = sys.stdin.isatty()
        if self.interactive:
            with suppress(ImportError):  # Windows edits lines by itself
                import_module("readline")

    def _key(self, entry: str) -> str:
        return f"{self.own if entry in section(self.own) else 'take'}.{entry}"

    def show(self, item: RenderableType) -> None:
        self.console.print()
        self.console.print(item)

    def phrase(self, key: str, /, **fields: object) -> str:
        typed = {name: f"/{word}" for name, word in self.words.items()}
        return self.wording.text(self._key(key), **(typed | fields))

    def say(self, key: str, style: str = "", /, **fields: object) -> None:
        # A path that is broken over lines can't be copied.
        self.console.print(text(self.phrase(key, **fields), style), soft_wrap="file" in fields)

    def warn(self, key: str, /, **fields: object) -> None:
        make_console(stderr=True).print(text(self.phrase(key, **fields), "yellow"), soft_wrap=True)

    def heading(self, title: str) -> None:
        self.show(Rule(text(title, "bold"), align="left", style="dim"))

    def show_question(self, title: str, question: Question) -> None:
        self.heading(f"{title} ({points_text(question.points, self.wording)})")
        if question.text:
            self.show(printable(question.text))

    def show_prompt(self, prompt: Prompt) -> None:
        self.show(prompt_view(prompt, self.wording))

    def show_help(self) -> None:
        rows = ((f"/{word}", text(self.phrase(f"help-{name}"))) for name, word in self.words.items())
        self.console.print(indented(labelled(rows)))

    def line(self, label: str) -> str:
        """Raises EOFError at the end of the input."""
        return input(text(f"{label} ").plain).strip()

    def command(self, line: str, *, bare: bool = False) -> Command | None:
        """`/back`, or `/b` for the first that starts so. `bare` allows `back`, where it can be no answer."""
        word, _, argument = line.strip().casefold().partition(" ")
        words = {name: whole.casefold() for name, whole in self.words.items()}
        names = [name for name, whole in words.items() if word == f"/{whole}" or (bare and word == whole)]
        if not names and word.startswith("/") and word[1:]:
            names = [name for name, whole in words.items() if whole.startswith(word[1:])][:1]
        if len(names) != 1 or (argument and names != ["go"]):
            return None
        return Command(names[0], argument.strip())

    def agrees(self, line: str) -> bool | None:
        """True for yes, False for no, None for anything else."""
        typed, words = line.casefold(), {key: self.phrase(key).casefold() for key in ("yes", "no")}
        found = [key for key, word in words.items() if word == typed]
        found = found or [key for key, word in words.items() if word.startswith(typed)]
        return found == ["yes"] if len(found) == 1 else None

    def ask(self, label: str, prompt: Prompt) -> str | Command:
        """Ask until the line is a command or can be read. A blank answer is the empty string."""
        while True:
            line = self._written_line(label) if prompt.type == "written" else self.line(label)
            command = self.command(line)
            if command is None:
                reading = reading_of(line, prompt)
                if not isinstance(reading, Unreadable):
                    if isinstance(reading, Numeric) and reading.worked and not self._confirms(line, prompt):
                        continue
                    return "" if isinstance(reading, Blank) else line
                command = self.command(line, bare=True)
                if command is None:
                    self.complain(reading, prompt)
                    continue
            if command.name != "help":
                return command
            self.show_help()

    def _written_line(self, label: str) -> str:
        """An empty line inside a paste ends no answer: it becomes a line break before the next paragraph."""
        gap = ""
        while not (line := self.line(label)) and self.interactive and input_is_waiting():
            gap = "\n"
        return gap + line if line else ""

    def _confirms(self, response: str, prompt: Prompt) -> bool:
        self.console.print(text(self.as_read(response, prompt), "bold"))
        question = f"{self.phrase('confirm')} [{self.phrase('yes').upper()}/{self.phrase('no')}]"
        while line := self.line(question):
            if (agreed := self.agrees(line)) is not None:
                return agreed
        return True

    def complain(self, reading: Unreadable, prompt: Prompt) -> None:
        self.console.print(text(self.complaint(reading, prompt), "yellow"))

    def complaint(self, reading: Unreadable, prompt: Prompt) -> str:
        """Why a response can't be read, with an example that is the same whatever the answer is."""
        example = self.phrase(
            f"example-{prompt.scale if prompt.type == 'number' else prompt.type}",
            decimal=self.wording.number("0.125"),
            percent=self.wording.number("12.5%"),
            last=LETTERS[len(prompt.choices) - 1],
            limit=MAX_WRITTEN_LENGTH,
        )
        return f"{self.phrase(f'unreadable-{reading.cause}')} {example}"

    def as_read(self, response: str, prompt: Prompt) -> str:
        """The response as the grader will take it: a choice's letter, or arithmetic with its result."""
        reading = reading_of(response, prompt)
        if isinstance(reading, Chosen) and prompt.type != "true-false":
            return ", ".join(LETTERS[index] for index in reading.indexes)
        if not isinstance(reading, Numeric):
            return response
        value, written_places = reading.amounts[0]
        calculated = reading.worked or written_places is None
        if not calculated and not reading.unscaled:
            return response
        in_percent = prompt.scale == "percent" or not calculated
        shown = value * 100 if in_percent else value
        places = max(places_for(shown, _SHOWN_DIGITS), (prompt.places or 0) + 2)
        number = self.wording.number(short_text(shown, places)) + "%" * in_percent
        equals = "=" if round_places(shown, places) == shown else "≈"
        return self.phrase("value", response=response, equals=equals, value=number) if calculated else number
