"""The way from an exam folder to its exam file, which is relative so that it holds in a copied course."""

import os
from pathlib import Path

from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder
from quizgen.files import shell_word


def way_to(source: str, folder: ExamFolder) -> str:
    """What a key stores for an exam's source: a shipped name, or a path that starts with './' or '../'."""
    if not Path(source).is_absolute():
        return source
    try:
        way = os.path.relpath(source, _start(folder)).replace(os.sep, "/")
    except ValueError:  # no way leads from one drive to another
        return source
    return way if way.startswith("../") else f"./{way}"


def follow(way: str, folder: ExamFolder) -> str:
    """The exam that a key names, for `load_exam`. Where there is doubt, the user is asked for it."""
    if "/" not in way and "\\" not in way:
        return way
    start = _start(folder)
    if way.startswith(("./", "../")):
        path = Path(os.path.normpath(start / way))
        if path.is_file():
            return str(path)
        problem = f"The exam file is no longer at {path}: it or this folder has moved."
    else:
        # A full path also leads from a copy of the course to the original, but the copy's own file is nearer.
        above = (parent / Path(way).name for parent in (start, *start.parents))
        if next(filter(Path.is_file, above), None) == Path(way):
            return way
        problem = f"These papers came from {way}, which may have moved, or be in another copy of the course."
    fix = f"Name this folder's exam file: quizgen rekey {shell_word(str(folder.root))} EXAM"
    raise QuizgenError(problem, fix, Place(str(folder.root)))


def _start(folder: ExamFolder) -> Path:
    """A backup holds its key unchanged, so its way starts from the folder that it was set aside in."""
    root = folder.root.resolve()
    while root.parent == ExamFolder(owner := root.parent.parent.parent).backups:
        root = owner
    return root
