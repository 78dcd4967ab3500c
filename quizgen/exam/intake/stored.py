"""The files that were handed in, whether they lie in submissions/ or inside a zip there."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple, NoReturn

from quizgen.classfiles.answer_files import ANSWER_SUFFIXES
from quizgen.classfiles.archives import Allowance, open_zip
from quizgen.classfiles.downloads import Label, paperwork, telling_labels
from quizgen.classfiles.tables import MAX_TABLE_FILE, TableOptions
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}


class StoredFile(NamedTuple):
    source: str  # its path within submissions/; a zip counts as a folder
    labels: tuple[Label, ...]  # the names of the file and its folders as they came, which may name a student
    options: TableOptions
    read: Callable[[int], bytes]  # takes the limit on its size
    path: Path | None = None  # None in a zip

    @property
    def in_zip(self) -> bool:
        return self.path is None

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.source).suffix.lower()


def on_disk(path: Path, source: str, names: tuple[str, ...], options: TableOptions) -> StoredFile:
    return StoredFile(source, telling_labels(names), options, partial(read_bytes, path), path)


def is_clutter(name: str) -> bool:
    name = name.lower()
    hidden = name.startswith(".") and not name.endswith(ANSWER_SUFFIXES + SHEET_SUFFIXES)
    return hidden or name in _CLUTTER or name.startswith(("._", "~$"))


def unzipped(file: StoredFile, skipped: list[str]) -> Iterator[StoredFile]:
    """The file itself, unless it is a zip. Each can be read only until the next is asked for."""
    return _files(file, Allowance(), 1, skipped)


def _files(file: StoredFile, allowance: Allowance, depth: int, skipped: list[str]) -> Iterator[StoredFile]:
    if file.suffix != ".zip":
        yield file
        return
    try:
        with open_zip(file.path or file.read(MAX_TABLE_FILE), allowance, depth) as members:
            own = paperwork({member.name for member in members})
            for member in members:
                names, source = member.name.split("/"), f"{file.source}/{member.name}"
                if member.name in own or "__MACOSX" in names or is_clutter(names[-1]):
                    skipped.append(source)
                else:
                    labels = telling_labels((*file.labels, *names))
                    inner = StoredFile(source, labels, file.options, member.read)
                    yield from _files(inner, allowance, depth + 1, skipped)
    except QuizgenError as error:
        yield file._replace(read=partial(_fail, error))


def _fail(error: QuizgenError, _limit: int) -> NoReturn:
    raise error
