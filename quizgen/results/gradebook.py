"""Which cells of the LMS's gradebook quizgen may replace, and review items for those that it kept."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from quizgen.classfiles.gradebook_columns import is_called
from quizgen.classfiles.gradebooks import read_points
from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import Overwrite
from quizgen.records.events import Filled, Score, name_of
from quizgen.records.review import Option, ReviewItem
from quizgen.results.decisions import Decisions


def replaceable(decisions: Decisions, titles: Sequence[str]) -> set[tuple[str, Fraction | str]]:
    """The cells of one column that may be quizgen's own, or that a person gave up, each with its student.

    Once an export shows a grade, those that quizgen wrote before it can be there only by someone's hand.
    """
    cells: defaultdict[str, list[Fraction | str]] = defaultdict(list)
    events: list[Any] = [*decisions.of(Filled), *decisions.of(Overwrite)]
    for event in sorted(events, key=attrgetter("at")):
        match event.body:
            case Overwrite() as given_up if given_up.column in titles:
                for student, cell in given_up.cells.items():
                    cells[student].append(cell)
            case Filled() as fill if is_called(fill.name or fill.column, titles) or fill.column in titles:
                for student, grade in fill.found.items():
                    if grade in cells[student]:
                        del cells[student][: cells[student].index(grade)]
                for student in fill.grades.keys() - fill.kept:
                    cells[student].append(fill.grades[student])
    return {(student, cell) for student, own in cells.items() for cell in own}


def state_of(scores: Mapping[str, Score], decisions: Decisions) -> str:
    """A filled copy is up to date for as long as this stays the same."""
    shown = sorted((student, score.shown) for student, score in scores.items() if score.shown != "absent")
    return name_of(shown, [event.id for event in decisions.of(Overwrite)])


def kept_cells(decisions: Decisions) -> Iterator[ReviewItem]:
    """They put nobody under review: it is the LMS's grade that is in question."""
    for fill in {event.body.file: event.body for event in decisions.of(Filled) if not event.merged}.values():
        given_up = replaceable(decisions, [fill.column])
        facts = {
            student: name_of(
                "kept", student, cell, read_points(cell) is not None and fill.grades.get(student)
            )
            for student, cell in fill.kept.items()
        }
        kept = {
            s: cell
            for s, cell in fill.kept.items()
            if (s, cell) not in given_up and facts[s] not in decisions.accepted
        }
        graded = {student: cell for student, cell in kept.items() if student in fill.grades}
        every = [Option(f"To replace all {len(graded)} of these", (Overwrite(graded, fill.column),))] * (
            len(graded) > 1
        )
        for student, cell in kept.items():
            problem, options = f"'{fill.column}' has '{cell[:40]}' for this student", []
            if student in graded:
                problem += (
                    f", which quizgen didn't put there. The exam gives {short_text(fill.grades[student])}."
                )
                options = [
                    Option(
                        "To replace it at the next --gradebook", (Overwrite({student: cell}, fill.column),)
                    ),
                    *every,
                ]
            else:
                problem += " from an earlier run, but they are now absent. Only the LMS can clear it."
            item = ReviewItem("gradebook", f"results/{fill.file}", problem, student, facts=facts[student])
            yield replace(item, options=(item.accepting("To keep it"), *options))
