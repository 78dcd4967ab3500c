"""Gathering folders into exams: a folder for each section, and make-ups that fill the gaps."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction, short_text
from quizgen.records.key import Student
from quizgen.reports.term.sittings import Score, Sitting, Work
from quizgen.reports.term.students import Register

MAX_SCORES = 1_000_000  # every student has a cell for every exam
ONE_COURSE = "Name only the folders of one course."


class Entry(NamedTuple):
    """The work that counts for a student in an exam."""

    work: Work
    score: Score  # on the exam's scale
    sitting: Sitting


@dataclass(eq=False)
class Exam:
    title: str
    sittings: list[Sitting]
    make_ups: list[Sitting] = field(default_factory=list)
    out_of: Fraction = Fraction(0)
    entries: dict[int, Entry] = field(default_factory=dict)  # by the student's place

    def count(self, status: str) -> int:
        return sum(entry.work.status == status for entry in self.entries.values())

    def is_made_up(self, entry: Entry) -> bool:
        return entry.sitting in self.make_ups and entry.work.status != "absent"


class Course:
    """`sittings` are in order of issue. `make_ups` has the exam of each, and `shared` those that went into
    an earlier one's gradebook column, as a make-up does but also another section.
    """

    def __init__(
        self,
        sittings: Sequence[Sitting],
        make_ups: Mapping[Sitting, Sitting],
        shared: Mapping[Sitting, Sitting],
    ) -> None:
        register = Register()
        self._work: dict[Sitting, dict[int, Work]] = {}
        for one in sittings:
            places = register.enter([work.student for work in one.work], one.folder)
            self._work[one] = dict(zip(places, one.work, strict=True))
        self.students: list[Student] = register.students
        self.notes = register.notes
        self.exams: list[Exam] = []
        links = dict(make_ups)
        for one, first in shared.items():
            if first_of(first, links) is not one and not self._are_sections(one, first):
                links.setdefault(one, first)
        self._gather(sittings, links)
        if len(self.students) * len(self.exams) > MAX_SCORES:
            size = f"{len(self.students):,} students by {len(self.exams):,} exams"
            raise QuizgenError(f"A table of {size} is past the limit of {MAX_SCORES:,} scores.", ONE_COURSE)
        titles = Counter(exam.title for exam in self.exams)
        for exam in self.exams:
            if titles[exam.title] > 1:
                exam.title += f" ({exam.sittings[0].folder})"
            self._fill(exam)
            self._name_sections(exam)

    def _are_sections(self, one: Sitting, other: Sitting) -> bool:
        return bool(one.sources & other.sources) and not _mostly_same(
            set(self._work[one]), set(self._work[other])
        )

    def _sat(self, *sittings: Sitting) -> set[int]:
        rosters = (self._work[one] for one in sittings)
        return {place for roster in rosters for place, work in roster.items() if work.status != "absent"}

    def _gather(self, sittings: Sequence[Sitting], make_ups: Mapping[Sitting, Sitting]) -> None:
        exam_of: dict[Sitting, Exam] = {}
        for one in (one for one in sittings if one not in make_ups):
            # The same students may sit one exam file again, week after week.
            alike = (
                exam
                for exam in self.exams
                if any(one.sources & other.sources for other in exam.sittings)
                and not _mostly_same(self._sat(one), self._sat(*exam.sittings))
            )
            if (exam := next(alike, None)) is None:
                self.exams.append(exam := Exam(one.title, []))
            # The same exam again, issued to only some of its students.
            listed = {place for other in exam.sittings for place in self._work[other]}
            (exam.make_ups if self._work[one].keys() < listed else exam.sittings).append(one)
            exam_of[one] = exam
        for one in (one for one in sittings if one in make_ups):
            exam_of[first_of(one, make_ups)].make_ups.append(one)

    def _fill(self, exam: Exam) -> None:
        # As in the gradebook, papers with different totals are scaled to the largest.
        own, later = (
            max((work.score.possible for one in group for work in one.work), default=Fraction(0))
            for group in (exam.sittings, exam.make_ups)
        )
        exam.out_of = own or later
        for sitting in (*exam.sittings, *exam.make_ups):
            for place, work in self._work[sitting].items():
                share = work.score.share
                score = Score() if share is None else Score(share * exam.out_of, exam.out_of)
                entry, earlier = Entry(work, score, sitting), exam.entries.get(place)
                if earlier is None or earlier.work.status == "absent":
                    exam.entries[place] = entry
                elif work.status != "absent":
                    self.notes.append(
                        f"{self.students[place].label} sat {exam.title} twice: {_told(earlier)}, "
                        f"which counts, and {_told(entry)}, which does not."
                    )

    def _name_sections(self, exam: Exam) -> None:
        """Where the rosters name none, a section goes by the first folder that it had to itself."""
        first, *others = exam.sittings
        if others and all(self._are_sections(first, other) for other in others):
            for place, entry in exam.entries.items():
                if not self.students[place].section:
                    own = next((one for one in exam.sittings if place in self._work[one]), entry.sitting)
                    self.students[place] = replace(self.students[place], section=own.folder)


def first_of(sitting: Sitting, make_ups: Mapping[Sitting, Sitting]) -> Sitting:
    """A make-up may have a make-up of its own."""
    while sitting in make_ups:
        sitting = make_ups[sitting]
    return sitting


def _mostly_same(some: set[int], others: set[int]) -> bool:
    return 2 * len(some & others) > min(len(some), len(others))


def _told(entry: Entry) -> str:
    score = f"{short_text(entry.score.points)} of {short_text(entry.score.possible)}"
    return f"{score if entry.work.status == 'graded' else 'under review'} in {entry.sitting.folder}"
