"""Exporting an exam: draw distinct variants for each place in the quiz, and package them for an LMS."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from quizgen.authoring.exam import load_exam
from quizgen.checking.refusal import checked_variants
from quizgen.errors import Place, QuizgenError
from quizgen.files import write_file
from quizgen.lms.groups import draw_quiz, pool_losses
from quizgen.lms.quiz import Loss, Package, Quiz
from quizgen.progress import Progress, unwatched

_FOLDER = Path("output", "lms")


@dataclass(frozen=True)
class Exported:
    path: Path
    quiz: Quiz
    package: Package
    variants: Mapping[str, int]  # how many each question gave
    losses: list[Loss]  # the package's, and those of any LMS


def export(
    exam_name: str,
    system: str,
    variants: int,
    *,
    seed: str | None = None,
    out: Path | None = None,
    progress: Progress = unwatched,
    jobs: int = 1,
) -> Exported:
    """`system` is one of `lms.SYSTEMS`. `out` is a file, or a folder for the file's usual name."""
    exam = load_exam(exam_name)
    secret = secrets.token_hex(16) if seed is None else seed
    quiz = draw_quiz(exam, variants, secret, checked_variants, progress, jobs)
    package: Package = getattr(import_module(f"quizgen.lms.{system}"), f"{system}_package")(quiz)
    path = destination(out, _FOLDER, f"{exam.name}-{system}{package.suffix}")
    if out is None and not (_FOLDER / ".gitignore").exists():
        write_file(_FOLDER / ".gitignore", "# These files hold the answers.\n*\n")
    write_file(path, package.content)
    counts = Counter(variant.question for group in quiz.groups for variant in group.variants)
    return Exported(path, quiz, package, counts, [*pool_losses(exam, quiz.groups), *package.losses])


def destination(out: Path | None, folder: Path, name: str) -> Path:
    if out is None or out.is_dir():
        return (out or folder) / name
    suffix = Path(name).suffix
    if out.exists() and out.suffix.lower() != suffix:
        problem = "This file is not an earlier export, and would be overwritten."
        raise QuizgenError(problem, f"Give --out a name that ends in {suffix}.", Place(str(out)))
    return out
