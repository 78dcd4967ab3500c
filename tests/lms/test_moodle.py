"""Moodle exports, read back by Moodle's rules and marked beside quizgen's own grader."""

import re
from fractions import Fraction
from itertools import combinations
from math import ceil, floor

import pytest

from quizgen.authoring.bank import load_bank, shipped_banks
from quizgen.drawing.variants import draw_variant
from quizgen.lms.moodle import moodle_package
from quizgen.lms.quiz import Group, Quiz
from quizgen.marking.marking import mark_variant
from quizgen.numeric import decimal_text
from quizgen.records import document as doc
from quizgen.records.paper import LETTERS, Language, Prompt
from quizgen.records.variant import ChoiceKey, FollowThrough, Mistake, NumberKey, Part, Variant
from quizgen.rendering.math import math_text
from quizgen.rendering.wording import Wording
from tests.lms.moodle_reader import read_moodle, shown

AWKWARD = (
    r"a<b & c ]]> {x} } # ~ $5 café &amp; &#35; \} {1:NUMERICAL:=3} {#1} ______ @@PLUGINFILE@@/x %50% end"
    "\\"
)
LATEX = r"\frac{1}{2} < \{x\} \# ~ {1:2}"
PICTURE = doc.Image("urn.png", "an urn")


def paragraph(*content):
    return (doc.Paragraph(content),)


def number_part(answer="4/7", label="", points=1, scale="probability", places=2, **key):
    prompt = Prompt(label, (), "number", Fraction(points), scale, places - 2 * (scale == "percent"))
    return Part(prompt, paragraph("Divide."), number=NumberKey(Fraction(answer), places, **key))


def choice_part(right, wrong, label="", kind="choice", text=("Option",), feedback=("Because.",)):
    prompt = Prompt(label, (), kind, Fraction(1), choices=(text,) * (right + wrong))
    keys = [ChoiceKey(True, None, None, feedback)] * right + [
        ChoiceKey(False, None, "inverse", feedback)
    ] * wrong
    return Part(prompt, paragraph("Think."), choices=tuple(keys))


def written_part(label):
    return Part(Prompt(label, paragraph("Say why."), "written", Fraction(2)), paragraph("The rubric."))


def variant_of(*parts, text=("A story.",), name="q"):
    return Variant(name, "bank", (), {}, paragraph(*text), parts)


def export(*groups, credit=None, title="Quiz", instructions=(), language=None):
    groups = [group if isinstance(group, Group) else Group(group.question, (group,)) for group in groups]
    quiz = Quiz(
        title, instructions, tuple(groups), credit or {}, Wording(language), {"urn.png": b"urn"}, False
    )
    package = moodle_package(quiz)
    categories = read_moodle(package.content)
    questions = [question for category in categories.values() for question in category]
    assert len(questions) == package.questions
    return package, categories, questions


def typed_numbers(part):
    """The key, each mistake, and the values on both sides of every edge."""
    key, scale = part.number, part.prompt.scale
    step, margin = key.unit / 1000, key.unit if key.tolerance is None else key.tolerance
    answers = (key.answer, *key.accept)
    edges = [answer + side * margin for answer in answers for side in (-1, 1)]
    edges += [end + side * key.unit / 2 for end in key.rounded_early or () for side in (-1, 1)]
    values = [(n * step, 3) for edge in edges for n in range(ceil(edge / step) - 1, floor(edge / step) + 2)]
    values += [(value, extra) for value in answers for extra in (-1, 0, 3)]
    values += [(mistake.value, extra) for mistake in key.mistakes for extra in (0, 2)]
    for value, extra in values:
        if (scale != "number" and value < 0) or (scale == "probability" and value > 1):
            continue  # not the form that is asked for
        for shift in (2, 0) if scale == "percent" else (0,):
            text = decimal_text(value * 10**shift, key.places + extra - shift)
            yield text.rstrip("0").rstrip(".") if "." in text else text


def responses(part):
    """Each as quizgen takes it, and as Moodle does."""
    if not part.choices:
        return [(text, text) for text in typed_numbers(part)]
    sizes = (1, 2, sum(key.correct for key in part.choices), len(part.choices))
    ticks = [
        ticked
        for size in (sizes if part.prompt.type == "multiple" else [1])
        for ticked in combinations(range(len(part.choices)), size)
    ]
    return [(",".join(LETTERS[index] for index in ticked), ticked) for ticked in ticks[:60] + ticks[-60:]]


