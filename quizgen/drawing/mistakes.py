"""The wrong values of one answer: the author's own, then the catalogue's."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from quizgen.authoring.template import PartTemplate
from quizgen.drawing.formulas import shortened
from quizgen.drawing.phrasing import Phrasing
from quizgen.drawing.text import Writer
from quizgen.drawing.working import Term, asked_terms, recompute, terms_of
from quizgen.english import FIELD
from quizgen.errors import BadDraw
from quizgen.probability.mistakes import CATALOGUE, Misconception, Slip, misconceptions
from quizgen.probability.queries import Query, Undetermined, probability_of
from quizgen.records.document import Inlines
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import Mistake
from quizgen.rendering.wording import Wording, fill

# The quantities that feedback may quote, each from the query that was asked.
_QUANTITIES: dict[str, Callable[[Query], Query]] = {
    "prior": lambda query: probability_of(query.event),
    "rest": lambda query: probability_of(~query.event),
    "evidence": lambda query: probability_of(query.given),
    "both": lambda query: probability_of(query.event & query.given),
    "false_alarm": lambda query: probability_of(query.given, ~query.event),
    "prior_odds": lambda query: query._replace(given=query.given.space.always),
}


class WrongValue(NamedTuple):
    """A mistake whose feedback is yet to be written. Most are never offered, or their draw is not kept."""

    name: str
    value: Fraction
    core: bool
    explain: Callable[[], Inlines]
    authored: bool = False

    def recorded(self, *, with_feedback: bool) -> Mistake:
        return Mistake(
            self.name, self.value, self.core, self.explain() if with_feedback else (), self.authored
        )


def find_mistakes(writer: Writer, part: PartTemplate, root: Term, scale: Scale) -> list[WrongValue]:
    phrasing = writer.phrasing
    own = list(_authored(writer, part))
    whole = list(_of_whole_answer(phrasing, root, scale))
    taken = {mistake.name for mistake in (*own, *whole)}
    catalogued = (
        _of_query(phrasing, root.query) if root.asked and root.query else _of_inner_queries(phrasing, root)
    )
    listed = [mistake for mistake in catalogued if mistake.name not in taken]
    possible = [mistake for mistake in (*listed, *whole) if mistake.value.numerator >= 0 or root.value < 0]
    distinct = {(mistake.name, mistake.value.as_integer_ratio()): mistake for mistake in possible}
    return [*own, *distinct.values()]


def _authored(writer: Writer, part: PartTemplate) -> Iterator[WrongValue]:
    for mistake in part.mistakes:
        try:
            value = mistake.value.number(writer.draw.scope)
        except BadDraw:  # nobody can make this mistake with these numbers
            continue
        feedback = writer.note(mistake.feedback) or (writer.draw.wording.text("mistakes.authored"),)
        yield WrongValue(mistake.name, value, True, partial(tuple, feedback), authored=True)


def _of_query(phrasing: Phrasing, query: Query) -> Iterator[WrongValue]:
    model = phrasing.draw.model
    for misconception in misconceptions(model.layout, query):
        for slip in misconception.slips(model, query):
            explain = partial(_feedback, phrasing, misconception.name, query, slip, whole=True)
            yield WrongValue(misconception.name, slip.value, misconception.core, explain)


def _of_inner_queries(phrasing: Phrasing, root: Term) -> Iterator[WrongValue]:
    """An answer that calculates with queries goes wrong when one mistake is made in all of them."""
    queries = list(dict.fromkeys(term.query for term in asked_terms(root) if term.query))
    if not queries:
        return
    model = phrasing.draw.model
    terms = terms_of(root)
    found: dict[Misconception, dict[Query, list[Slip]]] = {}
    for query in queries:
        for misconception in misconceptions(model.layout, query):
            if slips := misconception.slips(model, query):
                found.setdefault(misconception, {})[query] = slips
    for misconception in sorted(found, key=CATALOGUE.index):
        name, by_query = misconception.name, found[misconception]
        for index in range(max(map(len, by_query.values()))):
            chosen = {query: slips[min(index, len(slips) - 1)] for query, slips in by_query.items()}
            if (value := _answer_with(terms, chosen)) is not None:
                yield WrongValue(
                    name, value, misconception.core, partial(_feedback_on_all, phrasing, name, chosen)
                )


def _feedback_on_all(phrasing: Phrasing, name: str, slips: dict[Query, Slip]) -> Inlines:
    """The wrong value comes of every substitution together, so each is named."""
    first, *others = slips.items()
    further = (
        phrasing.wording.text(
            "mistakes.matches-too", working=_working(phrasing, slip), asked=phrasing.query(query)
        )
        for query, slip in others
    )
    return _feedback(phrasing, name, *first, whole=False, further=" ".join(shortened(list(further))))


def _answer_with(terms: list[Term], slips: dict[Query, Slip]) -> Fraction | None:
    def wrongly(term: Term, value: Fraction) -> Fraction:
        return slips[term.query].value if term.asked and term.query in slips else value

    try:
        return recompute(terms, wrongly)
    except BadDraw:
        return None


def _of_whole_answer(phrasing: Phrasing, root: Term, scale: Scale) -> Iterator[WrongValue]:
    """Mistakes that need no model, for an answer that is not simply one query of that kind."""
    answer, kind = root.value, root.query.kind if root.asked and root.query else None
    slips = {}
    if scale in PROBABILITY_SCALES and kind != "P":
        slips["complement"] = Slip(1 - answer, None, "1 − {}", (answer,))
    elif scale == "odds" and kind != "odds" and answer > 0:
        slips["probability-for-odds"] = Slip(answer / (1 + answer), None, "{} / (1 + {})", (answer, answer))
        slips["inverted-odds"] = Slip(1 / answer, None, "1 / {}", (answer,))
    for name, slip in slips.items():
        yield WrongValue(name, slip.value, True, partial(_feedback, phrasing, name, None, slip, whole=True))


def _with_value(phrasing: Phrasing, query: Query) -> str:
    try:
        return f"{phrasing.query(query)} {phrasing.equals(phrasing.draw.model.value(query))}"
    except (Undetermined, BadDraw):
        return phrasing.query(query)


@lru_cache(maxsize=1024)
def _sentences(wording: Wording, name: str, whole: bool) -> tuple[str, set[str]]:
    """A mistake's feedback with its lead, and the fields that it quotes."""
    lead = wording.template("mistakes.matches" if whole else "mistakes.matches-inside")
    template = f"{lead} {{further}}{wording.template(f'mistakes.{name}')}"
    return template, set(FIELD.findall(template))


def _working(phrasing: Phrasing, slip: Slip) -> str:
    if slip.query:
        return f"{phrasing.query(slip.query)} {phrasing.equals(slip.value, decimal=True)}"
    summands = slip.working.format(*map(phrasing.operand, slip.numbers)).split(" + ")
    exact = all(phrasing.written(number)[1] for number in slip.numbers)
    return f"{' + '.join(shortened(summands))} {phrasing.equals(slip.value, exact=exact, decimal=True)}"


def _feedback(
    phrasing: Phrasing, name: str, query: Query | None, slip: Slip, *, whole: bool, further: str = ""
) -> Inlines:
    template, needed = _sentences(phrasing.wording, name, whole)
    fields = {"working": _working(phrasing, slip), "further": further and f"{further} "}
    if query:
        for field in needed:
            if field in _QUANTITIES:
                fields[field] = _with_value(phrasing, _QUANTITIES[field](query))
            elif field == "asked":
                fields[field] = phrasing.query(query)
            elif field in ("event", "given"):
                fields[field] = phrasing.quoted(getattr(query, field))
    return (fill(template, fields),)
