"""The names in an LMS's download of submissions: who handed a file in, and which files are the LMS's own."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeAlias

_LONGEST_NAME = 500
# Each pattern's `file` is the name that the student gave, if this is not a folder's name.
_MOODLE = re.compile(r"(?i)(?P<who>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
_BLACKBOARD = re.compile(r"(?P<attempt>(?P<who>.+?)_[^\W\d_]+_\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
_BRIGHTSPACE = re.compile(r"\d+-\d+ - (?P<who>.+?) - [^-]*\d{4}[^-]*(?: - (?P<file>.+))?")
# Canvas writes names in lower case, so only capitals can't be a surname.
# A second text entry has a digest in the name of its copy.
_CANVAS = re.compile(
    r"(?P<who>[^\d\s.]+?)_(?:(?P<late>LATE_)|late_)?(?P<id>\d+)_(?:\d+_(?P<file>.+)|text(?:\.\w+)?\.html)"
)


class Owner(NamedTuple):
    """A label that says outright whose work it is, so it is matched whole and never word by word."""

    text: str
    names: Sequence[str] = ()
    identifiers: Sequence[str] = ()  # the likeliest first
    lms_id: str = ""  # the LMS's own number for the student, which only its own roster gives


Label: TypeAlias = str | Owner  # a name around a submission, such as its file's


def telling_labels(names: Sequence[Label]) -> tuple[Label, ...]:
    """Of the names along a file's path, what may identify a student.

    An LMS's dates, titles and serial numbers are left out, and so are the folders around its download.
    """
    for index, name in enumerate(names):
        if isinstance(name, Owner):
            return tuple(names[index:])
        if found := _split(name):
            owner, file = found
            return (owner, *filter(None, [file]), *names[index + 1 :])
    return tuple(names)


def is_marked_late(names: Sequence[str], students_of: Callable[[Owner], Sequence[object]]) -> bool:
    """Whether the LMS's name along a file's path says so. The names within that one are the student's own."""
    if not any("_LATE_" in name for name in names):
        return False
    owners = {name: found[0] for name in names if (found := _split(name))}
    # A folder around the download may look like an LMS's name by chance.
    known = [name for name, owner in owners.items() if students_of(owner)]
    match = _CANVAS.fullmatch(next(iter(known or owners), ""))
    return bool(match and match["late"])


class MoodleFile(NamedTuple):
    participant: str  # the assignment's own number for the student
    who: str
    name: str  # as the student gave it


def moodle_file(path: str) -> MoodleFile | None:
    parts = path.split("/")
    for part in parts:
        if len(part) <= _LONGEST_NAME and (match := _MOODLE.fullmatch(part)):
            name = match["file"] if part == parts[-1] else parts[-1]
            return MoodleFile(str(int(match["id"])), match["who"], name)
    return None


def moodle_owner(who: str) -> Owner:
    pieces = who.split("_")
    return Owner(who, [who, *pieces], pieces)


def _split(name: str) -> tuple[Owner, str | None] | None:
    if len(name) > _LONGEST_NAME:
        return None
    if match := _MOODLE.fullmatch(name):
        owner = moodle_owner(match["who"])
    elif match := _BLACKBOARD.fullmatch(name):
        pieces = match["who"].split("_")  # the title and the username may both hold underscores
        owner = Owner(match["who"], (), ["_".join(pieces[start:]) for start in range(1, len(pieces))])
    elif match := _BRIGHTSPACE.fullmatch(name):
        pieces = re.split(r" - |_", match["who"])
        owner = Owner(match["who"], pieces, pieces)
    elif match := _CANVAS.fullmatch(name):
        owner = Owner(f"{match['who']}_{match['id']}", [match["who"]], lms_id=match["id"])
    else:
        return None
    return owner, match["file"]


def paperwork(paths: Collection[str]) -> set[str]:
    """Brightspace's index, and each Blackboard receipt that has a file: a lone one may hold typed work."""
    found, receipts, attempts = set(), {}, set()
    for path in paths:
        parts = [part[:_LONGEST_NAME] for part in path.split("/")]
        if match := _BLACKBOARD.fullmatch(parts[-1]):
            if match["file"]:
                attempts.add(match["attempt"])
            else:
                receipts[path] = match["attempt"]
        for index, part in enumerate(parts):
            if _BRIGHTSPACE.fullmatch(part):
                found.add("/".join([*parts[:index], "index.html"]))
    return found.intersection(paths) | {path for path, attempt in receipts.items() if attempt in attempts}
