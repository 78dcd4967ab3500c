import re
from itertools import pairwise

import pytest

from tests.practice.rounds import RATTLE, TWO_PARTS, asked, bank, history, history_file, play, said, seven
from tests.support import run

CHOICES = [
    {"text": "one", "correct": True, "feedback": "One is odd."},
    {"text": "two", "feedback": "Two is even."},
    {"text": "three", "correct": True},
]


def test_bare_practice_needs_no_set_up():
    result = run("practice", input="")
    assert "Question 1" in result.stdout
    assert "No answers were marked" in result.stdout
    assert not history_file().parent.exists()


@pytest.mark.parametrize(
    ("response", "expected", "score"),
    [
        ("95/167", "Right. Solution", 100),
        ("0.95", "Not right. The answer is 0.57. Your answer matches", 0),
        ("0.31", "Not right. The answer is 0.57. Solution", 0),
        ("", "No answer. The answer is 0.57. Solution", 0),
    ],
)
def test_an_answer_is_marked_explained_and_saved(response, expected, score):
    assert expected in said(play(bank(RATTLE), response))
    assert history()["scores"] == {"bank": [score]}


def test_early_rounding_is_explained():
    assert "Accepted. The answer is 0.57. Your answer matches rounding a step" in said(
        play(bank(RATTLE), "0.5588")
    )


def test_sound_work_on_a_wrong_answer_is_right():
    output = said(play(bank(TWO_PARTS), "0.2", "0.475"))
    assert "follows correctly from your own earlier answer" in output
    assert output.index("Your answer to (b)") < output.index("Solution to (a)")
    assert history()["scores"] == {"bank": [0, 100]}


def test_a_mistake_with_several_values_gets_the_feedback_for_the_one_given():
    path = bank({**RATTLE, "answer": "P(muffler and rattle)"})
    assert re.search(r"the 95% in the question, which is P\(rattles \|", said(play(path, "0.95")))
    assert re.search(r"matches P\([^)]*\| rattles\) ≈ 0.5[67]", said(play(path, "0.569")))


def test_choices_give_their_own_feedback():
    one = {"choices": CHOICES[:2], "order": "fixed"}
    assert "Not right. The answer is A. Two is even." in said(play(bank(one), "b"))
    several = {"choices": CHOICES, "order": "fixed", "type": "multiple"}
    assert "B does not apply. Two is even. C applies" in said(play(bank(several), "ab"))
    assert "Partly right. The answer is A, C." in said(play(bank(several), "a"))
    assert history()["scores"] == {"bank": [0, 0, 50]}


def test_a_hint_makes_an_answer_count_for_less():
    output = said(play(bank(RATTLE), "/hint", "0.57"))
    assert "Hint 1 of" in output
    assert "0.57" not in output.partition("Your answer: 0.57")[0]
    assert "1 of 1 right, 1 with help" in output
    assert history()["scores"] == {"bank": [50]}


def test_asking_for_a_hint_that_is_not_there_costs_nothing():
    assert "no hint" in said(play(bank({"choices": CHOICES[:2]}), "/h", "one"))
    assert history()["scores"] == {"bank": [100]}


def test_written_skipped_and_unreadable_parts_do_not_count():
    written = {"type": "written", "solution": "Mentions the prior."}
    assert "Rubric Mentions the prior." in said(play(bank(written), "My thoughts"))
    assert "can't be read as a number" in said(play(bank(RATTLE), "/skip", "no idea"))
    assert not history_file().exists()


def test_count_and_quit_end_the_round():
    path = bank(seven("a"), seven("b"))
    assert "2 of 2 right" in said(play(path, 7, 7, 7, options=["--count", 2]))
    assert "1 of 1 right" in said(play(path, 7, "/quit", 7))


def test_the_summary_shows_each_topic_and_the_mistakes():
    path = bank({**RATTLE, "tags": ["cars", "posterior"]})
    play(path, 0.57)
    output = said(play(path, 0.95, 0.57))
    assert "you avoided your earlier mistake: turning the condition round" in output
    assert re.search(r"cars \S+ 39% \+14 1 of 2", output)  # 25%, then 18.75%, then 39.06%
    assert "1x turning the condition round" in output


def test_tags_choose_the_questions():
    path = bank(seven("a", "x"), seven("b", "y", "hard"), seven("c", "z"))
    assert set(asked(play(path, *[7] * 6, options=["--tag", "X", "--tag", "hard"]))) == {"a", "b"}
    error = play(path, options=["--tag", "hrad"], status=1).stderr
    assert "Did you mean 'hard'? The tags are: hard, x, y, z." in error


def test_a_seed_repeats_a_round_with_fresh_numbers_whatever_the_history():
    drawn = {"params": {"n": {"from": 1, "to": 9999}}, "text": "Item n{{ n }}.", "answer": "n"}
    path = bank({**drawn, "tags": "x"}, {**drawn, "tags": "y"}, {**drawn, "tags": "z"})
    first, again, other = (asked(play(path, *[0] * 8, options=["--seed", seed])) for seed in (1, 1, 2))
    assert first == again != other
    assert len(set(first)) == 9


def test_no_question_comes_twice_running_even_across_rounds():
    path = bank(seven("a"), seven("b"), seven("c"))
    rounds = [asked(play(path, *[0] * 3, options=["--count", 3])) for _ in range(8)]
    assert all(one != following for one, following in pairwise(name for names in rounds for name in names))


def test_a_faulty_question_stops_no_other():
    result = play(bank({"id": "bad", "params": {"n": [0]}, "answer": "1 / n"}, seven("a")), 7, 7, status=1)
    assert "2 of 2 right" in said(result)
    assert "question bad" in result.stderr
