"""Running Typst. PDF/UA makes it tag the content, and refuse a character that it would print as a box."""

import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import TYPE_CHECKING, Any

from quizgen.errors import Place, QuizgenError
from quizgen.records.stored import encode
from quizgen.rendering.pdf.layout import Layout

if TYPE_CHECKING:
    import typst

_TEMPLATES = ("math.typ", "document.typ", "main.typ")


class MissingGlyph(QuizgenError):
    pass


def typeset(data: Mapping[str, Any], layout: Layout, images: Mapping[str, bytes], language: str) -> bytes:
    """The computer's own fonts are a last resort, so most papers come out the same on every machine."""
    families = [family for path in layout.fonts for family in font_families(path)]
    code, *subtags = language.split("-")
    settings = {
        "paper": "us-letter" if layout.paper == "letter" else layout.paper,
        "size": layout.font_size,
        "fonts": families,
        "lang": code if len(code) in (2, 3) else "und",
        "region": next((tag for tag in subtags if len(tag) == 2 and tag.isalpha()), None),
    }
    inputs = {"data": encode(data).decode(), "settings": encode(settings).decode()}
    files = {**_templates(), **images}
    try:
        return _compile(_compiler(layout.fonts, installed=False), files, inputs)
    except MissingGlyph:
        return _compile(_compiler(layout.fonts, installed=True), files, inputs)


def _compile(compiler: "typst.Compiler", files: Any, inputs: dict[str, str]) -> bytes:
    import typst

    try:
        pdf = compiler.compile(input=files, sys_inputs=inputs, pdf_standards="ua-1")
    except typst.TypstError as error:
        problem = f"The PDF can't be typeset: {error.message}."
        if "could not be displayed" in error.message:
            raise MissingGlyph(problem, "Add a font that has this character, with --font.") from None
        raise QuizgenError(problem, "Simplify that part, or leave pdf out of --format.") from None
    assert isinstance(pdf, bytes)
    return pdf


@cache
def font_families(path: str) -> list[str]:
    import typst

    if not Path(path).exists():
        return []
    return typst.Fonts(False, False, [_font_folder(path)]).families()


def check_font(path: str) -> None:
    if not font_families(path):
        fix = "Give --font a .ttf, .otf or .ttc file, or a folder that holds some."
        raise QuizgenError("There is no font here.", fix, Place(path))


@cache
def _font_folder(path: str) -> str:
    """Typst looks for fonts only in folders."""
    if not Path(path).is_file():
        return path
    folder = _empty_folder()
    shutil.copy(path, folder)
    return folder


@cache
def _compiler(fonts: tuple[str, ...], installed: bool) -> "typst.Compiler":
    import typst

    book = typst.Fonts(installed, True, [_font_folder(path) for path in fonts])
    # The root is empty, so that an SVG image can't pull another file into a paper.
    return typst.Compiler(root=_empty_folder(), font_paths=book, ignore_system_fonts=not installed)


@cache
def _templates() -> dict[str, bytes]:
    return {name: Path(__file__).with_name(name).read_bytes() for name in _TEMPLATES}


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="quizgen-")


def _empty_folder() -> str:
    return mkdtemp(dir=_scratch().name)
