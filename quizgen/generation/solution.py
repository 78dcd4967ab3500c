"""The derived solution: what is known, each rule with its numbers put in, and the result."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from quizgen.expressions.syntax import Name
from quizgen.generation.formulas import has_own_line, with_names, with_numbers
from quizgen.generation.phrasing import Phrasing
from quizgen.generation.working import Term, terms_of
from quizgen.numeric import Form, form_of, printed_text
from quizgen.records.document import Block, Inline, Inlines, Listing, Paragraph

_MOST_NAMED_INPUTS = 3  # a longer formula is clearer in numbers alone
_KNOWN = ("given", "shown")


def derived_steps(phrasing: Phrasing, roots: Sequence[Term]) -> list[Block]:
    terms = list(dict.fromkeys(term for root in roots for term in terms_of(root)))
    lines = [
        term
        for term in terms
        if (has_own_line(term) and term.rule != "part") or (term in roots and term.inputs)
    ]
    lines = list({term.query or term: term for term in reversed(lines)}.values())[::-1]
    # Steps of one depth don't depend on each other, so those with one rule can stand together.
    depth: dict[Term, int] = {}
    for term in terms:
        depth[term] = max((depth[source] + 1 for source in term.inputs), default=0)
    lines = _grouped(lines, depth)
    blocks: list[Block] = []
    for rule, group in groupby(lines, key=lambda term: term.rule):
        key = {"": "arithmetic", "odds": "odds-rule"}.get(rule, rule)
        blocks.append(Paragraph((phrasing.wording.text(f"solution.{key}"),)))
        blocks.append(Listing(tuple((Paragraph(equation(phrasing, term)),) for term in group)))
    return blocks


def _grouped(lines: list[Term], depth: dict[Term, int]) -> list[Term]:
    """Known values first; then each step as late as the next of its rule, where nothing between needs it."""
    ordered = sorted(lines, key=lambda term: (term.rule not in _KNOWN, depth[term], term.rule))
    for term in reversed(ordered[:]):
        at = ordered.index(term)
        for later in range(at + 1, len(ordered)):
            if any(source.query == term.query for source in _direct_inputs(ordered[later])):
                break
            if ordered[later].rule == term.rule:
                ordered.insert(later - 1, ordered.pop(at))
                break
    return ordered


def _direct_inputs(term: Term) -> Iterator[Term]:
    for source in term.inputs:
        if has_own_line(source):
            yield source
        else:
            yield from _direct_inputs(source)


def equation(phrasing: Phrasing, term: Term) -> Inlines:
    """'P(a and b) = P(a) × P(b | a) = 0.1 × 0.95 = 0.095'."""
    name = name_of(phrasing, term)
    result = phrasing.equals(term.value)
    if not term.inputs:
        if form_of(term.value) is Form.PERCENT and (written := printed_text(term.value)):
            result = f"= {phrasing.wording.number(written)} {result}"
        return (f"{name} {result}",)
    sides = [name] if name else []
    sources = list(_direct_inputs(term))
    if 0 < len(sources) <= _MOST_NAMED_INPUTS and all(source.query for source in sources):
        named = with_names(term, lambda source: name_of(phrasing, source) or phrasing.number(source.value))
        sides += [named] if named else []
    lead = "".join(f"{side} = " for side in sides)
    if len(term.inputs) == 1 and term.operator in "+*":
        return (f"{lead[:-2]}{result}",)
    numbers: Inline = with_numbers(term, phrasing)
    if isinstance(numbers, str):
        return (f"{lead}{numbers} {result}",)
    return tuple(filter(None, (lead, numbers, f" {result}")))


def name_of(phrasing: Phrasing, term: Term) -> str:
    if term.query is not None:
        return phrasing.query(term.query)
    return term.node.name.replace("_", " ") if term.rule == "param" and isinstance(term.node, Name) else ""
