"""Forms, scanners and workbooks as answer sheets."""

from datetime import datetime
from pathlib import Path

import pytest

from tests.classfiles.exports import workbook

CHOICES = [{"type": "choice", "answer": "3/4"}] * 2


def book(**worksheets):
    Path("sheet.xlsx").write_bytes(workbook(**worksheets))
    return "sheet.xlsx"


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (
            "Timestamp,Email Address,Score,1. How likely?,1. How likely? [Score],1. How likely? [Feedback],"
            "2. a) First,2(b) Second",
            "2026/03/04 10:00,ANN@example.edu,0 / 3,0.75,0 / 1,,0.2,0.6",
        ),
        (
            "ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,"
            "1.How likely?,Points - 1.How likely?,Feedback - 1.How likely?,Q2a,Question 2b",
            "1,3/4/26,3/4/26,ann@example.edu,Ann Lee,,,0.75,0,,0.2,0.6",
        ),
        (
            "ID,Start time,Completion time,Email,Name,Student ID,1,2a,2b",
            "1,3/4/26,3/4/26,anonymous,,246,0.75,0.2,0.6",
        ),
        ("OrgDefinedId,Username,1,2a,2b,End-of-Line Indicator", "#00246,#al,0.75,0.2,0.6,#"),
        ("student,email,1,2a,2b", ",ann@example.edu,0.75,0.2,0.6"),
    ],
)
def test_a_forms_export(exam, header, row):
    exam.grade(exam.sheet(row, header=header), "--strict")
    assert exam.grades()["00246"] == ("3", "graded")


def test_several_rows_of_one_person(exam):
    rows = [
        "9:00,bob,0.75,0.2,0.6",
        "9:01,BOB,0.75,0.2,0.6",
        "9:02,cara,0.1,0.2,0.6",
        "9:03,cara,0.75,0.2,0.6",
    ]
    exam.grade(exam.sheet(*rows, header="Timestamp,Student ID,1,2a,2b"))
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("3", "graded"), ("", "review"))
    assert [row["source"] for row in exam.table("review")] == ["sheet.csv row 4", "sheet.csv row 5"]


@pytest.mark.parametrize(
    ("other", "status"),
    [(",ann@example.edu", "review"), ("Cara Diaz,", "review"), ("Robert Roy,cara.fan@example.org", "graded")],
)
def test_a_rows_name_and_email_must_not_be_anothers(exam, other, status):
    exam.grade(exam.sheet(f"bob,{other},0.75,0.2,0.6", header="student,name,email,1,2a,2b"))
    assert exam.grades()["bob"][1] == status


@pytest.mark.parametrize("copies", [None, 2])
def test_zipgrade(make_exam, copies):
    exam = make_exam(CHOICES, copies=copies)
    first, second = exam.key(2 if copies else "bob").values()
    header = "QuizName,FirstName,LastName,StudentID,CustomID,Earned Points,Key Version,"
    header += "Stu1,PriKey1,Points1,Mark1,Stu2,PriKey2,Points2,Mark2"
    exam.grade(exam.sheet(f"Q,Bob,Roy,bob,,0,B,{first},E,0,X,{second},E,0,X", header=header), "--strict")
    assert exam.grades()["bob"] == ("2", "graded")


def test_gradescope(make_exam):
    exam = make_exam(CHOICES, copies=2)
    first, second = exam.key(1).values()
    header = "Name,Student ID,Email,Status,Version,Total Score," + ",".join(
        f"Question {n} Score,Question {n} Student Response(s),Question {n} Correct Response" for n in (1, 2)
    )
    rows = [
        f"Ann Lee,246,,Graded,A,0,0,{first},E,0,{second},E",
        f"Bob Roy,bob,,Graded,A,0,0,{first},E,0,--,E",
        "Cara Diaz,cara,,Missing,--,--,--,--,--,--,--,--",
    ]
    exam.grade(exam.sheet(*rows, header=header))
    assert exam.grades() == {"00246": ("2", "graded"), "bob": ("1", "review"), "cara": ("", "absent")}
    assert "not scanned" in exam.review()


