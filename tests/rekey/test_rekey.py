import json
import math
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen.authoring.source import shipped_files
from quizgen.exam.folder import ExamFolder
from tests.rekey.exams import Exam, choices, files, right_texts
from tests.support import read_csv, run, show, write, write_bank

JOURNAL = Path("journal.sqlite")
BAYES = {
    "params": {
        "share": {"from": "5%", "to": "30%", "step": "1%"},
        "hit": {"from": "85%", "to": "99%", "step": "1%"},
    },
    "events": {"ill": "is ill", "positive": "tests positive"},
    "given": {"P(ill)": "share", "P(positive | ill)": "hit", "P(positive | not ill)": "10%"},
    "text": "{{ share }} are ill, and {{ hit }} of them test positive, as do 10% of the rest.",
    "answer": "P(ill | positive)",
}
WRONG = BAYES | {"answer": "P(positive | ill)"}
SUM = {"params": {"n": {"from": "10", "to": "90"}}, "text": "Take {{ n }}.", "answer": "n", "as": "count"}


@pytest.mark.parametrize("bank", shipped_files())
def test_an_unchanged_bank_changes_nothing(tmp_path, bank):
    run("generate", bank, "--copies", 4, "--seed", "1", "--format", "quiz", "--out", tmp_path)
    before = files(tmp_path)
    assert "The key already agrees with " in run("rekey", tmp_path).stdout
    assert files(tmp_path) == before
    assert not any((tmp_path / "instructor/backups").glob("*/"))


def test_the_new_key_is_what_a_fresh_draw_of_those_numbers_gives(tmp_path):
    exam = Exam(tmp_path, WRONG | {"digits": "3"})
    old, students = exam.variants(), files(exam.out / "students")
    old_papers = (exam.out / "instructor/papers.jsonl").read_bytes()
    assert "q1: 6 of 6 keys changed (paper 1, 1: " in exam.rekey(BAYES | {"digits": "3"})
    for before, after in zip(old, exam.variants(), strict=True):
        [fresh] = show(exam.bank, "q1", *(f"--set={name}={value}" for name, value in before.params.items()))
        key = after.parts[0].number
        assert str(key.answer) == fresh["parts"][0]["exact"]
        mistakes = [(one["name"], one["value"]) for one in fresh["parts"][0]["mistakes"]]
        assert [(one.name, str(one.value)) for one in key.mistakes] == mistakes
        assert after.for_student() == before.for_student()
    assert files(exam.out / "students") == students
    assert [path.read_bytes() for path in exam.out.glob("instructor/backups/*/*/papers.jsonl")] == [
        old_papers
    ]
    assert f"Key: {exam.answers()[0]}" in (exam.out / "instructor/solutions/1.md").read_text("utf-8")
    run("generate", exam.bank, "--copies", 7, "--out", exam.out)
    assert "already agrees" in run("rekey", exam.out).stdout


def test_grading_follows_the_new_key(tmp_path):
    exam = Exam(tmp_path, SUM, copies=1)
    doubled = 2 * int(exam.answers()[0])
    run("grade", exam.out, write(tmp_path / "a.yaml", f"student: a\npaper: 1\nanswers:\n  1: {doubled}\n"))
    assert "quizgen grade" in exam.rekey(SUM | {"answer": "2 * n", "points": "3"})
    run("grade", exam.out)
    assert float(read_csv(exam.out / "results/grades.csv")[0]["points"]) == 3


def test_a_dry_run_writes_nothing(tmp_path):
    exam = Exam(tmp_path, WRONG)
    before = files(exam.out)
    assert "6 of 6 keys changed" in exam.rekey(BAYES, "--dry-run")
    assert files(exam.out) == before
    assert not any((exam.out / "instructor/backups").glob("*/"))


@pytest.mark.parametrize(
    ("text", "new_text", "factor"),
    [
        ("Take {{ n }}.", "Take {{ n }}.", 3),
        ("Take {{ n }}.", "Now take {{ n }}.", 3),
        ("Take {{ m }}.", "Take {{ m }}.", 2),
        ("Take {{ m + 1 }}.", "Now take {{ m + 1 }}.", 2),
        ("Take {{ m }}.", "Take it.", 2),
    ],
)
def test_a_derived_param_is_recomputed_unless_it_was_seen(tmp_path, text, new_text, factor):
    def question(formula, text):
        return SUM | {"params": SUM["params"] | {"m": formula}, "text": text, "answer": "m"}

    exam = Exam(tmp_path, question("2 * n", text))
    output = exam.rekey(question("3 * n", new_text), *["--question", "q1"] * (text != new_text))
    assert exam.answers() == [str(factor * int(variant.params["n"])) for variant in exam.variants()]
    assert ("Students saw the old value of 'm'" in output) == (factor == 2)


