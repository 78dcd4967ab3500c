"""Filling in a table on the web paper."""

from pathlib import Path

from tests.support import read_csv, run, write, write_bank
from tests.topics.test_hidden_cells import QUESTION

RIGHT = {"1a": "46", "1b": "212", "1c": "12"}


def page_of(question):
    roster = write(Path("class.csv"), "id,name\n00246,Made-up Student\n")
    run("generate", write_bank(Path(), question), "--roster", roster, "--format", "html", "--out", "exam")
    return Path("exam/students/00246.html")


def test_cells_are_typed_in_kept_and_marked(visit):
    page = visit(page_of(QUESTION))
    assert page.each("input", "[one.name, one.closest('td').cellIndex]") == [["1a", 1], ["1c", 1], ["1b", 3]]
    page.click("label[for='answer-1b']")
    page.press("212")
    page.type("#answer-1a", "46")
    page.type("#answer-1c", "12")
    page.reload()
    assert dict(page.each("input", "[one.name, one.value]")) == RIGHT
    assert page.each("td .typed", "one.textContent") == ["46", "12", "212"]
    page.click("#save")
    run("grade", "exam", page.download())
    assert [row["status"] for row in read_csv(Path("exam/results/answers.csv"))] == ["right"] * 3


def test_a_probability_is_not_typed_among_counts():
    parts = [{"text": "Find it.", "answer": "P(a and b)"}, *QUESTION["parts"][1:]]
    html = page_of(QUESTION | {"parts": parts}).read_text(encoding="utf-8")
    table = html[html.index("<table>") : html.index("</table>")]
    assert [f'name="{number}"' in table for number in RIGHT] == [False, True, True]
    assert html.count('name="1a"') == 1
