"""Exporting an exam: draw distinct variants for each place in the quiz, and package them for an LMS."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

from quizgen.authoring.exam import load_exam
from quizgen.authoring.template import Exam, Template
from quizgen.drawing.papers import draw_paper, instructions_of, seed_for
from quizgen.drawing.params import varies
from quizgen.drawing.variants import best_attempt, finish
from quizgen.errors import Place, QuizgenError, collecting, raise_all
from quizgen.files import write_file
from quizgen.lms.quiz import Group, Loss, Package, Quiz
from quizgen.parallel import shared_map
from quizgen.progress import Progress, unwatched
from quizgen.records.variant import Variant
from quizgen.rendering.wording import Wording

_FOLDER = Path("output", "lms")
# The search ends after this many repeats in a row for each variant found, and a few more variants besides.
# One that is as likely as the others is then missed less than once in a million times.
_REPEATS_EACH = 14
_HEAD_START = 10
_NAMES_SHOWN = 3
_SECONDS_A_VARIANT = 0.001  # that sharing saves: drawing one, less passing it back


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
    quiz = draw_quiz(exam, variants, secrets.token_hex(16) if seed is None else seed, progress, jobs)
    package: Package = getattr(import_module(f"quizgen.lms.{system}"), f"{system}_package")(quiz)
    path = _destination(out, f"{exam.name}-{system}{package.suffix}")
    if out is None and not (_FOLDER / ".gitignore").exists():
        write_file(_FOLDER / ".gitignore", "# These files hold the answers.\n*\n")
    write_file(path, package.content)
    counts = Counter(variant.question for group in quiz.groups for variant in group.variants)
    return Exported(path, quiz, package, counts, [*_pool_losses(exam, quiz.groups), *package.losses])


def _destination(out: Path | None, name: str) -> Path:
    if out is None or out.is_dir():
        return (out or _FOLDER) / name
    suffix = Path(name).suffix
    if out.exists() and out.suffix.lower() != suffix:
        problem = "This file is not an earlier export, and would be overwritten."
        raise QuizgenError(problem, f"Give --out a name that ends in {suffix}.", Place(str(out)))
    return out


def draw_quiz(exam: Exam, variants: int, secret: str, progress: Progress = unwatched, jobs: int = 1) -> Quiz:
    """A group for each place on a paper, with up to that many variants of each of its questions."""
    wording = Wording(exam.language)
    instructions = instructions_of(exam)
    places = _share_out(exam, wording)
    templates = [template for place in places for template in place]
    drawn: dict[str, list[Variant]] = {}
    errors: list[QuizgenError] = []

    def steps() -> Iterator[None]:
        draw = partial(_draw_all, most=variants, secret=secret, wording=wording)
        with shared_map(draw, templates, len(templates), variants * _SECONDS_A_VARIANT, jobs) as results:
            for template, (found, faults) in zip(templates, results, strict=True):
                drawn[template.name] = found
                errors.extend(faults)
                yield from [None] * variants

    for _ in progress(steps(), len(templates) * variants, "Drawing variants"):
        pass
    raise_all(errors)

    groups = tuple(
        Group(_group_name(place), tuple(variant for one in place for variant in drawn[one.name]))
        for place in places
    )
    return Quiz(exam.title, instructions, groups, exam.credit, wording, exam.images, exam.shuffle)


def _draw_all(
    template: Template, most: int, secret: str, wording: Wording
) -> tuple[list[Variant], list[QuizgenError]]:
    found: list[Variant] = []
    faults: list[QuizgenError] = []
    with collecting(faults, template.place):
        found.extend(_distinct_variants(template, most, secret, wording))
    return found, faults


def _distinct_variants(template: Template, most: int, secret: str, wording: Wording) -> Iterator[Variant]:
    random = Random(seed_for(secret, template.name))
    most = most if varies(template, {}) else 1
    seen: set[object] = set()
    repeats = 0
    while len(seen) < most and repeats < _REPEATS_EACH * (len(seen) + _HEAD_START):
        attempt = best_attempt(template, {}, wording, random)
        if (read := attempt.reading) in seen:
            repeats += 1
        else:
            seen.add(read)
            repeats = 0
            yield finish(attempt, random)


def _share_out(exam: Exam, wording: Wording) -> list[list[Template]]:
    """The questions for each place. An LMS draws for each place alone, so no two may share a question."""
    options = [pool.templates for pool in exam.pools for _ in range(pool.pick)]
    if all(len(templates) == 1 for templates in options):
        return [list(templates) for templates in options]
    # Any one paper gives each place a question of its own. A fixed seed keeps the groups from run to run.
    paper = draw_paper(replace(exam, shuffle=False), "", "", wording)
    homes = {variant.question: place for place, variant in enumerate(paper)}
    sizes = Counter(homes.values())
    open_to: dict[str, list[int]] = {}
    for place, templates in enumerate(options):
        for template in templates:
            open_to.setdefault(template.name, []).append(place)
    for name in sorted(open_to, key=lambda name: len(open_to[name])):
        if name not in homes:
            homes[name] = min(open_to[name], key=sizes.__getitem__)
            sizes[homes[name]] += 1
    return [[one for one in templates if homes[one.name] == place] for place, templates in enumerate(options)]


def _group_name(templates: Sequence[Template]) -> str:
    names = [template.name for template in templates]
    if len(names) > _NAMES_SHOWN:
        names[_NAMES_SHOWN - 1 :] = [f"{len(names) - _NAMES_SHOWN + 1} others"]
    return " or ".join(names)


def _pool_losses(exam: Exam, groups: Sequence[Group]) -> Iterator[Loss]:
    remaining = iter(groups)
    for pool in exam.pools:
        own = [next(remaining) for _ in range(pool.pick)]
        counts = [Counter(variant.question for variant in group.variants) for group in own]
        if len(pool.templates) > max(pool.pick, len(counts[0])):
            shares = "; ".join(f"one of ({', '.join(count)})" for count in counts)
            yield Loss(
                "",
                f"So that no draw repeats a question, the pool on line {pool.place.line} is split: "
                f"each student gets {shares}.",
            )
        for count in counts:
            for name in (name for name in count if count[name] < max(count.values())):
                yield Loss(name, "It has fewer variants than others in its group, so it is drawn less often.")
