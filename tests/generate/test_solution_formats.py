"""`generate --solutions`."""

from pathlib import Path

import pytest

from quizgen.exam.issuing import solutions
from tests.support import run, write_bank

SOLUTIONS = Path("out/instructor/solutions")


@pytest.fixture
def generate(tmp_path, monkeypatch):
    monkeypatch.setattr(solutions, "MAX_PDF_SOLUTIONS", 2)
    bank = write_bank(tmp_path, {"text": "Is <b> a tag?", "answer": "1/4"})
    return lambda *options: run("generate", bank, "--out", "out", *options).stdout


def written():
    return sorted(path.name for path in SOLUTIONS.iterdir() if path.suffix != ".md")


def test_a_small_class_gets_pdfs_and_keeps_them_as_it_grows(generate):
    assert "--solutions" not in generate("--copies", 2)
    generate("--copies", 3)
    assert written() == ["1.pdf", "2.pdf", "3.pdf"]


def test_a_large_class_gets_pages_and_is_told(generate):
    assert "--solutions pdf" in generate("--copies", 3)
    assert written() == ["1.html", "2.html", "3.html"]
    page = (SOLUTIONS / "1.html").read_text(encoding="utf-8")
    assert "Is &lt;b&gt; a tag?" in page
    assert "Key: 0.25" in page


def test_the_choice_is_remembered_until_the_papers_are_replaced(generate):
    generate("--solutions", "md")
    generate("--copies", 2)
    assert written() == []
    assert (SOLUTIONS / "2.md").exists()
    generate("--force")
    assert written() == ["1.pdf"]


def test_a_choice_for_one_paper_is_not_remembered(generate):
    generate("--copies", 3)
    generate("--only", 2, "--solutions", "pdf")
    generate("--copies", 4)
    assert written() == ["1.html", "2.html", "2.pdf", "3.html", "4.html"]


def test_rekey_rewrites_the_pages_and_leaves_no_old_key_in_another_format(generate, tmp_path):
    generate("--solutions", "pdf")
    generate("--solutions", "html")
    write_bank(tmp_path, {"text": "Is <b> a tag?", "answer": "3/4"})
    run("rekey", "out")
    assert written() == ["1.html"]
    assert "Key: 0.75" in (SOLUTIONS / "1.html").read_text(encoding="utf-8")
