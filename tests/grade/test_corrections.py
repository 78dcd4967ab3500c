"""What corrections.yaml does to scores, and what a run says has changed."""

import re
from pathlib import Path

import pytest

from quizgen.workflows.grade import grade
from tests.support import read_csv, run, write, write_bank

PARTS = [{"id": "prior", "text": "First.", "answer": "1/5"}, {"text": "Second.", "answer": "3/5"}]
QUESTIONS = [
    {"id": "v1.2", "answer": "3/4", "mistakes": {"halved": {"value": "3/8", "feedback": "Half."}}},
    {"id": "urn", "parts": PARTS},
]


def correct(exam, text):
    return write(exam.folder / "corrections.yaml", text)


def scores(exam):
    return [f"{row['points']}/{row['possible']}" for row in exam.table("grades")]


@pytest.fixture
def exam(make_exam):
    exam = make_exam(QUESTIONS)
    exam.grade(exam.sheet("00246,0.75,0.2,0.9", "bob,0.375,0.9,0.9"), "--strict")
    return exam


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("drop: [v1.2]", ["1/2", "0/2"]),
        ("drop: urn", ["1/1", "0/1"]),
        ("drop: [urn.prior]", ["1/2", "0/2"]),
        ("drop: [urn.b]\ndrop: [bank:v1.2]", ["1/1", "0/1"]),
        ("drop: [urn, v1.2]", ["0/0", "0/0"]),
        ("Full credit:\n  - bank:urn.b", ["3/3", "1/3"]),
        ("credit: {halved: 50%}", ["2/3", "0.5/3"]),
        ("students: {246: {answers: {Q2b: 3/5}}, BOB: {points: {urn.a: 0.25, 1: 50%}}}", ["3/3", "0.75/3"]),
        ("students: {ann@example.edu: {answers: {v1.2: ''}}}", ["1/3", "0/3"]),
        ("drop: [urn.b]\nstudents: {bob: {points: {2b: 1}}}", ["2/2", "0/2"]),
        ("drop:\nstudents:\n", ["2/3", "0/3"]),
    ],
)
def test_a_correction_changes_scores_and_leaves_the_absent_absent(exam, text, expected):
    correct(exam, text)
    exam.grade("--strict")
    assert scores(exam) == [*expected, "/"]
    correct(exam, "")
    exam.grade()
    assert scores(exam) == ["2/3", "0/3", "/"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("drop: [urns]", "Did you mean 'urn'?"),
        ("drop: [2]", "No paper has a question '2'"),
        ("drop: [urn.c]", "urn.a, urn.b"),
        ("full-credit: [v1.2]", "an earlier entry says: drop it"),
        ("dorp: [urn]", "Did you mean 'drop'?"),
        ("credit: {halfed: 50%}", "Did you mean 'halved'?"),
        ("credit: {halved: 50}", "0 to 100%"),
        ("credit: [halved]", "credit: {complement: 50%}"),
        ("students: {bobb: {paper: bob}}", "Did you mean 'bob'?"),
        ("students: {bob: {point: {1: 1}}}", "Did you mean 'points'?"),
        ("students: {bob: {paper: 2}}", "no paper '2'"),
        ("students: {bob: {points: {2a: 1.5}}}", "from 0 to 1"),
        ("students: {bob: {points: {2a: -1}}}", "from 0 to 1"),
        ("students: {bob: {points: {2a: 1, urn.a: 0}}}", "an earlier entry says: 1 point"),
        ("students: {bob: {points: {2: 1}}}", "1, 2a, 2b"),
        ("students: {bob: {points: {urn: 1}}}", "2a, 2b"),
        ("students: {bob: {answers: {2a: 0,1}}}", "holds a comma"),
        ("students: {bob: {answers: {7: B}}}", "no part '7'"),
        ("students: {bob: {use: sheet.cvs}}", "Did you mean 'sheet.csv'?"),
        ("students: {cara: {use: sheet.csv}}", "sheet.csv row 2"),
        ("students: {bob: {use: sheet.csv}, cara: {use: sheet.csv row 3}}", "already used for bob"),
        ("ignore: [nowhere.yaml]", "no 'nowhere.yaml' in submissions/"),
        ("students: {bob: {reason: a: b}}", "not valid YAML"),
    ],
)
def test_a_faulty_file_names_its_line_and_changes_no_result(exam, text, message):
    def results():
        return {path: path.read_bytes() for path in exam.folder.glob("results/**/*.*")}

    before = results()
    correct(exam, f"drop: [v1.2]\n{text}\n")
    error = run("grade", exam.folder, status=1).stderr
    assert "corrections.yaml:2: " in error
    assert message in error
    assert "Fix: " in error
    assert results() == before


def test_the_first_run_leaves_examples_that_work_once_uncommented(make_exam):
    exam = make_exam([QUESTIONS[0], QUESTIONS[1], {"id": "last", "answer": "1/2"}], copies=2)
    late = exam.hand_in("late/00246.yaml", "00246", paper=1)
    assert "corrections.yaml" in exam.grade(late.parent, write(Path("notes.txt"), "Room 4"))
    examples = (exam.folder / "corrections.yaml").read_text(encoding="utf-8").partition("\n\n")[2]
    correct(exam, re.sub("(?m)^# ", "", examples).replace("QUESTION.", "urn.").replace("QUESTION", "v1.2"))
    ann = grade(exam.folder).results[0]
    assert (ann.paper, ann.reason, ann.points, ann.possible) == ("2", "Appeal upheld", 2, 3)
    assert [part.correction for part in ann.parts] == ["dropped", "", "full-credit", "points"]


