"""Sending through a stand-in for Canvas: nobody gets another's file, or any file twice."""

import io
import socket
import ssl
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.sending.canvas_stand_in import TOKEN, serving
from tests.sending.lms_class import IDS, OUT, ROSTER, grade, issue, paper
from tests.support import run, write

USERS = [
    {"id": 12345, "name": "Ann Else", "sis_user_id": "777", "login_id": "else"},
    {"id": 21, "name": "Ann Made", "sis_user_id": "0012345", "login_id": "amade"},
    {"id": 22, "name": "Bo Up", "sis_user_id": None, "login_id": "S2"},
    {"id": 24, "name": "Zoë O'Sample", "sis_user_id": "s9", "email": "namesake@example.edu"},
    {"id": 23, "name": "Zoe OSample", "email": "Zoe@example.edu"},
]


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setenv("QUIZGEN_CANVAS_TOKEN", TOKEN)
    monkeypatch.setattr("quizgen.sending.canvas_api.sleep", (pauses := []).append)
    return pauses


@pytest.fixture
def canvas():
    with serving(USERS) as canvas:
        yield canvas
    assert not any(has_token for site, _, _, has_token in canvas.requests if site != canvas.site)
    assert not any(TOKEN.encode() in path.read_bytes() for path in Path().rglob("*") if path.is_file())


def send(canvas, *options, what="papers", status=0):
    result = run("send", OUT, what, "--via=canvas", "--assignment", canvas.address, *options, status=status)
    assert TOKEN not in result.output
    assert "\x1b" not in result.output
    return result.output


def own_papers(*suffixes):
    users = zip((21, 22, 23), IDS, strict=True)
    return {user: [paper(student, suffix) for suffix in suffixes or ["quiz"]] for user, student in users}


@pytest.mark.parametrize("store_redirects", [False, True])
def test_each_student_gets_their_own_files_once(canvas, store_redirects):
    canvas.store_redirects = store_redirects
    issue(ROSTER, "--format=quiz,pdf")
    assert "Ann Made (21)  0012345.quiz, 0012345.pdf" in send(canvas)
    assert {method for _, method, _, _ in canvas.requests} == {"GET"}
    send(canvas, "--yes")
    assert "unchanged: 3 students" in send(canvas, "--yes")
    assert canvas.received() == own_papers("quiz", "pdf")
    send(canvas, "--yes", "--again", "s2")
    assert [len(files) for files in canvas.received().values()] == [2, 4, 2]


@pytest.mark.parametrize(
    ("roster", "user"),
    [
        ("student\n0012345", 21),
        ("student,name\n12345,Ann Made", 21),  # a spreadsheet dropped the zeros
        ("student,name\n12345,Ann Middle Made", 21),
        ("student,name\n12345,Made", None),
        ("student\n12345", None),
        ("student\n21", None),
        ("student,name\n21,Ann Other", None),
        ("student,name\n0021,Ann Made", None),
        ('Student,ID,Section\n"Made, Ann",21,A', 21),
        ('Student,ID,SIS User ID\n"Gone, Ann",777,x1', None),  # her number in Canvas is another's SIS id
        ("student,name\nx1,Ann Made", None),
        ("student,name\n777,Cy Different", None),
        ("student,name,login\n777,安,else", 12345),
        ("student,login\ns9,amade", None),
        ("student,login\nx1,amade\nx2,amade", None),
    ],
)
def test_a_student_is_matched_for_certain_or_skipped(canvas, roster, user):
    issue(roster)
    assert ("Skipped" in send(canvas, "--yes")) == (user is None)
    assert list(canvas.received()) == ([user] if user else [])


def test_the_unassigned_and_a_manual_posting_policy_are_named(canvas):
    issue()
    assert "Post Grades" not in send(canvas)
    canvas.assignment["post_manually"] = True
    del canvas.submissions[22]
    shown = send(canvas, "--yes")
    assert "isn't given this assignment" in shown
    assert "Post Grades" in shown
    assert list(canvas.received()) == [21, 23]


@pytest.mark.parametrize(
    ("method", "path", "fault", "times", "status"),
    [
        ("GET", "page=2", "429", 2, 0),
        ("GET", "/users", "500", 2, 0),
        ("GET", "/users", "500", 3, 1),
        ("GET", "/users", "login page", 1, 1),
        ("GET", "/users", "redirect", 1, 1),
        ("POST", "/22/comments", "denied", 1, 1),
        ("POST", "/22/comments", "403", 7, 1),
        ("POST", "/up", "lands, then hangs", 1, 0),
        ("POST", "/up", "500", 3, 1),
        ("PUT", "/22", "403", 3, 0),
        ("PUT", "/22", "denied", 1, 1),
        ("PUT", "/22", "redirect", 1, 1),
        ("PUT", "/22", "500", 1, 1),
        ("PUT", "/22", "hangs", 1, 1),
        ("PUT", "/22", "lands, then 500", 1, 1),
        ("PUT", "/22", "lands, then hangs", 1, 1),
    ],
)
def test_a_rerun_after_any_fault_completes_the_class(canvas, monkeypatch, method, path, fault, times, status):
    issue()
    canvas.faults = [(method, path, fault)] * times
    with monkeypatch.context() as patch:
        if "hangs" in fault:
            patch.setattr("quizgen.sending.canvas_api.TIMEOUT", 1)
        assert "--again" not in send(canvas, "--yes", status=status)
    assert not canvas.faults
    assert (canvas.received() == own_papers()) == (status == 0)
    send(canvas, "--yes")
    assert canvas.received() == own_papers()


