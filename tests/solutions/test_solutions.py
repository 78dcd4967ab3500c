"""Derived solutions, hints and the feedback on mistakes."""

import re
from fractions import Fraction

import pytest

from quizgen.drawing.variants import draw_variant
from quizgen.records.document import plain_text
from quizgen.records.paper import Language
from quizgen.rendering.wording import Wording
from quizgen.topics.events.negation import negated
from quizgen.topics.notation import working_text
from tests.solutions.drawing import TEMPLATES, drawn, example, lines

NUMBER = r"\d+(?:\.\d+)?(?:/\d+)?"
each_question = pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.id)


def parts_of(template, **options):
    return [part for seed in "123" for part in draw_variant(template, seed, Wording(), **options).parts]


@pytest.mark.parametrize(
    ("name", "part", "expected"),
    [
        ("rattle", 0, "P(loose muffler) = 10% = 0.1"),
        ("rattle", 0, "Only the 167 in the column “rattles” count."),
        ("rattle", 0, "the chance is 95 out of 167"),
        ("rattle-in-steps", 1, "P(rattles) = 0.167, from part (a)"),
        ("virus-test", 0, "Write I for “is infected” and T for “tests positive”."),
        ("uniforms", 0, "= 0.4 × 0.5 = 0.2"),
        ("popcorn", 0, "= 1/7 × 1/2 = 1/14"),
        ("drug-test", 1, "odds(U | T) = odds(U) × Bayes factor(U | T) ≈ 0.005025 × 49 ≈ 0.2462"),
        ("drug-test", 1, "the odds are 49 to 199"),
        ("fraud-rates", 0, "“Its true negative rate is 5%.”: That is its false positive rate."),
        ("union", 0, "40 + 35 − 12 = 63 of the 100 members"),
        ("union", 1, "1 − P(swims or runs) = 1 − 0.63 = 0.37"),
        ("union", 3, "0.12 is less than P(swims) × P(runs) = 0.14. So they are not independent."),
        ("union", 4, "P(runs | swims) = 0.3 is less than 0.5."),
        ("hidden-cells", 0, "= 233 − 96 = 137"),
        ("densities", 0, "L(an adult | the height) = "),
        ("rival", 0, "the odds are 15 to 20"),
        ("rival", 1, "= 8/19 ≈ 0.4211"),
        ("conjugate", 2, "0.6, the answer to part (a)"),
    ],
)
def test_a_solution_says(name, part, expected):
    assert expected in "\n".join(lines(example(name).parts[part].solution))


def test_a_whole_answer_has_no_decimals():
    assert lines(example("drug-test").parts[0].solution)[-1] == "Answer: 49"


def test_a_later_part_does_not_repeat_earlier_steps():
    first, second = ("\n".join(lines(part.solution)) for part in example("rattle-in-steps").parts)
    assert "0.9 × 0.08" in first
    assert "0.9 × 0.08" not in second


def test_steps_that_an_authors_solution_never_showed_are_not_cited(tmp_path):
    question = {
        "events": {"a": "is old", "b": "is red"},
        "given": {"P(a)": "0.2", "P(b | a)": "0.7", "P(b | not a)": "0.1"},
        "parts": [
            {"text": "Red?", "answer": "P(b)", "solution": "Add."},
            {"text": "Old?", "answer": "P(a | b)"},
        ],
    }
    cited = [line for line in lines(drawn(tmp_path, question).parts[1].solution) if "part (a)" in line]
    assert cited == ["P(is red) = 0.22, from part (a)"]


def test_printed_arithmetic_is_true():
    """'=' must hold exactly for the numbers as printed, and '≈' nearly."""
    checked = 0
    for part in (part for template in TEMPLATES for part in parts_of(template)):
        for line in lines(part.solution):
            line = re.sub(r"(?<=\d),(?=\d{3})", "", line)
            for found in re.finditer(rf"(?:[=≈]|to) ({NUMBER}(?: [+−×] {NUMBER})+) ([=≈]) ({NUMBER})", line):
                total = sum(map(_product, found[1].replace("− ", "+ -").split(" + ")))
                margin = 0 if found[2] == "=" else abs(total) / 500
                assert abs(total - Fraction(found[3])) <= margin, line
                checked += 1
    assert checked > 300


def _product(text):
    first, _, rest = text.partition(" × ")
    return Fraction(first) * (_product(rest) if rest else 1)


