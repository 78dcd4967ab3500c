"""Simulated classes: the honest are left alone, and a copier is found."""

from random import Random

import pytest

from benchmarks.copying import (
    EXAMPLE,
    Plan,
    copied_answers,
    draw_papers,
    honest_answers,
    honest_class,
    listed_pairs,
    marked,
    measure,
    typed_exam,
)


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    return draw_papers(typed_exam(tmp_path_factory.mktemp("typed")), 300)


@pytest.fixture(scope="module")
def shuffled(tmp_path_factory):
    return draw_papers(typed_exam(tmp_path_factory.mktemp("shuffled"), shuffle=True), 60)


@pytest.mark.parametrize("copies", [300, 4])
def test_classes_of_300(typed, copies):
    accused, planted, found = measure(typed, 5, Random(1), copies, {"six": Plan(6)})
    assert (accused, planted["six"]) == (0, 5)
    assert found["six"] >= 4


@pytest.mark.parametrize(("students", "copies"), [(1, 1), (20, 1), (2, 2), (8, 2), (15, 15), (30, 13)])
def test_small_honest_classes(typed, students, copies):
    random = Random(2)
    classes = [random.sample(typed, copies) for _ in range(20)]
    assert sum(bool(listed_pairs(one, honest_class(one, random, students))) for one in classes) <= 1


@pytest.mark.parametrize("by_question", [False, True])
def test_shuffled_questions_copied_by_number_or_by_question(shuffled, by_question):
    random = Random(3)
    results = honest_class(shuffled, random, 60)
    taken = copied_answers(shuffled[0], shuffled[9], Plan(7, by_question=by_question), random)
    results[0] = marked(0, shuffled[0], honest_answers(shuffled[0], random) | taken)
    [pair] = listed_pairs(shuffled, results)
    assert (pair.student.id, [other.id for other in pair.others]) == ("0", ["9"])
    keys = {number: part.answer_text() for number, _, part in shuffled[9].numbered()}
    assert all(one.other_key == keys[one.other_number] for one in pair.evidence)
    assert any(one.number != one.other_number for one in pair.evidence) == by_question


def test_five_typed_answers_and_the_letters():
    papers, random = draw_papers(EXAMPLE, 60), Random(4)
    results = honest_class(papers, random, 60)
    results[0] = marked(0, papers[0], copied_answers(papers[0], papers[9], Plan(5, letters=True), random))
    assert [(pair.student.id, pair.other_paper) for pair in listed_pairs(papers, results)] == [("0", "9")]
