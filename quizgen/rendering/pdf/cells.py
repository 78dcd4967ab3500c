"""Answer frames in the cells of a question's table."""

from typing import Any

from quizgen.records.document import plain_text
from quizgen.records.paper import Question, part_number
from quizgen.rendering.answer_cells import answer_cells
from quizgen.rendering.pdf.nodes import Nodes, label, least_width

_PAGE_WIDTH = 470  # points between the margins of A4
_FRAME_WIDTH, _PADDING, _FRAME_LINES = 6.5, 1.3, 3.5  # as document.typ sets them


def frame_cells(number: int, question: Question, text: list[Any], nodes: Nodes) -> dict[str, str]:
    """Puts them into the converted `text`. Returns, by label, what those parts say in place of a box."""
    if not (cells := answer_cells(question, nodes.wording)):
        return {}
    table, size = cells.table, nodes.layout.font_size
    frame = _FRAME_WIDTH * min(max(size, 11), 18) / size + _PADDING
    columns = zip(table.header, *table.rows, strict=True)
    width = sum(max(frame if c in cells.prompts else least_width(c) for c in column) for column in columns)
    if width * size > _PAGE_WIDTH:  # a smaller frame could not be written in, or read
        return {}
    _, rows, *_ = text[question.text.index(table)]
    notes = {}
    for row, converted in zip(table.rows, rows[1:], strict=True):
        nodes.lines += _FRAME_LINES * any(cell in cells.prompts for cell in row)
        for column, cell in enumerate(row):
            if column and (prompt := cells.prompts.get(cell)):
                mark, part = label(plain_text(cell)), part_number(number, prompt.label)
                converted[column] = [["answer", mark, part, prompt.scale]]
                notes[prompt.label] = label(
                    nodes.wording.text("paper.answer-in-cell", number=part, cell=mark)
                )
    return notes
