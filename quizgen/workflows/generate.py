"""Issuing an exam: draw its papers, store their key, and only then write what students get."""

import hmac
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from quizgen.authoring.template import Exam
from quizgen.classfiles.directory import plain_id
from quizgen.drawing.papers import draw_paper
from quizgen.errors import Place, QuizgenError, suggestion
from quizgen.exam.backup import set_aside
from quizgen.exam.folder import ExamFolder, paper_names
from quizgen.exam.issuing.handouts import (
    DEFAULT_FORMATS,
    FORMATS,
    formats_in,
    write_handouts,
)
from quizgen.exam.issuing.keys import check_same_exam, extended_key, issued_key, new_key
from quizgen.exam.issuing.printable import check_printable
from quizgen.exam.issuing.printing import (
    LayoutOptions,
    PrintFile,
    Printing,
    read_printing,
    store_printing,
    write_key_sheet,
    write_print_files,
)
from quizgen.exam.issuing.solutions import SolutionFormat, remember_solution_format, solution_format
from quizgen.files import write_file
from quizgen.parallel import shared_map
from quizgen.progress import Progress, unwatched
from quizgen.records.key import IssuedPaper, Key, Student
from quizgen.records.stored import encode
from quizgen.rendering.wording import Wording

_SECONDS_A_QUESTION = 0.0015  # to draw, roughly


@dataclass(frozen=True)
class Generated:
    folder: ExamFolder
    key: Key
    new_papers: int
    new_files: int  # in students/
    formats: list[str]
    solutions: SolutionFormat
    issued_before: bool
    backup: Path | None  # where `force` put the earlier papers
    chosen: list[str]  # the papers that `only` named
    print_files: list[PrintFile]  # those written now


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
    from quizgen.authoring.exam import load_exam  # every worker imports this package, and reads no bank

    exam = load_exam(exam_name)
    folder = ExamFolder(out or Path("output", exam.name))
    with ExitStack() as stack:
        was_issued = _holds_an_exam(folder)
        if was_issued:
            stack.enter_context(folder.locked())
        old = issued_key(folder) if was_issued and not force else None
        if old is None:
            key = new_key(exam, roster, copies, seed)
        else:
            check_same_exam(folder, old, exam, seed)
            key = extended_key(folder, old, roster, copies)

        chosen = _chosen_papers(key, only)
        suffixes = _formats(formats, formats_in(folder) if old else set(), layout, solutions)
        printed = read_printing(folder) if old else None
        printing = (printed or Printing()).updated(layout or LayoutOptions(), chosen, len(paper_names(key)))

        # Any draw may show a fault in the exam, so all are made before the folder is touched.
        lines = stack.enter_context(TemporaryFile())
        new_names = paper_names(key)[len(paper_names(old)) if old else 0 :]
        if old and new_names:
            lines.writelines(encode(paper) + b"\n" for paper in folder.read_papers())
        issue = partial(_issue, exam, key.secret, Wording(key.language))
        seconds = _SECONDS_A_QUESTION * sum(pool.pick for pool in exam.pools)
        with shared_map(issue, new_names, len(new_names), seconds, jobs) as drawn:
            lines.writelines(progress(drawn, len(new_names), "Drawing papers"))
        if "pdf" in suffixes:
            lines.seek(0)
            check_printable(key, lines if new_names else map(encode, folder.read_papers()), printing.layout)

        if not was_issued:
            _claim(folder, stack)
        _keep_out_of_git(folder)
        backup = set_aside(folder) if was_issued and force else None
        if new_names:
            folder.write_papers(lines)
        if key != old:
            folder.key_sheet.unlink(missing_ok=True)
            folder.write_key(key)
        usual = solution_format(folder, len(paper_names(key)), with_pdfs="pdf" in suffixes)
        if solutions and not chosen:
            remember_solution_format(folder, solutions)
        elif "pdf" in suffixes:
            remember_solution_format(folder, usual)
        solutions = solutions or usual
        if "pdf" in suffixes:
            store_printing(folder, key, printed, printing, chosen)
        new_files = write_handouts(folder, key, suffixes, solutions, printing, chosen, progress, jobs)
        print_files = []
        if "pdf" in suffixes:
            write_key_sheet(folder, key, printing.layout, progress)
            print_files = [] if chosen else write_print_files(folder, key, printing, progress)
    return Generated(
        folder,
        key,
        len(new_names),
        new_files,
        suffixes,
        solutions,
        old is not None,
        backup,
        chosen,
        print_files,
    )


def _formats(
    asked: Sequence[str], present: set[str], layout: LayoutOptions | None, solutions: SolutionFormat | None
) -> list[str]:
    wanted = {*asked, *present} or set(DEFAULT_FORMATS)
    if layout not in (None, LayoutOptions()) or solutions == "pdf":
        wanted.add("pdf")
    return [suffix for suffix in FORMATS if suffix in wanted]


def _chosen_papers(key: Key, only: Sequence[str]) -> list[str]:
    names = {plain_id(name): name for name in paper_names(key)}
    chosen = []
    for item in only:
        # An id may itself hold a comma.
        for one in [item] if plain_id(item) in names else filter(None, map(str.strip, item.split(","))):
            if plain_id(one) not in names:
                fix = (
                    f"Give copies' numbers, from 1 to {key.copies}."
                    if key.copies
                    else "Give ids from the roster."
                )
                raise QuizgenError(
                    f"--only names '{one}', who has no paper.", suggestion(one, names.values(), fix)
                )
            chosen.append(names[plain_id(one)])
    if only and not chosen:
        raise QuizgenError("--only names nobody.", "Give it a student's id or a copy's number.")
    return list(dict.fromkeys(chosen))


def _holds_an_exam(folder: ExamFolder) -> bool:
    has_files = any(folder.students.glob("*")) or any(folder.submissions.glob("*"))
    return has_files or folder.key_file.exists() or folder.key_table.exists()


def _claim(folder: ExamFolder, stack: ExitStack) -> None:
    folder.root.mkdir(parents=True, exist_ok=True)
    stack.enter_context(folder.locked())
    if _holds_an_exam(folder):
        raise QuizgenError(
            "Another quizgen issued papers in this folder just now.",
            "Run the command again to add to them.",
            Place(str(folder.root)),
        )


def _issue(exam: Exam, secret: str, wording: Wording, name: str) -> bytes:
    """A line of papers.jsonl."""
    variants = draw_paper(exam, secret, name, wording)
    # Only what the student sees is hashed, so the code says nothing about an answer.
    seen = encode(["code", name, [variant.for_student() for variant in variants]])
    digest = hmac.digest(secret.encode(), seen, "sha256")
    # A letter comes first, or a spreadsheet would read '012345' and '12e345' as numbers.
    return encode(IssuedPaper(name, "abcdef"[digest[-1] % 6] + digest.hex()[:5], variants)) + b"\n"


def _keep_out_of_git(folder: ExamFolder) -> None:
    path = folder.root / ".gitignore"
    if not path.exists():
        write_file(path, "# Keys and students' data don't belong in version control.\n*\n")
        return
    # Someone's own rules are here, for a folder that holds more than the exam.
    rules = path.read_bytes()
    private = b"/students/\n/instructor/\n/submissions/\n/results/\n/corrections.yaml\n/marks.csv\n/.lock\n"
    if b"*" not in rules.splitlines() and private not in rules:
        write_file(path, rules + b"\n" + private)
