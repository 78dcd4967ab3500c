"""A part as a question that stands alone: its text, its key and its feedback."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from msgspec.structs import replace

from quizgen.lms.canvas.numbers import NumberBox
from quizgen.lms.canvas.qti import Item, ItemChoice
from quizgen.lms.canvas.slots import PartOf
from quizgen.lms.markup import LmsWriter
from quizgen.lms.quiz import Loss
from quizgen.numeric import Fraction
from quizgen.records.document import Document, Emphasis, Paragraph, Strong, Table
from quizgen.records.marks import FOLLOW_THROUGH
from quizgen.records.variant import Part, Variant
from quizgen.rendering.prompts import instruction
from quizgen.rendering.wording import Wording

# Canvas's caps are 16,384 and 5,120. It rewrites the HTML first, which can lengthen it.
MAX_TEXT = 16_000
MAX_FEEDBACK = 5_000

_TYPES = {
    "number": "numerical_question",
    "choice": "multiple_choice_question",
    "multiple": "multiple_answers_question",
    "true-false": "true_false_question",
    "written": "essay_question",
}


class ItemWriter:
    """Writes parts as Canvas items, and adds to `losses` whatever it can't carry over."""

    def __init__(
        self, html: LmsWriter, wording: Wording, credit: Mapping[str, Fraction], losses: list[Loss]
    ) -> None:
        self.html = html
        self.wording = wording
        self.credit = credit
        self.losses = losses

    def items(self, parts: Sequence[PartOf]) -> list[Item]:
        """The parts that differ as a student sees them: variants may differ only in a later part."""
        distinct: dict[object, Item] = {}
        for variant, position in parts:
            item, lost = self._item(variant, position)
            if _size(item.text) <= MAX_TEXT:
                distinct.setdefault((item.text, frozenset(choice.text for choice in item.choices)), item)
            else:
                lost = [f"Variants are left out where the text is over {MAX_TEXT:,} characters of HTML."]
            self.losses += [Loss(variant.question, what) for what in lost]
        return list(distinct.values())

    def _item(self, variant: Variant, position: int) -> tuple[Item, list[str]]:
        part = variant.parts[position]
        prompt, kind, solution = part.prompt, _TYPES[part.prompt.type], part.solution
        how = Paragraph((instruction(prompt, self.wording),))
        ranges: list[tuple[str, str]] = []
        mistakes: Document = ()
        lost = list(self._choice_losses(part))
        if prompt.type == "number" and part.number:
            box = NumberBox(part.number, prompt.scale, self.wording)
            ranges, lost = box.ranges(self.credit)
            how, solution, mistakes = Paragraph(box.instruction()), solution + box.last_line(), box.mistakes()
        if part.follows_from and self.credit.get(FOLLOW_THROUGH) != 0:
            lost.append("No follow-through: Canvas marks each part alone.")
        if prompt.type == "true-false" and prompt.choices != (("True",), ("False",)):
            kind = _TYPES["choice"]  # Canvas knows its true-false type by the English words
        choices = [
            ItemChoice(
                self.html.inlines(text),
                key.correct,
                self._feedback((Paragraph(key.feedback),) if key.feedback else (), lost),
            )
            for text, key in zip(prompt.choices, part.choices, strict=True)
        ]
        title = f"{variant.question} ({prompt.label})" if prompt.label else variant.question
        text = self._question(variant, position) + self.html.block(how)
        general = self._with_earlier_working(self._feedback(solution, lost), variant.parts[:position])
        return Item(title, kind, text, ranges, choices, general, self._feedback(mistakes, lost)), lost

    def _question(self, variant: Variant, position: int) -> str:
        """A part may lean on the words of any before it, so those are quoted, without their answers."""
        part, later = variant.parts[position], variant.parts[position + 1 :]

        def written(document: Document) -> str:
            return self.html.blocks(self._without_labels(document, later))

        if len(variant.parts) == 1:
            return written(variant.text + part.prompt.text)
        text = self._note("lms.canvas-alone") + written(variant.text)
        if position:
            earlier = "".join(written(_labelled(one, one.prompt.text)) for one in variant.parts[:position])
            text += f"{self._note('lms.canvas-earlier')}<blockquote>{earlier}</blockquote>"
            text += self._note("lms.canvas-this-part")
        return text + written(_labelled(part, part.prompt.text))

    def _without_labels(self, document: Document, absent: Sequence[Part]) -> Document:
        """A hidden cell is marked with the part that asks for it, which may not be in this question."""
        if not absent or not any(isinstance(block, Table) for block in document):
            return document
        blank = (self.wording.text("figures.hidden"),)
        marks = [(self.wording.text("figures.hidden-part", label=part.prompt.label),) for part in absent]

        def unmarked(table: Table) -> Table:
            rows = [(row[0], *(blank if cell in marks else cell for cell in row[1:])) for row in table.rows]
            return replace(table, rows=tuple(rows))

        return tuple(unmarked(block) if isinstance(block, Table) else block for block in document)

    def _with_earlier_working(self, solution: str, earlier: Sequence[Part]) -> str:
        """A solution may cite earlier ones, which this student saw with other numbers, if at all."""
        if not earlier:
            return solution
        working = ""
        opening, closing = self._note("lms.canvas-earlier-working"), self._note("lms.canvas-this-working")
        for part in reversed(earlier):
            longer = self.html.blocks(_labelled(part, part.solution)) + working
            if _size(opening + longer + closing + solution) > MAX_FEEDBACK:
                break
            working = longer
        return f"{opening}<blockquote>{working}</blockquote>{closing}{solution}" if working else solution

    def _feedback(self, document: Document, lost: list[str]) -> str:
        """As much of the end, where the answer is, as Canvas has room for."""
        blocks = list(map(self.html.block, document))
        if _size(whole := "".join(blocks)) <= MAX_FEEDBACK:
            return whole
        lost.append(f"Feedback over {MAX_FEEDBACK:,} characters of HTML loses its beginning.")
        kept = sum(size <= MAX_FEEDBACK for size in accumulate(map(_size, reversed(blocks))))
        return "<p>…</p>" + "".join(blocks[len(blocks) - kept :])

    def _note(self, key: str) -> str:
        return self.html.block(Paragraph((Emphasis((self.wording.text(key),)),)))

    def _choice_losses(self, part: Part) -> Iterator[str]:
        right = sum(choice.correct for choice in part.choices)
        if part.prompt.type == "multiple" and len(part.choices) not in (right, 2 * right):
            yield "A wrong tick costs as much as a right one earns, whatever the number of wrong choices."
        for choice in part.choices:
            if choice.mistake and self.credit.get(choice.mistake):
                yield f"'{choice.mistake}' earns nothing: Canvas gives a wrong choice no credit."


def _labelled(part: Part, document: Document) -> Document:
    label = Strong((f"({part.prompt.label})",))
    if document and isinstance(first := document[0], Paragraph):
        return (Paragraph((label, " ", *first.content)), *document[1:])
    return (Paragraph((label,)), *document)


def _size(html: str) -> int:
    return len(html.encode())
