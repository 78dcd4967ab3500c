"""Filling this exam's column in a copy of the LMS's gradebook."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from quizgen.classfiles.directory import plain_id
from quizgen.classfiles.gradebook_rows import match_rows
from quizgen.classfiles.gradebooks import Column, Gradebook, read_points
from quizgen.classfiles.tables import MAX_TABLE_FILE, Row
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder, read_ledger
from quizgen.files import read_bytes, shell_word, write_file
from quizgen.numeric import round_places, short_text
from quizgen.records.key import Key
from quizgen.records.paper import Record
from quizgen.records.results import StudentResult
from quizgen.records.stored import encode

_NOTE_FILE = ".gradebook.json"
_OUTDATED_FILE = "outdated-gradebooks.json"
_COPY_NAME = re.compile(r"gradebook-[a-z]+\.[a-z]+")
_NEARLY = 0.8  # the likeness of two titles at which one may be a slip for the other


class GradebookRequest(NamedTuple):
    path: Path
    column: str | None = None
    points: Fraction | None = None  # what the column is out of


class FilledGradebook(NamedTuple):
    path: Path
    column: str
    filled: int
    notes: list[str]
    warnings: list[str]
    steps: str  # how to import it


class _Note(Record, frozen=True):
    """Kept beside a copy, for the make-up exam that is given it."""

    file: str
    exam: str
    column: str
    out_of: Fraction


class GradebookFiller:
    """Reads the gradebook when it is made, so that a faulty one is refused before grading starts."""

    def __init__(self, request: GradebookRequest, exam: ExamFolder, key: Key, encoding: str | None) -> None:
        self._request = request
        self._title = key.title
        self._name = request.column or key.title
        self._place = Place(str(request.path))
        self._book = Gradebook(read_bytes(request.path, MAX_TABLE_FILE), str(request.path), encoding)
        self._earlier = _note_on(request.path)
        home = ExamFolder(request.path.resolve().parent.parent)
        if self._earlier and home.root != exam.root.resolve() and request.path.name in _outdated(home):
            fix = f"First grade {home.root} again, with this file as its --gradebook."
            raise QuizgenError(
                "Scores of its own exam have changed since this copy was filled.", fix, self._place
            )
        self._fills_gaps = False  # the column is another exam's, and nobody asked for it by name
        self._index = self._choose_column()  # None for a new column
        match_rows(self._book, key.roster)

    def _choose_column(self) -> int | None:
        columns = self._book.columns
        named = [index for index, column in columns.items() if column.title == self._name]
        if not (named and self._request.column):
            words = _words(self._name)
            named = [index for index, one in columns.items() if words in map(_words, (one.title, *one.names))]
        fit = [index for index in named if not columns[index].unfit]
        if len(fit) == 1:
            return fit[0]
        if fit:
            raise self._ask(f"Several columns are called '{self._name}'.", fit)
        if named:
            raise self._ask(f"The column '{columns[named[0]].title}' {columns[named[0]].unfit}.")
        fit = [index for index, column in columns.items() if not column.unfit]
        if self._earlier and not self._request.column:
            for index in (index for index in fit if columns[index].title == self._earlier.column):
                self._fills_gaps = self._earlier.exam != self._title
                return index
        if near := [index for index in fit if any(map(self._resembles, columns[index].names))]:
            raise self._ask(f"No column is called '{self._name}', but some are nearly.", near)
        if self._book.new_column(self._name, Fraction(1)) is None:
            system = self._book.layout.system
            raise self._ask(f"No column is called '{self._name}', and {system}'s import can't make that one.")
        return None

    def _resembles(self, name: str) -> bool:
        ours, theirs = _words(self._name), _words(name)
        if not self._request.column and theirs and (set(ours) <= set(theirs) or set(theirs) <= set(ours)):
            return True
        # 'Quiz 2' is no slip for 'Quiz 1'.
        first, second = " ".join(ours), " ".join(theirs)
        same_numbers = re.findall(r"\d+", first) == re.findall(r"\d+", second)
        return same_numbers and SequenceMatcher(None, first, second).ratio() >= _NEARLY

    def _ask(self, problem: str, candidates: Sequence[int] = ()) -> QuizgenError:
        columns = self._book.columns
        offered = candidates or [index for index, column in columns.items() if not column.unfit]
        fix = f"Create a column of points in {self._book.layout.system}, and export again."
        if self._book.new_column("A new title", Fraction(1)):
            fix = "For a new column, give --gradebook-column a new title."
        if offered:
            titles = "".join(f"\n    {columns[index].title}" for index in offered)
            fix += f" Or give --gradebook-column one of these:{titles}"
        return QuizgenError(problem, fix, self._place)

    def write(self, folder: Path, results: Sequence[StudentResult]) -> FilledGradebook:
        book = self._book
        rows = match_rows(book, [result.student for result in results])
        graded = [result for result in results if result.status == "graded" and result.possible]
        totals = sorted({result.possible for result in graded or results if result.possible})
        column = None if self._index is None else book.columns[self._index]
        stated = column.possible if column else None
        if column and not stated and self._earlier and self._earlier.column == column.title:
            stated = self._earlier.out_of
        out_of = self._request.points or stated or max(totals, default=None)
        if out_of is None:
            fix = "Give grade the students' answers too, or leave out --gradebook."
            raise QuizgenError("Nobody has a score to put in the gradebook.", fix, self._place)

        notes = []
        if column is None or self._index is None:
            column = book.new_column(self._name, out_of)
            assert column  # as _choose_column found
            index = book.add(column)
            notes.append(f"No column was called '{self._name}', so the import will create it.")
        else:
            index = self._index
        if self._fills_gaps:
            notes.append("As a make-up, this fills gaps in the column that the earlier exam filled.")
        if not (self._request.points or stated):
            self._check_fits(column, index, out_of)
        warnings = self._scale_warnings(column, out_of, totals)
        listed = [(result, rows[result.student.id]) for result in graded if result.student.id in rows]
        warnings += self._fill(listed, column, index, out_of)
        absent = (one for one in results if one.status == "absent" and one.student.id in rows)
        holding = [one for one in absent if not self._fills_gaps and book.cell(rows[one.student.id], index)]
        warnings += _left_out(results, rows, holding)

        path = folder / f"gradebook-{book.layout.system.lower()}{book.suffix}"
        write_file(path, book.content())
        others = [note for note in _notes_in(folder) if note.file != path.name]
        write_file(
            folder / _NOTE_FILE, encode([*others, _Note(path.name, self._title, column.title, out_of)])
        )
        steps = book.import_steps(column, is_new=self._index is None)
        return FilledGradebook(path, column.title, len(listed), notes, warnings, steps)

    def _check_fits(self, column: Column, index: int, out_of: Fraction) -> None:
        """Where the export doesn't say what a column is out of, its grades may show that it is more."""
        highest = max(read_points(self._book.cell(row, index)) or Fraction(0) for row in self._book.rows)
        if highest > out_of:
            raise QuizgenError(
                f"The column '{column.title}' holds a grade of {short_text(highest)}, "
                f"but this exam is out of {short_text(out_of)}.",
                "Say what the column is out of with --gradebook-points.",
                self._place,
            )

    def _scale_warnings(self, column: Column, out_of: Fraction, totals: list[Fraction]) -> list[str]:
        warnings, most, system = [], short_text(out_of), self._book.layout.system
        if totals and totals != [out_of]:
            span = " to ".join(dict.fromkeys(map(short_text, (totals[0], totals[-1]))))
            warnings.append(f"The papers are out of {span}, so each score is scaled to be out of {most}.")
        if column.possible and column.possible != round_places(out_of, 2) and column.possible != out_of:
            warnings.append(f"The grades are out of {most}, but the column of {short_text(column.possible)}.")
        elif not column.possible:
            warnings.append(
                f"The grades are out of {most}, and the file gives the column no maximum. "
                f"See that it is {most} in {system}, or give its maximum with --gradebook-points."
            )
        return warnings

    def _fill(
        self, listed: list[tuple[StudentResult, Row]], column: Column, index: int, out_of: Fraction
    ) -> list[str]:
        """Returns a line for each grade that it replaces."""
        replaced = []
        for result, row in listed:
            points = round_places(out_of * result.points / result.possible, 2)
            before = self._book.cell(row, index)
            if read_points(before) == points:
                continue
            if before and self._fills_gaps:
                raise QuizgenError(
                    f"No column is called '{self._name}', and {result.student.id} has a grade in "
                    f"'{column.title}' already, so this may be no make-up for it.",
                    f"To replace such grades, add --gradebook-column {shell_word(column.title)}. "
                    "For a column of its own, give that option a new title.",
                    self._place,
                )
            if before:
                replaced.append(
                    f"Replaced {result.student.id}'s grade of {before} with {short_text(points)}."
                )
            self._book.set_points(row, index, points)
        return replaced


