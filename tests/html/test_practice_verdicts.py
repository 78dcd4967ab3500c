"""The practice page gives the marker's verdict, or none."""

import random
from collections import Counter
from pathlib import Path

import pytest

from quizgen.marking.marking import mark_variant
from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction, decimal_text, in_units
from quizgen.practice.course import name_of
from quizgen.practice.round import Asked
from quizgen.practice_page.packs import pack, page_variants
from quizgen.practice_page.page import practice_html
from quizgen.records.paper import LETTERS
from quizgen.records.readings import Numeric
from quizgen.records.variant import scaled_text
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.paper import typing_rules
from quizgen.rendering.verdicts import diagnosis
from quizgen.rendering.wording import Wording
from quizgen.workflows.show import list_questions
from tests.html.test_unreadable import SCALES, invented_cases, prompt_of
from tests.support import CASES, read_csv, run, write, write_bank
from tests.terminal.papers import prompt

pytestmark = pytest.mark.only_in("chromium")

UNREADABLE = ["0.5 or 0.6", "O.5", "1/0", "3/4/2026", "no idea"]
# A bare 0.83 matches the first as a percentage, and the second, more nearly, at face value.
TWO_SCALES = {
    "small": {"value": "0.008", "feedback": "Small."},
    "large": {"value": "0.83", "feedback": "Large."},
}
VERDICTS = """unpacked(settings.entries.find(entry => entry.name === arguments[0])).then(([{parts}]) =>
    arguments[1].map(([at, step, responses]) => {
        const given = responses.map((text, index) => {
            const part = step === null ? parts[index] : parts[at].steps[step];
            const ticked = [...text].map(one => settings.letters.indexOf(one));
            return {part, response: part.choices.length ? ticked : text};
        });
        const {part, response} = given.pop();
        const verdict = verdictOf(part, response, new Map(given.map(one => [one.part.label, one])));
        return [verdict.status, verdict.note, verdict.why];
    }))"""


def plain_responses(part):
    """Every choice, or the key, its mistakes, and both sides of each edge of the right range."""
    if part.prompt.type == "multiple":
        letters = LETTERS[: len(part.choices)]
        return [part.answer_text(), letters, letters[:2], letters[1:], *letters]
    if part.choices:
        return list(LETTERS[: len(part.choices)])
    key, scale = part.number, part.prompt.scale
    margin, hair = key.tolerance or key.unit, key.unit / 1000
    fine = Fraction(in_units(key.answer, key.places + 3), 10 ** (key.places + 3))
    edges = [fine + side * margin + step * hair for side in (-1, 1) for step in (-1, 0, 1)]
    values = [key.answer, *(one.value for one in key.mistakes), *(key.rounded_early or ())]
    return [scaled_text(value, scale, key.places) for value in values] + [
        scaled_text(edge, scale, key.places + 3) for edge in edges
    ]


def other_responses(part):
    """The key and a mistake in other forms, other scales and fewer digits."""
    if part.choices:
        return []
    key, forms = part.number, []
    for value in (key.answer, *(one.value for one in key.mistakes[:2])):
        near = value.limit_denominator(10**6)
        forms += [f"{near.numerator}/{near.denominator}", decimal_text(value, 4).replace(".", ",")]
        forms += [decimal_text(value, 2), decimal_text(value, 2) + "0", decimal_text(100 * value, 2)]
    return forms + UNREADABLE


def cases_of(variant):
    """Each is a part's place, a step's, the responses so far, and whether the page must give a verdict."""
    for at, part in enumerate(variant.parts):
        if part.prompt.type == "written":
            continue
        blank, shown = [""] * at, [one.answer_text() for one in variant.parts[:at]]
        yield from ((at, None, [*blank, text], True) for text in plain_responses(part))
        yield from ((at, None, [*blank, text], False) for text in other_responses(part))
        if part.follows_from:
            slipped = [plain_responses(one)[1] if one.number else "" for one in variant.parts[:at]]
            used = [one for one in variant.parts if one.prompt.label in part.follows_from]
            typed = part.prompt.type != "multiple" and not any(one.choices for one in used)
            for earlier, certain in ((shown, typed), (slipped, False)):
                yield from ((at, None, [*earlier, text], certain) for text in plain_responses(part))
        for number, step in enumerate(part.steps):
            yield from ((at, number, [text], True) for text in plain_responses(step)[:3])


