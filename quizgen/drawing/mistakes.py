"""The wrong values of one answer: the author's own, then the catalogue's."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec import Struct

from quizgen.authoring.template import PartTemplate
from quizgen.drawing.draw import Draw
from quizgen.drawing.feedback import Feedback
from quizgen.errors import BadDraw
from quizgen.expressions.data import SUMMARIES
from quizgen.numeric import Fraction
from quizgen.probability.mistakes import MistakeValue
from quizgen.records.document import Inlines
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import Mistake
from quizgen.topics.terms import Quantity, Term, asked_terms, recompute, terms_of

# By name: the rule of a summary's line, and what a student gets in its place.
DATA_MISTAKES: dict[str, tuple[str, Callable[[Term], Fraction]]] = {
    "divided-by-n": ("data-var", lambda variance: variance.inputs[0].value / (variance.inputs[1].value + 1)),
    "root-left-out": ("data-sd", lambda sd: sd.inputs[0].value),
    "mean-for-median": (
        "data-median",
        lambda median: SUMMARIES["mean"]([one.value for one in median.inputs]),
    ),
}


class DraftMistake(Struct, frozen=True):
    """A mistake whose feedback is yet to be written. Most are never offered, or their draw is not kept."""

    name: str
    value: Fraction
    core: bool
    explain: Callable[[], Inlines]
    authored: bool = False

    def recorded(self, *, with_feedback: bool) -> Mistake:
        feedback = self.explain() if with_feedback else ()
        return Mistake(self.name, self.value, self.core, feedback, self.authored)


def find_mistakes(draw: Draw, part: PartTemplate, root: Term, scale: Scale) -> list[DraftMistake]:
    own = list(_authored(draw, part))
    feedback = Feedback(draw, root, scale)
    whole = [*_of_whole_answer(feedback, root, scale), *_of_data(feedback, root)]
    taken = {mistake.name for mistake in (*own, *whole)}
    catalogued = (
        _of_query(feedback, root.query) if root.asked and root.query else _of_inner_queries(feedback, root)
    )
    listed = [mistake for mistake in catalogued if mistake.name not in taken]
    distinct = {
        (mistake.name, mistake.value.as_integer_ratio()): mistake
        for mistake in listed + whole
        if mistake.value >= 0 or root.value < 0
    }
    return [*own, *distinct.values()]


def _authored(draw: Draw, part: PartTemplate) -> Iterator[DraftMistake]:
    for mistake in part.mistakes:
        try:
            value = mistake.value.number(draw.scope)
        except BadDraw:  # nobody can make this mistake with these numbers
            continue
        feedback = draw.note(mistake.feedback) or (draw.wording.text("mistakes.authored"),)
        yield DraftMistake(mistake.name, value, True, partial(tuple, feedback), authored=True)


def _of_query(feedback: Feedback, query: Quantity) -> Iterator[DraftMistake]:
    for rule, by_query in feedback.draw.topic.mistakes([query]).items():
        for wrong in by_query[query]:
            explain = partial(feedback.on_answer, rule.name, query, wrong)
            yield DraftMistake(rule.name, wrong.value, rule.core, explain)


def _of_inner_queries(feedback: Feedback, root: Term) -> Iterator[DraftMistake]:
    """An answer that calculates with queries goes wrong when one mistake is made in all of them."""
    queries = list(dict.fromkeys(term.query for term in asked_terms(root) if term.query))
    if not queries:
        return
    terms = terms_of(root)
    for rule, by_query in feedback.draw.topic.mistakes(queries).items():
        for index in range(max(map(len, by_query.values()))):
            chosen = {query: values[min(index, len(values) - 1)] for query, values in by_query.items()}
            if (value := _answer_with(terms, chosen)) is not None:
                explain = partial(feedback.on_queries, rule.name, chosen, value)
                yield DraftMistake(rule.name, value, rule.core, explain)


def _answer_with(terms: list[Term], made: dict[Quantity, MistakeValue]) -> Fraction | None:
    def wrongly(term: Term, value: Fraction) -> Fraction:
        return made[term.query].value if term.asked and term.query in made else value

    try:
        return recompute(terms, wrongly)
    except BadDraw:
        return None


def _of_whole_answer(feedback: Feedback, root: Term, scale: Scale) -> Iterator[DraftMistake]:
    """Mistakes that need no model, for an answer that is not simply one query of that kind.

    A student doesn't reach them by way of the right answer, so that is never shown as their working.
    """
    answer, kind = root.value, root.query.kind if root.asked and root.query else None
    made = {}
    if scale in PROBABILITY_SCALES and kind != "P":
        made["complement"] = MistakeValue(1 - answer)
    elif scale == "odds" and kind != "odds" and answer > 0:
        made["probability-for-odds"] = MistakeValue(answer / (1 + answer))
        made["inverted-odds"] = MistakeValue(1 / answer)
    for name, wrong in made.items():
        yield DraftMistake(name, wrong.value, True, partial(feedback.on_answer, name, None, wrong))


def _of_data(feedback: Feedback, root: Term) -> Iterator[DraftMistake]:
    """Each is made in every summary of its kind, wherever in the working that stands."""
    terms = terms_of(root)
    rules = {term.rule for term in terms}
    for name, (rule, wrongly) in DATA_MISTAKES.items():
        if rule in rules:
            with suppress(BadDraw):
                wrong = MistakeValue(recompute(terms, partial(_in_place_of, rule, wrongly)))
                yield DraftMistake(name, wrong.value, False, partial(feedback.on_answer, name, None, wrong))


def _in_place_of(rule: str, wrongly: Callable[[Term], Fraction], term: Term, value: Fraction) -> Fraction:
    return wrongly(term) if term.rule == rule else value
