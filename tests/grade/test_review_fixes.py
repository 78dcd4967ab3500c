"""Every kind of row in review.csv is cleared by pasting what it offers, with no submission edited."""

import zipfile
from pathlib import Path

import pytest

from tests.grade.test_identity import RANDOM
from tests.support import run, write, write_bank

WRONG = {"1": "0.1", "2a": "0.2", "2b": "0.6"}


def settled(exam):
    exam.grade("--strict")
    return {student: points for student, (points, _) in exam.grades().items() if points}


@pytest.mark.parametrize(("row", "points"), [(0, "3"), (1, "2")])
def test_a_conflict(exam, row, points):
    exam.grade(exam.hand_in("it's, #1.yaml", "bob"), exam.sheet("bob,0.1,0.2,0.6"))
    exam.paste(row=row)
    assert settled(exam) == {"bob": points}


def test_work_that_comes_after_a_use_goes_to_review(exam):
    exam.correct(r"students: {bob: {use: submissions\late\bob.yaml}}")
    exam.grade(exam.hand_in("late/bob.yaml", "bob").parent, exam.hand_in("b.yaml", "bob", WRONG))
    assert settled(exam) == {"bob": "3"}
    exam.grade(exam.hand_in("c.yaml", "bob", {"1": "0.1", "2a": "0.1", "2b": "0.6"}))
    assert [row["source"] for row in exam.table("review")] == ["late/bob.yaml", "c.yaml"]
    exam.paste(row=1)
    assert settled(exam) == {"bob": "1"}


def test_choosing_a_row_loses_no_part_that_only_another_sheet_has(exam):
    sheets = {"a.csv": "bob,0.75,,", "b.csv": "bob,,0.2,", "c.csv": "bob,,0.9,0.6"}
    exam.grade(*(exam.sheet(row, path=name) for name, row in sheets.items()))
    exam.correct("students: {bob: {use: b.csv}}")
    exam.grade()
    assert exam.grades()["bob"] == ("2", "review")
    exam.paste()
    assert settled(exam) == {"bob": "3"}


def test_strangers(exam):
    exam.grade(exam.hand_in("cara.yaml", "carra", paper="carra"), exam.sheet("zed,1,1,1", ",0.75,1,1"))
    exam.paste(row=0)
    exam.paste(row=1, option=1)
    exam.paste(row=2, ID="00246")
    assert settled(exam) == {"00246": "1", "cara": "3"}


@pytest.mark.parametrize("option", [0, 1])
def test_a_row_that_has_moved_is_not_taken_for_the_one_named(exam, option):
    exam.grade(exam.sheet("zed,1,1,1", "bob,0.75,0.2,0.6"))
    exam.paste(option, ID="cara")
    exam.grade(exam.sheet("bob,0.75,0.2,0.6", "zed,1,1,1"))
    assert settled(exam) == ({"bob": "3"} if option else {"bob": "3", "cara": "0"})


def test_a_row_that_moved_before_the_run_and_was_not_under_review_is_not_guessed(exam):
    exam.grade(exam.sheet("cara,1,1,1", "bob,0.75,0.2,0.6"))
    exam.correct("ignore: [sheet.csv row 2]")
    sheet = exam.sheet("bob,0.75,0.2,0.6", "cara,1,1,1")
    assert "no telling which row" in run("grade", exam.folder, sheet, status=1).stderr


@pytest.mark.parametrize(
    ("entry", "rows"),
    [
        ("students: {bob: {use: sheet.csv row 3}}", ["cara,1,1,1", "bob,1,1,1", "bob,0.75,0.2,0.6"]),
        ("ignore: [sheet.csv row 2]", ["bob,0.75,0.2,0.6"]),
    ],
)
def test_a_students_other_row_is_not_taken_for_the_one_named(exam, entry, rows):
    exam.grade(exam.sheet("bob,1,1,1", "bob,0.75,0.2,0.6"))
    write(exam.folder / "corrections.yaml", entry)
    assert settled(exam) == {"bob": "3"}
    exam.grade(exam.sheet(*rows), "--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_chosen_row_that_is_corrected_is_chosen_anew(exam):
    exam.grade(exam.sheet("bob,1,1,1", "bob,0.75,0.2,0.1"))
    write(exam.folder / "corrections.yaml", "students: {bob: {use: sheet.csv row 3}}")
    assert settled(exam) == {"bob": "2"}
    exam.grade(exam.sheet("bob,1,1,1", "bob,0.75,0.2,0.6"))
    assert exam.grades()["bob"] == ("", "review")
    exam.paste(row=1)
    assert settled(exam) == {"bob": "3"}


@pytest.mark.parametrize(("option", "expected"), [(0, {"cara": "3"}), (1, {"bob": "3", "cara": "3"})])
def test_a_row_whose_id_was_changed_to_a_classmates(exam, option, expected):
    exam.grade(exam.sheet("bob,0.75,0.2,0.6"))
    exam.grade(exam.sheet("cara,0.75,0.2,0.6"))
    exam.grade()
    assert exam.grades()["bob"] == ("3", "review")
    exam.paste(option)
    assert settled(exam) == expected


def test_another_sections_sheet_of_the_same_name_casts_no_doubt(exam):
    exam.grade(exam.sheet("bob,0.75,0.2,0.6", "00246,0.75,0.2,0.6"))
    exam.grade(exam.sheet("cara,0.75,0.2,0.6"))
    assert settled(exam) == {"00246": "3", "bob": "3", "cara": "3"}


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("option", "points"), [(0, "2"), (1, "3")])
def test_what_was_typed_for_a_response_does_not_pass_to_its_correction(exam, first, option, points):
    exam.grade(exam.sheet("bob,4-Mar,0.2,0.6"))
    exam.paste(first, ANSWER="4/3")
    assert settled(exam) == {"bob": "2"}
    exam.grade(exam.sheet("bob,3/4,0.2,0.6"))
    assert "when the response was '4-Mar'. It is now '3/4'." in exam.review()
    exam.paste(option)
    assert settled(exam) == {"bob": points}