def test_natural_frequencies_give_the_key():
    checked = 0
    for part in (part for template in TEMPLATES for part in parts_of(template)):
        text = "\n".join(lines(part.solution)).replace(",", "")
        if found := re.search(r"(?:chance is|odds are) (\d+) (?:out of|to) (\d+)", text):
            assert Fraction(int(found[1]), int(found[2])) == part.number.answer
            checked += 1
    assert checked > 50


def test_fifty_hypotheses_make_a_short_solution(tmp_path):
    urns = range(1, 51)
    question = {
        "events": {"urn": {f"u{n}": f"urn {n}" for n in urns}, "red": "red"},
        "given": {f"P(u{n})": "1/50" for n in urns} | {f"P(red | u{n})": f"{n}/50" for n in urns},
        "answer": "P(u20 | red)",
    }
    solution = lines(drawn(tmp_path, question).parts[0].solution)
    assert len(solution) < 35
    assert "P(urn 20 and red) = P(urn 20) × P(red | urn 20) = 1/50 × 2/5 = 1/125" in solution


def test_letters_never_contradict_the_questions_own(tmp_path):
    question = {
        "events": {"ill": "has the disease being screened for", "positive": "tests positive"},
        "given": {"P(ill)": "0.2", "P(positive | ill)": "0.7", "P(positive | not ill)": "0.1"},
        "text": "Let $T$ be the disease and $I$ a positive indication.",
        "answer": "P(ill | positive)",
    }
    assert lines(drawn(tmp_path, question).parts[0].solution)[0] == "What we know:"


def test_labels_with_values_follow_each_draw():
    template = next(template for template in TEMPLATES if template.id == "changing-labels")
    wording = Wording()
    for animal in ("cat", "dog"):
        [part] = draw_variant(template, "1", wording, {"animal": animal}).parts
        assert set(re.findall(r"\b(?:cat|dog)\b", " ".join(lines(part.solution)))) == {animal}


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("is spam", "is not spam"),
        ("the stock is strong", "the stock is not strong"),
        ("has the disease", "does not have the disease"),
        ("has been seen", "has not been seen"),
        ("believes in an afterlife", "does not believe in an afterlife"),
        ("passes the exam", "does not pass the exam"),
        ("uses the map", "does not use the map"),
        ("took a class", "did not take a class"),
        *((label, None) for label in ("shares grew", "tests passed", "has voted", "heads the first time")),
        *((label, None) for label in ("is red and round", "is sometimes late", "is not late", "ist krank")),
    ],
)
def test_negations_are_made_only_where_certain(label, expected):
    assert negated(label) == expected


def test_a_translated_exam_gets_no_english_negation(tmp_path):
    question = {
        "events": {"a": "is ziek", "b": "hoest"},
        "given": {"P(a)": "0.2", "P(b | a)": "0.7", "P(b | not a)": "0.1"},
        "answer": "P(a | b)",
    }
    language = Language(decimal=",", strings={"solution.not": "niet {event}"})
    text = "\n".join(lines(drawn(tmp_path, question, language).parts[0].solution))
    assert "P(niet A) = 1 − P(A) = 1 − 0,2 = 0,8" in text
    assert "is not" not in text


def test_feedback_quotes_this_variants_numbers():
    feedback = {m.name: plain_text(m.feedback) for m in example("rattle").parts[0].number.mistakes}
    assert "matches P(loose muffler and rattles) = 0.095" in feedback["joint"]
    assert "divide by P(rattles) = 0.167" in feedback["joint"]
    assert "P(loose muffler) = 0.1" in feedback["no-prior"]
    assert "P(rattles | loose fan belt) = 0.08" in feedback["specificity-for-false-alarm"]


@each_question
def test_hints_stop_short_of_the_answer(template):
    for part in parts_of(template, with_hints=True):
        text = " ".join(line for hint in part.hints for line in lines(hint))
        assert "Answer" not in text
        assert "So they are" not in text
        if part.number:
            assert part.hints
            assert working_text(part.number.answer)[0] not in re.findall(rf"[=≈] ({NUMBER})(?![%\d/])", text)


def test_hints_come_only_on_request_and_change_nothing_else():
    plain, hinted = example("car-rattle").parts[0], example("car-rattle", with_hints=True).parts[0]
    assert not plain.hints
    assert (plain.prompt, plain.number, plain.solution) == (hinted.prompt, hinted.number, hinted.solution)
    assert hinted.hints and hinted.steps and not plain.steps
