"""The page warns of responses that the marker can't read, and of no others."""

import random
from itertools import product

import pytest

from quizgen.classfiles.answer_files import read_answer_file
from quizgen.marking.responses import read_response
from quizgen.records.readings import MAX_LENGTH, MAX_WRITTEN_LENGTH, Unreadable
from quizgen.rendering.html.paper import typing_rules
from quizgen.rendering.wording import Wording
from tests.html.browsers import eventually
from tests.html.tabs import page_file
from tests.support import CASES, read_csv
from tests.terminal.papers import prompt, words

SCALES = ["probability", "percent", "count", "odds", "number"]
VALUES = [
    "0",
    "1",
    "2",
    "57",
    "100",
    "200",
    "0.5",
    ".57",
    "0,6",
    "0.569",
    "1.200",
    "57%",
    "1/2",
    "95/167",
    "5!",
]
JOINS = [*"-+*/^:=;,.(e ", " or ", ", ", " and ", " to ", " in ", " - ", " = ", " (", " over ", " x ", "*10^"]
BEFORE = ["p = ", "P(X > 1) = ", "not ", "about ", "less than ", "-", "(", "O", "sqrt(", "C(", "<", "$", "a "]
AFTER = [*")%.!-/*on", " or so", " or more", " times more likely", " against", " may", " (2 dp)", " = -3"]


def causes(page, cases):
    """What the page says of each response to its prompt."""
    given = [[response, typing_rules(asked, Wording())] for response, asked in cases]
    return page.evaluate("arguments[0].map(one => whyUnreadable(...one))", given)


def prompt_of(row):
    return prompt(
        row["type"], text=words(row["question"]), scale=row["scale"], simplified=bool(row["simplified"])
    )


def test_the_page_agrees_with_the_markers_table(visit):
    rows = read_csv(CASES / "readings.csv")
    cases = [(row["response"], prompt_of(row)) for row in rows]
    warned = [row for row, cause in zip(rows, causes(visit(page_file()), cases), strict=True) if cause]
    assert [row["response"] for row in warned if row["readable"] == "yes"] == []
    assert len(warned) >= 0.6 * sum(row["readable"] == "no" for row in rows)


def invented_cases(count, seed):
    draw = random.Random(seed)
    for _ in range(count):
        pieces = [draw.choice(VALUES)]
        for _ in range(draw.choice([0, 1, 1, 1, 2])):
            pieces += [draw.choice(JOINS), draw.choice(VALUES)]
        before, after = (draw.choice(some) if draw.random() < 0.3 else "" for some in (BEFORE, AFTER))
        asked = prompt(scale=draw.choice(SCALES), simplified=draw.random() < 0.2)
        yield before + "".join(pieces) + after, asked


@pytest.mark.only_in("chromium")
def test_the_page_never_warns_of_an_invented_response_that_the_marker_reads(visit):
    cases = list(invented_cases(5000, seed=1))
    warned = [case for case, cause in zip(cases, causes(visit(page_file()), cases), strict=True) if cause]
    assert len(warned) > 500
    assert [case[0] for case in warned if not isinstance(read_response(*case), Unreadable)] == []


@pytest.mark.only_in("chromium")
def test_length_is_counted_as_the_marker_counts_it(visit):
    limits = [(prompt("written"), "🎲", MAX_WRITTEN_LENGTH), (prompt(), "1", MAX_LENGTH)]
    cases = [(f" {unit * (limit + more)}\n", asked) for (asked, unit, limit), more in product(limits, (0, 1))]
    marker = [getattr(read_response(*case), "cause", "") == "too-long" for case in cases]
    assert [cause == "too-long" for cause in causes(visit(page_file()), cases)] == marker == [False, True] * 2


def test_warnings_show_at_the_field_and_beside_save_and_do_not_stop_it(visit):
    page = visit(page_file())
    typed = {"2a": "0.5 or 0.6", "2b": "O.77", "3": "x" * (MAX_WRITTEN_LENGTH + 1)}
    for number, response in typed.items():
        page.answer(number, response)
    assert "2a, 2b, 3" in page.text("#unreadable")
    assert "up to 10000 characters" in eventually(lambda: page.text("#problem-3"))
    page.reload()
    assert page.text("#problem-2a") == "That is more than one answer. Type, for example, 0.125, 1/8 or 12.5%."
    assert page.text("#problem-2b").startswith("That can't be read as a number.")
    assert read_answer_file(page.save().read_bytes(), "").answers == {"1": "", **typed}
    page.answer("2a", "0.5")
    assert page.text("#problem-2a") == ""
    assert page.each("[aria-invalid=true]", "one.name") == ["2b", "3"]
