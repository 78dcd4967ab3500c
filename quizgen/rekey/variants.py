"""Issued Variant + corrected Template -> Variant with a new key."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.authoring.template import PartTemplate, Template
from quizgen.drawing.answers import Derived, scale_of
from quizgen.drawing.draw import Draw
from quizgen.drawing.params import stored
from quizgen.drawing.parts import Solved, number_key, solve_part, with_conditions
from quizgen.drawing.precision import natural_places
from quizgen.errors import BadDraw, QuizgenError
from quizgen.files import shell_word
from quizgen.numeric import exact_text, in_units, short_text
from quizgen.records.document import Paragraph
from quizgen.records.paper import PROBABILITY_SCALES
from quizgen.records.stored import encode
from quizgen.records.variant import ChoiceKey, Part, Variant
from quizgen.rekey.choices import generated_choices, same_answers, same_key, written_choices
from quizgen.rekey.params import Params
from quizgen.rekey.printed import Content, change_text, reads_alike, with_printed_blanks
from quizgen.rendering.wording import Wording
from quizgen.solutions.solution import Solution

NO_ANSWER = "The givens are impossible with the printed numbers, so the question gets full credit"
_AS_ISSUED = "Students answered it as it was issued, so put that back."


class Note(NamedTuple):
    """Something for the instructor to know. Many papers share a `finding`; the `example` is this one's."""

    finding: str
    example: str = ""


def rekey_variant(
    template: Template, issued: Variant, wording: Wording, *, reworded: bool
) -> tuple[Variant, list[Note]]:
    """`reworded` is the instructor's word that a new text asks what the printed one did.

    Ranges and `require` only steer a draw, so they don't count here.
    """
    try:
        return _rekey(template, issued, wording, reworded=reworded)
    except QuizgenError:
        with suppress(QuizgenError):
            return _rekey(
                dataclasses.replace(template, former_rules=True), issued, wording, reworded=reworded
            )
        raise


def _rekey(
    template: Template, issued: Variant, wording: Wording, *, reworded: bool
) -> tuple[Variant, list[Note]]:
    _check_parts(template, issued)
    params = Params(template, issued, wording, reworded=reworded)
    notes = [
        Note(f"Students saw the old value of '{name}', so the key still uses it", example)
        for name, example in params.kept.items()
    ]
    draw = Draw(template, params.values, wording)
    settings = issued.params | {name: stored(value) for name, value in params.values.items()}
    variant = replace(issued, bank=template.bank, tags=template.tags, params=settings)
    try:
        _ = template.has_model and draw.topic
    except BadDraw as error:
        parts = tuple(
            _voided(new, old, wording) for new, old in zip(template.parts, issued.parts, strict=True)
        )
        return replace(variant, parts=parts), [*notes, Note(NO_ANSWER, error.problem)]

    text = draw.question(template.text)
    solved = [_solve(draw, *pair) for pair in zip(template.parts, issued.parts, strict=True)]
    _check_order(issued, solved)
    texts: list[tuple[Content, Content]] = [(issued.text, text)]
    texts += [(old.prompt.text, one.text) for old, one in zip(issued.parts, solved, strict=True)]
    accepted = _accepted_text(draw, issued, texts, reworded=reworded)
    rekeyed = []
    for index, (old, one) in enumerate(zip(issued.parts, solved, strict=True)):
        rekeyed.append(new := _finish(draw, one, solved[:index], old))
        where = f"Part {old.prompt.label}: " if old.prompt.label else ""
        findings = _part_notes(template.parts[index], one, old, new)
        notes += [Note(where + finding, example) for finding, example in findings]
        if one.template.choices:
            texts += zip(old.prompt.choices, (text for text, _ in one.choices), strict=True)
    # The new answer may be meant for the new value, which students didn't see.
    if params.rewritten and not reworded and not all(map(_marked_alike, issued.parts, rekeyed)):
        raise _rewritten(template, f"The answer has changed, and so has the printed '{params.rewritten[0]}'.")
    if edits := "; ".join(change_text(seen, now) for seen, now in texts if seen != now):
        notes.append(Note("The text has changed, and the papers keep what students saw", edits))
    printed = (issued.printed if edits else ()) or tuple(sorted(draw.printed))
    follows = any(part.follows_from for part in rekeyed)
    variant = replace(
        variant, parts=tuple(rekeyed), printed=printed if follows else (), accepted_text=accepted
    )
    return variant, notes


def _accepted_text(
    draw: Draw, issued: Variant, texts: Sequence[tuple[Content, Content]], *, reworded: bool
) -> str:
    """A hash of the bank's text where that is not the printed one, so that it has to be named only once."""
    texts = [(seen, with_printed_blanks(seen, now, draw)) for seen, now in texts]
    change = next((change_text(*pair) for pair in texts if not reads_alike(*pair)), None)
    if change is None:
        return ""
    digest = sha256(encode([now for _, now in texts])).hexdigest()[:16]
    if not reworded and digest != issued.accepted_text:
        raise _rewritten(draw.template, f"The text is not what students read: {change}.")
    return digest


def _marked_alike(old: Part, new: Part) -> bool:
    return old.solution == new.solution if old.prompt.type == "written" else same_key(old, new)


def _rewritten(template: Template, problem: str) -> QuizgenError:
    option = f"--question {shell_word(template.name)}"
    return QuizgenError(problem, f"Put it back. Or, if the bank's answer fits the printed text, add {option}")


