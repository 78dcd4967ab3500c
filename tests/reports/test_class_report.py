import re
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from tests.reports.classes import FOLDER, Course, by_skill, choice_question
from tests.support import read_csv, write

TYPED = {"answer": "3/4"}
TWO_PARTS = {
    "parts": [{"text": "First.", "answer": "1/5"}, {"text": "Second.", "answer": "3/5", "points": 2}]
}
FILLERS = [TYPED] * 7
SCREENING = {
    "events": {"ill": ["is ill", "is well"], "positive": ["tests positive", "tests negative"]},
    "given": {"P(ill)": "10%", "P(positive | ill)": "80%", "P(positive | not ill)": "25%"},
    "answer": "P(ill | positive)",
}


def points_table(questions):
    """A row for each student, with NaN for a question that they didn't have."""
    points = defaultdict(lambda: defaultdict(float))
    for row in read_csv(FOLDER / "results/answers.csv"):
        points[row["student"]][row["question"]] += float(row["points"] or 0)
    return np.array([[own.get(question, np.nan) for question in questions] for own in points.values()])


def textbook_alpha(table):
    count = table.shape[1]
    return count / (count - 1) * (1 - table.var(axis=0).sum() / table.sum(axis=1).var())


def reported_alpha(course):
    return float(re.search(r"Cronbach's alpha (\S+)", course.words())[1])


def check_items(course, possible):
    table, items = points_table(possible), course.items()
    for column, (question, most) in enumerate(possible.items()):
        rows = table[~np.isnan(table[:, column])]
        own = rows[:, column]
        rest = (np.nansum(rows, axis=1) - own) / (~np.isnan(rows) @ list(possible.values()) - most)
        assert int(items[question]["answered"]) == len(own)
        assert float(items[question]["difficulty"]) == pytest.approx(own.mean() / most, abs=5.01e-4)
        assert float(items[question]["discrimination"]) == pytest.approx(
            stats.pearsonr(own, rest)[0], abs=5e-4
        )
    return table


def test_figures_match_scipy_with_shuffled_questions_parts_and_weights():
    course = Course([TYPED, TWO_PARTS, choice_question(points=2), choice_question()], 60, shuffle=True)
    course.sit(by_skill)
    table = check_items(course, {"q1": 1, "q2": 3, "q3": 2, "q4": 1})
    assert reported_alpha(course) == pytest.approx(textbook_alpha(table), abs=5e-4)
    assert not any(row["flag"] for row in course.items().values())


def test_a_pool_counts_only_those_who_had_each_question():
    course = Course([TYPED] * 5, 120, places=["q1", {"pick": 1, "from": ["q2", "q5"]}, "q3", "q4"])
    course.sit(by_skill, "--feedback", "none")
    table = check_items(course, dict.fromkeys(["q1", "q3", "q4", "q2", "q5"], 1))
    by_place = np.column_stack([table[:, :3], np.nansum(table[:, 3:], axis=1)])
    assert reported_alpha(course) == pytest.approx(textbook_alpha(by_place), abs=0.02)
    assert list(course.items())[3:] == ["q3", "q4"]


def test_dropped_and_unmarked_questions_count_for_nothing():
    course = Course([TYPED, TYPED, TWO_PARTS, TYPED, {"type": "written", "solution": "A rubric."}], 30)
    write(FOLDER / "corrections.yaml", "drop: [q4]")
    course.sit(lambda *asked: by_skill(*asked) if asked[2]["answer"] else "An essay.")
    table = check_items(course, {"q1": 1, "q2": 1, "q3": 3})
    assert reported_alpha(course) == pytest.approx(textbook_alpha(table), abs=5e-4)
    figures = [(row["difficulty"], row["flag"]) for row in course.items().values()]
    assert figures[3:] == [("", "dropped"), ("", "waiting for points")]


def test_a_miskey_is_found_among_shuffled_choices():
    course = Course([choice_question(right="blue"), *FILLERS], 100)

    def respond(student, skill, row, random):
        if row["question"] != "q1":
            return by_skill(student, skill, row, random)
        return course.letter(row, "red") if random.random() < skill else random.choice("ABCD")

    assert "Check the key of q1:" in course.sit(respond, "--feedback", "none")
    assert course.items()["q1"]["flag"].endswith(" gave “red”")
    assert "quizgen rekey" in course.words()
    write(FOLDER / "corrections.yaml", "full-credit: [q1]")
    assert "Check the key" not in course.grade("--feedback", "none")


@pytest.mark.parametrize(
    ("truth", "named"), [("0.8", "Turning the condition round"), ("0.444", "0.44, where the key is 0.26")]
)
def test_a_typed_miskey_is_found_by_mistake_or_by_value(truth, named):
    def respond(student, skill, row, random):
        if row["question"] != "q1":
            return by_skill(student, skill, row, random)
        return truth if random.random() < skill else random.choice([row["answer"], "0.001", "0.999"])

    course = Course([SCREENING, *FILLERS], 100, copies=1)
    course.sit(respond, "--feedback", "none")
    assert named in course.items()["q1"]["flag"]


