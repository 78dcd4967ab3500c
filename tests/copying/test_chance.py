"""Made-up papers whose chances can be worked out by hand."""

from fractions import Fraction

import pytest

from benchmarks.copying import marked
from quizgen.records.key import IssuedPaper
from quizgen.records.paper import Prompt
from quizgen.records.variant import Mistake, NumberKey, Part, Variant
from quizgen.reports.copying import CopyDetector


def paper(name, *questions, mistake=None):
    """Each question is a list of its parts' answers, in hundredths."""
    mistakes = (Mistake("complement", Fraction(mistake, 100), True, ()),) if mistake else ()

    def part(label, answer):
        prompt = Prompt(label, (), "number", Fraction(1), "probability", 2)
        return Part(prompt, (), number=NumberKey(Fraction(answer) / 100, 2, mistakes=mistakes))

    variants = (
        Variant(f"q{at}", "bank", (), {}, (), tuple(map(part, "abcdef", answers)))
        for at, answers in enumerate(questions)
    )
    return IssuedPaper(str(name), "", tuple(variants))


def pairs(papers, *given, sitters=1):
    """Everyone is right, but the first on paper 0, whose first answers are those given."""
    detector = CopyDetector()
    for position, one in enumerate(papers):
        key = {number: part.answer_text() for number, _, part in one.numbered()}
        results = [marked(f"{position}-{seat}", one, key) for seat in range(sitters)]
        if position == 0:
            results[0] = marked("0-0", one, key | dict(zip(key, given, strict=False)))
        detector.add(one, results)
    return detector.pairs()


def distinct(count, questions=6):
    return [paper(n, *[[10 + 2 * n]] * questions) for n in range(count)]


@pytest.mark.parametrize("response", ["0.20", "20%", "1/5", "0,2", "0.2013"])
def test_the_chance_is_that_of_the_matches_times_the_comparisons(response):
    [pair] = pairs(distinct(21), *[response] * 4)
    assert (pair.other_paper, len(pair.evidence)) == ("5", 4)
    assert pair.chance == pytest.approx(20 / 20**4)
    assert pair.chance_text == "1 in 8,000"


def test_wrong_answers_that_fit_other_papers_weaken_the_evidence():
    [pair] = pairs(distinct(21), *["0.20"] * 4, "0.30")
    four_or_five_of_five = 5 * (1 / 20) ** 4 * (19 / 20) + (1 / 20) ** 5
    assert pair.chance == pytest.approx(20 * four_or_five_of_five)


def test_a_key_cut_short_is_right_for_the_other_paper():
    papers = [paper(n, *[[Fraction(107, 10) + 2 * n]] * 6) for n in range(21)]
    assert [pair.other_paper for pair in pairs(papers, *["0.20"] * 6)] == ["5"]
    assert not pairs(papers, *["0.196"] * 6)


def test_a_common_key_proves_nothing():
    papers = [paper(n, *[[50 if n % 2 else 10 + n]] * 6) for n in range(21)]
    assert not pairs(papers, *["0.5"] * 6)


def test_the_parts_of_one_question_count_once():
    assert not pairs([paper(n, [10 + 2 * n] * 6) for n in range(21)], *["0.20"] * 6)


def test_a_twin_paper_is_no_evidence():
    papers = distinct(21)
    assert not pairs([*papers, paper("twin", *[[10]] * 6)])


def test_shared_papers_name_everyone_who_sat_the_other():
    [pair] = pairs(distinct(4), *["0.14"] * 6, sitters=3)
    assert [other.id for other in pair.others] == ["2-0", "2-1", "2-2"]
    assert pair.chance == pytest.approx(12 * 3 / 10**6)


def test_a_students_own_mistake_is_no_evidence_on_shared_papers():
    papers = [paper(0, *[[10]] * 6, mistake=90), paper(1, *[[90]] * 6)]
    assert not pairs(papers, *["0.90"] * 6, sitters=3)


def test_a_wrong_answer_that_many_classmates_give_is_no_evidence():
    detector, (own, other) = CopyDetector(), distinct(2)
    for one, response in ((own, "0.12"), (other, "0.12")):
        answers = {number: response for number, _, _ in one.numbered()}
        detector.add(one, [marked(f"{one.name}-{seat}", one, answers) for seat in range(40)])
    assert not detector.pairs()


def test_a_students_own_mistakes_are_not_enough_however_rare():
    papers = [paper(0, *[[10]] * 6, mistake=20), *distinct(21)[1:]]
    assert not pairs(papers, *["0.20"] * 6)
