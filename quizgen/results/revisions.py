"""Comparing a later copy of a sheet or an answer file with the earlier one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from quizgen.classfiles.directory import Directory
from quizgen.records.evidence import Entry

Cell: TypeAlias = tuple[str, str]  # a printed number, and the response under it


class Revision(NamedTuple):
    """One student's rows, in both copies."""

    student: str
    old: list[Entry]
    new: list[Entry]
    is_renamed: bool = False  # the old rows had nobody's id, and stand under another now

    def differences(self) -> dict[str, tuple[str, str]]:
        """Each column that differs, with its text before and after."""
        old, new = _columns(self.old), _columns(self.new)
        pairs = {title: (old.get(title, ""), new.get(title, "")) for title in old | new}
        return {title: pair for title, pair in pairs.items() if pair[0] != pair[1]}

    def in_words(self) -> list[str]:
        student = (self.new or self.old)[0].student or "a row without an id"
        had, has = (any(row.given for row in rows) for rows in (self.old, self.new))
        if had != has:
            return [f"{student}: {'added' if has else 'removed'}"]
        return [
            f"{student}: {title}: {quoted(a)} -> {quoted(b)}" for title, (a, b) in self.differences().items()
        ]


def quoted(response: str) -> str:
    text = " ".join(response.split())
    return f"'{text[:60]}{'...' * (len(text) > 60)}'" if text else "blank"


def cells(rows: Iterable[Entry]) -> set[Cell]:
    return {cell for row in rows for cell in row.given.items()}


def revisions(old: Sequence[Entry], new: Sequence[Entry], roster: Directory) -> list[Revision]:
    before, after = _by_student(old, roster), _by_student(new, roster)
    kept = {entry.id for entry in old}
    added = {_answers(entry) for entry in new if entry.id not in kept}
    return [
        Revision(
            student,
            before[student],
            after[student],
            all(not roster.knows(row.student) and _answers(row) in added for row in before[student]),
        )
        for student in before | after
    ]


def is_same_sheet(old: Sequence[Entry], new: Sequence[Entry], roster: Directory) -> bool:
    """Another section's sheet may be saved under the same name. It lists none of the same students."""
    answered = [entry for entry in old if entry.given]
    listed = {roster.key(entry.student) for entry in new}
    if len(answered) < 2 or any(roster.key(entry.student) in listed for entry in answered):
        return True
    return Counter(map(_answers, answered)) <= Counter(map(_answers, new))  # only the ids have changed


def _by_student(entries: Iterable[Entry], roster: Directory) -> defaultdict[str, list[Entry]]:
    rows = defaultdict(list)
    for entry in entries:
        rows[roster.key(entry.student) or entry.id].append(entry)
    return rows


def _answers(entry: Entry) -> frozenset[Cell]:
    return frozenset(entry.given.items())


def _columns(rows: Iterable[Entry]) -> dict[str, str]:
    texts = defaultdict(set)
    for row in rows:
        for title, text in {"paper": row.paper, "code": row.code, **row.answers}.items():
            if text:
                texts[title].add(text)
    return {title: " and ".join(sorted(found)) for title, found in texts.items()}