def test_it_backs_off_for_at_least_as_long_as_canvas_asks(canvas, pauses):
    issue()
    canvas.faults = [("PUT", "/21", fault) for fault in ("403", "403", "429", "429")]
    send(canvas, "--yes")
    assert pauses == [1, 2, 5, 8]


def test_a_link_to_another_site_is_not_followed(canvas):
    issue()
    canvas.pages_at = canvas.store
    assert "another site" in send(canvas, "--yes", status=1)
    assert {site for site, *_ in canvas.requests} == {canvas.site}


@pytest.mark.parametrize(
    ("token", "said"), [("", "QUIZGEN_CANVAS_TOKEN"), ("old", "didn't accept"), (f"{TOKEN}\nx", "one line")]
)
def test_a_bad_token_is_explained(canvas, monkeypatch, token, said):
    monkeypatch.setenv("QUIZGEN_CANVAS_TOKEN", token)
    assert said in send(canvas, status=1)


@pytest.mark.parametrize(
    "address",
    [
        "http://canvas.invalid/courses/3/assignments/8",
        f"https://me:{TOKEN}@canvas.invalid/courses/3/assignments/8",
        "https://canvas.invalid/courses/3/quizzes/8",
        "https://canvas.invalid:port/courses/3/assignments/8",
    ],
)
def test_only_an_assignments_https_address_is_taken(monkeypatch, address):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("It tried to connect."))
    shown = run("send", OUT, "papers", "--via=canvas", "--assignment", address, status=1).output
    assert "not the HTTPS address" in shown
    assert TOKEN not in shown


def test_the_certificate_is_verified(certificate, monkeypatch):
    issue()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    with serving(USERS, tls) as canvas:
        assert "can't be trusted" in send(canvas, "--yes", status=1)
        assert not canvas.requests
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        store, canvas.store = canvas.store, canvas.store.replace("https", "http")
        assert "without HTTPS" in send(canvas, "--yes", status=1)
        canvas.store = store
        send(canvas, "--yes")
    assert canvas.received() == own_papers()


def scores(canvas):
    return [canvas.submissions[user]["entered_score"] for user in (21, 22, 23)]


def test_grades_are_scaled_and_may_follow_their_feedback(canvas):
    issue()
    grade()
    send(canvas, "--yes", what="feedback")
    assert scores(canvas) == [None, None, None]
    canvas.submissions[22]["excused"] = True
    assert "is excused" in send(canvas, "--yes", "--grades", what="feedback")
    assert scores(canvas) == [12.5, None, None]
    assert list(canvas.received()) == [21, 22]
    for ((_, pdf),), name in zip(canvas.received().values(), ("Ann Made", "Bo_7"), strict=True):
        assert name in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


@pytest.mark.parametrize(
    ("corrections", "score"),
    [
        ("students: {'0012345': {late: yes}}", 11.5),
        ("students: {'0012345': {late: yes}}\nlate-deduction: 20%", 10),
        ("students: {'0012345': {late: waived}}\nlate-deduction: 20%", 12.5),
    ],
)
def test_lateness_costs_a_student_only_once(canvas, corrections, score):
    issue()
    canvas.submissions[21]["late"] = True
    write(OUT / "submissions/madeann_LATE_21_5_answers.yaml", "student: '0012345'\nanswers: {1: 0.25}")
    run("grade", OUT)
    send(canvas, "--yes", "--grades", what="feedback")
    write(OUT / "corrections.yaml", corrections)
    run("grade", OUT)
    send(canvas, "--yes", "--grades", what="feedback")
    assert canvas.score(21) == score


def test_a_mark_that_is_changed_back_arrives_though_an_earlier_comment_had_it(canvas):
    issue()
    for points, fault in ((1, "lands, then 500"), (2, "500"), (1, "500")):
        grade(f"students: {{s2: {{points: {{1: {points}}}}}}}")
        canvas.faults = [("PUT", "/22", fault)]
        send(canvas, "--yes", "--grades", what="feedback", status=1)
        send(canvas, "--yes", "--grades", what="feedback")
        assert scores(canvas) == [12.5, {1: 4.17, 2: 8.33}[points], None]
    assert [len(files) for files in canvas.received().values()] == [1, 3]


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ({"group_category_id": 4}, "whole group"),
        ({"grading_type": "pass_fail"}, "in points"),
        ({"points_possible": None}, "in points"),
        ({"moderated_grading": True}, "moderated"),
        ({"published": False}, "Publish it"),
    ],
)
def test_an_assignment_that_would_spoil_a_grade_is_refused(canvas, setting, said):
    canvas.assignment |= setting
    assert said in send(canvas, "--yes", "--grades", what="feedback", status=1)
