"""Reading a file into evidence. A new way to hand in work is one more reader here."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from quizgen.classfiles.answer_files import (
    ANSWER_SUFFIXES,
    MAX_ANSWER_FILE,
    claimed,
    read_answer_file,
)
from quizgen.classfiles.downloads import Label, Owner
from quizgen.classfiles.marks import is_marks_table
from quizgen.classfiles.sheets import Sheet, read_sheet
from quizgen.classfiles.tables import MAX_TABLE_FILE
from quizgen.classfiles.text_entries import entered_text
from quizgen.errors import QuizgenError
from quizgen.exam.folder import stamp
from quizgen.exam.intake.scans import SCAN_SUFFIXES, ScanReader
from quizgen.exam.intake.stored import SHEET_SUFFIXES, StoredFile
from quizgen.files import decode_text
from quizgen.records.events import name_of
from quizgen.records.evidence import Contents, Entry, Fault, Naming
from quizgen.records.marks import Submission
from quizgen.results.record import ExamRecord

_FOREIGN_SHEETS = (".ods", ".numbers", ".xlsb")  # the table reader says how to save each
_PAPER = "This is a paper, not its answers.", "Ask for the answer file that 'quizgen take' wrote."
_MARKS = "This looks like a copy of marks.csv.", "If it is a marker's, give it to grade by its own name."
_UNKNOWN_KIND = (
    "This is neither an answer file nor a sheet.",
    "If it holds answers, type them into an answer file or a sheet, and grade that.",
)


class EvidenceReader:
    def __init__(self, record: ExamRecord, scans: ScanReader) -> None:
        self.scans = scans
        self._key, self._roster, self._papers = record.key, record.roster, record.papers
        self.passed_over: list[str] = []  # worksheets and rows that hold no student's answers

    def contents(self, file: StoredFile) -> Contents:
        try:
            if self.scans.takes(file.suffix):
                return self._scan(file)
            content = _parsed(file)
            if isinstance(content, Sheet):
                return self._sheet(content, file)
        except QuizgenError as error:
            return self._unreadable(file, error)
        entry = self._entry(content, file.labels, "")
        return Contents(name_of(entry.id), "answer file", (entry,))

    def namings(self, labels: Iterable[Label]) -> tuple[Naming, ...]:
        named = ((label, self._roster.named_by(label)) for label in labels)
        return tuple(
            Naming(label.text if isinstance(label, Owner) else label, tuple(one.id for one in students))
            for label, students in named
            if students
        )

    def _scan(self, file: StoredFile) -> Contents:
        pages = self.scans.pages(file)
        named = dict.fromkeys(one for naming in self.namings(file.labels) for one in naming.students)
        return Contents(name_of([page.id for page in pages]), "scan", pages=pages, named=tuple(named))

    def _sheet(self, sheet: Sheet, file: StoredFile) -> Contents:
        if sheet.stamps - {stamp(self._key)}:
            raise QuizgenError(
                "This answer sheet was made for another exam.", "Give it to that exam's folder."
            )
        self.passed_over += sheet.passed_over
        # A sheet that a student handed in through the LMS can speak only for them.
        senders = [label for label in file.labels if isinstance(label, Owner)]
        zeros_lost = not any(row.submission.student.startswith("0") for row in sheet.rows)
        entries, seen = [], Counter[str]()
        for row in sheet.rows:
            submission = row.submission
            if row.other_ids and self._key.roster and not self._roster.find(submission.student):
                student = next(filter(self._roster.knows, row.other_ids), submission.student)
                submission = replace(submission, student=student)
            if row.scanned and self._key.copies is None:
                submission = replace(submission, paper=None)
            entry = self._entry(
                submission, [*senders, *row.owners], submission.source.removeprefix(file.source)
            )
            seen[entry.id] += 1
            name = name_of(entry.id, row.overflows, seen[entry.id])
            entries.append(
                replace(entry, id=name, name=row.name, overflows=row.overflows, zeros_lost=zeros_lost)
            )
        name = name_of(sorted(entry.id for entry in entries), sorted(sheet.numbers), sorted(sheet.unknown))
        return Contents(name, "sheet", tuple(entries), sheet.numbers, tuple(sheet.unknown))

    def _entry(self, submission: Submission, labels: Sequence[Label], row: str) -> Entry:
        student, paper, code = self._roster.key(submission.student), submission.paper, submission.code
        if self._key.copies is not None:
            # A shared paper's answer file may be named after the paper, whose number is no student's id.
            own = self._papers.with_code(code) if code else [self._papers.shared_copy(paper or "1")]
            labels = [one for one in labels if not (isinstance(one, str) and _stem(one) in own)]
        named = self.namings(labels)
        # The same answers under a classmate's name are another submission.
        others = sorted(
            {one for naming in named if student not in naming.students for one in naming.students}
        )
        answers = sorted((number, text) for number, text in submission.answers.items() if text)
        name = name_of(student, paper, code, submission.saved, answers, others)
        return Entry(
            name, submission.student, submission.answers, row, paper, code, submission.saved, named=named
        )

    def _unreadable(self, file: StoredFile, error: QuizgenError) -> Contents:
        line = f"Line {error.place.line}: " if error.place and error.place.line else ""
        problem, fix, data = line + error.problem, error.fix, b""
        with suppress(QuizgenError):
            data = file.read(MAX_TABLE_FILE)
        if file.suffix in SHEET_SUFFIXES and is_marks_table(data, file.options.encoding):
            problem, fix = _MARKS
        elif file.in_zip and file.suffix in ANSWER_SUFFIXES:
            fix = ""  # how to edit it is no help
        elif not file.in_zip and file.suffix in (*ANSWER_SUFFIXES, ".txt"):
            fix += " You may correct its copy in submissions/."
        student = claimed("student", data) if file.suffix in ANSWER_SUFFIXES else ""
        if not self._roster.knows(student):
            named = {one for naming in self.namings(file.labels) for one in naming.students}
            student = named.pop() if len(named) == 1 else ""
        name = name_of(hashlib.sha256(data).hexdigest() if data else file.source, problem, student)
        return Contents(name, "unreadable", fault=Fault("", problem, fix, student))


def _stem(label: str) -> str:
    return label.partition(".")[0].removesuffix("-answers")


def _text_entry(file: StoredFile) -> str | None:
    with suppress(QuizgenError):
        return entered_text(decode_text(file.read(MAX_TABLE_FILE), file.source))
    return None


def _parsed(file: StoredFile) -> Submission | Sheet:
    if file.suffix in (*SHEET_SUFFIXES, *_FOREIGN_SHEETS, ".zip"):  # a zip gets here only to give its fault
        return read_sheet(file.read(MAX_TABLE_FILE), file.source, file.options)
    if file.suffix in SCAN_SUFFIXES:
        raise QuizgenError(
            _UNKNOWN_KIND[0], f"Only papers with codes in their corners can be scanned. {_UNKNOWN_KIND[1]}"
        )
    if file.suffix == ".quiz":
        raise QuizgenError(*_PAPER)
    if file.suffix == ".html" and (typed := _text_entry(file)):
        return read_answer_file(typed.encode(), file.source)
    try:
        return read_answer_file(file.read(MAX_ANSWER_FILE), file.source)
    except QuizgenError:
        if file.suffix in ANSWER_SUFFIXES:
            raise
        if file.suffix != ".txt":
            raise QuizgenError(*_UNKNOWN_KIND) from None
        # Excel gives tab-separated text this suffix, and Notepad gives it to answer files.
        with suppress(QuizgenError):
            return read_sheet(file.read(MAX_TABLE_FILE), file.source, file.options)
        raise
