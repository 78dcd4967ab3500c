"""Fixed numbers that an answer needs and the text leaves out, and answers that the text gives away."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from quizgen.authoring.template import QUERY_FUNCTIONS, PartTemplate
from quizgen.checking.findings import Finding, part_name
from quizgen.checking.printed import Printed
from quizgen.checking.sampling import VARIANTS_STUDIED, Issued, Sample
from quizgen.drawing.draw import Draw
from quizgen.drawing.params import stored
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, as_truth, evaluate
from quizgen.expressions.syntax import Call, Literal, Name, Node, Operation, children
from quizgen.marking.closeness import is_right
from quizgen.numeric import Fraction, form_of
from quizgen.records.variant import NumberKey
from quizgen.topics.events.topic import Events
from quizgen.topics.terms import terms_of
from quizgen.topics.variables.forms import names_in
from quizgen.topics.variables.topic import Variables

_UNSTATED_KINDS = ("integers", "urn", "is", "t", "chi_squared", "density")  # a die or a pack needs no numbers
_LEAK_SHARE = 0.8
_ANSWERS_BEYOND_CHANCE = 5


def text_faults(sample: Sample) -> Iterator[Finding]:
    read = [(one, Printed(one.attempt)) for one in sample.distinct()[:VARIANTS_STUDIED]]
    for one, printed in read:
        yield from _unshown(one.attempt.draw, printed)
    for index, part in enumerate(sample.template.parts):
        leaks = [one for one, printed in read if _prints_answer(one, index, printed)]
        if leaks and len(leaks) >= _LEAK_SHARE * len(read):
            answers = {answer.value for one in leaks if (answer := one.attempt.parts[index].answer)}
            yield Finding(
                "error" if len(answers) >= _ANSWERS_BEYOND_CHANCE else "warning",
                "prints its answer",
                part.place,
                f"The text prints the answer to {part_name(part.label)}.",
                "Take that number out of the text, or ask for something else.",
                (leaks[0].params,),
            )


def _prints_answer(one: Issued, index: int, printed: Printed) -> bool:
    """An answer that equals one of the data is no leak: picking it out may be the task."""
    if (answer := one.attempt.parts[index].answer) is None:
        return False
    key = NumberKey(answer.value, answer.precision.places, answer.accept, answer.precision.tolerance)
    matches = {number for number in printed.digits if is_right(number, key)}
    if not matches:
        return False
    draw = one.attempt.draw
    data = {term.value for term in terms_of(answer.root) if not term.worked_out}
    if draw.template.variables:
        data.update(draw.topic.stated())
    if events := _events(draw):
        data |= {*events.stated(), *map(events.model.value, events.shown)}
    return bool(matches - data)


def _events(draw: Draw) -> Events | None:
    if not draw.template.model:
        return None
    return draw.topic.events if isinstance(draw.topic, Variables) else cast(Events, draw.topic)


def _unshown(draw: Draw, printed: Printed) -> Iterator[Finding]:
    events = _events(draw)
    keys = [expression for part in draw.template.parts for expression in _key_expressions(part)]
    sources = _needed_givens(draw, events, keys) if events else []
    if events and not events.shown and draw.template.model and draw.template.model.counts:
        cells = [cell for row in draw.template.model.counts.cells for cell in row]
        if not any(printed.states(cell.number(draw.scope)) for cell in cells):
            fix = "Put {{ table }} in the text."
            problem = "The student is never shown the counts."
            yield Finding("error", "unshown counts", cells[0].place, problem, fix, (draw.params,))
    fields = list(_needed_fields(draw, keys))
    for subject, source in [*sources, *fields, *(("The answer", key) for key in keys)]:
        is_field = (subject, source) in fields  # words may state it, as "a week" does 7
        for name, value in _missing(draw, printed, source.tree, literals=source not in keys):
            if is_field and not name and 2 * value in (0, 1, 2):
                continue  # a standard curve, or a fair coin
            is_sure = not (printed.may_hide_numbers or is_field) and form_of(value) != "fraction"
            is_sure &= isinstance(source.tree, Literal) or (bool(name) and _is_data(name, value))
            number = f"{name} = {stored(value)}" if name else stored(value)
            yield Finding(
                "error" if is_sure else "warning",
                f"unshown {name or subject}",
                draw.template.place if name else source.place,
                f"{subject} uses {number}, which the student {'is' if is_sure else 'seems'} never shown.",
                "State it in the text. A param, used in both places, keeps them in step.",
                (draw.params,),
            )


def _is_data(name: str, value: Fraction) -> bool:
    """A whole number in a story may be a switch or a position, which the story's words convey."""
    return "." not in name or value.denominator != 1