def test_a_story_is_known_by_what_students_read(tmp_path):
    def question(*stories):
        items = [{"word": word, "value": value} for word, value in stories]
        return {
            "params": {"ask": items},
            "text": "Write {{ ask.word }}.",
            "answer": "ask.value",
            "as": "count",
        }

    exam = Exam(tmp_path, question(("seven", "12"), ("twelve", "7")))
    exam.rekey(question(("twelve", "12"), ("seven", "7")))
    right = [{"seven": "7", "twelve": "12"}[variant.params["ask"]["word"]] for variant in exam.variants()]
    assert exam.answers() == right
    assert set(right) == {"7", "12"}
    exam.rekey(question(("nine", "9"), ("sveen", "7"), ("twelve.", "12")))
    reworded = question(("a dozen", "12"), ("seven", "7"))
    assert "which item of 'ask'" in exam.rekey(reworded, status=1)
    assert "0 of 6 keys changed" in exam.rekey(reworded, "--question", "q1")
    for other in ("thirteen", "twelwe"):
        exam.rekey(question(("seven", "7"), (other, "13")), "--question", "q1", status=1)
    assert "which item of 'ask'" in exam.rekey(question(("twelve!", "7"), ("seven!", "12")), status=1)
    assert exam.answers() == right


def test_an_item_that_is_gone_never_takes_a_similar_ones_fields(tmp_path):
    def question(*sizes, **more):
        items = [{"n": n, "thing": "pens", **dict.fromkeys(more, f"{n}0")} for n in sizes]
        text = "Count {{ s.n }} {{ s.thing }}."
        return {"params": {"s": items}, "text": text, "answer": more.get("k", "s.n"), "as": "count"}

    exam = Exam(tmp_path, question("11", "25"))
    issued = exam.answers()
    assert set(issued) == {"11", "25"}
    assert "old value of 's'" in exam.rekey(question("12", "25"))
    assert "which item of 's'" in exam.rekey(question("12", "25", k="s.k"), "--question", "q1", status=1)
    assert exam.answers() == issued


def test_naming_a_question_pairs_no_choice_by_its_position(tmp_path):
    exam = Exam(tmp_path, choices("More", "Less", right=["More"]), copies=1)
    assert "printed as" in exam.rekey(choices("More", "Equal", right=["Equal"]), "--question", "q1", status=1)
    assert right_texts(exam.variants()[0]) == ["More"]


def test_ranges_and_requirements_no_longer_count(tmp_path):
    exam = Exam(tmp_path, SUM)
    old = exam.answers()
    params = {"n": {"from": "100", "to": "200"}, "extra": "5"}
    exam.rekey(SUM | {"params": params, "require": ["n > 150"], "answer": "n + extra"})
    assert exam.answers() == [str(int(answer) + 5) for answer in old]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"params": BAYES["params"] | {"k": ["1", "2"]}}, "'k' is new and drawn"),
        ({"type": "choice"}, "issued as type 'number'"),
        ({"as": "percent"}, "as: probability"),
        ({"id": "other"}, "no longer has the question 'q1'"),
        ({"given": BAYES["given"] | {"P(ill)": "1 + share"}}, "impossible on every paper"),
    ],
)
def test_a_bank_that_no_longer_fits_is_refused(tmp_path, change, reason):
    exam = Exam(tmp_path, BAYES)
    before = files(exam.out)
    assert reason in exam.rekey(BAYES | change, status=1)
    assert files(exam.out) == before


def test_changed_parts_are_refused(tmp_path):
    first, second = ({"text": f"Times {k}?", "answer": f"{k} * n"} for k in (2, 3))
    question = {"params": SUM["params"], "text": SUM["text"]}
    exam = Exam(tmp_path, question | {"parts": [first, second]})
    assert "another order" in exam.rekey(question | {"parts": [second, first]}, status=1)
    assert "2 then, 3 now" in exam.rekey(question | {"parts": [first, second, first]}, status=1)


