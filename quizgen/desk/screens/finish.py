"""Writing the results, and showing them."""

from collections import Counter

from flask import Blueprint, Response, request, send_from_directory

from quizgen.desk.pages import exam, onward, page
from quizgen.records.events import Scored
from quizgen.results.decisions import moment
from quizgen.workflows.grade import grade

screen = Blueprint("finish", __name__)


@screen.get("/finish")
def show() -> str:
    runs = exam().journal.own(Scored)
    return page(
        "finish.html",
        students=Counter(result.status for result in exam().results.all()),
        left=len(exam().results.review()),
        unwritten=exam().unwritten(),
        written=moment(runs[-1].at) if runs else "",
        folder=exam().folder.results,
        outcome=request.args,
    )


@screen.post("/finish")
def write() -> Response:
    summary = grade(exam().folder.root, marker=exam().journal.marker)
    return onward(
        ".show",
        changed=len(summary.changes or ()),
        withheld=len(summary.published.withheld) or None,
        removed=len(summary.outdated) or None,
    )


@screen.get("/results/<path:name>")
def result(name: str) -> Response:
    return send_from_directory(exam().folder.results.resolve(), name)