def test_choices_and_mistakes_add_up_across_papers():
    choices = [{"text": "At most {{ n }}", "correct": True}, {"text": "Over {{ n }}"}]
    course = Course([{"params": {"n": {"from": 10, "to": 90}}, "choices": choices}, SCREENING], 6)

    def respond(student, _skill, row, _random):
        wrong = "0.1" if row["question"] == "q2" else "AB".replace(row["answer"], "")
        return row["answer"] if student < "s002" else wrong

    course.sit(respond)
    assert re.search(r"At most \d+ \(numbers vary\) 2 of 6 Over \d+ \(numbers vary\) 4 of 6", course.words())
    assert "The commonest mistakes Ignoring the evidence 4 of 6" in course.words()
    write(Path("exam/corrections.yaml"), "students: {s002: {points: {2: 0}}, s003: {points: {2: 0.5}}}")
    course.grade()
    assert "The commonest mistakes Ignoring the evidence 4 of 6" in course.words()


def test_a_small_class_is_told_why_it_gets_no_statistics():
    course = Course([TYPED] * 3, 19)
    course.sit(by_skill)
    assert all(row["difficulty"] and not row["discrimination"] for row in course.items().values())
    assert "fewer than 20 students" in course.words()
    assert "Cronbach" not in course.words()


def test_scores_that_do_not_vary_have_no_correlation():
    course = Course([TYPED] * 2, 25)
    course.sit(lambda _student, _skill, row, _random: "0.75" if row["question"] == "q1" else "0.5")
    figures = [(row["difficulty"], row["discrimination"], row["flag"]) for row in course.items().values()]
    flag = "0 of the 25 who answered agree with the key, and 25 gave “0.500, where the key is 0.750”"
    assert figures == [("1.000", "", ""), ("0.000", "", flag)]
    assert "no reliability figure" in course.words()


def test_a_report_before_any_work_has_no_figures():
    course = Course([TYPED], 3)
    course.grade()
    assert course.items() == {}
    assert "no figures" in course.words()


@pytest.mark.parametrize(("handicap", "verdict"), [(0, "by no more than"), (0.6, "by more than")])
def test_shared_papers_are_compared_as_scipy_does(handicap, verdict):
    course = Course(FILLERS, 60, copies=3)
    course.sit(
        lambda who, skill, row, random: by_skill(who, skill - handicap * (row["paper"] == "2"), row, random)
    )
    groups = defaultdict(list)
    for row in read_csv(FOLDER / "results/grades.csv"):
        groups[course.papers[row["student"]]].append(float(row["points"]))
    chance = stats.f_oneway(*groups.values()).pvalue
    assert f"The means differ {verdict} chance" in course.words()
    assert ("p < 0.001" if chance < 0.001 else f"p = {chance:.3f}") in course.words()


def test_a_copier_is_shown_with_the_evidence():
    question = {"params": {"n": {"from": 101, "to": 899}}, "text": "{{ n }}?", "answer": "n", "as": "count"}
    course = Course([question] * 6, 20)

    def respond(student, _skill, row, _random):
        return (course.keys["s001"][row["number"]] if student == "s000" else row)["answer"]

    assert "1 pair to look into" in course.sit(respond)
    assert "(s000) and the paper of Made Up s001" in course.words()
    assert f"1 {course.keys['s001']['1']['answer']} {course.keys['s000']['1']['answer']}" in course.words()
    assert "not proof" in course.words()
    assert "s001" not in course.words("feedback/s000")


def test_questions_have_their_printed_numbers_and_opening_words_and_the_hardest_stand_out():
    long = {**TYPED, "text": "A fair coin is tossed *twice*. " + "Think it over. " * 9}
    course = Course([TYPED, long, TYPED, TYPED], 4, places=["q4", "q2", {"pick": 1, "from": ["q1", "q3"]}])
    course.sit(lambda _student, _skill, row, _random: "0.1" if row["question"] == "q2" else "0.75")
    words = course.words()
    assert "1. q4 4 1.000 A question. 2. q2 hard 4 0.000 A fair coin is tossed twice. Think" in words
    assert "Think it over. Think it… 3. q" in words
    assert re.findall(r"(q\d) hard ", words) == ["q2", "q2"]  # in the table, and over its answers


def test_parts_add_up_to_the_score_beside_them():
    thirds = {"parts": [{"text": "A part.", "answer": "3/4"}] * 3}
    places = [{"id": "q1", "points": 2}, {"id": "q2", "points": 4}, {"id": "q3", "points": 0.375}]
    course = Course([thirds] * 3, 1, places=places)
    course.sit(lambda _student, _skill, row, _random: "0.75" if row["question"] != "q3" else "")
    page = course.words("feedback/s000")
    assert "6 of 6.38" in page
    assert "1c 2/3 of 2/3 2a 1 1/3 of 1 1/3" in page
    assert "3a 0 of 0.125" in page
