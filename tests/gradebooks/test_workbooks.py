from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.support import run, write, write_bank

SHEET = Path("exam/instructor/answer-sheet.xlsx")
LATE = SHEET.with_stem("answer-sheet-2")


def values(path, worksheet=0):
    return [row for row in load_workbook(path).worksheets[worksheet].values if any(row)]


def type_in(path, row, *answers):
    book = load_workbook(path)
    for column, answer in enumerate(answers, 3):
        book.active.cell(row, column, answer)
    book.save(path)


def issue(*ids):
    roster = write(Path("class.csv"), "student,name\n" + "".join(f"{id},Made Up\n" for id in ids))
    bank = write_bank(Path(), {"answer": "3/4"})
    run("generate", bank, "--roster", roster, "--format", "quiz", "--out", "exam")


def test_the_sheet_is_empty_text_with_frozen_names(exam):
    (*titles, stamp), first, *_ = values(SHEET)
    assert (titles, first[:3]) == (["student", "name", "1", "2a", "2b"], ("00246", "Ann Lee", None))
    assert stamp.startswith("exam q")
    sheet = load_workbook(SHEET).active
    assert sheet.freeze_panes == "C2"
    assert sheet.max_row > 4
    assert {cell.number_format for row in sheet for cell in row[:5]} == {"@"}
    assert {column.number_format for column in sheet.column_dimensions.values()} == {"@"}
    assert sheet.column_dimensions["G"].max == 16_384


def test_a_filled_sheet_is_graded_and_can_be_corrected(exam):
    type_in(SHEET, 2, "3/4", "1/5", "0.1")
    exam.grade(SHEET, "--strict")
    assert exam.grades() == {"00246": ("2", "graded"), "bob": ("", "absent"), "cara": ("", "absent")}
    type_in(SHEET, 2, "3/4", "1/5", "3/5")
    exam.grade(SHEET, "--strict")
    assert exam.grades()["00246"] == ("3", "graded")


def test_shared_papers_get_a_column(make_exam):
    exam = make_exam(copies=2)
    assert values(SHEET)[0][:4] == ("student", "name", "paper", "1")
    type_in(SHEET, 3, "2", "3/4")
    exam.grade(SHEET, "--strict")
    assert exam.grades()["bob"] == ("1", "graded")


def test_a_late_student_joins_an_untouched_sheet():
    issue("a")
    issue("a", "b")
    assert [row[0] for row in values(SHEET)] == ["student", "a", "b"]
    assert not LATE.exists()


@pytest.mark.parametrize("state", ["typed in", "open in Excel"])
def test_late_students_never_cost_any_typing(state):
    issue("a")
    if state == "typed in":
        type_in(SHEET, 2, "3/4")
    else:
        SHEET.with_name(f"~${SHEET.name}").touch()
    before = SHEET.read_bytes()
    issue("a")
    assert not LATE.exists()
    issue("a", "b")
    issue("a", "b", "c")
    assert SHEET.read_bytes() == before
    assert [row[0] for row in values(LATE)] == ["student", "b", "c"]


def test_grades_are_numbers_and_names_are_text(make_exam):
    exam = make_exam(roster="student,name\n00246,=1+1\nbob,#N/A\n")
    exam.grade(exam.sheet("00246,0.75,0.2,0.1"))
    path = exam.folder / "results/grades.xlsx"
    assert values(path)[1:] == [
        ("00246", "=1+1", 2, 3, 66.67, "graded"),
        ("bob", "#N/A", None, None, None, "absent"),
    ]
    assert values(path, 1)[:2] == [("student", "name", "q1", "q2"), ("00246", "=1+1", 1, 1)]
    for sheet in [*load_workbook(path), load_workbook(SHEET).active]:
        assert sheet["B2"].data_type == sheet["B3"].data_type == "s"


def test_a_workbook_that_excel_holds_open_is_named(exam, monkeypatch):
    swap = Path.replace

    def held(aside, target):
        if target.name == "grades.xlsx":
            raise PermissionError(13, "Permission denied")
        return swap(aside, target)

    monkeypatch.setattr(Path, "replace", held)
    message = run("grade", exam.folder, status=1).stderr
    assert "grades.xlsx" in message
    assert "open in Excel" in message