def _key_expressions(part: PartTemplate) -> list[Expression]:
    expressions = (part.answer, *(choice.correct for choice in part.choices))
    return [expression for expression in expressions if expression]


def _used(draw: Draw, node: Node) -> tuple[Node, ...]:
    """The nodes that this one's value comes from, in this draw."""
    if isinstance(node, Operation) and node.operator == "if":
        return (node.operands[1 if as_truth(evaluate(node.operands[0], draw.scope)) else 2],)
    return children(node)


def _calls(draw: Draw, node: Node) -> Iterator[Call]:
    if isinstance(node, Call) and node.function in QUERY_FUNCTIONS and node.function != "independent":
        yield node
    else:
        for child in _used(draw, node):
            yield from _calls(draw, child)


def _needed_givens(draw: Draw, events: Events, keys: list[Expression]) -> list[tuple[str, Expression]]:
    """The givens that some part's working starts from, but for equal shares, which go without saying."""
    needed: set[object] = set()
    for key in keys:
        with suppress(QuizgenError):  # in a clause that 'and' or 'or' never reaches
            for call in _calls(draw, key.tree):
                for term in terms_of(draw.topic.derive(call)):
                    needed |= (
                        set(events.sources) if term.rule == "solved" and not events.shown else {term.query}
                    )
    sizes = events.model.space.sizes
    return [
        (f"The given {query}", events.sources[query])
        for query, given in events.model.givens.items()
        if query in needed and query not in events.shown
        if query.conditional or given.value * sizes[query.event.variable] != 1
    ]


def _needed_fields(draw: Draw, keys: list[Expression]) -> Iterator[tuple[str, Expression]]:
    if draw.template.variables and isinstance(draw.topic, Variables):
        model = draw.topic.model
        for variable in model.behind(names_in(*(key.tree for key in keys))):
            is_shown = variable.kind in _UNSTATED_KINDS or any(variable.name in one for one in model.tabled)
            fields = () if is_shown else variable.expressions()
            yield from (
                (f"The variable {variable.name}", one) for one in fields if not model.is_random(one.tree)
            )


def _missing(draw: Draw, printed: Printed, node: Node, *, literals: bool) -> Iterator[tuple[str, Fraction]]:
    """The fixed numbers that the node needs and the text lacks, each with its param's name if it has one."""
    if isinstance(node, Call) and node.function in QUERY_FUNCTIONS:
        return
    try:
        value = evaluate(node, draw.scope)
    except QuizgenError:
        return
    if isinstance(value, Fraction) and literals and printed.states(value):
        return
    if isinstance(node, Literal):
        if literals and isinstance(value, Fraction):
            yield "", value
    elif isinstance(node, Name):
        param = draw.template.params.get(node.name)
        if not isinstance(value, Fraction) or printed.states(value):
            return
        if "." in node.name or (isinstance(param, Expression) and isinstance(param.tree, Literal)):
            yield node.name, value
        elif isinstance(param, Expression):
            yield from _missing(draw, printed, param.tree, literals=False)
    else:
        for child in _used(draw, node):
            yield from _missing(draw, printed, child, literals=literals)