def compare(page, templates):
    """How often each of the page's verdicts met each of the marker's."""
    seen, differing = Counter(), []
    for template in templates:
        [variant] = page_variants(template, 1, "1", Wording())
        cases = list(cases_of(variant))
        verdicts = page.evaluate(VERDICTS, name_of(template), cases)
        for (at, step, responses, certain), (status, note, why) in zip(cases, verdicts, strict=True):
            *earlier, text = responses
            asked = Asked(None, variant, None, earlier, [])
            part = variant.parts[at] if step is None else variant.parts[at].steps[step]
            mark = asked.mark(text) if step is None else asked.mark_step(part, text)
            seen[status, mark.status] += 1
            if status in ("uncertain", "mismatch"):
                agrees = not certain or mark.status == "unreadable"
            elif any(earlier) and status == "right":  # it may be right for two reasons
                agrees = mark.status == "right"
            else:
                reason = diagnosis(part, mark, read_response(text, part.prompt), Wording())
                agrees = (status, note) == (mark.status, mark.note) and (
                    status == "right" or why == HtmlWriter(template.images).blocks(reason)
                )
            if not agrees:
                differing.append((template.id, at, step, responses, status, note, mark.status, mark.note))
    assert differing == []
    return seen


def test_every_shipped_question_is_marked_as_the_marker_marks_it(visit):
    templates = list_questions()  # without the command, which would spend a minute on checking them
    packs = {template: pack(template, 1, "1", Wording()) for template in templates}
    seen = compare(visit(write(Path("page.html"), practice_html("", packs, (), Wording()))), templates)
    assert min(seen["right", "right"], seen["wrong", "wrong"], seen["uncertain", "unreadable"]) > 500
    assert seen["partial", "partial"]
    assert seen["uncertain", "right"] + seen["uncertain", "wrong"] < seen.total() / 100


def test_tolerances_and_the_markers_doubts(visit):
    bank = write_bank(
        Path(),
        {"answer": "1/8", "tolerance": 0, "as": "number"},
        {"answer": "0.25", "tolerance": "2%", "as": "percent"},
        {"answer": "0.375", "as": "number", "text": "Ten percent of 3.75."},
        {"answer": "choose(52, 13)", "as": "count"},
        {"answer": "-2.5", "as": "number"},
        {"answer": "1/12", "as": "odds"},
        {"answer": "0.07", "as": "percent", "mistakes": TWO_SCALES},
    )
    run("export", bank, "--to", "web", "--variants", 1, "--seed", 1, "--out", "page.html")
    page, templates = visit(Path("page.html")), list_questions([str(bank)])
    compare(page, templates)
    for index, text, expected in [(0, "1/8", "right"), (2, "37.5", "unreadable"), (5, "0.25", "unreadable")]:
        [variant] = page_variants(templates[index], 1, "1", Wording())
        [[status, *_]] = page.evaluate(VERDICTS, name_of(templates[index]), [[0, None, [text]]])
        assert mark_variant(variant, [text], {})[0].status == expected
        assert status == expected.replace("unreadable", "uncertain")


def invented_arithmetic(count):
    draw = random.Random(2)
    numbers = [
        "1",
        "2",
        "3",
        "100",
        "57",
        "0.5",
        ".25",
        "0,4",
        "1,200",
        "1.200",
        "5%",
        "(1 - 0.2)",
        "-3",
        "10",
    ]
    for _ in range(count):
        text = draw.choice(numbers)
        for _ in range(draw.randrange(4)):
            text += draw.choice([*"+-*/^:×", " - ", " / "]) + draw.choice(numbers)
        yield text, prompt(scale=draw.choice(SCALES), simplified=draw.random() < 0.1)


def test_a_value_that_the_page_reads_is_the_markers(visit):
    run("export", write_bank(Path(), {"answer": "0.5"}), "--to", "web", "--out", "page.html")
    table = [(row["response"], prompt_of(row)) for row in read_csv(CASES / "readings.csv")]
    cases = [case for case in table if case[1].type == "number"]
    cases += [*invented_cases(2000, seed=3), *invented_arithmetic(3000)]
    values = visit(Path("page.html")).evaluate(
        """arguments[0].map(one => readValue(...one)).map(reading => reading &&
            Object.values(reading).map(all => all.map(one => [one.value.join("/"), one.places])))""",
        [[text, typing_rules(asked, Wording())] for text, asked in cases],
    )
    read = [(case, value) for case, value in zip(cases, values, strict=True) if value]
    differing = []
    for (text, asked), (amounts, unscaled) in read:
        reading = read_response(text, asked)
        own = [{Fraction(value): places for value, places in found} for found in (amounts, unscaled)]
        theirs = [dict(reading.amounts), dict(reading.unscaled)] if isinstance(reading, Numeric) else []
        if asked.scale not in ("probability", "percent"):  # where the places typed make no difference
            own, theirs = list(map(set, own)), list(map(set, theirs))
        if own != theirs:
            differing.append((text, asked.scale, own, reading))
    assert differing == []
    assert {"95/167", "0,57", "57%", "49:199", "0.1*0.95/0.167"} <= {text for (text, _), _ in read}
    assert len(read) > 1500
