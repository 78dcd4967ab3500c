"""Questions whose text is no longer what students read."""

import json
from pathlib import Path

import pytest

from tests.rekey.exams import Exam, files
from tests.support import read_csv, run, write, write_bank

OUT = Path("output/bank")
WRONG = {"id": "one", "text": "Add 20 and 1.", "answer": "20", "as": "count"}
CORRECTED = WRONG | {"answer": "21"}
ISSUED = {"id": "two", "text": "Add 40 and 2.", "answer": "42", "as": "count"}
REWRITTEN = ISSUED | {"text": "Multiply 7 by 9.", "answer": "63"}


def generate(*questions, copies=1, status=0):
    bank = write_bank(Path(), *questions)
    return run("generate", bank, "--copies", copies, "--seed", "1", "--format", "md", status=status)


def rekey(*questions, options=(), status=0):
    write_bank(Path(), *questions)
    return run("rekey", OUT, *options, status=status)


def keys():
    return [row["answer"] for row in read_csv(OUT / "instructor/key.csv")]


@pytest.mark.parametrize(
    "rewritten",
    [REWRITTEN, REWRITTEN | {"type": "choice", "points": "5"}, REWRITTEN | {"params": {"n": ["1", "2"]}}],
)
def test_a_rewritten_question_keeps_its_key_while_another_is_corrected(rewritten):
    generate(WRONG, ISSUED)
    assert "left with the key as it was: two." in rekey(CORRECTED, rewritten, status=1).stderr
    run("grade", OUT, write(Path("a.yaml"), "student: a\npaper: 1\nanswers: {1: 21, 2: 42}\n"))
    [row] = read_csv(OUT / "results/grades.csv")
    assert (row["points"], row["possible"], row["status"]) == ("2", "2", "graded")


def test_no_late_student_joins_a_partly_corrected_key():
    generate(WRONG, ISSUED)
    rekey(CORRECTED, REWRITTEN, status=1)
    for bank in [(CORRECTED, REWRITTEN), (WRONG, ISSUED), (CORRECTED, ISSUED)]:
        assert "only partly corrected" in generate(*bank, copies=2, status=1).stderr
    rekey(CORRECTED, ISSUED)
    generate(CORRECTED, ISSUED, copies=2)
    assert keys() == ["21", "42"] * 2


@pytest.mark.parametrize(("first", "options"), [(WRONG, []), (CORRECTED, ["--dry-run"])])
def test_a_refusal_alone_or_in_a_dry_run_leaves_the_folder_as_it_was(first, options):
    generate(WRONG, ISSUED)
    before = files(OUT)
    said = rekey(first, REWRITTEN, options=options, status=1)
    assert "'Add 40 and 2.' is now 'Multiply 7 by 9.'" in said.stderr
    assert "--question two" in said.stderr
    assert "already agrees" not in said.stdout
    assert files(OUT) == before


@pytest.mark.parametrize("name", ["one", "bank:one"])
def test_a_named_question_is_rekeyed_and_its_new_text_is_remembered(name):
    generate(WRONG, ISSUED)
    clearer = CORRECTED | {"text": "What is 20 plus 1?"}
    rekey(clearer, REWRITTEN, options=["--question", name], status=1)
    assert keys() == ["21", "42"]
    rekey(clearer, ISSUED)
    generate(clearer, ISSUED, copies=2)
    assert "already agrees" in rekey(clearer, ISSUED).stdout
    assert "Add 20 and 1." in (OUT / "instructor/solutions/1.md").read_text("utf-8")
    rekey(clearer | {"text": "What is 30 plus 1?", "answer": "31"}, ISSUED, status=1)
    assert keys() == ["21", "42"] * 2


def test_an_unknown_name_is_refused():
    generate(WRONG)
    assert "Did you mean 'one'?" in rekey(CORRECTED, options=["--question", "One"], status=1).stderr
    assert keys() == ["20"]


