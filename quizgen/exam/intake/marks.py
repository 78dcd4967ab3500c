"""Reading the rows of marks.csv, or of a copy, as marks for particular responses."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from quizgen.classfiles.answer_files import printed_number
from quizgen.classfiles.marks import MarkRow, read_marks
from quizgen.classfiles.tables import MAX_TABLE_FILE
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import MARKS, ExamFolder, stamp
from quizgen.files import read_bytes
from quizgen.numeric import Fraction, from_digits, short_text
from quizgen.records.decisions import Judged, WrittenMark
from quizgen.records.events import Rekeyed, name_of
from quizgen.records.evidence import Fault
from quizgen.records.results import POINT_PLACES
from quizgen.results.record import ExamRecord
from quizgen.results.script import Script

Value: TypeAlias = tuple[str, str]  # points and comment, as a row shows them
BLANK: Value = "", ""
_POINTS = re.compile(r"[0-9]{1,6}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20}")


class RowRef(NamedTuple):
    """What a row was written for. By it, a row says only what a marker changed, however old its copy is."""

    exam: str
    seal: str  # of the response and its worth
    shown: str  # a hash of the points and comments that the part's rows had
    marks: tuple[str, ...]  # the ids of the decisions behind those

    def __str__(self) -> str:
        return "-".join((self.exam, self.seal, self.shown, *self.marks))


def ref_of(row: MarkRow) -> RowRef | None:
    exam, *rest = row.cells["ref"].lower().split("-")
    return RowRef(exam, rest[0], rest[1], tuple(rest[2:])) if len(rest) > 1 else None


def points_text(points: Fraction | None) -> str:
    return "" if points is None else short_text(points, POINT_PLACES)


def hash_of(values: Iterable[Value]) -> str:
    return name_of(sorted({(points, " ".join(comment.split())) for points, comment in values} - {BLANK}))[:6]


def read_own_marks(folder: ExamFolder) -> list[MarkRow]:
    path = folder.root / MARKS
    return read_marks(read_bytes(path, MAX_TABLE_FILE), MARKS) if path.exists() else []


class MarkReader:
    def __init__(self, record: ExamRecord, rows: Sequence[MarkRow], source: str) -> None:
        if {ref.exam for ref in map(ref_of, rows) if ref} - {stamp(record.key)}:
            raise QuizgenError("This holds another exam's marks.", "Give it to that exam.", Place(source))
        self._record = record
        self._zeros_lost = not any(row.cells["student"].startswith("0") for row in rows)
        self.marks: list[tuple[MarkRow, WrittenMark]] = []
        self.faults: list[Fault] = []
        for row in rows:
            try:
                self.marks.append((row, self._mark(row)))
            except QuizgenError as error:
                whose = row.cells["student"], row.cells["number"]
                if row.cells["points"]:
                    self.faults.append(Fault(f"{source} row {row.line}", error.problem, error.fix, *whose))

    def _mark(self, row: MarkRow) -> WrittenMark:
        cells, roster, ref = row.cells, self._record.roster, ref_of(row)
        student, number = cells["student"], printed_number(cells["number"]) or cells["number"]
        if not roster.knows(student) or len(roster.find(student, zeros_lost=self._zeros_lost or not ref)) > 1:
            fix = "Write the id as grades.csv does, or delete the row."
            raise QuizgenError(f"These points go unused: '{student}' fits no one student.", fix)
        case = self._record.cases.get(student)
        script = self._record.script(case) if case else None
        judged = Judged(
            ref.seal if ref else "", cells["question"], cells["response"], _number(cells["worth"])
        )
        most = judged.worth
        if script and number in script.slots and script.slots[number].written:
            now = script.judged(number)
            if ref is None:
                judged = self._by_text(judged, script, number)
            elif ref.seal == now.seal:
                judged = now
            most = most if ref and judged is not now else now.worth
        elif ref is None:  # with one, the work may be in a copy of the folder that is yet to be merged
            problem = f"These points go unused: '{number}' is no written part of a paper that they sat."
            raise QuizgenError(problem, "Correct the id or the number, or delete the row.")
        student = case.student.id if case else student
        return WrittenMark(student, number, _points(cells["points"], most), cells["comment"], judged)

    def _by_text(self, said: Judged, script: Script, number: str) -> Judged:
        """What a row without a `ref` judged. If it gives no worth, it may predate a rekey."""
        now, target = script.judged(number), script.slots[number].target
        worths = (dict(event.body.worths).get(target) for event in self._record.decisions.of(Rekeyed))
        worth = said.worth or next((one for one in worths if one not in (None, now.worth)), now.worth)
        said = Judged("", said.question or now.question, said.response or now.response, worth)
        then, present = ((one.question, one.response.split(), points_text(one.worth)) for one in (said, now))
        return now if then == present else said


def _number(text: str) -> Fraction | None:
    return from_digits(text.replace(",", ".")) if _POINTS.fullmatch(text) else None


def _points(text: str, most: Fraction | None) -> Fraction | None:
    points = _number(text)
    if text and (points is None or (most is not None and points > from_digits(points_text(most)))):
        problem = f"'{text[:40]}' is not a number of points from 0 to {points_text(most) or 'its worth'}."
        raise QuizgenError(problem, "Correct it.")
    return min(points, most) if points and most else points
