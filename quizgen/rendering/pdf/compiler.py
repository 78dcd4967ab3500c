"""Running Typst. PDF/UA makes it tag the content, and refuse a character that it would print as a box."""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import TYPE_CHECKING, Any

from quizgen.errors import Place, QuizgenError
from quizgen.files import write_file
from quizgen.records.events import name_of
from quizgen.records.stored import encode
from quizgen.rendering.pdf.layout import Layout

if TYPE_CHECKING:
    import typst

_TEMPLATES = ("math.typ", "document.typ", "pages.typ")
_PLAIN_FACES = re.compile(
    "Noto S|DejaVu Sans$|Segoe UI|Nirmala|Microsoft YaHei|Malgun|Leelawadee|PingFang|Kohinoor|Thonburi|Geeza"
)
# macOS's last resort has a box for every character.
_UNUSABLE = re.compile("Last ?Resort|New Computer Modern")


class MissingGlyph(QuizgenError):
    pass


def typeset(data: Mapping[str, Any], layout: Layout, images: Mapping[str, bytes], language: str) -> bytes:
    """The computer's own fonts are a last resort, so most papers come out the same on every machine."""
    families = [family for path in layout.fonts for family in font_families(path)]
    code, *subtags = language.split("-")
    settings: dict[str, object] = {
        "paper": "us-letter" if layout.paper == "letter" else layout.paper,
        "size": layout.font_size,
        "fonts": families,
        "installed": [],
        "lang": code if len(code) in (2, 3) else "und",
        "region": next((tag for tag in subtags if len(tag) == 2 and tag.isalpha()), None),
    }
    for name, image in images.items():
        if not (path := _root() / Path(name).name).exists():
            write_file(path, image, durable=False)
    try:
        return _compile(_compiler(layout.fonts, encode(settings), installed=False), data)
    except MissingGlyph:
        settings["installed"] = _installed_families()
        return _compile(_compiler(layout.fonts, encode(settings), installed=True), data)


@contextmanager
def lent(pictures: Mapping[str, Path]) -> Iterator[None]:
    """Lets Typst read these by name, and only meanwhile, so one student's can't get into another's PDF."""
    try:
        for name, path in pictures.items():
            shutil.copyfile(path, _root() / name)
        yield
    finally:
        for name in pictures:
            (_root() / name).unlink(missing_ok=True)


@cache
def typesetter() -> str:
    """Changes whenever the same data might be laid out differently."""
    return name_of(version("typst"), [Path(__file__).with_name(name).read_bytes() for name in _TEMPLATES])


def release_memory() -> None:
    """Typst keeps what it has laid out until ten later documents have not used it."""
    for _ in range(11):
        _compiler((), b"", installed=False).compile(input=b"")


def _compile(compiler: "typst.Compiler", data: Mapping[str, Any]) -> bytes:
    import typst

    # Papers differ only in files, because a change of `sys_inputs` voids all that Typst has cached.
    footer = data["footer"], data.get("page"), data["title"]
    files: Any = {
        "main": b'#include "pages.typ"',
        "data.json": encode({**data, "codes": None}),
        "footer.json": encode(footer),
    }
    files["codes.json"] = encode(data.get("codes"))
    try:
        pdf = compiler.compile(input=files, pdf_standards="ua-1")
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


@cache
def _installed_families() -> list[str]:
    """Plain text faces come first, and the built-in typewriter face last."""
    import typst

    families = (name for name in typst.Fonts(True, False).families() if not _UNUSABLE.search(name))
    return [*sorted(families, key=lambda name: (not _PLAIN_FACES.match(name), name)), "DejaVu Sans Mono"]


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


@lru_cache(maxsize=8)
def _compiler(fonts: tuple[str, ...], settings: bytes, installed: bool) -> "typst.Compiler":
    import typst

    return typst.Compiler(
        root=_root(),
        font_paths=_font_book(fonts, installed),
        ignore_system_fonts=not installed,
        sys_inputs={"settings": settings.decode()},
    )


@cache
def _font_book(fonts: tuple[str, ...], installed: bool) -> "typst.Fonts":
    import typst

    return typst.Fonts(installed, True, [_font_folder(path) for path in fonts])


@cache
def _root() -> Path:
    """All that Typst can read: the templates and the exam's images. So an SVG can't pull in another file."""
    root = Path(_empty_folder())
    # As files they are parsed once, and as inputs for every paper.
    for name in (*_TEMPLATES, "feedback.typ"):
        write_file(root / name, Path(__file__).with_name(name).read_bytes(), durable=False)
    return root


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="quizgen-")


def _empty_folder() -> str:
    return mkdtemp(dir=_scratch().name)
