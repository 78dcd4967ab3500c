"""The files that are made from the key: students' papers, the solutions and key.csv."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from msgspec.structs import replace

from quizgen.classfiles.tables import write_csv
from quizgen.files import write_file
from quizgen.numeric import exact_text
from quizgen.records.document import Block, Document, Heading, Image, Paragraph, Strong, leaves
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.paper import LETTERS, Paper
from quizgen.records.stored import FORMAT, encode
from quizgen.records.variant import Part
from quizgen.rendering.html.paper import paper_html
from quizgen.rendering.keys import key_text, short_key
from quizgen.rendering.markdown import document_markdown, paper_markdown
from quizgen.rendering.pdf.papers import paper_pdf, solutions_pdf
from quizgen.rendering.wording import Wording
from quizgen.workflows.answer_sheets import write_answer_sheet
from quizgen.workflows.folder import ExamFolder, file_stem, is_missing, paper_names
from quizgen.workflows.printing import Printing
from quizgen.workflows.progress import Progress

# Each format by its file suffix. A writer gets only a Paper, so it has no answer to leak.
FORMATS: dict[str, Callable[[Paper], str | bytes]] = {
    "quiz": lambda paper: encode(paper) + b"\n",
    "md": paper_markdown,
    "html": paper_html,
    "pdf": paper_pdf,
}
DEFAULT_FORMATS = ("quiz", "pdf")

# An exam's other wording names mistakes and steps of solutions.
_STUDENT_WORDING = ("paper.", "take.")


def formats_in(folder: ExamFolder) -> set[str]:
    suffixes = {path.suffix[1:] for path in folder.students.glob("*")} & FORMATS.keys()
    # A run may have stopped between a paper's first format and its PDF.
    return suffixes | {"pdf"} if suffixes and folder.printing_file.exists() else suffixes


def write_handouts(
    folder: ExamFolder,
    key: Key,
    formats: Collection[str],
    printing: Printing,
    only: Collection[str],
    progress: Progress,
    *,
    for_students: bool = True,
) -> int:
    """Write key.csv, and whichever papers and solutions are missing. Returns the students' new files."""
    wording = Wording(key.language)
    write_csv(
        folder.key_table, ["paper", "number", "question", "answer", "exact"], _key_rows(folder, wording)
    )
    write_answer_sheet(folder, key)
    student_names = {student.id: student.name for student in key.roster}
    chosen = (issued for issued in folder.read_papers() if not only or issued.name in only)
    written = 0
    for issued in progress(chosen, len(only or paper_names(key)), "Writing papers"):
        stem = file_stem(issued.name)
        paper = _student_paper(key, issued, student_names[issued.name] if key.copies is None else "")
        if is_missing(path := folder.solutions / f"{stem}.md"):
            write_file(path, document_markdown(_solutions(key, issued), key.images), durable=False)
        if "pdf" in formats and is_missing(path := folder.solutions / f"{stem}.pdf"):
            write_file(
                path, solutions_pdf(paper, issued, wording, key.images, printing.layout), durable=False
            )
        writers = FORMATS | {"pdf": partial(paper_pdf, layout=printing.layout_of(issued.name))}
        for suffix in formats if for_students else ():
            if is_missing(path := folder.students / f"{stem}.{suffix}"):
                write_file(path, writers[suffix](paper), durable=False)
                written += 1
    return written


def exact_answer(part: Part) -> str | None:
    """The answer's value, unrounded. None for written choices, a rubric or a voided part."""
    if part.voided:
        return None
    if part.prompt.type == "true-false":
        return "true" if part.choices[0].correct else "false"
    return None if part.number is None else exact_text(part.number.answer)


def _key_rows(folder: ExamFolder, wording: Wording) -> Iterator[list[str]]:
    for paper in folder.read_papers():
        for number, variant, part in paper.numbered():
            answer = short_key(part, wording)
            yield [paper.name, number, variant.question, answer, exact_answer(part) or ""]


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
    )


def _solutions(key: Key, paper: IssuedPaper) -> Document:
    wording = Wording(key.language)
    title = wording.text("solution.title", title=key.title, paper=paper.name, code=paper.code)
    blocks: list[Block] = [Heading((title,))]
    for index, variant in enumerate(paper.variants, 1):
        heading = wording.text("paper.question", number=index)
        blocks += [Heading((f"{heading} ({variant.question})",)), *variant.text]
        for part in variant.parts:
            if part.prompt.label:
                blocks.append(Paragraph((Strong((f"{index}{part.prompt.label}",)),)))
            blocks += part.prompt.text
            blocks += [Paragraph((f"({LETTERS[n]}) ", *text)) for n, text in enumerate(part.prompt.choices)]
            blocks += [Paragraph((Strong((key_text(part, wording),)),)), *part.solution]
    return tuple(blocks)
