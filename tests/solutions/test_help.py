"""Hints, and the small questions of step by step."""

import re
from fractions import Fraction
from functools import cache
from statistics import NormalDist

import pytest
from msgspec.structs import replace

from quizgen.authoring.bank import load_bank
from quizgen.drawing.variants import draw_variant
from quizgen.marking.marking import mark_variant
from quizgen.records.document import plain_lines, plain_text
from quizgen.records.variant import scaled_text
from quizgen.rendering.wording import Wording
from quizgen.workflows.show import list_questions
from tests.solutions.drawing import drawn
from tests.support import run, show, write_bank

RATTLE = {
    "id": "rattle",
    "events": {"loose": "loose", "rattles": "rattles"},
    "given": {"P(loose)": "10%", "P(rattles | loose)": "95%", "P(rattles | not loose)": "8%"},
    "text": "The numbers are 10%, 95% and 8%.",
}
ASKED = {**RATTLE, "answer": "P(loose | rattles)"}
PLAIN = {"id": "plain", "params": {"n": [7]}, "text": "Triple {{ n }}.", "answer": "3 * n"}


@cache
def shipped():
    return [draw_variant(one, seed, Wording(), with_hints=True) for one in list_questions() for seed in "12"]


def words(*documents):
    return " ".join(line for document in documents for line in plain_lines(document))


def numbers(text):
    return set(re.findall(r"\d+(?:\.\d+)?", text))


def mark(variant, step, response):
    [result] = mark_variant(replace(variant, parts=(step,)), [response], {})
    return result


def test_every_shipped_number_has_hints_in_words():
    for variant in shipped():
        for part in (part for part in variant.parts if part.number or part.prompt.type == "true-false"):
            assert len(part.hints) >= 2, variant.question
            assert not re.search(r"\? *[-+−×/]|\{\?\}|plain arithmetic", words(*part.hints)), variant.question
            assert len(part.steps) <= 6


def test_no_help_shows_an_answer_that_is_still_to_come():
    for variant in shipped():
        printed = numbers(words(variant.text, *(part.prompt.text for part in variant.parts)))
        printed |= {f"{float(one) / 100:g}" for one in printed}
        for index, part in enumerate(variant.parts):
            feedback = [plain_text(one.feedback) for step in part.steps for one in step.number.mistakes]
            steps = words(*(step.prompt.text + step.solution for step in part.steps))
            shown = numbers(" ".join([words(*part.hints), steps, *feedback])) - printed
            for later in (one for one in variant.parts[index:] if one.number):
                answer = later.number.answer
                assert answer not in [step.number.answer for step in part.steps], variant.question
                if answer.denominator > 1 or answer > 30:  # a small whole number may be there by chance
                    rounded = {scaled_text(answer, "number", later.number.places + more) for more in range(4)}
                    assert not shown & rounded, (variant.question, part.prompt.label)


def test_every_step_takes_its_key_and_the_arithmetic_that_it_shows():
    carried = 0
    for variant in shipped():
        for step in (step for part in variant.parts for step in part.steps):
            assert mark(variant, step, step.answer_text()).status == "right"
            line = re.sub(r"\\frac\{([\d.]+)\}\{([\d.]+)\}", r"\1 / \2", words(step.solution))
            for side in re.split(" [=≈] ", line):
                if re.fullmatch(r"[\d.]+( [-−+×/] [\d.]+)+", side):
                    carried += 1
                    assert mark(variant, step, side).status == "right", (variant.question, line)
            for mistake in step.number.mistakes:
                if step.prompt.scale != "probability" or mistake.value <= 1:
                    typed = scaled_text(mistake.value, "number", step.number.places + 12)
                    assert mark(variant, step, typed).note, (variant.question, line, mistake.name)
    assert carried > 300


def test_bayes_rule_is_asked_in_order_and_diagnosed(tmp_path):
    variant = drawn(tmp_path, ASKED, with_hints=True)
    steps = variant.parts[0].steps
    assert [step.answer_text() for step in steps] == ["0.90", "0.095", "0.072", "0.167"]
    assert "the probability of “loose and rattles”" in words(steps[1].prompt.text)
    assert mark(variant, steps[0], "0.1").note == "complement"
    assert mark(variant, steps[1], "0.95").note == "conditional-for-joint"
    assert mark(variant, steps[2], "0.98").note == "added"
    assert mark(variant, steps[3], "0.095").note == "one-branch"


def test_hints_go_from_the_idea_to_the_rule_to_the_numbers(tmp_path):
    idea, rule, given, *_ = map(words, drawn(tmp_path, ASKED, with_hints=True).parts[0].hints)
    assert not numbers(idea)
    assert "Bayes' rule" in rule
    assert numbers(rule) <= {"1"}
    assert {"0.1", "0.95", "0.08"} <= numbers(given)


