"""Copies of files in format 1 are opened, and marked as they were when they were written."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from quizgen import english
from tests.generate.exams import snapshot
from tests.support import read_csv, run, write

KEPT = Path(__file__).parent / "format-1"
ISSUED = Path("issued")
CHECKSUM = "c36c97d5c4a73dabcf453f0cd6887864d3e318d342006fe9f27f4dce7e0522ec"
GRADES = {"001": "13", "002": "6", "003": "12", "004": "7", "005": ""}


@pytest.fixture(autouse=True)
def copied(tmp_path):
    shutil.copytree(KEPT, tmp_path, dirs_exist_ok=True)


def edit(name, old, new):
    path = Path(name)
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def points():
    return {row["student"]: row["points"] for row in read_csv(ISSUED / "results/grades.csv")}


def assert_marked_alike(students=GRADES, followed=()):
    for table in ("grades.csv", "answers.csv"):
        kept = read_csv(KEPT / "issued/results" / table)
        for row in kept:
            if (row["student"], row.get("number")) in followed:
                row.update(status="partial", note="follow-through")
        now = [row for row in read_csv(ISSUED / "results" / table) if row["student"] in students]
        assert [{column: row[column] for column in kept[0]} for row in now] == kept


def test_the_files_are_as_they_were_first_written():
    listed = sorted((name, sha256(content).hexdigest()) for name, content in snapshot(KEPT).items())
    assert sha256(json.dumps(listed).encode()).hexdigest() == CHECKSUM, "See README.md in this folder."


def test_the_folder_is_marked_alike_without_its_bank():
    Path("bank.yaml").unlink()
    shutil.rmtree(ISSUED / "results")
    run("grade", ISSUED)
    assert points() == GRADES
    assert_marked_alike()
    assert not (ISSUED / "results/changes.csv").exists()
    kept = read_csv(KEPT / "issued/marks.csv")
    assert [{column: row[column] for column in kept[0]} for row in read_csv(ISSUED / "marks.csv")] == kept


def test_the_ledgers_still_hold():
    edit("issued/submissions/001.answers.yaml", "Two are red", "One is red")
    assert "with marks only" in run("grade", ISSUED).stdout
    [change] = read_csv(ISSUED / "results/changes.csv")
    assert (change["before"], change["after"]) == ("13 of 13", "11 of 13 under review")


def test_a_correction_is_not_bound_to_a_row_that_has_moved():
    edit("issued/submissions/sheet.csv", "003;", "005;")
    assert "was the row of '003'" in run("grade", ISSUED, status=1).stderr


def test_the_paper_is_taken_and_graded():
    typed = "0.33\n52%\n17/16\nC\nA\n32\n0.9\nB\nAC\n\n"
    shown = run("take", ISSUED / "students/005.quiz", input=typed).stdout
    assert "85% of the cracked pots" in " ".join(shown.split())
    assert [path.read_bytes() for path in Path("005.images").iterdir()] == [Path("urn.png").read_bytes()]
    run("grade", ISSUED, "005.answers.yaml")
    assert points() == GRADES | {"005": "9"}


def test_the_answer_file_is_resumed():
    run("take", ISSUED / "students/001.quiz", input="0.5\n")
    shutil.move("001.answers.yaml", ISSUED / "submissions/001.answers.yaml")
    run("grade", ISSUED)
    assert points() == GRADES | {"001": "12"}


def test_rekey_with_the_same_bank_changes_no_mark():
    assert "changed (" not in run("rekey", ISSUED, "exam.yaml").stdout
    run("grade", ISSUED)
    # A new key lets this decision follow from the student's own 42.5%. It has full credit either way.
    assert_marked_alike(followed=[("002", "1e")])


def test_rekey_applies_a_correction():
    edit("bank.yaml", "answer: N(late)", "answer: N(foggy)")
    run("rekey", ISSUED, "exam.yaml")
    run("grade", ISSUED)
    assert points() == {"001": "11", "002": "4", "003": "10", "004": "9", "005": ""}


def test_a_late_student_is_added():
    """This needs the exam's fingerprint to be the one that was stored."""
    edit("class.csv", "e@example.org\n", "e@example.org\n006,Made Up F,f@example.org\n")
    run("generate", "exam.yaml", "--roster", "class.csv", "--out", ISSUED)
    assert snapshot(KEPT / "issued/students").items() <= snapshot(ISSUED / "students").items()
    assert any("85%" in page.extract_text() for page in PdfReader(ISSUED / "students/005.pdf").pages)
    assert (ISSUED / "instructor/print-2.pdf").is_file()
    assert "006" in next(
        load_workbook(ISSUED / "instructor/answer-sheet.xlsx").active.iter_cols(values_only=True)
    )

    key = {
        row["number"]: row["answer"]
        for row in read_csv(ISSUED / "instructor/key.csv")
        if row["paper"] == "006"
    }
    run("grade", ISSUED, write(Path("006.json"), json.dumps({"student": "006", "answers": key})))
    assert points()["006"] == "11"  # all but the written part
    assert_marked_alike()


def test_a_release_that_rewords_its_english_changes_no_exam(monkeypatch):
    monkeypatch.setitem(english.section("paper"), "question", "Problem {number}")
    run("generate", "exam.yaml", "--out", ISSUED, "--only", "001")


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("issued/instructor/key.json", "grade issued"),
        ("issued/instructor/key.json", "rekey issued exam.yaml"),
        ("issued/instructor/key.json", "generate exam.yaml --out issued"),
        ("issued/students/001.quiz", "take issued/students/001.quiz"),
    ],
)
def test_a_newer_format_is_refused_before_anything_is_written(name, command):
    edit(name, '"format":1', '"format":99')
    before = snapshot(Path())
    assert "newer quizgen" in run(*command.split(), status=1).stderr
    assert snapshot(Path()) == before


def test_practice_carries_on_from_the_history(tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZGEN_DATA_DIR", str(tmp_path))
    before = json.loads(Path("history.json").read_bytes())
    assert not run("practice", "bayes-rule", "--count", "1", "--seed", "1", input="\n" * 5).stderr
    after = json.loads(Path("history.json").read_bytes())
    assert after["scores"]["bank"] == before["scores"]["bank"]
    assert after["misses"][: len(before["misses"])] == before["misses"]
    assert after["last_question"].startswith("bayes-rule:")
