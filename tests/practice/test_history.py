import json
from collections import Counter
from functools import reduce
from random import Random

import pytest
from locket import lock_file

from quizgen.authoring.bank import load_bank
from quizgen.practice.coach import Coach
from quizgen.practice.course import Course
from quizgen.records.history import PASSED, History, Outcome, Standing
from quizgen.terminal import history_file as storage
from tests.practice.rounds import asked, bank, history, history_file, play, said, seven
from tests.support import write


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": 1, "sco', b"\xff\xfe", b"[]", b"{}", b'{"format": 1, "scores": {"a": [900]}}'],
)
def test_a_damaged_history_is_set_aside_each_time(damage):
    history_file().parent.mkdir()
    for number in (1, 2):
        history_file().write_bytes(damage)
        assert f"history.damaged-{number}.json" in play(bank(seven("a")), 7).stderr
    assert [path.read_bytes() for path in history_file().parent.glob("*damaged*")] == [damage] * 2
    assert history()["scores"] == {"bank": [100]}


def test_a_newer_history_is_left_alone():
    newer = json.dumps({"format": 2, "scores": "in another shape"})
    write(history_file(), newer)
    result = play(bank(seven("a")), 7, 7)
    assert result.stderr.count("from a newer quizgen") == 1
    assert "44%" in said(result)
    assert history_file().read_text(encoding="utf-8") == newer


def test_a_folder_that_cannot_be_written_does_not_stop_practice():
    write(history_file().parent, "a file where the folder should be")
    result = play(bank(seven("a")), 7, 7)
    assert result.stderr.count("can't be saved") == 1
    assert "2 of 2 right" in said(result)


def test_an_answer_that_met_a_held_lock_is_saved_with_the_next(monkeypatch):
    monkeypatch.setattr(storage, "_LOCK_SECONDS", 0)
    warnings = []
    saving = storage.HistoryFile(history_file(), lambda key, file: warnings.append(key))
    history_file().parent.mkdir(parents=True, exist_ok=True)
    with lock_file(history_file().with_suffix(".lock")):
        saving.add(Outcome("odds", "bank:a", "", 0))
    saving.add(Outcome("odds", "bank:a", "", 100))
    assert (warnings, history()["scores"]) == (["history-unsaved"], {"odds": [0, 100]})


def after(outcomes):
    return reduce(History.after, outcomes, History())


def test_the_history_is_bounded_and_forgets_the_oldest():
    many = [Outcome(f"t{n}", f"q{n}", "", 0) for n in range(300)]
    kept = after(many + [Outcome("t299", "q0", "", 100)] * 30)
    assert list(kept.scores) == [f"t{n}" for n in range(100, 300)]
    assert kept.scores["t299"] == (100,) * 20
    assert [miss.question for miss in kept.misses] == [f"q{n}" for n in range(250, 300)]


def first_choices(questions, past):
    course = Course(load_bank(str(bank(*questions))).templates)
    return Counter(Coach(course, Random(seed)).choose(past).template.id for seed in range(600))


def test_once_all_topics_are_passed_the_weaker_come_up_more():
    scores = [Outcome("weak", "old", "", 0), Outcome("strong", "old", "", 100)] * 5
    past = after([*scores, Standing("weak", PASSED), Standing("strong", PASSED)])
    times = first_choices([seven(name, name) for name in ("weak", "strong")], past)
    assert times["weak"] > 5 * times["strong"] > 0


def test_a_history_without_levels_goes_on_from_its_first_topic_that_is_not_mastered():
    write(history_file(), json.dumps({"format": 1, "scores": {"x": [100] * 6, "y": [0, 100], "z": [0]}}))
    assert asked(play(bank(seven("a", "x"), seven("b", "y"), seven("c", "z")))) == ["b"]


def test_a_missed_question_comes_back_until_it_is_right_without_help():
    questions = [seven(f"q{n}") for n in range(10)]
    missed, hinted, right = (Outcome("bank", "bank:q3", "", score) for score in (0, 50, 100))
    other = Outcome("bank", "bank:q0", "", 100)
    assert first_choices(questions, after([missed, hinted, other]))["q3"] > 250
    assert first_choices(questions, after([missed, right, other]))["q3"] < 100
