"""What a box's reading settles, and what it leaves to a person."""

import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.desk.serving import ESSAY
from tests.scans.devices import as_pdf, photographed, save_pdf, save_photo, scanned
from tests.scans.hall import ANN, BOB, CHOICES, QUESTIONS, RIGHT, Hall
from tests.support import run, write_bank


@pytest.fixture
def hall():
    return Hall()


def test_right_answers_and_clear_ticks_are_settled_and_the_rest_wait(hall):
    ann, bob = hall.script(ANN), hall.script(BOB, {"1": "0.36", "2": "C"})
    printed = hall.grade(
        hall.scan(bob.sheets[1], *ann.sheets, bob.sheets[0], upside_down=True), "--feedback", "full"
    )
    assert "4 scanned pages" in printed
    assert hall.grades()[ANN] == ("3", "graded")
    assert hall.answers(BOB) == {"1": ("0.36", "pending"), "2": ("C", "wrong"), "3": ("", "blank")}
    assert hall.grades()[BOB][1] == "review"
    assert (hall.folder / f"results/feedback/{ANN}.html").read_text(encoding="utf-8").count(
        '<img class="scan"'
    ) == 3
    assert "scans.pdf, with 4 scanned pages" in run("history", hall.folder, BOB).stdout


def crossed_out(script):
    script.hand.cross_out(script.place("1")[0], *script.hand.answer(*script.place("1"), "0.75"))


def over_the_frame(script):
    sheet, frame = script.place("1")
    script.hand.write(sheet, frame["x"] + 3, frame["y"] + 6.5, "0.75", 6)


def struck_in_pencil(script):
    left, top, right, bottom = script.hand.answer(*script.place("1"), "0.75")
    script.hand.ink = 0.25
    script.hand.stroke(script.place("1")[0], (left - 0.5, (top + bottom) / 2), (right, (top + bottom) / 2))


def running_on(script):
    sheet, frame = script.place("1")
    script.hand.answer(sheet, frame, "0.75")
    script.hand.write(sheet, frame["x"] + frame["width"] + 1.5, frame["y"] + 2, "1")


def two_values(script):
    sheet, frame = script.place("1")
    for x, text in (1, "0.75"), (31, "1"):
        script.hand.write(sheet, frame["x"] + x, frame["y"] + 3, text, 4)


def negative(script):
    script.hand.answer(*script.place("1"), "-0.75")


def only_working(script):
    script.hand.working(script.place("1")[0], script.place("1")[1]["y"] - 30)


def beside_the_frame(script):
    sheet, frame = script.place("1")
    script.hand.write(sheet, frame["x"] + 5, frame["y"] + 11.5, "0.75", 4)


def covered(script):
    sheet, frame = script.place("1")
    sheet[round(10 * frame["y"]) - 20 :, round(10 * frame["x"]) - 20 :][:150] = 255


@pytest.mark.parametrize(
    "write",
    [
        crossed_out,
        struck_in_pencil,
        running_on,
        over_the_frame,
        two_values,
        negative,
        only_working,
        beside_the_frame,
        covered,
    ],
)
def test_a_doubtful_frame_goes_to_a_person(hall, write):
    write(script := hall.script(ANN, {"2": "B", "3": "0.2"}))
    hall.grade(hall.scan(*script.sheets))
    assert hall.answers(ANN)["1"][1] == "pending"


@pytest.mark.parametrize(("ticks", "filled"), [("AB", None), ("A", 1), ("", 1)])
def test_doubtful_ticks_go_to_a_person(hall, ticks, filled):
    script = hall.script(ANN, RIGHT | {"2": ticks})
    if filled:
        script.hand.fill(*script.place("2", filled))
    hall.grade(hall.scan(*script.sheets))
    assert hall.answers(ANN)["2"][1] == "pending"


MARKS_THAT_ARE_NO_TICK = {
    "scribble": [(step * 1.3 - 1, 5.5 if step % 2 else -0.5) for step in range(6)],
    "dust": [(2.3, 2.3), (2.6, 2.6)],
    "streak": [(2.5, -40), (2.5, 40)],
    "row struck out": [(-4, 2.5), (25, 2.5)],
}


@pytest.mark.parametrize("mark", MARKS_THAT_ARE_NO_TICK)
def test_other_marks_in_a_tick_box_go_to_a_person(hall, mark):
    script = hall.script(ANN, {})
    sheet, box = script.place("2", 1)
    script.hand.stroke(sheet, *((box["x"] + x, box["y"] + y) for x, y in MARKS_THAT_ARE_NO_TICK[mark]))
    hall.grade(hall.scan(*script.sheets))
    assert hall.answers(ANN)["2"][1] == "pending"


def test_several_ticks_are_read_where_several_may_be_right():
    hall = Hall(
        questions=[
            {
                "type": "multiple",
                "choices": [*CHOICES[1:], {"text": "Four", "correct": True}],
                "order": "fixed",
            }
        ]
    )
    hall.grade(hall.scan(*hall.script(ANN, {"1": "AC"}).sheets))
    assert hall.answers(ANN) == {"1": ("AC", "right")}


def test_faint_pencil_is_read_in_grey_and_never_taken_for_blank(hall):
    scripts = [hall.script(student, {"2": "B"}) for student in (ANN, BOB)]
    for script in scripts:
        script.hand.ink = 0.2
        script.hand.answer(*script.place("1"), "0.75")
    hall.grade(hall.scan(*scripts[0].sheets), hall.scan(*scripts[1].sheets, name="fax.pdf", bilevel=True))
    assert (hall.answers(ANN)["1"], hall.answers(BOB)["1"]) == (("0.75", "right"), ("", "pending"))


