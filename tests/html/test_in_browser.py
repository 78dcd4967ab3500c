"""The web paper: answering, saving and printing."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from quizgen.classfiles.answer_files import answer_file_text, read_answer_file
from quizgen.records.document import DisplayMath, Math
from quizgen.records.marks import Submission
from quizgen.records.paper import Language
from tests.html.tabs import BLOCK_STORAGE, DOWN, ENTER, SHARED, TAB, page_file
from tests.support import read_csv, run, write, write_bank
from tests.terminal.papers import QUESTIONS, words

MARKUP = """</style></script><img src=x onerror="alert(1)"> <!-- '{{ 1 }}' &amp; $& {total}"""


def test_a_paper_answered_reloaded_and_saved_gets_full_marks(visit):
    write(Path("class.csv"), "id,name\n00246,Made-up Student\n")
    bank = write_bank(
        Path(),
        {"choices": [{"text": "Yes", "correct": True}, "No", "Maybe"]},
        {
            "type": "multiple",
            "choices": [{"text": "One", "correct": True}, {"text": "Two", "correct": True}, "Six"],
        },
        {"type": "true-false", "answer": "1 > 2"},
        {
            "parts": [
                {"text": "Find $p$.", "type": "number", "answer": "95/167", "as": scale}
                for scale in ("probability", "percent", "odds")
            ]
        },
    )
    run("generate", bank, "--roster", "class.csv", "--format", "quiz,html", "--out", "exam")
    key = read_csv(Path("exam/instructor/key.csv"))
    page = visit(Path("exam/students/00246.html"))
    kinds = dict(page.each(".part [name]", "[one.name, one.type]"))
    assert {"radio", "checkbox", "text"} <= set(kinds.values())
    for row in key:
        field = f"[name='{row['number']}']"
        if kinds[row["number"]] in ("radio", "checkbox"):
            for letter in row["answer"]:
                page.click(f"{field}[value={letter}]")
        else:
            page.type(field, row["answer"])
    page.reload()
    saved = page.save()

    run("take", "exam/students/00246.quiz", input="".join(row["answer"] + "\n" for row in key))
    from_page, from_take = (
        re.sub(rb"[0-9:T-]{19}", b"", path.read_bytes()) for path in (saved, Path("00246.answers.yaml"))
    )
    assert from_page == from_take
    run("grade", "exam", saved)
    [grade] = read_csv(Path("exam/results/grades.csv"))
    assert (grade["student"], grade["status"], grade["points"]) == ("00246", "graded", grade["possible"])


def test_any_typed_text_reaches_the_grader(visit, tmp_path):
    bank = write_bank(tmp_path, {"type": "written", "solution": "Any."})
    run("generate", bank, "--format", "html", "--out", "exam")
    page = visit(Path("exam/students/1.html"))
    typed = "a: \"b\" \\n # 'c'\n\n\t- 🎲 é\xa0\x01\x1b\x7f\x85\u2028\ufeff\uffff end"
    page.type("#student", "0o7" + ENTER)
    page.answer(1, typed)
    run("grade", "exam", page.save())
    [kept] = Path("exam/submissions").rglob("*.yaml")
    assert read_answer_file(kept.read_bytes(), "").answers == {"1": typed}
    [row] = read_csv(Path("exam/marks.csv"))
    assert row["student"] == "0o7"
    assert row["response"].startswith("a: \"b\" \\n # 'c'\n\n\t- 🎲 é")


def test_every_character_is_written_as_take_writes_it(visit):
    page = visit(page_file())
    codes = [*range(0x3100), 0xD7FF, 0xE000, 0xFEFF, 0xFFFD, 0xFFFE, 0xFFFF, 0x10000, 0x10FFFF]
    edges = [chr(code) for code in codes if chr(code).isspace() or code in (0, 0xFEFF, 0x200B)]
    texts = ["".join(map(chr, codes)), "", " ", *(f"{edge}x{edge}y{edge}" for edge in edges)]
    answers = [[str(number), text] for number, text in enumerate(texts, 1)]
    written = page.evaluate("answerFile({code: '7f3a9c'}, 'id', arguments[0], 'now')", answers)
    stripped = {number: text.strip() for number, text in answers}
    assert written == answer_file_text(Submission("", "id", stripped, None, "7f3a9c", "now"))
    assert page.evaluate(r"quoted('a\ud83c')") == '"a\ufffd"'


@pytest.mark.only_in("chromium")
@pytest.mark.parametrize(
    ("zone", "first", "second"),
    [
        ("UTC", "2026-01-01T02:00:00+00:00", "2026-01-01T02:30:00+00:00"),
        ("America/St_Johns", "2025-12-31T22:30:00-03:30", "2025-12-31T23:00:00-03:30"),
        ("Asia/Kathmandu", "2026-01-01T07:45:00+05:45", "2026-01-01T08:15:00+05:45"),
    ],
)
def test_the_file_says_when_its_answers_were_saved(visit, zone, first, second):
    page = visit(page_file(before="Date.now = () => window.clock"))
    page.emulate("setTimezoneOverride", timezoneId=zone)
    times = []
    for minute, response in [(0, "1/8"), (10, "1/8"), (30, "1/9")]:
        page.evaluate(
            "window.clock = arguments[0]", datetime(2026, 1, 1, 2, minute, tzinfo=UTC).timestamp() * 1000
        )
        page.answer("2a", response)
        times.append(read_answer_file(page.save().read_bytes(), "").saved)
    assert times == [first, first, second]


def test_the_keyboard_alone_answers_clears_and_saves(visit):
    page = visit(page_file())
    page.each("[value=A]", "one.focus()")
    page.press(DOWN)
    assert page.answers() == {"1": "B"}
    page.press(TAB + ENTER + TAB + "1/8" + ENTER)
    assert page.text("#answered") == "Answered: 1 of 4. Unanswered: 3."
    assert page.text("#unanswered") == "Still without an answer: 1, 2b, 3"
    page.press(TAB * 4 + ENTER + "57%")  # by the link to 2b
    page.press(TAB * 4 + ENTER)
    answers = read_answer_file(page.download().read_bytes(), "").answers
    assert answers == {"1": "", "2a": "1/8", "2b": "57%", "3": ""}


def test_answers_outlive_the_tab_and_stay_with_their_paper(visit):
    path = page_file()
    first, stale = visit(path), visit(path)
    first.answer("2a", "0.5")
    stale.answer("2b", "7%")
    first.save()
    first.close()
    stale.close()
    assert visit(page_file(code="aaaaaa")).answers() == {}
    again = visit(page_file())
    assert again.answers() == {"2a": "0.5", "2b": "7%"}
    again.click("#erase")
    again.send("AcceptAlert")
    assert again.evaluate("localStorage.length + sessionStorage.length") == 0


@pytest.mark.only_in("chromium")
def test_a_shared_copy_needs_an_id_and_keeps_students_apart(visit):
    path = page_file("3.html", **SHARED)
    page = visit(path)
    page.answer("2a", "0.5")
    page.click("#save")
    assert "Type your student id" in page.text("#no-id")
    page.press(" 00246 " + TAB)
    page.reload()
    assert page.save().read_text(encoding="utf-8").startswith('student: "00246"\npaper: "3"\ncode: "7f3a9c"')
    page.close()
    for student, expected in [("00777", {}), ("00246", {"2a": "0.5"})]:
        page = visit(path)
        assert page.answers() == {}
        page.type("#student", student + ENTER)
        assert page.answers() == expected


def test_blocked_storage_is_told_and_saving_still_works(visit):
    page = visit(page_file(before=BLOCK_STORAGE))
    assert "can't keep your answers" in page.text("#not-kept")
    page.answer("2a", "0.5")
    assert '2a: "0.5"' in page.save().read_text(encoding="utf-8")


def test_names_and_wording_stay_text(visit):
    question = replace(QUESTIONS[0], text=words(MARKUP, Math(r"\text{<b>x</b>}")))
    language = Language({"paper.web-answered": MARKUP}, tag="de")
    people = {"name": MARKUP, "student": MARKUP, "student_name": MARKUP}
    page = visit(page_file(title=MARKUP, questions=(question,), language=language, **people))
    assert page.each("img, math b", "one.tagName") == []
    assert page.text("main").count(MARKUP) == 4
    assert page.text("#answered") == MARKUP.replace("{total}", "1")
    assert page.each("html", "one.lang") == ["de"]
    assert read_answer_file(page.save().read_bytes(), "").student == MARKUP


def test_a_complement_has_a_bar_across_its_whole_width(visit):
    formulas = [r"\bar B", r"\overline{A \cup B}", "B"]
    page = visit(page_file(instructions=words(*map(Math, formulas))))
    barred = []
    for place in (1, 2, 3):
        picture = page.picture(f"header math:nth-of-type({place}) > *").convert("L")
        [(_, ground)] = sorted(picture.getcolors())[-1:]
        columns, rows = range(picture.width), range(picture.height)
        longest = max(sum(abs(picture.getpixel((x, y)) - ground) > 100 for x in columns) for y in rows)
        barred.append(longest >= 0.85 * picture.width)
    assert barred == [True, True, False]
    assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]


def test_long_formulas_wrap_on_a_phone(visit):
    latex = "P(A) = " + " + ".join([r"P(A \mid B) P(B)"] * 6)
    page = visit(page_file(instructions=(*words(Math(latex)), DisplayMath(latex))), width=320)
    assert max(page.each("math", "one.getBoundingClientRect().right")) <= 320


@pytest.mark.only_in("chromium")
def test_long_answers_print_whole(visit):
    page = visit(page_file())
    essay = "\n".join(f"Line {number}" for number in range(30))
    page.answer(3, essay)
    page.emulate("setEmulatedMedia", media="print")
    printed = page.text("main")
    assert essay in printed
    assert "Save answers" not in printed


def test_no_line_starts_with_the_comma_after_a_formula(visit):
    page = visit(page_file(instructions=words("Given ", Math("x"), ", go on.")))
    page.each("header .text p", "one.style = 'width: 0; overflow-wrap: normal; overflow: visible'")
    [lines] = page.each("header .text p", "one.offsetHeight / parseFloat(getComputedStyle(one).lineHeight)")
    assert round(lines) == 4
