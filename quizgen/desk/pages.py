"""What every screen uses to show a page, and to save a form."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from flask import Response, g, render_template, request, url_for
from markupsafe import Markup

from quizgen.errors import QuizgenError
from quizgen.exam.deciding import OpenExam
from quizgen.records.decisions import Answer, Decision, Points, Undo, WrittenMark
from quizgen.records.events import Body, Event, name_of
from quizgen.records.paper import LETTERS
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.reports.history import deed
from quizgen.results.decisions import verdict

_MAX_DEEDS = 3


def exam() -> OpenExam:
    opened: OpenExam = g.exam
    return opened


def page(template: str, **values: object) -> str:
    opened, writer = exam(), HtmlWriter(exam().record.key.images)
    last, done = opened.last_action(), opened.events_of(request.args.get("done", ""))
    is_undone = done and done[0].id in opened.record.decisions.undone
    return render_template(
        template,
        title=opened.record.key.title,
        marker=opened.journal.marker,
        news=done and f"{'Undone' if is_undone else 'Saved'}: {_in_words(done)}.",
        last_action=last and (last[0].entry, _in_words(last)),
        seen=opened.journal.events[-1].id,
        nonce=secrets.token_hex(8),
        letters=LETTERS,
        blocks=lambda document: Markup(writer.blocks(document)),
        inlines=lambda content: Markup(writer.inlines(content)),
        **values,
    )


def _in_words(events: Sequence[Event[Body]]) -> str:
    record = exam().record
    is_nameless = request.blueprint in ("written", "methods") and not request.args.get("names")

    def words(body: Body) -> str:
        if is_nameless and isinstance(body, Undo):
            return "took a decision back"
        if isinstance(body, WrittenMark) or (is_nameless and isinstance(body, Points)):
            return f"gave an answer to {body.judged.question} {verdict(body)}"
        return deed(
            record, body, {one.id: one.body for one in record.events} if isinstance(body, Undo) else {}
        )

    if len(events) > 1 and all(isinstance(event.body, Answer) for event in events):
        return f"settled {len(events)} answers"
    deeds = [words(event.body) for event in events]
    return "; ".join(deeds[:_MAX_DEEDS]) + "; and more" * (len(deeds) > _MAX_DEEDS)


def save(decisions: Iterable[Decision]) -> str:
    """Returns the action's name. The same form from the same page has the same name, and so counts once."""
    action = name_of(request.path, sorted(request.form.items(multi=True)))
    exam().act(action, request.form["seen"], decisions)
    return action


def onward(endpoint: str, **values: Any) -> Response:
    """The reply to a form that was saved. The page's script goes to that address."""
    return Response("Saved.", 201, {"Location": url_for(endpoint, **values)}, mimetype="text/plain")


def changed(what: str) -> QuizgenError:
    return QuizgenError(f"{what} has changed since this page was shown.", "Reload it, and look again.")


def trouble(message: str, status: int) -> Response:
    if request.method == "POST":
        return Response(message, status, mimetype="text/plain")
    return Response(render_template("trouble.html", message=message), status)
