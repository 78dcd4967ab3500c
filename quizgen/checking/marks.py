"""Right, mistaken and unreadable answers, put through the real grader."""

from collections.abc import Iterator

from quizgen.authoring.template import PartTemplate
from quizgen.checking.findings import Finding, Severity, part_name
from quizgen.checking.sampling import VARIANTS_STUDIED, Issued, Sample
from quizgen.drawing.variants import Attempt
from quizgen.marking.marking import mark_variant
from quizgen.records.marks import Mark
from quizgen.records.paper import LETTERS
from quizgen.records.variant import Variant, scaled_text

_VARIANTS_MARKED_BRIEFLY = 2
_UNREADABLE = "no idea @ all"
_COSTLY_SHARE = 0.25  # of draws lost to an author's margin


def marking_faults(sample: Sample, *, briefly: bool = False) -> Iterator[Finding]:
    """`briefly` is enough to find errors, except where an author's margin may let a mistake in."""
    distinct = sample.distinct()
    if briefly and not any(map(_margin, sample.template.parts)):
        distinct = distinct[:_VARIANTS_MARKED_BRIEFLY]
    crowded = [one for one in distinct[VARIANTS_STUDIED:] if one.attempt.crowded]
    for index, part in enumerate(sample.template.parts):
        if part.type == "written":
            continue
        findings = [f for one in distinct[:VARIANTS_STUDIED] + crowded for f in _marked(one, index, part)]
        yield from findings or _costly_margin(sample, index, part)


def _mark(variant: Variant, index: int, response: str) -> Mark:
    """The other parts are blank, so that nothing follows through."""
    responses = [response if other == index else "" for other in range(len(variant.parts))]
    return mark_variant(variant, responses, {})[index]


def _marked(one: Issued, index: int, template: PartTemplate) -> Iterator[Finding]:
    part, answer = one.variant.parts[index], one.attempt.parts[index].answer
    expected = {part.answer_text(): "right", _UNREADABLE: "unreadable"}
    if part.prompt.type != "multiple":
        expected |= {LETTERS[at]: "wrong" for at, choice in enumerate(part.choices) if not choice.correct}
    if answer and not part.choices:
        precision = answer.precision
        expected |= {scaled_text(value, answer.scale, precision.places): "right" for value in answer.accept}
        for mistake in (*precision.crowding, *precision.mistakes):
            response = scaled_text(mistake.value, answer.scale, precision.places)
            if mistake.core and _mark(one.variant, index, response).status == "right":
                yield _lets_in(one, template, mistake.name, response)
    for response, status in expected.items():
        if (found := _mark(one.variant, index, response).status) != status:
            yield Finding(
                "error",
                f"not marked {status}",
                template.place,
                f"The grader marks '{response}' as {found} in {part_name(template.label)}; it is {status}.",
                "Use less extreme numbers, and choices that can't be mistaken for each other's letters.",
                (one.params,),
            )


def _margin(part: PartTemplate) -> str | None:
    """The key with which the author overrides the precision."""
    return "tolerance" if part.tolerance else "digits" if part.digits is not None else None


def _lets_in(one: Issued, part: PartTemplate, mistake: str, response: str) -> Finding:
    problem = f"The mistake '{mistake}' gives {response}, which gets full marks in {part_name(part.label)}."
    severity: Severity = "warning"
    fix = "Change the numbers so that the mistake lands further from the answer."
    if margin := _margin(part):
        severity = "error"
        fix = f"Tighten '{margin}', or remove it: each variant then gets its own precision."
    return Finding(severity, "lets a mistake in", part.place, problem, fix, (one.params,))


def _costly_margin(sample: Sample, index: int, part: PartTemplate) -> Iterator[Finding]:
    """Redraws keep such a margin from harming marks, at the price of the question's variety."""
    sound = [(params, outcome) for params, outcome in sample.trials if isinstance(outcome, Attempt)]
    lost = [
        (params, mistake)
        for params, attempt in sound
        if (answer := attempt.parts[index].answer)
        for mistake in answer.precision.crowding[:1]
    ]
    if _margin(part) and sample.drawn and len(lost) > max(_COSTLY_SHARE * len(sound), 10):
        params, mistake = lost[0]
        yield Finding(
            "warning",
            "costly margin",
            part.place,
            f"With this '{_margin(part)}', a core mistake such as '{mistake.name}' comes too close to the "
            f"answer in {len(lost) / len(sound):.0%} of draws, which are redrawn.",
            f"Tighten '{_margin(part)}', or remove it: each variant then gets its own precision.",
            (params,),
        )
