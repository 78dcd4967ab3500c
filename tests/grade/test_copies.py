"""Two people work on copies of one exam folder."""

import re
import shutil
from pathlib import Path

import pytest

from tests.grade.test_written import retype
from tests.support import read_csv, run, write, write_bank

QUESTIONS = [{"answer": "3/4"}, {"type": "written", "points": 2, "solution": "Any."}]
THEIRS = Path("theirs")


@pytest.fixture
def exam(make_exam):
    exam = make_exam(QUESTIONS)
    exam.grade(exam.sheet("00246,0.1,Rare", "bob,0.75,Common", header="student,1,2"))
    shutil.copytree(exam.folder, THEIRS)
    return exam


def correct_theirs(line):
    path = THEIRS / "corrections.yaml"
    write(path, path.read_text(encoding="utf-8") + f"{line}\n")


@pytest.mark.parametrize("they_graded", [False, True])
def test_copies_merge_both_ways(exam, they_graded):
    retype(exam.folder / "marks.csv", "Rare,,", "Rare,2,")
    retype(THEIRS / "marks.csv", "Common,,", "Common,1,")
    correct_theirs("students: {00246: {points: {1: 0.5}}}")
    exam.hand_in(THEIRS / "submissions/cara.yaml", "cara", {"1": "0.75"})
    if they_graded:
        run("grade", THEIRS)
    exam.grade(THEIRS, "--strict")
    assert exam.grades() == {"00246": ("2.5", "graded"), "bob": ("2", "graded"), "cara": ("1", "graded")}
    assert (exam.folder / "submissions/cara.yaml").exists()
    assert "0 new events" in exam.grade(THEIRS)
    run("grade", THEIRS, exam.folder, "--strict")
    assert read_csv(THEIRS / "results/grades.csv") == exam.table("grades")


@pytest.mark.parametrize(("option", "points"), [(0, "2.25"), (1, "2.5"), (2, "2")])
def test_decisions_that_disagree_go_to_review_with_their_authors(exam, option, points):
    retype(exam.folder / "marks.csv", "Rare,,", "Rare,2,")
    exam.correct("students: {00246: {points: {1: 0.25}}}")
    correct_theirs("students: {00246: {points: {1: 0.5}}}")
    run("grade", THEIRS, "--marker", "Tess")
    exam.grade(THEIRS, "--marker", "Mo")
    assert re.search("Tess decided on 0.5 points.* Mo decided on 0.25 points", exam.review())
    exam.paste(option)
    exam.grade(THEIRS)
    assert exam.grades()["00246"] == (points, "graded")


def test_of_two_markers_rows_the_one_that_is_kept_counts(exam):
    marks = exam.folder / "marks.csv"
    retype(marks, "Common,,", "Common,2,Full")
    retype(THEIRS / "marks.csv", "Common,,", "Common,1,Half")
    exam.grade(THEIRS)
    assert exam.grades()["bob"] == ("1", "review")
    marks.write_bytes(b"".join(line for line in marks.read_bytes().splitlines(True) if b"Full" not in line))
    exam.grade()
    assert exam.grades()["bob"] == ("2", "graded")


def test_marks_that_were_graded_elsewhere_come_in_by_the_file_alone(exam):
    retype(THEIRS / "marks.csv", "Common,,", "Common,1,")
    run("grade", THEIRS)
    exam.grade(THEIRS / "marks.csv")
    assert exam.grades()["bob"] == ("2", "graded")
    retype(THEIRS / "marks.csv", "Common,1,", "Common,2,")
    exam.grade(THEIRS)
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_colleagues_decision_is_undone_by_its_id_or_overridden(exam):
    correct_theirs("full-credit: [q1]\nstudents: {bob: {points: {2: 1}}}")
    exam.grade(THEIRS)
    assert (exam.grades()["00246"][0], exam.grades()["bob"][0]) == ("1", "2")
    [name] = re.findall(
        r"full credit for q1\. \[(\w+)\]", " ".join(run("history", exam.folder).stdout.split())
    )
    exam.correct(f"undo: [{name}]\nstudents: {{bob: {{points: {{2: 2}}}}}}")
    exam.grade(THEIRS)
    assert (exam.grades()["00246"][0], exam.grades()["bob"]) == ("0", ("3", "graded"))


