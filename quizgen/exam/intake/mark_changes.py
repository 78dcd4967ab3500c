"""Turning what a marker changed in marks.csv, or in a copy, into decisions."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.classfiles.marks import MarkRow
from quizgen.exam.intake.marks import BLANK, RowRef, Value, hash_of, points_text, ref_of
from quizgen.exam.intake.paths import storable
from quizgen.exam.journal import Journal
from quizgen.records.decisions import WrittenMark
from quizgen.records.events import Event, name_of
from quizgen.results.decisions import Decisions

_NAME = 10  # the digits of a mark's id that follow from its content


def _value(mark: WrittenMark) -> Value:
    return points_text(mark.points), " ".join(mark.comment.split())


def _content(mark: WrittenMark) -> object:
    return mark.student, mark.number, _value(mark), mark.judged.seal


class MarkChanges:
    """A mark's id follows from its content and from the marks that it replaces, so none is made twice."""

    def __init__(self, journal: Journal, decisions: Decisions, source: str, place: str) -> None:
        """`place` is where a copy came from. The folder's own file has none."""
        self._journal, self._decisions, self._source, self._place = journal, decisions, source, place
        self._made = {event.id: event.body for event in journal.all(WrittenMark)}
        self._names = {*self._made, *(name[:_NAME] for name in self._made)}
        self._ever = set(map(_content, self._made.values()))
        self._is_later_copy = False

    def add(self, marks: Sequence[tuple[MarkRow, WrittenMark]]) -> None:
        # Two markers' copies may come by one path. A later copy of the same one still has some of its marks.
        self._is_later_copy = any(
            _value(one.body) == _value(mark) for _, mark in marks for one in self._earlier(mark)
        )
        parts: defaultdict[tuple[RowRef | None, object], dict[Value, WrittenMark]] = defaultdict(dict)
        for row, mark in marks:
            parts[ref_of(row), (mark.student, mark.number, mark.judged.seal)][_value(mark)] = mark
        for (ref, _), said in parts.items():
            blank = said.pop(BLANK, None)
            if said and ref:
                self._add_sealed(said, ref)
            elif said:
                self._add_unsealed(said)
            elif blank and self._place:
                if earlier := [event.id for event in self._earlier(blank) if event.body.points is not None]:
                    self._record(replace(blank, is_cleared=True), (), name_of("cleared", earlier)[:_NAME])
            elif blank and ref and ref.shown != hash_of([]):
                self._decide(blank, ref.marks)

    def _earlier(self, mark: WrittenMark) -> list[Event[WrittenMark]]:
        """Those that stand from this marker's last copy by this path."""
        origin = self._place, self._journal.marker
        return [one for one in self._decisions.on(mark) if self._place and (one.entry, one.by) == origin]

    def _add_sealed(self, said: dict[Value, WrittenMark], ref: RowRef) -> None:
        for mark in said.values():
            unknown = [name for name in ref.marks if name not in self._made]
            behind = (self._made[name] for name in ref.marks if name in self._made)
            if any((one.student, one.number) != (mark.student, mark.number) for one in behind):
                self._decide(mark, ())  # its id or number was edited, so its seal won't fit
            elif hash_of(said) != ref.shown:
                self._decide(mark, () if self._is_reworded(mark, ref) else ref.marks)
            elif unknown:  # graded in a copy of the folder that has not been merged
                self._decide(mark, (), unknown[0] if len(said) == 1 else "")
            elif any(_value(one.body) not in said for one in self._earlier(mark)):
                self._decide(mark, (), ref.marks[0])  # changed back

    def _is_reworded(self, mark: WrittenMark, ref: RowRef) -> bool:
        """Whether a remark has changed the mark since the row showed it. The row then can't replace it."""
        shown = [one.body for one in self._decisions.on(mark) if one.id in ref.marks]
        return len(shown) == 1 and bool(shown[0].tally) and hash_of([_value(shown[0])]) != ref.shown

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
                self._decide(
                    mark, (), name_of(mark, names)[:_NAME]
                )  # beside the others, for a person to settle
            elif said.keys() != standing:
                self._decide(mark, names)

    def _decide(self, mark: WrittenMark, replaces: Sequence[str], name: str = "") -> None:
        name = name or name_of(_content(mark), replaces)[:_NAME]
        earlier = self._earlier(mark)
        changed = [event.id for event in earlier if _value(event.body) != _value(mark)]
        if name in self._names and changed and len(changed) == len(earlier):
            self._record(mark, (), name_of(name, changed)[:_NAME])  # it has gone back, so a person must look
        else:
            self._record(mark, [*replaces, *changed] if self._is_later_copy else replaces, name)

    def _record(self, mark: WrittenMark, undoes: Sequence[str], name: str) -> None:
        if name not in self._names:
            # Two markers who chance to agree have made two decisions, and each may change only their own.
            name = name if len(name) > _NAME else name + name_of(storable(self._journal.path.resolve()))[:4]
            self._journal.add(mark, name, via=self._source, entry=self._place, undoes=tuple(sorted(undoes)))
