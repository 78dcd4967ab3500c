"""The answer sheets in instructor/. One that the instructor may have typed in is never written again."""

import hashlib
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from quizgen.exam.folder import ExamFolder, is_missing, stamp
from quizgen.files import write_file
from quizgen.records.key import Key
from quizgen.records.paper import Record, split_part_number


class IssuedSheet(Record, frozen=True):
    """A sheet as it was written."""

    name: str
    digest: str
    students: tuple[str, ...]
    columns: tuple[str, ...]


def write_answer_sheet(folder: ExamFolder, key: Key, printed: Mapping[str, set[str]]) -> None:
    """See that every student has a row in some sheet. `printed` has the numbers of each paper's parts."""
    from quizgen.classfiles.workbooks import SheetLine, answer_sheet

    noted = folder.journal.setting("answer-sheets", list[IssuedSheet])
    issued = [one for one in noted or () if not is_missing(folder.instructor / one.name)]
    numbers = sorted({number for own in printed.values() for number in own}, key=split_part_number)
    # With one shared paper there is nothing to ask; a second one needs a new column.
    columns = ("paper", *numbers) if (key.copies or 0) > 1 else tuple(numbers)
    listed = {student for one in issued for student in one.students}
    if issued and issued[-1].columns == columns and listed >= {student.id for student in key.roster}:
        return

    def sheet_beside(others: list[IssuedSheet]) -> tuple[bytes, tuple[str, ...]]:
        elsewhere = {student for one in others for student in one.students}
        students = [student for student in key.roster if student.id not in elsewhere]
        lines = [SheetLine(student, numbers if key.copies else printed[student.id]) for student in students]
        content = answer_sheet(lines, numbers, stamp(key), ask_paper="paper" in columns)
        return content, tuple(student.id for student in students)

    latest = folder.instructor / issued[-1].name if issued else None
    content, students = sheet_beside(issued[:-1])
    # It has the new content already if a run stopped before it could tell the journal.
    if latest and _is_untouched(latest, issued[-1].digest, _digest(content)):
        path = latest
        issued.pop()
    else:
        if issued:
            content, students = sheet_beside(issued)
        paths = (folder.instructor / f"answer-sheet{f'-{n}' if n > 1 else ''}.xlsx" for n in count(1))
        path = next(path for path in paths if is_missing(path) or _is_untouched(path, _digest(content)))
    write_file(path, content)
    folder.journal.remember(
        "answer-sheets", [*issued, IssuedSheet(path.name, _digest(content), students, columns)]
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_untouched(path: Path, *digests: str) -> bool:
    # Excel and LibreOffice keep these beside an open workbook, which may hold unsaved typing.
    locks = [*path.parent.glob(f"~$*{path.name[2:]}"), *path.parent.glob(f".~lock.{path.name}#")]
    return not locks and _digest(path.read_bytes()) in digests
