"""Finding the files in a folder, and names for their copies that are safe on every system."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from quizgen.classfiles.downloads import paperwork
from quizgen.exam.folder import file_digest
from quizgen.exam.intake.stored import is_clutter
from quizgen.records.events import name_of
from quizgen.records.evidence import Fault

SET_ASIDE = "set-aside"  # the folder in submissions/ that is kept and not marked
_MAX_STEM = 50  # characters, so that a name with its additions fits any file system


def walk(
    folder: Path, is_wanted: Callable[[Path], bool], skipped: list[str], faults: list[Fault]
) -> Iterator[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name)  # alike on every system
    except OSError as error:
        faults.append(unopened(folder, error.strerror))
        return
    lms_own = paperwork({path.name for path in paths})
    for path in filter(is_wanted, paths):
        if is_clutter(path.name) or path.name in lms_own:
            skipped.append(storable(path))
        elif path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from walk(path, is_wanted, skipped, faults)
        else:
            faults.append(unopened(path, "it is a link to a folder, or no ordinary file"))


def unopened(path: Path, reason: str | None) -> Fault:
    fix = "Check it and its permissions, then give it to grade again."
    return Fault(storable(Path(*path.parts[-2:]).as_posix()), f"This can't be read: {reason}.", fix)


def places_of(path: Path, root: Path) -> tuple[str, ...]:
    """Either outlasts a move: of the exam folder alone, or of the course's folder around both."""
    ways = [str(path), *([os.path.relpath(path, root)] if path.drive == root.drive else [])]
    return tuple(name_of(storable(Path(way).as_posix())) for way in ways)


def storable(name: str | Path) -> str:
    """A path's text without the stand-ins for undecodable bytes, which JSON can't hold."""
    return os.fsencode(name).decode(errors="replace")


def free_name(folder: Path, within: Path, digest: str) -> Path:
    """A path in the folder that is unused, or that holds this very content."""
    # The copy must be marked, so it can't look like clutter or land among the files set aside.
    parts = [f"_{part}" if is_clutter(part) or part == SET_ASIDE else part for part in within.parts]
    for part in parts[:-1]:
        folder /= _decodable(part)
        while folder.is_file():
            folder = folder.with_name(f"{folder.name}_")
    name = Path(_decodable(parts[-1]))
    stem, suffix = name.stem[:_MAX_STEM], name.suffix[:10]
    target, attempt = folder / f"{stem}{suffix}", 0
    while target.exists() and not (target.is_file() and file_digest(target) == digest):
        attempt += 1
        target = folder / f"{stem}.{digest[:8]}{'_' * (attempt - 1)}{suffix}"
    return target


def _decodable(name: str) -> str:
    """The name, with '_' for each byte that this system can't decode."""
    return "".join("_" if "\ud800" <= letter <= "\udfff" else letter for letter in name)