def test_an_entry_that_a_colleague_deleted_is_pointed_out(exam):
    exam.correct("full-credit: [q1]")
    exam.grade()
    shutil.copytree(exam.folder, "later")
    write(Path("later/corrections.yaml"), "")
    exam.grade("later")
    assert "deleted the entry 'full-credit q1' in another copy" in exam.review()
    assert exam.grades()["00246"][0] == "0"


def test_a_conflicted_copy_of_the_journal_is_taken_in(exam):
    correct_theirs("students: {bob: {points: {2: 1}}}")
    run("grade", THEIRS)
    shutil.copy(THEIRS / "instructor/journal.sqlite", exam.folder / "instructor/journal-LAPTOP.sqlite")
    assert "Took in journal-LAPTOP.sqlite" in exam.grade()
    assert exam.grades()["bob"] == ("2", "graded")


def test_a_file_that_may_be_a_draft_of_the_corrections_is_asked_about(exam):
    draft = write(exam.folder / "corrections-LAPTOP.yaml", "full-credit: [q1]")
    exam.grade()
    assert "only a draft" in exam.review()
    assert exam.grades()["00246"][0] == "0"
    exam.grade(draft)
    assert "only a draft" not in exam.review()
    assert exam.grades()["00246"][0] == "1"


def test_a_key_that_was_corrected_only_in_the_other_copy_holds_the_grades(exam):
    bank = write_bank(Path(), {"answer": "1/10"}, QUESTIONS[1])
    exam.correct("drop: [q2]")
    run("rekey", THEIRS, bank)
    exam.grade(THEIRS)
    assert exam.grades()["00246"] == ("0", "review")
    run("rekey", exam.folder, bank)
    exam.grade("--strict")
    assert exam.grades()["00246"] == ("1", "graded")


def test_another_exams_folder_and_forms_are_refused(exam):
    bank = write_bank(Path(), {"answer": "1/4"}, QUESTIONS[1])
    run("generate", bank, "--roster", "roster.csv", "--format", "quiz", "--seed", "tests", "--out", "other")
    assert "another exam" in run("grade", "other", THEIRS, status=1).stderr
    retype(THEIRS / "marks.csv", "Common,,", "Common,1,")
    assert "another exam's marks" in run("grade", "other", "sheet.csv", THEIRS / "marks.csv").stderr
    assert {row["status"] for row in read_csv(Path("other/results/grades.csv"))} == {"review", "absent"}
    shutil.copy(THEIRS / "corrections.yaml", "other")
    assert "made for another exam" in run("grade", "other", status=1).stderr


def test_a_colleague_who_never_grades_may_change_their_mind_between_merges(exam):
    header, sheet = "student,1,2", THEIRS / "submissions/late.csv"
    exam.sheet("cara,0.1,Why", header=header, path=sheet)
    retype(THEIRS / "marks.csv", "Common,,", "Common,2,")
    correct_theirs("full-credit: [q1]")
    exam.grade(THEIRS)
    exam.sheet("cara,0.75,Why", header=header, path=sheet)
    retype(THEIRS / "marks.csv", "Common,2,", "Common,1,")
    write(THEIRS / "corrections.yaml", "")
    exam.grade(THEIRS)
    assert exam.grades() == {"00246": ("0", "review"), "bob": ("2", "graded"), "cara": ("1", "review")}


def test_an_entry_that_only_a_conflicted_copy_still_has_is_asked_about(exam):
    for text in ("drop: [q1]", ""):
        write(exam.folder / "corrections.yaml", text)
        exam.grade()
    write(exam.folder / "corrections (conflicted copy).yaml", "drop: [q1]")
    exam.grade()
    assert "has an entry that was deleted" in exam.review()
    assert exam.grades()["bob"][0] == "1"


