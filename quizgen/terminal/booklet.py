"""A paper on the screen, a part at a time."""

from pathlib import Path

from quizgen.files import write_file
from quizgen.records.document import Document, Image, Paragraph, leaves
from quizgen.records.paper import Paper
from quizgen.rendering.prompts import paper_details
from quizgen.rendering.terminal import labelled, printable, text
from quizgen.terminal.dialogue import Dialogue


class Booklet:
    def __init__(self, paper: Paper, dialogue: Dialogue, image_folder: Path) -> None:
        self.paper = paper
        self.dialogue = dialogue
        self.image_folder = image_folder
        self.parts = paper.numbered()
        self.numbers = [number for number, _, _ in self.parts]

    def show_cover(self) -> None:
        self.dialogue.console.print(text(self.paper.title, "bold"))
        details = paper_details(self.paper, self.dialogue.wording)
        self.dialogue.show(labelled((f"{label}:", text(value)) for label, value in details if value))
        if self.paper.instructions:
            self.dialogue.show(printable(self.paper.instructions))
            self._save_images(self.paper.instructions)

    def show_part(self, index: int, previous: int | None) -> None:
        """The question's own text is left out where it is just above, with the part before."""
        number, question, prompt = self.parts[index]
        if previous != index - 1 or prompt is question.prompts[0]:
            position = number.removesuffix(prompt.label)
            title = self.dialogue.phrase("progress", number=position, total=len(self.paper.questions))
            self.dialogue.show_question(title, question)
            self._save_images(question.text)
        self.dialogue.show_prompt(prompt)
        self._save_images(prompt.text + tuple(map(Paragraph, prompt.choices)))

    def _save_images(self, document: Document) -> None:
        for node in leaves(document):
            if isinstance(node, Image):
                path = self.image_folder / node.name
                write_file(path, self.paper.images[node.name], durable=False)
                self.dialogue.say("image", "dim", file=path)
