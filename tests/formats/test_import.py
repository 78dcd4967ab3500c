"""States that format 1 left folders in. The marks that are expected are those that its release gives."""

import json
import shutil
from pathlib import Path
from zlib import crc32

import pytest

from tests.formats.test_format_1 import GRADES, ISSUED, KEPT, assert_marked_alike, edit, points
from tests.generate.exams import snapshot
from tests.support import read_csv, run, write

HEADER, ROW_OF_003, ROW_OF_004 = (KEPT / "issued/submissions/sheet.csv").read_text("utf-8").splitlines()
STATUSES = {"001": "graded", "002": "graded", "003": "graded", "004": "review", "005": "absent"}


@pytest.fixture(autouse=True)
def copied(tmp_path):
    shutil.copytree(KEPT, tmp_path, dirs_exist_ok=True)


def append(name, line):
    with (ISSUED / name).open("a", encoding="utf-8") as file:
        file.write(f"{line}\n")


def later_copy(*rows):
    """Format 1 kept both copies of a sheet if the later one lacked a student."""
    write(ISSUED / "submissions/sheet.2.csv", "\n".join([HEADER, *rows]))
    ledger = ISSUED / "instructor/received.json"
    arrivals = json.loads(ledger.read_bytes())
    write(ledger, json.dumps([*arrivals, arrivals[-1] | {"source": "sheet.2.csv"}]))


def statuses():
    return {row["student"]: row["status"] for row in read_csv(ISSUED / "results/grades.csv")}


def assert_as_before():
    for _ in range(2):
        run("grade", ISSUED)
        assert (points(), statuses()) == (GRADES, STATUSES)


def test_the_backup_has_all_that_format_1_graded_from():
    run("grade", ISSUED)
    before = snapshot(KEPT / "issued")
    needed = {name for name in before if not name.startswith(("results/", "students/", "instructor/key.csv"))}
    assert snapshot(ISSUED / "instructor/backups/format-1") == {name: before[name] for name in needed}


def test_two_copies_that_were_imported_apart_merge_without_a_conflict():
    other = shutil.copytree(ISSUED, Path("other"))
    edit("other/marks.csv", "Luck.,,", "Luck.,1,")
    run("grade", other)
    run("grade", ISSUED)
    run("grade", ISSUED, other, "--strict")
    assert points() == GRADES | {"004": "8"}


def test_a_correction_may_name_a_row_that_only_the_earlier_copy_has():
    later_copy(ROW_OF_004)
    assert_as_before()


def test_a_row_that_is_ignored_in_one_copy_counts_in_the_other():
    later_copy(ROW_OF_004)
    append("corrections.yaml", "ignore: [sheet.2.csv]")
    assert_as_before()


def test_a_row_whose_id_a_later_copy_changed_stays_under_review():
    edit("issued/marks.csv", "Luck.,,", "Luck.,1,")
    later_copy(ROW_OF_003, ROW_OF_004.replace("004", "005"))
    run("grade", ISSUED)
    [item] = [row for row in read_csv(ISSUED / "results/review.csv") if row["student"] == "004"]
    assert "no longer has this student's answers" in item["problem"]


def test_points_are_bound_to_the_chosen_submission_alone():
    write(ISSUED / "submissions/other.yaml", "{student: '003', answers: {3c: Passed over.}}")
    assert_as_before()


def test_submissions_that_differ_only_in_capitals_count_once():
    text = (ISSUED / "submissions/001.answers.yaml").read_text(encoding="utf-8")
    write(ISSUED / "submissions/again.yaml", text.replace("Two are red", "TWO ARE RED"))
    assert_as_before()
    assert_marked_alike()


@pytest.mark.parametrize("earlier", ["9", "x", "1"])
def test_only_the_last_row_for_a_part_counts(earlier):
    edit("issued/marks.csv", "002,3c", f"002,3c,urn,More red.,{earlier},\n005,3c,urn,,{earlier},\n002,3c")
    append("marks.csv", "005,3c,urn,,,")
    assert_as_before()


def test_faulty_points_for_a_corrected_part_hold_nobody_up():
    edit("issued/marks.csv", "003,3c,urn,,,", "003,3c,urn,,9,")
    assert_as_before()


def test_without_a_roster_an_id_keeps_its_spelling():
    key = ISSUED / "instructor/key.json"
    write(key, json.dumps(json.loads(key.read_bytes()) | {"roster": [], "copies": 1}))
    papers = ISSUED / "instructor/papers.jsonl"
    write(papers, json.dumps(json.loads(papers.read_bytes().splitlines()[0]) | {"name": "1"}))
    write(ISSUED / "submissions/a.csv", f"{HEADER}\n{ROW_OF_004.removeprefix('00')}")
    run("grade", ISSUED)
    assert "4" in points()


def test_a_correction_is_not_bound_to_another_row_of_the_same_student():
    cells = sorted(zip(HEADER.split(";")[1:], ROW_OF_003.split(";")[1:], strict=True))
    checksum = crc32(json.dumps([cell for cell in cells if cell[1]], separators=(",", ":")).encode())
    named = {"sheet.csv row 2": {"student": "003", "answers": 1, "others": [checksum]}}
    write(ISSUED / "instructor/corrected-rows.json", json.dumps(named))
    assert "another of the rows of '003'" in run("grade", ISSUED, status=1).stderr


def test_points_typed_after_an_import_that_stopped_are_kept(monkeypatch):
    replace = Path.replace

    def held_open(aside, path):
        if path == ISSUED / "marks.csv":
            raise PermissionError(13, "Access is denied")
        return replace(aside, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", held_open)
        assert "open in Excel" in run("grade", ISSUED, status=1).stderr
    edit("issued/marks.csv", "Luck.,,", "Luck.,1,")
    edit("issued/marks.csv", "More red.,0.5,", "More red.,1.5,")
    run("grade", ISSUED, "--strict")
    assert points() == GRADES | {"002": "7", "004": "8"}


def test_a_file_that_was_set_aside_stays_so_when_its_original_is_given_again():
    edit("issued/instructor/received.json", '"/course/001', json.dumps(str(Path("001").resolve()))[:-1])
    shutil.copy(ISSUED / "submissions/001.answers.yaml", "001.answers.yaml")
    shutil.move(ISSUED / "submissions/001.answers.yaml", ISSUED / "submissions/set-aside")
    edit("issued/marks.csv", ",2,Clear", ",,")
    run("grade", ISSUED, "001.answers.yaml")
    assert statuses()["001"] == "absent"
