"""`take` through a real pseudo-terminal."""

import signal
import sys
from unittest.mock import ANY

import pytest

from quizgen.records.paper import Language
from tests.pseudo_terminal import sessions_of, talk
from tests.terminal.papers import saved, write_paper, write_shared

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def start():
    with sessions_of("take") as spawn:
        yield spawn


def exit_status(child):
    child.expect(pexpect.EOF)
    child.close()
    assert "Traceback" not in child.before
    return child.exitstatus


def test_an_attached_table_is_shown_on_request(start):
    child = start(write_paper(tables=("t",)))
    child.expect_exact("Type /t-table at any time")
    talk(child, ("Answer 1:", "/t"))
    child.expect_exact("12.706")
    child.expect_exact("Which way?")
    talk(child, ("Answer 1:", "c"), ("Answer 2a:", "/quit"))
    assert exit_status(child) == 0
    assert saved()["answers"] == {1: "c"}


def test_a_whole_sitting(start):
    child = start(write_paper())
    child.expect_exact("Question 1 of 3")
    talk(child, ("Answer 1:", "c"), ("Answer 2a:", "no idea"))
    child.expect_exact("for example, 0.125")
    talk(child, ("Answer 2a:", "0.167"), ("Answer 2b:", "0.1*0.9/0.167"), ("Use that?", "n"))
    talk(child, ("Answer 2b:", "0.1*0.95/0.167"))
    child.expect_exact("≈ 56.8862%")
    talk(
        child, ("Use that?", ""), ("Answer 3:", "Few cars"), ("...", "back"), ("...", ""), ("Hand in?", "yes")
    )
    assert exit_status(child) == 0
    assert "Give that file to your instructor" in child.before
    answers = {1: "c", "2a": "0.167", "2b": "0.1*0.95/0.167", 3: "Few cars\nback"}
    assert saved() == {"student": "00246", "code": "7f3a9c", "saved": ANY, "answers": answers}


@pytest.mark.parametrize("ending", ["ctrl-c", "ctrl-d", "quit", "kill"])
def test_it_resumes_where_it_stopped(start, ending):
    child = start(write_paper())
    talk(child, ("Answer 1:", ""), ("Answer 2a:", "0.167"))
    child.expect_exact("Answer 2b:")
    if ending == "kill":
        child.kill(signal.SIGKILL)
    elif ending == "quit":
        child.sendline("/quit")
    else:
        child.sendcontrol(ending[-1])
    assert exit_status(child) == {"kill": None, "ctrl-c": 130}.get(ending, 0)
    assert ending == "kill" or "Run the same command" in child.before

    child = start("mine.quiz")
    child.expect_exact("Answered so far: 1 of 4")
    child.expect_exact("Some cars rattle.")
    talk(child, ("Answer 2b:", "57"), ("Answer 3:", ""))
    child.expect_exact("Still without an answer: 1, 3")
    talk(child, ("Hand in?", "y"))
    assert exit_status(child) == 0
    assert saved()["answers"] == {1: "", "2a": "0.167", "2b": "57", 3: ""}


def test_moving_about_and_changing_answers(start):
    child = start(write_paper())
    talk(child, ("Answer 1:", "/back"), ("first question", "back"))  # a choice's text is an answer
    talk(child, ("Answer 2a:", "0.2"), ("Answer 2b:", "back"), ("so far: 0.2", ""), ("Answer 2b:", "/go 9"))
    talk(child, ("from 1 to 3", "/review"), ("Hand in?", ""), ("Hand in?", "2"), ("Answer 2a:", "/clear"))
    talk(child, ("erased", "/go 3"), ("Answer 3:", "One"), ("...", "/r"), ("Hand in?", "Q3"))
    talk(child, ("Answer 3:", "Two"), ("...", ""), ("Hand in?", "yes"))
    assert exit_status(child) == 0
    assert saved()["answers"] == {1: "back", "2a": "", 3: "One\nTwo"}


def test_a_shared_copy_asks_who_is_sitting_it_and_keeps_others_out(start):
    child = start(write_shared())
    talk(child, ("student id:", ""), ("student id:", "007"), ("Answer 1:", "a"), ("Answer 2a:", "/quit"))
    assert exit_status(child) == 0
    child = start("mine.quiz")
    talk(child, ("student id:", "008"))
    assert exit_status(child) == 1
    assert saved() == {"student": "007", "paper": "3", "code": "7f3a9c", "saved": ANY, "answers": {1: "a"}}


def test_a_second_window_does_not_undo_the_first(start):
    first = start(write_paper())
    first.expect_exact("Answer 1:")
    second = start("mine.quiz")
    talk(second, ("Answer 1:", "a"), ("Answer 2a:", "0.5"))
    second.expect_exact("Answer 2b:")
    first.sendline("c")
    assert exit_status(first) == 1
    assert "another window" in first.before
    assert saved()["answers"] == {1: "a", "2a": "0.5"}


def test_it_speaks_the_language_of_the_paper(start):
    strings = {"take.ask": "Antwort {number}", "take.word-quit": "ende", "take.yes": "ja"}
    child = start(write_paper(language=Language(strings, ",")))
    talk(child, ("Antwort 1:", "a"), ("Antwort 2a:", "0,5*0,5"), ("= 0,25", "j"), ("Antwort 2b:", "/ende"))
    assert exit_status(child) == 0
    assert saved()["answers"] == {1: "a", "2a": "0,5*0,5"}


@pytest.mark.parametrize("last_line_end", ["", "\r"])
def test_pasted_paragraphs_stay_in_one_answer(start, last_line_end):
    child = start(write_paper())
    talk(child, ("Answer 1:", "/go 3"))
    child.expect_exact("Answer 3:")
    child.send(f"First.\r\r\ryes\r\rLast.{last_line_end}")
    child.expect(r"\.\.\.\s+Last\.")
    if not last_line_end:
        child.sendline("")
    talk(child, ("...", ""), ("Hand in?", "/quit"))
    assert exit_status(child) == 0
    assert saved()["answers"] == {3: "First.\n\nyes\n\nLast."}
