"""Every kind of review item, settled from the keyboard, ends as it does from the files."""

import re
import shutil
from pathlib import Path
from typing import get_args

import pytest

from quizgen.desk.screens.review import KINDS
from quizgen.records.review import ItemKind
from tests.desk.serving import ESSAY, go
from tests.grade.conftest import FIXED, RIGHT, Exam
from tests.html.browsers import eventually
from tests.html.tabs import ENTER, ESCAPE
from tests.support import read_csv, run, write, write_bank

BLANKS = {"ID": "cara", "NUMBER": "2b", "ANSWER": "3/4", "N": "2"}


def unreadable_file():
    Exam().grade(write(Path("bob.yaml"), "student: bob\nanswers: [<b>"))


def stray_column():
    (exam := Exam()).grade(exam.sheet("bob,0.75,0.2,0.6,x", header="student,1,2a,2b,colour"))


def stranger():
    (exam := Exam()).grade(exam.hand_in("work.yaml", "zed"))


def no_paper():
    (exam := Exam(copies=2)).grade(exam.hand_in("work.yaml", "bob"))


def two_files():
    exam = Exam()
    exam.grade(exam.hand_in("a.yaml", "bob"), exam.hand_in("b.yaml", "bob", RIGHT | {"2a": "0.9"}))


def cleared_cell():
    (exam := Exam()).grade(exam.sheet("bob,0.75,0.2,0.6"))
    exam.grade(exam.sheet("bob,0.75,,0.6"))


def no_answers():
    Exam().grade(write(Path("work.yaml"), "student: bob\nanswers: {}"))


def no_column():
    (exam := Exam()).grade(exam.sheet("bob,0.2,0.6", header="student,2a,2b"))


def extra_answer():
    (exam := Exam()).grade(exam.hand_in("work.yaml", "bob", {"1": "0.75", "7": "0.6"}))


def two_values():
    (exam := Exam()).grade(exam.hand_in("work.yaml", "bob", RIGHT | {"1": "0.75 or 0.5"}))


def points_for_another_answer():
    (exam := Exam()).grade(exam.sheet("bob,0.1,0.2,0.6"))
    exam.correct("students: {bob: {points: {1: 0.5}}}")
    exam.grade()
    exam.grade(exam.sheet("bob,0.3,0.2,0.6"))


def two_markers():
    (exam := Exam([ESSAY])).grade(exam.hand_in("work.yaml", "bob", {"1": "Because."}))
    exam.grade(*(write(Path(f"{n}.csv"), f"student,number,points\nbob,1,{n}\n") for n in (1, 3)))


def no_right_choice():
    choices = [{"text": "One", "correct": True}, {"text": "Two"}]
    (exam := Exam([{"choices": choices, "order": "fixed"}])).grade(exam.hand_in("w.yaml", "bob", {"1": "B"}))
    mended = [{"text": "One"}, {"text": "Two"}, {"text": "Three", "correct": True}]
    run("rekey", exam.folder, write_bank(Path(), {"choices": mended, "order": "fixed"}))
    exam.grade()


def excused():
    (exam := Exam()).grade(exam.hand_in("work.yaml", "bob"))
    head = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n    Points Possible,,,,,3\n"
    rows = head + "Roy,2,bob,bob,A,EX\n"
    exam.grade("--gradebook", write(Path("canvas.csv"), rows), "--gradebook-column", "Quiz")


TROUBLES = {
    unreadable_file: "file",
    stray_column: "file",
    stranger: "identity",
    no_paper: "paper",
    two_files: "disagreement",
    cleared_cell: "cleared",
    no_answers: "empty",
    no_column: "no column",
    extra_answer: "misplaced",
    two_values: "response",
    points_for_another_answer: "outdated",
    two_markers: "conflict",
    no_right_choice: "key",
    excused: "gradebook",
}


def outcome(folder):
    left = [(row["student"], row["problem"][:20]) for row in read_csv(folder / "results/review.csv")]
    return read_csv(folder / "results/grades.csv"), read_csv(folder / "results/answers.csv"), left


def test_no_kind_is_left_untried():
    """Written answers and scans have screens of their own, and so their own tests."""
    assert {*TROUBLES.values(), "written", "reading", "booklet", "page"} == set(get_args(ItemKind))


@pytest.mark.only_in("chromium")
@pytest.mark.parametrize("trouble", TROUBLES)
def test_each_option_ends_as_its_line_in_corrections_does(visit, serve, trouble):
    trouble()
    rows = read_csv(Exam.folder / "results/review.csv")
    lines = [line for row in rows for line in re.findall("`(.*?)`", row["fix"])]
    shutil.copytree(Exam.folder, "start")
    before, tab = outcome(Exam.folder), visit(serve(Exam.folder).address)
    # The answers of an unreadable file are typed on the student's page.
    for position, line in enumerate(lines[:1] if trouble is unreadable_file else lines, 1):
        by_file = Path(shutil.copytree("start", f"option-{position}"))
        with (by_file / "corrections.yaml").open("a", encoding="utf-8") as file:
            file.write(re.sub(r"\b(ID|NUMBER|ANSWER|N)\b", lambda blank: BLANKS[blank[0]], f"\n{line}\n"))
        run("grade", by_file)

        go(tab, "r")
        go(tab, ENTER)
        assert tab.text("h1") == KINDS[TROUBLES[trouble]]
        blank = tab.each(f"input[data-key='{position}']", "one.name")
        go(tab, str(position) + "".join(BLANKS[name] + ENTER for name in blank))
        assert tab.text("#news").startswith("Saved")
        for key in ESCAPE, "f", ENTER:
            go(tab, key)
        assert outcome(Exam.folder) == outcome(by_file) != before

        for key in "u", ESCAPE, "f", ENTER, ESCAPE:
            go(tab, key)
        assert outcome(Exam.folder) == before


def test_a_retyped_answer_shows_its_mark_before_it_is_saved(visit, serve):
    two_values()
    tab = visit(serve(Exam.folder).address + "review/")
    go(tab, ENTER)
    for typed, shown in ("0.7 or", "Unreadable"), ("0.1", "Wrong: 0 of 1."), ("3/4", "Right: 1 of 1."):
        tab.type("[name=ANSWER]", typed)
        eventually(lambda shown=shown: tab.text("[data-preview] output").startswith(shown), seconds=10)
    assert "3/4" not in run("history", Exam.folder).stdout


def test_two_submissions_stand_side_by_side(serve):
    two_files()
    page = serve(Exam.folder).page("review/").follow("Submissions that differ")
    assert page.text(".sides thead") == "a.yaml b.yaml"
    assert [row.get_text(" ") for row in page.html.select(".differs")] == ["2a ≠ 0.2 0.9"]


def test_an_option_is_refused_once_its_item_has_changed(serve):
    (exam := Exam(FIXED)).grade(exam.sheet("bob,0.1 or 0.2,0.2,0.6"))
    page = serve(exam.folder).page("review/").follow("can't be read")
    exam.grade(exam.sheet("bob,0.75,0.2,0.6"))
    reply = page.send("form:not([data-preview]).option")
    assert (reply.status, "has changed" in reply.text) == (409, True)
    exam.grade()
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_stranger_can_go_only_to_someone_on_the_roster(serve):
    stranger()
    reply = serve(Exam.folder).page("review/").follow("Whose work").send(ID="bbo")
    assert (reply.status, "Did you mean 'bob'?" in reply.text) == (409, True)
