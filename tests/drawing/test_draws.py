"""Params, precision, choices and pools, over many draws."""

import pytest

from quizgen.numeric import read_exact
from tests.support import EXAMPLES, read_csv, run, show, write, write_bank


def part_of(folder, question):
    [draw] = show(write_bank(folder, question))
    return draw["parts"][0]


def test_draws_cover_their_ranges_and_meet_their_conditions(tmp_path):
    params = {"k": {"from": "1", "to": "n", "step": "1"}, "n": ["2", "3"]}
    bank = write_bank(tmp_path, {"params": params, "require": ["k != 2"], "answer": "n + k"})
    drawn = {(draw["params"]["n"], draw["params"]["k"]) for draw in show(bank, "--draws", 60, "--seed", 1)}
    assert drawn == {("2", "1"), ("3", "1"), ("3", "3")}


def test_the_condition_that_failed_most_is_named(tmp_path):
    question = {
        "params": {"n": {"from": "1", "to": "10", "step": "1"}},
        "require": ["n > 1", "n > 99"],
        "answer": "n",
    }
    assert "'n > 99' does not hold" in run("show", write_bank(tmp_path, question), status=1).stderr


@pytest.mark.parametrize(
    ("keys", "unit"),
    [
        ({"answer": "0.3", "as": "probability"}, "1/100"),
        ({"answer": "0.0427", "as": "probability"}, "1/1000"),
        ({"answer": "0.9981", "as": "percent"}, "1/10000"),
        ({"answer": "1", "as": "probability"}, "1/100"),
        ({"answer": "0.505", "as": "probability"}, "1/1000"),  # the complement is close
        ({"answer": "0.5", "as": "probability"}, "1/100"),  # the complement is equal
        ({"answer": "12", "as": "count"}, "1"),
        ({"answer": "674.6757"}, "1/100"),
        ({"answer": "0.0108", "as": "number"}, "1/10000"),
        ({"answer": "0.3", "as": "percent", "digits": "1"}, "1/1000"),
        ({"answer": "1 - binomial(0, 1, 0.96)"}, "1/1000"),
    ],
)
def test_units(tmp_path, keys, unit):
    assert part_of(tmp_path, keys)["unit"] == unit


def test_a_mistake_that_stays_too_close_is_left_out(tmp_path):
    part = part_of(tmp_path, {"answer": "0.50001", "as": "probability"})
    assert (part["unit"], part["mistakes"]) == ("1/10000", [])


def test_an_accepted_value_keeps_mistakes_away(tmp_path):
    part = part_of(tmp_path, {"answer": "0.47", "accept": ["0.52"], "as": "probability"})
    assert part["unit"] == "1/1000"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"answer": "1.2", "as": "probability"}, "out of range"),
        ({"answer": "0.3", "as": "percent", "tolerance": "0.05"}, "could mean 0.05% or 5%"),
        ({"answer": "1/3", "digits": "1", "tolerance": "0.001"}, "correctly rounded answer would be wrong"),
        ({"answer": "1", "text": "Bad $\\frac{1$ math"}, "bank.yaml:6"),
    ],
)
def test_unsound_questions_are_refused(tmp_path, keys, message):
    assert message in run("show", write_bank(tmp_path, keys), status=1).stderr


def test_every_example_draw_is_sound():
    for draw in show(EXAMPLES / "randomised.yaml", "--draws", 40, "--seed", "sound"):
        [part] = draw["parts"]
        answer, unit = read_exact(part["exact"]), read_exact(part["unit"])
        for mistake in part["mistakes"]:
            assert abs(read_exact(mistake["value"]) - answer) >= (1 if unit == 1 else 2 * unit)
        if choices := part["choices"]:
            assert [read_exact(choice["value"]) for choice in choices if choice["correct"]] == [answer]
            assert len({choice["text"] for choice in choices}) == 4
            assert len({len(choice["text"].partition(".")[2]) for choice in choices}) == 1
            assert all(0 <= read_exact(choice["value"]) <= (10000 if unit == 1 else 1) for choice in choices)


@pytest.mark.parametrize("options", [2, 5, 12])
@pytest.mark.parametrize(
    "keys", [{"answer": "0", "as": "probability"}, {"answer": "2", "as": "count"}, {"answer": "-0.5"}]
)
def test_any_number_of_options(tmp_path, options, keys):
    choices = part_of(tmp_path, {**keys, "type": "choice", "options": options})["choices"]
    assert len({choice["text"] for choice in choices}) == options
    assert sum(choice["correct"] for choice in choices) == 1


def test_written_choices_follow_their_conditions(tmp_path):
    choices = [
        {"text": "small", "correct": "n == 1"},
        {"text": "large", "correct": "n == 3"},
        {"text": "odd"},
    ]
    draws = show(
        write_bank(tmp_path, {"params": {"n": ["1", "2", "3"]}, "choices": choices}),
        "--draws",
        40,
        "--seed",
        1,
    )
    keyed = {(d["params"]["n"], c["text"]) for d in draws for c in d["parts"][0]["choices"] if c["correct"]}
    assert keyed == {("1", "small"), ("3", "large")}
    assert {draw["parts"][0]["choices"][0]["text"] for draw in draws} == {"small", "large", "odd"}


def test_overlapping_pools_never_repeat_a_question(tmp_path):
    write_bank(tmp_path, *({"answer": "1"} for _ in range(4)))
    exam = """
        title: Pools
        banks: [bank.yaml]
        shuffle: true
        questions: [{pick: 2, from: [q1, q2, q3, q4]}, {pick: 1, from: [q1, q2]}]
    """
    run(
        "generate",
        write(tmp_path / "exam.yaml", exam),
        "--copies",
        40,
        "--seed",
        1,
        "--format",
        "quiz",
        "--out",
        "out",
    )
    papers = {}
    for row in read_csv(tmp_path / "out/instructor/key.csv"):
        papers.setdefault(row["paper"], []).append(row["question"])
    assert {len(set(questions)) for questions in papers.values()} == {3}
    assert {questions[2] for questions in papers.values()} == {"q1", "q2", "q3", "q4"}
