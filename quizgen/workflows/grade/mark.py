"""Marking each student's chosen submission, as the papers stream past."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import prod

from msgspec.structs import replace

from quizgen.exam.folder import CORRECTIONS
from quizgen.marking.marking import mark_variant
from quizgen.numeric import short_text
from quizgen.records.key import IssuedPaper
from quizgen.records.results import PartResult, Problem, StudentResult
from quizgen.workflows.grade.adjust import Adjustment
from quizgen.workflows.grade.corrections import Corrections
from quizgen.workflows.grade.identify import Case
from quizgen.workflows.grade.papers import PaperIndex
from quizgen.workflows.grade.pasting import either, for_student, line
from quizgen.workflows.grade.reading import Entry

# Another paper fits far better when all three hold.
_LEAST_SHARE = Fraction(1, 2)  # of its points
_LEAST_GAIN = Fraction(3, 10)  # over the share on the named paper
_LEAST_ODDS = 20  # against luck, for each paper tried
_TYPED_GUESSES = 20  # a typed number is taken to be right by luck once in this many


def mark_cases(
    cases: Sequence[Case],
    papers: Iterable[IssuedPaper],
    index: PaperIndex,
    credit: dict[str, Fraction],
    corrections: Corrections,
    checked: set[str],
) -> list[StudentResult]:
    """A result for each case, in their order. The answers of `checked` sources may go beyond their paper."""
    results = [
        StudentResult(case.student, problems=tuple(case.problems), reason=case.fix.reason) for case in cases
    ]
    credit = credit | corrections.credit
    waiting: dict[str, list[tuple[int, Entry]]] = {}
    for position, case in enumerate(cases):
        if case.chosen:
            entry, name = case.chosen
            waiting.setdefault(name, []).append((position, entry))
    for paper in papers:
        for position, entry in waiting.get(paper.name, ()):
            case, source = cases[position], entry.submission.source
            student = case.student.id
            adjustment = Adjustment(corrections, case.fix, index, paper)
            own, entry = entry, adjustment.answered(entry)
            marked = _mark_paper(paper, entry, credit)
            if case.fix.answers:
                marked = tuple(map(_with_own_points, marked, _mark_paper(paper, own, credit)))
            parts = adjustment.scored(marked)
            found = [] if source in checked else _extra_answers(entry, student, parts)
            found += [*_missing_columns(entry, student, parts), *_unreadable(entry, student, parts)]
            if case.fix.paper is None:
                found += _better_paper(entry, student, paper, marked, index.rivals, credit)
            problems = (*case.problems, *found)
            results[position] = StudentResult(
                case.student, source, paper.name, parts, problems, case.fix.reason
            )
    return results


def _mark_paper(paper: IssuedPaper, entry: Entry, credit: dict[str, Fraction]) -> tuple[PartResult, ...]:
    from_paper = entry.in_sheet or entry.also_in_sheet or entry.submission.source == CORRECTIONS
    results = []
    for index, variant in enumerate(paper.variants, 1):
        numbers = [f"{index}{part.prompt.label}" for part in variant.parts]
        responses = [entry.submission.answers.get(number, "") for number in numbers]
        marks = mark_variant(variant, responses, credit)
        for number, part, mark in zip(numbers, variant.parts, marks, strict=True):
            written = part.prompt.type == "written"
            if written and from_paper and mark.status == "blank":
                mark = replace(mark, status="pending")  # nobody types up an essay: it is on the paper
            results.append(PartResult(number, variant.question, part.prompt.points, mark, written))
    return tuple(results)


def _with_own_points(part: PartResult, own: PartResult) -> PartResult:
    return part if part.mark.response == own.mark.response else replace(part, earned=own.mark.points)


def _extra_answers(entry: Entry, student: str, parts: Sequence[PartResult]) -> list[Problem]:
    source, numbers = entry.submission.source, [part.number for part in parts]
    extra = [number for number in entry.given if number not in numbers][:20]
    if not extra:
        return []
    listed = ", ".join(number[:40] for number in extra)
    problem = f"It answers {listed}, which this student's paper doesn't have. It has {', '.join(numbers)}."
    moved = {extra[0][:40]: "", "NUMBER": entry.given[extra[0]][:200]}
    fix = either(
        ("To go on without those answers", line("checked", [source])),
        ("To move one to its NUMBER", for_student(student, answers=moved)),
    )
    return [Problem(source, problem, fix, student, listed)]


def _missing_columns(entry: Entry, student: str, parts: Sequence[PartResult]) -> Iterator[Problem]:
    answers = entry.submission.answers
    missing = [one.number for one in parts if not (one.written or one.correction or one.number in answers)]
    if entry.in_sheet and missing:
        listed = ", ".join(missing)
        fix = "Add each missing column to the sheet, with empty cells where students gave no answer. "
        fix += either(
            ("For this student alone", for_student(student, answers=dict.fromkeys(missing, "ANSWER")))
        )
        yield Problem(entry.submission.source, f"The sheet has no column for {listed}.", fix, student, listed)


def _unreadable(entry: Entry, student: str, parts: Sequence[PartResult]) -> Iterator[Problem]:
    for part in parts:
        if part.mark.status == "unreadable" and not (part.written or part.correction):
            response = part.mark.response
            shown = response if len(response) <= 60 else f"{response[:60]}..."
            fix = either(
                (
                    "If you can tell what ANSWER they meant",
                    for_student(student, answers={part.number: "ANSWER"}),
                ),
                ("To give it 0", for_student(student, points={part.number: 0})),
            )
            problem = f"'{shown}' can't be read. {part.mark.problem}".strip()
            yield Problem(entry.submission.source, problem, fix, student, part.number)


def _better_paper(
    entry: Entry,
    student: str,
    paper: IssuedPaper,
    parts: Sequence[PartResult],
    rivals: Sequence[IssuedPaper],
    credit: dict[str, Fraction],
) -> list[Problem]:
    own = _share(parts)
    needed = max(_LEAST_SHARE, own + _LEAST_GAIN)
    # A code, which has been checked by now, shows which paper the student had.
    if entry.submission.code or needed > 1 or len(rivals) < 2:
        return []
    tried = [(other, _mark_paper(other, entry, credit)) for other in rivals if other.name != paper.name]
    best, best_parts = max(tried, key=lambda pair: _share(pair[1]))
    share = _share(best_parts)
    if share < needed or _odds(best, best_parts) < _LEAST_ODDS * len(tried) * _odds(paper, parts):
        return []
    problem = (
        f"It scores {short_text(own * 100, 0)}% on paper {paper.name}, which it names, "
        f"but {short_text(share * 100, 0)}% on paper {best.name}."
    )
    fix = either(
        *((f"If they sat paper {one.name}", for_student(student, paper=one.name)) for one in (best, paper))
    )
    return [Problem(entry.submission.source, problem, fix, student)]


def _share(parts: Sequence[PartResult]) -> Fraction:
    marked = [part for part in parts if not part.written]
    possible = sum(part.possible for part in marked)
    return sum((part.mark.points for part in marked), Fraction(0)) / (possible or 1)


def _odds(paper: IssuedPaper, parts: Sequence[PartResult]) -> int:
    """The odds against guessing all the parts that are right."""
    return prod(
        len(part.choices) or _TYPED_GUESSES
        for (_, _, part), result in zip(paper.numbered(), parts, strict=True)
        if result.mark.status == "right"
    )
