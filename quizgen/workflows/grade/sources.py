"""Finding the files and rows that corrections.yaml names under `use`, `ignore` and `checked`."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from zlib import crc32

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory, loose_id
from quizgen.errors import QuizgenError, suggestion
from quizgen.exam.folder import ExamFolder, read_ledger
from quizgen.files import write_file
from quizgen.records.paper import Record
from quizgen.records.results import Problem
from quizgen.records.stored import encode
from quizgen.workflows.grade import pasting
from quizgen.workflows.grade.corrections import Corrections
from quizgen.workflows.grade.reading import Contents, Entry, file_of


class _NamedRow(Record, frozen=True):
    """A row that a correction names, as it last stood."""

    student: str
    answers: int = 0  # a checksum
    others: tuple[int, ...] = ()  # those of this student's other rows in the sheet


class Sources:
    def __init__(
        self, exam: ExamFolder, corrections: Corrections, contents: Contents, roster: Directory
    ) -> None:
        self.ignored: set[str] = set()
        self.users: dict[str, str] = {}  # the student whose `use` names each source
        self.checked: set[str] = set()
        self._roster = roster
        self._written = {entry.submission.source: entry.submission.student for entry in contents.entries}
        self._rows_by_id: dict[tuple[str, str], list[Entry]] = {}
        for entry in (entry for entry in contents.entries if entry.in_sheet):
            self._rows_by_id.setdefault(self._sheet_and_id(entry.submission.source), []).append(entry)
        others = [one.source for one in contents.problems] + [one.file.source for one in contents.unreadable]
        self._within: dict[str, list[str]] = {}
        for source in dict.fromkeys([*self._written, *others]):
            for name in _names(source):
                self._within.setdefault(name, []).append(source)

        # A corrected sheet may have its rows in another order, so each row named is remembered.
        self._rows_path = exam.instructor / "corrected-rows.json"
        self._rows: dict[str, _NamedRow] = {}
        noted = read_ledger(self._rows_path, dict[str, _NamedRow | str]) or {}  # text is the id alone
        self._rows_before = {
            name: _NamedRow(row) if isinstance(row, str) else row for name, row in noted.items()
        }

        for written in corrections.ignored:
            with corrections.checking(written):
                self.ignored.update(self._find(written))
        for written in corrections.checked:
            with corrections.checking(written):
                self.checked.update(self._find(written))
        for student, fix in corrections.students.items():
            if fix.use is not None:
                with corrections.checking(fix.use):
                    self._use(fix.use, student)

    def unsettled(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """The problems with a file as a whole that no correction has cleared."""
        for one in problems:
            if one.source not in self.ignored and one.source not in self.checked:
                option = "To go on without it", pasting.line("checked", [one.source])
                yield replace(one, fix=f"{one.fix} {pasting.either(option)}")

    def save(self) -> None:
        if self._rows != self._rows_before:
            write_file(self._rows_path, encode(self._rows))

    def _find(self, written: str, student: str | None = None) -> list[str]:
        path = PurePosixPath(written.strip().replace("\\", "/")).as_posix()
        spellings = str(written), path, path.partition("submissions/")[2]
        name = next((one for one in spellings if one in self._within), None)
        if name is None:
            fix = "Write it as the column 'source' of review.csv does, or as a path under submissions/."
            raise QuizgenError(
                f"There is no '{written[:200]}' in submissions/.", suggestion(path, self._within, fix)
            )
        if file_of(name) != name and name in self._written:
            self._check_unmoved(name, student)
        return self._within[name]

    def _sheet_and_id(self, row: str) -> tuple[str, str]:
        return file_of(row), loose_id(self._written[row])

    def _check_unmoved(self, name: str, student: str | None) -> None:
        rows = self._rows_by_id.get(self._sheet_and_id(name), ())
        sums = {entry.submission.source: crc32(encode(sorted(entry.given.items()))) for entry in rows}
        now = self._rows[name] = _NamedRow(self._written[name], sums.pop(name, 0), tuple(sums.values()))
        before = self._rows_before.get(name, now)
        was, written = before.student[:100], now.student[:100]
        if loose_id(before.student) != loose_id(now.student) and not (student and self._is_of(name, student)):
            problem = f"'{name}' was the row of '{was}', and is now that of '{written}'."
        elif now.answers != before.answers and (now.answers in before.others or before.answers in now.others):
            problem = f"'{name}' is now another of the rows of '{written}'."
        else:
            return
        raise QuizgenError(
            problem, "The sheet has changed. Remove this entry, grade again, and see review.csv."
        )

    def _is_of(self, source: str, student: str) -> bool:
        written = self._written[source]
        return [one.id for one in self._roster.find(written)] == [student] or loose_id(written) == student

    def _use(self, written: str, student: str) -> None:
        found = [source for source in self._find(written, student) if source in self._written]
        if not found:
            fix = "List it under 'ignore', and type its answers under this student's 'answers'."
            raise QuizgenError(f"'{written}' can't be read, so it can't be used.", fix)
        own = found if len(found) == 1 else [source for source in found if self._is_of(source, student)]
        if len(own) != 1:
            fix = f"Name one file or row, such as '{(own or found)[0]}'."
            raise QuizgenError(
                f"'{written}' holds {len(own) or 'no'} submissions with this student's id.", fix
            )
        if own[0] in self.ignored:
            raise QuizgenError(f"'{own[0]}' is also under 'ignore'.", "Keep one of the two entries.")
        if (other := self.users.setdefault(own[0], student)) != student:
            raise QuizgenError(f"'{own[0]}' is already used for {other}.", "A submission is one student's.")


def _names(source: str) -> set[str]:
    """A source, its file, and the folders and zips that hold it."""
    file = PurePosixPath(file_of(source))
    return {source, *(path.as_posix() for path in (file, *file.parents) if path.name)}
