"""Applying corrections to one student's paper: typed answers before marking, and points after it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace

from quizgen.classfiles.answer_files import printed_number
from quizgen.errors import QuizgenError
from quizgen.exam.folder import CORRECTIONS
from quizgen.numeric import read_literal, short_text
from quizgen.records.key import IssuedPaper
from quizgen.records.results import POINT_PLACES, PartResult, Problem, StudentResult
from quizgen.workflows.grade import pasting
from quizgen.workflows.grade.corrections import Corrections, StudentFix
from quizgen.workflows.grade.names import Target
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.workflows.grade.reading import Entry


class Adjustment:
    def __init__(
        self, corrections: Corrections, fix: StudentFix, papers: PaperIndex, paper: IssuedPaper
    ) -> None:
        self._corrections, self._fix, self._papers, self._paper = corrections, fix, papers, paper
        self._parts = {number: part for number, _, part in paper.numbered()}

    def answered(self, entry: Entry) -> Entry:
        """The entry with the answers that were typed in place of its own."""
        typed: dict[str, str] = {}
        for name, response in self._fix.answers or ():
            with self._corrections.checking(name):
                own = printed_number(name) or str(name)
                # An answer to a number that the paper lacks is struck out by making it blank.
                number = own if not response and own in entry.submission.answers else self._number(name)
                if typed.setdefault(number, response) != response:
                    raise QuizgenError(f"{number} already has another answer here.", "Keep one of them.")
        return entry._replace(submission=replace(entry.submission, answers=entry.submission.answers | typed))

    def scored(self, parts: Sequence[PartResult]) -> tuple[PartResult, ...]:
        given: dict[str, Fraction] = {}
        for name, text in self._fix.points:
            with self._corrections.checking(name):
                number = self._number(name)
                points = _points(text, number, self._parts[number].prompt.points)
                if given.setdefault(number, points) != points:
                    raise QuizgenError(f"{number} already has other points here.", "Keep one of them.")
        return tuple(self._scored(part, given.get(part.number)) for part in parts)

    def _scored(self, part: PartResult, points: Fraction | None) -> PartResult:
        target, nothing = Target.of(part), Fraction(0)
        if target in self._corrections.dropped:
            return replace(
                part, possible=nothing, mark=replace(part.mark, points=nothing), correction="dropped"
            )
        if points is not None:
            mark = replace(part.mark, points=points)
            return replace(part, mark=mark, correction="points", earned=max(part.earned, part.mark.points))
        if target in self._corrections.full_credit or self._parts[part.number].voided:
            return replace(part, mark=replace(part.mark, points=part.possible), correction="full-credit")
        return part

    def _number(self, name: str) -> str:
        """The printed number of the one part that a name means."""
        number = printed_number(name)
        if number in self._parts:
            return number
        fix = f"Write one of its numbers: {', '.join(self._parts)}."
        try:
            targets = self._papers.questions.find(name)
        except QuizgenError:
            if number is None:
                raise
            targets = ()
        found = [
            number
            for number, variant, part in self._paper.numbered()
            if Target(variant.question, part.prompt.label) in targets
        ]
        if len(found) > 1:
            raise QuizgenError(f"'{name}' has several parts.", f"Write one of: {', '.join(found)}.")
        if not found:
            raise QuizgenError(f"The paper that {self._fix.written} sat has no part '{name}'.", fix)
        return found[0]


def _points(text: str, number: str, possible: Fraction) -> Fraction:
    most = short_text(possible, POINT_PLACES)
    points: Fraction | None = read_literal(text.replace(",", "."))
    if points is not None and "%" in text:
        points = Fraction(points) * possible
    if points is None or not 0 <= points <= max(possible, Fraction(most)):
        fix = f"Write a number from 0 to {most}, or a share such as 50%."
        raise QuizgenError(f"{number} can't be given '{text[:40]}' points.", fix)
    return min(Fraction(points), possible)


def voided_problems(corrections: Corrections, papers: PaperIndex) -> Iterator[Problem]:
    """A row for each part that a new key left without a right choice, until a correction settles it."""
    for target, names in papers.voided.items():
        if target not in corrections.dropped and target not in corrections.full_credit:
            name = papers.questions.name(target)
            listed = ", ".join(names[:5]) + (f" and {len(names) - 5:,} more" if len(names) > 5 else "")
            problem = f"No printed choice of {name} is right on paper {listed}. There, it gets full credit."
            fix = pasting.either(
                ("For full credit on every paper", pasting.line("full-credit", [name])),
                ("To take it out of every total", pasting.line("drop", [name])),
            )
            yield Problem("instructor/key.json", problem, fix)


def withheld_credit(
    corrections: Corrections, papers: PaperIndex, results: Sequence[StudentResult]
) -> Iterator[str]:
    """What was typed for an earlier appeal could leave a student with less than the rest of the class."""
    for result in results:
        for part in (part for part in result.parts if part.correction == "points" or part.earned):
            due, why = part.earned, f"their own answer earns {short_text(part.earned, POINT_PLACES)}"
            target = Target.of(part)
            if target in corrections.full_credit or result.paper in papers.voided.get(target, ()):
                due, why = part.possible, "it now gets full credit"
            if part.mark.points < due and part.correction != "dropped":
                yield (
                    f"{result.student.id} keeps the {part.correction or 'answer'} typed for {part.number}, "
                    f"although {why}. Unless that is meant, remove the entry from {CORRECTIONS}."
                )
