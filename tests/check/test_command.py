import json
from pathlib import Path

from tests.check.planting import SCREEN, SUM, checked, commands, findings
from tests.support import EXAMPLES, run, write, write_bank

FAULTY = SUM | {"answer": "100 / (a - b)"}


def test_the_examples_pass():
    result = run("check", *sorted(EXAMPLES.glob("*.yaml")), "--draws", 20, "--strict")
    assert result.stdout.splitlines()[-1].startswith("Checked 28 questions in ")
    assert result.stderr == ""


def test_by_default_every_shipped_question_is_checked():
    shipped = {json.loads(line)["question"] for line in run("list", "--json").stdout.splitlines()}
    assert shipped <= {line.split()[0] for line in run("check", "--draws", 1).stdout.splitlines()}


def test_the_table_and_total():
    bank = write_bank(Path(), SCREEN | {"type": "choice"}, {"answer": "1 + 1"}, FAULTY)
    _, choice, fixed, faulty, total = run("check", bank, "--draws", 10, status=1).stdout.splitlines()
    assert " of " in choice and " ok " in choice and "%" in choice
    assert fixed.split() == ["q2", "fixed", "ok"]
    assert faulty.split()[-1] == "error"
    assert total.startswith("Checked 3 questions in ") and total.endswith(": 1 error, 0 warnings.")


def test_a_warning_fails_only_under_strict():
    few = SUM | {"params": {"a": ["11", "15"], "b": "20"}}
    assert checked(few, status=0) == checked(few, "--strict", status=1) != ""


def test_a_questions_verdict_is_the_same_alone_and_among_many():
    alone = run("check", write_bank(Path(), FAULTY), "--draws", 10, status=1)
    among = run("check", write_bank(Path(), FAULTY, *[SUM] * 15), "--draws", 10, status=1)
    assert alone.stderr == among.stderr
    assert alone.stdout.splitlines()[1].split() == among.stdout.splitlines()[1].split()


def test_a_file_that_does_not_load_stops_no_other():
    broken = write_bank(Path(), {"answr": "1"}, name="broken.yaml")
    result = run("check", broken, "missing.yaml", write_bank(Path(), FAULTY), "--draws", 5, status=1)
    for expected in ("answr", "missing.yaml", "divides by zero"):
        assert expected in result.stderr


def test_a_fault_is_reported_once_however_many_exams_share_it():
    bank = write_bank(Path(), FAULTY)
    exam = write(Path("exam.yaml"), "title: Exam\nbanks: [bank.yaml]\nquestions: [{id: q1, type: choice}]\n")
    assert len(findings(run("check", bank, exam, bank, "--draws", 5, status=1).stderr)) == 1
    [command] = commands(run("check", exam, "--draws", 5, status=1).stderr)
    assert command[:5] == ["show", "bank.yaml", "q1", "--type", "choice"]
