"""Answers that are written in the cells of a table."""

import pytest

from tests.scans.hall import ANN, BOB, Hall
from tests.topics.test_hidden_cells import QUESTION

RIGHT = {"1a": "46", "1b": "212", "1c": "12"}


@pytest.mark.parametrize("space", [1, 24])  # with much room, later parts start on pages after the table's
def test_each_cell_is_read_as_its_own_part(space):
    hall = Hall(questions=[QUESTION | {"parts": [part | {"space": space} for part in QUESTION["parts"]]}])
    ann, bob = hall.script(ANN, RIGHT), hall.script(BOB, {"1b": "212", "1c": "12"})
    a, b, c = (ann.place(number)[1] for number in RIGHT)
    assert (a["x"], b["y"], b["page"], len(ann.sheets) > 1) == (c["x"], c["y"], 1, space == 24)
    hall.grade(hall.scan(*ann.sheets, *bob.sheets))
    assert hall.answers(ANN) == {number: (text, "right") for number, text in RIGHT.items()}
    assert hall.answers(BOB) == hall.answers(ANN) | {"1a": ("", "blank")}
    assert hall.review() == ""


def test_a_table_with_no_room_for_frames_leaves_them_below():
    ann = Hall("--font-size", "24", questions=[QUESTION]).script(ANN, {})
    assert len({ann.place(number)[1]["x"] for number in RIGHT}) == 1
