"""Canvas packages, read back by the importers' rules and marked beside the grader."""

import re
from decimal import Decimal
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from quizgen.authoring.exam import load_exam
from quizgen.checking.refusal import checked_variants
from quizgen.lms.canvas import canvas_package
from quizgen.lms.groups import draw_quiz
from quizgen.lms.quiz import Group
from quizgen.marking.marking import mark_variant
from quizgen.numeric import Fraction, decimal_text
from quizgen.records.document import plain_text
from quizgen.records.paper import LETTERS
from tests.lms.canvas_reader import IMPORTERS, pictures, read_package, shown
from tests.support import EXAMPLES, run, write, write_bank

BANKS = [*sorted((Path(__file__).parents[2] / "banks").glob("*.yaml")), EXAMPLES / "worked.yaml"]
STEP = Decimal("0.0001")
ODD = "a < b & c > d ]]> } # ~ $5 é ñ <b>x</b> &amp;"
ODD_SOURCE = ODD.replace("&amp;", r"\&amp;")


@cache
def drawn(exam, variants=3):
    return draw_quiz(load_exam(str(exam)), variants, "seed", checked_variants)


def exported(folder, *questions, variants=1, exam=None):
    """The quiz as Canvas reads it, and the losses as lines."""
    source = write_bank(folder, *questions)
    if exam:
        source = write(folder / "exam.yaml", f"title: Exam\nbanks: [bank.yaml]\n{exam}\n")
    package = canvas_package(drawn(source, variants))
    return read_package(package.content), "\n".join(f"{one.question}: {one.what}" for one in package.losses)


def only(quiz):
    [[question]] = [group.questions for group in quiz.groups]
    return question


def power_asked(question):
    """The scale, as a student learns it from the question's last line."""
    line = question.text.splitlines()[-1]
    if factor := re.search(r"Multiply it by \\\(10\^\{(\d+)\}", line):
        return int(factor[1])
    return next(
        (n for words, n in (("per cent", 2), ("per thousand", 3), ("per million", 6)) if words in line), 0
    )


def grader(variant, position, response):
    """The share that quizgen gives for this part, answered alone."""
    responses = [response if index == position else "" for index in range(len(variant.parts))]
    return mark_variant(variant, responses, {})[position].points / variant.parts[position].prompt.points


def check_number(question, variant, position):
    part, power = variant.parts[position], power_asked(question)
    key, percent = part.number, part.prompt.scale == "percent"

    def marks(typed):
        meant = Decimal(typed).scaleb(2 * percent - power).normalize()
        if len(meant.as_tuple().digits) == 1:  # Canvas can't tell 0.1 from 0.10, which has enough digits
            meant = meant.quantize(Decimal(10) ** (meant.adjusted() - 1))
        return question.typed(typed), grader(variant, position, f"{meant:f}{'%' * percent}")

    def written(value, places):
        return decimal_text(value * 10**power, places)

    assert key.places - power <= 4
    for places in (key.places - power, 4):
        for answer in (key.answer, *key.accept):
            assert marks(written(answer, places)) == (1, 1)
        for mistake in (one for one in key.mistakes if one.core):
            assert marks(written(mistake.value, places)) == (0, 0), mistake.name
    meant = [(low, high) for low, high in question.ranges if marks(str(low))[1]]
    for low, high in set(question.ranges) - set(meant):
        assert marks(str(low.scaleb(-3))) == marks(str(high.scaleb(-3))) == (1, 1)
    for low, high in meant:
        assert marks(str(low)) == marks(str(high)) == (1, 1)
        assert marks(str(low - STEP)) == marks(str(high + STEP)) == (0, 0)
    for mistake in (one for one in key.mistakes if one.feedback):
        line = f"{written(mistake.value, key.places - power)}: "
        assert line in shown(question.feedback["general_incorrect_fb"])


