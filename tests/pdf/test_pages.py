import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from quizgen.rendering.pdf import compiler
from tests.generate.exams import OUT, QUESTION, bank, snapshot
from tests.pdf.reading import generate, named, pages, structure, text
from tests.support import read_csv, run, write, write_bank

BANKS = sorted(path.stem for path in (Path(__file__).parents[2] / "banks").glob("*.yaml"))
FORMULAS = [
    r"P(\bar A \mid \overline{B \cup C}) = 0{,}5\,\% \hat p \vec x f'(x) \log x \operatorname{Var}(X)",
    r"\binom{n}{k} \left(\tfrac12\right)^2 \sum_{i=1}^n \Big( \sqrt[3]{x} \sqrt{y} \Big)",
    r"\int_0^1 \lim_{x \to 0} \boxed{x}",
    r"\begin{aligned} a &= b \\ &= c \end{aligned}",
    r"\begin{align} a &= b \end{align}",
    r"\begin{cases} 1 & x \\ 2 & y \end{cases} \begin{array}{l|r} 1 & 2 \\ \hline 3 & 4 \end{array}",
    r"\underbrace{a}_{b} \cancel{x} \mathbf{x} \mathcal{N} \not= \phantom{x} \overset{a}{=} {}_nC_k",
    r"\left. x \right| \begin{pmatrix} 1 \\ 2 \end{pmatrix} \frac{}{} x := \mathrm{d} \text{\#panic()}",
]


def test_each_student_has_their_own_numbers_and_key():
    generate("--roster", named(a="Ann", b="Bo", c="Cy"))
    key_sheet = text("instructor/key.pdf")
    for row, name in zip(read_csv(OUT / "instructor/key.csv"), ["Ann", "Bo", "Cy"], strict=True):
        paper = text(f"students/{row['paper']}.pdf")
        share, hit, alarm = (Fraction(int(n), 100) for n in re.findall(r"(\d+)%", paper))
        exact = share * hit / (share * hit + (1 - share) * alarm)
        assert Fraction(row["exact"]) == exact
        code = json.loads((OUT / f"students/{row['paper']}.quiz").read_bytes())["code"]
        assert all(piece in paper for piece in (name, code, "Page 1 of 1", "1 point"))
        assert not re.search(f"hidden|inverse|{re.escape(row['answer'])}", paper)
        assert f"Key: {row['answer']}" in text(f"instructor/solutions/{row['paper']}.pdf")

        entry = re.search(rf"{name} · {code} 1 ?([\d.]+) ?\[([\d.]+) to ([\d.]+)\] · inverse", key_sheet)
        assert entry[1] == row["answer"]
        unit = Fraction(1, 10 ** len(row["answer"].partition(".")[2]))
        low, high = Fraction(entry[2]), Fraction(entry[3])
        assert low - unit / 10 <= exact - unit < low < high < exact + unit <= high + unit / 10


@pytest.mark.parametrize("name", BANKS)
def test_shipped_banks_print_without_raw_latex(name):
    run("generate", name, "--out", OUT, "--seed", "s")
    for path in ("students/1.pdf", "instructor/solutions/1.pdf"):
        assert not re.search(r"\\[a-zA-Z]|[\^_]\{|\{\{", text(path))
    numbers = [row["number"] for row in read_csv(OUT / "instructor/key.csv") if row["answer"]]
    assert re.findall(r"Answer (\d+[a-z]?)", text("students/1.pdf")) == numbers


def test_markup_in_a_name_prints_as_typed():
    name = r"#panic() *b* _i_ $x$ <l> @r \n `c` // [z]"
    generate("--roster", named(a=name))
    assert name in text("students/a.pdf")
    assert name in text("instructor/key.pdf")


def test_every_kind_of_content_prints_and_is_tagged():
    for suffix in ("png", "jpg", "gif"):
        Image.new("RGB", (3000, 300), "grey").save(f"picture.{suffix}")
    write(Path("picture.svg"), '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>')
    blocks = [
        QUESTION["text"],
        "# Head",
        "*soft* **loud** `mono`\\\nnext",
        "> quoted",
        "3. third\n   - inner",
    ]
    blocks += ["```\nlisted\n```", "| | b |\n|--|--:|\n| c | $x^2$ |", "{{ tree }}"]
    blocks += [f"![A {suffix}](picture.{suffix})" for suffix in ("png", "jpg", "gif", "svg")]
    blocks += [f"$${formula}$$" for formula in FORMULAS] + [f"${FORMULAS[1]}$"]
    bank(text="\n\n".join(blocks))
    generate()
    for word in ("Head", "soft", "loud", "mono", "next", "quoted", "3.", "inner", "listed", "#panic()"):
        assert word in text("students/1.pdf")
    tags = structure("students/1.pdf")
    assert {"/H1", "/Table", "/TH", "/L", "/Formula"} <= {kind for kind, _ in tags}
    figures = sorted(alt[:18] for kind, alt in tags if kind == "/Figure")
    assert figures == ["A gif", "A jpg", "A png", "A probability tree", "A svg"]


