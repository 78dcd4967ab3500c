"""marks.csv and its copies: rows become decisions, and the folder's own file shows those that stand.

Each row's `ref` says which exam, response and worth it is for, and what it showed. So a row speaks only by
what a marker changed in it, however old its copy is.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from quizgen.classfiles.answer_files import printed_number
from quizgen.classfiles.marks import COLUMNS, MarkRow, read_marks
from quizgen.classfiles.tables import MAX_TABLE_FILE, write_csv
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import MARKS, ExamFolder, stamp
from quizgen.exam.journal import Journal
from quizgen.files import read_bytes
from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import Judged, WrittenMark
from quizgen.records.events import Event, Rekeyed, name_of
from quizgen.records.evidence import Fault
from quizgen.records.results import POINT_PLACES, StudentResult
from quizgen.results.record import ExamRecord
from quizgen.results.script import Script

Value: TypeAlias = tuple[str, str]  # points and comment, as a row shows them
_POINTS = re.compile(r"[0-9]{1,6}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20}")


class _Ref(NamedTuple):
    exam: str
    seal: str
    shown: str  # a hash of the values
    marks: tuple[str, ...]  # the ids of the decisions behind those

    def __str__(self) -> str:
        return "-".join((*self[:3], *self.marks))

    @classmethod
    def read(cls, text: str) -> "_Ref | None":
        exam, *rest = text.lower().split("-")
        return cls(exam, rest[0], rest[1], tuple(rest[2:])) if len(rest) > 1 else None


def _text(points: Fraction | None) -> str:
    return "" if points is None else short_text(points, POINT_PLACES)


def _number(text: str) -> Fraction | None:
    return Fraction(text.replace(",", ".")) if _POINTS.fullmatch(text) else None


def _value(mark: WrittenMark) -> Value:
    return _text(mark.points), " ".join(mark.comment.split())


def _hash(values: Iterable[Value]) -> str:
    return name_of(sorted(set(values) - {("", "")}))[:6]


def has_refs(rows: Sequence[MarkRow]) -> bool:
    return any(_Ref.read(row.cells["ref"]) for row in rows)


class MarkReader:
    def __init__(self, record: ExamRecord, rows: Sequence[MarkRow], source: str) -> None:
        self._record, self._source = record, source
        self._zeros_lost = not any(row.cells["student"].startswith("0") for row in rows)
        self.faults: list[Fault] = []
        self.marks: list[tuple[MarkRow, WrittenMark]] = []
        if any(
            ref and ref.exam != stamp(record.key) for ref in (_Ref.read(row.cells["ref"]) for row in rows)
        ):
            raise QuizgenError(
                "This holds another exam's marks.", "Give it to that exam's folder.", Place(source)
            )
        for row in rows:
            written, number = row.cells["student"], row.cells["number"]
            try:
                self.marks.append((row, self._mark(row)))
            except QuizgenError as error:
                if row.cells["points"]:
                    self.faults.append(
                        Fault(f"{source} row {row.line}", error.problem, error.fix, written, number)
                    )

    def _mark(self, row: MarkRow) -> WrittenMark:
        cells, record = row.cells, self._record
        student, number = cells["student"], printed_number(cells["number"]) or cells["number"]
        case, ref = record.cases.get(student), _Ref.read(cells["ref"])
        is_twin = len(record.roster.find(student, zeros_lost=self._zeros_lost)) > 1
        if is_twin or not (case or (ref and record.roster.knows(student))):
            fix = "Write the id as grades.csv does, or delete the row."
            raise QuizgenError(f"These points go unused: '{student}' fits no one student.", fix)
        script = record.script(case) if case else None
        now = (
            script.judged(number)
            if script and number in script.slots and script.slots[number].written
            else None
        )
        if now is None and ref is None:
            problem = f"These points go unused: '{number}' is no written part of their paper."
            raise QuizgenError(problem, "Correct the number, or delete the row.")
        judged = Judged(
            ref.seal if ref else "", cells["question"], cells["response"], _number(cells["worth"])
        )
        if script and now:
            judged = (
                now
                if ref and ref.seal == now.seal
                else judged
                if ref
                else self._unsealed(judged, script, number)
            )
        points, most = _number(cells["points"]), now.worth if now and not judged.seal else judged.worth
        if cells["points"] and (points is None or (most is not None and points > Fraction(_text(most)))):
            problem = (
                f"'{cells['points'][:40]}' is not a number of points from 0 to {_text(most) or 'its worth'}."
            )
            raise QuizgenError(problem, "Correct it.")
        points = points and min(points, most if most is not None else points)
        return WrittenMark(case.student.id if case else student, number, points, cells["comment"], judged)

    def _unsealed(self, said: Judged, script: Script, number: str) -> Judged:
        """A row without a `ref` is known by its text. Without a worth too, it may predate a rekey."""
        now, target = script.judged(number), script.slots[number].target
        rekeys = self._record.decisions.of(Rekeyed)
        earlier = [
            worth
            for one in rekeys
            for part, worth in one.body.worths
            if part == target and worth != now.worth
        ]
        worth = said.worth or next(iter(earlier), now.worth)
        same_text = not said.response or said.response.split() == now.response.split()
        if same_text and _text(worth) == _text(now.worth) and said.question in ("", now.question):
            return now
        return Judged("", said.question or now.question, said.response or now.response, worth)

    def decide(self, journal: Journal, place: str = "") -> None:
        """Add what the rows say anew. `place` is where a copy came from; the folder's own file has none."""
        groups: defaultdict[tuple[str, str, str, _Ref | None], list[WrittenMark]] = defaultdict(list)
        for row, mark in self.marks:
            ref = _Ref.read(row.cells["ref"])
            groups[mark.student, mark.number, mark.judged.seal, ref].append(mark)
        ever = {
            (event.body.student, event.body.number, _value(event.body), event.body.judged.seal)
            for event in journal.all(WrittenMark)
        }
        for (*_, ref), marks in groups.items():
            said = list({_value(mark): mark for mark in marks if _value(mark) != ("", "")}.values())
            if ref:
                self._decide_changes(journal, said or marks[:1] * (not place), ref, place)
            else:
                self._decide_unsealed(journal, said, place, ever)

    def _add(
        self, journal: Journal, mark: WrittenMark, undoes: Sequence[str], place: str, name: str = ""
    ) -> None:
        """Within a later copy from the same place, a changed cell is a correction."""
        standing = [one for one in self._record.decisions.on(mark) if place and one.entry == place]
        own = [one.id for one in standing if _value(one.body) != _value(mark)]
        name = name or name_of(mark.student, mark.number, _value(mark), mark.judged.seal, undoes)[:10]
        if name in journal and own and len(own) == len(standing):  # it has gone back, so a person must look
            name, own = name_of(name, own)[:10], []
        journal.add(mark, name, via=self._source, entry=place, undoes=tuple(sorted({*undoes, *own})))

    def _decide_changes(self, journal: Journal, said: Sequence[WrittenMark], ref: _Ref, place: str) -> None:
        unknown = [name for name in ref.marks if name not in journal]
        if _hash(map(_value, said)) != ref.shown:
            for mark in said:
                self._add(journal, mark, ref.marks, place)
        elif unknown and ref.shown != _hash([]):  # decided in a copy of the folder that has not been merged
            for mark in said:
                self._add(journal, mark, (), place, unknown[0] if len(said) == 1 else "")

    def _decide_unsealed(
        self, journal: Journal, said: Sequence[WrittenMark], place: str, ever: Collection[object]
    ) -> None:
        alive = self._record.decisions.ever_on(said[0]) if said else []
        known = {(_value(event.body), event.body.judged.seal) for event in alive}
        shown = {_value(event.body) for event in alive if event.body.judged.seal == said[0].judged.seal}
        is_choice = not place and {_value(mark) for mark in said} < shown
        for mark in said:
            names = [event.id for event in alive]
            if (_value(mark), mark.judged.seal) in known and not is_choice:
                continue
            if is_choice or (mark.student, mark.number, _value(mark), mark.judged.seal) not in ever:
                kept = {
                    event.id for event in alive if _value(event.body) in map(_value, said) and not is_choice
                }
                replaced = (
                    [name for name in names if name not in kept] if mark.judged.seal and not place else []
                )
                self._add(journal, mark, replaced, place)
            elif not place:  # points that were changed since have come back
                self._add(journal, mark, (), place, name_of(mark, names)[:10])


