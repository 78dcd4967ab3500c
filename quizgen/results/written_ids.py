"""Matching a handwritten id, as it was read, with the roster."""

from collections import defaultdict
from collections.abc import Sequence

from quizgen.records.key import Student

_ALIKE = str.maketrans("oilszgqb", "01152996", "-._ ")
_LONGEST = 40


def _near(text: str) -> set[str]:
    """Two texts that differ in one character share one of these."""
    return {text, *(text[:at] + text[at + 1 :] for at in range(len(text)))}


class WrittenIds:
    def __init__(self, roster: Sequence[Student]) -> None:
        self._exact: defaultdict[str, set[str]] = defaultdict(set)
        self._near: defaultdict[str, set[str]] = defaultdict(set)
        for student in roster:
            for identifier in student.identifiers:
                self._exact[text := identifier.lower().translate(_ALIKE)[:_LONGEST]].add(student.id)
                for near in _near(text):
                    self._near[near].add(student.id)

    def match(self, read: str) -> tuple[list[str], bool]:
        """Whom it may mean, the likeliest first, and whether no one slip could make it another's."""
        if not (text := read.translate(_ALIKE)[:_LONGEST]):
            return [], False
        exact = self._exact.get(text, set())
        near = set().union(*(self._near.get(one, ()) for one in _near(text)))
        return [*sorted(exact), *sorted(near - exact)], len(exact) == len(near) == 1
