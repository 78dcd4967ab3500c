"""Each paper's worked solutions: their formats, and the one that a folder keeps beside Markdown."""

from typing import Literal, TypeAlias, cast, get_args

from quizgen.exam.folder import ExamFolder
from quizgen.records.document import Block, Document, Heading, Paragraph, Strong
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.paper import LETTERS, Paper, part_number
from quizgen.rendering.html.solutions import solutions_html
from quizgen.rendering.keys import key_text
from quizgen.rendering.markdown import document_markdown
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.pdf.papers import solutions_pdf
from quizgen.rendering.wording import Wording

SolutionFormat: TypeAlias = Literal["pdf", "html", "md"]
SOLUTION_FORMATS: tuple[SolutionFormat, ...] = get_args(SolutionFormat)
MAX_PDF_SOLUTIONS = 60  # by default, since they take twice as long to typeset as the papers


def solution_format(folder: ExamFolder, papers: int, *, with_pdfs: bool) -> SolutionFormat:
    """The folder's own, or else the default."""
    if choice := folder.journal.setting("solutions", str):
        return cast(SolutionFormat, choice)
    if not with_pdfs:
        return "md"
    return "pdf" if papers <= MAX_PDF_SOLUTIONS else "html"


def remember_solution_format(folder: ExamFolder, suffix: SolutionFormat) -> None:
    folder.journal.remember("solutions", suffix)


def solutions_file(suffix: str, key: Key, issued: IssuedPaper, paper: Paper, layout: Layout) -> str | bytes:
    wording = Wording(key.language)
    if suffix == "pdf":
        return solutions_pdf(paper, issued, wording, key.images, layout)
    if suffix == "html":
        return solutions_html(paper, issued, wording, key.images)
    return document_markdown(_document(key.title, issued, wording), key.images)


def _document(exam_title: str, paper: IssuedPaper, wording: Wording) -> Document:
    title = wording.text("solution.title", title=exam_title, paper=paper.name, code=paper.code)
    blocks: list[Block] = [Heading((title,))]
    for index, variant in enumerate(paper.variants, 1):
        heading = wording.text("paper.question", number=index)
        blocks += [Heading((f"{heading} ({variant.question})",)), *variant.text]
        for part in variant.parts:
            if part.prompt.label:
                blocks.append(Paragraph((Strong((part_number(index, part.prompt.label),)),)))
            blocks += part.prompt.text
            blocks += [Paragraph((f"({LETTERS[n]}) ", *text)) for n, text in enumerate(part.prompt.choices)]
            blocks += [Paragraph((Strong((key_text(part, wording),)),)), *part.solution]
    return tuple(blocks)
