from pathlib import Path

import pytest

from tests.support import read_csv, run, write, write_bank

QUESTIONS = [{"answer": "3/4"}, {"type": "written", "points": 2, "solution": "Mentions the base rate."}]


@pytest.fixture
def exam(make_exam):
    exam = make_exam(QUESTIONS)
    exam.marks = exam.folder / "marks.csv"
    exam.grade(exam.sheet("00246,0.75,It is rare", header="student,1,2"))
    return exam


def enter(exam, points):
    """As a spreadsheet with a decimal comma saves it, with a column of the instructor's own."""
    header = "student;number;question;response;points;comment;marker"
    return write(exam.marks, f"{header}\n246;2;q2;It is rare;{points};Good;TA\n")


def test_a_written_part_waits_for_its_points(exam):
    assert exam.grades()["00246"] == ("1", "review")
    assert [",".join(row.values()) for row in read_csv(exam.marks)] == ["00246,2,q2,It is rare,,"]
    assert (exam.table("answers")[1]["points"], exam.table("answers")[1]["status"]) == ("", "pending")
    before = enter(exam, "1,5").read_bytes()
    exam.grade("--strict")
    assert exam.grades()["00246"] == ("2.5", "graded")
    assert exam.marks.read_bytes() == before


def test_late_work_adds_rows_and_keeps_what_was_entered(exam):
    enter(exam, "2")
    exam.grade(exam.hand_in("bob.yaml", "bob", {"2": "=why"}), exam.hand_in("cara.yaml", "cara", {"1": "1"}))
    assert [",".join(row.values()) for row in read_csv(exam.marks)][:2] == [
        "246,2,q2,It is rare,2,Good,TA",
        "bob,2,q2,'=why,,,",
    ]
    assert exam.grades() == {"00246": ("3", "graded"), "bob": ("0", "review"), "cara": ("0", "graded")}


@pytest.mark.parametrize("points", ["3", "-1", "good", "1/2"])
def test_impossible_points_are_not_used(exam, points):
    enter(exam, points)
    exam.grade()
    assert exam.grades()["00246"] == ("1", "review")
    assert f"'{points}' is not a number of points from 0 to 2" in exam.review()


def test_points_do_not_pass_to_a_changed_response(exam):
    enter(exam, "2")
    exam.grade(exam.sheet("00246,0.75,No idea", header="student,1,2"))
    exam.grade()
    assert exam.grades()["00246"] == ("1", "review")
    rows = [(row["response"], row["points"]) for row in read_csv(exam.marks)]
    assert rows == [("It is rare", "2"), ("No idea", "")]


def test_a_damaged_file_is_left_as_it_is(exam):
    before = write(exam.marks, 'student,number,points\n246,2,"2\n').read_bytes()
    exam.grade(exam.hand_in("bob.yaml", "bob", {"2": "Late"}))
    assert exam.marks.read_bytes() == before
    assert exam.table("review")[0]["source"] == "marks.csv row 2"


def test_work_on_paper_needs_no_column(exam):
    exam.grade(exam.sheet("bob,0.75", header="student,1", path="paper.csv"))
    assert exam.grades()["bob"] == ("1", "review")
    assert read_csv(exam.marks)[1]["student"] == "bob"


@pytest.mark.parametrize("reverse", [False, True])
def test_sorting_the_file_never_brings_back_an_earlier_responses_points(exam, reverse):
    enter(exam, "0,5")
    exam.grade(exam.sheet("00246,0.75,A better answer", header="student,1,2"))
    header, old, new = exam.marks.read_text(encoding="utf-8-sig").splitlines()
    rows = sorted([old, new.replace("answer,", "answer,2")], reverse=reverse)
    write(exam.marks, "\n".join([header, *rows]))
    exam.grade("--strict")
    assert exam.grades()["00246"] == ("3", "graded")


def test_points_for_a_student_without_a_submission_go_to_review(exam):
    write(exam.marks, "student,number,points\n246,2,2\nbob,2,1.5\ncara,2,\n")
    exam.grade()
    assert exam.grades() == {"00246": ("3", "graded"), "bob": ("", "review"), "cara": ("", "absent")}
    write(exam.folder / "corrections.yaml", exam.table("review")[0]["fix"].split("`")[1])
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("1.5", "graded")


def test_an_older_copy_of_the_file_gives_a_new_response_no_points(exam):
    exam.grade(exam.sheet("00246,0.75,A better answer", header="student,1,2"))
    enter(exam, "0")
    exam.grade()
    assert exam.grades()["00246"] == ("1", "review")
    rows = [(row["response"], row["points"], row["outdated"]) for row in read_csv(exam.marks)]
    assert rows == [("It is rare", "0", "yes"), ("A better answer", "", "")]


def test_points_out_of_another_maximum_are_asked_for_again(exam):
    enter(exam, "2")
    exam.grade("--strict")
    run("rekey", exam.folder, write_bank(Path(), QUESTIONS[0], QUESTIONS[1] | {"points": 4}))
    exam.grade()
    assert exam.grades()["00246"] == ("1", "review")
    assert [(row["points"], row["outdated"]) for row in read_csv(exam.marks)] == [("2", "yes"), ("", "")]


def test_an_answer_file_beside_a_like_row_leaves_the_work_on_paper_waiting(exam):
    exam.grade(exam.sheet("bob,0.75", header="student,1", path="paper.csv"))
    exam.grade(exam.hand_in("bob.yaml", "bob", {"1": "0.75"}))
    assert exam.grades()["bob"] == ("1", "review")