def read_own_marks(folder: ExamFolder) -> list[MarkRow]:
    path = folder.root / MARKS
    return read_marks(read_bytes(path, MAX_TABLE_FILE), MARKS) if path.exists() else []


def write_marks(folder: ExamFolder, record: ExamRecord, results: Sequence[StudentResult]) -> None:
    """Rows keep their order and the marker's own columns. What can't be used stays as it was typed."""
    try:
        rows = read_own_marks(folder)
        reader = MarkReader(record, rows, MARKS)
    except QuizgenError:
        return
    current = dict(_current_rows(record, results))
    parts = {row.line: (mark.student, mark.number) for row, mark in reader.marks}
    for fault in reader.faults:
        current.pop((record.roster.key(fault.student), printed_number(fault.number) or ""), None)
    others: defaultdict[object, dict[str, str]] = defaultdict(dict)
    for row in rows:
        others[parts.get(row.line)] |= {title: text for title, text in row.others.items() if text}
    titles = list(rows[0].others) if rows else []

    def shown(part: tuple[str, str]) -> list[list[str]]:
        own = [others[part].get(title, "") for title in titles]
        return [[*cells, *own] for cells in current[part]]

    table, listed = [], set()
    for row in rows:
        if (part := parts.get(row.line)) not in current:
            table.append([*row.cells.values(), *row.others.values()])
        elif part and part not in listed:
            table += shown(part)
        listed.add(part)
    corrected = {(one.student.id, part.number) for one in results for part in one.parts if part.correction}
    table += [cells for part in current if part not in listed | corrected for cells in shown(part)]

    before = [[*row.cells.values(), *row.others.values()] for row in rows]
    if table != before:
        only_refs = [cells[:7] for cells in table] == [cells[:7] for cells in before]
        with suppress(*[QuizgenError] * only_refs):  # Windows locks a file that is open in Excel
            write_csv(folder.root / MARKS, [*COLUMNS, *map(str.strip, titles)], table)


