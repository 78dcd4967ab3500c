"""What there is to practise: topics in the order of teaching, and how hard each question is."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from quizgen.authoring.template import Template
from quizgen.drawing.draw import Draw
from quizgen.drawing.params import varies
from quizgen.drawing.parts import Solved, solution_of
from quizgen.drawing.variants import attempts, best_of
from quizgen.errors import QuizgenError, raise_all, suggestion
from quizgen.records.history import EASIEST, HARDEST
from quizgen.records.variant import topic_of
from quizgen.rendering.wording import Wording
from quizgen.topics.terms import terms_of


class Entry(NamedTuple):
    template: Template
    name: str  # BANK:ID
    topic: str
    level: int
    fixed: bool  # it reads the same in every draw


def name_of(template: Template) -> str:
    return f"{template.bank}:{template.id}"


def is_marked(template: Template) -> bool:
    return any(part.type != "written" for part in template.parts)


def tagged(templates: list[Template], tags: Sequence[str]) -> list[Template]:
    """The questions with any of the tags. A question without tags goes by its bank's name, as its topic."""
    tags_of = {
        template: {topic_of(template.tags, template.bank), *template.tags} - {""} for template in templates
    }
    known = {tag.casefold(): tag for own in tags_of.values() for tag in sorted(own)}
    wanted = {tag.strip().casefold(): tag.strip() for item in tags for tag in item.split(",")}
    listed = f"The tags are: {', '.join(known[tag] for tag in sorted(known))}."
    raise_all(
        QuizgenError(f"No question has the tag '{typed}'.", suggestion(tag, known.values(), listed))
        for tag, typed in wanted.items()
        if tag not in known
    )
    return [one for one in templates if not wanted or any(tag.casefold() in wanted for tag in tags_of[one])]


class Course:
    """Topics come in the order in which their first questions are written."""

    def __init__(self, templates: Iterable[Template]) -> None:
        self._templates: dict[str, list[Template]] = {}
        for template in templates:
            self._templates.setdefault(topic_of(template.tags, template.bank), []).append(template)
        self.topics = list(self._templates)
        self.marked_topics = [topic for topic, own in self._templates.items() if any(map(is_marked, own))]
        self._entries: dict[str, list[Entry]] = {}

    def entries(self, topic: str) -> list[Entry]:
        """A topic is solved when it is first needed, so that the first question doesn't wait for the rest."""
        if topic not in self._entries:
            templates = self._templates[topic]
            levels = _levels(list(map(_work, templates)))
            self._entries[topic] = [
                Entry(one, name_of(one), topic, one.level or level, not varies(one, {}))
                for one, level in zip(templates, levels, strict=True)
            ]
        return self._entries[topic]


class _Work(NamedTuple):
    calculates: bool
    amount: int  # the steps in the solution of its longest part, and one for each part


def _levels(works: list[_Work]) -> list[int]:
    """By thirds of each kind in the topic, so that each topic starts with its easiest calculations."""
    ranked = {kind: sorted(work for work in works if work.calculates == kind) for kind in (False, True)}
    return [
        EASIEST + HARDEST * bisect_left(ranked[work.calculates], work) // len(ranked[work.calculates])
        for work in works
    ]


def _work(template: Template) -> _Work:
    try:
        attempt = best_of(attempts(template, {}, Wording(template.language), Random(template.id)))
    except QuizgenError:  # reported if the question comes to be asked
        return _Work(False, 0)
    steps = max(_steps(attempt.draw, part) for part in attempt.parts)
    return _Work(steps > 0, steps + len(attempt.parts))


def _steps(draw: Draw, part: Solved) -> int:
    roots = solution_of(draw, part, ()).steps.roots
    worked = {term for root in roots for term in terms_of(root) if term.worked_out}
    return len(worked)
