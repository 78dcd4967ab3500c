"""Marking from a bank to results/answers.csv."""

import csv

from tests.support import CASES, EXAMPLES, read_csv, run, write_bank


def graded(folder, bank, attempts):
    """The rows of answers.csv, by part, for each (question, {part: response}) as one student's work."""
    roster, sheet, exam = folder / "roster.csv", folder / "sheet.csv", folder / "exam"
    students = [f"s{n}" for n in range(len(attempts))]
    write_rows(roster, [["student", "name"], *([student, "Made Up"] for student in students)])
    run("generate", bank, "--roster", roster, "--format", "quiz", "--out", exam)
    rows = []
    key = read_csv(exam / "instructor" / "key.csv")
    numbers = [row["number"] for row in key if row["paper"] == students[0]]
    for student, (question, responses) in zip(students, attempts, strict=True):
        own = [row["number"] for row in key if (row["paper"], row["question"]) == (student, question)]
        given = {number: responses.get(part_of(number), "") for number in own}
        # The other questions get a 0, since a wholly empty row is an absent student.
        rows.append([student, *(given.get(number, "0") for number in numbers)])
    write_rows(sheet, [["student", *numbers], *rows])
    run("grade", exam, sheet)
    marked = {
        (row["student"], row["question"], part_of(row["number"])): (row["status"], row["note"])
        for row in read_csv(exam / "results" / "answers.csv")
    }
    return [
        marked[student, question, max(responses)]
        for student, (question, responses) in zip(students, attempts, strict=True)
    ]


def part_of(number):
    return number.lstrip("0123456789")


def write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def test_every_marking_case_holds(tmp_path):
    cases = read_csv(CASES / "marking.csv")
    attempts = [
        (
            case["question"],
            dict([case["earlier"].split("=")] if case["earlier"] else []) | {case["part"]: case["response"]},
        )
        for case in cases
    ]
    found = graded(tmp_path, EXAMPLES / "worked.yaml", attempts)
    assert [case | {"status": s, "note": n} for case, (s, n) in zip(cases, found, strict=True)] == cases


# P(ill and positive) = 0.18, P(positive) = 0.42, P(ill | positive) = 3/7, Bayes factor 3, odds 0.75.
MODEL = {
    "events": {"ill": "is ill", "positive": "tests positive"},
    "given": {"P(ill)": "0.2", "P(positive | ill)": "0.9", "P(positive | not ill)": "0.3"},
    "text": "20% are ill. The test flags 90% of them, and 30% of the rest.",
}
POSTERIOR = {"answer": "P(ill | positive)"}
ODDS = {"answer": "odds(ill | positive)", "as": "odds"}
FACTOR = {"answer": "bayes_factor(ill | positive)"}
TOTAL = {"answer": "P(positive)"}
JOINT = {"answer": "P(ill and positive)"}

# The parts, then a student's responses: wrong at first, and sound from there on.
ROUTES = {
    "total": ([TOTAL, POSTERIOR], ["0.52", "0.346"]),
    "joint": ([JOINT, POSTERIOR], ["0.14", "0.368"]),
    "joint-over-the-right-total": ([JOINT, POSTERIOR], ["0.14", "0.333"]),
    "joint-and-total": ([JOINT, TOTAL, POSTERIOR], ["0.14", "0.52", "0.269"]),
    "joint-into-total": ([JOINT, TOTAL], ["0.14", "0.38"]),
    "complement": ([POSTERIOR, {"answer": "P(not ill | positive)"}], ["0.36", "0.64"]),
    "factor-into-odds": ([FACTOR, ODDS], ["5", "1.25"]),
    "factor-into-posterior": ([FACTOR, POSTERIOR], ["2", "0.333"]),
    "odds-into-posterior": ([ODDS, POSTERIOR], ["1:2", "0.333"]),
    "posterior-into-odds": ([POSTERIOR, ODDS], ["0.35", "0.538"]),
    "named-part": ([{**TOTAL, "id": "rate"}, {"answer": "500 * rate", "as": "count"}], ["0.52", "260"]),
}


def test_a_run_of_nines_in_every_part_follows_through_to_nothing(tmp_path):
    parts = [
        POSTERIOR | {"id": "first"},
        {"answer": "first / (first + (1 - first) / 2)", "as": "probability"},
    ]
    question = {"id": "twice", **MODEL, "parts": [{"text": "Find it.", **part} for part in parts]}
    attempts = [("0.999", "0.999"), ("0.99", "0.99"), ("0.9", "0.95"), ("0.7", "0.82")]
    found = graded(
        tmp_path, write_bank(tmp_path, question), [("twice", {"a": a, "b": b}) for a, b in attempts]
    )
    assert [status for status, _ in found] == ["wrong", "wrong", "right", "right"]


def test_each_route_follows_through_and_only_from_the_students_own_work(tmp_path):
    questions = [
        {"id": name, **MODEL, "parts": [{"text": "Find it.", **part} for part in parts]}
        for name, (parts, _) in ROUTES.items()
    ]
    sound = [(name, dict(zip("abc", responses, strict=False))) for name, (_, responses) in ROUTES.items()]
    last_only = [(name, dict([max(responses.items())])) for name, responses in sound]
    found = graded(tmp_path, write_bank(tmp_path, *questions), sound + last_only)
    assert dict(zip(ROUTES, found, strict=False)) == dict.fromkeys(ROUTES, ("right", "follow-through"))
    assert {status for status, _ in found[len(ROUTES) :]} == {"wrong"}
