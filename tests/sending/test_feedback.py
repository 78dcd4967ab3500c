"""Feedback goes only to its own student, and only when their marks are settled."""

from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.generate.exams import OUT, generate
from tests.sending.post_office import CLASS, issue, roster
from tests.support import read_csv, run, write

ANSWERS = {"ann": "0.1234", "bo": "0.9876"}
APPEAL = "students: {bo: {points: {1: 0.5}, reason: On appeal}}"


def grade(*arguments, answers=ANSWERS):
    rows = "".join(f"{student},{answer}\n" for student, answer in answers.items())
    run("grade", OUT, write(Path("sheet.csv"), f"student,1\n{rows}"), *arguments)


def send(office, *arguments, status=0):
    return office.send("--yes", *arguments, what="feedback", status=status)


def texts(office):
    return [
        (address, "".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages))
        for address, _, content in office.files
    ]


def test_each_gets_their_own_and_again_only_when_it_changes(office):
    issue()
    grade()
    assert "cy Made Up  absent" in send(office)
    seen = [(to, [answer for answer in ANSWERS.values() if answer in text]) for to, text in texts(office)]
    assert seen == [(CLASS["ann"], ["0.1234"]), (CLASS["bo"], ["0.9876"])]
    assert "Sent to 0 students" in send(office)

    write(OUT / "corrections.yaml", APPEAL)
    assert "Run 'quizgen grade'" in send(office, status=1)
    run("grade", OUT)
    send(office)
    ((address, text),) = texts(office)[2:]
    assert (address, "On appeal" in text) == (CLASS["bo"], True)


def test_the_subject_tells_which_feedback_is_current(office):
    issue()
    for corrections, option in (("", "--only"), (APPEAL, "--only"), (APPEAL, "--again"), ("", "--only")):
        write(OUT / "corrections.yaml", corrections)
        grade()
        send(office, "--only", "bo", option, "bo")
    subjects = [message["Subject"].removeprefix("Bank: your feedback") for _, message in office.messages]
    assert subjects == ["", " (version 2)", " (version 2)", " (version 3)"]


def test_nobody_under_review_gets_feedback(office):
    issue()
    grade(answers=ANSWERS | {"bo": "0.5 or 0.6"})
    assert [row["status"] for row in read_csv(OUT / "results/grades.csv")] == ["graded", "review", "absent"]
    assert "bo Made Up  under review" in send(office, "--again", "bo")
    assert office.recipients == [CLASS["ann"]]


@pytest.mark.parametrize(
    ("prepare", "said"),
    [
        (lambda: None, "no results yet"),
        (lambda: grade("--feedback", "none"), "turned off"),
        (lambda: [grade(), write(OUT / "submissions/cy.yaml", "{student: cy, answers: {1: 1}}")], "show yet"),
    ],
)
def test_feedback_waits_for_results(office, prepare, said):
    issue()
    prepare()
    assert said in send(office, status=1)
    assert not office.messages


def test_solutions_that_are_held_back_are_sent_once_released(office):
    issue()
    grade("--feedback", "marks")
    assert "held back from 1 student" in send(office, "--only", "ann")
    grade("--feedback", "full")
    assert "held back" not in send(office, "--only", "ann")
    assert ["Worked solution" in text for _, text in texts(office)] == [False, True]


def test_feedback_on_a_shared_copy_goes_to_whoever_sat_it(office):
    generate()
    grade()
    send(office, "--roster", roster(CLASS))
    wanted = [(CLASS[one], f"{one}-feedback.pdf") for one in ANSWERS]
    assert sorted(file[:2] for file in office.files) == sorted(wanted)