@pytest.mark.parametrize(
    "answers", ["{1: 0,75, 2a: 0.2}", "{1: 0.75, 2: {a: 0,2 }}", "{1: 0.75,\n  2a: A,C}", "{1:0.75, 2a: 0.2}"]
)
def test_answers_that_braces_cut_short_go_to_review(exam, answers):
    exam.grade(write(Path("bob.yaml"), f"name: Zoë 😀\nstudent: bob\nanswers: {answers}\n"))
    assert exam.grades()["bob"] == ("", "review")
    assert "cut off by a comma" in exam.review()


def test_a_blank_answer_in_braces_is_only_blank(exam):
    exam.grade(write(Path("bob.yaml"), "name: Zoë 😀\nstudent: bob\nanswers: {1: '0,75', 2a: , 2b: }\n"))
    assert settled(exam) == {"bob": "1"}


def test_an_email_with_a_classmates_login_goes_to_review(make_exam):
    exam = make_exam(roster="student,username\n311,alee\n580,jnunez\n")
    exam.grade(exam.sheet("jnunez@example.edu,311,0.75,,", header="Email Address,Student ID,1,2a,2b"))
    assert exam.grades() == {"311": ("", "review"), "580": ("", "review")}
    exam.paste(option=1)
    assert settled(exam) == {"580": "1"}


@pytest.mark.parametrize("clue", ["code", "paper"])
@pytest.mark.parametrize(("option", "expected"), [(0, {"bob": "0"}), (1, {"bob": "4"}), (2, {"cara": "4"})])
def test_another_students_paper(make_exam, clue, option, expected):
    exam = make_exam(RANDOM)
    exam.grade(
        exam.hand_in(
            "a.yaml", "bob", exam.key("cara"), **{clue: exam.code("cara") if clue == "code" else "cara"}
        )
    )
    exam.paste(option)
    assert settled(exam) == expected


@pytest.mark.parametrize(("option", "expected"), [(0, {"bob": "3"}), (1, {})])
def test_a_code_of_no_paper(exam, option, expected):
    exam.grade(exam.hand_in("a.yaml", "bob", code="abc123"))
    exam.paste(option)
    assert settled(exam) == expected


@pytest.mark.parametrize(("option", "owner"), [(0, "bob"), (1, "cara")])
def test_a_misleading_file_name(exam, option, owner):
    exam.grade(exam.hand_in("cara.yaml", "bob"))
    exam.paste(option)
    assert settled(exam) == {owner: "3"}


@pytest.mark.parametrize(("option", "points"), [(0, "4"), (1, "0")])
def test_shared_papers(make_exam, option, points):
    exam = make_exam(RANDOM, copies=3)
    exam.grade(
        exam.hand_in("a.yaml", "bob", exam.key(2), paper=1), exam.hand_in("b.yaml", "cara", exam.key(3))
    )
    exam.paste(option)
    exam.paste(row=1, N="3")
    assert settled(exam) == {"bob": points, "cara": "4"}


@pytest.mark.parametrize(("option", "points"), [(0, "3"), (1, "2")])
def test_an_unreadable_answer(exam, option, points):
    exam.grade(exam.sheet("bob,4-Mar,0.2,0.6"))
    exam.paste(option, ANSWER="3/4")
    assert settled(exam) == {"bob": points}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bob.yaml", "student: bob\nanswers: [\n"),
        ("bob.png", "?"),
        ("s.csv", "student,1,2a,2b\nbob,0,75,1,1\n"),
    ],
)
def test_work_that_must_be_typed_again(exam, name, text):
    exam.grade(write(Path(name), text))
    exam.paste()
    exam.paste(1, ANSWER="0.75")
    assert settled(exam) == {"bob": "1"}


def test_columns_too_many_and_too_few(exam):
    exam.grade(exam.sheet("bob,0.75,0.2,x,B", header="student,1,2a,Bonus,9"))
    exam.paste()
    exam.paste(row=-1, ANSWER="0.6")
    assert settled(exam) == {"bob": "3"}


