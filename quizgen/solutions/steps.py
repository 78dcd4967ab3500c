"""The working as a teacher lays it out: what is known, then each rule with its numbers put in."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.errors import BadDraw
from quizgen.expressions.data import SUMMARIES
from quizgen.expressions.syntax import Call, Name
from quizgen.numeric import Fraction, form_of, printed_text, round_places
from quizgen.records.document import Block, Inlines, Listing, Paragraph
from quizgen.solutions.formulas import has_own_line, is_copy, operands, with_names, with_numbers
from quizgen.solutions.updates import Updates
from quizgen.topics.notation import Notation
from quizgen.topics.protocol import Context
from quizgen.topics.terms import OPERATORS, SINCE, Quantity, Term, apply, terms_of

KNOWN = ("given", "shown", "earlier")
_MAX_NAMED_INPUTS = 4  # a longer formula is clearer in numbers alone
_LONGEST_NAMED = 100  # characters
_MAX_LINES = 16  # under one rule; past this, a few stand for the rest
_HEADINGS = {"": "arithmetic", "odds": "odds-rule"}
_DISTRIBUTIONS = ("binomial", "poisson", "normal", "uniform", "beta", "gamma", "t", "chi")


class Citation(NamedTuple):
    """What an earlier part has worked out."""

    label: str
    term: Term


def is_named(term: Term) -> bool:
    """Whether it is a param or a summary of data, which a later part can cite."""
    return term.rule == "param" or term.rule.startswith("data-")


def identity(term: Term) -> object:
    """The same for every term that stands for one quantity."""
    return term.query or (term.node if term.rule == "part" or is_named(term) else term)


class Steps:
    """The lines that lead to the roots. What is in `found`, by identity, is cited and not derived again."""

    def __init__(self, draw: Context, roots: Sequence[Term], found: dict[object, Citation]) -> None:
        self.draw = draw
        self.notation = draw.notation
        self.wording = draw.wording
        self._found = found
        self._cited: dict[Term, str] = {}
        self._pruned: dict[Term, Term] = {}
        self._updates = Updates(draw, roots)
        self.roots = [self._opened(root) for root in roots] if found else list(roots)
        self.groups = [list(group) for _, group in groupby(_lines(draw, self.roots), key=self._heading)]

    def _opened(self, term: Term) -> Term:
        if term.rule == "part":
            return self._prune(term)
        return replace(term, inputs=tuple(map(self._prune, term.inputs))) if term.inputs else term

    def _prune(self, term: Term) -> Term:
        if term not in self._pruned:
            if citation := self._found.get(identity(term)):
                cited = Term(term.value, rule="earlier", query=citation.term.query, node=citation.term.node)
                cited = next(
                    (c for c in self._cited if (c.query, c.node) == (cited.query, cited.node)), cited
                )
                self._cited[cited] = citation.label
                self._pruned[term] = cited
            else:
                self._pruned[term] = term if term.rule == "part" else self._opened(term)
        return self._pruned[term]

    def blocks(self, places: int | None = None, told: Sequence[Quantity] = ()) -> list[Block]:
        """`places` are the answer's, and `told` has the quantities of the solutions that come before."""
        blocks = self.legend(told)
        for group in self.groups:
            blocks += self.section(group, [self._line(term, places) for term in self.kept(group)])
        return blocks

    def _heading(self, term: Term) -> str:
        if term.rule == "shown" and self.draw.topic.shows_tree():
            return "shown-tree"
        return (term.rule not in KNOWN and self._updates.headings.get(term.query)) or _heading(term)

    def _line(self, term: Term, places: int | None) -> Inlines:
        role, line = self._updates.roles.get(term.query), self.equation(term, places)
        return self.wording.inlines(f"solution.is-{role}", line=line) if role else line

    def legend(self, told: Sequence[Quantity] = ()) -> list[Block]:
        queries = [term.query for group in self.groups for term in group if term.query]
        return self.draw.topic.legend(queries, told) if queries else []

    def kept(self, group: list[Term]) -> list[Term]:
        if len(group) > _MAX_LINES and self.draw.template.has_model:
            return self.draw.topic.abridged(group, self.roots)
        return group

    def section(self, group: list[Term], lines: list[Inlines]) -> list[Block]:
        items = [(Paragraph(line),) for line in dict.fromkeys(lines) if line]
        if len(lines) < len(group):
            items.append((Paragraph((self.wording.text("solution.more", count=len(group) - len(lines)),)),))
        lead = Paragraph((self.wording.text(f"solution.{self._heading(group[0])}"),))
        return [lead, Listing(tuple(items))] if items else []

    def equation(self, term: Term, places: int | None = None) -> Inlines:
        """'P(a and b) = P(a) × P(b | a) = 0.1 × 0.95 = 0.095'."""
        if not term.inputs or term.operator == SINCE:
            return (self._known(term),)
        notation, last = self.notation, term in self.roots
        lead, sources, copied = self.formula(term) or self.name(term), operands(term), is_copy(term)
        exact = copied or all(notation.is_exact(source.value) for source in sources)
        if last:
            result = notation.last_equals(term.value, places, exact=exact)
        else:
            result = notation.equals(term.value, exact=exact)
        if copied:
            return (f"{lead} {result}".strip(),)
        lead = lead and f"{lead} {'=' if exact else '≈'} "
        numbers = with_numbers(term, notation if exact else _fine_enough(term, notation, result))
        if (
            term.operator == "/"
            and sources == list(term.inputs)
            and f"{result} ".startswith(f"= {'/'.join(str(t.value) for t in term.inputs)} ")
        ):
            return (lead + result[2:],)  # the quotient is already in its lowest terms
        if isinstance(numbers, str):
            return (f"{lead}{numbers} {result}",)
        return tuple(filter(None, (lead, numbers, f" {result}")))

    def _known(self, term: Term) -> str:
        name, result = self.name(term), self.notation.equals(term.value)
        if term in self._cited:
            if not name:
                return self.wording.text("solution.earlier-answer", value=result[2:], label=self._cited[term])
            return self.wording.text("solution.cited", value=f"{name} {result}", label=self._cited[term])
        if form_of(term.value) in ("percent", "fraction") and term.rule != "solved":
            written = self.wording.number(printed_text(term.value) or "")
            if written and written != result[2:]:
                result = f"= {written} {result}"
        return f"{name} {result}"

    def formula(self, term: Term) -> str:
        """'P(a and b) = P(a) × P(b | a)', where the term is a short formula in named quantities."""
        sources = list(filter(has_own_line, operands(term)))
        if not 0 < len(sources) <= _MAX_NAMED_INPUTS or not all(source.query for source in sources):
            return ""
        named = with_names(term, lambda source: self.name(source) or self.notation.operand(source.value))
        if not named or len(named) > _LONGEST_NAMED:
            return ""
        return " = ".join(filter(None, (self.name(term), named)))

    def name(self, term: Term) -> str:
        term = self._pruned.get(term, term) if term.rule == "part" else term
        if term.query is not None:
            return self.draw.topic.name(term.query, in_formula=True)
        if (
            isinstance(term.node, Call)
            and term.node.function in SUMMARIES
            and term.rule
            and not term.node.arguments[1:]
        ):
            return self.wording.text(f"variables.data-{term.node.function}")
        is_param = term.rule in ("param", "earlier")
        return term.node.name.replace("_", " ") if is_param and isinstance(term.node, Name) else ""


