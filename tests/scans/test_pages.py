"""No page goes to the wrong student, or is lost unseen."""

from pathlib import Path

import cv2
import pytest
from PIL import Image
from pypdf import PdfWriter

from tests.scans.hall import ANN, BOB, CARA, RIGHT, ROSTER, Hall

WRONG_TICK = RIGHT | {"2": "A"}


@pytest.fixture
def hall():
    return Hall()


def test_a_missing_page_names_its_neighbour_and_may_come_later(hall):
    script = hall.script(ANN)
    hall.grade(hall.scan(*hall.script(BOB).sheets, script.sheets[0]))
    assert "Page 2 is missing. It belongs beside scans.pdf page 3." in hall.review()
    assert hall.answers(ANN)["3"] == ("", "pending")
    hall.grade(hall.scan(script.sheets[1], name="found.pdf"))
    assert hall.grades()[ANN] == ("3", "graded")


def test_a_page_that_is_scanned_twice_counts_once(hall):
    sheets = hall.script(ANN).sheets
    hall.grade(hall.scan(*sheets, sheets[0]), hall.scan(*sheets, name="again.pdf", dpi=300))
    assert hall.grades()[ANN] == ("3", "graded")


def test_a_late_scan_counts_as_late_unless_its_pages_came_in_on_time(hall):
    ann, bob = hall.script(ANN).sheets, hall.script(BOB).sheets
    hall.grade(hall.scan(*ann, bob[0]), hall.scan(*ann, name="ann_LATE_1_2_a.pdf", dpi=300))
    hall.grade(hall.scan(bob[1], name="bob_LATE_3_4_a.pdf"))
    late = {row["student"]: row["late"] for row in hall.table("grades")}
    assert (late[ANN], late[BOB]) == ("", "yes")


def test_a_person_picks_between_two_pages_that_differ(hall):
    hall.grade(hall.scan(*hall.script(ANN).sheets, hall.script(ANN, WRONG_TICK).sheets[0]))
    assert hall.grades()[ANN] == ("", "review")
    hall.paste(1)
    hall.grade()
    assert hall.grades()[ANN] == ("2", "graded")


def test_a_blank_print_never_displaces_a_written_page(hall):
    hall.grade(hall.folder / "instructor/print.pdf", hall.scan(*hall.script(ANN).sheets))
    assert (hall.grades()[ANN], hall.grades()[BOB][1]) == (("3", "graded"), "review")


def test_blank_backs_are_passed_over_and_a_written_one_is_shown(hall):
    first, second = hall.script(ANN, {"1": "0.75", "2": "B"}).sheets
    assert "(1 blank)" in hall.grade(hall.scan(first, hall.scrap(is_written=False), second, hall.scrap()))
    assert [row["problem"] for row in hall.table("review")] == [
        "This reads as blank. The answer may be in the working."
    ]


def test_punched_holes_and_print_that_shows_through_are_not_writing(hall):
    sheets = []
    for front in hall.script(ANN, {"1": "0.75", "2": "B"}).sheets:
        back = (255 - 0.1 * (255 - cv2.GaussianBlur(front[:, ::-1], (0, 0), 2))).astype(front.dtype)
        for y in (1085, 1885):
            cv2.circle(front, (120, y), 30, 30, cv2.FILLED)
            cv2.circle(back, (1980, y), 30, 30, cv2.FILLED)
        sheets += [front, back]
    hall.grade(hall.scan(*sheets))
    assert (hall.grades()[ANN], hall.review()) == (("2", "graded"), "")


def test_an_extra_sheet_can_be_attached(hall):
    hall.grade(hall.scan(*hall.script(ANN, {"1": "0.75", "2": "B"}).sheets, hall.scrap()))
    assert f"no code that can be read. It follows a page of {ANN}'s." in hall.review()
    assert hall.grades()[ANN][1] == "review"
    hall.paste(1, NUMBER="3")
    hall.grade()
    assert [(row["number"], "working" in row["problem"]) for row in hall.table("review")] == [("3", True)]


def test_another_exams_page_and_one_with_a_single_code_go_to_review(hall):
    other, own = Hall(folder="other").script(ANN).sheets[0], hall.script(BOB).sheets[0]
    own[-300:] = 255
    hall.grade(hall.scan(other, own))
    assert "is another exam's" in hall.review()
    assert f"This is page 1 of paper {BOB}" in hall.review()
    assert {status for _, status in hall.grades().values()} == {"absent"}


def test_a_booklet_can_be_given_to_the_classmate_who_sat_it(hall):
    hall.grade(hall.scan(*hall.script(ANN).sheets))
    hall.correct(f'students: {{"{BOB}": {{use: scans.pdf page 1}}}}')
    hall.grade()
    assert (hall.grades()[ANN], hall.grades()[BOB]) == (("", "absent"), ("3", "graded"))


