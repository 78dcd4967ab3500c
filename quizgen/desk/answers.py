"""The class's answers, by part, and the names that they go by in addresses."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from flask import abort, request

from quizgen.desk.pages import exam
from quizgen.records.decisions import Target
from quizgen.records.document import leaves, source_text
from quizgen.records.events import name_of
from quizgen.records.results import PartResult, StudentResult
from quizgen.records.review import ReviewItem
from quizgen.records.variant import Part, Variant
from quizgen.results.booklet import View


@cache
def handle(*names: str) -> str:
    """Fit for an address, and it shows no student's id."""
    return name_of(*names)[:12]


class Given(NamedTuple):
    """One student's answer to one part."""

    result: StudentResult
    part: PartResult

    @property
    def handle(self) -> str:
        return handle(self.result.student.id, self.part.number)

    @property
    def asked(self) -> tuple[Variant, Part]:
        return asked(self.result.paper or "", self.part.number)

    @property
    def views(self) -> list[View]:
        case = exam().record.cases.get(self.result.student.id)
        return case.booklet.views(self.part.number) if case and case.booklet else []


class Heading(NamedTuple):
    """A part, as lists and titles name it."""

    handle: str
    name: str
    numbers: str  # as printed, which may differ between papers
    opening: str


def asked(paper: str, number: str) -> tuple[Variant, Part]:
    parts = exam().record.papers.read(paper).numbered()
    return next((variant, part) for printed, variant, part in parts if printed == number)


def target_of(name: str) -> Target:
    found = (target for target in exam().record.papers.places if handle(*target) == name)
    return next(found, None) or abort(404, "This exam has no such part.")


def heading(target: Target) -> Heading:
    papers = exam().record.papers
    places = papers.places[target]
    number, paper = next(iter(places.items()))
    variant, part = asked(paper, number)
    words = " ".join(map(source_text, leaves(part.prompt.text or variant.text))).split()
    opening = " ".join(words[:14]) + " …" * (len(words) > 14)
    return Heading(handle(*target), papers.questions.name(target), ", ".join(places), opening)


def in_section() -> Iterator[StudentResult]:
    section = request.args.get("section")
    return (one for one in exam().results.all() if not section or one.student.section == section)


def items_in_section() -> list[ReviewItem]:
    """What concerns no one student is in every section."""
    others = {one.student.id for one in exam().results.all()} - {one.student.id for one in in_section()}
    return [item for item in exam().results.review() if item.student not in others]


def by_part(*, written: bool) -> dict[Target, list[Given]]:
    """The answers of the section that is being marked, in the papers' order of parts."""
    slots, found = exam().record.papers.slots, defaultdict(list)
    for result in in_section():
        for part in result.parts:
            if part.written == written:
                found[slots[result.paper or ""][part.number].target].append(Given(result, part))
    return {target: found[target] for target in exam().record.papers.places if target in found}


def student_of(name: str) -> StudentResult:
    found = (result for result in exam().results.all() if handle(result.student.id) == name)
    return next(found, None) or abort(404, "This exam has no such student.")
