"""A question's text on a web paper, with a field in each cell that a part asks for."""

from collections.abc import Callable, Mapping

from quizgen.records.document import Inlines, Table
from quizgen.records.paper import Prompt
from quizgen.rendering.answer_cells import AnswerCells
from quizgen.rendering.html.fragments import HtmlWriter


class CellWriter(HtmlWriter):
    def __init__(
        self, images: Mapping[str, bytes], cells: AnswerCells, field: Callable[[Prompt], str]
    ) -> None:
        super().__init__(images)
        self.cells = cells
        self.field = field
        self._asked: dict[Inlines, Prompt] = {}

    def _table(self, table: Table) -> str:
        self._asked = self.cells.prompts if table is self.cells.table else {}
        return super()._table(table)

    def _cell(self, content: Inlines, align: str, scope: str) -> str:
        if scope or content not in self._asked:
            return super()._cell(content, align, scope)
        return f'<td class="asked">{self.inlines(content)} {self.field(self._asked[content])}</td>'
