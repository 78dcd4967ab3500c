"""Exporting banks as a practice page: check each question, draw its variants, and write the one file."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from quizgen.authoring.bank import shipped_banks
from quizgen.authoring.exam import load_exam
from quizgen.authoring.template import Exam, Template
from quizgen.checking.refusal import question_errors
from quizgen.errors import QuizgenError, collecting, raise_all
from quizgen.files import write_file
from quizgen.parallel import shared_map
from quizgen.practice.course import name_of
from quizgen.practice_page.packs import Pack, pack
from quizgen.practice_page.page import practice_html
from quizgen.progress import Progress, unwatched
from quizgen.records.paper import Language
from quizgen.rendering.wording import Wording
from quizgen.workflows.export import destination

_FOLDER = Path("output", "web")
_SECONDS_A_VARIANT = 0.02


class ExportedPage(NamedTuple):
    path: Path
    questions: int
    variants: int
    exams: list[str]  # those of the given names that are exams, not banks


def export_page(
    banks: Sequence[str],
    variants: int,
    *,
    seed: str | None = None,
    out: Path | None = None,
    progress: Progress = unwatched,
    jobs: int = 1,
) -> ExportedPage:
    """Without banks, it takes the shipped ones. `out` is a file, or a folder for the file's usual name."""
    errors: list[QuizgenError] = []
    sources: dict[str, Exam] = {}
    for name in dict.fromkeys(banks or shipped_banks()):
        with collecting(errors):
            sources[name] = load_exam(name)
    raise_all(errors)
    exams = list(sources.values())
    only = exams[0] if len(exams) == 1 else None
    path = destination(out, _FOLDER, f"{only.name}-practice.html" if only else "practice.html")
    wording = Wording(next((exam.language for exam in exams if exam.language != Language()), None))
    templates = list({name_of(one): one for exam in exams for one in exam.templates}.values())
    secret = secrets.token_hex(16) if seed is None else seed
    work = partial(_checked_pack, most=variants, secret=secret, wording=wording)
    with shared_map(work, templates, len(templates), variants * _SECONDS_A_VARIANT, jobs) as results:
        drawn = list(progress(results, len(templates), "Drawing variants"))
    raise_all(error for one in drawn if not isinstance(one, Pack) for error in one)
    packs = {template: one for template, one in zip(templates, drawn, strict=True) if isinstance(one, Pack)}
    title = only.title if only else wording.text("practice.welcome")
    tables = list(dict.fromkeys(table for exam in exams for table in exam.tables))
    write_file(path, practice_html(title, packs, tables, wording))
    count = sum(one.variants for one in packs.values())
    return ExportedPage(path, len(packs), count, [name for name, one in sources.items() if not one.is_bank])


def _checked_pack(template: Template, most: int, secret: str, wording: Wording) -> Pack | list[QuizgenError]:
    if not (errors := question_errors(template)):
        with collecting(errors, template.place):
            return pack(template, most, secret, wording)
    return errors
