"""Deciding which paper an entry answers."""

from quizgen.classfiles.directory import Directory
from quizgen.errors import QuizgenError
from quizgen.records.key import Key, Student
from quizgen.records.marks import Submission
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.workflows.grade.pasting import either, for_student, ignoring


def paper_sat(
    submission: Submission, student: Student, key: Key, roster: Directory, papers: PaperIndex
) -> str:
    if key.copies is not None:
        return _shared_paper(submission, student, key.copies, papers)
    named = submission.paper
    if not named or named == submission.student or student in (owners := roster.find(named)):
        return student.id
    options = [("If they sat their own paper", for_student(student.id, paper=student.id))]
    if len(owners) == 1:
        options += _mix_ups(submission, student, owners[0].id)
    problem = f"It names paper '{named[:100]}', but {student.id} was given paper {student.id}."
    raise QuizgenError(problem, either(*options))


def _shared_paper(submission: Submission, student: Student, copies: int, papers: PaperIndex) -> str:
    named, code = submission.paper, submission.code
    if named:
        if paper := papers.shared_copy(named):
            return paper
        problem = f"There is no paper '{named[:100]}'."
    else:
        possible = papers.with_code(code) if code and copies > 1 else papers.codes
        if len(possible) == 1:
            return next(iter(possible))
        problem = "It doesn't say which paper it answers."
    if copies == 1:
        raise QuizgenError(problem, either(("If they sat this exam", for_student(student.id, paper="1"))))
    condition = f"If they sat paper N, a number from 1 to {copies}"
    raise QuizgenError(problem, either((condition, for_student(student.id, paper="N"))))


def check_code(submission: Submission, student: Student, paper: str, key: Key, papers: PaperIndex) -> None:
    code = submission.code
    if not code or paper in (owners := papers.with_code(code)):
        return
    problem = f"Its code '{code[:100]}' is not that of paper {paper}, {papers.codes[paper]}"
    options = [(f"If they sat paper {paper}", for_student(student.id, paper=paper))]
    if not owners:
        options.append(("If the work is for another exam", ignoring(submission.source)))
        raise QuizgenError(f"{problem}, nor of any paper of this exam.", either(*options))
    if key.copies is None:
        options += _mix_ups(submission, student, owners[0])
    else:
        options.append((f"If they sat paper {owners[0]}", for_student(student.id, paper=owners[0])))
    raise QuizgenError(f"{problem}, but that of paper {owners[0]}.", either(*options))


def _mix_ups(submission: Submission, student: Student, owner: str) -> list[tuple[str, str]]:
    return [
        (f"If {student.id} sat {owner}'s paper", for_student(student.id, paper=owner)),
        (f"If it is {owner}'s work", for_student(owner, use=submission.source, paper=owner)),
    ]
