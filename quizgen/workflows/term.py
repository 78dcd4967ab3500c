"""A course's workbook and page, from exam folders that are only read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.errors import Place, QuizgenError, abridged
from quizgen.exam.backup import copy_for_grading
from quizgen.exam.folder import REKEY_UNFINISHED, ExamFolder
from quizgen.exam.format_1 import id_of
from quizgen.exam.issuing.keys import PARTLY_REKEYED
from quizgen.files import remove_unfinished, shell_word, write_file
from quizgen.records.events import Filled, Local, Opened
from quizgen.reports.term.exams import ONE_COURSE, Course, first_of
from quizgen.reports.term.figures import Term, term_of
from quizgen.reports.term.outputs import is_signed, term_page, term_workbook
from quizgen.reports.term.sittings import Sitting, work_in
from quizgen.results.record import ExamRecord
from quizgen.workflows.library import open_folder

MAX_FOLDERS = 1000

_FOLDER = Path("output", "term")
_WORKBOOK, _PAGE, _IGNORE = "term.xlsx", "term.html", ".gitignore"


class WrittenTerm(NamedTuple):
    term: Term
    workbook: Path
    page: Path


class _Folder(NamedTuple):
    sitting: Sitting
    origin: tuple[str, str]  # when its journal began, and for which exam: the same only in its copies
    contents: set[str]  # its events and students, to tell which of two copies is further on
    column: str  # in the LMS's gradebook, as last filled
    lenders: list[Path]  # the folders whose grades its gradebook copies held too

    @property
    def order(self) -> tuple[datetime, tuple[str, str]]:
        """Folders that a script issued may share their second."""
        return self.sitting.issued, self.origin


def term(paths: Sequence[Path], make_ups: Sequence[tuple[Path, Path]], out: Path | None) -> WrittenTerm:
    """`make_ups` pairs a make-up's folder with its exam's. Those need not be among `paths`."""
    home = out or _FOLDER
    _check_destination(home)
    paired = [path for pair in make_ups for path in pair]
    for path in paired:
        ExamFolder(path).read_key()
    notes: list[str] = []
    folders = {root: _read(path) for root, path in _exam_folders([*paths, *paired], home, notes).items()}
    counted = _counted(list(folders.values()), notes)
    sittings = {root: counted[one.origin].sitting for root, one in folders.items() if one.origin in counted}
    told = _told_make_ups(make_ups, sittings)
    shared = _shared_columns(folders, sittings)
    notes += _unnamed_lenders(folders, [one for one in counted.values() if one.sitting not in told | shared])
    figures = term_of(Course([one.sitting for one in counted.values()], told, shared), notes)

    workbook, page = term_workbook(figures), term_page(figures)
    remove_unfinished(home, (_WORKBOOK, _PAGE, _IGNORE))
    if (out is None or not any(home.glob("*"))) and not (home / _IGNORE).exists():
        write_file(home / _IGNORE, f"# These files hold grades.\n{_WORKBOOK}\n{_PAGE}\n{_IGNORE}\n")
    write_file(home / _WORKBOOK, workbook)
    write_file(home / _PAGE, page)
    return WrittenTerm(figures, home / _WORKBOOK, home / _PAGE)


def _check_destination(home: Path) -> None:
    if home.is_file() or any(ExamFolder(one).key_file.exists() for one in (home, *home.resolve().parents)):
        problem = "This is a file." if home.is_file() else "This is an exam's folder, or is inside one."
        raise QuizgenError(problem, "Give the term a folder of its own with --out.", Place(str(home)))
    for path in (home / _WORKBOOK, home / _PAGE):
        if path.exists() and not is_signed(path):
            raise QuizgenError(
                "This file is not as 'quizgen term' wrote it, and would be overwritten.",
                "Move it, or name another folder with --out.",
                Place(str(path)),
            )


def _exam_folders(paths: Sequence[Path], home: Path, notes: list[str]) -> dict[Path, Path]:
    """Each once, by its full path. A pattern such as output/* catches other things too."""
    found: dict[Path, Path] = {}
    others = []
    for path in paths:
        if not path.exists():
            raise QuizgenError("There is no such folder.", "Check its name.", Place(str(path)))
        if ExamFolder(path).key_file.is_file():
            found.setdefault(path.resolve(), path)
        elif path.resolve() != home.resolve():
            others.append(str(path))
    if not found:
        raise QuizgenError(
            "None of these is an exam folder.", "Name the folders that 'quizgen generate' wrote."
        )
    if len(found) > MAX_FOLDERS:
        raise QuizgenError(f"This is past the limit of {MAX_FOLDERS:,} exam folders.", ONE_COURSE)
    if others:
        notes.append(f"Left out, since they are not exam folders: {abridged([*dict.fromkeys(others)], 20)}.")
    return found


@contextmanager
def _record(path: Path) -> Iterator[ExamRecord]:
    folder = ExamFolder(path)
    if folder.read_key().id:
        yield open_folder(path)
        return
    with TemporaryDirectory() as copy:  # opening a folder of format 1 would rewrite it
        copy_for_grading(folder, Path(copy))
        yield open_folder(copy)


def _read(path: Path) -> _Folder:
    with _record(path) as record:
        key, events, work = record.key, record.events, work_in(record)
    # After `rekey` of one section's folder, only the file and its title still show that the exam is the same.
    sources = {key.fingerprint, f"{Path(key.exam).name} {key.title}"} - {REKEY_UNFINISHED, PARTLY_REKEYED}
    fills = [event.body for event in events if isinstance(event.body, Filled)]
    began = next(event.at for event in events if isinstance(event.body, Opened))
    is_imported = key.id == id_of(replace(key, id=""))  # then each copy began a journal of its own
    return _Folder(
        Sitting(str(path), key.title, datetime.fromisoformat(key.issued), sources, work),
        (key.issued if is_imported else began, key.id),
        {event.id for event in events if not isinstance(event.body, Local | Filled)}
        | {student.id for student in key.roster},
        fills[-1].name or fills[-1].column if fills else "",
        list(dict.fromkeys((path / way).resolve() for fill in fills for way in fill.lenders)),
    )


def _counted(folders: Sequence[_Folder], notes: list[str]) -> dict[tuple[str, str], _Folder]:
    """In order of issue, without copies and without those that nobody has sat."""
    counted: dict[tuple[str, str], _Folder] = {}
    for one in sorted(folders, key=lambda one: (one.order, -len(one.contents))):
        name = one.sitting.folder
        if fullest := counted.get(one.origin):
            other = fullest.sitting.folder
            if not one.contents <= fullest.contents:
                raise QuizgenError(
                    f"This is a copy of {other}, and each has something that the other lacks.",
                    f"Name only one, or merge them: quizgen grade {shell_word(other)} {shell_word(name)}",
                    Place(name),
                )
            notes.append(f"Left out {name}: it is a copy of {other}, and adds nothing to it.")
        elif all(work.status == "absent" for work in one.sitting.work):
            notes.append(f"Left out {name}: 'quizgen grade' has taken in nobody's work there.")
        else:
            counted[one.origin] = one
    if not counted:
        raise QuizgenError("None of these exams has been graded.", "Run 'quizgen grade' on them first.")
    return counted


def _told_make_ups(
    pairs: Sequence[tuple[Path, Path]], sittings: dict[Path, Sitting]
) -> dict[Sitting, Sitting]:
    told: dict[Sitting, Sitting] = {}
    fix = "Write --make-up MAKE-UP EXAM once for each make-up."
    for later, first in pairs:
        make_up, exam = sittings.get(later.resolve()), sittings.get(first.resolve())
        if exam is None:
            problem = "This exam has a make-up, but has not been graded."
            raise QuizgenError(problem, "Run 'quizgen grade' on it first.", Place(str(first)))
        if make_up is None:
            continue  # nobody has sat it yet
        if told.get(make_up, exam) is not exam:
            raise QuizgenError("This is given as the make-up of two folders.", fix, Place(str(later)))
        if first_of(exam, told) is make_up:
            raise QuizgenError("This would be its own make-up.", fix, Place(str(later)))
        told[make_up] = exam
    return told


def _shared_columns(folders: dict[Path, _Folder], sittings: dict[Path, Sitting]) -> dict[Sitting, Sitting]:
    """Each sitting that filled an earlier one's gradebook column, with that one.

    A lender alone proves nothing: one gradebook copy may pass through many exams, a column for each.
    """
    shared = {}
    for root, sitting in sittings.items():
        one = folders[root]
        same = [path for path in one.lenders if path in sittings and folders[path].column == one.column]
        first = sittings[min([root, *same], key=lambda path: folders[path].order)]
        if first is not sitting:
            shared[sitting] = first
    return shared


def _unnamed_lenders(folders: dict[Path, _Folder], exams: Sequence[_Folder]) -> Iterator[str]:
    for one in exams:
        if unnamed := [path.name for path in one.lenders if path not in folders]:
            yield (
                f"{one.sitting.folder} counts as an exam of its own, but shared a gradebook copy with "
                f"{abridged(unnamed)}. If it is a make-up, name its exam's folder with --make-up."
            )
