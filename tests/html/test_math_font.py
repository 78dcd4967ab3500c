from quizgen.records.document import Math
from tests.html.tabs import page_file
from tests.terminal.papers import words


def test_the_pages_own_font_loads_and_stretches_brackets_and_roots(visit):
    rows = r"\begin{matrix} a \\ b \\ c \\ d \end{matrix}"
    page = visit(page_file(instructions=words(Math(rf"\left( {rows} \right)"), Math(rf"\sqrt{{{rows}}}"))))
    assert page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))") == ["loaded"]
    for selector in ("header math mo", "header math msqrt"):
        picture = page.picture(selector).convert("L")
        [(_, ground)] = sorted(picture.getcolors())[-1:]
        sign = picture.crop((0, 0, min(picture.width, 18), picture.height))
        _, top, _, bottom = sign.point(
            lambda shade, ground=ground: 255 * (abs(shade - ground) > 60)
        ).getbbox()
        assert bottom - top > 0.8 * page.picture("header math mtable").height
