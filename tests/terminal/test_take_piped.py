"""`take` without a terminal, and the files that it refuses."""

import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args
from unittest.mock import ANY

import pytest

from quizgen.english import section
from quizgen.records.document import Image, Math, Quote, Table
from quizgen.records.paper import Question
from quizgen.records.readings import Cause
from tests.support import EXAMPLES, read_csv, run
from tests.terminal.papers import QUESTIONS, prompt, saved, words, write_paper, write_shared

LINES = "B\n0.167\n57%\nBecause.\n"
ANSWERS = {1: "B", "2a": "0.167", "2b": "57%", 3: "Because."}


def test_each_line_answers_one_part():
    result = run("take", write_paper(), input="\r\nno idea\r\n0.1*0.95/0.167\r\n/back\r\nextra\r\n")
    assert saved()["answers"] == {1: "", "2a": "no idea", "2b": "0.1*0.95/0.167", 3: "/back"}
    assert result.stderr.startswith("Warning: answer 2a is saved as typed.")
    assert result.stdout.count("Some cars rattle.") == 1
    assert "P(W | R)" in result.stdout


def test_the_file_says_when_an_answer_last_changed():
    start = datetime.now(UTC).replace(microsecond=0)
    run("take", write_paper(), input=LINES)
    assert start <= datetime.fromisoformat(saved()["saved"]) <= datetime.now(UTC)
    path, earlier = Path("mine.answers.yaml"), "2020-03-09T14:05:00-05:00"
    path.write_bytes(path.read_bytes().replace(saved()["saved"].encode(), earlier.encode()))
    run("take", "mine.quiz", input="B\n")
    assert saved()["saved"] == earlier
    run("take", "mine.quiz", input="C\n")
    assert datetime.fromisoformat(saved()["saved"]) >= start


def test_the_keys_answers_earn_full_marks():
    run("generate", EXAMPLES / "worked.yaml", "--format", "quiz", "--out", "exam")
    lines = "".join(f"{row['answer']}\n" for row in read_csv(Path("exam/instructor/key.csv")))
    assert run("take", "exam/students/1.quiz", "--student", "007", input=lines).stderr == ""
    run("grade", "exam", "1.answers.yaml", "--strict")
    (row,) = read_csv(Path("exam/results/grades.csv"))
    assert (row["student"], float(row["percent"])) == ("007", 100)


def test_input_that_ends_early_leaves_the_other_answers():
    run("take", write_paper(), "--out", "a/b.yaml", input=LINES)
    result = run("take", "mine.quiz", "--out", "a/b.yaml", input="C")
    assert saved("a/b.yaml")["answers"] == ANSWERS | {1: "C"}
    assert "replaces the saved answer 'B'" in result.stderr
    assert "ended before answer 2a" in result.stderr


def test_a_huge_or_undecodable_line_costs_only_its_own_part():
    result = run("take", write_paper(), input=b"\xff\x1b[2J\n" + b"9" * 500_000 + b"\n57%\nBecause.\n")
    assert saved()["answers"]["2b"] == "57%"
    assert "too long" in result.stderr
    assert "\x1b" not in result.output


@pytest.mark.parametrize(
    ("arguments", "lines"), [(["--student", "007"], LINES), ([], "007\n" + LINES), ([], f"007\n{LINES}\n")]
)
def test_a_shared_copy_takes_the_id_from_the_option_or_the_first_line(arguments, lines):
    run("take", write_shared(), *arguments, input=lines)
    assert saved() == {"student": "007", "paper": "3", "code": "7f3a9c", "saved": ANY, "answers": ANSWERS}


@pytest.mark.parametrize(
    "lines", ["", LINES, LINES + "\n", LINES + "yes\n", "007\nB\n", f"007\n{LINES}more\n"]
)
def test_an_id_is_never_guessed(lines):
    assert "--student" in run("take", write_shared(), input=lines, status=1).stderr
    assert not Path("mine.answers.yaml").exists()


def test_a_personal_paper_refuses_another_id():
    assert "is for '00246'" in run("take", write_paper(), "--student", "007", input=LINES, status=1).stderr


@pytest.mark.parametrize(
    "content",
    [
        b"my lecture notes",
        b"\x89PNG\x00\x01",
        b"student: '00247'\ncode: 7f3a9c\nanswers: {1: A}",
        b"student: '00246'\ncode: 000000\nanswers: {1: A}",
        b"student: '00246'\nanswers: {1: A}",
    ],
)
def test_another_file_is_never_overwritten(content):
    Path("mine.answers.yaml").write_bytes(content)
    assert "--out" in run("take", write_paper(), input=LINES, status=1).stderr
    assert Path("mine.answers.yaml").read_bytes() == content


def _nested(depth):
    return (Quote(_nested(depth - 1)),) if depth else words("deep")


@pytest.mark.parametrize(
    "changes",
    [
        {"questions": ()},
        {"questions": (*QUESTIONS, Question((), ()))},
        {"questions": (Question((), (prompt(), prompt())),)},
        {"questions": (Question((), (prompt("choice"),)),)},
        {"questions": (Question((), (prompt(label="a: b"),)),)},
        {"instructions": words(Math(r"\frac{1"))},
        {"instructions": words(Image("gone.png", "A plot"))},
        {"instructions": (Table((("a",),), ((("1",), ("2",)),), "l"),)},
        {"instructions": _nested(100)},
        {"images": {"../outside.png": b""}},
    ],
)
def test_a_damaged_paper_is_refused_before_anything_is_written(changes):
    assert "mine.quiz: This paper is damaged" in run("take", write_paper(**changes), status=1).stderr
    assert [path.name for path in Path().iterdir()] == ["mine.quiz"]


def test_a_truncated_or_newer_paper_is_refused():
    assert "Upgrade" in run("take", write_paper(format=2), status=1).stderr
    path = Path(write_paper())
    path.write_bytes(path.read_bytes()[:100])
    assert "damaged" in run("take", path, status=1).stderr


def test_images_are_saved_where_the_student_can_open_them():
    paper = write_paper(instructions=words(Image("ab12.png", "A plot")), images={"ab12.png": b"\x89PNG"})
    output = run("take", paper, input=LINES).stdout
    image = Path("mine.images", "ab12.png")
    assert "[A plot]" in output
    assert str(image) in output
    assert image.read_bytes() == b"\x89PNG"


def test_every_cause_of_an_unreadable_answer_has_its_wording():
    assert {f"unreadable-{cause}" for cause in get_args(Cause)} <= section("take").keys()


def test_the_instructors_libraries_are_not_loaded():
    command = [sys.executable, "-X", "importtime", "-m", "quizgen", "take", write_paper()]
    result = subprocess.run(command, input=LINES, capture_output=True, encoding="utf-8", check=True)
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "rich" in loaded
    assert not loaded & {"jsonschema", "markdown_it", "mpmath"}


def test_lines_after_the_last_part_are_not_dropped_unseen():
    assert "'More words'" in run("take", write_paper(), input=f"{LINES}\n\nMore words\n").stderr
    assert "more lines" not in run("take", write_paper(), input=f"{LINES}\n\n").stderr
