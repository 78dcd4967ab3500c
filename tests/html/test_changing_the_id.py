"""Another id typed over the id on a shared paper."""

import pytest

from quizgen.classfiles.answer_files import read_answer_file
from tests.html.tabs import BACKSPACE, BLOCK_STORAGE, ENTER, ESCAPE, SHARED, TAB, page_file

ANNS = {"2a": "0.5", "3": "By Ann"}


@pytest.fixture
def sit(visit):
    """Opens the paper in a new tab, as a student who then gives these answers."""
    path = page_file("3.html", **SHARED)

    def sitting(student, answers=()):
        page = visit(path)
        if student:
            page.type("#student", student + ENTER)
        for number in answers:
            page.answer(number, answers[number])
        return page

    return sitting


def test_the_next_student_gets_an_empty_paper_and_the_first_keeps_hers(sit):
    page = sit("ann", ANNS)
    page.save()
    page.type("#student", "bob" + ENTER + ENTER)
    assert "typed under the id ann" in page.text("#whose")
    page.click("#whose-open")
    assert (page.answers(), page.text("#saved")) == ({}, "")
    page.answer("2b", "7%")
    saved = read_answer_file(page.save().read_bytes(), "")
    assert (saved.student, saved.answers) == ("bob", {"1": "", "2a": "", "2b": "7%", "3": ""})
    assert sit("ann").answers() == ANNS


def test_a_corrected_id_takes_the_answers_and_needs_a_new_save(sit):
    page = sit("anm", ANNS)
    page.save()
    page.type("#student", "ann" + TAB)
    assert page.text("#whose-replaces") == ""
    page.click("#whose-carry")
    page.reload()
    assert (page.each("#student", "one.value"), page.answers()) == (["ann"], ANNS)
    assert "Save again" in page.text("#saved")
    assert sit("anm").answers() == {}


def test_nothing_changes_until_the_question_is_answered(sit):
    page = sit("ann", ANNS)
    for keys in ("bob" + ENTER + ESCAPE, BACKSPACE + TAB, "bob"):
        page.type("#student", keys)
        if keys == "bob":
            page.reload()
        assert (page.each("#student", "one.value"), page.answers()) == (["ann"], ANNS)
    page.type("#student", "bob")
    page.each("#save", "one.click()")  # a phone may leave the focus in the field
    page.click("#whose-cancel")
    assert "not saved" in page.text("#saved")
    assert sit("bob").answers() == {}


@pytest.mark.only_in("chromium")
@pytest.mark.parametrize("first_id", ["bob", ""])
def test_a_kept_draft_is_replaced_only_after_a_warning(sit, first_id):
    sit("ann", ANNS).close()
    for button, expected in [("#whose-open", ANNS), ("#whose-carry", ANNS | {"2a": "0.9"})]:
        page = sit(first_id, {"2a": "0.9"})
        page.type("#student", "ann" + ENTER)
        assert "replaces the one kept under ann" in page.text("#whose")
        page.click(button)
        page.reload()
        assert page.answers() == expected


@pytest.mark.only_in("chromium")
def test_a_slip_into_a_classmates_id_cannot_take_her_draft_away(sit):
    sit("ann", ANNS).close()
    page = sit("ann")
    page.reload()
    page.type("#student", "anna" + ENTER)
    page.click("#whose-carry")
    assert sit("ann").answers() == ANNS


@pytest.mark.only_in("chromium")
def test_without_storage_the_first_students_answers_last_as_long_as_the_page(visit):
    page = visit(page_file(before=BLOCK_STORAGE, **SHARED))
    page.type("#student", "ann" + ENTER)
    page.answer("2a", "0.5")
    page.type("#student", "bob" + ENTER)
    page.click("#whose-open")
    assert page.answers() == {}
    page.type("#student", "Ann" + ENTER)
    assert page.answers() == {"2a": "0.5"}
