"""A journal that is lost or damaged stops grading, and the advice brings every decision back."""

import re
import shutil
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.exam.folder import ExamFolder
from tests.generate.exams import snapshot
from tests.support import run, write, write_bank

JOURNAL = Path("exam/instructor/journal.sqlite")
QUESTIONS = [{"answer": "3/4"}, {"type": "written", "solution": "The base rate.", "points": 2}]


def replace_in(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def mark(exam, response, before, after):
    replace_in(exam.folder / "marks.csv", f"{response},{before},".encode(), f"{response},{after},".encode())


def put_in_another_exams():
    run("generate", write_bank(Path("other"), *QUESTIONS), "--format", "quiz", "--out", "other/exam")
    shutil.copy("other" / JOURNAL, JOURNAL)


HARMS = {
    "missing": (JOURNAL.unlink, "is missing"),
    "empty": (lambda: JOURNAL.write_bytes(b""), "is damaged"),
    "cut within a page": (lambda: JOURNAL.write_bytes(JOURNAL.read_bytes()[:-100]), "is damaged"),
    "short of a page": (lambda: JOURNAL.write_bytes(JOURNAL.read_bytes()[:-4096]), "is damaged"),
    "a bit flipped": (lambda: replace_in(JOURNAL, b'"0.75"', b'"0.74"'), "is damaged"),
    "of another exam": (put_in_another_exams, "another exam's journal"),
}


@pytest.fixture
def exam(away_from_the_checkout, make_exam):
    exam = make_exam(QUESTIONS)
    exam.grade(exam.sheet("bob,0.75,Few are ill", "cara,0.1,No idea", header="student,1,2"))
    mark(exam, "Few are ill", "", 2)
    exam.correct("students: {cara: {points: {1: 0.5}}}")
    exam.grade()
    return exam


def follow_the_advice(error):
    assert not re.search("delete|remove", error, re.IGNORECASE)
    shutil.copy(re.search(r"\S+\.spare", error)[0], JOURNAL)


@pytest.mark.parametrize(("harm", "problem"), HARMS.values(), ids=HARMS)
def test_grading_stops_until_the_journal_is_restored(exam, harm, problem):
    before = exam.grades(), exam.review(), run("history", exam.folder).stdout
    harm()
    harmed, others = JOURNAL.exists() and JOURNAL.read_bytes(), exam.folder / "results"
    results = snapshot(others)
    error = run("grade", exam.folder, status=1).stderr
    assert problem in error
    assert (JOURNAL.exists() and JOURNAL.read_bytes(), snapshot(others)) == (harmed, results)
    follow_the_advice(error)
    exam.grade()
    assert (exam.grades(), exam.review(), run("history", exam.folder).stdout) == before


def test_a_journal_that_is_lost_before_any_grading_can_be_restored(make_exam):
    exam = make_exam()
    JOURNAL.unlink()
    follow_the_advice(run("grade", exam.folder, status=1).stderr)
    exam.grade(exam.hand_in("bob.yaml", "bob"))
    assert exam.grades()["bob"] == ("3", "graded")


def test_no_flipped_bit_goes_unnoticed_if_it_changes_an_event(exam):
    sound, events, refused = JOURNAL.read_bytes(), ExamFolder(exam.folder).journal.events, 0
    # Each page starts with the numbers that say where its rows are.
    for at in (at for at in range(len(sound)) if at % 4096 < 30 or at % 53 == 0):
        JOURNAL.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << at % 8]) + sound[at + 1 :])
        try:
            assert ExamFolder(exam.folder).journal.events == events
        except QuizgenError as error:
            assert "journal.spare" in error.fix
            refused += 1
    assert refused


def test_an_older_journal_that_is_put_back_loses_nothing(exam):
    older = JOURNAL.read_bytes()
    mark(exam, "Few are ill", 2, 1)
    mark(exam, "No idea", "", 0)
    exam.correct("students: {bob: {points: {1: 0.25}}}")
    replace_in(exam.folder / "corrections.yaml", b"students: {cara: {points: {1: 0.5}}}", b"")
    exam.grade(exam.hand_in("ann.yaml", "00246", {"1": "3/4"}), "--strict", "--feedback", "marks")
    grades = exam.grades()
    assert grades == {"00246": ("1", "graded"), "bob": ("1.25", "graded"), "cara": ("0", "graded")}
    history = run("history", exam.folder).stdout

    JOURNAL.write_bytes(older)
    assert "with marks only" in exam.grade("--strict")
    assert (exam.grades(), run("history", exam.folder).stdout) == (grades, history)
    write(exam.folder / "corrections.yaml", "")
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("2", "graded")


def test_an_older_journal_does_not_undo_a_later_copy_of_a_sheet(exam):
    older = JOURNAL.read_bytes()
    exam.grade(exam.sheet("bob,0.1,Few are ill", "cara,0.1,No idea", header="student,1,2"))
    JOURNAL.write_bytes(older)
    exam.grade(exam.sheet("bob,3/4,Few are ill", "cara,0.1,No idea", header="student,1,2"))
    assert exam.grades()["bob"] == ("3", "graded")
