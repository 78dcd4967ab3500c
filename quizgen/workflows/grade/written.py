"""marks.csv, where the instructor gives the points for written parts."""

import hashlib
import re
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from quizgen.classfiles.answer_files import printed_number
from quizgen.classfiles.directory import Directory
from quizgen.classfiles.rosters import SHIFTED_ROW
from quizgen.classfiles.tables import MAX_TABLE_FILE, read_table, title_key, write_csv
from quizgen.errors import QuizgenError
from quizgen.exam.folder import MARKS, ExamFolder, read_ledger
from quizgen.files import read_bytes, write_file
from quizgen.numeric import short_text
from quizgen.records.key import Student
from quizgen.records.marks import Status
from quizgen.records.paper import Record
from quizgen.records.results import POINT_PLACES, PartResult, Problem, StudentResult
from quizgen.records.stored import encode
from quizgen.workflows.grade.pasting import either, for_student

_COLUMNS = ("student", "number", "question", "response", "points", "comment")
_OUTDATED = "outdated"  # a column that is added once a marked response has changed
_POINTS = re.compile(r"[0-9]{1,6}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20}")


class _Listing(Record, frozen=True):
    """What a part's row in marks.csv was written for."""

    digest: str  # of the response
    possible: Fraction | None = None
    earlier: tuple[str, ...] = ()  # the digests of the responses that it replaced


