"""A student's paper and its worked solutions. Each PDF depends on nothing but the arguments."""

from collections.abc import Mapping
from contextlib import closing
from typing import Any

from pypdfium2 import PdfDocument

from quizgen.records.document import Image, leaves
from quizgen.records.events import name_of
from quizgen.records.key import IssuedPaper
from quizgen.records.paper import LETTERS, LookupName, Paper, Prompt, Question, part_number
from quizgen.records.scans import CODE_MARGIN, CODE_SIZE, PageCode
from quizgen.rendering.keys import key_text
from quizgen.rendering.lookup_tables import lookup_notice, lookup_table
from quizgen.rendering.math import flat_text
from quizgen.rendering.pdf.cells import frame_cells
from quizgen.rendering.pdf.codes import code_svg
from quizgen.rendering.pdf.compiler import typeset, typesetter
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.pdf.nodes import Nodes, label
from quizgen.rendering.prompts import instruction, paper_details, points_text
from quizgen.rendering.wording import Wording

_WORKING_LINES = {"number": 4, "written": 6, "choice": 2, "multiple": 1, "true-false": 0}
_LINES_FOR_A_CELL = 2


def paper_pdf(paper: Paper, layout: Layout, exam: str) -> tuple[bytes, str]:
    """With the id of its form. `exam` is the id of the exam, for the pages' codes."""
    nodes = Nodes(layout, wording := Wording(paper.language))
    questions = []
    for number, question in enumerate(paper.questions, 1):
        data = _question(number, question, nodes)
        in_cells = frame_cells(number, question, data["text"], nodes)
        for part, prompt in zip(data["parts"], question.prompts, strict=True):
            part |= _answer_room(number, prompt, nodes, in_cells.get(prompt.label))
        questions.append(data | {"tall": nodes.lines > nodes.layout.page_lines})
    details = [[label(name), value and label(value)] for name, value in paper_details(paper, wording)]
    instructions = nodes.blocks(paper.instructions + lookup_notice(paper.tables, wording))
    tables = [_lookup(name, nodes) for name in paper.tables]
    content = {"details": details, "instructions": instructions, "questions": questions, "tables": tables}
    data = _data(
        "paper", paper, content | {"paper": paper.name, "how": label(wording.text("paper.pdf-how"))}, nodes
    )
    form = name_of(data, layout.paper, layout.font_size, typesetter())[:9]
    images = {name: paper.images[name] for name in nodes.images}

    def with_codes(pages: int) -> bytes:
        pictures = [code_svg(PageCode(exam[:3], form, page)) for page in range(1, pages + 1)]
        codes = CODE_MARGIN, CODE_SIZE, pictures
        return typeset(data | {"codes": codes}, layout, images, paper.language.tag)

    # Only typesetting tells how many pages there are, so a long paper is set twice.
    pdf = with_codes(likely := 2 + len(paper.numbered()) // 3 + len(tables))
    with closing(PdfDocument(pdf)) as document:
        return with_codes(len(document)) if len(document) > likely else pdf, form


def solutions_pdf(
    paper: Paper, issued: IssuedPaper, wording: Wording, images: Mapping[str, bytes], layout: Layout
) -> bytes:
    nodes = Nodes(layout, wording)
    questions = []
    for number, variant in enumerate(issued.variants, 1):
        data = _question(number, variant.for_student(), nodes)
        data["tall"] = nodes.lines > layout.page_lines
        for shown, part in zip(data["parts"], variant.parts, strict=True):
            shown |= {"key": label(key_text(part, wording)), "solution": nodes.working(part.solution)}
        questions.append(data | {"points": f"{label(variant.question)} · {data['points']}"})
    heading = wording.text("key.solutions", paper=label(paper.name), code=paper.code)
    subtitle = " · ".join(map(label, filter(None, (heading, paper.student_name))))
    data = _data("solutions", paper, {"subtitle": subtitle, "questions": questions}, nodes)
    return typeset(data, layout, {name: images[name] for name in nodes.images}, paper.language.tag)


def _lookup(name: LookupName, nodes: Nodes) -> dict[str, Any]:
    """Large print gets fewer columns at a time, in place of smaller type."""
    size = nodes.layout.font_size
    title, body = lookup_table(name, nodes.wording, 10 if size <= 12 else 5 if size <= 18 else 2)
    note = nodes.wording.text("paper.table-unmarked")
    return {"title": label(title), "note": label(note), "body": nodes.blocks(body)}


def _data(kind: str, paper: Paper, content: dict[str, Any], nodes: Nodes) -> dict[str, Any]:
    wording = nodes.wording
    whose = wording.text("paper.paper" if paper.student is None else "paper.student-id")
    return {
        "kind": kind,
        "rtl": nodes.page_is_rtl,
        "title": label(paper.title) or wording.text("paper.paper"),
        "footer": f"{label(whose)} {label(paper.name)} · {label(wording.text('paper.code'))} {paper.code}",
        "page": label(wording.template("paper.page")),
        **content,
    }


def _question(number: int, question: Question, nodes: Nodes) -> dict[str, Any]:
    nodes.lines = 3
    return {
        "title": label(nodes.wording.text("paper.question", number=number)),
        "points": label(points_text(question.points, nodes.wording)),
        "text": nodes.blocks(question.text),
        "parts": [_part(prompt, nodes) for prompt in question.prompts],
    }


def _part(prompt: Prompt, nodes: Nodes) -> dict[str, Any]:
    nodes.lines += 2 + 1.3 * len(prompt.choices)
    return {
        "label": prompt.label and f"({prompt.label})",
        "points": label(points_text(prompt.points, nodes.wording)),
        "text": nodes.blocks(prompt.text),
        "choices": [[f"{LETTERS[at]}.", nodes.inlines(choice)] for at, choice in enumerate(prompt.choices)],
        "columns": _columns(prompt, nodes.layout),
    }


def _columns(prompt: Prompt, layout: Layout) -> int:
    """Short choices stand in one row, and others one below another."""
    if not prompt.choices or any(isinstance(n, Image) for choice in prompt.choices for n in leaves(choice)):
        return 1
    columns = max(4, len(prompt.choices))
    widest = max(len(flat_text(choice).encode()) for choice in prompt.choices)
    return columns if (widest + 6) * columns <= layout.line_length else 1


def _answer_room(number: int, prompt: Prompt, nodes: Nodes, in_cell: str | None) -> dict[str, Any]:
    usual = _LINES_FOR_A_CELL if in_cell else _WORKING_LINES[prompt.type]
    space = usual if prompt.space is None else prompt.space
    written = prompt.type == "written"
    space = max(space, written)
    nodes.lines += 3 + 1.6 * space + len(prompt.choices) // 3
    return {
        "instruction": label(instruction(prompt, nodes.wording)),
        "answer": label(f"{nodes.wording.text('paper.answer')} {part_number(number, prompt.label)}"),
        "number": part_number(number, prompt.label),
        "scale": prompt.scale,
        "written": written,
        "space": space,
        "in-cell": in_cell,
    }
