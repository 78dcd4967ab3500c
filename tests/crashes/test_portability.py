"""What differs on Windows, or under a bare locale, tried on any system."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import quizgen
from tests.generate.exams import OUT, bank, generate
from tests.support import run, write, write_bank

BARE_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
TEXT = "Señal ≈ θ, 概率"


def piped(*arguments, input=b""):
    environment = {**os.environ, **BARE_LOCALE, "PYTHONPATH": str(Path(quizgen.__file__).parents[1])}
    command = [sys.executable, "-m", "quizgen", *map(str, arguments)]
    return subprocess.run(command, input=input, env=environment, capture_output=True, check=True).stdout


def test_piped_answers_keep_their_letters_and_lose_their_line_ends():
    write_bank(Path(), {"type": "written"})
    generate()
    piped("take", OUT / "students/1.quiz", "--student", "ann", input=f"{TEXT}\r\n".encode("utf-8-sig"))
    run("grade", OUT, "1.answers.yaml")
    assert f',"{TEXT}",' in (OUT / "marks.csv").read_text(encoding="utf-8")


def test_redirected_source_keeps_its_letters():
    source = write_bank(Path(), {"type": "written", "text": TEXT})
    assert TEXT in piped("show", source, "q1", "--source").decode()


def test_a_file_that_is_briefly_held_open_is_still_replaced(monkeypatch):
    replace, refused = Path.replace, set()

    def refusing_once(aside, path):
        if path not in refused:
            refused.add(path)
            raise PermissionError(13, "Access is denied")
        return replace(aside, path)

    monkeypatch.setattr(Path, "replace", refusing_once)
    generate()
    assert OUT / "students/1.quiz" in refused
    assert (OUT / "students/1.quiz").is_file()


def test_the_command_that_rekey_prints_runs_with_a_space_in_the_path():
    folder = Path("My Documents", "exam")
    generate("--out", folder)
    write(folder / "submissions/ann.yaml", "{student: ann, answers: {1: 0.5}}")
    bank(answer="P(not ill | positive)")
    command = run("rekey", folder).stdout.rpartition("run: quizgen ")[2]
    assert "1 graded" in run(*shlex.split(command)).stdout
