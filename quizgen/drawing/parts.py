"""One part of a variant: its prompt, its key and its solution."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from quizgen.authoring.order import own_places
from quizgen.authoring.template import PartTemplate
from quizgen.drawing.answers import Derived, solve
from quizgen.drawing.candidates import NumberLine
from quizgen.drawing.choices import Picker
from quizgen.drawing.draw import Draw, Unwanted
from quizgen.drawing.early_rounding import rounded_early
from quizgen.drawing.follow_through import conditions, follow_through
from quizgen.drawing.misreads import misreads
from quizgen.drawing.mistakes import DraftMistake
from quizgen.drawing.usual import usual_answers
from quizgen.numeric import Fraction
from quizgen.records.document import Document, Inlines, plain_text
from quizgen.records.paper import Prompt
from quizgen.records.variant import ChoiceKey, NumberKey, Part, scaled_text
from quizgen.rendering.wording import Wording
from quizgen.solutions.solution import Solution, as_taught
from quizgen.topics.terms import Term, terms_of


class Solved(Struct, frozen=True):
    """A part as far as is needed to decide whether its draw is kept."""

    template: PartTemplate
    text: Document
    answer: Derived | None = None
    choices: tuple[tuple[Inlines, ChoiceKey], ...] = ()


def solve_part(draw: Draw, part: PartTemplate) -> Solved:
    text = draw.question(part.text)
    if part.choices:
        return Solved(part, text, choices=_written_choices(draw, part))
    if part.answer is None or part.type == "written":
        return Solved(part, text)
    if part.type == "true-false":
        holds = part.answer.holds(draw.scope)
        if part.id:
            draw.values[part.id] = holds
        sides = (("paper.true", holds), ("paper.false", not holds))
        return Solved(part, text, choices=tuple(((draw.wording.text(k),), ChoiceKey(v)) for k, v in sides))
    answer = solve(draw, part, part.answer)
    if part.id:
        draw.values[part.id] = answer.value
    return Solved(part, text, answer)


def _written_choices(draw: Draw, part: PartTemplate) -> tuple[tuple[Inlines, ChoiceKey], ...]:
    rights = [bool(choice.correct and choice.correct.holds(draw.scope)) for choice in part.choices]
    if not any(rights):
        raise Unwanted(
            "No choice is right.", "Add a right choice, or widen a 'correct' condition.", part.place
        )
    if part.type != "multiple" and sum(rights) > 1:
        fix = "Make the 'correct' conditions exclude each other, or write 'type: multiple'."
        raise Unwanted("More than one choice is right.", fix, part.place)
    texts = [draw.line(choice.text) for choice in part.choices]
    if len(set(texts)) < len(texts):
        raise Unwanted("Two choices read the same.", "Change one of them.", part.place)
    return tuple(
        (text, ChoiceKey(right, feedback=draw.note(choice.feedback)))
        for text, right, choice in zip(texts, rights, part.choices, strict=True)
    )


def finish_part(draw: Draw, solved: Solved, before: Sequence[Solved], random: Random) -> Part:
    part, answer, choices = solved.template, solved.answer, with_conditions(draw, solved, before)
    key, places, scale = None, None, answer.scale if answer else "number"
    if answer:
        key = number_key(draw, part, answer, before)
        if part.type == "number":
            places = key.places - (2 if scale == "percent" else 0)
        else:
            choices = _generated_choices(draw, part, answer, key, random)
    elif part.choices:
        random.shuffle(moving := choices[: part.shuffled])
        choices = _letters_in_place(moving + choices[part.shuffled :])
    texts = tuple(text for text, _ in choices)
    simplified = part.simplified and part.type == "number"
    prompt = Prompt(
        part.label, solved.text, part.type, part.points, scale, places, texts, part.space, simplified
    )
    solution = solution_of(draw, solved, before)
    keys = tuple(choice for _, choice in choices)
    return Part(prompt, solution.document(key, scale, choices), part.id, key, keys)


def solution_of(draw: Draw, solved: Solved, before: Sequence[Solved]) -> Solution:
    return Solution(draw, solved.template, solved.answer.root if solved.answer else None, _workings(before))


def _workings(parts: Sequence[Solved]) -> list[tuple[PartTemplate, Term]]:
    return [(one.template, one.answer.root) for one in parts if one.answer]


def with_conditions(draw: Draw, solved: Solved, before: Sequence[Solved]) -> list[tuple[Inlines, ChoiceKey]]:
    """A part's own choices, in any order, each with the condition by which it may follow through."""
    earlier = _workings(before)
    if not (earlier and solved.choices and any(found := conditions(draw, solved.template, earlier))):
        return list(solved.choices)
    texts = [draw.line(one.text) for one in solved.template.choices] or [text for text, _ in solved.choices]
    return [(text, replace(key, condition=found[texts.index(text)])) for text, key in solved.choices]


def _letters_in_place(choices: list[tuple[Inlines, ChoiceKey]]) -> list[tuple[Inlines, ChoiceKey]]:
    """A student who answers C must get the choice 'C', whichever of the two they meant."""
    places = own_places([plain_text(text) for text, _ in choices])
    others = (choice for index, choice in enumerate(choices) if index not in places.values())
    return [choices[places[place]] if place in places else next(others) for place in range(len(choices))]


def number_key(draw: Draw, part: PartTemplate, answer: Derived, before: Sequence[Solved]) -> NumberKey:
    """Generated choices don't follow through, and carry their own feedback."""
    precision, typed = answer.precision, part.type == "number"
    earlier = _workings(before)
    # Only where typed: the margin also spaces generated choices, and issued ones must not move.
    taught = terms_of(as_taught(draw, answer.root, earlier)) if typed else []
    return NumberKey(
        answer.value,
        precision.places,
        answer.accept,
        precision.tolerance,
        tuple([mistake.recorded(with_feedback=typed) for mistake in precision.mistakes]),
        rounded_early(terms_of(answer.root), precision.places, answer.scale, taught),
        follow_through(draw, answer.root, earlier) if typed else (),
    )


def picker_for(draw: Draw, part: PartTemplate, answer: Derived, key: NumberKey, random: Random) -> Picker:
    line = NumberLine(key, answer.scale, fixed_places=part.digits is not None)
    usual, mistakes = usual_answers(draw.template)[part.label], answer.precision.mistakes
    return Picker(line, draw.printed, usual, mistakes, misreads(draw, answer.root, random), random)


def _generated_choices(
    draw: Draw, part: PartTemplate, answer: Derived, key: NumberKey, random: Random
) -> list[tuple[Inlines, ChoiceKey]]:
    picker = picker_for(draw, part, answer, key, random)
    line, chosen = picker.line, picker.pick(part.options)
    random.shuffle(chosen)
    places = max(choice.places for choice in chosen)
    choices: list[tuple[Inlines, ChoiceKey]] = []
    for choice in chosen:
        value = line.value(choice)
        text = draw.wording.number(scaled_text(value, answer.scale, places))
        right = choice is line.answer
        choices.append(
            ((text,), ChoiceKey(True, value) if right else wrong_choice(value, choice.mistake, draw.wording))
        )
    return choices


def wrong_choice(value: Fraction, mistake: DraftMistake | None, wording: Wording) -> ChoiceKey:
    if mistake:
        return ChoiceKey(False, value, mistake.name, mistake.explain())
    return ChoiceKey(False, value, feedback=(wording.text("mistakes.filler"),))
