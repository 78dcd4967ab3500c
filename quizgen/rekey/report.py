"""What a correction changes, for the instructor to check."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from quizgen.authoring.template import Exam
from quizgen.numeric import short_text
from quizgen.records.key import Key
from quizgen.records.paper import part_number
from quizgen.records.stored import encode
from quizgen.records.variant import Part, Variant, scaled_text
from quizgen.rekey.choices import same_key
from quizgen.rekey.variants import Note


@dataclass
class Occurrences:
    example: str  # from the first of the papers
    papers: list[str] = field(default_factory=list)


@dataclass
class QuestionReport:
    papers: int = 0
    new_answers: int = 0  # papers on which other responses are right now
    new_details: int = 0  # papers with any other change, such as to mistakes or solutions
    example: str = ""
    findings: dict[str, Occurrences] = field(default_factory=dict)

    def add(self, paper: str, number: int, issued: Variant, variant: Variant, notes: Iterable[Note]) -> None:
        self.papers += 1
        for finding, example in notes:
            self.findings.setdefault(finding, Occurrences(example)).papers.append(paper)
        pairs = zip(issued.parts, variant.parts, strict=True)
        if changed := next(((old, new) for old, new in pairs if not same_key(old, new)), None):
            self.new_answers += 1
            before, after = map(_right_responses, changed)
            where = f"paper {paper}, {part_number(number, changed[0].prompt.label)}"
            self.example = self.example or f"{where}: {before} is now {after}"
        elif encode(variant.parts) != encode(issued.parts):
            self.new_details += 1


def exam_notes(old: Key, new: Key, exam: Exam) -> Iterator[str]:
    for name in sorted(old.credit.keys() | new.credit.keys()):
        before, after = (
            f"{short_text(credit[name] * 100)}%" if name in credit else "the default"
            for credit in (old.credit, new.credit)
        )
        if before != after:
            yield f"The credit for '{name}' goes from {before} to {after}."
    text = exam.instructions
    printings = [one.document for one in (text, text.former) if one] if text else [()]
    if (old.title, old.language) != (exam.title, exam.language) or old.instructions not in printings:
        yield "The title, instructions or language have changed. This folder keeps those that were issued."
    if old.tables != exam.tables:
        yield "The attached tables have changed. This folder keeps those that were issued."


def _right_responses(part: Part) -> str:
    key = part.number
    if part.voided:
        return "full credit"
    if part.choices or key is None:
        return part.answer_text()
    scale = part.prompt.scale
    text = " or ".join(scaled_text(value, scale, key.places) for value in (key.answer, *key.accept))
    return text if key.tolerance is None else f"{text} within {short_text(key.tolerance, key.places + 2)}"
