"""Which exam file `rekey` reads."""

import json
import ntpath
import os
import shutil
from pathlib import Path

import pytest

from tests.rekey.exams import files
from tests.support import read_csv, run, write, write_bank


def bank(folder, answer):
    return write_bank(Path(folder), {"text": "Add 20 and 1.", "answer": str(answer), "as": "count"})


def issue(out, course="fall"):
    run("generate", bank(course, 20), "--format", "quiz", "--out", out)


def key_of(out):
    return read_csv(Path(out, "instructor/key.csv"))[0]["answer"]


def store_way(out, way):
    path = Path(out, "instructor/key.json")
    write(path, json.dumps(json.loads(path.read_bytes()) | {"exam": str(way)}))


@pytest.mark.parametrize("relocate", [shutil.copytree, shutil.move])
@pytest.mark.parametrize("out", ["", "ex", "output/bank"])
def test_a_copied_or_moved_course_reads_its_own_bank(relocate, out):
    issue(Path("fall", out))
    relocate("fall", "archive")
    bank("fall", 31)
    own = bank("archive", 21)
    assert f"Read {own.resolve()}." in run("rekey", Path("archive", out)).stdout
    assert key_of(Path("archive", out)) == "21"


@pytest.mark.parametrize(("change", "status"), [({}, 0), ({"text": "Other."}, 1), ({"id": "other"}, 1)])
def test_the_exam_and_its_banks_are_named_whatever_the_outcome(change, status):
    question = {"answer": "1/2"}
    questions = write_bank(Path("banks"), question)
    exam = write(Path("exam.yaml"), "banks: [banks/bank.yaml]\nquestions: [q1]")
    run("generate", exam, "--format", "quiz", "--out", "ex")
    write_bank(Path("banks"), question | change)
    write(exam, f"banks: [banks/bank.yaml]\nquestions: [{change.get('id', 'q1')}]")
    said = run("rekey", "ex", "--dry-run", status=status).stdout
    assert said.startswith(f"Read {exam.resolve()}, with questions from {questions.resolve()}.")


def test_a_folder_moved_alone_asks_once():
    issue("fall/ex")
    shutil.move("fall/ex", "ex")
    assert "quizgen rekey ex EXAM" in run("rekey", "ex", status=1).stderr
    assert "already agrees" in run("rekey", "ex", "fall/bank.yaml").stdout
    assert not any(Path("ex/instructor/backups").glob("*/"))
    bank("fall", 21)
    run("rekey", "ex")
    assert key_of("ex") == "21"


def test_a_backup_reads_the_bank_of_the_course_that_it_is_in():
    issue("fall/ex")
    run("generate", "fall/bank.yaml", "--format", "quiz", "--out", "fall/ex", "--force")
    shutil.copytree("fall", "archive")
    [backup] = Path("archive/ex/instructor/backups").glob("*/")
    for answer in ("21", "22"):
        bank("archive", answer)
        run("rekey", backup)
        assert key_of(backup) == answer
    assert key_of("archive/ex") == "20"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_linked_exam_file_is_found_by_its_link():
    Path("fall").mkdir()
    Path("fall/bank.yaml").symlink_to(bank("shared", 20).resolve())
    run("generate", "fall/bank.yaml", "--format", "quiz", "--out", "fall/ex")
    shutil.copytree("fall", "archive")
    bank("shared", 31)
    assert "already agrees" in run("rekey", "archive/ex").stdout


def test_the_way_is_stored_alike_on_every_system(monkeypatch):
    monkeypatch.setattr("quizgen.exam.exam_file.os", type("Windows", (), {"sep": "\\", "path": ntpath}))
    issue("fall/output/bank")
    assert json.loads(Path("fall/output/bank/instructor/key.json").read_bytes())["exam"] == "../../bank.yaml"


def test_an_exam_on_another_drive_is_issued_and_asked_for(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", lambda *_: ntpath.relpath("C:/fall/bank.yaml", "D:/ex"))
        issue("ex")
    assert f"came from {Path('fall/bank.yaml').resolve()}" in run("rekey", "ex", status=1).stderr


@pytest.mark.parametrize("way", [r"C:\fall\bank.yaml", r"\\server\fall\bank.yaml", "/course/bank.yaml"])
def test_a_full_path_from_another_computer_is_asked_for(way):
    issue("fall/ex")
    store_way("fall/ex", way)
    assert f"came from {way}" in run("rekey", "fall/ex", status=1).stderr


@pytest.mark.parametrize("copy", ["archive", "fall/archive"])
def test_a_full_path_is_followed_in_the_original_and_never_from_a_copy(copy):
    issue("fall/output/bank")
    store_way("fall/output/bank", Path("fall/bank.yaml").resolve())
    shutil.move(shutil.copytree("fall", "copy"), copy)
    bank("fall", 31)
    before = files(Path(copy))
    assert "another copy of the course" in run("rekey", f"{copy}/output/bank", status=1).stderr
    assert files(Path(copy)) == before
    run("rekey", "fall/output/bank")
    assert key_of("fall/output/bank") == "31"
