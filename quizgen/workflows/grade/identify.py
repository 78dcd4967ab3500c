"""Deciding whose each entry is and which paper it answers. Whatever is in doubt goes to review."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory, loose_id
from quizgen.classfiles.rosters import SHIFTED_ROW
from quizgen.errors import QuizgenError
from quizgen.records.key import Key, Student
from quizgen.records.results import Problem
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.workflows.grade.reading import ANSWER_SUFFIXES, TO_SET_ASIDE, Entry, Record, Unreadable


@dataclass
class Case:
    """All that came in for one student."""

    student: Student
    entries: list[tuple[Entry, str | None]] = field(default_factory=list)  # each with its paper, if known
    problems: list[Problem] = field(default_factory=list)
    chosen: tuple[Entry, str] | None = None  # what to mark, and on which paper


@dataclass
class Tally:
    """What became of the answer files and sheet rows. Each is counted once."""

    marked: int = 0
    duplicates: int = 0
    empty_rows: int = 0
    held: int = 0  # unmarked, and in review.csv


class Identification:
    def __init__(self, key: Key, roster: Directory, papers: PaperIndex, record: Record) -> None:
        self._key = key
        self._roster = roster
        self._papers = papers
        self._cases = {student.id: Case(student) for student in key.roster}
        self.problems: list[Problem] = []  # those of no known student
        self.tally = Tally()
        for entry in record.entries:
            self._add(entry)
        for case in self._cases.values():
            self._choose(case)
        for unreadable in record.unreadable:
            self._add_unreadable(unreadable)
        self.cases = list(self._cases.values())
        if not key.roster:
            self.cases.sort(key=lambda case: loose_id(case.student.id).rjust(20, "0"))

    def _add(self, entry: Entry) -> None:
        submission = entry.submission
        if entry.in_sheet and not entry.given and not entry.overflows:
            self.tally.empty_rows += 1
            if submission.student and not self._key.roster:
                self._case_for(entry)  # listed, so absent
            return
        try:
            case = self._case_for(entry)
        except QuizgenError as error:
            self.tally.held += 1
            self._add_stranger(entry, error)
            return
        paper = None
        try:
            if entry.overflows:
                fix = f"Correct {entry.where}. {SHIFTED_ROW}"
                raise QuizgenError("This row has more cells than the header, so they may have shifted.", fix)
            paper = self._paper_for(entry, case.student)
            self._check_code(entry, paper)
            self._check_labels(entry, case.student, paper)
        except QuizgenError as error:
            case.problems.append(Problem(submission.source, error.problem, error.fix, case.student.id))
        case.entries.append((entry, paper))

    def _case_for(self, entry: Entry) -> Case:
        written = entry.submission.student
        if not written:
            raise QuizgenError("It doesn't say whose it is.", f"Give the student's id in {entry.where}.")
        if not self._key.roster:
            case = self._cases.setdefault(loose_id(written), Case(Student(written)))
            case.student = replace(case.student, name=case.student.name or entry.name)
            return case
        found = self._roster.find(written, zeros_lost=entry.zeros_lost)
        if len(found) > 1:
            fix = f"In {entry.where}, write the id exactly as the roster does."
            if entry.zeros_lost:
                fix += (
                    " Keep the sheet's leading zeros, and give each of these students a row, if only empty."
                )
            raise QuizgenError(f"'{written}' fits {_listed(found)}.", fix)
        if not found:
            raise QuizgenError(
                f"'{written[:100]}' is not on the roster.",
                f"Correct the id in {entry.where}. For a new student, add them to the roster and run "
                "'quizgen generate' again.",
            )
        return self._cases[found[0].id]

    def _add_stranger(self, entry: Entry, error: QuizgenError) -> None:
        """Whoever this may belong to is under review, rather than absent."""
        submission = entry.submission
        likely = self._roster.find(submission.student, zeros_lost=entry.zeros_lost) or self._hinted(entry)
        problem = Problem(submission.source, error.problem, error.fix, submission.student[:100])
        self.problems.append(problem)
        for student in likely:
            text = f"This may be {student.id}'s. {error.problem}"
            self._cases[student.id].problems.append(replace(problem, problem=text, student=student.id))

    def _hinted(self, entry: Entry) -> list[Student]:
        submission = entry.submission
        if self._key.copies is None and submission.code:
            owners = self._papers.with_code(submission.code)
            if found := [self._cases[name].student for name in owners if name in self._cases]:
                return found
        return self._named_by((*entry.labels, entry.name, submission.student[:100]))

    def _named_by(self, labels: tuple[str, ...]) -> list[Student]:
        """The one student whom the names identify, if there is just one."""
        named = {student for label in labels for student in self._roster.named_by(label)}
        return list(named) if len(named) == 1 else []

    def _paper_for(self, entry: Entry, student: Student) -> str:
        named, code, copies = entry.submission.paper, entry.submission.code, self._key.copies
        if copies is None:
            if student.id not in self._papers.codes:
                raise QuizgenError("No paper was issued to this student.", "Run 'quizgen generate' again.")
            if named and student not in self._roster.find(named):
                raise QuizgenError(
                    f"It names paper '{named[:100]}', but {student.id} was given paper {student.id}.",
                    f"In {entry.where}, correct the student, or remove the paper if that is the slip.",
                )
            return student.id
        choices = "1" if copies == 1 else f"a number from 1 to {copies}"
        fix = f"In {entry.where}, give as 'paper' the one that this student sat: {choices}."
        if named:
            if paper := self._papers.shared_copy(named):
                return paper
            raise QuizgenError(f"There is no paper '{named[:100]}'.", fix)
        possible = self._papers.with_code(code) if code and copies > 1 else self._papers.codes
        if len(possible) == 1:
            return next(iter(possible))
        raise QuizgenError("It doesn't say which paper it answers.", fix)

    def _check_code(self, entry: Entry, paper: str) -> None:
        code = entry.submission.code
        if not code or paper in (owners := self._papers.with_code(code)):
            return
        problem = f"Its code '{code[:100]}' is not that of paper {paper}, {self._papers.codes[paper]}"
        if owners:
            slip = "student" if self._key.copies is None else "paper"
            raise QuizgenError(
                f"{problem}, but that of paper {owners[0]}.",
                f"If it is the work on paper {owners[0]}, change the {slip} to {owners[0]} in {entry.where}. "
                "Otherwise correct the code there.",
            )
        raise QuizgenError(
            f"{problem}, nor of any paper of this exam.",
            f"If it is mistyped, correct it in {entry.where}. If the work is for another exam, "
            f"{_removal(entry)}.",
        )

    def _check_labels(self, entry: Entry, student: Student, paper: str) -> None:
        for label in entry.labels:
            # A shared paper's answer file may be named after the paper, whose number is no student's id.
            if self._key.copies is not None and label.partition(".")[0].removesuffix("-answers") == paper:
                continue
            named = self._roster.named_by(label)
            if named and student not in named:
                raise QuizgenError(
                    f"It says that it is {student.id}'s, but the name '{label}' points to {_listed(named)}.",
                    f"Correct the student in {entry.where}. If it really is {student.id}'s, move it to the "
                    "top of submissions/ and rename it with that id.",
                )

    def _choose(self, case: Case) -> None:
        distinct: dict[object, tuple[Entry, str | None]] = {}
        # An answer file comes first: a sheet may lack the column of a part that is blank in both.
        for entry, paper in sorted(case.entries, key=lambda pair: pair[0].in_sheet):
            answers = frozenset((number, response.casefold()) for number, response in entry.given.items())
            distinct.setdefault((paper, answers), (entry, paper))
        self.tally.duplicates += len(case.entries) - len(distinct)
        rivals = [entry for entry, _ in distinct.values()]
        if len(rivals) > 1:
            for entry in rivals:
                other = rivals[1] if entry is rivals[0] else rivals[0]
                problem = f"This student has {len(rivals)} different submissions: see also {other.where}."
                fix = f"Keep the one that counts. If it is not this one, {_removal(entry)}."
                case.problems.append(Problem(entry.submission.source, problem, fix, case.student.id))
        for entry, paper in distinct.values():
            if case.problems or paper is None:
                self.tally.held += 1
            else:
                self.tally.marked += 1
                case.chosen = entry, paper

    def _add_unreadable(self, unreadable: Unreadable) -> None:
        file, problem, written = unreadable
        if written and not self._key.roster:
            case = self._cases.setdefault(loose_id(written), Case(Student(written)))
        else:
            found = self._roster.find(written) or self._named_by(file.labels)
            if len(found) != 1:
                self.problems.append(problem)
                return
            case = self._cases[found[0].id]
        problem = replace(problem, student=case.student.id)
        # A photo of the working, beside a good answer file, casts no doubt on the grade.
        is_extra = case.entries and PurePosixPath(file.source).suffix.lower() not in ANSWER_SUFFIXES
        (self.problems if is_extra else case.problems).append(problem)


def _listed(students: list[Student]) -> str:
    return " and ".join(student.id for student in students[:5])


def _removal(entry: Entry) -> str:
    return (
        f"clear the answers in {entry.where}" if entry.in_sheet else f"move {entry.where} to {TO_SET_ASIDE}"
    )
