"""What `import quizgen` offers."""

from pathlib import Path

import pytest

import quizgen
from quizgen.results import record
from tests.support import read_csv, run, write


@pytest.fixture
def key():
    roster = write(Path("class.csv"), "student\nann\nbob\n")
    run("generate", "midterm", "--roster", roster, "--seed", "s", "--format", "quiz", "--out", "exam")
    rows = read_csv(Path("exam/instructor/key.csv"))
    return {row["number"]: row["answer"] for row in rows if row["paper"] == "ann"}


def test_a_drawn_paper_is_the_one_that_generate_issues(key):
    exam = quizgen.load_exam("midterm")
    paper = quizgen.draw(exam, "s", "ann")
    marks = quizgen.mark(exam, paper, {f"Q{number}": answer for number, answer in key.items()})
    assert {mark.status for number, mark in marks.items() if key[number]} == {"right"}
    with pytest.raises(quizgen.QuizgenError, match="no part '99'"):
        quizgen.mark(exam, paper, {"99": "1"})


def test_one_students_result_marks_one_script(key, monkeypatch):
    first = next(iter(key))
    run("grade", "exam", write(Path("sheet.csv"), f"student,{first}\nann,{key[first]}\nbob,A\n"))
    marked, mark_paper = [], record.mark_paper
    monkeypatch.setattr(
        record, "mark_paper", lambda paper, *rest: marked.append(paper.name) or mark_paper(paper, *rest)
    )
    result = quizgen.open_folder("exam").result_of("ann")
    assert str(result.points) == read_csv(Path("exam/results/grades.csv"))[0]["points"] != "0"
    assert marked == ["ann"]
