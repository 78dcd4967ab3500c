"""Errors that carry a place and a fix."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self


class Place(NamedTuple):
    file: str
    line: int | None = None
    question: str | None = None

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return where if self.question is None else f"{where} (question {self.question})"


class QuizgenError(Exception):
    """A fault in the user's input: what is wrong, how to put it right, and where."""

    def __init__(self, problem: str, fix: str = "", place: Place | None = None) -> None:
        super().__init__(problem, fix, place)
        self.problem = problem
        self.fix = fix
        self.place = place

    def at(self, place: Place | None) -> Self:
        """Supply the place, unless a more exact one is known already."""
        self.place = self.place or place
        return self

    def __str__(self) -> str:
        text = self.problem if self.place is None else f"{self.place}: {self.problem}"
        return f"{text}\n  Fix: {self.fix}" if self.fix else text


class BadDraw(QuizgenError):
    """A fault of these particular numbers, which another draw may not have."""


class ManyErrors(QuizgenError):
    """Every fault that one run found."""

    def __init__(self, errors: list[QuizgenError]) -> None:
        super().__init__(errors[0].problem, errors[0].fix, errors[0].place)
        self.args = (errors,)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


def each_error(error: QuizgenError) -> list[QuizgenError]:
    return error.errors if isinstance(error, ManyErrors) else [error]


def raise_all(errors: Iterable[QuizgenError]) -> None:
    """Raise the errors together, each once. Do nothing if there are none."""
    distinct = list({str(one): one for error in errors for one in each_error(error)}.values())
    if distinct:
        raise distinct[0] if len(distinct) == 1 else ManyErrors(distinct)


@contextmanager
def collecting(errors: list[QuizgenError], place: Place | None = None) -> Iterator[None]:
    """Note a fault and carry on, so that one run can report them all."""
    try:
        yield
    except QuizgenError as error:
        errors.extend(one.at(place) for one in each_error(error))


def abridged(names: Sequence[str], most: int = 5) -> str:
    """The first few, for a message: 'a, b, ...'."""
    return ", ".join([*names[:most], "..."] if len(names) > most else names)


def suggestion(word: str, known: Iterable[str], otherwise: str) -> str:
    """The fix for an unknown name: the nearest known one, if any is near."""
    from difflib import get_close_matches

    by_case = {name.casefold(): name for name in known}
    near = get_close_matches(word[:100].casefold(), by_case, n=1)
    return f"Did you mean '{by_case[near[0]]}'? {otherwise}".strip() if near else otherwise
