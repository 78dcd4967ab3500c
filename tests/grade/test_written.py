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


def rows(exam):
    return [",".join(text for title, text in row.items() if title != "ref") for row in read_csv(exam.marks)]


def retype(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_a_written_part_waits_for_its_points(exam):
    assert exam.grades()["00246"] == ("1", "review")
    assert rows(exam) == ["00246,2,q2,It is rare,,,2"]
    assert (exam.table("answers")[1]["points"], exam.table("answers")[1]["status"]) == ("", "pending")
    enter(exam, "1,5")
    exam.grade("--strict")
    assert exam.grades()["00246"] == ("2.5", "graded")


def test_late_work_adds_rows_and_keeps_what_was_entered(exam):
    enter(exam, "2")
    exam.grade(exam.hand_in("bob.yaml", "bob", {"2": "=why"}), exam.hand_in("cara.yaml", "cara", {"1": "1"}))
    assert rows(exam)[:2] == ["00246,2,q2,It is rare,2,Good,2,TA", "bob,2,q2,'=why,,,2,"]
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
    assert rows(exam) == ["00246,2,q2,No idea,,,2,TA"]
    assert "when the response was 'It is rare'" in exam.review()


def test_a_damaged_file_is_left_as_it_is(exam):
    before = write(exam.marks, 'student,number,points\n246,2,"2\n').read_bytes()
    exam.grade(exam.hand_in("bob.yaml", "bob", {"2": "Late"}))
    assert exam.marks.read_bytes() == before
    assert exam.table("review")[0]["source"] == "marks.csv row 2"


def test_work_on_paper_needs_no_column(exam):
    exam.grade(exam.sheet("bob,0.75", header="student,1", path="paper.csv"))
    assert exam.grades()["bob"] == ("1", "review")
    assert read_csv(exam.marks)[1]["student"] == "bob"


def test_points_may_be_changed_cleared_and_typed_again(exam):
    for old, new, expected in [("", "2", "3"), ("2", "1", "2"), ("1", "", None), ("", "2", "3")]:
        retype(exam.marks, f"rare,{old},", f"rare,{new},")
        exam.grade()
        assert exam.grades()["00246"] == ((expected, "graded") if expected else ("1", "review"))


def test_an_older_file_saved_back_undoes_nothing(exam):
    blank = exam.marks.read_bytes()
    retype(exam.marks, "rare,,", "rare,2,")
    first = exam.marks.read_bytes()
    exam.grade()
    retype(exam.marks, "rare,2,", "rare,1,")
    exam.grade()
    for older in (blank, first):
        exam.marks.write_bytes(older)
        exam.grade("--strict")
        assert rows(exam) == ["00246,2,q2,It is rare,1,,2"]


def test_a_markers_later_copy_corrects_their_earlier_one(exam):
    copy = Path("mine.csv")
    exam.grade(exam.hand_in("bob.yaml", "bob", {"2": "Late"}))
    copy.write_bytes(exam.marks.read_bytes())
    retype(copy, "Late,,", "Late,1,")
    for old, new, expected in [
        ("", "2", ("3", "graded")),
        ("2", "1", ("2", "graded")),
        ("1", "2", ("1", "review")),
    ]:
        retype(copy, f"rare,{old},", f"rare,{new},")
        exam.grade(copy)
        assert exam.grades()["00246"] == expected


def test_a_file_that_excel_holds_open_stops_no_run(exam, monkeypatch):
    retype(exam.marks, "rare,,", "rare,2,")
    swap = Path.replace

    def held(aside, target):
        if target.name == "marks.csv":
            raise PermissionError(13, "Permission denied")
        return swap(aside, target)

    monkeypatch.setattr(Path, "replace", held)
    exam.grade("--strict")
    assert exam.grades()["00246"] == ("3", "graded")


def test_a_student_cannot_hand_in_their_own_marks(exam):
    write(Path("in/marks.csv"), "student,number,points\n00246,2,2\n")
    exam.grade("in")
    assert exam.grades()["00246"] == ("1", "review")
    assert "copy of marks.csv" in exam.review()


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
    assert rows(exam) == ["00246,2,q2,A better answer,,,2,TA"]


def test_points_out_of_another_maximum_are_asked_for_again(exam):
    enter(exam, "2")
    exam.grade("--strict")
    run("rekey", exam.folder, write_bank(Path(), QUESTIONS[0], QUESTIONS[1] | {"points": 4}))
    exam.grade()
    assert exam.grades()["00246"] == ("1", "review")
    assert rows(exam) == ["00246,2,q2,It is rare,,,4,TA"]
    exam.paste(1)
    exam.grade("--strict")
    assert rows(exam) == ["00246,2,q2,It is rare,4,Good,4,TA"]


def test_an_answer_file_beside_a_like_row_leaves_the_work_on_paper_waiting(exam):
    exam.grade(exam.sheet("bob,0.75", header="student,1", path="paper.csv"))
    exam.grade(exam.hand_in("bob.yaml", "bob", {"1": "0.75"}))
    assert exam.grades()["bob"] == ("1", "review")
