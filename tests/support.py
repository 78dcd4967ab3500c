"""Ways to drive quizgen through its commands."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from quizgen.cli import main

EXAMPLES = Path(__file__).parent / "examples"
CASES = Path(__file__).parent / "cases"


def run(*arguments, status=0, input=None):
    """Run a command and check its exit status. A traceback fails the test."""
    result = CliRunner().invoke(main, [str(a) for a in arguments], input=input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def write_bank(folder, *questions, name="bank.yaml"):
    """A bank of questions given as dictionaries. Those without an id or a text get one."""
    filled = [{"id": f"q{n}", "text": "A question.", **question} for n, question in enumerate(questions, 1)]
    return write(
        folder / name, json.dumps({"title": "Bank", "questions": filled}, indent=1, ensure_ascii=False)
    )


def show(bank, *arguments):
    """The draws that `show --json` prints."""
    return [json.loads(line) for line in run("show", bank, *arguments, "--json").stdout.splitlines()]


def content(path):
    """A file's bytes. For a journal, what its events say, without their times and random ids."""
    if path.suffix not in (".sqlite", ".spare"):
        return path.read_bytes()
    with closing(sqlite3.connect(path)) as journal:
        events = journal.execute("SELECT event FROM events ORDER BY rowid").fetchall()
    return json.dumps([json.loads(event)["body"] for (event,) in events]).encode()


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
