"""Filling this exam's column in a copy of the LMS's gradebook, and removing copies that are out of date."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classfiles.gradebook_columns import choose_column, is_called
from quizgen.classfiles.gradebook_rows import match_rows
from quizgen.classfiles.gradebooks import Column, Gradebook, read_points
from quizgen.classfiles.tables import MAX_TABLE_FILE, Row
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder
from quizgen.exam.format_1 import opened
from quizgen.files import read_bytes, shell_word, write_file
from quizgen.numeric import Fraction, round_places, short_text
from quizgen.records.events import Borrowed, Filled
from quizgen.records.results import StudentResult
from quizgen.results.decisions import Decisions
from quizgen.results.gradebook import replaceable, state_of
from quizgen.results.timeline import last_scores


class GradebookRequest(NamedTuple):
    path: Path
    column: str | None = None
    points: Fraction | None = None  # what the column is out of


class FilledGradebook(NamedTuple):
    path: Path
    column: str
    filled: int
    notes: list[str]
    steps: str  # how to import it


class GradebookFiller:
    """Reads the gradebook when it is made, so that a faulty one is refused before grading starts."""

    def __init__(self, request: GradebookRequest, folder: ExamFolder, encoding: str | None) -> None:
        key = folder.read_key()
        self._folder, self._root, self._place = folder, folder.root.resolve(), Place(str(request.path))
        self._name = request.column or key.title
        self._book = book = Gradebook(read_bytes(request.path, MAX_TABLE_FILE), str(request.path), encoding)
        self._lenders: dict[Path, Filled] = {}
        earlier = self._trace(request.path.resolve())
        title = earlier.column if earlier else ""
        self._index = choose_column(book, self._name, is_asked=bool(request.column), otherwise=title)
        column = (
            book.new_column(self._name, Fraction(1)) if self._index is None else book.columns[self._index]
        )
        assert column  # as choose_column found
        names = (column.title, *column.names)
        # The column is another exam's, and nobody asked for it by name.
        self._fills_gaps = bool(self._lenders and not request.column and not is_called(self._name, names))
        told = [
            one.body.out_of
            for one in folder.journal.all(Filled)
            if one.body.is_told and is_called(one.body.name, names)
        ]
        inherited = earlier.out_of if earlier and earlier.column == column.title else None
        self._told = request.points or (None if column.possible else inherited or next(reversed(told), None))
        match_rows(book, key.roster)
        if not (self._told or column.possible):
            fix = f"Look it up in {book.layout.system}, and give it once with --gradebook-points."
            raise QuizgenError(f"This file doesn't say what '{column.title}' is out of.", fix, self._place)

    def _trace(self, path: Path) -> Filled | None:
        """If the file is a copy that quizgen filled: how, and with the grades of which other exams."""
        home = path.parent.parent
        if path.parent.name != "results" or not ExamFolder(home).key_file.exists():
            return None
        earlier = self._last_fill(home, path.name)
        for lender in [home, *((home / way).resolve() for way in earlier.lenders)] if earlier else ():
            if lender != self._root and ExamFolder(lender).key_file.exists():
                self._lenders[lender] = self._last_fill(lender, path.name) or earlier  # type: ignore[assignment]
        return earlier

    def _last_fill(self, root: Path, file: str) -> Filled | None:
        if root == self._root:
            return _fills(self._folder).get(file)
        with opened(root) as folder:
            fill = _fills(folder).get(file)
            state = state_of(last_scores(folder.journal.events), folder.record().decisions)
        if fill and fill.state != state and (root / "results" / file).exists():
            fix = f"First grade {root} again, with --gradebook."
            raise QuizgenError(
                "Scores of its own exam have changed since this copy was filled.", fix, self._place
            )
        return fill

    def write(self, results: Sequence[StudentResult], decisions: Decisions, state: str) -> FilledGradebook:
        book, notes = self._book, []
        rows = match_rows(book, [result.student for result in results])
        graded = [result for result in results if result.status == "graded" and result.possible]
        totals = sorted({result.possible for result in graded or results if result.possible})
        stated = None if self._index is None else book.columns[self._index].possible
        out_of = self._told or stated or max(totals, default=None)
        if out_of is None:
            fix = "Give grade the students' answers too, or leave out --gradebook."
            raise QuizgenError("Nobody has a score to put in the gradebook.", fix, self._place)
        if self._index is None:
            column = book.new_column(self._name, out_of)
            assert column
            index = book.add(column)
            notes.append(f"No column was called '{self._name}', so the import will create it.")
        else:
            index, column = self._index, book.columns[self._index]
        notes += [
            "As a make-up, this fills gaps in the column that the earlier exam filled."
        ] * self._fills_gaps
        notes += _scale_notes(column, out_of, totals)

        listed = (one for one in graded if one.student.id in rows)
        grades = {one.student.id: round_places(out_of * one.points / one.possible, 2) for one in listed}
        absent = [one.student.id for one in results if one.status == "absent" and one.student.id in rows]
        ours = replaceable(decisions, (column.title, *column.names))
        found = {
            name: one for name, row in rows.items() if (one := read_points(book.cell(row, index))) is not None
        }
        kept = self._fill(grades, rows, index, ours)
        cells = {student: book.cell(rows[student], index) for student in absent}
        kept |= {student: cell for student, cell in cells.items() if (student, read_points(cell)) in ours}

        path = self._folder.results / f"gradebook-{book.layout.system.lower()}{book.suffix}"
        for root, fill in self._lenders.items():
            with opened(root) as lender:
                lender.journal.add(Borrowed(_way(path.resolve(), root), fill.state))
                lender.journal.commit()
        ways = tuple(_way(root, self._root) for root in self._lenders)
        fill = Filled(
            path.name,
            column.title,
            out_of,
            bool(self._told),
            state,
            grades,
            kept,
            ways,
            column.names[-1],
            found,
        )
        if _fills(self._folder).get(path.name) != fill:
            path.unlink(missing_ok=True)  # the journal must never speak of a newer copy than the one there
            self._folder.journal.add(fill)
            self._folder.journal.commit()
        write_file(path, book.content(index))
        steps = book.import_steps(column, is_new=self._index is None)
        return FilledGradebook(
            path, column.title, len(grades.keys() - kept), notes + _left_out(results, rows), steps
        )

    def _fill(
        self,
        grades: dict[str, Fraction],
        rows: dict[str, Row],
        index: int,
        ours: set[tuple[str, Fraction | str]],
    ) -> dict[str, str]:
        """Returns the cells that it kept, since someone else put them there."""
        kept = {}
        lent = {
            cell
            for fill in self._lenders.values()
            for cell in fill.grades.items()
            if cell[0] not in fill.kept
        }
        for student, grade in grades.items():
            cell = self._book.cell(rows[student], index)
            points = read_points(cell)
            is_ours = not cell or not ours.isdisjoint([(student, cell), (student, points)])
            if self._fills_gaps and not is_ours and (student, points) in lent:
                title = self._book.columns[index].title
                raise QuizgenError(
                    f"No column is called '{self._name}', and {student} has a grade in "
                    f"'{title}' already, so this may be no make-up for it.",
                    f"To replace such grades, add --gradebook-column {shell_word(title)}. "
                    "For a column of its own, give that option a new title.",
                    self._place,
                )
            if points != grade and (is_ours or (student, points) in lent):
                self._book.set_points(rows[student], index, grade)
            elif points != grade:
                kept[student] = cell
        return kept


def remove_outdated_copies(folder: ExamFolder, state: str) -> list[Path]:
    """One with earlier scores could only do harm. That goes for a make-up's copy that holds them, too."""
    states = {folder.results / name: fill.state for name, fill in _fills(folder).items()}
    for event in folder.journal.own(Borrowed):
        states[Path(os.path.normpath(folder.root.resolve() / event.body.file))] = event.body.state
    outdated = [
        path
        for path, then in states.items()
        if then != state and path.match("results/gradebook-*") and path.exists()
    ]
    for path in outdated:
        path.unlink()
    return outdated


