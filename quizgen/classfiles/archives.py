"""Reading a zip in place. Nothing is extracted, so a member's name is only ever text."""

import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from quizgen.errors import QuizgenError
from quizgen.files import size_text, too_large

MAX_MEMBERS = 50_000
MAX_EXPANDED = 500 << 20
MAX_DEPTH = 3

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_UNPACK = "Unpack it with another program, and grade the files."


@dataclass
class Allowance:
    """What a zip and the zips inside it may still hold, together."""

    members: int = MAX_MEMBERS
    size: int = MAX_EXPANDED

    def spend(self, members: list[ZipInfo]) -> None:
        size = sum(member.file_size for member in members)
        if len(members) > self.members or size > self.size:
            limit = f"{size_text(MAX_EXPANDED)} expanded" if size > self.size else f"{MAX_MEMBERS:,} members"
            fix = "Check that it is the right file, or split it."
            raise QuizgenError(f"This zip is past the limit of {limit}.", fix)
        self.members -= len(members)
        self.size -= size


class Member(NamedTuple):
    name: str  # with its folders, and unique in the zip
    archive: ZipFile
    info: ZipInfo

    def read(self, limit: int) -> bytes:
        if self.info.file_size > limit:
            raise too_large(limit, self.name)
        if self.info.flag_bits & _ENCRYPTED:
            raise QuizgenError("This file is locked with the zip's password.", _UNPACK)
        # Only these two methods can be stopped at the size that the zip declares.
        if self.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise QuizgenError("This file is packed by an unusual method.", _UNPACK)
        try:
            with self.archive.open(self.info) as file:
                return file.read(self.info.file_size + 1)
        except _DAMAGE:
            raise QuizgenError("This file is damaged in its zip.", "Download the zip again.") from None


@contextmanager
def open_zip(content: Path | bytes, allowance: Allowance, depth: int) -> Iterator[list[Member]]:
    """The files in the zip. `depth` counts it and the zips around it."""
    if depth > MAX_DEPTH:
        raise QuizgenError(f"This zip is nested more than {MAX_DEPTH} deep.", _UNPACK)
    try:
        archive = ZipFile(io.BytesIO(content) if isinstance(content, bytes) else content)
    except _DAMAGE:
        raise QuizgenError("This zip is damaged or incomplete.", "Download it again.") from None
    with archive:
        allowance.spend(archive.infolist())
        seen: Counter[str] = Counter()
        members = []
        for info in archive.infolist():
            if info.filename.endswith(("/", "\\")):
                continue
            name = _name(info)
            seen[name] += 1
            members.append(Member(name if seen[name] == 1 else f"{seen[name]}/{name}", archive, info))
        if not members:
            raise QuizgenError("This zip holds no files.", "Download it again.")
        yield sorted(members, key=lambda member: member.name)


def _name(info: ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    parts = [part for part in re.split(r"[/\\]", name) if part.strip(".")]
    return "".join(letter if letter.isprintable() else " " for letter in "/".join(parts)) or "_"
