"""Drawing the papers that a folder lacks, and storing them with their key."""

import hmac
from functools import partial
from typing import IO

from quizgen.authoring.template import Exam
from quizgen.drawing.papers import draw_paper
from quizgen.exam.folder import ExamFolder, paper_names
from quizgen.exam.journal import Journal
from quizgen.parallel import shared_map
from quizgen.progress import Progress
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.stored import encode
from quizgen.rendering.wording import Wording

_SECONDS_A_QUESTION = 0.0015  # to draw, roughly


def new_names(old: Key | None, key: Key) -> list[str]:
    return paper_names(key)[len(paper_names(old)) if old else 0 :]


def draw_papers(
    folder: ExamFolder, old: Key | None, key: Key, exam: Exam, lines: IO[bytes], progress: Progress, jobs: int
) -> None:
    """Fill `lines` with the whole of papers.jsonl: the issued papers, then the new ones."""
    if old:
        lines.writelines(encode(paper) + b"\n" for paper in folder.read_papers())
    if names := new_names(old, key):
        line = partial(_line, exam, key.secret, Wording(key.language), late=old is not None)
        seconds = _SECONDS_A_QUESTION * sum(pool.pick for pool in exam.pools)
        with shared_map(line, names, len(names), seconds, jobs) as drawn:
            lines.writelines(progress(drawn, len(names), "Drawing papers"))


def store_papers(folder: ExamFolder, old: Key | None, key: Key, lines: IO[bytes]) -> None:
    """The key goes last, since it says which papers are issued. Without `old`, it is the folder's first."""
    if old is None:
        folder.journal = Journal.new(folder.journal_file, key.id)
        folder.journal.commit()
    if new_names(old, key):
        folder.write_papers(lines)
    if key != old:
        folder.key_sheet.unlink(missing_ok=True)
        folder.write_key(key)


def _line(exam: Exam, secret: str, wording: Wording, name: str, *, late: bool) -> bytes:
    return encode(issue(exam, secret, wording, name, late=late)) + b"\n"


def issue(exam: Exam, secret: str, wording: Wording, name: str, *, late: bool = False) -> IssuedPaper:
    variants = draw_paper(exam, secret, name, wording, late=late)
    # Only what the student sees is hashed, so the code says nothing about an answer.
    seen = encode(["code", name, [variant.for_student() for variant in variants]])
    digest = hmac.digest(secret.encode(), seen, "sha256")
    # A letter comes first, or a spreadsheet would read '012345' and '12e345' as numbers.
    return IssuedPaper(name, "abcdef"[digest[-1] % 6] + digest.hex()[:5], variants)
