from quizgen.records import document as doc
from quizgen.rendering.html.paper import paper_html
from tests.support import write
from tests.terminal.papers import paper, words


def test_the_pages_own_font_loads_and_stretches_a_bracket(visit, tmp_path):
    formula = doc.Math(r"\left( \begin{matrix} a \\ b \\ c \\ d \end{matrix} \right)")
    page = visit(write(tmp_path / "paper.html", paper_html(paper(instructions=words(formula)))))
    assert page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))") == ["loaded"]
    bracket, rows = (
        page.each(f"math {tag}", "one.getBoundingClientRect().height")[0] for tag in ("mo", "mtable")
    )
    assert bracket > 0.9 * rows
