"""Shell completion: what the shell is told, and what a real bash makes of it."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete

from quizgen.cli import COMMANDS, main
from tests.docs.manual import PAGES
from tests.support import write, write_bank


def offered(line):
    """The words that Tab offers, or <file> or <dir> where that is left to the shell."""
    *words, typed = line.split(" ")
    items = ShellComplete(main, {}, "quizgen", "").get_completions(words, typed)
    return [item.value if item.type == "plain" else f"<{item.type}>" for item in items]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("g", ["generate", "grade"]),
        ("generate final --ros", ["--roster"]),
        ("export final --to m", ["moodle"]),
        ("generate fi", ["final"]),
        ("export mid", ["midterm"]),
        ("check odds t", ["tables", "total-probability"]),
        ("practice bay", ["bayes-rule"]),
        ("list exams/w", ["<file>"]),
        ("show bayes-rule car", ["car-rattle"]),
        ("show missing.yaml ", []),
        ("rekey ", ["<dir>"]),
    ],
)
def test_what_is_offered(line, expected):
    assert offered(line) == expected


def test_a_shipped_name_hides_no_file_of_the_users():
    for name in ("midterm.yaml", "midterm.pdf", "midterms/old.yaml"):
        write(Path(name), "")
    assert offered("generate mid") == ["midterm.yaml", "midterms/", "midterm"]


def test_ids_come_from_the_users_bank_unless_it_is_broken(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    write_bank(tmp_path, {"id": "urn", "answer": "1"}, {"id": "die", "answer": "2"})
    assert offered("show bank.yaml ") == offered("show ~/bank.yaml ") == ["urn", "die"]
    write(Path("bank.yaml"), "questions: [")
    assert offered("show bank.yaml ") == []


@pytest.mark.parametrize("name", COMMANDS)
def test_everything_that_takes_a_path_completes_one(name):
    context = click.Context(main)
    for parameter in main.get_command(context, name).params:
        if re.search("FILE|DIR|PATH|PAPER|BANK|EXAM", parameter.make_metavar(context)):
            [item] = parameter.shell_complete(context, "some/wh")
            assert item.type in ("file", "dir"), parameter.name


def test_help_loads_nothing_heavy():
    code = "import sys, quizgen.cli as c; c.main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.split()
    assert b"quizgen.cli.completion" in loaded
    assert not {b"yaml", b"rich", b"jsonschema", b"typst", b"openpyxl", b"quizgen.workflows"} & set(loaded)


def test_grading_loads_nothing_that_reads_or_draws_banks():
    code = "import sys, quizgen.workflows.grade; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.split()
    assert b"quizgen.marking" in loaded
    assert not {b"jsonschema", b"quizgen.authoring.bank", b"quizgen.drawing", b"quizgen.topics"} & set(loaded)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs bash 4.4 or later")
def test_the_documented_line_sets_up_bash():
    import pexpect

    write(Path("class.csv"), "")
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    environment = {**os.environ, "PATH": path, "TERM": "dumb", "PS1": "ready> ", "HISTFILE": os.devnull}
    with pexpect.spawn("bash", ["--norc"], env=environment, encoding="utf-8", dimensions=(24, 200)) as bash:
        bash.expect_exact("ready> ")
        bash.sendline(re.search(r"`(eval .*bash_source.*?)`", PAGES["docs/commands.md"])[1])
        bash.expect_exact("ready> ")
        bash.send("quizgen sh\tbay\tcar\t")
        bash.expect_exact("quizgen show bayes-rule car-rattle")
        bash.sendcontrol("u")
        bash.send("quizgen generate final --roster cl\t")
        bash.expect_exact("class.csv")
