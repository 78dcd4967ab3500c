"""A terminal shows no images, so they are saved where the student can open them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from quizgen.files import write_file
from quizgen.records.document import Document, Image, Inlines, leaves
from quizgen.terminal.dialogue import Dialogue


class ImageFolder(NamedTuple):
    path: Path
    images: Mapping[str, bytes]
    dialogue: Dialogue

    def save(self, *shown: Document | Inlines) -> None:
        """Save the images in what was just shown, and say where each is."""
        for content in shown:
            for node in leaves(content):
                if isinstance(node, Image):
                    write_file(file := self.path / node.name, self.images[node.name], durable=False)
                    self.dialogue.say("image", "dim", file=file)
