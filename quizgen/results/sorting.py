"""Giving each scanned page to its student. Whatever is in doubt goes to review, with its picture."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from quizgen.records.decisions import Attach, Ignore
from quizgen.records.events import Missing, name_of
from quizgen.records.key import Key
from quizgen.records.review import ItemKind, Option, ReviewItem
from quizgen.records.scans import ID_BOX
from quizgen.results.booklet import Booklet
from quizgen.results.cases import Case, Cases
from quizgen.results.decisions import Decisions, settle
from quizgen.results.evidence import Evidence
from quizgen.results.stacks import Leaf, Run, has_same_ink, runs, stacks
from quizgen.results.written_ids import WrittenIds

_MAX_OFFERED = 3


def _attaching(when: str, student: str, *leaves: Leaf, number: str = "") -> Option:
    return Option(when, tuple(Attach(leaf.page.id, leaf.source, student, number) for leaf in leaves))


def _item(
    kind: ItemKind, leaves: Sequence[Leaf], problem: str, *options: Option, **fields: Any
) -> ReviewItem:
    pages = tuple(leaf.page.id for leaf in leaves)
    facts = name_of(kind, pages, problem[:20])
    return ReviewItem(kind, leaves[0].source, problem, options=options, facts=facts, pages=pages, **fields)


class Sorting:
    """Fills in the cases' booklets and items."""

    def __init__(self, key: Key, cases: Cases, evidence: Evidence, decisions: Decisions) -> None:
        self._key, self._cases, self._evidence, self._decisions = key, cases, evidence, decisions
        found = stacks(evidence, cases.ignored.files)
        leaves = [leaf for stack in found for leaf in stack]
        self.leaves = {one.page.id: one for leaf in leaves for one in (leaf, leaf.back) if one}
        self.by_source = {leaf.source: leaf for leaf in self.leaves.values()}
        self.owners: dict[str, str] = {}  # by page: whose it is, or would be if it were not left out
        self._own: defaultdict[int, list[Leaf]] = defaultdict(list)  # the coded pages of each case
        self._attached = {leaf: self._attachment(leaf) for leaf in self.leaves.values()}
        for leaf in leaves:
            if leaf.back and self._attached[leaf.back]:
                leaf.back = None
        for run in (booklets := list(runs(found, key))):
            self._add_run(run)
        backs = {leaf.back for leaf in leaves}
        for leaf in self.leaves.values():
            if leaf.page.kind != "coded" and leaf not in backs:
                self._add_stray(leaf)
        for case in cases.all():
            self._bind(case, self._own[id(case)])
        self._check_count([run for run in booklets if run.is_by_order])
        self._add_deleted({leaf.contents: leaf for leaf in leaves})

    @cached_property
    def _ids(self) -> WrittenIds:
        return WrittenIds(self._key.roster)

    def _attachment(self, leaf: Leaf) -> Attach | None:
        events = self._decisions.on(Attach(leaf.page.id, "", ""))
        attached, conflict = settle(events, "")
        if conflict:
            self._report(replace(conflict, pages=(leaf.page.id,)), [one.body.student for one in events])
        return attached

    def _report(self, item: ReviewItem, students: Sequence[str]) -> None:
        """Whoever it may concern is under review, rather than absent or graded."""
        cases = [case for student in students if (case := self._cases.get(student))]
        for case in cases:
            case.items.append(replace(item, student=case.student.id))
        self._cases.unclaimed += [] if cases else [item]

    def _give(self, leaf: Leaf, student: str, number: str = "") -> None:
        if case := self._cases.open(student):
            self.owners[leaf.page.id] = student
            case.booklet = case.booklet or Booklet()
            if leaf.page.kind == "coded" and not number:
                self._own[id(case)].append(leaf)
            else:
                case.booklet.extras.append((leaf, number))
        elif student:  # a colleague's roster has them
            self._report(
                _item("page", [leaf], f"This page was given to {student}, who is not on the roster."), []
            )

    def _add_run(self, run: Run) -> None:
        """What is decided about its first page holds for the others, unless they have a decision too."""
        kept = [
            leaf
            for leaf in run.leaves
            if not (one := self._attached[leaf]) or (one.student and not one.number)
        ]
        first = min(kept, key=lambda leaf: leaf.page.number, default=None)
        decided = self._attached[first] if first else None
        owner = decided.student if decided else self._owner(first, kept) if first else ""
        for leaf in run.leaves:
            self.owners[leaf.page.id] = owner or (leaf.page.paper if self._key.copies is None else "")
            attached = self._attached[leaf]
            self._give(leaf, *((attached.student, attached.number) if attached else (owner, "")))
        others = [leaf for leaf in kept if leaf is not first and not self._attached[leaf]]
        if first and others and owner and not run.is_sure:
            problem = (
                "These pages are photocopies, and the stack is out of order. Are they all one student's?"
            )
            item = _item("page", [first, *others], problem, student=owner)
            moves = (
                _attaching(f"If page {leaf.page.number} is the student ID's", "ID", leaf) for leaf in others
            )
            self._report(replace(item, options=(item.accepting("If they are"), *moves)), [owner])

    def _owner(self, first: Leaf, leaves: list[Leaf]) -> str:
        if self._key.copies is None:
            return first.page.paper
        box = first.page.zone(ID_BOX)
        read = box.text or "" if box else ""
        likely, is_certain = self._ids.match(read)
        if is_certain and box and not box.doubt:
            return likely[0]
        problem = (
            f"The id on this booklet reads as '{read}'."
            if read
            else "This booklet has no id that can be read."
        )
        if not box:
            problem = f"Page {first.page.number} of paper {first.page.paper} came without its first page."
        offered = likely[:_MAX_OFFERED] if self._key.roster else [read] * bool(read)
        offered = offered if box else self._lacking(first)[:_MAX_OFFERED]
        options = [_attaching(f"If it is {student}'s", student, first) for student in offered]
        options.append(_attaching("If you know its student's ID", "ID", first))
        options.append(_attaching("If it is nobody's", "", *leaves))
        self._report(_item("booklet" if box else "page", [first], problem, *options), likely[:1])
        return ""

    def _lacking(self, leaf: Leaf) -> list[str]:
        """The students who have other pages of that booklet, and not this one."""
        return [
            case.student.id
            for case in self._cases.all()
            if (
                numbers := {one.page.number for one in self._own[id(case)] if one.page.form == leaf.page.form}
            )
            and leaf.page.number not in numbers
        ]

    def _check_count(self, photocopied: Sequence[Run]) -> None:
        """A double feed can join one student's first pages to the next one's last, who then seems absent."""
        absent = [
            case.student.id for case in self._cases.all() if not (case.booklet or case.pieces or case.items)
        ]
        if photocopied and absent:
            problem = (
                f"No booklet was found for {', '.join(absent)}. If one was handed in, the scanner skipped "
                "pages, and some of it may have been given to the student before it in the pile."
            )
            advice = "Count the booklets. Scan the pile again if there are more than the results show."
            item = ReviewItem(
                "page",
                photocopied[0].leaves[0].source,
                problem,
                advice=advice,
                facts=name_of("count", absent),
            )
            self._report(replace(item, options=(item.accepting("If none was"),)), [])

    def _add_stray(self, leaf: Leaf) -> None:
        if attached := self._attached[leaf]:
            self._give(leaf, attached.student, attached.number)
            return
        named = self._evidence.latest[leaf.contents].named
        neighbour = self.owners.get(leaf.follows.page.id, "") if leaf.follows else ""
        likely = named[:1] or [neighbour] * bool(neighbour)
        options = [_attaching("To go on without it", "", leaf)]
        if leaf.page.kind == "stray":
            options += [
                _attaching(f"If it is {one}'s work on part NUMBER", one, leaf, number="NUMBER")
                for one in likely
            ]
            options.append(
                _attaching("If it is the student ID's work on part NUMBER", "ID", leaf, number="NUMBER")
            )
            options.append(_attaching("To show it with every part of the student ID", "ID", leaf))
        after = f" It follows a page of {neighbour}'s." * bool(neighbour and not named)
        # A photo of the working, beside a good answer file, casts no doubt on the grade.
        held = [one for one in likely if not (named and (case := self._cases.get(one)) and case.pieces)]
        self._report(_item("page", [leaf], leaf.page.problem + after, *options), held)

    def _bind(self, case: Case, leaves: list[Leaf]) -> None:
        if not (case.booklet and leaves):
            return
        student, inked = case.student.id, [leaf for leaf in leaves if leaf.page.ink]
        forms = {leaf.page.form: leaf for leaf in reversed(inked or leaves[:1])}
        if len(forms) > 1:
            options = (
                _attaching(
                    f"If only the booklet of {leaf.source} counts",
                    "",
                    *(one for one in leaves if one.page.form != form),
                )
                for form, leaf in forms.items()
            )
            problem = "There are pages of more than one booklet for this student."
            case.doubts.append(
                _item(
                    "page",
                    list(forms.values()),
                    problem,
                    *options,
                    self._another(*forms.values()),
                    student=student,
                )
            )
        by_number = defaultdict(list)
        for leaf in (leaf for leaf in leaves if leaf.page.form == next(iter(forms))):
            by_number[leaf.page.number].append(leaf)
        for number, copies in sorted(by_number.items()):
            written = [leaf for leaf in copies if leaf.page.ink] or copies[:1]  # a blank says nothing
            case.booklet.pages[number] = first = written[0]
            first.back = first.back or next((leaf.back for leaf in copies if leaf.back), None)
            if others := [leaf for leaf in written if not has_same_ink(leaf.page, first.page)]:
                rivals = [first, *others]
                options = (
                    _attaching(f"If {leaf.source} counts", "", *(one for one in written if one is not leaf))
                    for leaf in rivals
                )
                problem = f"Page {number} came in more than once, and the writing differs."
                case.doubts.append(
                    _item("page", rivals, problem, *options, self._another(*rivals), student=student)
                )
        if not (inked or case.booklet.extras or case.pieces):
            item = _item(
                "empty",
                leaves,
                "Nothing written shows in this booklet. If it is in faint pencil, scan it again in grey.",
                student=student,
            )
            absent = _attaching("If they were absent", "", *leaves)
            case.items.append(replace(item, options=(item.accepting("If they answered nothing"), absent)))

    def _another(self, *leaves: Leaf) -> Option:
        return _attaching(f"If {leaves[-1].source} is the student ID's", "ID", leaves[-1])

    def _add_deleted(self, files: dict[str, Leaf]) -> None:
        for event in self._decisions.of(Missing):
            if (name := event.body.contents) in files:
                sources = self._evidence.sources(name)
                problem = "This is no longer in submissions/, but its pages are on record."
                item = ReviewItem("file", sources[0], problem, facts=event.id)
                withdraw = Option("If the whole file is withdrawn", (Ignore(sources, files=(name,)),))
                self._report(replace(item, options=(withdraw, item.accepting("To go on marking it"))), [])
