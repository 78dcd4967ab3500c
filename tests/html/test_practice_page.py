"""The practice page, used as a student would."""

import random
from pathlib import Path

import pytest
from PIL import Image

from quizgen.practice.coach import Coach
from quizgen.practice.course import Course
from quizgen.practice_page.packs import page_variants
from quizgen.records.history import History, Outcome
from quizgen.rendering.wording import Wording
from quizgen.workflows.show import list_questions
from tests.html.browsers import eventually
from tests.html.tabs import BLOCK_STORAGE, ENTER
from tests.support import run, write, write_bank

TEST = {
    "id": "test",
    "tags": ["Bayes & <b>co</b>"],
    "text": "1% are ill. A test finds 90% of them, and flags 5% of the rest. One is flagged. Are they ill?",
    "events": {"ill": ["ill", "well"], "flag": ["flagged", "not flagged"]},
    "given": {"P(ill)": "1%", "P(flag | ill)": "90%", "P(flag | not ill)": "5%"},
    "answer": "P(ill | flag)",
}
COIN = {
    "id": "coin",
    "tags": ["basics"],
    "text": "A fair coin. Heads?",
    "answer": "0.5",
    "hints": ["Two sides."],
}
CHAIN = {
    "id": "chain",
    "tags": ["chain"],
    "parts": [
        {"id": "half", "text": "Half?", "answer": "0.5"},
        {"text": "Half of that?", "answer": "half / 2"},
    ],
}


def exported(*questions):
    run("export", write_bank(Path(), *questions), "--to", "web", "--out", "page.html")
    return Path("page.html")


def opened(visit, path, fragment="", **options):
    page = visit(path.resolve().as_uri() + fragment if fragment else path, **options)
    eventually(lambda: page.each("main h2", "one.id"), seconds=20)
    return page


def answer(page, text):
    page.type("main fieldset:enabled input:not([hidden] *)", text + ENTER)


def press(page, name):
    page.click(f"button[name={name}]:not([hidden] *)")


def said(page):
    return page.each(".said", "one.innerText.replace(/\\s+/g, ' ').trim()")


def mastery(page):
    return page.each("#mastery td", "one.textContent")


def test_a_question_is_answered_and_progress_outlasts_a_reload_and_a_new_export(visit):
    page = opened(visit, exported(COIN, TEST))
    assert "For practice only" in page.text("header")
    assert page.text("main h2") == "Question 1: basics (easier)"
    answer(page, "1/2")
    assert said(page)[0].startswith("Right. The answer is 0.5")
    assert page.evaluate("document.activeElement.className") == "said right"
    exported(COIN, TEST, CHAIN)
    page.reload()
    eventually(lambda: page.each("main h2", "one.id"), seconds=20)
    assert page.text("main h2") == "Question 1: Bayes & <b>co</b> (easier)"
    assert mastery(page) == ["25%", "0%", "0%"]


@pytest.mark.only_in("chromium")
def test_a_diagnosis_a_second_try_hints_and_steps(visit):
    page = opened(visit, exported(TEST), width=360)
    answer(page, "about a tenth")
    assert "Type, for example" in page.text(".problem")
    answer(page, "0.9")
    [first] = said(page)
    assert (
        first.startswith("Not right.") and first.endswith("You gave 0.9. Try once more.") and len(first) > 60
    )
    press(page, "hint")
    assert said(page)[1].startswith("Hint 1 of")
    press(page, "steps")
    [variant] = page_variants(*list_questions(["bank.yaml"]), 1, "", Wording())
    answer(page, variant.parts[0].steps[0].answer_text())
    assert said(page)[-1].startswith("Right.")
    while "Now finish the question." not in page.text("main"):
        press(page, "reveal")
    assert "The answer is 0.15" not in page.text("main")
    answer(page, "15,4 %")
    assert said(page)[-1] == "Right. The answer is 0.15."
    assert page.text(".solution h3") == "Solution"
    assert mastery(page) == ["6%"]  # a quarter of the way to a quarter of the marks
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    press(page, "next")
    assert said(page)[0].startswith("That was the last question")


@pytest.mark.only_in("chromium")
def test_an_answer_that_may_follow_from_an_earlier_one_is_not_called_wrong(visit):
    page = opened(visit, exported(CHAIN))
    for text in ("0.7", "0.6", "0.3"):
        answer(page, text)
    assert said(page)[1].startswith("Not right. The answer is 0.5")
    assert said(page)[2].startswith("That doesn't match the answer. This page can't follow")


