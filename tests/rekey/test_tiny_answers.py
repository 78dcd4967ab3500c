"""A corrected answer that is too small for the places that the paper asks for."""

import pytest

from tests.rekey.exams import Exam, files
from tests.support import read_csv, run, write


def statuses(exam, responses):
    rows = [f"s{index},1,{response}" for index, response in enumerate(responses)]
    run("grade", exam.out, write(exam.root / "sheet.csv", "\n".join(["student,paper,1", *rows])))
    return {row["response"]: row["status"] for row in read_csv(exam.out / "results/answers.csv")}


@pytest.mark.parametrize(
    ("scale", "answer", "shown", "expected"),
    [
        ("probability", "0.0004", "0.00040", {"0.0004": "right", "0.009": "wrong", "0.00": "unreadable"}),
        ("probability", "0.9996", "0.99960", {"0.9996": "right", "0.991": "wrong", "1.00": "unreadable"}),
        ("probability", "0.0468", "0.047", {"0.05": "right", "0.04": "right", "0.055": "wrong"}),
        ("percent", "0.0004", "0.040%", {"0.04%": "right", "0.9%": "wrong", "0%": "unreadable"}),
        ("number", "-0.0004", "-0.000400", {"-0.0004": "right", "0.001": "wrong"}),
    ],
)
def test_the_key_gets_the_places_that_it_needs(tmp_path, scale, answer, shown, expected):
    exam = Exam(tmp_path, {"answer": "0.4", "as": scale}, copies=1, formats="md")
    paper = (exam.out / "students/1.md").read_bytes()
    assert "the key has more places" in exam.rekey({"answer": answer, "as": scale})
    assert exam.answers() == [shown]
    assert (exam.out / "students/1.md").read_bytes() == paper
    assert statuses(exam, expected) == expected


def test_the_finer_key_stays_until_the_answer_is_put_back(tmp_path):
    exam = Exam(tmp_path, {"answer": "0.4", "as": "probability"}, copies=1)
    issued = exam.variants()
    exam.rekey({"answer": "0.0004", "as": "probability"})
    corrected = files(exam.out / "instructor")
    exam.rekey({"answer": "0.0004", "as": "probability"})
    assert files(exam.out / "instructor") == corrected
    exam.rekey({"answer": "0.4", "as": "probability"})
    assert exam.variants() == issued
