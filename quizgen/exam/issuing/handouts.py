"""The files that are made from the key: students' papers, the solutions and key.csv."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.classfiles.tables import write_csv
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder, file_stem, is_missing, paper_names
from quizgen.exam.issuing.answer_sheets import write_answer_sheet
from quizgen.exam.issuing.printing import Printing, read_printing
from quizgen.exam.issuing.solutions import SolutionFormat, solutions_file
from quizgen.files import write_file
from quizgen.parallel import shared_map
from quizgen.progress import Progress
from quizgen.records.document import Image, Paragraph, leaves
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.paper import Paper
from quizgen.records.stored import FORMAT, decode, encode
from quizgen.rendering.html.paper import paper_html
from quizgen.rendering.keys import exact_answer, short_key
from quizgen.rendering.markdown import paper_markdown
from quizgen.rendering.pdf.papers import paper_pdf
from quizgen.rendering.wording import Wording

# Each format by its file suffix. A writer gets only a Paper, so it has no answer to leak.
_WRITERS: dict[str, Callable[[Paper], str | bytes]] = {
    "quiz": lambda paper: encode(paper) + b"\n",
    "md": paper_markdown,
    "html": paper_html,
}
FORMATS = (*_WRITERS, "pdf")
DEFAULT_FORMATS = ("quiz", "pdf")

# An exam's other wording names mistakes and steps of solutions.
_STUDENT_WORDING = ("paper.", "take.", "figures.hidden-part")
_SECONDS = {".quiz": 0.001, ".md": 0.003, ".html": 0.008, ".pdf": 0.04}  # to make a file, roughly


class _Order(NamedTuple):
    """The files that a paper lacks."""

    name: str
    solutions: list[Path]
    papers: list[Path]

    @property
    def paths(self) -> list[Path]:
        return self.solutions + self.papers


def formats_in(folder: ExamFolder) -> set[str]:
    suffixes = {path.suffix[1:] for path in folder.students.glob("*")} & set(FORMATS)
    # A run may have stopped between a paper's first format and its PDF.
    return suffixes | {"pdf"} if suffixes and read_printing(folder) else suffixes


def write_handouts(
    folder: ExamFolder,
    key: Key,
    formats: Collection[str],
    solutions: SolutionFormat,
    printing: Printing,
    only: Collection[str],
    progress: Progress,
    jobs: int,
) -> int:
    """Write key.csv, and whichever papers and solutions are missing. Returns the students' new files."""
    numbers = _write_key_table(folder, Wording(key.language))
    write_answer_sheet(folder, key, numbers)

    orders = [_missing(folder, name, formats, solutions) for name in only or paper_names(key)]
    wanted = {order.name: order for order in orders if order.paths}
    if not wanted:
        return 0
    seconds = sum(_SECONDS[path.suffix] for order in wanted.values() for path in order.paths) / len(wanted)
    names = {student.id: student.name for student in key.roster if key.copies is None}
    with folder.papers_file.open("rb") as file:
        # Making key.csv has checked these lines. They reach a worker fastest as they are.
        lines = zip(paper_names(key), file, strict=False)
        tasks = ((wanted[name], line) for name, line in lines if name in wanted)
        with shared_map(
            partial(_files, key, names, printing, folder.forms), tasks, len(wanted), seconds, jobs
        ) as made:
            for files in progress(made, len(wanted), "Writing papers"):
                for path, content in files:
                    write_file(path, content, durable=False)
    return sum(len(order.papers) for order in orders)


def is_handout(content: bytes, suffix: str, key: Key, issued: IssuedPaper, student_name: str) -> bool:
    """Whether a file, other than a PDF, is just what the key gives. The name may have come after it."""
    papers = (_student_paper(key, issued, name) for name in (student_name, ""))
    if suffix != "quiz":
        return any(content == str(_WRITERS[suffix](paper)).encode() for paper in papers)
    try:  # by value, since another process spells out defaults that this one leaves out
        return decode(content, Paper, Place(issued.name), "") in papers
    except QuizgenError:
        return False


def _missing(folder: ExamFolder, name: str, formats: Collection[str], solutions: SolutionFormat) -> _Order:
    def among(directory: Path, suffixes: Collection[str]) -> list[Path]:
        return list(filter(is_missing, (directory / f"{file_stem(name)}.{suffix}" for suffix in suffixes)))

    worked = among(folder.solutions, dict.fromkeys(("md", solutions)))
    return _Order(name, worked, among(folder.students, formats))


def _files(
    key: Key, student_names: dict[str, str], printing: Printing, forms: Path, task: tuple[_Order, bytes]
) -> list[tuple[Path, str | bytes]]:
    order, line = task
    issued = decode(line, IssuedPaper, Place("papers.jsonl"), "Run the command again.")
    paper = _student_paper(key, issued, student_names.get(issued.name, ""))
    worked = partial(solutions_file, key=key, issued=issued, paper=paper, layout=printing.layout)
    files = [(path, worked(path.suffix[1:])) for path in order.solutions]
    for path in order.papers:
        if path.suffix == ".pdf":
            pdf, form = paper_pdf(paper, printing.layout_of(issued.name), key.id)
            # The form is kept for good, since the paper may be printed and then typeset again.
            files += [(forms / f"{form}.pdf", pdf), (path, pdf)]
        else:
            files.append((path, _WRITERS[path.suffix[1:]](paper)))
    return files


def _write_key_table(folder: ExamFolder, wording: Wording) -> dict[str, set[str]]:
    """Returns the numbers of each paper's parts, which saves reading the papers again."""
    numbers: defaultdict[str, set[str]] = defaultdict(set)

    def rows() -> Iterator[list[str]]:
        for paper in folder.read_papers():
            for number, variant, part in paper.numbered():
                numbers[paper.name].add(number)
                yield [
                    paper.name,
                    number,
                    variant.question,
                    short_key(part, wording),
                    exact_answer(part) or "",
                ]

    write_csv(folder.key_table, ["paper", "number", "question", "answer", "exact"], rows())
    return numbers


def _student_paper(key: Key, issued: IssuedPaper, student_name: str) -> Paper:
    questions = tuple(variant.for_student() for variant in issued.variants)
    images: dict[str, bytes] = {}
    if key.images:
        prompts = [prompt for question in questions for prompt in question.prompts]
        shown = [key.instructions, *(question.text for question in questions)]
        shown += [(*prompt.text, *map(Paragraph, prompt.choices)) for prompt in prompts]
        nodes = (node for document in shown for node in leaves(document))
        images = {node.name: key.images[node.name] for node in nodes if isinstance(node, Image)}
    strings = {name: text for name, text in key.language.strings.items() if name.startswith(_STUDENT_WORDING)}
    return Paper(
        format=FORMAT,
        title=key.title,
        instructions=key.instructions,
        name=issued.name,
        code=issued.code,
        student=issued.name if key.copies is None else None,
        student_name=student_name,
        questions=questions,
        language=replace(key.language, strings=strings),
        images=images,
        tables=key.tables,
    )
