"""An exam file's `practice`. Grading reads it on every run, so this loads nothing that reads banks."""

import re

from quizgen.authoring.source import SHIPPED, Source, open_source, shipped_files
from quizgen.errors import QuizgenError, raise_all
from quizgen.yaml_nodes import Pairs

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+[^\s#]*", re.IGNORECASE)  # a link adds its own #topic=


def practice_address(name_or_path: str) -> str:
    source = open_source(name_or_path, shipped_files(SHIPPED / "exams") | shipped_files())
    if not isinstance(source.root, Pairs):
        raise QuizgenError("This is not an exam file.", "Restore it.", source.place(source.root))
    errors: list[QuizgenError] = []
    address = read_address(source, source.root.get("practice"), errors)
    raise_all(errors)
    return address


def read_address(source: Source, written: object, errors: list[QuizgenError]) -> str:
    if written is None:
        return ""
    address = written.strip() if isinstance(written, str) else ""
    if not (_WEB_ADDRESS.fullmatch(address) and address.isprintable()):
        fix = "Write one that starts with https:// or http://, with no spaces and no '#'."
        errors.append(
            QuizgenError("'practice' must be the address of a web page.", fix, source.place(written))
        )
    return str(address)