@pytest.mark.parametrize(("marker", "second", "kind"), [("Ann", "", "no points"), ("Bob", "1", "1 point")])
def test_a_copy_by_the_same_path_that_keeps_none_of_its_marks_is_asked_about(exam, marker, second, kind):
    for name, points in (("Ann", "2"), (marker, second)):
        shutil.copy(THEIRS / "marks.csv", "download.csv")
        retype(Path("download.csv"), "Common,,", f"Common,{points},")
        exam.grade("download.csv", "--marker", name)
    assert re.search(f"Ann decided on 2 points.*{marker} decided on {kind}", exam.review())
    assert exam.grades()["bob"] == ("1", "review")


def test_swapping_the_ids_of_two_marks_is_not_passed_over(exam):
    marks = exam.folder / "marks.csv"
    retype(marks, "Rare,,", "Rare,2,")
    retype(marks, "Common,,", "Common,1,")
    exam.grade("--strict")
    for old, new in (("00246,", "other,"), ("bob,", "00246,"), ("other,", "bob,")):
        retype(marks, old, new)
    exam.grade()
    assert exam.grades()["00246"][1] == exam.grades()["bob"][1] == "review"


@pytest.mark.parametrize("is_graded", [False, True])
def test_a_mark_that_a_colleague_gave_and_changed_does_not_take_an_equal_one_with_it(exam, is_graded):
    for folder, old, new in ((THEIRS, "", "0"), (THEIRS, "0", "2"), (exam.folder, "", "0")):
        retype(folder / "marks.csv", f"Common,{old},", f"Common,{new},")
        if is_graded or folder == THEIRS:
            run("grade", folder)
    exam.grade(THEIRS)
    assert "These decisions disagree" in exam.review()


def test_a_row_that_a_colleague_typed_again_is_not_taken_for_set_aside(exam):
    exam.correct("drop: [q2]")
    whole = Path("sheet.csv").read_bytes()
    exam.grade(exam.sheet("00246,0.1,Rare", "bob,,", header="student,1,2"))
    shutil.copytree(exam.folder, "later")
    Path("later/submissions/sheet.csv").write_bytes(whole)
    exam.grade("later", "--strict")
    assert exam.grades()["bob"] == ("1", "graded")


def test_a_file_that_is_set_aside_here_and_corrected_there_is_asked_about(exam):
    retype(THEIRS / "submissions/sheet.csv", "0.1", "0.75")
    (exam.folder / "submissions/set-aside").mkdir()
    (exam.folder / "submissions/sheet.csv").rename(exam.folder / "submissions/set-aside/sheet.csv")
    exam.grade(THEIRS)
    assert "ignored an earlier copy" in exam.review()


@pytest.mark.parametrize(("option", "grade"), [(0, ("", "absent")), (1, ("1", "graded"))])
def test_one_person_keeps_a_cleared_row_that_the_other_gives_up(make_exam, option, grade):
    exam = make_exam([{"answer": "3/4"}])
    exam.grade(exam.sheet("bob,0.75", "cara,0.1", header="student,1"))
    exam.grade(exam.sheet("cara,0.1", header="student,1"))
    shutil.copytree(exam.folder, THEIRS)
    correct_theirs(re.findall("`(.*?)`", exam.review())[1])
    exam.paste(0)
    exam.grade()
    exam.grade(THEIRS)
    assert exam.grades()["bob"][1] == "review"
    assert "chose to mark it" in exam.review()
    exam.paste(option)
    exam.grade("--strict")
    assert exam.grades()["bob"] == grade


def test_one_person_names_a_files_student_and_the_other_sets_it_aside(make_exam):
    exam = make_exam([{"answer": "3/4"}])
    exam.grade(exam.hand_in("x.yaml", "nobody", {"1": "0.75"}))
    shutil.copytree(exam.folder, THEIRS)
    correct_theirs("students: {bob: {use: x.yaml}}")
    aside = exam.folder / "submissions/set-aside"
    aside.mkdir()
    (aside.parent / "x.yaml").rename(aside / "x.yaml")
    exam.grade(THEIRS)
    assert exam.grades()["bob"][1] == "review"
    assert "move it back" in exam.review()
    (aside / "x.yaml").rename(aside.parent / "x.yaml")
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("1", "graded")
