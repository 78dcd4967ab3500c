"""Setting an issued exam aside, so that its papers can still be marked after new ones replace them."""

import hashlib
from itertools import count
from pathlib import Path

from quizgen.exam.folder import CORRECTIONS, MARKS, ExamFolder, copy_file, file_digest


def back_up_key(folder: ExamFolder) -> ExamFolder:
    """Copy the key into an exam folder of its own.

    That folder is named by the key's content, so a run that follows a crash finds the same one.
    """
    files = [path for path in (folder.key_file, folder.papers_file) if path.is_file()]
    digest = hashlib.sha256(b"".join(bytes.fromhex(file_digest(path)) for path in files))
    backup = ExamFolder(folder.backups / digest.hexdigest()[:12])
    for path in files:
        copy_file(path, backup.instructor / path.name)
    return backup


def copy_for_grading(folder: ExamFolder, target: Path) -> None:
    """Copy all that grading reads: the key, the journal, the submissions and what people fill in."""
    own = (path for path in folder.instructor.iterdir() if path.suffix not in (".pdf", ".csv"))
    by_hand = [
        *folder.root.glob("corrections*"),
        *folder.root.glob("marks*"),
        *folder.results.glob(".*.json"),
    ]
    for path in (*own, *by_hand, *folder.submissions.rglob("*")):
        if path.is_file():
            copy_file(path, target / path.relative_to(folder.root))


def set_aside(folder: ExamFolder) -> Path:
    """Move everything that belongs to the issued papers into a backup, and return where that is.

    Submissions and corrections go too: marked with a new key, they would get wrong marks.
    """
    backup = back_up_key(folder)
    kept = (folder.key_file, folder.papers_file, folder.backups)
    derived = [path for path in folder.instructor.glob("*") if path not in kept]
    by_hand = [folder.root / CORRECTIONS, folder.root / MARKS]
    for path in (
        folder.students,
        folder.submissions,
        folder.results,
        *by_hand,
        *derived,
        folder.spare_journal,
    ):
        if path.exists():
            _move(path, backup.root / path.relative_to(folder.root))
    # Last, when no paper is left that needs it.
    folder.key_file.unlink(missing_ok=True)
    return backup.root


def _move(source: Path, target: Path) -> None:
    """Move without replacing anything: folders are merged, and a file whose name is taken is renamed."""
    if source.is_dir() and target.is_dir():
        for child in list(source.iterdir()):
            _move(child, target / child.name)
        source.rmdir()
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    numbered = (target.with_stem(f"{target.stem}-{n}") if n > 1 else target for n in count(1))
    source.rename(next(path for path in numbered if not path.exists()))
