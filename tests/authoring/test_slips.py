"""Ordinary slips of an author's that would give a wrong key, or a question that can't be answered."""

import pytest

from tests.marking.test_doubts import graded
from tests.support import read_csv, run, write_bank

ILL = {"events": {"ill": "is ill"}, "answer": "P(not ill)"}


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ({"params": {"p": "0.27"}, "given": {"P(ill)": "p"}, "text": "{{ p }}% are ill."}, "percent(p)"),
        ({"params": {"p": "0.27"}, "given": {"P(ill)": "p"}, "text": r"${{ p }} \%$ are ill."}, "percent(p)"),
        ({"params": {"p": "0.2"}, "given": {"P(not ill)": "1 - p"}, "text": "{{ p }}% are."}, "percent(p)"),
        ({"params": {"p": "0.2"}, "given": {"P(ill)": "p"}, "text": "**{{ p }}**% are."}, "percent(p)"),
        ({"params": {"p": "0.2"}, "given": {"P(ill)": "p"}, "text": "{{ p }} per cent are."}, "percent(p)"),
        ({"given": {"P(ill)": "1:4"}}, "1/5 for odds of 1:4"),
        ({"params": {"a": "4"}, "given": {"P(ill)": "1:a"}}, "1/5 for odds of 1:4"),
        ({"params": {"prior": ["1:4", "1:9"]}, "given": {"P(ill)": "prior"}}, "1/5 for odds of 1:4"),
        ({"given": {"P(ill')": "0.2"}}, "Write 'not' before the event"),
        ({"given": {"P(ill)": "e^(-2)"}}, "exp(x)"),
    ],
)
def test_a_slip_is_refused_with_its_fix(tmp_path, question, advice):
    assert advice in run("show", write_bank(tmp_path, ILL | question), status=1).stderr


@pytest.mark.parametrize(
    "question",
    [
        {"params": {"p": "20"}, "given": {"P(ill)": "p / 100"}, "text": "{{ p }}% are ill."},
        {
            "params": {"p": "20%"},
            "given": {"P(ill)": "p"},
            "text": "|a|b|\n|-|-|\n|% ill|{{ p }}|\n|% tested|all|",
        },
        {"params": {"p": "0.2"}, "given": {"P(ill)": "p"}, "text": "Ill: {{ p }}\n\n- % well: unknown"},
        {"params": {"prior": "1:4"}, "given": {"P(ill)": "prior / (1 + prior)"}},
    ],
)
def test_the_sound_forms_are_accepted(tmp_path, question):
    assert "Answer: 0.80" in run("show", write_bank(tmp_path, ILL | question)).stdout


def test_swapped_arguments_that_always_give_zero_are_named(tmp_path):
    question = {
        "params": {"n": {"from": 5, "to": 60}},
        "text": "Of {{ n }}.",
        "answer": "binomial(n, 2, 0.5)",
    }
    assert "always 0: check the formula" in run("check", write_bank(tmp_path, question)).output


def orders(folder, *texts, **keys):
    choices = [{"text": text, "correct": text == texts[0]} for text in texts]
    bank = write_bank(folder, {"choices": choices, **keys})
    run("generate", bank, "--copies", 40, "--format", "md", "--seed", "tests", "--out", "out")
    papers = (path.read_text(encoding="utf-8") for path in (folder / "out/students").iterdir())
    return {tuple(sorted(texts, key=paper.rindex)) for paper in papers}


@pytest.mark.parametrize(
    "first", ["It is independent of the previous tosses.", "None of the previous tosses matters"]
)
def test_a_choice_about_earlier_events_is_shuffled(tmp_path, first):
    assert len(orders(tmp_path, first, "Red", "Blue")) == 6


@pytest.mark.parametrize(
    "last", ["None of the above, since it is rare", "All of the previous answers.", "Keine der obigen"]
)
def test_none_of_the_above_stays_last(tmp_path, last):
    assert orders(tmp_path, "Red", "Blue", last) == {("Red", "Blue", last), ("Blue", "Red", last)}


@pytest.mark.parametrize(
    "last",
    [
        *("Both A and B", "(a) and (b) only", "Neither A nor B", "Same as B", "Sowohl A als auch B"),
        *("Nur A", "A和B", "a y b", "А и Б", "Ａ、Ｂ"),
    ],
)
def test_choices_that_are_cited_by_letter_keep_their_order(tmp_path, last):
    assert orders(tmp_path, "Red", "Blue", last) == {("Red", "Blue", last)}


@pytest.mark.parametrize("keys", [{"text": "Which of $A$ and $B$ happen?"}, {"order": "shuffled"}])
def test_events_letters_or_the_authors_word_leave_them_shuffled(tmp_path, keys):
    assert len(orders(tmp_path, "Red", "Blue", "Both A and B", **keys)) == 6


@pytest.mark.parametrize("last", ["A fair coin", "It is a coin", "P(A) + P(B)", "Eine Farbe, z. B. grün"])
def test_a_letter_that_cites_nothing_leaves_them_shuffled(tmp_path, last):
    assert len(orders(tmp_path, "Red", "Blue", last)) == 6


@pytest.mark.parametrize(
    "texts",
    [
        ["C", "A", "B"],
        ["$C$", "$B$", "$A$"],
        ["(c)", "(a)", "(b)"],
        ["C", "O", "A", "AB"],
        ["Urne C", "Urne A", "Urne B", "Keine"],
        ["{{ last }}", "A", "B"],
    ],
)
@pytest.mark.parametrize("keys", [{}, {"order": "shuffled"}])
def test_a_choice_that_is_a_letter_has_that_letter(tmp_path, texts, keys):
    choices = [{"text": text, "correct": text == texts[0]} for text in texts]
    question = {"params": {"last": ["C"]}, "text": "A, B or C?", "choices": choices, **keys}
    run("generate", write_bank(tmp_path, question), "--copies", 12, "--format", "quiz", "--out", "out")
    assert {row["answer"] for row in read_csv(tmp_path / "out/instructor/key.csv")} == {"C"}


def test_feedback_names_every_substitution_behind_a_value(tmp_path):
    question = {
        "events": {"wins": "wins", "first": "starts"},
        "given": {"P(first)": "0.3", "P(wins | first)": "0.6", "P(wins | not first)": "0.2"},
        "answer": "5 * P(wins) - 5 * P(not wins)",
    }
    shown = " ".join(run("show", write_bank(tmp_path, question)).stdout.split())
    assert "0.30 one-branch" in shown  # 5 * 0.18 - 5 * 0.12
    assert "= 0.18 in place of P(wins). It also has P(not “wins” and starts) = 0.12 in place of" in shown


def test_an_answer_too_long_to_type_is_refused(tmp_path):
    assert (
        "no student could type it" in run("show", write_bank(tmp_path, {"answer": "1e400"}), status=1).stderr
    )
    assert graded(tmp_path, {"answer": "10^169"}, f"1{'0' * 169}.00")["status"] == "right"


def test_a_table_is_read_after_carriage_returns(tmp_path):
    question = {"text": "One\r\rTwo\n\n|a|b|\n|-|-|\n|1|2|", "answer": "1"}
    assert "Two" in run("show", write_bank(tmp_path, question)).stdout
