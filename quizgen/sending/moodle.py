"""Moodle: the zip of feedback files that an assignment takes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from quizgen.files import replacing
from quizgen.records.key import Student
from quizgen.sending.channel import Address, Parcel, Unmatched
from quizgen.sending.moodle_participants import Expected, ParticipantsFile, find_participants


class MoodleZip:
    """A channel that takes all its parcels at once. Its zips in `folder` are numbered after `stem`."""

    destination = "moodle"  # a student's number there differs from one assignment to the next

    def __init__(self, participants: ParticipantsFile, expected: Expected, folder: Path, stem: str) -> None:
        self._participants, self._expected, self._folder, self._stem = participants, expected, folder, stem

    def addresses(self, roster: Sequence[Student]) -> Mapping[str, Address | Unmatched]:
        return find_participants(self._participants, roster, self._expected)

    def pack(self, parcels: Iterable[tuple[Parcel, Address]]) -> Path:
        """Always a new zip, since the others may not have been uploaded yet."""
        path = self._folder / f"{self._stem}-{max(self.zips(), default=0) + 1}.zip"
        with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for parcel, address in parcels:
                for name, content in parcel.files.items():
                    member = f"{_label(parcel.student)}_{_place(address, name)}"
                    archive.writestr(member, content)
                    archive.getinfo(member).comment = parcel.digests[name].encode()
        return path

    def zips(self) -> dict[int, Path]:
        """By their numbers, in order."""
        paths = self._folder.glob("*.zip")
        named = ((re.fullmatch(rf"{self._stem}-([0-9]+)", path.stem), path) for path in paths)
        return dict(sorted((int(found[1]), path) for found, path in named if found))

    def has_arrived(self, digests: Mapping[str, str], address: Address) -> bool:
        return all(self._packed.get(_place(address, name)) == one.encode() for name, one in digests.items())

    @cached_property
    def _packed(self) -> dict[str, bytes]:
        """The digest of the last file that went to each place."""
        packed: dict[str, bytes] = {}
        for path in self.zips().values():
            with suppress(BadZipFile, OSError), ZipFile(path) as archive:
                packed |= {one.filename.partition("_")[2]: one.comment for one in archive.infolist()}
        return packed


def _label(student: Student) -> str:
    # Moodle takes whatever follows the first underscore for the number.
    return " ".join(re.findall(r"[^\W_]+", student.name or student.id))[:60] or "Student"


def _place(address: Address, file: str) -> str:
    return f"{address.id}_assignsubmission_file_/{file}"
