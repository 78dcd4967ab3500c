"""A student at the keyboard: moving through a paper, the review, handing in."""

from quizgen.classfiles.answer_files import printed_number
from quizgen.records.paper import split_part_number
from quizgen.records.readings import Unreadable
from quizgen.rendering.terminal import indented, labelled, text
from quizgen.terminal.answer_sheet import AnswerSheet
from quizgen.terminal.booklet import Booklet
from quizgen.terminal.dialogue import Command, reading_of

COMMANDS = ("back", "skip", "go", "clear", "review", "quit")
_REVIEWED_LENGTH = 200


class Sitting:
    """Leads a student through a paper. A position is a part's index; after the last comes the review."""

    def __init__(self, booklet: Booklet, sheet: AnswerSheet) -> None:
        self.booklet = booklet
        self.dialogue = booklet.dialogue
        self.sheet = sheet
        self.numbers = booklet.numbers
        self.end = len(self.numbers)
        self.handed_in = False

    def run(self) -> bool:
        """True if the student handed in, False if they stopped for now."""
        self.dialogue.console.print()
        self.dialogue.say("saving", file=self.sheet.path)
        self.dialogue.say("keys")
        for name in self.booklet.paper.tables:
            self.dialogue.say(f"table-{name}")
        if self.sheet.answers:
            answered = self.end - len(self._unanswered())
            self.dialogue.say("resumed", "bold", answered=answered, total=self.end)
        previous = None
        position: int | None = self._next_unseen(0)
        while position is not None:
            if position == self.end:
                previous, position = position, self._review()
                continue
            self.booklet.show_part(position, previous)
            # After a change made from the review, only what is still unseen comes before the review again.
            onward = self._next_unseen(position + 1) if previous == self.end else position + 1
            previous, position = position, self._answer(position, onward)
        return self.handed_in

    def _unanswered(self) -> list[str]:
        return [number for number in self.numbers if not self.sheet.get(number)]

    def _next_unseen(self, start: int) -> int:
        """A skipped part is saved as blank, so a part without an entry has not been reached."""
        unseen = (index for index in range(start, self.end) if self.numbers[index] not in self.sheet.answers)
        return next(unseen, self.end)

    def _answer(self, position: int, onward: int) -> int | None:
        """Take one part's answer. Returns where to go next, or None to stop."""
        number, _, prompt = self.booklet.parts[position]
        written = prompt.type == "written"
        if earlier := self.sheet.get(number):
            self.dialogue.say("current", "cyan", response=earlier)
            self.dialogue.say("write-more" if written else "keep", "dim")
        elif written:
            self.dialogue.say("write", "dim")
        label = self.dialogue.phrase("ask", number=number) + ":"
        while True:
            reply = self.dialogue.ask(label, prompt)
            match reply:
                case "" | Command("skip"):
                    if not self.sheet.get(number):
                        self.sheet.put(number, "")
                        self.dialogue.say("skipped", "dim")
                    elif written:
                        self.dialogue.say("saved-text", "dim")
                    return onward
                case Command("clear"):
                    self.sheet.put(number, "")
                    self.dialogue.say("cleared", "dim")
                case Command("quit"):
                    return None
                case Command("normal" | "t" as name):
                    self.booklet.show_table(name)
                    self.booklet.show_part(position, None)  # the table has pushed it off the screen
                case Command():
                    if (target := self._target(reply, position)) is not None:
                        return target
                case str() if written:
                    self._add_line(position, reply)
                    label = "...".rjust(len(label))
                case str():
                    self.sheet.put(number, reply)
                    self.dialogue.say("saved", "dim", response=self.dialogue.as_read(reply, prompt))
                    return onward

    def _add_line(self, position: int, line: str) -> None:
        number, _, prompt = self.booklet.parts[position]
        whole = f"{self.sheet.get(number)}\n{line}".strip()
        if isinstance(reading := reading_of(whole, prompt), Unreadable):
            self.dialogue.complain(reading, prompt)
        else:
            self.sheet.put(number, whole)

    def _target(self, command: Command, position: int) -> int | None:
        """Where a command leads. None, with a message, if nowhere."""
        if command.name == "review":
            return self.end
        if command.name == "back":
            if position == 0:
                self.dialogue.say("at-start", "yellow")
                return None
            return position - 1
        wanted = printed_number(command.argument)
        for index, number in enumerate(self.numbers):
            if wanted in (number, str(split_part_number(number)[0])):
                return index
        self.dialogue.say("no-such-question", "yellow", first=self.numbers[0], last=self.numbers[-1])
        return None

    def _review(self) -> int | None:
        self._show_answers()
        while True:
            self.dialogue.say("review-keys", "dim", yes=self.dialogue.phrase("yes"))
            line = self.dialogue.line(self.dialogue.phrase("hand-in"))
            command = self.dialogue.command(line, bare=True)
            if self.dialogue.agrees(line):
                self.handed_in = True
                return None
            match Command("go", line) if printed_number(line) else command:
                case Command("quit"):
                    return None
                case Command("help"):
                    self.dialogue.show_help()
                case Command("normal" | "t" as name):
                    self.booklet.show_table(name)
                case Command("back" | "go" | "review") as move:
                    if (target := self._target(move, self.end)) is not None:
                        return target

    def _show_answers(self) -> None:
        self.dialogue.heading(f"{self.dialogue.phrase('review')} ({self.sheet.student})")
        rows = []
        for number, _, prompt in self.booklet.parts:
            response = self.sheet.get(number)
            if not response:
                shown = text(self.dialogue.phrase("no-answer"), "yellow")
            elif isinstance(reading := reading_of(response, prompt), Unreadable):
                shown = text(f"{_brief(response)}\n{self.dialogue.complaint(reading, prompt)}", "yellow")
            else:
                shown = text(_brief(self.dialogue.as_read(response, prompt)))
            rows.append((number, shown))
        self.dialogue.show(indented(labelled(rows)))
        self.dialogue.console.print()
        if unanswered := self._unanswered():
            self.dialogue.say("unanswered", "yellow", numbers=", ".join(unanswered))


def _brief(response: str) -> str:
    line = " ".join(response.split())
    return line if len(line) <= _REVIEWED_LENGTH else f"{line[:_REVIEWED_LENGTH]}..."