def check_choices(question, variant, position, losses):
    part = variant.parts[position]
    assert len(question.choices) == len(part.choices)
    for name, text, key in zip(question.choices, part.prompt.choices, part.choices, strict=True):
        assert re.sub(r"\\[()]", "", shown(question.choices[name])) == plain_text(text)
        assert (f"{name}_fb" in question.feedback) == bool(key.feedback)
    every = range(len(part.choices))
    for size in range(1, len(every) + 1 if part.prompt.type == "multiple" else 2):
        for ticks in combinations(every, size):
            own = grader(variant, position, ",".join(LETTERS[tick] for tick in ticks))
            if question.ticked(*ticks) != own:
                assert not all(part.choices[tick].correct for tick in ticks)
                assert any("wrong tick" in loss.what for loss in losses)


@pytest.mark.parametrize("importer", IMPORTERS)
@pytest.mark.parametrize("bank", BANKS, ids=lambda bank: bank.stem)
def test_every_shipped_question_is_marked_as_quizgen_marks_it(bank, importer):
    quiz = drawn(bank)
    for variant in (variant for group in quiz.groups for variant in group.variants):
        package = canvas_package(quiz._replace(groups=(Group("One", (variant,)),)))
        groups = read_package(package.content, importer).groups
        assert [group.points for group in groups] == [part.prompt.points for part in variant.parts]
        for position, (group, part) in enumerate(zip(groups, variant.parts, strict=True)):
            [question] = group.questions
            assert shown(question.feedback["general_fb"])
            if part.choices:
                check_choices(question, variant, position, package.losses)
            elif part.number:
                check_number(question, variant, position)
            else:
                assert question.type == "essay_question"


@pytest.mark.parametrize("bank", BANKS, ids=lambda bank: bank.stem)
def test_a_shipped_bank_fits_whole_in_groups_of_distinct_questions(bank):
    package = canvas_package(drawn(bank))
    quiz = read_package(package.content)
    assert package.questions == sum(len(group.questions) for group in quiz.groups)
    assert len(quiz.groups) == sum(len(group.variants[0].parts) for group in drawn(bank).groups)
    assert not [loss for loss in package.losses if "characters" in loss.what or "prints the" in loss.what]
    for group in quiz.groups:
        seen = {(one.html, frozenset(one.choices.values())) for one in group.questions}
        assert group.pick == 1
        assert len(seen) == len(group.questions)
        for question in group.questions:
            assert all(len(html) <= 5120 for html in question.feedback.values())
            assert set(pictures(question.html + "".join(question.feedback.values()))) <= set(quiz.files)


def test_the_command_writes_a_quiz_that_hides_its_answers(tmp_path):
    out = tmp_path / "quiz.zip"
    result = run(
        "export", BANKS[0].parent / "exams/final.yaml", "--to", "canvas", "--variants", 2, "--out", out
    )
    quiz = read_package(out.read_bytes())
    assert sum(group.points for group in quiz.groups) == 40 == int(quiz.settings["points_possible"])
    safe = {"available": "false", "shuffle_answers": "false", "show_correct_answers": "false"}
    assert (safe | {"hide_results": "always"}).items() <= quiz.settings.items()
    assert "Answer every question." in shown(quiz.settings["description"])
    assert "No follow-through" in result.stdout
    assert "Import Course Content" in result.stdout


@pytest.mark.parametrize(
    ("answer", "scale", "asked", "typed"),
    [
        ("0.00123", "probability", "decimal from 0 to 1", "0.0012"),
        ("0.000123", "probability", "per cent", "0.012"),
        ("0.999877", "probability", "per cent", "99.988"),
        ("0.00000123", "probability", "per thousand", "0.0012"),
        ("0.00000123", "percent", "per thousand", "0.0012"),
        ("0.000000123", "probability", "per million", "0.12"),
        ("1.23e-11", "probability", "10^{9}", "0.012"),
        ("0.00123", "odds", "10^{3}", "1.2300"),
        ("-0.00123", "number", "10^{3}", "-1.23"),
    ],
)
def test_a_small_answer_is_asked_in_a_scale_that_fits(tmp_path, answer, scale, asked, typed):
    question = only(exported(tmp_path, {"answer": answer, "as": scale})[0])
    assert asked in question.text
    assert f"at least {len(typed.partition('.')[2])} decimal places" in question.text
    assert (question.typed(typed), question.typed("0")) == (1, 0)
    assert shown(question.feedback["general_fb"]).rstrip(".").endswith(typed)
    check_number(question, drawn(tmp_path / "bank.yaml", 1).groups[0].variants[0], 0)


