"""What is left, and who is done."""

from collections import Counter

from flask import Blueprint

from quizgen.desk.answers import by_part, heading, in_section
from quizgen.desk.pages import exam, page
from quizgen.desk.screens.review import KINDS, open_items
from quizgen.desk.screens.scans import waiting
from quizgen.desk.screens.written import standing_marks, to_be_marked

screen = Blueprint("todo", __name__)


@screen.get("/")
def show() -> str:
    written = []
    for target, answers in by_part(written=True).items():
        if answers := to_be_marked(answers):
            markers = Counter(event.by for one in answers for event in standing_marks(one))
            left = sum(one.part.is_waiting for one in answers)
            written.append((heading(target), left, len(answers), markers.most_common()))
    sections: dict[str, Counter[str]] = {}
    for result in exam().results.all():
        if result.student.section:
            sections.setdefault(result.student.section, Counter())[result.status] += 1
    return page(
        "todo.html",
        kinds=Counter(KINDS[item.kind] for item in open_items()),
        written=written,
        readings=len(waiting("reading")),
        ids=len(waiting("booklet")),
        students=Counter(result.status for result in in_section()),
        sections=sorted(sections.items()),
        unwritten=exam().unwritten(),
    )
