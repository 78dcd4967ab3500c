"""The web paper in Chromium, with the network off."""

import re
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from quizgen.classfiles.answer_files import answer_file_text, read_answer_file
from quizgen.records.document import DisplayMath, Math
from quizgen.records.marks import Submission
from quizgen.records.paper import Language
from quizgen.rendering.html.paper import paper_html
from tests.support import read_csv, run, write, write_bank
from tests.terminal.papers import QUESTIONS, paper, words

MARKUP = """</style></script><img src=x onerror="alert(1)"> <!-- '{{ 1 }}' &amp; $& {total}"""
SHARED = {"name": "3", "student": None, "student_name": ""}


def page_file(file="mine.html", **changes):
    return write(Path(file), paper_html(paper(**changes)))


def save(page):
    with page.expect_download() as event:
        page.get_by_role("button", name="Save answers").click()
    path = Path("downloads", event.value.suggested_filename)
    event.value.save_as(path)
    return path


def answer(page, number):
    return page.get_by_label(f"Answer {number}", exact=True)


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
    kinds = page.evaluate(
        "Object.fromEntries([...document.querySelectorAll('[name]')].map(f => [f.name, f.type]))"
    )
    assert {"radio", "checkbox", "text"} <= set(kinds.values())
    for row in key:
        field = f"[name='{row['number']}']"
        if kinds[row["number"]] in ("radio", "checkbox"):
            for letter in row["answer"]:
                page.locator(f"{field}[value={letter}]").press("Space")
        else:
            page.fill(field, row["answer"])
    page.reload()
    saved = save(page)

    run("take", "exam/students/00246.quiz", input="".join(row["answer"] + "\n" for row in key))
    from_page, from_take = (
        re.sub(rb"[0-9:T-]{19}", b"", path.read_bytes()) for path in (saved, Path(saved.name))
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
    page.get_by_label("Student id").fill("0o7")
    answer(page, 1).fill(typed)
    run("grade", "exam", save(page))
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
    written = page.evaluate("answers => answerFile(paper, 'id', answers, 'now')", answers)
    stripped = {number: text.strip() for number, text in answers}
    assert written == answer_file_text(Submission("", "id", stripped, None, "7f3a9c", "now"))
    assert page.evaluate(r"quoted('a\ud83c')") == '"a\ufffd"'


@pytest.mark.parametrize(
    ("zone", "first", "second"),
    [
        ("UTC", "2026-01-01T02:00:00+00:00", "2026-01-01T02:30:00+00:00"),
        ("America/St_Johns", "2025-12-31T22:30:00-03:30", "2025-12-31T23:00:00-03:30"),
        ("Asia/Kathmandu", "2026-01-01T07:45:00+05:45", "2026-01-01T08:15:00+05:45"),
    ],
)
def test_the_file_says_when_its_answers_were_saved(visit, zone, first, second):
    page = visit(page_file())
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    times = []
    for minute, response in [(0, "1/8"), (10, "1/8"), (30, "1/9")]:
        page.clock.set_fixed_time(datetime(2026, 1, 1, 2, minute, tzinfo=UTC))
        answer(page, "2a").fill(response)
        times.append(read_answer_file(save(page).read_bytes(), "").saved)
    assert times == [first, first, second]


def test_the_keyboard_alone_answers_clears_and_saves(visit):
    page = visit(page_file())
    for key in ["Tab", "ArrowDown"]:
        page.keyboard.press(key)
    assert page.get_by_role("group", name="Answer 1").get_by_label("B back").is_checked()
    for key in ["Tab", "Enter", "Tab", *"1/8", "Enter"]:
        page.keyboard.press(key)
    assert page.inner_text("#answered") == "Answered: 1 of 4. Unanswered: 3."
    assert page.inner_text("#unanswered") == "Still without an answer: 1, 2b, 3"
    page.get_by_role("link", name="2b").press("Enter")
    page.keyboard.type("57%")
    with page.expect_download() as event:
        page.get_by_role("button", name="Save answers").press("Enter")
    answers = read_answer_file(event.value.path().read_bytes(), "").answers
    assert answers == {"1": "", "2a": "1/8", "2b": "57%", "3": ""}
    assert "mine.answers.yaml" in page.inner_text("#saved")
    answer(page, 3).fill("More")
    assert "changed since you saved" in page.inner_text("#saved")


def test_answers_outlive_the_tab_and_stay_with_their_paper(visit):
    first, stale = visit(page_file()), visit(page_file())
    answer(first, "2a").fill("0.5")
    answer(stale, "2b").fill("7%")
    first.close()
    stale.close()
    assert answer(visit(page_file("other.html", code="aaaaaa")), "2a").input_value() == ""
    again = visit(page_file())
    assert [answer(again, number).input_value() for number in ("2a", "2b")] == ["0.5", "7%"]
    again.on("dialog", lambda dialog: dialog.accept())
    again.get_by_role("button", name="Erase").click()
    assert again.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_shared_copy_needs_an_id_and_keeps_students_apart(visit):
    path = page_file("3.html", **SHARED)
    page = visit(path)
    answer(page, "2a").fill("0.5")
    page.get_by_role("button", name="Save answers").click()
    assert "Type your student id" in page.get_by_role("alert").inner_text()
    page.keyboard.type(" 00246 ")
    page.reload()
    assert save(page).read_text(encoding="utf-8").startswith('student: "00246"\npaper: "3"\ncode: "7f3a9c"')
    page.close()
    for student, expected in [("00777", ""), ("00246", "0.5")]:
        page = visit(path)
        assert answer(page, "2a").input_value() == ""
        page.keyboard.press("Tab")
        page.keyboard.type(f"{student}\n")
        assert answer(page, "2a").input_value() == expected


def test_blocked_storage_is_told_and_saving_still_works(visit):
    block = """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});"""
    page = visit(page_file(), before=block)
    assert "can't keep your answers" in page.get_by_role("alert").inner_text()
    answer(page, "2a").fill("0.5")
    assert '2a: "0.5"' in save(page).read_text(encoding="utf-8")


def test_names_and_wording_stay_text(visit):
    question = replace(QUESTIONS[0], text=words(MARKUP, Math(r"\text{<b>x</b>}")))
    language = Language({"paper.web-answered": MARKUP}, tag="de")
    people = {"name": MARKUP, "student": MARKUP, "student_name": MARKUP}
    page = visit(page_file(title=MARKUP, questions=(question,), language=language, **people))
    assert page.locator("img, math b").count() == 0
    assert page.inner_text("main").count(MARKUP) == 4
    assert page.inner_text("#answered") == MARKUP.replace("{total}", "1")
    assert page.get_attribute("html", "lang") == "de"
    assert read_answer_file(save(page).read_bytes(), "").student == MARKUP


def test_a_complement_has_a_bar_across_its_whole_width(visit):
    formulas = [r"\bar B", r"\overline{A \cup B}", "B"]
    page = visit(page_file(instructions=words(*map(Math, formulas))))
    page.evaluate("document.fonts.ready")
    assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
    barred = []
    for formula in page.locator("header math").all():
        picture = Image.open(BytesIO(formula.screenshot())).convert("L")
        columns, rows = range(picture.width), range(picture.height)
        longest = max(sum(picture.getpixel((x, y)) < 128 for x in columns) for y in rows)
        barred.append(longest >= picture.width - 3)
    assert barred == [True, True, False]


def test_long_formulas_wrap_on_a_phone_and_long_answers_print_whole(visit):
    latex = "P(A) = " + " + ".join([r"P(A \mid B) P(B)"] * 6)
    page = visit(page_file(instructions=(*words(Math(latex)), DisplayMath(latex))))
    page.set_viewport_size({"width": 320, "height": 600})
    assert page.evaluate(
        "[...document.querySelectorAll('math')].every(m => m.getBoundingClientRect().right <= 320)"
    )
    essay = "\n".join(f"Line {number}" for number in range(30))
    answer(page, 3).fill(essay)
    page.emulate_media(media="print")
    printed = page.inner_text("main")
    assert essay in printed
    assert "Save answers" not in printed


def test_no_line_starts_with_the_comma_after_a_formula(visit):
    page = visit(page_file(instructions=words("Given ", Math("x"), ", go on.")))
    page.add_style_tag(content="header p { width: 0; overflow-wrap: normal }")
    lines = page.locator("header p").first.evaluate(
        "p => p.offsetHeight / parseFloat(getComputedStyle(p).lineHeight)"
    )
    assert round(lines) == 4
