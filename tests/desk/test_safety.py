"""Who gets served, and that students' text stays text."""

import signal
import socket
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.desk.serving import ESSAY
from tests.grade.conftest import Exam
from tests.support import run, write

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def exam():
    made = Exam([ESSAY, {"answer": "1/4"}], f"student,name,section\nann,{MARKUP},{MARKUP}\nbob,Bob,A\n")
    files = [made.hand_in("ann.yaml", "ann", {"1": f"'{MARKUP}'", "2": f"'{MARKUP}'"})]
    made.grade(*files, made.hand_in("x.yaml", f"'{MARKUP}'"), write(Path("notes.txt"), MARKUP))
    return made


def test_nothing_is_served_without_this_runs_secret(exam, serve):
    server, other = serve(exam.folder), serve(exam.folder)
    assert urlsplit(server.address).hostname == "127.0.0.1"
    for path in "/", "/static/desk.js", "/results/grades.csv", "/%C3%A9/", urlsplit(other.address).path:
        reply = server.request(path)
        assert (reply.status, "Bank" in reply.text) == (403, False)
    assert server.request("results/grades.csv").status == 200
    assert server.request("results/%2E%2E/instructor/key.json").status == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "exam.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://exam.example"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_hosts_and_sites_are_refused(exam, serve, headers):
    server = serve(exam.folder)
    assert server.request("", **headers).status == 403
    assert server.request(*server.page().follow("q1").form(points=1), **headers).status == 403
    assert "quizgen mark" not in run("history", exam.folder).stdout


def test_text_stays_text_on_every_page(exam, serve):
    server = serve(exam.folder, "--marker", MARKUP)
    server.page().follow("q1").save(new_text=MARKUP, new_points=-1, comment=MARKUP)
    seen, waiting = set(), [urlsplit(server.address).path]
    while waiting:
        if (path := waiting.pop()) not in seen and "/results/" not in path:
            seen.add(path)
            html = server.page(path).html
            assert html.select("img, [onerror]") == [], path
            waiting += [link["href"] for link in html.select("a[href^='/']")]
    assert len(seen) > 30


def test_a_port_in_use_is_named(exam):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} can't be used" in run("mark", exam.folder, "--port", port, status=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a signal")
def test_stopping_says_that_the_results_lag(exam, serve):
    server = serve(exam.folder)
    server.page().follow("q1").save(points=1)
    server.process.send_signal(signal.SIGINT)
    assert "quizgen grade exam" in server.process.stdout.read()
    assert server.process.wait() == 0
