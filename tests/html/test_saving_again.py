"""Each save is a file of its own, which the page names and `grade` can place."""

import re
from pathlib import Path

import pytest

from quizgen.classfiles.directory import Directory
from quizgen.records.key import Student
from tests.html.tabs import ENTER, page_file
from tests.support import read_csv, run, write, write_bank


def test_the_page_names_each_save_and_remembers_what_is_unsaved(visit):
    page = visit(page_file(before="Date.now = () => 1772619300000"))
    page.answer("2a", "0.5")
    assert "not saved" in page.text("#saved")
    first = page.save()
    page.reload()
    assert first.name in page.text("#saved")
    page.answer("2a", "0.6")
    page.reload()
    assert "changed since you saved" in page.text("#saved")
    second, third = page.save(), page.save()
    assert re.fullmatch(r"00246\.2026030\dT\d{6}\.answers\.yaml", first.name)
    assert first.name < second.name < third.name
    assert ['2a: "0.6"' in path.read_text(encoding="utf-8") for path in (first, second)] == [False, True]
    assert "changed since you saved" not in visit(Path("mine.html")).text("#saved")


@pytest.mark.only_in("chromium")
def test_grade_says_which_of_two_saves_is_newer_and_doubts_neither(visit):
    write(Path("class.csv"), "id,name\n7,Ann Lee\n8,Bob Roy\n")
    bank = write_bank(Path(), {"type": "number", "answer": "0.6"})
    run("generate", bank, "--roster", "class.csv", "--copies", "1", "--format", "html", "--out", "exam")
    page = visit(Path("exam/students/1.html"))
    page.type("#student", "7" + ENTER)
    saves = []
    for response in ("0.5", "0.6"):
        page.answer(1, response)
        saves.append(page.save())
    run("grade", "exam", *reversed(saves))
    review = read_csv(Path("exam/results/review.csv"))
    assert all(row["student"] == "7" and "differs from" in row["problem"] for row in review)
    newer = [row["source"] for row in review if re.match(r"This one \([^)]*the newer", row["problem"])]
    assert newer == [saves[1].name]


@pytest.mark.only_in("chromium")
def test_a_name_points_to_its_student_and_to_no_one_else(visit):
    like_the_time = ["2026", "20260304", "101500", "0304", "20260304101500", "1015"]
    ids = ["7", "00246", "s/99/14", "é.lee@school.example", "../ann", *like_the_time]
    roster = Directory([Student(one, "") for one in ids])
    names = visit(page_file()).evaluate(
        "arguments[0].map(id => answerFileName(id, '2026-03-04T10:15:00+01:00'))", ids
    )
    assert all(re.fullmatch(r"\w[\w@.-]*", name) for name in names)
    assert [[one.id for one in roster.named_by(name)] for name in names] == [[one] for one in ids]
