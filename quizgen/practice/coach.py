"""Which question to practise next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from quizgen.authoring.template import Template
from quizgen.errors import QuizgenError, raise_all, suggestion
from quizgen.records.history import History

_RETURN_CHANCE = 0.5  # of a missed question, when one is due
_RETURN_GAP = 2  # other questions before it is due
_LEAST_NEED = 0.03  # a mastered topic still comes up now and then


def topic_of(template: Template) -> str:
    return template.tags[0] if template.tags and template.tags[0] else template.bank


def name_of(template: Template) -> str:
    return f"{template.bank}:{template.id}"


def is_marked(template: Template) -> bool:
    return any(part.type != "written" for part in template.parts)


def tagged(templates: list[Template], tags: Sequence[str]) -> list[Template]:
    """The questions with any of the tags. A question without tags goes by its bank's name, as its topic."""
    tags_of = {template: {topic_of(template), *template.tags} - {""} for template in templates}
    known = {tag.casefold(): tag for own in tags_of.values() for tag in sorted(own)}
    wanted = {tag.strip().casefold(): tag.strip() for item in tags for tag in item.split(",")}
    listed = f"The tags are: {', '.join(known[tag] for tag in sorted(known))}."
    raise_all(
        QuizgenError(f"No question has the tag '{typed}'.", suggestion(tag, known.values(), listed))
        for tag, typed in wanted.items()
        if tag not in known
    )
    return [one for one in templates if not wanted or any(tag.casefold() in wanted for tag in tags_of[one])]


class Coach:
    def __init__(self, templates: Iterable[Template], random: Random) -> None:
        self.templates = list(templates)
        self.random = random
        self.times_asked: Counter[str] = Counter()
        self.recent: list[str] = []

    def choose(self, history: History) -> Template:
        recent = self.recent or [history.last_question]
        others = [one for one in self.templates if name_of(one) != recent[-1]] or self.templates
        chosen = self._missed(others, history, recent) or self._by_need(others, history)
        self.times_asked[name_of(chosen)] += 1
        self.recent = [*recent, name_of(chosen)][-_RETURN_GAP:]
        return chosen

    def _missed(self, templates: list[Template], history: History, recent: list[str]) -> Template | None:
        """The one that has waited longest."""
        rested = {name_of(one): one for one in templates if name_of(one) not in recent}
        due = (
            rested[miss.question]
            for miss in history.misses
            if _is_asked(rested.get(miss.question), miss.part)
        )
        return next(due, None) if self.random.random() < _RETURN_CHANCE else None

    def _by_need(self, templates: list[Template], history: History) -> Template:
        """A topic, the weaker the likelier, and then one of its least asked questions."""
        topics: dict[str, list[Template]] = defaultdict(list)
        for template in templates:
            topics[topic_of(template)].append(template)
        # Starting halfway puts a new topic after one that went badly, and before one that went well.
        needs = [
            _LEAST_NEED + any(map(is_marked, members)) * (1 - history.mastery(topic, start=0.5)) ** 2
            for topic, members in topics.items()
        ]
        [members] = self.random.choices(list(topics.values()), needs)
        return min(members, key=lambda one: (self.times_asked[name_of(one)], self.random.random()))


def _is_asked(template: Template | None, label: str) -> bool:
    """Whether a missed part can still be put right: its bank may have been edited since."""
    return (
        any(part.label == label and part.type != "written" for part in template.parts) if template else False
    )
