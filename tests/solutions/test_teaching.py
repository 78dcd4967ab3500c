"""A solution takes the way that its question teaches, in the words that a teacher uses."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen.authoring.bank import load_bank
from quizgen.drawing.variants import draw_variant
from quizgen.records.document import Table, plain_text
from quizgen.rendering.wording import Wording
from tests.solutions.drawing import drawn, example, lines

SHIPPED = {
    template.id: template
    for bank in sorted((Path(__file__).parents[2] / "banks").glob("*.yaml"))
    for template in load_bank(str(bank)).templates
}
UPDATE = {"events": {"a": "old", "b": "red"}, "answer": "P(a | b)"}


def solution(name, part=0):
    return "\n".join(lines(draw_variant(SHIPPED[name], "1", Wording()).parts[part].solution))


def tables(part):
    return [
        [[plain_text(cell) for cell in row] for row in (block.header, *block.rows)]
        for block in part.solution
        if isinstance(block, Table)
    ]


@pytest.mark.parametrize(
    ("name", "part", "said", "unsaid"),
    [
        ("car-rattle", 0, "Prior: P(loose muffler) =", "applies to"),
        ("fraud-detector", 0, "Likelihood: P(alert | genuine)", "Likelihood: P(no alert"),
        ("four-ways-to-work", 0, "total probability", "rior"),
        ("pet-owners", 0, "meet the condition", "rior"),
        ("balloon-search", 1, "= P(W | not D) × P(not T | W)", "P(W) "),
        ("confirmatory-test", 1, "Prior: P(I | M) ≈", "P(I) "),
        ("driver-claims", 1, "by the posterior probability", "P(C1 and C2)"),
        ("doping-odds", 1, "in the row “doping” and", "Bayes' rule"),
        ("doping-odds", 2, "/ (1 + odds(doping | positive))", "Prior"),
        ("ferry-tree", 0, "The cell in the row “", "both hold"),
        ("serve-tree", 0, "From the tree:", "1 −"),
        ("egg-mass", 0, "Likelihood: density(", "chance"),
        ("news-survey-table", 1, "N(age 35–59) + N(online) − N(age 35–59 and online)", "18–34"),
        ("news-survey-table", 2, "N(age 35–59) + N(age 60+)", "18–34"),
        ("slow-website-network", 0, "T for “traffic surge” and S for “site is slow”", "Prior"),
        ("all-caps", 1, "Look again at the table", "picture"),
        ("relay-legs-normal", 0, "Write A for Amara's time in seconds and B for", "Write B"),
        ("relay-legs-normal", 1, "A + B comes from adding and scaling", "Amara"),
        ("apple-grading-normal", 2, "% quantile of W =", "quantile("),
        ("glacier-two-intervals", 1, "% quantile of μ (given M = ", "quantile("),
        ("meteor-watch-exponential", 2, "the median of T =", r"\left(-\ln"),
        ("meteor-watch-exponential", 0, "and rate 1/", "rate 0.0"),
        ("unlabelled-bulbs-urn", 0, "of the kind “red”. Drawing", "count as"),
        ("honey-jars-z-interval", 0, "values of X. M comes from", "values of X. X is"),
        ("call-outs-poisson", 1, "the number of events that are expected", "the distribution needs"),
        ("water-tank-density", 1, "{2} - ", r"\left(-"),
        ("varnish-drying-z-test", 1, "Compare: P(M ≥", "Write"),
    ],
)
def test_a_shipped_solution(name, part, said, unsaid):
    text = solution(name, part)
    assert said in text
    assert unsaid not in text


def test_natural_frequencies_are_a_table():
    assert [row[1:] for row in tables(example("rattle").parts[0])[0][1:]] == [
        ["95", "5", "100"],
        ["72", "828", "900"],
        ["167", "833", "1,000"],
    ]


@pytest.mark.parametrize(("prior", "count"), [("0.001", 1), ("0.0001", 0)])
def test_a_crowd_above_100_000_is_not_pictured(tmp_path, prior, count):
    given = {"P(a)": prior, "P(b | a)": "0.97", "P(b | not a)": "0.03"}
    assert len(tables(drawn(tmp_path, UPDATE | {"given": given}).parts[0])) == count


def test_a_second_test_that_depends_on_the_first_keeps_its_condition(tmp_path):
    given = {"P(a)": "0.2", "P(b | a)": "0.7", "P(b | not a)": "0.1"}
    given |= {"P(c | a and b)": "0.9", "P(c | not a and b)": "0.4"}
    given |= {"P(c | a and not b)": "0.5", "P(c | not a and not b)": "0.05"}
    parts = [{"text": "One?", "answer": "P(a | b)"}, {"text": "Two?", "answer": "P(a | b and c)"}]
    question = {"events": {"a": "old", "b": "red", "c": "big"}, "given": given, "parts": parts}
    text = "\n".join(lines(drawn(tmp_path, question).parts[1].solution))
    assert "= P(A | B) × P(C | A and B)" in text
    assert f"≈ {0.2 * 0.7 * 0.9 / (0.2 * 0.7 * 0.9 + 0.8 * 0.1 * 0.4):.4f}" in text


def test_an_opening_that_an_author_replaced_is_not_taken_as_said(tmp_path):
    parts = [{"text": "Mean?", "answer": "E(X)", "solution": "Multiply."}, {"text": "?", "answer": "Var(X)"}]
    question = {"variables": {"X": {"label": "the hits", "binomial": {"n": 9, "p": 0.3}}}, "parts": parts}
    assert lines(drawn(tmp_path, question).parts[1].solution)[0].startswith("Write X for the hits.")


@pytest.mark.parametrize(("answer", "step"), [("sqrt(0.116595)", "0.34146"), ("sqrt(6.224)", "2.4948")])
def test_a_step_just_under_a_half_gets_more_digits(tmp_path, answer, step):
    question = {"params": {"one": [0.5]}, "answer": answer, "as": "number"}
    assert lines(drawn(tmp_path, question).parts[0].solution)[-2].endswith(f"≈ {step}")


def test_the_last_step_rounds_to_the_answer_and_tables_add_up():
    rounded = counted = 0
    for template in SHIPPED.values():
        for part in (part for seed in "123" for part in draw_variant(template, seed, Wording()).parts):
            text = "\n".join(lines(part.solution))
            steps = re.findall(r"[=≈] (-?\d+(?:\.\d+)?)$", text.partition("\nAnswer: ")[0], re.MULTILINE)
            answer = re.search(r"^Answer: (-?[\d.]+)(%?)$", text, re.MULTILINE)
            if steps and answer and part.prompt.type == "number":
                last = Decimal(steps[-1]) * (100 if answer[2] else 1)
                assert last.quantize(Decimal(answer[1]), ROUND_HALF_UP) == Decimal(answer[1]), text
                rounded += 1
            if found := re.search(r"chance is (\d+) out of (\d+)", text.replace(",", "")):
                assert Fraction(int(found[1]), int(found[2])) == part.number.answer
            for table in tables(part) if "picture" in text else ():
                for inside, outside, total in ([int(n.replace(",", "")) for n in r[1:]] for r in table[1:]):
                    assert inside + outside == total
                    assert min(inside, outside) >= 0
                    counted += 1
    assert rounded > 400
    assert counted > 150