class WrittenMarks:
    """Rows are only ever added. Where a part has several, the last that isn't outdated counts."""

    def __init__(self, exam: ExamFolder, students: Sequence[Student]) -> None:
        self._path = exam.root / MARKS
        self._header = list(_COLUMNS)
        self._rows: list[list[str]] = []
        self._current: dict[str, dict[str, list[list[str]]]] = {}  # the rows by student, then number
        self._changed = False
        self._damaged = False
        self.problems: list[Problem] = []
        # A spreadsheet may alter the responses in marks.csv, so a digest of each is kept elsewhere.
        self._listed_path = exam.instructor / "written.json"
        noted = read_ledger(self._listed_path, dict[str, _Listing | str]) or {}  # text is the digest alone
        self._listed = {name: _Listing(one) if isinstance(one, str) else one for name, one in noted.items()}
        self._listed_before = dict(self._listed)
        if self._path.exists():
            try:
                self._read(Directory(students))
            except QuizgenError as error:
                self._damaged = True
                row = f" row {error.place.line}" if error.place and error.place.line else ""
                self.problems.append(Problem(MARKS + row, error.problem, error.fix))

    def _read(self, students: Directory) -> None:
        restore = f"Restore its header: {','.join(_COLUMNS)}."
        table = read_table(read_bytes(self._path, MAX_TABLE_FILE), MARKS, None, ["points"], restore)
        if not (table.columns(["student"]) and table.columns(["number"])):
            raise QuizgenError("The column 'student' or 'number' is missing.", restore)
        if shifted := next((row for row in table.rows if row.overflows), None):
            raise QuizgenError("This row has more cells than the header.", SHIFTED_ROW, table.place(shifted))
        lacking = [title for title in _COLUMNS if not table.columns([title])]
        self._header = [*table.header.cells, *lacking]
        zeros_lost = not any(row.cells[self._column("student")].startswith("0") for row in table.rows)
        outdated = table.columns([_OUTDATED])
        for row in table.rows:
            cells = [*row.cells, *[""] * len(lacking)]
            self._rows.append(cells)
            if outdated and cells[outdated[0]]:
                continue
            written, number = cells[self._column("student")], cells[self._column("number")]
            found = students.find(written, zeros_lost=zeros_lost)
            if len(found) == 1:
                own = self._current.setdefault(found[0].id, {})
                own.setdefault(printed_number(number) or number, []).append(cells)
            elif cells[self._column("points")]:
                problem = f"These points go unused: '{written}' fits no one student."
                fix = "Write the id as grades.csv does, or delete the row."
                self.problems.append(Problem(f"{MARKS} row {row.number}", problem, fix, written, number))

    def _column(self, title: str) -> int:
        return [title_key(one) for one in self._header].index(title)

    def apply(self, result: StudentResult) -> StudentResult:
        """The result with the points that were entered, and a problem for each part that still lacks them."""
        student = result.student.id
        if not result.parts:
            return result if result.problems else replace(result, problems=self._without_work(student))
        parts, problems = [], list(result.problems)
        for part in result.parts:
            try:
                parts.append(self._marked(student, part) if part.written else part)
            except QuizgenError as error:
                parts.append(part)
                problems.append(Problem(result.source, error.problem, error.fix, student, part.number))
        written = {part.number for part in parts if part.written}
        for number in self._with_points(student):
            if number not in written:
                problem = f"These points go unused: '{number}' is no written part of this student's paper."
                fix = "Correct the number, or delete the row."
                problems.append(Problem(MARKS, problem, fix, student, number))
        return replace(result, parts=tuple(parts), problems=tuple(problems))

    def _with_points(self, student: str) -> list[str]:
        own = self._current.get(student, {})
        return [number for number, rows in own.items() if rows[-1][self._column("points")]]

    def _without_work(self, student: str) -> tuple[Problem, ...]:
        if not (numbers := ", ".join(self._with_points(student))):
            return ()
        option = "If they sat the exam, to leave their other parts blank", for_student(student, answers={})
        fix = f"Correct the id, or clear the points if their work is ignored or withdrawn. {either(option)}"
        return (
            Problem(MARKS, "These points go unused: this student has no submission.", fix, student, numbers),
        )

    def _rows_of(self, student: str, part: PartResult) -> list[list[str]]:
        return self._current.get(student, {}).get(part.number, [])

    def _marked(self, student: str, part: PartResult) -> PartResult:
        if part.correction:
            cells = next(reversed(self._rows_of(student, part)), None)
        else:
            cells = None if self._damaged else self._row_for(student, part)
        text, comment = (cells[self._column(title)] if cells else "" for title in ("points", "comment"))
        part = replace(part, comment=comment)
        if part.correction or (not text and part.mark.status == "blank"):
            return part
        most = short_text(part.possible, POINT_PLACES)
        fix = f"In {MARKS}, enter 0 to {most} points in the row for {student} and {part.number}."
        if len(self._rows_of(student, part)) > 1:
            fix += " Of several, the last counts."
        if not text:
            raise QuizgenError("This written answer is waiting for its points.", fix)
        if not _POINTS.fullmatch(text) or (points := Fraction(text.replace(",", "."))) > Fraction(most):
            raise QuizgenError(f"'{text[:40]}' is not a number of points from 0 to {most}.", fix)
        points = min(points, part.possible)
        status: Status = "right" if points == part.possible else "partial" if points else "wrong"
        return replace(part, mark=replace(part.mark, status=status, points=points, problem=""))

    def _row_for(self, student: str, part: PartResult) -> list[str]:
        """The part's row. Points given to another response, or out of another maximum, don't carry over."""
        name, rows = f"{student} {part.number}", self._rows_of(student, part)
        digest = _digest(part.question, part.mark.response)
        before = self._listed.get(name, _Listing(digest))
        earlier = tuple(sorted({before.digest, *before.earlier} - {digest}))
        self._listed[name] = _Listing(digest, part.possible, earlier)
        # An older copy of the file may have been saved over this one, so each row is known by its text too.
        fitting = [row for row in rows if self._digest_of(row, part) not in earlier]
        same = before.digest == digest and before.possible in (None, part.possible)
        if same and fitting:
            self._outdate([row for row in rows if row not in fitting])
            return fitting[-1]
        if rows and not (rows[-1][self._column("points")] or rows[-1][self._column("comment")]):
            cells = rows[-1]
        else:
            self._rows.append(cells := [""] * len(self._header))
        self._outdate([row for row in rows if row is not cells])
        values = student, part.number, part.question, part.mark.response
        for title, value in zip(_COLUMNS, values, strict=False):
            cells[self._column(title)] = value
        self._changed = True
        return cells

    def _digest_of(self, cells: list[str], part: PartResult) -> str:
        return _digest(part.question, cells[self._column("response")].replace("\r\n", "\n"))

    def _outdate(self, rows: list[list[str]]) -> None:
        """The sign is in the row itself, so that sorting the file can't bring its points back."""
        if rows and _OUTDATED not in map(title_key, self._header):
            self._header.append(_OUTDATED)
            for cells in self._rows:
                cells.append("")
        for cells in rows:
            cells[self._column(_OUTDATED)] = "yes"
            self._changed = True

    def save(self) -> None:
        if self._changed:
            write_csv(self._path, self._header, self._rows)
        if self._listed != self._listed_before:
            write_file(self._listed_path, encode(self._listed))


def _digest(question: str, response: str) -> str:
    return hashlib.sha256(f"{question} {response}".encode(errors="replace")).hexdigest()[:16]
