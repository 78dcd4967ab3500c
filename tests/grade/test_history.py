"""`quizgen history`, and the report's list of what needs a person."""

import re
from pathlib import Path

import pytest

from tests.grade.test_written import QUESTIONS, retype
from tests.languages.readers import page_words
from tests.support import run, write_bank


@pytest.fixture
def exam(make_exam):
    exam = make_exam(QUESTIONS)
    header = "student,1,2"
    exam.grade(exam.sheet("00246,0.57,It is rare", "bob,0.75,Secret", header=header), "--marker", "Tess")
    retype(exam.folder / "marks.csv", "rare,,", "rare,0,Off the point")
    assert "1 of 3 under review" not in exam.grade("--marker", "Mo")
    exam.grade(exam.sheet("00246,0.75,It is rare", "bob,0.75,Secret", header=header), "--marker", "Tess")
    exam.correct("students: {00246: {points: {2: 1}, reason: Appeal upheld}}")
    exam.grade("--marker", "Prof")
    return exam


def told(*arguments):
    return " ".join(run("history", "exam", *arguments).stdout.split())


def test_a_students_history_tells_each_step_in_order_and_nothing_of_others(exam):
    text = told("ann@example.edu")
    steps = [
        "Tess: took in sheet.csv row 2",
        "1: 0.57 2: It is rare",
        "Score: absent -> 0 of 3 under review",
        "Mo, in marks.csv: gave 00246's 2 (q2, worth 2) 0 points, for the response 'It is rare'",
        "Score: 0 of 3 under review -> 0 of 3",
        "Tess: took in a later copy of sheet.csv row 2",
        "1: '0.57' -> '0.75'",
        "Prof, in corrections.yaml: gave 00246's 2 (q2, worth 2) 1 point",
        "Appeal upheld",
        "Score: 1 of 3 -> 2 of 3. 2: 0 of 2 -> 1 of 2",
        "Now: 2 of 3",
    ]
    assert re.search(".*".join(map(re.escape, steps)), text), text
    assert not re.search("bob|Secret", text)


def test_the_history_outlasts_the_results_and_shows_what_was_undone(exam):
    run("rekey", "exam", write_bank(Path(), QUESTIONS[0] | {"points": 5}, QUESTIONS[1]))
    (exam.folder / "corrections.yaml").unlink()
    exam.grade()
    (exam.folder / "results").rename("elsewhere")
    for text in (told(), told("00246")):
        assert "corrected the key: q1 is worth 5 in place of 1" in text
        assert "undid the decision that gave 00246's 2" in text
        assert "2 of 3 -> 5 of 7" in text


def test_giving_an_essay_nothing_is_no_changed_submission(exam):
    retype(exam.folder / "marks.csv", "Secret,,", "Secret,0,")
    assert "bob: 1 of 3 under review -> 1 of 3: an entry in marks.csv (Q2)" in exam.grade()


def test_an_unknown_student_is_refused(exam):
    assert "Did you mean 'bob'?" in run("history", "exam", "bobb", status=1).stderr


def test_the_report_opens_with_what_needs_a_person(exam):
    exam.grade(exam.hand_in("late.yaml", "<b>zed</b>", {"1": "0.75"}))
    words = " ".join(page_words(exam.folder / "results/report.html").split())
    opening = words.partition("Standard deviation")[0]
    assert "2 things need a person" in opening
    assert re.search("'<b>zed</b>' is not on the roster.*use: late.yaml", opening)
    assert re.search("bob Bob Roy ?, part 2.*waiting for its points.*In marks.csv, enter 0 to 2", opening)


def test_a_row_that_was_given_to_its_owner_is_in_no_classmates_history(exam):
    exam.grade(exam.sheet("cara,0.11,Mine", "cara,0.22,Theirs", header="student,1,2", path="late.csv"))
    exam.correct("students: {bob: {use: late.csv row 3}}")
    exam.grade()
    assert ("Mine" in told("cara"), "Theirs" in told("cara")) == (True, False)
    assert ("Mine" in told("bob"), "Theirs" in told("bob")) == (False, True)
