"""Comparing a sheet with its earlier copy."""

from collections.abc import Iterable, Iterator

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
        kept = {frozenset(entry.given.items()) for rows in self._after.values() for entry in rows}

        def renamed(entry: Entry) -> bool:
            written = entry.submission.student
            known = len(self._roster.find(written)) == 1 if self._roster else bool(written)
            return not known and frozenset(entry.given.items()) in kept

        return [
            _shown(rows)
            for student, rows in self._before.items()
            if student not in self._after and not all(map(renamed, rows))
        ]

    def reassigned(self) -> Iterator[tuple[str, str]]:
        """Each row whose answers the new copy has under a new id: its source, and that id."""
        heirs = {
            frozenset(entry.given.items()): entry
            for student, rows in self._after.items()
            if student not in self._before
            for entry in rows
        }
        for student, rows in self._before.items():
            for entry in rows if student not in self._after else ():
                if heir := heirs.get(frozenset(entry.given.items())):
                    yield entry.submission.source, heir.submission.student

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


def _shown(rows: list[Entry]) -> str:
    return rows[0].submission.student or "a row without an id"


def _cells(entry: Entry) -> dict[str, str]:
    return {"paper": entry.submission.paper or "", "code": entry.submission.code or "", **entry.given}
