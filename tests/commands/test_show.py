import json
from fractions import Fraction
from pathlib import Path
from textwrap import indent

import pytest

from tests.support import EXAMPLES, run, show, write, write_bank

RANDOMISED = EXAMPLES / "randomised.yaml"
TEXTBOOK = ["--set", "share=10%", "--set", "hit=0.95", "--set", "false_alarm = 8%"]


def test_json_has_exact_numbers():
    [draw] = show(RANDOMISED, "car-rattle", *TEXTBOOK)
    assert (draw["format"], draw["question"]) == (1, "car-rattle")
    assert draw["params"] == {"share": "1/10", "hit": "19/20", "false_alarm": "2/25"}
    assert draw["text"].startswith("Of the noisy cars at a garage, 10% have")
    [part] = draw["parts"]
    assert (part["exact"], part["unit"]) == ("95/167", "1/100")
    assert {"name": "inverse", "value": "19/20"} in part["mistakes"]
    [right] = [choice for choice in part["choices"] if choice["correct"]]
    assert abs(Fraction(right["text"]) - Fraction(95, 167)) <= Fraction(1, 200)


def test_json_of_parts_without_a_number():
    bank = write_bank(
        Path(),
        {"type": "true-false", "answer": "1 > 2"},
        {"type": "written", "solution": "A rubric."},
        {"choices": [{"text": "Yes", "correct": True}, {"text": "No"}]},
    )
    parts = [draw["parts"][0] for draw in show(bank)]
    assert [(part["exact"], part["unit"]) for part in parts] == [("false", None), (None, None), (None, None)]


def test_a_seed_repeats_its_draws_with_or_without_an_id():
    draws = show(RANDOMISED, "fraud-alert", "--seed", "s", "--draws", 5)
    assert len({draw["text"] for draw in draws}) == 5
    assert draws[0] in show(RANDOMISED, "--seed", "s")


def test_a_fresh_draw_says_how_to_repeat_it():
    first = run("show", RANDOMISED, "car-rattle")
    assert run("show", RANDOMISED, "car-rattle", "--seed", first.stderr.split()[-1]).stdout == first.stdout


def test_the_view_has_the_answer_mistakes_and_solution():
    view = run("show", RANDOMISED, "car-rattle", *TEXTBOOK, "--type", "number").stdout
    for expected in ("Answer: 0.57 (exactly 95/167)", "0.95 inverse", "Solution", "0.167"):
        assert expected in view


def test_source_can_be_pasted_into_another_bank():
    source = run("show", "diagnostics", "fraud-error-rates", "--source").stdout
    copy = write(Path("copy.yaml"), "title: Copy\nquestions:\n" + indent(source, "  "))
    assert show(copy, "--seed", "s") == show("diagnostics", "fraud-error-rates", "--seed", "s")


def test_a_faulty_question_hides_no_other():
    bank = write_bank(Path(), {"answer": "1", "require": ["1 > 2"]}, {"answer": "2"})
    result = run("show", bank, "--json", status=1)
    assert json.loads(result.stdout)["question"] == "q2"
    assert "question q1" in result.stderr


def test_an_unknown_id_gets_the_nearest():
    assert "Did you mean 'car-rattle'" in run("show", RANDOMISED, "car-ratle", status=1).stderr


@pytest.mark.parametrize("arguments", [["car-rattle", "--set", "share"], TEXTBOOK, ["--source", "--json"]])
def test_wrong_usage(arguments):
    assert not run("show", RANDOMISED, *arguments, status=2).stdout


def test_list_names_the_shipped_questions_or_a_files():
    shipped = [json.loads(line) for line in run("list", "--json").stdout.splitlines()]
    assert ("bayes-rule", "car-rattle") in [(line["bank"], line["question"]) for line in shipped]
    bank = write_bank(Path(), {"answer": "1", "tags": ["one", "two"]})
    assert json.loads(run("list", bank, "--json").stdout) == {
        "bank": "bank",
        "question": "q1",
        "tags": ["one", "two"],
    }
    assert run("list", bank).stdout.splitlines()[1].split() == ["bank", "q1", "one,", "two"]
