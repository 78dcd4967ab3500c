"""Marking each student's chosen submission, as the papers stream past."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import prod

from msgspec.structs import replace

from quizgen.grading.marking import mark_variant
from quizgen.numeric import short_text
from quizgen.records.key import IssuedPaper
from quizgen.records.results import PartResult, Problem, StudentResult
from quizgen.workflows.grade.identify import Case
from quizgen.workflows.grade.reading import Entry

# Another paper fits far better when all three hold.
_LEAST_SHARE = Fraction(1, 2)  # of its points
_LEAST_GAIN = Fraction(3, 10)  # over the share on the named paper
_LEAST_ODDS = 20  # against luck, for each paper tried
_TYPED_GUESSES = 20  # a typed number is taken to be right by luck once in this many


def mark_cases(
    cases: Sequence[Case],
    papers: Iterable[IssuedPaper],
    rivals: Sequence[IssuedPaper],
    credit: dict[str, Fraction],
) -> list[StudentResult]:
    """A result for each case, in their order."""
    results = [StudentResult(case.student, problems=tuple(case.problems)) for case in cases]
    waiting: dict[str, list[tuple[int, Entry]]] = {}
    for index, case in enumerate(cases):
        if case.chosen:
            entry, name = case.chosen
            waiting.setdefault(name, []).append((index, entry))
    for paper in papers:
        for index, entry in waiting.get(paper.name, ()):
            unmarked = results[index]
            parts = _mark_paper(paper, entry, credit)
            found = [*_misfits(entry, parts), *_unreadable(entry, parts)]
            found += _better_paper(entry, paper, parts, rivals, credit)
            problems = unmarked.problems + tuple(replace(one, student=unmarked.student.id) for one in found)
            results[index] = StudentResult(
                unmarked.student, entry.submission.source, paper.name, parts, problems
            )
    return results


def _mark_paper(paper: IssuedPaper, entry: Entry, credit: dict[str, Fraction]) -> tuple[PartResult, ...]:
    results = []
    for index, variant in enumerate(paper.variants, 1):
        numbers = [f"{index}{part.prompt.label}" for part in variant.parts]
        responses = [entry.submission.answers.get(number, "") for number in numbers]
        marks = mark_variant(variant, responses, credit)
        for number, part, mark in zip(numbers, variant.parts, marks, strict=True):
            written = part.prompt.type == "written"
            if written and entry.in_sheet and mark.status == "blank":
                mark = replace(mark, status="pending")  # nobody types an essay into a sheet: it is on paper
            results.append(PartResult(number, variant.question, part.prompt.points, mark, written))
    return tuple(results)


def _misfits(entry: Entry, parts: Sequence[PartResult]) -> Iterator[Problem]:
    """Answers without a part, and parts that the sheet has no column for."""
    source = entry.submission.source
    numbers = [part.number for part in parts]
    if extra := [number[:40] for number in entry.given if number not in numbers]:
        listed = ", ".join(extra[:20])
        fix = f"In {entry.where}, move each answer to its number, or delete it. The paper has "
        problem = f"It answers {listed}, which this student's paper doesn't have."
        yield Problem(source, problem, f"{fix}{', '.join(numbers)}.", number=listed)
    missing = [part.number for part in parts if not (part.written or part.number in entry.submission.answers)]
    if entry.in_sheet and missing:
        listed = ", ".join(missing)
        fix = "Add each missing column to the sheet, with empty cells where students gave no answer."
        yield Problem(source, f"The sheet has no column for {listed}.", fix, number=listed)


def _unreadable(entry: Entry, parts: Sequence[PartResult]) -> Iterator[Problem]:
    for part in parts:
        if part.mark.status == "unreadable" and not part.written:
            response = part.mark.response
            shown = response if len(response) <= 60 else f"{response[:60]}..."
            yield Problem(
                entry.submission.source,
                f"'{shown}' can't be read. {part.mark.problem}".strip(),
                f"In {entry.where}, write what the student meant for {part.number}, or clear it to give 0.",
                number=part.number,
            )


def _better_paper(
    entry: Entry,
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
    fix = (
        f"If the student sat paper {best.name}, say so in {entry.where}. "
        f"If they sat paper {paper.name}, confirm it by giving its 'code' there: {paper.code}."
    )
    return [Problem(entry.submission.source, problem, fix)]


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
