"""The term's workbook and page."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from quizgen.classfiles.workbooks import Value, tables_workbook
from quizgen.numeric import Fraction, decimal_text, round_places, short_text
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.wording import Wording
from quizgen.reports.charts import histogram
from quizgen.reports.options import note_in_words
from quizgen.reports.term.exams import Entry
from quizgen.reports.term.figures import TOTAL_RULE, Group, Term
from quizgen.reports.term.sittings import Score

# Both files end in this. A program that saves one again drops it, so a person's edits are known as theirs.
_SIGNATURE = b"<!-- written by quizgen term -->\n"


def is_signed(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - len(_SIGNATURE), 0))
        return file.read() == _SIGNATURE


def term_page(term: Term) -> bytes:
    shares = [float(share) for row in term.students if (share := row.total.share) is not None]
    page = render_page(
        "quizgen.reports",
        "term.html",
        Wording(),
        HtmlWriter({}),
        term=term,
        rule=TOTAL_RULE,
        histogram=histogram(shares, None) if shares else None,
        unscored=_unscored,
        points=short_text,
        percent=lambda share: "–" if share is None else f"{decimal_text(100 * share, 0)}%",
    )
    return page.encode() + _SIGNATURE


def term_workbook(term: Term) -> bytes:
    titles = [exam.title for exam in term.exams]
    tables: dict[str, Iterable[list[Value]]] = {
        "Scores": _scores(term),
        "Exams": _exams(term),
        "Topics": _groups("topic", titles, term.topics),
        "Topics by student": _student_topics(term),
        "Sections": _groups("section", titles, [*term.sections, term.everyone]),
        "Mistakes": _mistakes(term),
        "Repeated mistakes": _repeats(term),
        "Notes": ([text] for text in ("notes", TOTAL_RULE, *term.notes)),
    }
    file = BytesIO(tables_workbook({name: list(rows) for name, rows in tables.items()}))
    with ZipFile(file, "a") as archive:
        archive.comment = _SIGNATURE
    return file.getvalue()


def _unscored(entry: Entry | None) -> str:
    """What stands in the place of a score, if there is none."""
    if entry is None:
        return "not listed"
    if entry.work.status != "graded":
        return entry.work.status
    return "" if entry.score.possible else "not counted"


def _percent(score: Score) -> Fraction | None:
    return None if score.share is None else round_places(100 * score.share, 2)


def _scores(term: Term) -> Iterator[list[Value]]:
    exams = [f"{exam.title} (of {short_text(exam.out_of)})" for exam in term.exams]
    totals = ["points", "possible", "percent of graded exams", "graded", "absent", "review", "made up"]
    yield ["student", "name", "section", *exams, *totals]
    for row in term.students:
        pairs = zip(term.exams, row.cells, strict=True)
        yield [
            row.student.id,
            row.student.name,
            row.student.section,
            *(
                entry.score.points if entry and entry.score.possible else _unscored(entry)
                for entry in row.cells
            ),
            *(row.total if row.total.possible else (None, None)),
            _percent(row.total),
            *(row.standing[status] for status in ("graded", "absent", "review")),
            "; ".join(exam.title for exam, entry in pairs if entry and exam.is_made_up(entry)),
        ]


def _exams(term: Term) -> Iterator[list[Value]]:
    yield ["exam", "issued", "out of", "mean %", "graded", "absent", "review", "folders", "make-ups"]
    for exam, score in zip(term.exams, term.everyone.cells, strict=True):
        yield [
            exam.title,
            exam.sittings[0].issued.date().isoformat(),
            exam.out_of,
            _percent(score),
            *(exam.count(status) for status in ("graded", "absent", "review")),
            *("; ".join(one.folder for one in group) for group in (exam.sittings, exam.make_ups)),
        ]


def _groups(kind: str, titles: list[str], groups: list[Group]) -> Iterator[list[Value]]:
    yield [kind, "students", *(f"{title} %" for title in titles), "term %"]
    for group in groups:
        yield [group.name, group.students, *map(_percent, group.cells), _percent(group.total)]


def _student_topics(term: Term) -> Iterator[list[Value]]:
    yield ["student", "name", *(f"{topic.name} %" for topic in term.topics)]
    for row in term.students:
        shares = (_percent(row.topics.get(topic.name, Score())) for topic in term.topics)
        yield [row.student.id, row.student.name, *shares]


def _mistakes(term: Term) -> Iterator[list[Value]]:
    counts = [f"{exam.title}: {what}" for exam in term.exams for what in ("made it", "could have")]
    yield ["mistake", "in words", "students who repeated it", *counts]
    for row in term.mistakes:
        cells = (count if cell[1] else None for cell in row.cells for count in cell)
        yield [row.name, row.words, row.repeaters, *cells]


def _repeats(term: Term) -> Iterator[list[Value]]:
    yield ["student", "name", "mistake", "in words", "times", "exams"]
    for row in term.students:
        for name, titles in row.repeated.items():
            yield [
                row.student.id,
                row.student.name,
                name,
                note_in_words(name),
                len(titles),
                "; ".join(titles),
            ]
