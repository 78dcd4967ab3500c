"""Every kind of row in review.csv is cleared by pasting what it offers, with no submission edited."""

import re
import zipfile
from pathlib import Path

import pytest

from tests.grade.test_identity import RANDOM
from tests.support import run, write, write_bank

WRONG = {"1": "0.1", "2a": "0.2", "2b": "0.6"}


def paste(exam, option=0, row=0, **blanks):
    """Add one of a row's offers to the end of corrections.yaml, with its capitals filled in."""
    text = re.findall("`(.*?)`", exam.table("review")[row]["fix"])[option]
    for blank, value in blanks.items():
        text = text.replace(blank, value)
    with (exam.folder / "corrections.yaml").open("a", encoding="utf-8") as file:
        file.write(f"{text}\n")


def settled(exam):
    exam.grade("--strict")
    return {student: points for student, (points, _) in exam.grades().items() if points}


@pytest.mark.parametrize(("row", "points"), [(0, "3"), (1, "2")])
def test_a_conflict(exam, row, points):
    exam.grade(exam.hand_in("it's, #1.yaml", "bob"), exam.sheet("bob,0.1,0.2,0.6"))
    paste(exam, row=row)
    assert settled(exam) == {"bob": points}


def test_work_that_comes_after_a_use_is_named(exam):
    write(exam.folder / "corrections.yaml", r"students: {bob: {use: submissions\late\bob.yaml}}")
    result = run(
        "grade",
        exam.folder,
        exam.hand_in("late/bob.yaml", "bob").parent,
        exam.hand_in("b.yaml", "bob", WRONG),
    )
    assert "1 marked, 1 passed over" in result.stdout
    assert "Not marked: b.yaml" in result.stderr
    assert settled(exam) == {"bob": "3"}


def test_strangers(exam):
    exam.grade(exam.hand_in("cara.yaml", "carra", paper="carra"), exam.sheet("zed,1,1,1", ",0.75,1,1"))
    paste(exam, row=0)
    paste(exam, row=1, option=1)
    paste(exam, row=2, ID="00246")
    assert settled(exam) == {"00246": "1", "cara": "3"}


@pytest.mark.parametrize("option", [0, 1])
def test_a_row_that_has_moved_is_not_taken_for_the_one_named(exam, option):
    exam.grade(exam.sheet("zed,1,1,1", "bob,0.75,0.2,0.6"))
    paste(exam, option, ID="cara")
    before = settled(exam)
    error = run("grade", exam.folder, exam.sheet("bob,0.75,0.2,0.6", "zed,1,1,1"), status=1).stderr
    assert "was the row of 'zed', and is now that of 'bob'" in error
    assert exam.grades()["bob"][0] == before["bob"]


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
    assert "now another of the rows of 'bob'" in run("grade", exam.folder, exam.sheet(*rows), status=1).stderr
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_named_row_may_be_corrected_where_it_stands(exam):
    exam.grade(exam.sheet("bob,1,1,1", "bob,0.75,0.2,0.1"))
    write(exam.folder / "corrections.yaml", "students: {bob: {use: sheet.csv row 3}}")
    assert settled(exam) == {"bob": "2"}
    exam.grade(exam.sheet("bob,1,1,1", "bob,0.75,0.2,0.6"))
    assert settled(exam) == {"bob": "3"}


def test_a_row_remembered_by_its_id_alone_is_still_guarded(exam):
    exam.grade(exam.sheet("bob,1,1,1"))
    write(exam.folder / "corrections.yaml", "ignore: [sheet.csv row 2]")
    write(exam.folder / "instructor/corrected-rows.json", '{"sheet.csv row 2":"zed"}')
    assert "was the row of 'zed'" in run("grade", exam.folder, status=1).stderr


@pytest.mark.parametrize(("option", "expected"), [(0, {"cara": "3"}), (1, {"bob": "3", "cara": "3"})])
def test_a_row_whose_id_was_changed_to_a_classmates(exam, option, expected):
    exam.grade(exam.sheet("bob,0.75,0.2,0.6"))
    exam.grade(exam.sheet("cara,0.75,0.2,0.6"))
    exam.grade()
    assert exam.grades()["bob"] == ("", "review")
    paste(exam, option)
    assert settled(exam) == expected


def test_another_sections_sheet_of_the_same_name_casts_no_doubt(exam):
    exam.grade(exam.sheet("bob,0.75,0.2,0.6", "00246,0.75,0.2,0.6"))
    exam.grade(exam.sheet("cara,0.75,0.2,0.6"))
    assert settled(exam) == {"00246": "3", "bob": "3", "cara": "3"}


def test_a_typed_answer_that_earns_less_than_the_corrected_sheets_is_pointed_out(exam):
    exam.grade(exam.sheet("bob,4-Mar,0.2,0.6"))
    paste(exam, ANSWER="4/3")
    assert "keeps the" not in run("grade", exam.folder).stderr
    told = run("grade", exam.folder, exam.sheet("bob,3/4,0.2,0.6")).stderr
    assert "bob keeps the answer typed for 1, although their own answer earns 1." in told


