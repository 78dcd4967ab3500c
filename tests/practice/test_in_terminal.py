"""`practice` through a real pseudo-terminal."""

import sys

import pytest

from tests.practice.rounds import RATTLE, TWO_PARTS, bank, history, seven
from tests.pseudo_terminal import sessions_of, talk

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def start():
    with sessions_of("practice") as spawn:
        yield spawn


def ending(child):
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0, child.before
    return child.before


def read_solutions(child, until):
    while child.expect_exact([until, "Press Enter for the solution."]):
        child.sendline("")
    child.sendline("")


def test_a_whole_round(start):
    child = start(bank(TWO_PARTS), "--count", 2)
    talk(child, ("to (a):", "no idea"), ("can't be read", "0.167"), ("Right.", "/hint"), ("Hint 1", "0.95"))
    talk(child, ("Try once more", ""))
    read_solutions(child, "next question")
    child.expect_exact("Another try")
    talk(child, ("to (a):", "0.095 + 0.072"), ("Use that?", ""), ("to (b):", "57%"))
    child.expect_exact("you avoided your earlier mistake")
    read_solutions(child, "your summary")
    assert "3 of 4 right" in ending(child)
    assert history()["scores"] == {"bank": [100, 0, 100, 100]}
    assert max(map(len, child.logfile_read.getvalue().splitlines())) <= 80


@pytest.mark.parametrize("keys", ["\x03", "\x04", "/q\n", "quit\n"])
def test_each_way_to_stop_gives_the_summary(start, keys):
    child = start(bank(seven("a")))
    talk(child, ("Your answer:", "7"), ("next question", ""))
    child.expect_exact("Your answer:")
    child.send(keys)
    assert "1 of 1 right" in ending(child)


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_colour_is_only_an_extra(start, no_colour):
    child = start(bank(RATTLE), TERM="xterm", NO_COLOR=no_colour)
    talk(child, ("Your answer:", "0.57"), ("Right.", "/quit"))
    assert "25%" in ending(child)
    assert ("32m" in child.logfile_read.getvalue()) != bool(no_colour)


def test_a_written_answer_takes_several_lines(start):
    child = start(bank({"type": "written", "solution": "Mentions the prior."}))
    talk(
        child, ("Your answer:", "One line"), ("...", "Another"), ("...", ""), ("Mentions the prior", "/quit")
    )
    assert "No answers were marked" in ending(child)


def test_two_rounds_at_once_both_count(start):
    path = bank(seven("a"))
    children = [start(path, "--count", 8) for _ in range(2)]
    for child in children:
        child.expect_exact("Your answer:")
    for child, keys in zip(children, ["7\n\n", "0\n0\n\n"], strict=True):
        child.send(keys * 8)
    for child in children:
        ending(child)
    assert sorted(history()["scores"]["bank"]) == [0] * 8 + [100] * 8


def test_a_wrong_answer_gets_its_diagnosis_and_another_try_before_the_key(start):
    child = start(bank(RATTLE))
    talk(child, ("Your answer:", "0.95"))
    child.expect_exact("Try once more")
    assert "condition the wrong way" in " ".join(child.before.split()) and "0.57" not in child.before
    talk(child, ("Your answer:", "0.57"), ("Right.", "/quit"))
    assert "turning the condition round" in ending(child)
    assert history()["scores"] == {"bank": [50]}


@pytest.mark.parametrize(("then", "shown"), [("0.3", "The answer is 0.57"), ("/skip", "Skipped")])
def test_a_wrong_try_counts_whatever_follows_it(start, then, shown):
    child = start(bank(RATTLE))
    talk(child, ("Your answer:", "0.95"), ("Try once more", then), (shown, "/quit"))
    assert "0 of 1 right" in ending(child)


def test_a_second_try_is_not_handed_the_key(start):
    choices = [{"text": "one", "correct": True}, {"text": "two"}, {"text": "three", "correct": True}]
    child = start(bank({"choices": choices, "order": "fixed", "type": "multiple"}))
    talk(child, ("Your answer:", "a"))
    child.expect_exact("Try once more")
    assert "C applies" not in child.before
    child = start(bank({"choices": choices[:2], "order": "fixed"}))
    talk(child, ("Your answer:", "b"), ("Not right. The answer is A.", "/quit"))