@pytest.mark.parametrize("in_part", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "is_typo"),
    [
        ("Find teh probabilty", "Find the probability.", True),
        ("a false positve rate of $x+1$", "a *false-positive* rate of $x + 1$", True),
        ("It is 10% of them", "It is 12% of them", False),
        ("At least two", "At most two", False),
        ("At last two", "At least two", False),
        ("It is red", "It is not red", False),
        ("Throw HHT", "Throw HTH", False),
        ("Throw hht", "Throw hth", False),
        ("The type is Aa", "The type is aa", False),
        ("Son sesenta bolas", "Son setenta bolas", False),
        ("Find $P(abc)$", "Find $P(acb)$", False),
    ],
)
def test_only_a_typo_passes(tmp_path, old, new, is_typo, in_part):
    def question(text, answer):
        part = {"text": text, "answer": answer, "as": "count"}
        return {"parts": [{"text": "First.", "answer": "5"}, part]} if in_part else part

    exam = Exam(tmp_path, question(old, "1"), copies=1)
    exam.rekey(question(new, "2"), status=0 if is_typo else 1)
    assert exam.answers()[-1] == ("2" if is_typo else "1")


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("{{ table }}", "{{ table }}", 0),
        ("{{ frequencies(100) }}", "{{ frequencies(100) }}", 0),
        ("{{ table(hide=[late]) }}", "{{ table(hide=[foggy]) }}", 1),
    ],
)
def test_a_figures_blanks_may_follow_the_answer_unless_the_author_chose_them(tmp_path, old, new, status):
    question = {
        "events": {"foggy": "is foggy", "late": "is late"},
        "counts": {"rows": "foggy", "columns": "late", "cells": [["18", "12"], ["14", "56"]]},
    }
    exam = Exam(tmp_path, question | {"text": old, "answer": "N(late)"}, copies=1)
    exam.rekey(question | {"text": new, "answer": "N(foggy)"}, status=status)
    assert exam.answers() == ["32" if status else "30"]


def test_another_image_is_no_typo(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg"><text>{}</text></svg>'
    question = {"text": "Count them. ![An urn](urn.svg)", "answer": "3", "as": "count"}
    write(tmp_path / "urn.svg", svg.format("ooo"))
    exam = Exam(tmp_path, question, copies=1)
    write(tmp_path / "urn.svg", svg.format("oooo"))
    assert "an image" in exam.rekey(question | {"answer": "4"}, status=1)
    assert exam.answers() == ["3"]


@pytest.mark.parametrize(
    "question",
    [
        lambda n: {"params": {"n": n}, "text": "Add {{ n }} and 2.", "answer": f"{n} + 2"},
        lambda n: {"params": {"s": [{"n": f"{n} pens", "k": n}]}, "text": "{{ s.n }}", "answer": "s.k"},
        lambda n: {
            "params": {"n": n},
            "text": "Explain {{ n }}.",
            "type": "written",
            "solution": f"It is {n}.",
        },
    ],
)
def test_a_question_rewritten_through_its_params_is_refused(tmp_path, question):
    exam = Exam(tmp_path, question("40"))
    before = files(exam.out)
    assert "--question q1" in exam.rekey(question("50"), status=1)
    assert files(exam.out) == before


def test_a_question_that_differs_on_later_papers_alone_is_refused_on_all():
    issued = {"params": {"n": ["1", "2", "3"]}, "text": "Take {{ n }}.", "answer": "n", "as": "count"}
    generate(issued, WRONG, copies=8)
    drawn = keys()[::2]
    assert len(set(drawn)) > 1
    rekey(issued | {"text": f"Take {drawn[0]}.", "answer": "n + 10"}, CORRECTED, status=1)
    assert (keys()[::2], keys()[1::2]) == (drawn, ["21"] * 8)


def test_a_refusal_never_leaves_papers_with_different_totals():
    pool = {"banks": ["bank.yaml"], "questions": [{"pick": "1", "from": ["one", "two"]}]}
    write_bank(Path(), WRONG, ISSUED)
    exam = write(Path("exam.yaml"), json.dumps(pool))
    run("generate", exam, "--copies", 8, "--seed", "1", "--format", "md", "--out", OUT)
    before = files(OUT)
    assert (
        "totals would differ" in rekey(WRONG | {"points": "2"}, REWRITTEN | {"points": "2"}, status=1).stderr
    )
    assert files(OUT) == before