def test_a_grey_scan_with_whitened_paper_may_have_lost_pencil_too(hall):
    script = hall.script(ANN, {"1": "0.75", "2": "B"})
    script.hand.ink = 0.2
    script.hand.answer(*script.place("3"), "0.20")
    pages = (scanned(sheet, hall.random).point(lambda level: 1.25 * level) for sheet in script.sheets)
    hall.grade(save_pdf(map(as_pdf, pages), Path("scans.pdf")))
    assert hall.answers(ANN)["3"][1] == "pending"


@pytest.mark.parametrize("way", ["corrections", "review line", "sheet"])
def test_a_pending_reading_is_settled_without_a_browser(hall, way):
    hall.grade(hall.scan(*hall.script(ANN, RIGHT | {"1": "0.15"}).sheets))
    if way == "corrections":
        hall.correct(f'students: {{"{ANN}": {{answers: {{1: 0.75}}}}}}')
    elif way == "review line":
        hall.paste(1, ANSWER="3/4")
    hall.grade(*[hall.sheet(f"{ANN},0.75", header="student,1")] * (way == "sheet"))
    assert hall.grades()[ANN] == ("3", "graded")


def test_a_sheet_that_contradicts_a_settled_reading_is_questioned(hall):
    hall.grade(hall.scan(*hall.script(ANN).sheets), hall.sheet(f"{ANN},0.57", header="student,1"))
    assert "reads as '0.75', but sheet.csv row 2 has '0.57'" in hall.review()
    hall.paste(0)
    hall.grade()
    assert hall.grades()[ANN] == ("3", "graded")


def test_a_new_key_unsettles_what_is_no_longer_right(hall):
    hall.grade(hall.scan(*hall.script(ANN).sheets))
    run("rekey", hall.folder, write_bank(Path(), QUESTIONS[0] | {"answer": "1/4"}, *QUESTIONS[1:]))
    hall.grade()
    assert hall.answers(ANN)["1"] == ("0.75", "pending")


def test_a_written_part_waits_for_its_marker():
    hall = Hall(questions=[ESSAY])
    script = hall.script(ANN, {})
    script.hand.working(script.sheets[0], 90)
    hall.grade(hall.scan(*script.sheets))
    assert "waiting for its points" in hall.review()


@pytest.mark.parametrize(
    "kind", ["photos", "png", "tiff", "zip", "letter on a4", "torn corner", "large print"]
)
def test_pages_are_read_however_they_come(kind):
    hall = Hall(*{"letter on a4": ("--paper", "letter"), "large print": ("--font-size", 20)}.get(kind, ()))
    sheets = hall.script(ANN).sheets
    if kind == "torn corner":
        sheets[0][-260:, :260] = sheets[1][:260, -260:] = 255
    images = [
        scanned(sheet, hall.random, 150, shrink=0.93 if kind == "letter on a4" else 1) for sheet in sheets
    ]
    if kind == "photos":
        paths = [
            save_photo(photographed(one, hall.random), Path(f"photos/{n}.JPG")).parent
            for n, one in enumerate(sheets)
        ][:1]
    elif kind == "tiff":
        images[0].save("pages.tif", save_all=True, append_images=images[1:])
        paths = ["pages.tif"]
    elif kind == "zip":
        with zipfile.ZipFile("pages.zip", "w") as archive:
            archive.write(hall.scan(*sheets))
        paths = ["pages.zip"]
    else:
        paths = [f"{n}.png" for n in range(len(images))]
        for image, path in zip(images, paths, strict=True):
            image.transpose(Image.Transpose.ROTATE_270).convert("RGBA").save(path, compress_level=1)
    hall.grade(*paths)
    assert hall.grades()[ANN] == ("3", "graded")


def test_pages_that_were_printed_before_a_new_layout_are_still_read(hall):
    script = hall.script(ANN)
    run("generate", hall.bank, "--out", hall.folder, "--font-size", 14)
    hall.grade(hall.scan(*script.sheets))
    assert hall.grades()[ANN] == ("3", "graded")


def test_a_page_is_read_once_and_a_copy_needs_no_scanner(hall, monkeypatch):
    copy = Path(shutil.copytree(hall.folder, "copy"))
    hall.grade(scans := hall.scan(*hall.script(ANN).sheets))
    monkeypatch.setattr("quizgen.scanning.pages.read_page", lambda *_: pytest.fail("read again"))
    hall.grade(scans, shutil.copy(scans, "renamed.pdf"))
    assert hall.grades()[ANN] == ("3", "graded")
    run("grade", copy, hall.folder, "--feedback", "full")
    assert '<img class="scan"' in (copy / f"results/feedback/{ANN}.html").read_text(encoding="utf-8")


def test_without_the_extra_grade_says_how_to_get_it_and_reads_them_later(hall, monkeypatch):
    scans = hall.scan(*hall.script(ANN).sheets)
    with monkeypatch.context() as patch:
        patch.setattr("quizgen.exam.intake.scans.find_spec", lambda _: None)
        assert 'pip install ".[scan]"' in run("grade", hall.folder, scans).output
    hall.grade()
    assert (hall.grades()[ANN], hall.review()) == (("3", "graded"), "")