def test_an_id_that_two_banks_share_needs_its_bank(make_exam):
    for name in ("one", "two"):
        write_bank(Path(), {"id": "same", "text": f"From {name}.", "answer": "1/4"}, name=f"{name}.yaml")
    write(Path("both.yaml"), "title: Both\nbanks: [one.yaml, two.yaml]\nquestions: ['one:same', 'two:same']")
    run("generate", "both.yaml", "--format", "quiz", "--out", "exam")
    write(Path("exam/corrections.yaml"), "full-credit: [same]")
    assert "one:same or two:same" in run("grade", "exam", status=1).stderr
    write(Path("exam/corrections.yaml"), "full-credit: [two:same]")
    run("grade", "exam", make_exam.sheet("ann,0.9,0.9", header="student,1,2"))
    assert [row["points"] for row in read_csv(Path("exam/results/answers.csv"))] == ["0", "1"]


def test_a_part_whose_name_is_another_questions_id_has_a_second_name(make_exam):
    exam = make_exam([{"id": "urn.b", "answer": "3/4"}, QUESTIONS[1]])
    correct(exam, "drop: [urn.b]\nfull-credit: [urn(b)]")
    exam.grade(exam.hand_in("bob.yaml", "bob"))
    assert [row["correction"] for row in exam.table("answers")] == ["dropped", "", "full-credit"]


def test_typed_points_below_full_credit_stand_once_confirmed(exam):
    correct(exam, "full-credit: [urn]\nstudents: {bob: {points: {2b: 0.5}}}")
    exam.grade("--strict", status=1)
    assert "would now get 1" in exam.review()
    exam.paste()
    exam.grade("--strict")
    assert scores(exam)[1] == "1.5/3"


def test_an_old_file_put_back_gives_no_points_out_of_an_old_worth(exam):
    correct(exam, old := "students: {bob: {points: {1: 1}}}")
    exam.grade()
    run("rekey", exam.folder, write_bank(Path(), QUESTIONS[0] | {"points": 5}, QUESTIONS[1]))
    correct(exam, "students: {bob: {points: {1: 5}}}")
    exam.grade("--strict")
    correct(exam, old)
    exam.grade()
    assert exam.grades()["bob"] == ("0", "review")


def test_points_that_were_typed_before_a_rekey_are_out_of_the_old_worth(exam):
    correct(exam, "students: {bob: {points: {1: 1, 2a: 100%}}}")
    heavier = [QUESTIONS[0] | {"points": 5}, {"id": "urn", "parts": [PARTS[0] | {"points": 3}, PARTS[1]]}]
    run("rekey", exam.folder, write_bank(Path(), *heavier))
    exam.grade()
    assert exam.grades()["bob"] == ("3", "review")
    exam.paste(1)
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("8", "graded")
    text = (exam.folder / "corrections.yaml").read_text(encoding="utf-8")
    correct(exam, text.replace("1: 1, ", ""))
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_corrected_written_part_waits_no_longer_and_keeps_its_comment(make_exam):
    exam = make_exam([{"type": "written", "points": 2, "solution": "Any."}])
    exam.grade(exam.sheet("00246,Rare", "bob,Common", header="student,1"))
    write(exam.folder / "marks.csv", "student,number,points,comment\n00246,1,1,Say why\nbob,1,,Unclear\n")
    correct(exam, "students: {bob: {points: {1: 1.5}}}")
    summary = grade(exam.folder)
    assert [(one.points, one.parts[0].comment) for one in summary.results[:2]] == [
        (1, "Say why"),
        (1.5, "Unclear"),
    ]
    assert not summary.problems
    assert [list(change.causes) for change in summary.changes] == [
        ["an entry in marks.csv"],
        ["a correction", "an entry in marks.csv"],
    ]


def test_each_run_says_whose_score_changed_and_why(exam):
    assert "No score changed" in exam.grade()
    correct(exam, "credit: {halved: 50%}")
    said = exam.grade(
        exam.hand_in("cara.yaml", "cara"), exam.sheet("00246,0.75,0.2,0.6", "bob,0.375,0.9,0.9")
    )
    assert "00246: 2 of 3 -> 3 of 3: a changed submission (Q2b)" in said
    assert "bob: 0 of 3 -> 0.5 of 3: a correction (Q1)" in said
    assert "cara: absent -> 3 of 3: a new submission" in said
    assert "No score changed" in exam.grade()
    assert len(exam.table("changes")) == 3
    correct(exam, "ignore: [cara.yaml]\ncredit: {halved: 50%}")
    assert "cara: 3 of 3 -> absent: a correction" in exam.grade()


def test_one_appeal_stands_out_among_many_changes(make_exam):
    exam = make_exam(roster=None)
    exam.grade(exam.sheet(*(f"s{number},0.75,0.2,0.9" for number in range(40))))
    correct(exam, "full-credit: [q2.b]")
    said = exam.grade(exam.hand_in("late.yaml", "zzz"))
    assert "zzz: absent -> 3 of 3: a new submission" in said
    assert "... and 31 more: a correction" in said
    assert len(said.splitlines()) < 25
    assert len(exam.table("changes")) == 41


def test_points_for_a_part_of_no_known_paper_wait_in_review(make_exam):
    exam = make_exam(copies=2)
    correct(exam, "students: {bob: {points: {1: 1}}}")
    exam.grade()
    assert exam.grades()["bob"] == ("", "review")
    exam.correct("students: {bob: {paper: 2, answers: {}}}")
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("1", "graded")