def test_an_answer_under_the_wrong_number(exam):
    exam.grade(exam.hand_in("bob.yaml", "bob", {"1": "0.75", "3": "0.6"}))
    exam.paste(1, NUMBER="2b")
    assert settled(exam) == {"bob": "2"}


def test_points_for_an_absent_student_are_questioned(exam):
    write(exam.folder / "corrections.yaml", "students: {cara: {points: {1: 1}}}\n")
    exam.grade()
    assert exam.grades()["cara"] == ("", "review")
    exam.paste()
    assert settled(exam) == {"cara": "1"}


def test_without_a_roster_a_correction_may_bring_in_a_student(make_exam):
    exam = make_exam(roster=None)
    exam.grade(exam.sheet("007,0.75,,", ",0.75,0.2,"))
    exam.paste(ID="Dee")
    exam.grade("--strict")
    write(
        exam.folder / "corrections.yaml",
        "ignore: sheet.csv row 3\nstudents: {7: {points: {2a: 1}}, eve: {answers: {1: 3/4}}}",
    )
    assert "Dee: 2 of 3 -> absent" in exam.grade()
    assert settled(exam) == {"007": "2", "eve": "1"}
    write(exam.folder / "corrections.yaml", "students: {fay: {points: {1: 1}}}")
    assert "Nobody has handed in as 'fay'" in run("grade", exam.folder, status=1).stderr


def test_files_inside_a_zip(exam):
    with zipfile.ZipFile("lms.zip", "w") as download:
        download.writestr("one/bob.yaml", "student: bob\nanswers: {1: 0.75}")
        download.writestr("two/bob.yaml", "student: bob\nanswers: {1: 0.1, 2a: 0.2}")
        download.writestr("syllabus.pdf", "?")
    exam.grade("lms.zip")
    exam.paste()
    exam.paste(row=2)
    assert settled(exam) == {"bob": "1"}


@pytest.mark.parametrize(("option", "points"), [(0, "2"), (1, "1")])
def test_a_part_without_a_right_choice_puts_nobody_under_review(make_exam, option, points):
    choice = {"type": "choice", "choices": [{"text": "Red", "correct": True}, {"text": "Blue"}]}
    exam = make_exam([{"answer": "3/4"}, choice])
    exam.grade(exam.sheet("bob,0.75,Blue", header="student,1,2"))
    choice["choices"] = [{"text": "Red"}, {"text": "Blue"}, {"text": "Green", "correct": True}]
    run("rekey", exam.folder, write_bank(Path(), {"answer": "3/4"}, choice))
    assert "bob: 1 of 2 -> 2 of 2: a new key (Q2)" in exam.grade()
    assert exam.grades() == {"00246": ("", "absent"), "bob": ("2", "graded"), "cara": ("", "absent")}
    exam.paste(option)
    assert settled(exam) == {"bob": points}


def test_an_ignored_row_that_was_corrected_since_is_not_lost_in_silence(exam):
    exam.grade(exam.sheet("bob,0,75,0.2,0.6"))
    exam.paste()
    exam.grade(exam.sheet("bob,0.75,0.2,0.6"))
    assert "ignored an earlier copy" in exam.review()
    exam.paste()
    assert settled(exam) == {"bob": "3"}


def test_a_choice_ends_with_the_file_that_was_chosen(exam):
    exam.grade(exam.hand_in("a.yaml", "bob"), exam.hand_in("b.yaml", "bob", WRONG))
    exam.paste()
    exam.grade("--strict")
    exam.correct("ignore: [a.yaml]")
    exam.grade()
    assert exam.grades()["bob"] == ("2", "review")
    exam.paste()
    assert settled(exam) == {"bob": "2"}


def test_answers_that_are_undone_leave_nobody_present(exam):
    exam.grade(exam.hand_in("a.yaml", "bob", WRONG))
    for line in ("students: {bob: {answers: {1: 3/4}}}", "ignore: [a.yaml]"):
        exam.correct(line)
        exam.grade()
    exam.paste(1)
    assert settled(exam) == {}


def test_a_row_that_was_given_to_a_student_is_offered_to_them_again_once_it_changes(exam):
    exam.grade(exam.sheet("zed,0.1,0.2,0.6"))
    exam.paste(ID="cara")
    exam.grade("--strict")
    exam.grade(exam.sheet("zed,0.75,0.2,0.6"))
    assert exam.grades()["cara"] == ("", "review")
    exam.paste()
    assert settled(exam) == {"cara": "3"}


def test_three_rows_under_a_mistyped_id_can_each_be_claimed_in_turn(exam):
    rows = ("nobody,0.1,0.2,0.6", "nobody,0.2,0.2,0.6", "nobody,0.75,0.2,0.6")
    exam.grade(*(exam.sheet(row, path=f"{number}.csv") for number, row in enumerate(rows)))
    for number in range(3):
        exam.correct(f"students: {{bob: {{use: {number}.csv row 2}}}}")
        exam.grade()
    assert settled(exam) == {"bob": "3"}
