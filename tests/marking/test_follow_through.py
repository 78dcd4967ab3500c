"""A slip costs marks once, and a guess gains nothing."""

import pytest

from tests.pdf.reading import text
from tests.support import read_csv, run, write, write_bank

SCORE = {
    "text": "The mean is 100, the sd 10, and x is 85.",
    "parts": [
        {"id": "z", "text": "Find z.", "answer": "(85 - 100) / 10"},
        {"id": "less", "text": "Find the chance of less.", "answer": "normal_cdf(z, 0, 1)"},
        {"text": "How many of 2000 is that?", "answer": "2000 * less"},
    ],
}
P_VALUE = {"id": "p", "text": "Find the p-value.", "answer": "normal_cdf(-1.7, 0, 1)"}  # 0.0446
REJECT, KEEP = {"text": "Reject", "correct": "p < 0.05"}, {"text": "Keep", "correct": "p >= 0.05"}
DECIDE = {"text": "Decide.", "order": "fixed", "choices": [REJECT, KEEP]}
TEST = {"text": "A test at the 5% level gives z = -1.7.", "parts": [P_VALUE, DECIDE]}
SHUFFLED = TEST | {"parts": [P_VALUE, DECIDE | {"order": "shuffled"}]}
FROM_CHOICES = TEST | {"parts": [P_VALUE | {"type": "choice"}, DECIDE]}
SMALL = {"text": "Under 1", "correct": "true"}
TICKS = TEST | {"parts": [P_VALUE, DECIDE | {"type": "multiple", "choices": [REJECT, KEEP, SMALL]}]}
TRUTH = {
    "params": {"tail": "normal_cdf(-1.7, 0, 1)", "significant": "tail < 0.05 and tail > 0"},
    "parts": [
        P_VALUE | {"answer": "tail"},
        {"text": "Reject?", "type": "true-false", "answer": "significant"},
    ],
}
INDEPENDENT = {
    "events": {"a": "is tall", "b": "is fair"},
    "given": {"P(a)": "1/3", "P(b)": "1/2", "P(a or b)": "2/3"},
    "parts": [
        {"text": "Both?", "answer": "P(a and b)"},
        {"text": "Independent?", "type": "true-false", "answer": "independent(a, b)"},
    ],
}


def issue(folder, question, formats="quiz"):
    run("generate", write_bank(folder, question), "--format", formats, "--out", "out")


def verdicts(folder, *rows):
    """For each row of responses, each part's note, or else its status."""
    count = rows[0].count(",") + 1
    lines = [",".join(["student", *(f"1{label}" for label in "abc"[:count])])]
    lines += [f"s{index:02},{row}" for index, row in enumerate(rows)]
    run("grade", "out", write(folder / "sheet.csv", "\n".join(lines)), "--feedback", "none")
    marks = [one["note"] or one["status"] for one in read_csv(folder / "out/results/answers.csv")]
    return [" ".join(marks[start : start + count]) for start in range(0, len(marks), count)]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (
            SCORE,
            {
                "1.5,0.9332,1866.4": "wrong follow-through follow-through",
                "0.75,0.7734,1546.8": "wrong wrong wrong",
                "1,1,1": "wrong wrong wrong",
                "0,0.5,1000": "wrong wrong wrong",
            },
        ),
        (
            TEST,
            {
                "0.089,B": "wrong follow-through",
                "0.089,A": "wrong right",
                "0.045,B": "right wrong",
                "0.022,B": "wrong wrong",
                "0.061,B": "wrong unreadable",
                "0.05,B": "wrong wrong",
                "0.5,B": "wrong wrong",
                ",B": "blank wrong",
            },
        ),
        (SHUFFLED, {"0.089,Keep": "wrong follow-through", "0.045,Keep": "right wrong"}),
        (TICKS, {"0.089,BC": "wrong follow-through", "0.089,ABC": "wrong wrong", "0.045,BC": "right wrong"}),
        (TRUTH, {"0.089,false": "wrong follow-through", "0.045,false": "right wrong"}),
        (INDEPENDENT, {"0.17,false": "right wrong", "0.083,false": "wrong follow-through"}),
    ],
)
def test_what_follows_from_an_earlier_answer(tmp_path, question, expected):
    issue(tmp_path, question)
    assert dict(zip(expected, verdicts(tmp_path, *expected), strict=True)) == expected


def test_guessing_an_earlier_choice_gains_nothing(tmp_path):
    issue(tmp_path, FROM_CHOICES)
    found = verdicts(tmp_path, *(f"{letter},B" for letter in "ABCD"))
    assert [one.split()[1] for one in found] == ["wrong"] * 4


def test_rekey_lets_an_issued_decision_follow_through(tmp_path):
    fixed = [REJECT | {"correct": "true"}, KEEP | {"correct": "false"}]
    issue(tmp_path, TEST | {"parts": [P_VALUE, DECIDE | {"order": "shuffled", "choices": fixed}]})
    assert verdicts(tmp_path, "0.089,Keep") == ["wrong wrong"]
    write_bank(tmp_path, SHUFFLED)
    run("rekey", "out")
    assert verdicts(tmp_path, "0.089,Keep") == ["wrong follow-through"]


def test_the_printed_key_names_every_part_that_an_answer_follows_from(tmp_path):
    parts = [
        {"id": "x", "text": "One?", "answer": "1/3"},
        {"id": "y", "text": "Other?", "answer": "1/7"},
        {"id": "total", "text": "Sum?", "answer": "x + y"},
        {"text": "Large?", "type": "true-false", "answer": "total > 1"},
    ]
    issue(tmp_path, {"parts": parts}, "pdf")
    key = " ".join(text(tmp_path / "out/instructor/key.pdf").split())
    assert "follows from a, b" in key
    assert "follows from c" in key
