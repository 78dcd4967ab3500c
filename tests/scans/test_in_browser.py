"""Scans in `quizgen mark`."""

import pytest

from tests.desk.serving import ESSAY, go
from tests.html.tabs import ENTER, ESCAPE, TAB
from tests.scans.hall import ANN, BOB, RIGHT, Hall
from tests.support import run


def test_one_key_confirms_a_screenful_and_typing_corrects_one(serve, visit):
    hall = Hall()
    hall.grade(hall.scan(*hall.script(ANN, RIGHT | {"1": "0.35", "3": "0.60"}).sheets))
    tab = visit(serve(hall.folder).address)
    go(tab, "c")
    read = tab.each(".card label input", "one.value")
    assert sorted(read) == ["0.35", "0.60"]
    assert tab.each(".card img", "one.naturalWidth > 200") == [True, True]
    assert not any(word in tab.text(".cards") for word in ("0.75", "0.2", "rong"))
    go(tab, TAB * (1 + read.index("0.35")) + "0.75" + ENTER)
    hall.grade()
    assert hall.answers(ANN) == {"1": ("0.75", "right"), "2": ("B", "right"), "3": ("0.60", "wrong")}
    history = " ".join(run("history", hall.folder, ANN).stdout.split())
    assert f"read {ANN}'s 1 as '0.75', where it was '0.35'" in history
    assert f"confirmed {ANN}'s 3 as '0.60'" in history
    go(tab, "u")
    assert tab.text("#left") == "2 left."


@pytest.mark.only_in("chromium")
def test_ids_and_stray_pages_are_settled_from_the_keyboard(serve, visit):
    hall = Hall("--copies", 3, questions=[ESSAY])
    hall.grade(hall.scan(hall.scrap(), *hall.script(1, {}, id="8350").sheets))
    tab = visit(serve(hall.folder).address)
    go(tab, "i")
    assert tab.each(".card :is(label input, output)", "one.value") == [BOB, "Bob Roy"]
    for keys in ENTER, "r", ENTER, f"2{BOB}{TAB}1{ENTER}", ESCAPE, "1":
        go(tab, keys)
    assert (tab.text("#whose"), len(tab.each(".scans svg", "1"))) == ("Their answer", 2)
    go(tab, "3" + ENTER)
    hall.grade()
    assert (hall.grades()[BOB], hall.review()) == (("3", "graded"), "")


def test_an_essays_mark_stays_with_its_pages_when_ids_are_swapped(serve):
    hall = Hall("--copies", 1, questions=[ESSAY])
    hall.grade(hall.scan(*hall.script(1, {}, id=ANN).sheets, *hall.script(1, {}, id=BOB).sheets))
    serve(hall.folder).page().follow("q1").save(points=1).save(points=4)
    hall.correct(f'students: {{"{ANN}": {{use: scans.pdf page 2}}, "{BOB}": {{use: scans.pdf page 1}}}}')
    hall.grade()
    assert hall.review().count("when it had other scanned pages") == 2


def test_working_stands_beside_method_marks(serve):
    hall = Hall()
    hall.grade(hall.scan(*hall.script(ANN, RIGHT | {"1": "0.25"}).sheets))
    server = serve(hall.folder)
    assert "0.75" not in server.page("students/").follow(ANN).text("main table")
    server.page("readings").save()
    page = server.page("methods/").follow("q1")
    assert ("complement" in page.text(".group h2"), len(page.html.select(".group svg image"))) == (True, 1)
