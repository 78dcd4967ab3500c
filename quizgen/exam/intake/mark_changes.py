"""Turning what a marker changed in marks.csv, or in a copy, into decisions."""

from collections import defaultdict
from collections.abc import Sequence

from quizgen.classfiles.marks import MarkRow
from quizgen.exam.intake.marks import BLANK, RowRef, Value, hash_of, points_text, ref_of
from quizgen.exam.journal import Journal
from quizgen.records.decisions import WrittenMark
from quizgen.records.events import name_of
from quizgen.results.decisions import Decisions


def _value(mark: WrittenMark) -> Value:
    return points_text(mark.points), " ".join(mark.comment.split())


def _content(mark: WrittenMark) -> object:
    return mark.student, mark.number, _value(mark), mark.judged.seal


class MarkChanges:
    """A mark's id follows from its content and from the marks that it replaces, so none is made twice."""

    def __init__(self, journal: Journal, decisions: Decisions, source: str, place: str) -> None:
        """`place` is where a copy came from. The folder's own file has none."""
        self._journal, self._decisions, self._source, self._place = journal, decisions, source, place
        self._ever = {_content(event.body) for event in journal.all(WrittenMark)}

    def add(self, marks: Sequence[tuple[MarkRow, WrittenMark]]) -> None:
        parts: defaultdict[tuple[RowRef | None, object], dict[Value, WrittenMark]] = defaultdict(dict)
        for row, mark in marks:
            parts[ref_of(row), (mark.student, mark.number, mark.judged.seal)][_value(mark)] = mark
        for (ref, _), said in parts.items():
            if len(said) > 1 or self._place or not ref:  # only the folder's own file can clear a mark
                said.pop(BLANK, None)
            if ref:
                self._add_sealed(said, ref)
            elif said:
                self._add_unsealed(said)

    def _add_sealed(self, said: dict[Value, WrittenMark], ref: RowRef) -> None:
        unknown = [name for name in ref.marks if name not in self._journal]
        for value, mark in said.items():
            if hash_of(said) != ref.shown:
                self._decide(mark, ref.marks)
            elif unknown and value != BLANK:  # graded in a copy of the folder that has not been merged
                self._decide(mark, (), unknown[0] if len(said) == 1 else "")

    def _add_unsealed(self, said: dict[Value, WrittenMark]) -> None:
        """Nothing says what these rows showed, so values that are known may be from an old copy."""
        example = next(iter(said.values()))
        names = [event.id for event in self._decisions.ever_on(example)]
        fitting = [
            one.body for one in self._decisions.on(example) if one.body.judged.seal == example.judged.seal
        ]
        standing = set(map(_value, fitting))
        for value, mark in said.items():
            is_new = _content(mark) not in self._ever
            if self._place or not mark.judged.seal:
                if is_new:
                    self._decide(mark, ())
            elif not is_new and value not in standing:
                self._decide(mark, (), name_of(mark, names)[:10])  # beside the others, for a person to settle
            elif said.keys() != standing:
                self._decide(mark, names)

    def _decide(self, mark: WrittenMark, replaces: Sequence[str], name: str = "") -> None:
        name = name or name_of(_content(mark), replaces)[:10]
        # In a later copy from the same place, a changed cell is a correction, unless it has gone back.
        earlier = [one for one in self._decisions.on(mark) if self._place and one.entry == self._place]
        corrected = [one.id for one in earlier if _value(one.body) != _value(mark)]
        if name in self._journal and corrected and len(corrected) == len(earlier):
            name, corrected = name_of(name, corrected)[:10], []
        undoes = tuple(sorted({*replaces, *corrected}))
        self._journal.add(mark, name, via=self._source, entry=self._place, undoes=undoes)
