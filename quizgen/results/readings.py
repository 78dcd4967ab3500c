"""Which of a script's scanned answers need a person. Nobody loses a mark on the machine's word alone."""

from collections.abc import Mapping

from msgspec.structs import replace

from quizgen.numeric import Fraction
from quizgen.records.decisions import Answer
from quizgen.records.events import name_of
from quizgen.records.key import IssuedPaper
from quizgen.records.marks import Mark
from quizgen.records.paper import Prompt
from quizgen.records.review import Option, ReviewItem
from quizgen.results.booklet import Booklet
from quizgen.results.decisions import Decisions
from quizgen.results.revisions import quoted
from quizgen.results.scoring import mark_paper
from quizgen.results.script import Script, plain_response

_UNCONFIRMED = "It is waiting to be confirmed."


class Readings:
    def __init__(
        self,
        script: Script,
        booklet: Booklet,
        paper: IssuedPaper,
        credit: Mapping[str, Fraction],
        decisions: Decisions,
    ) -> None:
        self._script, self._booklet, self._student = script, booklet, script.student
        self.pending: set[str] = set()
        self.items: list[ReviewItem] = []
        for page, numbers in booklet.missing.items():
            self._add_missing(
                page, [n for n in numbers if n in script.slots and n not in script.known], decisions
            )
        marks = mark_paper(paper, script.scanned, credit)
        for number, _, part in paper.numbered():
            if part.prompt.type != "written" and number not in self.pending:
                self._add(number, self._doubt(number, part.prompt, marks[number]))

    def _add_missing(self, page: int, numbers: list[str], decisions: Decisions) -> None:
        pages = self._booklet.pages
        neighbours = [pages[at] for at in (page - 1, page + 1) if at in pages] or [self._booklet.first]
        item = ReviewItem(
            "page",
            neighbours[0].source,
            f"Page {page} is missing. It belongs beside {' and '.join(leaf.source for leaf in neighbours)}.",
            self._student,
            ", ".join(numbers),
            "Find it, scan it and give it to grade. Or type its answers.",
            facts=name_of("missing", self._student, neighbours[0].page.form, page),
            pages=tuple(leaf.page.id for leaf in neighbours),
        )
        if numbers and item.facts not in decisions.accepted:
            self.pending.update(numbers)
            self.items.append(replace(item, options=(item.accepting("To go on without it"),)))

    def _doubt(self, number: str, prompt: Prompt, mark: Mark) -> str:
        """Empty if the reading is settled. A misreading almost never lands on the student's own key."""
        leaf, zone = self._booklet.box(number) or (None, None)
        may_have_faded = leaf is not None and leaf.page.is_bleached
        if zone and zone.doubt:
            return zone.doubt
        if not mark.response:
            if any(view.zone is None or view.zone.has_working for view in self._booklet.views(number)):
                return "The answer may be in the working."
            return (
                "Look at the paper too, since faint pencil vanishes when a scanner whitens the page."
                * may_have_faded
            )
        if mark.status == "right" and not mark.note:
            return ""
        is_clear = prompt.choices and mark.status != "unreadable"
        return "" if is_clear and not (prompt.type == "multiple" and may_have_faded) else _UNCONFIRMED

    def _add(self, number: str, doubt: str) -> None:
        script, student, box = self._script, self._student, self._booklet.box(number)
        read, source = script.scanned.get(number, ""), (box[0] if box else self._booklet.first).source
        pages = tuple(view.page.id for view in self._booklet.views(number))
        item = ReviewItem(
            "reading", source, "", student, number, facts=name_of(student, number, pages), pages=pages
        )
        as_read = Answer(student, number, read)
        if doubt and number not in script.known:
            self.pending.add(number)
            options = (
                Option("If it is", (as_read,)),
                Option("If it is ANSWER", (Answer(student, number, "ANSWER"),)),
            )
            self.items.append(
                replace(item, problem=f"This reads as {quoted(read)}. {doubt}", options=options)
            )
        elif read and not doubt and number not in script.typed:
            given = script.responses[number]
            if plain_response(given, False) != plain_response(read, False):
                problem = f"This reads as {quoted(read)}, but {script.source_of(number)} has {quoted(given)}."
                options = (
                    Option("If the scan is right", (as_read,)),
                    Option("If the other is", (Answer(student, number, given),)),
                )
                self.items.append(replace(item, kind="conflict", problem=problem, options=options))
