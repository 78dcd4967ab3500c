"""`generate` and `export` refuse what `check` calls an error, but an issued exam carries on."""

from dataclasses import replace
from pathlib import Path

import pytest

from quizgen.authoring.exam import load_exam
from quizgen.exam.folder import ExamFolder
from quizgen.records.document import plain_lines
from quizgen.workflows import generate
from tests.check.planting import FIXED, SCREEN, SUM, error, passes, warning, wholes
from tests.support import read_csv, run, show, write_bank

FAULTY = {
    "unknowable key": {
        "params": {"p": {"from": "0.251", "to": "0.349", "step": "0.001"}},
        "text": "A fuse blows with probability {{ round(p, 1) }}. Find the chance that two both blow.",
        "answer": "p^2",
    },
    "fractional count": {"text": "Of 41 people, 30% are ill. How many?", "answer": "41 * 0.3", "as": "count"},
    "count that is sometimes fractional": SUM | {"answer": "a + b + (0.5 if a == 40 else 0)", "as": "count"},
    "division by zero": SUM | {"answer": "a / (a - b)"},
    "faulty solution": SUM | {"solution": "It is {{ a / (a - 11) }}."},
    "unshown given": FIXED | {"text": "10% are ill. The test flags 95% of them."},
    "printed answer": SUM | {"text": "Add {{ a }} and {{ b }} to get {{ a + b }}."},
    "wide margin": FIXED | {"tolerance": "0.5"},
}


@pytest.mark.parametrize("fault", FAULTY)
@pytest.mark.parametrize(
    "command",
    ["generate --format md", "export --to canvas --variants 1", "export --to moodle --variants 300"],
)
def test_an_error_is_refused_and_nothing_is_written(fault, command):
    place = error(FAULTY[fault]).split(": ")[1]
    name, *options = command.split()
    refusal = run(name, "bank.yaml", *options, "--seed", 1, status=1).stderr
    assert place in refusal and "Fix: " in refusal
    assert not Path("output").exists()


def test_an_export_compares_draws_that_come_long_after_those_it_studies():
    """Only one story hides the rate, and it is too rare for the first draws to show that."""
    question = {
        "params": {"story": wholes(1, 25), "rate": wholes(11, 99)},
        "text": "In town {{ story }} the rate is {{ 0 if story == 7 else rate }}. Double it.",
        "answer": "2 * rate",
    }
    options = "--to", "canvas", "--variants", 200, "--seed", 1
    assert "can't know" in run("export", write_bank(Path(), question), *options, status=1).stderr


def test_a_warning_is_no_reason_to_refuse():
    few = SUM | {"params": {"a": wholes(11, 12), "b": wholes(31, 32)}}
    assert "distinct variants" in warning(few)
    run("generate", "bank.yaml", "--format", "md", "--out", "out")
    assert len(read_csv(Path("out/instructor/key.csv"))) == 1


@pytest.mark.parametrize(
    "text",
    ["The rate is 2e-3.", r"The rate is $2 \times 10^{-3}$.", "The rate is ${{ rate }}$.", "The 率为0.002。"],
)
def test_a_number_is_shown_however_it_is_spelled(text):
    assert passes({"params": {"rate": "2e-3"}, "text": text, "answer": "100 * rate"})


def issue_formerly(question, monkeypatch):
    """Two papers as an earlier release issued them."""

    def load_formerly(name):
        exam = load_exam(name)
        [pool] = exam.pools
        return replace(
            exam, pools=(replace(pool, templates=(replace(pool.templates[0], former_rules=True),)),)
        )

    with monkeypatch.context() as earlier:
        earlier.setattr(generate, "load_exam", load_formerly)
        earlier.setattr(generate, "question_errors", lambda _: [])
        run("generate", write_bank(Path(), question), "--copies", 2, "--format", "quiz", "--out", "out")


def texts():
    return [" ".join(plain_lines(one.variants[0].text)) for one in ExamFolder(Path("out")).read_papers()]


def key():
    return [row["answer"] for row in read_csv(Path("out/instructor/key.csv"))]


@pytest.mark.parametrize(
    "question",
    [
        FAULTY["unknowable key"],
        FAULTY["fractional count"],
        SCREEN | {"text": SCREEN["text"] + r" Use \frac{1}{2}."},
        SUM | {"text": "Take $1{{ a }}$ and {{ b }}."},
        SUM | {"text": SUM["text"] + r" \begin{align} \nothing \end{align}"},
    ],
)
def test_an_issued_exam_takes_late_students_and_rekeys(question, monkeypatch):
    issue_formerly(question, monkeypatch)
    run("generate", "bank.yaml", "--copies", 3, "--out", "out")
    assert len(issued := key()) == 3
    write_bank(
        Path(),
        question
        | {"answer": f"({question['answer']}) / 2"}
        | {"as": question.get("as", "probability" if "given" in question else "number")},
    )
    run("rekey", "out")
    assert key() != issued
    run("generate", "bank.yaml", "--force", "--out", "out", status=1)


def test_text_that_now_prints_otherwise_is_no_rewording(monkeypatch):
    def question(right):
        choices = [{"text": text, "correct": text == right} for text in ("E[X](1-p)", "1/{{ p }}")]
        return {
            "params": {"p": ["4/5"]},
            "text": "Is it $1/{{ p }}$\n- 3?",
            "choices": choices,
            "order": "fixed",
        }

    issue_formerly(question("E[X](1-p)"), monkeypatch)
    run("generate", "bank.yaml", "--copies", 3, "--out", "out")
    assert texts() == ["Is it 1/4/5 3?"] * 2 + ["Is it 1/(4/5) - 3?"]
    write_bank(Path(), question("1/{{ p }}"))
    assert "text has changed" not in run("rekey", "out").output
    assert key() == ["B"] * 3
    write_bank(Path(), question("1/{{ p }}") | {"text": "Is it $2/{{ p }}$\n- 3?"})
    assert "Refused" in run("rekey", "out", status=1).output


def test_a_count_may_pass_through_a_root():
    [drawn] = show(write_bank(Path(), {"answer": "sqrt(2) * sqrt(8)", "as": "count"}))
    assert drawn["parts"][0]["unit"] == "1"
