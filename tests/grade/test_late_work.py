"""Who is late, and what it costs."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from tests.support import read_csv, run, write

ON_TIME, LATE = "roybob_7_1_a.yaml", "roybob_LATE_7_2_a.yaml"


def work(student="bob", answers="1: 0.75, 2a: 0.2, 2b: 0.6", saved="10:00"):
    return f"student: '{student}'\nsaved: '2026-03-04T{saved}:00+00:00'\nanswers: {{{answers}}}\n"


def download(files, name="canvas.zip"):
    with ZipFile(name, "w") as archive:
        for member, text in files.items():
            archive.writestr(member, text)
    return name


def standing(exam, student="bob"):
    row = next(row for row in exam.table("grades") if row["student"] == student)
    return row["points"], row.get("late", "")


def words(path):
    return " ".join(BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser").get_text(" ").split())


@pytest.fixture
def late(exam):
    """Bob has 3 of 3 and Cara 1, both late. Ann has 3, on time."""
    cara = work("cara", "1: 0.75")
    exam.grade(download({LATE: work(), "diazcara_LATE_8_3_a.yaml": cara, "leeann_9_4_a.yaml": work("00246")}))
    return exam


@pytest.mark.parametrize(
    ("path", "is_late"),
    [
        (LATE, True),
        ("week_2026_03_all/" + LATE, True),
        ("roybob_LATE_7_2_work.zip/a.yaml", True),
        ("roybob_LATE_7_2_x_attempt_2026-03-04-10-00-00_a.yaml", True),
        ("week_LATE_2026_03_all/" + ON_TIME, False),
        ("roybob_7_1_LATE_3_4_a.yaml", False),
        ("roybob_7_1_" + LATE, False),
        ("roybob_7_1_work.zip/" + LATE, False),
        ("Bob Roy_7_assignsubmission_file/" + LATE, False),
        ("bob_late_7_1_a.yaml", False),
        ("LATE_7_1_a.yaml", False),
        ("LATE/bob_LATE_.yaml", False),
    ],
)
def test_only_the_mark_that_canvas_makes_counts(exam, path, is_late):
    exam.grade(download({path: work()}))
    assert standing(exam) == ("3", "yes" * is_late)
    assert list(exam.table("grades")[0])[5:] == ["status", *["late", "deducted"] * is_late]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("again", "expected"),
    [
        (work(answers="1: 0.75, 2a: 0.2"), ("2", "")),
        (work(answers="1: .750, 2a: 0.2", saved="12:00"), ("2", "")),
        (work(answers="1: 0.75"), ("2", "")),
        (work(), ("2.5", "yes")),
    ],
)
def test_a_late_copy_counts_only_if_it_adds_something(exam, again, expected, order):
    exam.correct("late-deduction: 0.5")
    for files in [{ON_TIME: work(answers="1: 0.75, 2a: 0.2")}, {LATE: again}][::order]:
        exam.grade(download(files))
    assert standing(exam) == expected


def test_a_download_after_the_due_date_was_moved_puts_it_on_time(late):
    late.correct("late-deduction: 1")
    assert "Late: 2, with a deduction for 2." in late.grade()
    late.grade(download({ON_TIME: work()}))
    assert standing(late) == ("3", "")
    assert late.table("changes")[0]["why"] == "a new submission"
    assert ON_TIME in run("history", late.folder, "bob").stdout


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        (f"use: one.zip/{ON_TIME}", ("2", "")),
        (f"use: two.zip/{LATE}", ("3", "yes")),
        ("answers: {2b: 0.1}", ("2", "")),
        ("answers: {2b: 0.6}", ("3", "yes")),
    ],
)
def test_lateness_follows_the_submission_that_is_chosen(exam, choice, expected):
    first = download({ON_TIME: work(answers="1: 0.75, 2a: 0.2, 2b: 0.1")}, "one.zip")
    exam.grade(first, download({LATE: work()}, "two.zip"))
    exam.correct(f"students: {{bob: {{{choice}}}}}")
    exam.grade("--strict")
    assert standing(exam) == expected


def test_renaming_and_editing_leave_a_file_late(exam):
    exam.grade(write(Path(LATE), work()))
    renamed = (exam.folder / "submissions" / LATE).rename(exam.folder / "submissions/bob.yaml")
    exam.grade()
    assert standing(exam) == ("3", "yes")
    write(renamed, work(answers="1: 0.75, 2a: 0.2, 2b: 0.1"))
    exam.grade()
    assert standing(exam) == ("2", "yes")


def test_answers_typed_from_a_late_photo_are_late(exam):
    exam.grade(download({"roybob_LATE_7_2_a.heic": "a photo"}))
    exam.correct("ignore: [canvas.zip]\nstudents: {bob: {answers: {1: 0.75}}}")
    exam.grade("--strict")
    assert standing(exam) == ("1", "yes")


@pytest.mark.parametrize(
    ("entries", "points"),
    [
        ("", ["3", "3", "1"]),
        ("late-deduction: 10%", ["3", "2.7", "0.7"]),
        ("late-deduction: 2", ["3", "1", "0"]),
        ("late-deduction: 10%\ndrop: [q2.b]", ["2", "1.8", "0.8"]),
        ("late-deduction: 1\nstudents: {bob: {late: waived}, '00246': {late: yes}}", ["2", "3", "0"]),
        ("late-deduction: 1\nstudents: {cara: {late: no}, '00246': {late: waived}}", ["3", "2", "1"]),
    ],
)
def test_the_deduction(late, entries, points):
    late.correct(entries)
    late.grade("--strict")
    assert [row["points"] for row in late.table("grades")] == points


def test_the_deduction_reaches_every_total_but_not_item_analysis(late):
    items, results = late.table("items"), late.folder / "results"
    book = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\nPoints Possible,,,,,30\nBob Roy,7,bob,bob,A,\n"
    )
    late.correct("late-deduction: 20%")
    late.grade("--gradebook", write(Path("book.csv"), book), "--gradebook-column", "Quiz")
    assert list(late.table("grades")[1].values())[2:] == ["2.4", "3", "80", "graded", "yes", "0.6"]
    sheet = load_workbook(results / "grades.xlsx")["Grades"]
    assert [cell.value for cell in sheet[3]][2:] == [2.4, 3, 80, "graded", "yes", 0.6]
    assert float(read_csv(results / "gradebook-canvas.csv")[-1]["Quiz (1)"]) == 24
    change = late.table("changes")[0]
    assert (change["after"], change["why"]) == ("2.4 of 3 (0.6 off for late work)", "a decision on late work")
    history = " ".join(run("history", late.folder, "bob").stdout.split())
    assert "set 20% off for late work" in history
    assert "Now: 2.4 of 3" in history
    assert "late work" not in run("history", late.folder, "00246").stdout
    assert "64.4%" in words(results / "report.html")  # the mean of 3, 2.4 and 0.4, out of 3
    feedback = words(results / "feedback/bob.html")
    assert "Late work 0.6 deducted from the 3 you earned Your score 2.4 of 3 (80%)" in feedback
    assert "Late work" not in words(results / "feedback/00246.html")
    assert late.table("items") == items


def test_deleting_the_entry_undoes_it(late):
    for entry, points in ("late-deduction: 1", "2"), ("late-deduction: 2", "1"), ("", "3"):
        write(late.folder / "corrections.yaml", entry)
        late.grade("--strict")
        assert standing(late) == (points, "yes")
        assert late.table("changes")[0]["why"] == "a decision on late work"


def test_a_colleagues_decisions_merge_and_a_different_deduction_is_reviewed(late):
    shutil.copytree(late.folder, "theirs")
    write(Path("theirs/corrections.yaml"), "late-deduction: 2\nstudents: {cara: {late: waived}}")
    late.correct("late-deduction: 1")
    late.grade()
    late.grade("theirs")
    assert [status for _, status in late.grades().values()] == ["graded", "review", "graded"]
    late.paste(1)
    late.grade("--strict")
    assert (standing(late), standing(late, "cara")) == (("1", "yes"), ("1", "waived"))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("late-deduction: -10%", "can't be '-10%'"),
        ("late-deduction: 110%", "can't be '110%'"),
        ("late-deduction: 5% a day", "number of points"),
        ("late-deduction: [1, 2]", "plain text"),
        ("late-deduction: 1\nlate-deduction: 2", "Keep one"),
        ("students: {bob: {late: 2}}", "yes, no or waived"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_place(exam, entry, message):
    exam.correct(entry)
    said = " ".join(run("grade", exam.folder, status=1).stderr.split())
    assert message in said
    assert "corrections.yaml" in said
