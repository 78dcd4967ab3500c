"""Comparing a sheet with its earlier copy."""

from collections import defaultdict
from collections.abc import Iterable

from quizgen.classfiles.directory import Directory, loose_id
from quizgen.workflows.grade.reading import Entry


class Revision:
    def __init__(self, old: Iterable[Entry], new: Iterable[Entry], roster: Directory | None) -> None:
        self._roster = roster
        self._before, self._after = self._by_student(old), self._by_student(new)

    def _by_student(self, entries: Iterable[Entry]) -> dict[str, list[Entry]]:
        rows: dict[str, list[Entry]] = {}
        for entry in entries:
            if entry.given:
                written = entry.submission.student
                found = self._roster.find(written) if self._roster else []
                rows.setdefault(found[0].id if len(found) == 1 else loose_id(written), []).append(entry)
        return rows

    def lacking(self) -> list[str]:
        """The students whose work only the earlier copy has. A stranger whose id was put right isn't one."""
        kept = {_answers(entry) for rows in self._after.values() for entry in rows}

        def renamed(entry: Entry) -> bool:
            written = entry.submission.student
            known = len(self._roster.find(written)) == 1 if self._roster else bool(written)
            return not known and _answers(entry) in kept

        return [
            _shown(rows)
            for student, rows in self._before.items()
            if student not in self._after and not all(map(renamed, rows))
        ]

    def reassigned(self) -> dict[str, str]:
        """The source of each row whose answers the new copy has under a new id, with that id."""
        heirs: defaultdict[object, list[str]] = defaultdict(list)
        for entry in _rows_only_in(self._after, self._before):
            heirs[_answers(entry)].append(entry.submission.student)
        gone = _rows_only_in(self._before, self._after)
        found = {entry.submission.source: ids.pop() for entry in gone if (ids := heirs[_answers(entry)])}
        # Another section's sheet may be saved under the same name, and some of its rows agree by chance.
        is_same_class = len(self._before.keys() & self._after.keys()) >= len(gone)
        return found if is_same_class or len(found) == len(gone) else {}

    def changes(self) -> list[str]:
        changes = [f"{_shown(rows)}: removed" for who, rows in self._before.items() if who not in self._after]
        for student, rows in self._after.items():
            earlier = self._before.get(student)
            if earlier is None:
                changes.append(f"{_shown(rows)}: added")
            elif len(earlier) != len(rows):
                changes.append(f"{_shown(rows)}: rows: {len(earlier)} -> {len(rows)}")
            else:
                for old, new in zip(map(_cells, earlier), map(_cells, rows), strict=True):
                    changes += [
                        f"{_shown(rows)}: {column}: '{old.get(column, '')}' -> '{new.get(column, '')}'"
                        for column in old | new
                        if old.get(column, "") != new.get(column, "")
                    ]
        return changes


def _answers(entry: Entry) -> frozenset[tuple[str, str]]:
    return frozenset(entry.given.items())


def _rows_only_in(sheet: dict[str, list[Entry]], other: dict[str, list[Entry]]) -> list[Entry]:
    return [entry for student, rows in sheet.items() if student not in other for entry in rows]


def _shown(rows: list[Entry]) -> str:
    return rows[0].submission.student or "a row without an id"


def _cells(entry: Entry) -> dict[str, str]:
    return {"paper": entry.submission.paper or "", "code": entry.submission.code or "", **entry.given}
