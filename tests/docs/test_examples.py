"""The commands and files that the manual shows work. The tutorial has its own test."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.docs.manual import PAGES, TUTORIAL, blocks, command_lines, run_line
from tests.support import read_csv, run, write

COMMANDS = {
    page: lines
    for page in PAGES
    if page != TUTORIAL and (lines := command_lines("".join(blocks(page, "sh", "console"))))
}
YAML = [
    pytest.param(code, id=f"{page}-{number}")
    for page in PAGES
    if page != TUTORIAL
    for number, code in enumerate(blocks(page, "yaml"), 1)
]
SHARED = Path("output/shared")


@pytest.mark.parametrize("page", COMMANDS)
def test_a_pages_commands_run_in_order(course, page):
    for line in COMMANDS[page]:
        run_line(line)


@pytest.mark.parametrize("code", YAML)
def test_a_yaml_example_works(course, code):
    keys = yaml.load(code, yaml.BaseLoader).keys()
    if "questions" in keys:
        write(Path("deutsch.yaml"), "paper.question: Aufgabe {number}\n")
        assert_sound(code)
    elif "answers" in keys:
        printed = json.loads((SHARED / "students/3.quiz").read_bytes())["code"]
        assert points_after(write(Path("answers.yaml"), code.replace("7f3a9c", printed))) == ("3", "4")
    elif "students" in keys:
        write(SHARED / "submissions/late/00246.yaml", "student: nobody\nanswers: {1: A, 2a: 1/6}\n")
        write(SHARED / "submissions/notes.txt", "Not an answer file.")
        write(SHARED / "corrections.yaml", code)
        assert points_after() == ("2", "3")
    elif "credit" in keys:
        assert_sound(f"{code}banks: [week3.yaml]\nquestions: [smoke-alarm]\n")
    else:
        write(Path("strings.yaml"), code)
        paper = assert_sound("strings: strings.yaml\nbanks: [fragen.yaml]\nquestions: [werkstatt]\n")
        assert "Aufgabe 1" in paper


def assert_sound(code):
    """Check a bank or an exam, and return a paper made from it."""
    path = write(Path("example.yaml"), code)
    # An exam's shipped questions are checked in full with their banks.
    run("check", path, "--strict", *(("--draws", 2) if "banks:" in code else ()))
    run("generate", path, "--format", "md")
    return Path("output/example/students/1.md").read_text(encoding="utf-8")


def points_after(*handed_in):
    run("grade", SHARED, *handed_in, "--strict")
    [row] = (row for row in read_csv(SHARED / "results/grades.csv") if row["student"] == "00246")
    return row["points"], row["possible"]


def test_the_answer_sheet_example_is_marked(course):
    [sheet] = blocks("docs/class-files.md", "csv")
    assert points_after(write(Path("example.csv"), sheet)) == ("4", "4")


def test_the_python_examples_print_marks_and_grades(course, capsys):
    for code in blocks("docs/python.md", "python"):
        exec(code, {})
    assert re.search(r"(?s)^1 .*0 0 absent.*s07 1 graded", capsys.readouterr().out)


def test_the_tables_have_the_columns_that_are_listed(course):
    run("grade", "output/midterm", "handed-in")
    for name in ("key", "grades", "answers", "review", "changes", "items"):
        [path] = Path("output/midterm").glob(f"*/{name}.csv")
        header = path.read_text(encoding="utf-8-sig").splitlines()[0]
        assert f"| `{name}.csv` | `{header}` |" in PAGES["docs/files.md"]