def test_a_corrupt_image_writes_nothing():
    Image.new("RGB", (30, 30)).save("whole.png")
    Path("cut.png").write_bytes(Path("whole.png").read_bytes()[:45])
    bank(solution="![A chart](cut.png)")
    assert "PNG image in question hidden-id" in generate(status=1).stderr
    assert not Path("output").exists()


@pytest.mark.parametrize("size", [11, 24])
def test_a_stem_stays_with_its_choices_and_a_tall_question_prints_whole(size):
    def question(number, lines):
        choices = [{"text": f"Choice{number}{letter} in words", "correct": letter == "a"} for letter in "abc"]
        return {"text": "\n\n".join(f"Stem{number}x{n}." for n in range(lines)), "choices": choices}

    write_bank(Path(), *(question(n, 1 + n) for n in range(8)), question(9, 90))
    generate("--font-size", size)
    printed = pages("students/1.pdf")
    for number in range(8):
        [page] = [page for page in printed if f"Stem{number}x0." in page]
        assert all(f"Choice{number}{letter}" in page for letter in "abc")
    assert max(page.count("Stem9x") for page in printed) < 50
    assert sum(page.count("Stem9x") for page in printed) == 90


@pytest.mark.parametrize("size", [11, 18])
def test_wide_tables_and_long_formulas_stay_on_the_page(size):
    total = " + ".join(f"P(A_{{{n}}} \\mid B)" for n in range(20))
    table = "\n".join("|" + f"{cell}|" * 14 for cell in ("Heading", "--", "0.12345"))
    aligned = rf"$$\begin{{aligned}} a &= {total} \end{{aligned}}$$"
    wide = [table, f"$${total}$$", f"${total}$", rf"$$\frac{{{total}}}{{2}}$$", aligned, "W" * 150]
    bank(text="\n\n".join([QUESTION["text"], *wide]))
    generate("--font-size", size)
    starts = []

    def note(shown, matrix, text_matrix, *_):
        if shown.strip():
            starts.append(text_matrix[4] * matrix[0] + matrix[4])

    for page in PdfReader(OUT / "students/1.pdf").pages:
        page.extract_text(visitor_text=note)
    margin, page_width = 62, 595
    assert margin <= min(starts) < page_width / 2 < max(starts) <= page_width - margin


@pytest.fixture
def no_installed_fonts(monkeypatch):
    with_fonts = compiler._compiler
    monkeypatch.setattr(compiler, "_compiler", lambda *setup, installed: with_fonts(*setup, False))


def font_with(character, path):
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "one"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(character): "one"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Made Up", "styleName": "Regular", "psName": "MadeUp"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(path)
    return path


@pytest.mark.usefixtures("no_installed_fonts")
def test_a_name_without_a_font_is_refused_until_one_is_given():
    roster = named(a="Zoë Łukasz Ωμέγα Жук", b="李 Ming", c="שרה")
    [problem, fix] = generate("--roster", roster, status=1).stderr.splitlines()
    assert "李 (U+674E)" in problem
    assert "student b" in problem
    assert "Noto Sans CJK" in fix
    assert not Path("output").exists()

    generate("--roster", roster, "--font", font_with("李", "made-up.ttf"))
    generate("--roster", named(late="李"))
    assert all("李" in text(f"students/{id}.pdf") for id in ("b", "late"))
    assert "Zoë Łukasz" in text("students/a.pdf")


@pytest.mark.usefixtures("no_installed_fonts")
@pytest.mark.parametrize(("word", "script"), [("ก", "Thai"), ("शर्मा", "Devanagari")])
def test_a_question_without_a_font_is_named(word, script):
    bank(solution=word)
    assert re.search(f"question hidden-id.*Noto Sans {script}", generate(status=1).stderr, re.DOTALL)


def test_the_same_seed_gives_the_same_bytes():
    for out in ("one", "two"):
        generate("--copies", 2, "--seed", "s", "--out", out)
    one, two = (
        {n: d for n, d in snapshot(Path(out)).items() if n.endswith(".pdf")} for out in ("one", "two")
    )
    assert len(one) == 8
    assert one == two
    assert PdfReader("one/students/1.pdf").root_object["/MarkInfo"]["/Marked"]


@pytest.mark.parametrize("spaces", [[34], [33, 0], [10, 10, 10]])
def test_a_long_first_question_starts_on_the_first_page(spaces):
    parts = [{"text": "Count.", "answer": "7", "space": space} for space in spaces]
    write_bank(Path(), {"text": "A long story.", "parts": parts})
    generate("--copies", 1)
    first, _ = pages("students/1.pdf")
    assert "A long story." in first