def _fills(folder: ExamFolder) -> dict[str, Filled]:
    return {event.body.file: event.body for event in folder.journal.own(Filled)}


def _way(path: Path, start: Path) -> str:
    return Path(os.path.relpath(path, start) if path.drive == start.drive else path).as_posix()


def _scale_notes(column: Column, out_of: Fraction, totals: list[Fraction]) -> list[str]:
    notes, most = [], short_text(out_of)
    if totals and totals != [out_of]:
        span = " to ".join(dict.fromkeys(map(short_text, (totals[0], totals[-1]))))
        notes.append(f"The papers are out of {span}, so each score is scaled to be out of {most}.")
    if column.possible and column.possible not in (out_of, round_places(out_of, 2)):
        notes.append(f"The grades are out of {most}, but the column of {short_text(column.possible)}.")
    return notes


def _left_out(results: Sequence[StudentResult], rows: dict[str, Row]) -> list[str]:
    graded = [result for result in results if result.status == "graded"]
    groups = {
        "Graded, but not in the gradebook": [one for one in graded if one.student.id not in rows],
        "Left as they were, since their papers are worth no points": [
            one for one in graded if not one.possible
        ],
        "Left as they were, since they are under review": [one for one in results if one.status == "review"],
    }
    return [
        f"{why}: {', '.join(one.student.label for one in group)}." for why, group in groups.items() if group
    ]
