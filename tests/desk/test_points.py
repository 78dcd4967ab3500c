"""Method marks, appeals, and dropping a question."""

import shutil
from pathlib import Path

import pytest

from tests.desk.serving import go
from tests.grade.conftest import Exam
from tests.html.tabs import ENTER, ESCAPE, TAB
from tests.support import read_csv, run, write_bank

PARTS = [
    {"text": "Find it.", "answer": answer, "as": "probability", "points": 2} for answer in ("1/5", "3/5")
]
ROSTER = "student\nann\nbob\ncara\ndan\n"  # made up


@pytest.fixture
def exam():
    made = Exam([{"parts": PARTS}], ROSTER)
    made.grade(made.sheet("ann,0.8,0.4", "bob,4/5,0.6", "cara,0.33,0.6", header="student,1a,1b"))
    return made


def assert_as_by_corrections(exam, line):
    by_file = Exam.__new__(Exam)
    by_file.folder = Path("by-file")
    by_file.correct(line)
    for one in exam, by_file:
        one.grade()
    for name in "grades", "answers":
        assert exam.table(name) == by_file.table(name)


@pytest.fixture
def server(exam, serve):
    shutil.copytree(exam.folder, "by-file")
    return serve(exam.folder)


def scores(exam, *paths):
    exam.grade(*paths)
    return [score for score, _ in exam.grades().values()]


def test_a_group_gets_points_in_that_part_alone_and_so_does_late_work(exam, server, visit):
    tab = visit(server.address)
    go(tab, "m")
    go(tab, ENTER)
    assert tab.each(".group h2", "one.innerText") == ["complement 2 students", "No named mistake 1 student"]
    go(tab, "0.5" + ENTER)
    assert_as_by_corrections(exam, "credit: {q1.a: {complement: 25%}}")
    assert scores(exam, exam.hand_in("late.yaml", "dan", {"1a": "0.8"})) == ["0.5", "2.5", "2", "0.5"]


def test_one_students_points_come_before_their_groups(exam, server):
    page = server.page("methods/?names=1").follow("q1.a").save(".group .bar form", points=1)
    page = page.save("tr:-soup-contains(bob) form", points="75%").save(
        "tr:-soup-contains(cara) form", points=1
    )
    assert scores(exam) == ["1", "3.5", "3", ""]
    page.save("tr:-soup-contains(bob) form", points="").save(".group .bar form", points="")
    assert scores(exam) == ["0", "2", "3", ""]


def test_an_appeal_is_settled_with_its_reason(exam, server, visit):
    tab = visit(server.address)
    go(tab, "s")
    go(tab, "ann" + ENTER)
    go(tab, f"1{TAB}0.6{TAB}{TAB}The tree was right{ENTER}")
    assert tab.text("#score") == "3 of 4"
    assert 'noted for ann: "The tree was right"' in tab.text("#history")
    assert_as_by_corrections(exam, "students: {ann: {answers: {1b: 0.6}, points: {1a: 1}, reason: Tree}}")
    go(tab, "u")
    assert tab.text("#score") == "0 of 4"


def test_points_need_a_reason_and_can_be_taken_back(exam, server):
    page = server.page("students/").follow("ann")
    assert "need a reason" in page.send(points_1a=1).text
    page = page.save(points_1a=1, reason="Method").save(points_1a=2, reason="All of it").save(points_1a="")
    assert scores(exam)[0] == "0"


def test_an_absent_students_script_can_be_typed_in(exam, server):
    server.page("students/").follow("dan").save(answer_1a="0.2")
    assert scores(exam)[3] == "2"


def test_dropping_shows_beforehand_whose_grade_would_change(exam, server, visit):
    tab = visit(server.address)
    for key in "q", ENTER, "1":
        go(tab, key)
    assert tab.each("#changes tbody tr", "one.innerText.split(/\\s+/).join(' ').trim()") == [
        "ann 0 of 4 (0%) 0 of 2 (0%)",
        "bob 2 of 4 (50%) 2 of 2 (100%) ▲",
        "cara 2 of 4 (50%) 2 of 2 (100%) ▲",
    ]
    assert "dropped" not in run("history", exam.folder).stdout
    go(tab, ENTER)
    assert_as_by_corrections(exam, "drop: [q1.a]")
    for key in "2", "w", ENTER, ESCAPE:
        go(tab, key)
    assert scores(exam) == ["4", "4", "4", ""]


def test_a_drop_from_corrections_can_be_lifted(exam, server):
    exam.correct("drop: [q1]")
    exam.grade()
    server.page("questions/").follow("q1.b").follow("Mark it as usual").save()
    exam.grade()
    assert [row["possible"] for row in read_csv(exam.folder / "results/grades.csv")] == ["2", "2", "2", ""]


def test_an_empty_field_takes_back_nothing_that_its_page_did_not_show(exam, server):
    stale = server.page("methods/?names=1").follow("q1.a")
    server.page("students/").follow("bob").save(points_1a=1, reason="Appeal upheld")
    assert stale.send("tr:-soup-contains(bob) form").status == 409
    assert scores(exam)[1] == "3"


def test_method_marks_for_an_old_worth_are_refused(exam, server):
    stale = server.page("methods/").follow("q1.a")
    run("rekey", exam.folder, write_bank(Path(), {"parts": [part | {"points": 4} for part in PARTS]}))
    assert stale.send(".group .bar form", points=1).status == 409


def test_method_marks_name_nobody(server):
    page = server.page("methods/").follow("q1.a").save("tr:-soup-contains('0.33') form", points=1)
    assert page.text("#news") == "Saved: gave an answer to q1 1 point."
