"""The wrong values of one answer: the author's own, then the catalogue's."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from quizgen.authoring.template import PartTemplate
from quizgen.errors import BadDraw
from quizgen.generation.formulas import shortened
from quizgen.generation.phrasing import Phrasing
from quizgen.generation.text import Writer
from quizgen.generation.working import Term, asked_terms, recompute, terms_of
from quizgen.probability.mistakes import CATALOGUE, Slip
from quizgen.probability.queries import Query, Undetermined, probability_of
from quizgen.records.paper import Scale
from quizgen.records.variant import Mistake

# The quantities that feedback may quote, each from the query that was asked.
_QUANTITIES: dict[str, Callable[[Query], Query]] = {
    "prior": lambda query: probability_of(query.event),
    "rest": lambda query: probability_of(~query.event),
    "evidence": lambda query: probability_of(query.given),
    "both": lambda query: probability_of(query.event & query.given),
    "false_alarm": lambda query: probability_of(query.given, ~query.event),
    "prior_odds": lambda query: query._replace(given=query.given.space.always),
}


def find_mistakes(writer: Writer, part: PartTemplate, root: Term, scale: Scale) -> list[Mistake]:
    phrasing = writer.phrasing
    own = list(_authored(writer, part))
    whole = list(_of_whole_answer(phrasing, root, scale))
    taken = {mistake.name for mistake in (*own, *whole)}
    listed = [mistake for mistake in _from_catalogue(phrasing, root) if mistake.name not in taken]
    possible = [mistake for mistake in (*listed, *whole) if mistake.value >= 0 or root.value < 0]
    return [*own, *{(mistake.name, mistake.value): mistake for mistake in possible}.values()]


def _authored(writer: Writer, part: PartTemplate) -> Iterator[Mistake]:
    for mistake in part.mistakes:
        try:
            value = mistake.value.number(writer.draw.scope)
        except BadDraw:  # nobody can make this mistake with these numbers
            continue
        feedback = writer.note(mistake.feedback) or (writer.draw.wording.text("mistakes.authored"),)
        yield Mistake(mistake.name, value, core=True, feedback=feedback, authored=True)


def _from_catalogue(phrasing: Phrasing, root: Term) -> Iterator[Mistake]:
    queries = list(dict.fromkeys(term.query for term in asked_terms(root) if term.query))
    if not queries:
        return
    model = phrasing.draw.model
    terms = [root] if root.asked else terms_of(root)
    for misconception in CATALOGUE:
        slips = {query: found for query in queries if (found := misconception.slips(model, query))}
        for index in range(max(map(len, slips.values()), default=0)):
            chosen = {query: found[min(index, len(found) - 1)] for query, found in slips.items()}
            value = _answer_with(terms, chosen)
            if value is not None:
                query, slip = next(iter(chosen.items()))
                feedback = _feedback(phrasing, misconception.name, query, slip, whole=root.asked)
                yield Mistake(misconception.name, value, misconception.core, (feedback,))


def _answer_with(terms: list[Term], slips: dict[Query, Slip]) -> Fraction | None:
    def wrongly(term: Term, value: Fraction) -> Fraction:
        return slips[term.query].value if term.asked and term.query in slips else value

    if len(terms) == 1:
        return wrongly(terms[0], terms[0].value)
    try:
        return recompute(terms, wrongly)
    except BadDraw:
        return None


def _of_whole_answer(phrasing: Phrasing, root: Term, scale: Scale) -> Iterator[Mistake]:
    """Mistakes that need no model, for an answer that is not simply one query of that kind."""
    answer, kind = root.value, root.query.kind if root.asked and root.query else None
    slips = {}
    if scale in ("probability", "percent") and kind != "P":
        slips["complement"] = Slip(1 - answer, None, "1 − {}", (answer,))
    elif scale == "odds" and kind != "odds" and answer > 0:
        slips["probability-for-odds"] = Slip(answer / (1 + answer), None, "{} / (1 + {})", (answer, answer))
        slips["inverted-odds"] = Slip(1 / answer, None, "1 / {}", (answer,))
    for name, slip in slips.items():
        yield Mistake(name, slip.value, True, (_feedback(phrasing, name, None, slip, whole=True),))


def _with_value(phrasing: Phrasing, query: Query) -> str:
    try:
        return f"{phrasing.query(query)} {phrasing.equals(phrasing.draw.model.value(query))}"
    except (Undetermined, BadDraw):
        return phrasing.query(query)


def _feedback(phrasing: Phrasing, name: str, query: Query | None, slip: Slip, *, whole: bool) -> str:
    wording = phrasing.draw.wording
    if slip.query:
        source = phrasing.query(slip.query)
    else:
        source = " + ".join(shortened(slip.working.format(*map(phrasing.operand, slip.numbers)).split(" + ")))
    exact = all(phrasing.written(number)[1] for number in slip.numbers)
    fields = {"working": f"{source} {phrasing.equals(slip.value, exact=exact, decimal=True)}"}
    if query:
        fields |= {"asked": phrasing.query(query), "event": phrasing.quoted(query.event)}
        fields["given"] = phrasing.quoted(query.given)
        template = wording.template(f"mistakes.{name}")
        for field, quantity in _QUANTITIES.items():
            if f"{{{field}}}" in template:
                fields[field] = _with_value(phrasing, quantity(query))
    lead = wording.text("mistakes.matches" if whole else "mistakes.matches-inside", **fields)
    return f"{lead} {wording.text(f'mistakes.{name}', **fields)}"
