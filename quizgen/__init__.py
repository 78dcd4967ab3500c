"""Randomised probability and Bayes' theorem exams, with exact keys and fair marking."""

from importlib import import_module
from typing import TYPE_CHECKING

from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.workflows.library import draw, load_exam, mark, open_folder

__version__ = "0.1.0"
__all__ = ["QuizgenError", "draw", "load_exam", "mark", "open_folder"]


def __getattr__(name: str) -> object:
    """The library loads on first use, which keeps every command's start quick."""
    if name in __all__:
        return getattr(import_module("quizgen.workflows.library"), name)
    raise AttributeError(f"module 'quizgen' has no attribute '{name}'")
