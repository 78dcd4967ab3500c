"""Shell completion for the values that click can't complete by itself."""

from pathlib import Path

import click
from click.shell_completion import CompletionItem

from quizgen.errors import QuizgenError


def complete_file(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def complete_folder(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="dir")]


def complete_exam(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Shipped banks and exams, and files."""
    from quizgen.authoring.source import SHIPPED, shipped_files

    names = [*shipped_files(SHIPPED / "exams"), *shipped_files()]
    shipped = [name for name in names if name.startswith(typed)]
    if not shipped:
        return complete_file(context, parameter, typed)
    # Bash offers names or files, never both, so the shipped 'midterm' would hide the user's 'midterm.yaml'.
    nearby = [
        f"{path.name}/" if path.is_dir() else path.name
        for path in sorted(Path().glob(f"{typed}*"))
        if not path.name.startswith(".") and (path.is_dir() or path.suffix.lower() in (".yaml", ".yml"))
    ]
    return [CompletionItem(name) for name in (*nearby, *shipped)]


def complete_question(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    """The ids in the bank or exam that was typed before."""
    from quizgen.workflows.show import find_questions

    try:
        # The shell hands over the line as typed, with '~' unexpanded.
        templates = find_questions(str(Path(context.params["bank"]).expanduser()))
    except (QuizgenError, OSError, RuntimeError):
        return []
    return [template.name for template in templates if template.name.startswith(typed)]