def _fine_enough(term: Term, notation: Notation, result: str) -> Notation:
    """With the digits that give the result as it is shown: 1 − 0.9848 doesn't make 0.01519."""
    decimals = re.search(r"[.,](\d+)$", result)
    places = len(decimals[1]) if decimals else 0
    shown = round_places(term.value, places)
    with suppress(BadDraw):
        return next(
            (one for one in notation.finer() if round_places(_redone(term, one), places) == shown), notation
        )
    return notation


def _redone(term: Term, notation: Notation) -> Fraction:
    """The line's arithmetic, on its numbers as they are written."""
    values = [
        _redone(source, notation)
        if source.inputs and not has_own_line(source)
        else notation.as_read(source.value)
        for source in term.inputs
    ]
    return apply(term.operator, values) if term.operator in OPERATORS else term.value


def _heading(term: Term) -> str:
    family = term.operator.partition("_")[0]
    if term.rule in ("", "story") and family in _DISTRIBUTIONS and term.operator != "beta_binomial":
        return term.operator if family in ("binomial", "poisson") else term.operator.rpartition("_")[2]
    return _HEADINGS.get(term.rule, term.rule)


def _lines(draw: Context, roots: Sequence[Term]) -> list[Term]:
    lines: dict[object, Term] = {}
    depth: dict[Term, int] = {}
    for term in terms_of(*roots):
        depth[term] = 1 + max(map(depth.__getitem__, term.inputs)) if term.inputs else 0
        if (has_own_line(term) and term.rule != "part" and not _is_slight(term)) or (
            term.inputs and term in roots
        ):
            lines.setdefault(identity(term), term)
    # Steps of one depth don't depend on each other, so those with one rule can stand together.
    ordered = sorted(lines.values(), key=lambda term: (depth[term], _place(draw, term)))
    for term in reversed([term for term in ordered if term.inputs]):
        _postpone(ordered, term)
    return ordered


def _is_slight(term: Term) -> bool:
    """Such as 8 − 1 degrees of freedom, which the opening has stated."""
    is_sum = term.rule == "field" and not term.query and term.operator in ("+", "-")
    return is_sum and all(source.value.denominator == 1 and not source.inputs for source in term.inputs)


def _place(draw: Context, term: Term) -> tuple[object, ...]:
    """Givens come first, and lines with one rule follow the topic's order."""
    rank = KNOWN.index(term.rule) if term.rule in KNOWN else len(KNOWN)
    return rank, term.rule, draw.topic.order(term.query) if term.query else ()


def _postpone(ordered: list[Term], term: Term) -> None:
    """Move a step down to the next of its rule, where nothing between needs it."""
    at = ordered.index(term)
    if term.rule not in [later.rule for later in ordered[at + 1 :]]:
        return
    for later in range(at + 1, len(ordered)):
        if identity(term) in _needs(ordered[later]):
            return
        if ordered[later].rule == term.rule:
            ordered.insert(later - 1, ordered.pop(at))
            return


def _needs(term: Term) -> Iterator[object]:
    return map(identity, operands(term))
