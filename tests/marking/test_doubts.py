"""Sound answers that the grader can't be sure of go to a person, never silently to 0."""

import pytest

from tests.support import read_csv, run, write, write_bank


def graded(folder, question, response):
    run("generate", write_bank(folder, question), "--format", "quiz", "--out", "out")
    run("grade", "out", write(folder / "s1.yaml", f"student: s1\nanswers:\n  1: {response}\n"))
    [answer] = read_csv(folder / "out/results/answers.csv")
    return answer


@pytest.mark.parametrize(
    ("question", "response", "status"),
    [
        ({"answer": "100 * 0.27"}, "27%", "unreadable"),
        ({"answer": "100 * 0.27"}, "27 percent", "unreadable"),
        ({"answer": "100 * 0.27"}, "28%", "wrong"),
        ({"answer": "1 - 5%", "text": "What percentage are dry?"}, "95", "unreadable"),
        ({"answer": "1 - 5%"}, "95", "wrong"),
        ({"answer": "433", "as": "count"}, "433/5000", "unreadable"),
        ({"answer": "433", "as": "count"}, "866/2", "right"),
        ({"answer": "433", "as": "count"}, "430/5000", "wrong"),
        ({"answer": "325", "as": "count"}, "10.000*0,65*0,05", "right"),
        ({"answer": "325", "as": "count"}, "10.000*0.65*0.05", "wrong"),
        ({"answer": "-2.5"}, "2.5 - 5 = -2.5", "right"),
        ({"answer": "-2.5"}, "2.5 - 6 = -2.5", "unreadable"),
        ({"answer": "-0.001"}, "-1e-3 = -0.001", "right"),
        ({"answer": "-2.5"}, "lose 2.50", "unreadable"),
        ({"answer": "-2.5"}, "($2.50)", "unreadable"),
        ({"answer": "-2.5"}, "$(2.50)", "unreadable"),
        ({"answer": "-2.5"}, "(2.5) dollars", "unreadable"),
        ({"answer": "-2.5"}, "(-2.50)", "right"),
        ({"answer": "-2.5"}, "(3.50)", "wrong"),
        ({"answer": "-2.5"}, "2.50", "wrong"),
        ({"answer": "2.5"}, "($2.50)", "right"),
        ({"answer": "1/4", "as": "probability"}, "0.5(1/2)", "unreadable"),
        ({"answer": "1/4", "as": "probability"}, "0.5 (0.5)", "unreadable"),
        ({"answer": "1/2", "as": "probability"}, "0.5(1/2)", "right"),
        ({"answer": "1/3", "as": "probability"}, "0.5(1/2)", "wrong"),
        ({"answer": "120", "as": "count"}, "120!", "unreadable"),
        ({"answer": "120", "as": "count"}, "6!", "wrong"),
        ({"answer": "2 * exp(-2)"}, "2e-2", "unreadable"),
        ({"answer": "3 * exp(-2)"}, "2e-2", "wrong"),
        ({"answer": "choose(52, 13)", "as": "count"}, "6.35014E+11", "unreadable"),
        ({"answer": "choose(52, 13)", "as": "count"}, "6,35E+11", "unreadable"),
        ({"answer": "choose(52, 13)", "as": "count"}, "6.35024E+11", "wrong"),
        ({"answer": "choose(52, 13)", "as": "count"}, "635013559601", "wrong"),
        ({"answer": "factorial(23)", "as": "count"}, "25852016738884900000000", "unreadable"),
        ({"answer": "3/4"}, "46085", "unreadable"),
        ({"answer": "3/4", "as": "odds"}, "46085", "unreadable"),
        ({"answer": "46000", "as": "count"}, "46085", "wrong"),
        ({"answer": "46085", "as": "count"}, "46085", "right"),
        ({"answer": "5/36", "as": "probability"}, "13271", "unreadable"),
        ({"answer": "7/36", "as": "probability"}, "13271", "wrong"),
        ({"answer": "3", "as": "odds"}, "0.125694444", "unreadable"),
        ({"answer": "4", "as": "odds"}, "0.125694444", "wrong"),
        ({"answer": "2"}, "2  #3 was harder", "right"),
    ],
)
def test_doubtful_responses(tmp_path, question, response, status):
    assert graded(tmp_path, question, response)["status"] == status
    assert len(read_csv(tmp_path / "out/results/review.csv")) == (status == "unreadable")


def test_a_written_answer_keeps_its_number_sign(tmp_path):
    question = {"type": "written", "solution": "Independence."}
    assert graded(tmp_path, question, "Because test #2 is apart")["response"] == "Because test #2 is apart"


def test_a_doubled_percent_sign_is_refused(tmp_path):
    bank = write_bank(
        tmp_path, {"params": {"p": "5%"}, "text": "Here {{ 100 - p }}% are well.", "answer": "1"}
    )
    assert "would read 9995%%" in run("show", bank, status=1).stderr


def test_held_back_solutions_go_even_if_the_run_stops(tmp_path):
    graded(tmp_path, {"answer": "1"}, "1")
    assert (tmp_path / "out/results/feedback/s1.html").exists()
    run("grade", "out", "missing.yaml", "--feedback", "marks", status=1)
    assert not (tmp_path / "out/results/feedback/s1.html").exists()
