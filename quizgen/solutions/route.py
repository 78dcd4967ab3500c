"""The way to an answer as a student is led along it: its quantities and its rules, in words."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from quizgen.english import section
from quizgen.records.document import Block, Inlines, Paragraph, plain_text
from quizgen.solutions.steps import Steps
from quizgen.topics.terms import Term, called

_MOST_TRIALS_BY_HAND = 300  # beyond this, a calculator can't hold the factors


def first_entry(*names: str) -> str:
    """The key of the first of these that has wording, if any has."""
    return next((f"hints.{name}" for name in names if name in section("hints")), "")


def opened_out(roots: Sequence[Term]) -> list[Term]:
    """With the steps that a student takes inside one function: z, and the factors of a binomial answer."""
    done: dict[Term, Term] = {}

    def opened(term: Term) -> Term:
        if term.inputs and term not in done:
            done[term] = _through_z(replace(term, inputs=tuple(map(opened, term.inputs))))
        return done.get(term, term)

    return [_in_factors(opened(root)) for root in roots]


def _in_factors(term: Term) -> Term:
    if term.operator != "binomial":
        return term
    k, n, p = term.inputs
    if not 0 < k.value < n.value <= _MOST_TRIALS_BY_HAND:
        return term
    one_order = called("*", p**k, (1 - p) ** Term(n.value - k.value))
    return replace(term, operator="*", inputs=(called("choose", n, k), one_order), rule="binomial-at")


def _through_z(term: Term) -> Term:
    if term.operator not in ("normal_cdf", "normal_quantile"):
        return term
    first, mean, sd = term.inputs
    if mean.value == 0 and sd.value == 1:
        return term
    if term.operator == "normal_cdf":
        z = replace((first - mean) / sd, rule="z-score")
        return replace(term, inputs=called(term.operator, z, 0, 1).inputs)
    z = replace(called(term.operator, first, 0, 1), rule="z-for-area")
    return replace(term, operator="+", inputs=(mean, called("*", z, sd)), rule=term.rule or "unstandardise")


def equation(steps: Steps, term: Term) -> Inlines:
    return ("z = ",) * term.rule.startswith("z-") + steps.equation(term)


def quantity(steps: Steps, term: Term) -> str:
    """'the probability of “late”, written P(L)'. Empty for a term that has no name to go by."""
    name, text = steps.name(term), steps.wording.text
    if term.query is None:
        return text("hints.quantity-data", name=name) if name and term.rule.startswith("data-") else ""
    kind = term.query.kind.lower()
    if kind == "p" and not is_probability(steps, term):
        return name
    plain = first_entry(f"quantity-{kind}")
    if kind not in ("p", "n", "odds", "bayes_factor"):
        return text(plain, name=name) if plain else name
    event, given = (steps.draw.topic.feedback_field(field, term.query) for field in ("event", "given"))
    if kind == "n" and event == text("solution.everything"):
        return text("hints.quantity-all", name=name)
    if " | " not in name and _words(event) in _words(name):  # to spell it out would say it twice
        return text(plain, name=name)
    if event in name and kind != "bayes_factor":  # it has no words besides its symbols
        return text(plain, name=name)
    if kind != "p" and " : " in name:  # it is against one rival, which the name alone says
        return text(plain, name=name)
    key = first_entry(f"quantity-{kind}-{'given' if ' | ' in name else 'of'}")
    return text(key or plain, name=name, event=event, given=given)


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"\w+", text), ""])


def is_probability(steps: Steps, term: Term) -> bool:
    """A topic may ask for a density or a weight as it does for a probability, but names it otherwise."""
    opening = steps.wording.template("solution.probability").partition("{")[0]
    is_p = term.query is not None and term.query.kind == "P"
    return is_p and 0 <= term.value <= 1 and steps.name(term).startswith(opening)


def legend(steps: Steps, terms: Iterable[Term]) -> list[Block]:
    queries = [term.query for term in terms if term.query]
    return steps.draw.topic.legend(queries) if queries else []


def rule_sentence(steps: Steps, term: Term) -> str:
    """Empty for an author's own arithmetic, which follows no rule that has a name."""
    if key := first_entry(f"rule-{term.rule}"):
        return steps.wording.text(key)
    lead = steps.section([term], [("…",)])[0]
    heading = plain_text(lead.content) if isinstance(lead, Paragraph) else ""
    if heading in (steps.wording.text(f"solution.{name}") for name in ("arithmetic", "param", "story")):
        return ""
    return heading.removesuffix(":").rstrip() + "." * heading.endswith(":")


def paragraph(*sentences: str) -> Paragraph:
    content: Inlines = (" ".join(filter(None, sentences)),)
    return Paragraph(content)