def assert_marks_alike(variant, question, credit=None):
    parts = [part for part in variant.parts if part.prompt.type != "written"]
    total = sum(part.prompt.points for part in parts)
    for part, box in zip(parts, question.boxes, strict=True):
        assert not box.shuffled
        assert box.weight / sum(b.weight for b in question.boxes) == pytest.approx(part.prompt.points / total)
        for text, response in responses(part):
            alone = [text if one is part else "" for one in variant.parts]
            mark = mark_variant(variant, alone, credit or {})[variant.parts.index(part)]
            share = mark.points / part.prompt.points
            assert box.mark(response) == pytest.approx(share, abs=1e-6), (variant.question, text, mark)
        for key, answer in zip(part.choices, box.answers, strict=False):
            assert_says(answer.feedback, key.feedback)
        for mistake in part.number.mistakes if not part.choices else ():
            if mistake.core and 0 < abs(mistake.value) < 10**15:  # Moodle compares floats
                typed = mistake.value * (100 if part.prompt.scale == "percent" else 1)
                assert box.feedback(decimal_text(typed, part.number.places + 4))
        if not part.choices:  # the answer that Moodle shows as the key
            assert mark_variant(variant_of(part), [box.answers[0].text], {})[0].status == "right"


def assert_says(markup, content):
    text = shown(markup)
    for leaf in doc.leaves(tuple(node for node in content if not isinstance(node, doc.Tree))):
        assert doc.source_text(leaf).strip() in text


@pytest.mark.parametrize("bank", shipped_banks())
@pytest.mark.parametrize(
    ("seeds", "credit"),
    [
        ("12", {}),
        ("3", {"inverse": Fraction(7, 20), "rounded-early": Fraction(1, 2), "few-digits": Fraction(0)}),
    ],
)
def test_every_shipped_question_is_marked_as_quizgen_marks_it(bank, seeds, credit):
    for template in load_bank(bank).templates:
        variants = tuple(draw_variant(template, seed, Wording()) for seed in seeds)
        _, _, questions = export(Group(template.name, variants), credit=credit)
        for variant, question in zip(variants, questions, strict=False):
            assert_says(question.text, variant.text)
            if question.kind != "essay":
                assert_marks_alike(variant, question, credit)
            for part in variant.parts:
                if (part.prompt.type == "written") == (question.kind == "essay"):
                    assert_says(question.solution, part.solution)


@pytest.mark.parametrize("in_cloze", [False, True])
@pytest.mark.parametrize(
    "key",
    [
        {"answer": "0.3", "tolerance": Fraction("0.1")},
        {"answer": "0.57"},
        {"answer": "1/3", "tolerance": Fraction("0.0001")},
        {"answer": "0.000012345", "places": 6},
        {"answer": "-2/3", "scale": "number", "places": 3, "accept": (Fraction(5),)},
        {"answer": "1234567891", "scale": "count", "places": 0},
        {
            "answer": "0.5",
            "scale": "percent",
            "mistakes": (Mistake("joint", Fraction("0.005"), True, ("No.",)),),
        },
    ],
)
def test_edges_hold_in_floating_point(key, in_cloze):
    variant = variant_of(number_part(**key), *[number_part(label="b")] * in_cloze)
    assert_marks_alike(variant, export(variant)[2][0])


@pytest.mark.parametrize(
    ("right", "wrong", "kind"),
    [(7, 3, "multichoice"), (3, 0, "multichoice"), (11, 2, "cloze"), (1, 13, "cloze")],
)
def test_multiple_select_is_exact_whatever_the_number_of_choices(right, wrong, kind):
    variant = variant_of(choice_part(right, wrong, kind="multiple"))
    _, _, (question,) = export(variant)
    assert question.kind == kind
    assert_marks_alike(variant, question)


@pytest.mark.parametrize(("share", "kind"), [("1/2", "multichoice"), ("0.35", "cloze")])
def test_partial_credit_is_exact_on_or_off_moodles_list(share, kind):
    _, _, (question,) = export(variant_of(choice_part(1, 1)), credit={"inverse": Fraction(share)})
    assert (question.kind, question.boxes[0].mark([1])) == (kind, float(Fraction(share)))


def test_fractional_points_keep_their_ratio_and_the_steps_give_their_sum():
    variant = variant_of(number_part(label="a", points="1/2"), number_part(label="b", points="5/4"))
    package, _, (question,) = export(variant)
    assert [box.weight for box in question.boxes] == [2, 5]
    assert '1.75 for "1 q"' in package.next_steps[-1]


