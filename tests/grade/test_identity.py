"""Whose work is it, and on which paper?"""

import pytest

RANDOM = [
    {"params": {"n": {"from": 11, "to": 89, "step": 1}}, "text": "Give {{ n }} in 100.", "answer": "n/100"}
] * 4


@pytest.mark.parametrize("written", ["246", "246.0", " 00246 ", "ANN@example.edu"])
def test_any_spelling_of_an_identifier_finds_the_student(exam, written):
    exam.grade(exam.sheet(f"{written},0.75,0.2,0.6"), "--strict")
    assert exam.grades()["00246"] == ("3", "graded")


@pytest.mark.parametrize("twin", ["0246", "246"])
def test_an_id_that_fits_two_students_is_not_guessed(make_exam, twin):
    exam = make_exam(roster=f"student\n00246\n{twin}\n")
    exam.grade(exam.sheet("246,0.75,0.2,0.6"))
    assert set(exam.grades().values()) == {("", "review")}
    exam.grade(exam.sheet("00246,,,", f"{twin},0.75,0.2,0.6"), "--strict")
    assert exam.grades() == {"00246": ("", "absent"), twin: ("3", "graded")}


def test_a_stranger_goes_to_review_and_the_likely_owner_is_not_absent(exam):
    exam.grade(exam.hand_in("cara.yaml", "carra"), exam.sheet("zed,1,1,1", ",1,1,1"))
    assert exam.grades() == {"00246": ("", "absent"), "bob": ("", "absent"), "cara": ("", "review")}
    assert [row["student"] for row in exam.table("review")] == ["carra", "zed", "", "cara"]


def test_a_wrong_code_or_paper_is_not_marked(exam):
    exam.hand_in("in/a.yaml", "00246", code=exam.code("00246").upper(), paper="246")
    exam.hand_in("in/b.yaml", "bob", code=exam.code("cara"))
    exam.hand_in("in/c.yaml", "cara", paper="bob")
    exam.grade("in")
    assert exam.grades() == {"00246": ("3", "graded"), "bob": ("", "review"), "cara": ("", "review")}
    assert "students: {cara: {use: in/b.yaml, paper: cara}}" in exam.review()


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("cara.answers.yaml", "review"),
        ("246.yaml", "review"),
        ("Cara Diaz_8812_file/bob.yaml", "review"),
        ("leeann_55_answers.yaml", "review"),
        ("bob-to-cara.yaml", "graded"),
        ("caramel.yaml", "graded"),
    ],
)
def test_a_name_that_identifies_another_student(exam, path, status):
    exam.grade(exam.hand_in(f"in/{path}", "bob"))
    assert exam.grades()["bob"][1] == status


@pytest.mark.parametrize("order", [("bob", "cara"), ("cara", "bob")])
def test_one_file_in_two_students_folders_leaves_neither_absent(exam, order):
    paths = [exam.hand_in(f"in/{owner}/answers.yaml", "bob") for owner in order]
    exam.grade(*paths)
    assert [status for _, status in exam.grades().values()] == ["absent", "review", "review"]
    exam.grade(exam.hand_in("in/cara/mine.yaml", "cara"))
    exam.grade(*paths)
    assert exam.grades()["cara"] == ("3", "graded")


def test_renaming_the_copy_settles_a_misleading_name(exam):
    exam.grade(exam.hand_in("cara.yaml", "bob"), "--strict", status=1)
    (exam.folder / "submissions/cara.yaml").rename(exam.folder / "submissions/bob.yaml")
    exam.grade("cara.yaml", "--strict")


def test_small_numbers_in_names_are_not_students(make_exam):
    exam = make_exam(roster="student\n1\n2\n3\n", copies=2)
    exam.hand_in("quiz-2/answers (3).yaml", "1", paper=1)
    exam.hand_in("quiz-2/2.answers.yaml", "3", paper=2)
    exam.grade("quiz-2", "--strict")


def test_a_shared_paper_must_be_named_or_shown_by_its_code(make_exam):
    exam = make_exam(copies=2)
    exam.grade(exam.hand_in("a.yaml", "246", code=exam.code(2)), exam.hand_in("b.yaml", "bob"))
    exam.grade(exam.hand_in("c.yaml", "cara", paper=7))
    assert exam.grades() == {"00246": ("3", "graded"), "bob": ("", "review"), "cara": ("", "review")}
    assert "a number from 1 to 2" in exam.review()


def test_work_that_fits_another_shared_paper_far_better(make_exam):
    exam = make_exam(RANDOM, copies=3)
    answers = ",".join(exam.key(2).values())
    header = "student,Version,code,1,2,3,4"
    exam.grade(exam.sheet(f"bob,1,,{answers}", f"cara,2.0,,{answers}", "246,1,,0,0,0,0", header=header))
    assert [status for _, status in exam.grades().values()] == ["graded", "review", "graded"]
    assert "100% on paper 2" in exam.review()
    rows = f"bob,1,{exam.code(1)},{answers}", f"cara,2,,{answers}", "246,1,,0,0,0,0"
    exam.grade(exam.sheet(*rows, header=header), "--strict")


def test_without_a_roster_everyone_who_hands_in_is_graded(make_exam):
    exam = make_exam(roster=None)
    sheet = exam.sheet("10,Ten,0.75,,", "2,Two,0.75,0.2,", "3,Three,,,", header="student,name,1,2a,2b")
    exam.grade(sheet, exam.hand_in("zed.yaml", "zed"), exam.hand_in("again.yaml", "ZED"), "--strict")
    assert [(row["student"].lower(), row["name"], row["points"]) for row in exam.table("grades")] == [
        ("2", "Two", "2"),
        ("3", "Three", ""),
        ("10", "Ten", "1"),
        ("zed", "", "3"),
    ]


def test_a_mistyped_id_in_one_of_two_split_sheets_holds_the_script_that_it_would_complete(exam):
    first = exam.sheet("bob,0.75,,", "cara,0.75,,", path="first.csv")
    exam.grade(first, exam.sheet("bbo,,0.2,0.6", "cara,,0.2,0.6", path="second.csv"))
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("1", "review"), ("3", "graded"))
    exam.paste()
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("3", "graded")
