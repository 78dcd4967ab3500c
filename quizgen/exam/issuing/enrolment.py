"""Adding a later roster to the one that an exam was issued with."""

from collections.abc import Iterable

from quizgen.classfiles.directory import loose_id, plain_id
from quizgen.records.key import Student


def enrol(issued: tuple[Student, ...], roster: Iterable[Student]) -> tuple[Student, ...]:
    """Everyone, the newcomers last. Nobody is dropped, and nobody's id changes: it names their paper."""
    students = list(issued)
    by_id = {plain_id(student.id): index for index, student in enumerate(issued)}
    by_name = {pair: index for index, student in enumerate(issued) for pair in _named_identifiers(student)}
    for student in roster:
        index = by_id.get(plain_id(student.id))
        if index is None:
            index = next((by_name[pair] for pair in _named_identifiers(student) if pair in by_name), None)
        if index is None:
            students.append(student)
            continue
        known = students[index]
        aliases = dict.fromkeys((*known.aliases, *student.aliases))
        students[index] = Student(
            known.id, student.name or known.name, tuple(aliases), student.section or known.section
        )
    return tuple(students)


def is_another_class(enrolled: int, listed: int, newcomers: int) -> bool:
    """Whether a roster is mostly new, lacks most of the class, and holds more than a few late students."""
    known = listed - newcomers
    return enrolled > 0 and newcomers > max(known, 1, enrolled // 10) and 2 * known <= enrolled


def _named_identifiers(student: Student) -> list[tuple[str, str]]:
    """What still tells a student when a roster has another id column, or has lost its leading zeros."""
    identifiers = student.identifiers if student.name else ()
    return [(student.name.casefold(), loose_id(identifier)) for identifier in identifiers]
