import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.generate.exams import OUT, QUESTION, bank, generate, roster_of, snapshot
from tests.support import EXAMPLES, read_csv, run, write, write_bank


def test_one_paper_by_default():
    generate()
    assert set(snapshot()) == {
        ".gitignore",
        "instructor/answer-sheet.xlsx",
        "instructor/backups/journal.spare",
        "instructor/journal.sqlite",
        "instructor/key.csv",
        "instructor/key.json",
        "instructor/papers.jsonl",
        "instructor/solutions/1.md",
        "students/1.quiz",
    }
    assert "*" in (OUT / ".gitignore").read_text(encoding="utf-8").splitlines()


def test_key_table_answers_the_numbers_on_each_paper():
    generate("--copies", 5, "--format", "md")
    rows = read_csv(OUT / "instructor/key.csv")
    assert [row["paper"] for row in rows] == list("12345")
    for row in rows:
        text = (OUT / f"students/{row['paper']}.md").read_text(encoding="utf-8")
        share, hit, false_alarm = (Fraction(int(n), 100) for n in re.findall(r"(\d+)%", text)[:3])
        assert Fraction(row["exact"]) == share * hit / (share * hit + (1 - share) * false_alarm)
        solution = (OUT / f"instructor/solutions/{row['paper']}.md").read_text(encoding="utf-8")
        assert f"Key: {row['answer']}" in solution


def test_the_same_seed_gives_the_same_files():
    folders = {}
    for name, seed in [("first", "one"), ("second", "one"), ("other", "two")]:
        options = ["--copies", 3, "--format", "quiz,md", "--seed", seed, "--out", name]
        run("generate", EXAMPLES / "midterm.yaml", *options)
        folders[name] = snapshot(Path(name))
        del folders[name]["instructor/key.json"]  # it holds the time
    assert folders["first"] == folders["second"]
    assert folders["first"]["instructor/key.csv"] != folders["other"]["instructor/key.csv"]


def test_each_run_without_a_seed_has_its_own_secret():
    secrets = set()
    for name in "ab":
        generate("--out", name)
        secrets.add(json.loads(Path(name, "instructor/key.json").read_bytes())["secret"])
    assert [len(bytes.fromhex(secret)) for secret in secrets] == [16, 16]


@pytest.mark.parametrize(("seed", "warns"), [("7", True), ("f3a1" * 8, False)])
def test_a_short_seed_for_a_roster_gets_a_warning(seed, warns):
    assert ("guessed" in generate("--roster", roster_of("a"), "--seed", seed).stderr) == warns


def test_any_id_gets_a_safe_file_of_its_own():
    ids = ["a/b", "a\\b", "a_b", "..", ".", "CON", "nul.x", "x.", "x", "-r", "é", "è", "y" * 300, "y" * 301]
    generate("--roster", roster_of(*ids))
    papers = snapshot(OUT / "students")
    assert sorted(json.loads(paper)["student"] for paper in papers.values()) == sorted(ids)
    assert len({name.casefold() for name in papers}) == len(ids)
    for name in papers:
        assert re.fullmatch(r"\w[\w~]{0,80}\.quiz", name, re.ASCII)
        assert name.split(".")[0].upper() not in ("CON", "NUL")


def test_a_class_can_share_copies():
    generate("--roster", roster_of("a", "b", "c"), "--copies", 2)
    papers = snapshot(OUT / "students")
    assert set(papers) == {"1.quiz", "2.quiz"}
    assert not any(b"Made Up" in paper for paper in papers.values())


def test_nothing_for_students_names_an_answer():
    bank(type="choice", solution="Hidden working.", mistakes={"hidden-slip": {"value": "share / 2"}})
    generate("--roster", roster_of("a", "b"), "--format", "quiz,md")
    key = json.loads((OUT / "instructor/key.json").read_bytes())
    exact = [row["exact"] for row in read_csv(OUT / "instructor/key.csv")]
    papers = snapshot(OUT / "students")
    assert len(papers) == 4
    for content in papers.values():
        for private in ["hidden", "inverse", "correct", key["secret"], key["fingerprint"], *exact]:
            assert private not in content.decode().lower()


