"""Finding an exam's column in a gradebook."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from quizgen.classfiles.directory import plain_id
from quizgen.classfiles.gradebooks import Gradebook
from quizgen.errors import Place, QuizgenError
from quizgen.numeric import Fraction

_NEARLY = 0.8  # the likeness of two titles at which one may be a slip for the other


def choose_column(book: Gradebook, name: str, *, is_asked: bool, otherwise: str = "") -> int | None:
    """None for a new column. `otherwise` is the title of the one to take if none has the name."""
    columns = book.columns
    named = [index for index, column in columns.items() if column.title == name]
    if not (named and is_asked):
        named = [index for index, one in columns.items() if is_called(name, (one.title, *one.names))]
    fit = [index for index in named if not columns[index].unfit]
    if len(fit) == 1:
        return fit[0]
    if fit:
        raise _ask(book, f"Several columns are called '{name}'.", fit)
    if named:
        raise _ask(book, f"The column '{columns[named[0]].title}' {columns[named[0]].unfit}.")
    fit = [index for index, column in columns.items() if not column.unfit]
    for index in (index for index in fit if columns[index].title == otherwise and not is_asked):
        return index
    if near := [
        index for index in fit if any(_resembles(name, one, is_asked) for one in columns[index].names)
    ]:
        raise _ask(book, f"No column is called '{name}', but some are nearly.", near)
    if book.new_column(name, Fraction(1)) is None:
        raise _ask(
            book, f"No column is called '{name}', and {book.layout.system}'s import can't make that one."
        )
    return None


def is_called(name: str, titles: Sequence[str]) -> bool:
    return _words(name) in map(_words, titles)


def _resembles(name: str, other: str, is_asked: bool) -> bool:
    ours, theirs = _words(name), _words(other)
    if not is_asked and theirs and (set(ours) <= set(theirs) or set(theirs) <= set(ours)):
        return True
    # 'Quiz 2' is no slip for 'Quiz 1'.
    first, second = " ".join(ours), " ".join(theirs)
    same_numbers = re.findall(r"\d+", first) == re.findall(r"\d+", second)
    return same_numbers and SequenceMatcher(None, first, second).ratio() >= _NEARLY


def _ask(book: Gradebook, problem: str, candidates: Sequence[int] = ()) -> QuizgenError:
    offered = candidates or [index for index, column in book.columns.items() if not column.unfit]
    fix = f"Create a column of points in {book.layout.system}, and export again."
    if book.new_column("A new title", Fraction(1)):
        fix = "For a new column, give --gradebook-column a new title."
    if offered:
        titles = "".join(f"\n    {book.columns[index].title}" for index in offered)
        fix += f" Or give --gradebook-column one of these:{titles}"
    return QuizgenError(problem, fix, Place(book.table.source))


def _words(title: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", plain_id(title)) or [title]
