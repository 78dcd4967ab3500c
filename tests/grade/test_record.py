"""What is handed in is kept in submissions/, and in the journal."""

import shutil
from pathlib import Path

import pytest

from tests.support import write


def set_aside(exam, name):
    folder = exam.folder / "submissions" / "set-aside"
    folder.mkdir(exist_ok=True)
    (exam.folder / "submissions" / name).rename(folder / Path(name).name)


def test_late_work_is_one_more_call(exam):
    exam.hand_in("first/answers.yaml", "bob")
    exam.grade("first/answers.yaml")
    shutil.rmtree("first")
    exam.grade(exam.hand_in("late/answers.yaml", "cara"))
    assert exam.grades() == {"00246": ("", "absent"), "bob": ("3", "graded"), "cara": ("3", "graded")}


def test_an_identical_duplicate_counts_once(exam):
    exam.grade(exam.hand_in("bob.yaml", "bob"), exam.sheet("BOB,0.75,0.2,0.6"), "--strict")
    assert len(exam.table("answers")) == 3
    assert "Files given: 2 already received." in exam.grade("bob.yaml", "sheet.csv")


def test_an_answer_file_never_replaces_another_and_the_fix_lasts(exam):
    exam.grade(exam.hand_in("bob.yaml", "bob"))
    exam.grade(exam.hand_in("bob.yaml", "bob", {"1": "0.1"}))
    assert exam.grades()["bob"] == ("", "review")
    sources = [row["source"] for row in exam.table("review")]
    assert len(set(sources)) == 2
    set_aside(exam, next(source for source in sources if source != "bob.yaml"))
    exam.grade("bob.yaml", "--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_corrected_copy_stays_corrected(exam):
    exam.grade(exam.hand_in("in/x.yaml", "bbo").parent)
    exam.hand_in(exam.folder / "submissions/in/x.yaml", "bob")
    exam.grade("in", "--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_copy_deleted_by_accident_is_restored(exam):
    exam.grade(exam.hand_in("bob.yaml", "bob"))
    (exam.folder / "submissions/bob.yaml").unlink()
    exam.grade("bob.yaml")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_sheet_given_again_replaces_its_copy(exam):
    first = exam.sheet("bob,0.1,0.2,0.6").read_bytes()
    exam.grade("sheet.csv")
    assert "bob: 1: '0.1' -> '0.75'" in exam.grade(exam.sheet("bob,0.75,0.2,0.6"), "--strict")
    assert exam.grades()["bob"] == ("3", "graded")
    assert (exam.folder / "submissions/set-aside/sheet.csv").read_bytes() == first


@pytest.mark.parametrize(("row", "points"), [(0, "2"), (1, "3")])
def test_a_sheet_that_goes_back_may_be_an_old_copy(exam, row, points):
    for first in ("0.1", "0.75", "0.1"):
        exam.grade(exam.sheet(f"bob,{first},0.2,0.6"))
    assert "an old copy may have been put back" in exam.review()
    exam.paste(row=row)
    exam.grade("--strict")
    assert exam.grades()["bob"] == (points, "graded")


def test_an_old_copy_given_from_elsewhere_changes_nothing(exam):
    exam.grade(exam.sheet("bob,0.1,0.2,0.6", "cara,1,1,1"))
    exam.grade(exam.sheet("bob,0.75,0.2,0.6", "cara,1,1,1"))
    exam.grade(exam.sheet("cara,1,1,1", "bob,0.1,0.2,0.6", path="sorted.csv"), "--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_an_edit_of_the_copy_and_a_later_sheet_both_count(exam):
    exam.grade(exam.sheet("bob,0.1,0.1,0.6"))
    exam.sheet("bob,0.75,0.1,0.6", path=exam.folder / "submissions/sheet.csv")
    exam.grade(exam.sheet("bob,0.1,0.2,0.6", "cara,1,1,1"), "--strict")
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("3", "graded"), ("0", "graded"))


@pytest.mark.parametrize(("option", "after"), [(0, ("", "absent")), (1, ("3", "graded"))])
def test_a_file_that_is_deleted_goes_to_review(exam, option, after):
    exam.grade(exam.hand_in("bob.yaml", "bob"))
    (exam.folder / "submissions/bob.yaml").unlink()
    exam.grade()
    assert exam.grades()["bob"] == ("3", "review")
    exam.paste(option)
    exam.grade("--strict")
    assert exam.grades()["bob"] == after


def test_a_file_that_was_set_aside_counts_again_once_it_is_back(exam):
    exam.grade(exam.hand_in("bob.yaml", "bob"))
    set_aside(exam, "bob.yaml")
    exam.grade("bob.yaml", "--strict")
    assert exam.grades()["bob"] == ("", "absent")
    (exam.folder / "submissions/set-aside/bob.yaml").rename(exam.folder / "submissions/back.yaml")
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_ignoring_one_of_two_like_files_leaves_the_other(exam):
    exam.grade(exam.sheet("bob,0.75,0.2,0.6"), exam.sheet("bob,0.75,0.2,0.6", path="twin.csv"))
    for ignored, after in (("sheet.csv", ("3", "graded")), ("twin.csv", ("", "absent"))):
        exam.correct(f"ignore: [{ignored}]")
        exam.grade("--strict")
        assert exam.grades()["bob"] == after


def test_review_says_which_answer_file_is_newer_and_how_it_differs(make_exam):
    exam = make_exam([{"type": "written", "solution": "Any."}, {"answer": "3/4"}])
    early = exam.hand_in("b.yaml", "bob", {"1": "P(A) is", "2": "3/4"}, saved="2026-03-04T11:00:00+02:00")
    late = exam.hand_in("a.yaml", "bob", {"1": "P(a) is", "2": "3/4"}, saved="2026-03-04T10:00:00+00:00")
    exam.grade(late, early)
    assert exam.table("review")[0]["problem"] == (
        "This one (saved 2026-03-04 10:00 UTC, the newer) differs from b.yaml (saved 2026-03-04 09:00 UTC): "
        "1 is 'P(a) is' here and 'P(A) is' there."
    )


@pytest.mark.parametrize("faulty", ["student,1,2a,2b\nbbo,0.75,0.2,0.6", "who,1,2a,2b\nbob,0.75,0.2,0.6"])
def test_a_sheet_put_right_leaves_nothing_to_review(exam, faulty):
    exam.grade(write(Path("sheet.csv"), faulty), "--strict", status=1)
    exam.grade(exam.sheet("bob,0.75,0.2,0.6"), "--strict")


def test_a_broken_sheet_replaces_nothing(exam):
    exam.grade(exam.sheet("bob,0.75,0.2,0.6"))
    exam.grade(exam.sheet('bob,"0.1,0.2,0.6'), "--strict", status=1)
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_sheet_keeps_the_options_that_it_was_given_with(exam):
    exam.grade(exam.sheet("bob,0.75,0.2,0.6", header="Matrikel,1,2a,2b"))
    assert "--id-column" in exam.review()
    exam.grade("sheet.csv", "--id-column", "matrikel", "--strict")
    exam.grade(exam.sheet("cara,0.75,0.2,0.6", path="late.csv"), exam.folder / "submissions", "--strict")
    assert exam.grades()["bob"] == exam.grades()["cara"] == ("3", "graded")


def test_bad_files_stop_nothing_and_each_is_accounted_for(exam):
    exam.hand_in("in/bob/work.yaml", "bob")
    bad = {
        "bob/photo.jpg": b"\xff\xd8\xff\x00\x81",
        "broken.yaml": b"student: cara\nanswers: [",
        "empty.json": b"",
        "huge.yaml": b"#" * 300_000,
        "alias.yaml": b"a: &a 1\nanswers: {1: *a}",
        "all.zip": b"PK\x03\x04",
    }
    for name, content in {**bad, ".DS_Store": b"", "._work.yaml": b""}.items():
        Path("in", name).write_bytes(content)
    summary = exam.grade("in")
    assert {row["source"] for row in exam.table("review")} == {f"in/{name}" for name in bad}
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("3", "graded"), ("", "review"))
    assert "Files given: 7 new." in summary
    assert "Skipped 2" in summary
    assert "6 unreadable files" in summary


def test_the_exams_own_files_are_not_submissions(exam):
    exam.hand_in(exam.folder / "students/bob.answers.yaml", "bob")
    for _ in range(2):
        exam.grade(exam.folder, exam.folder / "submissions", "--strict")
    assert len(list(exam.folder.glob("submissions/**/*.*"))) == 1
    assert exam.grades()["bob"] == ("3", "graded")


@pytest.mark.parametrize("name", ["set-aside/bob.yaml", ".hidden/bob.yaml"])
def test_no_folders_name_hides_its_files(exam, name):
    exam.grade(exam.hand_in(name, "bob").parent)
    assert exam.grades()["bob"] == ("3", "graded")


@pytest.mark.parametrize("cleared", ["bob,,0.1,0.6", "bob,,,"])
def test_editing_the_copy_settles_no_question_about_what_the_original_cleared(exam, cleared):
    copy = exam.folder / "submissions/sheet.csv"
    exam.grade(exam.sheet("bob,0.75,0.1,0.6", "cara,1,1,1"))
    exam.sheet("bob,0.75,0.3,0.6", "cara,1,1,1", path=copy)
    exam.grade(exam.sheet(cleared, "cara,1,1,1"))
    exam.sheet("bob,0.75,0.2,0.6", "cara,1,1,1", path=copy)
    exam.grade()
    assert exam.grades()["bob"] == ("3", "review")
    exam.paste()
    exam.grade("--strict")
    assert exam.grades()["bob"] == (("", "absent") if cleared == "bob,,," else ("2", "graded"))


def test_an_old_copy_with_a_new_row_reverts_no_correction(exam):
    for rows in (["bob,0.1,0.2,0.6"], ["bob,0.75,0.2,0.6"], ["bob,0.1,0.2,0.6", "cara,1,1,1"]):
        exam.grade(exam.sheet(*rows))
    assert (exam.grades()["bob"], exam.grades()["cara"]) == (("", "review"), ("0", "graded"))


def test_a_lone_row_whose_id_and_answer_were_both_corrected_is_asked_about(exam):
    exam.grade(exam.sheet("bob,0.1,0.2,0.6"))
    exam.grade(exam.sheet("cara,0.75,0.2,0.6"))
    assert (exam.grades()["bob"][1], exam.grades()["cara"]) == ("review", ("3", "graded"))


@pytest.mark.parametrize(("option", "after"), [(0, ("3", "graded")), (1, ("", "absent"))])
def test_a_later_copy_of_an_ignored_sheet_is_asked_about_whole(exam, option, after):
    exam.grade(exam.sheet("bob,0.1,0.2,0.6", "cara,0.75,0.2,0.6"))
    exam.correct("ignore: [sheet.csv]")
    exam.grade("--strict")
    exam.grade(exam.sheet("bob,0.75,0.2,0.6", "cara,0.75,0.2,0.6"))
    assert [row["student"] for row in exam.table("review")] == ["bob", "cara"]
    exam.paste(option)
    exam.grade("--strict")
    assert exam.grades()["bob"] == exam.grades()["cara"] == after


def test_each_clearing_and_each_return_of_a_withdrawn_row_is_a_new_question(exam):
    exam.grade(exam.sheet(full := "bob,0.75,0.2,0.6"))
    for row, option, after in [("bob,,,", 0, ""), (full, 0, "3"), ("bob,,,", 1, "3")]:
        exam.grade(exam.sheet(row), "--strict", status=1)
        exam.paste(option)
        exam.grade("--strict")
        assert exam.grades()["bob"][0] == after


def test_a_spreadsheets_spelling_of_a_number_is_no_other_answer(exam):
    exam.grade(exam.sheet("bob,0.40,0.2,0.6"))
    exam.correct("students: {bob: {points: {1: 0.5}}}")
    exam.grade()
    exam.grade(exam.sheet("bob,0.4,0.2,0.6"), exam.sheet("bob,,.2,", path="again.csv"), "--strict")
    assert exam.grades()["bob"] == ("2.5", "graded")


def test_without_a_roster_an_id_stays_as_it_first_came(make_exam):
    exam = make_exam(roster=None)
    exam.grade(exam.sheet("0246,0.75,0.2,0.6"))
    exam.grade(exam.sheet("246,0.75,0.2,0.1"))
    assert [(row["student"], row["after"]) for row in exam.table("changes")] == [("0246", "2 of 3")]


def test_a_sheet_that_was_corrected_where_it_is_stored_is_not_brought_back(exam):
    exam.grade(exam.sheet("bob,0.1,0.2,0.6"))
    stored = exam.folder / "submissions/sheet.csv"
    stored.write_text(stored.read_text().replace("0.1", "0.75"))
    exam.grade()
    stored.rename(stored.with_name("tidied.csv"))
    exam.grade()
    exam.grade("sheet.csv")
    exam.grade("--strict")
    assert not stored.exists()
    assert exam.grades()["bob"] == ("3", "graded")


def test_an_answer_that_waited_for_its_paper_does_not_replace_work_that_comes_later(make_exam):
    exam = make_exam(copies=2)
    exam.grade()
    exam.correct("students: {bob: {answers: {1: 0.1}}}")
    exam.grade()
    exam.grade(exam.hand_in("bob.yaml", "bob", paper=1))
    assert "when the response was blank. It is now '0.75'" in exam.review()
    exam.paste(-1)
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_two_cleared_rows_that_once_had_the_same_place_are_settled_apart(exam):
    bob, cara = "bob,0.75,0.2,0.6", "cara,0.75,0.2,0.6"
    exam.grade(exam.sheet(bob, cara))
    exam.grade(exam.sheet("bob,,0.2,0.6", cara))
    exam.grade(exam.sheet(cara, "bob,,0.2,0.7"))
    exam.grade(exam.sheet("cara,,0.2,0.6", "bob,,0.2,0.7"))
    exam.paste(row=[row["student"] for row in exam.table("review")].index("bob"))
    exam.grade()
    assert exam.grades()["bob"] == ("1", "graded")
    assert exam.grades()["cara"][1] == "review"


def test_choosing_one_copy_of_a_row_asks_about_an_answer_that_only_the_other_has(exam):
    exam.grade(exam.sheet("bob,0.1,0.2,"))
    stored = exam.folder / "submissions/sheet.csv"
    stored.write_text(stored.read_text().replace("0.1,0.2,", "0.3,0.2,0.6"))
    exam.grade()
    exam.grade(exam.sheet("bob,0.75,0.2,"))
    exam.paste(row=["'0.75' here" in row["problem"] for row in exam.table("review")].index(True))
    exam.grade()
    assert "only this one answers 2b" in exam.review()
    exam.paste()
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("3", "graded")
