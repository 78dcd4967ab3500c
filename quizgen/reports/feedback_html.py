"""A student's feedback as a web page."""

from base64 import b64encode
from pathlib import Path

from quizgen.records.key import Key, Student
from quizgen.records.paper import LETTERS
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.wording import Wording
from quizgen.reports.feedback import Feedback


class FeedbackPages:
    def __init__(self, key: Key) -> None:
        self._title, self._wording, self._writer = key.title, Wording(key.language), HtmlWriter(key.images)

    def marked(self, feedback: Feedback) -> str:
        return self._render("feedback.html", **feedback._asdict(), letters=LETTERS, base64=_base64)

    def held(self, student: Student) -> str:
        """For a student under review. The work may prove to be someone else's, so none of it is shown."""
        return self._render("held.html", student=student)

    def _render(self, template: str, **values: object) -> str:
        values["title"] = self._title
        return render_page("quizgen.reports", template, self._wording, self._writer, **values)


def _base64(picture: Path) -> str:
    return b64encode(picture.read_bytes()).decode()
