"""Issuing an exam: draw its papers, store their key, and only then write what students get."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from quizgen.authoring.exam import load_exam
from quizgen.authoring.template import Exam
from quizgen.checking.refusal import question_errors
from quizgen.errors import raise_all
from quizgen.exam.backup import set_aside
from quizgen.exam.folder import ExamFolder
from quizgen.exam.issuing.claiming import claim, holds_an_exam, keep_out_of_git
from quizgen.exam.issuing.keys import check_same_exam, extended_key, issued_key, new_key
from quizgen.exam.issuing.outputs import Outputs, Wanted, WrittenFiles
from quizgen.exam.issuing.papers import draw_papers, new_names, store_papers
from quizgen.exam.issuing.printing import LayoutOptions
from quizgen.exam.issuing.solutions import SolutionFormat
from quizgen.parallel import shared_map
from quizgen.progress import Progress, unwatched
from quizgen.records.key import Key, Student

_SECONDS_TO_CHECK = 0.05  # a question, roughly


@dataclass(frozen=True)
class Generated:
    folder: ExamFolder
    key: Key
    new_papers: int
    written: WrittenFiles
    issued_before: bool
    backup: Path | None  # where `force` put the earlier papers


def generate(
    exam_name: str,
    out: Path | None = None,
    *,
    roster: Sequence[Student] = (),
    copies: int | None = None,
    seed: str | None = None,
    formats: Sequence[str] = (),
    solutions: SolutionFormat | None = None,
    force: bool = False,
    layout: LayoutOptions | None = None,
    only: Sequence[str] = (),
    progress: Progress = unwatched,
    jobs: int = 1,
) -> Generated:
    """Issue the papers that the folder lacks. Without `formats`, it keeps to those that it has.

    With `only`, files are written for those papers alone, and `layout` and `solutions` are theirs alone.
    With more `jobs` than one, the calling script needs the `__main__` guard that `multiprocessing` asks for.
    """
    exam = load_exam(exam_name)
    folder = ExamFolder(out or Path("output", exam.name))
    with ExitStack() as stack:
        if was_issued := holds_an_exam(folder):
            stack.enter_context(folder.locked())
        old = issued_key(folder) if was_issued and not force else None
        if old is None:
            _refuse_errors(exam, jobs)
            key = new_key(folder, exam, roster, copies, seed)
        else:
            check_same_exam(folder, old, exam, seed)
            key = extended_key(folder, old, roster, copies)
        wanted = Wanted(formats, solutions, layout or LayoutOptions(), only)
        outputs = Outputs(folder, key, wanted, afresh=old is None)

        # Any draw may show a fault in the exam, so all are made before the folder is touched.
        lines = stack.enter_context(TemporaryFile())
        draw_papers(folder, old, key, exam, lines, progress, jobs)
        outputs.check(lines, exam.source)

        if not was_issued:
            claim(folder, stack)
        keep_out_of_git(folder)
        backup = set_aside(folder) if was_issued and force else None
        store_papers(folder, old, key, lines)
        written = outputs.write(progress, jobs)
    return Generated(folder, key, len(new_names(old, key)), written, old is not None, backup)


def _refuse_errors(exam: Exam, jobs: int) -> None:
    """Raise whatever `check` calls an error, in any question that a paper could have."""
    templates = exam.templates
    with shared_map(question_errors, templates, len(templates), _SECONDS_TO_CHECK, jobs) as results:
        raise_all(error for errors in results for error in errors)
