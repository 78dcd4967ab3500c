"""Hints: the solution a step at a time, stopping short of the answer."""

from collections.abc import Sequence

from quizgen.records.document import Block, Document, Inlines, Paragraph
from quizgen.solutions.formulas import operands, with_blanks
from quizgen.solutions.steps import KNOWN, Steps
from quizgen.topics.terms import SINCE, Term, asked_terms


def hints_from(steps: Steps, tests: Sequence[str] = ()) -> tuple[Document, ...]:
    """`tests` are the wordings of any tests of independence that the part calls for."""
    text = steps.wording.text
    secrets = {root.value for root in steps.roots if root.query or root.inputs}

    def line(term: Term) -> Inlines:
        if term.value not in secrets and all(source.value not in secrets for source in operands(term)):
            return steps.equation(term)
        if not term.inputs or term.operator == SINCE:
            return ()
        if formula := steps.formula(term):
            return (formula,)
        name = steps.name(term)
        return tuple(filter(None, (name and f"{name} = ", with_blanks(term, steps.notation))))

    opening: list[Block] = [Paragraph((text(f"solution.{test}"),)) for test in tests]
    if wanted := dict.fromkeys(steps.name(term) for root in steps.roots for term in asked_terms(root)):
        opening.append(Paragraph((text("solution.hint-wanted", quantities="; ".join(wanted)),)))
    hints = [opening] if opening else []
    known: list[Block] = []
    for group in steps.groups:
        lines = [line(term) for term in steps.kept(group)]
        section = steps.section(group, lines, "hint-shape" if group[0].rule == "" else "")
        if group[0].rule in KNOWN:
            known += section
        elif section:
            hints += filter(None, (known, section))
            known = []
    if not any(root.worked_out for root in steps.roots):
        known = [Paragraph((text("solution.hint-read"),))]
    hints += [known] if known else []
    if hints:
        hints[0] = [*steps.legend(), *hints[0]]
    return tuple(map(tuple, hints))
