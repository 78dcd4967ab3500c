"""Another class's roster, given to a folder that has been graded."""

from pathlib import Path

import pytest

from tests.generate.exams import OUT, generate, roster_of, snapshot
from tests.support import run, write


def roster(known, new):
    return roster_of(*(f"fall{n}" for n in range(known)), *(f"spring{n}" for n in range(new)))


def graded_class(size, *options):
    generate("--roster", roster(size, 0), *options)
    run(
        "grade",
        OUT,
        write(Path("a.yaml"), f"student: fall0\n{'paper: 1' * bool(options)}\nanswers: {{1: 1}}"),
    )


def enrolled():
    return (OUT / "instructor/key.json").read_text("utf-8").count('"spring')


@pytest.mark.parametrize("options", [(), ("--copies", 2)])
@pytest.mark.parametrize(("size", "known", "new"), [(4, 1, 3), (4, 0, 2), (4, 2, 3), (20, 0, 3)])
def test_a_mostly_new_roster_is_refused(size, known, new, options):
    graded_class(size, *options)
    before = snapshot()
    message = generate("--roster", roster(known, new), status=1).stderr
    assert all(way in message for way in ("another term", "--out", "--force", "the whole class"))
    assert snapshot() == before


@pytest.mark.parametrize(("size", "known", "new"), [(4, 0, 1), (20, 0, 2), (4, 3, 9), (20, 4, 4)])
def test_late_students_are_added(size, known, new):
    graded_class(size)
    generate("--roster", roster(known, new))
    assert enrolled() == new


def test_another_section_is_added_before_grading():
    generate("--roster", roster(4, 0))
    generate("--roster", roster(0, 5))
    assert enrolled() == 5


def test_force_starts_the_new_term_ungraded():
    graded_class(4)
    generate("--roster", roster(1, 3), "--force")
    generate("--roster", roster(0, 9))
    assert enrolled() == 9


def test_graded_copies_get_their_first_roster():
    generate("--copies", 2)
    run("grade", OUT, write(Path("a.yaml"), "student: spring0\npaper: 1\nanswers: {1: 1}"))
    generate("--roster", roster(0, 5), "--copies", 2)
    assert enrolled() == 5
