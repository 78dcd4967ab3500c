import json
import re
import shlex
from pathlib import Path

import pytest

from quizgen.workflows.show import list_questions
from tests.languages.pseudo import BANKS, leaks, write_exam
from tests.languages.readers import page_words
from tests.reports.classes import FOLDER, Course, choice_question
from tests.support import read_csv, run, write, write_bank

PAGES = FOLDER / "results/feedback"
TYPED = {
    "tags": ["Diagnostics", "odds"],
    "answer": "0.37",
    "mistakes": {"doubled": {"value": "0.74", "feedback": "You doubled it."}},
    "solution": "Halve the total.",
}
ESSAY = {"type": "written", "solution": "Mentions the prior."}


@pytest.fixture
def course(away_from_the_checkout):
    return Course(
        [TYPED, choice_question(tags=["x; <b>&é", "odds"]), {"answer": "0.61", "tags": ["odds"]}], 3
    )


def hand_in(student, first="0.74", second="A", third="0.61", name=None):
    answers = f"{{1: '{first}', 2: '{second}', 3: '{third}'}}"
    return write(Path(f"{name or student}.yaml"), f"student: {student}\nanswers: {answers}")


def test_a_page_explains_each_mark(course):
    right = course.keys["s000"]["2"]["answer"]
    course.grade(hand_in("s000", second=right), hand_in("s001"), "--feedback", "full")
    words = course.words("feedback/s000")
    assert "Your score 2 of 3 (66.7%)" in words
    assert "Your answer: 0.74 You doubled it. The answer is 0.370. Worked solution Halve the total." in words
    assert "red your choice correct" in words
    assert "s001" not in words
    assert sorted(page.name for page in PAGES.iterdir()) == ["s000.html", "s001.html"]


OWN_NUMBERS = {
    "params": {"n": {"from": 101, "to": 899}},
    "text": "Give {{ n }} in 1,000.",
    "answer": "n / 1000",
    "solution": "Shift the point.",
}


@pytest.mark.parametrize(("copies", "is_own"), [(None, True), (1, False), (2, False)])
def test_answers_wait_for_whoever_will_get_the_same_question(copies, is_own):
    course = Course([TYPED, OWN_NUMBERS, choice_question()], 2, copies)
    write(FOLDER / "corrections.yaml", "students: {s000: {reason: It was 0.37}}")
    sheet = write(Path("sheet.csv"), f"student,paper,1,2,3\ns000,{course.papers['s000']},0.74,0.001,A\n")
    assert "s001 may yet sit" in course.grade(sheet)
    words = course.words("feedback/s000")
    assert not re.search("0.37|Halve|doubled|correct", words)
    assert ("Shift the point." in words) == is_own
    course.grade(write(Path("empty.yaml"), f"student: s001\npaper: {course.papers['s001']}\nanswers:"))
    assert "0.37" not in course.words("feedback/s000")
    course.grade(write(Path("late.yaml"), "student: s001\nanswers: {1: 0.5}"))
    assert all(text in course.words("feedback/s000") for text in ("It was 0.37", "Halve", "Shift"))


def test_the_practice_command_runs_without_the_instructors_bank(course):
    course.grade(hand_in("s000", second=""))
    [command] = re.findall("<code>(.*?)</code>", (PAGES / "s000.html").read_text(encoding="utf-8"))
    assert command == "quizgen practice --tag diagnostics"
    Path("bank.yaml").unlink()
    assert "diagnostics" in run(*shlex.split(command)[1:], "--count", "1", input="\n" * 9).stdout


def links():
    return re.findall('href="(http[^"]*)"', (PAGES / "s000.html").read_text(encoding="utf-8"))


def set_address(address):
    exam = json.loads(Path("exam.yaml").read_text(encoding="utf-8"))
    exam.pop("practice", None)
    write(Path("exam.yaml"), json.dumps(exam | ({"practice": address} if address else {})))


def test_topics_are_the_exams_own_and_link_to_its_practice_page():
    page = "https://example.edu/p.html"
    course = Course([TYPED | {"tags": ["x; <b>&é", "odds"]}, {"answer": "0.2"}], 1, practice=page)
    Path("exam.yaml").unlink()
    course.grade(write(Path("one.yaml"), "student: s000\nanswers: {1: 0.9, 2: 0.9}"))
    assert links() == [f"{page}#topic=x%3B%20%3Cb%3E%26%C3%A9", f"{page}#topic=bank", page]
    assert "x; <b>&é bank" in course.words("feedback/s000")
    assert "quizgen practice" not in course.words("feedback/s000")


def test_the_address_can_change_after_issue(course):
    course.grade(hand_in("s000", second=""))
    assert not links()
    assert "x; <b>&é" in course.words("feedback/s000")
    key = (FOLDER / "instructor/key.json").read_bytes()
    for address in ("http://example.edu/a", None, "https://example.edu/b?c=1"):
        set_address(address)
        run("generate", "exam.yaml", "--out", FOLDER)
        course.grade()
        assert links()[-1:] == ([address] if address else [])
    assert (FOLDER / "instructor/key.json").read_bytes() == key
    set_address("example.edu/c")
    assert "must be the address of a web page" in " ".join(course.grade().split())
    assert links()[-1] == address
    Path("exam.yaml").unlink()
    course.grade()
    assert links()[-1] == address