def test_a_workbooks_cells_and_worksheets(exam):
    header = ["student", 1, "2a", "2b"]
    summary = exam.grade(
        book(
            Notes=[["Room 4"]],
            Early=[header, [(246, "00000"), (0.75, "0%"), 0.2, "3/5"]],
            Late=[["Late sitting"], header, ["bob", (datetime(2026, 3, 4), "d-mmm"), 0.2, 0.6]],
        )
    )
    assert exam.grades() == {"00246": ("3", "graded"), "bob": ("2", "review"), "cara": ("", "absent")}
    assert [row["source"] for row in exam.table("review")] == ["sheet.xlsx/Late row 3"]
    assert "a date" in exam.review()
    assert "sheet.xlsx/Notes" in summary


def test_a_formula_without_a_value_is_no_blank_and_the_workbook_can_be_given_again(exam):
    header = ["student", 1, "2a", "2b"]
    exam.grade(book(A=[header, ["bob", "=3/4", 0.2, 0.6]]))
    assert "formula saved without its value" in exam.review()
    exam.grade(book(A=[header, ["bob", 0.75, 0.2, 0.6]]), "--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_an_xls_that_is_text(exam):
    Path("sheet.xls").write_bytes("Username\t1\t2a\t2b\nbob\t0,75\t0,2\t0,6\n".encode("utf-16"))
    exam.grade("sheet.xls", "--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_row_of_averages_is_no_student(make_exam):
    exam = make_exam(roster=None)
    assert "sheet.csv row 3" in exam.grade(exam.sheet("bob,0.75,0.2,0.6", "Average,0.75,0.2,0.6"), "--strict")
    assert list(exam.grades()) == ["bob"]


def test_a_bare_decimal_comma_before_blanks_is_not_two_answers(exam):
    exam.grade(exam.sheet("bob,0,75,,", "cara,0.75,0.2,0.6,"))
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("", "review"), ("3", "graded"))


def test_a_comma_at_the_end_of_every_row_shifts_nothing(exam):
    exam.grade(exam.sheet("bob,0.75,1,1,"), "--strict")
    assert exam.grades()["bob"] == ("1", "graded")


@pytest.mark.parametrize(
    ("ids", "statuses"),
    [
        ("9001,bob", ["absent", "graded", "absent"]),
        ("cara,bob", ["absent", "review", "review"]),
        ("9001,9002", ["absent", "review", "absent"]),
    ],
)
def test_zipgrades_custom_id_stands_in_for_an_unknown_student_id(make_exam, ids, statuses):
    exam = make_exam(CHOICES)
    header = "FirstName,LastName,StudentID,CustomID,Key Version,Stu1,PriKey1,Stu2,PriKey2"
    exam.grade(exam.sheet(f"Bob,Roy,{ids},,A,E,A,E", header=header))
    assert [status for _, status in exam.grades().values()] == statuses


@pytest.mark.parametrize(
    ("address", "graded"),
    [
        ("ALee@school.example", ["1"]),
        ("broy@school.example", ["2"]),
        ("broy@elsewhere.example", []),
        ("cd@school.example", ["4"]),
        ("nobody@school.example", []),
    ],
)
def test_an_email_address_finds_the_login_that_starts_it(make_exam, address, graded):
    rows = ["1,Ann,alee,", "2,Bob,broy,b.roy@mail.school.example", "3,Cara,cd,", "4,Cy,cy,cd@school.example"]
    exam = make_exam(roster="\n".join(["student,name,username,email", *rows]))
    exam.grade(exam.sheet(f"2026/03/04,{address},0.75,0.2,0.6", header="Timestamp,Email Address,1,2a,2b"))
    assert [student for student, grade in exam.grades().items() if grade == ("3", "graded")] == graded
    assert (address in exam.review()) == (not graded)
