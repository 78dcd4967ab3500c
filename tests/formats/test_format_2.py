"""A copy of a folder in format 2 is opened, and its journal means what it meant when it was written."""

import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import get_args
from zipfile import ZipFile

import pytest

from quizgen.exam.folder import ExamFolder
from quizgen.records.events import Body
from tests.formats.test_format_1 import ISSUED, edit, points
from tests.support import read_csv, run, write

KEPT = Path(__file__).parent / "format-2"
SCANNED = KEPT.with_name("format-2-scanned")
LATE = KEPT.with_name("format-2-late")
SENT = KEPT.with_name("format-2-sent")
CHECKSUMS = {
    KEPT: "53f869c051edb8b97fbec066944ef8e308562030c4578ce64a938580e03d8947",
    SCANNED: "97bac472147f039885a09e6ad38847219b645426756cf78676efe386976d74f5",
    LATE: "ba0b329bd7e05492060c4aad99a5733bdb55a4a39dfa62f8d87b28d122625631",
    SENT: "3e5916b534bc658cbbcd1abd1a02ed4a1974b28693d5fbf3414df3a95c023e32",
}
GRADES = {"001": "6", "002": "2", "003": "4", "004": "4", "005": "1", "006": "4", "007": "4", "008": ""}


@pytest.fixture(autouse=True)
def copied(tmp_path):
    shutil.copytree(KEPT, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def scanned():
    return shutil.copytree(SCANNED / "issued", Path("scanned"))


@pytest.fixture
def late():
    return shutil.copytree(LATE / "issued", Path("late"))


@pytest.fixture
def sent():
    return shutil.copytree(SENT / "issued", Path("sent"))


def stored_events():
    with closing(sqlite3.connect(ISSUED / "instructor/journal.sqlite")) as journal:
        return journal.execute("SELECT * FROM events ORDER BY rowid").fetchall()


@pytest.mark.parametrize("kept", CHECKSUMS)
def test_the_files_are_as_they_were_first_written(kept):
    files = {path.relative_to(kept).as_posix(): path for path in kept.rglob("*") if path.is_file()}
    listed = sorted((name, sha256(path.read_bytes()).hexdigest()) for name, path in files.items())
    assert sha256(json.dumps(listed).encode()).hexdigest() == CHECKSUMS[kept], "See README.md in this folder."


def test_the_journals_have_every_type_of_event(scanned, late, sent):
    """Another type needs another format, since a release that lacks it can't read the journal."""
    folders = ISSUED, scanned, late, sent
    events = (event for folder in folders for event in ExamFolder(folder).journal.events)
    assert {type(event.body) for event in events} == set(get_args(Body))


def test_late_work_keeps_its_deduction(late):
    (late / "results/grades.csv").unlink()
    run("grade", late, "--strict")
    assert read_csv(late / "results/grades.csv") == read_csv(LATE / "issued/results/grades.csv")


def test_what_was_sent_is_not_sent_again(sent):
    run("send", sent, "papers", "--via", "moodle", "--participants", SENT / "Grades.csv", "--yes")
    [packed] = (sent / "for-moodle").glob("*.zip")
    with ZipFile(packed) as archive:
        assert [Path(name).name for name in archive.namelist()] == ["002.md"]


def test_scanned_pages_keep_their_readings_marks_and_pictures(scanned):
    (scanned / "results/answers.csv").unlink()
    run("grade", scanned, "--strict", "--feedback", "full")
    marks = [(row["response"], row["points"]) for row in read_csv(scanned / "results/answers.csv")]
    assert marks == [("3/4", "1"), ("B", "1"), ("", "3")]
    feedback = (scanned / "results/feedback/001.html").read_text(encoding="utf-8")
    assert (feedback.count('<img class="scan"'), "No prior" in feedback) == (4, True)


def test_grading_gives_the_same_results_and_finds_nothing_new():
    Path("bank.yaml").unlink()
    before = stored_events()
    for table in ("grades.csv", "answers.csv", "review.csv"):
        (ISSUED / "results" / table).unlink()
    assert "with marks only" in run("grade", ISSUED).stdout
    assert points() == GRADES
    assert stored_events() == before
    assert (ISSUED / "results/gradebook-canvas.csv").exists()
    for table in ("results/grades.csv", "results/answers.csv", "marks.csv"):
        kept = read_csv(KEPT / "issued" / table)
        assert [{column: row[column] for column in kept[0]} for row in read_csv(ISSUED / table)] == kept
    review = [(row["source"], row["student"]) for row in read_csv(ISSUED / "results/review.csv")]
    assert review == [(row["source"], row["student"]) for row in read_csv(KEPT / "issued/results/review.csv")]


def test_the_rows_and_options_that_it_offered_still_work():
    edit("issued/marks.csv", "No idea.,,", "No idea.,1,")
    edit("issued/marks.csv", "Base rate.,1.5,", "Base rate.,2,")
    offers = [
        row["fix"].split("`")[1] for row in read_csv(ISSUED / "results/review.csv") if "`" in row["fix"]
    ]
    edit("issued/corrections.yaml", "\nignore:", "\n".join(["", *offers, "ignore:"]))
    run("grade", ISSUED, "--strict")
    assert points() == GRADES | {"003": "4.5", "004": "5"}


def test_deleting_an_entry_undoes_its_decision():
    edit("issued/corrections.yaml", "full-credit: [suit]\n", "")
    run("grade", ISSUED)
    assert points() == GRADES | {"002": "1", "003": "3", "004": "3", "005": "0", "006": "3", "007": "3"}


def test_a_decision_is_still_bound_to_its_response():
    edit("issued/submissions/in/001.yaml", "Few are ill", "Many are ill")
    run("grade", ISSUED)
    [change] = read_csv(ISSUED / "results/changes.csv")
    assert (change["before"], change["after"]) == ("6 of 6", "4 of 6 under review")


def test_the_history_names_both_markers():
    history = run("history", ISSUED).stdout
    assert "Made Up Marker" in history and "Made Up Colleague" in history


def test_a_late_student_is_added_and_the_key_corrected():
    write(Path("class.csv"), Path("class.csv").read_text(encoding="utf-8") + "009,Made Up I\n")
    run("generate", "bank.yaml", "--roster", "class.csv", "--out", ISSUED)
    edit("bank.yaml", "answer: 3/4", "answer: 1/4")
    run("rekey", ISSUED)
    run("grade", ISSUED)
    assert (points()["002"], points()["009"]) == ("4", "")