@pytest.mark.parametrize("in_cloze", [False, True])
def test_awkward_text_survives_everywhere(in_cloze):
    content = (doc.Math(LATEX), AWKWARD)
    choice = choice_part(1, 2, text=content, feedback=content)
    number = number_part(mistakes=(Mistake("own", Fraction("0.9"), True, content),))
    variants = [
        variant_of(*parts, text=content)
        for parts in ([[choice, number]] if in_cloze else [[choice], [number]])
    ]
    _, _, questions = export(*variants)
    choices, typed = (box for question in questions for box in question.boxes)
    places = [question.text for question in questions]
    if in_cloze:  # a pop-up, which Moodle doesn't typeset
        assert math_text(LATEX) + AWKWARD in shown(typed.feedback("0.9"))
    else:
        places.append(typed.feedback("0.9"))
    places += [text for answer in choices.answers for text in (answer.text, answer.feedback)]
    assert len(choices.answers) == 3
    for markup in places:
        assert rf"\({LATEX}\){AWKWARD}" in shown(markup)


def test_category_names_stay_whole_and_apart():
    names = ["/a/b/", "x<y & z", "é" * 400, "é" * 401]
    _, categories, _ = export(*(variant_of(number_part(), name=name) for name in names), title="/Week 1/2/")
    assert list(categories)[:3] == [("/Week 1/2/",), ("/Week 1/2/", "1 /a/b/"), ("/Week 1/2/", "2 x<y & z")]
    assert [len(questions) for questions in categories.values()] == [0, 1, 1, 1, 1]


def test_pictures_travel_with_the_field_that_shows_them():
    part = choice_part(1, 1, text=(PICTURE,), feedback=(PICTURE,))
    package, _, (alone,) = export(variant_of(part))
    assert (alone.files, package.losses) == ({"urn.png": b"urn"}, [])
    package, _, (cloze,) = export(variant_of(part, part))
    assert cloze.files == {"urn.png": b"urn"}
    assert [(answer.text, answer.feedback) for answer in cloze.boxes[0].answers][1] == ("B", "an urn")
    assert "picture" in package.losses[0].what


def test_a_written_part_becomes_an_essay_beside_the_rest():
    package, categories, (marked, essay) = export(variant_of(number_part(label="a"), written_part("b")))
    assert list(categories)[1:] == [("Quiz", "1 q"), ("Quiz", "1 q (written)")]
    assert (marked.kind, marked.points, essay.kind, essay.points) == ("numerical", 1, "essay", 2)
    assert re.search("Answer only .b.*A story.*Say why", shown(essay.text), re.S)
    assert "rubric" in essay.solution
    assert "rubric" not in essay.text + marked.text + marked.solution
    assert any("essay" in loss.what for loss in package.losses)


def test_a_pool_keeps_its_points_when_only_one_question_has_a_written_part():
    mixed = variant_of(number_part(label="a"), written_part("b"), name="mixed")
    package, _, questions = export(Group("pool", (mixed, variant_of(number_part(points=3)))))
    assert [(question.kind, question.points) for question in questions] == [("essay", 3), ("numerical", 3)]
    assert [loss.question for loss in package.losses if "by hand" in loss.what] == ["mixed"]


def test_follow_through_is_a_loss_unless_the_exam_gives_nothing_for_it():
    later = number_part(label="b", follow_through=(FollowThrough("1 - a", ("a",)),))
    variants = variant_of(number_part(label="a"), later, name="chain"), variant_of(number_part())
    for credit, losers in [({}, ["chain"]), ({"follow-through": Fraction(0)}, [])]:
        losses = export(*variants, credit=credit)[0].losses
        assert [loss.question for loss in losses if "follow-through" in loss.what] == losers


def test_the_question_asks_for_the_form_that_moodle_reads():
    package, _, (odds,) = export(variant_of(number_part(scale="odds")), language=Language(decimal=","))
    assert re.search("one number, with a decimal point.*at least 2 decimal places", shown(odds.text))
    assert "ratio" not in odds.text
    assert [odds.boxes[0].mark(text) for text in ("0.57", "0,57", "4:7", "4/7")] == [1, 0, 0, 0]
    assert any("decimal comma" in loss.what for loss in package.losses)


def test_digits_that_moodle_cannot_count_are_a_loss():
    package, _, (question,) = export(variant_of(number_part("0.1042", places=3)))
    assert [question.boxes[0].mark(text) for text in ("0.10", "0.1", "0.101")] == [1, 1, 0]
    assert any("few-digits" in loss.what for loss in package.losses)
    assert not any("few-digits" in loss.what for loss in export(variant_of(number_part()))[0].losses)


def test_instructions_are_not_among_the_questions_drawn():
    _, categories, _ = export(variant_of(number_part()), instructions=paragraph("No notes."))
    assert [[q.kind for q in category] for category in categories.values()] == [
        ["description"],
        ["numerical"],
    ]
