"""The order of questions, for simulated students."""

from functools import cache
from itertools import groupby
from random import Random

import pytest

from quizgen.authoring.bank import shipped_banks
from quizgen.practice.course import Course
from quizgen.practice.round import Round
from quizgen.records.history import History
from quizgen.rendering.wording import Wording
from quizgen.workflows.show import list_questions
from tests.practice.rounds import RATTLE, asked, bank, history, play, said, seven


@cache
def shipped():
    return Course(list_questions())


def sequence(chance_right, seed, count):
    """The questions for a student who gets each part right with that chance, and otherwise gives up."""
    round_, random, entries = Round(shipped(), Wording(), History(), str(seed), id), Random(seed), []
    for _ in range(count):
        question = round_.ask()
        for part in question.variant.parts:
            response = part.answer_text() if random.random() < chance_right else ""
            if response and part.prompt.type == "true-false":
                response = "true" if part.choices[0].correct else "false"
            round_.count(question, [question.mark(response)], 0)
        round_.finish(question)
        entries.append(question.entry)
    return entries


@pytest.mark.parametrize("seed", range(3))
def test_a_strong_student_meets_every_topic_in_order_within_25_questions(seed):
    entries = sequence(1, seed, 25)
    assert [topic for topic, _ in groupby(entry.topic for entry in entries[:24])] == shipped_banks()
    assert [entry.level for entry in entries[:4]] == [1, 3, 1, 3]


@pytest.mark.parametrize("seed", range(3))
def test_a_weak_student_stays_with_the_basics(seed):
    entries = sequence(0.25, seed, 25)
    assert {entry.topic for entry in entries} <= {"foundations", "counting"}
    levels = [entry.level for entry in entries]
    assert levels.count(1) > len(levels) / 2 and levels.count(3) <= 3
    fixed = [entry.name for entry in entries if entry.fixed]
    assert len(fixed) == len(set(fixed))


def ladder(topic):
    return [{**seven(f"{topic}{level}{copy}", topic), "level": level} for level in (1, 2, 3) for copy in "ab"]


def rungs(result):
    return [name[:2] for name in asked(result)]


def test_right_answers_climb_and_misses_drop_back_even_to_the_topic_before():
    path = bank(*ladder("x"), *ladder("y"))
    assert rungs(play(path, 7, 7, 0, 0)) == ["x1", "x3", "y1", "y1", "x2"]
    assert rungs(play(path, 7, 0, 0, options=["--seed", 1])) == ["x1", "x3", "x2", "x1"]


def test_the_next_round_goes_on_from_the_same_level_and_a_seeded_one_leaves_it():
    path = bank(*ladder("x"), *ladder("y"))
    play(path, 7, 7, 7)
    play(path, 0, 0, options=["--seed", 1])
    assert history()["levels"] == {"x": 4, "y": 3}


def test_a_level_comes_from_the_length_of_the_solution():
    answers = {"long": "P(muffler | rattle)", "short": "P(not muffler)", "middle": "P(rattle)"}
    path = bank(*({**RATTLE, "id": name, "answer": answer} for name, answer in answers.items()))
    levels = {entry.template.id: entry.level for entry in Course(list_questions([str(path)])).entries("bank")}
    assert levels == {"short": 1, "middle": 2, "long": 3}


def test_a_fixed_question_is_asked_once_in_a_round():
    path = bank(*({"id": name, "text": f"Item {name}.", "answer": "7"} for name in "abc"))
    result = play(path, *[0] * 6)
    assert sorted(asked(result)) == ["a", "b", "c"]
    assert "That was the last question." in said(result)