def test_a_tolerance_finer_than_four_decimals_is_kept(tmp_path):
    question = only(exported(tmp_path, {"answer": "1/3", "as": "probability", "tolerance": "0.00002"})[0])
    assert "per cent" in question.text
    assert [question.typed(typed) for typed in ("33.331", "33.332", "33.335", "33.336")] == [0, 1, 1, 0]


def test_partial_credit_gets_no_range_and_is_listed(tmp_path):
    question = {
        "answer": "0.5",
        "as": "probability",
        "mistakes": {"slip": {"value": "0.2", "feedback": "Slip."}},
    }
    quiz, losses = exported(tmp_path, question, exam="questions: [q1]\ncredit: {slip: 50%}")
    assert (only(quiz).typed("0.5"), only(quiz).typed("0.2")) == (1, 0)
    assert "q1: 'slip' earns nothing" in losses


def test_awkward_text_survives_everywhere(tmp_path):
    choices = [{"text": ODD_SOURCE, "correct": True, "feedback": ODD_SOURCE}, {"text": "$x<y$"}]
    question = {"text": ODD_SOURCE, "choices": choices, "solution": ODD_SOURCE}
    quiz, _ = exported(tmp_path, question)
    question = only(quiz)
    [right] = question.right
    for html in (question.html, question.choices[right], *question.feedback.values()):
        assert ODD in shown(html)
    assert r"\(x<y\)" in map(shown, question.choices.values())
    titled = drawn(tmp_path / "bank.yaml", 1)._replace(title=f'"{ODD}\x0b')
    assert read_package(canvas_package(titled).content).title == f'"{ODD}'


def shipped(bank, name):
    groups = read_package(canvas_package(drawn(BANKS[0].with_name(f"{bank}.yaml"))).content).groups
    return [group.questions[0] for group in groups if group.title.startswith(name)]


def test_a_tree_is_a_file_in_the_package():
    quiz = read_package(canvas_package(drawn(BANKS[0].with_name("total-probability.yaml"))).content)
    [picture] = pictures(shipped("total-probability", "ferry-tree")[0].html)
    assert b"<svg" in quiz.files[picture]


def test_a_part_carries_what_it_leans_on_and_nothing_later():
    first, second = shipped("updating", "balloon-search")
    assert "The team then searches" not in first.text
    assert re.search("weather balloon.*The drone finds nothing.*Answer this:.*The team", second.text, re.S)
    assert re.search(r"\(a\).*Answer: .*This question:", shown(second.feedback["general_fb"]), re.S)


def test_hidden_cells_name_only_the_parts_that_are_there():
    first, _, third, _ = shipped("tables", "shelter-missing-cells")
    assert (first.html.count(">(a)</td>"), first.html.count(">?</td>")) == (1, 2)
    assert re.findall(r">\((.)\)</td>", third.html) == ["a", "b", "c"]


def telling(first):
    """Part (b) prints the answer to (a). Variants also differ in a number that (a) doesn't use."""
    parts = [
        {"text": "Double {{ n }}.", "answer": "2 * n"},
        {"text": "That makes {{ 2 * n }}. Add {{ m }}.", "answer": "2 * n + m"},
    ]
    return {"params": {"n": first, "m": [1, 2, 3]}, "parts": parts}


def test_no_student_is_told_the_answer_to_another_of_their_questions(tmp_path):
    quiz, losses = exported(tmp_path, telling([11, 13, 15, 17]), variants=12)
    first, second = (group.questions for group in quiz.groups)
    assert (len(first), len(second)) == (2, 6)
    for told in (re.search(r"That makes (\d+)", question.text)[1] for question in second):
        assert not any(question.typed(told) for question in first)
    assert "prints the answer" not in losses


def test_a_told_answer_that_dealing_cannot_hide_is_listed(tmp_path):
    _, losses = exported(tmp_path, telling([11]), variants=3)
    assert "q1: A later part prints the answer to (a)" in losses


