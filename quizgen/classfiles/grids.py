"""The cells of a text table or a worksheet as they stand in the file, and the limits on them."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.errors import Place, QuizgenError

MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
MAX_TITLE_ROWS = 50
MAX_LINES = 1 << 20  # with the empty ones: all that a worksheet can have
MAX_CELLS_A_LINE = 1 << 14  # likewise


class Grid(NamedTuple):
    rows: list[Sequence[str]]  # every row from the first, empty ones too
    delimiter: str = ""  # empty for a worksheet
    encoding: str = ""  # writes the text back as it was, with its byte-order mark
    worksheet: str = ""
    hidden: bool = False
    uncalculated: tuple[tuple[int, int], ...] = ()  # row number and column of each formula without a value
    text: str = ""  # that the rows were split from

    def verbatim_rows(self) -> list[Sequence[str]]:
        """For writing back: `rows` lacks leading spaces, such as those of Canvas's '    Points Possible'."""
        rows = list(self.rows)
        if self.delimiter:
            spaced = csv.reader(io.StringIO(self.text, newline=""), delimiter=self.delimiter)
            for index, (cells, exact) in enumerate(zip(self.rows, spaced, strict=False)):
                # A space before an opening quote splits the row differently.
                if [cell.strip() for cell in exact] == [cell.strip() for cell in cells]:
                    rows[index] = exact
        return rows


def past_limit(limit: str, source: str) -> QuizgenError:
    fix = "Check that it is the right file, or split it."
    return QuizgenError(f"This table is past the limit of {limit}.", fix, Place(source))
