"""Correcting the key of papers that students have seen."""

from collections.abc import Callable, Collection
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from msgspec.structs import replace

from quizgen.authoring.exam import load_exam
from quizgen.authoring.template import Exam
from quizgen.exam.exam_file import follow
from quizgen.exam.folder import ExamFolder, paper_names
from quizgen.exam.format_1 import opened
from quizgen.exam.issuing.printable import check_printable
from quizgen.exam.issuing.printing import read_printing
from quizgen.exam.rekeying import corrected_key, record_rekey, replace_key, write_key_files
from quizgen.progress import Progress, unwatched
from quizgen.rekey.papers import Correction, correct_papers
from quizgen.rekey.report import exam_notes


@dataclass(frozen=True)
class RekeySummary:
    folder: ExamFolder
    correction: Correction
    notes: list[str]  # about the exam as a whole
    changed: bool
    backup: Path | None


def rekey(
    root: Path,
    exam_name: str | None = None,
    *,
    reworded: Collection[str] = (),
    dry_run: bool = False,
    on_read: Callable[[Exam], None] = lambda _: None,
    progress: Progress = unwatched,
    jobs: int = 1,
) -> RekeySummary:
    """`reworded` names the questions to rekey although their text is no longer what was printed."""
    with nullcontext(ExamFolder(root)) if dry_run else opened(root) as folder, TemporaryFile() as lines:
        old = folder.read_key()
        on_read(exam := load_exam(exam_name or follow(old.exam, folder)))
        count = len(paper_names(old))
        correction = correct_papers(
            exam, old, reworded, lambda: progress(folder.read_papers(), count, "Recomputing keys"), lines
        )
        key = corrected_key(folder, old, exam, correction)
        changed = bool(correction.changed_papers) or replace(key, exam=old.exam) != old
        if correction.changed_papers and old.id and (printing := read_printing(folder)):
            check_printable(key, lines, printing.layout, exam.source)
        backup = None
        if not dry_run:
            record_rekey(folder, key, exam, correction)
            if changed:
                backup = replace_key(folder, old, key, correction.changed_papers, lines)
            elif key != old:  # only the way to the exam file is new
                folder.write_key(key)
            write_key_files(folder, key, progress, jobs)
    return RekeySummary(folder, correction, list(exam_notes(old, key, exam)), changed, backup)
