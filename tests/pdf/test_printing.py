import re
import shutil
from itertools import count
from pathlib import Path

import pytest
from pypdf import PdfReader

from quizgen.exam.issuing import printing
from tests.generate.crashing import crashes_at
from tests.generate.exams import OUT, QUESTION, roster_of, snapshot
from tests.pdf.reading import generate, pages, text
from tests.support import write_bank


def width(path):
    return round(PdfReader(OUT / path).pages[0].mediabox.width)


@pytest.mark.parametrize(("questions", "length"), [(1, 1), (2, 2), (3, 3)])
def test_each_paper_starts_on_an_odd_page(questions, length):
    write_bank(Path(), *({**QUESTION, "id": f"q{n}", "space": 25} for n in range(questions)))
    generate("--roster", roster_of("a", "b", "c"))
    own = [pages(f"students/{id}.pdf") for id in "abc"]
    assert f"Page {length} of {length}" in own[0][-1]
    assert pages("instructor/print.pdf") == [page for paper in own for page in paper + [""] * (length % 2)]


def test_late_papers_get_their_own_print_file_in_the_same_layout():
    generate("--roster", roster_of("a", "b"), "--paper", "Letter")
    first = (OUT / "instructor/print.pdf").read_bytes()
    assert "print-2.pdf (1 paper)" in generate("--roster", roster_of("c")).stdout
    assert (OUT / "instructor/print.pdf").read_bytes() == first
    assert pages("instructor/print-2.pdf") == [*pages("students/c.pdf"), ""]
    assert width("students/c.pdf") == 612
    assert text("instructor/key.pdf").count("Made Up") == 3


def test_a_large_print_copy_is_the_same_paper_and_changes_no_other():
    generate("--roster", roster_of("s06", "s07"))
    before, small = snapshot(), text("students/s07.pdf")
    generate("--only", "S07", "--font-size", 18)
    after = snapshot()
    assert {name for name in after if name in before and after[name] != before[name]} == {
        "students/s07.pdf",
        "instructor/backups/journal.spare",
        "instructor/journal.sqlite",
    }
    assert sorted(text("students/s07.pdf").split()) == sorted(small.split())
    assert b" 18 Tf" in PdfReader(OUT / "students/s07.pdf").pages[0].get_contents().get_data()
    (OUT / "students/s07.pdf").unlink()
    generate()
    assert snapshot() == after


def test_another_layout_resets_every_pdf():
    generate("--copies", 2)
    generate("--paper", "letter")
    assert {width(path.relative_to(OUT)) for path in OUT.glob("*/*.pdf")} == {612}


def test_only_writes_the_chosen_papers_and_a_later_run_the_rest():
    generate("--copies", 4, "--only", "1,2", "--only", "4")
    assert {path.stem for path in OUT.glob("students/*")} == {"1", "2", "4"}
    generate()
    assert len(pages("instructor/print.pdf")) == 8


def test_a_long_key_is_set_in_sections(monkeypatch):
    monkeypatch.setattr(printing, "_KEY_LINES_AT_ONCE", 2)
    generate("--copies", 5)
    assert re.findall(r"(\d) · [a-f][0-9a-f]{5}", text("instructor/key.pdf")) == list("12345")


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (["--only", "9"], 1),
        (["--font", "bank.yaml"], 1),
        (["--font-size", "nan"], 2),
        (["--only", "1", "--force"], 2),
    ],
)
def test_bad_options_write_nothing(options, status):
    generate(*options, status=status)
    assert not Path("output").exists()


@pytest.mark.parametrize("late", [False, True])
def test_a_rerun_finishes_after_a_crash(late):
    Path("start").mkdir()
    if late:
        generate("--roster", roster_of("a"), "--seed", "s", "--out", "start")
    arguments = ["--roster", roster_of("b"), "--seed", "s", *["--paper", "letter"] * late]
    results = []
    for step in count():
        shutil.rmtree(OUT, ignore_errors=True)
        shutil.copytree("start", OUT)
        crashed = crashes_at(step, lambda: generate(*arguments))
        generate(*arguments)
        results.append({name: data for name, data in snapshot().items() if "key.json" not in name})
        if not crashed:
            break
    assert step > 8
    assert all(result == results[-1] for result in results)