def test_a_confirmed_reading_is_questioned_when_its_page_is_replaced(hall):
    hall.grade(hall.scan(*hall.script(ANN, RIGHT | {"3": "0.5"}).sheets))
    hall.paste(0)
    hall.grade(hall.scan(hall.script(ANN).sheets[1], name="other.pdf"))
    hall.correct("ignore: [scans.pdf page 2]")
    hall.grade()
    assert "when it had other scanned pages" in hall.review()


def test_unnamed_booklets_are_matched_in_any_order_unless_in_doubt():
    hall = Hall("--copies", 3)
    sure, slipped = hall.script(1, id=ANN), hall.script(2, WRONG_TICK, id="8350")
    hall.grade(hall.scan(slipped.sheets[1], sure.sheets[1], slipped.sheets[0], sure.sheets[0]))
    assert (hall.grades()[ANN], hall.grades()[BOB]) == (("3", "graded"), ("", "review"))
    hall.paste(0)
    hall.grade()
    assert hall.grades()[BOB] == ("2", "graded")


def test_an_id_that_is_one_slip_from_a_classmates_is_never_certain():
    hall = Hall("--copies", 4, roster=ROSTER + "4077,Dan Day\n")
    hall.grade(hall.scan(*hall.script(1, id=ANN).sheets))
    assert hall.grades()[ANN] == ("", "review")


@pytest.fixture
def photocopied():
    hall = Hall("--copies", 1)
    answers = {ANN: RIGHT, BOB: WRONG_TICK, CARA: {"1": "0.75"}}
    return hall, [
        sheet for student, own in answers.items() for sheet in hall.script(1, own, id=student).sheets
    ]


@pytest.mark.parametrize("step", [1, -1])
def test_photocopies_are_grouped_in_scan_order(photocopied, step):
    hall, sheets = photocopied
    hall.grade(hall.scan(*sheets[::step]))
    assert hall.grades() == {ANN: ("3", "graded"), BOB: ("2", "graded"), CARA: ("1", "graded")}


def test_shuffled_photocopies_are_never_merged_unseen(photocopied):
    hall, sheets = photocopied
    hall.grade(hall.scan(*(sheets[at] for at in (0, 5, 2, 4, 1, 3))))
    assert {status for _, status in hall.grades().values()} == {"review"}


def test_a_photocopy_without_its_first_page_is_nobodys_yet(photocopied):
    hall, sheets = photocopied
    hall.grade(hall.scan(*sheets[:2], *sheets[3:]))
    assert "Page 2 of paper 1 came without its first page." in hall.review()
    assert hall.grades()[BOB][1] == "absent"


def test_a_double_feed_that_joins_two_photocopies_is_questioned(photocopied):
    hall, sheets = photocopied
    hall.grade(hall.scan(sheets[0], *sheets[3:]))
    assert f"No booklet was found for {BOB}." in hall.review()
    hall.paste(0)
    hall.grade()
    assert hall.review() == ""


def test_a_photocopied_page_that_comes_late_is_offered_to_whoever_lacks_it(photocopied):
    hall, sheets = photocopied
    hall.grade(hall.scan(sheets[0], *sheets[2:]), hall.scan(sheets[1], name="late.pdf"))
    hall.paste(0)
    hall.grade()
    assert hall.grades()[ANN] == ("3", "graded")


def test_a_faulty_file_goes_to_review_with_its_cause_and_stops_nothing(hall):
    good = hall.scan(*hall.script(ANN).sheets)
    Path("cut.pdf").write_bytes(good.read_bytes()[:2000])
    Path("empty.jpg").touch()
    Path("phone.heic").write_bytes(b"\0\0\0\x18ftypheic")
    (locked := PdfWriter(clone_from=good)).encrypt("secret")
    locked.write("locked.pdf")
    Image.new("1", (9000, 9000)).save("huge.png")
    Image.new("L", (8, 8)).save("icon.png")
    hall.grade("cut.pdf", "empty.jpg", "phone.heic", "locked.pdf", "huge.png", "icon.png", good)
    causes = {row["source"]: row["problem"] + row["fix"] for row in hall.table("review")}
    expected = {
        "cut.pdf": "damaged",
        "empty.jpg": "damaged",
        "phone.heic": "Export it as JPEG",
        "locked.pdf": "password",
        "huge.png": "70,000,000 pixels",
        "icon.png": "too small",
    }
    assert {name: cause in causes[name] for name, cause in expected.items()} == dict.fromkeys(causes, True)
    assert hall.grades()[ANN] == ("3", "graded")


def test_a_page_of_tables_is_neither_missed_nor_stray():
    hall = Hall(tables="normal, t")
    ann, bob = hall.script(ANN).sheets, hall.script(BOB).sheets
    assert len(ann) == 4
    hall.grade(hall.scan(*ann, *bob[:2]))
    assert hall.grades()[ANN] == hall.grades()[BOB] == ("3", "graded")
    assert hall.review() == ""
