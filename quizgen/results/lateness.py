"""Who was late, and what that costs them."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory
from quizgen.classfiles.downloads import is_marked_late
from quizgen.numeric import Fraction
from quizgen.records.decisions import Late, LateDeduction, Waive
from quizgen.records.events import Event, Received
from quizgen.records.evidence import Contents
from quizgen.records.results import StudentResult
from quizgen.records.review import ReviewItem
from quizgen.records.scans import ScannedPage
from quizgen.results.cases import Case
from quizgen.results.decisions import Decisions, settle
from quizgen.results.evidence import Piece
from quizgen.results.script import Script, plain_response
from quizgen.results.stacks import has_same_ink


class LateWork:
    """What came in only under names that an LMS marked as late."""

    def __init__(self, arrivals: Iterable[Event[Received]], roster: Directory) -> None:
        """`arrivals` are in the order of their times."""
        self.excusing: set[str] = set()  # the arrivals that showed late contents to be on time after all
        self._contents: dict[str, Contents] = {}
        self._late: set[str] = set()
        for event in arrivals:
            file, name = event.body, event.body.contents.id
            is_new = name not in self._contents
            self._contents[name] = file.contents
            is_late = is_marked_late(file.source.split("/"), roster.named_by)
            # To edit or rename a file in submissions/ does not put it on time.
            if is_late or (file.replaces and self._late.issuperset(file.replaces)):
                self._late.update([name] * is_new)
            elif name in self._late and not file.renames:
                self._late.remove(name)
                self.excusing.add(event.id)
        self._roster = roster

    def _is_late(self, piece: Piece) -> bool:
        return piece.arrival.body.contents.id in self._late

    @cached_property
    def _pages(self) -> tuple[set[str], list[ScannedPage]]:
        """The ids of those that came only late, and the others."""
        pages = [(name in self._late, page) for name, one in self._contents.items() for page in one.pages]
        on_time = [page for is_late, page in pages if not is_late]
        return {page.id for _, page in pages} - {page.id for page in on_time}, on_time

    def _is_late_page(self, page: ScannedPage, owners: dict[str, str]) -> bool:
        late, on_time = self._pages
        earlier = (one for one in on_time if owners.get(one.id) == owners.get(page.id))
        return page.id in late and not (
            page.kind == "coded" and any(has_same_ink(page, one) for one in earlier)
        )

    def covers(self, case: Case, script: Script | None, owners: dict[str, str]) -> bool:
        """Whether anything that is marked came in late, and only so.

        There is no `script` while it is in doubt what to mark. `owners` has each scanned page's student.
        """
        if not self._late:
            return False
        if not (case.pieces or case.booklet):  # their answers were typed in, perhaps from a photo
            student, key = self._roster.key(case.student.id), self._roster.key
            files = {
                name
                for name, one in self._contents.items()
                if one.fault and key(one.fault.student) == student
            }
            return bool(files) and files <= self._late
        on_time = [one for one in (*case.pieces, *case.passed_over, *case.ignored) if not self._is_late(one)]
        leaves = [*case.booklet.pages.values(), *dict(case.booklet.extras)] if case.booklet else []
        if not on_time and all(self._is_late_page(leaf.page, owners) for leaf in leaves):
            return True
        return script is not None and any(self._parts(case, script, on_time, owners))

    def _parts(
        self, case: Case, script: Script, on_time: list[Piece], owners: dict[str, str]
    ) -> Iterator[bool]:
        """Whether each answer was late."""
        for number, slot in script.slots.items():
            response = script.responses.get(number, "")
            said = {
                piece: plain_response(piece.answers[number], slot.written)
                for piece in (*case.pieces, *on_time)
                if number in piece.answers
            }
            if number in script.scanned and not (response or slot.written):
                continue
            views = script.views(number) if slot.written or script.scanned.get(number) else []
            late_views = [self._is_late_page(view.page, owners) for view in views if view.page.ink]
            marked = plain_response(response, slot.written)
            if marked == plain_response(script.scanned.get(number, ""), slot.written) and not all(late_views):
                continue
            # An answer that a person retyped matches none, and stands for those that are marked.
            sources = [one for one in said if said[one] == marked] or [
                one for one in case.pieces if one in said
            ]
            if sources:
                yield bool(response) and all(map(self._is_late, sources))
            else:
                yield bool(late_views) and all(late_views)


def with_lateness(
    result: StudentResult, is_named_late: bool, decisions: Decisions
) -> tuple[StudentResult, list[ReviewItem]]:
    """With an item for each of the decisions on which people disagree."""
    student = result.student.id
    called, dispute = settle(decisions.on(Late(student)), student)
    items = [dispute] if dispute else []
    if not (called.is_late if called else is_named_late):
        return result, items
    if decisions.on(Waive(student)):
        return replace(result, late="waived"), items
    rule, dispute = settle(decisions.of(LateDeduction), student)
    due = rule.amount * (result.possible if rule.is_share else 1) if rule else Fraction(0)
    return replace(result, late="yes", deduction=min(due, result.earned)), items + (
        [dispute] if dispute else []
    )
