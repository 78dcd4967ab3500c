"""The decisions that a line of corrections.yaml stands for."""

from collections.abc import Collection
from functools import cached_property

from msgspec.structs import replace

from quizgen.classfiles.answer_files import printed_number
from quizgen.english import mistake_names
from quizgen.errors import QuizgenError, suggestion
from quizgen.exam.intake.corrections_file import Line
from quizgen.numeric import Fraction, from_digits, read_literal, short_text
from quizgen.records.decisions import (
    Answer,
    Attach,
    Attended,
    Check,
    Credit,
    Decision,
    Drop,
    FullCredit,
    Ignore,
    Late,
    LateDeduction,
    Points,
    Reason,
    Sat,
    Undo,
    Use,
    Waive,
)
from quizgen.records.marks import DEFAULT_CREDIT
from quizgen.records.results import POINT_PLACES
from quizgen.records.review import ReviewItem
from quizgen.results.papers import Slot
from quizgen.results.record import ExamRecord


class Meaning:
    """`seen` is the record as the last results showed it, which is what the author had to go by."""

    def __init__(self, seen: ExamRecord, now: ExamRecord, ignored: Collection[str]) -> None:
        self.seen, self.now, self._ignored = seen, now, ignored
        self._at_last_run = seen
        self._unseen: set[str] = set()  # the students for whom something new was chosen

    @cached_property
    def _review(self) -> list[ReviewItem]:
        return self._at_last_run.review(self._at_last_run.results())

    def of(self, line: Line) -> tuple[list[Decision], ExamRecord]:
        """With the record that they judge. None yet, for a part of a paper that is not known."""
        if line.key == "pages" or (line.key in ("ignore", "use") and self._is_page(line.value)):
            return [self._attach(line)], self.now
        if line.key in ("ignore", "checked", "use"):
            return self._about_source(line)
        if line.student:
            student = self.student(line)
            case = self.seen.cases.get(student)
            record = (
                self.seen
                if case and (case.pieces or case.booklet) and student not in self._unseen
                else self.now
            )
            return self._about_student(line, student, record), record
        if line.key == "confirm":
            return self._confirmed(line.value), self.seen
        if line.key == "undo":
            return [self._undo(line.value)], self.now
        if line.key == "late-deduction":
            return [_deduction(line.value)], self.now
        if line.key == "credit":
            credit = self._credit(line.about, line.value)
            parts = self.now.papers.questions.find(line.part) if line.part else [None]
            return [replace(credit, part=part) for part in parts], self.now
        kind = Drop if line.key == "drop" else FullCredit
        return [kind(target) for target in self.now.papers.questions.find(line.value)], self.now

    def student(self, line: Line) -> str:
        written, record = line.student, self.now
        if case := record.cases.get(written):
            return case.student.id
        if record.key.roster:
            problem = "fits more than one student" if record.roster.find(written) else "is not on the roster"
            ids = (student.id for student in record.key.roster)
            fix = suggestion(written, ids, "Write the id as results/grades.csv does.")
            raise QuizgenError(f"'{written[:100]}' {problem}.", fix)
        if line.key not in ("attended", "use", "pages"):
            fix = "Write the id as results/grades.csv does, or give their 'answers' here."
            raise QuizgenError(f"Nobody has handed in as '{written}'.", fix)
        return written

    def _is_page(self, source: str) -> bool:
        return source in self.now.scans.by_source

    def _attach(self, line: Line) -> Attach:
        source, number = (line.about, printed_number(line.value)) if line.key == "pages" else (line.value, "")
        if not self._is_page(source):
            fix = suggestion(source, self.now.scans.by_source, "Write it as review.csv does.")
            raise QuizgenError(f"There is no scanned page '{source[:200]}'.", fix)
        if number is None or (number and number not in self.now.papers.numbers):
            raise QuizgenError(f"No paper has a part '{line.value[:40]}'.", "Write its number, such as 2a.")
        student = self.student(line) if line.student else ""
        return Attach(self.now.scans.by_source[source].page.id, source, student, number)

    def _confirmed(self, token: str) -> list[Decision]:
        for item in self._review:
            for option in item.options:
                if item.token(option) == token.lower():
                    return list(option.decisions)
        fix = "Delete it, grade again, and take a line from results/review.csv."
        raise QuizgenError(f"No item under review has the option '{token[:40]}'.", fix)

    def _undo(self, name: str) -> Undo:
        alive = (event for event in self.now.decisions.alive if isinstance(event.body, Decision))
        found = tuple(event.id for event in alive if len(name) > 5 and event.id.startswith(name.lower()))
        if not found:
            raise QuizgenError(
                f"There is no decision '{name[:40]}'.", "Write its id as 'quizgen history' does."
            )
        return Undo(found)

    def _credit(self, note: str, text: str) -> Credit:
        known = {*DEFAULT_CREDIT, *mistake_names(), *self.now.key.credit}
        if note not in known and note not in self.now.papers.mistakes():
            fix = "Name one from the column 'note' of results/answers.csv."
            problem = f"There is no note or mistake '{note[:100]}'."
            raise QuizgenError(problem, suggestion(note, {*known, *self.now.papers.mistakes()}, fix))
        share = read_literal(text)
        if share is None or not 0 <= share <= 1:
            raise QuizgenError(
                f"Credit can't be '{text[:40]}'.", "Write a share from 0 to 100%, such as 50%."
            )
        return Credit(note, Fraction(share))

    def _about_source(self, line: Line) -> tuple[list[Decision], ExamRecord]:
        record, name = self._source(line.value)
        found = record.sources.find(name)
        if line.key == "use":
            student = self.student(line)
            self._unseen.update([] if record is self.seen else [student])
            return [self._use(student, name, record)], record
        if line.key == "ignore":
            found = record.sources.only_in(name, list(filter(None, map(record.sources.name, self._ignored))))
        refs, files = tuple(piece.ref for piece in found.pieces), tuple(found.files)
        return [Ignore((name,), refs, files) if line.key == "ignore" else Check(name, refs, files)], record

    def _source(self, written: str) -> tuple[ExamRecord, str]:
        before, after = self.seen.sources.name(written), self.now.sources.name(written)
        if before is None:
            if after is None:
                raise self.now.sources.unknown(written)
            return self.now, after
        old, new = self.seen.sources.find(before), self.now.sources.find(after or "")
        has_moved = (
            after and not old.files and [one.key for one in old.pieces] != [one.key for one in new.pieces]
        )
        if has_moved and all(item.source != before for item in self._review):
            problem = f"'{before}' has changed since the last run, so there is no telling which row is meant."
            raise QuizgenError(problem, "Delete this entry, grade again, and then write it anew.")
        return self.seen, before

    def _use(self, student: str, name: str, record: ExamRecord) -> Use:
        found = [
            piece for piece in record.sources.find(name).pieces if not piece.fate or piece.source == name
        ]
        if not found:
            fix = "List it under 'ignore', and type its answers under this student's 'answers'."
            raise QuizgenError(f"'{name}' can't be read, so it can't be used.", fix)
        key = record.roster.key
        own = found if len(found) == 1 else [one for one in found if key(one.entry.student) == key(student)]
        if len(own) != 1:
            fix = f"Name one file or row, such as '{(own or found)[0].source}'."
            raise QuizgenError(f"'{name}' holds {len(own) or 'no'} submissions with this student's id.", fix)
        if own[0] in record.cases.ignored:
            raise QuizgenError(f"'{own[0].source}' is also under 'ignore'.", "Keep one of the two entries.")
        return Use(student, own[0].source, own[0].ref)

    def _about_student(self, line: Line, student: str, record: ExamRecord) -> list[Decision]:
        if line.key == "reason":
            return [Reason(student, line.value)]
        if line.key == "late":
            return [_lateness(student, line.value)]
        if line.key == "paper":
            return [Sat(student, self._paper(line.value))]
        case = record.cases.get(student)
        script = record.script(case) if case else None
        if line.key == "attended":  # answers say so themselves, once their paper is known
            return [] if line.value and script else [Attended(student)]
        if script is None:
            return []
        if line.key == "points":
            return [typed_points(student, self._slot(line, script.slots), line.value)]
        # An answer to a number that the paper lacks is struck out by making it blank.
        number = printed_number(line.about) or line.about
        is_struck = not line.value and script.handed_in(number).response
        return [Answer(student, number if is_struck else self._slot(line, script.slots).number, line.value)]

    def _paper(self, written: str) -> str:
        record = self.now
        if record.key.copies is not None:
            paper, fix = record.papers.shared_copy(written), f"Write a number from 1 to {record.key.copies}."
        else:
            paper = record.roster.key(written) if record.roster.knows(written) else None
            fix = "Write the id of the student for whom the paper was made."
        if paper is None:
            raise QuizgenError(f"There is no paper '{written[:100]}'.", fix)
        return paper

    def _slot(self, line: Line, slots: dict[str, Slot]) -> Slot:
        """The one part that a name means."""
        name, number = line.about, printed_number(line.about)
        if number in slots:
            return slots[number]
        try:
            targets = self.now.papers.questions.find(name)
        except QuizgenError:
            if number is None:
                raise
            targets = ()
        found = [number for number, slot in slots.items() if slot.target in targets]
        if len(found) > 1:
            raise QuizgenError(f"'{name}' has several parts.", f"Write one of: {', '.join(found)}.")
        if not found:
            fix = f"Write one of its numbers: {', '.join(slots)}."
            raise QuizgenError(f"The paper that {line.student} sat has no part '{name}'.", fix)
        return slots[found[0]]


