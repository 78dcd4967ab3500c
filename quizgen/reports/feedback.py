"""A student's own page: their paper, their marks, and what to learn from them."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction, short_text
from quizgen.practice.course import topic_of
from quizgen.records.document import Document
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.marks import CREDITED_NOTES
from quizgen.records.paper import LETTERS, Prompt
from quizgen.records.readings import Chosen
from quizgen.records.results import PartResult, StudentResult
from quizgen.records.variant import Part
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.pages import render_page
from quizgen.rendering.verdicts import diagnosis, right_answer, verdict
from quizgen.rendering.wording import Wording

_WEAK_BELOW = Fraction(4, 5)  # of a topic's points
_MAX_TOPICS = 3


class _Revealed(NamedTuple):
    """All that could give an answer away. A response does so too, beside its mark."""

    response: str
    chosen: Collection[int]
    correct: Collection[int]
    diagnosis: Document
    answer: str
    comment: str
    solution: Document
    pictures: list[str]  # of the answer on paper, in base 64


class _MarkedPart(NamedTuple):
    number: str
    prompt: Prompt
    score: str
    tone: str  # right, partial, wrong or neutral
    verdict: str
    correction: str
    revealed: _Revealed | None


def _is_overruled(result: PartResult, key: Key) -> bool:
    """Whether a person has since accepted the answer. Part credit for a mistake agrees that it was made."""
    points, note = result.mark.points, result.mark.note
    if result.correction == "points":
        return points > result.earned
    return points >= result.possible > 0 and note not in ("", *CREDITED_NOTES) and key.credit.get(note) != 1


class FeedbackPages:
    """`quizgen practice` knows the `shipped_tags` on any machine. `practice` is a page's address, if any."""

    def __init__(self, key: Key, shipped_tags: Collection[str], practice: str, pictures: Path) -> None:
        self._key, self._pictures = key, pictures
        self._shipped_tags, self._practice = shipped_tags, practice
        self._wording = Wording(key.language)
        self._writer = HtmlWriter(key.images)

    def marked(self, paper: IssuedPaper, result: StudentResult, withheld: Sequence[bool]) -> str:
        """`withheld` says for each question whether to show only its marks."""
        marks = iter(result.parts)
        questions = [
            (variant.text, [self._part(part, next(marks), not held) for part in variant.parts])
            for variant, held in zip(paper.variants, withheld, strict=True)
        ]
        percent = self._number(100 * result.points / result.possible, 1) if result.possible else ""
        topics = self._weak_topics(paper, result)
        return self._render(
            "feedback.html",
            result,
            shared_paper=paper.name if self._key.copies else "",
            score=self._out_of(result.points, result.possible),
            percent=percent,
            reason="" if any(withheld) else result.reason,  # it may give an answer away
            questions=questions,
            withheld="marks-only" if all(withheld) else "some-withheld" if any(withheld) else "",
            lost_points=result.points < result.possible,
            topics={topic: f"{self._practice}#topic={quote(topic, safe='')}" for topic in topics},
            practice=self._practice,
            tags=list(dict.fromkeys(tag for tag in map(str.casefold, topics) if tag in self._shipped_tags)),
            letters=LETTERS,
        )

    def held(self, result: StudentResult) -> str:
        """For a student under review. The work may prove to be someone else's, so none of it is shown."""
        return self._render("held.html", result)

    def _render(self, template: str, result: StudentResult, **values: object) -> str:
        values |= {"title": self._key.title, "student": result.student}
        return render_page("quizgen.reports", template, self._wording, self._writer, **values)

    def _number(self, value: Fraction, places: int = 2) -> str:
        return self._wording.number(short_text(value, places))

    def _out_of(self, points: Fraction, possible: Fraction) -> str:
        amounts = {"points": self._number(points), "possible": self._number(possible)}
        return self._wording.text("feedback.out-of", **amounts)

    def _part(self, part: Part, result: PartResult, with_answers: bool) -> _MarkedPart:
        wording, points = self._wording, result.mark.points
        score = self._out_of(points, result.possible)
        tone = "right" if points >= result.possible else "partial" if points else "wrong"
        correction: str = result.correction
        if correction == "dropped":
            score, tone = wording.text("feedback.not-counted"), "neutral"
        elif part.voided and correction != "points":
            correction = "voided" if with_answers else "full-credit"
        # After a correction, the automatic verdict could contradict the points.
        return _MarkedPart(
            result.number,
            part.prompt,
            score,
            tone,
            "" if correction else verdict(result.mark, wording),
            correction and wording.text(f"feedback.{correction}"),
            self._revealed(part, result) if with_answers else None,
        )

    def _revealed(self, part: Part, result: PartResult) -> _Revealed:
        mark = result.mark
        reading = read_response(mark.response, part.prompt)
        chosen = reading.indexes if isinstance(reading, Chosen) else ()
        paths = [self._pictures / name for name in result.pictures]
        pictures = [b64encode(path.read_bytes()).decode() for path in paths if path.is_file()]
        # A part is often dropped or credited because it was faulty, so its key is not taught as right.
        if part.voided or result.correction in ("dropped", "full-credit"):
            return _Revealed(mark.response, chosen, (), (), "", result.comment, (), pictures)
        return _Revealed(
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
                by_topic[topic_of(variant)].append(part)
        for topic, parts in by_topic.items():
            earned = sum((part.mark.points for part in parts), Fraction(0))
            yield topic, earned / sum(part.possible for part in parts)
