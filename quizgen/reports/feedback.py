"""What a student's feedback says: their paper, their marks, and what to learn from them.

The page and the PDF are both made from this alone, so what is left out here can't leak in either.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from msgspec.structs import replace

from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction, addend_text, short_text
from quizgen.records.document import Document
from quizgen.records.key import IssuedPaper, Key, Student
from quizgen.records.marks import CREDITED_NOTES
from quizgen.records.paper import Prompt
from quizgen.records.readings import Chosen
from quizgen.records.results import PartResult, StudentResult
from quizgen.records.scans import picture_name
from quizgen.records.variant import Part, topic_of
from quizgen.rendering.verdicts import diagnosis, right_answer, verdict
from quizgen.rendering.wording import Wording

_WEAK_BELOW = Fraction(4, 5)  # of a topic's points
_MAX_TOPICS = 3


class Revealed(NamedTuple):
    """All that could give an answer away. A response does so too, beside its mark."""

    response: str
    chosen: Collection[int]
    correct: Collection[int]
    diagnosis: Document
    answer: str
    comment: str
    solution: Document
    pictures: list[Path]  # of the answer on paper


class MarkedPart(NamedTuple):
    number: str
    prompt: Prompt
    score: str
    tone: str  # right, partial, wrong or neutral
    verdict: str
    correction: str
    revealed: Revealed | None


class Advice(NamedTuple):
    """What to practise."""

    topics: dict[str, str]  # the weakest first, each with its address on the practice page, if any
    page: str
    lead: str = ""  # to the command
    command: str = ""


class Feedback(NamedTuple):
    student: Student
    details: list[tuple[str, str]]  # labels and values, after the student's name and id
    reason: str
    notice: str  # that answers are withheld
    advice: Advice | None
    questions: list[tuple[Document, list[MarkedPart]]]


def _is_overruled(result: PartResult, key: Key) -> bool:
    """Whether a person has since accepted the answer. Part credit for a mistake agrees that it was made."""
    points, note = result.mark.points, result.mark.note
    if result.correction == "points":
        return points > result.earned
    return points >= result.possible > 0 and note not in ("", *CREDITED_NOTES) and key.credit.get(note) != 1


def _without_whole_pages(result: PartResult) -> PartResult:
    """The back of a page, or an extra sheet, may also hold the working for a question that is withheld."""
    own = (name for name in result.pictures if name != picture_name(name.partition("/")[0]))
    return replace(result, pictures=tuple(own))


class FeedbackComposer:
    """`quizgen practice` knows the `shipped_tags` on any machine. `practice` is a page's address, if any."""

    def __init__(self, key: Key, shipped_tags: Collection[str], practice: str, pictures: Path) -> None:
        self._key, self._pictures = key, pictures
        self._shipped_tags, self._practice = shipped_tags, practice
        self._wording = Wording(key.language)

    def feedback(self, paper: IssuedPaper, result: StudentResult, withheld: Sequence[bool]) -> Feedback:
        """`withheld` says for each question whether to show only its marks."""
        marks = map(_without_whole_pages, result.parts) if any(withheld) else iter(result.parts)
        questions = [
            (variant.text, [self._part(part, next(marks), not held) for part in variant.parts])
            for variant, held in zip(paper.variants, withheld, strict=True)
        ]
        notice = "marks-only" if all(withheld) else "some-withheld" if any(withheld) else ""
        return Feedback(
            result.student,
            self._details(paper, result),
            "" if any(withheld) else result.reason,  # it may give an answer away
            notice and self._wording.text(f"feedback.{notice}"),
            self._advice(self._weak_topics(paper, result)) if result.earned < result.possible else None,
            questions,
        )

    def _details(self, paper: IssuedPaper, result: StudentResult) -> list[tuple[str, str]]:
        text = self._wording.text
        score = self._out_of(short_text(result.points), short_text(result.possible))
        if result.possible:
            percent = self._wording.number(short_text(100 * result.points / result.possible, 1))
            score += f" ({text('feedback.percent', percent=percent)})"
        shared_paper = [(text("paper.paper"), paper.name)] if self._key.copies else []
        return [*shared_paper, *self._lateness(result), (text("feedback.score"), score)]

    def _lateness(self, result: StudentResult) -> list[tuple[str, str]]:
        text = self._wording.text
        if result.late == "waived":
            return [(text("feedback.late"), text("feedback.late-waived"))]
        if not result.deduction:
            return []
        deduction, earned = (self._wording.number(short_text(n)) for n in (result.deduction, result.earned))
        return [(text("feedback.late"), text("feedback.late-deduction", deduction=deduction, earned=earned))]

    def _advice(self, topics: Sequence[str]) -> Advice:
        page = self._practice
        links = {topic: page and f"{page}#topic={quote(topic, safe='')}" for topic in topics}
        tags = list(dict.fromkeys(tag for tag in map(str.casefold, topics) if tag in self._shipped_tags))
        if page or (topics and not tags):
            return Advice(links, page)
        command = " --tag ".join(["quizgen practice", *tags])
        if tags and len(tags) == len(topics):  # the command names them all
            return Advice({}, "", self._wording.text("feedback.practise-topics"), command)
        return Advice(links, "", self._wording.text("feedback.practise-any"), command)

    def _out_of(self, points: str, possible: str) -> str:
        amounts = {"points": self._wording.number(points), "possible": self._wording.number(possible)}
        return self._wording.text("feedback.out-of", **amounts)

    def _part(self, part: Part, result: PartResult, with_answers: bool) -> MarkedPart:
        wording, points = self._wording, result.mark.points
        score = self._out_of(addend_text(points), addend_text(result.possible))
        tone = "right" if points >= result.possible else "partial" if points else "wrong"
        correction: str = result.correction
        if correction == "dropped":
            score, tone = wording.text("feedback.not-counted"), "neutral"
        elif part.voided and correction != "points":
            correction = "voided" if with_answers else "full-credit"
        # After a correction, the automatic verdict could contradict the points.
        return MarkedPart(
            result.number,
            part.prompt,
            score,
            tone,
            "" if correction else verdict(result.mark, wording),
            correction and wording.text(f"feedback.{correction}"),
            self._revealed(part, result) if with_answers else None,
        )

    def _revealed(self, part: Part, result: PartResult) -> Revealed:
        mark = result.mark
        reading = read_response(mark.response, part.prompt)
        chosen = reading.indexes if isinstance(reading, Chosen) else ()
        paths = [self._pictures / name for name in result.pictures]
        pictures = [path for path in paths if path.is_file() and path.stat().st_size]
        # A part is often dropped or credited because it was faulty, so its key is not taught as right.
        if part.voided or result.correction in ("dropped", "full-credit"):
            return Revealed(mark.response, chosen, (), (), "", result.comment, (), pictures)
        return Revealed(
            mark.response,
            chosen,
            [index for index, choice in enumerate(part.choices) if choice.correct],
            () if _is_overruled(result, self._key) else diagnosis(part, mark, reading, self._wording),
            right_answer(part, self._wording),
            result.comment,
            part.solution,
            pictures,
        )

    def _weak_topics(self, paper: IssuedPaper, result: StudentResult) -> list[str]:
        """The weakest first."""
        shares = dict(self._topic_shares(paper, result))
        weak = [topic for topic, share in shares.items() if share < _WEAK_BELOW]
        return sorted(weak, key=shares.__getitem__)[:_MAX_TOPICS]

    def _topic_shares(self, paper: IssuedPaper, result: StudentResult) -> Iterator[tuple[str, Fraction]]:
        by_topic: dict[str, list[PartResult]] = defaultdict(list)
        for (_, variant, _), part in zip(paper.numbered(), result.parts, strict=True):
            if part.possible:
                by_topic[topic_of(variant.tags, variant.bank)].append(part)
        for topic, parts in by_topic.items():
            earned = sum((part.mark.points for part in parts), Fraction(0))
            yield topic, earned / sum(part.possible for part in parts)