def _check_parts(template: Template, issued: Variant) -> None:
    if [part.label for part in template.parts] != [part.prompt.label for part in issued.parts]:
        counts = f"{len(issued.parts)} then, {len(template.parts)} now"
        fix = f"{_AS_ISSUED} To take a part out of the marking, use corrections.yaml."
        raise QuizgenError(f"Its parts are not those that were issued ({counts}).", fix)
    for new, old in zip(template.parts, issued.parts, strict=True):
        was = old.prompt
        if new.type != was.type:
            problem = f"This was issued as type '{was.type}', and is now '{new.type}'."
            raise QuizgenError(problem, f"{_AS_ISSUED} The exam can set a 'type' too.", new.place)
        if was.type in ("choice", "multiple") and bool(new.choices) != (old.number is None):
            source = "generated from 'answer'" if old.number else "written under 'choices'"
            raise QuizgenError(f"This was issued with choices {source}.", _AS_ISSUED, new.place)
        if old.number and (scale := scale_of(template, new)) != was.scale:
            problem = f"This was issued as a '{was.scale}', and its answer is now a '{scale}'."
            raise QuizgenError(problem, f"If that is the same quantity, write 'as: {was.scale}'.", new.place)


def _check_order(issued: Variant, solved: Sequence[Solved]) -> None:
    seen = [part.prompt.text for part in issued.parts]
    for text, one in zip(seen, solved, strict=True):
        if one.text != text and one.text in seen:
            raise QuizgenError("The parts are in another order now.", _AS_ISSUED, one.template.place)


def _solve(draw: Draw, part: PartTemplate, issued: Part) -> Solved:
    if part.choices:
        return Solved(part, draw.question(part.text), choices=tuple(written_choices(draw, part, issued)))
    solved = solve_part(draw, dataclasses.replace(part, digits=_digits(issued)))
    if solved.answer and _is_too_coarse(issued, solved.answer):
        return solve_part(draw, dataclasses.replace(part, digits=None))
    return solved


def _is_too_coarse(issued: Part, answer: Derived) -> bool:
    """Whether a corrected answer to type shows under two digits at the places that the paper asks for."""
    key, value = issued.number, answer.value
    if (
        key is None
        or issued.choices
        or (key.asked_places is None and exact_text(key.answer) == exact_text(value))
    ):
        return False
    size = min(value, 1 - value) if answer.scale in PROBABILITY_SCALES else abs(value)
    return answer.scale != "count" and size > 0 and in_units(size, answer.precision.places) < 10


def _asked_places(part: Part) -> int | None:
    key = part.number
    return None if key is None else key.places if key.asked_places is None else key.asked_places


def _digits(part: Part) -> int | None:
    places = _asked_places(part)
    return places - 2 if places and part.prompt.scale == "percent" else places


def _finish(draw: Draw, solved: Solved, before: Sequence[Solved], issued: Part) -> Part:
    part, answer = solved.template, solved.answer
    key = number_key(draw, part, answer, before) if answer else None
    keys = tuple(choice for _, choice in with_conditions(draw, solved, before))
    if key and key.places != (asked := _asked_places(issued)):
        key = replace(key, asked_places=asked)
    if key and answer and issued.choices:
        keys = generated_choices(issued, key, answer.precision.mistakes, draw.wording)
    voided = bool(keys) and not any(choice.correct for choice in keys)
    earlier = [(one.template, one.answer.root) for one in before if one.answer]
    choices = [] if voided else list(zip(issued.prompt.choices, keys, strict=True))
    solution = Solution(draw, part, answer.root if answer else None, earlier)
    document = solution.document(key, issued.prompt.scale, choices)
    return Part(replace(issued.prompt, points=part.points), document, part.id, key, keys, voided=voided)


def _voided(part: PartTemplate, issued: Part, wording: Wording) -> Part:
    issued = replace(issued, prompt=replace(issued.prompt, points=part.points))
    if part.type == "written":
        return issued
    return replace(
        issued,
        solution=(Paragraph((wording.text("solution.impossible"),)),),
        number=issued.number and replace(issued.number, mistakes=(), rounded_early=None, follow_through=()),
        choices=tuple(ChoiceKey(False, choice.value) for choice in issued.choices),
        voided=True,
    )


def _part_notes(part: PartTemplate, solved: Solved, old: Part, new: Part) -> Iterator[Note]:
    if new.voided:
        yield Note("No printed choice is right, so it gets full credit")
    elif part.type == "choice" and len(right := new.answer_text()) > 1:
        yield Note("More than one printed choice is right, and each gets full credit", ", ".join(right))
    if old.prompt.points != part.points:
        yield Note(f"The points go from {short_text(old.prompt.points)} to {short_text(part.points)}")
    if part.digits is not None and old.number and part.digits != _digits(old):
        yield Note("'digits' has changed, but the papers keep the precision that they printed")
    if part.type != "true-false" and old.choices and len(old.choices) != (len(part.choices) or part.options):
        yield Note("The number of choices has changed, but the papers keep those that they printed")
    if not (solved.answer and old.number and new.number) or same_answers(old.number, new.number):
        return
    if new.voided:
        return
    for name in dict.fromkeys(mistake.name for mistake in solved.answer.precision.crowding):
        yield Note(f"At the printed precision the mistake '{name}' is too near the answer to tell apart")
    if new.number.asked_places is not None:
        yield Note("The printed precision is too coarse for the new answer, so the key has more places")
    elif part.digits is None and natural_places(new.number.answer, new.prompt.scale) > new.number.places:
        yield Note("The printed precision is coarse for the new answer, so marking is lenient")
