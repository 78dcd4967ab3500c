"""Refusing, before anything is written, what a PDF could not show: it says whose it is, and the fix."""

from collections.abc import Iterable, Iterator
from typing import IO

from msgspec import Raw, Struct, json

from quizgen.errors import Place, QuizgenError, raise_all
from quizgen.records.key import Key
from quizgen.records.stored import encode
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.pdf.trials import font_for, image_fault, missing_characters

_CHARACTERS_SHOWN = 12
_ASCII = bytes(range(128))


class _PrintedText(Struct):
    """A line of papers.jsonl, read only as far as its variants, whose text is all that matters here."""

    variants: list[Raw]


class _Variant(Struct):
    question: str


def check_printable(key: Key, lines: IO[bytes], layout: Layout, exam_file: str) -> None:
    lines.seek(0)
    characters: dict[str, dict[str, None]] = {}
    image_users: dict[str, str] = {}
    for owner, text in _texts(key, lines):
        characters.setdefault(owner, {}).update(dict.fromkeys(text.translate(None, _ASCII).decode()))
        image_users |= {name: owner for name in key.images if name.encode() in text}
    missing = missing_characters({one for own in characters.values() for one in own}, layout)
    errors = [
        _font_error(owner, lacking)
        for owner, own in characters.items()
        if (lacking := [character for character in own if character in missing])
    ]
    for name, owner in image_users.items():
        if fault := image_fault(name, key.images[name], layout):
            problem = f"A {name.rpartition('.')[2].upper()} image in {owner} is at fault. {fault.problem}"
            errors.append(QuizgenError(problem, fault.fix, Place(exam_file)))
    raise_all(errors)


def _texts(key: Key, papers: Iterable[bytes]) -> Iterator[tuple[str, bytes]]:
    yield "the exam's title or instructions", encode([key.title, key.instructions])
    yield "the exam's strings", encode(key.language.strings)
    for student in key.roster if key.copies is None else ():
        yield f"the name or id of student {student.id} ({student.name})", encode(student.id + student.name)
    for paper in papers:
        for variant in json.decode(paper, type=_PrintedText).variants:
            yield f"question {json.decode(variant, type=_Variant).question}", bytes(variant)


def _font_error(owner: str, characters: list[str]) -> QuizgenError:
    shown = ", ".join(f"{one} (U+{ord(one):04X})" for one in characters[:_CHARACTERS_SHOWN])
    more = " and others" if len(characters) > _CHARACTERS_SHOWN else ""
    fonts = " and ".join(dict.fromkeys(map(font_for, characters)))
    return QuizgenError(
        f"No font on this computer has {shown}{more}, in {owner}.",
        f"Install a font such as {fonts} (free), or name its file with --font. "
        "Or respell that text. A new folder can also do without PDFs: --format quiz.",
    )
