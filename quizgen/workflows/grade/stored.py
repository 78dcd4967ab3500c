"""The files that were handed in, whether they lie in submissions/ or inside a zip there."""

import hashlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple, NoReturn

from quizgen.classfiles.archives import Allowance, Member, open_zip
from quizgen.classfiles.downloads import paperwork, telling_labels
from quizgen.classfiles.tables import MAX_TABLE_FILE, TableOptions
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes

ANSWER_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}


class StoredFile(NamedTuple):
    source: str  # its path within submissions/; a zip counts as a folder
    labels: tuple[str, ...]  # the names of the file and its folders as they came, which may name a student
    options: TableOptions
    read: Callable[[int], bytes]  # takes the limit on its size
    in_zip: bool = False

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.source).suffix.lower()


def on_disk(path: Path, source: str, names: tuple[str, ...], options: TableOptions) -> StoredFile:
    return StoredFile(source, telling_labels(names), options, partial(read_bytes, path))


def is_clutter(name: str) -> bool:
    name = name.lower()
    hidden = name.startswith(".") and not name.endswith(ANSWER_SUFFIXES + SHEET_SUFFIXES)
    return hidden or name in _CLUTTER or name.startswith(("._", "~$"))


class Unzipper:
    """Lists the files in zips. A later download repeats an earlier one's files, which keep their source."""

    def __init__(self, skipped: list[str]) -> None:
        self.repeated = 0
        self._skipped = skipped
        self._seen: set[tuple[object, ...]] = set()

    def files(self, file: StoredFile, path: Path) -> Iterator[StoredFile]:
        """The file itself, unless it is a zip. Each can be read only until the next is asked for."""
        return self._files(file, Allowance(), 1, path)

    def _files(
        self, file: StoredFile, allowance: Allowance, depth: int, path: Path | None = None
    ) -> Iterator[StoredFile]:
        if file.suffix != ".zip":
            yield file
            return
        try:
            with open_zip(path or file.read(MAX_TABLE_FILE), allowance, depth) as members:
                own = paperwork({member.name for member in members})
                for member in members:
                    names = member.name.split("/")
                    labels = telling_labels((*file.labels, *names))
                    source = f"{file.source}/{member.name}"
                    if member.name in own or "__MACOSX" in names or is_clutter(names[-1]):
                        self._skipped.append(source)
                    elif self._is_repeated(member, labels):
                        self.repeated += 1
                    else:
                        inner = StoredFile(source, labels, file.options, member.read, in_zip=True)
                        yield from self._files(inner, allowance, depth + 1)
        except QuizgenError as error:
            yield file._replace(read=partial(_fail, error))

    def _is_repeated(self, member: Member, labels: tuple[str, ...]) -> bool:
        try:
            content = member.read(MAX_TABLE_FILE)
        except QuizgenError:
            return False
        key = (member.name, labels, hashlib.sha256(content).digest())
        repeated = key in self._seen
        self._seen.add(key)
        return repeated


def _fail(error: QuizgenError, _limit: int) -> NoReturn:
    raise error
