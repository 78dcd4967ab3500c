"""Item analysis: the class's results, gathered paper by paper, turned into figures."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from textwrap import shorten
from typing import NamedTuple

from quizgen.records.document import Document, Inlines, Paragraph
from quizgen.records.key import IssuedPaper
from quizgen.records.marks import DEFAULT_CREDIT
from quizgen.records.paper import split_part_number
from quizgen.records.results import StudentResult
from quizgen.rendering.math import flat_text
from quizgen.reports.key_check import KeyCheck, check_key
from quizgen.reports.measures import Earned, alpha, pearson, total
from quizgen.reports.options import OptionRow, note_in_words, option_rows, shown_rows
from quizgen.reports.responses import PartResponses

_LEFT_OUT = {"dropped": "dropped", "pending": "waiting for points", "full-credit": "full credit for all"}
_TITLE_LENGTH = 70


class PartFigures(NamedTuple):
    label: str
    text: Document
    difficulty: float | None
    rows: list[OptionRow]
    rows_left_out: int
    state: str  # that it is dropped, credited to all or not yet marked
    key: KeyCheck


class Item(NamedTuple):
    question: str
    text: Document  # from one of the papers
    students: int  # who had it
    blank: int  # of them, those who left all of it blank
    difficulty: float | None
    discrimination: float | None
    parts: list[PartFigures]
    numbers: list[int]  # that it has on the papers, in order

    @property
    def title(self) -> str:
        """Its opening words."""
        blocks = self.text + self.parts[0].text
        words = " ".join(flat_text(block.content) for block in blocks if isinstance(block, Paragraph))
        short = shorten(words, _TITLE_LENGTH, placeholder="…")
        return words[:_TITLE_LENGTH] + "…" if short == "…" else short  # some scripts have no spaces

    @property
    def doubted(self) -> bool:
        return any(part.key.doubt for part in self.parts)

    @property
    def flag(self) -> str:
        return "; ".join(
            f"part {part.label}: {remark}" if part.label else remark
            for part in self.parts
            if (remark := part.state or part.key.doubt)
        )


class CommonMistake(NamedTuple):
    name: str
    words: str
    students: int
    questions: list[tuple[str, int]]  # the commonest first
    example: Inlines  # what one of them was told


class Analysis(NamedTuple):
    students: int
    scores: list[float]  # each student's share of the points
    scores_by_paper: dict[str, list[float]]
    possible: float | None  # the points of every paper, if they are the same
    items: list[Item]
    alpha: float | None
    mistakes: list[CommonMistake]
    pooled: bool  # not everyone had the same questions
    unmarked: bool  # some written parts wait for their points


def is_settled(result: StudentResult) -> bool:
    """Whether the right work was marked on the right paper, even if single answers still need a look."""
    waiting = {part.number for part in result.parts if part.written or part.mark.status == "unreadable"}
    return bool(result.parts) and all(problem.number in waiting for problem in result.problems)


class ClassAnalyser:
    """Keeps one example of each question, so the papers can stream past."""

    def __init__(self) -> None:
        self._papers: list[str] = []  # by student
        self._texts: dict[str, Document] = {}
        self._parts: dict[str, dict[str, PartResponses]] = defaultdict(dict)
        self._deductions: list[float] = []  # by student. They lower scores, and say nothing of questions
        self._feedback: dict[str, Inlines] = {}  # by mistake

    def add(self, paper: IssuedPaper, results: Sequence[StudentResult]) -> None:
        for result in filter(is_settled, results):
            for (_, variant, part), marked in zip(paper.numbered(), result.parts, strict=True):
                self._texts.setdefault(variant.question, variant.text)
                parts, label = self._parts[variant.question], part.prompt.label
                if label not in parts:
                    parts[label] = PartResponses(part)
                parts[label].add(len(self._papers), part, marked, variant.text)
                if part.number and (note := marked.mark.note) and note not in self._feedback:
                    said = [choice.feedback for choice in part.choices if choice.mistake == note]
                    said += [mistake.feedback for mistake in part.number.mistakes if mistake.name == note]
                    self._feedback[note] = said[0] if said else ()
            self._papers.append(paper.name)
            self._deductions.append(float(result.deduction))

    def analysis(self) -> Analysis:
        students: list[dict[str, Earned]] = [{} for _ in self._papers]
        for question, parts in self._parts.items():
            for student, score in _scores(list(parts.values())).items():
                students[student][question] = score
        totals = [total(scores) for scores in students]
        by_paper = defaultdict(list)
        for paper, whole in zip(self._papers, totals, strict=True):
            if whole.possible:
                by_paper[paper].append(whole.share)
        every_part = [part for parts in self._parts.values() for part in parts.values()]
        # The mean printed number keeps a pool's questions together.
        questions = sorted(self._parts, key=lambda question: fmean(self._numbers(question)))
        reliability = alpha(students)
        return Analysis(
            len(students),
            [
                max(whole.points - deduction, 0) / whole.possible
                for whole, deduction in zip(totals, self._deductions, strict=True)
                if whole.possible
            ],
            dict(by_paper),
            totals[0].possible if len({whole.possible for whole in totals}) == 1 else None,
            [self._item(question, students, totals, reliability) for question in questions],
            reliability,
            sorted(self._mistakes(), key=lambda mistake: -mistake.students),
            pooled=any(len(part.results) < len(students) for part in every_part),
            unmarked=any(_state(part) == "pending" for part in every_part),
        )

    def _numbers(self, question: str) -> list[int]:
        first = next(iter(self._parts[question].values()))
        return [split_part_number(one.number)[0] for one in first.results.values()]

    def _item(
        self,
        question: str,
        students: Sequence[Mapping[str, Earned]],
        totals: Sequence[Earned],
        reliability: float | None,
    ) -> Item:
        parts = list(self._parts[question].values())
        own, rest = {}, {}
        for student in parts[0].results:
            score, whole = students[student].get(question), totals[student]
            if score:
                own[student] = score.share
            if len(students[student]) > bool(score):
                points, possible = score or (0, 0)
                rest[student] = (whole.points - points) / (whole.possible - possible)
        both = [student for student in own if student in rest]
        blanks = Counter(s for part in parts for s, one in part.results.items() if one.mark.status == "blank")
        return Item(
            question,
            self._texts[question],
            len(parts[0].results),
            sum(count == len(parts) for count in blanks.values()),
            fmean(own.values()) if own else None,
            pearson([own[student] for student in both], [rest[student] for student in both]),
            [_part_figures(part, rest, reliability) for part in parts],
            sorted(set(self._numbers(question))),
        )

    def _mistakes(self) -> Iterator[CommonMistake]:
        makers: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        for question, parts in self._parts.items():
            for part in parts.values():
                for student, result in part.results.items():
                    note = result.mark.note
                    if note and note not in DEFAULT_CREDIT and result.correction in ("", "points"):
                        makers[note][question].add(student)
        for name, by_question in makers.items():
            counts = Counter({question: len(students) for question, students in by_question.items()})
            students = len(set().union(*by_question.values()))
            example = self._feedback.get(name, ())
            yield CommonMistake(name, note_in_words(name), students, counts.most_common(), example)


def _state(part: PartResponses) -> str:
    results = part.results.values()
    for correction in ("dropped", "full-credit"):
        if all(one.correction in (correction, "points") for one in results) and any(
            one.correction == correction for one in results
        ):
            return correction
    return "pending" if any(one.is_waiting for one in results) else ""


def _scores(parts: Sequence[PartResponses]) -> dict[int, Earned]:
    """Each student's score on these parts.

    A part that is not marked for all counts for none: blanks are marked first, and would make it look hard.
    """
    scores: dict[int, Earned] = {}
    for part in parts:
        if _state(part) != "pending":
            for student, result in part.results.items():
                if possible := float(result.possible):
                    earlier = scores.get(student, Earned(0, 0))
                    scores[student] = Earned(
                        earlier.points + float(result.mark.points), earlier.possible + possible
                    )
    return scores


def _part_figures(part: PartResponses, rest: Mapping[int, float], reliability: float | None) -> PartFigures:
    state, shares = _state(part), [score.share for score in _scores([part]).values()]
    rows = option_rows(
        part, {student: share for student, share in rest.items() if student not in part.voided}
    )
    shown = shown_rows(rows)
    prompt = part.example.prompt
    return PartFigures(
        prompt.label,
        prompt.text,
        fmean(shares) if shares else None,
        shown,
        len(rows) - len(shown),
        _LEFT_OUT.get(state, ""),
        KeyCheck() if state else check_key(part, rest, reliability),
    )
