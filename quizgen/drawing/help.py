"""What practice adds to a part: its hints, and its working as small questions."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from quizgen.drawing.draw import Draw
from quizgen.drawing.parts import Solved, solution_of
from quizgen.drawing.precision import MAX_PLACES
from quizgen.drawing.step_keys import step_key, step_places, step_scale
from quizgen.numeric import Fraction
from quizgen.records.document import Document, Paragraph
from quizgen.records.paper import Prompt
from quizgen.records.variant import Part
from quizgen.solutions.formulas import operands
from quizgen.solutions.hints import hints_from
from quizgen.solutions.route import equation, paragraph, rule_sentence
from quizgen.solutions.secrets import Secret, Secrets
from quizgen.solutions.small_questions import question, worth_asking
from quizgen.solutions.steps import Steps
from quizgen.topics.terms import Term

_LARGEST_STEP = 10**12  # a calculator shows no more digits


def with_help(draw: Draw, part: Part, solved: Sequence[Solved], index: int, *, with_steps: bool) -> Part:
    """`part` is finished already, from `solved[index]`."""
    template, answer = solved[index].template, solved[index].answer
    solution = solution_of(draw, solved[index], solved[:index])
    hints = tuple(draw.solution(hint, ()) for hint in template.hints)
    steps = solution.route()
    if not steps.roots:
        return replace(part, hints=hints)
    answers = [
        Secret(value, one.answer.precision.places)
        for one in solved[index:]
        if one.answer
        for value in (one.answer.value, *one.answer.accept)
    ]
    secrets = Secrets(draw, answers)
    tests = list(dict.fromkeys(one.test for one in solution.compared if one.test))
    hints = hints or hints_from(steps, secrets, None if answer else tests)
    if not with_steps:
        return replace(part, hints=hints)
    earlier = {one.answer.value: one.answer.precision.places for one in solved[:index] if one.answer}
    return replace(part, hints=hints, steps=tuple(_step_parts(draw, steps, earlier, secrets)))


def _step_parts(draw: Draw, steps: Steps, earlier: dict[Fraction, int], secrets: Secrets) -> Iterator[Part]:
    def line(term: Term) -> Document:
        return (Paragraph(equation(Steps(draw, [term], {}) if term.inputs else steps, term)),)

    def allowed(term: Term) -> bool:
        worked = [one for one in operands(term) if one.worked_out]
        if term.value in earlier or any(secrets.include(one.value) for one in (term, *worked)):
            return False
        is_typable = abs(term.value) < _LARGEST_STEP and step_places(term, "number") <= MAX_PLACES
        return is_typable and not secrets.in_document(question(steps, term) + line(term))

    for text, term in {question(steps, term): term for term in worth_asking(steps, allowed)}.items():
        scale = step_scale(steps, term)
        key = step_key(draw, steps, term, scale, earlier, secrets)
        rule = rule_sentence(steps, term) if term.inputs else ""
        prompt = Prompt("", text, "number", Fraction(1), scale, key.places)
        yield Part(prompt, line(term), number=key, hints=((paragraph(rule),),) if rule else ())
