"""Which quantities of the working to ask for on the way to an answer, and in what words."""

from collections.abc import Callable

from quizgen.records.document import Document, Inlines, Paragraph
from quizgen.solutions.formulas import has_own_line, is_copy, operands, with_numbers
from quizgen.solutions.route import first_entry, legend, quantity
from quizgen.solutions.steps import KNOWN, Steps
from quizgen.topics.terms import Term, terms_of

_FEWEST, _MOST = 2, 6
_ROLES = {"/": ("top", "bottom"), "*": ("factor",) * 2, "+": ("summand",) * 2, "-": ("first", "subtracted")}


def worth_asking(steps: Steps, allowed: Callable[[Term], bool]) -> list[Term]:
    """In the order of the working. A short one is filled out with its pieces, or the numbers to pick out."""

    def fit(terms: list[Term]) -> list[Term]:
        return [term for term in dict.fromkeys(terms) if _can_be_known(steps, term) and allowed(term)]

    groups = [steps.kept(group) for group in steps.groups]
    lines = [term for group in groups for term in group]
    worked = [[term for term in group if _is_work(steps, term)] for group in groups]
    chosen: list[Term] = []
    # Where there are too many, those nearest the answer are kept. Lines of one kind stay or go together.
    for group in reversed(worked):
        if len(chosen) + len(group) <= _MOST or not chosen:
            chosen += fit(group[:_MOST])
    last = [term for term in lines if term in steps.roots or (term in chosen and not quantity(steps, term))]
    pieces = [one for term in last for one in _pieces(term) if _is_work(steps, one)]
    if len(chosen) < _FEWEST and len(chosen) + len(pieces) <= _MOST:
        chosen += fit(pieces)
    if len(chosen) < _FEWEST:
        stated = [term for term in lines if _is_on_the_page(steps, term) and term not in steps.roots]
        chosen += fit(stated[:_MOST])[: _FEWEST + 1 - len(chosen)]
    order = list(dict.fromkeys(one for line in lines for one in (*_pieces(line), line)))
    return sorted(dict.fromkeys(chosen), key=order.index)


def _pieces(line: Term) -> list[Term]:
    return [one for one in line.inputs if not has_own_line(one)]


def _is_work(steps: Steps, term: Term) -> bool:
    """Not a copy of another number, nor nameless arithmetic as slight as 8 + 7, 6 / 24 or 1 × 0.3."""
    values = [one.value for one in term.inputs]
    if not values or is_copy(term) or term.operator == "negate":
        return False
    if quantity(steps, term) or term.rule.startswith("z-") or _field(steps, term):
        return True
    is_plain = all(one.value.denominator == 1 and not one.inputs for one in term.inputs)
    return term.value not in values and not (is_plain and len(values) == 2 and term.operator in "+-/")


def _is_on_the_page(steps: Steps, term: Term) -> bool:
    is_printed = term.rule == "given" and term.value in steps.draw.printed
    return term.query is not None and (is_printed or term.rule == "shown")


def _can_be_known(steps: Steps, term: Term) -> bool:
    """Data that the question shows only as a histogram can't be calculated with."""
    summaries = (one for one in terms_of(term) if one.rule in ("data-mean", "data-median"))
    data = (
        one for summary in summaries for one in operands(summary)[: -1 if summary.operator == "/" else None]
    )
    return all(one.value in steps.draw.printed for one in data)


def _user(steps: Steps, term: Term) -> Term | None:
    """The first term that takes this one in."""
    return next((one for root in steps.roots for one in terms_of(root) if term in one.inputs), None)


def _field(steps: Steps, term: Term) -> str:
    """The wording that asks for a number which a distribution needs, if it has any."""
    user = _user(steps, term) if term.rule in ("field", "expected-events") else None
    return first_entry(f"find-for-{user.operator.partition('_')[0]}") if user else ""


def question(steps: Steps, term: Term) -> Document:
    """It makes sense by itself after the question's text, and explains the letters of its solution too."""
    return (*legend(steps, (term, *operands(term))), Paragraph(_request(steps, term)))


def _request(steps: Steps, term: Term) -> Inlines:
    wording, number = steps.wording, steps.notation.number
    if words := quantity(steps, term):
        stated = term.rule if term.rule in KNOWN else ""
        return (wording.text(first_entry(f"find-{stated}", "find"), quantity=words),)
    if term.rule.startswith("z-"):
        value = term.inputs[0].inputs[0] if term.rule == "z-score" else term.inputs[0]
        return (wording.text(f"hints.find-{term.rule}", value=number(value.value)),)
    if field := _field(steps, term):
        return (wording.text(field),)
    if pattern := _pattern(steps, term):
        name, *values = pattern
        return (wording.text(f"hints.{name}", n=number(values[0].value), k=number(values[-1].value)),)
    rule = role = ""
    if (user := _user(steps, term)) and user.operator in _ROLES:
        rule, role = user.rule, _ROLES[user.operator][user.inputs[0] is not term]
    key = first_entry(f"piece-{rule}-{role}", f"work-out-{role}", "work-out")
    return wording.inlines(key, formula=(with_numbers(term, steps.notation),))


def _pattern(steps: Steps, term: Term) -> tuple[str, Term, Term] | None:
    """Arithmetic that has a meaning of its own, with the numbers that say which."""
    first, last = term.inputs[0], term.inputs[-1]
    is_whole = first.value.denominator == last.value.denominator == 1
    if term.operator in ("choose", "factorial"):
        return f"count-{term.operator}", first, last
    if term.operator == "^" and is_whole and min(first.value, last.value) > 1 and _is_counting(steps):
        return "count-repeats", first, last
    if term.operator == "/" and first.operator == last.operator == "factorial":
        n, left = first.inputs[0], last.inputs[0]
        return ("count-ordered", n, n - left) if n.value > left.value else None
    if term.operator == "/" and last.operator == "-" and 0 < first.value == 1 - last.value < 1:
        return "to-odds", first, first
    return None


def _is_counting(steps: Steps) -> bool:
    return not steps.draw.template.has_model and all(root.value.denominator == 1 for root in steps.roots)
