"""The whole English wording as one file, for an instructor to translate."""

from pathlib import Path
from textwrap import indent

from quizgen.english import section_names, section_source
from quizgen.errors import Place, QuizgenError
from quizgen.files import write_file

_HEADER = """\
# The wording that quizgen shows to students. An exam uses this file with 'strings: FILE'.
# Translate the text after each key. Leave the keys and the {fields} as they are; fields may move.
# Put text in quotes if it starts with a {field} or holds ': '. What you remove stays in English.
"""


def strings_file() -> str:
    names = sorted(section_names(), key=lambda name: name != "paper")
    return "\n".join([_HEADER, *(f"{name}:\n{indent(section_source(name), '  ')}" for name in names)])


def write_strings_file(path: Path) -> None:
    if path.exists():
        problem = "This exists already, and may hold a translation."
        raise QuizgenError(problem, "Give --out the name of a new file.", Place(str(path)))
    write_file(path, strings_file())