def test_replacing_a_copy_that_was_edited_says_so(exam):
    exam.grade(exam.sheet("bob,0.1,0.2,0.6"))
    assert "had been edited" not in exam.grade(exam.sheet("bob,0.2,0.2,0.6"))
    exam.sheet("bob,0.75,0.2,0.6", path=exam.folder / "submissions/sheet.csv")
    assert "had been edited" in exam.grade(exam.sheet("bob,0.2,0.2,0.6", "cara,1,1,1"))


def test_typed_points_below_what_the_answer_now_earns_are_pointed_out(exam):
    exam.grade(exam.sheet("bob,4-Mar,0.2,0.6"))
    paste(exam, option=1)
    assert "keeps the points" not in run("grade", exam.folder).stderr
    warning = "bob keeps the points typed for 1, although their own answer earns 1."
    assert warning in run("grade", exam.folder, exam.sheet("bob,3/4,0.2,0.6")).stderr
    assert warning in run("grade", exam.folder).stderr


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
    paste(exam, option=1)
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
    paste(exam, option)
    assert settled(exam) == expected


@pytest.mark.parametrize(("option", "expected"), [(0, {"bob": "3"}), (1, {})])
def test_a_code_of_no_paper(exam, option, expected):
    exam.grade(exam.hand_in("a.yaml", "bob", code="abc123"))
    paste(exam, option)
    assert settled(exam) == expected


@pytest.mark.parametrize(("option", "owner"), [(0, "bob"), (1, "cara")])
def test_a_misleading_file_name(exam, option, owner):
    exam.grade(exam.hand_in("cara.yaml", "bob"))
    paste(exam, option)
    assert settled(exam) == {owner: "3"}


@pytest.mark.parametrize(("option", "points"), [(0, "4"), (1, "0")])
def test_shared_papers(make_exam, option, points):
    exam = make_exam(RANDOM, copies=3)
    exam.grade(
        exam.hand_in("a.yaml", "bob", exam.key(2), paper=1), exam.hand_in("b.yaml", "cara", exam.key(3))
    )
    paste(exam, option)
    paste(exam, row=1, N="3")
    assert settled(exam) == {"bob": points, "cara": "4"}


@pytest.mark.parametrize(("option", "points"), [(0, "3"), (1, "2")])
def test_an_unreadable_answer(exam, option, points):
    exam.grade(exam.sheet("bob,4-Mar,0.2,0.6"))
    paste(exam, option, ANSWER="3/4")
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
    paste(exam)
    paste(exam, 1, ANSWER="0.75")
    assert settled(exam) == {"bob": "1"}


def test_columns_too_many_and_too_few(exam):
    exam.grade(exam.sheet("bob,0.75,0.2,x,B", header="student,1,2a,Bonus,9"))
    paste(exam)
    paste(exam, row=-1, ANSWER="0.6")
    assert settled(exam) == {"bob": "3"}


def test_an_answer_under_the_wrong_number(exam):
    exam.grade(exam.hand_in("bob.yaml", "bob", {"1": "0.75", "3": "0.6"}))
    paste(exam, 1, NUMBER="2b")
    assert settled(exam) == {"bob": "2"}


def test_points_for_an_absent_student_are_questioned(exam):
    write(exam.folder / "corrections.yaml", "students: {cara: {points: {1: 1}}}\n")
    exam.grade()
    assert exam.grades()["cara"] == ("", "review")
    paste(exam)
    assert settled(exam) == {"cara": "1"}


def test_without_a_roster_a_correction_may_bring_in_a_student(make_exam):
    exam = make_exam(roster=None)
    exam.grade(exam.sheet("007,0.75,,", ",0.75,0.2,"))
    paste(exam, ID="Dee")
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
        download.writestr("two/bob.yaml", "student: bob\nanswers: {1: 0.75, 2a: 0.2}")
        download.writestr("syllabus.pdf", "?")
    exam.grade("lms.zip")
    paste(exam)
    paste(exam, row=2)
    assert settled(exam) == {"bob": "2"}


@pytest.mark.parametrize(("option", "points"), [(0, "2"), (1, "1")])
def test_a_part_without_a_right_choice_puts_nobody_under_review(make_exam, option, points):
    choice = {"type": "choice", "choices": [{"text": "Red", "correct": True}, {"text": "Blue"}]}
    exam = make_exam([{"answer": "3/4"}, choice])
    exam.grade(exam.sheet("bob,0.75,Blue", header="student,1,2"))
    choice["choices"] = [{"text": "Red"}, {"text": "Blue"}, {"text": "Green", "correct": True}]
    run("rekey", exam.folder, write_bank(Path(), {"answer": "3/4"}, choice))
    assert "bob: 1 of 2 -> 2 of 2: a new key (Q2)" in exam.grade()
    assert exam.grades() == {"00246": ("", "absent"), "bob": ("2", "graded"), "cara": ("", "absent")}
    paste(exam, option)
    assert settled(exam) == {"bob": points}


def test_an_ignored_row_that_was_corrected_since_is_not_lost_in_silence(exam):
    exam.grade(exam.sheet("bob,0,75,0.2,0.6"))
    paste(exam)
    warnings = run("grade", exam.folder, exam.sheet("bob,0.75,0.2,0.6")).stderr
    assert "bob is absent, as corrections.yaml ignores sheet.csv row 2" in warnings