@pytest.mark.parametrize(
    "address", ["javascript:go()", "file:///p.html", "https://", "http://a b", "http://a/#b"]
)
def test_only_a_web_address_is_taken(course, address):
    set_address(address)
    assert "https://" in run("list", "exam.yaml", status=1).output


@pytest.mark.parametrize(
    ("correction", "is_diagnosed"),
    [
        ("students: {s000: {points: {1: 1}}}", False),
        ("students: {s000: {points: {1: 0.5}}}", False),
        ("students: {s000: {points: {1: 0}}}", True),
        ("credit: {doubled: 100%}", False),
        ("credit: {doubled: 50%}", True),
    ],
)
def test_an_upheld_appeal_names_no_mistake(course, correction, is_diagnosed):
    course.grade(hand_in("s000"), "--feedback", "full")
    write(FOLDER / "corrections.yaml", correction)
    course.grade()
    words = course.words("feedback/s000")
    assert ("You doubled it." in words) == is_diagnosed
    assert "Halve the total." in words


def test_shipped_tags_are_plain_words_in_any_shell():
    assert all(re.fullmatch("[a-z][a-z0-9-]*", tag) for one in list_questions() for tag in one.tags)


def test_a_marks_page_is_the_same_whatever_the_key_and_the_responses(away_from_the_checkout):
    pages = []
    for place, (answer, right) in enumerate([("0.37", "red"), ("0.21", "blue")]):
        questions = [TYPED | {"answer": answer}, choice_question(right, order="fixed"), {"answer": answer}]
        course = Course(questions, 1)
        course.grade(hand_in("s000", ["0.74", "0.5"][place], "AC"[place], answer), "--feedback", "marks")
        assert "2 of 3" in course.words("feedback/s000")
        pages.append((PAGES / "s000.html").read_bytes())
        FOLDER.rename(f"exam-{place}")
    assert pages[0] == pages[1]


def test_no_stale_page_survives(course):
    course.grade(hand_in("s000"), hand_in("s001"), hand_in("s002"))
    write(FOLDER / "corrections.yaml", "ignore: [s002.yaml]")
    assert "1 under review, with a notice only" in course.grade(hand_in("s001", "0.37", name="again"))
    held = course.words("feedback/s001")
    assert "not finished" in held
    assert not re.search(r"0\.\d|Question", held)
    assert not (PAGES / "s002.html").exists()
    course.grade("--feedback", "marks")
    assert "0.37" not in course.words("feedback/s000")
    course.grade()
    assert "0.37" not in course.words("feedback/s000")
    course.grade("--feedback", "full")
    assert "0.37" in course.words("feedback/s000")
    course.grade("--feedback", "none")
    assert not list(PAGES.iterdir())


def test_corrections_show_with_their_reason(course):
    corrections = "drop: [q1]\nfull-credit: [q2]\nstudents: {s000: {points: {3: 0.5}, reason: <i>Appeal</i>}}"
    write(FOLDER / "corrections.yaml", corrections)
    course.grade(hand_in("s000", second="", third="0.1"), hand_in("s001"), hand_in("s002"))
    words = course.words("feedback/s000")
    for expected in ("1.5 of 2", "<i>Appeal</i>", "taken out", "full credit", "set the points"):
        assert expected in words
    assert "Not right" not in words
    assert "0.37" not in words
    assert "Appeal" not in course.words("feedback/s001")


def test_a_part_left_without_a_right_choice_says_so():
    course = Course([{"type": "choice", "answer": "0.37"}], 1)
    write_bank(Path(), {"type": "choice", "answer": "0.9876"})
    run("rekey", FOLDER)
    course.grade(write(Path("one.yaml"), "student: s000\nanswers: {1: A}"))
    assert "None of the printed choices was right, so you get full credit. 1 of 1" in course.words(
        "feedback/s000"
    )


def test_a_written_answer_and_its_comment_stay_text():
    course = Course([ESSAY], 1)
    course.grade(write(Path("one.yaml"), "student: s000\nanswers: {1: <script>go()</script>}"))
    assert "Mentions" not in course.words("feedback/s000")
    write(
        FOLDER / "marks.csv", "student,number,question,response,points,comment\ns000,1,q1,,0.5,<b>Close</b>"
    )
    course.grade()
    words = course.words("feedback/s000")
    assert "Your answer: <script>go()</script> Marker's comment: <b>Close</b>" in words
    assert "Mentions the prior." in words


@pytest.mark.parametrize("level", ["full", "marks"])
def test_a_page_is_in_the_exams_language(tmp_path, level):
    exam, own = write_exam(tmp_path, next(bank for bank in BANKS if bank.stem == "bayes-rule"))
    run("generate", exam, "--out", FOLDER, "--seed", "1", "--format", "quiz")
    key = read_csv(FOLDER / "instructor/key.csv")
    answers = ", ".join(f"{row['number']}: '{row['answer']}'" for row in key[::2] if row["answer"])
    run("grade", FOLDER, write(Path("7.yaml"), f"student: 7\nanswers: {{{answers}}}"), "--feedback", level)
    words = page_words(PAGES / "7.html")
    assert "quizgen practice --tag bayes-rule" in words
    assert not leaks(words.replace("quizgen practice --tag bayes-rule", ""), set().union(*own.values()))
