"""Hostile and oversized input for `send` and `term`. benchmarks/limits.py has it at full size."""

from pathlib import Path

import pytest

from tests.limits.courses import class_list, download, exams, graded, worksheet
from tests.limits.inputs import bank
from tests.support import run, write


@pytest.fixture
def send():
    write(Path("bank.yaml"), bank({}))
    graded(3)
    return lambda *given, status=0: (
        run("send", "exam", "papers", "--via=moodle", "--participants", *given, status=status).output
    )


def test_a_folder_with_an_endless_number_is_nobodys(send):
    Path("all.zip").write_bytes(download(3, "Made Up {0}_" + "9" * 5000))
    assert "not an assignment's download" in send("all.zip", status=1)


def test_an_address_that_a_crowd_shares_is_nobodys(send):
    listed = write(Path("list.csv"), worksheet(11, "Participant {},Made Up,a@example.edu"))
    roster = write(Path("roster.csv"), class_list(1, "s{},Made Up,a@example.edu"))
    assert "fits more than 10 accounts" in send(listed, "--force", "--roster", roster)


@pytest.mark.parametrize(
    ("limit", "most", "said"),
    [
        ("quizgen.workflows.term.MAX_FOLDERS", 2, "limit of 1 exam folders"),
        ("quizgen.reports.term.exams.MAX_SCORES", 12, "6 students by 2 exams is past the limit of 11"),
    ],
)
def test_a_term_past_a_limit_is_refused(monkeypatch, limit, most, said):
    folders = exams(2, 3, "c{}-").split()
    monkeypatch.setattr(limit, most - 1)
    assert said in run("term", *folders, status=1).output
    monkeypatch.setattr(limit, most)
    run("term", *folders)
