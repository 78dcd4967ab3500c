"""Marking written answers, alone and with colleagues."""

import shutil
from pathlib import Path
from urllib.parse import urljoin

import pytest

from tests.desk.serving import ESSAY, go
from tests.grade.conftest import Exam
from tests.html.browsers import eventually
from tests.html.tabs import ENTER, ESCAPE, TAB
from tests.support import read_csv, run, write, write_bank

ROSTER = "student,name,section\nann,Ann Lee,A\nbob,Bob Roy,A\ncara,Cara Diaz,B\n"  # made up
ESSAYS = {"ann": "First essay.", "bob": "Second essay.", "cara": "Third essay."}


@pytest.fixture
def exam():
    made = Exam([ESSAY], ROSTER)
    made.grade(*(made.hand_in(f"{name}.yaml", name, {"1": text}) for name, text in ESSAYS.items()))
    return made


def essay_of(server, student):
    page = server.page().follow("q1")
    while page.text("#response") != ESSAYS[student]:
        page = page.follow("Next")
    return page


def points(exam, *paths):
    exam.grade(*paths)
    return {name: score if status == "graded" else status for name, (score, status) in exam.grades().items()}


def test_marks_from_the_keyboard_equal_those_from_marks_csv(exam, serve, visit):
    by_file = Path(shutil.copytree(exam.folder, "by-file"))
    tab, given = visit(serve(exam.folder).address), {}
    go(tab, "1")
    for keys, score, comment in [
        (f"xNo prior{TAB}-1.5", "2.5", "No prior."),
        ("awSee me", "2.5", "No prior. See me"),
        ("1,25", "1.25", ""),
    ]:
        given[next(name for name, text in ESSAYS.items() if text == tab.text("#response"))] = score, comment
        go(tab, keys + ENTER)
    assert "All 3 marked" in tab.text("#written")
    go(tab, "f")
    go(tab, ENTER)
    go(tab, "r")
    assert "Nothing needs a person" in tab.text("#review")

    rows = "".join(f"{name},1,{score},{comment}\n" for name, (score, comment) in given.items())
    run("grade", by_file, write(Path("given.csv"), "student,number,points,comment\n" + rows))
    for name in "grades.csv", "answers.csv", *(f"feedback/{student}.html" for student in ESSAYS):
        assert (exam.folder / "results" / name).read_bytes() == (by_file / "results" / name).read_bytes()


def test_names_are_hidden_until_asked_for(exam, serve):
    page = essay_of(serve(exam.folder), "cara")
    assert "cara" not in (page.html.body.get_text() + page.path).lower()
    assert "A point for each step." in page.text("#rubric")
    assert not any(
        name in page.save(points=1).text().lower().split() for name in ("ann's", "bob's", "cara's")
    )
    assert page.follow("Show names").follow("Next").follow("Previous").text("#whose") == "cara Cara Diaz"


def test_changing_a_comment_changes_everyone_who_has_it(exam, serve):
    server = serve(exam.folder)
    essay_of(server, "ann").save(new_text="No prior", new_points="-1")
    page = essay_of(server, "bob")
    page.save(remark=page.remark("No prior"), points=1)
    essay_of(server, "cara").save(points=3)
    assert points(exam) == {"ann": "3", "bob": "1", "cara": "3"}

    changed = (
        essay_of(server, "ann").follow("Change a comment").save(text="The prior is missing", points="-2,5")
    )
    assert "a comment's new points" in exam.grade()
    assert points(exam) == {"ann": "1.5", "bob": "0", "cara": "3"}
    assert "The prior is missing." in (exam.folder / "results/feedback/ann.html").read_text(encoding="utf-8")
    assert [row["points"] for row in read_csv(exam.folder / "marks.csv")] == ["1.5", "0", "3"]
    changed.save("header form")
    assert points(exam) == {"ann": "3", "bob": "1", "cara": "3"}


def test_comments_that_give_points_count_up(exam, serve):
    server = serve(exam.folder)
    essay_of(server, "ann").save(new_text="States the rule", new_points="+1")
    page = essay_of(server, "bob")
    page.save(remark=page.remark("States"), new_text="Uses it", new_points="2")
    assert points(exam) == {"ann": "1", "bob": "3", "cara": "review"}


