"""The words that go with a student's files."""

from collections.abc import Iterable
from typing import NamedTuple

from quizgen.records.key import Student
from quizgen.rendering.wording import Wording


class Message(NamedTuple):
    what: str  # papers or feedback
    title: str
    wording: Wording

    def subject(self, version: int) -> str:
        text = self.wording.text
        first = text(f"message.{self.what}-subject", title=self.title)
        return text("message.changed-subject", subject=first, number=version) if version > 1 else first

    def body(self, student: Student, files: Iterable[str], version: int) -> str:
        text = self.wording.text
        paragraphs = [
            text("message.greeting", name=student.name or student.id),
            text(f"message.{self.what}"),
            *[text("message.changed")] * (version > 1),
            *(text("message.quiz-file", file=name) for name in files if name.endswith(".quiz")),
            text("message.closing"),
        ]
        return "\n\n".join(paragraphs)
