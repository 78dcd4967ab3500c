"""The practice page: the course, the wording and each question's pack, in one file."""

from collections.abc import Mapping, Sequence

from quizgen.authoring.template import Template
from quizgen.english import section
from quizgen.practice.course import Course
from quizgen.practice_page.packs import Pack
from quizgen.records.paper import LETTERS, LookupName
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.lookup_tables import lookup_table
from quizgen.rendering.wording import Wording

_SCRIPT_SECTIONS = ("practice", "practice-page", "take", "verdicts")


def practice_html(
    title: str, packs: Mapping[Template, Pack], tables: Sequence[LookupName], wording: Wording
) -> str:
    course = Course(packs)
    entries = [entry for topic in course.topics for entry in course.entries(topic)]
    keys = [f"{name}.{entry}" for name in _SCRIPT_SECTIONS for entry in section(name)]
    settings = {
        "entries": [
            {
                "name": entry.name,
                "topic": entry.topic,
                "level": entry.level,
                "fixed": entry.fixed,
                "marked": [part.label for part in entry.template.parts if part.type != "written"],
            }
            for entry in entries
        ],
        "letters": LETTERS,
        "wording": {key: wording.template(key) for key in keys},
    }
    return render_page(
        "quizgen.practice_page",
        "practice.html",
        wording,
        HtmlWriter({}),
        title=title,
        course=course,
        settings=settings,
        packs=[packs[entry.template].text for entry in entries],
        symbols=frozenset().union(*(one.symbols for one in packs.values())),
        tables=[lookup_table(name, wording) for name in tables],
    )
