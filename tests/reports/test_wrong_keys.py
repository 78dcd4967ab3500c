from random import Random

from benchmarks import wrong_keys
from tests.reports.classes import Course, by_skill

TYPED = {"answer": "3/4"}


def sit_with_a_wrong_key(kind, size, seed="tests"):
    """Returns the course, and what `grade` said."""
    wrong = {**wrong_keys.TINS, "answer": "P(new | dented)", "type": kind}
    course = Course([wrong, *[TYPED] * 3], size, seed=seed)
    tins = {paper.name: paper.variants[0] for paper in course.issued()}

    def respond(student, skill, row, random):
        if row["question"] != "q1":
            return by_skill(student, skill, row, random)
        variant, place = tins[student], int(student[1:])
        if kind == "choice" and place % 3 == 0:
            return random.choice("ABCD")
        if kind == "number" and place < 3:
            return row["answer"]
        return wrong_keys.giving(variant.parts[0], wrong_keys.tins_true_value(variant))

    return course, course.sit(respond, "--feedback", "none")


def test_a_wrong_key_among_generated_choices_is_found_in_four_classes_of_five(tmp_path, monkeypatch):
    found = 0
    for seed in range(10):
        (folder := tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(folder)
        course, said = sit_with_a_wrong_key("choice", 40, seed)
        found += "Check the key of q1:" in said and "Check this key" in course.words()
        assert "Too few students" not in course.words()
    assert found >= 8


def test_a_wrong_typed_key_is_found_though_everyone_has_other_numbers():
    course, said = sit_with_a_wrong_key("number", 28)
    assert "Check the key of q1:" in said
    assert "Check this key" in course.words()
    assert "Too few students" not in course.words()
    assert course.items()["q1"]["flag"].startswith("3 of the 28 who answered agree with the key")


def test_simulated_wrong_keys_are_flagged_and_sound_exams_are_not(tmp_path):
    sound, random = wrong_keys.draw_sound(8), Random(1)
    assert wrong_keys.false_flags(sound, 2, 20, 40, random) <= 1
    for name in ("the other event", "wrong condition", "slip in a formula"):
        tins = wrong_keys.draw_tins(tmp_path, wrong_keys.WRONG_KEYS[name], "choice", 30)
        assert wrong_keys.found(tins, sound, wrong_keys.Habits(0.85, 1.1, 0.3, 0), 5, 40, random) >= 4, name


def test_the_report_says_which_keys_had_too_few_answers_to_check():
    parts = {"parts": [{"text": "First.", "answer": "1/5"}, {"text": "Second.", "answer": "3/5"}]}
    course = Course([TYPED, parts, {"type": "written", "solution": "A rubric."}], 20)
    course.sit(
        lambda who, _skill, row, _random: "" if row["number"] == "2b" and who >= "s014" else row["answer"]
    )
    assert "It takes 15 answers, and they have: 2b. q2 (14) Scores" in course.words()