def _left_out(
    results: Sequence[StudentResult], rows: dict[str, Row], absent_with_grades: list[StudentResult]
) -> list[str]:
    graded = [result for result in results if result.status == "graded"]
    groups = {
        "Graded, but not in the gradebook": [one for one in graded if one.student.id not in rows],
        "Left as they were, since their papers are worth no points": [
            one for one in graded if not one.possible
        ],
        "Left as they were, since they are under review": [one for one in results if one.status == "review"],
        "Absent, but left with the grade that the column has": absent_with_grades,
    }
    return [
        f"{why}: {', '.join(f'{one.student.id} {one.student.name}'.strip() for one in group)}."
        for why, group in groups.items()
        if group
    ]


def _words(title: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", plain_id(title)) or [title]


def _note_on(path: Path) -> _Note | None:
    """What an earlier run filled in this file, if one wrote it."""
    return next((note for note in _notes_in(path.parent) if note.file == path.name), None)


def _notes_in(folder: Path) -> list[_Note]:
    kind: Any = list[_Note] | _Note  # a lone note may stand without its list
    notes = read_ledger(folder / _NOTE_FILE, kind) or []
    return notes if isinstance(notes, list) else [notes]


def _outdated(exam: ExamFolder) -> list[str]:
    return read_ledger(exam.instructor / _OUTDATED_FILE, list[str]) or []


def outdated_copies(exam: ExamFolder, filled: FilledGradebook | None, *, scores_changed: bool) -> list[str]:
    """A warning for each copy that has not been filled since a score last changed."""
    known = _outdated(exam)
    own = (path for path in sorted(exam.results.iterdir()) if _COPY_NAME.fullmatch(path.name))
    copies = (path for path in own if not filled or path != filled.path)
    outdated = [path for path in copies if scores_changed or path.name in known]
    if (names := [path.name for path in outdated]) != known:
        write_file(exam.instructor / _OUTDATED_FILE, encode(names))
    return [
        f"{path} has the earlier scores. Grade again with --gradebook before you import it."
        for path in outdated
    ]