@pytest.mark.parametrize(
    "typed",
    [
        {},
        {"points": 5},
        {"points": "-1"},
        {"new_text": "Bad"},
        {"new_text": "Bad", "new_points": -1, "points": "x"},
    ],
)
def test_a_faulty_mark_saves_nothing(exam, serve, typed):
    server = serve(exam.folder)
    assert essay_of(server, "ann").send(**typed).status == 409
    assert essay_of(server, "ann").html.select(".remark, #undo") == []
    assert points(exam)["ann"] == "review"


def test_undo_goes_back_step_by_step_and_outlasts_a_restart(exam, serve):
    server = serve(exam.folder)
    essay_of(server, "ann").save(points=1)
    essay_of(server, "ann").save(points=2)
    server.process.kill()
    assert points(exam)["ann"] == "2"
    page = serve(exam.folder).page()
    for _ in range(2):
        undone = page.save("header form")
    assert (undone.text("#response"), points(exam)["ann"]) == (ESSAYS["ann"], "1")
    assert undone.text("#news") == "Undone: gave an answer to q1 2 points."
    assert undone.save("header form").html.select("#undo") == []
    assert points(exam)["ann"] == "review"


def test_a_form_that_is_sent_twice_counts_once(exam, serve):
    page = essay_of(serve(exam.folder), "ann")
    for _ in range(2):
        page.save(new_text="No prior", new_points=-1)
    assert run("history", exam.folder).stdout.count("in quizgen mark") == 2  # the comment, and the mark


def test_two_tabs_that_disagree_are_both_shown(exam, serve):
    server = serve(exam.folder)
    first, second = essay_of(server, "ann"), essay_of(server, "ann")
    first.save(points=1)
    page = second.save(points=3)
    assert "gave 1" in page.text("#rivals") and "gave 3" in page.text("#rivals")
    assert points(exam)["ann"] == "review"
    page.save(points=2)
    assert points(exam)["ann"] == "2"


def test_two_markers_in_one_folder_see_each_other(exam, serve):
    tess, mo = (serve(exam.folder, "--marker", name) for name in ("Tess", "Mo"))
    essay_of(tess, "ann").save(points=1)
    essay_of(mo, "bob").save(points=2)
    assert tess.page().text("#written").endswith("1 of 3 Tess : 1 Mo : 1")
    tess.page().save("header form")
    assert points(exam) == {"ann": "review", "bob": "2", "cara": "review"}


def test_copies_split_by_section_merge(exam, serve):
    copy = Path(shutil.copytree(exam.folder, "copy"))
    tess, mo = serve(exam.folder, "--marker", "Tess"), serve(copy, "--marker", "Mo")
    page = tess.page("?section=A").follow("q1").save(points=1).save(points=1)
    assert "All 2 marked" in page.text("#written")
    mo.page("?section=B").follow("q1").save(new_text="Unclear", new_points=-2)
    essay_of(mo, "bob").save(points=4)
    assert points(exam, copy) == {"ann": "1", "bob": "review", "cara": "2"}
    conflict = tess.page("review/").follow("Decisions that disagree")
    assert all(words in conflict.text("#evidence") for words in ("Tess gave 1", "Mo gave 4", ESSAYS["bob"]))


def test_a_comment_that_two_copies_changed_is_in_dispute(exam, serve):
    here = serve(exam.folder)
    essay_of(here, "ann").save(new_text="No prior", new_points=-1)
    copy = Path(shutil.copytree(exam.folder, "copy"))
    for server, value in (here, -2), (serve(copy), -3):
        essay_of(server, "ann").follow("Change a comment").save(points=value)
    assert points(exam, copy)["ann"] == "review"
    here.page("review/").follow("Decisions that disagree").save()
    assert points(exam)["ann"] == "2"


def test_marks_csv_and_the_browser_take_turns(exam, serve):
    server, sheet = serve(exam.folder), exam.folder / "marks.csv"
    essay_of(server, "ann").save(new_text="No prior", new_points=-1)
    exam.grade()
    sheet.write_bytes(sheet.read_bytes().replace(b",3,No prior.", b",2,No prior."))
    assert points(exam)["ann"] == "2"
    essay_of(server, "ann").save(points=4)
    assert points(exam)["ann"] == "4"


