"""Hints in words: the idea, then the rules by name, then the numbers to put in."""

from collections.abc import Iterable, Iterator, Sequence

from quizgen.records.document import Block, Document, Inlines, Listing, Paragraph
from quizgen.solutions.formulas import is_copy, operands, with_numbers
from quizgen.solutions.route import equation, first_entry, legend, paragraph, quantity, rule_sentence
from quizgen.solutions.secrets import Secrets
from quizgen.solutions.steps import KNOWN, Steps
from quizgen.topics.terms import SINCE, Term, asked_terms, terms_of

_MOST_FORMULAS = 3  # under one rule; past this, the first stands for the rest
_PICKING = ("median", "min", "max")  # with its numbers in, one of these shows its answer


def hints_from(steps: Steps, secrets: Secrets, tests: Sequence[str] | None = None) -> tuple[Document, ...]:
    """`tests` is None for a number. For a statement, it has the wordings of any tests of independence."""
    text = steps.wording.text
    known = [term for group in steps.groups if group[0].rule in KNOWN for term in steps.kept(group)]
    worked = [steps.kept(group) for group in steps.groups if group[0].rule not in KNOWN]
    before = [term for group in worked for term in group if term not in steps.roots]

    def lines(terms: Iterable[Term]) -> Iterator[Inlines]:
        safe = (term for term in terms if not any(secrets.include(t.value) for t in (term, *operands(term))))
        return (line for line in (_in_numbers(steps, term) for term in safe) if not secrets.in_line(line))

    opening = [*legend(steps, [*known, *before, *steps.roots]), _idea(steps, tests)]
    numbers = _listed(text("hints.numbers"), lines(known))
    so_far = _listed(text("hints.so-far"), lines(before))
    lead = "hints.last-step" if tests is None else "hints.last-side"
    last = [Paragraph(line) for root in steps.roots if (line := _last_step(steps, root, secrets, lead))]
    if not so_far and all(
        steps.formula(root) and not is_copy(root) for root in steps.roots
    ):  # the rule's hint has just shown it
        last = []
    if tests is None and not steps.roots[0].worked_out:  # to list the numbers would be to answer
        numbers = []
    rules: list[Block] = [paragraph(text(f"solution.{test}")) for test in tests or ()]
    rules += _rules(steps, worked)
    if not rules and (worked or steps.roots[0].rule in KNOWN[:2]):
        rules = [paragraph(text("hints.rule" if worked else "hints.rule-read"))]
    hints = [opening, rules, *([numbers, so_far + last] if so_far else [numbers + last])]
    safe_hints = (tuple(block for block in hint if not secrets.in_document((block,))) for hint in hints)
    return tuple(filter(None, safe_hints))


def _in_numbers(steps: Steps, term: Term) -> Inlines:
    """Its equation without the formula, which the hint before has given."""
    first, *rest = equation(steps, term)
    name, formula = steps.name(term), steps.formula(term)
    if name and formula and isinstance(first, str) and rule_sentence(steps, term):
        first = first.replace(formula, name, 1)
    return (first, *rest)


def _listed(lead: str, lines: Iterable[Inlines]) -> list[Block]:
    items = tuple((Paragraph(line),) for line in dict.fromkeys(lines))
    return [paragraph(lead), Listing(items)] if items else []


def _idea(steps: Steps, tests: Sequence[str] | None) -> Block:
    text, root = steps.wording.text, steps.roots[0]
    asked = [term for one in steps.roots for term in ([one] if quantity(steps, one) else asked_terms(one))]
    lead = "hints.wanted" if root in asked else "hints.wanted-first"
    wanted = list(dict.fromkeys(text(lead, quantity=quantity(steps, term)) for term in asked))
    if tests:
        return paragraph(text("hints.idea-independence"))
    if tests is not None:
        return paragraph(text("hints.compare"), *wanted)
    if not root.worked_out:
        return paragraph(text("hints.idea-read"))
    main = asked[0] if asked else root
    kind = main.query.kind.lower() if main.query else ""
    if kind == "e" and any(term.rule.startswith("update-") for term in terms_of(main)):
        kind = "e-posterior"
    return paragraph(*wanted, text(first_entry(f"idea-{main.rule}", f"idea-{kind}", "idea")))


def _rules(steps: Steps, groups: list[list[Term]]) -> list[Block]:
    items: dict[str, list[str]] = {}
    for group in groups:
        if sentence := rule_sentence(steps, group[0]):
            named = (steps.formula(term) for term in group if term.inputs and term.operator != SINCE)
            items.setdefault(sentence, []).extend(filter(None, named))
    for formulas in items.values():
        if len(formulas) > _MOST_FORMULAS:
            formulas[1:] = [steps.wording.text("hints.likewise")]
    blocks = [tuple(map(paragraph, (sentence, *formulas))) for sentence, formulas in items.items()]
    if blocks[1:]:
        return [paragraph(steps.wording.text("hints.rules")), Listing(tuple(blocks))]
    return list(blocks[0]) if blocks else []


def _last_step(steps: Steps, root: Term, secrets: Secrets, lead: str) -> Inlines:
    if is_copy(root):
        return _last_step(steps, root.inputs[0], secrets, lead)
    sources, wording = operands(root), steps.wording
    if not sources or root.operator in _PICKING:
        return ()
    if formula := steps.formula(root):
        return (wording.text(lead, formula=formula),)
    if any(secrets.include(one.value) for one in sources if one.worked_out):
        return ()
    if root.operator == "/" and sources == list(root.inputs):  # as a fraction, it would be the answer
        top, bottom = (steps.notation.number(one.value) for one in sources)
        return (wording.text("hints.last-quotient", top=top, bottom=bottom),)
    return wording.inlines("hints.last-numbers", formula=(with_numbers(root, steps.notation),))