def test_papers_are_the_same_whatever_the_answers_are():
    folders = []
    for right in (0, 1):
        choices = [{"text": text, "correct": n == right} for n, text in enumerate(["Red", "Blue", "Green"])]
        typed = {"answer": ["0.31", "0.64"][right], "as": "probability", "solution": f"Working {right}."}
        write_bank(Path(), {"choices": choices}, typed, {"type": "true-false", "answer": f"{right} > 0"})
        generate("--copies", 4, "--seed", "s", "--format", "quiz,md", "--out", right)
        folders.append(Path(str(right)))
    assert snapshot(folders[0] / "students") == snapshot(folders[1] / "students")
    keys = zip(*(read_csv(folder / "instructor/key.csv") for folder in folders), strict=True)
    assert all(first["answer"] != second["answer"] for first, second in keys)


def test_a_paper_carries_only_the_images_that_it_shows():
    for name in ("shown", "solution"):
        write(Path(f"{name}.svg"), f'<svg xmlns="http://www.w3.org/2000/svg"><title>{name}</title></svg>')
    bank(text=QUESTION["text"] + " ![A chart](shown.svg)", solution="![The answer](solution.svg)")
    generate()
    assert len(json.loads((OUT / "instructor/key.json").read_bytes())["images"]) == 2
    paper = json.loads((OUT / "students/1.quiz").read_bytes())
    [name] = paper["images"]
    assert name in json.dumps(paper["questions"])


def test_a_paper_carries_only_the_wording_for_taking_it():
    generate()
    key_file, paper_file = OUT / "instructor/key.json", OUT / "students/1.quiz"
    language = {"strings": {"paper.name": "Nom", "mistakes.matches": "Erreur"}}
    write(key_file, json.dumps({**json.loads(key_file.read_bytes()), "language": language}))
    paper_file.unlink()
    generate()
    assert json.loads(paper_file.read_bytes())["language"] == {"strings": {"paper.name": "Nom"}}


def test_a_fault_in_a_late_draw_writes_nothing():
    rare = {"params": {"n": {"from": 1, "to": 200}}, "text": "Take {{ n }}.", "as": "count"}
    bank = write_bank(Path(), rare | {"answer": "-1 if n == 100 else 2 * n"})
    run("generate", bank, "--seed", "s", "--format", "md", "--out", "first-is-sound")
    assert "out of range" in run("generate", bank, "--seed", "s", "--copies", 2000, status=1).stderr
    assert not Path("output").exists()


def test_a_fault_in_a_pool_is_refused_though_no_paper_has_it():
    write_bank(Path(), QUESTION, {**QUESTION, "id": "impossible", "require": ["share > 1"]})
    write(Path("exam.yaml"), "title: T\nbanks: [bank.yaml]\nquestions: [{pick: 1, tag: hidden-tag}]\n")
    assert "share > 1" in run("generate", "exam.yaml", "--seed", "s", status=1).stderr
    assert not Path("output").exists()


def test_a_faulty_roster_writes_nothing():
    assert "class.csv" in generate("--roster", roster_of("a", "a"), status=1).stderr
    assert not Path("output").exists()


@pytest.mark.parametrize("option", [("--format", "docx"), ("--format", ""), ("--copies", "0")])
def test_wrong_usage_writes_nothing(option):
    generate(*option, status=2)
    assert not Path("output").exists()


def test_someones_own_ignore_rules_are_kept():
    write(OUT / ".gitignore", "*.log")
    generate()
    generate()
    rules = (OUT / ".gitignore").read_text(encoding="utf-8").splitlines()
    assert (rules[0], rules.count("/instructor/")) == ("*.log", 1)
