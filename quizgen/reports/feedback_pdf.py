"""A student's feedback as a PDF, which rendering/pdf/feedback.typ sets."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from quizgen.records.document import CodeBlock, Heading, Paragraph
from quizgen.records.key import Key
from quizgen.records.paper import LETTERS
from quizgen.rendering.pdf.compiler import lent
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.pdf.nodes import Nodes, label
from quizgen.rendering.pdf.trials import typeset_any_text
from quizgen.rendering.wording import Wording
from quizgen.reports.feedback import Advice, Feedback, MarkedPart, Revealed

_LINES_KEPT_TOGETHER = 15


def feedback_pdf(key: Key, feedback: Feedback, scans: Sequence[Path], layout: Layout) -> bytes:
    """`scans` are whole pages, to go at the end."""
    writer = _Writer(nodes := Nodes(layout, Wording(key.language)))
    data = writer.data(key.title, feedback, scans)
    images = {name: key.images[name] for name in nodes.images}
    with lent({name: path for path, name in writer.pictures.items()}):
        return typeset_any_text(data, layout, images, key.language.tag)


class _Writer:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self.pictures: dict[Path, str] = {}

    def data(self, title: str, feedback: Feedback, scans: Sequence[Path]) -> dict[str, Any]:
        nodes, words, student = self._nodes, self._words, feedback.student
        whose = [(words("paper.name"), student.name), (words("paper.student-id"), student.id)]
        return {
            "kind": "feedback",
            "rtl": nodes.page_is_rtl,
            "title": words("feedback.title", title=label(title)),
            "footer": " ".join(map(label, whose[1])),
            "page": label(nodes.wording.template("paper.page")),
            "details": [[label(name), label(value)] for name, value in (*whose, *feedback.details) if value],
            "reason": self._typed("feedback.reason", feedback.reason),
            "notice": label(feedback.notice),
            "advice": feedback.advice and self._advice(feedback.advice),
            "answer": words("feedback.your-answer"),
            "questions": [
                {
                    "title": words("paper.question", number=number),
                    "text": nodes.blocks(text),
                    "parts": list(map(self._part, parts)),
                }
                for number, (text, parts) in enumerate(feedback.questions, 1)
            ],
            "scans": [
                [self._picture(path), words("feedback.scanned-page", number=number, count=len(scans))]
                for number, path in enumerate(scans, 1)
            ],
        }

    def _words(self, key: str, **fields: Any) -> str:
        return label(self._nodes.wording.text(key, **fields))

    def _picture(self, path: Path) -> str:
        return self.pictures.setdefault(path, f"scan-{len(self.pictures)}.jpg")

    def _typed(self, lead: str, text: str) -> list[Any]:
        """What a person typed, line for line."""
        lines = [node for line in text.splitlines() for node in (["break"], *self._nodes.inlines((line,)))]
        self._nodes.lines += text.count("\n")
        return [["par", [["strong", [self._words(lead)]], " ", *lines[1:]]]] if lines else []

    def _advice(self, advice: Advice) -> dict[str, Any]:
        command = (Paragraph((advice.lead,)), CodeBlock(advice.command)) if advice.command else ()
        return {
            "title": self._words("feedback.practise"),
            "weakest": self._words("feedback.practise-weakest"),
            "topics": [[address, label(topic)] for topic, address in advice.topics.items()],
            "page": [advice.page, self._words("feedback.practise-page")] if advice.page else None,
            "command": self._nodes.blocks(command),
        }

    def _part(self, part: MarkedPart) -> dict[str, Any]:
        nodes, prompt, shown = self._nodes, part.prompt, part.revealed
        nodes.lines = 0
        remarks = self._remarks(shown) if shown else []
        pictures = list(map(self._picture, shown.pictures)) if shown else []
        is_written = prompt.type == "written"
        is_tall = nodes.lines > _LINES_KEPT_TOGETHER or len(pictures) > (not is_written)
        heading = Heading((nodes.wording.text("feedback.rubric" if is_written else "feedback.solution"),))
        return {
            "number": part.number,
            "labelled": bool(prompt.label),
            "text": nodes.blocks(prompt.text) if prompt.label else [],
            "choices": [
                [LETTERS[at], nodes.inlines(choice), self._tags(shown, at) if shown else []]
                for at, choice in enumerate(prompt.choices)
            ],
            "tone": part.tone,
            "verdict": label(part.verdict or part.correction),
            "score": label(part.score),
            "tall": is_tall,
            "pictures": pictures,
            "remarks": remarks,
            "solution": nodes.working((heading, *shown.solution)) if shown and shown.solution else [],
        }

    def _tags(self, shown: Revealed, choice: int) -> list[list[str]]:
        tags = (("neutral", "your-choice", shown.chosen), ("right", "right-choice", shown.correct))
        return [[tone, self._words(f"feedback.{key}")] for tone, key, choices in tags if choice in choices]

    def _remarks(self, shown: Revealed) -> list[Any]:
        answer = (Paragraph((shown.answer,)),) if shown.answer else ()
        return [
            *self._typed("feedback.your-answer", shown.response),
            *self._nodes.blocks((*shown.diagnosis, *answer)),
            *self._typed("feedback.comment", shown.comment),
        ]
