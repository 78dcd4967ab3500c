"""With every string translated and decimal commas on, no English and no decimal point may be left."""

import re
from pathlib import Path

import pytest

from quizgen.authoring.exam import load_exam
from quizgen.authoring.pools import retyped
from quizgen.drawing.variants import draw_variant
from quizgen.english import mistake_names
from quizgen.records.document import Paragraph, Tree, leaves, source_text
from quizgen.rendering.wording import Wording
from tests.languages.pseudo import BANKS, leaks, marked, write_exam
from tests.languages.readers import page_words, pdf_words
from tests.support import read_csv, run, write_bank

pytestmark = pytest.mark.parametrize(
    "bank", [*BANKS, None], ids=lambda bank: bank.stem if bank else "functions"
)

FUNCTIONS = [
    "uniform_quantile(x, 0.1, 2.5) * uniform_cdf(3.5, 0.1, 2.5)",
    "beta_pdf(x, 2.5, 3.5) + gamma_cdf(x, 2.5, 1.5)",
    "round(x / 0.7, 2) + min(x, 0.9) + max(x, 0.1) + log(x + 1.5) + normal_cdf(x, 0.1, 1.5)",
]


@pytest.fixture
def exam(bank, tmp_path):
    questions = ({"params": {"x": ["0.25", "0.35"]}, "text": "Use {{ x }}.", "answer": a} for a in FUNCTIONS)
    return write_exam(tmp_path, bank or write_bank(tmp_path / "source", *questions))


def documents(variant):
    yield variant.text
    for part in (one for whole in variant.parts for one in (whole, *whole.steps)):
        mistakes = part.number.mistakes if part.number else ()
        lines = [*part.prompt.choices, *(one.feedback for one in (*part.choices, *mistakes))]
        yield from (part.prompt.text, part.solution, *part.hints, tuple(map(Paragraph, lines)))


def test_questions_solutions_hints_and_feedback(exam):
    path, own = exam
    found = {}
    for template in load_exam(str(path)).templates:
        wording = Wording(template.language)
        numeric = any(part.type == "number" for part in template.parts)
        for seed, asked in enumerate(
            (template, template, retyped(template, "choice") if numeric else template)
        ):
            for document in documents(draw_variant(asked, str(seed), wording, with_hints=True)):
                alts = [block.alt for block in document if isinstance(block, Tree)]
                text = " ".join([*map(source_text, leaves(document)), *alts])
                found |= dict.fromkeys(leaks(text, own[template.id]), (template.id, text))
    assert not found


def test_papers_keys_and_terminals(exam):
    path, own = exam
    run("generate", path, "--out", "out", "--seed", "1", "--format", "quiz,md")
    [paper] = Path("out/students").glob("*.quiz")
    answers = [row["answer"] for row in read_csv(Path("out/instructor/key.csv"))]
    typed = "".join(f"{answer or 'текст'}\n" for answer in answers)
    hinted = "".join(f"/{marked('hint')}\n{reply}\n" for reply in ["A", "0,5", "@"] * len(own) * 2)
    outputs = {
        "key": " ".join(answers),
        "md": paper.with_suffix(".md").read_text(encoding="utf-8"),
        "solutions": next(Path("out/instructor").rglob("*.md")).read_text(encoding="utf-8"),
        "junk": run("take", paper, "--student", "7", "--out", "8", input="@\n" * len(answers)).output,
        "take": run("take", paper, "--student", "7", "--out", "9", input=typed).output,
        "practice": run("practice", path, "--seed", "1", "--count", "4", input=hinted).output,
    }
    words = set().union(*own.values())
    for name, text in outputs.items():
        assert not leaks(text, words), name
    assert marked("Question") in outputs["md"]
    assert marked("Hint") in outputs["practice"] or marked("no hint") in outputs["practice"]


def test_pdfs_and_pages(exam):
    path, own = exam
    run("generate", path, "--out", "out", "--seed", "1", "--format", "pdf,html")
    [page] = Path("out/students").glob("*.html")
    outputs = {"page": page_words(page)}
    for pdf in ("students/1.pdf", "instructor/solutions/1.pdf", "instructor/key.pdf"):
        outputs[pdf] = pdf_words(Path("out", pdf))
    words = set().union(*own.values())
    # The instructor's key lists mistakes by the names that 'credit' uses.
    names = "|".join(sorted(mistake_names(), key=len, reverse=True)).replace("-", r"-\s*")
    outputs["instructor/key.pdf"] = re.sub(names, " ", outputs["instructor/key.pdf"])
    found = {name: leaks(text, words) for name, text in outputs.items()}
    assert not any(found.values()), found
    assert all("Тест" in text for text in outputs.values())
    assert 'lang="ru"' in page.read_text(encoding="utf-8")
