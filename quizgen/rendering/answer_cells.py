"""The cells of a question's table in which parts are answered.

They are found from the letters that the table shows, so they change no stored paper and no code.
"""

import re
from typing import NamedTuple

from quizgen.records.document import Inlines, Table, plain_text
from quizgen.records.paper import Prompt, Question
from quizgen.rendering.wording import Wording

_COUNT = re.compile(r"(?!1$)[1-9][^%/]*")  # what no probability looks like


class AnswerCells(NamedTuple):
    table: Table
    prompts: dict[Inlines, Prompt]  # by what their cells show


def answer_cells(question: Question, wording: Wording) -> AnswerCells | None:
    for block in question.text:
        if isinstance(block, Table) and block.row_headers and (prompts := _asking(block, question, wording)):
            return AnswerCells(block, prompts)
    return None


def _asking(table: Table, question: Question, wording: Wording) -> dict[Inlines, Prompt]:
    """A part keeps its own box if its letter is in several cells, or it turns a count into a probability."""
    cells = [cell for row in table.rows for cell in row[1:]]
    is_counted = any(_COUNT.fullmatch(plain_text(cell)) for cell in cells)
    scales = ("count", "number") if is_counted else ("probability", "percent", "number")
    marks: dict[Inlines, Prompt] = {
        (wording.text("figures.hidden-part", label=prompt.label),): prompt
        for prompt in question.prompts
        if prompt.label and prompt.type == "number" and prompt.scale in scales
    }
    return {mark: prompt for mark, prompt in marks.items() if cells.count(mark) == 1}
