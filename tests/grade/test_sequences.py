"""Short sequences of ordinary steps, each of which once ended in a wrong grade that nobody was told of."""

import csv
import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.support import read_csv, run, write, write_bank

SUMS = [{"answer": "21", "as": "count"}, {"answer": "42", "as": "count"}]
ESSAY = {"type": "written", "points": 4}
HEADER = "student,1,2"
ABSENT = ("", "absent")
WORKBOOK = Path("instructor", "answer-sheet.xlsx")


@pytest.fixture
def sums(make_exam):
    return make_exam(SUMS)


@pytest.fixture
def essays(make_exam):
    """Bob and Cara have both sums right, and an essay that waits for its points."""
    exam = make_exam([*SUMS, ESSAY])
    exam.grade(exam.sheet("bob,21,42,because", "cara,21,42,therefore", header=f"{HEADER},3"))
    return exam


def correct(exam, line):
    with (exam.folder / "corrections.yaml").open("a", encoding="utf-8") as file:
        file.write(f"{line}\n")


def reweight(exam, *questions):
    run("rekey", exam.folder, write_bank(Path(), *questions))


def marked(exam, **points):
    """The rows of marks.csv for these students, with their points entered."""
    rows = {row["student"]: row for row in read_csv(exam.folder / "marks.csv")}
    return [{**rows[student], "points": given} for student, given in points.items()]


def save(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    return path


def type_in(path, **answers):
    book = openpyxl.load_workbook(path)
    header, *rows = book.active.iter_rows()
    first = [cell.value for cell in header].index("1")
    for row in rows:
        for cell, text in zip(row[first:], answers.get(row[0].value, ()), strict=False):
            cell.value = text
    book.save(path)
    return path


def standing(exam):
    """The points of each student who is graded, and the status of the others who sat."""
    return {
        student: points if status == "graded" else status
        for student, (points, status) in exam.grades().items()
        if (points, status) != ABSENT
    }


def to_review(exam):
    return [(row["student"], row["number"]) for row in exam.table("review")]


def test_points_won_on_appeal_are_asked_about_after_a_reweighting(sums):
    sums.grade(sums.sheet("bob,20,42", "cara,21,42", header=HEADER))
    correct(sums, "students: {bob: {points: {1: 1}, reason: Appeal upheld}}")
    sums.grade("--strict")
    assert standing(sums) == {"bob": "2", "cara": "2"}

    reweight(sums, {**SUMS[0], "points": 5}, SUMS[1])
    sums.grade("--strict", status=1)
    assert standing(sums) == {"bob": "review", "cara": "6"}
    assert to_review(sums) == [("bob", "1")]

    write(sums.folder / "corrections.yaml", "students: {bob: {points: {1: 5}, reason: Appeal upheld}}")
    sums.grade("--strict")
    assert standing(sums) == {"bob": "6", "cara": "6"}


def test_a_sync_tools_conflicted_copies_are_taken_in(make_exam):
    exam = make_exam([*SUMS, ESSAY])
    exam.grade(exam.hand_in("bob.yaml", "bob", {"1": "20", "2": "42", "3": "because"}))
    save(exam.folder / "marks.csv", marked(exam, bob=1))
    exam.grade("--strict")
    assert standing(exam) == {"bob": "2"}

    # The colleague had seen the 1, so their 4 replaces it.
    save(exam.folder / "marks (Kim's conflicted copy 2026-03-04).csv", marked(exam, bob=4))
    write(
        exam.folder / "corrections (Kim's conflicted copy 2026-03-04).yaml",
        "students: {bob: {points: {1: 1}}}",
    )
    exam.grade("--strict")
    assert standing(exam) == {"bob": "6"}


def test_an_answer_file_without_answers_is_not_a_zero(sums):
    sums.grade(write(Path("bob.yaml"), "student: bob\nanswers:\n"), "--strict", status=1)
    assert standing(sums) == {"bob": "review"}
    assert to_review(sums) == [("bob", "")]


def test_two_markers_copies_of_the_marks_both_count(essays):
    first = save(Path("first.csv"), marked(essays, bob=4, cara=""))
    second = save(Path("second.csv"), marked(essays, bob="", cara=1))
    essays.grade(first, second, "--strict")
    assert standing(essays) == {"bob": "6", "cara": "3"}


def test_marks_out_of_the_old_worth_do_not_count_out_of_the_new(essays):
    marks = save(essays.folder / "marks.csv", marked(essays, bob=4, cara=1))
    essays.grade("--strict")
    shutil.copy(marks, "older.csv")
    reweight(essays, *SUMS, {**ESSAY, "points": 10})
    essays.grade()

    shutil.copy("older.csv", marks)
    essays.grade("--strict", status=1)
    assert standing(essays) == {"bob": "review", "cara": "review"}
    assert to_review(essays) == [("bob", "3"), ("cara", "3")]

    save(marks, marked(essays, bob=10, cara=2.5))
    essays.grade("--strict")
    assert standing(essays) == {"bob": "12", "cara": "4.5"}


@pytest.mark.parametrize(("upper", "lower"), [(4, 1), (1, 4)])
def test_two_marks_for_one_essay_go_to_review_in_either_order(essays, upper, lower):
    save(essays.folder / "marks.csv", marked(essays, bob=upper, cara=2) + marked(essays, bob=lower))
    essays.grade("--strict", status=1)
    assert standing(essays) == {"bob": "review", "cara": "4"}
    assert to_review(essays) == [("bob", "3")]


def test_a_script_moved_to_its_right_row_leaves_no_grade_behind(sums):
    sums.grade(sums.sheet("00246,21,42", "bob,21,40.", "cara,,", header=HEADER))
    sums.grade(sums.sheet("00246,21,42", "bob,,", "cara,21,40", header=HEADER))
    sums.grade("--strict", status=1)
    assert standing(sums) == {"00246": "2", "bob": "review", "cara": "1"}
    assert {student for student, _ in to_review(sums)} == {"bob"}


def test_the_generated_sheet_is_read_again_where_it_is(sums):
    sums.grade(type_in(sums.folder / WORKBOOK, bob=["21", "24"]))
    assert standing(sums) == {"bob": "1"}
    type_in(sums.folder / WORKBOOK, bob=["21", "42"], cara=["21", "42"])
    sums.grade("--strict")
    assert standing(sums) == {"bob": "2", "cara": "2"}


def test_another_exams_generated_sheet_is_refused(sums):
    bank = write_bank(
        Path(), {"answer": "6", "as": "count"}, {"answer": "9", "as": "count"}, name="other.yaml"
    )
    run("generate", bank, "--roster", "roster.csv", "--format", "md", "--out", "other")
    sums.grade(type_in("other" / WORKBOOK, bob=["6", "9"]), "--strict", status=1)
    assert "another exam" in sums.review()
    assert standing(sums) == {}


def test_blanks_in_a_later_copy_of_a_sheet_erase_nothing(sums):
    sums.grade(sums.sheet("bob,21,", "cara,21,", header=HEADER))
    sums.grade(sums.sheet("bob,,42", "cara,,42", header=HEADER), "--strict", status=1)
    assert standing(sums) == {"bob": "review", "cara": "review"}

    sums.grade(sums.sheet("bob,21,42", "cara,21,42", header=HEADER), "--strict")
    assert standing(sums) == {"bob": "2", "cara": "2"}


def test_sheets_split_by_question_make_one_script(sums):
    first = sums.sheet("bob,21,", header=HEADER, path="first.csv")
    second = sums.sheet("bob,,42", header=HEADER, path="second.csv")
    sums.grade(first, second, "--strict")
    assert standing(sums) == {"bob": "2"}
