"""One part of a variant: its prompt, its key and its solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from quizgen.authoring.template import PartTemplate
from quizgen.expressions.evaluation import Expression, evaluate
from quizgen.expressions.syntax import Node, Operation
from quizgen.generation.answers import Answer, solve
from quizgen.generation.choices import generate_choices
from quizgen.generation.draw import Unwanted
from quizgen.generation.follow_through import Earlier, follow_through
from quizgen.generation.precision import rounded_early
from quizgen.generation.solution import derived_steps
from quizgen.generation.text import Writer
from quizgen.generation.working import Term, Working, terms_of
from quizgen.records.document import Block, Document, Inlines, Paragraph, Strong
from quizgen.records.paper import Prompt
from quizgen.records.variant import ChoiceKey, NumberKey, Part, scaled_text

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


@dataclass(frozen=True)
class Solved:
    """A part as far as is needed to decide whether its draw is kept."""

    template: PartTemplate
    text: Document
    answer: Answer | None = None
    choices: tuple[tuple[Inlines, ChoiceKey], ...] = ()


def solve_part(writer: Writer, working: Working, part: PartTemplate) -> Solved:
    draw, text = writer.draw, writer.question(part.text)
    if part.choices:
        return Solved(part, text, choices=_written_choices(writer, part))
    if part.answer is None or part.type == "written":
        return Solved(part, text)
    if part.type == "true-false":
        holds = part.answer.holds(draw.scope)
        if part.id:
            draw.values[part.id] = holds
        sides = (("paper.true", holds), ("paper.false", not holds))
        return Solved(part, text, choices=tuple(((draw.wording.text(k),), ChoiceKey(v)) for k, v in sides))
    answer = solve(writer, working, part, part.answer)
    if part.id:
        draw.values[part.id] = answer.value
    return Solved(part, text, answer)


def _written_choices(writer: Writer, part: PartTemplate) -> tuple[tuple[Inlines, ChoiceKey], ...]:
    rights = [bool(choice.correct and choice.correct.holds(writer.draw.scope)) for choice in part.choices]
    if not any(rights):
        raise Unwanted(
            "No choice is right.", "Add a right choice, or widen a 'correct' condition.", part.place
        )
    if part.type != "multiple" and sum(rights) > 1:
        fix = "Make the 'correct' conditions exclude each other, or write 'type: multiple'."
        raise Unwanted("More than one choice is right.", fix, part.place)
    texts = [writer.choice(choice.text) for choice in part.choices]
    if len(set(texts)) < len(texts):
        raise Unwanted("Two choices read the same.", "Change one of them.", part.place)
    return tuple(
        (text, ChoiceKey(right, feedback=writer.note(choice.feedback)))
        for text, right, choice in zip(texts, rights, part.choices, strict=True)
    )


def finish_part(
    writer: Writer,
    working: Working,
    solved: Solved,
    before: Sequence[Solved],
    random: Random,
    with_hints: bool,
) -> Part:
    part, answer, choices = solved.template, solved.answer, list(solved.choices)
    key, places, scale = None, None, answer.scale if answer else "number"
    if answer:
        key = _number_key(working, answer, before if part.type == "number" else ())
        if part.type == "number":
            places = key.places - (2 if scale == "percent" else 0)
        else:
            choices = _generated_choices(writer, part, answer, key, random)
    elif part.choices and not part.fixed_order:
        random.shuffle(choices)
    texts = tuple(text for text, _ in choices)
    prompt = Prompt(part.label, solved.text, part.type, part.points, scale, places, texts, part.space)
    solution = _solution(writer, working, solved, key, [text for text, choice in choices if choice.correct])
    steps = derived_steps(writer.phrasing, [answer.root]) if with_hints and answer else []
    hints = tuple(tuple(steps[:-1][at : at + 2]) for at in range(0, len(steps), 2))
    return Part(prompt, solution, part.id, key, tuple(choice for _, choice in choices), hints)


def _number_key(working: Working, answer: Answer, before: Sequence[Solved]) -> NumberKey:
    precision = answer.precision
    earlier = [Earlier(one.template.label, one.template.id, one.answer.root) for one in before if one.answer]
    return NumberKey(
        answer.value,
        precision.places,
        answer.accept,
        precision.tolerance,
        precision.mistakes,
        rounded_early(terms_of(answer.root), precision.places),
        follow_through(working, answer.root, earlier),
    )


def _generated_choices(
    writer: Writer, part: PartTemplate, answer: Answer, key: NumberKey, random: Random
) -> list[tuple[Inlines, ChoiceKey]]:
    draw = writer.draw
    places, candidates = generate_choices(
        key, answer.scale, part.options, draw.printed, random, fixed_places=part.digits is not None
    )
    return [
        (
            (draw.wording.number(scaled_text(value, answer.scale, places)),),
            ChoiceKey(False, value, mistake.name, mistake.feedback)
            if mistake
            else ChoiceKey(value is key.answer, value),
        )
        for _, _, value, mistake in candidates
    ]


def _solution(
    writer: Writer, working: Working, solved: Solved, key: NumberKey | None, right: list[Inlines]
) -> Document:
    part, wording = solved.template, writer.draw.wording
    roots = [solved.answer.root] if solved.answer else _compared(working, part.answer if right else None)
    steps: list[Block] = derived_steps(writer.phrasing, roots)
    if key and solved.answer and not right:
        shown = [
            wording.number(scaled_text(v, solved.answer.scale, key.places)) for v in (key.answer, *key.accept)
        ]
        right = [(shown[0],)]
        others = [Paragraph((wording.text("solution.answers-too", answers="; ".join(shown[1:])),))]
    if right:
        listed = tuple(node for text in right for node in ("; ", *text))[1:]
        steps.append(Paragraph((Strong(wording.inlines("solution.answer", answer=listed)),)))
    if key and key.accept and part.type == "number":
        steps += others
    return writer.solution(part.solution, tuple(steps)) if part.solution else tuple(steps)


def _compared(working: Working, condition: Expression | None) -> list[Term]:
    """The working for each number that a true-or-false statement compares."""

    def sides(node: Node) -> list[Node]:
        if isinstance(node, Operation) and node.operator == "not":
            return sides(node.operands[0])
        return list(node.operands) if isinstance(node, Operation) and node.operator in _COMPARISONS else []

    nodes = sides(condition.tree) if condition else []
    return [working.of_expression(n) for n in nodes if isinstance(evaluate(n, working.draw.scope), Fraction)]
