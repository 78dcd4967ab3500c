"""The choices that change how a PDF looks, and never what it says."""

from typing import Literal, TypeAlias

from quizgen.records.paper import Record

PaperSize: TypeAlias = Literal["a4", "letter"]


class Layout(Record, frozen=True):
    paper: PaperSize = "a4"
    font_size: float = 11
    fonts: tuple[str, ...] = ()  # files and folders, for characters that the built-in fonts lack

    @property
    def line_length(self) -> float:
        """How many letters are sure to fit on a line."""
        return 800 / self.font_size

    @property
    def page_lines(self) -> float:
        """How many lines are sure to fit on a page."""
        return 450 / self.font_size
