"""Review items about whole files: unreadable, deleted, or with stray columns."""

from pathlib import PurePosixPath

from msgspec.structs import replace

from quizgen.classfiles.answer_files import ANSWER_SUFFIXES
from quizgen.records.decisions import Answer, Check, Ignore
from quizgen.records.events import Missing, Unusable, name_of
from quizgen.records.evidence import Contents, Fault
from quizgen.records.review import Option, ReviewItem
from quizgen.results.cases import Cases
from quizgen.results.decisions import Decisions
from quizgen.results.evidence import Evidence
from quizgen.results.ignoring import ignoring_file
from quizgen.results.papers import PaperIndex


def stray_columns(contents: Contents, papers: PaperIndex) -> list[str]:
    extra = [title for number, title in contents.columns.items() if number not in papers.numbers]
    return [*extra, *contents.unknown]


def retyping(student: str) -> Option:
    return Option("Then, to type its answers", (Answer(student, "1", "ANSWER"),))


class FileReview:
    """Adds each item to its student's case, or else to those that are unclaimed."""

    def __init__(self, cases: Cases, papers: PaperIndex, evidence: Evidence, decisions: Decisions) -> None:
        self._cases, self._evidence, self._decisions = cases, evidence, decisions
        ignored = cases.ignored.files
        checks = [event.body for event in decisions.of(Check)]
        checked = {
            (evidence.strand(name), title) for one in checks for name in one.files for title in one.extras
        }
        self._files = {name: contents for name, contents in evidence.latest.items() if name not in ignored}
        for name, contents in self._files.items():
            source = evidence.sources(name)[0]
            skip = Option("To go on without it", (Check(source, files=(name,)),))
            for title in stray_columns(contents, papers):
                if (evidence.strand(name), title) not in checked:
                    problem = f"The exam has no question for the column '{title}'."
                    advice = f"In submissions/{source}, title it with its number on the paper, or delete it."
                    self._add(Fault(source, problem, advice), name, skip)
            if contents.fault:
                self._add_unreadable(name, replace(contents.fault, source=source))
        for event in decisions.of(Unusable):
            self._add(event.body.fault, event.id)
        self._add_missing()

    def _add(self, fault: Fault, facts: str, *options: Option, holds: bool = True) -> None:
        case = self._cases.get(fault.student)
        student = case.student.id if case else fault.student
        facts = name_of(facts, fault.problem, student)
        item = ReviewItem(
            "file", fault.source, fault.problem, student, fault.number, fault.fix, options, facts
        )
        if not options:
            item = replace(item, options=(item.accepting("To go on without it"),))
        (case.items if case and holds else self._cases.unclaimed).append(item)

    def _add_unreadable(self, name: str, fault: Fault) -> None:
        options = [Option("To go on without it", (Ignore(self._evidence.sources(name), files=(name,)),))]
        case = self._cases.open(fault.student)
        options += [retyping(case.student.id)] if case else []
        # A photo of the working, beside a good answer file, casts no doubt on the grade.
        is_extra = case and case.pieces and PurePosixPath(fault.source).suffix.lower() not in ANSWER_SUFFIXES
        self._add(fault, name, *options, holds=not is_extra)

    def _add_missing(self) -> None:
        events = {event.body.contents: event.id for event in self._decisions.of(Missing)}
        missing = events.keys() & self._files.keys()
        withdrawals = {name: ignoring_file(name, self._evidence, missing) for name in missing}
        for case in self._cases.all():
            for piece in (piece for piece in case.pieces if piece.holders <= missing):
                withdrawal = withdrawals[min(piece.holders)]
                item = ReviewItem(
                    "file",
                    piece.source,
                    f"{withdrawal.sources[0]} is no longer in submissions/, but its answers are on record.",
                    case.student.id,
                    advice="Put it back, or give it to grade again.",
                    facts=events[withdrawal.files[0]],
                )
                withdraw = Option("If the whole file is withdrawn", (withdrawal,))
                case.items.append(
                    replace(item, options=(withdraw, item.accepting("To go on marking it", piece.ref)))
                )
