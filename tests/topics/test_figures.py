"""Figures: what they hide in a question, and their SVG."""

import re
from xml.etree import ElementTree

import pytest

from quizgen.records.document import Tree, leaves, plain_text, source_text
from quizgen.rendering.svg import figure_svg
from tests.solutions.drawing import drawn, example
from tests.support import show, write_bank

SVG = "{http://www.w3.org/2000/svg}"
FIGURES = "{{ table }} {{ tree }} {{ frequencies(10000) }} {{ bayes_table }}"
MODEL = {
    "events": {"a": "is old", "b": "is red"},
    "given": {"P(a)": "0.23", "P(b | a)": "0.71", "P(b | not a)": "0.12"},
}
COUNTS = {
    "events": MODEL["events"],
    "counts": {"rows": "a", "columns": "b", "cells": [[137, 41], [96, 253]]},
}


def numbers_in(document):
    """In the figures' entries, their alternative text and their SVG's text."""
    texts = list(map(source_text, leaves(document)))
    for figure in (block for block in document if isinstance(block, Tree)):
        texts += ElementTree.fromstring(figure_svg(figure)).itertext()
    return set(re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d)", "", " ".join(texts))))


@pytest.mark.parametrize(
    ("answer", "secrets"),
    [
        ("P(a and b)", {"0.1633", "1633"}),
        ("10000 * P(not a and b)", {"0.0924", "924"}),
        ("1 - P(b)", {"0.2557", "0.7443"}),
        ("P(not b)", {"0.2557", "0.7443"}),
        ("P(not a)", {"0.77", "7700"}),
        ("P(not b | a)", {"0.29"}),
        ("P(a or b)", {"0.6776", "6776"}),
        ("P(a | b)", {"0.6386", "0.3614"}),
        ("odds(a | b)", {"0.6386", "0.3614"}),
    ],
)
def test_no_figure_shows_what_any_part_asks(tmp_path, answer, secrets):
    parts = [{"text": FIGURES, "answer": "2", "solution": FIGURES}, {"text": "And?", "answer": answer}]
    variant = drawn(tmp_path, {**MODEL, "text": FIGURES, "parts": parts})
    assert not secrets & numbers_in(variant.text + variant.parts[0].prompt.text)
    assert secrets <= numbers_in(variant.parts[0].solution)


def test_a_bayes_table_hides_the_posteriors_that_decide_written_choices(tmp_path):
    choices = [{"text": "Old", "correct": "P(a | b) > 0.5"}, {"text": "New", "correct": "P(a | b) < 0.5"}]
    shown = numbers_in(drawn(tmp_path, {**MODEL, "text": "{{ bayes_table }}", "choices": choices}).text)
    assert "0.1633" in shown
    assert not {"0.6386", "0.3614"} & shown


def test_a_hidden_cell_stays_hidden_in_later_figures(tmp_path):
    parts = [
        {"text": "Fill in.", "answer": "N(a and b)"},
        {"text": "{{ table }} {{ frequencies(527) }}", "answer": "N(not b)"},
    ]
    variant = drawn(tmp_path, {**COUNTS, "text": "{{ table(hide=[a and b]) }}", "parts": parts})
    shown = numbers_in(variant.text + variant.parts[1].prompt.text)
    assert {"41", "96", "178"} <= shown
    assert not {"137", "294"} & shown


def test_a_networks_tree_hides_an_asked_entry_on_every_path(tmp_path):
    question = {
        "events": {**MODEL["events"], "c": "is big"},
        "given": {**MODEL["given"], "P(c | a)": "0.64", "P(c | not a)": "0.05"},
        "assume": "independence",
        "text": "{{ tree }}",
        "answer": "P(not c | a)",
    }
    shown = numbers_in(drawn(tmp_path, question).text)
    assert "0.95" in shown
    assert "0.36" not in shown


@pytest.mark.parametrize(
    ("name", "negation"), [("survey", "does not believe in an afterlife"), ("hidden-cells", "otherwise")]
)
def test_a_header_without_its_own_negation_is_plain_english(name, negation):
    assert plain_text(example(name).text[-1].header[2]) == negation


@pytest.mark.parametrize("index", range(2))
def test_svg_is_plain_and_holds_every_word_as_text(index):
    figure = example("four-suppliers").text[index]
    root = ElementTree.fromstring(figure_svg(figure))
    tags = {element.tag.removeprefix(SVG) for element in root}
    assert tags == {"title", "desc", "rect", "polyline", "text"}
    assert "<southern> wholesale market & depot" in root.find(f"{SVG}desc").text
    words = " ".join(element.text for element in root.iter(f"{SVG}text")).split()
    assert sorted(words) == sorted(" ".join(map(source_text, leaves((figure,)))).split())


@pytest.mark.parametrize("index", range(2))
def test_a_trees_boxes_fit_the_picture_and_never_overlap(index):
    root = ElementTree.fromstring(figure_svg(example("four-suppliers").text[index]))
    page, *boxes = (
        [float(rect.get(name, 0)) for name in ("x", "y", "width", "height")]
        for rect in root.iter(f"{SVG}rect")
    )
    for at, (x, y, width, height) in enumerate(boxes):
        assert 0 < x < x + width < page[2]
        assert 0 < y < y + height < page[3]
        assert all(x >= u + w or u >= x + width or y >= v + h or v >= y + height for u, v, w, h in boxes[:at])


def test_a_table_keeps_the_totals_that_an_answer_only_uses(tmp_path):
    question = {
        "events": {"cat": ["cat", "dog"], "homed": ["homed", "waiting"]},
        "counts": {"rows": "cat", "columns": "homed", "cells": [[11, 23], [35, 47]]},
        "text": "{{ table }}",
        "parts": [
            {"text": "A share.", "answer": "N(cat and homed) / N(homed)"},
            {"text": "A gap.", "answer": "N(not cat) - N(cat)"},
            {"text": "A total.", "answer": "N(not homed)"},
        ],
    }
    [draw] = show(write_bank(tmp_path, question))
    assert all(total in draw["text"] for total in ("46", "34", "82"))
    assert "70" not in draw["text"]
