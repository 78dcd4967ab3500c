"""The keys of the tables bank, worked out again from the printed text."""

import re
from fractions import Fraction

import pytest

from tests.banks.blind import cells, check, check_all_solved, numbers


def _counts(sheet):
    """The table without its totals, which must add up."""
    header, *rows = cells(sheet.text)
    grid = [[Fraction(cell) for cell in row[1:]] for row in rows]
    assert all(sum(line[:-1]) == line[-1] for line in [*grid, *zip(*grid, strict=True)])
    return {
        (row[0], column): count
        for row, line in zip(rows[:-1], grid[:-1], strict=True)
        for column, count in zip(header[1:-1], line[:-1], strict=True)
    }


def _chance(sheet, *, all_of=(), any_of=(), given=()):
    """Events are named by headings. `given` keeps the cells under any of its headings."""
    kept = {cell: n for cell, n in _counts(sheet).items() if not given or set(given) & set(cell)}
    wanted = [cell for cell in kept if set(all_of) <= set(cell) and (not any_of or set(any_of) & set(cell))]
    return sum(kept[cell] for cell in wanted) / sum(kept.values())


def flu_shot_table(sheet):
    flu, shot = "caught flu", "had a flu shot"
    return [
        _chance(sheet, all_of=[flu]),
        _chance(sheet, all_of=[flu, shot]),
        _chance(sheet, all_of=[flu], given=[shot]),
    ]


def late_parcel_table(sheet):
    way = re.search(r"was (sent by \w+)\?", sheet.text)[1]
    return [_chance(sheet, all_of=[way], given=["arrived late"])]


def clubs_table(sheet):
    return [_chance(sheet, any_of=["plays a sport", "plays an instrument"])]


def news_survey_table(sheet):
    return [
        _chance(sheet, any_of=["online", "print"]),
        _chance(sheet, any_of=["age 35–59", "online"]),
        _chance(sheet, all_of=["print"], given=["age 35–59", "age 60+"]),
    ]


def ticket_joint_table(sheet):
    return [_chance(sheet, all_of=re.search(r"(\w+) ticket for the (\w+)", sheet.text).groups())]


def claims_probability_table(sheet):
    given, asked = sheet.text.split("Given that")[1].split(",")
    events = ["made a claim", "new driver", "experienced driver"]
    return [_chance(sheet, all_of=[e for e in events if e in asked], given=[e for e in events if e in given])]


def shelter_missing_cells(sheet):
    _, adopted, left, totals = (numbers(" ".join(row)) for row in cells(sheet.text))
    cats_adopted = adopted[2] - adopted[0] - adopted[1]
    cats_left = totals[1] - cats_adopted
    return [cats_adopted, totals[0] - adopted[0], cats_left, cats_left / left[1]]


def seedling_independence_table(sheet):
    return [_chance(sheet, all_of=["sprouted"], given=["soaked"]) == _chance(sheet, all_of=["sprouted"])]


def read_the_fraction_table(sheet):
    course, passed = "took the course", "passed"
    values = {
        f"P({passed} | {course})": _chance(sheet, all_of=[passed], given=[course]),
        f"P({course} | {passed})": _chance(sheet, all_of=[course], given=[passed]),
        f"P({course} and {passed})": _chance(sheet, all_of=[course, passed]),
        f"P({course} or {passed})": _chance(sheet, any_of=[course, passed]),
    }
    return [lambda text: values[text] == numbers(sheet.text)[-1]]


SOLVERS = {
    "flu-shot-table": flu_shot_table,
    "late-parcel-table": late_parcel_table,
    "clubs-table": clubs_table,
    "news-survey-table": news_survey_table,
    "ticket-joint-table": ticket_joint_table,
    "claims-probability-table": claims_probability_table,
    "shelter-missing-cells": shelter_missing_cells,
    "seedling-independence-table": seedling_independence_table,
    "read-the-fraction-table": read_the_fraction_table,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_the_key_follows_from_the_text(question):
    check("tables", question, SOLVERS[question], draws=20)


def test_every_question_has_a_solver():
    check_all_solved("tables", SOLVERS)
