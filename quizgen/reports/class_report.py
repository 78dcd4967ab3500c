"""The instructor's view of a class: `report.html` and `items.csv`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, median, stdev
from typing import NamedTuple

from quizgen.numeric import decimal_text, from_digits
from quizgen.records.key import Key
from quizgen.records.results import StudentResult
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.wording import Wording
from quizgen.reports.analysis import Analysis, Item
from quizgen.reports.charts import histogram
from quizgen.reports.copying import CopyPair
from quizgen.reports.key_check import LEAST_ANSWERS
from quizgen.reports.measures import LEAST_STUDENTS, chance_of_gaps
from quizgen.reports.review import ReviewRow

ITEM_COLUMNS = ("question", "answered", "difficulty", "discrimination", "flag", "blank")

_LEAST_PER_PAPER = 5
_SIGNIFICANT = 0.05
_MAX_MISTAKES = 8
_MAX_HARDEST = 3
_CLEARLY_HARDER = 0.05


class _PaperRow(NamedTuple):
    name: str
    students: int
    mean: float


class _Comparison(NamedTuple):
    papers: list[_PaperRow]  # those that enough students sat
    left_out: int
    chance: float | None
    differ: bool


def item_rows(analysis: Analysis) -> Iterator[tuple[object, ...]]:
    for item in analysis.items:
        figures = _figure(item.difficulty), _figure(item.discrimination)
        yield item.question, item.students, *figures, item.flag, item.blank


def report_html(
    key: Key,
    analysis: Analysis,
    results: Sequence[StudentResult],
    review: Sequence[ReviewRow],
    pairs: Sequence[CopyPair],
) -> str:
    scores = analysis.scores
    standing = Counter(result.status for result in results)
    return render_page(
        "quizgen.reports",
        "report.html",
        Wording(),
        HtmlWriter(key.images),
        title=key.title,
        analysis=analysis,
        standing=standing,
        review=review,
        names={student.id: student.name for student in (result.student for result in results)},
        left_out=standing["graded"] + standing["review"] - analysis.students,
        least=LEAST_STUDENTS,
        least_answers=LEAST_ANSWERS,
        hardest=_hardest(analysis.items),
        least_per_paper=_LEAST_PER_PAPER,
        mean=fmean(scores) if scores else None,
        median=median(scores) if scores else None,
        spread=stdev(scores) if len(scores) > 1 else None,
        histogram=histogram(scores, analysis.possible) if scores else None,
        mistakes=analysis.mistakes[:_MAX_MISTAKES],
        comparison=_compare_papers(analysis) if (key.copies or 1) > 1 and scores else None,
        pairs=pairs,
        figure=lambda value, places=3: _figure(value, places).replace("-", "−") or "–",
        percent=lambda share, places=0: "–" if share is None else f"{_figure(100 * share, places)}%",
    )


def _figure(value: float | None, places: int = 3) -> str:
    # Without the first rounding, a share that lies on a half could fall either way.
    return "" if value is None else decimal_text(from_digits(f"{value:.12f}"), places)


def _hardest(items: Sequence[Item]) -> list[str]:
    """Up to a third of the questions, each clearly harder than those left out."""
    ranked = sorted((one.difficulty, one.question) for one in items if one.difficulty is not None)
    count = min(_MAX_HARDEST, (len(ranked) + 1) // 3)
    return [question for share, question in ranked[:count] if share < ranked[count][0] - _CLEARLY_HARDER]


def _compare_papers(analysis: Analysis) -> _Comparison:
    groups = {name: one for name, one in analysis.scores_by_paper.items() if len(one) >= _LEAST_PER_PAPER}
    chance = chance_of_gaps(list(groups.values()))
    return _Comparison(
        [_PaperRow(name, len(scores), fmean(scores)) for name, scores in groups.items()],
        len(analysis.scores_by_paper) - len(groups),
        chance,
        chance is not None and chance < _SIGNIFICANT,
    )
