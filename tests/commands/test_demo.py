from collections import Counter
from pathlib import Path

from tests.generate.exams import snapshot
from tests.support import read_csv, run, write

DEMO = Path("output/demo")


def test_the_demo_grades_a_made_up_class():
    printed = run("demo").stdout
    grades = read_csv(DEMO / "results/grades.csv")
    assert Counter(row["status"] for row in grades) == {"graded": 16, "review": 8, "absent": 1}
    assert "6 essays and 5 review items" in printed and f"quizgen mark {DEMO}" in printed
    assert all("made up" in row["name"] for row in grades[:-1])
    answers = read_csv(DEMO / "results/answers.csv")
    assert {"right", "wrong", "blank"} <= {row["status"] for row in answers}
    assert any(row["status"] == "wrong" and row["note"] for row in answers)
    mentioned = [Path(word) for word in printed.split() if word.startswith(str(DEMO))]
    for name in ("grades.csv", "report.html", "feedback/s01.html"):
        assert DEMO / "results" / name in mentioned
    assert [path.name for path in mentioned if not path.exists()] == ["you.yaml"]  # `take` writes it


def test_a_second_run_changes_nothing():
    run("demo")
    before = snapshot(DEMO)
    run("demo")
    assert snapshot(DEMO) == before


def test_edits_are_kept_and_take_effect():
    run("demo")
    bank = DEMO / "demo-bank.yaml"
    edited = bank.read_text(encoding="utf-8").replace("A shop", "A canteen")
    write(bank, edited)
    write(DEMO / "submissions/you.yaml", "student: you\nanswers: {1: A}\n")
    run("demo")
    assert bank.read_text(encoding="utf-8") == edited
    assert "A canteen" in (DEMO / "students/you.md").read_text(encoding="utf-8")
    assert len(list(DEMO.glob("instructor/backups/*/submissions/you.yaml"))) == 1


def test_a_real_exam_gets_no_made_up_answers():
    run("generate", "tables", "--out", "real")
    before = snapshot(Path("real"))
    assert "not the demo's" in run("demo", "--out", "real", status=1).stderr
    assert snapshot(Path("real")) == before


def test_someones_results_are_not_overwritten():
    write(Path("mine/results/grades.csv"), "mine")
    run("demo", "--out", "mine", status=1)
    assert snapshot(Path("mine")) == {"results/grades.csv": b"mine"}


def test_the_lines_to_paste_survive_a_shell():
    printed = run("demo", "--out", "q&a(1)").stdout
    assert 'grade "q&a(1)"' in printed
    assert 'demo --out "q&a(1)"' in printed
