"""Writing marks.csv, which shows each written part with the marks that stand."""

from collections import defaultdict
from collections.abc import Sequence

from quizgen.classfiles.answer_files import printed_number
from quizgen.classfiles.marks import COLUMNS
from quizgen.classfiles.tables import write_csv
from quizgen.errors import QuizgenError
from quizgen.exam.folder import MARKS, ExamFolder, stamp
from quizgen.exam.intake.marks import MarkReader, RowRef, hash_of, points_text, read_own_marks
from quizgen.records.decisions import WrittenMark
from quizgen.records.results import StudentResult
from quizgen.results.record import ExamRecord
from quizgen.results.script import Script, still_fits

_REF = COLUMNS.index("ref")


def write_marks(folder: ExamFolder, record: ExamRecord, results: Sequence[StudentResult]) -> None:
    """Rows keep their order and the marker's own columns. What can't be used stays as it was typed."""
    try:
        rows = read_own_marks(folder)
        reader = MarkReader(record, rows, MARKS)
    except QuizgenError:
        return
    parts = {row.line: (mark.student, mark.number) for row, mark in reader.marks}
    notes: defaultdict[object, dict[str, str]] = defaultdict(dict)
    for row in rows:
        notes[parts.get(row.line)] |= {title: text for title, text in row.others.items() if text}
    titles = list(rows[0].others) if rows else []
    faulty = {(record.roster.key(fault.student), printed_number(fault.number)) for fault in reader.faults}

    fresh: dict[object, list[list[str]]] = {}
    for result in results:
        written = [part for part in result.parts if part.written]
        script = record.script(case) if written and (case := record.cases.get(result.student.id)) else None
        for part in written:
            name = result.student.id, part.number
            if script and name not in faulty and (name in notes or not part.correction):
                own = [notes[name].get(title, "") for title in titles]
                fresh[name] = [[*cells, *own] for cells in _rows(record, script, part.number)]

    before, table, replaced = [[*row.cells.values(), *row.others.values()] for row in rows], [], set(fresh)
    for row, cells in zip(rows, before, strict=True):
        table += fresh.pop(parts[row.line], []) if parts.get(row.line) in replaced else [cells]
    table += [cells for added in fresh.values() for cells in added]
    try:
        if table != before:
            write_csv(folder.root / MARKS, [*COLUMNS, *map(str.strip, titles)], table)
    except QuizgenError:
        # Windows locks a file that is open in Excel. New refs alone can wait for the next run.
        if [cells[:_REF] for cells in table] != [cells[:_REF] for cells in before]:
            raise


def _rows(record: ExamRecord, script: Script, number: str) -> list[list[str]]:
    """One for each number of points that stands, so more than one only where markers disagree."""
    now, example = script.judged(number), WrittenMark(script.student, number, None)
    marks = [event.body for event in record.decisions.on(example) if still_fits(event.body.judged, now)]
    values = []
    for points in dict.fromkeys(mark.points for mark in marks if mark.points is not None) or [None]:
        comments = dict.fromkeys(one.comment for one in marks if one.points in (points, None) and one.comment)
        values.append((points_text(points), " ".join(comments)))
    behind = tuple(event.id for event in record.decisions.ever_on(example))
    ref = RowRef(stamp(record.key), now.seal, hash_of(values), behind)
    start, end = [script.student, number, now.question, now.response], [points_text(now.worth), str(ref)]
    return [[*start, *value, *end] for value in values]