def _deduction(text: str) -> LateDeduction:
    amount, is_share = read_literal(text.replace(",", ".")), "%" in text
    if amount is None or amount < 0 or (is_share and amount > 1):
        fix = "Write a share of the possible points, from 0% to 100%, or a number of points, such as 2."
        raise QuizgenError(f"The deduction for late work can't be '{text[:40]}'.", fix)
    return LateDeduction(Fraction(amount), is_share)


def _lateness(student: str, text: str) -> Late | Waive:
    match text.strip().lower():
        case "yes" | "true":
            return Late(student)
        case "no" | "false":
            return Late(student, is_late=False)
        case "waived":
            return Waive(student)
    raise QuizgenError(f"'late' can't be '{text[:40]}'.", "Write yes, no or waived.")


def typed_points(student: str, slot: Slot, text: str) -> Points:
    most, is_share = short_text(slot.worth, POINT_PLACES), "%" in text
    points = read_literal(text.replace(",", "."))
    if points is None or not 0 <= points <= (1 if is_share else max(slot.worth, from_digits(most))):
        fix = f"Write a number from 0 to {most}, or a share such as 50%."
        raise QuizgenError(f"{slot.number} can't be given '{text[:40]}' points.", fix)
    return Points(student, slot.number, Fraction(points if is_share else min(points, slot.worth)), is_share)