def test_the_working_so_far_does_not_repeat_the_formulas(tmp_path):
    _, rule, _, working = map(words, drawn(tmp_path, ASKED, with_hints=True).parts[0].hints)
    assert "P(A and R) = P(A) × P(R | A)" in rule
    assert "P(A and R) = 0.1 × 0.95 = 0.095" in working


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("four-ways-to-work", "Do the same for each of the others.", "written P(late)"),
        ("doping-odds", "the Bayes factor that “positive” gives in favour of “doping”", "the Bayes factor("),
        ("lift-faults-gamma", "Update the prior with the data first.", "in the long run"),
        ("rising-stock", "Bayes' rule", "that the question describes"),
        ("independent-add-ons", "To decide, you still need", "Now finish it"),
    ],
)
def test_hints_suit_what_is_asked(question, said, unsaid):
    hints = words(*next(one for one in shipped() if one.question == question).parts[0].hints)
    assert said in hints
    assert unsaid not in hints


def test_every_part_about_bayes_rule_and_its_groundwork_has_a_hint():
    banks = "foundations tables total-probability bayes-rule diagnostics odds updating concepts"
    questions = {template.id for bank in banks.split() for template in load_bank(bank).templates}
    bare = {one.question for one in shipped() if not all(part.hints for part in one.parts)}
    assert questions
    assert not bare & questions


@pytest.mark.parametrize(
    "answers", [("P(rattles)", "P(loose | rattles)"), ("P(loose | rattles)", "P(rattles)")]
)
def test_no_step_asks_for_another_parts_answer(tmp_path, answers):
    question = {**RATTLE, "parts": [{"text": "Find it.", "answer": answer} for answer in answers]}
    for part in drawn(tmp_path, question, with_hints=True).parts:
        assert "0.095" in [step.answer_text() for step in part.steps]
        assert Fraction("0.167") not in [step.number.answer for step in part.steps]


def test_a_step_may_go_on_from_an_earlier_answer_as_it_was_rounded(tmp_path):
    parts = [{"id": "first", "text": "A", "answer": "10 / 7"}, {"text": "B", "answer": "sqrt(first * 50)"}]
    variant = drawn(tmp_path, {"id": "q", "parts": parts}, with_hints=True)
    [step] = variant.parts[1].steps
    assert variant.parts[0].answer_text() == "1.43"
    assert [mark(variant, step, one).status for one in ("71.5", "71.43", "72")] == ["right", "right", "wrong"]


def test_a_normal_table_gets_every_step_right(tmp_path):
    question = {"id": "q", "text": "A", "variables": {"X": {"normal": {"mean": 50, "sd": 7}}}}
    variant = drawn(tmp_path, {**question, "answer": "P(X > 53)"}, with_hints=True)
    z, area = variant.parts[0].steps
    assert mark(variant, z, "0.43").status == "right"
    assert mark(variant, z, "-0.43").note == "wrong-sign"
    assert mark(variant, area, f"{NormalDist().cdf(0.43):.4f}").status == "right"
    assert mark(variant, area, f"{NormalDist().cdf(0.45):.4f}").status == "wrong"


def test_the_hints_for_a_median_do_not_put_the_data_in_order(tmp_path):
    question = {"params": {"xs": {"data": [31, 57, 43]}}, "text": "{{ xs }}", "answer": "median(xs)"}
    hints = drawn(tmp_path, question, with_hints=True).parts[0].hints
    assert hints
    assert "43" not in words(*hints)


def test_data_that_only_a_histogram_shows_are_not_asked_about():
    for variant in (one for one in shipped() if one.question == "bicycle-repair-histogram"):
        assert [part.steps for part in variant.parts] == [(), ()]


@pytest.mark.parametrize("hints", ["Add *{{ n }}* up.", ["Add *{{ n }}* up.", "Do it thrice."]])
def test_an_authors_hints_replace_the_derived_ones(tmp_path, hints):
    bank = write_bank(tmp_path, {**PLAIN, "hints": hints})
    [variant] = show(bank)
    assert variant["parts"][0]["hints"] == ["Add *7* up.", *["Do it thrice."] * isinstance(hints, list)]
    assert re.search(r"Hint 1\s+Add 7 up", run("show", bank).output)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"hints": "Take {{ m }}."}, "'m'"),
        ({"hints": ["Take {{ 1 / (n - 7) }}."]}, "zero"),
        ({"hints": {"first": "Think."}}, "'hints' can't be a mapping"),
        ({"level": 4}, "from 1 to 3"),
    ],
)
def test_check_reports_faults(tmp_path, keys, problem):
    assert problem in run("check", write_bank(tmp_path, {**PLAIN, **keys}), status=1).output


def test_hints_and_a_level_leave_a_question_unchanged(tmp_path):
    def read(question):
        return load_bank(str(write_bank(tmp_path, question))).templates[0]

    part = {"text": "A", "answer": "2"}
    plain, hinted = read(PLAIN), read({**PLAIN, "hints": "Think.", "level": 2})
    assert (plain.level, hinted.level, hinted.fingerprint) == (None, 2, plain.fingerprint)
    own = [read({"id": "q", "parts": [{**part, **more}]}) for more in ({}, {"hints": "A"}, {"solution": "A"})]
    assert own[0].fingerprint == own[1].fingerprint != own[2].fingerprint
