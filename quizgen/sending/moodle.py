"""Moodle: the zip of feedback files that an assignment takes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from quizgen.files import replacing
from quizgen.records.key import Student
from quizgen.sending.channel import Address, Parcel, Unmatched
from quizgen.sending.moodle_participants import find_participants


class MoodleZip:
    """A channel that takes all its parcels at once."""

    destination = "moodle"  # a student's number there differs from one assignment to the next

    def __init__(self, participants: Path) -> None:
        self._participants = participants

    def addresses(self, roster: Sequence[Student]) -> Mapping[str, Address | Unmatched]:
        return find_participants(self._participants, roster)

    def pack(self, parcels: Iterable[tuple[Parcel, Address]], folder: Path, stem: str) -> Path:
        """Always a new zip, numbered after the others, which may not have been uploaded yet."""
        earlier = (re.fullmatch(rf"{stem}-([0-9]+)", path.stem) for path in folder.glob("*.zip"))
        path = folder / f"{stem}-{max((int(found[1]) for found in earlier if found), default=0) + 1}.zip"
        with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for parcel, address in parcels:
                for name, content in parcel.attachments:
                    archive.writestr(_member_name(parcel.student, address, name), content)
        return path

    def has_arrived(self, parcel: Parcel, address: Address) -> bool:
        """An attempt is recorded only once its zip is written."""
        return True

    def close(self) -> None:
        """No file is kept open."""


def _member_name(student: Student, address: Address, file: str) -> str:
    # Moodle takes whatever follows the first underscore for the number.
    name = " ".join(re.findall(r"[^\W_]+", student.name or student.id))[:60] or "Student"
    return f"{name}_{address.id}_assignsubmission_file_/{file}"
