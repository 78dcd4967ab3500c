"""Exams choose, weigh and pool the questions of banks."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.authoring.bank import shipped_banks
from quizgen.authoring.exam import load_exam
from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction
from tests.support import EXAMPLES, run, write, write_bank

CHOICES = [{"text": "Yes", "correct": True}, "No"]


@pytest.fixture(autouse=True)
def banks(tmp_path):
    parts = [{"text": "A", "answer": "1", "points": 3}, {"text": "B", "choices": CHOICES}]
    write_bank(
        tmp_path / "course",
        *({"id": name, "tags": ["easy"], "answer": "1"} for name in "abc"),
        {"id": "long", "parts": parts},
        {"id": "concept", "choices": CHOICES},
        {"id": "shared", "answer": "1", "mistakes": {"doubled": {"value": "2"}}},
    )
    write_bank(tmp_path / "course", {"id": "shared", "answer": "2"}, name="other.yaml")


def exam_of(tmp_path, text):
    return str(write(tmp_path / "course" / "exam.yaml", f"banks: [bank.yaml, other.yaml]\n{text}"))


def names(exam):
    return [[template.name for template in pool.templates] for pool in exam.pools]


def test_the_example_exam_is_its_bank_in_order():
    assert names(load_exam(str(EXAMPLES / "midterm.yaml"))) == names(
        load_exam(str(EXAMPLES / "randomised.yaml"))
    )


def test_a_shipped_bank_loads_by_name(tmp_path):
    name = shipped_banks()[0]
    whole = load_exam(name)
    first = whole.templates[0].id
    exam = load_exam(str(write(tmp_path / "exam.yaml", f"banks: [{name}]\nquestions: [{first}]")))
    assert (whole.source, names(exam)) == (name, [[first]])


def test_points_and_type_apply_to_the_parts(tmp_path):
    (template,) = load_exam(exam_of(tmp_path, "questions: [{id: long, points: 2, type: Choice}]")).templates
    assert [(part.type, part.points) for part in template.parts] == [("choice", 1.5), ("choice", 0.5)]


def test_a_fixed_question_leaves_the_pools(tmp_path):
    exam = load_exam(exam_of(tmp_path, "questions: [{pick: 2, tag: Easy}, 'bank:b', 'other:shared']"))
    assert names(exam) == [["a", "c"], ["b"], ["other:shared"]]


def test_settings(tmp_path):
    text = "shuffle: Yes\ncredit: {few-digits: 50%, inverse: 1/4, doubled: 0}\nquestions: [a]"
    exam = load_exam(exam_of(tmp_path, text))
    assert exam.shuffle
    assert exam.credit == {"few-digits": Fraction(1, 2), "inverse": Fraction(1, 4), "doubled": 0}


def test_the_fingerprint_follows_only_what_a_paper_can_show(tmp_path):
    def fingerprint(text="questions: [a]"):
        return load_exam(exam_of(tmp_path, text)).fingerprint

    first = fingerprint()
    changes = ["questions: [b]", "questions: [{id: a, points: 2}]", "questions: [{id: a, type: choice}]"]
    assert len({first, *map(fingerprint, changes)}) == 4
    write_bank(tmp_path / "course", {"id": "a", "answer": "1"}, {"id": "new", "answer": "5"})
    assert fingerprint("questions:\n  - a  # the same") == first
    write_bank(tmp_path / "course", {"id": "a", "answer": "2"})
    assert fingerprint() != first


def test_overlapping_pools_load_exactly_when_a_paper_can_be_filled(tmp_path):
    pool = st.tuples(
        st.integers(1, 2), st.lists(st.sampled_from(["a", "b", "c", "concept"]), min_size=2, unique=True)
    )

    @settings(max_examples=60)
    @given(st.lists(pool, min_size=2, max_size=3))
    def check(pools):
        places = [members for pick, members in pools for _ in range(pick)]
        papers = permutations(["a", "b", "c", "concept"], len(places))
        possible = any(all(map(list.__contains__, places, paper)) for paper in papers)
        path = exam_of(tmp_path, f"questions: {[{'pick': pick, 'from': members} for pick, members in pools]}")
        if possible:
            assert names(load_exam(path)) == [members for _, members in pools]
        else:
            with pytest.raises(QuizgenError, match="without repeats"):
                load_exam(path)

    check()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("questions: [concpt]", "Did you mean 'concept'?"),
        ("questions: [shared]", "bank:shared or other:shared"),
        ("questions:\n- a\n- bank:a", "already listed on line 3"),
        ("questions: [{pick: 1, from: [a, a]}]", "listed twice"),
        ("questions: [{pick: 1, tag: esy}]", "Did you mean 'easy'?"),
        ("questions: [{pick: 4, tag: easy}]", "it has only 3"),
        ("questions: [a, {pick: 3, tag: easy}]", "besides those listed"),
        ("questions: [{pick: 0, tag: easy}]", "a whole number from 1"),
        ("questions: [{tag: easy}]", "neither one question nor a pool"),
        ("questions: [{pick: 1, from: [a, long]}]", "'a' is worth 1 and 'long' is worth 4"),
        ("questions: [{id: concept, type: number}]", "can't be asked as"),
        ("questions: [{id: a, point: 2}]", "Did you mean 'points'?"),
        ("questions: [a]\nshuffle: maybe", "Write true"),
        ("questions: [a]\ncredit: {few-digits: 50}", "from 0 to 100%"),
        ("questions: [a]\ncredit: {complment: 50%}", "Did you mean 'complement'?"),
        ("questions: [a]\ninstructions: Take {{ 2 }} hours.", "can't use '{{ }}'"),
        ("questions: [a]\ntitle: Quiz #2", "as a comment"),
    ],
)
def test_a_faulty_exam_is_refused_and_nothing_is_written(tmp_path, text, advice):
    message = run("generate", exam_of(tmp_path, text), "--out", "out", status=1).stderr
    assert advice in message
    assert f"exam.yaml:{text.count(chr(10)) + 2}" in message
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("questions: [a]", "has no 'banks'"),
        ("banks: [bnak.yaml]\nquestions: [a]", "Did you mean 'bank.yaml'?"),
        ("banks: [exam.yaml]\nquestions: [a]", "an exam, not a bank"),
        ("banks: [bank.yaml, ./bank.yaml]\nquestions: [a]", "Two banks are named 'bank'"),
    ],
)
def test_an_exams_banks_must_be_banks(tmp_path, text, advice):
    assert advice in run("generate", write(tmp_path / "course" / "exam.yaml", text), status=1).stderr