def test_papers_with_impossible_givens_get_full_credit_until_put_right(tmp_path):
    exam = Exam(tmp_path, BAYES, copies=12)
    before = files(exam.out / "instructor")
    exam.rekey(BAYES | {"given": BAYES["given"] | {"P(ill)": "share + 81.5%"}})
    voided = [int(variant.params["share"][:-1]) > 18 for variant in exam.variants()]
    assert [answer == "full credit" for answer in exam.answers()] == voided
    assert set(voided) == {True, False}
    exam.rekey(BAYES)
    assert {**files(exam.out / "instructor"), JOURNAL: None} == {**before, JOURNAL: None}


def reads_as(text, answer):
    units_off = abs(Fraction(text) - answer) * 10 ** len(text.partition(".")[2])
    return units_off <= 0.5 or (units_off < 1 and abs(Fraction(text) / answer - 1) <= 0.1)


def test_a_choice_that_is_finer_than_the_key_must_fit_to_its_last_place(tmp_path):
    question = {
        "params": {"k": {"from": "2", "to": "5"}, "rate": {"from": "1", "to": "4", "step": "0.1"}},
        "text": "What is the chance of {{ k }} calls in two hours, at {{ rate }} an hour?",
        "type": "choice",
    }
    exam = Exam(tmp_path, question | {"answer": "poisson(k, rate)"}, copies=60)
    exam.rekey(question | {"answer": "poisson(k, 2 * rate)"})
    near_misses = 0
    for variant in exam.variants():
        k, mean = int(variant.params["k"]), 2 * float(variant.params["rate"])
        answer, [part] = Fraction(math.exp(-mean) * mean**k / math.factorial(k)), variant.parts
        texts = [text for (text,) in part.prompt.choices]
        assert right_texts(variant) == [text for text in texts if reads_as(text, answer)]
        near_misses += part.voided and any(abs(Fraction(t) - answer) < part.number.unit for t in texts)
    assert near_misses


def test_generated_choices_are_judged_as_printed(tmp_path):
    # With so many false alarms, the joint is near enough to the answer to be offered.
    given = BAYES["given"] | {"P(positive | not ill)": "50%"}
    question = BAYES | {"type": "choice", "given": given, "text": BAYES["text"].replace("10%", "50%")}
    exam = Exam(tmp_path, question, copies=30)
    exam.rekey(question | {"answer": "P(ill and positive)"})
    for variant in exam.variants():
        [part] = variant.parts
        share, hit = (Fraction(variant.params[name][:-1]) / 100 for name in ("share", "hit"))
        near = [text for (text,) in part.prompt.choices if reads_as(text, share * hit)]
        assert right_texts(variant) == near
        assert part.voided == (not near)
        assert "joint" not in [choice.mistake for choice in part.choices]
    assert {variant.parts[0].voided for variant in exam.variants()} == {True, False}
    assert "conditional-for-joint" in {c.mistake for v in exam.variants() for c in v.parts[0].choices}


def test_written_choices_pair_by_text_through_reordering_and_typos(tmp_path):
    exam = Exam(tmp_path, choices("The prior", "The postrior", "The likelihood", right=["The prior"]))
    output = exam.rekey(choices("The likelihood", "The prior", "The posterior", right=["The posterior"]))
    assert "'The postrior' is now 'The posterior'" in output
    assert [right_texts(variant) for variant in exam.variants()] == [["The postrior"]] * 6


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("It is teh prior", "It is the prior."),
        ("The events are independant", "The events are independent"),
        ("the false positve rate, 5%", "The false-positive rate: 5%"),
    ],
)
def test_a_respelled_choice_keeps_its_place(tmp_path, old, new):
    exam = Exam(tmp_path, choices(old, "Unknown", right=["Unknown"]), copies=1)
    exam.rekey(choices(new, "Unknown", right=[new]))
    assert [right_texts(variant) for variant in exam.variants()] == [[old]]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("It is 0.25", "It is 0.35"),
        ("It is 0.25", "It is not 0.25"),
        ("It is 0.25", "It is -0.25"),
        ("It is 0.25", "Something else"),
        ("The events are dependent", "The events are independent"),
        ("The disease is now more likely", "The disease is now less likely"),
        ("The posterior will increase", "The posterior will decrease"),
        ("It is found in either urn", "It is found in neither urn"),
        ("It holds if they are disjoint", "It holds only if they are disjoint"),
        ("There are eight of them", "There are eighty of them"),
        ("The chance of A ∩ B", "The chance of A ∪ B"),
        ("The urn holds none of them", "The urn holds nine of them"),
        ("这两个事件是相互独立的", "这两个事件不是相互独立的"),
    ],
)
def test_a_choice_with_another_meaning_is_never_paired(tmp_path, old, new):
    exam = Exam(tmp_path, choices(old, "Unknown", right=[old]), copies=1)
    assert f"printed as '{old}'" in exam.rekey(choices(new, "Unknown", right=[new]), status=1)