def test_a_mark_for_an_old_worth_is_refused(exam, serve):
    server = serve(exam.folder)
    page = essay_of(server, "ann")
    run("rekey", exam.folder, write_bank(Path(), ESSAY | {"points": 10}))
    assert page.send(points=4).status == 409
    essay_of(server, "ann").save(points=9)
    assert points(exam)["ann"] == "9"


def test_a_failed_save_is_loud_and_loses_nothing(exam, serve, visit):
    server = serve(exam.folder)
    tab = visit(server.address)
    go(tab, "1")
    tab.press(f"3wHalf a thought{ESCAPE}")
    tab.reload()
    assert tab.each("[name=points], [name=comment]", "one.value") == ["3", "Half a thought"]
    server.process.kill()
    server.process.wait()
    tab.press(ENTER)
    assert eventually(lambda: tab.text("#failure"), seconds=20).startswith("Not saved.")
    assert tab.each("[name=points], [name=comment]", "one.value") == ["3", "Half a thought"]
    if tab.browser.name == "chromium":
        assert len(tab.send("Log", type="browser")) == 1


@pytest.mark.only_in("chromium")
def test_back_shows_the_mark_as_it_was_saved(exam, serve, visit):
    tab = visit(serve(exam.folder).address)
    go(tab, "1")
    first = tab.text("#response")
    go(tab, "3" + ENTER)
    tab.evaluate("history.back()")
    eventually(lambda: tab.each(".scoring", "one.innerText.includes('Marked by')") == [True], seconds=10)
    assert tab.text("#response") == first
    go(tab, "2" + ENTER)
    assert sorted(points(exam).values()) == ["2", "review", "review"]


def test_a_journal_that_cannot_be_written_is_told(exam, serve):
    server = serve(exam.folder)
    page, journal = essay_of(server, "ann"), exam.folder / "instructor/journal.sqlite"
    (blocker := journal.with_name("journal.sqlite-journal")).mkdir()  # where SQLite must write first
    assert page.send(points=1).status == 409
    blocker.rmdir()
    assert "3 left" in essay_of(server, "ann").text("#left")
    page.save(points=1)
    assert points(exam)["ann"] == "1"


def test_the_spare_journal_has_each_mark_at_once(exam, serve):
    server = serve(exam.folder)
    essay_of(server, "ann").save(points=1)
    server.process.kill()
    shutil.copy(exam.folder / "instructor/backups/journal.spare", exam.folder / "instructor/journal.sqlite")
    assert points(exam)["ann"] == "1"


def test_a_comment_whose_sign_is_put_right_counts_as_if_it_had_always_been(exam, serve):
    server = serve(exam.folder)
    essay_of(server, "ann").save(new_text="No prior", new_points=1)
    essay_of(server, "ann").follow("Change a comment").save(points=-1)
    assert points(exam)["ann"] == "3"
    essay_of(server, "ann").follow("Change a comment").save(points="")
    assert points(exam)["ann"] == "0"  # where it started from


def test_an_old_row_of_marks_csv_does_not_revert_a_changed_comment(exam, serve):
    server, sheet = serve(exam.folder), exam.folder / "marks.csv"
    essay_of(server, "ann").save(new_text="No prior", new_points=-1)
    exam.grade()
    essay_of(server, "ann").follow("Change a comment").save(points=-0.5)
    sheet.write_bytes(sheet.read_bytes().replace(b"No prior.", b"No prior. See me"))
    assert points(exam)["ann"] == "review"


@pytest.mark.only_in("chromium")
def test_comments_move_an_earlier_mark_and_not_one_just_typed(exam, serve, visit):
    server = serve(exam.folder)
    essay_of(server, "bob").save(new_text="No prior", new_points=-1)
    essay_of(server, "ann").save(points=0.5)
    tab = visit(urljoin(server.address, essay_of(server, "ann").path))
    for keys, shown in ("a", "0"), ("a", "0.5"), (f"xNeat{TAB}2{ESCAPE}", "2.5"):
        tab.press(keys)
        assert tab.each("[name=points]", "one.value") == [shown]
    tab.type("[name=points]", "3a")
    assert tab.each("[name=points]", "one.value") == ["3"]
