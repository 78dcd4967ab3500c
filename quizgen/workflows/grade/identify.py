"""Deciding whose each entry is and which paper it answers. Whatever is in doubt goes to review."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory, loose_id
from quizgen.classfiles.rosters import SHIFTED_ROW
from quizgen.errors import QuizgenError
from quizgen.exam.folder import CORRECTIONS
from quizgen.records.key import Key, Student
from quizgen.records.marks import Submission
from quizgen.records.results import Problem
from quizgen.workflows.grade.corrections import Corrections, StudentFix
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.workflows.grade.pasting import either, for_student, ignoring
from quizgen.workflows.grade.reading import Contents, Entry, Unreadable
from quizgen.workflows.grade.sitting import check_code, paper_sat
from quizgen.workflows.grade.sources import Sources
from quizgen.workflows.grade.stored import ANSWER_SUFFIXES

_TO_TYPE = {"1": "ANSWER"}


@dataclass
class Case:
    """All that came in for one student."""

    student: Student
    fix: StudentFix
    entries: list[tuple[Entry, str | None]] = field(default_factory=list)  # each with its paper, if known
    problems: list[Problem] = field(default_factory=list)
    chosen: tuple[Entry, str] | None = None  # what to mark, and on which paper
    passed_over: list[str] = field(default_factory=list)  # sources that corrections took from this student


@dataclass
class Tally:
    """What became of the answer files and sheet rows. Each is counted once."""

    marked: int = 0
    duplicates: int = 0
    empty_rows: int = 0
    held: int = 0  # unmarked, and in review.csv
    passed_over: int = 0  # unmarked, as corrections.yaml says


class Identification:
    def __init__(
        self,
        key: Key,
        roster: Directory,
        papers: PaperIndex,
        contents: Contents,
        corrections: Corrections,
        sources: Sources,
        reassigned: Mapping[str, str],
    ) -> None:
        self._reassigned = reassigned
        self._key, self._roster, self._papers = key, roster, papers
        self._fixes, self._sources = corrections.students, sources
        self._cases: dict[str, Case] = {}
        self.problems: list[Problem] = []  # those of no known student
        self.warnings: list[str] = []
        self.tally = Tally()
        self._misnamed: list[Problem] = []  # each for a student whose name is on another's submission
        for student in key.roster:
            self._case(student.id, student)
        for entry in contents.entries:
            self._add(entry)
        for case in self._cases.values():
            self._choose(case)
        for unreadable in contents.unreadable:
            self._add_unreadable(unreadable)
        for name, fix in self._fixes.items():
            with corrections.checking(fix.written):
                self._add_typed(name, fix)
        for problem in self._misnamed:
            if not (case := self._cases[problem.student]).entries:
                case.problems.append(problem)  # under review, rather than absent
        self.cases = list(self._cases.values())
        # An ignored sheet may have been corrected and given again since.
        self.warnings += [
            f"{case.student.id} is absent, as {CORRECTIONS} ignores {source}."
            for case in self.cases
            for source in case.passed_over
            if source in sources.ignored and not (case.entries or case.problems)
        ]
        if not key.roster:
            self.cases.sort(key=lambda case: loose_id(case.student.id).rjust(20, "0"))

    def _case(self, name: str, student: Student) -> Case:
        """The case of that name, opened for this student if there is none yet."""
        return self._cases.setdefault(name, Case(student, self._fixes.get(name) or StudentFix()))

    def _add(self, entry: Entry) -> None:
        submission = entry.submission
        user = self._sources.users.get(submission.source)
        if user is None and entry.in_sheet and not entry.given and not entry.overflows:
            self.tally.empty_rows += 1
            if submission.student and not self._key.roster and submission.source not in self._sources.ignored:
                self._case_for(entry)  # listed, so absent
        elif user is not None:
            self._take_from_owners(entry)
            self._admit(entry, self._case(user, Student(str(self._fixes[user].written), entry.name)))
        elif submission.source in self._sources.ignored:
            self._take_from_owners(entry)
            self.tally.passed_over += 1
        else:
            try:
                case = self._case_for(entry)
            except QuizgenError as error:
                self._add_stranger(entry, error.problem)
                return
            if case.fix.use is None:
                self._admit(entry, case)
            else:
                self.tally.passed_over += 1
                self._pass_over(submission.source, case)

    def _take_from_owners(self, entry: Entry) -> None:
        if case := self._cases.get(loose_id(entry.submission.student)):
            case.passed_over.append(entry.submission.source)
        elif self._key.roster:
            for student in self._likely(entry):
                self._cases[student.id].passed_over.append(entry.submission.source)

    def _pass_over(self, source: str, case: Case) -> None:
        """Work that came in after the `use` was written must not go unseen."""
        self.warnings.append(
            f"Not marked: {source}, as {CORRECTIONS} uses {case.fix.use} for {case.student.id}."
        )

    def _admit(self, entry: Entry, case: Case) -> None:
        submission, student, paper = entry.submission, case.student, case.fix.paper
        try:
            if entry.overflows:
                fix = f"Correct {entry.where}. {SHIFTED_ROW} {_retyping(submission.source, student.id)}"
                raise QuizgenError("This row has more cells than the header, so they may have shifted.", fix)
            if case.fix.use is None and (heir := self._reassigned.get(submission.source)):
                problem = f"A later copy of this sheet has these answers under the id '{heir[:100]}' instead."
                own = "If both sat the exam", for_student(student.id, use=submission.source)
                raise QuizgenError(
                    problem, either(("If this id was a slip", ignoring(submission.source)), own)
                )
            if paper is None:
                paper = paper_sat(submission, student, self._key, self._roster, self._papers)
                check_code(submission, student, paper, self._key, self._papers)
            if case.fix.use is None:
                self._check_labels(entry, student, paper)
        except QuizgenError as error:
            case.problems.append(Problem(submission.source, error.problem, error.fix, student.id))
        case.entries.append((entry, paper))

    def _add_typed(self, name: str, fix: StudentFix) -> None:
        """For a student without a submission, the answers typed in corrections.yaml are one."""
        if name not in self._cases and fix.answers is None and fix.use is None:
            advice = "Write the id as results/grades.csv does, or give their 'answers' here."
            raise QuizgenError(f"Nobody has handed in as '{fix.written}'.", advice)
        case = self._case(name, Student(str(fix.written)))
        if case.entries or case.problems:
            return
        if fix.answers is not None:
            entry = Entry(Submission(CORRECTIONS, case.student.id, {}))
            self._admit(entry, case)
            if paper := case.entries[0][1]:
                case.chosen = entry, paper
        elif fix.points:
            option = (
                "If they sat the exam, to leave their other parts blank",
                for_student(case.student.id, answers={}),
            )
            problem = "These points go unused: this student has no submission."
            advice = f"Correct the id, or remove the points. {either(option)}"
            case.problems.append(Problem(CORRECTIONS, problem, advice, case.student.id))

    def _case_for(self, entry: Entry) -> Case:
        written = entry.submission.student
        if not written:
            raise QuizgenError("It doesn't say whose it is.")
        if not self._key.roster:
            case = self._case(loose_id(written), Student(written))
            case.student = replace(case.student, name=case.student.name or entry.name)
            return case
        found = self._roster.find(written, zeros_lost=entry.zeros_lost)
        if len(found) > 1:
            cause = " Its sheet may have lost the ids' leading zeros." if entry.zeros_lost else ""
            raise QuizgenError(f"'{written}' fits {_listed(found)}.{cause}")
        if not found:
            raise QuizgenError(f"'{written[:100]}' is not on the roster.")
        return self._cases[found[0].id]

    def _add_stranger(self, entry: Entry, trouble: str) -> None:
        """Whoever this may belong to is under review, rather than absent."""
        source, written = entry.submission.source, entry.submission.student
        likely = self._likely(entry)
        owners = [(f"If it is {one.id}'s", for_student(one.id, use=source)) for one in likely[:5]]
        owners = owners or [("If you know its student's ID", for_student("ID", use=source))]
        fix = either(*owners, ("If it is nobody's", ignoring(source)))
        if written and not likely:
            fix += " For a new student, add them to the roster and run 'quizgen generate' again."
        problem = Problem(source, trouble, fix, written[:100])
        self.tally.held += 1
        self.problems.append(problem)
        for student in likely:
            case = self._cases[student.id]
            if case.fix.use is None:
                text = f"This may be {student.id}'s. {trouble}"
                case.problems.append(replace(problem, problem=text, student=student.id))

    def _likely(self, entry: Entry) -> list[Student]:
        return self._roster.find(entry.submission.student, zeros_lost=entry.zeros_lost) or self._hinted(entry)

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

    def _check_labels(self, entry: Entry, student: Student, paper: str) -> None:
        for label in entry.labels:
            # A shared paper's answer file may be named after the paper, whose number is no student's id.
            if self._key.copies is not None and label.partition(".")[0].removesuffix("-answers") == paper:
                continue
            named = self._roster.named_by(label)
            if named and student not in named:
                problem = (
                    f"It says that it is {student.id}'s, but the name '{label}' points to {_listed(named)}."
                )
                source, owners = entry.submission.source, [student, *named[:5]]
                options = [(f"If it is {one.id}'s", for_student(one.id, use=source)) for one in owners]
                fix = either(*options)
                self._misnamed += [Problem(source, problem, fix, one.id) for one in named]
                raise QuizgenError(problem, fix)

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
                fix = either(
                    ("If this one counts", for_student(case.student.id, use=entry.submission.source))
                )
                case.problems.append(Problem(entry.submission.source, problem, fix, case.student.id))
        for entry, paper in distinct.values():
            if case.problems or paper is None:
                self.tally.held += 1
            else:
                self.tally.marked += 1
                case.chosen = (
                    entry._replace(also_in_sheet=any(one.in_sheet for one, _ in case.entries)),
                    paper,
                )

    def _add_unreadable(self, unreadable: Unreadable) -> None:
        file, problem, written = unreadable
        ignored = file.source in self._sources.ignored
        if written and not self._key.roster:
            name = loose_id(written)
            case = self._cases.get(name) if ignored else self._case(name, Student(written))
        else:
            found = self._roster.find(written) or self._named_by(file.labels)
            case = self._cases[found[0].id] if len(found) == 1 else None
        if ignored:
            if case:
                case.passed_over.append(file.source)
            return
        if case is None:
            option = "To go on without it", ignoring(file.source)
            self.problems.append(replace(problem, fix=f"{problem.fix} {either(option)}"))
        elif case.fix.use is not None:
            self._pass_over(file.source, case)
        else:
            fix = f"{problem.fix} {_retyping(file.source, case.student.id)}"
            # A photo of the working, beside a good answer file, casts no doubt on the grade.
            is_extra = case.entries and PurePosixPath(file.source).suffix.lower() not in ANSWER_SUFFIXES
            (self.problems if is_extra else case.problems).append(
                replace(problem, fix=fix, student=case.student.id)
            )


def _listed(students: list[Student]) -> str:
    return " and ".join(student.id for student in students[:5])


def _retyping(source: str, student: str) -> str:
    return either(
        ("To go on without it", ignoring(source)),
        ("Then, to type its answers", for_student(student, answers=_TO_TYPE)),
    )
