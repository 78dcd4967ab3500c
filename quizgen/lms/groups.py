"""An exam as an LMS draws it: a group of distinct variants for each place on a paper."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from quizgen.authoring.template import Exam, Template
from quizgen.drawing.papers import draw_paper, instructions_of, seed_for
from quizgen.drawing.variants import distinct_variants
from quizgen.errors import QuizgenError, collecting, raise_all
from quizgen.lms.quiz import Group, Loss, Quiz
from quizgen.parallel import shared_map
from quizgen.progress import Progress, unwatched
from quizgen.records.variant import Variant
from quizgen.rendering.lookup_tables import lookup_document
from quizgen.rendering.wording import Wording

_NAMES_SHOWN = 3
_SECONDS_A_VARIANT = 0.001  # that sharing saves: drawing one, less passing it back

# Given how many variants are wanted and a seed, it refuses a question, or returns any that it drew.
Check = Callable[[Template, int, str], Mapping[object, Variant]]


def draw_quiz(
    exam: Exam, variants: int, secret: str, check: Check, progress: Progress = unwatched, jobs: int = 1
) -> Quiz:
    """A group for each place on a paper, with up to that many variants of each of its questions."""
    wording = Wording(exam.language)
    instructions = instructions_of(exam) + lookup_document(exam.tables, wording)
    places = _share_out(exam, wording)
    templates = [template for place in places for template in place]
    drawn: dict[str, list[Variant]] = {}
    errors: list[QuizgenError] = []

    def steps() -> Iterator[None]:
        draw = partial(_draw_all, most=variants, secret=secret, wording=wording, check=check)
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
    template: Template, most: int, secret: str, wording: Wording, check: Check
) -> tuple[list[Variant], list[QuizgenError]]:
    found: list[Variant] = []
    faults: list[QuizgenError] = []
    with collecting(faults, template.place):
        seed = seed_for(secret, template.name)
        found.extend(distinct_variants(template, most, seed, wording, check(template, most, seed)))
    return found, faults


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


def pool_losses(exam: Exam, groups: Sequence[Group]) -> Iterator[Loss]:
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
