"""Tables of the normal and t distributions, attached to an exam."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader
from scipy import stats

from tests.support import run, write, write_bank


def exam(setting):
    write_bank(Path(), {"answer": "1/4"})
    return write(Path("exam.yaml"), f"banks: [bank.yaml]\nquestions: [q1]\n{setting}\n")


def issued(setting, suffix, *options, out="out"):
    run("generate", exam(setting), "--format", suffix, "--seed", "tables", "--out", out, *options)
    [path] = Path(out, "students").glob(f"*.{suffix}")
    return path


def rows(setting):
    lines = issued(setting, "md").read_text(encoding="utf-8").splitlines()
    header, _, *body = (line.strip("| ").split(" | ") for line in lines if line.startswith("|"))
    return header[1:], body


def test_the_normal_table_agrees_with_scipy():
    columns, body = rows("tables: [normal]")
    assert (len(columns), len(body)) == (10, 35)
    for z, *cells in body:
        assert cells == [f"{stats.norm.cdf(float(z) + float(more)):.4f}" for more in columns]


def test_the_t_table_agrees_with_scipy():
    tails, body = rows("tables: [t]")
    assert (len(tails), len(body)) == (6, 34)
    for degrees, *cells in body:
        distribution = stats.norm if degrees == "∞" else stats.t(int(degrees))
        assert cells == [f"{distribution.isf(float(tail)):.3f}" for tail in tails]


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_each_takes_one_page(size):
    pages = PdfReader(issued("tables: [normal, t]", "pdf", "--paper", size)).pages
    _, normal, t = (page.extract_text() for page in pages)
    assert "0.9750" in normal
    assert "12.706" in t


def test_a_web_paper_has_them_in_its_own_notation():
    assert ">0,9750<" in issued('tables: [normal]\ndecimal: ","', "html").read_text(encoding="utf-8")


def test_an_export_has_them():
    run("export", exam("tables: [t]"), "--to", "moodle", "--out", "quiz.xml")
    assert "12.706" in Path("quiz.xml").read_text(encoding="utf-8")


def test_they_change_the_exam_but_no_code():
    plain, attached = (
        json.loads(issued(setting, "quiz", out=out).read_bytes())
        for setting, out in (("", "plain"), ("tables: [t]", "attached"))
    )
    assert attached == plain | {"tables": ["t"]}
    assert "have changed" in run("generate", "exam.yaml", "--out", "plain", status=1).output


def test_an_unknown_table_is_refused():
    assert "normal" in run("check", exam("tables: [gauss]"), status=1).output
