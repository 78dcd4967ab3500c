"""Telling which students of several rosters are the same person."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.classfiles.directory import is_same_name, loose_id, plain_id
from quizgen.records.key import Student


def _identifiers(student: Student) -> set[str]:
    return {loose_id(text) for text in student.identifiers if text.strip()}


def _names_agree(one: Student, other: Student) -> bool:
    return one.name == other.name or not (one.name and other.name) or is_same_name(one.name, other.name)


class Register:
    """A name never joins two students. It can only cast doubt on an identifier that they share."""

    def __init__(self) -> None:
        self.students: list[Student] = []  # each with their first id, and their latest name and section
        self.notes: list[str] = []
        self._by_id: dict[str, int] = {}
        self._by_identifier: dict[str, set[int]] = defaultdict(set)

    def enter(self, roster: Sequence[Student], folder: str) -> list[int]:
        """Each student's place in `students`. No two of one roster get the same."""
        uses = Counter(text for student in roster for text in _identifiers(student))
        own = [{text for text in _identifiers(student) if uses[text] == 1} for student in roster]
        by_id = [self._by_id.get(plain_id(student.id)) for student in roster]
        taken = set(by_id)
        fits = [
            {one for text in texts for one in self._by_identifier[text]} - taken if place is None else {place}
            for texts, place in zip(own, by_id, strict=True)
        ]
        claims = Counter(place for found in fits for place in found)
        places = []
        for student, texts, found, place in zip(roster, own, fits, by_id, strict=True):
            if place is not None and claims[place] == 1:
                self._check_name(student, self.students[place], folder)
            else:
                place = self._by_alias(student, sorted(found), claims, folder)
            known = self.students[place]
            self.students[place] = replace(
                known, name=student.name or known.name, section=student.section or known.section
            )
            self._by_id.setdefault(plain_id(student.id), place)
            for text in texts:
                self._by_identifier[text].add(place)
            places.append(place)
        return places

    def _check_name(self, student: Student, known: Student, folder: str) -> None:
        if not _names_agree(student, known):
            self.notes.append(
                f"{student.id} is {student.name} in {folder}, but was {known.name} before. "
                "They count as one student, so check that they are."
            )

    def _by_alias(self, student: Student, found: list[int], claims: Counter[int], folder: str) -> int:
        """Someone else's alias may be this student's too: a family's address, or an LMS's own number."""
        if len(found) == 1 and claims[found[0]] == 1 and _names_agree(student, self.students[found[0]]):
            return found[0]
        if found:
            others = " or ".join(self.students[place].label for place in found)
            self.notes.append(
                f"{student.label} in {folder} may be {others}. That is not certain, so they have a row each."
            )
        self.students.append(student)
        return len(self.students) - 1
