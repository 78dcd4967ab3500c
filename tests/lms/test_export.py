import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from quizgen.authoring.exam import load_exam
from quizgen.checking.refusal import checked_variants
from quizgen.lms import SYSTEMS
from quizgen.lms.groups import draw_quiz
from quizgen.lms.markup import LmsWriter
from quizgen.records import document as doc
from tests.support import run, write, write_bank


def sum_question(count, **more):
    return {"params": {"n": {"from": 1, "to": count}}, "text": "{{ n }} + 1?", "answer": "n + 1", **more}


def exam_of(entries, questions=6, settings=""):
    write_bank(Path(), *(sum_question(20, text=f"{{{{ n }}}} + {k}?") for k in range(questions)))
    return str(write(Path("exam.yaml"), f"banks: [bank.yaml]\n{settings}\nquestions: {entries}"))


def exported(*arguments, to="moodle"):
    """What the command prints, on one line."""
    return " ".join(run("export", *arguments, "--to", to).stdout.split())


def members(exam):
    return [
        {one.question for one in group.variants}
        for group in draw_quiz(load_exam(exam), 2, "s", checked_variants).groups
    ]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_default_file_is_kept_out_of_git_and_the_steps_come_last(system):
    said = exported(write_bank(Path(), sum_question(80)), to=system)
    [file] = Path("output/lms").glob(f"bank-{system}.*")
    assert "50 variants of 1 question" in said and str(file) in said
    assert "*" in Path("output/lms/.gitignore").read_text(encoding="utf-8").splitlines()
    assert re.search(f"What differs.*Next, in {system.title()}: 1[.]", said)


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_a_seed_repeats_an_export(system):
    bank = write_bank(Path(), sum_question(10**6))
    for name, seed in {"a": ["--seed", "s"], "b": ["--seed", "s"], "c": [], "d": []}.items():
        exported(bank, "--variants", 3, "--out", name, *seed, to=system)
    a, b, c, d = (Path(name).read_bytes() for name in "abcd")
    assert a == b and len({a, c, d}) == 3
    assert not Path("output").exists()


@pytest.mark.parametrize("system", SYSTEMS)
def test_shuffling_is_mentioned_where_the_exam_asks_for_it(system):
    plain, shuffled = (
        exported(exam_of("[q1, q2]", settings=setting), "--variants", 1, to=system).lower().count("shuffl")
        for setting in ("", "shuffle: true")
    )
    assert shuffled > plain


def test_a_question_gives_every_variant_that_it_has_and_no_repeat():
    choices = [{"text": "Yes", "correct": True}, {"text": "No"}, {"text": "Perhaps"}]
    unseen = {"params": {"unused": {"from": 1, "to": 1000}}, "choices": choices}
    bank = write_bank(Path(), sum_question(49), unseen, sum_question(3, type="choice"), sum_question(50))
    groups = draw_quiz(load_exam(str(bank)), 50, "s", checked_variants).groups
    assert [len(group.variants) for group in groups] == [49, 1, 3, 50]
    assert all(len({one.text for one in group.variants}) == len(group.variants) for group in groups)
    assert "Fewer than 50 distinct variants were found of: q1 (49), q2 (1), q3 (3)." in exported(bank)


def test_a_pool_that_picks_two_is_split_evenly_and_says_so():
    exam = exam_of("[{pick: 2, from: [q1, q2, q3, q4, q5, q6]}]")
    first, second = members(exam)
    assert len(first) == len(second) == 3 and not first & second
    assert "the pool on line 3 is split" in exported(exam, "--variants", 1)


def test_overlapping_pools_keep_to_their_own_questions_and_share_none():
    groups = members(exam_of("[{pick: 1, from: [q1, q2, q3, q4]}, {pick: 2, from: [q1, q2]}, q4]"))
    assert (groups[0], groups[1] | groups[2], groups[3]) == ({"q3"}, {"q1", "q2"}, {"q4"})
    assert not any(first & second for first, second in combinations(groups, 2))


