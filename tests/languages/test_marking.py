from pathlib import Path

import pytest

from quizgen.records.paper import Language
from quizgen.rendering.wording import Wording
from quizgen.terminal.dialogue import Command, Dialogue
from tests.support import EXAMPLES, read_csv, run, show, write, write_bank

RATTLE = {"answer": "95/167", "as": "probability"}
HOLDS, FAILS = ({"type": "true-false", "answer": condition} for condition in ("1 < 2", "2 < 1"))


def exam(question, true="Wahr", false="Falsch"):
    write_bank(Path(), question)
    write(Path("strings.yaml"), f"paper.true: {true}\npaper.false: {false}\n")
    settings = 'strings: strings.yaml\ndecimal: ","\nlanguage: de\n'
    return write(Path("exam.yaml"), f"banks: bank.yaml\nquestions: [q1]\n{settings}")


def percent_for(response, path):
    run("generate", path, "--seed", "1", "--out", "out", "--format", "quiz")
    Path("strings.yaml").unlink()
    [paper] = Path("out/students").glob("*.quiz")
    Path("out/submissions").mkdir(exist_ok=True)
    run("take", paper, "--student", "s1", "--out", "out/submissions", input=f"{response}\n")
    run("grade", "out")
    [grade] = read_csv(Path("out/results/grades.csv"))
    return float(grade["percent"])


@pytest.mark.parametrize(
    ("question", "response", "percent"),
    [
        *((RATTLE, right, 100) for right in ("0,57", "0.57", "56,9 %", "0,095/0,167")),
        (RATTLE, "0,59", 0),
        (RATTLE | {"type": "choice"}, "0,57", 100),
        *(({"answer": "12500", "as": "count"}, right, 100) for right in ("12\u00a0500", "12 500", "12.500")),
        ({"answer": "1.125"}, "1,125", 100),
        (HOLDS, "wahr", 100),
        (HOLDS, "Falsch", 0),
        (FAILS, "FALSCH.", 100),
    ],
)
def test_answers_are_marked_without_the_strings_file(question, response, percent):
    assert percent_for(response, exam(question)) == percent


@pytest.mark.parametrize(
    ("words", "question", "initial"),
    [(("Wahr", "Falsch"), HOLDS, "w"), (("Doğru", "Yanlış"), FAILS, "y"), (("Fíor", "Bréagach"), HOLDS, "F")],
)
def test_an_initial_means_the_printed_word_not_the_english_one(words, question, initial):
    assert percent_for(initial, exam(question, *words)) == 100


def test_show_prints_values_with_commas_and_typed_numbers_as_typed():
    question = RATTLE | {"params": {"p": "0.25"}, "text": "See 2.1: {{ p }}, {{ 0.5 }} and ${{ p }} + 0.1$."}
    [draw] = show(exam(question))
    assert draw["text"] == "See 2.1: 0,25, 0,5 and $0{,}25 + 0.1$."
    assert (draw["parts"][0]["answer"], draw["parts"][0]["exact"]) == ("0,57", "95/167")
    assert "Answer: 0,57 (exactly 95/167)" in run("show", "exam.yaml").stdout


def test_arguments_beside_decimal_commas_are_set_off_by_semicolons():
    [draw] = show(exam({"answer": "beta_cdf(0.4, 2.5, 3)"}))
    assert "2{,}5; 3" in draw["parts"][0]["solution"]


def test_check_passes():
    shipped = (EXAMPLES / "midterm.yaml").read_text(encoding="utf-8")
    for bank in ("worked.yaml", "randomised.yaml"):
        write(Path(bank), (EXAMPLES / bank).read_text(encoding="utf-8"))
    write(Path("de.yaml"), "paper: {'true': Wahr, 'false': Falsch}")
    run("check", write(Path("exam.yaml"), f'{shipped}\ndecimal: ","\nstrings: de.yaml\n'), "--draws", "10")


def test_translated_words_steer_the_dialogue():
    strings = {"take.yes": "ano", "take.no": "anone", "take.word-quit": "Schließen", "take.word-go": "zu"}
    dialogue = Dialogue(Wording(Language(strings)), ("go", "quit"))
    assert [dialogue.agrees(line) for line in ("ANO", "anon", "an", "")] == [True, False, None, None]
    assert dialogue.command("/schließen") == dialogue.command("/SCH") == Command("quit")
    assert dialogue.command("/zu 2") == Command("go", "2")
    assert dialogue.words["quit"] == "Schließen"
