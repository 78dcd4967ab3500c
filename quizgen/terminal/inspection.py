"""The instructor's view of a variant: the question, then its answer, mistakes and solution."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from quizgen.numeric import exact_text, is_inexact
from quizgen.records.paper import LETTERS, Language
from quizgen.records.variant import Part, Setting, Variant, scaled_text
from quizgen.rendering import terminal
from quizgen.rendering.prompts import points_text
from quizgen.rendering.terminal import indented, inline_text, labelled, printable, spaced, text
from quizgen.rendering.wording import Wording

_LONGEST_FRACTION = 30  # a longer one tells the reader nothing


def print_variants(variants: Iterable[tuple[Variant, Language]]) -> None:
    console = terminal.make_console()
    for variant, language in variants:
        console.print(spaced(_variant_view(variant, Wording(language))), "")


def _variant_view(variant: Variant, wording: Wording) -> Iterator[RenderableType]:
    points = points_text(variant.for_student().points, wording)
    yield Rule(text(f"{variant.question} ({points})", "bold"), align="left", style="dim")
    if variant.params:
        yield text("  ".join(f"{name}={_setting(value)}" for name, value in variant.params.items()), "dim")
    yield printable(variant.text)
    for part in variant.parts:
        yield terminal.prompt_view(part.prompt, wording)
        yield indented(spaced(_key_view(part, wording)), 4 if part.prompt.label else 0)


def _setting(value: Setting) -> str:
    if isinstance(value, str):
        return value
    return "{" + ", ".join(f"{name}: {entry}" for name, entry in value.items()) + "}"


def _key_view(part: Part, wording: Wording) -> Iterator[RenderableType]:
    if answer := wording.number(part.answer_text()):
        yield Text.assemble(text(f"Answer: {answer}", "bold green"), text(wording.number(_unrounded(part))))
    if mistakes := list(_mistakes(part, wording)):
        yield text("Mistakes, with their feedback", "bold")
        yield indented(labelled(mistakes))
    for number, hint in enumerate(part.hints, 1):
        yield text(f"Hint {number}", "bold")
        yield indented(printable(hint))
    if part.solution:
        yield text("Rubric" if part.prompt.type == "written" else "Solution", "bold")
        yield indented(printable(part.solution))


def _unrounded(part: Part) -> str:
    if part.number is None:
        return ""
    value, exact = part.number.answer, exact_text(part.number.answer)
    if is_inexact(value) or len(exact) > _LONGEST_FRACTION:
        return f" (about {scaled_text(value, part.prompt.scale, part.number.places + 4)})"
    return "" if exact == part.answer_text() else f" (exactly {exact})"


def _mistakes(part: Part, wording: Wording) -> Iterator[tuple[Text, RenderableType]]:
    """The wrong choices, or the wrong values that marking would recognise in a typed answer."""
    for letter, choice in zip(LETTERS, part.choices, strict=False):
        if not choice.correct and (choice.mistake or choice.feedback):
            name = text(f"{choice.mistake}: " if choice.mistake else "", "yellow")
            yield text(f"{letter}.", "bold"), Text.assemble(name, inline_text(choice.feedback))
    if part.number and not part.choices:
        for mistake in part.number.mistakes:
            number = scaled_text(mistake.value, part.prompt.scale, part.number.places)
            value = text(wording.number(number), "bold")
            name = text(f"{mistake.name}{': ' if mistake.feedback else ''}", "yellow")
            yield value, Text.assemble(name, inline_text(mistake.feedback))
