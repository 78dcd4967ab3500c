"""A round of practice: questions chosen by need, marked at once, and remembered."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from quizgen.authoring.template import Template
from quizgen.drawing.variants import draw_variant
from quizgen.errors import QuizgenError, raise_all, suggestion
from quizgen.records.history import FULL_SCORE, History, Outcome
from quizgen.records.paper import Language
from quizgen.rendering.wording import Wording
from quizgen.terminal.coach import Coach, is_marked, name_of, topic_of
from quizgen.terminal.dialogue import Dialogue
from quizgen.terminal.exercise import COMMANDS, Answered, Exercise, Quit
from quizgen.terminal.history_file import HistoryFile, history_path
from quizgen.terminal.summary import Tally, mistake_text, show_summary
from quizgen.workflows.show import list_questions


def practice(
    banks: Sequence[str] = (), tags: Sequence[str] = (), count: int | None = None, seed: str | None = None
) -> None:
    """A question that can't be drawn stops no other; the faults are raised after the summary."""
    templates = _tagged(list_questions(list(dict.fromkeys(banks))), tags)
    language = next((one.language for one in templates if one.language != Language()), None)
    dialogue = Dialogue(Wording(language), COMMANDS, "practice")
    file = HistoryFile(history_path(), dialogue.warn)
    before = file.history
    round_ = _Round(templates, dialogue, file, seed)
    try:
        with TemporaryDirectory(prefix="quizgen-") as images, suppress(Quit):
            round_.run(count, Path(images))
    except (EOFError, KeyboardInterrupt):
        dialogue.console.print()
    topics = list(dict.fromkeys(topic_of(template) for template in templates if is_marked(template)))
    show_summary(dialogue, topics, round_.tally, before, file.history)
    raise_all(round_.faults)


def _tagged(templates: list[Template], tags: Sequence[str]) -> list[Template]:
    """The questions with any of the tags. A question without tags goes by its bank's name, as its topic."""
    tags_of = {template: {topic_of(template), *template.tags} - {""} for template in templates}
    known = {tag.casefold(): tag for own in tags_of.values() for tag in sorted(own)}
    wanted = {tag.strip().casefold(): tag.strip() for item in tags for tag in item.split(",")}
    listed = f"The tags are: {', '.join(known[tag] for tag in sorted(known))}."
    raise_all(
        QuizgenError(f"No question has the tag '{typed}'.", suggestion(tag, known.values(), listed))
        for tag, typed in wanted.items()
        if tag not in known
    )
    return [one for one in templates if not wanted or any(tag.casefold() in wanted for tag in tags_of[one])]


class _Round:
    def __init__(
        self, templates: list[Template], dialogue: Dialogue, file: HistoryFile, seed: str | None
    ) -> None:
        self.dialogue = dialogue
        self.file = file
        self.seed = secrets.token_hex(8) if seed is None else seed
        self.coach = Coach(templates, Random(self.seed))
        # A seeded round must repeat, so only its own answers steer it.
        self.steering = file.history if seed is None else History()
        self.tally = Tally()
        self.faults: list[QuizgenError] = []

    def run(self, count: int | None, image_folder: Path) -> None:
        self.dialogue.say("welcome", "bold")
        self.dialogue.say("keys" if self.dialogue.interactive else "keys-piped")
        number = 0
        while self.coach.templates and number != count:
            template = self.coach.choose(self.steering)
            seed = f"{self.seed}/{template.id}/{self.coach.times_asked[name_of(template)] - 1}"
            try:
                variant = draw_variant(template, seed, self.dialogue.wording, with_hints=True)
            except QuizgenError as fault:
                self.faults.append(fault)
                self.coach.templates.remove(template)
                continue
            number += 1
            exercise = Exercise(variant, self.dialogue, template.images, image_folder)
            key = "title-counted" if count else "title"
            title = self.dialogue.phrase(key, number=number, total=count, topic=topic_of(template))
            missed = any(miss.question == name_of(template) for miss in self.steering.misses)
            for answered in exercise.answers(title, self.dialogue.phrase("again") if missed else ""):
                exercise.show_verdict(answered.part, answered.mark, self._record(template, answered))
            exercise.show_solution()
            if exercise.responses:
                exercise.pause("to-summary" if number == count else "to-next")

    def _record(self, template: Template, answered: Answered) -> str:
        """Count a marked part. Returns a remark on the student's progress, if there is one to make."""
        part, mark, hints = answered
        if part.prompt.type == "written" or mark.status == "unreadable":
            return ""
        right = mark.status == "right"
        share = 1 if right else mark.points / (part.prompt.points or 1)
        score = round(FULL_SCORE * share / (1 + hints))
        mistake = "" if right else mark.note
        outcome = Outcome(topic_of(template), name_of(template), part.prompt.label, score, mistake)
        earlier = self.steering.miss(outcome.question, outcome.part)
        self.steering = self.steering.after(outcome)
        self.tally.add(outcome, right=right, hinted=bool(hints))
        self.file.add(outcome)
        if right and earlier and earlier.mistake:
            return self.dialogue.phrase("overcome", mistake=mistake_text(earlier.mistake, self.dialogue))
        return ""
