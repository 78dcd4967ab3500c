import json
import shutil
from itertools import count
from pathlib import Path

import pytest

from quizgen.exam.folder import ExamFolder
from tests.generate.crashing import crashes_at
from tests.generate.exams import OUT, bank, generate, roster_of, snapshot
from tests.support import read_csv, run, write


def test_a_late_student_changes_no_other_paper():
    generate("--roster", roster_of("b", "c"), "--format", "quiz,md")
    before = snapshot()
    assert "First issued on 2" in generate("--roster", roster_of("a", "c", "b")).stdout
    after = snapshot()
    assert set(after) - set(before) == {"students/a.quiz", "students/a.md", "instructor/solutions/a.md"}
    rewritten = {"instructor/key.json", "instructor/answer-sheet.xlsx", "instructor/journal.sqlite"}
    for name in before.keys() - rewritten - {"instructor/backups/journal.spare"}:
        grows = name in ("instructor/papers.jsonl", "instructor/key.csv")
        assert after[name].startswith(before[name]) if grows else after[name] == before[name]


def test_a_late_student_gets_the_paper_they_would_have_had():
    generate("--roster", roster_of("a", "b"), "--seed", "s", "--out", "together")
    generate("--roster", roster_of("b"), "--seed", "s")
    generate("--roster", roster_of("a"))
    assert snapshot(OUT / "students") == snapshot(Path("together/students"))


def test_a_student_whose_id_is_respelled_gets_no_second_paper():
    generate("--roster", roster_of("00246", "Ab"))
    before = snapshot()
    generate("--roster", roster_of("246", "aB"))
    assert snapshot() == before


def test_a_new_format_comes_from_the_key_and_not_from_a_new_draw():
    generate()
    papers = OUT / "instructor/papers.jsonl"
    papers.write_bytes(papers.read_bytes().replace(b"Prevalence", b"As issued"))
    generate("--format", "md")
    assert "As issued" in (OUT / "students/1.md").read_text(encoding="utf-8")


def test_copies_are_added_and_never_removed():
    for copies in (2, 3, 1):
        generate("--copies", copies)
    assert [row["paper"] for row in read_csv(OUT / "instructor/key.csv")] == ["1", "2", "3"]


def refused(*arguments):
    before = snapshot()
    message = generate(*arguments, status=1).stderr
    assert snapshot() == before
    return message


def test_a_changed_exam_is_refused():
    generate()
    bank(answer="P(positive)")
    message = refused("--copies", 2)
    assert all(way in message for way in ("rekey", "--out", "--force"))


def test_another_seed_is_refused():
    generate("--seed", "one")
    assert "another seed" in refused("--seed", "two")


def test_copies_and_personal_papers_are_not_mixed():
    generate()
    assert "--copies 1" in refused("--roster", roster_of("a"))
    generate("--roster", roster_of("a"), "--force")
    assert "leave out --copies" in refused("--copies", 2)


def test_papers_that_lost_their_key_are_not_overwritten():
    generate()
    (OUT / "instructor/key.json").unlink()
    assert "no instructor/key.json" in refused()
    shutil.rmtree(OUT / "students")  # handed out
    assert "no instructor/key.json" in refused()


def test_a_key_that_lost_a_paper_is_refused():
    generate("--copies", 2)
    papers = OUT / "instructor/papers.jsonl"
    papers.write_bytes(papers.read_bytes().splitlines(keepends=True)[0])
    assert "papers.jsonl:2" in refused("--copies", 3)


def test_a_folder_in_use_is_refused():
    generate()
    with ExamFolder(OUT).locked():
        assert "Another quizgen" in refused("--copies", 2)


def test_force_with_a_faulty_bank_moves_nothing():
    generate()
    bank(require=["share > 1"])
    assert "share > 1" in refused("--force")


def test_force_keeps_the_old_exam_whole_and_gradable():
    generate("--roster", roster_of("a", "b"), "--format", "quiz,md")
    answer = read_csv(OUT / "instructor/key.csv")[0]["answer"]
    write(OUT / "submissions/a.yaml", f"student: a\nanswers:\n  1: {answer}\n")
    before = snapshot()
    del before[".gitignore"]
    bank(answer="P(positive)")
    message = generate("--roster", roster_of("a"), "--force").stdout

    [backup] = (OUT / "instructor/backups").glob("*/")
    assert str(backup) in message
    assert snapshot(backup) == before
    assert set(snapshot(OUT / "students")) == {"a.quiz"}
    assert not (OUT / "submissions").exists()
    run("grade", backup)
    assert float(read_csv(backup / "results/grades.csv")[0]["points"]) == 1


def current_files():
    return {name: data for name, data in snapshot().items() if not ("backups" in name or "key.json" in name)}


@pytest.mark.parametrize("kind", ["first", "late", "force"])
def test_after_a_crash_every_paper_has_its_key_and_a_rerun_finishes(kind):
    Path("start").mkdir()
    if kind != "first":
        generate("--roster", roster_of("a"), "--seed", "old" if kind == "force" else "new", "--out", "start")
        write(Path("start/submissions/a.yaml"), "handed in")
    arguments = ["--roster", roster_of("a", "b"), "--seed", "new", *["--force"] * (kind == "force")]
    shutil.copytree("start", OUT)
    generate(*arguments)
    finished = current_files()

    for step in count():
        shutil.rmtree(OUT)
        shutil.copytree("start", OUT)
        if not crashes_at(step, lambda: generate(*arguments)):
            break
        for path in OUT.rglob("*.quiz"):
            codes = [paper.code for paper in ExamFolder(path.parent.parent).read_papers()]
            assert json.loads(path.read_bytes())["code"] in codes
        generate(*arguments)
        assert current_files() == finished
        assert (b"handed in" in snapshot().values()) == (kind != "first")
    assert step >= 5
