"""Issued Variant + corrected Template -> Variant with a new key."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.authoring.template import PartTemplate, Template
from quizgen.drawing.answers import scale_of
from quizgen.drawing.draw import Draw
from quizgen.drawing.params import stored
from quizgen.drawing.parts import Solved, number_key, solve_part
from quizgen.drawing.precision import natural_places
from quizgen.drawing.solution import Solution
from quizgen.drawing.text import Writer
from quizgen.drawing.working import Working
from quizgen.errors import BadDraw, QuizgenError
from quizgen.numeric import short_text
from quizgen.records.document import Document, Inlines, Paragraph
from quizgen.records.variant import ChoiceKey, Part, Variant
from quizgen.rekey.choices import generated_choices, same_answers, written_choices
from quizgen.rekey.params import Params
from quizgen.rekey.printed import bare, numbers_in
from quizgen.rendering.wording import Wording

NO_ANSWER = "The givens are impossible with the printed numbers, so the question gets full credit"
_AS_ISSUED = "Students answered it as it was issued, so put that back."
_CONTEXT, _EXCERPT = 25, 70


class Note(NamedTuple):
    """Something for the instructor to know. Many papers share a `finding`; the `example` is this one's."""

    finding: str
    example: str = ""


def rekey_variant(template: Template, issued: Variant, wording: Wording) -> tuple[Variant, list[Note]]:
    """Ranges and `require` only steer a draw, so they don't count here."""
    _check_parts(template, issued)
    params = Params(template, issued, wording)
    notes = [
        Note(f"Students saw the old value of '{name}', so the key still uses it", example)
        for name, example in params.kept.items()
    ]
    draw = Draw(template, params.values, wording)
    settings = issued.params | {name: stored(value) for name, value in params.values.items()}
    variant = replace(issued, bank=template.bank, tags=template.tags, params=settings)
    try:
        _ = template.model and draw.model
    except BadDraw as error:
        parts = tuple(
            _voided(new, old, wording) for new, old in zip(template.parts, issued.parts, strict=True)
        )
        return replace(variant, parts=parts), [*notes, Note(NO_ANSWER, error.problem)]

    writer, working = Writer(draw), Working(draw)
    texts: list[tuple[Document | Inlines, Document | Inlines]] = [
        (issued.text, writer.question(template.text))
    ]
    solved = [_solve(writer, working, *pair) for pair in zip(template.parts, issued.parts, strict=True)]
    _check_order(issued, solved)
    rekeyed = []
    for index, (old, one) in enumerate(zip(issued.parts, solved, strict=True)):
        rekeyed.append(new := _finish(writer, working, one, solved[:index], old))
        where = f"Part {old.prompt.label}: " if old.prompt.label else ""
        findings = _part_notes(template.parts[index], one, old, new)
        notes += [Note(where + finding, example) for finding, example in findings]
        texts.append((old.prompt.text, one.text))
        if one.template.choices:
            texts += zip(old.prompt.choices, (text for text, _ in one.choices), strict=True)
    reworded = dict(_text_note(bare(seen), bare(now)) for seen, now in texts if seen != now)
    printed = (issued.printed if reworded else ()) or tuple(sorted(draw.printed))
    follows = any(part.number and part.number.follow_through for part in rekeyed)
    variant = replace(variant, parts=tuple(rekeyed), printed=printed if follows else ())
    return variant, [*notes, *map(Note._make, reworded.items())]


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


def _solve(writer: Writer, working: Working, part: PartTemplate, issued: Part) -> Solved:
    if part.choices:
        return Solved(part, writer.question(part.text), choices=tuple(written_choices(writer, part, issued)))
    if issued.number:
        part = dataclasses.replace(part, digits=_digits(issued))
    return solve_part(writer, working, part)


def _digits(part: Part) -> int | None:
    return part.number.places - (2 if part.prompt.scale == "percent" else 0) if part.number else None


def _finish(writer: Writer, working: Working, solved: Solved, before: Sequence[Solved], issued: Part) -> Part:
    part, answer = solved.template, solved.answer
    key = number_key(working, part, answer, before) if answer else None
    keys = tuple(choice for _, choice in solved.choices)
    if key and answer and issued.choices:
        keys = generated_choices(issued, key, answer.precision.mistakes, writer.draw.wording)
    voided = bool(keys) and not any(choice.correct for choice in keys)
    earlier = [(one.template, one.answer.root) for one in before if one.answer]
    choices = [] if voided else list(zip(issued.prompt.choices, keys, strict=True))
    solution = Solution(writer, working, part, answer.root if answer else None, earlier)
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
    if part.digits is None and natural_places(new.number.answer, new.prompt.scale) > new.number.places:
        yield Note("The printed precision is coarse for the new answer, so marking is lenient")


def _text_note(seen: str, now: str) -> Note:
    differences = (at for at, (one, other) in enumerate(zip(seen, now, strict=False)) if one != other)
    start = max(next(differences, min(len(seen), len(now))) - _CONTEXT, 0)
    before, after = (
        ("..." if start else "")
        + text[start : start + _EXCERPT]
        + ("..." if text[start + _EXCERPT :] else "")
        for text in (seen, now)
    )
    finding = "The text has changed, and the papers keep what students saw"
    if numbers_in(seen) != numbers_in(now):
        finding = "A number in the text has changed: check that the key fits the one that students saw"
    return Note(finding, f"'{before}' is now '{after}'")
