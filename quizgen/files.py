"""Reading files as text, and writing them so that a crash loses nothing."""

import logging
import os
import re
import shlex
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from quizgen.errors import Place, QuizgenError

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_ASIDE = re.compile(r"\.(.+)\.[0-9]+\.tmp")
_WITH_MARK = {"utf-8": "utf_8_sig", "utf-16le": "utf_16", "utf-16be": "utf_16"}
_SWAP_PAUSES = (0.02, 0.1, 0.4)  # seconds


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise QuizgenError(
            f"This file can't be read: {error.strerror}.", "Check its name and folder.", Place(str(path))
        ) from None
    if len(data) > limit:
        raise too_large(limit, str(path))
    return data


def too_large(limit: int, source: str) -> QuizgenError:
    problem = f"This file is larger than the limit of {size_text(limit)}."
    return QuizgenError(problem, "Check that it is the right file, or split it.", Place(source))


def size_text(size: int) -> str:
    return f"{size >> 20} MB" if size >= 1 << 20 else f"{size >> 10} KB"


def shell_word(word: str) -> str:
    """A path or value in a printed command. Double quotes work in every shell, where they are enough."""
    if re.fullmatch(r"[\w%=:,./+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!]', word) else f'"{word}"'


def decode_text(data: bytes, source: str, encoding: str | None = None) -> str:
    """Bytes as text: UTF-8, UTF-16 or Windows-1252, unless an encoding is named."""
    return text_and_encoding(data, source, encoding)[0]


def text_and_encoding(data: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that writes it back. A byte order mark counts first, then UTF-8."""
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # the error below says it better
    wanted = [encoding] if encoding else ["utf-8", "cp1252"]
    read = UnicodeDammit(data, user_encodings=wanted)
    marked = read.detector.sniffed_encoding
    as_wanted = read.original_encoding in (marked, *wanted) and not read.contains_replacement_characters
    if read.detector.markup and not as_wanted:
        raise QuizgenError(
            f"This file is not text in {encoding or 'UTF-8, UTF-16 or Windows-1252'}.",
            "Save it again as UTF-8.",
            Place(source),
        )
    return read.unicode_markup or "", _WITH_MARK.get(marked or "", str(read.original_encoding))


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[IO[bytes]]:
    """Write a file aside and swap it in, so that it is either whole or as it was.

    `durable` waits for the disk. Files that can be made again from the key don't need that.
    """
    aside = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with aside.open("wb") as file:
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            _swap(aside, path)
        except BaseException:
            aside.unlink(missing_ok=True)
            raise
    except OSError as error:
        fix = (
            "If it is open in Excel or another program, close it. Otherwise check the folder's permissions."
            if isinstance(error, PermissionError)
            else "Check the folder, close any other quizgen that writes this file, and run the command again."
            if isinstance(error, FileNotFoundError)
            else "Check the folder and the free space on its disk, then run the command again."
        )
        raise QuizgenError(f"This file can't be written: {error.strerror}.", fix, Place(str(path))) from None


def _swap(aside: Path, path: Path) -> None:
    # Windows refuses while any program has either file open, as a virus scanner briefly does.
    for pause in _SWAP_PAUSES:
        try:
            aside.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    aside.replace(path)


def unfinished_name(path: Path) -> str | None:
    """If this is a file that `replacing` has yet to swap in, the name that it would get."""
    found = _ASIDE.fullmatch(path.name)
    return found[1] if found else None


def remove_unfinished(folder: Path, names: Container[str | None]) -> None:
    """What a killed run was writing under these names. Other programs' files are left alone."""
    for path in folder.glob(".*.tmp"):
        if unfinished_name(path) in names:
            with suppress(OSError):
                path.unlink()


def write_file(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    with replacing(path, durable=durable) as file:
        file.write(content.encode() if isinstance(content, str) else content)
