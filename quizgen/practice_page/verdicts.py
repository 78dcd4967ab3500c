"""What the marker would say of any response to a part, as tables that the page looks up."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope
from quizgen.expressions.functions import FUNCTIONS
from quizgen.marking.follow_through import Answer, EarlierWork
from quizgen.marking.grid import EXTRA_PLACES
from quizgen.marking.marking import mark_variant
from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.practice.round import earns_another_try
from quizgen.practice_page.claims import Following, ordered_claims
from quizgen.records.document import Document, Paragraph
from quizgen.records.marks import Mark
from quizgen.records.paper import LETTERS
from quizgen.records.readings import Chosen, Numeric
from quizgen.records.variant import Mistake, NumberKey, Part, Variant, scaled_text
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.verdicts import diagnosis
from quizgen.rendering.wording import Wording


class Verdicts:
    """Of one part, which may be a step. Earlier parts are left blank, or answered as their keys are shown."""

    def __init__(self, variant: Variant, part: Part, wording: Wording, writer: HtmlWriter) -> None:
        self.part = part
        self.earlier = [one for one in variant.parts if one.prompt.label in part.follows_from]
        self.alone = replace(variant, parts=(*self.earlier, part))
        self.wording = wording
        self.writer = writer

    def tables(self) -> dict[str, object]:
        part = self.part
        if part.prompt.type == "written":
            return {}
        shared = {
            "retry": earns_another_try(part, Mark("", "wrong", Fraction(0))),
            "uses": {one.prompt.label: None if one.choices else one.answer_text() for one in self.earlier},
        }
        if part.prompt.type == "multiple":
            return shared | self._ticks()
        if part.choices:
            return shared | {"picks": self._picks(shown=False), "picksAfterShown": self._picks(shown=True)}
        assert part.number is not None
        return shared | self._number(part.number)

    def _mark(self, response: str, *, shown: bool = False) -> Mark:
        earlier = [one.answer_text() if shown else "" for one in self.earlier]
        return mark_variant(self.alone, [*earlier, response], {})[-1]

    def _outcome(self, mark: Mark, why: Document = ()) -> dict[str, object]:
        share = float(mark.points / (self.part.prompt.points or 1))
        return {"status": mark.status, "share": share, "note": mark.note, "why": self.writer.blocks(why)}

    def _picks(self, *, shown: bool) -> list[dict[str, object]] | None:
        if shown and not self.earlier:
            return None
        marks = [self._mark(letter, shown=shown) for letter in LETTERS[: len(self.part.choices)]]
        return [
            self._outcome(mark, diagnosis(self.part, mark, Chosen((index,)), self.wording))
            for index, mark in enumerate(marks)
        ]

    def _ticks(self) -> dict[str, object]:
        """The mark depends only on how many right and wrong choices are ticked."""
        choices = self.part.choices
        right = self.part.answer_text()
        wrong = "".join(letter for letter in LETTERS[: len(choices)] if letter not in right)
        counts = product(range(len(right) + 1), range(len(wrong) + 1))
        all_astray = Chosen(tuple(map(LETTERS.index, wrong)))
        remarks = diagnosis(self.part, self._mark(wrong), all_astray, self.wording)
        return {
            "byCounts": {f"{r},{w}": self._outcome(self._mark(right[:r] + wrong[:w])) for r, w in counts},
            "ticks": [
                {
                    "correct": one.correct,
                    "why": self.writer.blocks((remark,)),
                    "nudge": self.writer.blocks((Paragraph(one.feedback),) if one.feedback else ()),
                }
                for one, remark in zip(choices, remarks, strict=True)
            ],
        }

    def _number(self, key: NumberKey) -> dict[str, object]:
        scale = self.part.prompt.scale
        notes: dict[tuple[str, Mistake | None], int] = {}
        claims = []
        for claim in ordered_claims(key, scale, list(self._following(key)), self.alone.printed):
            note = notes.setdefault((claim.note, claim.mistake), len(notes))
            claims.append([*map(str, claim.span), note, claim.of, claim.places])
        hundredfold = scaled_text(100 * key.answer, "number", max(key.places, 0) + EXTRA_PLACES)
        return {
            "grid": max(key.places, 0) + EXTRA_PLACES,
            "claims": claims,
            "notes": [self._note(*note) for note in notes],
            "doubtsPercent": scale == "number" and self._mark(hundredfold).status == "unreadable",
        }

    def _note(self, name: str, mistake: Mistake | None) -> dict[str, object]:
        if mistake is None:
            return {"note": name, "why": ""}
        why = self.writer.blocks((Paragraph(mistake.feedback),) if mistake.feedback else ())
        value = list(map(str, mistake.value.as_integer_ratio()))
        return {"note": name, "why": why, "value": value, "core": mistake.core, "authored": mistake.authored}

    def _following(self, key: NumberKey) -> Iterator[Following]:
        """Where the earlier keys lead, rounded as they are shown."""
        answers, values = {}, {}
        for one in self.earlier:
            if isinstance(reading := read_response(one.answer_text(), one.prompt), Numeric):
                answers[one.prompt.label] = Answer(one, reading, "")
                values[one.prompt.label] = reading.values[0]
        work, scale = EarlierWork(answers, ()), self.part.prompt.scale
        for route in key.follow_through:
            try:
                result = Expression.read(route.formula).number(Scope(values, FUNCTIONS))
            except QuizgenError:
                continue  # these values lead nowhere
            if work.leads_to(result, key, scale, matches_core=False):
                yield Following(result, work.leads_to(result, key, scale, matches_core=True))
