import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from fontTools.ttLib import TTFont

from quizgen.records import document as doc
from quizgen.rendering.html.fragments import HtmlWriter, escape
from quizgen.rendering.html.paper import paper_html
from tests.support import run, write_bank
from tests.terminal.papers import QUESTIONS, paper, words

TEXT = '<i a="b">&'
TREE = doc.Tree("", (doc.Branch(TEXT, "0.5"),), TEXT)


def test_text_stays_text_in_every_kind_of_node():
    line = (TEXT, doc.Code(TEXT), doc.Emphasis((doc.Strong((TEXT,)),)), doc.Image("a.png", TEXT))
    document = (
        doc.Heading(line),
        doc.Quote((doc.Listing((words(*line),), start=3),)),
        doc.CodeBlock(TEXT),
        doc.Table(((), line), (((TEXT,), line), ((TEXT,), line)), "lr", row_headers=True, totals=True),
    )
    html = HtmlWriter({"a.png": b"x"}).blocks(document)
    root = ElementTree.fromstring(re.sub("(<img [^>]*)>", r"\1/>", f"<div>{html}</div>"))
    assert "".join(root.itertext()).count(TEXT) == 18
    assert root.find(".//img").attrib == {"src": "data:image/png;base64,eA==", "alt": TEXT}
    assert [cell.get("scope") for cell in root.iter("th")] == ["col", "row", "row"]
    assert len(root.findall(".//tfoot/tr")) == 1


def test_math_images_and_trees_can_be_written_another_way():
    class ForImport(HtmlWriter):
        def math(self, latex, display):
            return escape(rf"\({latex}\)")

        def image_address(self, name):
            return f"files/{name}"

        def figure(self, tree):
            return "TREE"

    document = (doc.Quote((*words(doc.Math("a<b"), doc.Image("a.png", "")), TREE)),)
    expected = '<blockquote><p>\\(a&lt;b\\)<img src="files/a.png" alt=""></p>\nTREE</blockquote>'
    assert ForImport({}).blocks(document) == expected


def test_the_font_comes_only_with_math_and_has_the_pages_symbols():
    assert "data:font" not in paper_html(paper(questions=QUESTIONS[:1]))
    page = paper_html(paper(instructions=words(doc.Math(r"\mathbb{R} \oplus x"))))
    data = b64decode(re.search('data:font/woff;base64,([^"]+)', page)[1])
    font = TTFont(BytesIO(data))
    assert set(map(ord, "ℝ⊕𝑥")) <= font.getBestCmap().keys()
    assert "MATH" in font
    assert len(data) < 50_000


def test_a_page_does_not_depend_on_the_answer(tmp_path):
    pages = []
    for name, value in [("one", "0.3"), ("two", "0.7")]:
        bank = write_bank(tmp_path, {"id": name, "type": "number", "answer": value, "solution": name})
        run("generate", bank, "--format", "html", "--out", name)
        page = Path(name, "students/1.html").read_text(encoding="utf-8")
        pages.append(page.replace(re.search('"code": "([^"]+)', page)[1], ""))
    assert pages[0] == pages[1]
