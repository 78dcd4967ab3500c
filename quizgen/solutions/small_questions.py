"""Which quantities of the working to ask for on the way to an answer, and in what words."""

from collections.abc import Callable

from quizgen.records.document import Document, Inlines, Paragraph
from quizgen.solutions.formulas import has_own_line, operands, with_numbers
from quizgen.solutions.route import first_entry, legend, quantity
from quizgen.solutions.steps import KNOWN, Steps
from quizgen.topics.terms import SINCE, Term, terms_of

_FEWEST, _MOST = 2, 6
_ROLES = {"/": ("top", "bottom"), "*": ("factor",) * 2, "+": ("summand",) * 2, "-": ("", "subtracted")}


def worth_asking(steps: Steps, allowed: Callable[[Term], bool]) -> list[Term]:
    """In the order of the working. A short one is filled out with its pieces, and the numbers to pick out."""
    lines = [term for group in steps.groups for term in steps.kept(group)]
    worked = [term for term in lines if _is_calculated(term)]
    chosen = _thinned([term for term in worked if allowed(term)], steps)
    last = [term for term in worked if term in steps.roots or term in chosen]
    pieces = [one for term in last for one in term.inputs if _is_piece(one)]
    stated = [term for term in lines if term.rule in KNOWN[:2] and term.query and term not in steps.roots]
    for spare in (pieces, stated):
        if len(chosen) < _FEWEST:
            chosen += [term for term in dict.fromkeys(spare) if allowed(term)][: _FEWEST + 1 - len(chosen)]
    order = list(dict.fromkeys(one for line in lines for one in (*_pieces(line), line)))
    return sorted(chosen, key=order.index)


def _pieces(line: Term) -> list[Term]:
    return [one for one in line.inputs if not has_own_line(one)]


def _is_piece(term: Term) -> bool:
    """Of a line's arithmetic, and more than a sum such as 8 + 7."""
    is_plain = all(one.value.denominator == 1 and not one.inputs for one in term.inputs)
    return _is_calculated(term) and not has_own_line(term) and not (is_plain and term.operator in "+-")


def _is_calculated(term: Term) -> bool:
    is_copy = term.operator == SINCE or (len(term.inputs) == 1 and term.operator in ("+", "*", "negate"))
    return bool(term.inputs) and not is_copy


def _thinned(terms: list[Term], steps: Steps) -> list[Term]:
    """Of too many, keep those that the last step uses, then one of each rule, and complements last."""
    used = {one for root in steps.roots for one in (root, *operands(root))}
    seen: dict[str, int] = {}
    rank = {}
    for term in terms:
        seen[term.rule] = earlier = seen.get(term.rule, 0) + 1
        rank[term] = (term not in used, earlier > 1, term.rule == "complement", earlier)
    return sorted(terms, key=rank.__getitem__)[:_MOST]


def question(steps: Steps, term: Term) -> Document:
    """It makes sense by itself after the question's text, and explains the letters of its solution too."""
    return (*legend(steps, (term, *operands(term))), Paragraph(_request(steps, term)))


def _request(steps: Steps, term: Term) -> Inlines:
    wording, number = steps.wording, steps.notation.number
    if words := quantity(steps, term):
        stated = term.rule if term.rule in KNOWN else ""
        return (wording.text(first_entry(f"find-{stated}", "find"), quantity=words),)
    if term.rule in ("z-score", "z-for-area"):
        value = term.inputs[0].inputs[0] if term.rule == "z-score" else term.inputs[0]
        return (wording.text(f"hints.find-{term.rule}", value=number(value.value)),)
    if term.operator == "choose":
        n, k = (number(one.value) for one in term.inputs)
        return (wording.text("hints.work-out-choose", n=n, k=k),)
    users = [one for root in steps.roots for one in terms_of(root) if term in one.inputs]
    if term.rule == "expected-events" or (
        term.rule == "field" and any(one.operator.startswith("poisson") for one in users)
    ):
        return (wording.text("hints.find-expected"),)
    role = _ROLES.get(users[0].operator, ("", ""))[users[0].inputs[0] is not term] if users else ""
    formula = (with_numbers(term, steps.notation),)
    return wording.inlines(first_entry(f"work-out-{role}", "work-out"), formula=formula)
