import shutil
from pathlib import Path

import pytest

from quizgen.exam.folder import ExamFolder
from quizgen.workflows.grade import grade
from tests.support import EXAMPLES, read_csv, run, write


def test_files_and_sheets_are_marked_and_the_absent_have_no_score(exam):
    summary = exam.grade(exam.hand_in("ann.yaml", "00246"), exam.sheet("bob,3/4,0.9,", "cara,,,"), "--strict")
    assert [",".join(row.values()) for row in exam.table("grades")] == [
        "00246,Ann Lee,3,3,100,graded",
        "bob,Bob Roy,1,3,33.33,graded",
        "cara,Cara Diaz,,,,absent",
    ]
    assert [",".join(row.values()) for row in exam.table("answers")][3:] == [
        "bob,1,q1,3/4,1,right,,",
        "bob,2a,q2,0.9,0,wrong,,",
        "bob,2b,q2,,0,blank,,",
    ]
    assert "1 answer file, 1 sheet with 2 rows" in summary
    assert "2 graded, 1 absent, 0 under review" in summary


def test_the_key_of_a_real_exam_earns_full_marks_with_the_bank_deleted(make_exam):
    shutil.copytree(EXAMPLES, "source")
    roster = write(Path("class.csv"), "student\nann\nbob\n")
    run("generate", "source/midterm.yaml", "--roster", roster, "--format", "quiz", "--out", "real")
    shutil.rmtree("source")
    key = read_csv(Path("real/instructor/key.csv"))
    for student in ("ann", "bob"):
        answers = {row["number"]: row["answer"] for row in key if row["paper"] == student}
        make_exam.hand_in(f"in/{student}.yaml", student, answers)
    run("grade", "real", "in", "--strict")
    assert [row["percent"] for row in read_csv(Path("real/results/grades.csv"))] == ["100", "100"]


def test_the_library_returns_each_students_result(exam):
    summary = grade(exam.folder, [exam.hand_in("bob.yaml", "bob")])
    assert [(one.student.id, one.points, one.status) for one in summary.results][1] == ("bob", 3, "graded")


@pytest.mark.parametrize(("response", "cause"), [("4-Mar", "date"), ("dunno", "dunno"), ("1" * 300, "200")])
def test_an_unreadable_response_scores_nothing_for_now(exam, response, cause):
    exam.grade(exam.sheet(f"bob,{response},0.2,0.6"), "--strict", status=1)
    assert exam.grades()["bob"] == ("2", "review")
    (row,) = exam.table("review")
    assert (row["source"], row["student"], row["number"]) == ("sheet.csv row 2", "bob", "1")
    assert cause in row["problem"]


def test_a_missing_column_is_no_silent_zero(exam):
    exam.grade(exam.sheet("bob,0.75,0.2", header="student,1,2a"))
    assert exam.grades()["bob"][1] == "review"
    assert "no column for 2b" in exam.review()


def test_columns_that_the_exam_lacks_are_named(exam):
    exam.grade(exam.sheet("bob,.75,.2,.6,,x", "cara,.75,.2,.6,B,", header="student,1,2a,2b,Q9,Bonus"))
    assert "'Q9'" in exam.review()
    assert "'Bonus'" in exam.review()
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("3", "graded"), ("3", "review"))


def test_a_row_shifted_by_a_decimal_comma_is_not_marked(exam):
    exam.grade(exam.sheet("bob,0,75,0.2,0.6", "cara,0.75,0.2,0.6"))
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("", "review"), ("3", "graded"))


@pytest.mark.parametrize(
    "content",
    [
        b"Midterm; spring\r\n\r\nStudent ID;Q1;Question 2a;2(b)\r\n;;;\r\nBOB ;0,75;0,2;0,6\r\n",
        "student\t1. The share\t2a) First\tQ2b: Second\nbob\t75%\t1/5\t.6\n".encode("utf-16"),
        "2b,Name,2A,1,student,Notes\r0.6,Zoë,0.2,0.75,bob,café\r".encode("cp1252"),
    ],
)
def test_a_sheet_saved_another_way_gives_the_same_result(exam, content):
    Path("sheet.txt").write_bytes(content)
    exam.grade("sheet.txt", "--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_students_text_is_no_formula(exam):
    exam.grade(exam.sheet("bob,=HYPERLINK(A1),-0.2,@x", "=cmd,1,1,1"))
    assert [row["response"] for row in exam.table("answers")] == ["'=HYPERLINK(A1)", "-0.2", "'@x"]
    assert exam.table("review")[0]["student"] == "'=cmd"


def test_a_mistyped_path_or_folder_changes_nothing(exam):
    result = run("grade", exam.folder, exam.hand_in("bob.yaml", "bob"), "nowhere.csv", status=1)
    assert "nowhere.csv" in result.stderr
    assert not list(exam.folder.glob("submissions/*"))
    assert "not an exam folder" in run("grade", "elsewhere", status=1).stderr
    assert not Path("elsewhere").exists()


def test_one_run_at_a_time(exam):
    with ExamFolder(exam.folder).locked():
        assert "Another quizgen" in run("grade", exam.folder, status=1).stderr
