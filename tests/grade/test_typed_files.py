"""Nothing in a typed answer file is dropped unseen."""

from pathlib import Path

import pytest

from tests.support import read_csv, write

URNS = [{"text": "Urn #1"}, {"text": "Urn #2", "correct": True}]
QUESTIONS = [{"answer": "3/4"}, {"choices": URNS, "order": "fixed"}, {"type": "written", "solution": "So."}]


@pytest.mark.parametrize("choice", ["Urn #2", "B  # not A"])
@pytest.mark.parametrize("essay", ["# of heads over # of tosses", "The # of heads", "0.57 # by Bayes"])
def test_a_number_sign_is_a_comment_only_after_a_number_or_a_choice(make_exam, choice, essay):
    exam = make_exam(QUESTIONS)
    exam.grade(exam.hand_in("a.yaml", "bob", {"1": "0.75 # or 1/3 = 0.33", "2": choice, "3": essay}))
    assert [row["status"] for row in exam.table("answers")][:2] == ["right", "right"]
    assert [row["response"] for row in read_csv(exam.folder / "marks.csv")] == [essay]


def test_a_comment_in_place_of_a_number_goes_to_review(exam):
    exam.grade(exam.hand_in("a.yaml", "bob", {"1": "# 0.75"}))
    assert "# 0.75" in exam.review()


@pytest.mark.parametrize("key", ["However", "Answer 2a"])
def test_an_unindented_line_that_is_no_answer_goes_to_review(exam, key):
    exam.grade(write(Path("a.yaml"), f"name: Bob\nstudent: bob\nanswers:\n  1: 0.75\n{key}: it is 0.2\n"))
    assert exam.grades()["bob"][1] == "review"
    assert key in exam.review()
