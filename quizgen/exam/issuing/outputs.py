"""Which files a run makes from the key, and writing those that are missing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO, NamedTuple

from quizgen.classfiles.directory import plain_id
from quizgen.errors import QuizgenError, suggestion
from quizgen.exam.folder import ExamFolder, paper_names
from quizgen.exam.issuing.handouts import DEFAULT_FORMATS, FORMATS, formats_in, write_handouts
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
from quizgen.progress import Progress
from quizgen.records.key import Key


class Wanted(NamedTuple):
    formats: Sequence[str]
    solutions: SolutionFormat | None
    layout: LayoutOptions
    only: Sequence[str]


@dataclass(frozen=True)
class WrittenFiles:
    new_files: int  # in students/
    formats: list[str]
    solutions: SolutionFormat
    chosen: list[str]  # the papers that `only` named
    print_files: list[PrintFile]  # those written now


class Outputs:
    """What is wanted, together with what the folder has. Nothing is touched before `write`."""

    def __init__(self, folder: ExamFolder, key: Key, wanted: Wanted, *, afresh: bool) -> None:
        self.folder = folder
        self.key = key
        self.solutions = wanted.solutions
        self.chosen = _chosen_papers(key, wanted.only)
        self.formats = _formats(wanted, set() if afresh else formats_in(folder))
        self.printed = None if afresh else read_printing(folder)
        self.printing = (self.printed or Printing()).updated(
            wanted.layout, self.chosen, len(paper_names(key))
        )

    def check(self, lines: IO[bytes], exam_file: str) -> None:
        if "pdf" in self.formats:
            check_printable(self.key, lines, self.printing.layout, exam_file)

    def write(self, progress: Progress, jobs: int) -> WrittenFiles:
        folder, key, printing, chosen = self.folder, self.key, self.printing, self.chosen
        with_pdfs = "pdf" in self.formats
        usual = solution_format(folder, len(paper_names(key)), with_pdfs=with_pdfs)
        solutions = self.solutions or usual
        if self.solutions and not chosen:
            remember_solution_format(folder, solutions)
        elif with_pdfs:
            remember_solution_format(folder, usual)
        if with_pdfs:
            store_printing(folder, key, self.printed, printing, chosen)
        new_files = write_handouts(folder, key, self.formats, solutions, printing, chosen, progress, jobs)
        if with_pdfs:
            write_key_sheet(folder, key, printing.layout, progress)
        print_files = write_print_files(folder, key, printing, progress) if with_pdfs and not chosen else []
        return WrittenFiles(new_files, self.formats, solutions, chosen, print_files)


def _formats(wanted: Wanted, present: set[str]) -> list[str]:
    suffixes = {*wanted.formats, *present} or set(DEFAULT_FORMATS)
    if wanted.layout != LayoutOptions() or wanted.solutions == "pdf":
        suffixes.add("pdf")
    return [suffix for suffix in FORMATS if suffix in suffixes]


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
