"""A paper on the screen, a part at a time."""

from pathlib import Path

from quizgen.records.paper import Paper, split_part_number
from quizgen.rendering.lookup_tables import lookup_document
from quizgen.rendering.prompts import paper_details
from quizgen.rendering.terminal import labelled, printable, text
from quizgen.terminal.dialogue import Dialogue
from quizgen.terminal.image_folder import ImageFolder


class Booklet:
    def __init__(self, paper: Paper, dialogue: Dialogue, image_folder: Path) -> None:
        self.paper = paper
        self.dialogue = dialogue
        self.images = ImageFolder(image_folder, paper.images, dialogue)
        self._printed = paper.numbered()
        self.parts = [(number, one, prompt.after(one.text)) for number, one, prompt in self._printed]
        self.numbers = [number for number, _, _ in self.parts]

    def show_cover(self) -> None:
        self.dialogue.console.print(text(self.paper.title, "bold"))
        details = paper_details(self.paper, self.dialogue.wording)
        self.dialogue.show(labelled((f"{label}:", text(value)) for label, value in details if value))
        if self.paper.instructions:
            self.dialogue.show(printable(self.paper.instructions))
            self.images.save(self.paper.instructions)

    def show_table(self, name: str) -> None:
        asked = [one for one in self.paper.tables if one == name]
        self.dialogue.show(printable(lookup_document(asked, self.dialogue.wording)))

    def show_part(self, index: int, previous: int | None) -> None:
        """The question's own text is left out where it is just above, with the part before."""
        number, question, prompt = self._printed[index]
        if previous != index - 1 or prompt is question.prompts[0]:
            position, _ = split_part_number(number)
            title = self.dialogue.phrase("progress", number=position, total=len(self.paper.questions))
            self.dialogue.show_question(title, question)
            self.images.save(question.text)
        self.dialogue.show_prompt(prompt)
        self.images.save(prompt.text, *prompt.choices)