@pytest.mark.only_in("chromium")
def test_topics_by_address_and_by_hand_and_starting_again(visit):
    page = opened(visit, exported(COIN, TEST), "#topic=Bayes%20%26%20%3Cb%3Eco%3C%2Fb%3E")
    assert "Bayes & <b>co</b>" in page.text("main h2")
    page.click("#topic option[value='']")
    assert eventually(lambda: "basics" in page.text("main"))
    answer(page, "0.5")
    page.click("#progress summary")
    page.evaluate("(window.confirm = () => true, null)")
    page.click("#restart")
    assert mastery(page) == ["0%", "0%"]
    assert "no topic “gone”" in opened(visit, Path("page.html"), "#topic=gone").text("#no-topic")


@pytest.mark.only_in("chromium")
def test_without_storage_and_with_an_image_a_choice_and_a_written_part(visit):
    Image.new("RGB", (7, 5)).save("dot.png")
    parts = [
        {"text": "Is it dark?", "type": "true-false", "answer": True},
        {"text": "Why?", "type": "written", "solution": "It is black."},
    ]
    path = exported({"text": "![A dot](dot.png)", "parts": parts})
    policy = '<meta http-equiv="Content-Security-Policy"'
    write(path, path.read_text("utf-8").replace(policy, f"<script>{BLOCK_STORAGE}</script>{policy}"))
    page = opened(visit, path)
    assert eventually(lambda: page.each("main img", "one.naturalWidth") == [7])
    assert "can't keep your progress" in page.text("#kept")
    page.click(".choice:last-child")
    press(page, "check")
    assert said(page) == ["Not right. The answer is True."]
    press(page, "check")
    assert "It is black." in page.text("main")
    assert page.each("#tally", "one.textContent") == ["This round: 0 of 1 right."]


PLAY = """((numbers, plays) => {
    const coach = new Coach(settings.entries, () => numbers.shift()), progress = new Progress();
    return plays.map(score => {
        const entry = coach.choose(progress), before = new Progress(progress.toJSON());
        const {topic, name: question} = entry;
        for (const part of entry.marked) progress.add({topic, question, part, score});
        const scores = entry.marked.map(() => score);
        if (scores.length) coach.standings(entry, scores, before).forEach(one => progress.levels.set(...one));
        return entry.name;
    });
})(...arguments)"""


@pytest.mark.only_in("chromium")
def test_questions_come_in_the_terminals_order(visit):
    questions = [
        {"tags": [f"topic {n // 5}"], "level": 1 + n % 3, "answer": "0.5"}
        | ({"params": {"n": [1, 2, 3]}, "text": "Coin {n}."} if n % 4 else {})
        for n in range(19)
    ]
    essay = {"tags": ["essays"], "type": "written", "solution": "Any."}
    page = opened(visit, exported(*questions, essay))
    course = Course(list_questions(["bank.yaml"]))
    for seed, skill in enumerate([0.1, 0.4, 0.6, 0.8, 0.95]):
        draw = random.Random(seed)
        plays = [100 if draw.random() < skill else draw.choice([0, 0, 33, 50]) for _ in range(80)]
        coach, history, order = Coach(course, random.Random(seed)), History(), []
        for score in plays:
            entry, before = coach.choose(history), history
            order.append(entry.name)
            if entry.topic != "essays":
                history = history.after(Outcome(entry.topic, entry.name, "", score))
                for standing in coach.standings(entry, [score], before):
                    history = history.after(standing)
        draw.seed(seed)
        assert page.evaluate(PLAY, [draw.random() for _ in range(1000)], plays) == order


def test_the_command_says_that_the_page_holds_answers_and_warns_of_an_exam():
    write_bank(Path(), COIN)
    write_bank(Path(), TEST, name="other.yaml")
    output = run("export", "bank.yaml", "other.yaml", "--to", "web").output
    assert "2 questions" in output and "for practice only" in output and "Warning" not in output
    assert "default-src 'none'" in Path("output/web/practice.html").read_text("utf-8")
    write(Path("final.yaml"), "title: Final\nbanks: [bank.yaml]\nquestions: [coin]\n")
    assert "Warning: final.yaml is an exam." in run("export", "final.yaml", "--to", "web").output
    for banks in ([], ["bank.yaml", "other.yaml"]):
        assert "exactly one" in run("export", *banks, "--to", "moodle", status=2).output
