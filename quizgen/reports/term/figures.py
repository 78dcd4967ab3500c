"""The term's figures, which the workbook and the page both show. Each list of cells has one for each exam."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.records.key import Student
from quizgen.reports.options import note_in_words
from quizgen.reports.term.exams import Course, Entry, Exam
from quizgen.reports.term.sittings import Score, added

TOTAL_RULE = (
    "A term total is the points earned out of the points possible, on the exams where the student is graded. "
    "An exam where they were absent, are under review or are not listed is left out of both, "
    "so it never counts as 0."
)


class StudentRow(NamedTuple):
    student: Student
    cells: list[Entry | None]  # None where no roster of the exam lists them
    total: Score
    standing: Counter[str]
    topics: dict[str, Score]
    repeated: dict[str, list[str]]  # each mistake that they made in several exams, with their titles


class Group(NamedTuple):
    """A topic or a section."""

    name: str
    students: int
    cells: list[Score]

    @property
    def total(self) -> Score:
        return added(self.cells)


class MistakeRow(NamedTuple):
    name: str
    words: str
    cells: list[tuple[int, int]]  # the students who made it, and those whose papers invited it
    repeaters: int


class Term(NamedTuple):
    exams: list[Exam]
    students: list[StudentRow]
    everyone: Group
    sections: list[Group]  # empty unless there are several
    topics: list[Group]  # the weakest first
    mistakes: list[MistakeRow]  # those made in several exams, the most repeated first
    notes: list[str]


def term_of(course: Course, notes: Sequence[str]) -> Term:
    rows = [_student_row(student, place, course.exams) for place, student in enumerate(course.students)]
    by_section = defaultdict(list)
    for row in rows:
        by_section[row.student.section].append(row)
    sections = [_group(name or "No section", by_section[name]) for name in sorted(by_section)]
    return Term(
        course.exams,
        rows,
        _group("Everyone", rows),
        sections if len(sections) > 1 else [],
        sorted(_topics(course.exams, rows), key=lambda topic: (topic.total.share, topic.name)),
        sorted(_mistakes(course.exams, rows), key=lambda row: (-row.repeaters, row.name)),
        [*notes, *course.notes],
    )


def _student_row(student: Student, place: int, exams: Sequence[Exam]) -> StudentRow:
    entries = {exam: exam.entries[place] for exam in exams if place in exam.entries}
    topics, made = defaultdict(list), defaultdict(list)
    for exam, entry in entries.items():
        for topic, score in entry.work.topics.items():
            topics[topic].append(score)
        for name in filter(entry.work.mistakes.get, entry.work.mistakes):
            made[name].append(exam.title)
    return StudentRow(
        student,
        [entries.get(exam) for exam in exams],
        added(entry.score for entry in entries.values()),
        Counter(entry.work.status for entry in entries.values()),
        {topic: added(scores) for topic, scores in topics.items()},
        {name: titles for name, titles in made.items() if len(titles) > 1},
    )


def _group(name: str, rows: Sequence[StudentRow]) -> Group:
    columns = zip(*(row.cells for row in rows), strict=True)
    return Group(name, len(rows), [added(entry.score for entry in column if entry) for column in columns])


def _topics(exams: Sequence[Exam], rows: Sequence[StudentRow]) -> Iterator[Group]:
    for topic, students in Counter(topic for row in rows for topic in row.topics).items():
        cells = [
            added(entry.work.topics[topic] for entry in exam.entries.values() if topic in entry.work.topics)
            for exam in exams
        ]
        yield Group(topic, students, cells)


def _mistakes(exams: Sequence[Exam], rows: Sequence[StudentRow]) -> Iterator[MistakeRow]:
    counts = [
        Counter(pair for entry in exam.entries.values() for pair in entry.work.mistakes.items())
        for exam in exams
    ]
    for name in {name for count in counts for name, _ in count}:
        cells = [(count[name, True], count[name, True] + count[name, False]) for count in counts]
        if sum(made > 0 for made, _ in cells) > 1:
            repeaters = sum(name in row.repeated for row in rows)
            yield MistakeRow(name, note_in_words(name), cells, repeaters)
