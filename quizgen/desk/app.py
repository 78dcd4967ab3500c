"""The web application: its screens, and what holds for all of them."""

from flask import Flask, Response, g, request
from jinja2 import ChoiceLoader, PackageLoader, StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from quizgen.desk import pages
from quizgen.desk.screens import (
    finish,
    late,
    methods,
    questions,
    review,
    scans,
    students,
    todo,
    undo,
    written,
)
from quizgen.errors import QuizgenError, each_error
from quizgen.exam.deciding import OpenExam
from quizgen.numeric import addend_text, short_text
from quizgen.records.results import POINT_PLACES
from quizgen.records.scans import picture_name
from quizgen.rendering.charset import displayable
from quizgen.rendering.html.math_font import font_address
from quizgen.results.booklet import View
from quizgen.results.remarks import signed

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",  # so Back shows how things stand now
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_KEPT_IN_LINKS = ("section", "names")


def create_app(exam: OpenExam) -> Flask:
    app = Flask(__name__)
    templates = app.jinja_env
    templates.loader = ChoiceLoader([PackageLoader("quizgen.desk"), PackageLoader("quizgen.rendering.html")])
    templates.undefined, templates.trim_blocks, templates.lstrip_blocks = StrictUndefined, True, True
    templates.globals |= {"font_address": font_address, "picture_name": picture_name, "View": View}
    templates.filters |= {
        "points": lambda points: short_text(points, POINT_PLACES),
        "addend": addend_text,
        "signed": signed,
        "displayable": lambda html: Markup(displayable(html, "utf-8")),
    }
    for module in todo, review, written, methods, students, late, questions, scans, finish, undo:
        app.register_blueprint(module.screen)

    @app.before_request
    def catch_up() -> None:
        g.exam = exam
        if request.endpoint not in ("static", "scans.picture"):
            exam.refresh()

    @app.url_defaults
    def keep_settings(endpoint: str, values: dict[str, object]) -> None:
        for name in _KEPT_IN_LINKS if endpoint != "static" else ():
            values[name] = values.get(name, request.args.get(name)) or None

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(QuizgenError)
    def refuse(error: QuizgenError) -> Response:
        return pages.trouble(" ".join(f"{one.problem} {one.fix}" for one in each_error(error)), 409)

    @app.errorhandler(OSError)
    def fail(error: OSError) -> Response:
        fix = "Check the exam folder, its permissions and the free space on its disk."
        return pages.trouble(f"{error.strerror or error}. {fix}", 409)

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> Response:
        return pages.trouble(error.description or error.name, error.code or 500)

    return app