def _current_rows(
    record: ExamRecord, results: Sequence[StudentResult]
) -> Iterator[tuple[tuple[str, str], list[list[str]]]]:
    for result in results:
        student, written = result.student.id, [part for part in result.parts if part.written]
        case = record.cases.get(student) if written else None
        script = record.script(case) if case else None
        for part in written if script else ():
            assert script
            now, example = script.judged(part.number), WrittenMark(student, part.number, None)
            values = _shown([one for one in record.decisions.on(example) if one.body.judged.seal == now.seal])
            marks = tuple(event.id for event in record.decisions.ever_on(example))
            ref = _Ref(stamp(record.key), now.seal, _hash((a, " ".join(b.split())) for a, b in values), marks)
            start = [student, part.number, part.question, now.response]
            yield (student, part.number), [[*start, *value, _text(now.worth), str(ref)] for value in values]


def _shown(events: Sequence[Event[WrittenMark]]) -> list[Value]:
    """A row for each number of points that stands."""
    rows = {_text(event.body.points): None for event in events if event.body.points is not None} or {"": None}
    return [
        (
            points,
            " ".join(
                dict.fromkeys(
                    one.body.comment
                    for one in events
                    if _text(one.body.points) in (points, "") and one.body.comment
                )
            ),
        )
        for points in rows
    ]
