"""Who gets which paper, and that nobody gets one twice."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.generate.exams import OUT, generate
from tests.sending.post_office import CLASS, issue, own_papers, roster
from tests.support import run, write

STUDENTS = OUT / "students"


def history(*student):
    return " ".join(run("history", OUT, *student).output.split())


def test_each_student_gets_their_own_files_once(office):
    issue("--format", "quiz,md,html,pdf")
    write(STUDENTS / "ann.answers.yaml", "student: ann\nanswers: {1: 0.5}")
    shown = office.send()
    assert "bo Made Up   Bo@example.edu  bo.quiz, bo.md, bo.html, bo.pdf" in shown
    assert "Subject: Bank: your paper" in shown
    assert (office.messages, "sent" in history()) == ([], False)

    office.send("--yes", "--format", "pdf")
    assert office.files == own_papers("pdf")
    office.send("--yes")
    assert "Sent before, and unchanged: 3 students" in office.send("--yes")
    assert office.files == own_papers("pdf") + own_papers("quiz", "md", "html")
    assert "sent bo.pdf to bo at Bo@example.edu (email)" in history("bo")
    assert "ann" not in history("bo")


def test_papers_that_other_processes_wrote_are_sent(office, monkeypatch):
    monkeypatch.setattr("quizgen.parallel.SECONDS_WORTH_A_PROCESS", 1e-9)
    monkeypatch.setenv("QUIZGEN_JOBS", "2")
    issue("--format", "quiz,md,html")
    office.send("--yes")
    assert office.files == own_papers("quiz", "md", "html")


def test_a_late_student_and_a_reprint_are_all_that_a_rerun_sends(office):
    issue("--format", "quiz,pdf")
    office.send("--yes")
    office.messages.clear()
    issue(addresses=CLASS | {"di": "di@example.edu"})
    generate("--only", "bo", "--font-size", "18")
    office.send("--yes")
    assert [name for _, name, _ in office.files] == ["bo.pdf", "di.quiz", "di.pdf"]
    told = ["takes the place" in message.get_body().get_content() for _, message in office.messages]
    assert told == [True, False]


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("students/bo.quiz", "ann.quiz"),
        ("students/bo.pdf", "ann.pdf"),
        ("instructor/solutions/ann.md", "ann.md"),
        ("instructor/solutions/ann.pdf", "ann.pdf"),
        ("instructor/key.json", "ann.html"),
    ],
)
def test_a_file_that_is_not_their_paper_stays(office, source, name):
    issue(*["--format", "pdf", "--solutions", "pdf"] * name.endswith("pdf"))
    for put in [shutil.copy, os.link] + [os.symlink] * (sys.platform != "win32"):
        (STUDENTS / name).unlink(missing_ok=True)
        put((OUT / source).resolve(), STUDENTS / name)
        assert f"students/{name} is not their paper" in office.send("--yes")
    assert office.recipients == [CLASS["bo"], CLASS["cy"]]


def test_doubtful_addresses_are_listed_and_skipped(office):
    doubtful = {
        "di": "ANN@example.edu",
        "ed": "",
        "flo": "flo@example.edu, spy@example.edu",
        "gus": "gus@example.edu>",
        "hal": "=?utf-8?q?cy?=@example.edu",
    }
    issue(addresses=CLASS | doubtful)
    output = office.send("--yes", "--only", "ann", "--only", "bo") + office.send("--yes")
    assert office.recipients == [CLASS["bo"], CLASS["cy"]]
    assert "Skipped 6 students" in output
    assert "ann@example.edu is also another student's address" in output


def test_addresses_can_be_given_and_corrected_after_issue(office):
    issue(addresses={"ann": "", "bo": "wrong@example.edu", "cy": CLASS["cy"]})
    office.send("--yes", "--only", "ann", "--roster", roster({"ann": CLASS["ann"], "bo": CLASS["bo"]}))
    office.send("--yes")
    assert office.files == own_papers()


@pytest.mark.parametrize(("row", "said"), [("ann,Someone Else", "ann is Someone Else"), ("7,", "Nobody in")])
def test_the_list_of_another_class_is_refused(office, row, said):
    issue()
    other = write(Path("other.csv"), f"student,name,email\n{row},else@example.edu\n")
    assert said in office.send("--yes", "--roster", other, status=1)
    assert not office.messages


def test_an_id_that_is_an_address_serves_until_another_is_given(office):
    issue(addresses={"ann@example.edu": "", "bo@example.edu": ""})
    office.send("--yes", "--roster", roster({"bo@example.edu": "new@example.edu"}))
    assert office.recipients == ["ann@example.edu", "new@example.edu"]


def test_a_test_goes_only_to_the_instructor_and_is_no_delivery(office):
    issue()
    assert "student's address" in office.send("--test", "BO@example.edu", status=1)
    office.send("--test", "me@example.edu", "--yes", status=2)
    office.send("--test", "me@example.edu")
    assert office.files == own_papers(addresses={"ann": "me@example.edu"})
    assert "sent" not in history()
    office.send("--yes")
    assert office.files[1:] == own_papers()


def test_what_a_colleague_sent_is_not_sent_again_after_a_merge(office):
    issue()
    other = shutil.copytree(OUT, Path("other"))
    office.send("--yes", "--only", "ann", folder=other)
    run("grade", OUT, other)
    office.send("--yes")
    assert office.files == own_papers()
    assert "on another copy: sent ann.quiz" in history()


def test_numbered_copies_are_nobodys_papers(office):
    issue("--copies", "2")
    assert "numbered copies" in office.send("--yes", status=1)
    assert not office.messages


def test_an_unknown_student_sends_nothing(office):
    issue()
    assert "Did you mean 'ann'?" in office.send("--yes", "--again", "anne", status=1)
    assert not office.messages


def test_the_wording_can_change_after_issue(office):
    issue()
    write(Path("de.yaml"), 'message: {papers-subject: "Prüfung: {title}", greeting: "Grüß dich, {name}!"}')
    office.send("--yes", "--strings", "de.yaml")
    message = office.messages[0][1]
    assert message["Subject"] == "Prüfung: Bank"
    assert message.get_body().get_content().startswith("Grüß dich, Made Up!")
    write(Path("de.yaml"), "message.greeting: Hallo {nom}")
    assert "de.yaml:1" in office.send("--strings", "de.yaml", status=1)