def test_a_voided_part_shows_in_every_key(tmp_path):
    from pypdf import PdfReader

    exam = Exam(tmp_path, choices("One", "Two", right=["One"]), copies=1, formats="pdf")
    (exam.out / "students/1.pdf").unlink()
    assert "No printed choice is right" in exam.rekey(choices("One", "Two", "Six", right=["Six"]))
    assert exam.answers() == ["full credit"]
    for name in ("key.pdf", "solutions/1.pdf"):
        assert "full credit" in " ".join(
            PdfReader(exam.out / "instructor" / name).pages[0].extract_text().split()
        )
    assert not files(exam.out / "students")


def test_an_exam_with_a_pool_a_type_and_credit_that_has_moved(tmp_path):
    def exam_in(folder, answer, **settings):
        write_bank(folder, *[SUM | {"answer": answer}] * 3)
        questions = [{"id": "q1", "type": "choice"}, {"pick": "1", "from": ["q2", "q3"]}]
        exam = {"title": "T", "banks": ["bank.yaml"], "shuffle": "true", "questions": questions}
        return write(folder / "exam.yaml", json.dumps(exam | settings))

    out, first = tmp_path / "out", exam_in(tmp_path / "a", "n")
    run("generate", first, "--copies", 8, "--seed", "1", "--format", "quiz", "--out", out)
    first.unlink()
    assert f"no longer at {first}" in run("rekey", out, status=1).stderr
    moved = exam_in(tmp_path / "b", "n + 1000", credit={"few-digits": "50%"})
    assert "from the default to 50%" in run("rekey", out, moved).stdout
    assert ExamFolder(out).read_key().credit == {"few-digits": Fraction(1, 2)}
    for row in read_csv(out / "instructor/key.csv"):
        assert row["answer"] == "full credit" if row["question"] == "q1" else int(row["answer"]) > 1000
    assert "already agrees" in run("rekey", out).stdout


def test_a_busy_folder_is_left_alone(tmp_path):
    exam = Exam(tmp_path, WRONG)
    with ExamFolder(exam.out).locked():
        assert "Another quizgen" in exam.rekey(BAYES, status=1)


@pytest.mark.parametrize("swaps", range(8))
def test_running_again_finishes_an_interrupted_run(tmp_path, monkeypatch, swaps):
    exam = Exam(tmp_path, WRONG, copies=2)
    old, swap, allowed = exam.variants(), Path.replace, iter(range(swaps))

    def failing(path, target):
        if next(allowed, None) is None:
            raise OSError(28, "No space left on device")
        return swap(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        exam.rekey(BAYES, status=1)
    meanwhile = exam.variants()
    exam.rekey(BAYES)
    assert meanwhile in (old, exam.variants())
    assert exam.answers() == [variant.parts[0].answer_text() for variant in exam.variants()]
    for number, answer in enumerate(exam.answers(), 1):
        assert f"Key: {answer}" in (exam.out / f"instructor/solutions/{number}.md").read_text("utf-8")
    [backup] = (exam.out / "instructor/backups").glob("*/")
    assert [paper.variants[0] for paper in ExamFolder(backup).read_papers()] == old
    run("generate", exam.bank, "--copies", 3, "--out", exam.out)


def test_the_unit_stays_and_a_mistake_within_it_is_reported(tmp_path):
    question = SUM | {"as": "number", "mistakes": {"slip": {"value": "n + 1"}}}
    exam = Exam(tmp_path, question)
    output = exam.rekey(question | {"answer": "n + 0.995", "digits": "4", "tolerance": "0.02"})
    assert "'slip' is too near" in output
    assert "'digits' has changed" in output
    for variant in exam.variants():
        key = variant.parts[0].number
        assert (key.places, key.tolerance, key.mistakes) == (2, Fraction(1, 50), ())


def test_each_of_several_right_choices_counts(tmp_path):
    exam = Exam(tmp_path, choices("One", "Two", "Six", right=["One"]) | {"order": "fixed"}, copies=1)
    corrected = [{"text": "One", "correct": "1 < 2"}, {"text": "Two", "correct": "2 < 3"}, {"text": "Six"}]
    assert "More than one printed choice" in exam.rekey({"choices": corrected})
    assert exam.answers() == ["AB"]