@pytest.mark.parametrize(("variants", "sizes", "shared"), [(3, [3, 3], 3), (7, [4, 3], 0)])
def test_parts_share_out_the_variants_where_there_are_enough(tmp_path, variants, sizes, shared):
    parts = [{"text": "Double it.", "answer": "2 * n"}, {"text": "Treble it.", "answer": "3 * n"}]
    question = {"text": "Take {{ n }}.", "params": {"n": list(range(10, 30))}, "parts": parts}
    quiz, _ = exported(tmp_path, question, variants=variants)
    taken = [{re.search(r"Take \d+", one.text)[0] for one in group.questions} for group in quiz.groups]
    assert list(map(len, taken)) == sizes
    assert len(taken[0] & taken[1]) == shared


@pytest.mark.parametrize("counts", [(1, 3), (2, 3), (3, 3), (3, 5)])
def test_a_pool_of_unlike_questions_gives_everyone_the_same_total(tmp_path, counts):
    questions = [
        {"parts": [{"text": f"Part {n} of {q}.", "answer": n} for n in range(1, count + 1)]}
        for q, count in enumerate(counts)
    ]
    questions = [one["parts"][0] if len(one["parts"]) == 1 else one for one in questions]
    quiz, losses = exported(tmp_path, *questions, exam="questions: [{pick: 1, from: [q1, q2], points: 1}]")
    assert sum(group.points for group in quiz.groups) == Fraction(1)
    assert sum(len(group.questions) for group in quiz.groups) == sum(counts)
    assert "q2: Its points become" in losses


def test_what_is_too_long_for_canvas_is_listed(tmp_path):
    wordy = {"answer": 1, "solution": "A long way round.\n\n" * 400 + "The end."}
    quiz, losses = exported(tmp_path, wordy, {"text": "Words. " * 2500, "answer": 1})
    feedback = only(quiz).feedback["general_fb"]
    assert len(feedback) <= 5120
    assert shown(feedback).endswith("The end.")
    assert "q1: Feedback over" in losses
    assert "q2: Variants are left out" in losses
    assert "'q2' is left out" in losses


def test_a_translated_exam_keeps_its_words_and_its_decimal_comma(tmp_path):
    write(tmp_path / "de.yaml", 'paper: {"true": Wahr, "false": Falsch}\n')
    questions = {"type": "true-false", "answer": "1 < 2"}, {"answer": "0.000123", "as": "probability"}
    exam = 'questions: [q1, q2]\nstrings: de.yaml\ndecimal: ","'
    quiz, losses = exported(tmp_path, *questions, exam=exam)
    [claim], [number] = (group.questions for group in quiz.groups)
    assert (claim.type, list(claim.choices.values())) == ("multiple_choice_question", ["Wahr", "Falsch"])
    assert shown(number.feedback["general_fb"]).endswith("that is 0,012.")
    assert number.typed("0.012") == 1
    assert "decimal comma" in losses


@pytest.mark.parametrize(
    ("answer", "scale", "right", "wrong"),
    [
        ("95/167", "probability", "0.569", "0.469"),
        ("95/167", "percent", "56.886", "46.886"),
        ("0.000123", "probability", "0.012", "0.021"),
        ("-4/3", "number", "-1.333", "1.333"),
    ],
)
def test_three_decimals_are_marked_alike_in_every_language(tmp_path, answer, scale, right, wrong):
    question = only(exported(tmp_path, {"answer": answer, "as": scale})[0])
    for thousands in ",.":
        assert (question.typed(right, thousands), question.typed(wrong, thousands)) == (1, 0)
    assert question.typed(right.replace(".", ",")) == 1


def test_no_likely_wrong_answer_passes_for_a_misread_one(tmp_path):
    grams = {"answer": "2.5", "mistakes": {"grams": {"value": "2500", "feedback": "In kilograms."}}}
    assert only(exported(tmp_path, grams)[0]).typed("2500") == 0
    (tmp_path / "zero").mkdir()
    zero = only(exported(tmp_path / "zero", {"answer": "0", "as": "probability"})[0])
    assert (zero.typed("0"), zero.typed("1")) == (1, 0)