def test_a_pool_that_loses_nothing_is_not_reported():
    exam = exam_of("[{pick: 1, from: [q1, q2, q3]}, {pick: 2, from: [q4, q5]}]")
    assert "split" not in exported(exam, "--variants", 1)


def test_a_question_that_is_drawn_less_often_is_named():
    write_bank(Path(), sum_question(20), sum_question(2, text="1 + {{ n }}?"))
    exam = write(Path("exam.yaml"), "banks: [bank.yaml]\nquestions: [{pick: 1, from: [q1, q2]}]")
    assert re.search(r"drawn less often\. In: q2\b", exported(exam, "--variants", 10))


def test_a_faulty_question_keeps_the_earlier_export():
    earlier = write(Path("quiz.xml"), "earlier")
    bank = write_bank(Path(), sum_question(5, require=["n > 5"]))
    assert "bank.yaml" in run("export", bank, "--to", "moodle", "--out", earlier, status=1).stderr
    assert earlier.read_text(encoding="utf-8") == "earlier"


def test_out_never_replaces_a_file_of_another_kind():
    bank = write_bank(Path(), sum_question(2))
    before = bank.read_bytes()
    assert ".xml" in run("export", bank, "--to", "moodle", "--out", bank, status=1).stderr
    assert bank.read_bytes() == before
    exported(bank, "--out", ".")
    assert Path("bank-moodle.xml").is_file()


def written(*content):
    return LmsWriter({}, "").blocks((doc.Paragraph(content),))


def test_plain_text_never_becomes_math_or_markup():
    text = r"\(x\) \[y\] $$z$$$ costs $5 <b> & ]]> é $"
    paragraph = ElementTree.fromstring(written(text, "$\x01\uffff", doc.Code("$$")))
    assert "".join(paragraph.itertext()) == text + "$$$"
    assert not any(re.search(r"\\.|\$\$", piece) for piece in paragraph.itertext())


@pytest.mark.parametrize(
    "emoticon", ["(y)", "(n)", "(h)", "(heart)", "( )", "B-)", "8-)", ":(", ":-P", "|-."]
)
def test_notation_is_not_left_for_moodle_to_turn_into_an_emoticon(emoticon):
    text = f"P{emoticon} = 1"
    html = LmsWriter({"a.png": b""}, "").inlines((text, doc.Image("a.png", text)))
    paragraph = ElementTree.fromstring(f"<p>{html}</img></p>")
    assert emoticon not in html
    assert "".join(paragraph.itertext()) == paragraph.find("img").get("alt") == text


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"a<b \text{ and } 5\%", r"a&lt;b \text{ and } 5\%"),
        (r"x_\text{5\% off}", r"x_{\text{5}\%\text{ off}}"),
        (r"\text{\$5 \{a\}}", r"\text{\$5 \{a\}}"),
    ],
)
def test_math_is_written_as_mathjax_reads_it(latex, shown):
    assert written(doc.Math(latex)) == rf"<p>\({shown}\)</p>"


def test_pictures_become_files_and_tables_need_no_stylesheet():
    writer = LmsWriter({"a.png": b"used", "b.png": b"unused"}, "here/")
    table = doc.Table((("H",),), (((doc.Image("a.png", r"\(alt\)"),),),), "l")
    html = writer.blocks((table, doc.Tree("", (doc.Branch("ill", "0.1"),), "A tree.")))
    page = ElementTree.fromstring("<div>" + re.sub("(<img[^>]*)>", r"\1/>", html) + "</div>")
    picture, tree = (writer.files[image.get("src").removeprefix("here/")] for image in page.iter("img"))
    assert picture == b"used" and b">ill<" in tree and len(writer.files) == 2
    assert ["border:" in cell.get("style") for cell in page.iter() if cell.tag in ("td", "th")] == [True] * 2
    assert "\\(" not in html
