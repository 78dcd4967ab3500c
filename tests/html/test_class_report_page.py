"""The class report and a feedback page, in print and on a phone."""

from base64 import b64decode
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.reports.classes import FOLDER, Course

pytestmark = pytest.mark.only_in("chromium")

BAYES = {
    "events": {"ill": ["is ill", "is well"], "positive": ["tests positive", "tests negative"]},
    "given": {"P(ill)": "10%", "P(positive | ill)": "80%", "P(positive | not ill)": "25%"},
    "text": "A clinic screens its patients. " * 4 + "Take 10%, 80% and 25%. The closing words.",
    "answer": "P(ill | positive)",
    "solution": "{{ bayes_table }}",
}


def printed_pages(page, inches):
    options = {"paperHeight": inches, "paperWidth": 8}
    pdf = page.send("DevTools", cmd="Page.printToPDF", params=options)["data"]
    return [" ".join(sheet.extract_text().split()) for sheet in PdfReader(BytesIO(b64decode(pdf))).pages]


def test_printing_keeps_the_questions_and_splits_no_table_of_a_solution(visit):
    Course([BAYES], 1).sit(lambda *_: "0.9")
    assert "The closing words." in " ".join(printed_pages(visit(FOLDER / "results/report.html"), 11))
    page = visit(FOLDER / "results/feedback/s000.html")
    page.each("details .table", "one.before(Object.assign(document.createElement('div'), {id: 'gap'}))")
    page.each("details tbody", "one.append(...[...one.rows, ...one.rows].map(row => row.cloneNode(true)))")
    for gap in (0, 120, 240, 360):  # in pixels: one of these brings the table to a page's foot
        page.each("#gap", f"one.style.height = '{gap}px'")
        pages = printed_pages(page, 6)
        assert [text.count("Total") for text in pages if "Prior" in text or "Total" in text] == [1]


def test_the_evidence_of_copying_fits_a_phone(visit):
    params = {"n": {"from": 100001, "to": 899999}}
    course = Course([{"params": params, "text": "{{ n }}?", "answer": "n", "as": "count"}] * 6, 20)
    course.sit(
        lambda who, _skill, row, _random: (course.keys["s001"][row["number"]] if who == "s000" else row)[
            "answer"
        ],
        *("--feedback", "none"),
    )
    page = visit(FOLDER / "results/report.html", width=360)
    assert page.each("#copying .table", "one.scrollWidth <= one.clientWidth") == [True]
    assert len(set(page.each("#copying tbody tr", "Math.round(one.offsetHeight / 8)"))) == 1
    assert max(page.each("#copying tbody tr", "one.offsetHeight")) < 40  # one line each
